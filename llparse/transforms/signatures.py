"""Change the parameters of a function, and with them its calls."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeGuard, cast

from llparse.graphs import reachable
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Argument, Function
from llparse.ir.code.parameters import with_moved_allocsize, with_moved_callbacks
from llparse.ir.core.objects import Printable, expect
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.constants import BlockAddress, number_constant
from llparse.ir.operands.expressions import GLOBAL_WRAPPERS, ConstantExpr, pointer_cast
from llparse.ir.operands.values import Value
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue
from llparse.ir.typesystem.types import FunctionType, PointerType, Type
from llparse.messages import EditError, counted

Fill = Callable[[CallSite], Iterable[Value | int | float]]


def change_signature(
    function: Function, params: Iterable[Argument | Type], fill: Fill | None = None
) -> None:
    """Give a function other parameters: its own to keep them, and a type for each new one.

    Every direct call follows, and `fill(call)` gives its new arguments in order. Any other use,
    such as a pointer in a table, stays as it is, behind a cast if pointers are typed.
    """
    module = expect(function, Function, "what gets a signature")._home()
    params = list(params)
    sources = _sources(function, params)
    calls = [each for each in function.users if _calls_directly(each, function)]
    _check(function, sources, calls)
    if None in sources and calls and fill is None:
        raise EditError(f"{function._label} has calls, so 'fill' must give their new arguments")
    with module.transaction():
        count = len(function.params)
        _retype(function, [each if isinstance(each, Type) else each.type for each in params])
        _reorder(function, params, sources)
        for call in calls:
            new = list(fill(call)) if fill is not None and None in sources else []
            _update_call(call, function, sources, count, new)


def _sources(function: Function, params: Sequence[Argument | Type]) -> list[int | None]:
    """Return the old position of each parameter, or None for a new one."""
    places: dict[object, int] = {each: at for at, each in enumerate(function.params)}
    for each in params:
        if not isinstance(each, Type) and (not isinstance(each, Argument) or each not in places):
            raise EditError(f"{each!r} is neither a type nor a parameter of {function._label}")
        if isinstance(each, Argument) and params.count(each) > 1:
            raise EditError(f"{each._label} is listed twice")
    return [places.get(each) for each in params]


def _calls_directly(user: object, function: Function) -> TypeGuard[CallSite]:
    is_call = isinstance(user, CallSite) and user.callee is function
    return is_call and cast(CallSite, user).function_type is function.value_type


def _check(function: Function, sources: Sequence[int | None], calls: Sequence[CallSite]) -> None:
    refusal = f"the signature of {function._label} cannot change"
    if function.is_intrinsic:
        raise EditError(f"{refusal}: it is an intrinsic")
    uses = function._home()._editor.uses

    def aliases_of(symbol: GlobalValue) -> list[GlobalValue]:
        return [each for each in uses.holders_of(symbol) if isinstance(each, GlobalAlias)]

    for alias in reachable(aliases_of(function), aliases_of):
        for user in uses.holders_of(alias):
            if isinstance(user, CallSite) and user.callee.strip_pointer_casts() is alias:
                raise EditError(f"{refusal}: {user._label} calls it through {alias._label}")
    for each in (*calls, *function.instructions):
        if each._form.tail == "musttail":
            raise EditError(f"{refusal}: {each._label} is a 'musttail' call, which fixes it")
    for at, param in enumerate(function.params):
        if at not in sources and (users := param.non_debug_users):
            raise EditError(f"{refusal}: {param._label} still has {counted(len(users), 'user')}")
        place = sources.index(at) if at in sources else None
        if "sret" in param.attributes and place is not None and place > 1:
            raise EditError(f"{refusal}: the 'sret' parameter must be the first or the second")
        if "inalloca" in param.attributes and place != len(sources) - 1:
            raise EditError(f"{refusal}: the 'inalloca' parameter must stay the last")


def _retype(function: Function, types: Sequence[Type]) -> None:
    """With typed pointers each use gets a cast to the old type. A call then loses it again."""
    module, old = function._home(), function.type
    function._chain()  # A lazy body must be read with the parameters that its text has.
    type = FunctionType(function.return_type, types, function.is_vararg)
    function._change(value_type=type)
    pointer = PointerType(type if module._is_typed else None, function.addrspace)
    if pointer is old:
        return
    editor = module._editor
    editor.pack_initializers()
    direct, holders = editor.uses.direct_users(function), editor.uses.holders_of(function)
    editor.set(function, type=pointer)
    exceptions: dict[Printable, Printable] = {e: e for e in direct if isinstance(e, BlockAddress)}
    for each in direct:
        if isinstance(each, ConstantExpr) and each.opcode == "bitcast":
            exceptions[each] = pointer_cast(function, each.type)
        elif isinstance(each, ConstantExpr) and each.opcode in GLOBAL_WRAPPERS:
            raise EditError(f"the type of {function._label} cannot change within '{each.opcode}'")
    substitute(module, function, pointer_cast(function, old), exceptions=exceptions)
    for holder in holders:  # The text of a cast that stays has the function's type in it.
        editor.rewrite(holder)


def _reorder(
    function: Function, params: Sequence[Argument | Type], sources: Sequence[int | None]
) -> None:
    editor = function._home()._editor
    for at, param in enumerate(function.params):
        if at not in sources:
            param.drop_debug_uses()
            editor.unlink(param)
    for each in params:
        if isinstance(each, Argument):
            editor.move(each, function, None)
        else:
            editor.link(Argument(each, None), function)
    moves = {old: new for new, old in enumerate(sources) if old is not None}
    editor.set(
        function,
        attributes=with_moved_allocsize(function._attributes, moves),
        attachments=with_moved_callbacks(function._attachments, moves),
    )
    editor.rewrite(function)


def _update_call(
    call: CallSite,
    function: Function,
    sources: Sequence[int | None],
    old_count: int,
    given: Sequence[Value | int | float],
) -> None:
    if len(given) != sources.count(None):
        wanted = counted(sources.count(None), "argument")
        raise EditError(f"'fill' must give {wanted} for {call._label}, not {len(given)}")
    old, new = call.args, iter(given)
    args = []
    for source, type in zip(sources, function.value_type.params, strict=True):
        value = next(new) if source is None else old[source]
        args.append(number_constant(type, value) if isinstance(value, (int, float)) else value)
    variadic = range(old_count, len(old))
    all_args = [expect(each, Value, "an argument") for each in (*args, *old[old_count:])]
    form = call._form_for(all_args, [*sources, *variadic])._replace(type=function.value_type)
    call._update(form, [function, *all_args, *call._operands[1 + len(old) :]])
