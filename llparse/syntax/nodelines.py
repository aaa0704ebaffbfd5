"""Find numbered nodes without parsing them. With debug info they are most of a file.

A plain line holds one whole node and mentions no global, so it can wait until it is touched.
"""

from __future__ import annotations

import re
from itertools import accumulate

from llparse.source import encode

_NUMBER = r"!(0|[1-9][0-9]{0,8}+)[ ]=[ ]"
PLAIN_NODE = re.compile(
    rf"""[\r\n]++{_NUMBER}(?>(?:[^"\r\n;=@/]++|"[^"\r\n]*+")+)(?<=[)}}])
    (?=[\r\n]++![0-9]++[ ]=|[\r\n]*+\Z)""",
    re.VERBOSE,
)
STRETCH_LENGTH = 1 << 15

_NUMBERED_LINE = re.compile(rf"\n{_NUMBER}[^\n]++(?<=[)}}])")
_UNREMARKABLE = bytes(set(range(256)).difference(b'"\r\n;=@/'))
_PLAIN_MARKS = re.compile(rb'(?>(?:\n=(?>(?:"[^"\r\n]*+")*))*)')


def plain_stretch(text: str, start: int) -> tuple[dict[str, int], int]:
    """Do for many lines at once what PLAIN_NODE does for one, which is faster.

    Return the offset of each node by its number, and where the last ends. If some line is not
    plain, there are no nodes.
    """
    end = max(text.rfind("\n", start, start + STRETCH_LENGTH), start)
    stretch = text[start:end]
    marks = encode(stretch).translate(None, _UNREMARKABLE)
    if not (PLAIN_NODE.match(text, end) and _PLAIN_MARKS.fullmatch(marks)):
        return {}, start
    lines = stretch.split("\n")[1:]
    offsets = accumulate([len(line) + 1 for line in lines], initial=start)
    nodes = dict(zip(_NUMBERED_LINE.findall(stretch), offsets, strict=False))
    return (nodes, end) if len(nodes) == len(lines) else ({}, start)
