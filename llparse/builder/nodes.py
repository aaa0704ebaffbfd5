"""The metadata that code cannot share with a copy of itself, or keep in another function."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from llparse.graphs import reachable
from llparse.ir.code.function import Statement
from llparse.ir.code.instruction import Instruction
from llparse.ir.edit.uses import nodes_in
from llparse.ir.meta.debuginfo import DIAssignID, DILocation
from llparse.ir.meta.metadata import MDTuple, Metadata, Node

_SCOPE_LISTS = ("alias.scope", "noalias")


class NodeMap:
    """Says what stands for each node of some code in its new place.

    Each of the `fresh` tuples gets a new identity, and so does each assignment's ID. A tuple is
    copied if it leads to a node that changes.
    """

    def __init__(self, code: Sequence[Statement], fresh: Iterable[MDTuple], moves: bool) -> None:
        """`moves` is true if the code goes to another function, or is inlined."""
        self.known: dict[Node, Node | None] = {}
        self._fresh, self._moves = set(fresh), moves
        holders: dict[Node, list[Node]] = defaultdict(list)

        def members(node: Node) -> list[Node]:
            inner = nodes_in(node) if isinstance(node, MDTuple) else []
            for each in inner:
                holders[each].append(node)
            return inner

        found = list(reachable((node for each in code for node in nodes_in(each)), members))
        changing: list[Node] = [
            e for e in found if e in self._fresh or (moves and isinstance(e, DILocation))
        ]
        tuples = [e for e in reachable(changing, holders.__getitem__) if isinstance(e, MDTuple)]
        self._unfilled = {each: MDTuple(distinct=each._distinct) for each in tuples}
        self.known.update(self._unfilled.items())

    def location(self, original: DILocation) -> DILocation | None:
        """Return a location for the new function. None leaves it out."""
        return None

    def other(self, original: Node) -> Node:
        return original

    def __getitem__(self, original: Node) -> Node | None:
        while self._unfilled:
            self._fill(*self._unfilled.popitem())
        return self._map(original)

    def _map(self, original: Node) -> Node | None:
        if original not in self.known:
            new: Node | None = original
            if isinstance(original, DIAssignID):
                new = DIAssignID(distinct=True)
            elif self._moves:
                new = (
                    self.location(original)
                    if isinstance(original, DILocation)
                    else self.other(original)
                )
            self.known[original] = new
        return self.known[original]

    def _fill(self, original: MDTuple, copy: MDTuple) -> None:
        pairs = ((each, self._map(each) if isinstance(each, Node) else each) for each in original)
        members: list[Metadata] = [new for old, new in pairs if new is not None or old is None]
        if original in self._fresh and members:
            # A scope that goes by a name would merge with its original, so it gets an identity.
            names = members[:1] if isinstance(members[0], str) and not _has_label(members) else []
            members = [copy, *members[1:], *names]
            copy.distinct = True
        copy.extend(members)


class InlinedNodes(NodeMap):
    """The nodes of code that counts as inlined at a location."""

    def __init__(self, code: Sequence[Statement], call_site: DILocation | None) -> None:
        scopes = list(_scopes_in(code, _SCOPE_LISTS))
        domains = [e[1] for e in scopes if len(e) > 1 and isinstance(e[1], MDTuple)]
        super().__init__(code, [*scopes, *domains, *_loop_ids(code)], moves=True)
        # It is distinct, so that two calls on one line and column stay apart.
        self._sites: dict[DILocation | None, DILocation] = {}
        if call_site is not None:
            self._sites[None] = call_site.copy()
            self._sites[None].distinct = True

    def location(self, original: DILocation) -> DILocation | None:
        if not self._sites:
            return None
        chain = [original]
        while chain[-1].inlined_at not in self._sites:
            assert chain[-1].inlined_at is not None
            chain.append(chain[-1].inlined_at)
        for each in reversed(chain):
            copy = each.copy()
            copy.inlined_at = self._sites[each.inlined_at]
            if each is not original:
                copy.distinct, self._sites[each] = True, copy
        return copy


def declared_scopes(code: Sequence[Statement]) -> Iterator[MDTuple]:
    """Yield the `noalias` scopes that start within some code, and so anew in each copy of it."""
    return _scopes_in(code, ())


def whole_loops(code: Sequence[Statement]) -> Iterator[MDTuple]:
    """Yield the IDs of the loops whose back edges all lead to a block of some code."""
    members = set(code)
    for node in _loop_ids(code):
        users = (each for each in node.users if isinstance(each, Instruction))
        latches = [each for each in users if each.attachments.get("llvm.loop") is node]
        headers = (
            to._instructions[-1] for each in latches for to in each.successors if to._instructions
        )
        if members.issuperset(latches) and not members.isdisjoint(headers):
            yield node


def _loop_ids(code: Sequence[Statement]) -> set[MDTuple]:
    return {each for each in _attached(code, ["llvm.loop"]) if each[:1] == [each]}


def _scopes_in(code: Sequence[Statement], kinds: Sequence[str]) -> Iterator[MDTuple]:
    lists = list(_attached(code, kinds))
    for each in code:
        if isinstance(each, Instruction) and each._is_call_of("llvm.experimental.noalias.scope."):
            lists += (node for node in nodes_in(each) if isinstance(node, MDTuple))
    return (scope for each in lists for scope in each if isinstance(scope, MDTuple))


def _attached(code: Sequence[Statement], kinds: Sequence[str]) -> Iterator[MDTuple]:
    pairs = (pair for each in code if isinstance(each, Instruction) for pair in each._attachments)
    return (node for kind, node in pairs if kind in kinds and isinstance(node, MDTuple))


def _has_label(members: Sequence[Metadata]) -> bool:
    return len(members) > 1 and isinstance(members[-1], str)
