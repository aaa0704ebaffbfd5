"""A module that has mentioned no pointer type yet can still take either kind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from llparse.ir.code.operations import Alloca
from llparse.ir.typesystem.types import PointerType
from llparse.spec.releases import OPAQUE_POINTERS, TYPED_POINTERS

if TYPE_CHECKING:
    from llparse.ir.module import Module


def is_undecided(module: Module) -> bool:
    window = module._window
    if not window.assures(OPAQUE_POINTERS):
        module._load()
    is_blank = not (module.functions or module.globals or module.types or module._nodes)
    return window.allows(TYPED_POINTERS) and (is_blank or not window.assures(OPAQUE_POINTERS))


def set_typed(module: Module, is_typed: bool) -> None:
    module._is_typed = is_typed
    for symbol in module.symbols:
        symbol._type = PointerType(symbol._value_type if is_typed else None, symbol.addrspace)
    for function in module.functions:
        for each in function.instructions:
            if isinstance(each, Alloca):
                each._type = PointerType(each.allocated_type if is_typed else None, each.addrspace)
