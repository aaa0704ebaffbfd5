"""The syntax tree and the tokens of a whole text, as Lark's own classes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

import lark

from llparse.files import source_of
from llparse.garbage import collection_paused
from llparse.messages import MAX_ERRORS, ParseError, diagnose
from llparse.source import BYTE_ORDER_MARK, decode
from llparse.syntax.parser import shared_parser
from llparse.syntax.statements import BadSyntax, Holes, ScannedStatement, Scanner, Shape, text_of
from llparse.syntax.tree import Token, Tree

_Item = lark.Token | lark.Tree[lark.Token]
_Spelling = tuple[int, str, str, Token | None]
"""A token's distance from the one before, its type, and its text or else the hole that has that."""
_Recipe = list[tuple[int, lark.Token | None]]
"""For each rule and token of a statement, outermost first: which rule holds it, counting from 1,
and its name if it is a rule."""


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
        module: lark.Tree[lark.Token] = lark.Tree(lark.Token("RULE", "module"), [])
        _add_trees(module.children, source.text, source.start, statements)
        return module


def tokens(text: str | bytes) -> Iterator[lark.Token]:
    """Yield every token of a text, so that joined they are the text. This never raises.

    Beside the grammar's terminals, such as `LOCAL`, the types are `SPACE`, `COMMENT`,
    `BLOCK_COMMENT`, and `STRAY` for a character that starts no token.
    """
    text = text if isinstance(text, str) else decode(text)
    if start := int(text.startswith(BYTE_ORDER_MARK)):
        yield lark.Token("SPACE", BYTE_ORDER_MARK, 0, 1, 1, 1, 1, 1)
    parser = shared_parser()
    spellings = (
        (0, parser.terminal_names.get(match[0], str(match.lastgroup)), match[0], None)
        for match in parser.matches(text, start)
    )
    yield from _tokens(text, start, [(start, spellings, ())])


def _tokens(
    text: str, start: int, stretches: Iterable[tuple[int, Iterable[_Spelling], Holes]]
) -> Iterator[lark.Token]:
    """Yield the tokens of some stretches of a text, each given with the offset where it starts.

    Lines and columns are counted as Lark does: from 1, and by line feeds alone.
    """
    new, cls = str.__new__, lark.Token
    line, line_start, line_end = 1, start - 1, (text + "\n").index("\n")
    for last, spellings, holes in stretches:
        for gap, kind, fixed, hole in spellings:
            written = fixed if hole is None else text_of(hole, holes)
            first = last + gap if gap else last  # Adding nothing would make another integer.
            last = first + len(written)
            while line_end < first:
                line, line_start, line_end = line + 1, line_end, text.find("\n", line_end + 1)
                line_end = len(text) if line_end < 0 else line_end
            token = new(cls, written)  # Lark's own constructor takes three times as long.
            token.type = kind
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


def _add_trees(
    trees: list[_Item], text: str, start: int, statements: list[ScannedStatement]
) -> None:
    """Make each tree before its children: the garbage collector is much faster in that order."""
    recipes, stretches = [], []
    known: dict[Shape, tuple[_Recipe, list[_Spelling]]] = {}
    ends = [*(position for position, _, _ in statements[1:]), len(text)]
    for (position, shape, holes), end in zip(statements, ends, strict=False):
        if (plan := known.get(shape)) is None:
            tree, own = shared_parser().full_statement(text, position, end)
            plan = _recipe(tree), _spellings(shape, position, own)
            if text.find(";", position, own[-1].start) < 0:  # A comment's length would vary.
                known[shape] = plan
        recipes.append(plan[0])
        stretches.append((position, plan[1], holes))
    following, new, cls = _tokens(text, start, stretches), object.__new__, lark.Tree
    for recipe in recipes:
        holders = [trees]
        for holder, name in recipe:
            if name is None:
                holders[holder].append(next(following))
                continue
            made = new(cls)  # This is all that its constructor does.
            made.data = name
            made.children = []
            made._meta = None
            holders[holder].append(made)
            holders.append(made.children)


def _spellings(shape: Shape, position: int, own: list[Token]) -> list[_Spelling]:
    names, holes = shared_parser().terminal_names, {e.index: e for e in shape.holes if e}
    ends = [position, *(token.end for token in own)]
    return [
        (token.start - end, names.get(token.text, token.kind), token.text, holes.get(token.index))
        for token, end in zip(own, ends, strict=False)
    ]


def _recipe(statement: Tree) -> _Recipe:
    recipe: _Recipe = []
    waiting, rules = [(0, statement)], 0
    while waiting:
        holder, tree = waiting.pop()
        if isinstance(tree, Token):
            recipe.append((holder, None))
        else:
            recipe.append((holder, _rule_name(tree.kind)))
            rules += 1
            waiting += [(rules, child) for child in reversed(tree.children)]
    return recipe


@cache
def _rule_name(kind: str) -> lark.Token:
    return lark.Token("RULE", kind)
