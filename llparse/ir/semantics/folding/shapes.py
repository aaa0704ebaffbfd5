"""Make and recognise constants in the one shape that LLVM keeps for each value.

In that shape, equal values are the same object. A fixed vector of equal lanes is a `Splat`, and a
scalable one is a `shufflevector`. Types are not checked here: see `Folder.plain`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeGuard

from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    Poison,
    Splat,
    Undef,
    ZeroInitializer,
    zero,
)
from llparse.ir.operands.expressions import GLOBAL_WRAPPERS, ConstantExpr
from llparse.ir.typesystem.types import FloatType, Type, VectorType

UNDEFINED = (Undef, Poison)
NUMBERS = (ConstantInt, ConstantFloat)


class UnfoldableError(Exception):
    """A rule needs an expression that the release does not have."""


def is_expression(constant: Constant, *opcodes: str) -> TypeGuard[ConstantExpr]:
    """Tell if a constant is an operation with one of these opcodes, or any if none is given."""
    if not isinstance(constant, ConstantExpr):
        return False
    if opcodes:
        return constant.opcode in opcodes
    return constant.opcode not in (*GLOBAL_WRAPPERS, "ptrauth")


def is_scalable(type: Type) -> bool:
    return isinstance(type, VectorType) and type.scalable


def aggregate(type: Type, elements: Sequence[Constant]) -> Constant:
    if all(each.is_zero for each in elements):
        return ZeroInitializer(type)
    for keyword in UNDEFINED:
        if all(isinstance(each, keyword) for each in elements):
            return keyword(type)
    if isinstance(type, VectorType) and len(set(elements)) == 1:
        return Splat._make(type, (elements[0],))
    return ConstantAggregate._make(type, tuple(elements))


def splat_lane(vector: Constant) -> Constant | None:
    """Return what is in every lane of a vector, if that is known and defined."""
    if isinstance(vector, Splat):
        return vector.value
    if isinstance(vector, ZeroInitializer):
        return zero(vector._type.scalar)
    if is_expression(vector, "shufflevector"):
        first, second, mask = vector.operands
        if mask.is_zero and isinstance(second, UNDEFINED) and is_expression(first, "insertelement"):
            base, lane, index = first.operands
            if isinstance(base, UNDEFINED) and index.is_zero:
                return lane
    return None


def scalar(constant: Constant) -> Constant | None:
    """Return a scalar itself, and of a vector what is in every lane."""
    return splat_lane(constant) if isinstance(constant._type, VectorType) else constant


def ones(type: Type) -> ConstantInt | ConstantFloat:
    """Return the number whose bits are all set."""
    if isinstance(type, FloatType):
        return ConstantFloat(type, bits=(1 << type.width) - 1)
    return ConstantInt(type, -1)


def is_all_ones(constant: Constant) -> bool:
    lane = scalar(constant)
    return isinstance(lane, NUMBERS) and lane is ones(lane._type)


def signed(number: ConstantInt) -> int:
    """Unlike `value`, this is -1 for `true`."""
    return -number.value if number._type.width == 1 else number.value


def width(type: Type) -> int:
    """Return the bits of a number, or of each lane. Other types have none."""
    bits: int = getattr(type.scalar, "width", 0)
    return bits
