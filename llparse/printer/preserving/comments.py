"""The text of comments that edits have changed or brought along."""

from __future__ import annotations

from collections.abc import Iterable

from llparse.syntax.comments import Comments, split_trail


def lines_above(comments: Comments, indent: str, line_end: str, old: str = "") -> str:
    """Return whole lines. Those that the `old` text has keep their indentation, and set that of
    the others.
    """
    indents = {
        line.lstrip(" \t"): line[: line.index(";")] for line in old.split(line_end) if ";" in line
    }
    indent = next(iter(indents.values()), "" if comments.is_flush_left else indent)

    def joined(lines: Iterable[str]) -> str:
        return "".join(indents.get(each, indent) + each + line_end for each in lines)

    return (
        joined(comments.further_up) + line_end * bool(comments.further_up) + joined(comments.above)
    )


def trail_with(comment: str | None, old: str = "") -> str:
    """Return the rest of a statement's line, with another comment than it had."""
    spaces, earlier = split_trail(old)
    if comment == earlier:
        return old
    return spaces.rstrip(" \t") if comment is None else (spaces or " ") + comment


def lines_below(comments: Comments, indent: str, line_end: str) -> str:
    return "".join(line_end + indent + each for each in comments.below)
