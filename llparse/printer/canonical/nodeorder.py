"""Number metadata as llvm-dis does, after merging equal nodes as llvm-as does."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from llparse.ir.code.signatures import signature_of
from llparse.ir.core.objects import Part
from llparse.ir.meta.metadata import DINode, MetadataValue, Node
from llparse.ir.module import Module
from llparse.ir.operands.values import Value
from llparse.ir.symbols.globals import GlobalIFunc, GlobalVariable
from llparse.printer.spelling.difields import children
from llparse.printer.spelling.entities import node_bodies, node_body
from llparse.printer.spelling.speller import Speller
from llparse.spec.debuginfo import NEVER_DISTINCT

_BATCH = 5000


def children_of(node: Node) -> Sequence[Part]:
    """Return what a node refers to, in the order in which LLVM stores that."""
    values = node._loaded()
    return children(node._row, values) if isinstance(node, DINode) else values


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
        """Return the nodes' lines, joined in batches, since a string for each takes much memory."""
        batches, has_equals = self._batches()
        if has_equals:
            lines = (line for batch in batches for line in batch.split("\n"))
            pairs = zip(self._nodes, lines, strict=True)
            self._merge(
                {n: line.partition(" = ")[2] for n, line in pairs if not self._is_distinct(n)}
            )
            self._nodes = self._number()
            batches, _ = self._batches()
        return batches

    def _batches(self) -> tuple[list[str], bool]:
        """Also tell if two nodes that are not distinct may have the same text."""
        speller, nodes, batches, hashes = self._speller, self._nodes, [], []
        names = speller.metadata
        for start in range(0, len(nodes), _BATCH):
            lines, batch = [], nodes[start : start + _BATCH]
            for node, body in zip(batch, node_bodies(speller, batch), strict=True):
                if self._is_distinct(node):
                    lines.append(f"{names[node]} = distinct {body}")
                else:
                    lines.append(f"{names[node]} = {body}")
                    hashes.append(hash(body))
            batches.append("\n".join(lines))
        return batches, len(set(hashes)) < len(hashes)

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
            values = node._values  # This is `children_of`, without a call for each node.
            below = children(node._row, values) if isinstance(node, DINode) else values
            if node in below:
                self._self_referencing.add(node)
            waiting += reversed(below)
        for node, survivor in merged.items():
            if survivor in seen:
                names[node] = names[survivor]
        return nodes

    def _merge(self, bodies: dict[Node, str]) -> None:
        """Merge nodes that print the same, until none are left. Equal cycles are not merged.

        `bodies` has the text of each node that is not distinct. Only those above a merged node
        are written again.
        """
        names = self._speller.metadata
        parents: dict[Part, list[Node]] = defaultdict(list)
        for node in bodies:
            for child in children_of(node):
                if child in bodies:
                    parents[child].append(node)
        followers: dict[Node, list[Node]] = defaultdict(list)
        by_text: dict[str, Node] = {}
        # Children mostly have higher numbers than their parents, so this order saves rounds.
        waiting, stale = deque(reversed(bodies)), set[Node]()
        queued = set(waiting)
        while waiting:
            node = waiting.popleft()
            queued.remove(node)
            if node in self._merged:
                continue
            text = node_body(self._speller, node) if node in stale else bodies[node]
            survivor = by_text.setdefault(text, node)
            while survivor in self._merged:
                survivor = self._merged[survivor]
            if survivor is node:
                continue
            for each in (node, *followers.pop(node, ())):
                self._merged[each], names[each] = survivor, names[survivor]
                followers[survivor].append(each)
                stale.update(parents[each])
                waiting += (above for above in dict.fromkeys(parents[each]) if above not in queued)
                queued.update(parents[each])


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
