"""Recognise the syntax of LLVM 3.6 and earlier, which old tutorials and answers still show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from llparse.messages import Diagnostic, diagnose
from llparse.source import Source
from llparse.syntax.parser import END, shared_parser
from llparse.syntax.tree import Token

_ADVICE = {
    "load": "'load' now names the loaded type first, as in 'load i32, i32* %p'",
    "getelementptr": "'getelementptr' now names the indexed type first, as in"
    " 'getelementptr i32, i32* %p, i32 1'",
    "metadata": "a node is now written without the word 'metadata', as in '!0 = !{!1}'",
}
_NESTING = {**dict.fromkeys("([{<", 1), **dict.fromkeys(")]}>", -1)}


def obsolete_syntax(source: Source, errors: Iterable[Diagnostic]) -> Diagnostic | None:
    """Return one error to stand for all, if one of them is on a line in the syntax before 3.7."""
    source = source.as_written(0)[0]  # The errors count the lines that the user wrote.
    for line in sorted({each.line for each in errors} - {0}):
        tokens = list(shared_parser().tokens(source.text, *source.line_span(line)))
        if keyword := next(_obsolete_keywords(tokens), None):
            lead = "this is the syntax of LLVM 3.6 and earlier, which llparse does not read"
            message = f"{lead}; {_ADVICE[keyword.text]}"
            return diagnose(source, keyword.start, message, "obsolete-syntax")
    return None


def _obsolete_keywords(tokens: Sequence[Token]) -> Iterator[Token]:
    for at, (token, following) in enumerate(pairwise(tokens)):
        if token.text == "metadata":
            if tokens[0].kind == "METADATA_ID" and following.text.startswith("!"):
                yield token
        elif token.text in _ADVICE and _starts_with_pointer(tokens, at + 1):
            yield token


def _starts_with_pointer(tokens: Sequence[Token], start: int) -> bool:
    """Tell if the operands begin with a typed pointer and its value, rather than a lone type."""
    while tokens[start].kind == "WORD" or tokens[start].text == "(":
        start += 1
    depth = 0
    for at in range(start, len(tokens) - 1):
        token, following = tokens[at], tokens[at + 1]
        depth += _NESTING.get(token.text, 0)
        if depth <= 0 and token.text == ",":
            break
        if depth == 0 and token.text == "*" and following.text not in ("*", ",", "(", "addrspace"):
            # With another type after it, only the comma of today's syntax is missing.
            return following.kind != END and not _is_followed_by_star(tokens, at + 1)
    return False


def _is_followed_by_star(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at + 1].text == "*" or tokens[at].text == "ptr"
