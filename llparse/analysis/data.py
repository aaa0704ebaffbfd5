"""The bytes that constants occupy in memory, and the C strings among them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import Literal

from llparse.analysis.evaluation import fold
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import Printable
from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    ConstantString,
    KeywordConstant,
    Splat,
    expanded,
    first_global,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import Local, Value
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue, GlobalVariable
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.ir.typesystem.types import (
    ArrayType,
    ByteType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from llparse.messages import EditError
from llparse.spec.globals import INTERPOSABLE_LINKAGES

_MOST_BYTES = 1 << 32
# With these linkages, the linker may put other contents under the name.
_INDEFINITE_LINKAGES = (*INTERPOSABLE_LINKAGES, "appending")


def bytes_of(layout: DataLayout, constant: Constant) -> bytes | None:
    """See `DataLayout.bytes_of`."""
    if not isinstance(constant, Constant):
        raise TypeError(f"bytes_of takes a constant, not {type(constant).__name__}")
    if first_global(constant) is not None:
        return None
    shape = layout._shape(constant.type)
    if shape.scalable:
        raise EditError(f"the size of '{constant.type}' is not known until the program runs")
    if shape.alloc_size > _MOST_BYTES:
        raise EditError(f"'{constant.type}' is too large to write out; the limit is 4 GiB")
    memory = bytearray(shape.alloc_size)
    for start, data in _Memory(layout).pieces(constant, 0):
        if data is None:
            return None
        memory[start : start + len(data)] = data
    return bytes(memory)


def c_string(pointer: Value) -> bytes | None:
    """Return the bytes from where a pointer points up to the next zero, which is left out.

    The pointer may lead through casts, constant offsets and aliases. The result is None unless it
    points into a `constant` whose initializer neither the linker nor the loader can change, and a
    zero comes before any address and before the end of that constant.
    """
    if not isinstance(pointer, Value):
        raise TypeError(f"c_string takes a value, not {type(pointer).__name__}")
    owner = pointer if isinstance(pointer, Local) else first_global(pointer)
    if owner is None or owner.module is None or not isinstance(pointer.type, PointerType):
        return None
    layout, aliases = owner.module.datalayout, set()
    base, start = layout.base_and_offset(pointer)
    while isinstance(base, GlobalAlias) and _is_definite(base) and base not in aliases:
        aliases.add(base)
        base, offset = layout.base_and_offset(base.aliasee)
        start += offset
    if not (isinstance(base, GlobalVariable) and base.is_constant and _is_definite(base)):
        return None
    if base.initializer is None or base.externally_initialized or start < 0:
        return None
    text = bytearray()
    for offset, data in _Memory(layout).pieces(base.initializer, start):
        if offset > start + len(text):  # What no piece covers is zero.
            break
        if data is None:
            return None
        before, zero, _ = data[start + len(text) - offset :].partition(b"\0")
        text += before
        if zero:
            return bytes(text)
    return bytes(text) if start + len(text) < layout.alloc_size(base.value_type) else None


def _is_definite(symbol: GlobalValue) -> bool:
    """Tell if the definition that this module has is the one that the program will use."""
    flag = symbol._home().flags.get("SemanticInterposition")
    if flag and isinstance(flag.value, ConstantInt) and flag.value.value and not symbol.dso_local:
        return False
    return symbol.linkage not in _INDEFINITE_LINKAGES


def _is_blank(constant: Constant) -> bool:
    """Tell if a constant is all zeros on every target, which `null` is not."""
    return isinstance(constant, KeywordConstant) and not isinstance(constant, ConstantNull)


class _Memory:
    """Lays constants out as a target does."""

    def __init__(self, layout: DataLayout) -> None:
        self._layout = layout
        self._evaluated = PartMap(self._evaluate)
        self._sizes: dict[Type, int] = {}
        self._fields: dict[Type, tuple[int, ...]] = {}

    def pieces(self, whole: Constant, start: int) -> Iterator[tuple[int, bytes | None]]:
        """Yield the offset and the bytes of each piece that ends after `start`, in order.

        None stands for bytes that depend on an address. Padding, `undef` and `zeroinitializer`
        are passed over, so that their size costs nothing.
        """
        stack: list[Iterator[tuple[int, Constant]]] = [iter([(0, whole)])]
        while stack:
            offset, constant = next(stack[-1], (0, None))
            if constant is None:
                stack.pop()
            elif isinstance(constant, ConstantString):
                if offset + len(constant.data) > start:
                    yield offset, constant.data
            elif _is_blank(constant) or (
                offset < start and offset + self._size(constant.type) <= start
            ):
                continue
            elif isinstance(constant, ConstantAggregate) and constant.type.scalar is constant.type:
                stack.append(self._members(constant, offset))
            else:
                yield offset, self._stored(self._evaluated(constant))

    def _size(self, type: Type) -> int:
        if type not in self._sizes:
            self._sizes[type] = self._layout.alloc_size(type)
        return self._sizes[type]

    def _members(self, constant: ConstantAggregate, start: int) -> Iterator[tuple[int, Constant]]:
        type, elements = constant.type, constant.elements
        if isinstance(type, ArrayType):
            return zip(count(start, self._size(type.element)), elements, strict=False)
        assert isinstance(type, StructType)
        if type not in self._fields:
            self._fields[type] = self._layout.field_offsets(type)
        return zip((start + offset for offset in self._fields[type]), elements, strict=True)

    def _stored(self, constant: Constant) -> bytes | None:
        """Return what a `store` of a scalar or a vector writes."""
        type = constant.type
        if (bits := self._bits(constant)) is None:
            return None
        order: Literal["big", "little"] = "big" if self._layout.is_big_endian else "little"
        return bits.to_bytes((self._width(type) + 7) // 8, order)

    def _width(self, type: Type) -> int:
        if isinstance(type, (IntType, FloatType)):
            return type.width
        return self._layout.size_in_bits(type)

    def _bits(self, constant: Constant) -> int | None:
        """Return the integer that lies in memory as a scalar or a vector does."""
        type = constant.type
        if isinstance(constant, ConstantInt):
            return constant.unsigned
        if isinstance(constant, ConstantFloat):
            return self._with_halves_in_order(constant.bits, type)
        if isinstance(type, PointerType) and constant.is_zero:
            return 0 if self._layout._pointer(type.addrspace).has_zero_null else None
        if isinstance(constant, KeywordConstant):
            return 0
        if isinstance(constant, (ConstantAggregate, Splat)) and isinstance(type, VectorType):
            lanes = [self._bits(lane) for lane in expanded(constant)]
            if None in lanes:
                return None
            width = self._width(type.element)  # Lanes have no padding, not even those of `i1`.
            highest_first = lanes if self._layout.is_big_endian else reversed(lanes)
            return int("".join(f"{lane:0{width}b}" for lane in highest_first), 2)
        if isinstance(constant, ConstantExpr) and constant.opcode == "inttoptr":
            number = constant.value
            if isinstance(number, ConstantInt):
                return number.unsigned % (1 << self._width(type))
        return None

    def _with_halves_in_order(self, bits: int, type: Type) -> int:
        """The larger double of a `ppc_fp128` comes first in memory, whatever the byte order."""
        if isinstance(type, FloatType) and type.name == "ppc_fp128" and self._layout.is_big_endian:
            return bits >> 64 | bits % (1 << 64) << 64
        return bits

    def _from_bits(self, bits: int, type: Type) -> Constant | None:
        """The inverse of `_bits`."""
        if isinstance(type, (IntType, ByteType)):
            return ConstantInt(type, bits)
        if isinstance(type, FloatType):
            return ConstantFloat(type, bits=self._with_halves_in_order(bits, type))
        if isinstance(type, PointerType):
            return ConstantExpr("inttoptr", [ConstantInt(IntType(self._width(type)), bits)], type)
        if not isinstance(type, VectorType) or type.scalable:
            return None
        width = self._width(type.element)
        numbers = [bits >> width * lane & (1 << width) - 1 for lane in range(type.count)]
        in_order = reversed(numbers) if self._layout.is_big_endian else numbers
        lanes = [lane for n in in_order if (lane := self._from_bits(n, type.element)) is not None]
        return ConstantAggregate(type, lanes) if lanes else None

    def _evaluate(self, values: PartMap, part: Printable) -> Printable:
        """Replace an expression by a literal, or by `inttoptr` of one, if it has no address."""
        part = values.rebuilt(part)
        if not isinstance(part, ConstantExpr) or first_global(part) is not None:
            return part
        type, first = part.type, part.operands[0]
        is_scalar = type.scalar is type
        if part.opcode == "bitcast" or (part.opcode in ("ptrtoint", "ptrtoaddr") and is_scalar):
            bits = self._bits(first)
        elif part.opcode == "getelementptr" and isinstance(type, PointerType):
            bits, offset = self._bits(first), self._layout.offset_of(part)
            if bits is None or offset is None:
                return part
            # An offset changes only as many of the low bits as an index has.
            span = 1 << min(self._layout._pointer(type.addrspace).index_bits, self._width(type))
            bits += (bits + offset) % span - bits % span
        elif part.opcode in ("addrspacecast", "inttoptr") and is_scalar:
            return part
        else:
            return fold(part) or part
        return part if bits is None else self._from_bits(bits, type) or part
