"""Byte offsets of `getelementptr`, and the base that a pointer is derived from."""

from __future__ import annotations

from typing import TypeAlias

from llparse.ir.code.operations import Cast, GetElementPtr
from llparse.ir.operands.constants import Constant, ConstantAggregate, ConstantInt, Splat
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.ir.typesystem.types import I1, ArrayType, PointerType, StructType, Type, VectorType
from llparse.spec.layouts import UNPADDED_LANE_OFFSETS

_Operation: TypeAlias = GetElementPtr | Cast | ConstantExpr
_POINTER_OPCODES = ("getelementptr", "bitcast", "addrspacecast")


def offset_of(layout: DataLayout, gep: Value) -> int | None:
    """See `DataLayout.offset_of`."""
    if not isinstance(gep, (GetElementPtr, ConstantExpr)) or gep.source_type is None:
        raise TypeError(f"offset_of takes a 'getelementptr', not {_describe(gep)}")
    pointer = gep.type.scalar
    assert isinstance(pointer, PointerType)
    total = 0
    outer: Type = ArrayType(gep.source_type, 0)  # The first index steps over whole objects.
    for operand in gep.operands[1:]:
        if (index := _index_value(operand)) is None:
            return None
        if index:
            if (step := _step(layout, outer, index, pointer)) is None:
                return None
            total += step
        assert isinstance(outer, (StructType, ArrayType, VectorType))
        outer = outer.elements[index] if isinstance(outer, StructType) else outer.element
    return _wrapped(layout, total, pointer)


def base_and_offset(layout: DataLayout, pointer: Value) -> tuple[Value, int]:
    """See `DataLayout.base_and_offset`."""
    if not (isinstance(pointer, Value) and isinstance(pointer.type.scalar, PointerType)):
        raise TypeError(f"base_and_offset takes a pointer, not {_describe(pointer)}")
    base, seen = pointer, {pointer}
    # Offsets wrap around within one address space. `settled` is the sum of the spaces before.
    settled = within = 0
    while isinstance(base, _Operation) and base.opcode in _POINTER_OPCODES:
        source, type = base.operands[0], base.type
        if not (isinstance(source.type, PointerType) and isinstance(type, PointerType)):
            break
        if source in seen:  # Unreachable code may hold a cycle.
            return pointer, 0
        if base.opcode == "addrspacecast":
            settled, within = settled + within, 0
        elif base.opcode == "getelementptr":
            if (step := offset_of(layout, base)) is None:
                break
            further = _wrapped(layout, within + step, type)
            if _wrapped(layout, settled + further, pointer.type) != settled + further:
                break
            within = further
        seen.add(base := source)
    return base, settled + within


def _index_value(index: Value) -> int | None:
    """Return a constant index as a signed number. A vector needs the same one in every lane."""
    if isinstance(index, (Splat, ConstantAggregate)):
        lanes = [index.value] if isinstance(index, Splat) else index.elements
        values = set(map(_index_value, lanes))
        return values.pop() if len(values) == 1 else None
    if isinstance(index, ConstantInt):
        return -index.value if index.type is I1 else index.value
    return 0 if isinstance(index, Constant) and index.is_zero else None


def _step(layout: DataLayout, outer: Type, index: int, pointer: PointerType) -> int | None:
    """Return where a member starts, or None if that is no fixed number of whole bytes."""
    if isinstance(outer, StructType):
        return None if layout._shape(outer).scalable else layout.field_offsets(outer)[index]
    assert isinstance(outer, (ArrayType, VectorType))
    element = layout._countable_shape(outer.element)
    if element.scalable:
        return None
    is_recent = UNPADDED_LANE_OFFSETS.holds_in(layout._llvm) and pointer.pointee is None
    if isinstance(outer, VectorType) and is_recent:
        return None if element.bits % 8 else index * element.store_size
    return index * element.alloc_size


def _wrapped(layout: DataLayout, offset: int, pointer: Type) -> int:
    """Cut an offset down to a signed number as wide as the indices of a pointer type."""
    if not offset:
        return 0
    assert isinstance(pointer, PointerType)
    half = 1 << layout._pointer(pointer.addrspace).index_bits - 1
    return (offset + half) % (2 * half) - half


def _describe(value: object) -> str:
    return f"'{value.type} {value.reference}'" if isinstance(value, Value) else type(value).__name__
