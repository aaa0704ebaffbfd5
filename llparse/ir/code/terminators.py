"""The instructions that end a block, other than `invoke` and `callbr`."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import TYPE_CHECKING, cast

from llparse.ir.code.instruction import Instruction, LastOperand, Operand, expect_pair
from llparse.ir.code.weights import BranchWeights
from llparse.ir.core.objects import expect
from llparse.ir.core.sequences import Answer, Pairs, Sources, View, following_moves, list_property
from llparse.ir.operands.constants import ConstantInt, number_constant
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import LABEL, VOID, Type
from llparse.messages import EditError

if TYPE_CHECKING:
    from llparse.ir.code.function import Block


class Terminator(Instruction):
    """The base of the instructions that end a block."""

    __slots__ = ()

    @property
    def successors(self) -> list[Block]:
        """The blocks that this can go to: one for each edge."""
        return cast("list[Block]", Answer([e for e in self._operands if e._type is LABEL]))

    def _edges_before(self, at: int) -> int:
        """Return how many successors come before an operand."""
        return sum(operand._type is LABEL for operand in self._operands[:at])

    def _splice(self, start: int, stop: int, operands: list[Value], sources: Sources) -> None:
        weights = BranchWeights.of(self)
        if weights is None:
            super()._splice(start, stop, operands, sources)
            return
        old, edge = self._operands, self._edges_before
        if isinstance(self, Br) and list(sources) == list(range(start, stop)):
            sources = following_moves(old[start:stop], operands, sources, start)
        edges = [
            edge(at) if at is not None and old[at]._type is LABEL else None
            for operand, at in zip(operands, sources, strict=True)
            if expect(operand, Value, "an operand")._type is LABEL
        ]
        first, last = edge(start), edge(stop)
        super()._splice(start, stop, operands, sources)
        if isinstance(self, Br) and self.condition is None:
            del self.attachments["prof"]
        else:
            weights.splice(first, last, edges)


class Ret(Terminator):
    """A `ret` instruction."""

    __slots__ = ()
    _opcodes = ("ret",)
    value: LastOperand[Value | None] = LastOperand(0)
    """The value that is returned, or None for `ret void`."""

    def _check(self, operands: Sequence[Value]) -> None:
        assert self._body is not None
        check_return(self._body.return_type, operands)


def check_return(wanted: Type, operands: Sequence[Value]) -> None:
    given = operands[0]._type if operands else VOID
    if given is not wanted:
        raise EditError(f"this function returns '{wanted}', not '{given}'")


class Br(Terminator):
    """A `br` instruction. Assign to `operands[:]` to add or drop the condition."""

    __slots__ = ()
    _opcodes = ("br",)

    @property
    def condition(self) -> Value | None:
        """The `i1` that chooses the target, or None for an unconditional branch."""
        return self._operands[0] if len(self._operands) == 3 else None

    @condition.setter
    def condition(self, condition: Value) -> None:
        self._update(self._form, [condition, *self.targets])

    @list_property
    def targets(self) -> MutableSequence[Block]:
        """The one target, or those for true and for false."""
        return self._slice(-2)


class Switch(Terminator):
    """A `switch` instruction."""

    __slots__ = ()
    _opcodes = ("switch",)
    _pairs_start = 2
    value: Operand[Value] = Operand(0)
    """The integer that is compared with each case."""
    default: Operand[Block] = Operand(1)
    """The block that runs if no case matches."""

    @list_property
    def cases(self) -> MutableSequence[tuple[ConstantInt, Block]]:
        """Pairs of a constant, for which a Python integer will do, and a block."""
        return View(lambda: Pairs(self._operands, 2), self._splice_cases)

    def _splice_cases(
        self, start: int, stop: int, cases: list[tuple[ConstantInt, Block]], sources: Sources
    ) -> None:
        """A case keeps its weight wherever it moves, since its constant tells which it is."""
        type, pairs = self.value._type, map(expect_pair, cases)
        cases = [
            (cast(ConstantInt, number_constant(type, k)) if isinstance(k, int) else k, to)
            for k, to in pairs
        ]
        old = self._operands[2 + 2 * start : 2 + 2 * stop : 2]
        moved = following_moves(old, [constant for constant, _ in cases], sources, start)
        self._splice_pairs(start, stop, cases, moved)

    def _check_pairs(self, pairs: Sequence[Value], replaced: range) -> None:
        editor = self._home()._editor
        for constant in pairs[::2]:
            places = editor.places_of(self, constant)
            if any(at and at not in replaced for at in places):
                raise EditError(f"this 'switch' already has a case for '{constant}'")

    def _edges_before(self, at: int) -> int:
        return at // 2


class IndirectBr(Terminator):
    """An `indirectbr` instruction, which jumps to a `blockaddress`."""

    __slots__ = ()
    _opcodes = ("indirectbr",)
    address: Operand[Value] = Operand(0)
    """The address that it jumps to."""

    @list_property
    def targets(self) -> MutableSequence[Block]:
        """All the blocks that the address may be."""
        return self._slice(1)


class Unreachable(Terminator):
    """An `unreachable` instruction."""

    __slots__ = ()
    _opcodes = ("unreachable",)


class Resume(Terminator):
    """A `resume` instruction, which lets an exception go on to the caller."""

    __slots__ = ()
    _opcodes = ("resume",)
    value: Operand[Value] = Operand(0)
    """The exception, as a `landingpad` gave it."""


class CatchSwitch(Terminator):
    """A `catchswitch` instruction, which chooses among the handlers of an exception."""

    __slots__ = ()
    _opcodes = ("catchswitch",)
    parent: Operand[Value] = Operand(0)
    """The pad after `within`, or the constant `none`."""

    @list_property
    def handlers(self) -> MutableSequence[Block]:
        """The blocks that are tried, each of which starts with a `catchpad`."""
        return self._slice(1, -1 if self._form.unwinds else None)

    @property
    def unwind(self) -> Block | None:
        """The block that runs if no handler matches, or None for `unwind to caller`."""
        return cast("Block", self._operands[-1]) if self._form.unwinds else None

    @unwind.setter
    def unwind(self, block: Block | None) -> None:
        operands = [self.parent, *self.handlers, *([] if block is None else [block])]
        self._update(self._form._replace(unwinds=block is not None), operands)


class CatchRet(Terminator):
    """A `catchret` instruction, which ends a handler."""

    __slots__ = ()
    _opcodes = ("catchret",)
    pad: Operand[Value] = Operand(0)
    """The `catchpad` that it leaves."""
    target: Operand[Block] = Operand(1)
    """The block where execution goes on."""


class CleanupRet(Terminator):
    """A `cleanupret` instruction, which ends a cleanup."""

    __slots__ = ()
    _opcodes = ("cleanupret",)
    pad: Operand[Value] = Operand(0)
    """The `cleanuppad` that it leaves."""
    unwind: LastOperand[Block | None] = LastOperand(1)
    """The block that gets the exception next, or None for `unwind to caller`."""
