"""Which blocks of a function every path to another, or on from it, must pass through."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import cast

from llparse.graphs import reachable
from llparse.ir.code.calls import Invoke
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.code.instruction import Instruction

_Edges = Mapping[Block, Sequence[Block]]


def dominators(function: Function) -> Dominators:
    """Return the dominator tree of a function as it is now. Later edits do not update it."""
    return Dominators(_expect_function(function))


def post_dominators(function: Function) -> Dominators:
    """Return the post-dominator tree of a function, for paths from a block to its exits.

    As in LLVM, one block of each endless loop counts as an exit, so the tree has every block.
    """
    return _PostDominators(_expect_function(function))


def reverse_postorder(function: Function) -> list[Block]:
    """Return the reachable blocks, each before those that it leads to, back edges aside."""
    order: list[Block] = []
    path = [(block, iter(_targets(block))) for block in _expect_function(function).blocks[:1]]
    seen = {block for block, _ in path}
    while path:
        target = next((block for block in path[-1][1] if block not in seen), None)
        if target is None:
            order.append(path.pop()[0])
        else:
            seen.add(target)
            path.append((target, iter(_targets(target))))
    return order[::-1]


class Dominators:
    """A dominator tree. It holds the blocks that can be reached from the entry."""

    __module__ = "llparse"

    __slots__ = (
        *("_blocks", "_children", "_frontiers", "_numbers", "_parents"),
        *("_predecessors", "_sole_entries", "_spans"),
    )

    def __init__(self, function: Function) -> None:
        self._build(function.blocks[:1], _targets, predecessors(function))

    def _build(
        self, roots: Sequence[Block], targets: Callable[[Block], Sequence[Block]], sources: _Edges
    ) -> None:
        """The number 0 stands for a root above the given ones."""
        self._predecessors = sources
        self._numbers: dict[Block, int] = {}
        searched_from = [0, *_search(roots, targets, self._numbers)]
        self._blocks = list(self._numbers)
        number_of = self._numbers.get
        numbered = [[], *(list(filter(None, map(number_of, sources[b]))) for b in self._blocks)]
        for root in roots:
            numbered[self._numbers[root]].append(0)
        self._parents = _immediate_dominators(searched_from, numbered)
        self._spans = dict(zip(self._blocks, subtree_spans(self._parents)[1:], strict=True))
        self._children: dict[Block | None, list[Block]] = {}
        self._frontiers: dict[Block, dict[Block, None]] = {}
        self._sole_entries: dict[tuple[Block, Block], bool] = {}

    def is_reachable(self, block: Block) -> bool:
        """Tell if a block is in the tree, which means that a path from the entry leads to it."""
        self._check(block)
        return block in self._numbers

    def dominates(self, first: Block | Instruction | Argument, second: Block | Instruction) -> bool:
        """Tell if each path from the entry to `second` passes through `first`.

        So a block dominates itself, and anything dominates what cannot be reached. An instruction
        dominates what could use its value: not itself, its own block or that block's phis.
        """
        if isinstance(first, Block) and isinstance(second, Block):
            inner, outer = self._spans.get(second), self._spans.get(first)
            if inner is None or outer is None:
                self._check(first)
                return not self.is_reachable(second)
            return inner.start in outer
        if isinstance(first, Instruction):
            return self._instruction_dominates(first, second)
        if isinstance(first, Argument):
            return self._argument_dominates(first, _block_of(second))
        return self.dominates(_block_of(first), _block_of(second))

    def parent(self, block: Block) -> Block | None:
        """Return the immediate dominator. The entry and unreachable blocks have none."""
        self._check(block)
        above = self._parents[self._numbers.get(block, 0)]
        return self._blocks[above - 1] if above else None

    def children(self, block: Block) -> list[Block]:
        """Return the blocks whose parent this is, in the order of the function."""
        self._check(block)
        if not self._children:
            for each in self._predecessors:
                self._children.setdefault(self.parent(each), []).append(each)
        return list(self._children.get(block, ()))

    def frontier(self, block: Block) -> list[Block]:
        """Return the blocks where this one's dominance ends, in the order of the function.

        For post-dominators, they are those whose branch decides whether this one runs.
        """
        self._check(block)
        if not self._frontiers:
            self._frontiers = {each: {} for each in self._predecessors}
            for join in filter(self._numbers.__contains__, self._predecessors):
                top = self.parent(join)
                for source in filter(self._numbers.__contains__, self._predecessors[join]):
                    step: Block | None = source
                    while (
                        step is not None and step is not top and join not in self._frontiers[step]
                    ):
                        self._frontiers[step][join] = None
                        step = self.parent(step)
        return list(self._frontiers[block])

    def _argument_dominates(self, argument: Argument, block: Block) -> bool:
        self._check(block)
        return argument._function is block._function

    def _instruction_dominates(self, first: Instruction, second: Block | Instruction) -> bool:
        home, block = first._placed(), _block_of(second)
        if not self.dominates(home, block):
            return False
        if block not in self._spans:
            return True
        if isinstance(first, Invoke):
            return self._passes_edge(home, first.normal, self._spans[block].start)
        if home is not block:
            return True
        is_later = isinstance(second, Instruction) and second.opcode != "phi"
        return is_later and _place(first) < _place(cast(Instruction, second))

    def _passes_edge(self, start: Block, end: Block, number: int) -> bool:
        """Tell if each path to the block whose span starts at `number` takes an edge."""
        span = self._spans[end]
        if (start, end) not in self._sole_entries:
            reached = (each for each in self._predecessors[end] if each in self._spans)
            entries = (each for each in reached if self._spans[each].start not in span)
            # Stop at the second incoming edge, so that a block that many invokes share stays cheap.
            self._sole_entries[start, end] = next(entries, None) is start and not any(entries)
        return number in span and self._sole_entries[start, end]

    def _check(self, block: Block) -> None:
        if block not in self._predecessors:
            raise ValueError(f"{block!r} was not in the function when this tree was made")


class _PostDominators(Dominators):
    __slots__ = ()

    def __init__(self, function: Function) -> None:
        sources = predecessors(function)
        targets = {block: _targets(block) for block in sources}
        self._build(_exits(targets, sources), sources.__getitem__, targets)

    def _argument_dominates(self, argument: Argument, block: Block) -> bool:
        return False

    def _instruction_dominates(self, first: Instruction, second: Block | Instruction) -> bool:
        home, block = first._placed(), _block_of(second)
        if home is not block or not isinstance(second, Instruction):
            return self.dominates(home, block)
        are_phis = first.opcode == second.opcode == "phi"
        return first is second or (not are_phis and _place(first) > _place(second))


def _place(instruction: Instruction) -> int:
    """Its block keeps the order up, so instructions may come and go while a tree is in use."""
    return instruction._placed()._instructions._rank(instruction)


def _exits(targets: _Edges, sources: _Edges) -> list[Block]:
    """Return the blocks with no successor, and those that LLVM picks to end the endless loops."""
    exits = [block for block in targets if not targets[block]]
    leaving = set(reachable(exits, sources.__getitem__))
    places = {block: at for at, block in enumerate(targets)}

    def later_first(block: Block) -> list[Block]:
        return sorted(set(targets[block]) - leaving, key=places.__getitem__, reverse=True)

    chosen = []
    for block in targets:
        if block not in leaving:
            numbers: dict[Block, int] = {}
            _search([block], later_first, numbers)
            chosen.append(next(reversed(numbers)))
            leaving.update(reachable(chosen[-1:], sources.__getitem__, leaving))
    # A block that leads on to another of them is no end after all.
    for block in list(chosen):
        others = set(chosen) - {block}
        if not others.isdisjoint(reachable([block], targets.__getitem__)):
            chosen.remove(block)
    return exits + chosen


def _expect_function(function: Function) -> Function:
    if not isinstance(function, Function):
        raise TypeError(f"expected a Function, not {type(function).__name__}")
    return function


def _block_of(code: Block | Instruction) -> Block:
    if not isinstance(code, (Block, Instruction)):
        raise TypeError(f"expected a Block or an Instruction, not {type(code).__name__}")
    return code if isinstance(code, Block) else code._placed()


def predecessors(function: Function) -> dict[Block, list[Block]]:
    """Return, for each block in order, the source of each edge that leads to it."""
    sources: dict[Block, list[Block]] = {block: [] for block in function._chain()._list()}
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


def _search(
    roots: Sequence[Block], targets: Callable[[Block], Sequence[Block]], numbers: dict[Block, int]
) -> list[int]:
    """Number the blocks depth first, from 1. Return the number that each was reached from."""
    searched_from: list[int] = []
    waiting = [(root, 0) for root in reversed(roots)]
    while waiting:
        block, source = waiting.pop()
        if block not in numbers:
            number = numbers[block] = len(numbers) + 1
            searched_from.append(source)
            for target in reversed(targets(block)):
                waiting.append((target, number))
    return searched_from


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
