"""Change the parameters of a function, and with them its calls."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import cast

from llparse.builder.calls import is_musttail
from llparse.graphs import reachable
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Argument, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.parameters import follow_parameters
from llparse.ir.core.objects import Printable, expect
from llparse.ir.edit.editor import editor_of
from llparse.ir.edit.promises import calls_of
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.constants import BlockAddress, Compound, number_constant
from llparse.ir.operands.expressions import GLOBAL_WRAPPERS, ConstantExpr, pointer_cast
from llparse.ir.operands.values import User, Value
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue
from llparse.ir.typesystem.types import FunctionType, Type
from llparse.messages import EditError, counted
from llparse.spec.globals import LOCAL_LINKAGES

Fill = Callable[[CallSite], Iterable[Value | int | float]]


def change_signature(
    function: Function,
    params: Iterable[Argument | Type],
    fill: Fill | None = None,
    *,
    allow_other_uses: bool = False,
) -> None:
    """Give a function other parameters: its own to keep them, and a type for each new one.

    Every direct call follows, and `fill(call)` gives its new arguments in order. Calls through a
    pointer cannot follow, nor can a body in another module. So this raises EditError if the
    function's address is taken or the linker may choose another body, unless `allow_other_uses`.
    """
    module = expect(function, Function, "what gets a signature")._home()
    params = list(params)
    sources = _sources(function, params)
    users = module._editor.uses.holders_of(function)
    calls = [e for e in users if isinstance(e, CallSite) and e.called_function is function]
    calls.sort(key=lambda call: (call.location is None, call.location))
    _check(function, sources, calls)
    if not allow_other_uses and (reason := _unseen_use(function)):
        hint = "allow_other_uses=True accepts that"
        raise EditError(f"the signature of {function.reference} cannot change: {reason}; {hint}")
    if None in sources and calls and fill is None:
        raise EditError(f"{function.reference} has calls, so 'fill' must give their new arguments")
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
            raise EditError(f"{each!r} is neither a type nor a parameter of {function.reference}")
        if isinstance(each, Argument) and params.count(each) > 1:
            raise EditError(f"{each._label} is listed twice")
    return [places.get(each) for each in params]


def _unseen_use(function: Function) -> str | None:
    """Say how code that cannot be updated might call a function, or stand for it."""
    if function.is_declaration:
        return "its body is in another module"
    if function.linkage not in ("external", *LOCAL_LINKAGES):
        return f"it is '{function.linkage}', so the linker may choose another module's body"

    def above(value: object) -> list[User]:
        is_cast = isinstance(value, Compound) and not isinstance(value, BlockAddress)
        return cast("Compound", value).users if is_cast else []

    for user in reachable(function.non_debug_users, above):
        if isinstance(user, CallSite):
            is_passed = any(each.strip_pointer_casts() is function for each in user.operands[1:])
            if user.called_function is function and not is_passed:
                continue
        if isinstance(user, (Instruction, GlobalValue)) and not user._is_debug_info:
            return f"{user._label} takes its address"
    return None


def _passes_parameters(call: CallSite, function: Function) -> bool:
    """Tell if a call of another type, as C makes with no prototype, passes what is expected."""
    given, wanted = tuple(each.type for each in call.args), function.value_type.params
    fits = wanted == (given[: len(wanted)] if function.is_vararg else given)
    return fits and call.type is function.return_type


def _check(function: Function, sources: Sequence[int | None], calls: Sequence[CallSite]) -> None:
    refusal = f"the signature of {function.reference} cannot change"
    if function.is_intrinsic:
        raise EditError(f"{refusal}: it is an intrinsic")
    if "naked" in function.attributes:
        raise EditError(f"{refusal}: it is 'naked', so its assembly knows where the arguments are")
    for call in calls:
        if not _passes_parameters(call, function):
            raise EditError(f"{refusal}: {call._label} calls it as '{call.function_type}'")
    for call in calls_of(function):
        if isinstance(alias := call.callee.strip_pointer_casts(), GlobalAlias):
            raise EditError(f"{refusal}: {call._label} calls it through {alias.reference}")
    for each in (*calls, *function.instructions):
        if is_musttail(each):
            raise EditError(f"{refusal}: the 'musttail' call {each._label} depends on it")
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
    pointer = module.pointer_type(type, function.addrspace)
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
            raise EditError(
                f"the type of {function.reference} cannot change within '{each.opcode}'"
            )
    substitute(module, function, pointer_cast(function, old), exceptions=exceptions)
    for holder in holders:  # The text of a cast that stays has the function's type in it.
        editor.rewrite(holder)


def _reorder(
    function: Function, params: Sequence[Argument | Type], sources: Sequence[int | None]
) -> None:
    editor, count = editor_of(function), len(function.params)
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
    follow_parameters(function, moves, count)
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
    old, new = list(call.args), iter(given)
    args = []
    for source, type in zip(sources, function.value_type.params, strict=True):
        value = next(new) if source is None else old[source]
        args.append(number_constant(type, value) if isinstance(value, (int, float)) else value)
    variadic = range(old_count, len(old))
    all_args = [expect(each, Value, "an argument") for each in (*args, *old[old_count:])]
    moves = call._moves(all_args, [*sources, *variadic])
    form = call._form_for(moves)._replace(type=function.value_type)
    call._rearrange(form, [function, *all_args, *call.operands[1 + len(old) :]], moves)
