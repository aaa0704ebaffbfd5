"""The text of a hover, and the outline and the folds of a file."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lsprotocol import types

from llparse.cli.lsp.documents import Document
from llparse.graphs import reachable
from llparse.ir.code.function import Argument, Block
from llparse.ir.core.objects import Part
from llparse.ir.meta.debuginfo import DIFile, DILocation, DISubprogram
from llparse.ir.meta.metadata import DINode
from llparse.ir.operands.values import Local
from llparse.source import encode
from llparse.sourcemap import SourceMap
from llparse.syntax.names import NO_FUNCTION, Mention, Name, Names
from llparse.syntax.trivia import line_start

_LONGEST_SHOWN = 1000
_SYMBOL_KINDS = {
    "type": types.SymbolKind.Struct,
    "comdat": types.SymbolKind.Namespace,
    "group": types.SymbolKind.Property,
    "global": types.SymbolKind.Variable,
}


def description(source_map: SourceMap, name: Name) -> str:
    """Return IR: what the model knows of a name, and then the statement that defines it."""
    thing, definition = source_map.meaning(name), source_map.names.definition_of(name)
    lines = [f"; {each}" for each in _source_places(thing)]
    if isinstance(thing, Local):
        lines.append(f"{thing._type} {name}")
    if definition and not isinstance(thing, (Argument, Block)):
        text = source_map.source.text[slice(*source_map.names.extent(definition.entry))]
        text = text.removesuffix("{").rstrip()
        lines.append(text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}...")
    # A string may hold bytes that are no UTF-8, and the protocol cannot carry those.
    return encode("\n".join(lines)).decode(errors="replace")


def as_markdown(code: str) -> str:
    """The fence is longer than any run of backticks in the code, which thus stays text."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}llvm\n{code}\n{fence}"


def _source_places(thing: Part) -> Iterator[str]:
    """Yield the place that a debug-info node stands for, and each call that it was inlined at."""
    if isinstance(thing, DINode) and _field(thing, "line") is not None:
        for node in _chain(thing, "inlinedAt"):
            scopes = _chain(node, "scope")
            file = next(filter(None, (_field(each, "file") for each in scopes)), None)
            function = next((each for each in scopes[1:] if isinstance(each, DISubprogram)), None)
            path = _field(file, "filename") if isinstance(file, DIFile) else "?"
            column = isinstance(node, DILocation) and _field(node, "column")
            place = f"{path}:{_field(node, 'line') or 0}" + f":{column}" * bool(column)
            name = function and _field(function, "name")
            yield "inlined at " * (node is not thing) + place + f" in {name}" * bool(name)


def _field(node: DINode, name: str) -> object:
    """While a file is being edited, a field may be missing or hold the wrong kind of node."""
    return node._values.get(name) if isinstance(node._values, dict) else None


def _chain(first: DINode, name: str) -> list[DINode]:
    def following(node: DINode) -> list[DINode]:
        return [found] if isinstance(found := _field(node, name), DINode) else []

    return list(reachable([first], following))


def outline(document: Document, names: Names) -> list[types.DocumentSymbol]:
    """List the top-level definitions but for numbered nodes, and each function's labels."""
    source = names.source
    ends = {entry.function: entry for entry in names.entries}
    symbols: list[types.DocumentSymbol] = []
    labels: dict[int, list[types.DocumentSymbol]] = {}

    def symbol(mention: Mention, kind: types.SymbolKind) -> types.DocumentSymbol:
        last = ends[mention.entry.function] if kind is types.SymbolKind.Function else mention.entry
        start, end = names.span(mention.entry, mention.token)
        whole = names.extent(mention.entry)[0], max(names.extent(last)[1], end)
        return types.DocumentSymbol(
            name=str(mention.name),
            kind=kind,
            range=document.range(source, *whole),
            selection_range=document.range(source, start, end),
        )

    headers = (
        e for e in names.entries if e.shape.kind not in ("instruction", "metadata_definition")
    )
    for mention in (each for each in names.mentions_in(headers) if each.is_definition):
        function = mention.entry.function
        if mention.token.kind == "LABEL":
            labels.setdefault(function, []).append(symbol(mention, types.SymbolKind.Key))
        elif mention.name.kind == "global" and function == names.extent(mention.entry)[0]:
            symbols.append(symbol(mention, types.SymbolKind.Function))
            symbols[-1].children = labels.setdefault(function, [])
        elif mention.name.kind in _SYMBOL_KINDS:
            symbols.append(symbol(mention, _SYMBOL_KINDS[mention.name.kind]))
    return symbols


def folds(document: Document, names: Names) -> Iterator[types.FoldingRange]:
    """Yield a fold for each function of several lines. Its closing brace stays in sight."""
    ends = {entry.function: entry for entry in names.entries if entry.function != NO_FUNCTION}
    for function, last in ends.items():
        end = names.extent(last)[1]
        whole = document.range(names.source, function, end)
        is_closed = names.source.text[end - 1] == "}" and line_start(names.source.text, end - 1)
        end_line = whole.end.line - bool(is_closed)
        if end_line > whole.start.line:
            yield types.FoldingRange(whole.start.line, end_line)
