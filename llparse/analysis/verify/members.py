"""Lenient readings of what a node holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from llparse.ir.meta.metadata import MDTuple
from llparse.ir.operands.constants import Compound, ConstantInt
from llparse.ir.typesystem.types import Type


def members_of(node: Any) -> Sequence[Any]:
    """Anything but a tuple counts as empty."""
    return node._read() if isinstance(node, MDTuple) else ()


def is_integer(member: Any, type: Type | None = None) -> bool:
    """A constant expression gets the benefit of the doubt, since LLVM may fold it."""
    is_number = isinstance(member, (ConstantInt, Compound)) or getattr(member, "is_zero", False)
    return is_number and type in (None, member._type)
