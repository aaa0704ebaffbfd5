"""A dictionary that computes its missing values, and one that groups items."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


class Memo(dict[Any, T]):
    """A dictionary that computes what it lacks."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __missing__(self, key: Any) -> T:
        value = self[key] = self._compute(key)
        return value


def grouped(keys: Iterable[K], items: Iterable[T]) -> dict[K, list[T]]:
    """Return the items of each key, in their order."""
    groups: dict[K, list[T]] = defaultdict(list)
    for key, item in zip(keys, items, strict=False):
        groups[key].append(item)
    return groups
