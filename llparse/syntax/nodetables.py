"""Sort plain lines of nodes into tables, in which lines differ only in their digits and strings.

This knows nothing of the syntax. The parser reads the first line of a table, and the shape that it
finds says what each column is.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, compress
from string import digits

from llparse.syntax.statements import Shape, hole_spans

_ALL_ONES = str.maketrans(digits, "1" * len(digits))
_ONLY_DIGITS = {code: code if chr(code) in digits + "\n" else ord(" ") for code in range(128)}
_CELL = re.compile(r'[0-9]++|"([^"]*+")')


class NodeTable:
    """Lines that are the same but for their runs of digits and their strings."""

    def __init__(self, runs: list[str], count: int, strings: list[list[str]]) -> None:
        width = len(runs) // count
        self._runs = [runs[at::width] for at in range(width)]
        self._strings = strings
        self.numbers = self._runs[0]
        """The number that each line defines."""

    def cells(
        self, first_line: str, shape: Shape, holes: Collection[int]
    ) -> dict[int, list[str]] | None:
        """Return the column of each of some holes, for the lines that differ only in these.

        A string comes without its quotes. There are no columns if a hole is not one whole cell.
        """
        spans = hole_spans(first_line)
        if not shape.is_shared or len(spans) != len(shape.holes):
            return None
        runs, strings = iter(self._runs), iter(self._strings)
        others = {
            cell.span(cell.lastindex or 0): next(strings if cell.lastindex else runs)
            for cell in _CELL.finditer(first_line)
        }
        if not all(spans[hole] in others for hole in holes):
            return None
        chosen = {hole: others.pop(spans[hole]) for hole in holes}
        if varying := [each for each in others.values() if each.count(each[0]) < len(each)]:
            rows = list(zip(*varying, strict=True))
            are_alike = [row == rows[0] for row in rows]
            return {hole: list(compress(column, are_alike)) for hole, column in chosen.items()}
        return chosen


def node_tables(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[NodeTable]:
    """Yield the tables of some stretches of plain lines. Each starts with a line break."""
    pieces = "".join([text[start:end] for start, end in spans]).split('"')
    strings, skeleton = pieces[1::2], '"'.join(pieces[::2]).replace("\r", "\n")
    del pieces
    if not skeleton.isascii():
        return
    layouts = skeleton.translate(_ALL_ONES)
    for run in ("111", "111", "11"):  # That shortens up to 9 digits to one. More are rare.
        layouts = layouts.replace(run, "1")
    keys, runs = layouts.split("\n"), skeleton.translate(_ONLY_DIGITS).split("\n")
    del layouts, skeleton
    places: dict[str, list[int]] = defaultdict(list)
    for at, key in enumerate(keys):
        places[key].append(at)
    string_counts = {key: key.count('"') for key in places}
    first_strings = list(accumulate(map(string_counts.__getitem__, keys), initial=0))
    for key, rows in places.items():
        if key:
            firsts = [first_strings[row] for row in rows] if string_counts[key] else []
            yield NodeTable(
                " ".join([runs[row] for row in rows]).split(),
                len(rows),
                [[strings[first + at] for first in firsts] for at in range(string_counts[key])],
            )
