"""Messages about a file, and the exceptions that carry them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from llparse.docstrings import documented
from llparse.source import Source, display_width

MAX_ERRORS = 20
_EXCERPT_WIDTH = 120
_MESSAGE_WIDTH = 400
_TOKEN = re.compile(r'[%@$!#^c]?"[^"\r\n]*+"|[%@!#^]?[-\w$.]++:?|[^\r\n]?')
_LINE_WITHOUT_COMMENT = re.compile(r'(?>(?:[ \t]*+(?:[^\s";]++|"[^"\r\n]*+"))*)')

Severity = Literal["error", "warning"]

# The kinds of diagnostic. Users' settings and programs name them, so none is ever renamed.
# docs/diagnostics.md says what each means.
_ReadingCode = Literal[
    "not-ir",
    "too-large",
    "too-deep",
    "byte-order-mark",
    "merge-conflict",
    "syntax-error",
    "obsolete-syntax",
    "wrong-release",
    "unknown-word",
    "undefined-name",
    "redefinition",
    "misnumbered",
    "type-mismatch",
    "invalid-statement",
]
_VerifierCode = Literal[
    "invalid-global",
    "invalid-signature",
    "invalid-instruction",
    "invalid-call",
    "invalid-intrinsic",
    "invalid-control-flow",
    "invalid-phi",
    "use-before-definition",
    "invalid-exception-handling",
    "invalid-metadata",
    "invalid-use-list-order",
    "invalid-summary",
]
_CommandCode = Literal[
    "not-convertible",
    "edit-refused",
    "invalid-directive",
    "unformatted",
    "would-lose-comment",
    "refused-by-llvm",
    "round-trip-failed",
    "llvm-missing",
    "file-error",
    "internal-error",
]
WarningCode = Literal[
    "invalid-debug-info",
    "unknown-intrinsic",
    "mixed-pointers",
    "llvm-warning",
    "lossy-conversion",
    "stale-test",
    "link-mismatch",
    "lost-constructor",
    "guessed-declaration",
    "dropped-metadata",
]
ErrorCode = Literal[_ReadingCode, _VerifierCode, _CommandCode]
Code = ErrorCode | WarningCode
VERIFIER_CODES: tuple[ErrorCode, ...] = get_args(_VerifierCode)
ERROR_CODES: tuple[ErrorCode, ...] = get_args(ErrorCode)
WARNING_CODES: tuple[WarningCode, ...] = get_args(WarningCode)


def severity_of(code: Code) -> Severity:
    return "warning" if code in WARNING_CODES else "error"


@documented
@dataclass(frozen=True)
class Diagnostic:
    """An error or a warning, and where it is.

    Lines and columns count from 1, and are 0 for what no file holds.
    """

    __module__ = "llparse"

    severity: Severity
    """How bad it is: "error" or "warning"."""
    message: str
    """What is wrong."""
    path: str
    """The name of the file."""
    line: int = 0
    """The line where the text at fault starts."""
    column: int = 0
    """The column where the text at fault starts."""
    excerpt: str = ""
    """The source line with a caret under it, or nothing."""
    code: str = ""
    """The kind of finding, such as "undefined-name"."""
    end_line: int = 0
    """The line where the text at fault ends."""
    end_column: int = 0
    """The column just after the text at fault."""

    @property
    def _place(self) -> str:
        return f"{self.path}:{self.line}:{self.column}" if self.line else self.path

    def __str__(self) -> str:
        return f"{self._place}: {self.severity}: {self.message}"


class Error(Exception):
    """The base of every exception that llparse raises on purpose."""

    __module__ = "llparse"


class LocatedError(Error):
    """An error that lists the places at fault."""

    diagnostics: list[Diagnostic]
    """Each place at fault, with a message."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{each}\n{each.excerpt}".rstrip() for each in self.diagnostics)


class ParseError(LocatedError):
    """The text is not LLVM IR. `diagnostics` says where and why."""

    __module__ = "llparse"

    _unknown_words: tuple[Diagnostic, ...] = ()
    """Unknown keywords found while parsing. `check` reports them with the errors."""

    def _findings(self, allow_unknown: bool) -> list[Diagnostic]:
        places = {(each.line, each.column) for each in self.diagnostics}
        words = () if allow_unknown else self._unknown_words
        new = [each for each in words if (each.line, each.column) not in places]
        found = self.diagnostics + new[: max(MAX_ERRORS - len(self.diagnostics), 0)]
        return sorted(found, key=lambda each: (each.line, each.column))


class EditError(Error):
    """An edit was refused, and nothing has changed."""

    __module__ = "llparse"

    _code: ErrorCode = "invalid-statement"
    """The code of the diagnostic, if it is a text that asks for the refused thing."""


class ReleaseError(EditError):
    """An edit needs syntax that the module's releases lack."""

    _code = "wrong-release"


class NestingError(EditError):
    """A type or a constant would be nested beyond the limit."""

    _code = "too-deep"


class LinkError(Error):
    """Two modules conflict, and neither has changed."""

    __module__ = "llparse"


class ConvertError(LocatedError):
    """The target release cannot express the module. `diagnostics` lists each place."""

    __module__ = "llparse"


def diagnose(
    source: Source, offset: int, message: str, code: Code, end: int | None = None
) -> Diagnostic:
    """Make a diagnostic for the text up to `end`, or else for the token at `offset`.

    A negative offset stands for no place in particular.
    """
    if len(message) > _MESSAGE_WIDTH:
        message = f"{message[: _MESSAGE_WIDTH // 2]}...{message[-_MESSAGE_WIDTH // 2 :]}"
    message = _visible(message)
    if offset < 0:
        return diagnose_file(source.path, message, code)
    end = None if end is None else source.as_written(end)[1]
    source, offset = source.as_written(offset)
    if end is None:
        end = _end_of(_TOKEN, source, max(offset, source.start))
    path, line, column = source.locate(offset)
    _, end_line, end_column = source.locate(max(end, offset))
    fields = severity_of(code), message, path, line, column, _excerpt(source, line, offset)
    return Diagnostic(*fields, code=code, end_line=end_line, end_column=end_column)


def diagnose_statement(source: Source, origin: int, message: str, code: Code) -> Diagnostic:
    """Make a diagnostic for the first line of the statement that follows `origin`."""
    if origin < 0:
        return diagnose(source, origin, message, code)
    start = source.skip_blanks(origin)
    return diagnose(source, start, message, code, _end_of(_LINE_WITHOUT_COMMENT, source, start))


def diagnose_file(path: str, message: str, code: Code, excerpt: str = "") -> Diagnostic:
    """Make a diagnostic for a file as a whole."""
    return Diagnostic(severity_of(code), message, path, excerpt=excerpt, code=code)


def _end_of(pattern: re.Pattern[str], source: Source, offset: int) -> int:
    match = pattern.match(source.text, offset)
    return match.end() if match else offset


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
    return character if character == "\t" else " " * display_width(character)


def _visible(text: str) -> str:
    """Replace what would steer a terminal, or could not be encoded for it."""
    return "".join(each if each.isprintable() or each == "\t" else "\ufffd" for each in text)
