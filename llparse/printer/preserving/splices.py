"""Changes to stretches of a text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from llparse.syntax.trivia import line_above, line_start

_BLANK_LINE = re.compile(r"[ \t]*+(?:\r\n?|\n|\Z)")


class Splice(NamedTuple):
    start: int
    end: int
    order: int
    text: str


class Splices:
    """Changes to a text, which do not overlap. Insertions at one offset keep their order."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._splices: list[Splice] = []

    def replace(self, start: int, end: int, new: str) -> None:
        self._splices.append(Splice(start, end, len(self._splices), new))

    def replaced_texts(self) -> Iterator[str]:
        return (self._text[each.start : each.end] for each in self._splices)

    def apply(self, copy: Callable[[int, int], str]) -> str:
        """`copy` gives the text of a stretch that is not replaced."""
        pieces: list[str] = []
        position = 0
        for start, end, _, new in self._merged():
            if not new and end > start:
                start = max(position, self._with_blank_line(start, end))
            pieces += (copy(position, start), new)
            position = end
        pieces.append(copy(position, len(self._text)))
        return "".join(pieces)

    def _merged(self) -> Iterator[Splice]:
        run: list[Splice] = []
        for splice in (*sorted(self._splices), None):
            if run and (splice is None or splice.start != run[-1].end):
                yield Splice(run[0].start, run[-1].end, 0, "".join(each.text for each in run))
                run = []
            if splice is not None:
                run.append(splice)

    def _with_blank_line(self, start: int, end: int) -> int:
        """When a whole paragraph goes, so does the blank line above it."""
        above = line_above(self._text, start)
        is_whole = line_start(self._text, end) == end or end == len(self._text)
        if is_whole and above and not above[1].strip() and _BLANK_LINE.match(self._text, end):
            return above[0]
        return start
