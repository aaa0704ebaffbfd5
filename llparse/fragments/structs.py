"""Give each missing struct a body that fits all that a fragment does with it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from llparse.graphs import reachable
from llparse.ir.typesystem.types import (
    I8,
    ArrayType,
    ByteType,
    FloatType,
    IntType,
    NamedStruct,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from llparse.source import MAX_NESTING

MOST_FIELDS = 1 << 16
"""A higher index is taken to be one into an array."""

_ELEMENT = -1


class PathIndex(NamedTuple):
    """An index. One that no struct allows, such as a variable, shows that there is an array."""

    number: int
    needs_array: bool = False


class TypePath(NamedTuple):
    """A path into a type, and the type at its end if that is known."""

    start: Type
    path: tuple[PathIndex, ...]
    reached: Type | None = None


_Place = tuple[NamedStruct, tuple[int, ...]]
"""A member of a missing struct, at any depth. All elements of an array have the index _ELEMENT."""


class Bodies:
    def __init__(self, missing: Collection[NamedStruct]) -> None:
        self._missing = set(missing)
        self._known: dict[_Place, Type] = {}
        self._arrays: set[_Place] = set()
        self._lengths: dict[_Place, int] = defaultdict(int)
        """How many members each aggregate has at least."""

    def fit(self, accesses: Sequence[TypePath]) -> None:
        """Take in what must hold. What one access shows may redirect another, so this repeats."""
        ordered = sorted(dict.fromkeys(accesses), key=lambda each: len(each.path))
        before = None
        while before != (now := (len(self._known), len(self._arrays))):
            before = now
            self._lengths.clear()
            for access in ordered:
                place = self._follow(access)
                if place and access.reached and _can_be_member(access.reached):
                    self._known[place] = access.reached

    def suggest(self, hints: Iterable[TypePath]) -> None:
        """Give the members that are still free the types with which they are loaded and stored."""
        for hint in hints:
            place = self._follow(hint)
            if place and hint.reached and place not in self._lengths:
                inner = list(reachable([hint.reached], self._members))
                if place[0] not in inner and all(map(self._has_fixed_size, inner)):
                    self._known[place] = hint.reached

    def fields(self, struct: NamedStruct) -> list[Type]:
        return self._fields((struct, ()))

    def held_by_value(self, types: Iterable[Type]) -> set[Type]:
        """Return the types, and all that they hold without a pointer."""
        return set(reachable(types, self._members))

    def _follow(self, access: TypePath) -> _Place | None:
        """Return the member of unknown type that a path leads to, and note the ones on the way."""
        here: Type | _Place = access.start
        for number, needs_array in access.path[:MAX_NESTING]:
            if isinstance(here, NamedStruct) and here in self._missing:
                here = here, ()
            if isinstance(here, tuple):
                struct, path = here
                if (needs_array or number >= MOST_FIELDS) and not path:
                    return None  # No struct allows that, and reading the text will say so.
                if needs_array or number >= MOST_FIELDS:
                    self._arrays.add(here)
                self._lengths[here] = max(self._lengths[here], number + 1)
                member = struct, (*path, _ELEMENT if here in self._arrays else number)
                here = self._known.get(member, member)
            elif isinstance(here, (ArrayType, VectorType)):
                here = here.element
            elif isinstance(here, StructType) and number < len(here.elements):
                here = here.elements[number]
            else:
                return None
        return here if isinstance(here, tuple) else None

    def _fields(self, place: _Place) -> list[Type]:
        struct, path = place
        members = [(struct, (*path, at)) for at in range(self._lengths.get(place, 0))]
        # A struct with a scalable vector has a size only if all its fields are alike.
        scalable = next(filter(_is_scalable, map(self._known.get, members)), None)
        return [self._known.get(each) or scalable or self._type(each) for each in members]

    def _type(self, place: _Place) -> Type:
        struct, path = place
        if place in self._known:
            return self._known[place]
        if place not in self._lengths:
            return I8
        if place in self._arrays:
            return ArrayType(self._type((struct, (*path, _ELEMENT))), self._lengths[place])
        return StructType(self._fields(place))

    def _members(self, type: Type) -> Sequence[Type]:
        if isinstance(type, NamedStruct) and type in self._missing:
            return self.fields(type)
        return type._parts() if isinstance(type, (StructType, ArrayType)) else ()

    def _has_fixed_size(self, type: Type) -> bool:
        if isinstance(type, StructType):
            return type in self._missing or not type.is_opaque
        return isinstance(type, ArrayType) or is_plain_data(type)


def is_plain_data(type: Type) -> bool:
    """Tell if a type that is no aggregate may be that of any field or variable."""
    is_simple = isinstance(type.scalar, (IntType, ByteType, FloatType, PointerType))
    return is_simple and not _is_scalable(type)


def _is_scalable(type: Type | None) -> bool:
    return isinstance(type, VectorType) and type.scalable


def _can_be_member(type: Type) -> bool:
    return isinstance(type, (StructType, ArrayType)) or type.is_sized
