"""Make the nodes of a large text by tables: lower one line of each, and copy that for the rest.

Nothing here reports an error. A line that is in doubt stays empty, and is then lowered by itself.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from llparse.ir.meta.metadata import Node
from llparse.lower.metadata import MetadataReader, Variation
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
        self._tables: dict[str, tuple[NodeTable, dict[int, Node]]] = {}
        """Each with its nodes by their lines, under the number of the first."""
        alone = set(self._origins)
        for table in node_tables(metadata.cx.source.text, written.plain_runs):
            keys = [self._keys[line] for line in table.lines]
            if len(nodes := metadata.shells(keys)) > 1:
                self._tables[keys[0]] = table, dict(zip(table.lines, nodes, strict=True))
                alone.difference_update(keys[1:])
        self._waiting = sorted((self._origins[key], key) for key in alone)
        """A heap of the nodes that must be lowered by themselves, with their origins."""
        metadata.add_scanned_shells()

    def left_over(self) -> Iterator[str]:
        """Yield the numbers that no table has filled in by their turn, in the order of the text."""
        while self._waiting:
            _, key = heappop(self._waiting)
            yield key
            if unfilled := self._tables.pop(key, None):
                for line in unfilled[1]:
                    if (other := self._keys[line]) != key:
                        heappush(self._waiting, (self._origins[other], other))

    def fill_like(self, key: str, model: Node, shape: Shape) -> list[Node]:
        """Fill the other nodes of a table whose first one has just been lowered. Return them."""
        if key not in self._tables or (variations := self._metadata.variations(shape)) is None:
            return []
        table, nodes = self._tables[key]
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
        for node, row in zip(map(nodes.pop, cells.lines), rows, strict=True):
            if node._values is None:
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
