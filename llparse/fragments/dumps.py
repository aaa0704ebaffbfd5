"""Text from LLVM's pass logs: its headings, and the dumps that no module can be made of."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from llparse.messages import ParseError, diagnose, diagnose_statement
from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, Patched, Source, TextEdit
from llparse.syntax.names import NO_FUNCTION, Mention, Names

# Strings and comments are matched too, so that a heading within one is passed over.
_HEADING = re.compile(
    r"(?<![^\r\n\ufeff])(?P<heading>(?:; )?\*\*\* IR Dump [^\r\n]*\*\*\*)"
    rf"|{STRING}|{BLOCK_COMMENT}|{LINE_COMMENT}"
)
_LOOP_COMMENT = re.compile("; (?:Preheader:|Loop:|Exit blocks)")


def with_headings_as_comments(source: Source) -> Source:
    """Older releases print the heading of -print-after-all as it is, and not as a comment."""
    starts = [at for at in _headings(source) if source.text[at] != ";"]
    return Patched(source, [TextEdit(at, at, "; ", at) for at in starts]) if starts else source


def refuse_logs_and_loops(names: Names, mentions: Sequence[Mention]) -> None:
    """Raise one error that says what such a text is, in place of many about its lines."""
    source, headings = names.source, _headings(names.source)
    code = (each for each in names.entries if each.shape.kind in ("label", "instruction"))
    stray = next((each for each in code if each.function == NO_FUNCTION), None)
    has_function = any(each.function != NO_FUNCTION for each in names.entries)
    if stray and not has_function and _LOOP_COMMENT.search(source.text):
        message = (
            "this is the dump of a loop pass, which lacks the function around its blocks;"
            " print it again with -print-module-scope"
        )
        raise ParseError([diagnose_statement(source, stray.origin, message, "not-ir")])
    defined = Counter(e.name for e in mentions if e.is_definition and e.name.kind != "local")
    if len(headings) > 1 and (stray or max(defined.values(), default=0) > 1):
        message = "this is a whole pass log; cut out the one dump that you want to complete"
        raise ParseError([diagnose(source, headings[1], message, "not-ir")])


def _headings(source: Source) -> list[int]:
    found = _HEADING.finditer(source.text) if "*** IR Dump " in source.text else ()
    return [each.start() for each in found if each["heading"]]
