"""Declaring the functions that new code calls."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.code.function import Function
from llparse.ir.module import Module
from llparse.ir.semantics.intrinsics import exact_intrinsic
from llparse.ir.typesystem.types import FunctionType, Type


def declare(
    module: Module, name: str, type: FunctionType, addrspace: int | None = None
) -> Function:
    """Return the function of this name and type. If something else has the name, it gets a suffix.

    The release is not asked, since a conversion passes through states that no release accepts.
    """
    found = module.get(name)
    if isinstance(found, Function) and found.value_type is type:
        return found
    space = module._layout.program_addrspace if addrspace is None else addrspace
    new = Function._declaration(module.unique_name(name), type, module.pointer_type(type, space))
    module._editor.add([new])
    return new


def intrinsic_header(
    module: Module, name: str, overloads: Sequence[Type]
) -> tuple[str, FunctionType]:
    """Return the full name and the type that an intrinsic has in the module's release."""
    intrinsic = exact_intrinsic(name, module.llvm)
    type = intrinsic.function_type(overloads, module.has_typed_pointers)
    return intrinsic.mangled_name(overloads), type


def declare_intrinsic(module: Module, name: str, overloads: Sequence[Type] = ()) -> Function:
    """Return an intrinsic such as `llvm.umax`.

    `overloads` are ignored if the intrinsic is not overloaded in the module's release.
    """
    is_overloaded = bool(exact_intrinsic(name, module.llvm).constraints)
    return declare(module, *intrinsic_header(module, name, overloads if is_overloaded else ()))
