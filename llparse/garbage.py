"""Pausing Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_COLLECTIONS = 20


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
