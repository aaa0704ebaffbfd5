"""The lines that tidying leaves as they are: by request, or because a test depends on them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from llparse.source import Section, Source, decode, encode, find_comments

_SWITCH = re.compile(r";+[ \t]*fmt:[ \t]*(off|on|skip)\b")
_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")
# FileCheck's ways to expect a message at some column.
_RELATIVE_PLACE = re.compile(r"@LINE *(?:([-+]) *(\d{1,9}))? *\]\]:(?:\[\[# *|\{\{\(?)?\d")
_ABSOLUTE_PLACE = re.compile(
    r"""(?:<stdin>|\.ll):(\d{1,9}):(?!1\b)\d  # `debugify` makes up places, all in column 1
    | (?:<stdin>:|\.ll:|(?<![\w.>]):?(?<!\w:))(\d{1,9}):\d+:\ error""",
    re.VERBOSE,
)
_COLUMN_OF_ANY_LINE = re.compile(r"(?:\}\}|\]\]):(\d{1,9}): error")
_CHECK = re.compile(r";[ \t]*(?!RUN:)[A-Z][-\w]*:([^\r\n]*)")
_PATTERN_IN_CHECK = re.compile(r"\{\{.*?\}\}|\[\[.*?\]\]")


def pinned_lines(source: Source) -> set[int]:
    """Return the numbers of the lines. Comments in the rest of a section's file count too."""
    if not isinstance(source, Section):
        return {*_switched_off(source), *_named_by_checks(source, source)}
    # A lone quote in a section that is not IR hides comments from a scan of the whole file.
    switched_off = (*_switched_off(source.whole), *_switched_off(source))
    # split-file may number the lines of each section from 1.
    return {*switched_off, *_named_by_checks(source.whole, source, source.lines_before)}


def quoted_lines(source: Source, tidied: str) -> Iterator[int]:
    """LLVM's errors show the line at fault, so a test may expect that line as it is spaced now."""
    script = source.whole.text if isinstance(source, Section) else source.text
    if "2>" not in script or not re.search(r"\bnot\b", script):
        return
    blanks = re.compile(r"(?!)" if "strict-whitespace" in script else r"[ \t]+")
    checks = (blanks.sub(" ", each) for each in _CHECK.findall(script))
    quotes = {piece.strip() for each in checks for piece in _PATTERN_IN_CHECK.split(each)}
    lines = zip(_LINE.findall(source.text, source.start), _LINE.findall(tidied), strict=False)
    for number, ((old, _), (new, _)) in enumerate(lines, start=1):
        old, new = blanks.sub(" ", old), blanks.sub(" ", new)
        if old != new and any(each in old and each not in new for each in quotes):
            yield number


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
            line = source.locate(comment.start()).line
            if switch[1] == "skip":
                yield line
            elif switch[1] == "off":
                off_since = off_since or line
            elif off_since:
                yield from range(off_since, line + 1)
                off_since = None
    if off_since:
        yield from range(off_since, source.locate(len(source.text)).line + 1)


def _named_by_checks(whole: Source, source: Source, lines_before: int = 0) -> Iterator[int]:
    text = whole.text
    known_ends = set()
    for place in _RELATIVE_PLACE.finditer(text) if "@LINE" in text else ():
        known_ends.add(text.index("]]", place.start()))
        yield whole.locate(place.start()).line + int(f"{place[1] or ''}{place[2] or 0}")
    if not any(sign in text for sign in ("<stdin>:", ".ll:", ": error")):
        return
    for place in _ABSOLUTE_PLACE.finditer(text):
        line = int(place[1] or place[2])
        yield from (line, lines_before + line)
    places = _COLUMN_OF_ANY_LINE.finditer(text)
    if columns := {int(each[1]) for each in places if each.start() not in known_ends}:
        for number, (line, _) in enumerate(_LINE.findall(source.text, source.start), start=1):
            if any(_may_start_token(line, column) for column in columns):
                yield number


def _may_start_token(line: str, column: int) -> bool:
    """LLVM counts columns in bytes."""
    at = len(decode(encode(line)[: max(column - 1, 0)]))
    return bool(line[at : at + 1].strip()) and not re.fullmatch(r"[%@\w]\w", line[at - 1 : at + 1])
