"""Declarations of intrinsics, named and typed as the module's release has them."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.code.function import Function
from llparse.ir.module import Module
from llparse.ir.semantics.intrinsics import exact_intrinsic
from llparse.ir.typesystem.types import PointerType, Type
from llparse.messages import EditError


def declare_intrinsic(module: Module, name: str, overloads: Sequence[Type]) -> Function:
    intrinsic = exact_intrinsic(name, module.llvm)
    type = intrinsic.function_type(overloads, module._is_typed)
    full_name = intrinsic.mangled_name(overloads)
    found = module.get(full_name)
    if found is None:
        pointer = PointerType(type if module._is_typed else None, module._layout.program_addrspace)
        found = Function._declaration(full_name, type, pointer)
        module._add([found])
    if not isinstance(found, Function) or found._value_type is not type:
        raise EditError(f"@{full_name} exists already, and is no function of the type '{type}'")
    return found
