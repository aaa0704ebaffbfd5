"""Semantic tokens, which give colours to an editor that has no grammar for LLVM IR."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lsprotocol import types

from llparse.cli.lsp.documents import Document
from llparse.source import LINE_END, change_between
from llparse.syntax.names import UNPARSED, Entry, Names
from llparse.syntax.parser import shared_parser

_TYPES = (
    *("comment", "string", "number", "keyword", "type", "variable", "function", "label"),
    *("property", "namespace", "macro", "decorator"),
)
LEGEND = types.SemanticTokensLegend(list(_TYPES), ["definition"])
_BY_KIND = {
    **dict.fromkeys(("COMMENT", "BLOCK_COMMENT"), "comment"),
    **dict.fromkeys(("INTEGER", "FLOAT"), "number"),
    **dict.fromkeys(("INTEGER_TYPE", "BYTE_TYPE"), "type"),
    **dict.fromkeys(("LOCAL", "GLOBAL"), "variable"),
    **dict.fromkeys(("METADATA_ID", "METADATA_NAME", "SUMMARY_ID"), "macro"),
    **dict.fromkeys(("WORD", "DEBUG_RECORD"), "keyword"),
    "STRING": "string",
    "LABEL": "property",
    "COMDAT": "namespace",
    "GROUP_ID": "decorator",
}
_BLANK_KINDS = ("SPACE", "COMMENT", "BLOCK_COMMENT")
_TYPE_RULES = ("keyword_type", "opaque_pointer", "void", "metadata_type")
_ENDING_IN_LABEL = ("destination", "incoming", "block_address", "label")
_WITHIN_LINE = re.compile(r"[^\r\n]+")
_NUMBERS_PER_TOKEN = 5


class _Painted(NamedTuple):
    """The tokens of one statement and the blanks around it, as if it began a file."""

    data: list[int]
    last: tuple[int, int]
    """The line and the column of the last token."""
    end: tuple[int, int]


class Painter:
    """Makes the tokens of one document. A statement that was painted before is not lexed again."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._painted: dict[str, _Painted] = {}
        self._sent: list[int] = []
        self._count = 0

    def everything(self) -> types.SemanticTokens:
        known, self._painted = self._painted, {}
        self._sent = self._data(0, len(self._document.source.text), known, self._painted)
        self._count += 1
        return types.SemanticTokens(self._sent, str(self._count))

    def changes_since(self, result_id: str) -> types.SemanticTokens | types.SemanticTokensDelta:
        old, is_known = self._sent, result_id == str(self._count)
        new = self.everything()
        if not is_known:
            return new
        start, old_end, new_end = change_between(old, self._sent)
        start -= start % _NUMBERS_PER_TOKEN  # Some editors can only replace whole tokens.
        rest = -old_end % _NUMBERS_PER_TOKEN
        data = self._sent[start : new_end + rest]
        edit = types.SemanticTokensEdit(start, old_end + rest - start, data)
        return types.SemanticTokensDelta([edit], new.result_id)

    def within(self, wanted: types.Range) -> types.SemanticTokens:
        """Return the tokens on the lines of a range."""
        start, end = map(self._document.offset, (wanted.start, wanted.end))
        data = self._data(start, end, self._painted, {})
        kept: list[int] = []
        line = column = last_line = last_column = 0
        for at in range(0, len(data), _NUMBERS_PER_TOKEN):
            line, column = _after((line, column), (data[at], data[at + 1]))
            is_before_end = (line, column) < (wanted.end.line, wanted.end.character)
            if line >= wanted.start.line and is_before_end:
                kept += *_step((last_line, last_column), (line, column)), *data[at + 2 : at + 5]
                last_line, last_column = line, column
        return types.SemanticTokens(kept)

    def _data(
        self, start: int, end: int, known: dict[str, _Painted], used: dict[str, _Painted]
    ) -> list[int]:
        """Encode the tokens of each statement that touches a stretch of the document."""
        data: list[int] = []
        last = 0, 0
        for draft in self._document.drafts():
            names, place = draft.names, None
            for entry, origin, limit in _stretches(names, start - draft.offset, end - draft.offset):
                if place is None:
                    position = self._document.range(names.source, origin, origin).start
                    place = position.line, position.character
                text = names.source.text[origin:limit]
                if entry and entry.shape.kind == UNPARSED:  # Its names depend on the other lines.
                    painted = self._paint(names, entry, text)
                else:
                    painted = used.get(text) or known.get(text) or self._paint(names, entry, text)
                    used[text] = painted
                if painted.data:
                    data += _step(last, _after(place, (painted.data[0], painted.data[1])))
                    data += painted.data[2:]
                    last = _after(place, painted.last)
                place = _after(place, painted.end)
        return data

    def _paint(self, names: Names, entry: Entry | None, text: str) -> _Painted:
        line_starts = [0, *(each.end() for each in LINE_END.finditer(text))]
        width = self._document.width
        data: list[int] = []
        line, last, offset, column = 0, (0, 0), 0, 0
        for start, end, kind, is_definition in _tokens(names, entry, text):
            for piece in _WITHIN_LINE.finditer(text, start, end):  # No token may span lines.
                while line + 1 < len(line_starts) and line_starts[line + 1] <= piece.start():
                    line += 1
                    offset, column = line_starts[line], 0
                offset, column = piece.start(), column + width(text[offset : piece.start()])
                data += _step(last, (line, column))
                data += width(piece[0]), _TYPES.index(kind), int(is_definition)
                last = line, column
        return _Painted(data, last, (len(line_starts) - 1, width(text[line_starts[-1] :])))


def _stretches(names: Names, start: int, end: int) -> Iterator[tuple[Entry | None, int, int]]:
    """Yield each statement that touches a stretch, with its origin and that of the next."""
    source, first, last = names.source, names.index_at(start), names.index_at(end)
    if end < 0 or start > len(source.text):
        return
    entries: list[Entry | None] = [*names.entries[max(first, 0) : last + 1]]
    bounds = [entry.origin for entry in names.entries[max(first, 0) : last + 2]]
    if first < 0:  # Comments can come before the first statement.
        entries, bounds = [None, *entries], [source.start, *bounds]
    for entry, (origin, limit) in zip(entries, pairwise([*bounds, len(source.text)]), strict=False):
        yield entry, origin, limit


def _tokens(names: Names, entry: Entry | None, text: str) -> Iterator[tuple[int, int, str, bool]]:
    """Yield the start, the end and the type of each token, and whether it defines a name."""
    special: dict[int, str] = {}
    defining = set()
    if entry:
        for role in names.roles_of(entry):
            if role.is_definition:
                defining.add(role.token.index)
            if role.kind == "type" or role.token.kind == "LABEL":
                special[role.token.index] = "type" if role.kind == "type" else "label"
        for tree in entry.shape.tree.walk():
            if tree.kind in _TYPE_RULES:
                special[tree.index] = "type"
            elif tree.kind in _ENDING_IN_LABEL:
                special[tree.children[-1].index] = "label"
    index, previous = -1, ""
    for match in shared_parser().matches(text, 0):
        kind = _BY_KIND.get(match.lastgroup or "")
        if match.lastgroup in _BLANK_KINDS:
            if kind:
                yield *match.span(), kind, False
            continue
        index += 1
        if match.lastgroup == "GLOBAL" and text.startswith("(", match.end()):
            kind = "function"
        elif match.lastgroup == "LOCAL" and previous == "label":
            kind = "label"
        elif match[0] == "label":
            kind = "type"
        previous = match[0]
        if kind := special.get(index, kind):
            yield *match.span(), kind, index in defining


def _after(place: tuple[int, int], step: tuple[int, int]) -> tuple[int, int]:
    return (place[0] + step[0], step[1]) if step[0] else (place[0], place[1] + step[1])


def _step(start: tuple[int, int], end: tuple[int, int]) -> tuple[int, int]:
    """Return how far one place is from another, as the protocol counts it."""
    return (end[0] - start[0], end[1]) if end[0] > start[0] else (0, end[1] - start[1])
