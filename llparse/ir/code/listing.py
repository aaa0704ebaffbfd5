"""The instructions of a block or a function, as users get them.

Iteration sees them as they were when it began, less those that are erased meanwhile. Our own loops
over `_instructions` do without that check, which costs time.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Self, overload

from llparse.ir.code.instruction import Instruction
from llparse.ir.core.sequences import Chain

if TYPE_CHECKING:
    from llparse.ir.edit.editor import Editor

_BLOCK_OF = attrgetter("_parent.block")


class BlockInstructions(Sequence[Instruction]):
    """A live view of a block's instructions."""

    __slots__ = ("_chain",)

    def __init__(self, chain: Chain[Instruction]) -> None:
        self._chain = chain

    def __len__(self) -> int:
        return len(self._chain)

    def __iter__(self) -> Iterator[Instruction]:
        return filter(_BLOCK_OF, self._chain._list())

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

    _editor: Editor
    _removals: int

    @classmethod
    def of(cls, code: list[Instruction], editor: Editor) -> Self:
        self = cls(code)
        self._editor, self._removals = editor, editor.removals
        return self

    def __iter__(self) -> Iterator[Instruction]:
        return self._unless_erased(super().__iter__())

    def __reversed__(self) -> Iterator[Instruction]:
        return self._unless_erased(self[::-1])

    def _unless_erased(self, code: Iterable[Instruction]) -> Iterator[Instruction]:
        """Skip each instruction that is erased before its turn, but after the loop has begun."""
        editor, removals = self._editor, self._editor.removals
        gone = (
            ()
            if removals == self._removals
            else {e for e in super().__iter__() if e.function is None}
        )
        for each in code:
            if editor.removals == removals or each.function is not None or each in gone:
                yield each
