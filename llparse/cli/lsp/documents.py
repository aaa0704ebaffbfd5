"""A text that is open in an editor, and the protocol's positions in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from itertools import accumulate

from lsprotocol import types
from pygls.workspace import PositionCodec

from llparse.lit import FilePart, LitTest
from llparse.lower.loader import read_partly
from llparse.messages import Diagnostic
from llparse.source import BYTE_ORDER_MARK, Source
from llparse.sourcemap import SourceMap

_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)")


class Document:
    """pygls has such a class too, but it also ends lines at form feeds and at U+2028."""

    def __init__(self, item: types.TextDocumentItem, codec: PositionCodec) -> None:
        self.uri, self.version = item.uri, item.version
        self._codec = codec
        self._lines = _split(item.text)
        self._maps: dict[FilePart, SourceMap] = {}
        self._source: Source | None = None

    @property
    def source(self) -> Source:
        if self._source is None:
            self._source = Source("".join(self._lines), self.uri)
        return self._source

    def apply(self, change: types.TextDocumentContentChangeEvent) -> None:
        """Only the lines around the change are split anew, so a keystroke costs next to nothing."""
        self._maps, self._source = {}, None
        if not isinstance(change, types.TextDocumentContentChangePartial):
            self._lines = _split(change.text)
            return
        lines = self._lines
        (first, start), (last, end) = self._place(change.range.start), self._place(change.range.end)
        above = max(first - 1, 0)  # A CR at its end may join a new LF.
        text = "".join((*lines[above:first], lines[first][:start], change.text, lines[last][end:]))
        new = _split(text)
        lines[above : last + 1] = new if last + 1 == len(lines) else new[:-1]

    # ---- The modules in the text: one, unless it is a test that uses split-file

    def maps(self) -> list[SourceMap]:
        return [self._map(part) for part in LitTest(self.source).ir_parts()]

    def map_at(self, position: types.Position) -> tuple[SourceMap, int] | None:
        """Return the map of the module at a position, and the offset in its text."""
        line, index = self._place(position)
        offset = index + (self.source.line_span(line + 1)[0] if line else 0)
        for part in LitTest(self.source).ir_parts():
            if part.start <= offset <= part.end:
                return self._map(part), offset - part.start
        return None

    def _map(self, part: FilePart) -> SourceMap:
        """The release is left open, so that a statement that is too new still has its names."""
        if part not in self._maps:
            self._maps[part] = SourceMap(read_partly(part.source_in(self.source)).module)
        return self._maps[part]

    # ---- Positions

    def range(self, source: Source, start: int, end: int) -> types.Range:
        return types.Range(*(self._position(*source.locate(each)[1:]) for each in (start, end)))

    def range_of(self, found: Diagnostic) -> types.Range:
        start = self._position(found.line, found.column)
        end = self._position(found.end_line, found.end_column) if found.end_line else start
        return types.Range(start, end)

    def edits_towards(self, text: str) -> list[types.TextEdit]:
        """Replace single lines where possible, so that the editor can keep its cursor and marks."""
        old, new = self._lines, _split(text)
        end = types.Position(len(old) - 1, self._codec.client_num_units(old[-1]))
        if len(old) != len(new):
            return [types.TextEdit(types.Range(types.Position(0, 0), end), text)]
        return [
            types.TextEdit(
                types.Range(types.Position(at, 0), min(types.Position(at + 1, 0), end)), line
            )
            for at, line in enumerate(new)
            if line != old[at]
        ]

    def _position(self, line: int, column: int) -> types.Position:
        """Convert from llparse's count, which starts at 1 and after any byte-order mark."""
        text = self._lines[min(max(line, 1), len(self._lines)) - 1]
        before = text[: max(column - 1, 0) + (line == 1 and text.startswith(BYTE_ORDER_MARK))]
        units = len(before) if before.isascii() else self._codec.client_num_units(before)
        return types.Position(max(line - 1, 0), units)

    def _place(self, position: types.Position) -> tuple[int, int]:
        """Return a line and an index in it. A position beyond the end means the end."""
        if position.line >= len(self._lines):
            return len(self._lines) - 1, len(self._lines[-1])
        text = self._lines[position.line].rstrip("\r\n")
        if text.isascii():
            return position.line, min(position.character, len(text))
        ends = list(accumulate(map(self._codec.client_num_units, text)))
        return position.line, bisect_right(ends, position.character)


def _split(text: str) -> list[str]:
    """Keep the line ends. The last line has none, and may be empty."""
    end = max(text.rfind("\n"), text.rfind("\r")) + 1
    return [*_LINE.findall(text, 0, end), text[end:]]
