"""The intrinsics of coroutines whose signatures have changed, or that came later."""

from __future__ import annotations

from typing import cast

from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attribute, merged
from llparse.ir.code.calls import CallSite, Invoke
from llparse.ir.code.function import Function
from llparse.ir.code.operations import Alloca
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.constants import ConstantInt, ConstantNone, ConstantNull
from llparse.ir.semantics.intrinsics import find_intrinsic
from llparse.ir.typesystem.types import I1, TOKEN, VOID, FunctionType
from llparse.spec import conversion as spec

_IDS = tuple(f"llvm.coro.id{kind}" for kind in ("", ".retcon", ".retcon.once", ".async"))
_ENDS = ("llvm.coro.end", "llvm.coro.end.async")
_AWAITS = tuple(f"llvm.coro.await.suspend.{kind}" for kind in ("void", "bool", "handle"))
_IS_IN_RAMP = "llvm.coro.is_in_ramp"
_TRUE = ConstantInt(I1, 1)


def convert_coroutines(job: Conversion) -> None:
    if not any(job.module.get(name) for name in (*_IDS, *_ENDS, *_AWAITS)):
        return
    calls = job.calls_by_intrinsic()
    for name in _IDS:
        if (function := job.module.functions.get(name)) is not None:
            for call in calls[function]:
                _convert_id(job, call, is_switched=name == _IDS[0])
    for name in _ENDS:
        if (function := job.module.functions.get(name)) is not None:
            _convert_end(job, function, calls[function])
    for name in (_IS_IN_RAMP, *_AWAITS):
        function = job.module.functions.get(name)
        if function is not None and find_intrinsic(name, job.target) is None:
            for call in calls[function]:
                (_ask_the_end if name == _IS_IN_RAMP else _call_the_wrapper)(job, call)


def _convert_id(job: Conversion, call: CallSite, is_switched: bool) -> None:
    """The last argument of `coro.id` is null until the coroutine has been split."""
    if is_switched and len(call._arguments) != 4:
        return
    is_whole = not is_switched or isinstance(call._arguments[3], ConstantNull)
    if is_whole and job.gains(spec.MARKED_COROUTINES):
        key, value = spec.FORMER_STRINGS["presplitcoroutine"]
        call._home_function().attributes.strings.setdefault(key, value)
    if is_switched and job.gains(spec.UNCAST_PROMISES):
        promise = call._arguments[1].strip_pointer_casts()
        if isinstance(promise, Alloca) and not promise.addrspace:
            job.editor.splice(call, "operands", 2, 3, [promise])


def _convert_end(job: Conversion, function: Function, calls: list[CallSite]) -> None:
    """`coro.end` gained a token for the coroutine's results, and later lost its own result."""
    intrinsic = find_intrinsic(str(function._name), job.target)
    if intrinsic is None:  # A later step refuses it.
        return
    wanted, old = intrinsic.function_type(()), function._value_type
    if len(old.params) not in (2, 3) or any(call.function_type is not old for call in calls):
        return
    params = [*old.params[:2], *wanted.params[2:]]
    if (wanted.return_type, params) == (old.return_type, list(old.params)):
        return
    for call in calls:
        if len(params) < len(old.params) and not isinstance(call._arguments[2], ConstantNone):
            job.refuse(call, f"in LLVM {job.target}, a coroutine cannot end with results")
        if wanted.return_type is VOID and call.users and (following := call.next) is not None:
            code = job.before(following, like=call)
            substitute(
                job.module, call, code("xor", code.intrinsic("llvm.coro.is_in_ramp", []), _TRUE)
            )
    job.set_signature(function, FunctionType(wanted.return_type, params, old.is_vararg))
    for call in calls:
        args, sets = call._arguments, call._form.arg_attributes
        if not old.is_vararg:
            args, sets = [*args, ConstantNone(TOKEN)][: len(params)], (*sets, ())[: len(params)]
        job.redirect(call, function, args, sets)


def _ask_the_end(job: Conversion, call: CallSite) -> None:
    """The result of `coro.end` was true outside the ramp. With no such call, this is refused."""
    end = call.previous
    while end is not None and not (isinstance(end, CallSite) and _is_end(end)):
        end = end.previous
    if end is not None and end._type is I1:
        job.replace(call, job.before(call)("xor", end, _TRUE))


def _is_end(call: CallSite) -> bool:
    return isinstance(call.callee, Function) and call.callee._name in _ENDS


def _call_the_wrapper(job: Conversion, call: CallSite) -> None:
    """The intrinsic calls its last argument, which must not be inlined before the split."""
    *args, wrapper = call._arguments
    resumes = str(cast(Function, call.callee)._name).endswith("handle")
    following = call.next
    if isinstance(call, Invoke) and call.normal.predecessors == [call._block]:
        following = next(each for each in call.normal.instructions if each.opcode != "phi")
    if not isinstance(wrapper, Function) or len(wrapper._params) != len(args):
        return
    if resumes and following is None:
        return
    job.redirect(call, wrapper, args, [()] * len(args))
    attributes = merged((*call._form.attributes, Attribute("noinline")))
    job.editor.set(call, form=call._form._replace(attributes=attributes))
    if resumes and following is not None:
        job.before(following, like=call).intrinsic("llvm.coro.resume", [], call)
