"""Find numbered nodes without parsing them. With debug info they are most of a file.

A plain line holds one whole node and mentions no global, so it can wait until it is touched.
"""

from __future__ import annotations

import re

from llparse.source import encode

_NUMBER = r"!(0|[1-9][0-9]{0,8}+)[ ]=[ ]"
PLAIN_NODE = re.compile(
    rf"""[\r\n]++{_NUMBER}(?>(?:[^"\r\n;=@/]++|"[^"\r\n]*+")+)(?<=[)}}])
    (?=[\r\n]++![0-9]++[ ]=|[\r\n]*+\Z)""",
    re.VERBOSE,
)
STRETCH_LENGTH = 1 << 15

_AFTER_NODE = re.compile(rf"\n(?<=[)}}]\n){_NUMBER}")
_UNREMARKABLE = bytes(set(range(256)).difference(b'"\r\n;=@/'))
_PLAIN_MARKS = re.compile(rb'(?>(?:\n=(?>(?:"[^"\r\n]*+")*))*)')


def plain_stretch(text: str, start: int) -> tuple[dict[str, int], int]:
    """Do for many lines at once what PLAIN_NODE does for one, which is faster.

    Return the offset of each node by its number, and where the last ends. If some line is not
    plain, there are no nodes.
    """
    end = max(text.rfind("\n", start, start + STRETCH_LENGTH), start)
    marks = encode(text[start:end]).translate(None, _UNREMARKABLE)
    is_closed = text.endswith((")", "}"), start, end)
    if not (is_closed and PLAIN_NODE.match(text, end) and _PLAIN_MARKS.fullmatch(marks)):
        return {}, start
    nodes = {line[1]: line.start() for line in _AFTER_NODE.finditer(text, start, end)}
    return (nodes, end) if len(nodes) == marks.count(b"\n") else ({}, start)
