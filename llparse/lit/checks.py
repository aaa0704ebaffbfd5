"""Find the FileCheck lines that a rewrite of a test's IR has left behind."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, Source

_STRING_OR_COMMENT = re.compile(rf"({STRING})|{LINE_COMMENT}|{BLOCK_COMMENT}")
_PATTERN = re.compile(r"\{\{.*?\}\}|\[\[.*?\]\]")
# Keywords, the names of intrinsics and attachments, and the star of a typed pointer.
_WORD = re.compile(r"(?<![-\w$.%@!#])[@!#]?[A-Za-z][-\w$.]*+|(?<=[\w\])>}\"*])\*")
_MADE_OF_DEBUG_INFO = re.compile(r"\bDW_|\.debug[_$]|\.(?:cv_)?loc\b|DEBUG_VALUE|DBG_VALUE")


class Expectation(NamedTuple):
    """A pattern that a test looks for in some output, and where the test has it."""

    pattern: str
    source: Source
    start: int
    end: int


def stale_checks(checks: Iterable[Expectation], old: str, new: str) -> list[Expectation]:
    """Return the checks that spell a word or a phrase which the old IR has and the new one lacks.

    What the test's tools make of the new IR is unknown, so these may fail and others may too.
    """
    if not (checks := list(checks)):
        return []
    old, new = _code(old), _code(new)
    gone = set(_WORD.findall(old)).difference(_WORD.findall(new))
    has_lost_debug_info = "!DICompileUnit" in gone

    def is_stale(check: Expectation) -> bool:
        if not gone.isdisjoint(_WORD.findall(_PATTERN.sub("_", check.pattern))):
            return True
        if has_lost_debug_info and _MADE_OF_DEBUG_INFO.search(check.pattern):
            return True
        phrases = (" ".join(phrase.split()) for phrase in _PATTERN.split(check.pattern))
        return any(phrase in old and phrase not in new for phrase in phrases)

    return list(filter(is_stale, checks))


def _code(text: str) -> str:
    """Return IR without its comments, and with one space between its words."""
    return " ".join(_STRING_OR_COMMENT.sub(r"\1", text).split())
