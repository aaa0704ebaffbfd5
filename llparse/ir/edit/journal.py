"""The journal: how a module differs from the text that it was read from.

The preserving printer writes anew what is noted here, and copies the rest.
"""

from __future__ import annotations

from collections.abc import Iterable

from llparse.ir.code.function import Function
from llparse.ir.core.objects import NOWHERE, Editable, Printable
from llparse.ir.edit.undo import UndoLog
from llparse.ir.meta.metadata import Node


class Journal:
    def __init__(self, log: UndoLog) -> None:
        self._log = log
        self.changed: set[Editable] = set()
        """The statements that are new, or say something else than their text does."""
        self.headers: set[str] = set()
        """The same for statements such as the triple, by their kind in the grammar."""
        self.groups: set[str] = set()
        """The keys of the attribute groups that have other members now."""
        self.bodies: set[Function] = set()
        """The functions in which anything is new, changed, renamed, moved or erased."""
        self.renamed: set[Editable] = set()
        self.moved: set[Editable] = set()
        self.commented: set[Printable] = set()
        self.removed: set[int] = set()
        """The origins of the top-level statements that have gone."""
        self.maybe_unused: set[Node] = set()
        """The nodes that have lost a user, and so may have none left."""

    def __bool__(self) -> bool:
        return any(notes for notes in vars(self).values() if isinstance(notes, set))

    def note_changed(self, statement: Editable) -> None:
        self._log.include(self.changed, statement)

    def note_header(self, kind: str) -> None:
        self._log.include(self.headers, kind)

    def note_group(self, key: str) -> None:
        self._log.include(self.groups, key)

    def note_body(self, function: Function) -> None:
        self._log.include(self.bodies, function)

    def note_renamed(self, entity: Editable) -> None:
        self._log.include(self.renamed, entity)

    def note_moved(self, entity: Editable) -> None:
        self._log.include(self.moved, entity)

    def note_commented(self, owner: Printable) -> None:
        self._log.include(self.commented, owner)

    def note_removed(self, origin: int) -> None:
        if origin != NOWHERE:
            self._log.include(self.removed, origin)

    def note_maybe_unused(self, nodes: Iterable[Node]) -> None:
        new = set(nodes) - self.maybe_unused
        self.maybe_unused.update(new)
        self._log.on_undo(self.maybe_unused.difference_update, new)
