"""Who refers to what. Each table is built on its first query, and kept up from then on.

A *holder* is a statement that refers to something: an instruction, a debug record, a global, a
node, named metadata or a summary entry. A *user* is a holder, or a constant that stands between.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from sys import maxsize
from typing import TYPE_CHECKING, cast

from llparse.graphs import reachable
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.core.objects import NOWHERE, Editable, Immutable, Part, Printable, Tracking
from llparse.ir.edit.positions import Positions, wrapped
from llparse.ir.meta.metadata import DINode, MetadataValue, Node
from llparse.ir.operands.constants import Compound, first_global
from llparse.ir.operands.values import Local, User
from llparse.ir.symbols.globals import GlobalVariable
from llparse.ir.typesystem.types import NamedStruct

if TYPE_CHECKING:
    from llparse.ir.module import Module

UseTable = dict[Printable, dict[Printable, int]]
"""For each object, how often each of its users refers to it."""


class Uses:
    """Each function has a table for its locals, and the module one for everything else."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._table: UseTable | None = None
        self._positions: dict[Editable, Positions] = {}
        self._struct_holders: dict[NamedStruct, dict[Editable, None]] | None = None
        """The statements that mention each struct. Queries filter out those that no longer do."""
        self._unindexed: dict[Editable, None] = {}
        self._ranks: dict[Printable, int] = {}
        """A lasting order for users that the text does not order."""
        self.unpacked: dict[GlobalVariable, None] = {}
        """See `Editor.unpack_initializer`."""

    # ---- Queries

    def users(self, used: Printable) -> list[User]:
        """Return the users in the order of the text, less the nodes that nothing leads to."""
        users = self.direct_users(used)
        if self.unpacked and (
            isinstance(used, Compound) or not self.unpacked.keys().isdisjoint(users)
        ):
            self._module._editor.pack_initializers()
            users = self.direct_users(used)
        if any(isinstance(each, (Node, Compound)) for each in users):
            known: dict[Printable, bool] = {}
            users = [each for each in users if self.is_live(each, known)]
        if len(set(map(_position, users))) < len(users):
            ranks = self._ranks
            users.sort(key=lambda each: ranks.setdefault(each, len(ranks)))
        return cast("list[User]", sorted(users, key=_position))

    def direct_users(self, used: Printable) -> list[Printable]:
        if isinstance(used, Local):
            function = used._body
            assert function is not None
            users = list(self._local_table(function).get(used, ()))
            if not (isinstance(used, Block) and self._module._has_block_addresses):
                return users
            self._module._load()
            return users + list(self._module_table().get(used, ()))
        if loader := self._module._loader:
            if not isinstance(used, Node):
                loader.load_mentions(first_global(used))
            elif used._origin != NOWHERE:
                loader.load_all()
        return list(self._module_table().get(used, ()))

    def users_through_constants(self, used: Printable) -> list[Printable]:
        """Return the constants that something is a part of, and the holders of any of them."""

        def above(part: Printable) -> list[Printable]:
            return self.direct_users(part) if isinstance(part, Compound) else []

        return list(reachable(self.direct_users(used), above))

    def holders_of(self, used: Printable) -> list[Editable]:
        return [each for each in self.users_through_constants(used) if isinstance(each, Editable)]

    def holders_of_struct(self, struct: NamedStruct) -> list[Editable]:
        """Return the statements whose text mentions a struct, other structs included."""
        module = self._module
        if self._struct_holders is None:
            module._load()
            self._struct_holders = {}
            self._unindexed = dict.fromkeys((*module.types, *self.holders()))
            # The index omits erased statements, so it is built anew after an undo.
            module._editor.log.on_undo(self.forget_types)
        for holder in self._unindexed:
            for part in mentioned_by(holder):
                if isinstance(part, NamedStruct):
                    self._struct_holders.setdefault(part, {})[holder] = None
        self._unindexed = {}
        candidates = self._struct_holders.get(struct, ())
        return [e for e in candidates if e.module is module and struct in mentioned_by(e)]

    def positions(self, holder: Editable, members: Sequence[Part], part: Part) -> list[int]:
        """Return where a holder's list of operands or members has a part, or a wrapper of it."""
        if holder not in self._positions:
            self._positions[holder] = Positions(members)
        return self._positions[holder].of(part)

    def is_live(self, start: Printable, known: dict[Printable, bool] | None = None) -> bool:
        """Tell if some statement other than a node leads to a node or a constant.

        `known` has the answers of earlier calls, and gains those that this one finds.
        """
        answers = {} if known is None else known
        came_from: dict[Printable, Printable | None] = {start: None}

        def above(part: Printable) -> list[Printable]:
            users = [] if part in answers else self.direct_users(part)
            for user in users:
                came_from.setdefault(user, part)
            return users

        for each in reachable([start], above):
            if answers.get(each) or not isinstance(each, (Node, Compound)):
                step: Printable | None = each
                while step is not None:
                    answers[step], step = True, came_from[step]
                return True
        answers.update(dict.fromkeys(came_from, False))
        return False

    def holders(self) -> Iterator[Editable]:
        """Yield each statement that has been loaded, but for structs and comdats."""
        yield from self.roots()
        yield from self.nodes()

    def nodes(self) -> Iterator[Node]:
        """Yield each node that has been loaded, even if nothing refers to it."""
        module = self._module
        nodes = dict.fromkeys(module._nodes)
        return (node for node in nodes if node._module is module and node._values is not None)

    def live_nodes(self) -> list[Node]:
        """Return the nodes that some other statement leads to, in the order of the text."""
        self._module._load()
        live = set(reachable(nodes_in_any(self.roots()), nodes_in))
        return sorted(filter(live.__contains__, self.nodes()), key=_position)

    def orphaned_nodes(self) -> set[Node]:
        """Return the nodes that edits have left with no user.

        A node that the text never led to is not among them, and neither is what it refers to.
        """
        module = self._module
        released = [node for node in module._editor.journal.maybe_unused if node._module is module]
        if not released:
            return set()
        module._load()
        suspects = set(released)
        suspects.update(list(reachable(nodes_in_any(released), nodes_in, seen=suspects.copy())))
        used = suspects.intersection(nodes_in_any(e for e in self.holders() if e not in suspects))
        return suspects.difference(reachable(used, nodes_in))

    # ---- Keeping the tables up

    def count(self, holder: Editable, parts: Iterable[Part], step: int) -> None:
        """Note that a holder has gained (1) or lost (-1) a reference to each part."""
        function = holder._body
        local_table = None if function is None else function._uses
        if local_table is not None or self._table is not None:
            _count(holder, parts, step, local_table, self._table)

    def are_kept_for(self, function: Function) -> bool:
        """Tell if any table has been built that a function's code belongs in."""
        return not (function._uses is None and self._table is None and self._struct_holders is None)

    def loaded(self, holders: Iterable[Editable]) -> None:
        if self._table is not None:
            for holder in holders:
                _count(holder, holder._parts(), 1, None, self._table)

    def splice(
        self, holder: Editable, members: list[Part], start: int, stop: int, new: Sequence[Part]
    ) -> None:
        """Change a stretch of a holder's list, and the positions that are known for it."""
        positions = self._positions.get(holder)
        if positions is not None and not positions.splice(start, members[start:stop], new):
            self.forget_positions(holder)
        members[start:stop] = new

    def note_types(self, holder: Editable) -> None:
        """Note that a statement may mention other structs than it did."""
        if self._struct_holders is not None:
            statement = holder._body if isinstance(holder, Argument) else holder
            self._unindexed[statement or holder] = None

    def forget_positions(self, holder: Editable) -> None:
        self._positions.pop(holder, None)

    def forget_types(self) -> None:
        self._struct_holders = None

    def forget(self) -> None:
        """Drop the tables before a change to most of the module, which they would slow down."""
        self._table = None
        self.forget_types()
        for function in self._module.functions:
            function._uses = None

    def roots(self) -> Iterator[Editable]:
        """Yield the holders that are no nodes."""
        module = self._module
        yield from module.symbols
        for function in module.functions:
            if function._blocks is not None:
                yield from function._statements()
        yield from module._named.values()
        yield from module._summary

    def _local_table(self, function: Function) -> UseTable:
        if function._uses is None:
            table: UseTable = {}
            for statement in function._statements():
                _count(statement, statement._parts(), 1, table, None)
            function._uses = table
        return function._uses

    def _module_table(self) -> UseTable:
        with self._module._editor.lock:
            if self._table is None:
                self._table = {}
                self.loaded(self.holders())
            return self._table


def nodes_in(holder: Printable) -> list[Node]:
    return nodes_among(holder._parts())


def nodes_in_any(holders: Iterable[Printable]) -> list[Node]:
    """Return the nodes that any of many statements refers to, in no order."""
    parts: set[object] = set()
    for holder in holders:
        parts.update(holder._loaded().values() if isinstance(holder, DINode) else holder._parts())
    lists = [each for each in parts if isinstance(each, tuple)]  # the operands of a GenericDINode
    return nodes_among(parts.union(*lists))


def nodes_among(parts: Iterable[object]) -> list[Node]:
    unwrapped = [part.value if type(part) is MetadataValue else part for part in parts]
    return [part for part in unwrapped if isinstance(part, Node)]


def locals_in(holder: Printable) -> list[Local]:
    """Return the local values among a statement's operands, and within their metadata."""
    return [each for each in reachable(holder._parts(), wrapped) if isinstance(each, Local)]


def mentioned_by(holder: Editable) -> list[Printable]:
    """Return what a statement's text names or spells out, down to the innermost type."""

    def within(part: Printable) -> Sequence[Printable]:
        return part._mentions() if isinstance(part, Immutable) else ()

    return list(reachable(holder._mentions(), within))


def _count(
    holder: Printable,
    parts: Iterable[Part],
    step: int,
    local_table: UseTable | None,
    table: UseTable | None,
) -> None:
    for part in parts:
        if not isinstance(part, Printable) or not (tracking := part._tracking):
            continue
        if tracking is Tracking.WRAPPER:
            _count(holder, part._parts(), step, local_table, table)
            continue
        chosen = local_table if tracking is Tracking.FUNCTION else table
        if chosen is None:
            continue
        users = chosen.get(part)
        if users is None:
            chosen[part] = {holder: step}
        elif count := users.get(holder, 0) + step:
            users[holder] = count
            continue
        else:
            del users[holder]
            if users:
                continue
            del chosen[part]
        # A constant uses its parts for as long as it has a user itself.
        if isinstance(part, Compound):
            _count(part, part._operands, step, table, table)


def _position(user: Printable) -> int:
    origin = user._origin if isinstance(user, Editable) else NOWHERE
    return maxsize if origin == NOWHERE else origin
