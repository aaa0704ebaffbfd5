"""Find the FileCheck lines that a rewrite of a test's IR has left behind."""

from __future__ import annotations

import re
from collections.abc import Iterable

from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING

_STRING_OR_COMMENT = re.compile(rf"({STRING})|{LINE_COMMENT}|{BLOCK_COMMENT}")
_PATTERN = re.compile(r"\{\{.*?\}\}|\[\[.*?\]\]")
# Keywords, the names of intrinsics and attachments, and the star of a typed pointer.
_WORD = re.compile(r"(?<![-\w$.%@!#])[@!#]?[A-Za-z][-\w$.]*+|(?<=[\w\])>}\"*])\*")


def stale_checks(checks: Iterable[re.Match[str]], old: str, new: str) -> list[re.Match[str]]:
    """Return the checks that spell a word or a phrase which the old IR has and the new one lacks.

    What the test's tools make of the new IR is unknown, so these may fail and others may too.
    """
    old, new = _code(old), _code(new)
    gone = set(_WORD.findall(old)).difference(_WORD.findall(new))

    def is_stale(check: re.Match[str]) -> bool:
        if not gone.isdisjoint(_WORD.findall(_PATTERN.sub("_", check[1]))):
            return True
        phrases = (" ".join(phrase.split()) for phrase in _PATTERN.split(check[1]))
        return any(phrase in old and phrase not in new for phrase in phrases)

    return list(filter(is_stale, checks))


def _code(text: str) -> str:
    """Return IR without its comments, and with one space between its words."""
    return " ".join(_STRING_OR_COMMENT.sub(r"\1", text).split())
