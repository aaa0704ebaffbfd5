"""Sort plain lines of nodes into tables, in which lines differ only in their digits and strings.

This knows nothing of the syntax. The parser reads the first line of a table, and the shape that it
finds says what each column is.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, compress, count
from string import digits

from llparse.memo import Memo, grouped
from llparse.syntax.statements import Shape, hole_spans

_ALL_ONES = str.maketrans(digits, "1" * len(digits))
_ONLY_DIGITS = {code: code if chr(code) in digits + "\n" else ord(" ") for code in range(128)}
_BATCH_LENGTH = 1 << 18
_CELL = re.compile(r'[0-9]++|"([^"]*+")')


class NodeTable:
    """Lines that are the same but for their runs of digits and their strings."""

    def __init__(self, layout: str) -> None:
        self.numbers: list[str] = []
        """The number that each line defines."""
        self._runs: list[str] = []
        self._strings: list[list[str]] = [[] for _ in range(layout.count('"'))]

    def _add(self, rows: list[int], runs: list[str], strings: list[str], firsts: list[int]) -> None:
        """Take some lines of a batch. `firsts` says where the strings of each line start."""
        found = " ".join([runs[row] for row in rows]).split()
        self.numbers += found[:: len(found) // len(rows)]
        self._runs += found
        for at, column in enumerate(self._strings):
            column += [strings[firsts[row] + at] for row in rows]

    def cells(
        self, first_line: str, shape: Shape, holes: Collection[int]
    ) -> dict[int, list[str]] | None:
        """Return the column of each of some holes, for the lines that differ only in these.

        A string comes without its quotes. There are no columns if a hole is not one whole cell.
        """
        spans = hole_spans(first_line)
        if not shape.is_shared or len(spans) != len(shape.holes):
            return None
        width = len(self._runs) // len(self.numbers)
        runs, strings = (self._runs[at::width] for at in range(width)), iter(self._strings)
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


def node_tables(text: str, spans: Iterable[tuple[int, int]]) -> Iterable[NodeTable]:
    """Return the tables of some stretches of plain lines. Each starts with a line break."""
    tables: Memo[NodeTable] = Memo(NodeTable)
    for batch in _batches(text, spans):
        pieces = batch.replace("\r", "\n").split('"')
        strings, skeleton = pieces[1::2], '"'.join(pieces[::2])
        if not skeleton.isascii():  # Only a string can be, so there is an error to report.
            return ()
        ones = skeleton.translate(_ALL_ONES)
        for run in ("11111", "111", "11", "11"):
            ones = ones.replace(run, "1")
        layouts, runs = ones.split("\n"), skeleton.translate(_ONLY_DIGITS).split("\n")
        places = grouped(layouts, count())
        string_counts = {layout: layout.count('"') for layout in places}
        firsts = list(accumulate(map(string_counts.__getitem__, layouts), initial=0))
        for layout, rows in places.items():
            if layout:
                tables[layout]._add(rows, runs, strings, firsts)
    return tables.values()


def _batches(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[str]:
    """Yield the lines in pieces whose copies fit in the processor's cache."""
    for start, end in spans:
        while (cut := text.find("\n", start + _BATCH_LENGTH, end)) >= 0:
            yield text[start:cut]
            start = cut
        yield text[start:end]
