"""The syntax tree and the tokens of a whole text, as Lark's own classes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from operator import itemgetter

import lark

from llparse.files import source_of
from llparse.garbage import collection_paused
from llparse.messages import MAX_ERRORS, ParseError, diagnose
from llparse.source import BYTE_ORDER_MARK, decode
from llparse.syntax.parser import shared_parser
from llparse.syntax.statements import BadSyntax, ScannedStatement, Scanner, Shape
from llparse.syntax.tree import Token, Tree

_Item = lark.Token | lark.Tree[lark.Token]
_Recipe = list[tuple[lark.Token, Callable[[list[_Item]], Sequence[_Item]]]]
"""For each rule of a statement, innermost first: its name, and what picks its children from a
list that has the statement's tokens and then the trees made so far."""


def parse_tree(text: str | bytes) -> lark.Tree[lark.Token]:
    """Return the concrete syntax tree of some IR, or raise ParseError. Only the syntax is checked.

    It is what Lark builds from the grammar with `keep_all_tokens=True` and
    `maybe_placeholders=False`, so Lark's visitors work on it. Tokens have their positions.
    """
    source = source_of(text, "<string>")
    statements: list[ScannedStatement] = []
    errors: list[BadSyntax] = []
    with collection_paused():
        scanner, position = Scanner(source, errors.append), source.start
        while position < len(source.text) and len(errors) < MAX_ERRORS:
            position = scanner.scan(position, len(source.text), statements)
        if errors:
            found = (diagnose(source, each.offset, each.message, each.code) for each in errors)
            raise ParseError(list(found)[:MAX_ERRORS])
        trees = _trees(source.text, source.start, statements)
        return lark.Tree(lark.Token("RULE", "module"), list(trees))


def tokens(text: str | bytes) -> Iterator[lark.Token]:
    """Yield every token of a text, so that joined they are the text. This never raises.

    Beside the grammar's terminals, such as `LOCAL`, the types are `SPACE`, `COMMENT`,
    `BLOCK_COMMENT`, and `STRAY` for a character that starts no token.
    """
    text = text if isinstance(text, str) else decode(text)
    if start := int(text.startswith(BYTE_ORDER_MARK)):
        yield lark.Token("SPACE", BYTE_ORDER_MARK, 0, 1, 1, 1, 1, 1)
    yield from _tokens(text, start, keeps_blanks=True)


def _tokens(text: str, start: int, keeps_blanks: bool) -> Iterator[lark.Token]:
    """Lines and columns are counted as Lark does: from 1, and by line feeds alone."""
    parser = shared_parser()
    names, new = parser.terminal_names, str.__new__
    line, line_start, line_end = 1, start - 1, (text + "\n").index("\n")
    for match in parser.matches(text, start, keeps_blanks):
        kind = match.lastgroup
        if kind is None:
            return
        first, last = match.span(kind)
        while line_end < first:
            line, line_start, line_end = line + 1, line_end, text.find("\n", line_end + 1)
            line_end = len(text) if line_end < 0 else line_end
        written = text[first:last]
        token = new(lark.Token, written)  # Lark's own constructor takes three times as long.
        token.type = names.get(written, kind)
        token.value = written
        token.start_pos = first
        token.end_pos = last
        token.line = token.end_line = line
        token.column = first - line_start
        token.end_column = last - line_start
        if line_end < last:
            token.end_line = line + written.count("\n")
            token.end_column = len(written) - written.rindex("\n")
        yield token


def _trees(text: str, start: int, statements: list[ScannedStatement]) -> Iterator[_Item]:
    following, new = _tokens(text, start, keeps_blanks=False), object.__new__
    known: dict[Shape, tuple[int, _Recipe]] = {}
    ends = [*(position for position, _, _ in statements[1:]), len(text)]
    for (position, shape, _), end in zip(statements, ends, strict=False):
        if shape not in known:
            tree, own = shared_parser().full_statement(text, position, end)
            known[shape] = len(own), _recipe(tree, len(own))
        count, recipe = known[shape]
        items: list[_Item] = [*islice(following, count)]
        for name, pick in recipe:
            made = new(lark.Tree)  # This is all that its constructor does.
            made.data = name
            made.children = [*pick(items)]
            made._meta = None
            items.append(made)
        yield items[-1]


def _recipe(statement: Tree, token_count: int) -> _Recipe:
    recipe: _Recipe = []
    made: list[int] = []  # The places of the subtrees whose parent is still to come.
    for tree in reversed(list(statement.walk())):
        if isinstance(tree, Token):
            made.append(tree.index)
            continue
        places = [made.pop() for _ in tree.children]
        first = places[0] if places else 0
        pick = (
            itemgetter(*places)
            if len(places) > 1
            else itemgetter(slice(first, first + len(places)))
        )
        made.append(token_count + len(recipe))
        recipe.append((lark.Token("RULE", tree.kind), pick))
    return recipe
