"""The collections that model objects hand out. None is a bare list: each change is checked."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from typing import Generic, NoReturn, Self, TypeVar, cast, overload

T = TypeVar("T")
U = TypeVar("U")
Owner = TypeVar("Owner")


Sources = Sequence[int | None]
"""For each item that a change puts in, the old position of the item that it continues, or None.

A list that runs in parallel, such as the attributes of arguments, follows these.
"""
_RANK_BITS = 256
"""So many objects can go into one gap of a chain before it is ranked anew."""


class Guessed(list[int | None]):
    """Sources that were found by the items' identity, which cannot tell equal items apart."""


class ListView(MutableSequence[T]):
    """A live list of operands or members. An edit that its owner refuses changes nothing."""

    __slots__ = ()

    def _read(self) -> Sequence[T]:
        raise NotImplementedError

    def _splice(self, start: int, stop: int, items: list[T], sources: Sources) -> None:
        raise NotImplementedError

    def __len__(self) -> int:
        return len(self._read())

    def __iter__(self) -> Iterator[T]:
        return iter(tuple(self._read()))

    def __reversed__(self) -> Iterator[T]:
        return reversed(tuple(self._read()))

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        return list(self._read()[index]) if isinstance(index, slice) else self._read()[index]

    @overload
    def __setitem__(self, index: int, value: T) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[T]) -> None: ...
    def __setitem__(self, index: int | slice, value: T | Iterable[T]) -> None:
        places = range(len(self))[index]
        if isinstance(places, int):
            self._splice(places, places + 1, [cast(T, value)], [places])
            return
        assert isinstance(index, slice)
        items = list(cast(Iterable[T], value))
        if places.step == 1:
            start, stop = places.start, max(places.start, places.stop)
            self._splice(start, stop, items, sources_of(self._read()[start:stop], items, start))
        else:
            whole = list(self)
            whole[index] = items
            self._splice(0, len(whole), whole, range(len(whole)))

    def __delitem__(self, index: int | slice) -> None:
        places = range(len(self))[index]
        if isinstance(places, int):
            self._splice(places, places + 1, [], [])
        elif places:
            first, last = sorted((places[0], places[-1]))
            self._pick(first, last + 1, [at for at in range(first, last) if at not in places])

    def insert(self, index: int, value: T) -> None:
        """Insert an item before an index."""
        self[index:index] = [value]

    def extend(self, values: Iterable[T]) -> None:
        """Add items at the end."""
        self[len(self) :] = values

    def clear(self) -> None:
        """Remove all items."""
        del self[:]

    def reverse(self) -> None:
        """Reverse the items in place."""
        self._pick(0, len(self), range(len(self))[::-1])

    def _pick(self, start: int, stop: int, places: Sequence[int]) -> None:
        items = self._read()
        self._splice(start, stop, [items[at] for at in places], places)


def sources_of(old: Sequence[object], new: Sequence[object], start: int = 0) -> Sources:
    """Tell which old items some new ones continue: by position if the number stays the same."""
    return range(start, start + len(new)) if len(old) == len(new) else _found(old, new, start)


def _found(old: Sequence[object], new: Sequence[object], start: int) -> Sources:
    pairs = zip(old, new, strict=True) if len(old) == len(new) else ()
    staying = {at for at, (one, other) in enumerate(pairs, start) if one is other}
    places: dict[int, deque[int | None]] = {}
    for at, item in enumerate(old, start):
        if at not in staying:
            places.setdefault(id(item), deque()).append(at)
    return Guessed(
        at if at in staying else found.popleft() if (found := places.get(id(item))) else None
        for at, item in enumerate(new, start)
    )


def following_moves(
    old: Sequence[object], new: Sequence[object], sources: Sources, start: int = 0
) -> Sources:
    """Return `sources`, but with its own old position for each item that has only moved."""
    own = _found(old, new, start)
    taken = set(own)
    return [
        found if found is not None or given in taken else given
        for found, given in zip(own, sources, strict=True)
    ]


def spliced(items: Sequence[T], start: int, stop: int, new: Iterable[T]) -> list[T]:
    return [*items[:start], *new, *items[stop:]]


class ComparableView(ListView[T]):
    """A view that compares and prints as a list does."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, tuple, ComparableView)) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class View(ComparableView[T]):
    """A part of some object, such as the arguments of a call."""

    __slots__ = ("_reader", "_splicer")

    def __init__(
        self,
        read: Callable[[], Sequence[T]],
        splice: Callable[[int, int, list[T], Sources], None],
    ) -> None:
        self._reader, self._splicer = read, splice

    def _read(self) -> Sequence[T]:
        return self._reader()

    def _splice(self, start: int, stop: int, items: list[T], sources: Sources) -> None:
        self._splicer(start, stop, items, sources)


class list_property(Generic[Owner, T]):  # noqa: N801  # It is used as `property` is.
    """A property that gives a live list. Assigning to it replaces the items, so `+=` works."""

    def __init__(self, view_of: Callable[[Owner], MutableSequence[T]]) -> None:
        self._view_of, self.__doc__ = view_of, view_of.__doc__

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: Owner, cls: type) -> MutableSequence[T]: ...
    def __get__(self, owner: Owner | None, cls: type) -> Self | MutableSequence[T]:
        return self if owner is None else self._view_of(owner)

    def __set__(self, owner: Owner, items: Iterable[T]) -> None:
        self._view_of(owner)[:] = items


class Answer(list[T]):
    """A list that was worked out for one question, so that replacing an item would edit nothing."""

    __slots__ = ()

    def __setitem__(self, *_: object) -> NoReturn:
        raise TypeError("this list is a copy; change the instruction's 'operands' instead")

    __delitem__ = __setitem__


class Pairs(Sequence[tuple[T, U]]):
    """A flat list from `start` on, read two items at a time. Nothing is copied."""

    __slots__ = ("_items", "_start")

    def __init__(self, items: Sequence[object], start: int) -> None:
        self._items, self._start = items, start

    def __len__(self) -> int:
        return (len(self._items) - self._start) // 2

    def __iter__(self) -> Iterator[tuple[T, U]]:
        rest = iter(self._items[self._start :])
        return cast("Iterator[tuple[T, U]]", zip(rest, rest, strict=True))

    @overload
    def __getitem__(self, index: int) -> tuple[T, U]: ...
    @overload
    def __getitem__(self, index: slice) -> list[tuple[T, U]]: ...
    def __getitem__(self, index: int | slice) -> tuple[T, U] | list[tuple[T, U]]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        first = self._start + 2 * at
        return cast(T, self._items[first]), cast(U, self._items[first + 1])


class Chain(Sequence[T]):
    """Objects in order. Iteration sees them as they were when it began, so edits are safe.

    It is a list until the first edit. Then it is linked, so that each edit takes constant time.
    """

    __slots__ = ("_items", "_links", "_ranks")

    def __init__(self, items: list[T]) -> None:
        self._items: list[T] | None = items
        self._links: tuple[dict[T | None, T | None], dict[T | None, T | None]] | None = None
        self._ranks: dict[T | None, int] | None = None

    def _list(self) -> list[T]:
        if self._items is None:
            following = self._linked()[0]
            self._items = items = []
            item = following[None]
            while item is not None:
                items.append(item)
                item = following[item]
        return self._items

    def _linked(self) -> tuple[dict[T | None, T | None], dict[T | None, T | None]]:
        """Return what follows each object and what precedes it. None stands for both ends."""
        if self._links is None:
            ring: list[T | None] = [None, *self._list()]
            turned = [*ring[1:], None]
            self._links = dict(zip(ring, turned, strict=True)), dict(zip(turned, ring, strict=True))
        return self._links

    def _after(self, item: T | None) -> T | None:
        return self._linked()[0][item]

    def _before(self, item: T | None) -> T | None:
        return self._linked()[1][item]

    def _rank(self, item: T) -> int:
        """Return a number that is higher for later objects. Gaps leave room for new ones."""
        if self._ranks is None:
            self._ranks = {each: at << _RANK_BITS for at, each in enumerate(self._list(), 1)}
        return self._ranks[item]

    def _walk(self, after: T | None = None) -> Iterator[T]:
        """Yield the objects after one, or all of them, without listing them first."""
        if after is None and self._items is not None:
            yield from self._items
            return
        while (after := self._after(after)) is not None:
            yield after

    def _trade(self, other: Chain[T]) -> None:
        self._items, other._items = other._items, self._items
        self._links, other._links = other._links, self._links
        self._ranks, other._ranks = other._ranks, self._ranks

    def _insert(self, item: T, before: T | None) -> None:
        following, preceding = self._linked()
        previous = preceding[before]
        following[previous] = preceding[before] = item
        following[item], preceding[item] = before, previous
        self._items = None
        if (ranks := self._ranks) is not None:
            low = ranks.get(previous, 0)
            ranks[item] = (low + ranks.get(before, low + (2 << _RANK_BITS))) // 2
            if ranks[item] == low:
                self._ranks = None

    def _remove(self, item: T) -> None:
        following, preceding = self._linked()
        previous, after = preceding.pop(item), following.pop(item)
        following[previous], preceding[after] = after, previous
        self._items = None
        if self._ranks is not None:
            del self._ranks[item]

    def __len__(self) -> int:
        return len(self._linked()[0]) - 1 if self._items is None else len(self._items)

    def __iter__(self) -> Iterator[T]:
        return iter(self._items or self._list())

    def __reversed__(self) -> Iterator[T]:
        return reversed(self._list())

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if self._items is None and index in (0, -1):
            end = self._after(None) if index == 0 else self._before(None)
            if end is not None:
                return end
        return self._list()[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, tuple, Chain)) and self._list() == list(other)

    def __repr__(self) -> str:
        return repr(self._list())


class NamedChain(Chain[T]):
    """A chain that also takes names, without their sigil, in `[]`, `get` and `in`."""

    __slots__ = ()

    def get(self, name: str, default: T | None = None) -> T | None:
        raise NotImplementedError

    def __iter__(self) -> Iterator[T]:
        return self._unless_erased(items := self._list(), items)

    def __reversed__(self) -> Iterator[T]:
        return self._unless_erased(items := self._list(), reversed(items))

    def _unless_erased(self, snapshot: list[T], items: Iterable[T]) -> Iterator[T]:
        for item in items:
            if self._items is snapshot or item in self or getattr(item, "module", None) is not None:
                yield item

    @overload
    def __getitem__(self, index: int | str) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | str | slice) -> T | list[T]:
        if not isinstance(index, str):
            return super().__getitem__(index)
        found = self.get(index)
        if found is None:
            raise KeyError(index)
        return found

    def __contains__(self, item: object) -> bool:
        if isinstance(item, str):
            return self.get(item) is not None
        return item is not None and item in self._linked()[0]
