"""Erasing the pointees of typed pointers."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import Printable
from llparse.ir.typesystem.types import PointerType, Type


def pointee_eraser(
    pointee: Type | None = None, known: Mapping[Printable, Type] | None = None
) -> Mapping[Type, Type]:
    """Return a map from each type to the same type with every pointer replaced by `ptr`.

    With a `pointee` such as `i8`, the pointers become `i8*` instead. `known` lists other types to
    replace. Named structs stay as they are.
    """

    def rule(types: PartMap, type: Printable) -> Printable:
        if isinstance(type, PointerType):
            return PointerType(pointee, type.addrspace)
        return types.rebuilt(type)

    return cast("Mapping[Type, Type]", PartMap(rule, known))
