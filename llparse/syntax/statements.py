"""Cut text into statements, and parse each shape of statement only once.

A statement's shape is its text without its names, numbers, strings and comments: its holes. A line
is only a guess at a statement. A shape is kept when the parser has found that the guess was right,
and any other text goes to the parser each time.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING
from llparse.syntax.errors import explain
from llparse.syntax.parser import UnexpectedError, shared_parser
from llparse.syntax.tree import NO_HOLE, Token, Tree

_MAX_SHAPES = 20_000
_MAX_PIECE_LENGTH = 4096

# A line, with the blank lines before it and the lines on which LLVM's printer continues it.
_PIECE = re.compile(
    rf"""[\r\n]*+(?:[^\r\n";/]++|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}|["/]
    |\r?\n[ \t]++(?=i\d++[ ]|\]|to[ ]label|cleanup\s|catch[ ]|filter[ ]|"))*+""",
    re.VERBOSE,
)
# The character before a hole stays in the shape, and tells what kind of token fills it.
_HOLE = re.compile(
    r"""([%@$!\#^"; (\[<\n])(
      (?<=[%@])(?:[-a-zA-Z$._][-a-zA-Z$._0-9]*+|[0-9]++|"[^"]*+")
    | (?<=[ (\[<])-?[0-9]++(?![-a-zA-Z$._:])
    | (?<=[!\#^])[0-9]++
    | (?<=")[^"]*+"
    | (?<=;)[^\r\n]*+
    | (?<=\n)[-a-zA-Z$._0-9]++(?=:)
    | (?<=\$)(?:[-a-zA-Z$._][-a-zA-Z$._0-9]*+|"[^"]*+")
    )""",
    re.VERBOSE,
)
# For each kind of token that can be a hole, how many characters before and after it are not.
_MARGINS = {
    **dict.fromkeys(("LOCAL", "GLOBAL", "COMDAT", "STRING"), (1, 0)),
    **dict.fromkeys(("METADATA_ID", "GROUP_ID", "SUMMARY_ID"), (1, 0)),
    "INTEGER": (0, 0),
    "LABEL": (0, 1),
}
_UP_TO_BRACE = re.compile(rf'(?:[^{{}}";/]++|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}|/)*+([{{}}])')
_LIKELY_BODY_END = re.compile(r"[\r\n](?:(?=\}|define\b|declare\b))|\Z")
_NEXT_LINE = re.compile(r"[\r\n]")


class Shape:
    """The tree that statements of one shape share. `holes` has the token for each, or None."""

    __slots__ = ("holes", "is_shared", "kind", "tree")

    def __init__(self, tree: Tree, holes: list[Token | None], is_shared: bool) -> None:
        self.kind = tree.kind
        self.tree = tree
        self.holes = holes
        self.is_shared = is_shared


Statement = tuple[int, Shape, list[str]]
"""An offset at or before the first token, with only blanks between; the shape; its holes."""


class BadSyntax(NamedTuple):
    """The text from `start` is no statement, for a reason that lies at `offset`."""

    start: int
    offset: int
    message: str


_BLANK = Shape(Tree("blank", (), 0), [], is_shared=True)
_shapes: dict[tuple[str, ...], Shape] = {}


def text_of(token: Token, holes: list[str]) -> str:
    """Return what a statement has in the place of a token of its shape."""
    if token.hole == NO_HOLE:
        return token.text
    before, after = _MARGINS[token.kind]
    return token.text[:before] + holes[token.hole] + ":" * after


class Scanner:
    """Reads the statements of a stretch of text, and reports what is none."""

    def __init__(self, text: str, report: Callable[[BadSyntax], None]) -> None:
        self.text = text
        self.report = report

    def scan(
        self,
        position: int,
        end: int,
        statements: list[Statement],
        pause_at: re.Pattern[str] | None = None,
    ) -> int:
        """Append statements, up to `end` or through a function's header; return where it ended.

        It also ends between two statements, if `pause_at` matches there.
        """
        text, append = self.text, statements.append
        piece_at, split, known = _PIECE.match, _HOLE.split, _shapes.get
        first = len(statements)
        while position < end:
            if pause_at and pause_at.match(text, position):
                break
            limit = position + _MAX_PIECE_LENGTH
            piece = piece_at(text, position, limit if limit < end else end)[0]  # type: ignore[index]
            parts = split(piece)
            holes = parts[2::3]
            del parts[2::3]
            key = tuple(parts)
            shape = known(key)
            if shape is None or len(piece) == _MAX_PIECE_LENGTH:
                position = self._parse(position, end, piece, key, statements, first)
                if len(statements) > first and statements[-1][1].kind == "definition":
                    break
                continue
            if shape is not _BLANK:
                append((position, shape, holes))
            position += len(piece)
            if shape.kind == "definition":
                break
        return position

    def statement_at(self, position: int) -> Statement | None:
        """Return the statement on the line at `position`, which is known to hold just one."""
        statements: list[Statement] = []
        piece = _NEXT_LINE.search(self.text, position + 2)
        self.scan(position, piece.start() if piece else len(self.text), statements)
        return statements[0] if statements else None

    def body_end(self, position: int) -> tuple[int, bool]:
        """Find the brace that ends the body at `position`. If there is none, guess, and say so."""
        depth, at = 1, position
        while brace := _UP_TO_BRACE.match(self.text, at):
            at = brace.end()
            depth += 1 if brace[1] == "{" else -1
            if depth == 0:
                return at - 1, True
            if depth > 1 and _starts_definition(self.text, brace.start(), at):
                break
        guess = _LIKELY_BODY_END.search(self.text, position)
        assert guess is not None
        return guess.end(), self.text.startswith("}", guess.end())

    def _parse(
        self,
        position: int,
        end: int,
        piece: str,
        key: tuple[str, ...],
        statements: list[Statement],
        first: int,
    ) -> int:
        """Give the text at `position` to the parser, and return where to go on."""
        parser, text = shared_parser(), self.text
        piece_end = position + len(piece)
        is_whole = len(piece) < _MAX_PIECE_LENGTH
        if is_whole and next(parser.tokens(text, position, end)).start >= piece_end:
            if "/*" not in piece:
                _keep(key, _BLANK)
            return piece_end
        try:
            tree, tokens = parser.statement(text, position, end)
        except UnexpectedError as error:
            return self._mend(error, position, end, statements, first)
        if tree is None:
            return end
        following = tokens.pop()
        if is_whole and tokens[-1].end <= piece_end <= following.start:
            matches = list(_HOLE.finditer(piece))
            if (holes := _align(tokens, matches, position)) is not None:
                shape = Shape(tree, holes, is_shared=True)
                _keep(key, shape)
                statements.append((position, shape, [match[2] for match in matches]))
                return piece_end
        statements.append(_unshared(position, tree, tokens))
        return tokens[-1].end

    def _mend(
        self,
        error: UnexpectedError,
        position: int,
        end: int,
        statements: list[Statement],
        first: int,
    ) -> int:
        """See if the text continues the line before, which looked complete. If not, report it."""
        if len(statements) > first and statements[-1][1].is_shared:
            previous = statements[-1][0]
            try:
                tree, tokens = shared_parser().statement(self.text, previous, end)
            except UnexpectedError as longer:
                del statements[-1]
                error, position = longer, previous
            else:
                if tree is not None and tokens[-2].end > position:
                    statements[-1] = _unshared(previous, tree, tokens[:-1])
                    return tokens[-2].end
        offset, message = explain(self.text, error)
        self.report(BadSyntax(position, offset, message))
        return self._recover(error, offset, end)

    def _recover(self, error: UnexpectedError, offset: int, end: int) -> int:
        """Return the start of the next line that is likely to start a statement."""
        resume = _RESUME.search(self.text, max(offset, error.tokens[0].start + 1), end)
        return resume.start() if resume else end


# Lines that continue a statement are skipped, so that one mistake gives one error.
_RESUME = re.compile(
    r"""[\r\n](?=[ \t]*+(?:
      [%@$!^][^\s=,()]*+[ \t]*=
    | [-\w$.]++:[ \t]*+[;\r\n]
    | (?:define|declare|attributes|target[ ]|source_filename|module[ ]|uselistorder|\#dbg_
      |ret|br|switch|indirectbr|invoke|resume|unreachable|store|fence|(?:\w*tail[ ])?call)\w*[ (\r\n]
    ))""",
    re.VERBOSE,
)
_DEFINITION = re.compile(r"[\r\n]define [^\r\n]*\{\Z")


def _starts_definition(text: str, start: int, end: int) -> bool:
    """Tell if a brace opens the next function: then this one lacks its closing brace."""
    line = max(text.rfind("\n", start, end), start)
    return text.startswith("\ndefine ", line) and _DEFINITION.match(text, line, end) is not None


def _keep(key: tuple[str, ...], shape: Shape) -> None:
    if len(_shapes) >= _MAX_SHAPES:
        _shapes.clear()
    _shapes[key] = shape


def _align(
    tokens: list[Token], matches: list[re.Match[str]], position: int
) -> list[Token | None] | None:
    """Pair each hole with its token. Give up unless any other filling would lex the same way."""
    by_start = {
        token.start + _MARGINS[token.kind][0]: token for token in tokens if token.kind in _MARGINS
    }
    holes: list[Token | None] = []
    for match in matches:
        token = by_start.pop(position + match.start(2), None)
        if token is not None and token.end - _MARGINS[token.kind][1] == position + match.end(2):
            holes.append(token)
        elif match[1] == ";" and "/*" not in match.string[: match.start()]:
            holes.append(None)
        else:
            return None
    if any(token.kind not in ("INTEGER", "LABEL") for token in by_start.values()):
        return None
    for number, token in enumerate(holes):
        if token is not None:
            token.hole = number
    return holes


def _unshared(position: int, tree: Tree, tokens: list[Token]) -> Statement:
    """Make a statement with a shape all of its own."""
    holes: list[Token | None] = []
    fillings = []
    for token in tokens:
        if margins := _MARGINS.get(token.kind):
            token.hole = len(holes)
            holes.append(token)
            fillings.append(token.text[margins[0] : len(token.text) - margins[1]])
    return position, Shape(tree, holes, is_shared=False), fillings


def parsed_statements(text: str, position: int, end: int) -> Iterator[tuple[Tree, list[Token]]]:
    """Yield each statement's own tree and tokens, for text that is known to parse."""
    while True:
        tree, tokens = shared_parser().statement(text, position, end)
        if tree is None:
            return
        yield tree, tokens[:-1]
        position = tokens[-2].end
