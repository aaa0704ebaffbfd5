"""Unified diffs. difflib alone takes quadratic time, which is hours on a large module."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from itertools import islice

from llparse.pairing import equal_items
from llparse.source import encode

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_NEEDS_QUOTES = re.compile(r'[\0-\x1f"\\]')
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
    """Lets difflib group our own pairs of lines into hunks."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        runs: list[list[int]] = []
        for a, b in equal_items(self._old, self._new):
            if runs and a - runs[-1][0] == b - runs[-1][1] == runs[-1][2]:
                runs[-1][2] += 1
            else:
                runs.append([a, b, 1])
        return [*map(Match._make, runs), Match(len(self._old), len(self._new), 0)]
