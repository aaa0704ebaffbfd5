"""Withdrawing the promises that a function made about a body which it no longer has."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.semantics.meanings import is_promise_of_body
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue
from llparse.spec.meanings import attachment_meaning
from llparse.spec.meanings.columns import Kind
from llparse.spec.meanings.keywords import ABOUT_MEMORY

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

    def callers_that_lose(callee: Function) -> Iterator[Function]:
        callers = dict.fromkeys(call._home_function() for call in _calls_of(callee))
        return (each for each in callers if _drop(each, lambda _, promise: promise.name in lost))

    for _ in reachable([function], lambda callee: list(callers_that_lose(callee))) if lost else ():
        pass
    for call in _calls_of(function):
        attached = tuple(pair for pair in call._attachments if not _is_about_callee(pair[0]))
        function._home()._editor.set_attachments(call, attached)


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
        for symbol in reachable([function], aliases_of)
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
