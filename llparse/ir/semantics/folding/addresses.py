"""Fold `getelementptr`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantInt,
    Poison,
    Splat,
    Undef,
    zero,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.operands.rules import field_index
from llparse.ir.semantics.folding import shapes
from llparse.ir.semantics.folding.shapes import UNDEFINED, is_expression, signed, width
from llparse.ir.symbols.globals import GlobalVariable
from llparse.ir.typesystem.types import (
    ArrayType,
    IntType,
    StructType,
    Type,
    VectorType,
    shaped_like,
)
from llparse.spec import folding as spec

if TYPE_CHECKING:
    from llparse.ir.semantics.folding.folder import Folder

_INBOUNDS = frozenset({"inbounds"})


def address(
    folder: Folder, form: Form, type: Type, base: Constant, *indices: Constant
) -> Constant | None:
    if not indices:
        return base
    if isinstance(base, UNDEFINED):
        is_outside = "inbounds" in form.flags and folder.has(spec.INBOUNDS_UNDEF_IS_POISON)
        is_poison = isinstance(base, Poison) and folder.has(spec.POISON_BASES)
        return Poison(type) if is_outside or is_poison else Undef(type)
    if all(each.is_zero or isinstance(each, UNDEFINED) for each in indices):
        is_kept = bool(form.indices) and folder.has(spec.KEEPS_INRANGE)
        if base.is_zero and (not is_kept or folder.has(spec.NULL_IGNORES_INRANGE)):
            return zero(type)
        if not is_kept and folder.type_of(base).scalar is type.scalar:
            return base if isinstance(base._type, VectorType) else folder.splat(type, base)
    if is_expression(base, "getelementptr", "bitcast") and folder.has(spec.MERGES_ADDRESSES):
        merge = _merged if base.opcode == "getelementptr" else _uncast
        if (merged := merge(folder, form, type, base, indices)) is not None:
            return merged
    if folder.has(spec.CARRIES_INDICES):
        carried, are_within = _carried(folder, form, indices)
        if carried is not None:
            return folder.build(form, type, base, *carried)
        if are_within and "inbounds" not in form.flags and _is_inside(folder, form, base, indices):
            return folder.build(form._replace(flags=_INBOUNDS), type, base, *indices)
    if isinstance(type, VectorType):
        return ConstantExpr._typed(form, (base, *_spread(folder, form, type, indices)), type)
    return None


def _reached(folder: Folder, form: Form, indices: Sequence[Constant]) -> list[Type]:
    """Return the type that each index leads to. The first leads to the source type."""
    assert form.type is not None
    types = [form.type]
    for index in indices[1:]:
        at = field_index(index) if isinstance(types[-1], StructType) else 0
        types.append(folder.plain[types[-1]._parts()[at or 0]])
    return types


def _spread(folder: Folder, form: Form, type: Type, indices: Sequence[Constant]) -> list[Constant]:
    """Where the result is a vector, so is each index but those of struct fields."""
    holders = [None, *_reached(folder, form, indices)]
    return [
        shapes.scalar(index) or index
        if isinstance(holder, StructType) and folder.has(spec.SCALAR_FIELDS)
        else _as_lanes(folder, type, index)
        for holder, index in zip(holders, indices, strict=False)
    ]


def _as_lanes(folder: Folder, model: Type, index: Constant) -> Constant:
    if isinstance(index._type, VectorType):
        return index
    return folder.splat(shaped_like(model, index._type), index)


def _sum(folder: Folder, first: Constant, second: Constant) -> Constant:
    """Add two indices in at least 64 bits."""
    bits = max(width(first._type), width(second._type), 64)
    type = shaped_like(first._type, IntType(bits))
    return folder.binary("add", folder.cast("sext", first, type), folder.cast("sext", second, type))


def _merged(
    folder: Folder, form: Form, type: Type, inner: ConstantExpr, indices: Sequence[Constant]
) -> Constant | None:
    base, *leading = inner.operands
    reached = _reached(folder, inner._form, leading)
    if reached[-1] is not form.type:
        return None
    merged = inner._form._replace(flags=form.flags & inner.flags)
    step, last = indices[0], leading[-1]
    if not step.is_zero:
        holder = reached[-2] if len(reached) > 1 else None
        if not (isinstance(step, ConstantInt) and folder.has(spec.ADDS_INDICES)):
            return None
        if isinstance(holder, StructType) or isinstance(last._type, VectorType):
            return None
        is_same = last._type is step._type
        leading[-1] = folder.binary("add", step, last) if is_same else _sum(folder, step, last)
        if merged.indices == (len(leading),):
            merged = merged._replace(indices=())
    return folder.build(merged, type, base, *leading, *indices[1:])


def _uncast(
    folder: Folder, form: Form, type: Type, cast: ConstantExpr, indices: Sequence[Constant]
) -> Constant | None:
    """Index into an array itself, and not into a cast of it to another length."""
    base = cast.operands[0]
    own = getattr(folder.type_of(base), "pointee", None)
    if not (isinstance(own, ArrayType) and isinstance(form.type, ArrayType)):
        return None
    if own.element is not form.type.element or len(indices) < 2 or not indices[0].is_zero:
        return None
    return folder.build(form._replace(type=own), type, base, *indices)


def _numbers(index: Constant) -> list[int] | None:
    """Return the value of an index, or those of its lanes, if LLVM keeps them as plain data."""
    is_data = isinstance(index, (Splat, ConstantAggregate)) and width(index._type) in (
        8,
        16,
        32,
        64,
    )
    lanes = index._parts() if is_data else [index]
    numbers = [signed(lane) for lane in lanes if isinstance(lane, ConstantInt)]
    return numbers if len(numbers) == len(lanes) else None


def _carried(
    folder: Folder, form: Form, indices: Sequence[Constant]
) -> tuple[list[Constant] | None, bool]:
    """Carry what exceeds each array into the index before it.

    Return the new indices if any changed, and whether all were known to be within their arrays.
    """
    holders = [None, *_reached(folder, form, indices)]
    carried, has_changed = list(indices), False
    are_within = _numbers(indices[0]) is not None
    for at in range(1, len(indices)):
        numbers, holder = _numbers(indices[at]), holders[at]
        if numbers is None:
            are_within = False
        elif _numbers(indices[at - 1]) is None or form.indices == (at,):
            continue
        elif isinstance(holder, VectorType):
            are_within = False
        elif isinstance(holder, ArrayType):
            is_endless = not holder.count and folder.has(spec.OVERRUNS_EMPTY_ARRAYS)
            if min(numbers) >= 0 and (is_endless or max(numbers) < max(holder.count, 1)):
                continue
            is_blocked = isinstance(holders[at - 1], StructType) or not holder.count
            is_vector = isinstance(indices[at]._type, VectorType)
            if min(numbers) < 0 or is_blocked or (is_vector and not are_within):
                are_within = False
                continue
            index = _as_lanes(folder, carried[at - 1]._type, carried[at])
            count = folder.integer(index._type, holder.count)
            carry = folder.binary("sdiv", index, count)
            carried[at - 1] = _sum(folder, _as_lanes(folder, index._type, carried[at - 1]), carry)
            carried[at], has_changed = folder.binary("srem", index, count), True
    return carried if has_changed else None, are_within


def _is_inside(folder: Folder, form: Form, base: Constant, indices: Sequence[Constant]) -> bool:
    """Tell if indices that are within their arrays stay in a variable, or reach just its end."""
    if not isinstance(base, GlobalVariable) or base._linkage == "extern_weak":
        return False
    is_own_type = folder.plain[base._value_type] is form.type
    if not folder.has(spec.INFERS_INBOUNDS):
        return False
    if not is_own_type and folder.has(spec.INBOUNDS_NEEDS_OWN_TYPE):
        return False
    first = shapes.scalar(indices[0])
    if not isinstance(first, ConstantInt):
        return False
    return first.is_zero or (first.unsigned == 1 and all(each.is_zero for each in indices[1:]))
