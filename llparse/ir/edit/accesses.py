"""Keeping a function's promises about memory true when it gets new code."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attribute, Attributes, clauses_of
from llparse.ir.attrs.effects import allowed_accesses
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Argument, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Alloca, AtomicRMW, CmpXchg, Load, Store
from llparse.ir.edit.promises import FUNCTION, withdraw_from_callers_too
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import Value
from llparse.ir.symbols.globals import GlobalVariable
from llparse.ir.typesystem.types import PointerType
from llparse.spec.effects import LEGACY_MEMORY, MEMORY_ACCESSES
from llparse.spec.meanings.keywords import ABOUT_MEMORY

ACCESSES = (CallSite, Load, Store, AtomicRMW, CmpXchg)
_READ, _WRITE = MEMORY_ACCESSES["read"].bits, MEMORY_ACCESSES["write"].bits
_CAPTURE = 0b100
_BROKEN_BY = {
    _READ: {"readnone", "writeonly", "initializes"},
    _WRITE: {"readnone", "readonly"},
    _CAPTURE: {"nocapture", "captures"},
}
"""The promises of a parameter that each use of it breaks."""
_PARAMETER_PROMISES = frozenset().union(*_BROKEN_BY.values())


def withdraw_memory_promises(function: Function, code: Iterable[object]) -> None:
    """Drop the promises about memory that some new code in a function does not keep.

    Otherwise LLVM would delete the calls of a `memory(none)` function along with its new counter.
    """
    accesses = [e for e in code if isinstance(e, ACCESSES)]
    if not accesses or not _promises_anything(function):
        return
    allowed, broken = _allowed_by(function._attributes), set[tuple[int, str]]()
    for target, use in (pair for each in accesses for pair in _uses(each)):
        location = "argmem" if isinstance(target, Argument) else target
        if use & ~_CAPTURE & ~allowed[location]:
            broken.update((FUNCTION, name) for name in ABOUT_MEMORY)
        if isinstance(target, Argument):
            names = {name for bit, some in _BROKEN_BY.items() if use & bit for name in some}
            broken.update((target.index, name) for name in names if name in target.attributes)
    if broken:
        about_parameters = {name for place, name in broken if place != FUNCTION}

        def in_callers(place: int, promise: Attribute) -> bool:
            is_shared = place >= 0 and promise.name in about_parameters
            return is_shared or (place == FUNCTION and (place, promise.name) in broken)

        withdraw_from_callers_too(function, lambda at, e: (at, e.name) in broken, in_callers)


def _promises_anything(function: Function) -> bool:
    return any(e.name == "memory" or e.name in LEGACY_MEMORY for e in function._attributes) or any(
        e.name in _PARAMETER_PROMISES for param in function._params for e in param._attributes
    )


def _allowed_by(attributes: Attributes) -> dict[str, int]:
    named = {each.name: each.value for each in attributes if not each.is_string}
    clauses = clauses_of("memory", named["memory"]) if "memory" in named else None
    return allowed_accesses(named, clauses)


def _uses(access: Instruction) -> Iterator[tuple[Argument | str, int]]:
    """Yield each parameter or kind of location that an instruction may use, and how."""
    uses: list[tuple[Value, int]] = []
    if isinstance(access, CallSite):
        allowed = allowed_accesses(access._promises(), None)
        yield from ((location, use) for location, use in allowed.items() if location != "argmem")
        captures = 0 if access._is_call_of("llvm.") else _CAPTURE
        for at, arg in enumerate(access.args):
            uses.append((arg, (allowed["argmem"] | captures) & ~_ruled_out(access, at)))
    elif isinstance(access, Load):
        uses.append((access.pointer, _READ))
    elif isinstance(access, (Store, AtomicRMW, CmpXchg)):
        uses.append((access.pointer, _WRITE if isinstance(access, Store) else _READ | _WRITE))
        uses.append((access.value, _CAPTURE))
    for pointer, use in uses:
        if not isinstance(pointer._type, PointerType):
            continue
        for base in reachable([pointer], _sources):
            is_constant = isinstance(base, GlobalVariable) and base.is_constant
            if not (_sources(base) or is_constant or isinstance(base, Alloca)):
                yield base if isinstance(base, Argument) else "other", use


def _ruled_out(call: CallSite, at: int) -> int:
    """Return the uses of an argument that its attributes, or those of its parameter, rule out."""
    params = call.called_function.params[at : at + 1] if call.called_function else ()
    words: dict[str, object] = {}
    for attributes in (call.arg_attributes[at], *(param.attributes for param in params)):
        words |= attributes
    if words.get("captures") != "none":
        words.pop("captures", None)
    words.pop("initializes", None)
    return sum(use for use, names in _BROKEN_BY.items() if not names.isdisjoint(words))


def _sources(pointer: Value) -> Sequence[Value]:
    """Return the pointers that one is computed from."""
    if not isinstance(pointer, (Instruction, ConstantExpr)):
        return ()
    if pointer.opcode in ("getelementptr", "bitcast", "addrspacecast"):
        return pointer.operands[:1]
    if pointer.opcode in ("phi", "select"):
        return [each for each in pointer.operands if each._type is pointer._type]
    return ()
