"""Recognise the markers that a merge leaves in a file."""

from __future__ import annotations

import re

from llparse.messages import MAX_ERRORS, Diagnostic, diagnose
from llparse.source import LINE_START, Source

_MARKER = re.compile(LINE_START + r"(?:([<>|])\1{6}(?: [^\r\n]*+)?|={7})(?![^\r\n])")


def merge_conflicts(source: Source) -> list[Diagnostic]:
    """Return an error for each conflict, or for each marker that was left over from one.

    Ask only about a text that does not parse, since a string or a comment may hold such a line.
    """
    if not any(character * 7 in source.text for character in "<|=>"):
        return []
    spans: list[tuple[int, int]] = []
    is_open = False
    for marker in _MARKER.finditer(source.text):
        start = spans.pop()[0] if is_open and marker[1] != "<" else marker.start()
        spans.append((start, marker.end()))
        is_open = marker[1] != ">"
    message = "this is the marker of a merge conflict; resolve the conflict and remove its markers"
    return [
        diagnose(source, start, message, "merge-conflict", end) for start, end in spans[:MAX_ERRORS]
    ]
