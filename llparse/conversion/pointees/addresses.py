"""A chain of `getelementptr`s, seen as its first pointer plus a sum of bytes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple, TypeGuard

from llparse import ir
from llparse.conversion.pointees.shapes import Shapes, member_type
from llparse.graphs import reachable
from llparse.ir.operands.rules import field_index
from llparse.ir.typesystem.types import I8

Gep = ir.GetElementPtr | ir.ConstantExpr

# These limits keep the work for each instruction constant. Past them, less is known.
_MAX_TERMS, _MAX_STOPS, _MAX_SUMMANDS, _MAX_ZERO_BITS = 8, 16, 32, 12


class Term(NamedTuple):
    """`value` times `scale` bytes. The value is known to end in `zero_bits` zeros."""

    value: ir.Value
    scale: int
    zero_bits: int = 0


class Address(NamedTuple):
    root: ir.Value
    offset: int = 0
    terms: tuple[Term, ...] = ()
    is_inbounds: bool = True
    stops: tuple[tuple[int, int], ...] = ((0, 0),)
    """The partial sums, which `inbounds` speaks of too: each a count of terms, and an offset."""
    strides: frozenset[int] = frozenset()
    """The N of each `getelementptr [N x i8]`, which is all that clang 23 leaves of a type."""
    depth: int = 0
    """The number of `getelementptr`s in the chain."""

    @property
    def scales(self) -> tuple[int, ...]:
        return tuple(each.scale << each.zero_bits for each in self.terms)


class Addresses:
    def __init__(self, shapes: Shapes) -> None:
        self._shapes = shapes
        self._known: dict[ir.Value, Address] = {}

    def of(self, pointer: ir.Value) -> Address:
        """Return a pointer's address. A `getelementptr` with an unknown offset is a root."""
        chain, value = [], pointer
        while value not in self._known:
            self._known[value] = Address(value)  # Unreachable code may hold a cycle.
            if is_scalar_gep(value):
                chain.append(value)
                value = value.operands[0]
        for gep in reversed(chain):
            self._known[gep] = self._after(gep, self._known[gep.operands[0]]) or Address(gep)
        return self._known[pointer]

    def from_own_pointer(self, gep: Gep) -> Address | None:
        """Return the address with no regard to the chain before it."""
        return self._after(gep, Address(gep.operands[0]))

    def _after(self, gep: Gep, base: Address) -> Address | None:
        type, pointer = gep.source_type, gep.type
        assert type is not None
        assert isinstance(pointer, ir.PointerType)
        bits = self._shapes.index_bits(pointer.addrspace)
        offset, terms, stops = base.offset, list(base.terms), list(base.stops[-_MAX_STOPS:])
        is_inbounds = base.is_inbounds and "inbounds" in gep.flags
        strides = base.strides
        if counts_bytes(gep) and isinstance(type, ir.ArrayType):
            strides |= {type.count}
        for at, index in enumerate(gep.operands[1:]):
            if at and isinstance(type, ir.StructType):
                starts, field = self._shapes.field_offsets[type], field_index(index)
                if starts is None or field is None:
                    return None
                type, offset = type.elements[field], offset + starts[field]
            else:
                if at and not isinstance(type, ir.ArrayType):
                    return None
                type = member_type(type, [0]) if at else type
                size = self._shapes.sizes[type]
                if size is None or not 8 <= _width(index) <= bits:
                    return None
                if isinstance(index, ir.ConstantInt):
                    offset += index.value * size
                elif size:
                    term, may_wrap = _unscaled(index, bits) if size == 1 else (None, False)
                    terms.append(term or Term(index, size))
                    is_inbounds &= not may_wrap
            stops.append((len(terms), offset))
        # The bound leaves room for rounding an offset to whole elements.
        is_huge = any(abs(each) >> (bits - 2) for each in (offset, *(t.scale for t in terms)))
        if is_huge or len(terms) > _MAX_TERMS or gep._form.indices or base.root is gep:
            return None
        return Address(
            base.root, offset, tuple(terms), is_inbounds, tuple(stops), strides, base.depth + 1
        )


def is_scalar_gep(value: object) -> TypeGuard[Gep]:
    return (
        isinstance(value, Gep)
        and value.opcode == "getelementptr"
        and isinstance(value.type, ir.PointerType)
    )


def counts_bytes(gep: Gep) -> bool:
    """Tell whether a `getelementptr` only adds bytes, and says nothing of what is there."""
    type = gep.source_type
    is_bytes = type is I8 or (isinstance(type, ir.ArrayType) and type.element is I8)
    return is_bytes and len(gep.operands) <= 2


def indexed_type(gep: Gep) -> ir.Type:
    """Return what the result of a `getelementptr` points to, as it is written."""
    assert gep.source_type is not None
    return member_type(gep.source_type, (field_index(index) or 0 for index in gep.operands[2:]))


def _width(index: ir.Value) -> int:
    return index.type.width if isinstance(index.type, ir.IntType) else 0


def _unscaled(index: ir.Value, bits: int) -> tuple[Term, bool]:
    """Take a count of bytes apart. Also tell whether it was a product that may have wrapped."""
    if isinstance(index, ir.Binary) and (factor := _factor(index)) > 0:
        may_wrap = "nsw" not in index.flags
        # A product that wraps in fewer bits than an address has is another number.
        if not may_wrap or _width(index) == bits:
            return Term(index.lhs, factor), may_wrap
    return Term(index, 1, _zero_bits(index)), False


def _factor(product: ir.Binary) -> int:
    """Return the constant that an instruction multiplies by, or else 0."""
    if product.opcode in ("mul", "shl") and isinstance(by := product.rhs, ir.ConstantInt):
        if product.opcode == "mul":
            return by.value
        return 1 << by.value if 0 <= by.value < _width(product) - 1 else 0
    return 0


def _zero_bits(index: ir.Value) -> int:
    """Return how many of the lowest bits of an integer are sure to be zero."""
    parts = list(islice(reachable([index], _summands), _MAX_SUMMANDS + 1))
    if len(parts) > _MAX_SUMMANDS:
        return 0
    may_be_set = 1 << min(_MAX_ZERO_BITS, _width(index) - 1)
    for part in parts:
        if isinstance(part, ir.ConstantInt):
            may_be_set |= part.value
        elif isinstance(part, ir.Binary) and part.opcode == "and":
            may_be_set |= part.rhs.value if isinstance(part.rhs, ir.ConstantInt) else 1
        elif not _summands(part):
            may_be_set |= (isinstance(part, ir.Binary) and _factor(part)) or 1
    return (may_be_set & -may_be_set).bit_length() - 1


def _summands(value: ir.Value) -> Sequence[ir.Value]:
    """Return operands such that the result ends in as many zeros as all of them do."""
    if not isinstance(value, ir.Instruction):
        return ()
    if value.opcode in ("add", "sub", "or", "sext", "zext"):
        return value.operands
    if value.opcode == "phi":
        return value.operands[::2] if len(value.operands) <= _MAX_SUMMANDS else ()
    return value.operands[1:] if value.opcode == "select" else ()
