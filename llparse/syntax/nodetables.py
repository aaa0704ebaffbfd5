"""Sort plain lines of nodes into tables, in which lines differ only in their digits and strings.

This knows nothing of the syntax. The parser reads the first line of a table, and the shape that it
finds says what each column is.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import accumulate, compress, count
from string import digits
from typing import NamedTuple

from llparse.memo import Memo, grouped
from llparse.syntax.statements import Shape, hole_spans

_ALL_ONES = str.maketrans(digits, "1" * len(digits))
_ONLY_DIGITS = {code: code if chr(code) in digits + "\n" else ord(" ") for code in range(128)}
_ONES = re.compile("11+")
_BATCH_LENGTH = 1 << 18
_CELL = re.compile(r'[0-9]++|"([^"]*+")')


class Cells(NamedTuple):
    """Some lines of a table, and what they have in each of some holes."""

    lines: list[int]
    columns: dict[int, list[str]]


class NodeTable:
    """Lines that are the same but for their runs of digits and their strings."""

    def __init__(self, layout: str) -> None:
        self.lines: list[int] = []
        """The place of each among all the plain lines."""
        self._digits: list[str] = []
        """The lines, in batches, with spaces in place of all but their digits."""
        self._strings: list[list[str]] = [[] for _ in range(layout.count('"'))]

    def add(self, batch: _Batch, rows: list[int]) -> None:
        """Take some lines of a batch."""
        before, only_digits, strings, first_strings = batch
        self.lines += [before + row for row in rows]
        self._digits.append(" ".join([only_digits[row] for row in rows]))
        for at, column in enumerate(self._strings):
            column += [strings[first_strings[row] + at] for row in rows]

    def cells(self, first_line: str, shape: Shape, holes: Collection[int]) -> Cells | None:
        """Return the lines that differ from the first only in some holes, and their columns.

        A string comes without its quotes. The result is None if a hole is not one whole cell.
        """
        spans = hole_spans(first_line)
        if not shape.is_shared or len(spans) != len(shape.holes):
            return None
        found: list[str] = []
        while self._digits:
            found += self._digits.pop(0).split()
        width = len(found) // len(self.lines)
        runs, strings = (found[at::width] for at in range(width)), iter(self._strings)
        others = {
            cell.span(cell.lastindex or 0): next(strings if cell.lastindex else runs)
            for cell in _CELL.finditer(first_line)
        }
        if not all(spans[hole] in others for hole in holes):
            return None
        columns = {hole: others.pop(spans[hole]) for hole in holes}
        _, *fixed = others.values()  # The first has the number that each line defines.
        if not (varying := [each for each in fixed if each.count(each[0]) < len(each)]):
            return Cells(self.lines, columns)
        rows = list(zip(*varying, strict=True))
        are_alike = [row == rows[0] for row in rows]
        columns = {hole: list(compress(column, are_alike)) for hole, column in columns.items()}
        return Cells(list(compress(self.lines, are_alike)), columns)


class _Batch(NamedTuple):
    lines_before: int
    only_digits: list[str]
    strings: list[str]
    first_strings: list[int]
    """Where the strings of each line start in `strings`."""


def node_tables(text: str, spans: Iterable[tuple[int, int]]) -> Iterable[NodeTable]:
    """Return the tables of some stretches of plain lines. Each starts with a line break."""
    tables: Memo[NodeTable] = Memo(NodeTable)
    layout_of: Memo[str] = Memo(partial(_ONES.sub, "1"))
    lines_before = 0
    for lines in _in_batches(text, spans):
        pieces = lines.replace("\r", "\n").split('"')
        skeleton = '"'.join(pieces[::2])
        if not skeleton.isascii():  # Only a string can be, so there is an error to report.
            return ()
        layouts = list(map(layout_of.__getitem__, _lines_of(skeleton.translate(_ALL_ONES))))
        places = grouped(layouts, count())
        string_counts = {layout: layout.count('"') for layout in places}
        first_strings = list(accumulate(map(string_counts.__getitem__, layouts), initial=0))
        only_digits = _lines_of(skeleton.translate(_ONLY_DIGITS))
        batch = _Batch(lines_before, only_digits, pieces[1::2], first_strings)
        for layout, rows in places.items():
            tables[layout].add(batch, rows)
        lines_before += len(layouts)
    return tables.values()


def _lines_of(text: str) -> list[str]:
    return list(filter(None, text.split("\n")))


def _in_batches(text: str, spans: Iterable[tuple[int, int]]) -> Iterator[str]:
    """Yield the lines in pieces whose copies fit in the processor's cache."""
    for start, end in spans:
        while (cut := text.find("\n", start + _BATCH_LENGTH, end)) >= 0:
            yield text[start:cut]
            start = cut
        yield text[start:end]
