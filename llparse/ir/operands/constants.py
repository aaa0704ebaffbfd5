"""Constants, other than globals and expressions. Equal ones are the same object."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from math import inf
from typing import TYPE_CHECKING, Self, cast, overload

from llparse.ir.core.fields import slots
from llparse.ir.core.objects import (
    Editable,
    Immutable,
    Printable,
    Reduction,
    Tracking,
    depth_above,
    expect,
    expect_integer,
    intern,
)
from llparse.ir.operands import floats
from llparse.ir.operands.values import User, Value
from llparse.ir.typesystem.types import (
    I1,
    I8,
    LABEL,
    METADATA,
    TOKEN,
    VOID,
    ArrayType,
    ByteType,
    FloatType,
    FunctionType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from llparse.messages import EditError, counted
from llparse.source import MAX_EXPANDED_ELEMENTS

if TYPE_CHECKING:
    from llparse.ir.code.function import Block, Function
    from llparse.ir.symbols.globals import GlobalValue


class Constant(Value):
    """The base of literals, aggregates, constant expressions and globals."""

    __slots__ = slots(bookkeeping="__weakref__")

    @property
    def is_zero(self) -> bool:
        """Whether all its bits are zero, as with `0`, `null` and `zeroinitializer`."""
        return False

    @property
    def elements(self) -> Sequence[Constant]:
        """The members of an array, vector or struct, however it is written."""
        raise AttributeError(f"'{self}' has no elements")


class ConstantInt(Constant, Immutable):
    """An integer constant, such as `i32 -1`."""

    __slots__ = slots(scalars="value")
    _type: IntType | ByteType
    value: int
    """The value as a signed number, except that `true` is 1."""

    def __new__(cls, type: Type, value: int) -> Self:
        if not isinstance(type, (IntType, ByteType)):
            hint = f"; write '{value}.0'" if isinstance(type, FloatType) and value < 1 << 64 else ""
            raise EditError(f"an integer cannot have the type '{type}'{hint}")
        if value.__class__ is not int:
            value = int(value if isinstance(value, bool) else expect_integer(value, "an integer"))
        if type is I1:
            value &= 1
        elif value.bit_length() >= type.width:
            half = 1 << type.width - 1
            value = (value + half & 2 * half - 1) - half
        return intern(cls, (id(type), value), _type=type, value=value)

    @property
    def unsigned(self) -> int:
        """The value as an unsigned number."""
        return self.value if self.value >= 0 else self.value + (1 << self._type.width)

    @property
    def is_zero(self) -> bool:
        """Whether the value is 0."""
        return self.value == 0

    def __index__(self) -> int:
        return self.value

    def __reduce__(self) -> Reduction:
        return type(self), (self._type, self.value)


class ConstantFloat(Constant, Immutable):
    """A floating-point constant, such as `double 1.5`."""

    __slots__ = slots(scalars="bits")
    _type: FloatType
    bits: int
    """The exact bit pattern, as an unsigned number. It keeps NaN payloads and wide formats."""

    def __new__(cls, type: Type, value: float = 0.0, *, bits: int | None = None) -> Self:
        if not isinstance(type, FloatType):
            raise EditError(f"a floating-point number cannot have the type '{type}'")
        if bits is None:
            bits = floats.from_float(value, type._format)
        elif not 0 <= expect(bits, int, "bits") < 1 << type.width:
            raise EditError(f"'{type}' has only {type.width} bits")
        return intern(cls, (id(type), bits), _type=type, bits=bits)

    @property
    def value(self) -> float:
        """The nearest Python float."""
        return floats.to_float(self.bits, self._type._format)

    @property
    def is_zero(self) -> bool:
        """Whether this is +0.0."""
        return self.bits == 0

    def __float__(self) -> float:
        return self.value

    def __reduce__(self) -> Reduction:
        return _float_of_bits, (self._type, self.bits)


def _float_of_bits(type: Type, bits: int) -> ConstantFloat:
    return ConstantFloat(type, bits=bits)


class KeywordConstant(Constant, Immutable):
    """A constant that is written as one word, such as `undef` or `null`."""

    __slots__ = ()
    _keyword: str

    def __new__(cls, type: Type) -> Self:
        if not cls._suits(expect(type, Type, "a type")):
            raise EditError(f"'{cls._keyword}' cannot have the type '{type}'")
        return intern(cls, (id(type),), _type=type)

    @staticmethod
    def _suits(type: Type) -> bool:
        return type not in (VOID, LABEL, METADATA) and not isinstance(type, FunctionType)

    @property
    def elements(self) -> Sequence[Constant]:
        """The members of an array, vector or struct, each the same kind of constant."""
        make = zero if self.is_zero else type(self)
        if isinstance(self._type, StructType):
            return tuple(map(make, self._type.elements))
        if isinstance(self._type, (ArrayType, VectorType)):
            return Repeated(make(self._type.element), self._type.count)
        return super().elements

    def __reduce__(self) -> Reduction:
        return type(self), (self._type,)


class Undef(KeywordConstant):
    """The constant `undef`."""

    __slots__ = ()
    _keyword = "undef"


class Poison(KeywordConstant):
    """The constant `poison`."""

    __slots__ = ()
    _keyword = "poison"


class _Zero(KeywordConstant):
    __slots__ = ()

    @property
    def is_zero(self) -> bool:
        """Whether all its bits are zero, which they always are."""
        return True


class ZeroInitializer(_Zero):
    """The constant `zeroinitializer`. It takes no memory, however large its type is."""

    __slots__ = ()
    _keyword = "zeroinitializer"


class ConstantNull(_Zero):
    """The pointer constant `null`."""

    __slots__ = ()
    _keyword = "null"

    @staticmethod
    def _suits(type: Type) -> bool:
        return isinstance(type, PointerType)


class ConstantNone(_Zero):
    """The constant `token none`."""

    __slots__ = ()
    _keyword = "none"

    @staticmethod
    def _suits(type: Type) -> bool:
        return type is TOKEN


def number_constant(type: Type, number: float) -> Constant:
    """Return a Python number as a constant. Unlike text, it is not cut down to fit its type."""
    if isinstance(type, FloatType):
        real = ConstantFloat(type, number)
        fits = type.width > 64 or abs(real.value) != inf or abs(number) == inf
    else:
        integer = ConstantInt(type, cast(int, number))
        fits = number in (integer.value, integer.unsigned, -1)
    if not fits:
        raise EditError(f"this number does not fit in '{type}'")
    return real if isinstance(type, FloatType) else integer


def zero(type: Type) -> Constant:
    """Return the constant of a type whose bits are all zero."""
    if isinstance(type, (IntType, ByteType)):
        return ConstantInt(type, 0)
    if isinstance(type, FloatType):
        return ConstantFloat(type, bits=0)
    if isinstance(type, PointerType):
        return ConstantNull(type)
    return ConstantNone(type) if type is TOKEN else ZeroInitializer(type)


def expanded(constant: Constant) -> list[Constant]:
    """List the elements, unless a short `splat` or `zeroinitializer` stands for too many."""
    elements, type = constant.elements, constant._type
    count = type.count if isinstance(type, (ArrayType, VectorType)) else 0
    if isinstance(elements, Repeated) and count > MAX_EXPANDED_ELEMENTS:
        limit = f"the limit is {MAX_EXPANDED_ELEMENTS}"
        raise EditError(f"'{type}' has too many elements to write out one by one; {limit}")
    return list(elements)


class ConstantString(Constant, Immutable):
    """An array of bytes that is written as a string, such as `c"text"`."""

    __slots__ = slots(scalars="data")
    _type: ArrayType
    data: bytes
    """All its bytes, with any final NUL."""

    def __new__(cls, data: bytes, element: Type = I8) -> Self:
        if element not in (I8, ByteType(8)):
            raise EditError(f"a string cannot be an array of '{element}'")
        type = ArrayType(element, len(expect(data, bytes, "a string's data")))
        return intern(cls, (id(element), data), _type=type, data=data)

    @property
    def is_zero(self) -> bool:
        """Whether every byte is zero."""
        return not any(self.data)

    @property
    def elements(self) -> Sequence[Constant]:
        """Each byte as a `ConstantInt`."""
        each = {byte: ConstantInt(self._type.element, byte) for byte in set(self.data)}
        return tuple(map(each.__getitem__, self.data))

    def __reduce__(self) -> Reduction:
        return type(self), (self.data, self._type.element)


class Compound(Constant, Immutable):
    """A constant that is made of others."""

    __slots__ = slots(references="_operands", bookkeeping="_depth _tracking")
    _operands: tuple[Constant, ...]

    @classmethod
    def _make(cls, type: Type, operands: tuple[Value, ...], *key: object, **fields: object) -> Self:
        is_symbolic = any(operand._tracking for operand in operands)
        return intern(
            cls,
            (id(type), *key, *map(id, operands)),
            _type=type,
            _operands=operands,
            _depth=depth_above(operands),
            _tracking=Tracking.MODULE if is_symbolic else Tracking.NOBODY,
            **fields,
        )

    @property
    def users(self) -> list[User]:
        """What refers to this constant. That is known only if a global is a part of it."""
        symbol = first_global(self)
        if symbol is None:
            raise AttributeError(f"'{self}' mentions no global, so it belongs to no one module")
        return [] if symbol.module is None else symbol.module._editor.uses.users(self)

    @property
    def non_debug_users(self) -> list[User]:
        """The users, less debug records and calls of `llvm.dbg.*`."""
        return [user for user in self.users if not user._is_debug_info]

    def _parts(self) -> Sequence[Constant]:
        return self._operands


def first_global(item: Printable) -> GlobalValue | None:
    """Return a global itself, or the first that a constant mentions."""
    while isinstance(item, Compound) and item._tracking:
        item = next(operand for operand in item._operands if operand._tracking)
    is_global = isinstance(item, Constant) and isinstance(item, Editable)
    return cast("GlobalValue", item) if is_global else None


class ConstantAggregate(Compound):
    """An array, vector or struct with its members listed."""

    __slots__ = ()

    def __new__(cls, type: Type, elements: Iterable[Constant]) -> Self:
        elements = tuple(elements)
        expected: Iterable[Type]
        if isinstance(type, StructType) and not type.is_opaque:
            count, expected = len(type.elements), type.elements
        elif isinstance(type, ArrayType) or (isinstance(type, VectorType) and not type.scalable):
            count, expected = type.count, repeat(type.element)
        else:
            raise EditError(f"a constant of the type '{type}' cannot list elements")
        if len(elements) != count:
            raise EditError(f"'{type}' has {counted(count, 'element')}, not {len(elements)}")
        for at, (element, wanted) in enumerate(zip(elements, expected, strict=False)):
            if not isinstance(element, Constant):
                raise EditError(f"element {at} of '{type}' must be a constant")
            if element._type is not wanted:
                raise EditError(f"element {at} has the type '{element._type}', not '{wanted}'")
        return cls._make(type, elements)

    @property
    def elements(self) -> Sequence[Constant]:
        """The members in order."""
        return self._operands

    @property
    def is_zero(self) -> bool:
        """Whether every member is zero."""
        return all(element.is_zero for element in self._operands)

    def _rebuilt(self, parts: Sequence[Constant]) -> Self:
        return type(self)(self._type, parts)

    def __reduce__(self) -> Reduction:
        return type(self), (self._type, self._operands)


class Splat(Compound):
    """A vector constant with one value in every lane: `splat (i32 1)`."""

    __slots__ = ()
    _type: VectorType

    def __new__(cls, type: Type, value: Constant) -> Self:
        if not isinstance(type, VectorType):
            raise EditError(f"'splat' makes a vector, not '{type}'")
        if expect(value, Constant, "the value of a splat")._type is not type.element:
            raise EditError(f"'{type}' cannot hold '{value._type}'")
        return cls._make(type, (value,))

    @property
    def value(self) -> Constant:
        """The constant in each lane."""
        return self._operands[0]

    @property
    def elements(self) -> Sequence[Constant]:
        """The value, once for each lane."""
        return Repeated(self.value, self._type.count)

    @property
    def is_zero(self) -> bool:
        """Whether the value is zero."""
        return self.value.is_zero

    def _rebuilt(self, parts: Sequence[Constant]) -> Self:
        return type(self)(self._type, parts[0])

    def __reduce__(self) -> Reduction:
        return type(self), (self._type, self.value)


class BlockAddress(Compound):
    """The address of a block: `blockaddress(@function, %block)`."""

    __slots__ = ()

    def __new__(cls, block: Block) -> Self:
        function = getattr(block, "function", None)
        if function is None or block._type is not LABEL:
            raise EditError("'blockaddress' needs a block of a function")
        pointer = function.type
        type = PointerType(pointer.pointee and I8, pointer.addrspace)
        return cls._make(type, (function, block))

    @property
    def function(self) -> Function:
        """The function that holds the block."""
        return cast("Function", self._operands[0])

    @property
    def block(self) -> Block:
        """The block whose address this is."""
        return cast("Block", self._operands[1])

    def _rebuilt(self, parts: Sequence[Value]) -> Self:
        block = cast("Block", parts[1])
        if block.function is not parts[0]:
            raise EditError(f"'{self}' needs the function that holds the block")
        return type(self)(block)


class Repeated(Sequence[Constant]):
    """One constant, any number of times, in no more memory than once."""

    __slots__ = ("_count", "_value")

    def __init__(self, value: Constant, count: int) -> None:
        self._value, self._count = value, count

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Constant]:
        return repeat(self._value, self._count)

    @overload
    def __getitem__(self, index: int) -> Constant: ...
    @overload
    def __getitem__(self, index: slice) -> Repeated: ...
    def __getitem__(self, index: int | slice) -> Constant | Repeated:
        chosen = range(self._count)[index]
        return Repeated(self._value, len(chosen)) if isinstance(chosen, range) else self._value

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence) or len(other) != self._count:
            return False
        return all(each is self._value for each in other)

    def __repr__(self) -> str:
        return f"[{self._value!r}] * {self._count}"
