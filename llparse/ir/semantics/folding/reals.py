"""Floating-point operations, worked out exactly and rounded once, to nearest even."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from llparse.ir.operands import ieee
from llparse.ir.operands.constants import ConstantFloat
from llparse.ir.typesystem.types import FloatType, Type
from llparse.spec.floats import DOUBLE, PPC_FP128

_Real = Fraction | float
_OPERATIONS: dict[str, Callable[[_Real, _Real], _Real]] = {
    "fadd": operator.add,
    "fsub": operator.sub,
    "fmul": operator.mul,
    "fdiv": operator.truediv,
    "frem": lambda a, b: a - b * math.trunc(a / b),
}


def unpacked(number: ConstantFloat) -> ieee.Unpacked:
    return ieee.unpack(number.bits, number._type._format)


def exact_value(number: ConstantFloat) -> Fraction | float:
    """Return a fraction if the number is finite, and else Python's infinity or NaN."""
    kind, negative, significand, exponent = unpacked(number)
    magnitude = Fraction(*ieee.ratio(significand, exponent)) if kind == "finite" else float(kind)
    return -magnitude if negative else magnitude


def rounded(type: Type, value: _Real, is_negative_zero: bool = False) -> ConstantFloat:
    assert isinstance(type, FloatType)
    negative = value < 0 if value else is_negative_zero
    numerator, denominator = value.as_integer_ratio()
    bits = ieee.pack_ratio(negative, abs(numerator), denominator, type._format)
    return ConstantFloat(type, bits=bits)


def nan(type: Type) -> ConstantFloat:
    assert isinstance(type, FloatType)
    bits = ieee.pack_special(False, ieee.quiet_bit(type._format), type._format)
    return ConstantFloat(type, bits=bits)


def negated(number: ConstantFloat) -> ConstantFloat:
    type = number._type
    signs = 1 << type.width - 1 | (type._format == PPC_FP128) << 63
    return ConstantFloat(type, bits=number.bits ^ signs)


def converted(number: ConstantFloat, type: Type) -> ConstantFloat:
    """Return the nearest value of another type. A NaN becomes a quiet one."""
    assert isinstance(type, FloatType)
    bits = ieee.convert(number.bits, number._type._format, type._format)
    if unpacked(number).kind == "nan":
        bits |= ieee.quiet_bit(type._format)
    return ConstantFloat(type, bits=bits)


def leading_half(pair: ConstantFloat) -> ConstantFloat:
    """Return the larger of the two doubles that make a `ppc_fp128`."""
    return ConstantFloat(FloatType(DOUBLE.name), bits=pair.bits & ieee.WORD)


def ordering(left: ConstantFloat, right: ConstantFloat) -> str:
    """Return "lt", "eq" or "gt", or "uno" if either is a NaN."""
    a, b = exact_value(left), exact_value(right)
    return "lt" if a < b else "gt" if a > b else "eq" if a == b else "uno"


def calculated(opcode: str, left: ConstantFloat, right: ConstantFloat) -> ConstantFloat | None:
    """Return None where the result is not the rounded one, which happens with `ppc_fp128`."""
    type = left._type
    first, second = unpacked(left), unpacked(right)
    if type._format == PPC_FP128 and opcode in ("fadd", "fsub", "fmul"):
        return _calculated_pair(opcode, left, right)
    if "nan" in (first.kind, second.kind):
        return converted(left if first.kind == "nan" else right, type)
    a, b = exact_value(left), exact_value(right)
    is_negative = {
        "fadd": first.negative and second.negative,
        "fsub": first.negative and not second.negative,
        "frem": first.negative,
    }.get(opcode, first.negative != second.negative)
    if first.kind == second.kind == "finite" and (b or opcode not in ("fdiv", "frem")):
        return rounded(type, _OPERATIONS[opcode](a, b), is_negative)
    if opcode == "frem":
        return left if first.kind == "finite" and b else nan(type)
    if opcode == "fdiv" and not b:
        result = math.nan if not a else -math.inf if is_negative else math.inf
    else:
        result = float(_OPERATIONS[opcode](_stand_in(first), _stand_in(second)))
    return nan(type) if math.isnan(result) else ConstantFloat(type, result)


def _stand_in(number: ieee.Unpacked) -> float:
    """Next to an infinity, all that matters of a number is its sign and whether it is zero."""
    magnitude = math.inf if number.kind == "inf" else float(bool(number.significand))
    return -magnitude if number.negative else magnitude


def _calculated_pair(
    opcode: str, left: ConstantFloat, right: ConstantFloat
) -> ConstantFloat | None:
    """A `ppc_fp128` is the sum of two doubles. Between two plain doubles, no bits are lost."""
    if left.bits >> 64 or right.bits >> 64:
        return None
    a, b = leading_half(left), leading_half(right)
    leading = calculated(opcode, a, b)
    assert leading is not None
    total = exact_value(leading)
    if not isinstance(total, Fraction) or not total:
        return None
    rest = _OPERATIONS[opcode](exact_value(a), exact_value(b)) - total
    trailing = rounded(a._type, rest, is_negative_zero=opcode == "fsub")
    return ConstantFloat(left._type, bits=trailing.bits << 64 | leading.bits)


def is_subnormal(number: ConstantFloat) -> bool:
    kind, _, significand, _ = unpacked(number)
    format = DOUBLE if number._type._format == PPC_FP128 else number._type._format
    return kind == "finite" and 0 < significand < 1 << format.precision - 1
