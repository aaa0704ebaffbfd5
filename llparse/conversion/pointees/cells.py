"""What is known of one pointee, and how that spreads until nothing changes."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Hashable
from enum import IntEnum
from typing import NamedTuple

from llparse import ir
from llparse.conversion.pointees.addresses import Address
from llparse.conversion.pointees.shapes import Shapes

# These limits keep the whole near-linear, and end any dispute between two cells.
_MAX_ACCESSES, _MAX_CANDIDATES, _MAX_CHANGES = 64, 12, 12


class Stage(IntEnum):
    """A rule runs only when none of an earlier stage is waiting, so firmer evidence comes first."""

    USES = 0
    SURE_SLOTS = 1
    DEFINITIONS = 2
    GUESSED_SLOTS = 3
    NEIGHBOURS = 4


class PendingGuess(NamedTuple):
    stage: Stage
    run: Callable[[], None]


class PointerAccess(NamedTuple):
    """A value of some type lies at an offset from a pointer, plus multiples of the `scales`."""

    offset: int
    scales: tuple[int, ...]
    type: ir.Type


class Cell:
    """The pointers that are to have the same pointee."""

    def __init__(self, fixed: ir.Type | None = None) -> None:
        self.shape, self.is_fixed = fixed, fixed is not None
        self.accesses: dict[PointerAccess, None] = {}
        self.candidates: dict[ir.Type, None] = {}
        """The shapes that its uses suggest."""
        self.offers: Counter[ir.Type] = Counter()
        """The shapes of the pointers that flow into it."""
        self.is_explained = True
        """Whether the shape has a member for each access."""
        self.children: dict[Hashable, Cell] = {}
        """The cells of the pointers within the pointee."""
        self.rules: list[PendingGuess] = []
        self.changes = 0
        self._merged_into: Cell | None = None

    @property
    def leader(self) -> Cell:
        """The cell that stands for this one after merging."""
        while self._merged_into is not None:
            self = self._merged_into
        return self

    def child(self, key: Hashable) -> Cell:
        children = self.leader.children
        if key not in children:
            children[key] = Cell()
        return children[key].leader


class Solver:
    def __init__(self, shapes: Shapes) -> None:
        self._shapes = shapes
        self._stale: dict[Cell, None] = {}
        self._queues: list[deque[PendingGuess]] = [deque() for _ in Stage]
        self._waiting: set[PendingGuess] = set()

    def watch(self, stage: Stage, run: Callable[[], None], *cells: Cell) -> None:
        """Run a rule once, and again whenever one of the cells changes its shape."""
        rule = PendingGuess(stage, run)
        for cell in cells:
            cell.leader.rules.append(rule)
        self._wake([rule])

    def solve(self) -> None:
        while True:
            while self._stale:
                self._choose(self._stale.popitem()[0].leader)
            queue = next(filter(None, self._queues), None)
            if queue is None:
                return
            rule = queue.popleft()
            self._waiting.remove(rule)
            rule.run()

    # ---- Evidence

    def note_access(self, cell: Cell, address: Address, type: ir.Type) -> None:
        cell, access = cell.leader, PointerAccess(address.offset, address.scales, type)
        if cell.is_fixed or (access in cell.accesses and not address.strides):
            return
        candidates = [type, type.scalar]
        for stride in sorted(address.strides):
            size = self._shapes.sizes[candidates[-1]]
            if size and stride > size and stride % size == 0:
                candidates.append(ir.ArrayType(candidates[-1], stride // size))
        self._add(cell, [access], candidates)

    def offer(self, cell: Cell, new: ir.Type | None, withdrawn: ir.Type | None) -> None:
        cell = cell.leader
        if withdrawn is not None:
            cell.offers[withdrawn] -= 1
            if cell.offers[withdrawn] <= 0:
                del cell.offers[withdrawn]
        if new is not None and (new in cell.offers or len(cell.offers) < _MAX_CANDIDATES):
            cell.offers[new] += 1
        self._stale[cell] = None

    def merge(self, one: Cell, other: Cell) -> None:
        pairs = [(one, other)]
        for one, other in pairs:  # The list grows while it is read.
            small, large = sorted((one.leader, other.leader), key=lambda each: len(each.rules))
            if small is large or (small.is_fixed and large.is_fixed):
                continue
            small._merged_into = large
            if small.is_fixed:
                large.is_fixed = True
                self._set_shape(large, small.shape)
            if small.shape is not large.shape:
                self._wake(small.rules)
            large.rules += small.rules
            large.offers.update(dict(list(small.offers.items())[:_MAX_CANDIDATES]))
            self._add(large, list(small.accesses), list(small.candidates))
            for key, child in small.children.items():
                pairs.append((child, large.children.setdefault(key, child)))

    def _add(self, cell: Cell, accesses: list[PointerAccess], candidates: list[ir.Type]) -> None:
        for access in accesses:
            if len(cell.accesses) < _MAX_ACCESSES and access not in cell.accesses:
                cell.accesses[access] = self._stale[cell] = None
        for type in candidates:
            if len(cell.candidates) < _MAX_CANDIDATES and type not in cell.candidates:
                cell.candidates[type] = self._stale[cell] = None
        if cell.offers:
            self._stale[cell] = None

    # ---- Choosing

    def _choose(self, cell: Cell) -> None:
        if cell.is_fixed or cell.changes >= _MAX_CHANGES:
            return
        if not cell.accesses:
            self._set_shape(cell, next(iter(cell.offers)) if len(cell.offers) == 1 else None)
            return
        scores = {
            shape: sum(self._explains(shape, each) for each in cell.accesses)
            for shape in (*cell.candidates, *list(cell.offers)[:_MAX_CANDIDATES])
        }

        def merit(shape: ir.Type) -> tuple[int, bool, int, bool]:
            size = self._shapes.sizes[shape] or 0
            return scores[shape], shape in cell.candidates, size, isinstance(shape, ir.NamedStruct)

        best = max(scores, key=merit)
        cell.is_explained = scores[best] == len(cell.accesses)
        self._set_shape(cell, best if 2 * scores[best] >= len(cell.accesses) else None)

    def _explains(self, shape: ir.Type, access: PointerAccess) -> bool:
        """A vector may be read from an array of its elements, though that takes a cast."""
        element = access.type.element if isinstance(access.type, ir.VectorType) else None
        members = self._shapes.members_at(shape, access.offset, access.scales)
        return any(each.reached is access.type or each.reached is element for each in members)

    def _set_shape(self, cell: Cell, shape: ir.Type | None) -> None:
        if shape is not cell.shape:
            cell.shape = shape
            cell.changes += 1
            self._wake(cell.rules)

    def _wake(self, rules: list[PendingGuess]) -> None:
        for rule in rules:
            if rule not in self._waiting:
                self._waiting.add(rule)
                self._queues[rule.stage].append(rule)
