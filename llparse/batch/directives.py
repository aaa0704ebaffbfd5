"""The comments in which a file speaks to the commands, such as `; llparse: skip`."""

from __future__ import annotations

import re
from typing import NamedTuple

from llparse.diagnostics import ParseError, diagnose, suggestion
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
    text = source.text
    if text.find("llparse:", start, end) < 0:
        return outer
    for comment, starts_line in find_comments(text, start, end):
        if starts_line and (lead := _LEAD.match(text, *comment.span())):
            # A reason may follow, after another semicolon.
            stop = lead.end() + len(text[lead.end() : comment.end()].partition(";")[0])
            items = list(_ITEM.finditer(text, lead.end(), stop))
            for item in () if _is_prose(items) else items:
                outer = _with_item(outer, item, source)
    return outer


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
