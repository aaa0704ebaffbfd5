"""LLVM's spacing and indentation, with each token and comment left on its line.

It needs only syntax. The spaces within a statement are worked out once for each shape.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from llparse.messages import MAX_ERRORS, Diagnostic, ParseError, diagnose, diagnose_statement
from llparse.source import BLOCK_COMMENT, LINE_COMMENT, LINE_END, Source
from llparse.syntax.conflicts import merge_conflicts
from llparse.syntax.parser import shared_parser
from llparse.syntax.statements import BadSyntax, ScannedStatement, Scanner, Shape, text_of
from llparse.syntax.tree import Token

_BODY_INDENTS = {
    "label": 0,
    "instruction": 2,
    "debug_record": 4,
    "use_list_order": 2,
    "end_of_body": 0,
}
_LABEL_COMMENT_COLUMN = 50
_CONTINUATION = 4
_CLAUSE_CONTINUATION = 8
_WITH_CLAUSE_LINES = frozenset(("invoke", "callbr", "landingpad"))

_OPENERS = frozenset("([{<")
_CLOSERS = frozenset(")]}>")
# These sets name rules of the grammar.
_PADDED_BRACKETS = frozenset(
    (
        *("struct_type", "packed_struct_type", "struct", "packed_struct"),
        *("attribute_group", "indexes", "incoming", "bundles", "switch"),
    )
)
_SPACE_BEFORE_PARENTHESIS = frozenset(
    ("function_type", "splat", "cast_expression", "address_expression", "expression")
)
_TIGHT_EQUALS = frozenset(("string_attribute", "group_setting"))
# LLVM's printer has its habits with these words.
_TIGHT_COMMAS = frozenset(("allocsize", "vscale_range"))
_TWO_SPACES_AFTER = frozenset(("avr_intrcc", "avr_signalcc"))

_GAP_PART = re.compile(rf"([ \t\0]*+)({LINE_END.pattern}|{LINE_COMMENT}|{BLOCK_COMMENT}|\Z)")


class _Gap(NamedTuple):
    """How many spaces go where, between two tokens."""

    space: int
    """Before the second token, if it shares a line with the first."""
    indent: int
    """Before the second token, if it starts a line."""
    comment_indent: int
    """Before a comment that starts a line. One at the margin stays there, as FileCheck's do."""
    before_comment: int = 1
    """Before a comment that follows the first token."""
    after_comment: int = 1
    """Between a block comment and the second token."""


class _Bracket(NamedTuple):
    """An open bracket, or the statement itself."""

    rule: str
    word: str
    """The token before the bracket."""
    is_padded: bool
    indent: int
    inner_indent: int


class _Layout(NamedTuple):
    """The tidy text of a shape, from its first token to its last."""

    template: str
    shrinks_by: int
    is_reusable: bool
    is_empty_phi: bool


def respaced(source: Source, statements: list[ScannedStatement]) -> str:
    text = source.text
    ends = [*(position for position, _, _ in statements[1:]), len(text)]
    layouts: dict[tuple[Shape, int], _Layout] = {}
    parts: list[str] = []
    at, in_body, before_comment, keeps_space = source.start, False, 1, False
    for (position, shape, holes), end in zip(statements, ends, strict=False):
        start, indent = source.skip_blanks(position), _BODY_INDENTS.get(shape.kind, 0) * in_body
        gap = _Gap(1, indent, 2 * in_body, before_comment)
        parts.append(_respace(text[at:start], gap, not parts, keeps_space))
        layout = layouts.get((shape, indent)) or _lay_out(text, start, end, shape, indent)
        if layout.is_reusable:
            layouts[shape, indent] = layout
        parts.append(written := layout.template.format(*holes))

        at, keeps_space = start + len(written) + layout.shrinks_by, layout.is_empty_phi
        in_body = shape.kind == "definition" or (in_body and shape.kind != "end_of_body")
        is_label = shape.kind == "label"
        before_comment = max(_LABEL_COMMENT_COLUMN - len(written), 1) if is_label else 1
    parts.append(_respace(text[at:], _Gap(0, 0, 0, after_comment=0), not parts))
    tidied = "".join(parts)
    return tidied if not tidied or tidied[-1] in "\r\n" else tidied + source.line_end


def read_statements(source: Source) -> list[ScannedStatement]:
    """Raise ParseError if the syntax is wrong."""
    diagnostics: list[Diagnostic] = []

    def report(error: BadSyntax) -> None:
        diagnostics.append(diagnose(source, error.offset, error.message, error.code))
        if len(diagnostics) == MAX_ERRORS:
            raise ParseError(merge_conflicts(source) or diagnostics)

    scanner = Scanner(source, report)
    statements: list[ScannedStatement] = []
    position = source.start
    while position < len(source.text):
        position = scanner.scan(position, len(source.text), statements)
    if diagnostics:
        raise ParseError(merge_conflicts(source) or diagnostics)
    if misplaced := _first_misplaced(statements):
        raise ParseError([diagnose_statement(source, *misplaced, "syntax-error")])
    return statements


def _first_misplaced(statements: list[ScannedStatement]) -> tuple[int, str] | None:
    """Check the one thing that the grammar leaves open: what lies within a function's braces."""
    header = None
    for position, shape, _ in statements:
        if header is not None:
            if shape.kind not in _BODY_INDENTS:
                return position, "expected '}' to end the function before this"
            if shape.kind == "end_of_body":
                header = None
        elif shape.kind == "definition":
            header = position
        elif shape.kind == "end_of_body":
            return position, "this '}' closes nothing"
        elif shape.kind in _BODY_INDENTS and shape.kind != "use_list_order":
            return position, f"this {shape.kind.replace('_', ' ')} is outside any function"
    return None if header is None else (header, "this function has no closing '}'")


def _lay_out(text: str, start: int, end: int, shape: Shape, indent: int) -> _Layout:
    parser = shared_parser()
    *tokens, _ = parser.tokens(text, start, end)
    owners = parser.owners(tokens)
    fields = tuple(f"{{{number}}}" for number in range(len(shape.holes)))
    holes = {hole.index: text_of(hole, fields) for hole in shape.holes if hole}
    is_empty_phi = "phi" in owners and "incoming" not in owners

    parts = [holes.get(0) or _literal(tokens[0].text)]
    shrinks_by, is_reusable = 0, shape.is_shared
    for index, gap in enumerate(_gaps(text, tokens, owners, indent, is_empty_phi), start=1):
        old = text[tokens[index - 1].end : tokens[index].start]
        new = _respace(old, gap)
        parts += _literal(new), holes.get(index) or _literal(tokens[index].text)
        shrinks_by += len(old) - len(new)
        is_reusable &= ";" not in old  # the next of this shape may have another comment
    return _Layout("".join(parts), shrinks_by, is_reusable, is_empty_phi)


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _gaps(
    text: str, tokens: list[Token], owners: list[str], indent: int, is_empty_phi: bool
) -> Iterator[_Gap]:
    """Say what goes before each token of a statement but the first."""
    step = _CONTINUATION if _WITH_CLAUSE_LINES.isdisjoint(owners) else _CLAUSE_CONTINUATION
    brackets = [_Bracket("", "", False, indent, indent + step)]
    line_indent = indent
    for index in range(1, len(tokens)):
        before, token, owner = tokens[index - 1], tokens[index], owners[index]
        inside = brackets[-1]
        space = _space(before, owners[index - 1], token, owner, inside)
        if is_empty_phi and token.text == "," and len(brackets) == 1:
            space, is_empty_phi = 1, False  # LLVM leaves the space before the missing list
        is_edge = token.text in _CLOSERS or (token.text == "{" and owner == "definition")
        gap = _Gap(
            space,
            inside.indent if is_edge else inside.inner_indent,
            inside.inner_indent,
            before_comment=int(space > 0 or before.text not in _OPENERS),
            after_comment=int(space > 0 or not (is_edge or token.text == ",")),
        )
        yield gap

        if LINE_END.search(text, before.end, token.start):
            line_indent = gap.indent
        if token.text in _CLOSERS:
            line_indent = brackets.pop().indent
        elif token.text in _OPENERS:
            is_padded = owner in _PADDED_BRACKETS and token.text != "<"
            inner_indent = line_indent + (_CONTINUATION if token.text == "(" else 2)
            brackets.append(_Bracket(owner, before.text, is_padded, line_indent, inner_indent))


def _space(before: Token, before_owner: str, token: Token, owner: str, inside: _Bracket) -> int:
    """Count the spaces between two tokens of a line. Tokens are never run into one."""
    left, right = before.text, token.text
    if left in _OPENERS or right in _CLOSERS:
        return inside.is_padded and not (left in _OPENERS and right in _CLOSERS)
    if right in (",", "*"):
        return 0
    if left == ",":
        return not (inside.rule == "arguments" and inside.word in _TIGHT_COMMAS)
    if right == "(":
        return owner in _SPACE_BEFORE_PARENTHESIS or left.endswith(":")
    if "=" in (left, right):
        return (before_owner if left == "=" else owner) not in _TIGHT_EQUALS
    if "|" in (left, right):
        return inside.rule != "arguments"
    if left in ("!", "c"):
        return token.kind == "INTEGER"
    return 2 if left in _TWO_SPACES_AFTER else 1


def _respace(blanks: str, gap: _Gap, starts_line: bool = False, keeps_space: bool = False) -> str:
    """Change the spaces among the line ends and comments that lie between two tokens."""
    parts = []
    previous = ""
    for spaces, part in _GAP_PART.findall(blanks):
        ends_line = part.startswith(("\r", "\n"))
        if ends_line:
            # Without a space, a CR and an LF would become one line end.
            is_kept = (previous, part) == ("\r", "\n") or (keeps_space and not previous)
            count = int(is_kept and spaces != "")
        elif starts_line and len(spaces) == _LABEL_COMMENT_COLUMN and part == "; No predecessors!":
            count = len(spaces)  # Before release 9, llvm-dis gives such a block no label.
        elif starts_line:
            count = gap.comment_indent * (spaces != "") if part else gap.indent
        elif previous:
            count = 1 if part else gap.after_comment
        elif part:
            count = max(gap.before_comment, part[0] == ";")
        else:
            count = gap.space
        parts.append(" " * count + part)
        if not part:
            break
        previous, starts_line = part, ends_line
    return "".join(parts)
