"""The one walk over graphs. It keeps its own stack, so no chain is too long for it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def reachable(
    starts: Iterable[T], successors: Callable[[T], Iterable[T]], seen: set[T] | None = None
) -> Iterator[T]:
    """Yield the starts and all that they lead to, each once, the nearest first.

    Whatever is in `seen` is passed over, and whatever is found is added to it, so that several
    walks can share one set.
    """
    seen = set() if seen is None else seen
    found = [each for each in dict.fromkeys(starts) if each not in seen]
    seen.update(found)
    for each in found:  # The list grows while it is read.
        yield each
        for successor in successors(each):
            if successor not in seen:
                seen.add(successor)
                found.append(successor)
