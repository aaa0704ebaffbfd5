"""An index from each operand or member to its positions in a long list."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from llparse.graphs import reachable
from llparse.ir.core.objects import Part
from llparse.ir.meta.metadata import DIArgList, MetadataValue


class Positions:
    """Each place has a rising stamp, so that a deletion need not touch the places after it."""

    def __init__(self, members: Sequence[Part]) -> None:
        self._stamps: list[int] = []
        self._stamps_of: dict[Part, set[int]] = {}
        self.splice(0, (), members)

    def of(self, part: Part) -> list[int]:
        """Return the places that have a part, or a wrapper of it, in order."""
        return sorted([bisect_left(self._stamps, each) for each in self._stamps_of.get(part, ())])

    def splice(self, start: int, old: Sequence[Part], new: Sequence[Part]) -> bool:
        """Update the index after a splice. Return False if it must be built anew."""
        stamps, stop = self._stamps, start + len(old)
        if len(new) > len(old) and stop < len(stamps):
            return False
        for stamp, member in zip(stamps[start:stop], old, strict=True):
            for part in reachable([member], wrapped):
                self._stamps_of[part].discard(stamp)
        del stamps[start + len(new) : stop]
        first_free = stamps[-1] + 1 if stamps else 0
        stamps += range(first_free, first_free + len(new) - len(old))
        for stamp, member in zip(stamps[start : start + len(new)], new, strict=True):
            for part in reachable([member], wrapped):
                self._stamps_of.setdefault(part, set()).add(stamp)
        return True


def wrapped(part: Part) -> Sequence[Part]:
    """Return the values that metadata operands wrap."""
    return part._parts() if isinstance(part, (MetadataValue, DIArgList)) else ()
