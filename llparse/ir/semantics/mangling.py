"""The type suffixes in the names of intrinsics."""

from __future__ import annotations

from llparse.ir.typesystem.types import (
    ArrayType,
    FloatType,
    FunctionType,
    NamedStruct,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
)

_WORDS = {"bfloat": "bf16", "ppc_fp128": "ppcf128", "void": "isVoid", "metadata": "Metadata"}


def mangled(type: Type, erases_pointees: bool = False) -> str:
    """Return the suffix that stands for a type, such as `v4i32` or `p0`."""
    is_whole = isinstance(type, NamedStruct) or (erases_pointees and isinstance(type, PointerType))
    parts = [] if is_whole else [mangled(each, erases_pointees) for each in type._parts()]
    inner = "".join(parts)
    if isinstance(type, PointerType):
        return f"p{type.addrspace}{inner}"
    if isinstance(type, VectorType):
        return f"{'nx' * type.scalable}v{type.count}{inner}"
    if isinstance(type, ArrayType):
        return f"a{type.count}{inner}"
    if isinstance(type, StructType):
        return f"s_{type._name or ''}s" if isinstance(type, NamedStruct) else f"sl_{inner}s"
    if isinstance(type, FunctionType):
        return f"f_{inner}{'vararg' * type.is_vararg}f"
    if isinstance(type, TargetType):
        return "_".join((f"t{type.name}", *parts, *map(str, type.integers))) + "t"
    if isinstance(type, FloatType) and type.name not in _WORDS:
        return f"f{type.width}"
    return _WORDS.get(str(type), str(type).replace("_", ""))
