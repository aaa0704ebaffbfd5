"""The intrinsics of coroutines whose signatures have changed, or that came later."""

from __future__ import annotations

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attribute, merged
from llparse.ir.semantics.intrinsics import find_intrinsic
from llparse.ir.typesystem.types import I1, VOID
from llparse.upgrades.coroutines import ENDS

_AWAITS = tuple(f"llvm.coro.await.suspend.{kind}" for kind in ("void", "bool", "handle"))
_IS_IN_RAMP = "llvm.coro.is_in_ramp"
_TRUE = ir.ConstantInt(I1, 1)


def convert_coroutines(job: Conversion) -> None:
    functions = job.module.functions
    if not any(map(functions.get, (*ENDS, *_AWAITS))):
        return
    calls = job.calls_by_intrinsic()
    for function in filter(None, map(functions.get, ENDS)):
        _convert_end(job, function, calls[function])
    for name in (_IS_IN_RAMP, *_AWAITS):
        if (newer := functions.get(name)) and find_intrinsic(name, job.target) is None:
            for call in calls[newer]:
                (_ask_the_end if name == _IS_IN_RAMP else _call_the_wrapper)(job, call)


def _convert_end(job: Conversion, function: ir.Function, calls: list[ir.CallSite]) -> None:
    """Give `llvm.coro.end` back its result, and take away its token for the coroutine's results."""
    intrinsic = find_intrinsic(str(function.name), job.target)
    if intrinsic is None:  # A later step refuses it.
        return
    wanted, old = intrinsic.function_type(()), function.value_type
    if len(old.params) not in (2, 3) or any(call.function_type is not old for call in calls):
        return
    params = old.params[: len(wanted.params)]
    result = wanted.return_type if old.return_type is VOID else old.return_type
    if (result, params) == (old.return_type, old.params):
        return
    job.set_signature(function, ir.FunctionType(result, params, old.is_vararg))
    for call in calls:
        if len(params) < len(old.params) and not isinstance(call.args[2], ir.ConstantNone):
            job.refuse(call, f"in LLVM {job.target}, a coroutine cannot end with results")
        job.redirect(call, function, call.args if old.is_vararg else call.args[: len(params)])


def _ask_the_end(job: Conversion, call: ir.CallSite) -> None:
    """The result of `coro.end` was true outside the ramp. With no such call, this is refused."""
    end = call.previous
    while end is not None and not (isinstance(end, ir.CallSite) and end.intrinsic in ENDS):
        end = end.previous
    if end is not None and end.type is I1:
        job.replace(call, job.before(call)("xor", end, _TRUE))


def _call_the_wrapper(job: Conversion, call: ir.CallSite) -> None:
    """The intrinsic calls its last argument, which must not be inlined before the split."""
    *args, wrapper = call.args
    resumes = call.callee is job.module.get("llvm.coro.await.suspend.handle")
    following = call.next
    if isinstance(call, ir.Invoke) and call.normal.predecessors == [call.block]:
        following = next(each for each in call.normal.instructions if each.opcode != "phi")
    if not isinstance(wrapper, ir.Function) or len(wrapper.params) != len(args):
        return
    if resumes and following is None:
        return
    job.redirect(call, wrapper, args, [()] * len(args))
    attributes = merged((*call._form.attributes, Attribute("noinline")))
    job.editor.set_form(call, attributes=attributes)
    if resumes and following is not None:
        job.before(following, like=call).intrinsic("llvm.coro.resume", [], call)
