"""Find the attribute groups that a text uses."""

from __future__ import annotations

import re

from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, long_run_of, written_key
from llparse.syntax.trivia import BLANKS

_GROUP = re.compile(
    long_run_of(rf'[^#";/]++|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}|#(?![0-9])')
    + rf"#([0-9]++)({BLANKS}=)?"
)


def mentioned_groups(text: str) -> set[str]:
    """Return the keys of the groups that a text uses."""
    keys, position = set(), 0
    while _may_mention(text, position) and (mention := _GROUP.match(text, position)):
        position = mention.end()
        if mention[2] is None:
            keys.add(written_key(mention[1]))
    return keys


def _may_mention(text: str, position: int) -> bool:
    """Look for a digit after a `#`. That is much faster than the pattern, which reads strings."""
    while position := text.find("#", position) + 1:
        if text[position : position + 1].isdigit():
            return True
    return False
