"""Unified diffs. difflib alone takes quadratic time, which is hours on a large module."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from itertools import islice

from llparse.source import encode

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_NEEDS_QUOTES = re.compile(r'[\0-\x1f"\\]')
_SMALL_GAP = 100
_SHORT_LINES = 14
_SHORT_WIDTH = 200


def unified_diff(before: str, after: str, name: str) -> str:
    """Return a diff that `patch -p0` applies."""
    if _NEEDS_QUOTES.search(name):
        name = '"' + _NEEDS_QUOTES.sub(lambda m: f"\\{encode(m[0])[0]:03o}", name) + '"'
    name += "\t" * (" " in name)
    return "".join([f"--- {name}\n+++ {name}\n", *_hunks(before, after, context=3)])


def short_diff(before: str, after: str, names: tuple[str, str]) -> str:
    """Return the first few changes, with long lines cut around where they first differ."""
    lines = [line[:-1] for line in islice(_hunks(before, after, context=0), _SHORT_LINES + 1)]
    old, new = (next((line for line in lines if line[0] == sign), "") for sign in "-+")
    column = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if at and a != b), 0)
    shown = [_cut(line, column) for line in lines[:_SHORT_LINES]]
    more = ["..."] * (len(lines) > _SHORT_LINES)
    return "\n".join([f"--- {names[0]}", f"+++ {names[1]}", *shown, *more])


def _cut(line: str, column: int) -> str:
    if len(line) <= _SHORT_WIDTH:
        return line
    start = max(min(column - _SHORT_WIDTH // 2, len(line) - _SHORT_WIDTH), 1)
    end = start + _SHORT_WIDTH
    return line[0] + "..." * (start > 1) + line[start:end] + "..." * (end < len(line))


def _hunks(before: str, after: str, context: int) -> Iterator[str]:
    old, new = _LINE.findall(before), _LINE.findall(after)
    for group in _AnchoredMatcher(old, new).get_grouped_opcodes(context):
        first, last = group[0], group[-1]
        yield f"@@ -{_range(first[1], last[2])} +{_range(first[3], last[4])} @@\n"
        for tag, old_start, old_end, new_start, new_end in group:
            yield from _marked(" " if tag == "equal" else "-", old[old_start:old_end])
            if tag != "equal":
                yield from _marked("+", new[new_start:new_end])


def _range(start: int, end: int) -> str:
    return str(end) if end - start == 1 else f"{start + (end > start)},{end - start}"


def _marked(mark: str, lines: list[str]) -> Iterator[str]:
    for line in lines:
        if line.endswith("\n"):
            yield mark + line
        else:
            yield from (f"{mark}{line}\n", "\\ No newline at end of file\n")


class _AnchoredMatcher(SequenceMatcher[str]):
    """Pairs the lines that each side has once, and then searches only between those."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        runs: list[list[int]] = []
        for a, b in _equal_lines(self._old, self._new):
            if runs and a - runs[-1][0] == b - runs[-1][1] == runs[-1][2]:
                runs[-1][2] += 1
            else:
                runs.append([a, b, 1])
        return [*map(Match._make, runs), Match(len(self._old), len(self._new), 0)]


def _equal_lines(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    a = b = 0
    for next_a, next_b in [*_anchors(old, new), (len(old), len(new))]:
        if next_a > a and next_b > b:
            yield from ((a + i, b + j) for i, j in _within_gap(old[a:next_a], new[b:next_b]))
        if next_a < len(old):
            yield next_a, next_b
        a, b = next_a + 1, next_b + 1


def _within_gap(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    if len(old) != len(new) and max(len(old), len(new)) <= _SMALL_GAP:
        for a, b, size in SequenceMatcher(None, old, new).get_matching_blocks():
            yield from ((a + at, b + at) for at in range(size))
        return
    # Pair the lines by position: from the top while they agree, then from the bottom.
    shorter = min(len(old), len(new))
    head = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    yield from ((at, at) for at in range(head))
    for back in range(shorter - head, 0, -1):
        if old[-back] == new[-back]:
            yield len(old) - back, len(new) - back


def _anchors(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """Return the longest series of unique lines that both sides have in the same order."""
    old_counts, new_counts = Counter(old), Counter(new)
    places = {line: b for b, line in enumerate(new) if old_counts[line] == new_counts[line] == 1}
    ends: list[int] = []  # the lowest place in `new` at which a series of each length ends
    links: dict[int, tuple[int, int]] = {}  # for such a place: that in `old`, and the one before
    for a, line in enumerate(old):
        if (b := places.get(line)) is not None:
            length = bisect_left(ends, b)
            ends[length : length + 1] = [b]
            links[b] = a, ends[length - 1] if length else -1
    series, b = [], ends[-1] if ends else -1
    while b >= 0:
        a, earlier = links[b]
        series.append((a, b))
        b = earlier
    return series[::-1]
