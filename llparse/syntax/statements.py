"""Cut text into statements, and parse each shape of statement only once.

A statement's shape is its text without its names, numbers, strings and comments: its holes. A line
is only a guess at a statement. A shape is kept when the parser has found that the guess was right,
and any other text goes to the parser each time.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from threading import Lock
from typing import NamedTuple

from llparse.messages import Code
from llparse.source import BLOCK_COMMENT, LINE_COMMENT, LINE_END, STRING, Source
from llparse.syntax.errors import explain, runaway_string
from llparse.syntax.parser import BLANK, END, TooDeepError, UnexpectedError, shared_parser
from llparse.syntax.tables import Start
from llparse.syntax.tree import NO_HOLE, Token, Tree

# A line, with the blank lines before it and the lines on which LLVM's printer continues it.
# Longer text has no shape worth keeping.
_PIECE = r"""(?x)[\r\n]*+[^\r\n]{0,8000}+
    (?>(?:\r?\n[ \t]++(?=i[0-9]++[ ]|\]|to[ ]label|cleanup\b|catch[ ]|filter[ ]|")
       [^\r\n]{0,500}+){0,40})
    (?![^\r\n])"""
_LINE = r"[\r\n]*+[^\r\n]*+"
# The character before a hole stays in the shape, and tells what kind of token fills it.
# Most of the time goes here, so the commonest cases are settled first.
_HOLE = re.compile(
    r"""([%@$!\#^"; (\[<\n])(?<![ (\[<](?![-0-9]))(
      [0-9](?<=[%@!\#^].)[0-9]*+
    | (?<=[ (\[<])-?[0-9]++(?![-a-zA-Z$._:])
    | (?<=[%@$])(?:[-a-zA-Z$._][-a-zA-Z$._0-9]*+|"[^"]*+")
    | (?<=\n)(?:[-a-zA-Z$._0-9]++|"[^"]*+")(?=:)
    | (?<=")[^"]*+"
    | (?<=;)[^\r\n]*+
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
_UP_TO_BRACE = re.compile(
    rf'(?>(?:[^{{}}";/]++|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}|/(?!\*))*)([{{}}])'
)
_LIKELY_BODY_END = re.compile(r"[\r\n](?:(?=\}|define\b|declare\b))|\Z")
_MOST_RECENT = 20_000
_FILLINGS = {
    "METADATA_ID": "([0-9]++)",
    "INTEGER": "(-?[0-9]++)",
    "STRING": r'([^"\r\n]*+")',
    "LOCAL": "([0-9]++|[-a-zA-Z$._][-a-zA-Z$._0-9]*+)",
}
_RECORD_LEAD = ("\n    #", "\r\n    #")
# Compiling a pattern costs as much as it saves on about this many lines.
_USES_FOR_PATTERN = 150


class Shape:
    """The tree that statements of one shape share. `holes` has the token for each, or None."""

    __slots__ = ("holes", "is_shared", "kind", "tree")

    def __init__(self, tree: Tree, holes: list[Token | None], is_shared: bool) -> None:
        self.kind = tree.kind
        self.tree = tree
        self.holes = holes
        self.is_shared = is_shared


Holes = tuple[str, ...]
ScannedStatement = tuple[int, Shape, Holes]
"""An offset at or before the first token, with only blanks between; the shape; its holes."""


class BadSyntax(NamedTuple):
    """The text from `start` is no statement, for a reason that lies at `offset`."""

    start: int
    offset: int
    message: str
    code: Code = "syntax-error"


def _bad_syntax(text: str, start: int, error: UnexpectedError) -> BadSyntax:
    code: Code = "too-deep" if isinstance(error, TooDeepError) else "syntax-error"
    return BadSyntax(start, *explain(text, error), code)


class _ShapeCache:
    """The shapes that all files share. It starts afresh once they stand for too much text."""

    def __init__(self, capacity: int) -> None:
        self.shapes: dict[str | tuple[Start, str], Shape] = {}
        """By the text without its holes. A snippet's key has its start symbol too."""
        self.capacity = capacity
        self._length = 0
        self._lock = Lock()

    def keep(self, key: str | tuple[Start, str], shape: Shape, length: int) -> None:
        with self._lock:
            self._length += length
            if self._length > self.capacity:
                self.shapes.clear()
                self._length = length
            self.shapes[key] = shape


_cache = _ShapeCache(capacity=2_000_000)


@cache
def _line_patterns(has_cr: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Searching for one character is several times as fast as for either of two."""
    piece, line = (e if has_cr else e.replace(r"[^\r\n]", r"[^\n]") for e in (_PIECE, _LINE))
    return re.compile(piece), re.compile(line)


def _pattern_of(line: str, shape: Shape) -> re.Pattern[str] | None:
    """Return a pattern for the lines of a shape. Its groups are their holes."""
    parts = _HOLE.split(line)
    fillings = [token and _FILLINGS.get(token.kind) for token in shape.holes]
    if not shape.is_shared or None in fillings or len(fillings) != len(parts) // 3:
        return None
    pieces = list(map(re.escape, parts))
    pieces[2::3] = map(str, fillings)
    return re.compile("".join(pieces) + r"(?![^\r\n])")


def _taken_apart(written: str) -> tuple[str, Holes]:
    """Return the key of a statement's shape, and its holes."""
    parts = _HOLE.split(written)
    holes = tuple(parts[2::3])
    del parts[2::3]
    return ";".join(parts), holes  # A `;` of the text is always a part by itself.


def hole_spans(line: str) -> list[tuple[int, int]]:
    """Return where a line has each of its holes."""
    return [hole.span(2) for hole in _HOLE.finditer(line)]


def text_of(token: Tree, holes: Holes) -> str:
    """Return what a statement has in the place of a token of its shape."""
    if token.hole == NO_HOLE:
        return token.text
    before, after = _MARGINS[token.kind]
    return token.text[:before] + holes[token.hole] + ":" * after


class Scanner:
    """Reads the statements of a stretch of text, and reports what is none."""

    def __init__(self, source: Source, report: Callable[[BadSyntax], None]) -> None:
        self.text = source.text
        self.report = report
        self._recent: dict[str, tuple[Shape, Holes]] = {}
        """Whole lines repeat too, unless they mention metadata."""
        self._piece, self._line = _line_patterns(source.has_cr)
        self._uses: Counter[Shape] = Counter()
        self._common: dict[str, list[tuple[re.Pattern[str], Shape]]] = {}
        """For each family of statements, a pattern of each shape that has been met often."""

    def scan(
        self,
        position: int,
        end: int,
        statements: list[ScannedStatement],
        pause_at: re.Pattern[str] | None = None,
    ) -> int:
        """Append statements, up to `end` or through a function's header; return where it ended.

        It also ends between two statements, if `pause_at` matches there.
        """
        text, append = self.text, statements.append
        piece_at, known = self._piece.match, _cache.shapes.get
        sound_from, recent = len(statements), self._recent
        while position < end and not (pause_at and pause_at.match(text, position)):
            shape = None
            if piece := piece_at(text, position, end):
                written = piece[0]
                if written in recent:
                    shape, holes = recent[written]
                elif written.startswith(_RECORD_LEAD):
                    shape, holes = self._record(piece)
                else:
                    key, holes = _taken_apart(written)
                    shape = known(key) or self._learn(piece, key)
                    if shape and "!" not in written and len(recent) < _MOST_RECENT:
                        recent[written] = shape, holes
            if shape:
                if shape.tree is BLANK:
                    position += len(written)
                    continue
                append((position, shape, holes))
                position += len(written)
            else:
                previous = statements[-1] if len(statements) > sound_from else None
                position, is_sound = self._parse(position, end, statements, previous)
                if not is_sound:
                    sound_from = len(statements)
                if len(statements) == sound_from:
                    continue
                shape = statements[-1][1]
            if shape.kind == "definition":
                break
        return position

    def statement_at(self, position: int, family: str = "") -> ScannedStatement | None:
        """Return the statement on the line at `position`, which can hold only one.

        Statements of one `family` are likely to have the same few shapes.
        """
        for pattern, shape in self._common.get(family, ()):
            if found := pattern.match(self.text, position):
                return position, shape, found.groups()
        statements: list[ScannedStatement] = []
        line = self._line.match(self.text, position)
        assert line is not None
        self.scan(position, line.end(), statements)
        if len(statements) > 1:
            second = next(shared_parser().tokens(self.text, statements[1][0], line.end()))
            self.report(BadSyntax(position, second.start, "expected the end of the line"))
        elif statements and family:
            self._note_use(statements[0][1], line[0], family)
        return statements[0] if statements else None

    def snippet(self, rule: Start) -> tuple[ScannedStatement, int] | None:
        """Read the start of the text as `rule`, and say where that ends. Report a failure.

        Whatever follows must look like the start of a statement.
        """
        text, parser = self.text, shared_parser()
        if piece := self._piece.fullmatch(text):
            without_holes, holes = _taken_apart(text)
            key = rule, without_holes
            shape = _cache.shapes.get(key) or self._learn(piece, key, rule)
            if shape and shape.tree is not BLANK:
                return (0, shape, holes), len(text)
        try:
            tree, tokens = parser.statement(text, 0, len(text), rule)
            if tree is None or tokens[-1].kind not in (END, *parser.first_kinds):
                raise UnexpectedError(tokens, rule)
        except UnexpectedError as error:
            self.report(_bad_syntax(text, 0, error))
            return None
        return _unshared(0, tree, tokens[:-1]), tokens[-2].end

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

    def _record(self, piece: re.Match[str]) -> tuple[Shape | None, Holes]:
        """Read a line that looks like a debug record. Those are many, and never the same."""
        written = piece[0]
        family = written[:19]  # as far as the type of the value
        for pattern, common in self._common.get(family, ()):
            if found := pattern.fullmatch(written):
                return common, found.groups()
        key, holes = _taken_apart(written)
        if shape := _cache.shapes.get(key) or self._learn(piece, key):
            self._note_use(shape, written, family)
        return shape, holes

    def _note_use(self, shape: Shape, line: str, family: str) -> None:
        self._uses[shape] += 1
        if self._uses[shape] == _USES_FOR_PATTERN and (common := _pattern_of(line, shape)):
            self._common.setdefault(family, []).append((common, shape))

    def _learn(
        self, piece: re.Match[str], key: str | tuple[Start, str], rule: Start = "statement"
    ) -> Shape | None:
        """Keep the shape of a piece, if the piece is one statement and its holes are tokens."""
        try:
            parsed = shared_parser().only_statement(self.text, *piece.span(), rule)
        except TooDeepError:
            return None
        if parsed is None or (holes := _align(parsed[1], piece)) is None:
            return None
        shape = Shape(parsed[0], holes, is_shared=True)
        _cache.keep(key, shape, len(piece[0]))
        return shape

    def _parse(
        self,
        position: int,
        end: int,
        statements: list[ScannedStatement],
        previous: ScannedStatement | None,
    ) -> tuple[int, bool]:
        """Parse one statement with no regard to lines. Return where to go on, and if it parsed."""
        parser = shared_parser()
        first = next(parser.tokens(self.text, position, end))
        if first.kind == END:
            return end, True
        if previous and first.kind not in parser.first_kinds and self._goes_on(previous, first):
            position = statements.pop()[0]
        try:
            tree, tokens = parser.statement(self.text, position, end)
        except UnexpectedError as error:
            return self._recover(position, error, end), False
        if tree is None or tokens[-1].start == first.start:
            return self._recover(position, UnexpectedError(tokens), end), False
        statements.append(_unshared(position, tree, tokens[:-1]))
        return tokens[-2].end, True

    def _goes_on(self, previous: ScannedStatement, token: Token) -> bool:
        """Tell if a token that starts no statement was meant as a part of the one before."""
        parser = shared_parser()
        *tokens, _ = parser.tokens(self.text, previous[0], token.start)
        expected = parser.expected_after(tokens) - {END}
        is_on_same_line = not LINE_END.search(self.text, tokens[-1].end, token.start)
        is_open = bool(expected or runaway_string(tokens))
        return token.kind in expected or (is_on_same_line and is_open)

    def _recover(self, position: int, error: UnexpectedError, end: int) -> int:
        """Report an error, and return the next line that is likely to start a statement."""
        text, tokens = self.text, error.tokens
        self.report(bad := _bad_syntax(text, position, error))
        if tokens[-1].kind == END:
            return end
        skipped = re.compile(_UP_TO_STATEMENT, re.VERBOSE).match(
            text, max(bad.offset, tokens[0].start), end
        )
        assert skipped is not None
        return skipped.end()


# Lines that continue a statement are skipped, so that one mistake gives one error.
_STATEMENT_START = r"""[ \t]*+(?:
      [%@$!^][^\s=,()]*+[ \t]*=
    | [-\w$.]++:[ \t]*+[;\r\n]
    | (?:define|declare|attributes|source_filename|uselistorder\w*|\#dbg_\w+|(?:\w*tail[ ])?call
      |ret|br|switch|indirectbr|invoke|callbr|resume|catchret|cleanupret|unreachable|store|fence
      |target[ ]+(?:triple|datalayout)|module[ ]+asm)\b(?!:)
    )"""
_UP_TO_STATEMENT = rf"""(?>(?:
      [^\r\n";/]++ | "[^"\r\n]*+"? | {LINE_COMMENT} | {BLOCK_COMMENT} | /\*[\s\S]*+ | /
    | [\r\n](?!{_STATEMENT_START}))*)"""
_DEFINITION = re.compile(r"[\r\n]define [^\r\n]*\{\Z")


def _starts_definition(text: str, start: int, end: int) -> bool:
    """Tell if a brace opens the next function: then this one lacks its closing brace."""
    line = max(text.rfind("\n", start, end), text.rfind("\r", start, end), start)
    return _DEFINITION.match(text, line, end) is not None


def _align(tokens: list[Token], piece: re.Match[str]) -> list[Token | None] | None:
    """Pair each hole with its token. Give up unless any other filling would lex the same way."""
    by_span = {
        (token.start + margins[0], token.end - margins[1]): token
        for token in tokens
        if (margins := _MARGINS.get(token.kind))
    }
    holes: list[Token | None] = []
    for match in _HOLE.finditer(piece.string, *piece.span()):
        token = by_span.pop(match.span(2), None)
        if token:
            token.hole = len(holes)
        elif match[1] != ";" or "/*" in piece.string[piece.start() : match.start()]:
            return None
        holes.append(token)
    return holes if all(token.kind in ("INTEGER", "LABEL") for token in by_span.values()) else None


def _unshared(position: int, tree: Tree, tokens: list[Token]) -> ScannedStatement:
    """Make a statement with a shape all of its own."""
    holes: list[Token | None] = []
    fillings = []
    for token in tokens:
        if margins := _MARGINS.get(token.kind):
            token.hole = len(holes)
            holes.append(token)
            fillings.append(token.text[margins[0] : len(token.text) - margins[1]])
    return position, Shape(tree, holes, is_shared=False), tuple(fillings)


def parsed_statements(text: str, position: int, end: int) -> Iterator[tuple[Tree, list[Token]]]:
    """Yield each statement's own tree and tokens, for text that is known to parse."""
    while True:
        tree, tokens = shared_parser().statement(text, position, end)
        if tree is None:
            return
        yield tree, tokens[:-1]
        position = tokens[-2].end
