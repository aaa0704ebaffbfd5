"""A text that is open in an editor, and the protocol's positions in it."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from contextlib import suppress
from itertools import accumulate

from lsprotocol import types
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from llparse.cli.lsp.drafts import Draft
from llparse.cli.settings import Settings, SettingsError, SettingsFinder
from llparse.cli.tasks import STANDARD_STREAM
from llparse.lit import FilePart, LitTest
from llparse.messages import Diagnostic
from llparse.source import BYTE_ORDER_MARK, Section, Source

_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)")


class _JoinedLines(Source):
    """A text whose lines are known, which spares each keystroke a search for their ends."""

    def __init__(self, lines: list[str], path: str) -> None:
        super().__init__("".join(lines), path)
        self._line_starts = [self.start, *accumulate(map(len, lines[:-1]))]


class Document:
    """pygls has such a class too, but it also ends lines at form feeds and at U+2028."""

    def __init__(self, item: types.TextDocumentItem, codec: PositionCodec) -> None:
        self.uri, self.version = item.uri, item.version
        self._codec = codec
        self._lines = _split(item.text)
        path = to_fs_path(item.uri) if item.uri.startswith("file:") else None
        self.path, self._is_file = os.path.abspath(path or STANDARD_STREAM), bool(path)
        self._drafts: dict[int, Draft] = {}
        """By the number of the part. The whole text has -1."""
        self._known_parts: list[FilePart] | None = None
        self._source: Source | None = None

    @property
    def source(self) -> Source:
        if self._source is None:
            self._source = _JoinedLines(self._lines, self.path)
        return self._source

    def apply(self, change: types.TextDocumentContentChangeEvent) -> None:
        """Only the lines around the change are split anew, so a keystroke costs next to nothing."""
        self._known_parts = self._source = None
        if not isinstance(change, types.TextDocumentContentChangePartial):
            self._lines = _split(change.text)
            return
        lines = self._lines
        (first, start), (last, end) = self._place(change.range.start), self._place(change.range.end)
        above = max(first - 1, 0)  # A CR at its end may join a new LF.
        text = "".join((*lines[above:first], lines[first][:start], change.text, lines[last][end:]))
        new = _split(text)
        lines[above : last + 1] = new if last + 1 == len(lines) else new[:-1]

    def settings(self, command: str) -> tuple[Settings, bool]:
        """Return the file's settings, and whether they exclude it. Raise SettingsError.

        They are read each time, so that a change to them needs no restart.
        """
        finder = SettingsFinder(command, None, (), {})
        return finder.settings_of(self.path), self._is_file and finder.excludes(self.path)

    # ---- The modules in the text: one, unless it is a test that uses split-file

    def lit_test(self) -> LitTest | None:
        """Return what the RUN lines say, unless the settings have `lit = false`."""
        with suppress(SettingsError):  # The diagnostics report that.
            if not self.settings("check")[0].lit:
                return None
        return LitTest(self.source)

    def drafts(self) -> list[Draft]:
        test = self.lit_test()
        parts = test.ir_parts() if test else [FilePart(0, len(self.source.text))]
        drafts = [self.draft_of(part.source_in(self.source)) for part in parts]
        self._drafts = {key: each for key, each in self._drafts.items() if each in drafts}
        return drafts

    def draft_of(self, source: Source) -> Draft:
        """Return the draft of the whole text or of a section, with what is known of it so far."""
        key = -1
        if isinstance(source, Section):
            key = [part.start for part in self._parts()].index(source.offset)
        if key not in self._drafts:
            self._drafts[key] = Draft(source)
        self._drafts[key].update(source)
        return self._drafts[key]

    def draft_at(self, position: types.Position) -> tuple[Draft, int] | None:
        """Return the module at a position, and the offset in its text."""
        offset = self.offset(position)
        for draft in self.drafts():
            if 0 <= offset - draft.offset <= len(draft.source.text):
                return draft, offset - draft.offset
        return None

    def _parts(self) -> list[FilePart]:
        if self._known_parts is None:
            self._known_parts = LitTest(self.source).parts()
        return self._known_parts

    # ---- Positions

    def offset(self, position: types.Position) -> int:
        line, index = self._place(position)
        return index + (self.source.line_span(line + 1)[0] if line else 0)

    def width(self, text: str) -> int:
        """Count the units that the editor counts positions in."""
        return len(text) if text.isascii() else self._codec.client_num_units(text)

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
        return types.Position(max(line - 1, 0), self.width(before))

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
