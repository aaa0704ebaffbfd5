"""Who refers to what. Each table is built on its first query, and kept up from then on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from sys import maxsize
from typing import TYPE_CHECKING, Any

from llparse.ir.code.function import Block, Function
from llparse.ir.core.objects import NOWHERE, Editable, Tracking
from llparse.ir.meta.metadata import MetadataValue, Node
from llparse.ir.operands.constants import Compound
from llparse.ir.operands.values import Local
from llparse.ir.symbols.globals import GlobalValue

if TYPE_CHECKING:
    from llparse.ir.module import Module

_Table = dict[Any, dict[Any, int]]
"""For each object, how often each of its users refers to it."""


class Uses:
    """Each function has a table for its locals, and the module one for everything else."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._table: _Table | None = None

    def users(self, used: Any) -> list[Any]:
        """Return the users in the order of the text, less the nodes that nothing leads to."""
        users = self.all_users(used)
        if any(isinstance(each, (Node, Compound)) for each in users):
            known: dict[Any, bool] = {}
            users = [each for each in users if self._is_live(each, known)]
        return sorted(users, key=_position)

    def all_users(self, used: Any) -> list[Any]:
        if isinstance(used, Local):
            function = used._body
            assert function is not None
            users = list(self._local_table(function).get(used, ()))
            if not (isinstance(used, Block) and self._module._has_block_addresses):
                return users
            self._module._load()
            return users + list(self._module_table().get(used, ()))
        if loader := self._module._loader:
            if isinstance(used, Node):
                loader.load_all()
            else:
                loader.load_mentions(_first_global(used))
        return list(self._module_table().get(used, ()))

    def count(self, holder: Editable, parts: Iterable[Any], step: int) -> None:
        """Note that a holder has gained (1) or lost (-1) a reference to each part."""
        function = holder._body
        local_table = None if function is None else function._uses
        if local_table is not None or self._table is not None:
            _count(holder, parts, step, local_table, self._table)

    def loaded(self, holders: Iterable[Editable]) -> None:
        if self._table is not None:
            for holder in holders:
                _count(holder, holder._parts(), 1, None, self._table)

    def forget(self) -> None:
        """Drop all tables, after changes that were not reported."""
        self._table = None
        for function in self._module.functions:
            function._uses = None

    def _is_live(self, start: Any, known: dict[Any, bool]) -> bool:
        """Tell if some statement other than a node leads to a node or a constant."""
        parents: dict[Any, Any] = {start: None}
        waiting = [start]
        while waiting:
            each = waiting.pop()
            if known.get(each) or not isinstance(each, (Node, Compound)):
                while each is not None:
                    known[each] = True
                    each = parents[each]
                return True
            if each not in known:
                users = [user for user in self.all_users(each) if user not in parents]
                parents.update(dict.fromkeys(users, each))
                waiting += users
        known.update(dict.fromkeys(parents, False))
        return False

    def _local_table(self, function: Function) -> _Table:
        if function._uses is None:
            table: _Table = {}
            for statement in function._statements():
                _count(statement, statement._parts(), 1, table, None)
            function._uses = table
        return function._uses

    def _module_table(self) -> _Table:
        if self._table is None:
            self._table = {}
            self.loaded(self.holders())
        return self._table

    def live_nodes(self) -> list[Node]:
        """Return the nodes that some other statement leads to, in the order of the text."""
        self._module._load()
        roots = (each for each in self.holders() if not isinstance(each, Node))
        live = nodes_below(node for root in roots for node in nodes_in(root))
        return sorted(filter(live.__contains__, dict.fromkeys(self._module._nodes)), key=_position)

    def holders(self) -> Iterator[Editable]:
        """Yield each statement that has been loaded, but for structs and comdats."""
        module = self._module
        yield from module.symbols
        for function in module.functions:
            if function._blocks is not None:
                yield from function._statements()
        yield from module._named.values()
        yield from module._summary
        for node in dict.fromkeys(module._nodes):
            if node._module is module and node._values is not None:
                yield node


def nodes_below(starts: Iterable[Node]) -> set[Node]:
    """Return some nodes, and all that they lead to."""
    reached = set(starts)
    waiting = list(reached)
    while waiting:
        for node in nodes_in(waiting.pop()):
            if node not in reached:
                reached.add(node)
                waiting.append(node)
    return reached


def nodes_in(holder: Any) -> list[Node]:
    parts = (part.value if part.__class__ is MetadataValue else part for part in holder._parts())
    return [part for part in parts if isinstance(part, Node)]


def _count(
    holder: Any, parts: Iterable[Any], step: int, local_table: _Table | None, table: _Table | None
) -> None:
    for part in parts:
        tracking = getattr(part, "_tracking", None)
        if not tracking:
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


def _first_global(used: Any) -> GlobalValue | None:
    while isinstance(used, Compound):
        used = next(operand for operand in used._operands if operand._tracking)
    return used if isinstance(used, GlobalValue) else None


def _position(user: Any) -> int:
    origin: int = getattr(user, "_origin", NOWHERE)
    return maxsize if origin == NOWHERE else origin
