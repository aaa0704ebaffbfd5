"""The collections that model objects hand out. None is a bare list: each change is checked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from typing import Any, TypeVar, overload

T = TypeVar("T")


class ListView(MutableSequence[T]):
    """A list that lives elsewhere. A change is made on a copy, which the owner may refuse."""

    __slots__ = ()

    def _read(self) -> Sequence[T]:
        raise NotImplementedError

    def _write(self, items: list[T]) -> None:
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

    def __setitem__(self, index: int | slice, value: Any) -> None:
        items = list(self._read())
        items[index] = value
        self._write(items)

    def __delitem__(self, index: int | slice) -> None:
        items = list(self._read())
        del items[index]
        self._write(items)

    def insert(self, index: int, value: T) -> None:
        self[index:index] = [value]

    def extend(self, values: Iterable[T]) -> None:
        self._write([*self._read(), *values])

    def clear(self) -> None:
        self._write([])

    def reverse(self) -> None:
        self._write(list(reversed(self)))


class View(ListView[T]):
    """A part of some object, such as the arguments of a call. It compares as a list does."""

    __slots__ = ("_adder", "_reader", "_writer")

    def __init__(
        self,
        read: Callable[[], Sequence[T]],
        write: Callable[[list[T]], None],
        append: Callable[[T], None] | None = None,
    ) -> None:
        self._reader, self._writer, self._adder = read, write, append

    def _read(self) -> Sequence[T]:
        return self._reader()

    def _write(self, items: list[T]) -> None:
        self._writer(items)

    def append(self, value: T) -> None:
        (self._adder or super().append)(value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, tuple, View)) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class Chain(Sequence[T]):
    """Objects in order. Iteration sees them as they were when it began, so edits are safe.

    It is a list until the first edit. Then it is linked, so that each edit takes constant time.
    """

    __slots__ = ("_items", "_links")

    def __init__(self, items: list[T]) -> None:
        self._items: list[T] | None = items
        self._links: tuple[dict[T | None, T | None], dict[T | None, T | None]] | None = None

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

    def _insert(self, item: T, before: T | None) -> None:
        following, preceding = self._linked()
        previous = preceding[before]
        following[previous] = preceding[before] = item
        following[item], preceding[item] = before, previous
        self._items = None

    def _remove(self, item: T) -> None:
        following, preceding = self._linked()
        previous, after = preceding.pop(item), following.pop(item)
        following[previous], preceding[after] = after, previous
        self._items = None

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
