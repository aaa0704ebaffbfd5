"""The one map over types, constants and metadata operands."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from llparse.ir.core.objects import Change, Immutable, Part, Printable, fill_inner_parts, mapped

T = TypeVar("T")


class PartMap(dict[Printable, Part]):
    """Maps types, constants and metadata operands to their replacements, with memoization.

    Types and constants are immutable, so one that holds a changed part must be made anew.
    `rule(map, part)` decides for each object that is not among the `known`. It calls `map.rebuilt`
    for those on which it has no opinion. Deep constants are mapped from the inside out, so that
    nothing recurses far.
    """

    __slots__ = ("_rule",)

    def __init__(
        self,
        rule: Callable[[PartMap, Printable], Part] | None = None,
        known: Mapping[Printable, Part] | None = None,
    ) -> None:
        super().__init__(known or {})
        self._rule = rule or PartMap.rebuilt

    def __call__(self, value: T) -> T:
        """Map an object, or each one within a tuple, a list, a dictionary or a form."""
        return mapped(value, cast(Change, self.__getitem__))

    def __missing__(self, part: Printable) -> Part:
        fill_inner_parts(part, self)
        new = self[part] = self._rule(self, part)
        return new

    def rebuilt(self, part: Printable) -> Printable:
        """Return a type or a constant with its parts mapped. Anything else stays as it is."""
        if not isinstance(part, Immutable):
            return part
        old = list(part._parts())
        new = self(old)
        return part if new == old else part._rebuilt(new)
