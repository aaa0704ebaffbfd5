"""Which comments of a text belong to which statement."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from llparse.source import LINE_END, Source
from llparse.syntax.statements import ScannedStatement, Scanner, parsed_statements
from llparse.syntax.trivia import (
    code_end,
    comments_in,
    line_above,
    line_start,
    rest_of_line,
    with_line_comments,
)

ABOUT_THE_FILE = re.compile(
    r"[ \t]*;+[ \t]*(?:(?:RUN|REQUIRES|UNSUPPORTED|XFAIL|llparse):|ModuleID = )"
)
"""Such a line belongs to no statement, even if one follows it directly."""
_BLANKS = " \t\r\n\0"


class Comments(NamedTuple):
    """The comments of one statement, each from its `;` to the end of its line."""

    above: tuple[str, ...] = ()
    trailing: str | None = None
    further_up: tuple[str, ...] = ()
    """Those that a blank line sets apart. They are only listed when the statement takes them."""
    below: tuple[str, ...] = ()
    """Those that no statement follows, as at the end of a body."""
    is_flush_left: bool = False
    """Whether the lines above start in the first column, as CHECK lines often do."""

    def lines(self) -> tuple[str, ...]:
        return *self.further_up, *self.above, *filter(None, [self.trailing]), *self.below


NO_COMMENTS = Comments()


class Segment(NamedTuple):
    """A statement, with the blanks before it and the rest of its line."""

    origin: int
    kind: str
    lead: str
    start: int
    end: int
    trail: str


def above_start(source: Source, start: int) -> int | None:
    """Return where the comment lines just above a token start, or else where its own line does.

    The result is None if the token is not the first on its line.
    """
    text = source.text
    first = line_start(text, start)
    while first and (above := line_above(text, first)):
        offset, line = above
        comment = line.lstrip(" \t")
        if not comment.startswith(";") or ABOUT_THE_FILE.match(line):
            break
        # The last line of a string or of a `/* */` comment can look like a comment too.
        may_deceive = '"' in line or "*/" in line
        if may_deceive and offset + len(line) - len(comment) not in source.comment_starts:
            break
        first = offset
    return first


def comments_of(source: Source, origin: int) -> Comments:
    """Return the comments next to a statement. That of a definition ends at its opening brace."""
    _, tokens = next(parsed_statements(source.text, origin, len(source.text)))
    return _adjacent(source, tokens[0].start, rest_of_line(source.text, tokens[-1].end) or "")


def segments(source: Source, position: int, end: int) -> Iterator[Segment]:
    """Cut up a stretch of text that has been parsed before, and so has no syntax errors."""
    text = source.text
    origins, kinds = _statements_in(source, position, end)
    for origin, kind, limit in zip(origins, kinds, [*origins[1:], end], strict=False):
        written = text[origin:limit]
        if origin == position and _is_bare(written) and text.startswith(("\r", "\n"), limit):
            length = len(written.lstrip(_BLANKS))
            yield Segment(origin, kind, written[:-length], limit - length, limit, "")
            position = limit
            continue
        start = source.skip_blanks(origin)
        stop = code_end(text, start, limit)
        trail = rest_of_line(text, stop) or ""
        yield Segment(origin, kind, text[position:start], start, stop, trail)
        position = stop + len(trail)


def _is_bare(statement: str) -> bool:
    """Tell if a statement has no comment before it or in it, and no blanks after it."""
    return ";" not in statement and "/" not in statement and statement[-1] not in _BLANKS


def _statements_in(source: Source, position: int, end: int) -> tuple[list[int], list[str]]:
    """Return the offset and the kind of each statement. Those of a body may be known already."""
    known = source.bodies.get(end)
    if known and known[0][0] == position:
        return known
    scanner = Scanner(source, lambda error: None)
    statements: list[ScannedStatement] = []
    while position < end:
        position = scanner.scan(position, end, statements)
    return [origin for origin, _, _ in statements], [shape.kind for _, shape, _ in statements]


def all_comments(source: Source, position: int, end: int) -> dict[int, Comments]:
    """Give every comment in a stretch of text to a statement, by the offset of its first token.

    What comes after the last statement is under `end`.
    """
    text = source.text
    found: dict[int, Comments] = {}
    if not comments_in(text[position:end]):
        return {}
    last = definition = end
    for segment in segments(source, position, end):
        own = _adjacent(source, segment.start, segment.trail)
        lead = _lines_in(segment.lead)
        rest = _lines_in(text[segment.start : segment.end] + segment.trail)
        further_up = lead[: len(lead) - len(own.above)] + rest[: len(rest) - bool(own.trailing)]
        if segment.kind == "end_of_body":
            found[last] = found[last]._replace(below=lead)
            found[definition] = found[definition]._replace(below=rest)
        else:
            last = segment.start
            definition = last if segment.kind == "definition" else definition
            found[last] = own._replace(further_up=further_up)
        position = segment.end + len(segment.trail)
    found[end] = Comments(_lines_in(text[position:end]))
    return found


def split_trail(trail: str) -> tuple[str, str | None]:
    """Part the rest of a statement's line into what precedes its `;` comment, and that comment."""
    last = comments_in(trail)[-1:]
    comment = last[0] if last and last[0].startswith(";") else None
    return trail.removesuffix(comment or ""), comment


def _adjacent(source: Source, start: int, trail: str) -> Comments:
    first = above_start(source, start)
    above = () if first is None else _lines_in(source.text[first:start])
    is_flush_left = bool(above) and source.text.startswith(";", first)
    return Comments(above, split_trail(trail)[1], is_flush_left=is_flush_left)


def _lines_in(text: str) -> tuple[str, ...]:
    """Return the comments in a text. Each line of a `/* */` comment becomes a `;` comment."""
    comments = map(with_line_comments, comments_in(text))
    return tuple(line for each in comments for line in LINE_END.split(each))
