"""Remove debug info, as `opt -strip-debug` does."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable

from llparse.garbage import collection_paused
from llparse.graphs import reachable
from llparse.ir.code.calls import Call
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import Part, Printable
from llparse.ir.edit.uses import nodes_in
from llparse.ir.meta.debuginfo import DICompileUnit, DILocation
from llparse.ir.meta.metadata import DIExpression, DINode, MDTuple, MetadataValue, Node
from llparse.ir.module import Module, expect_module
from llparse.ir.symbols.globals import GlobalObject
from llparse.spec import linking as spec
from llparse.upgrades.records import debug_intrinsics


def strip_debug_info(module: Module) -> None:
    """Remove locations, variables, types and compile units.

    Module flags stay, and so does whatever other metadata leads to.
    """
    expect_module(module)
    module._load()  # An error in the text must come before the first change.
    with collection_paused():
        module._editor.uses.forget()
        _erase_debug_code(module)
        # Where releases differ and none was named, a hint is kept.
        loops = _LoopStripper(module._releases.some_have(spec.KEEPS_LOCATED_HINTS))
        for variable in module.globals:
            _detach(module, variable, {"dbg"})
        for function in module.functions:
            _detach(module, function, {"dbg"})
            for instruction in function.instructions:
                _detach(module, instruction, spec.DEBUG_ATTACHMENTS)
            loops.strip(function)
        module.erase(*(v for k, v in module._named.items() if spec.is_debug_list(k)))
        used = _used_metadata(module)
        # Other metadata may lead to a unit, and LLVM refuses one that is not listed.
        if units := [
            n for n in module._editor.uses.nodes() if isinstance(n, DICompileUnit) and n in used
        ]:
            module.named_metadata["llvm.dbg.cu"] = units
        _release_unused_debug_info(module, used)


def _erase_debug_code(module: Module) -> None:
    editor, intrinsics = module._editor, debug_intrinsics(module)
    for function in module.functions:
        for statement in list(function._statements()):
            if isinstance(statement, DebugRecord) or (
                isinstance(statement, Call) and statement._operands[0] in intrinsics
            ):
                editor.unlink(statement)
    drops_all = spec.DROPS_DEBUG_DECLARATIONS.holds_in(module.llvm)
    module.erase(*(f for f in intrinsics if (drops_all or f._is_implicit) and not f.users))


def _detach(module: Module, owner: Instruction | GlobalObject, kinds: Container[str]) -> None:
    kept = tuple([pair for pair in owner._attachments if pair[0] not in kinds])
    if len(kept) < len(owner._attachments):
        module._editor.set(owner, attachments=kept)


class _LoopStripper:
    """Takes the locations out of loop IDs. An ID that held nothing else goes."""

    def __init__(self, keeps_located_hints: bool) -> None:
        self._keeps_located_hints = keeps_located_hints
        self._owners: dict[MDTuple, Function] = {}
        """For each ID that had a location, the first function to use it."""
        self._plain: set[MDTuple] = set()
        self._dropped: set[MDTuple] = set()

    def strip(self, function: Function) -> None:
        copies: dict[MDTuple, MDTuple] = {}
        for instruction in function.instructions:
            loop = instruction._attachments and instruction.attachments.get("llvm.loop")
            if not isinstance(loop, MDTuple) or loop in self._plain:
                continue
            if loop not in self._owners and not self._remove_locations(loop):
                self._plain.add(loop)
                continue
            owner = self._owners.setdefault(loop, function)
            if len(loop) < 2:
                del instruction.attachments["llvm.loop"]
            elif owner is not function:  # as in LLVM, each function gets an ID of its own
                if loop not in copies:
                    copy = copies[loop] = loop.copy()
                    copy[0] = copy
                instruction.attachments["llvm.loop"] = copies[loop]

    def _remove_locations(self, loop: MDTuple) -> bool:
        """Tell if there were any."""
        holders = _holders_within(loop)
        roots: list[Node] = [
            each for each in holders if isinstance(each, DILocation) or each in self._dropped
        ]
        located = set(reachable(roots, holders.__getitem__))
        if self._keeps_located_hints:
            going = _emptied(roots, holders)
        else:
            going, located = located, located & {loop}
        self._dropped.update(each for each in going if isinstance(each, MDTuple))
        for node in located:
            if isinstance(node, MDTuple):
                node[:] = [each for each in node if each is node or each not in going]
        return loop in located


def _holders_within(root: MDTuple) -> dict[Node, list[MDTuple]]:
    """For each node that a tuple leads to through tuples, list the other tuples that hold it."""
    holders: dict[Node, list[MDTuple]] = {root: []}
    for holder in reachable([root], lambda outer: [e for e in outer if isinstance(e, MDTuple)]):
        for member in nodes_in(holder):
            if member is not holder:
                holders.setdefault(member, []).append(holder)
    return holders


def _emptied(starts: Iterable[Node], holders: dict[Node, list[MDTuple]]) -> set[Node]:
    """Return some nodes, and the tuples that would hold nothing but themselves without them."""
    going = list(starts)
    left: dict[MDTuple, int] = {}
    for node in going:  # the list grows
        for holder in holders[node]:
            if holder not in left:
                left[holder] = sum(each is not holder for each in holder)
            left[holder] -= 1
            if not left[holder]:
                going.append(holder)
    return set(going)


def _release_unused_debug_info(module: Module, used: set[Part]) -> None:
    """The preserve style keeps what the text never used, and one such node would keep the rest."""
    unused = [node for node in module._editor.uses.nodes() if node not in used]
    holders: dict[Part, list[MDTuple]] = defaultdict(list)
    for node in unused:
        if isinstance(node, MDTuple):
            for member in node:
                holders[member].append(node)
    written, editor = module._written, module._editor
    expressions = {k: v for k, v in written.nodes.items() if isinstance(v, DIExpression)}
    debug_info: list[Part] = [*(n for n in unused if isinstance(n, DINode)), *expressions.values()]
    for each in reachable(debug_info, holders.__getitem__):
        if isinstance(each, Node):
            editor.release(each)
    for key, expression in expressions.items():
        if expression not in used:
            editor.remove_text(written.node_origins[key])


def _used_metadata(module: Module) -> set[Part]:
    def metadata_in(holder: Printable) -> list[Printable]:
        return [e for e in holder._parts() if isinstance(e, (Node, DIExpression, MetadataValue))]

    starts = (part for root in module._editor.uses.roots() for part in metadata_in(root))
    return set(reachable(starts, metadata_in))
