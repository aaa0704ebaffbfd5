"""Find the attribute groups that a text uses."""

from __future__ import annotations

import re

from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, long_run_of, written_key
from llparse.syntax.trivia import BLANKS

_GROUP = re.compile(
    long_run_of(rf'[^#";/]++|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}|#(?![0-9])')
    + rf"#([0-9]++)({BLANKS}=)?"
)
_LIKELY = re.compile("#[0-9]")


def mentioned_groups(text: str) -> set[str]:
    """Return the keys of the groups that a text uses."""
    keys, position = set(), 0
    while _LIKELY.search(text, position) and (mention := _GROUP.match(text, position)):
        position = mention.end()
        if mention[2] is None:
            keys.add(written_key(mention[1]))
    return keys
