"""The type suffixes in the names of intrinsics."""

from __future__ import annotations

import re

from llparse.ir.code.function import Function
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
from llparse.spec.conversion import OVERLOADED_ON
from llparse.transforms.conversion.job import Job

_WORDS = {"bfloat": "bf16", "ppc_fp128": "ppcf128", "void": "isVoid", "metadata": "Metadata"}


def mangled(type: Type) -> str:
    inner = "" if isinstance(type, NamedStruct) else "".join(map(mangled, type._parts()))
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
        return (
            "_".join((f"t{type.name}", *map(mangled, type.types), *map(str, type.integers))) + "t"
        )
    if isinstance(type, FloatType) and type.name not in _WORDS:
        return f"f{type.width}"
    return _WORDS.get(str(type), str(type).replace("_", ""))


def _types(signature: FunctionType) -> tuple[Type, ...]:
    """The result is last, so that -1 picks it."""
    return (*signature.params, signature.return_type)


def suffixed(stem: str, signature: FunctionType) -> str:
    """LLVM corrects the suffix of an overloaded intrinsic, so a guess will do for a rare one."""
    types = _types(signature)
    chosen = [types[at] for at in OVERLOADED_ON.get(stem, (-1,)) if at < len(types)]
    return ".".join((f"llvm.{stem}", *map(mangled, chosen)))


def remangled(name: str, old: FunctionType, new: FunctionType) -> str:
    """Return a name in which each suffix follows the type that it stands for."""
    changes: dict[str, list[str]] = {}
    for before, after in zip(old._parts(), new._parts(), strict=True):
        changes.setdefault(mangled(before), []).append(mangled(after))
    suffixes = "|".join(map(re.escape, sorted(changes, key=len, reverse=True)))
    return re.sub(rf"(?<=\.)(?:{suffixes})(?![^.])", lambda found: changes[found[0]][0], name)


def rename(job: Job, function: Function, name: str) -> None:
    """If another declaration has the name and the same type, the two become one."""
    other = job.module.get(name)
    if other is None:
        function.name = name
    elif (
        other is not function
        and isinstance(other, Function)
        and other._value_type is function._value_type
    ):
        job.remove(function, other)
