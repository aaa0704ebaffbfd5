"""The comments in which a file speaks to the commands, such as `; llparse: skip`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from llparse.messages import ParseError, diagnose, suggestion
from llparse.source import Source, find_comments
from llparse.spec.releases import NEWEST, OLDEST, RELEASES

_LEAD = re.compile(r";+[ \t]*llparse:")
_ITEM = re.compile(r"([^\s,=]+)(?:[ \t]*=[ \t]*([^\s,]*))?")
_NAMES = ("skip", "llvm")


class Directives(NamedTuple):
    skips: bool = False
    llvm: int | None = None


def read_directives(source: Source, start: int, end: int, outer: Directives) -> Directives:
    """Add the directives in a stretch of text to `outer`. Raise ParseError for a wrong one."""
    for item in _items(source.text, start, end):
        outer = _with_item(outer, item, source)
    return outer


def with_release(text: str, release: int) -> str:
    """Make each `llvm=N` in the directives of a text name another release."""
    for item in reversed(list(_items(text, 0, len(text)))):
        if item[1] == "llvm" and item[2]:
            text = f"{text[: item.start(2)]}{release}{text[item.end(2) :]}"
    return text


def _items(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    if text.find("llparse:", start, end) < 0:
        return
    for comment, starts_line in find_comments(text, start, end):
        if starts_line and (lead := _LEAD.match(text, *comment.span())):
            # A reason may follow, after another semicolon.
            stop = lead.end() + len(text[lead.end() : comment.end()].partition(";")[0])
            items = list(_ITEM.finditer(text, lead.end(), stop))
            if not _is_prose(items):
                yield from items


def _is_prose(items: list[re.Match[str]]) -> bool:
    """Tell a remark, such as `; llparse: was used here`, from a directive or a mistyped one."""
    if len(items) < 2:
        return False
    word, value = items[0].groups()
    return value is None and word not in _NAMES and not suggestion(word, _NAMES)


def _with_item(directives: Directives, item: re.Match[str], source: Source) -> Directives:
    name, value = item.groups()
    if item[0] == "skip":
        return directives._replace(skips=True)
    if name == "llvm" and value in map(str, RELEASES):
        return directives._replace(llvm=int(value))
    if name == "llvm":
        message = f"expected 'llvm=N', with a release from {OLDEST} to {NEWEST}"
    else:
        hint = suggestion(name, _NAMES) or "; write 'skip' or 'llvm=N', and a reason after a ';'"
        message = f"unknown directive '{item[0]}'{hint}"
    raise ParseError([diagnose(source, item.start(), message, "invalid-directive", item.end())])
