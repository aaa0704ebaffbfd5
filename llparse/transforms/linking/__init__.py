"""Join two modules, as llvm-link does. A link that fails is undone."""

from __future__ import annotations

from llparse import ir
from llparse.garbage import collection_paused
from llparse.ir.edit.pointers import can_take_typed_pointers, take_typed_pointers
from llparse.ir.module import expect_module
from llparse.messages import Diagnostic, EditError, LinkError, ReleaseError, diagnose_file
from llparse.source import Location
from llparse.spec.releases import OPAQUE_POINTERS
from llparse.transforms.cloning import clone
from llparse.transforms.linking.debug_info import DebugInfoState, settle_debug_info
from llparse.transforms.linking.headers import merged_headers
from llparse.transforms.linking.internalizing import make_internal
from llparse.transforms.linking.linker import Linker
from llparse.transforms.linking.rejoining import rejoining
from llparse.transforms.linking.resolution import LinkOptions
from llparse.upgrades import upgrade_for_linking


def link(
    module: ir.Module,
    other: ir.Module,
    *,
    only_needed: bool = False,
    internalize: bool = False,
    override: bool = False,
) -> list[Diagnostic]:
    """Add what `other` defines to `module`, and return warnings. A conflict raises LinkError.

    `other` is not changed. Its local and `linkonce` globals come along only if something uses them.
    The options are those of llvm-link. `only_needed` adds only what `module` uses and lacks, and
    what that needs in turn. `internalize` makes what was added internal. With `override`, a
    definition in `other` replaces one in `module`, whatever their linkages.

    If `other` is a part that `extract` made of `module`, the two share their static variables.
    """
    return link_with_places(module, other, {}, LinkOptions(only_needed, internalize, override))


def link_with_places(
    module: ir.Module,
    other: ir.Module,
    places: dict[ir.GlobalValue, Location],
    options: LinkOptions,
) -> list[Diagnostic]:
    """Link, and note in `places` where each new definition was read, for later links' errors."""
    expect_module(module)._load()
    expect_module(other)._load()
    if other is module:
        raise LinkError("a module cannot be linked with itself; clone() makes a copy")
    if (
        module.has_typed_pointers
        and other._releases.all_have(OPAQUE_POINTERS)
        and not other.has_typed_pointers
    ):
        raise LinkError("only the other module has opaque pointers; convert() one of the two")
    is_replacing = options.override or options.only_needed
    try:
        with collection_paused(), module.transaction(), rejoining(module, other, is_replacing):
            other = upgrade_for_linking(module, other, clone)
            if (
                other.has_typed_pointers
                and not module.has_typed_pointers
                and can_take_typed_pointers(module)
            ):
                take_typed_pointers(module)
            before = DebugInfoState.of(module), DebugInfoState.of(other)
            linker = Linker(module, other, places, options)
            linker.plan()
            headers = merged_headers(module, other)
            module.datalayout, module.triple = headers.datalayout, headers.triple
            linker.commit()
            module.asm = headers.asm  # Only now are its names those of the right globals.
            if theirs := other._asm_properties:
                mine = module._asm_properties[: -len(theirs)]
                module._editor.set_module(asm_properties=mine + theirs)
            if options.internalize:
                make_internal(module, linker.taken_names)
            settle_debug_info(module, *before, linker.copies.values())
    except EditError as error:
        hint = "; convert() one of the modules" * isinstance(error, ReleaseError)
        raise LinkError(f"{error}{hint}") from None
    warnings = (*headers.warnings, *linker.warnings)
    return [diagnose_file(other._source.path, message, "link-mismatch") for message in warnings]
