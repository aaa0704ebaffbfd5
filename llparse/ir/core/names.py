"""Finding a name that is not taken."""

from bisect import bisect_left
from collections.abc import Container


def unused_name(name: str, *taken: Container[str]) -> str:
    """Return `name` itself if it is free, and else `name.1`, `name.2` or the like."""
    return numbered_name(name, *taken) if any(name in each for each in taken) else name


def numbered_name(name: str, *taken: Container[str], first: int = 1) -> str:
    """Return a free name with a number as its suffix.

    The search doubles its steps, so that making many names from one takes near-linear time.
    """

    def is_free(offset: int) -> bool:
        return not any(f"{name}.{first + offset}" in each for each in taken)

    free = 0
    while not is_free(free):
        free = 2 * free + 1
    return f"{name}.{first + bisect_left(range(free), True, free // 2, key=is_free)}"
