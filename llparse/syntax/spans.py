"""Where a statement and its operands lie in the text. Nothing is stored: they are parsed again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from llparse.docstrings import documented
from llparse.source import Source
from llparse.syntax.parser import shared_parser
from llparse.syntax.statements import Scanner
from llparse.syntax.tree import Token, Tree

# For each rule that has bare values, which of its children they are.
_VALUES = {
    **dict.fromkeys(("typed_value", "call_argument", "destination", "metadata_operand"), (-1,)),
    **dict.fromkeys(("catchswitch", "catchret", "cleanupret", "pad", "call_site"), (2,)),
    **dict.fromkeys(("binary", "compare"), (4,)),
    "incoming": (1, 3),
}


@documented
class Span(NamedTuple):
    """A stretch of the text as it was read. Lines and columns count from 1."""

    start: int
    """The offset of its first character."""
    end: int
    """The offset just after its last character."""
    line: int
    """The line of its first character."""
    column: int
    """The column of its first character."""
    end_line: int
    """The line of its last character."""
    end_column: int
    """The column just after its last character."""


def statement_span(source: Source, origin: int) -> Span:
    """Return the span of the statement at `origin`. That of a definition includes its body."""
    tree, tokens = shared_parser().full_statement(source.text, origin)
    end = tokens[-1].end
    if tree.kind == "definition":
        end = Scanner(source, lambda _: None).body_end(end)[0] + 1
    return _span(source, tokens[0].start, end)


def operand_spans(source: Source, origin: int) -> list[Span]:
    """Return the span of each operand of the instruction at `origin`, without its type."""
    tree, _ = shared_parser().full_statement(source.text, origin)
    return [_span_of(source, value) for value in _operands(tree)]


def parameter_spans(source: Source, origin: int) -> list[Span]:
    """Return the span of each parameter in the header at `origin`, with its type."""
    tree, _ = shared_parser().full_statement(source.text, origin)
    listed = tree.child("header").child("parameters")
    return [_span_of(source, parameter) for parameter in listed.find_all("parameter")]


def _operands(tree: Tree) -> Iterator[Tree]:
    values = [at % len(tree.children) for at in _VALUES.get(tree.kind, ())]
    for at, child in enumerate(tree.children):
        if at in values:
            yield child
        elif child.kind != "attachment" and not child.kind.endswith(("type", "pointer")):
            yield from _operands(child)


def _span_of(source: Source, tree: Tree) -> Span:
    tokens = [each for each in tree.walk() if isinstance(each, Token)]
    return _span(source, tokens[0].start, tokens[-1].end)


def _span(source: Source, start: int, end: int) -> Span:
    (written, start), (_, last) = source.as_written(start), source.as_written(end - 1)
    end = max(last + 1, start)
    return Span(start, end, *written.locate(start)[1:], *written.locate(end)[1:])
