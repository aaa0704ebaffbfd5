"""Which funclet of Windows exception handling some code is in, and where exceptions leave it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from llparse.graphs import reachable
from llparse.ir.code.calls import CallSite, Invoke
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.terminators import CatchRet, CatchSwitch, CleanupRet
from llparse.ir.operands.values import Value
from llparse.spec.moving import FUNCLET_PADS, FUNCLET_PERSONALITIES


class UnwindEdge(NamedTuple):
    """An exception leaves `source` for `target`. None is outside every funclet, or the caller."""

    terminator: Instruction
    source: Instruction | None
    target: Instruction | None


def uses_funclets(function: Function) -> bool:
    personality = function._personality and function._personality.strip_pointer_casts()
    return getattr(personality, "_name", None) in FUNCLET_PERSONALITIES


def as_pad(value: Value | None) -> Instruction | None:
    return value if isinstance(value, Instruction) and value.opcode in FUNCLET_PADS else None


def parent_pad(pad: Instruction) -> Instruction | None:
    return as_pad(pad._operands[0])


def enclosing_pads(pad: Instruction | None) -> Iterator[Instruction]:
    """Yield a pad and those around it, from the inside out."""
    return reachable([pad] if pad else [], lambda each: filter(None, [parent_pad(each)]))


def bundled_pad(call: CallSite) -> Instruction | None:
    tokens = (each.operands for each in call.bundles if each.tag == "funclet")
    return next((as_pad(operands[0]) for operands in tokens if operands), None)


def funclet_of(block: Block, new: Container[object]) -> Instruction | None:
    """Return the pad of the funclet that control is in when it reaches a block.

    The calls that are `new` may still lack their bundles.
    """
    for each in reachable([block], lambda later: later.predecessors):
        if each is not block and isinstance(leaving := each.terminator, CatchRet):
            pad = as_pad(leaving.pad)
            switch = pad and parent_pad(pad)
            return switch and parent_pad(switch)
        if pad := as_pad(each.first_non_phi):
            return pad
        # An ordinary call on the way knows the answer, which spares a walk to the entry.
        for call in each._instructions._walk() if each is not block else ():
            is_plain = isinstance(call, CallSite) and call.called_function and call not in new
            if isinstance(call, CallSite) and is_plain and not call._is_call_of("llvm."):
                return bundled_pad(call)
    return None


def unwind_edge(terminator: Instruction) -> UnwindEdge | None:
    if not isinstance(terminator, (Invoke, CleanupRet, CatchSwitch)):
        return None
    target = None if terminator.unwind is None else terminator.unwind.first_non_phi
    if terminator.unwind is not None and (target is None or target.opcode not in FUNCLET_PADS[1:]):
        return None  # A landing pad, or a mistake that the verifier reports elsewhere.
    if isinstance(terminator, Invoke):
        source = bundled_pad(terminator)
    else:
        source = terminator if isinstance(terminator, CatchSwitch) else parent_pad(terminator)
    return UnwindEdge(terminator, source, target)


def handled_pads(code: Iterable[Instruction]) -> set[Instruction]:
    """Return the pads whose exceptions go to another pad, and so never directly to the caller."""
    handled: set[Instruction] = set()
    for edge in filter(None, map(unwind_edge, code)):
        for pad in enclosing_pads(edge.source) if edge.target else ():
            if edge.target and pad is parent_pad(edge.target):
                break
            handled.add(pad)
    return handled
