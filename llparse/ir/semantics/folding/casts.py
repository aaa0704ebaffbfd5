"""Fold casts, and pairs of them."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    Poison,
    Splat,
    Undef,
    zero,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.semantics.folding import reals, shapes
from llparse.ir.semantics.folding.shapes import NUMBERS, is_expression, width
from llparse.ir.typesystem.types import (
    I32,
    X86_AMX,
    X86_MMX,
    ArrayType,
    ByteType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
    shaped_like,
)
from llparse.spec import folding as spec
from llparse.spec.floats import PPC_FP128
from llparse.spec.instructions import CASTS

if TYPE_CHECKING:
    from llparse.ir.semantics.folding.folder import Folder

# An inner and an outer cast, and the one cast that does the same whatever their types.
_PAIRS = {
    ("trunc", "trunc"): "trunc",
    ("zext", "zext"): "zext",
    ("zext", "sext"): "zext",
    ("zext", "uitofp"): "uitofp",
    ("zext", "sitofp"): "uitofp",
    ("zext", "inttoptr"): "inttoptr",
    ("sext", "sext"): "sext",
    ("sext", "sitofp"): "sitofp",
    ("fpext", "fpext"): "fpext",
    ("fpext", "fptoui"): "fptoui",
    ("fpext", "fptosi"): "fptosi",
    ("ptrtoint", "trunc"): "ptrtoint",
    ("inttoptr", "bitcast"): "inttoptr",
    ("bitcast", "ptrtoint"): "ptrtoint",
    ("bitcast", "ptrtoaddr"): "ptrtoaddr",
    ("bitcast", "bitcast"): "bitcast",
    ("addrspacecast", "bitcast"): "addrspacecast",
}
_WIDENED_THEN_NARROWED = (("zext", "trunc"), ("sext", "trunc"), ("fpext", "fptrunc"))


def cast(folder: Folder, form: Form, type: Type, value: Constant) -> Constant | None:
    opcode, source = form.opcode, folder.type_of(value)
    if source is type:
        return value
    if opcode == "addrspacecast" and (middle := _with_pointee(source, type)) is not source:
        return folder.cast(opcode, folder.cast("bitcast", value, middle), type)
    if isinstance(value, Poison):
        return Poison(type)
    if isinstance(value, Undef):
        return zero(type) if opcode in ("zext", "sext", "uitofp", "sitofp") else Undef(type)
    if value.is_zero and opcode != "addrspacecast" and type not in (X86_MMX, X86_AMX):
        return zero(type)
    if is_expression(value, *CASTS) and (single := _single_cast(folder, value, opcode, type)):
        return folder.build(Form(single, type=type), type, value.operands[0])
    if opcode != "addrspacecast" and (base := _unmoved_base(folder, value)) is not None:
        return folder.cast(opcode, base, type)
    is_lanewise = isinstance(type, VectorType) and shaped_like(type, source.scalar) is source
    if is_lanewise and _has_lanes(folder, opcode, value):
        return folder.lanewise(form._replace(type=type.scalar), type, value)
    if opcode == "bitcast":
        return _bitcast(folder, value, type)
    is_halved = opcode == "fptrunc" and folder.has(spec.DROPS_TRAILING_DOUBLE)
    if is_halved and isinstance(value, ConstantFloat) and value._type._format == PPC_FP128:
        value = reals.leading_half(value)
    if isinstance(value, NUMBERS):
        return _converted(folder, opcode, value, type)
    if opcode == "trunc" and folder.has(spec.TRUNCATES_BYTEWISE) and isinstance(type, IntType):
        return None if (width(source) | type.width) % 8 else _bits(folder, value, 0, type)
    return None


def _has_lanes(folder: Folder, opcode: str, vector: Constant) -> bool:
    if isinstance(vector, (Splat, ConstantAggregate)):
        return True
    if shapes.is_scalable(vector._type):
        return folder.has(spec.CASTS_ALL_LANES) and shapes.splat_lane(vector) is not None
    is_bitcast = opcode == "bitcast" and folder.has(spec.BITCASTS_ALL_LANES)
    return is_bitcast or folder.has(spec.CASTS_ALL_LANES)


def _with_pointee(pointers: Type, model: Type) -> Type:
    own, other = pointers.scalar, model.scalar
    assert isinstance(own, PointerType)
    assert isinstance(other, PointerType)
    return shaped_like(pointers, PointerType(other.pointee, own.addrspace))


def _single_cast(folder: Folder, inner: ConstantExpr, outer: str, target: Type) -> str | None:
    """Return the opcode of the one cast that does what two do, if there is any."""
    source, middle = folder.type_of(inner.operands[0]), inner._type
    pair = inner.opcode, outer
    are_vectors = {isinstance(each, VectorType) for each in (source, middle, target)}
    if pair != ("bitcast", "bitcast") and "bitcast" in pair:
        is_byte = any(isinstance(each.scalar, ByteType) for each in (source, target))
        if len(are_vectors) > 1 or is_byte:
            return None
    if pair in _WIDENED_THEN_NARROWED:
        if width(source) == width(target):
            return "bitcast" if source is target else None
        return inner.opcode if width(source) < width(target) else outer
    spaces = {getattr(each.scalar, "addrspace", None) for each in (source, target)}
    if pair == ("addrspacecast", "addrspacecast"):
        return "bitcast" if len(spaces) == 1 else outer
    if pair == ("bitcast", "addrspacecast"):
        return outer if _with_pointee(source, target) is source else None
    if pair == ("ptrtoint", "inttoptr") and folder.has(spec.POINTER_ROUND_TRIPS):
        return "bitcast" if len(spaces) == 1 and width(middle) == 64 else None
    if pair == ("inttoptr", "ptrtoint") and folder.has(spec.POINTER_ROUND_TRIPS):
        return "bitcast" if width(source) == width(target) <= 64 else None
    return _PAIRS.get(pair)


def _unmoved_base(folder: Folder, value: Constant) -> Constant | None:
    """Return the pointer of a `getelementptr` whose indices are all zero."""
    if not (is_expression(value, "getelementptr") and folder.has(spec.CASTS_SKIP_ZERO_OFFSETS)):
        return None
    base, *indices = value.operands
    is_plain = not value._form.indices and isinstance(value._type, PointerType)
    return base if is_plain and all(index.is_zero for index in indices) else None


def _bitcast(folder: Folder, value: Constant, type: Type) -> Constant | None:
    source = folder.type_of(value)
    if isinstance(source, PointerType) and isinstance(type, PointerType):
        return _first_member(folder, value, source, type)
    takes_ones = isinstance(type, VectorType) or folder.has(spec.ALL_ONES_TO_SCALARS)
    if takes_ones and width(type) and shapes.is_all_ones(value):
        return folder.splat(type, shapes.ones(type.scalar))
    if not isinstance(value, NUMBERS):
        return None
    if isinstance(type, VectorType):
        return folder.cast("bitcast", folder.splat(VectorType(source, 1), value), type)
    # Which half of a `ppc_fp128` gives the high bits depends on the target's byte order.
    floats = [each._format for each in (source, type) if isinstance(each, FloatType)]
    is_known = folder.has(spec.FLOATS_TO_FLOATS) if len(floats) == 2 else PPC_FP128 not in floats
    if not is_known or not width(type):
        return None
    bits = value.bits if isinstance(value, ConstantFloat) else value.unsigned
    return (
        ConstantFloat(type, bits=bits) if isinstance(type, FloatType) else ConstantInt(type, bits)
    )


def _first_member(
    folder: Folder, pointer: Constant, source: PointerType, target: PointerType
) -> Constant | None:
    """Turn a cast to the type of a first member into the address of that member."""
    reached, depth = source.pointee, 1
    if reached is None or not reached.is_sized:
        return None
    seen: set[Type] = set()
    while reached is not target.pointee:
        is_aggregate = isinstance(reached, (ArrayType, VectorType, StructType))
        if not is_aggregate or not reached._parts() or reached in seen:
            return None
        seen.add(reached)
        reached, depth = reached._parts()[0], depth + 1
        assert reached is not None
    form = Form("getelementptr", frozenset({"inbounds"}), source.pointee)
    return folder.build(form, target, pointer, *[ConstantInt(I32, 0)] * depth)


def _converted(
    folder: Folder, opcode: str, number: ConstantInt | ConstantFloat, type: Type
) -> Constant | None:
    if isinstance(number, ConstantInt):
        whole = shapes.signed(number) if opcode in ("sext", "sitofp") else number.unsigned
        if isinstance(type, FloatType):
            return reals.rounded(type, whole)
        return ConstantInt(type, whole) if isinstance(type, IntType) else None
    if isinstance(type, FloatType):
        return reals.converted(number, type)
    value = reals.exact_value(number)
    least = -(1 << width(type) - 1) if opcode == "fptosi" else 0
    if isinstance(value, Fraction) and 0 <= math.trunc(value) - least < 1 << width(type):
        return ConstantInt(type, math.trunc(value))
    return folder.no_value(type)


def _bits(folder: Folder, value: Constant, start: int, type: IntType) -> Constant | None:
    """Return the bits of an integer from `start` on, if masks and shifts of bytes show them."""
    if isinstance(value, ConstantInt):
        return ConstantInt(type, value.unsigned >> start)
    if not is_expression(value, "or", "and", "lshr", "shl", "zext"):
        return None
    opcode, left, right = value.opcode, value.operands[0], value.operands[-1]
    end, size = start + type.width, width(left._type)
    if opcode in ("or", "and"):
        mask = _bits(folder, right, start, type)
        if mask is None or mask is ConstantInt(type, -(opcode == "or")):
            return mask
        masked = _bits(folder, left, start, type)
        return None if masked is None else folder.binary(opcode, masked, mask)
    if opcode == "zext":
        if start >= size:
            return zero(type)
        if (start, end) == (0, size):
            return left
        if end > size:
            return None
        if size % 8 == 0:
            return _bits(folder, left, start, type)
        shifted = folder.binary("lshr", left, ConstantInt(left._type, start))
        return folder.cast("trunc", shifted, type)
    if not isinstance(right, ConstantInt) or right.unsigned % 8:
        return None
    shift = right.unsigned if opcode == "lshr" else -right.unsigned
    if start + shift >= size or end + shift <= 0:
        return zero(type)
    is_inside = start + shift >= 0 and end + shift <= size
    return _bits(folder, left, start + shift, type) if is_inside else None
