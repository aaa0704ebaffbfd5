"""Find the stretch of a large text that has its types and globals, without parsing it.

A compiler writes the target first and the metadata last. What lies between can then wait until a
program asks for a global.
"""

from __future__ import annotations

import re

from llparse.source import encode, long_run_of

MIN_LENGTH = 1 << 18
"""A shorter text takes so little time that nothing is put off."""

_FIRST_SYMBOL = re.compile(r"\n(?=[%$@]|define |declare )")
_NAMED_METADATA = re.compile(r"![a-z][\w.]*+ = ", re.ASCII)
_UNREMARKABLE = bytes(set(range(256)).difference(b'"\r\n;=!^%@#/'))
_BLANKS = r"(?>(?:[\r\n]++|;[^\r\n]*+)*)"
# What is left of a text whose strings end on their lines, and which has no `/* */` comment, and no
# `=` after the name of metadata or of a summary entry.
_MARKS = re.compile(
    long_run_of(rf'[\r\n=%@#]++|"[^"\r\n]*+"|;[^\r\n]*+|!++(?!{_BLANKS}=)').encode()
)
_OTHER_KEYWORDS = ("source_filename", "triple", "datalayout", "module", "deplibs")


def symbol_stretch(text: str) -> tuple[int, int] | None:
    """Return a stretch with only types, comdats, globals and attribute groups, if one is plain.

    It starts and ends between statements, and named metadata follows it.
    """
    first = _FIRST_SYMBOL.search(text) if len(text) >= MIN_LENGTH else None
    end = text.find("\n!", first.end()) if first else -1
    if first is None or end < 0 or not _NAMED_METADATA.match(text, end + 1):
        return None
    start, end = _before_line_breaks(text, first.start()), _before_line_breaks(text, end)
    if any(_has_word(text, word, start, end) for word in _OTHER_KEYWORDS):
        return None
    for stretch in (text[:start], text[start:end]):
        if not _MARKS.fullmatch(encode(stretch).translate(None, _UNREMARKABLE)):
            return None
    return start, end


def _before_line_breaks(text: str, offset: int) -> int:
    while offset and text[offset - 1] in "\r\n":
        offset -= 1
    return offset


def _has_word(text: str, word: str, start: int, end: int) -> bool:
    """Tell if a word may be a keyword somewhere: it does not go on as a longer name would."""
    while (found := text.find(word, start, end)) >= 0:
        start = found + len(word)
        if not (text[start].isalnum() or text[start] in "._"):
            return True
    return False
