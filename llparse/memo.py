"""A dictionary that computes its missing values."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo(dict[Any, T]):
    """A dictionary that computes what it lacks."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __missing__(self, key: Any) -> T:
        value = self[key] = self._compute(key)
        return value
