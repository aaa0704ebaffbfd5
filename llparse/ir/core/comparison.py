"""Structural comparison: whether two objects say the same, in one module or in two."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeGuard, TypeVar

from llparse.ir.core.objects import Editable, Part, Printable

M = TypeVar("M", bound=Part)


class Mismatch(NamedTuple):
    """Two objects that stand in the same place, and the field in which they differ."""

    first: Printable
    second: Printable
    field: str


def mismatch(first: Printable, second: Printable, within_module: bool = False) -> Mismatch | None:
    """Return a difference between two objects, or between any that they lead to.

    Objects with an identity must correspond one to one, so two uses of one value differ from uses
    of two equal values. A pair counts as equal while it is being compared, which ends cycles.
    `within_module`, such an object corresponds only to itself: the question is then whether LLVM
    would merge the two.
    """
    pairs = [(first, second)]
    seen = set(pairs)
    partners: tuple[dict[Printable, Printable], dict[Printable, Printable]] = ({}, {})
    for one, other in pairs:  # The list grows while it is read.
        if one.__class__ is not other.__class__:
            return Mismatch(one, other, "class")
        if isinstance(one, Editable) and one._has_identity:
            earlier = partners[0].setdefault(one, other), partners[1].setdefault(other, one)
            if earlier[0] is not other or earlier[1] is not one:
                return Mismatch(one, other, "identity")
            if within_module and one is not other:
                return Mismatch(one, other, "identity")
        if one is other:
            continue
        mine, theirs = one._contents(), other._contents()
        for field in mine | theirs:
            inner: list[tuple[Printable, Printable]] = []
            if not _are_alike(mine.get(field), theirs.get(field), inner):
                return Mismatch(one, other, field.lstrip("_"))
            pairs += (pair for pair in dict.fromkeys(inner) if pair not in seen)
            seen.update(inner)
    return None


def equal_nodes(
    first: Editable,
    second: Editable,
    known: Mapping[Editable, Editable],
    is_same: Callable[[Editable, Editable], bool],
) -> dict[Editable, Editable] | None:
    """If two nodes of two modules are equal, pair them and the nodes that they lead to.

    `known` has pairs that were found before. `is_same` judges the objects that have an identity.
    """
    pairs: list[tuple[Printable, Printable]] = [(first, second)]
    seen, found = set(pairs), {}
    for one, other in pairs:  # The list grows while it is read.
        if one.__class__ is not other.__class__:
            return None
        if isinstance(one, Editable) and isinstance(other, Editable):
            if one._has_identity and not is_same(one, other):
                return None
            if one._has_identity or known.get(one) is other:
                continue
            found[one] = other
        inner: list[tuple[Printable, Printable]] = []
        if one is not other and not _are_alike(one._contents(), other._contents(), inner):
            return None
        pairs += (pair for pair in dict.fromkeys(inner) if pair not in seen)
        seen.update(inner)
    return found


def would_merge(one: Part, other: Part) -> bool:
    """Tell if LLVM reads two pieces of one module's metadata as the same."""
    if isinstance(one, Editable) and isinstance(other, Editable) and one is not other:
        return mismatch(one, other, within_module=True) is None
    return one == other


def new_among(known: Iterable[Part], items: Iterable[M]) -> list[M]:
    """Return the items that LLVM would merge neither with a known one nor with an earlier one."""
    alike: dict[Hashable, list[Part]] = defaultdict(list)
    for each in known:
        alike[_outline(each)].append(each)
    new = []
    for item in items:
        if not any(would_merge(item, each) for each in alike[_outline(item)]):
            alike[_outline(item)].append(item)
            new.append(item)
    return new


def _outline(item: Part) -> Hashable:
    """Return a cheap key, which is equal for all that would merge."""
    if not isinstance(item, Editable) or item._has_identity:
        return item
    return frozenset(
        each for each in item._parts() if not isinstance(each, Editable) or each._has_identity
    )


def _are_alike(one: object, other: object, pairs: list[tuple[Printable, Printable]]) -> bool:
    """Compare the values of a field, and leave the objects within them in `pairs`."""
    if isinstance(one, Printable) and isinstance(other, Printable):
        pairs.append((one, other))
        return True
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        return one.keys() == other.keys() and all(_are_alike(one[k], other[k], pairs) for k in one)
    if _is_list(one) and _is_list(other):
        both = zip(one, other, strict=False)
        return len(one) == len(other) and all(_are_alike(*pair, pairs) for pair in both)
    return not (isinstance(one, Printable) or isinstance(other, Printable)) and one == other


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, Sequence) and not isinstance(value, (str, bytes, range, Printable))
