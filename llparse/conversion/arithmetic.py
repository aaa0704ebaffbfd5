"""Plain code for the arithmetic intrinsics that came after release 7."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from math import inf, nan

from llparse import ir
from llparse.builder.emitter import Emitter
from llparse.conversion.state import Conversion
from llparse.ir.operands.constants import zero
from llparse.ir.operands.form import Form, reduced_flags
from llparse.ir.typesystem.types import (
    I8,
    I32,
    shaped_like,
)
from llparse.messages import EditError
from llparse.spec.instructions import OPCODES

_Operation = Callable[..., ir.Value]
"""It takes an `Emitter`, and then its operands."""

_EXTREMES = {"smax": "sgt", "smin": "slt", "umax": "ugt", "umin": "ult"}
_MAX_LANES = 1 << 12


def _width(type: ir.Type) -> int:
    if not isinstance(type.scalar, (ir.IntType, ir.FloatType)):
        raise EditError(f"'{type}' holds no numbers")
    return type.scalar.width


def _bounds(type: ir.Type, is_signed: bool) -> tuple[int, int]:
    lowest = -(1 << _width(type) - 1) if is_signed else 0
    return lowest, lowest + (1 << _width(type)) - 1


def pinned(code: Emitter, value: ir.Value) -> ir.Value:
    """Return a value that can be used twice: each use of `undef` may see other bits.

    Before `freeze`, the optimizer made the same patterns of code itself, and knows them.
    """
    if isinstance(value, ir.Undef):
        return zero(value.type)
    is_plain = isinstance(value, (ir.ConstantInt, ir.ConstantFloat, ir.Splat, ir.ZeroInitializer))
    return (
        code("freeze", value)
        if not is_plain and OPCODES["freeze"].since <= code.module.llvm
        else value
    )


def _extreme(predicate: str, code: Emitter, left: ir.Value, right: ir.Value) -> ir.Value:
    left, right = pinned(code, left), pinned(code, right)
    return code.choose(predicate, left, right, left, right)


def _absolute(code: Emitter, value: ir.Value, is_lowest_poison: ir.Value) -> ir.Value:
    value, nothing = pinned(code, value), zero(value.type)
    may_overflow = not isinstance(is_lowest_poison, ir.ConstantInt) or is_lowest_poison.is_zero
    negated = code(Form("sub", frozenset(() if may_overflow else ("nsw",))), nothing, value)
    return code.choose("slt", value, nothing, negated, value)


def _unsigned_sum(code: Emitter, left: ir.Value, right: ir.Value) -> ir.Value:
    left = pinned(code, left)
    total = code("add", left, pinned(code, right))
    return code.choose("ult", total, left, code.number(left.type, -1), total)


def unsigned_difference(code: Emitter, left: ir.Value, right: ir.Value) -> ir.Value:
    left, right = pinned(code, left), pinned(code, right)
    return code.choose("ugt", left, right, code("sub", left, right), zero(left.type))


def _bound_on_side_of(code: Emitter, value: ir.Value) -> ir.Value:
    lowest, highest = (code.number(value.type, each) for each in _bounds(value.type, True))
    return code.choose("slt", value, zero(value.type), lowest, highest)


def _signed_saturating(opcode: str, code: Emitter, left: ir.Value, right: ir.Value) -> ir.Value:
    """The result has overflowed if it moved from `left` in the wrong direction."""
    left, right = pinned(code, left), pinned(code, right)
    wrapped = code(opcode, left, right)
    should_fall = code.compare("slt" if opcode == "add" else "sgt", right, zero(right.type))
    has_overflowed = code("xor", should_fall, code.compare("slt", wrapped, left))
    return code("select", has_overflowed, _bound_on_side_of(code, left), wrapped)


def _saturating_shift(
    is_signed: bool, code: Emitter, value: ir.Value, amount: ir.Value
) -> ir.Value:
    value, amount = pinned(code, value), pinned(code, amount)
    shifted = code("shl", value, amount)
    restored = code("ashr" if is_signed else "lshr", shifted, amount)
    bound = _bound_on_side_of(code, value) if is_signed else code.number(value.type, -1)
    return code.choose("eq", restored, value, shifted, bound)


def float_extreme(stem: str, code: Emitter, left: ir.Value, right: ir.Value) -> ir.Value:
    """`maximum` gives NaN if an operand is one, and `maximumnum` only if both are."""
    left, right, type = pinned(code, left), pinned(code, right), left.type
    if str(type.scalar) == "ppc_fp128":
        raise EditError("equal values of this type can differ in more than their sign")
    is_maximum, integer = stem.startswith("max"), shaped_like(type, ir.IntType(_width(type)))
    # Equal operands differ at most in the sign of a zero, and -0 counts as less than +0.
    bits = (code.cast("bitcast", each, integer) for each in (left, right))
    tied = code.cast("bitcast", code("and" if is_maximum else "or", *bits), type)
    result = code.choose("ogt" if is_maximum else "olt", left, right, left, right)
    result = code.choose("oeq", left, right, tied, result)
    if stem.endswith("num"):
        left = right = result = code.choose("uno", right, right, left, result)
    return code.choose("uno", left, right, code.number(type, nan), result)


def _saturating_cast(is_signed: bool, code: Emitter, value: ir.Value, type: ir.Type) -> ir.Value:
    """The limits are powers of two, which a float holds exactly unless they are beyond it."""
    value, lane = pinned(code, value), value.type.scalar
    assert isinstance(lane, ir.FloatType)
    lowest, highest = _bounds(type, is_signed)
    exponent = highest.bit_length()
    is_beyond = exponent >= 1 << lane._format.exponent_bits - 1
    if not is_beyond and exponent > 1023:
        raise EditError("the limit is beyond Python's floats")
    limit = inf if is_beyond else 2.0**exponent
    result = code.cast("fptosi" if is_signed else "fptoui", value, type)
    edges = ("oge", limit, highest), ("ole", -limit if is_signed else 0.0, lowest)
    for predicate, edge, bound in edges:
        compared = code.number(value.type, edge)
        result = code.choose(predicate, value, compared, code.number(type, bound), result)
    return code.choose("uno", value, value, zero(type), result)


def _to_integer(is_signed: bool, job: Conversion, call: ir.CallSite) -> ir.Value:
    return _saturating_cast(is_signed, job.before(call), call.args[0], call.type)


def _rounded_to_integer(stem: str, job: Conversion, call: ir.CallSite) -> ir.Value:
    """Out of range, the result is some number. That of a plain `fptosi` would be poison."""
    code, (value,) = job.before(call), call.args
    return _saturating_cast(
        True, code, code.intrinsic(f"llvm.{stem}", [value.type], value), call.type
    )


def _round_to_even(code: Emitter, value: ir.Value) -> ir.Value:
    """Code outside `strictfp` functions may assume the default rounding mode."""
    return code.intrinsic("llvm.nearbyint", [value.type], value)


def _masked_pointer(code: Emitter, pointer: ir.Value, mask: ir.Value) -> ir.Value:
    """Stepping back by the bits that go keeps the result based on the same object."""
    layout, type = code.module.datalayout, pointer.type
    if not isinstance(type, ir.PointerType) or _width(mask.type) != layout.size_in_bits(type):
        raise EditError("the mask is not as wide as one pointer")
    address = code.cast("ptrtoint", pointer, mask.type)
    offset = code("sub", code("and", address, mask), address)
    moved = code(Form("getelementptr", type=I8), code.pointer_to(I8, pointer), offset)
    return code.cast("bitcast", moved, type)


def _reduction(name: str, job: Conversion, call: ir.CallSite) -> ir.Value | None:
    """Go through the lanes in order. The older intrinsics were unreliable in code generators."""
    *start, vector = call.args
    code, type = job.before(call), vector.type
    if not isinstance(type, ir.VectorType) or type.scalable or type.count > _MAX_LANES:
        return None
    lanes = [code("extractelement", vector, ir.ConstantInt(I32, at)) for at in range(type.count)]
    step: _Operation = partial(code, Form(name, call.flags))
    if name in _EXTREMES:
        step = partial(_extreme, _EXTREMES[name], code)
    elif name in ("fmax", "fmin"):
        step = partial(code.intrinsic, f"llvm.{name[1:]}num", [type.element])
    elif name in ("fmaximum", "fminimum"):
        step = partial(float_extreme, name[1:], code)
    return reduce(step, [*start, *lanes])


def _first_reduction(name: str, job: Conversion, call: ir.CallSite) -> ir.Value | None:
    """With `fast`, the first form of `fadd` and `fmul` ignored its starting value."""
    if "fast" in reduced_flags(call.flags):
        neutral = job.before(call).number(call.type, -0.0 if name == "fadd" else 1.0)
        job.editor.splice(call, "operands", 1, 2, [neutral])
    return _reduction(name, job, call)


def _on_arguments(operation: _Operation, job: Conversion, call: ir.CallSite) -> ir.Value:
    return operation(job.before(call), *call.args)


_OPERATIONS: dict[str, _Operation] = {
    **{stem: partial(_extreme, predicate) for stem, predicate in _EXTREMES.items()},
    "abs": _absolute,
    "uadd.sat": _unsigned_sum,
    "usub.sat": unsigned_difference,
    "sadd.sat": partial(_signed_saturating, "add"),
    "ssub.sat": partial(_signed_saturating, "sub"),
    "sshl.sat": partial(_saturating_shift, True),
    "ushl.sat": partial(_saturating_shift, False),
    **{s: partial(float_extreme, s) for s in ("maximum", "minimum", "maximumnum", "minimumnum")},
    "roundeven": _round_to_even,
    "ptrmask": _masked_pointer,
}
_REDUCED = ("add", "mul", "and", "or", "xor", *_EXTREMES, "fmax", "fmin", "fmaximum", "fminimum")

ARITHMETIC: dict[str, Callable[[Conversion, ir.CallSite], ir.Value | None]] = {
    **{stem: partial(_on_arguments, operation) for stem, operation in _OPERATIONS.items()},
    "fptosi.sat": partial(_to_integer, True),
    "fptoui.sat": partial(_to_integer, False),
    **{
        prefix + stem: partial(_rounded_to_integer, stem)
        for prefix in ("l", "ll")
        for stem in ("round", "rint")
    },
    **{f"vector.reduce.{name}": partial(_reduction, name) for name in (*_REDUCED, "fadd", "fmul")},
    **{f"experimental.vector.reduce.v2.{n}": partial(_reduction, n) for n in ("fadd", "fmul")},
    **{f"experimental.vector.reduce.{n}": partial(_first_reduction, n) for n in ("fadd", "fmul")},
}
