"""Join two modules, as llvm-link does. All is planned and checked before the first change."""

from __future__ import annotations

from llparse.diagnostics import Diagnostic, EditError, LinkError
from llparse.ir.edit.pointers import is_undecided, set_typed
from llparse.ir.module import Module, expect_module
from llparse.ir.symbols.globals import GlobalValue
from llparse.memory import collection_paused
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
    if module._is_typed and other._window.assures(OPAQUE_POINTERS) and not other._is_typed:
        raise LinkError("only the other module has opaque pointers; convert() one of the two")
    becomes_typed = other._is_typed and not module._is_typed and is_undecided(module)
    window = module._window.copy()
    try:
        if becomes_typed:
            set_typed(module, True)
        with collection_paused():
            linker = Linker(module, other, places)
            linker.plan()
            headers = merged_headers(module, other)
            module.datalayout = headers.datalayout
    except (EditError, LinkError) as error:
        module._window.restore(window)
        if becomes_typed:
            set_typed(module, False)
        hint = "; convert() one of the modules" * (" needs LLVM " in str(error))
        raise LinkError(f"{error}{hint}") from None
    with collection_paused():
        linker.commit()
    module.triple, module.asm = headers.triple, headers.asm
    if other.asm:
        module._asm_properties[-len(other._asm_properties) :] = other._asm_properties
    warnings = (*headers.warnings, *linker.warnings)
    return [Diagnostic("warning", message, other._source.path) for message in warnings]
