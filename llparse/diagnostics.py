"""Messages about a file, and the exceptions that carry them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from llparse.source import Source

MAX_ERRORS = 20
_EXCERPT_WIDTH = 120
_MESSAGE_WIDTH = 400

Severity = Literal["error", "warning"]


class Diagnostic(NamedTuple):
    """One finding. `line` and `column` count from 1, and are 0 for what no file holds."""

    severity: Severity
    message: str
    path: str
    line: int = 0
    column: int = 0
    excerpt: str = ""
    """The source line with a caret under it, or nothing."""

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}:{self.column}" if self.line else self.path
        return f"{place}: {self.severity}: {self.message}"


class Error(Exception):
    """The base of every exception that llparse raises on purpose."""


class LocatedError(Error):
    """An error that lists the places at fault."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{each}\n{each.excerpt}".rstrip() for each in self.diagnostics)


class ParseError(LocatedError):
    """The text is not LLVM IR. `diagnostics` says where and why."""

    _unknown_words: tuple[Diagnostic, ...] = ()
    """What reading let pass, for those who check a file to report beside the errors."""

    def _findings(self, allow_unknown: bool) -> list[Diagnostic]:
        places = {(each.line, each.column) for each in self.diagnostics}
        words = () if allow_unknown else self._unknown_words
        new = [each for each in words if (each.line, each.column) not in places]
        found = self.diagnostics + new[: max(MAX_ERRORS - len(self.diagnostics), 0)]
        return sorted(found, key=lambda each: (each.line, each.column))


class EditError(Error):
    """An edit was refused, and nothing has changed."""


class ReleaseError(EditError):
    """An edit needs syntax that the module's releases lack."""


class LinkError(Error):
    """Two modules conflict, and neither has changed."""


class ConvertError(LocatedError):
    """The target release cannot express the module. `diagnostics` lists each place."""


def diagnose(source: Source, offset: int, message: str, severity: Severity = "error") -> Diagnostic:
    """Make a diagnostic at an offset. A negative one stands for no place in particular."""
    if len(message) > _MESSAGE_WIDTH:
        message = f"{message[: _MESSAGE_WIDTH // 2]}...{message[-_MESSAGE_WIDTH // 2 :]}"
    message = _visible(message)
    if offset < 0:
        return Diagnostic(severity, message, source.path)
    path, line, column = source.locate(offset)
    return Diagnostic(severity, message, path, line, column, _excerpt(source, line, offset))


def suggestion(word: str, known: Iterable[str], sigil: str = "") -> str:
    """Return "; did you mean ...?" if a known word is close to this one."""
    from difflib import get_close_matches
    from itertools import islice

    # Comparing is slow, and a file may hold a million names of any length.
    alike = (each for each in known if abs(len(each) - len(word)) <= 3 and each != word)
    close = get_close_matches(word, list(islice(alike, 2000)), 1, 0.7) if len(word) < 80 else []
    return f"; did you mean '{sigil}{close[0]}'?" if close else ""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _excerpt(source: Source, line: int, offset: int) -> str:
    line_start, line_end = source.line_span(line)
    offset = max(offset, line_start)
    start = max(line_start, offset - _EXCERPT_WIDTH * 2 // 3)
    end = min(line_end, start + _EXCERPT_WIDTH)
    before = _visible("..." * (start > line_start) + source.text[start:offset])
    after = _visible(source.text[offset:end].rstrip("\r\n") + "..." * (end + 2 < line_end))
    return f"{before}{after}\n{''.join(map(_blank, before))}^"


def _blank(character: str) -> str:
    """Return as much white space as a terminal gives the character."""
    from unicodedata import combining, east_asian_width

    if character == "\t":
        return character
    return "" if combining(character) else "  " if east_asian_width(character) in "WF" else " "


def _visible(text: str) -> str:
    """Replace what would steer a terminal, or could not be encoded for it."""
    return "".join(each if each.isprintable() or each == "\t" else "\ufffd" for each in text)
