"""The undo log. While a transaction is open, each write leaves a step that takes it back."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

K = TypeVar("K")
V = TypeVar("V")
Arguments = TypeVarTuple("Arguments")

_Step = tuple[Callable[..., object], tuple[object, ...]]


class UndoLog:
    def __init__(self) -> None:
        self._steps: list[_Step] | None = None
        """None outside a transaction, where nothing is logged."""

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Undo what the block has done if it raises."""
        outer = self._steps
        steps = self._steps = [] if outer is None else outer
        kept = len(steps)
        try:
            yield
            kept = len(steps)
        finally:
            self._steps = None  # The steps of an undo are not logged themselves.
            while len(steps) > kept:
                action, arguments = steps.pop()
                action(*arguments)
            self._steps = outer

    @property
    def is_open(self) -> bool:
        """Whether a transaction is under way."""
        return self._steps is not None

    def on_undo(self, action: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
        if self._steps is not None:
            self._steps.append((action, arguments))

    def assign(self, owner: object, slot: str, value: object) -> None:
        if self._steps is not None:
            self._steps.append((setattr, (owner, slot, getattr(owner, slot))))
        setattr(owner, slot, value)

    def put(self, table: dict[K, V], key: K, value: V) -> None:
        if key in table:
            self.on_undo(table.__setitem__, key, table[key])
        else:
            self.on_undo(table.__delitem__, key)
        table[key] = value

    def delete(self, table: dict[K, V], key: K) -> None:
        if key in table:
            self.on_undo(table.__setitem__, key, table.pop(key))

    def include(self, members: set[K], member: K) -> None:
        if member not in members:
            members.add(member)
            if self._steps is not None:
                self._steps.append((members.discard, (member,)))
