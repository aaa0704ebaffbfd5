"""The instructions of a block or a function, as users get them.

Iteration sees them as they were when it began, less those that are erased meanwhile. Our own loops
over `_instructions` do without that check, which costs time.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import overload

from llparse.ir.code.instruction import Instruction
from llparse.ir.core.sequences import Chain

_BLOCK_OF = attrgetter("_parent.block")
_FUNCTION_OF = attrgetter("_parent.block._function")


class BlockInstructions(Sequence[Instruction]):
    """A live view of a block's instructions."""

    __slots__ = ("_chain",)

    def __init__(self, chain: Chain[Instruction]) -> None:
        self._chain = chain

    def __len__(self) -> int:
        return len(self._chain)

    def __iter__(self) -> Iterator[Instruction]:
        return filter(_BLOCK_OF, self._chain)

    def __reversed__(self) -> Iterator[Instruction]:
        return filter(_BLOCK_OF, reversed(self._chain))

    @overload
    def __getitem__(self, index: int) -> Instruction: ...
    @overload
    def __getitem__(self, index: slice) -> list[Instruction]: ...
    def __getitem__(self, index: int | slice) -> Instruction | list[Instruction]:
        return self._chain[index]

    def __eq__(self, other: object) -> bool:
        return self._chain == (other._chain if isinstance(other, BlockInstructions) else other)

    def __repr__(self) -> str:
        return repr(self._chain)


class FunctionInstructions(tuple[Instruction, ...]):
    """The instructions that a function had when it was asked."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Instruction]:
        return _unless_erased(tuple(super().__iter__()))

    def __reversed__(self) -> Iterator[Instruction]:
        return _unless_erased(self[::-1])


def _unless_erased(code: Sequence[Instruction]) -> Iterator[Instruction]:
    """Skip each instruction that is erased before its turn, but after the loop has begun."""
    if all(map(_BLOCK_OF, code)) and all(map(_FUNCTION_OF, code)):
        return filter(_FUNCTION_OF, filter(_BLOCK_OF, code))
    gone = {each for each in code if each.function is None}
    return (each for each in code if each in gone or each.function is not None)
