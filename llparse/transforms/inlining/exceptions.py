"""Where the exceptions of inlined code go."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.analysis.funclets import bundled_pad, enclosing_pads, handled_pads, parent_pad
from llparse.builder.calls import needs_funclet, put_in_funclet
from llparse.builder.emitter import Emitter
from llparse.ir.code.calls import Call, CallSite, Invoke
from llparse.ir.code.function import Block
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import LandingPad
from llparse.ir.code.terminators import Br, CatchSwitch, CleanupRet
from llparse.ir.edit.editor import editor_of
from llparse.ir.operands.values import Value
from llparse.transforms.edges import derived_name, split_predecessors


def enter_funclet(call: CallSite, code: list[Instruction]) -> None:
    """Nest the code in the funclet of its call, if that is in one."""
    pad = bundled_pad(call)
    if pad is None:
        return
    editor = editor_of(call)
    # Such a funclet has one place to unwind to, so a plain call in it never unwinds.
    never_unwinds = isinstance(call, Call) and pad in handled_pads(
        call._home_function().instructions
    )
    for at, each in enumerate(code):
        if isinstance(each, CallSite) and bundled_pad(each) is None and needs_funclet(each):
            put_in_funclet(each, pad)
        elif each.opcode in ("cleanuppad", "catchswitch") and parent_pad(each) is None:
            editor.splice(each, "operands", 0, 1, [pad])
        elif isinstance(each, CleanupRet) and each.unwind is None and never_unwinds:
            code[at] = Emitter(each)("unreachable")
            editor.unlink(each)


def route_exceptions(invoke: Invoke, code: Sequence[Instruction]) -> None:
    """Send to the invoke's handler each exception that would have left the callee.

    The invoke itself becomes a call.
    """
    outer = invoke.unwind.first_non_phi
    own = set(code)
    handled = handled_pads(code) & own
    for each in code:
        pad = bundled_pad(each) if isinstance(each, CallSite) else None
        if isinstance(each, CatchSwitch):
            pad = parent_pad(each)
        if not handled.isdisjoint(enclosing_pads(pad)):
            continue
        if isinstance(each, Call) and each._is_invokable and "nounwind" not in each._promises():
            _copy_edge(invoke, each.to_invoke(invoke.unwind)._placed())
        elif isinstance(each, (CleanupRet, CatchSwitch)) and each.unwind is None:
            each.unwind = invoke.unwind
            _copy_edge(invoke, each._placed())
        elif isinstance(each, LandingPad) and isinstance(outer, LandingPad):
            # The unwinder asks only the innermost pad of a frame what it catches.
            each.clauses.extend([e for e in outer.clauses if e not in each.clauses])
            each.is_cleanup |= outer.is_cleanup
    if resumes := [each for each in code if each.opcode == "resume"]:
        _resume_at_handler(invoke, resumes)
    else:
        invoke.to_call()


def _copy_edge(invoke: Invoke, source: Block) -> None:
    """Give the handler's phis the invoke's values for a new predecessor too."""
    for phi in invoke.unwind.phis:
        phi.incoming.append((phi.value_for(invoke._placed()), source))


def _resume_at_handler(invoke: Invoke, resumes: Sequence[Instruction]) -> None:
    """A branch cannot lead to a landing pad, so the pad needs a block of its own."""
    if not _only_lands(invoke.unwind):
        split_predecessors(
            invoke.unwind, invoke.unwind.predecessors, derived_name(invoke.unwind, "pad")
        )
    landing = invoke.unwind
    (handler,) = landing.successors
    on_arrival: dict[Value | None, Value] = {e: e.value_for(invoke._placed()) for e in landing.phis}
    for resume in resumes:
        on_arrival[landing.first_non_phi] = resume.operands[0]
        for phi in handler.phis:
            value = phi.value_for(landing)
            phi.incoming.append((on_arrival.get(value, value), resume._placed()))
        Emitter(resume)("br", handler)
        editor_of(resume).unlink(resume)
    invoke.to_call()
    if not landing.predecessors:
        handler.remove_predecessor(landing)
        landing.erase()


def _only_lands(block: Block) -> bool:
    """Tell if a landing pad does nothing but pass its values to the phis of the next block."""
    *values, jump = block.instructions
    if not (isinstance(jump, Br) and len(jump.operands) == 1 and values[-1] is block.first_non_phi):
        return False
    phis = set[object](jump.targets[0].phis)
    return all(phis.issuperset(each.users) for each in values)
