"""The names and keywords that can be typed at a place. The text need not parse."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_letters, digits

from lsprotocol import types
from lsprotocol.types import CompletionItemKind as ItemKind

from llparse.cli.lsp.documents import Document
from llparse.source import BLOCK_COMMENT, STRING
from llparse.spec import attributes, conventions, debuginfo, dwarf, effects, instructions
from llparse.spec import globals as symbols
from llparse.spec.meanings.attachments import ATTACHMENTS
from llparse.syntax.names import NO_FUNCTION, Kind, Names
from llparse.syntax.parser import TokenFollower, shared_parser
from llparse.syntax.tables import literal_kind
from llparse.syntax.tree import Token

_Offer = tuple[str, ItemKind]

# An editor asks again as the word grows, if it is told that there are more.
_MOST_OFFERS = 500
_WORD_CHARACTERS = f"-$._{ascii_letters}{digits}"
# The group is the opening of one that has not ended.
_STRING_OR_COMMENT = re.compile(rf'{STRING}|{BLOCK_COMMENT}|([";]|/\*)')
_KINDS: dict[str, tuple[Kind, ItemKind]] = {
    "%": ("type", ItemKind.Struct),
    "@": ("global", ItemKind.Variable),
    "$": ("comdat", ItemKind.Module),
    "!": ("node", ItemKind.Reference),
    "#": ("group", ItemKind.Property),
}
_INTEGER_TYPES = ("i1", "i8", "i16", "i32", "i64", "i128")


def completions(document: Document, names: Names, offset: int) -> types.CompletionList:
    """Offer what contains the word before the cursor. Comments and strings get nothing."""
    source = names.source
    line_start = source.line_span(source.line_at(offset))[0]
    line = source.text[line_start:offset]
    opening = next((each for each in _STRING_OR_COMMENT.finditer(line) if each[1]), None)
    if opening is None:
        start = len(line.rstrip(_WORD_CHARACTERS))
        start -= line[start - 1 : start] in ("%", "@", "!", "#")
    elif opening[1] == '"' and line[: opening.start()].endswith(("%", "@", "$")):
        start = opening.start() - 1
    else:
        return types.CompletionList(is_incomplete=False, items=[])
    typed, start = line[start:], line_start + start
    if typed[:1] in _KINDS:
        offers = _names(names, start, typed[0])
    else:
        offers = _keywords(names, start, starts_line=not line.removesuffix(typed).strip())
    sought = (typed[1:].lstrip('"') if typed[:1] in _KINDS else typed).lower()
    fitting = {text: kind for text, kind in offers if sought in text.lower()}
    ranked = sorted(fitting, key=lambda text: not text.startswith(typed))
    closes_quote = opening is not None and source.text.startswith('"', offset)
    replaced = document.range(source, start, offset + closes_quote)
    items = [
        types.CompletionItem(text, kind=fitting[text], text_edit=types.TextEdit(replaced, text))
        for text in ranked[:_MOST_OFFERS]
    ]
    return types.CompletionList(is_incomplete=len(ranked) > _MOST_OFFERS, items=items)


def _names(names: Names, start: int, sigil: str) -> Iterator[_Offer]:
    if sigil == "%":
        at = names.index_at(start)
        function = names.entries[at].function if at >= 0 else NO_FUNCTION
        wants_label = names.source.text[max(start - 80, 0) : start].split()[-1:] == ["label"]
        for each in names.definitions("local", function):
            is_label = each.token.kind == "LABEL"
            if is_label or not wants_label:
                yield str(each.name), ItemKind.Reference if is_label else ItemKind.Variable
        if wants_label:
            return
    kind, item_kind = _KINDS[sigil]
    for each in names.definitions(kind):
        is_function = each.entry.function != NO_FUNCTION
        yield str(each.name), ItemKind.Function if is_function else item_kind
    if sigil == "!":
        words = (*ATTACHMENTS, *debuginfo.NODES, "DIExpression", "DIArgList")
        yield from ((f"!{word}", ItemKind.Keyword) for word in words)
    elif sigil == "#":
        yield from ((word, ItemKind.Keyword) for word in instructions.DEBUG_RECORDS)


def _keywords(names: Names, start: int, starts_line: bool) -> Iterator[_Offer]:
    """Yield the words that the grammar allows here, or all of them after a syntax error."""
    parser, at = shared_parser(), names.index_at(start)
    origin = names.entries[at].origin if at >= 0 else start
    *tokens, _ = parser.tokens(names.source.text, origin, start)
    follower, is_sound = TokenFollower(parser, "statement"), True
    for token in tokens:
        is_sound = is_sound and follower.expects(token.kind)
        follower.feed(token.kind)

    def fits(kind: str) -> bool:
        return (
            not is_sound or follower.expects(kind) or (starts_line and kind in parser.first_kinds)
        )

    words = [word for word in parser.keywords if fits(literal_kind(word))]
    if fits("INTEGER_TYPE"):
        words += _INTEGER_TYPES
    if fits("WORD"):
        words += _table_words()
    yield from ((word, ItemKind.Keyword) for word in words)
    if fits("LABEL"):
        yield from ((f"{name}:", ItemKind.Field) for name in _fields(tokens))


def _fields(tokens: list[Token]) -> Iterable[str]:
    """Return the fields of the kind of debug-info node that was last named."""
    rows = (debuginfo.NODES.get(e.text[1:]) for e in reversed(tokens) if e.kind == "METADATA_NAME")
    row = next(filter(None, rows), None)
    return row.fields if row else ()


@cache
def _table_words() -> list[str]:
    """List the keywords that the grammar reads as any word, and lowering looks up."""
    tables: list[Iterable[str]] = [
        *instructions.FLAGS.values(),
        *instructions.PREDICATES.values(),
        instructions.ORDERINGS,
        instructions.ATOMIC_OPERATIONS,
        instructions.ASM_FLAGS,
        symbols.LINKAGES,
        symbols.PREEMPTIONS,
        symbols.VISIBILITIES,
        symbols.DLL_STORAGES,
        symbols.TLS_MODELS,
        symbols.UNNAMED_ADDRS,
        symbols.COMDAT_SELECTIONS,
        symbols.SANITIZER_FLAGS,
        ("thread_local", "externally_initialized"),
        attributes.ATTRIBUTES,
        conventions.CONVENTIONS,
        effects.MEMORY_ACCESSES,
        effects.MEMORY_LOCATIONS,
        effects.CAPTURE_COMPONENTS,
        effects.FP_CLASSES,
        *dwarf.ENUMS.values(),
    ]
    return [word for table in tables for word in table if word.isidentifier()]
