"""Types. Equal ones are the same object, and named structs are equal only to themselves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Self, cast

from llparse.graphs import reachable
from llparse.ir.core.fields import slots
from llparse.ir.core.objects import (
    NOWHERE,
    Editable,
    Immutable,
    Printable,
    Reduction,
    depth_above,
    expect,
    expect_integer,
    expect_name,
    expect_word,
    intern,
)
from llparse.messages import EditError
from llparse.source import spell_name
from llparse.spec.floats import FORMATS, FloatFormat
from llparse.spec.instructions import FORMER_MAX_INTEGER_BITS, MAX_ADDRESS_SPACE, MAX_INTEGER_BITS

if TYPE_CHECKING:
    from llparse.ir.module import Module

_KEYWORDS = ("void", "label", "metadata", "token", "x86_mmx", "x86_amx")


class Type(Printable):
    """The base of all types."""

    __slots__ = slots(bookkeeping="__weakref__ _depth")

    def _parts(self) -> Sequence[Type]:
        return ()

    @property
    def scalar(self) -> Type:
        """A vector's element type, or else this type."""
        return self

    @property
    def is_sized(self) -> bool:
        """Whether values of this type take up a known amount of memory."""
        if not isinstance(self, (StructType, ArrayType)):
            return not (isinstance(self, FunctionType) or self in _UNSIZED)
        # No aggregate can hold a type without a size, other than an opaque struct.
        starts: list[Type] = [self]
        members = list(reachable(starts, _members_to_size))
        if any(isinstance(each, StructType) and each.is_opaque for each in members):
            return False
        for each in members:
            if isinstance(each, NamedStruct):
                each._is_known_sized = True
        return True


class KeywordType(Type, Immutable):
    """A type that is one word: `void`, `label`, `metadata`, `token`, `x86_mmx` or `x86_amx`."""

    __slots__ = slots(scalars="name")
    name: str
    """The word."""

    def __new__(cls, name: str) -> Self:
        return intern(cls, (name,), name=expect_word(name, _KEYWORDS, "type"), _depth=0)

    def __reduce__(self) -> Reduction:
        return type(self), (self.name,)


class _BitsType(Type, Immutable):
    __slots__ = slots(scalars="width")
    width: int
    """The number of bits."""

    def __new__(cls, width: int) -> Self:
        # The releases before 14 have wider integers, so a module's releases judge those.
        limit = FORMER_MAX_INTEGER_BITS if cls is IntType else MAX_INTEGER_BITS
        if not 0 < (width := expect_integer(width, "a width")) <= limit:
            raise EditError(f"a type must be from 1 to {MAX_INTEGER_BITS} bits wide")
        return intern(cls, (width,), width=width, _depth=0)

    def __reduce__(self) -> Reduction:
        return type(self), (self.width,)


class IntType(_BitsType):
    """An integer type, such as `i32`."""

    __slots__ = ()


class ByteType(_BitsType):
    """A byte type, such as `b8`, from release 23."""

    __slots__ = ()


class FloatType(Type, Immutable):
    """A floating-point type, such as `half`, `float`, `double` or `x86_fp80`."""

    __slots__ = slots(scalars="name width", bookkeeping="_format")
    name: str
    """The type's keyword."""
    width: int
    """The number of bits."""
    _format: FloatFormat

    def __new__(cls, name: str) -> Self:
        format = FORMATS[expect_word(name, FORMATS, "floating-point type")]
        return intern(cls, (name,), name=name, width=format.bits, _format=format, _depth=0)

    def __reduce__(self) -> Reduction:
        return type(self), (self.name,)


class PointerType(Type, Immutable):
    """A pointer type: `ptr`, or a typed one such as `i8*`."""

    __slots__ = slots(scalars="addrspace", types="pointee")
    pointee: Type | None
    """The type that it points to, or None if it is opaque."""
    addrspace: int
    """The address space."""

    def __new__(cls, pointee: Type | None = None, addrspace: int = 0) -> Self:
        check_address_space(addrspace)
        if pointee is not None and expect(pointee, Type, "a pointee") in _UNSIZED:
            raise EditError(f"a pointer cannot point to '{pointee}'")
        depth = 0 if pointee is None else depth_above([pointee])
        key = (id(pointee), addrspace)
        return intern(cls, key, pointee=pointee, addrspace=addrspace, _depth=depth)

    def _parts(self) -> Sequence[Type]:
        return () if self.pointee is None else (self.pointee,)

    def _rebuilt(self, parts: Sequence[Type]) -> Self:
        return type(self)(parts[0] if parts else None, self.addrspace)

    def __reduce__(self) -> Reduction:
        return type(self), (self.pointee, self.addrspace)


class ArrayType(Type, Immutable):
    """An array type, such as `[4 x i32]`."""

    __slots__ = slots(scalars="count", types="element")
    element: Type
    """The type of each element."""
    count: int
    """The number of elements."""

    def __new__(cls, element: Type, count: int) -> Self:
        _check_member(element, "an array")
        if element is X86_AMX:
            raise EditError("an array cannot hold 'x86_amx'")
        if not 0 <= (count := expect_integer(count, "a length")) < 1 << 64:
            raise EditError("the length of an array must be an unsigned 64-bit number")
        depth = depth_above([element])
        return intern(cls, (id(element), count), element=element, count=count, _depth=depth)

    def _parts(self) -> Sequence[Type]:
        return (self.element,)

    def _rebuilt(self, parts: Sequence[Type]) -> Self:
        return type(self)(parts[0], self.count)

    def __reduce__(self) -> Reduction:
        return type(self), (self.element, self.count)


class VectorType(Type, Immutable):
    """A vector type, such as `<4 x i32>` or `<vscale x 4 x i32>`."""

    __slots__ = slots(scalars="count scalable", types="element")
    element: Type
    """The type of each lane."""
    count: int
    """The number of lanes. For a scalable vector it is the least number."""
    scalable: bool
    """Whether the number of lanes is multiplied by `vscale`."""

    def __new__(cls, element: Type, count: int, scalable: bool = False) -> Self:
        if not isinstance(element, (_BitsType, FloatType, PointerType, TargetType)):
            raise EditError(f"a vector cannot hold '{element}'")
        if not 0 < (count := expect_integer(count, "a length")) < 1 << 32:
            raise EditError(f"a vector must have from 1 to {(1 << 32) - 1} elements")
        return intern(
            cls,
            (id(element), count, bool(scalable)),
            element=element,
            count=count,
            scalable=bool(scalable),
            _depth=depth_above([element]),
        )

    @property
    def scalar(self) -> Type:
        """The type of each lane."""
        return self.element

    def _parts(self) -> Sequence[Type]:
        return (self.element,)

    def _rebuilt(self, parts: Sequence[Type]) -> Self:
        return type(self)(parts[0], self.count, self.scalable)

    def __reduce__(self) -> Reduction:
        return type(self), (self.element, self.count, self.scalable)


class StructType(Type):
    """The base of literal and named structs. Calling it makes a literal one."""

    __slots__ = slots(scalars="_packed", types="_elements")
    _elements: tuple[Type, ...] | None
    _packed: bool

    def __new__(cls, elements: Iterable[Type] = (), packed: bool = False) -> StructType:
        elements = _struct_members(elements)
        key = (bool(packed), *map(id, elements))
        depth = depth_above(elements)
        return intern(LiteralStruct, key, _elements=elements, _packed=bool(packed), _depth=depth)

    @property
    def elements(self) -> tuple[Type, ...]:
        """The types of the fields. An opaque struct has none."""
        return self._elements or ()

    @property
    def packed(self) -> bool:
        """Whether the fields have no padding between them, as in `<{ i8, i32 }>`."""
        return self._packed

    @property
    def is_opaque(self) -> bool:
        """Whether this is a named struct with no body."""
        return self._elements is None

    def _parts(self) -> Sequence[Type]:
        return self._elements or ()


class LiteralStruct(StructType, Immutable):
    """`{ i32, ptr }`, or `<{ i32, ptr }>` if it is packed."""

    __slots__ = ()

    def _rebuilt(self, parts: Sequence[Type]) -> Self:
        return cast(Self, StructType(parts, self._packed))

    def __reduce__(self) -> Reduction:
        return StructType, (self._elements, self._packed)


class NamedStruct(StructType, Editable):
    """A struct with a definition, such as `%pair = type { i32, i32 }`. `str()` gives `%pair`."""

    __slots__ = slots(scalars="_name", bookkeeping="_is_known_sized _module _number _origin")
    _module: Module | None
    _name: str | None
    _number: int | None
    """The number that it has in the module's text."""
    _is_known_sized: bool
    """Spares each instruction that uses a large struct a search through all its fields."""

    def __new__(cls, name: str | None) -> Self:
        self = object.__new__(cls)
        self._name, self._module, self._origin = name, None, NOWHERE
        self._elements, self._packed, self._depth, self._number = None, False, 0, None
        self._is_known_sized = False
        return self

    @property
    def module(self) -> Module | None:
        """The module that defines this, or None once it is erased."""
        return self._module

    @property
    def name(self) -> str | None:
        """The name without `%`, or None for a struct that goes by a number."""
        return self._name

    @name.setter
    def name(self, name: str | None) -> None:
        self._home().types._rename(self, expect_name(name))

    def set_body(self, elements: Iterable[Type] | None, packed: bool = False) -> None:
        """Give the struct other fields, or with None make it opaque.

        That is refused while a constant or an instruction depends on the fields that it has.
        """
        members = None if elements is None else _struct_members(elements)
        self._home()._set_struct_body(self, members, bool(packed) and members is not None)

    def erase(self) -> None:
        """Remove the definition. That is refused while anything mentions the type."""
        self._home().erase(self)

    def _forget_sizes(self) -> None:
        """After a change of the body, the structs that hold this one may have no size either."""
        if self._is_known_sized:
            for struct in (self, *(self._module.types if self._module else ())):
                struct._is_known_sized = False

    @property
    def _label(self) -> str:
        return "an unnamed struct" if self._name is None else f"%{spell_name(self._name)}"


class FunctionType(Type, Immutable):
    """A function's signature, such as `i32 (ptr, ...)`."""

    __slots__ = slots(scalars="is_vararg", types="return_type params")
    return_type: Type
    """The type of the result."""
    params: tuple[Type, ...]
    """The types of the fixed parameters."""
    is_vararg: bool
    """Whether the parameters end in `...`."""

    def __new__(
        cls, return_type: Type, params: Iterable[Type] = (), is_vararg: bool = False
    ) -> Self:
        params = tuple(params)
        expect(return_type, Type, "a return type")
        if return_type in (LABEL, METADATA) or isinstance(return_type, FunctionType):
            raise EditError(f"a function cannot return '{return_type}'")
        for param in params:
            if expect(param, Type, "a parameter's type") is VOID or isinstance(param, FunctionType):
                raise EditError(f"a parameter cannot have the type '{param}'")
        return intern(
            cls,
            (id(return_type), bool(is_vararg), *map(id, params)),
            return_type=return_type,
            params=params,
            is_vararg=bool(is_vararg),
            _depth=depth_above((return_type, *params)),
        )

    def _parts(self) -> Sequence[Type]:
        return (self.return_type, *self.params)

    def _rebuilt(self, parts: Sequence[Type]) -> Self:
        return type(self)(parts[0], parts[1:], self.is_vararg)

    def __reduce__(self) -> Reduction:
        return type(self), (self.return_type, self.params, self.is_vararg)


class TargetType(Type, Immutable):
    """A target extension type, such as `target("spirv.Image", void, 1)`."""

    __slots__ = slots(scalars="name integers", types="types")
    name: str
    """The name in quotes."""
    types: tuple[Type, ...]
    """The parameters that are types."""
    integers: tuple[int, ...]
    """The parameters that are numbers."""

    def __new__(cls, name: str, types: Iterable[Type] = (), integers: Iterable[int] = ()) -> Self:
        types = tuple(expect(each, Type, "a type parameter") for each in types)
        integers = tuple(integers)
        if not all(0 <= expect(each, int, "a parameter") < 1 << 32 for each in integers):
            raise EditError("the parameter of a target type must be an unsigned 32-bit number")
        key = (expect(name, str, "a name"), integers, *map(id, types))
        return intern(
            cls, key, name=name, types=types, integers=integers, _depth=depth_above(types)
        )

    def _parts(self) -> Sequence[Type]:
        return self.types

    def _rebuilt(self, parts: Sequence[Type]) -> Self:
        return type(self)(self.name, parts, self.integers)

    def __reduce__(self) -> Reduction:
        return type(self), (self.name, self.types, self.integers)


VOID, LABEL, METADATA, TOKEN, X86_MMX, X86_AMX = map(KeywordType, _KEYWORDS)
I1, I8, I32, I64 = map(IntType, (1, 8, 32, 64))

_UNSIZED = frozenset({VOID, LABEL, METADATA, TOKEN})


def check_address_space(addrspace: int) -> None:
    if not 0 <= expect(addrspace, int, "an address space") <= MAX_ADDRESS_SPACE:
        raise EditError(f"an address space must be from 0 to {MAX_ADDRESS_SPACE}")


def shaped_like(model: Type, element: Type) -> Type:
    """Return a vector of `element` as long as `model`, or `element` if that is no vector."""
    if isinstance(model, VectorType):
        return VectorType(element, model.count, model.scalable)
    return element


def types_within(types: Iterable[Type], enter_named: bool = False) -> Iterator[Type]:
    """Yield each of the types and all that they are made of, once."""
    return reachable(
        types,
        lambda each: each._parts() if enter_named or not isinstance(each, NamedStruct) else (),
    )


def _members_to_size(type: Type) -> Sequence[Type]:
    is_known = isinstance(type, NamedStruct) and type._is_known_sized
    return type._parts() if isinstance(type, (StructType, ArrayType)) and not is_known else ()


def _check_member(member: Type, holder: str) -> None:
    if expect(member, Type, "an element's type") in _UNSIZED or isinstance(member, FunctionType):
        raise EditError(f"{holder} cannot hold '{member}'")


def _struct_members(elements: Iterable[Type]) -> tuple[Type, ...]:
    members = tuple(elements)
    for member in members:
        _check_member(member, "a struct")
    return members
