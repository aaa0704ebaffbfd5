"""Join two modules, as llvm-link does. A link that fails is undone."""

from __future__ import annotations

from llparse.garbage import collection_paused
from llparse.ir.edit.pointers import can_take_typed_pointers, take_typed_pointers
from llparse.ir.module import Module, expect_module
from llparse.ir.symbols.globals import GlobalValue
from llparse.messages import Diagnostic, EditError, LinkError, ReleaseError, diagnose_file
from llparse.source import Location
from llparse.spec.releases import OPAQUE_POINTERS
from llparse.transforms.linking.headers import merged_headers
from llparse.transforms.linking.linker import Linker


def link(module: Module, other: Module) -> list[Diagnostic]:
    """Add what `other` defines to `module`, and return warnings. A conflict raises LinkError.

    `other` is not changed. Its local and `linkonce` globals come along only if something uses them.
    """
    return link_with_places(module, other, {})


def link_with_places(
    module: Module, other: Module, places: dict[GlobalValue, Location]
) -> list[Diagnostic]:
    """Link, and note in `places` where each new definition was read, for later links' errors."""
    expect_module(module)._load()
    expect_module(other)._load()
    if other is module:
        raise LinkError("a module cannot be linked with itself; clone() makes a copy")
    if module._is_typed and other._releases.all_have(OPAQUE_POINTERS) and not other._is_typed:
        raise LinkError("only the other module has opaque pointers; convert() one of the two")
    try:
        with collection_paused(), module.transaction():
            if other._is_typed and not module._is_typed and can_take_typed_pointers(module):
                take_typed_pointers(module)
            linker = Linker(module, other, places)
            linker.plan()
            headers = merged_headers(module, other)
            module.datalayout, module.triple = headers.datalayout, headers.triple
            module.asm = headers.asm
            if theirs := other._asm_properties:
                mine = module._asm_properties[: -len(theirs)]
                module._editor.set_module(asm_properties=mine + theirs)
            linker.commit()
    except EditError as error:
        hint = "; convert() one of the modules" * isinstance(error, ReleaseError)
        raise LinkError(f"{error}{hint}") from None
    warnings = (*headers.warnings, *linker.warnings)
    return [diagnose_file(other._source.path, message, "link-mismatch") for message in warnings]
