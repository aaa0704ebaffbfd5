"""What a new call needs because of where it stands."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.analysis.funclets import bundled_pad, funclet_of, uses_funclets
from llparse.ir.code.calls import Bundle, Call, CallSite
from llparse.ir.code.function import Function, Statement
from llparse.ir.code.instruction import Instruction
from llparse.ir.edit.editor import editor_of
from llparse.ir.meta.debuginfo import DILocation


def fit_calls(function: Function, code: Sequence[Statement]) -> None:
    """Give the calls among some new code a location and a funclet, where LLVM requires them."""
    scope, has_funclets = function.subprogram, uses_funclets(function)
    new = set(code) if has_funclets else set()
    for call in code if scope or has_funclets else ():
        if not isinstance(call, CallSite):
            continue
        # LLVM drops all debug info if a call that it could inline has no location.
        callee = call.called_function
        if scope and callee and "dbg" in callee.attachments and "dbg" not in call.attachments:
            located = (("dbg", DILocation(scope=scope)), *call._attachments)
            editor_of(function).set(call, attachments=located)
        if has_funclets and bundled_pad(call) is None and needs_funclet(call):
            put_in_funclet(call, funclet_of(call._placed(), new))


def is_musttail(instruction: Instruction | None) -> bool:
    return isinstance(instruction, Call) and instruction.tail == "musttail"


def musttail_before(ret: Instruction) -> Instruction | None:
    """Return the `musttail` call that a `ret` belongs to. A `bitcast` may come between them."""
    previous = ret.previous
    if previous is not None and previous.opcode == "bitcast":
        previous = previous.previous
    return previous if is_musttail(previous) else None


def needs_funclet(call: CallSite) -> bool:
    """Code generation takes any other call in a funclet that lacks its bundle as unreachable."""
    stays_inline = call._is_call_of("llvm.") and not call._is_call_of("llvm.objc.")
    return not (stays_inline and "nounwind" in call._promises())


def put_in_funclet(call: CallSite, pad: Instruction | None) -> None:
    others = [each for each in call.bundles if each.tag != "funclet"]
    call.bundles = others if pad is None else [*others, Bundle("funclet", [pad])]
