"""Which casts are valid."""

from __future__ import annotations

from llparse.ir.typesystem.types import (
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
)

_NOUNS = {IntType: "an integer", FloatType: "a float", PointerType: "a pointer"}
# What each cast goes from and to, and whether the result is wider (1) or narrower (-1).
_CASTS: dict[str, tuple[type[Type], type[Type], int]] = {
    "trunc": (IntType, IntType, -1),
    "zext": (IntType, IntType, 1),
    "sext": (IntType, IntType, 1),
    "fptrunc": (FloatType, FloatType, -1),
    "fpext": (FloatType, FloatType, 1),
    "fptoui": (FloatType, IntType, 0),
    "fptosi": (FloatType, IntType, 0),
    "uitofp": (IntType, FloatType, 0),
    "sitofp": (IntType, FloatType, 0),
    "ptrtoint": (PointerType, IntType, 0),
    "ptrtoaddr": (PointerType, IntType, 0),
    "inttoptr": (IntType, PointerType, 0),
    "addrspacecast": (PointerType, PointerType, 0),
}
_KEYWORD_BITS: dict[Type, int] = {X86_MMX: 64, X86_AMX: 8192}


def cast_problem(opcode: str, source: Type, target: Type) -> str | None:
    """Say why a cast is invalid, if it is."""
    if opcode == "bitcast":
        return _bitcast_problem(source, target)
    start, end, growth = _CASTS[opcode]
    if not (isinstance(source.scalar, start) and isinstance(target.scalar, end)):
        return f"it turns {_NOUNS[start]} into {_NOUNS[end]}"
    if _lanes(source) != _lanes(target):
        return "the numbers of lanes differ"
    if growth and (_bits(target.scalar) - _bits(source.scalar)) * growth <= 0:
        return f"the result must be {'wider' if growth > 0 else 'narrower'}"
    if opcode == "addrspacecast" and _addrspace(source) == _addrspace(target):
        return "the address space is the same"
    return None


def _bitcast_problem(source: Type, target: Type) -> str | None:
    if any(isinstance(each, (ArrayType, StructType)) for each in (source, target)):
        return "arrays and structs cannot be cast"
    spaces = _addrspace(source), _addrspace(target)
    if spaces == (None, None):
        sizes = {(_bits(each), getattr(each, "scalable", False)) for each in (source, target)}
        return None if len(sizes) == 1 else "the sizes differ"
    if None in spaces:
        is_byte = any(isinstance(each.scalar, ByteType) for each in (source, target))
        return None if is_byte else "use 'ptrtoint' or 'inttoptr' between pointers and numbers"
    if spaces[0] != spaces[1]:
        return "use 'addrspacecast' to change the address space"
    if (_lanes(source) or (1, False)) != (_lanes(target) or (1, False)):
        return "the numbers of lanes differ"
    return None


def _lanes(type: Type) -> tuple[int, bool] | None:
    return (type.count, type.scalable) if isinstance(type, VectorType) else None


def _addrspace(type: Type) -> int | None:
    return type.scalar.addrspace if isinstance(type.scalar, PointerType) else None


def _bits(type: Type) -> int:
    if isinstance(type, VectorType):
        return type.count * _bits(type.element)
    if isinstance(type, (IntType, ByteType, FloatType)):
        return type.width
    return _KEYWORD_BITS.get(type, 0)
