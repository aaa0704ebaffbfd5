"""The tidy style: LLVM's spacing, except where the author has a reason for another."""

from __future__ import annotations

from itertools import zip_longest

from llparse.source import BYTE_ORDER_MARK, Source
from llparse.syntax.parser import shared_parser
from llparse.tidy.pinning import pinned_lines, with_lines_restored
from llparse.tidy.spacing import read_statements, respaced

__all__ = ["same_tokens", "tidy"]


def tidy(source: Source, keeps_alignment: bool = False) -> str:
    """Return the text with LLVM's spacing. Raise ParseError if its syntax is wrong."""
    statements = read_statements(source)
    text = respaced(source, statements)
    if text == source.text:
        return text
    pinned = pinned_lines(source)
    if keeps_alignment:
        from llparse.tidy.alignment import realigned

        offsets = (source.skip_blanks(position) for position, _, _ in statements)
        starts = {source.line_at(offset) for offset in offsets}
        text = realigned(source, text, starts, pinned)
    return with_lines_restored(source, text, pinned)


def same_tokens(before: str, after: str) -> bool:
    """Tell if two texts have the same tokens and comments, on the same lines."""
    spellings = shared_parser().spellings
    streams = (spellings(text, int(text.startswith(BYTE_ORDER_MARK))) for text in (before, after))
    pairs = zip_longest(*streams, fillvalue="")
    return before == after or all(a == b or not (a + b).strip("\r\n") for a, b in pairs)
