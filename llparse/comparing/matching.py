"""Which object of the new module corresponds to each of the old one.

Any choice is safe, since corresponding objects are compared afterwards, and the rest count as added
or removed. A good choice keeps one change from showing up in many places.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeAlias

from llparse.comparing.digests import Digests
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Editable
from llparse.ir.operands.values import Local
from llparse.ir.typesystem.types import VOID
from llparse.pairing import aligned

Row: TypeAlias = tuple[Editable | None, Editable | None]
"""An object and its partner, or an object that only one side has in this place."""
_Pair: TypeAlias = tuple[Editable, Editable]
_Key: TypeAlias = Callable[[Editable], Hashable]


class Matching:
    def __init__(self, digests: Digests) -> None:
        self._digests = digests
        self.partners: dict[Editable, Editable] = {}
        """In both directions."""
        self.owners: dict[Editable, Editable] = {}
        """For what was matched through its uses, the old statement that first led to it."""
        self._votes: tuple[Counter[_Pair], ...] = (Counter(), Counter(), Counter())
        """How often two objects are used in the same place: equal ones, alike ones, and others."""
        self._first_voters: dict[_Pair, Editable] = {}

    def agree(self, old: Editable, new: Editable) -> bool:
        (content, ours), (other, theirs) = self._digests.of(old), self._digests.of(new)
        return content == other and all(map(self.correspond, ours, theirs))

    def correspond(self, old: Editable, new: Editable) -> bool:
        survivor = self._digests.survivor
        return self.partners.get(survivor(old)) is survivor(new)

    def pair(self, old: Editable, new: Editable) -> None:
        """Make two objects partners, and let them vote for pairs of what they refer to."""
        digests = self._digests
        self.partners[old], self.partners[new] = new, old
        for ours, theirs in self.references_side_by_side(old, new):
            if ours is None or theirs is None or isinstance(ours, Local):
                continue
            pair = ours, theirs = digests.survivor(ours), digests.survivor(theirs)
            if ours.__class__ is theirs.__class__ and ours not in self.partners:
                is_equal = digests.fingerprint(ours) == digests.fingerprint(theirs)
                is_alike = digests.of(ours).content == digests.of(theirs).content
                self._votes[0 if is_equal else 1 if is_alike else 2][pair] += 1
                self._first_voters.setdefault(pair, self.owners.get(old, old))

    def references_side_by_side(self, old: Editable, new: Editable) -> Iterator[Row]:
        digests = self._digests
        (content, ours), (other, theirs) = digests.of(old), digests.of(new)
        if content == other:
            return zip(ours, theirs, strict=True)
        return aligned(ours, theirs, (digests.fingerprint, self._content, type))

    def count_votes(self) -> None:
        """Pair nodes and unnamed entities by their uses. The surest pairs always go first."""
        while votes := next(filter(None, self._votes), None):
            ranking = votes.most_common()
            votes.clear()
            for (old, new), _ in ranking:
                if old not in self.partners and new not in self.partners:
                    self.owners[old] = self._first_voters[old, new]
                    self.pair(old, new)

    def pair_leftovers(self, old: Sequence[Editable], new: Sequence[Editable]) -> list[_Pair]:
        """Pair unnamed entities that nothing has voted for, such as those that have no users."""
        ours, theirs = ([each for each in side if each not in self.partners] for side in (old, new))
        pairs = list(_equal_pairs(ours, theirs, self._with_references))
        paired = {each for pair in pairs for each in pair}
        ours, theirs = ([each for each in side if each not in paired] for side in (ours, theirs))
        return pairs + list(_equal_pairs(ours, theirs, self._content))

    def pair_bodies(self, old: Function, new: Function) -> list[Row]:
        """Return the blocks and statements of two functions side by side."""
        ours, theirs = (list(filter(self._digests.counts, code_of(each))) for each in (old, new))
        fixed = dict[Editable, Editable](zip(old._params, new._params, strict=False))
        if len(old._params) != len(new._params):
            params = aligned(list[Editable](old._params), new._params, (_name, self._content))
            fixed = {each: other for each, other in params if each and other}
        rows: list[Row] = list(zip(ours, theirs, strict=False))
        if len(ours) != len(theirs) or not self._are_in_step(rows, fixed):
            rows = self._aligned_code(ours, theirs, fixed)
        for one, other in (*fixed.items(), *rows):
            if one is not None and other is not None:
                self.pair(one, other)
        # What has moved is shown as removed and added, but its users have not changed.
        ours, theirs = (
            [each for each in side if each not in self.partners] for side in (ours, theirs)
        )
        for one, other in self.pair_leftovers(ours, theirs):
            if self._with_references(one) == self._with_references(other):
                self.pair(one, other)
        return rows

    def _are_in_step(self, rows: Sequence[Row], params: dict[Editable, Editable]) -> bool:
        partners, of = params | dict(rows), self._digests.of
        return all(
            of(old).content == of(new).content
            and all(
                partners.get(a, b) is b
                for a, b in zip(of(old).references, of(new).references, strict=True)
            )
            for old, new in rows
        )

    def _aligned_code(
        self, old: Sequence[Editable], new: Sequence[Editable], params: dict[Editable, Editable]
    ) -> list[Row]:
        """Code repeats itself, so its neighbors in the data flow help to tell which is which.

        A first round knows only what these say. The second knows which ones they are.
        """
        of, fingerprint = self._digests.of, self._digests.fingerprint
        users: dict[Editable, list[int]] = defaultdict(list)
        for user in (*old, *new):
            for each in of(user).references:
                if isinstance(each, Local):
                    users[each].append(of(user).content)
        identities: dict[Editable, Editable] = {}

        def with_operands(item: Editable) -> Hashable:
            content, references = of(item)
            return content, *(identities.get(each) or fingerprint(each) for each in references)

        def with_local_operands(item: Editable) -> Hashable:
            content, references = of(item)
            return content, *(identities.get(each) for each in references)

        def with_users(item: Editable) -> Hashable:
            return with_operands(item), *sorted(users.get(item, ()))

        rows: list[Row] = []
        for _ in range(2):
            for ours, theirs in (*params.items(), *rows):
                if ours is not None and theirs is not None:
                    identities[ours] = identities[theirs] = ours
            keys = with_users, with_operands, with_local_operands, self._content, _opcode, _result
            rows = list(aligned(old, new, keys))
        return rows

    def _content(self, item: Editable) -> Hashable:
        return self._digests.of(item).content

    def _with_references(self, item: Editable) -> Hashable:
        content, references = self._digests.of(item)
        return content, *map(self._digests.fingerprint, references)


def code_of(function: Function) -> list[Editable]:
    return [each for block in function._chain() for each in (block, *block._statements())]


def _name(item: Editable) -> Hashable:
    return getattr(item, "_name", None) or item


def _opcode(item: Editable) -> Hashable:
    return item.opcode if isinstance(item, Instruction) else type(item).__name__


def _result(item: Editable) -> Hashable:
    """An instruction may have been replaced by another that gives the same type."""
    return item._type if isinstance(item, Instruction) and item._type is not VOID else item


def _equal_pairs(old: Sequence[Editable], new: Sequence[Editable], key: _Key) -> Iterator[_Pair]:
    waiting: dict[Hashable, list[Editable]] = defaultdict(list)
    for each in reversed(new):
        waiting[key(each)].append(each)
    return ((each, alike.pop()) for each in old if (alike := waiting.get(key(each))))
