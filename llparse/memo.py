"""Two ways to trade memory for time."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")
_MANY_COLLECTIONS = 20


class Memo(dict[Any, T]):
    """A dictionary that computes what it lacks."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __missing__(self, key: Any) -> T:
        value = self[key] = self._compute(key)
        return value


@contextmanager
def collection_paused() -> Iterator[None]:
    """Keep the garbage collector from searching a model again and again while it grows."""
    if was_enabled := gc.isenabled():  # Otherwise another thread may be about to enable it.
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            # A search of the new objects is due at once. Including the middle generation makes
            # them old, which spares them a second search soon after.
            if 0 < gc.get_threshold()[0] * _MANY_COLLECTIONS < gc.get_count()[0]:
                gc.collect(1)
            gc.enable()
