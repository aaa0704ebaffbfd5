"""The numbers of a function's unnamed values, as the preserving style and `str()` write them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from llparse.ir.code.instruction import Instruction
from llparse.ir.operands.values import Local
from llparse.ir.typesystem.types import VOID

if TYPE_CHECKING:
    from llparse.ir.code.function import Block, Function


class LocalNumbers:
    """Numbers values from the top, as far as it is asked to.

    An edit makes it forget only what follows the edit, so that a loop which edits a function and
    prints instructions as it goes takes linear time.
    """

    def __init__(self, function: Function, allows_gaps: bool) -> None:
        self.allows_gaps = allows_gaps
        self._function = function
        spellings = function._spellings.items() if allows_gaps else ()
        self._written = {local: int(key) for key, local in spellings if key.isdigit()}
        """Where gaps are allowed, a value keeps its written number if it can."""
        self._next_free: dict[Local, int] = {}
        """For each value so far, in order, the lowest number that is free after it."""
        self._numbered: list[Local] = []

    def get(self, local: Local) -> int | None:
        if local not in self._next_free:
            self._extend(local)
        is_known = local in self._next_free and _has_number(local)
        return self._next_free[local] - 1 if is_known else None

    def find(self, number: int) -> Local | None:
        self._extend(None)
        at = bisect_right(self._numbered, number, key=self._next_free.__getitem__)
        found = self._numbered[at : at + 1]
        return found[0] if found and self._next_free[found[0]] == number + 1 else None

    def all(self) -> dict[Local, int]:
        self._extend(None)
        return {each: self._next_free[each] - 1 for each in self._numbered}

    def forget_from(self, local: Local | None) -> None:
        while local in self._next_free:
            last, _ = self._next_free.popitem()
            if self._numbered and self._numbered[-1] is last:
                self._numbered.pop()

    def _extend(self, goal: Local | None) -> None:
        last = next(reversed(self._next_free), None)
        free = 0 if last is None else self._next_free[last]
        for local in self._values_after(last):
            if _has_number(local):
                free = max(self._written.get(local, 0), free) + 1
                self._numbered.append(local)
            self._next_free[local] = free
            if local is goal:
                break

    def _values_after(self, last: Local | None) -> Iterator[Local]:
        function = self._function
        block: Block | None = None
        if last is not None and last not in function._params:
            instruction = last if isinstance(last, Instruction) else None
            block = cast("Block", last) if instruction is None else instruction._placed()
            yield from block._instructions._walk(instruction)
        else:
            yield from (each for each in function._params if each not in self._next_free)
        for each in () if function._blocks is None else function._blocks._walk(block):
            yield each
            yield from each._instructions._walk()


def _has_number(local: Local) -> bool:
    return local._name is None and local._type is not VOID
