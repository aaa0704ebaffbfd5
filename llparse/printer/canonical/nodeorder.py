"""Number metadata as llvm-dis does, after merging equal nodes as llvm-as does."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from llparse.ir.code.signatures import signature_of
from llparse.ir.core.objects import Part
from llparse.ir.meta.metadata import DINode, MetadataValue, Node
from llparse.ir.module import Module
from llparse.ir.operands.values import Value
from llparse.ir.symbols.globals import GlobalIFunc, GlobalVariable
from llparse.printer.spelling.difields import children
from llparse.printer.spelling.entities import node_body
from llparse.printer.spelling.speller import Speller
from llparse.spec.debuginfo import NEVER_DISTINCT


def children_of(node: Node) -> Sequence[Part]:
    """Return what a node refers to, in the order in which LLVM stores that."""
    values = node._loaded()
    if not isinstance(node, DINode):
        return values  # type: ignore[no-any-return]
    known = children(node._row, values)
    if node._row.fields.keys() >= values.keys():
        return known
    return known + [each for each in node._parts() if each not in known]


class NodeOrder:
    """Enters the number of each node that the module leads to in the speller."""

    def __init__(self, speller: Speller, module: Module) -> None:
        self.constants: set[Value] = set()
        self._speller = speller
        self._roots = list(_roots(speller, module))
        self._merged: dict[Node, Node] = {}
        self._self_referencing: set[Node] = set()
        self._nodes = self._number()

    def definitions(self) -> list[str]:
        speller = self._speller
        bodies = [node_body(speller, node) for node in self._nodes]
        uniqued = [b for n, b in zip(self._nodes, bodies, strict=True) if not self._is_distinct(n)]
        if len(set(uniqued)) < len(uniqued):
            self._merge()
            self._nodes = self._number()
            bodies = [node_body(speller, node) for node in self._nodes]
        del uniqued
        for number, node in enumerate(self._nodes):
            bodies[number] = f"!{number} = {'distinct ' * self._is_distinct(node)}{bodies[number]}"
        return bodies

    def _is_distinct(self, node: Node) -> bool:
        if node._distinct:
            return type(node).__name__ not in NEVER_DISTINCT
        return node in self._self_referencing

    def _number(self) -> list[Node]:
        """Walk depth first, parents before children."""
        names, merged = self._speller.metadata, self._merged
        nodes: list[Node] = []
        seen: set[Node] = set()
        waiting = self._roots[::-1]
        while waiting:
            node = waiting.pop()
            if node in seen:
                continue
            if not isinstance(node, Node):
                if isinstance(node, Value):
                    self.constants.add(node)
                continue
            if node in merged:
                waiting.append(merged[node])
                continue
            seen.add(node)
            names[node] = f"!{len(nodes)}"
            nodes.append(node)
            below = children_of(node)
            if node in below:
                self._self_referencing.add(node)
            waiting += reversed(below)
        for node, survivor in merged.items():
            if survivor in seen:
                names[node] = names[survivor]
        return nodes

    def _merge(self) -> None:
        """Merge nodes that print the same, until none are left. Equal cycles are not merged."""
        names = self._speller.metadata
        below = {
            node: [c for c in children_of(node) if isinstance(c, Node)] for node in self._nodes
        }
        parents: dict[Node, list[Node]] = defaultdict(list)
        for node, nodes in below.items():
            for child in nodes:
                parents[child].append(node)
        followers: dict[Node, list[Node]] = defaultdict(list)
        by_text: dict[str, Node] = {}
        done: set[Node] = set()
        waiting = _children_first(self._nodes, below.__getitem__)
        while waiting:
            again: dict[Node, None] = {}
            for node in waiting:
                if node in self._merged or self._is_distinct(node):
                    continue
                done.add(node)
                survivor = by_text.setdefault(node_body(self._speller, node), node)
                if survivor is not node:
                    for each in (node, *followers.pop(node, ())):
                        self._merged[each], names[each] = survivor, names[survivor]
                        followers[survivor].append(each)
                        again.update((parent, None) for parent in parents[each] if parent in done)
            waiting = list(again)


def _children_first(nodes: list[Node], below: Callable[[Node], list[Node]]) -> list[Node]:
    order: list[Node] = []
    seen: set[Node] = set()
    waiting = [(node, False) for node in reversed(nodes)]
    while waiting:
        node, is_done = waiting.pop()
        if is_done:
            order.append(node)
        elif node not in seen:
            seen.add(node)
            waiting.append((node, True))
            waiting += ((child, False) for child in below(node))
    return order


def _roots(speller: Speller, module: Module) -> Iterator[Part]:
    in_order = speller.sorted_attachments
    symbols: list[GlobalVariable | GlobalIFunc] = [*module.globals, *module.ifuncs]
    for symbol in symbols:
        yield from (node for _, node in in_order(symbol._attachments))
    for named in module._named.values():
        yield from named._nodes
    for function in module.functions:
        yield from (node for _, node in in_order(function._attachments))
        for block in function._chain():
            for instruction in block._instructions:
                for record in instruction._records:
                    yield from record._operands
                if not (instruction._signature or signature_of(instruction)).has_plain_operands:
                    yield from (o.value for o in instruction._operands if type(o) is MetadataValue)
                if attached := instruction._attachments:
                    for _, node in in_order(attached):
                        yield node
            for record in block._records:
                yield from record._operands
