"""Summary entries, as generic trees of fields."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.symbols.directives import SummaryEntry, SummaryField
from llparse.lower.context import Context
from llparse.source import name_key, quote, unescape
from llparse.syntax.tree import Tree


def lower_summary_entry(cx: Context, tree: Tree) -> SummaryEntry:
    number, *parts = tree.children
    field = _field(cx, parts)
    symbol = None
    if field.key == "gv" and isinstance(field.value, tuple) and field.value:
        key, value = field.value[0]
        if key == "name" and isinstance(value, str):
            symbol = cx.written.globals.get(name_key(unescape(value[1:-1])))
    return SummaryEntry(int(cx.text(number)[1:12]), field, symbol, cx.origin)


def _field(cx: Context, parts: Sequence[Tree]) -> SummaryField:
    *keys, tree = parts
    key = cx.text((keys[0].children or keys)[0]).rstrip(":") if keys else None
    value: tuple[SummaryField, ...] | range | int | str
    if tree.kind == "summary_group":
        value = tuple([_field(cx, each.children) for each in tree.children])
    elif tree.kind == "summary_range":
        first, last = map(cx.integer, tree.children)
        value = range(first, last + 1)
    else:
        value = _atom(cx, tree.children or [tree])
    return SummaryField(key, value)


def _atom(cx: Context, tokens: Sequence[Tree]) -> int | str:
    if tokens[0].kind == "INTEGER":
        return cx.integer(tokens[0])
    return (
        quote(cx.string(tokens[0]))
        if tokens[0].kind == "STRING"
        else " ".join(map(cx.text, tokens))
    )
