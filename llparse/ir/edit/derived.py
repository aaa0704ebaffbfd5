"""Results that are kept until something that they were derived from changes."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from llparse.ir.core.objects import Printable
from llparse.ir.edit.undo import UndoLog

_MOST_RESULTS = 20_000


class Derived:
    """The builder keeps its prepared snippets here. Any relevant change drops them all."""

    def __init__(self, log: UndoLog) -> None:
        self._log = log
        self.results: dict[Hashable, object] = {}
        self._sources: set[Printable] = set()

    def keep(self, key: Hashable, result: object, sources: Iterable[Printable]) -> None:
        if len(self.results) >= _MOST_RESULTS:
            self.forget()
        self.results[key] = result
        self._sources.update(sources)
        self._log.on_undo(self.forget)

    def note_change(self, source: Printable) -> None:
        if source in self._sources:
            self.forget()

    def forget(self) -> None:
        self.results.clear()
        self._sources.clear()
