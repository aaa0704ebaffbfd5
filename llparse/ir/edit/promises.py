"""Withdrawing the promises that a function made about its body, once that has changed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Alloca, AtomicRMW, CmpXchg, Load, Store
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import Value
from llparse.ir.semantics.meanings import is_promise_of_body
from llparse.ir.semantics.promises import as_keywords
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue, GlobalVariable
from llparse.ir.typesystem.types import PointerType
from llparse.spec.meanings import attachment_meaning
from llparse.spec.meanings.columns import Kind
from llparse.spec.meanings.keywords import ABOUT_MEMORY

_NO_GLOBALS = frozenset({"argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly"})
_MEMORY_LIMITS = _NO_GLOBALS | {"memory", "readnone", "readonly", "writeonly"}
_DERIVING = ("getelementptr", "bitcast", "addrspacecast")
_FUNCTION, _RESULT = -2, -1
_IsBroken = Callable[[int, Attribute], bool]
"""Takes the position of a parameter, or one of the two places above, and an attribute there."""


def withdraw_promises(function: Function, keeper: Function | None) -> None:
    """Drop a function's promises, but for those that `keeper` makes too.

    Its calls lose them as well, and so do its callers, for which LLVM may have inferred them.
    """
    kept = _sets_of(keeper) if keeper else {}
    if keeper and not any(map(_may_unwind, keeper.instructions)):
        kept[_FUNCTION] += (Attribute("nounwind"),)
    lost = _drop(function, lambda place, attribute: attribute not in kept.get(place, ()))
    if not ABOUT_MEMORY.isdisjoint(lost):
        lost |= ABOUT_MEMORY
    if lost:
        _drop_from_callers(function, lambda _, promise: promise.name in lost)
    for call in _calls_of(function):
        attached = tuple(pair for pair in call._attachments if not _is_about_callee(pair[0]))
        function._home()._editor.set_attachments(call, attached)


def allow_accesses(function: Function, code: Iterable[object]) -> None:
    """Drop a function's promises about memory if some new code in it does not keep them.

    Otherwise LLVM would delete the calls of a `memory(none)` function along with its new counter.
    """
    limits = as_keywords(function._attributes) & _MEMORY_LIMITS
    if limits and any(_exceeds(each, limits) for each in code):

        def is_broken(place: int, promise: Attribute) -> bool:
            return place == _FUNCTION and promise.name in ABOUT_MEMORY

        _drop(function, is_broken)
        _drop_from_callers(function, is_broken)


def _exceeds(instruction: object, limits: set[str]) -> bool:
    """Tell if an instruction may touch memory in a way that some keywords rule out."""
    if isinstance(instruction, CallSite):
        promises = instruction._promises()
        if "readnone" in promises:
            return False
        if "argmemonly" not in promises:
            return promises.isdisjoint(_MEMORY_LIMITS) or not limits - {"memory"} <= promises
        pointers = [each for each in instruction.args if isinstance(each.type, PointerType)]
        writes = "readonly" not in promises
    elif isinstance(instruction, (Load, Store, AtomicRMW, CmpXchg)):
        pointers, writes = [instruction.pointer], not isinstance(instruction, Load)
    else:
        return False
    for base in map(_underlying_object, pointers):
        is_constant = isinstance(base, GlobalVariable) and base.is_constant
        if isinstance(base, Alloca) or is_constant:
            continue
        if "readnone" in limits or ("readonly" if writes else "writeonly") in limits:
            return True
        if isinstance(base, (GlobalValue, Load)) and limits & _NO_GLOBALS:
            return True
    return False


def _underlying_object(pointer: Value) -> Value:
    for base in reachable([pointer], _sources):  # Unreachable code may go round in a circle.
        pointer = base
    return pointer


def _sources(pointer: Value) -> Sequence[Value]:
    if isinstance(pointer, (Instruction, ConstantExpr)) and pointer.opcode in _DERIVING:
        return pointer.operands[:1]
    return ()


def _drop_from_callers(function: Function, is_broken: _IsBroken) -> None:
    def callers_that_lose(callee: Function) -> list[Function]:
        callers = dict.fromkeys(call._home_function() for call in _calls_of(callee))
        return [each for each in callers if _drop(each, is_broken)]

    for _ in reachable([function], callers_that_lose):
        pass


def _drop(function: Function, is_broken: _IsBroken) -> set[str]:
    """Drop promises from a function and from its calls, and return their names."""
    editor, lost = function._home()._editor, set[str]()

    def without(place: int, attributes: Attributes) -> Attributes:
        promises = (each for each in attributes if is_promise_of_body(each, place == _RESULT))
        broken = [each for each in promises if is_broken(place, each)]
        lost.update(each.name for each in broken)
        return tuple(each for each in attributes if each not in broken)

    editor.set_attributes(function, without(_FUNCTION, function._attributes))
    editor.set(function, return_attributes=without(_RESULT, function._return_attributes))
    for at, param in enumerate(function.params):
        editor.set_attributes(param, without(at, param._attributes))
    for call in _calls_of(function):
        form = call._form
        editor.set_form(
            call,
            attributes=without(_FUNCTION, form.attributes),
            return_attributes=without(_RESULT, form.return_attributes),
            arg_attributes=tuple(without(*pair) for pair in enumerate(form.arg_attributes)),
        )
    return lost


def _sets_of(function: Function) -> dict[int, Attributes]:
    sets = {at: param._attributes for at, param in enumerate(function.params)}
    return sets | {_FUNCTION: function._attributes, _RESULT: function._return_attributes}


def _calls_of(function: Function) -> list[CallSite]:
    """List the calls of a function, also through casts and aliases."""
    users_of = function._home()._editor.uses.holders_of

    def aliases_of(symbol: GlobalValue) -> list[GlobalValue]:
        return [user for user in users_of(symbol) if isinstance(user, GlobalAlias)]

    return [
        user
        for symbol in reachable(list[GlobalValue]([function]), aliases_of)
        for user in users_of(symbol)
        if isinstance(user, CallSite) and user.callee.strip_pointer_casts() is symbol
    ]


def _may_unwind(instruction: object) -> bool:
    if isinstance(instruction, CallSite):
        return instruction.opcode == "invoke" or "nounwind" not in instruction._promises()
    return False


def _is_about_callee(kind: str) -> bool:
    row = attachment_meaning(kind)
    return row is not None and row.kind is Kind.PROMISE and kind != "llvm.loop"
