"""The types in the signatures of intrinsics, in the notation of `spec/intrinsics/table.py`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from llparse.ir.semantics.mangling import mangled
from llparse.ir.typesystem.types import (
    METADATA,
    TOKEN,
    VOID,
    X86_AMX,
    X86_MMX,
    FloatType,
    IntType,
    NamedStruct,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    shaped_like,
)
from llparse.messages import EditError

_TOKENS = re.compile(r"T\d+=?|(?:nx)?v\d+|p\d+|\.\.\.|\w+|[(){},]")
_FLOATS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "f128": "fp128"}
_FIXED: dict[str, Type] = {
    "void": VOID,
    "token": TOKEN,
    "metadata": METADATA,
    "mmx": X86_MMX,
    "amx": X86_AMX,
    **{word: FloatType(name) for word, name in (*_FLOATS.items(), ("ppcf128", "ppc_fp128"))},
    **{word: TargetType(f"wasm.{word}") for word in ("externref", "funcref")},
    "svcount": TargetType("aarch64.svcount"),
}
_NARROWER_FLOATS = {"double": "float", "float": "half"}


class Constraint(NamedTuple):
    """What an overloaded type may be. `is_vector` is None if it may be either."""

    description: str
    scalar: type[Type]
    is_vector: bool | None = None

    def allows(self, type: Type) -> bool:
        is_shaped = self.is_vector in (None, isinstance(type, VectorType))
        return is_shaped and isinstance(type.scalar, self.scalar)


CONSTRAINTS = {
    "any": Constraint("any type", Type),
    "anyint": Constraint("an integer type or a vector of one", IntType),
    "anyfloat": Constraint("a floating-point type or a vector of one", FloatType),
    "anyvector": Constraint("a vector", Type, True),
    "anyptr": Constraint("a pointer", PointerType, False),
    "anyintvector": Constraint("a vector of integers", IntType, True),
    "anyfloatvector": Constraint("a floating-point vector", FloatType, True),
    "anyptrvector": Constraint("a vector of pointers", PointerType, True),
    "anyscalarint": Constraint("an integer type", IntType, False),
    "anyscalarfloat": Constraint("a floating-point type", FloatType, False),
    "pointers": Constraint("a vector of one pointer for each element", PointerType, True),
    "pointer": Constraint("a pointer", PointerType, False),
}


class Pattern(NamedTuple):
    """A word of the notation, with the patterns and the number that go with it.

    `T2` has the kind "same", `T2=...` the kind "overload", and a bare `2` the empty kind.
    """

    kind: str
    parts: tuple[Pattern, ...] = ()
    number: int = 0


class TypePatterns(NamedTuple):
    result: Pattern
    params: tuple[Pattern, ...]
    is_vararg: bool


@cache
def parse_signature(text: str) -> TypePatterns:
    result, _, params = text.partition(" ")
    patterns = _parse_list(_TOKENS.findall(params)[::-1])
    is_vararg = Pattern("...") in patterns
    return TypePatterns(
        _parse(_TOKENS.findall(f"{result},")[::-1]),
        patterns[:-1] if is_vararg else patterns,
        is_vararg,
    )


def _parse_list(tokens: list[str]) -> tuple[Pattern, ...]:
    parts = []
    while tokens.pop() not in ")}":
        if tokens[-1] not in ")}":
            parts.append(_parse(tokens))
    return tuple(parts)


def _parse(tokens: list[str]) -> Pattern:
    """Take one pattern off the end of the reversed tokens."""
    if tokens[-1] == "{":
        return Pattern("struct", _parse_list(tokens))
    word = tokens.pop()
    found = re.fullmatch(r"(T|i|p|v|nxv|)(\d+)(=?)", word)
    if found is None:
        return Pattern(word, _parse_list(tokens) if tokens[-1] == "(" else ())
    kind, number = found[1], int(found[2])
    if kind == "T":
        kind = "overload" if found[3] else "same"
    return Pattern(kind, () if tokens[-1] in ",)}" else (_parse(tokens),), number)


def overloads_in(pattern: Pattern) -> dict[int, Pattern]:
    """Return the constraint of each overloaded type that a pattern introduces."""
    if pattern.kind == "overload":
        return {pattern.number: pattern.parts[0]}
    return {at: each for part in pattern.parts for at, each in overloads_in(part).items()}


def bind(pattern: Pattern, type: Type, overloads: dict[int, Type]) -> None:
    """Note the types that stand where the pattern introduces overloaded ones."""
    if pattern.kind == "overload":
        overloads[pattern.number] = type
    elif pattern.kind == "like":
        bind(pattern.parts[1], type.scalar, overloads)
    else:
        for part, inner in zip(pattern.parts, type._parts(), strict=False):
            bind(part, inner, overloads)


class Instance(NamedTuple):
    """A choice of overloaded types, which turns patterns into types."""

    overloads: Mapping[int, Type]
    has_pointees: bool
    """Whether pointers are typed. If not, the pointees in a pattern do not count."""

    def fits(self, pattern: Pattern, type: Type, allows_named_structs: bool = False) -> bool:
        try:
            return self._fits(pattern, type, allows_named_structs)
        except (EditError, KeyError):  # it derives from a type that is unfit or missing
            return False

    def with_pointee(self, pattern: Pattern, type: Type) -> Type:
        """Return a pointer, or a vector of them, with the pointee that a pattern asks for."""
        kind, parts, _ = pattern.parts[0] if pattern.kind == "overload" else pattern
        pointer = type.scalar
        if not isinstance(pointer, PointerType) or self.fits(pattern, type):
            return type
        try:
            if kind not in ("p", "pointer", "pointers") or not parts:
                return self.type(pattern)
            pointee = self.type(parts[0])
            pointee = pointee.scalar if kind == "pointers" else pointee
            return shaped_like(type, PointerType(pointee, pointer.addrspace))
        except (EditError, KeyError):
            return type

    def _fits(self, pattern: Pattern, type: Type, allows_named_structs: bool = False) -> bool:
        kind, parts, _ = pattern
        if kind == "overload":
            return self._fits(parts[0], type)
        if kind == "struct":
            return (
                isinstance(type, StructType)
                and (allows_named_structs or not (isinstance(type, NamedStruct) or type.packed))
                and len(parts) == len(type.elements)
                and all(map(self._fits, parts, type.elements))
            )
        if kind == "like":
            is_shaped = shaped_like(self.type(parts[0]), type.scalar) is type
            return is_shaped and self._fits(parts[1], type.scalar)
        if kind == "p":
            is_pointer = isinstance(type, PointerType) and type.addrspace == pattern.number
            return is_pointer and self._points_to(parts, type)
        if kind not in CONSTRAINTS:
            return self._are_equal(self.type(pattern), type)
        if kind == "pointers":
            model = _vector(self.type(parts[0]))
            if not isinstance(type, VectorType) or shaped_like(model, type.scalar) is not type:
                return False
            parts = (Pattern("element", parts),)
        return CONSTRAINTS[kind].allows(type) and self._points_to(parts, type.scalar)

    def _points_to(self, pointees: tuple[Pattern, ...], pointer: Type) -> bool:
        return not self.has_pointees or all(map(self._fits, pointees, pointer._parts()))

    def _are_equal(self, one: Type, other: Type) -> bool:
        if one is other or self.has_pointees or isinstance(one, NamedStruct):
            return one is other
        return mangled(one, erases_pointees=True) == mangled(other, erases_pointees=True)

    def type(self, pattern: Pattern) -> Type:
        """Raise EditError if an overloaded type does not suit what is derived from it."""
        kind, parts, number = pattern
        if kind in _FIXED:
            return _FIXED[kind]
        if kind in ("same", "overload"):
            return self.overloads[number]
        if kind in ("p", "pointer"):
            return PointerType(self.type(parts[0]) if parts and self.has_pointees else None, number)
        if kind in ("part", "subdivide"):
            return _divided(_vector(self.type(parts[0])), kind, parts[1].number)
        types = [self.type(each) for each in parts]
        if kind == "i":
            return IntType(number)
        if kind in ("v", "nxv"):
            return VectorType(types[0], number, kind == "nxv")
        if kind == "like":
            return shaped_like(types[0], types[1])
        return StructType(types) if kind == "struct" else _DERIVATIONS[kind](types[0])


def _vector(type: Type) -> VectorType:
    if not isinstance(type, VectorType):
        raise EditError(f"'{type}' is not a vector")
    return type


def _width(type: Type) -> int:
    if not isinstance(type.scalar, (IntType, FloatType)):
        raise EditError(f"'{type}' has no width")
    return type.scalar.width


def _extended(type: Type) -> Type:
    if not isinstance(type.scalar, IntType):
        raise EditError(f"'{type}' has no integers to extend")
    return shaped_like(type, IntType(2 * type.scalar.width))


def _truncated(type: Type) -> Type:
    scalar = type.scalar
    if isinstance(scalar, FloatType) and scalar.name in _NARROWER_FLOATS:
        return shaped_like(type, FloatType(_NARROWER_FLOATS[scalar.name]))
    if not isinstance(scalar, IntType):
        raise EditError(f"'{type}' has no narrower form")
    return shaped_like(type, IntType(scalar.width // 2))


def _divided(vector: VectorType, kind: str, factor: int) -> Type:
    if kind == "part":
        return VectorType(vector.element, vector.count // factor, vector.scalable)
    narrow = _truncated(vector if factor == 2 else _truncated(vector))
    return VectorType(narrow.scalar, vector.count * factor, vector.scalable)


_DERIVATIONS: dict[str, Callable[[Type], Type]] = {
    "extend": _extended,
    "truncate": _truncated,
    "element": lambda type: _vector(type).element,
    "integers": lambda type: shaped_like(_vector(type), IntType(_width(type))),
}

_PHRASES = {
    "extend": "{} widened",
    "truncate": "{} narrowed",
    "subdivide": "{} with each element split in {}",
    "part": "1/{1} of {0}",
    "like": "{1} shaped like {0}",
    "element": "element of {}",
    "integers": "{} as integers",
}


def pattern_text(pattern: Pattern, instance: Instance) -> str:
    """Return the type as IR. What depends on a type that is not chosen is put in words."""
    try:
        return str(instance.type(pattern))
    except (EditError, KeyError):
        kind, parts, number = pattern
    if kind in ("same", "overload"):
        return f"T{number}"
    texts = [pattern_text(each, instance) if each.kind else str(each.number) for each in parts]
    if kind == "struct":
        return f"{{ {', '.join(texts)} }}"
    if kind in ("v", "nxv"):
        return f"<{'vscale x ' * (kind == 'nxv')}{number} x {texts[0]}>"
    if kind in ("p", "pointer"):
        return f"{texts[0]}{f' addrspace({number})' * bool(number)}*"
    return f"({_PHRASES[kind].format(*texts)})"
