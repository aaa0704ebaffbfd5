"""Exceptions that a landing pad of the new function catches, and that its caller goes on with.

An exception that is being cleaned up must be resumed by the function that it landed in. Otherwise
the code generator takes the `resume` for dead, and an inliner hands a handler the wrong selector.
So the new function resumes such an exception on its way out, the call of it is an `invoke`, and the
caller lands the exception again before it goes on where the new function left off.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from llparse import ir
from llparse.builder.emitter import Emitter, entry_alloca
from llparse.graphs import reachable
from llparse.ir.operands.constants import zero
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import I32

_POINTER, _SELECTOR = Form("extractvalue", indices=(0,)), Form("extractvalue", indices=(1,))
_NO_EXIT = ir.ConstantInt(I32, -1)


def blocks_from(
    starts: Iterable[ir.Block], within: Collection[ir.Block] | None = None
) -> set[ir.Block]:
    """Return some blocks and all that they lead to, without leaving `within`."""
    return set(
        reachable(starts, lambda b: [e for e in b.successors if within is None or e in within])
    )


class Cleanups:
    """The cleanup pads among some blocks from which control may leave them, and then resume."""

    def __init__(self, blocks: Sequence[ir.Block], exits: dict[ir.Block, ir.Block]) -> None:
        """`exits` has each block that leaves, and where it goes."""
        inside, firsts = set(blocks), (block.first_non_phi for block in blocks)
        self.pads: list[ir.LandingPad] = []
        self.exits: set[ir.Block] = set()
        self._resumes: dict[ir.Resume, None] = {}
        for pad in (
            each for each in firsts if isinstance(each, ir.LandingPad) and _cleans_up(each)
        ):
            leaving = blocks_from([pad._placed()], inside).intersection(exits)
            ends = (block.terminator for block in blocks_from(exits[each] for each in leaving))
            if resumes := [each for each in ends if isinstance(each, ir.Resume)]:
                self.pads.append(pad)
                self.exits |= leaving
                self._resumes.update(dict.fromkeys(resumes))

    def __bool__(self) -> bool:
        return bool(self.pads)

    @property
    def is_usual(self) -> bool:
        """Tell if the pads give a pointer and a selector, as those of all known runtimes do."""
        type = self.pads[0].type
        members = type.elements if isinstance(type, ir.StructType) else ()
        return len(members) == 2 and isinstance(members[0], ir.PointerType) and members[1] is I32

    def resume_at_exits(self, part: ir.Function, exits: Sequence[ir.Block], slot: ir.Value) -> None:
        """Have the new function put the number of its exit in `slot`, and resume, if it must."""
        type = self.pads[0].type
        pending = _variable(part, type, "exception")
        for pad in self.pads:
            emit = Emitter(pad, is_after=True)
            # A pad that catches may be reached while another exception is being cleaned up.
            selector, earlier = emit(_SELECTOR, pad), emit(Form("load", type=type), pending)
            emit("store", emit.choose("eq", selector, zero(I32), pad, earlier), pending)
        for number, block in enumerate(exits):
            if block in self.exits:
                returning = block.split(block.instructions[-1])
                resuming = part.add_block(after=returning)
                block.instructions[-1].erase()
                emit = Emitter(block)
                exception = emit(Form("load", type=type), pending)
                pointer = emit(_POINTER, exception)
                emit("br", emit.compare("eq", pointer, zero(pointer.type)), returning, resuming)
                emit = Emitter(resuming)
                emit("store", ir.ConstantInt(I32, number), slot)
                emit("resume", exception)

    def land_again(self, call: ir.Call, slot: ir.Value) -> ir.Value:
        """Make the call an `invoke`. Return the number of the exit, however it was taken."""
        site, type = call._placed(), self.pads[0].type
        function = site._placed()
        Emitter(call)("store", _NO_EXIT, slot)
        landing, passing = function.add_block(after=site), function.add_block(after=site)
        joined = call.to_invoke(landing).normal
        emit = Emitter(landing)
        emit.debug_location = call.debug_location
        exception = emit(Form("landingpad", type=type, word="cleanup"))
        landed = _variable(function, type, "exception")
        emit("store", exception, landed)
        number = emit(Form("load", type=I32), slot)
        emit("br", emit.compare("eq", number, _NO_EXIT), passing, joined)
        Emitter(passing)("resume", exception)
        for resume in self._resumes:
            if resume.function is function:
                emit = Emitter(resume)
                (old,), new = resume.operands, emit(Form("load", type=type), landed)
                resume.operands[0] = emit.choose(
                    "eq", emit(_POINTER, old), emit(_POINTER, new), new, old
                )
        if call.type is not I32:
            return number
        return Emitter(joined, is_after=True)(Form("phi", type=I32), call, site, number, landing)


def _cleans_up(pad: ir.LandingPad) -> bool:
    """Tell if an exception may land on a pad that none of its clauses catches."""
    catches_all = (
        getattr(value.type, "count", None) == 0 if kind == "filter" else value.is_zero
        for kind, value in pad.clauses
    )
    return pad.is_cleanup and not any(catches_all)


def _variable(function: ir.Function, type: ir.Type, name: str) -> ir.Alloca:
    """Add a variable that is zero when the function starts."""
    variable = entry_alloca(function, type, name)
    Emitter(variable, is_after=True)("store", zero(type), variable)
    return variable
