"""Pairing the items of two sequences in order, in near-linear time."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")
Keys: TypeAlias = Sequence[Hashable]

_MOST_EDITS = 300


def equal_items(old: Keys, new: Keys) -> Iterator[tuple[int, int]]:
    """Yield the places of equal items. Those that each side has once are paired first."""
    a = b = 0
    for next_a, next_b in [*_anchors(old, new), (len(old), len(new))]:
        if next_a > a and next_b > b:
            yield from ((a + i, b + j) for i, j in _within_gap(old[a:next_a], new[b:next_b]))
        if next_a < len(old):
            yield next_a, next_b
        a, b = next_a + 1, next_b + 1


def aligned(
    old: Sequence[T], new: Sequence[T], keys: Sequence[Callable[[T], Hashable]]
) -> Iterator[tuple[T | None, T | None]]:
    """Yield every item once, with its partner or None. Later keys pair what earlier ones leave."""
    if not (old and new and keys):
        yield from ((each, None) for each in old)
        yield from ((None, each) for each in new)
        return
    a = b = 0
    for next_a, next_b in equal_items(list(map(keys[0], old)), list(map(keys[0], new))):
        if next_a > a or next_b > b:
            yield from aligned(old[a:next_a], new[b:next_b], keys[1:])
        yield old[next_a], new[next_b]
        a, b = next_a + 1, next_b + 1
    yield from aligned(old[a:], new[b:], keys[1:])


def _within_gap(old: Keys, new: Keys) -> list[tuple[int, int]]:
    shorter = min(len(old), len(new))
    head = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    if head == shorter or set(old).isdisjoint(new):
        return [(at, at) for at in range(head)]
    if (pairs := _fewest_edits(old, new)) is not None:
        return pairs
    # Pair by position: from the top while they agree, and then from the bottom.
    ends = ((len(old) - back, len(new) - back) for back in range(shorter - head, 0, -1))
    return [(at, at) for at in range(head)] + [(a, b) for a, b in ends if old[a] == new[b]]


def _fewest_edits(old: Keys, new: Keys) -> list[tuple[int, int]] | None:
    """Myers's algorithm, whose cost grows with the number of edits. It gives up at a limit."""
    # For each diagonal: how far it gets in `old`, and its runs of equal items as a linked list.
    furthest: dict[int, tuple[int, _Run | None]] = {1: (0, None)}
    for edits in range(_MOST_EDITS):
        for diagonal in range(-edits, edits + 1, 2):
            below, above = (furthest.get(diagonal + step, (-1, None)) for step in (-1, 1))
            start, runs = above if above[0] > below[0] else (below[0] + 1, below[1])
            end, limit = start, min(len(old), len(new) + diagonal)
            while end < limit and old[end] == new[end - diagonal]:
                end += 1
            runs = _Run(start, end, diagonal, runs) if end > start else runs
            furthest[diagonal] = end, runs
            if end >= len(old) and end - diagonal >= len(new):
                return _pairs_in(runs)
    return None


class _Run(NamedTuple):
    start: int
    end: int
    diagonal: int
    earlier: _Run | None


def _pairs_in(run: _Run | None) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    while run is not None:
        pairs += ((at, at - run.diagonal) for at in reversed(range(run.start, run.end)))
        run = run.earlier
    return pairs[::-1]


def _anchors(old: Keys, new: Keys) -> list[tuple[int, int]]:
    """Return the longest series of unique items that both sides have in the same order."""
    old_counts, new_counts = Counter(old), Counter(new)
    places = {item: b for b, item in enumerate(new) if old_counts[item] == new_counts[item] == 1}
    ends: list[int] = []  # the lowest place in `new` at which a series of each length ends
    links: dict[int, tuple[int, int]] = {}  # for such a place: that in `old`, and the one before
    for a, item in enumerate(old):
        if (b := places.get(item)) is not None:
            length = bisect_left(ends, b)
            ends[length : length + 1] = [b]
            links[b] = a, ends[length - 1] if length else -1
    series, b = [], ends[-1] if ends else -1
    while b >= 0:
        a, earlier = links[b]
        series.append((a, b))
        b = earlier
    return series[::-1]
