"""A module that has mentioned no pointer type yet can still take either kind, typed or opaque."""

from __future__ import annotations

from typing import TYPE_CHECKING

from llparse.ir.code.operations import Alloca
from llparse.ir.typesystem.types import PointerType
from llparse.spec.releases import OPAQUE_POINTERS, TYPED_POINTERS

if TYPE_CHECKING:
    from llparse.ir.module import Module


def can_take_typed_pointers(module: Module) -> bool:
    if not module._releases.all_have(OPAQUE_POINTERS):
        module._load()
    releases = module._releases
    is_blank = not (module.functions or module.globals or module.types or module._nodes)
    mentions_ptr = releases.all_have(OPAQUE_POINTERS) and not is_blank
    return releases.some_have(TYPED_POINTERS) and not mentions_ptr


def take_typed_pointers(module: Module) -> None:
    """Only the types that the text leaves unwritten change: those of globals and of `alloca`."""
    editor = module._editor
    editor.set_module(is_typed=True)
    for symbol in (*module.symbols, *module._implicit_functions()):
        editor.set_unwritten(symbol, type=PointerType(symbol._value_type, symbol.addrspace))
    for function in module.functions:
        for each in function.instructions:
            if isinstance(each, Alloca):
                editor.set_unwritten(each, type=PointerType(each.allocated_type, each.addrspace))
    editor.forget_signatures()
