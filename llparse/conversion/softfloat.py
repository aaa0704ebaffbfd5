"""Conversions of `half` and `bfloat` in integer arithmetic, for code generators that lack them."""

from __future__ import annotations

from typing import NamedTuple

from llparse import ir
from llparse.builder.emitter import Emitter, entry_alloca
from llparse.conversion.arithmetic import pinned
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import I32
from llparse.messages import EditError

_FLOAT = ir.FloatType("float")


class Encoding(NamedTuple):
    """An IEEE format: the integer type of its bits, the width of its fraction, and its bias."""

    bits: ir.IntType
    fraction: int
    bias: int

    @property
    def sign(self) -> int:
        return 1 << self.bits.width - 1

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction)


def encoding_of(type: ir.Type) -> Encoding:
    if not isinstance(type, ir.FloatType) or type.name in ("x86_fp80", "ppc_fp128"):
        raise EditError(f"'{type}' is no IEEE format")
    format = type._format
    bias = (1 << format.exponent_bits - 1) - 1
    return Encoding(ir.IntType(type.width), format.precision - 1, bias)


def ieee_type(type: ir.Type) -> ir.Type:
    """Return an IEEE format that holds each value of a type."""
    return ir.FloatType("fp128") if str(type) == "x86_fp80" else type


def bits_of(code: Emitter, value: ir.Value) -> tuple[ir.Value, Encoding]:
    value = code.cast("fpext", value, ieee_type(value.type))
    encoding = encoding_of(value.type)
    bits = code.cast("bitcast", value, encoding.bits)
    # opt would move a `freeze` up to the `half`, for which llc calls a routine that is missing.
    return bits if encoding.bits.width == 16 else pinned(code, bits), encoding


def with_number(code: Emitter, opcode: str, value: ir.Value, number: int) -> ir.Value:
    """Apply a binary operator or a comparison to an integer and a constant."""
    other = code.number(value.type, number)
    is_predicate = opcode[1:] in ("lt", "le", "gt", "ge") or opcode in ("eq", "ne")
    return code.compare(opcode, value, other) if is_predicate else code(opcode, value, other)


def limited(code: Emitter, predicate: str, value: ir.Value, limit: int) -> ir.Value:
    """Return the value if it compares so with the limit, and else the limit."""
    other = code.number(value.type, limit)
    return code.choose(predicate, value, other, value, other)


def widened(code: Emitter, value: ir.Value) -> ir.Value:
    """Extend a `half` or a `bfloat` to `float`."""
    (bits, old), new = bits_of(code, value), encoding_of(_FLOAT)
    bits = code.cast("zext", bits, I32)
    if old.bias == new.bias:
        return code.cast("bitcast", with_number(code, "shl", bits, 16), _FLOAT)
    size = with_number(code, "and", bits, old.sign - 1)
    moved = with_number(code, "shl", size, new.fraction - old.fraction)
    normal = with_number(code, "add", moved, new.bias - old.bias << new.fraction)
    special = with_number(code, "or", moved, new.infinity)
    step = code.number(_FLOAT, 2.0 ** (1 - old.bias - old.fraction))
    tiny = code.cast("bitcast", code("fmul", code.cast("sitofp", size, _FLOAT), step), I32)
    result = code("select", with_number(code, "uge", size, old.infinity), special, normal)
    result = code("select", with_number(code, "ult", size, 1 << old.fraction), tiny, result)
    sign = with_number(code, "shl", with_number(code, "and", bits, old.sign), 16)
    return code.cast("bitcast", code("or", result, sign), _FLOAT)


def narrowed(code: Emitter, value: ir.Value, type: ir.Type) -> ir.Value:
    """Round a float to the nearest `half` or `bfloat`, with ties to even."""
    (bits, old), new = bits_of(code, value), encoding_of(type)
    size, least = with_number(code, "and", bits, old.sign - 1), old.bias - new.bias + 1
    # Below the least normal exponent, each step down loses one more bit of the fraction.
    exponent = limited(code, "ugt", with_number(code, "lshr", size, old.fraction), 1)
    exponent = limited(code, "ult", exponent, least)
    excess = with_number(code, "shl", with_number(code, "sub", exponent, 1), old.fraction)
    rebased = code("sub", size, excess)
    shift = code("sub", code.number(old.bits, old.fraction - new.fraction + least), exponent)
    lost = limited(code, "ult", shift, old.fraction + 2)
    is_odd = with_number(code, "and", code("lshr", rebased, lost), 1)
    half = code("shl", code.number(old.bits, 1), with_number(code, "sub", lost, 1))
    rounded = code("add", code("add", rebased, is_odd), with_number(code, "sub", half, 1))
    result = limited(code, "ult", code("lshr", rounded, lost), new.infinity)
    nan = code.number(old.bits, new.infinity | 1 << new.fraction - 1)
    result = code("select", with_number(code, "ugt", size, old.infinity), nan, result)
    top = with_number(code, "lshr", bits, old.bits.width - new.bits.width)
    result = code("or", result, with_number(code, "and", top, new.sign))
    return code.cast("bitcast", code.cast("trunc", result, new.bits), type)


def unknown(code: Emitter, function: ir.Function, value: ir.Value) -> ir.Value:
    """Return a copy of a value about which the optimizer knows nothing."""
    slot = entry_alloca(function, value.type, "opaque")
    volatile = frozenset({"volatile"})
    code(Form("store", volatile), value, slot)
    return code(Form("load", volatile, type=value.type), slot)


def canonical(code: Emitter, function: ir.Function, value: ir.Value) -> ir.Value:
    """A multiplication by one gives the canonical encoding, provided that it is not folded."""
    return code("fmul", value, unknown(code, function, code.number(value.type, 1.0)))
