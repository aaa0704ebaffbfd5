"""Withdrawing the promises that a function made about its body, once that has changed."""

from __future__ import annotations

from collections.abc import Callable

from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.semantics.meanings import is_promise_of_body
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue
from llparse.spec.meanings import attachment_meaning
from llparse.spec.meanings.columns import Kind
from llparse.spec.meanings.keywords import ABOUT_MEMORY

FUNCTION, _RESULT = -2, -1
_IsBroken = Callable[[int, Attribute], bool]
"""Takes the position of a parameter, or one of the two places above, and an attribute there."""


def withdraw_promises(function: Function, keeper: Function | None) -> None:
    """Drop a function's promises, but for those that `keeper` makes too.

    Its calls lose them as well, and so do its callers, for which LLVM may have inferred them.
    """
    kept = _sets_of(keeper) if keeper else {}
    if keeper and not any(map(_may_unwind, keeper.instructions)):
        kept[FUNCTION] += (Attribute("nounwind"),)
    lost = _drop(function, lambda place, attribute: attribute not in kept.get(place, ()))
    if not ABOUT_MEMORY.isdisjoint(lost):
        lost |= ABOUT_MEMORY
    if lost:
        _drop_from_callers(function, lambda _, promise: promise.name in lost)
    for call in calls_of(function):
        attached = tuple(pair for pair in call._attachments if not _is_about_callee(pair[0]))
        function._home()._editor.set_attachments(call, attached)


def withdraw_from_callers_too(function: Function, own: _IsBroken, of_callers: _IsBroken) -> None:
    """Drop some promises of a function and its calls, and others of all that lead to it."""
    _drop(function, own)
    _drop_from_callers(function, of_callers)


def _drop_from_callers(function: Function, is_broken: _IsBroken) -> None:
    def callers_that_lose(callee: Function) -> list[Function]:
        callers = dict.fromkeys(call._home_function() for call in calls_of(callee))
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

    editor.set_attributes(function, without(FUNCTION, function._attributes))
    editor.set(function, return_attributes=without(_RESULT, function._return_attributes))
    for at, param in enumerate(function.params):
        editor.set_attributes(param, without(at, param._attributes))
    for call in calls_of(function):
        form = call._form
        editor.set_form(
            call,
            attributes=without(FUNCTION, form.attributes),
            return_attributes=without(_RESULT, form.return_attributes),
            arg_attributes=tuple(without(*pair) for pair in enumerate(form.arg_attributes)),
        )
    return lost


def _sets_of(function: Function) -> dict[int, Attributes]:
    sets = {at: param._attributes for at, param in enumerate(function.params)}
    return sets | {FUNCTION: function._attributes, _RESULT: function._return_attributes}


def calls_of(function: Function) -> list[CallSite]:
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
