"""Make the nodes of a large text by tables: lower one line of each, and copy that for the rest.

Nothing here reports an error. A line that is in doubt stays empty, and is then lowered by itself.
"""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.meta.metadata import Node
from llparse.lower.metadata import MetadataReader, Variation
from llparse.source import unescape
from llparse.syntax.nodetables import NodeTable, node_tables
from llparse.syntax.statements import Shape

_OWN_NUMBER = 0
"""The hole of the `!N` that a line defines."""


class TableReader:
    def __init__(self, metadata: MetadataReader, runs: Sequence[tuple[int, int]]) -> None:
        """Give each node on some plain lines its shell, so that any column can refer to it."""
        self._metadata = metadata
        self._tables: dict[int | None, NodeTable] = {}
        """By the number of their first node."""
        for table in node_tables(metadata.cx.source.text, runs):
            if metadata.add_shells(table.numbers) and len(table.numbers) > 1:
                self._tables[int(table.numbers[0])] = table
        metadata.add_scanned_shells()

    def fill_like(self, model: Node, shape: Shape) -> list[Node]:
        """Fill the other nodes of a table whose first one has just been lowered. Return them."""
        table = self._tables.pop(model._number, None)
        if table is None or (variations := self._metadata.variations(shape)) is None:
            return []
        line = self._metadata.line_of(model)
        cells = table.cells(line, shape, [_OWN_NUMBER, *(each.hole for each in variations)])
        if cells is None:
            return []
        nodes = self._metadata.nodes
        rows = [model._values.copy() for _ in cells[_OWN_NUMBER]]
        for variation in variations:
            if (column := self._column(variation, cells[variation.hole])) is None:
                return []
            place = variation.place
            for row, value in zip(rows, column, strict=True):
                row[place] = value
        filled = []
        for node, row in zip(map(nodes.__getitem__, cells[_OWN_NUMBER]), rows, strict=True):
            if isinstance(node, Node) and node._values is None:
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
