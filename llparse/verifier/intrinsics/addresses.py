"""An intrinsic can only be called: no operand and no constant may hold its address."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set

from llparse.graphs import reachable
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import Editable, Part
from llparse.ir.meta.metadata import DIArgList, DINode, MetadataValue
from llparse.ir.module import Module
from llparse.ir.operands.constants import Compound
from llparse.ir.semantics.folding.folder import Folder
from llparse.ir.semantics.intrinsics import find_intrinsic
from llparse.ir.semantics.mangling import mangled
from llparse.ir.semantics.upgrades import find_upgrade
from llparse.ir.symbols.globals import GlobalValue
from llparse.spec.checks import Rule
from llparse.spec.intrinsics import rules
from llparse.spec.releases import MIXED_POINTERS
from llparse.verifier.problems import Problem
from llparse.verifier.report import Report

_WRAPPERS = (Compound, MetadataValue, DIArgList)
_SUSPECTS = frozenset({Function, *_WRAPPERS, *Compound.__subclasses__()})
_NODE_SUSPECTS = _SUSPECTS | {tuple}  # The operands of a GenericDINode are a tuple.


def check_addresses(
    report: Report, intrinsics: Set[Function], holders: Iterable[Editable] | None
) -> None:
    """Check the given statements, or else all."""
    holds_one: dict[Part, bool] = dict.fromkeys(intrinsics, True)

    def leads_to_one(part: Part) -> bool:
        if part not in holds_one:
            is_open = isinstance(part, _WRAPPERS) and part._tracking
            holds_one[part] = bool(is_open) and any(map(leads_to_one, _inside(part)))
        return holds_one[part]

    for holder in _holders(report.module, intrinsics) if holders is None else holders:
        parts = holder._parts()
        if _SUSPECTS.isdisjoint(map(type, parts)):
            continue
        for at, part in enumerate(parts):
            if part not in intrinsics and not (isinstance(part, _WRAPPERS) and leads_to_one(part)):
                continue
            if at == 0 and isinstance(holder, CallSite) and part in intrinsics:
                continue
            found: dict[Function, list[int]] = {}
            for release in report.module._releases.numbers:
                for taken in set(_taken(holder, at, part, release)):
                    found.setdefault(taken, []).append(release)
            for taken, releases in found.items():
                rule = Rule(releases[0], releases[-1])
                message = f"{taken._label} is an intrinsic, and can only be called"
                report.errors(holder, [Problem(message, taken, rule)])


def _holders(module: Module, intrinsics: Set[Function]) -> Iterator[Editable]:
    """Yield the statements, less most of those that plainly lead to no intrinsic."""
    uses = module._editor.uses
    for holder in uses.roots():
        if isinstance(holder, Instruction):
            is_plain = holder._signature and holder._signature.has_plain_operands
            if is_plain and intrinsics.isdisjoint(holder._operands):
                continue
        elif isinstance(holder, DebugRecord) and _SUSPECTS.isdisjoint(map(type, holder._operands)):
            continue
        yield holder
    for node in uses.nodes():
        held = node._values.values() if isinstance(node, DINode) else node._values
        if not _NODE_SUSPECTS.isdisjoint(map(type, held)):
            yield node


def _inside(part: Part) -> Sequence[Part]:
    return part._parts() if isinstance(part, _WRAPPERS) else ()


def _taken(holder: Editable, at: int, part: Part, release: int) -> Iterator[Function]:
    """LLVM counts each constant that it has built, even one in metadata or folded away later."""
    folder = Folder(release, erases_pointees=MIXED_POINTERS.holds_in(release))
    constants = [each for each in reachable([part], _inside) if isinstance(each, Compound)]
    held = [inner for each in constants for inner in _inside(folder.once[each])]
    value = folder.once[part] if isinstance(part, Compound) else part
    if isinstance(value, Function) and value.is_intrinsic:
        if isinstance(holder, GlobalValue):
            held.append(value)
        elif isinstance(holder, Instruction) and not _may_name(holder, at, value, release):
            yield value
    for each in held:
        if isinstance(each, Function) and each.is_intrinsic and _is_watched(each, release):
            yield each


def _may_name(user: Instruction, at: int, intrinsic: Function, release: int) -> bool:
    if not isinstance(user, CallSite):
        return False
    if at == 0:
        return mangled(user.function_type, True) == mangled(intrinsic._value_type, True)
    is_attached = any(
        tag == "clang.arc.attachedcall" and intrinsic in values for tag, values in user.bundles
    )
    return is_attached and at > len(user.args) and rules.ATTACHED_INTRINSICS.holds_in(release)


def _is_watched(function: Function, release: int) -> bool:
    """Early releases look for the users only of the intrinsics that they know."""
    name = function._name or ""
    return rules.UNKNOWN_ADDRESSES.holds_in(release) or bool(
        find_intrinsic(name, release) or find_upgrade(name, function._value_type, release)
    )
