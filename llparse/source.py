"""Source text, places in it, and how LLVM spells strings, names and integers."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from llparse.docstrings import documented

BYTE_ORDER_MARK = "\ufeff"
MAX_NESTING = 200
TOO_DEEP = f"nested more than {MAX_NESTING} levels deep"
MAX_FILE_BYTES = 1 << 30
MAX_EXPANDED_ELEMENTS = 1 << 20

STRING = r'"[^"]*+"'
LINE_COMMENT = r";[^\r\n]*+"
# LLVM looks at the character after a `*` only once, so `**/` does not close a comment.
BLOCK_COMMENT = r"/\*(?>(?:[^*]++|\*[^/])*)\*/"
# A class that held the byte-order mark would take a millisecond to compile.
LINE_START = rf"(?<![^\r\n](?<!{BYTE_ORDER_MARK}))"
LINE_END = re.compile(r"\r\n?|\n")

_BLANKS = re.compile(rf"(?>(?:[ \t\r\n\0]++|{LINE_COMMENT}|{BLOCK_COMMENT})*)")
_STRING_OR_COMMENT = re.compile(
    rf"{STRING}|{LINE_START}([ \t]*+)(?=;|/\*)|({LINE_COMMENT}|{BLOCK_COMMENT})"
)
_ESCAPE = re.compile(rb"\\(\\|[0-9A-Fa-f]{2})")
_NEEDS_ESCAPE = re.compile(r"[^ !#-\[\]-~]")
_ESCAPED = {byte: f"\\{byte:02X}" for byte in (*range(32), ord('"'), *range(127, 256))}
_ESCAPED[ord("\\")] = "\\\\"
_BARE_NAME = re.compile(r"[-A-Za-z._][-A-Za-z._0-9]*")
_LEXES_BARE = re.compile(r"[-A-Za-z$._][-A-Za-z$._0-9]*")
_NOT_IN_METADATA_NAME = re.compile(rb"^[0-9]|[^-A-Za-z$._0-9]")
_DIGITS_AT_ONCE = 600  # below the lowest limit that Python may put on int() and str()


def long_run_of(choices: str) -> str:
    """Return a pattern that repeats `choices` without backtracking, over as much as a whole file.

    Early releases of Python 3.11 get possessive groups wrong, so we use atomic ones. An atomic
    group holds memory for each repetition until it ends, so this one repeats in batches.
    """
    return rf"(?>(?:(?>(?:{choices}){{1,1000}}))*)"


@documented
class Location(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    path: str
    """The name of the file."""
    line: int
    """The line."""
    column: int
    """The column."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


class Source:
    """The text of one file. Places in it are offsets, and lines are counted on demand."""

    is_from_bitcode = False

    def __init__(self, text: str, path: str) -> None:
        self.text = text
        self.path = path
        self.start = int(text.startswith(BYTE_ORDER_MARK))
        self.bodies: dict[int, tuple[list[int], list[str]]] = {}
        """The offset and the kind of each statement in the bodies that were read, by their end."""

    @cached_property
    def _line_starts(self) -> list[int]:
        return [self.start, *(match.end() for match in LINE_END.finditer(self.text))]

    @cached_property
    def comment_starts(self) -> set[int]:
        """Where each `;` is that starts a comment, and is not inside a string or a comment."""
        found = re.finditer(f"{STRING}|{BLOCK_COMMENT}|({LINE_COMMENT})", self.text)
        return {each.start() for each in found if each[1]}

    @cached_property
    def has_cr(self) -> bool:
        return "\r" in self.text

    @cached_property
    def line_end(self) -> str:
        """The line end that new lines should have."""
        first = LINE_END.search(self.text)
        return first[0] if first else "\n"

    def locate(self, offset: int) -> Location:
        line = self.line_at(offset)
        return Location(self.path, line, max(offset - self._line_starts[line - 1], 0) + 1)

    def line_at(self, offset: int) -> int:
        """Return the number of a line within this text, even if that is a part of a file."""
        return max(bisect_right(self._line_starts, offset), 1)

    def as_written(self, offset: int) -> tuple[Source, int]:
        """Return the text that a message should quote for an offset, and the offset in that."""
        return self, offset

    def skip_blanks(self, offset: int) -> int:
        """Return where the next token starts."""
        blanks = _BLANKS.match(self.text, offset)
        assert blanks is not None
        return blanks.end()

    def line_span(self, line: int) -> tuple[int, int]:
        """Return where a line starts, and where the next one does."""
        starts = self._line_starts
        return starts[line - 1], starts[line] if line < len(starts) else len(self.text)


class Section(Source):
    """Some lines of a file. Its offsets count from its own start, and its places are the file's."""

    def __init__(self, whole: Source, start: int, end: int) -> None:
        super().__init__(whole.text[start:end], whole.path)
        self.whole, self.offset = whole, start
        self.line_end = whole.line_end

    def as_written(self, offset: int) -> tuple[Source, int]:
        return self.whole, self.offset + offset

    def locate(self, offset: int) -> Location:
        return self.whole.locate(self.offset + offset)


class TextEdit(NamedTuple):
    """New text in place of a span. A message about the new text points at the offset `cause`."""

    start: int
    end: int
    text: str
    cause: int


class Patched(Source):
    """A text with some edits made. Messages about it point into the text that the user wrote."""

    def __init__(self, original: Source, edits: Iterable[TextEdit]) -> None:
        self._original = original
        self._starts: list[int] = []
        self._origins: list[int | TextEdit] = []
        """For each piece, the offset in the original that it was copied from, or else its edit."""
        pieces: list[str] = []
        copied = length = 0
        last = TextEdit(len(original.text), len(original.text), "", 0)
        for edit in (*sorted(edits, key=lambda each: each[:2]), last):
            for piece, origin in ((original.text[copied : edit.start], copied), (edit.text, edit)):
                if piece or not pieces:
                    pieces.append(piece)
                    self._starts.append(length)
                    self._origins.append(origin)
                    length += len(piece)
            copied = max(copied, edit.end)
        super().__init__("".join(pieces), original.path)

    def as_written(self, offset: int) -> tuple[Source, int]:
        # Where no token can start, the offset is the end of one, and belongs to the piece before.
        is_end = offset > 0 and self.text[offset : offset + 1] in " \t\r\n,"
        at = bisect_right(self._starts, offset - is_end) - 1
        origin, within = self._origins[at], offset - self._starts[at]
        if not isinstance(origin, TextEdit):
            return self._original.as_written(origin + within)
        ends_replacement = origin.start < origin.end and within == len(origin.text)
        return self._original.as_written(origin.end if ends_replacement else origin.cause)

    def locate(self, offset: int) -> Location:
        source, offset = self.as_written(offset)
        return source.locate(offset)


class Change(NamedTuple):
    """The one stretch in which two texts differ."""

    start: int
    old_end: int
    new_end: int

    @property
    def growth(self) -> int:
        return self.new_end - self.old_end


def change_between(old: Sequence[object], new: Sequence[object]) -> Change:
    """Find the shortest stretch that holds every difference. Slices are compared, for speed."""
    start = tail = 0
    shorter = min(len(old), len(new))
    for step in (1 << 14, 1 << 7, 1):
        while start + step <= shorter and old[start : start + step] == new[start : start + step]:
            start += step
    for step in (1 << 14, 1 << 7, 1):
        while start + tail + step <= shorter and (
            old[-tail - step : -tail or None] == new[-tail - step : -tail or None]
        ):
            tail += step
    return Change(start, len(old) - tail, len(new) - tail)


def find_comments(text: str, start: int, end: int) -> Iterator[tuple[re.Match[str], bool]]:
    """Yield each comment, and whether it is the first thing on its line."""
    indent_end = -1
    for match in _STRING_OR_COMMENT.finditer(text, start, end):
        if match[1] is not None:
            indent_end = match.end()
        elif match[2]:
            yield match, match.start() == indent_end


def display_width(text: str) -> int:
    """Count the columns that a text without tabs takes on a screen."""
    from unicodedata import combining, east_asian_width

    return sum(0 if combining(e) else 2 if east_asian_width(e) in "WF" else 1 for e in text)


def decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def unescape_bytes(written: str) -> bytes:
    """Return the bytes that the text between two quotes stands for."""
    return _ESCAPE.sub(
        lambda match: b"\\" if match[1] == b"\\" else bytes((int(match[1], 16),)), encode(written)
    )


def unescape(written: str) -> str:
    return decode(unescape_bytes(written)) if "\\" in written else written


def quote_bytes(data: bytes) -> str:
    return f'"{data.decode("latin-1").translate(_ESCAPED)}"'


def quote(text: str) -> str:
    """Return text as an LLVM string."""
    return quote_bytes(encode(text)) if _NEEDS_ESCAPE.search(text) else f'"{text}"'


def spell_name(name: str) -> str:
    """Return a name as it is written after `%`, `@` or `$`."""
    return name if _BARE_NAME.fullmatch(name) else quote(name)


def read_name(written: str) -> str | int:
    """Return the name, or the number, that the text after a sigil stands for."""
    if written[0] == '"':
        return unescape(written[1:-1])
    return read_integer(written) if written.isdigit() else written


def name_key(name: str | int) -> str:
    """Return the key of a name or number in a symbol table: for most, the text as written."""
    if isinstance(name, int):
        return spell_integer(name)
    return name if _LEXES_BARE.fullmatch(name) else f"'{name}"


def written_key(written: str) -> str:
    """Return the key of the text after a sigil."""
    return name_key(read_name(written)) if written[0] in '"0' else written


def spell_metadata_name(name: str) -> str:
    """Return a name as it is written after `!`, where there are escapes but no quotes."""
    return _NOT_IN_METADATA_NAME.sub(lambda match: b"\\%02X" % match[0][0], encode(name)).decode()


def read_integer(written: str) -> int:
    """Read an integer token of any length."""
    if written[0] in "us":
        value = int(written[3:], 16)
        # The highest bit that is set counts as the sign.
        return value - (1 << value.bit_length()) if written[0] == "s" and value else value
    if len(written) <= _DIGITS_AT_ONCE:
        return int(written)
    if written[0] == "-":
        return -read_integer(written[1:])
    half = len(written) // 2
    scale: int = 10**half
    return read_integer(written[:-half]) * scale + read_integer(written[-half:])


def spell_integer(value: int) -> str:
    """Write an integer of any length in decimal."""
    if value.bit_length() <= 3 * _DIGITS_AT_ONCE:
        return str(value)
    if value < 0:
        return "-" + spell_integer(-value)
    half = value.bit_length() * 3 // 20
    high, low = divmod(value, 10**half)
    return spell_integer(high) + spell_integer(low).zfill(half)
