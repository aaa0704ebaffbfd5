"""Read the members of a metadata node that may not have the expected shape."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeGuard

from llparse.ir.meta.metadata import MDTuple, Metadata
from llparse.ir.operands.constants import Compound, Constant, ConstantInt
from llparse.ir.typesystem.types import Type


def members_of(node: Metadata) -> Sequence[Metadata]:
    """Return the members of a tuple. Other metadata counts as an empty tuple."""
    return node._read() if isinstance(node, MDTuple) else ()


def is_integer(member: Metadata, type: Type | None = None) -> TypeGuard[Constant]:
    """A constant expression counts as an integer, since LLVM may fold it to one."""
    if not isinstance(member, Constant):
        return False
    is_number = isinstance(member, (ConstantInt, Compound)) or member.is_zero
    return is_number and type in (None, member._type)
