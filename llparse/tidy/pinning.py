"""The lines that `; fmt: off` and `; fmt: skip` keep from being tidied."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from llparse.source import Section, Source, find_comments

_SWITCH = re.compile(r";+[ \t]*fmt:[ \t]*(off|on|skip)\b")
_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")


def pinned_lines(source: Source) -> set[int]:
    """Return the numbers of the lines. `; fmt: off` holds from one part of a file to the next."""
    pinned = set(_switched_off(source))
    if isinstance(source, Section):
        lines_before = source.locate(0).line - 1
        pinned.update(line - lines_before for line in _switched_off(source.whole))
    return pinned


def with_lines_restored(source: Source, tidied: str, numbers: Collection[int]) -> str:
    if not numbers:
        return tidied
    old, new = _LINE.findall(source.text, source.start), _LINE.findall(tidied)
    pairs = enumerate(zip(old, new, strict=False), start=1)
    return "".join((a if number in numbers else b) + end for number, ((a, _), (b, end)) in pairs)


def _switched_off(source: Source) -> Iterator[int]:
    if "fmt:" not in source.text:
        return
    off_since = None
    for comment, _ in find_comments(source.text, 0, len(source.text)):
        if switch := _SWITCH.match(comment[0]):
            line = source.line_at(comment.start())
            if switch[1] == "skip":
                yield line
            elif switch[1] == "off":
                off_since = off_since or line
            elif off_since:
                yield from range(off_since, line + 1)
                off_since = None
    if off_since:
        yield from range(off_since, source.line_at(len(source.text)) + 1)
