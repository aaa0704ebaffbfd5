"""Which calls cannot be inlined, and why."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import chain

from llparse.analysis.funclets import bundled_pad
from llparse.builder.calls import is_musttail
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.edit.compatibility import Conflict, conflicts
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.semantics.meanings import in_force, meaning_of, spelling
from llparse.messages import EditError
from llparse.spec.globals import INTERPOSABLE_LINKAGES
from llparse.spec.meanings import bundle_meaning
from llparse.spec.meanings.columns import Inlining
from llparse.spec.moving import FUNCLET_PADS, HINT_SECTIONS, READ_FRAME, TIED_TO_FRAME

_FIXED_LABEL = re.compile(r"(?:^|[\n;])\s*([A-Za-z_.][\w.]*):")


def inlinable_callee(call: CallSite, allowed: Collection[str]) -> Function:
    callee, caller = call.called_function, call._home_function()
    if callee is None:
        raise EditError(f"{call._label} cannot be inlined: it does not call a function directly")
    losses = (
        f"{reason}; allow_loss=[{word!r}] accepts that"
        for word, reason in _losses(callee, caller)
        if word not in allowed
    )
    if reason := next(chain(_reasons(call, callee, caller), losses), None):
        raise EditError(f"{callee.reference} cannot be inlined here: {reason}")
    return callee


def _losses(callee: Function, caller: Function) -> Iterator[Conflict]:
    """Yield what would make the inlined code valid, and yet not do what the call did."""
    if word := _replaceable_by(callee):
        yield Conflict(word, f"the linker may replace it, because of '{word}'")
    theirs, ours = in_force(callee._attributes), in_force(caller._attributes)
    for name, attribute in (ours | theirs).items():
        row, word = meaning_of(attribute), spelling(attribute)
        if name not in theirs:
            if row is not None and row.inlining is Inlining.EQUAL:
                yield Conflict(name, f"{caller.reference} has {word}, which it lacks")
        elif row is None and ours.get(name) != attribute:
            yield Conflict(
                name, f"it has {word}, which llparse does not know, and {caller.reference} lacks"
            )
        elif row is not None and row.inlining is Inlining.FORBIDDEN:
            yield Conflict(name, f"it is {word}")
    yield from conflicts(callee, caller, caller._attributes)
    if "noinline" in theirs:
        yield from _ties_to_place(callee, caller)


def _ties_to_place(callee: Function, caller: Function) -> Iterator[Conflict]:
    """LLVM would inline such code, so its author has to keep it apart with `noinline`."""
    section = callee.section
    if section and section != caller.section and not section.startswith(HINT_SECTIONS):
        yield Conflict("section", f"it is 'noinline', to run from the section {section!r}")
    for call in (each for each in callee.instructions if isinstance(each, CallSite)):
        if call._is_call_of(*READ_FRAME):
            yield Conflict("noinline", f"it is 'noinline' and calls {call.callee.reference}")
        if isinstance(asm := call.callee, InlineAsm) and (
            label := _FIXED_LABEL.search(asm.assembly)
        ):
            yield Conflict("noinline", f"it is 'noinline' and defines the label {label[1]!r}")


def _replaceable_by(callee: Function) -> str | None:
    """Return the linkage or the module flag by which another definition may prevail."""
    if callee.linkage in INTERPOSABLE_LINKAGES:
        return callee.linkage
    flag = callee._home().flags.get("SemanticInterposition")
    is_on = flag is not None and not getattr(flag.value, "is_zero", True)
    return "SemanticInterposition" if is_on and not callee.dso_local else None


def _reasons(call: CallSite, callee: Function, caller: Function) -> Iterator[str]:
    if callee.is_declaration:
        yield "it has no body"
    if call.opcode == "callbr":
        yield "it is called by a 'callbr'"
    if call.function_type is not callee.value_type:
        yield f"it has the type '{callee.value_type}', and is called as '{call.function_type}'"
    for bundle in call.bundles:
        row = bundle_meaning(bundle.tag)
        if bundle.tag != "funclet" and (row is None or row.inlining is not Inlining.IGNORED):
            yield f'the call has a "{bundle.tag}" bundle'
    if "preallocated" in call.attributes:
        yield "the call has preallocated arguments"
    yield from _header_reasons(callee, caller)
    for block in callee.blocks:
        if block.terminator is None:
            yield f"{block.reference} has no terminator"
        if block._addresses():
            yield f"the address of {block.reference} is taken"
    for each in callee.instructions:
        if isinstance(each, CallSite):
            if each._is_call_of(*TIED_TO_FRAME):
                yield f"it calls {each.callee.reference}, which cannot move to another function"
            if "returns_twice" in each._promises():
                yield f"it calls {each.callee.reference}, which returns twice"
            if is_musttail(each) and callee.is_vararg:
                yield "it passes '...' on in a 'musttail' call"
        elif each.opcode in FUNCLET_PADS and (pad := bundled_pad(call)):
            is_cpp = _personality(caller) is caller._home().get("__CxxFrameHandler3")
            if not is_cpp or (each.opcode == "catchswitch" and pad.opcode == "cleanuppad"):
                yield f"its '{each.opcode}' cannot be nested in the '{pad.opcode}' around the call"


def _header_reasons(callee: Function, caller: Function) -> Iterator[str]:
    if callee.gc and caller.gc and callee.gc != caller.gc:
        yield f"it has another garbage collector than {caller.reference}"
    theirs, ours = _personality(callee), _personality(caller)
    if theirs and ours and theirs is not ours:
        yield f"it has another personality than {caller.reference}"


def _personality(function: Function) -> Value | None:
    return function.personality and function.personality.strip_pointer_casts()
