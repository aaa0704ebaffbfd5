"""Plain code for the operations on wide integers that older code generators leave to no library."""

from __future__ import annotations

from functools import partial

from llparse import ir
from llparse.builder.emitter import Emitter
from llparse.conversion.arithmetic import pinned
from llparse.conversion.softfloat import bits_of, encoding_of, ieee_type, limited, with_number
from llparse.conversion.state import Conversion, block_of, function_of
from llparse.ir.operands.constants import zero
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import I1, I32
from llparse.messages import EditError


def _width(type: ir.Type) -> int:
    if not isinstance(type, ir.IntType):
        raise EditError(f"'{type}' is no integer type")
    return type.width


def _resized(code: Emitter, value: ir.Value, type: ir.Type) -> ir.Value:
    return code.cast("zext" if _width(value.type) < _width(type) else "trunc", value, type)


def _negated_if(code: Emitter, condition: ir.Value, value: ir.Value) -> ir.Value:
    return code("select", condition, code("sub", zero(value.type), value), value)


def _sign_and_size(code: Emitter, value: ir.Value, is_signed: bool) -> tuple[ir.Value, ir.Value]:
    value = pinned(code, value)
    if not is_signed:
        return zero(I1), value
    is_negative = with_number(code, "slt", value, 0)
    return is_negative, _negated_if(code, is_negative, value)


def packed(code: Emitter, type: ir.Type, members: list[ir.Value]) -> ir.Value:
    """Return a struct of these values, or the only one if the type is no struct."""
    if not isinstance(type, ir.StructType):
        return members[0]
    result: ir.Value = ir.Poison(type)
    for at, member in enumerate(members):
        result = code(Form("insertvalue", indices=(at,)), result, member)
    return result


def _whole_product(code: Emitter, extension: str, factors: list[ir.Value]) -> ir.Value:
    double = ir.IntType(2 * _width(factors[0].type))
    return code("mul", *(code.cast(extension, pinned(code, v), double) for v in factors))


def checked_product(
    code: Emitter, extension: str, factors: list[ir.Value], type: ir.Type
) -> ir.Value:
    """Write a multiplication with overflow as one of twice the width."""
    whole = _whole_product(code, extension, factors)
    low = code.cast("trunc", whole, factors[0].type)
    has_overflowed = code.compare("ne", code.cast(extension, low, whole.type), whole)
    return packed(code, type, [low, has_overflowed])


def fixed_product(code: Emitter, name: str, *values: ir.Value) -> ir.Value:
    """Write a fixed-point multiplication likewise. It rounds down, as llc's own does."""
    *factors, scale = values
    is_signed, type = name[0] == "s", factors[0].type
    whole = _whole_product(code, "sext" if is_signed else "zext", factors)
    whole = code("ashr" if is_signed else "lshr", whole, _resized(code, scale, whole.type))
    if name.endswith(".sat"):
        end = 1 << _width(type) - is_signed
        whole = limited(code, f"{name[0]}lt", whole, end - 1)
        whole = limited(code, "sgt", whole, -end) if is_signed else whole
    return code.cast("trunc", whole, type)


def divided(job: Conversion, division: ir.Instruction) -> ir.Value:
    """Divide bit by bit. The quotient enters at the bottom as the dividend leaves at the top."""
    code, head, type = job.before(division), block_of(division), division.type
    is_signed, width, function = division.opcode[0] == "s", _width(type), function_of(division)
    left_sign, dividend = _sign_and_size(code, division.operands[0], is_signed)
    right_sign, divisor = _sign_and_size(code, division.operands[1], is_signed)
    loop = head.split(division, function.unique_name("divide"))
    done = loop.split(division, function.unique_name("divided"))
    jump = loop.instructions[0]
    inner = job.before(jump, like=division)
    step = partial(with_number, inner)
    starts = (inner.number(I32, width), dividend, zero(type))
    count, bits, rest = phis = [inner(Form("phi", type=v.type), v, head) for v in starts]
    # The rest is never more than the bits of the dividend so far, so this cannot overflow.
    grown = inner("or", step("shl", rest, 1), step("lshr", bits, width - 1))
    fits = inner.compare("uge", grown, divisor)
    remainder = inner("select", fits, inner("sub", grown, divisor), grown)
    quotient = inner("or", step("shl", bits, 1), inner.cast("zext", fits, type))
    for phi, value in zip(phis, (step("sub", count, 1), quotient, remainder), strict=True):
        job.editor.set_operands(phi, [*phi.operands, value, loop])
    job.editor.set_operands(jump, [step("eq", count, 1), done, loop])
    if not is_signed:
        return quotient if division.opcode == "udiv" else remainder
    if division.opcode == "srem":
        return _negated_if(code, left_sign, remainder)
    return _negated_if(code, code("xor", left_sign, right_sign), quotient)


def from_float(code: Emitter, value: ir.Value, type: ir.Type) -> ir.Value:
    """Convert a float to an integer of more than 128 bits. Out of range, any result is right."""
    bits, old = bits_of(code, value)
    step, one = partial(with_number, code), 1 << old.fraction
    exponent = _resized(code, step("lshr", step("and", bits, old.sign - 1), old.fraction), type)
    digits = _resized(code, step("or", step("and", bits, one - 1), one), type)
    up = step("sub", exponent, old.bias + old.fraction)
    down = limited(code, "ult", code("sub", zero(type), up), old.fraction + 1)
    size = code("select", step("slt", up, 0), code("lshr", digits, down), code("shl", digits, up))
    return _negated_if(code, step("slt", bits, 0), size)


def to_float(
    code: Emitter, value: ir.Value, type: ir.Type, is_signed: bool, kept: int = 128
) -> ir.Value:
    """Convert the top `kept` bits of an integer, and scale the result.

    The lowest of them is set if any bit below is, so that the result is rounded as the whole.
    """
    format, step = ieee_type(type), partial(with_number, code)
    new, width = encoding_of(format), _width(value.type)
    is_negative, size = _sign_and_size(code, value, is_signed)
    zeros = code.intrinsic("llvm.ctlz", [size.type], size, zero(I1))
    shift = limited(code, "sgt", code("sub", code.number(size.type, width - kept), zeros), 0)
    top, short = code("lshr", size, shift), ir.IntType(kept)
    is_inexact = code.compare("ne", code("shl", top, shift), size)
    top = code("or", code.cast("trunc", top, short), code.cast("zext", is_inexact, short))
    exponent = limited(code, "ult", step("add", shift, new.bias), 2 * new.bias + 1)
    scale = step("shl", _resized(code, exponent, new.bits), new.fraction)
    scale = code("select", is_negative, step("or", scale, new.sign), scale)
    scale = code.cast("fptrunc", code.cast("bitcast", scale, format), type)
    return code("fmul", code.cast("uitofp", top, type), scale)


def nearly(code: Emitter, opcode: str, value: ir.Value) -> ir.Value:
    """Return a `double` that rounds to the same `bfloat` as an integer does."""
    double = ir.FloatType("double")
    if _width(value.type) <= 32:
        return code.cast(opcode, value, double)
    return to_float(code, value, double, opcode == "sitofp", kept=32)
