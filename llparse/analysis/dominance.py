"""Which blocks of a function every path to another must pass through."""

from __future__ import annotations

from llparse.ir.code.function import Block, Function


def dominators(function: Function) -> Dominators:
    """Return the dominator tree of a function as it is now. Later edits do not update it."""
    if not isinstance(function, Function):
        raise TypeError(f"expected a Function, not {type(function).__name__}")
    return Dominators(function)


class Dominators:
    """A dominator tree. It holds the blocks that can be reached from the entry."""

    __slots__ = ("_blocks", "_children", "_numbers", "_parents", "_predecessors", "_spans")

    def __init__(self, function: Function) -> None:
        self._predecessors = predecessors(function)
        self._numbers, searched_from = _search(function)
        self._blocks = list(self._numbers)
        number_of = self._numbers.get
        sources = [
            [number for number in map(number_of, self._predecessors[block]) if number is not None]
            for block in self._blocks
        ]
        self._parents = _immediate_dominators(searched_from, sources)
        self._spans = dict(zip(self._blocks, subtree_spans(self._parents), strict=True))
        self._children: dict[Block | None, list[Block]] = {}

    def is_reachable(self, block: Block) -> bool:
        self._check(block)
        return block in self._numbers

    def dominates(self, first: Block, second: Block) -> bool:
        """Tell if each path from the entry to `second` passes through `first`.

        So a block dominates itself, and every block dominates one that cannot be reached.
        """
        inner, outer = self._spans.get(second), self._spans.get(first)
        if inner is None or outer is None:
            self._check(first)
            return not self.is_reachable(second)
        return inner.start in outer

    def parent(self, block: Block) -> Block | None:
        """Return the immediate dominator. The entry and unreachable blocks have none."""
        self._check(block)
        number = self._numbers.get(block)
        return self._blocks[self._parents[number]] if number else None

    def children(self, block: Block) -> list[Block]:
        """Return the blocks whose parent this is, in the order of the function."""
        self._check(block)
        if not self._children:
            for each in self._predecessors:
                self._children.setdefault(self.parent(each), []).append(each)
        return list(self._children.get(block, ()))

    def _check(self, block: Block) -> None:
        if block not in self._predecessors:
            raise ValueError(f"{block!r} was not in the function when this tree was made")


def predecessors(function: Function) -> dict[Block, list[Block]]:
    """Return, for each block in order, the source of each edge that leads to it."""
    sources: dict[Block, list[Block]] = {block: [] for block in function.blocks}
    for block in sources:
        for target in _targets(block):
            sources[target].append(block)
    return sources


def subtree_spans(parents: list[int]) -> list[range]:
    """Number a tree so that each subtree is a range. A parent comes before its children."""
    sizes = [1] * len(parents)
    for node in range(len(parents) - 1, 0, -1):
        sizes[parents[node]] += sizes[node]
    spans = [range(len(parents))] * len(parents)
    free = [1] * len(parents)
    for node in range(1, len(parents)):
        start = free[parents[node]]
        spans[node] = range(start, start + sizes[node])
        free[parents[node]], free[node] = start + sizes[node], start + 1
    return spans


def _targets(block: Block) -> list[Block]:
    instructions = block._instructions._list()
    return instructions[-1].successors if instructions else []


def _search(function: Function) -> tuple[dict[Block, int], list[int]]:
    """Number the blocks depth first. Also return the number that each was reached from."""
    numbers: dict[Block, int] = {}
    searched_from: list[int] = []
    waiting = [(entry, 0) for entry in function.blocks[:1]]
    while waiting:
        block, source = waiting.pop()
        if block not in numbers:
            number = numbers[block] = len(numbers)
            searched_from.append(source)
            for target in reversed(_targets(block)):
                waiting.append((target, number))
    return numbers, searched_from


def _immediate_dominators(searched_from: list[int], sources: list[list[int]]) -> list[int]:
    """Lengauer and Tarjan's algorithm with path compression, which has no quadratic case."""
    count = len(sources)
    semi, best = list(range(count)), list(range(count))
    ancestors, parents = [-1] * count, [0] * count
    buckets: dict[int, list[int]] = {}

    def lowest_above(start: int) -> int:
        path, node = [], start
        while ancestors[node] >= 0 and ancestors[ancestors[node]] >= 0:
            path.append(node)
            node = ancestors[node]
        for node in reversed(path):
            above = ancestors[node]
            if semi[best[above]] < semi[best[node]]:
                best[node] = best[above]
            ancestors[node] = ancestors[above]
        return best[start]

    for node in range(count - 1, 0, -1):
        for source in sources[node]:
            lowest = source if source <= node else semi[lowest_above(source)]
            if lowest < semi[node]:
                semi[node] = lowest
        buckets.setdefault(semi[node], []).append(node)
        above = ancestors[node] = searched_from[node]
        for each in buckets.pop(above, ()):
            lowest = lowest_above(each)
            parents[each] = lowest if semi[lowest] < semi[each] else above
    for node in range(1, count):
        if parents[node] != semi[node]:
            parents[node] = parents[parents[node]]
    return parents
