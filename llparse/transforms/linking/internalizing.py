"""Making the definitions that a link has added internal, as `llvm-link --internalize` does."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container

from llparse import ir
from llparse.ir.symbols.comdats import comdat_of
from llparse.spec import linking as spec
from llparse.spec.globals import LOCAL_LINKAGES


def make_internal(module: ir.Module, names: Container[str]) -> None:
    """Make the named globals internal, except those that something outside may need."""
    used = set(module.used)
    groups: dict[ir.Comdat | ir.GlobalValue, list[ir.GlobalValue]] = defaultdict(list)
    for symbol in (*module.globals, *module.functions, *module.aliases):
        groups[comdat_of(symbol) or symbol].append(symbol)
    for group, members in groups.items():
        visible = [symbol for symbol in members if symbol.linkage not in LOCAL_LINKAGES]
        if all(s.name and s.name in names and s not in used and _may_hide(s) for s in visible):
            if isinstance(group, ir.Comdat):
                _stop_merging(module, group, members)
            for symbol in visible:
                symbol.linkage = "internal"


def _may_hide(symbol: ir.GlobalValue) -> bool:
    name = symbol.name or ""
    return not (
        name.startswith("llvm.")
        or name in spec.NAMES_FOR_THE_BACK_END
        or symbol.linkage == "available_externally"
        or symbol.dll_storage == "dllexport"
        or (isinstance(symbol, ir.GlobalVariable) and symbol.externally_initialized)
    )


def _stop_merging(module: ir.Module, comdat: ir.Comdat, members: list[ir.GlobalValue]) -> None:
    """Keep the linker from discarding a comdat for another file's, which cannot stand in for it."""
    can_stay = spec.NODEDUPLICATE_ON_ELF.holds_in(module.llvm) and "wasm" not in module.triple
    if len(members) > 1 and can_stay:
        comdat.selection = "nodeduplicate"
        return
    for member in members:
        if isinstance(member, ir.GlobalObject):
            member.comdat = None
    comdat.erase()
