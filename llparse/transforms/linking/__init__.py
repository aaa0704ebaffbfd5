"""Join two modules, as llvm-link does. All is planned and checked before the first change."""

from __future__ import annotations

from llparse.diagnostics import Diagnostic, EditError, LinkError
from llparse.ir.edit.pointers import is_undecided, set_typed
from llparse.ir.module import Module, expect_module
from llparse.memory import collection_paused
from llparse.spec.linking import ASM_PREAMBLES
from llparse.spec.releases import OPAQUE_POINTERS
from llparse.transforms.linking.linker import Linker


def link(module: Module, other: Module) -> list[Diagnostic]:
    """Add what `other` defines to `module`, and return warnings. A conflict raises LinkError.

    `other` is not changed. Its local and `linkonce` globals come along only if something uses them.
    """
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
            linker = Linker(module, other)
            linker.plan()
            warnings = [*_header_warnings(module, other), *linker.warnings]
            if not str(module.datalayout):
                module.datalayout = other.datalayout
    except (EditError, LinkError) as error:
        module._window.restore(window)
        if becomes_typed:
            set_typed(module, False)
        hint = "; convert() one of the modules" * (" needs LLVM " in str(error))
        raise LinkError(f"{error}{hint}") from None
    with collection_paused():
        linker.commit()
    module.triple = module.triple or other.triple
    if other.asm:
        starts = (text for arch, text in ASM_PREAMBLES.items() if other.triple.startswith(arch))
        module.asm += next(starts, "") + other.asm
    return [Diagnostic("warning", message, other._source.path) for message in warnings]


def _header_warnings(module: Module, other: Module) -> list[str]:
    headers = {
        "triple": (module.triple, other.triple),
        "data layout": (str(module.datalayout), str(other.datalayout)),
    }
    return [
        f"the {what} '{theirs}' gives way to '{mine}'"
        for what, (mine, theirs) in headers.items()
        if mine and theirs and mine != theirs
    ]
