"""Line up again, after respacing, the tokens that the author had lined up.

Tokens that stood in one column are joined in a set, and each set is moved as one, from left to
right.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from llparse.source import Source, display_width
from llparse.syntax.parser import shared_parser

_TAB_SIZE = 8
# How many lines of code may lie between two that are lined up.
_CODE_REACH = 3
_COMMENT_REACH = 10
_MOST_PASSES = 8
_KIND = re.compile(r'(-?\d)|([%@])|(c?")|(!)|(\w)|(;|/\*)|')
_NUMBER, _COMMENT = 1, 6

_Edge = tuple[str, str, int]


@dataclass(eq=False, slots=True)
class _Cell:
    """A token or a comment, with the blanks before it."""

    row: _Line
    index: int
    text: str
    kind: int | str
    """One of the groups of `_KIND`, or the text of a mark."""
    old_gap: str
    old_width: int
    """How many columns the old gap took."""
    old_column: int
    old_shown_column: int
    """The same on a screen, where some characters are wide."""
    tidy_width: int
    column: int = 0
    peers: list[_Cell] | None = None
    """The cells that it is lined up with, and itself. They all share this list."""

    @property
    def least_width(self) -> int:
        """After a label, LLVM's own gap is wide."""
        return min(self.tidy_width, 1) if self.kind == _COMMENT else self.tidy_width

    @property
    def is_padded(self) -> bool:
        return self.index > 0 and self.old_width > max(self.least_width, 1)

    @property
    def is_set_off(self) -> bool:
        """Tell if it has one space where LLVM has none, which may be padding or a mere habit."""
        return (self.old_width, self.tidy_width) == (1, 0) and self.text != "*"

    @property
    def edges(self) -> list[_Edge]:
        """The columns by which it can be lined up. Editors count them in two ways."""
        starts = (("characters", self.old_column), ("screen", self.old_shown_column))
        edges = [(unit, "start", column) for unit, column in starts]
        if self.kind == _NUMBER:
            edges += ((unit, "end", column + len(self.text)) for unit, column in starts)
        return edges

    @property
    def previous(self) -> _Cell:
        return self.row.cells[self.index - 1]


@dataclass(eq=False, slots=True)
class _Line:
    """A line. A string or a comment that spans lines does not end one."""

    is_pinned: bool
    starts_statement: bool
    cells: list[_Cell] = field(default_factory=list)
    by_edge: dict[_Edge, _Cell] = field(default_factory=dict)
    ending: str = ""
    placed: int = 0
    """How many of its cells have their column."""

    @property
    def has_code(self) -> bool:
        return bool(self.cells) and self.cells[0].kind != _COMMENT


def realigned(source: Source, tidied: str, starts: Container[int], pinned: Container[int]) -> str:
    """`starts` has the lines on which a statement starts, and `pinned` those that stay."""
    # One pass settles real files. Columns that coincide by chance can ask for the impossible,
    # though, and the padding that is left of such a set has to go in the next.
    for _ in range(_MOST_PASSES):
        rows = list(_rows(source, tidied, starts, pinned))
        _join_continuations(rows)
        _join_columns(row for row in rows if row.has_code)
        _join_comments(rows)
        sets = {id(cell.peers): cell.peers for row in rows for cell in row.cells if cell.peers}
        for peers in sorted(sets.values(), key=lambda cells: min(e.old_column for e in cells)):
            _place_together(peers)
        text = "".join(map(_written, rows))
        if text in (source.text, tidied):
            break
        source = Source(text, source.path)
    return text


def _rows(
    source: Source, tidied: str, starts: Container[int], pinned: Container[int]
) -> Iterator[_Line]:
    parser = shared_parser()
    pairs = zip_longest(parser.spaced(source.text, source.start), parser.spaced(tidied, 0))
    row, end, surplus = _Line(1 in pinned, 1 in starts), 0, 0
    for old, new in pairs:
        if new is None:
            break
        text, tidy_width = new[1], new.start(1) - new.start()
        if not text or text[0] in "\r\n":
            row.ending = new[0]
            yield row
            line = source.line_at(old.end()) if old else 0
            row, end, surplus = _Line(line in pinned, line in starts), 0, 0
            continue
        gap = source.text[old.start() : old.start(1)]
        width = len((" " * (end % _TAB_SIZE) + gap).expandtabs(_TAB_SIZE)) - end % _TAB_SIZE
        if not gap and text.rstrip() == ";":  # as in `declare void @f();`, a habit from C
            tidy_width = 0
        kind = ((match := _KIND.match(text)) and match.lastindex) or text
        column = end + width
        cell = _Cell(
            row, len(row.cells), text, kind, gap, width, column, column + surplus, tidy_width
        )
        row.cells.append(cell)
        row.by_edge.update(dict.fromkeys(cell.edges, cell))
        end = column + len(text)
        surplus += 0 if text.isascii() else display_width(text) - len(text)


# ---- What was lined up


def _join(one: _Cell, other: _Cell) -> None:
    small, large = sorted((one.peers or [one], other.peers or [other]), key=len)
    if small is not large:
        large += small
        for cell in (large[0], *small):
            cell.peers = large


def _join_continuations(rows: list[_Line]) -> None:
    statement: list[_Line] = []
    comments: list[_Line] = []
    for row in filter(lambda each: each.cells, rows):
        if not row.has_code:
            comments += [row] * (row.cells[0].old_column > 0)  # one at the margin stays there
        elif row.starts_statement:
            _join_within(statement, comments)
            statement, comments = [row], []
        else:
            statement += *comments, row
            comments = []
    _join_within(statement, comments)


def _join_within(statement: list[_Line], comments_after: list[_Line]) -> None:
    """Join the start of each later line of a statement to the nearest token above it."""
    if len(statement) < 2:
        return
    start, above = statement[0].cells[0], dict(statement[0].by_edge)
    hanging: set[_Cell] = set()  # the starts of lines that stand under a token within a line
    for row in statement[1:]:
        first = row.cells[0]
        if start.tidy_width == start.old_column < first.old_column:
            # The statement does not move, so the author's indentation stays, lined up or not.
            first.tidy_width, first.peers = first.old_width, [first]
        for anchor in (above[edge] for edge in first.edges if edge in above):
            if anchor in hanging or (anchor.index and anchor.kind != _COMMENT):
                hanging.add(first)
                _join(anchor, first)
            elif not anchor.index and anchor is not start and anchor.tidy_width == first.tidy_width:
                _join(anchor, first)
        above.update(row.by_edge)
    last = statement[-1].cells[0]
    for comment in (row.cells[0] for row in comments_after):
        if comment.old_column == last.old_column > start.old_column:
            _join(last, comment)


def _join_columns(rows: Iterable[_Line]) -> None:
    """Join each token that has extra spaces before it to its like in the lines nearby."""
    set_off: list[tuple[_Cell, _Cell]] = []
    unpadded: list[tuple[_Cell, _Cell]] = []
    for one, other in _in_one_column(rows):
        if _is_under_opcode(one, other) or _is_under_opcode(other, one):
            _join(one, other)
        elif one.index and other.index and _are_alike(one, other):
            if one.is_set_off and other.is_set_off:
                set_off.append((one, other))
            elif one.is_padded or other.is_padded:
                _join(one, other)
            elif one.is_set_off or other.is_set_off:
                # One space is weak evidence, so the tokens before must be alike too.
                if one.index == other.index or one.previous.text == other.previous.text:
                    _join(one, other)
            else:
                unpadded.append((one, other))
    # `%r0 ,` is padded if, some lines away, `%r10,` shows the reason.
    for one, other in (*set_off, *reversed(set_off)):
        if one.peers or other.peers:
            _join(one, other)
    # The widest entries of a table have no padding, and may lie between two stretches of it.
    for one, other in unpadded:
        if one.peers and other.peers:
            _join(one, other)


def _in_one_column(rows: Iterable[_Line]) -> Iterator[tuple[_Cell, _Cell]]:
    recent: deque[_Line] = deque(maxlen=_CODE_REACH)
    for row in rows:
        for other in recent:
            peers = other.by_edge
            yield from ((cell, peers[edge]) for edge, cell in row.by_edge.items() if edge in peers)
        recent.append(row)


def _are_alike(one: _Cell, other: _Cell) -> bool:
    """Tell tokens that play the same role from those that share a column by chance."""
    if _COMMENT in (one.kind, other.kind):
        return False
    if one.kind == other.kind or one.previous.text == other.previous.text:
        return True
    return one.index == other.index and one.previous.kind == other.previous.kind


def _is_under_opcode(first: _Cell, other: _Cell) -> bool:
    """Tell if a statement that has no result is indented to the opcode of one that has."""
    is_opcode = other.index == 2 and other.previous.text == "=" and other.row.starts_statement
    return is_opcode and not first.index and first.row.starts_statement and first.text.isalpha()


def _join_comments(rows: list[_Line]) -> None:
    """Join comments after code to those nearby, and to the lines that carry them on."""
    latest: dict[_Edge, tuple[int, _Cell]] = {}
    """For each column, the last comment after code, and how many lines of code came before it."""
    code_lines, carried = 0, None
    for row in rows:
        code_lines += row.has_code
        comment = row.cells[-1] if row.cells and row.cells[-1].kind == _COMMENT else None
        if comment and row.has_code:
            for at, peer in (latest[edge] for edge in comment.edges if edge in latest):
                is_padded = comment.is_padded or peer.is_padded
                if is_padded and code_lines - at <= _COMMENT_REACH:
                    _join(comment, peer)
            latest.update(dict.fromkeys(comment.edges, (code_lines, comment)))
        elif comment and carried and any(edge in carried.edges for edge in comment.edges):
            _join(comment, carried)
        else:
            comment = None
        carried = comment


# ---- Where it goes


def _place_together(peers: list[_Cell]) -> None:
    """Move a set as far left as its widest line allows. One with room to spare keeps that."""
    inner = [cell for cell in peers if cell.index]
    if any(cell.row.is_pinned for cell in peers):
        shift = 0
    elif not inner:
        shift = max(cell.tidy_width - cell.old_column for cell in peers)
    else:
        shift = max(_end_before(cell) + cell.least_width - cell.old_column for cell in inner)
        if all(cell.is_padded for cell in inner):
            firsts = (cell.row.cells[0] for cell in inner)
            shift = max(shift, *(first.column - first.old_column for first in firsts))
    for cell in sorted(peers, key=lambda each: each.index):
        if cell.index >= cell.row.placed:
            least = _end_before(cell) + cell.least_width if cell.index else 0
            cell.column, cell.row.placed = max(cell.old_column + shift, least), cell.index + 1


def _end_before(cell: _Cell) -> int:
    _place_up_to(cell.row, cell.index)
    return cell.previous.column + len(cell.previous.text)


def _place_up_to(row: _Line, count: int) -> None:
    """Give LLVM's spacing to those of a row's first cells that have no column yet."""
    for cell in row.cells[row.placed : count]:
        end = cell.previous.column + len(cell.previous.text) if cell.index else 0
        cell.column = cell.old_column if row.is_pinned else end + cell.tidy_width
    row.placed = max(row.placed, count)


def _written(row: _Line) -> str:
    _place_up_to(row, len(row.cells))
    pieces: list[str] = []
    end = 0
    for cell in row.cells:
        width = cell.column - end
        is_as_it_was = (cell.column, width) == (cell.old_column, cell.old_width)
        keeps_tabs = is_as_it_was and cell.peers and width > 1
        pieces += cell.old_gap if keeps_tabs else " " * width, cell.text
        end = cell.column + len(cell.text)
    return "".join(pieces) + row.ending
