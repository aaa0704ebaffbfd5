"""Make the nodes of a large text by tables: lower one line of each, and copy that for the rest.

Nothing here reports an error. A line that is in doubt stays empty, and is then lowered by itself.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import compress
from operator import not_

from llparse.ir.meta.metadata import Node
from llparse.lower.metadata import Head, MetadataReader, Variation
from llparse.source import unescape
from llparse.syntax.nodetables import NodeTable, node_tables
from llparse.syntax.statements import Shape


class TableReader:
    def __init__(self, metadata: MetadataReader) -> None:
        """Give each node its shell, so that any column can refer to it."""
        self._metadata, written = metadata, metadata.cx.written
        self._origins = written.node_origins
        self._keys = [key for key in self._origins if key not in metadata.statements]
        """The number that each plain line defines."""
        self._tables: dict[str, NodeTable] = {}
        """Each under the number of its first line."""
        heads: list[Head | None] = [None] * len(self._keys)
        for table in node_tables(metadata.cx.source.text, written.plain_runs):
            first = self._keys[table.lines[0]]
            if head := metadata.head_of(first):
                self._tables[first] = table
                for line in table.lines:
                    heads[line] = head
        self._nodes = metadata.shells(self._keys, heads)
        """By their lines. Making them in that order keeps neighbours close in memory."""
        alone = [*compress(self._keys, map(not_, heads)), *self._tables, *metadata.statements]
        self._waiting = sorted((self._origins[key], key) for key in alone if key in self._origins)
        """A heap of the nodes that must be lowered by themselves, with their origins."""
        metadata.add_scanned_shells()

    def left_over(self) -> Iterator[str]:
        """Yield the numbers that no table has filled in by their turn, in the order of the text."""
        while self._waiting:
            _, key = heappop(self._waiting)
            yield key
            if table := self._tables.pop(key, None):
                for line in table.lines[1:]:
                    if (node := self._nodes[line]) is not None and node._values is None:
                        other = self._keys[line]
                        heappush(self._waiting, (self._origins[other], other))

    def fill_like(self, key: str, model: Node, shape: Shape) -> list[Node]:
        """Fill the other nodes of a table whose first one has just been lowered. Return them."""
        table = self._tables.get(key)
        if table is None or len(table.lines) == 1:
            return []
        if (variations := self._metadata.variations(shape)) is None:
            return []
        cells = table.cells(self._metadata.line_of(model), shape, [e.hole for e in variations])
        if cells is None:
            return []
        rows = [model._values.copy() for _ in cells.lines]
        for variation in variations:
            if (column := self._column(variation, cells.columns[variation.hole])) is None:
                return []
            place = variation.place
            for row, value in zip(rows, column, strict=True):
                row[place] = value
        filled = []
        for node, row in zip(map(self._nodes.__getitem__, cells.lines), rows, strict=True):
            if node is not None and node._values is None:
                node._values = row
                filled.append(node)
        return filled

    def _column(self, variation: Variation, cells: list[str]) -> Sequence[object] | None:
        """Return the values of some cells, unless one is undefined or out of range."""
        if variation.kind == "string":
            return list(map(unescape, cells))
        if variation.kind == "number":
            numbers = list(map(self._metadata.integers.__getitem__, cells))
            return numbers if max(numbers) <= variation.limit else None
        try:
            return list(map(self._metadata.nodes.__getitem__, cells))
        except KeyError:
            return None
