"""Which calls cannot be inlined, and why."""

from __future__ import annotations

from collections.abc import Iterator

from llparse.analysis.funclets import bundled_pad
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.edit.moving import header_conflicts
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import FloatType
from llparse.messages import EditError
from llparse.spec.moving import FUNCLET_PADS, TIED_TO_FRAME


def inlinable_callee(call: CallSite) -> Function:
    callee = call.called_function
    if callee is None:
        raise EditError(f"{call._label} cannot be inlined: it does not call a function directly")
    if reason := next(_reasons(call, callee, call._home_function()), None):
        raise EditError(f"{callee._label} cannot be inlined here: {reason}")
    return callee


def _reasons(call: CallSite, callee: Function, caller: Function) -> Iterator[str]:
    if callee.is_declaration:
        yield "it has no body"
    if call.opcode == "callbr":
        yield "it is called by a 'callbr'"
    if call.function_type is not callee.value_type:
        yield f"it has the type '{callee.value_type}', and is called as '{call.function_type}'"
    for bundle in call.bundles:
        if bundle.tag not in ("funclet", "kcfi"):
            yield f'the call has a "{bundle.tag}" bundle'
    if any(each.name == "preallocated" for each in call._form.attributes):
        yield "the call has preallocated arguments"
    yield from _header_reasons(callee, caller)
    for block in callee.blocks:
        if block.terminator is None:
            yield f"{block._label} has no terminator"
        if block._addresses():
            yield f"the address of {block._label} is taken"
    for each in callee.instructions:
        if isinstance(each, CallSite):
            if each._is_call_of(*TIED_TO_FRAME):
                yield f"it calls {each.callee.reference}, which cannot move to another function"
            if "returns_twice" in each._promises() and "returns_twice" not in callee.attributes:
                yield f"it calls {each.callee.reference}, which returns twice"
            if each._form.tail == "musttail" and callee.is_vararg:
                yield "it passes '...' on in a 'musttail' call"
        elif each.opcode in FUNCLET_PADS and (pad := bundled_pad(call)):
            is_cpp = _personality(caller) is caller._home().get("__CxxFrameHandler3")
            if not is_cpp or (each.opcode == "catchswitch" and pad.opcode == "cleanuppad"):
                yield f"its '{each.opcode}' cannot be nested in the '{pad.opcode}' around the call"


def _header_reasons(callee: Function, caller: Function) -> Iterator[str]:
    if "naked" in callee.attributes:
        yield "it is 'naked'"
    if "strictfp" in callee.attributes and "strictfp" not in caller.attributes:
        yield f"it is 'strictfp', and {caller._label} is not"
    if "strictfp" in caller.attributes and "strictfp" not in callee.attributes:
        floats = (e for e in callee.instructions if isinstance(e.type.scalar, FloatType))
        if any(each.opcode not in ("load", "phi", "select") for each in floats):
            yield f"it computes with floats, and {caller._label} is 'strictfp'"
    if callee.gc and caller.gc and callee.gc != caller.gc:
        yield f"it has another garbage collector than {caller._label}"
    theirs, ours = _personality(callee), _personality(caller)
    if theirs and ours and theirs is not ours:
        yield f"it has another personality than {caller._label}"
    yield from header_conflicts(callee, caller, fills_gaps=False)


def _personality(function: Function) -> Value | None:
    return function.personality and function.personality.strip_pointer_casts()
