"""A chain of `getelementptr`s, seen as its first pointer plus a sum of bytes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple, TypeGuard

from llparse.conversion.pointees.shapes import Shapes
from llparse.graphs import reachable
from llparse.ir.code.instruction import Instruction
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.rules import field_index
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import I8, ArrayType, IntType, PointerType, StructType, Type

Operation = Instruction | ConstantExpr

# These limits keep the work for each instruction constant. Past them, less is known.
_MAX_TERMS, _MAX_STOPS, _MAX_SUMMANDS, _MAX_ZERO_BITS = 8, 16, 32, 12


class Term(NamedTuple):
    """`value` times `scale` bytes. The value is known to end in `zero_bits` zeros."""

    value: Value
    scale: int
    zero_bits: int = 0


class Address(NamedTuple):
    root: Value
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
        self._known: dict[Value, Address] = {}

    def of(self, pointer: Value) -> Address:
        """A `getelementptr` whose offset cannot be measured is a root itself."""
        chain, value = [], pointer
        while value not in self._known:
            self._known[value] = Address(value)  # Unreachable code may hold a cycle.
            if is_scalar_gep(value):
                chain.append(value)
                value = value._operands[0]
        for gep in reversed(chain):
            self._known[gep] = self._after(gep, self._known[gep._operands[0]]) or Address(gep)
        return self._known[pointer]

    def from_own_pointer(self, gep: Operation) -> Address | None:
        """Return the address with no regard to the chain before it."""
        return self._after(gep, Address(gep._operands[0]))

    def _after(self, gep: Operation, base: Address) -> Address | None:
        type, pointer = gep._form.type, gep._type
        assert type is not None
        assert isinstance(pointer, PointerType)
        bits = self._shapes.index_bits(pointer.addrspace)
        offset, terms, stops = base.offset, list(base.terms), list(base.stops[-_MAX_STOPS:])
        is_inbounds = base.is_inbounds and "inbounds" in gep._form.flags
        strides = base.strides
        if counts_bytes(gep) and isinstance(type, ArrayType):
            strides |= {type.count}
        for at, index in enumerate(gep._operands[1:]):
            if at and isinstance(type, StructType):
                starts, field = self._shapes.field_offsets[type], field_index(index)
                if starts is None or field is None:
                    return None
                type, offset = type.elements[field], offset + starts[field]
            elif at and not isinstance(type, ArrayType):
                return None
            else:
                type = type._parts()[0] if at else type
                size = self._shapes.sizes[type]
                if size is None or not 8 <= _width(index) <= bits:
                    return None
                if isinstance(index, ConstantInt):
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


def is_scalar_gep(value: object) -> TypeGuard[Operation]:
    return (
        isinstance(value, Operation)
        and value._form.opcode == "getelementptr"
        and isinstance(value._type, PointerType)
    )


def counts_bytes(gep: Operation) -> bool:
    """Tell whether a `getelementptr` only adds bytes, and says nothing of what is there."""
    type = gep._form.type
    is_bytes = type is I8 or (isinstance(type, ArrayType) and type.element is I8)
    return is_bytes and len(gep._operands) <= 2


def indexed_type(gep: Operation) -> Type:
    """Return what the result of a `getelementptr` points to, as it is written."""
    type = gep._form.type
    assert type is not None
    for index in gep._operands[2:]:
        type = type._parts()[field_index(index) or 0 if isinstance(type, StructType) else 0]
    return type


def _width(index: Value) -> int:
    return index._type.width if isinstance(index._type, IntType) else 0


def _unscaled(index: Value, bits: int) -> tuple[Term, bool]:
    """Take a count of bytes apart. Also tell whether it was a product that may have wrapped."""
    if isinstance(index, Instruction) and (factor := _factor(index)) > 0:
        may_wrap = "nsw" not in index._form.flags
        # A product that wraps in fewer bits than an address has is another number.
        if not may_wrap or _width(index) == bits:
            return Term(index._operands[0], factor), may_wrap
    return Term(index, 1, _zero_bits(index)), False


def _factor(product: Instruction) -> int:
    """Return the constant that an instruction multiplies by, or else 0."""
    if product.opcode in ("mul", "shl") and isinstance(by := product._operands[1], ConstantInt):
        if product.opcode == "mul":
            return by.value
        return 1 << by.value if 0 <= by.value < _width(product) - 1 else 0
    return 0


def _zero_bits(index: Value) -> int:
    """Return how many of the lowest bits of an integer are sure to be zero."""
    parts = list(islice(reachable([index], _summands), _MAX_SUMMANDS + 1))
    if len(parts) > _MAX_SUMMANDS:
        return 0
    may_be_set = 1 << min(_MAX_ZERO_BITS, _width(index) - 1)
    for part in parts:
        if isinstance(part, ConstantInt):
            may_be_set |= part.value
        elif isinstance(part, Instruction) and part.opcode == "and":
            mask = part._operands[1]
            may_be_set |= mask.value if isinstance(mask, ConstantInt) else 1
        elif not _summands(part):
            may_be_set |= (isinstance(part, Instruction) and _factor(part)) or 1
    return (may_be_set & -may_be_set).bit_length() - 1


def _summands(value: Value) -> Sequence[Value]:
    """Return operands such that the result ends in as many zeros as all of them do."""
    if not isinstance(value, Instruction):
        return ()
    if value.opcode in ("add", "sub", "or", "sext", "zext"):
        return value._operands
    if value.opcode == "phi":
        return value._operands[::2] if len(value._operands) <= _MAX_SUMMANDS else ()
    return value._operands[1:] if value.opcode == "select" else ()
