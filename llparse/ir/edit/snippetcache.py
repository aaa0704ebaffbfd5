"""Prepared snippets, which are kept until something that they depend on changes."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from llparse.ir.core.objects import Printable
from llparse.ir.edit.undo import UndoLog

_MOST_RESULTS = 20_000


class SnippetCache:
    """The builder fills this, and the editor empties it."""

    def __init__(self, log: UndoLog) -> None:
        self._log = log
        self.results: dict[Hashable, object] = {}
        self._dependencies: set[Printable] = set()

    def keep(self, key: Hashable, result: object, dependencies: Iterable[Printable]) -> None:
        if len(self.results) >= _MOST_RESULTS:
            self.forget()
        self.results[key] = result
        self._dependencies.update(dependencies)
        self._log.on_undo(self.forget)

    def note_change(self, changed: Printable) -> None:
        if changed in self._dependencies:
            self.forget()

    def forget(self) -> None:
        self.results.clear()
        self._dependencies.clear()
