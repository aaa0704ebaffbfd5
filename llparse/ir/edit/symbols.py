"""Changes to a global's name or linkage, and what must follow them for the program to link."""

from __future__ import annotations

from collections.abc import Container

from llparse.ir.code.calls import CallSite
from llparse.ir.edit.mentions import attributes_of, with_new_name
from llparse.ir.symbols.comdats import comdat_members, comdat_named_after
from llparse.ir.symbols.globals import Comdat, GlobalObject, GlobalValue
from llparse.messages import EditError
from llparse.spec.globals import DISCARDABLE_LINKAGES, LOCAL_LINKAGES, MERGED_LINKAGES, Linkage


def rename(symbol: GlobalValue, name: str | None, renames_comdat: bool = True) -> None:
    """Rename a global. Its comdat follows, and so do the attributes and flags that name it."""
    module, old = symbol._home(), symbol.name
    if name == old:
        return
    module._table_of(symbol)._check_free(name)
    comdat = comdat_named_after(symbol) if renames_comdat else None
    is_free = comdat is None or (name is not None and name not in module.comdats._names)
    if is_free and not module._editor.mentions.may_name(symbol):  # Then nothing can be refused.
        if comdat is not None:
            module._editor.rename(comdat, name)
        module._editor.rename(symbol, name)
        return
    if place := naming_text(symbol):
        raise EditError(f"{symbol._label} cannot be renamed, since {place} names it")
    with module.transaction():
        if old is not None and not old.startswith("llvm."):
            _follow_in_strings(symbol, old, name)
        if comdat is not None and name is None:
            _leave_comdat(symbol, comdat)
        elif comdat is not None and name is not None:
            _rename_comdat(comdat, name)
        module._editor.rename(symbol, name)


def set_linkage(symbol: GlobalValue, linkage: Linkage) -> None:
    """Change a linkage that the global may have, and keep it there for what needs it."""
    module, old = symbol._home(), symbol.linkage
    if "private" in (old, linkage) and (place := naming_text(symbol)):
        why = f"'private' changes its name in the object file, and {place} names it"
        raise EditError(f"{symbol._label} cannot change from '{old}' to '{linkage}': {why}")
    with module.transaction():
        symbol._change(linkage=linkage)
        if linkage in LOCAL_LINKAGES:
            symbol._change(visibility="default", dll_storage=None)
            # The linker would discard it with the comdat, and no other copy could stand in.
            if comdat := shared_comdat(symbol, old):
                _leave_comdat(symbol, comdat)
        may_go = linkage in DISCARDABLE_LINKAGES and old not in DISCARDABLE_LINKAGES
        if may_go and naming_text(symbol) and symbol not in module.used:
            module.compiler_used.add(symbol)  # The optimizer does not read assembly.


def undefine(symbol: GlobalObject) -> None:
    """Give a global that has lost its body or initializer the header of a declaration."""
    comdat = shared_comdat(symbol, symbol.linkage)
    symbol._change(comdat=None, linkage="external")
    if comdat is not None:
        rename_remainder(comdat, symbol)


def naming_text(symbol: GlobalValue, ignored: Container[object] = ()) -> str | None:
    """Describe some text that names a global and cannot follow it. `ignored` lists calls."""
    mentions = symbol._home()._editor.mentions
    for call in mentions.in_assembly(symbol):
        if call is None:
            return "'module asm'"
        if call not in ignored:
            return f"inline asm in {call._home_function()._label}"
    name = mentions.in_named_metadata(symbol)
    return None if name is None else f"a string in !{name}"


def _follow_in_strings(symbol: GlobalValue, old: str, new: str | None) -> None:
    from llparse.spec.meanings import flag_meaning  # The table takes time to load.

    module, editor = symbol._home(), symbol._home()._editor
    owners = editor.mentions.in_attributes(old)
    flags = [
        flag
        for flag in module.flags.values()
        if flag.value == old and (row := flag_meaning(flag.name)) and row.names
    ]
    if new is None:
        if owners or flags:
            raise EditError(
                f"{symbol._label} needs a name, since an attribute or a module flag names it"
            )
        return
    for owner in owners:
        attributes = tuple(with_new_name(each, old, new) for each in attributes_of(owner))
        if isinstance(owner, CallSite):
            editor.set_form(owner, attributes=attributes)
        else:
            editor.set_attributes(owner, attributes)
    for flag in flags:
        module.flags.set(flag.name, new, flag.behavior)


def _rename_comdat(comdat: Comdat, name: str) -> None:
    """Rename a comdat. One that has the name and no members gives way."""
    if (rival := comdat._home().comdats.get(name)) is not None:
        if rival.users:
            raise EditError(
                f"{comdat._label} must be renamed too, but {rival._label} already exists"
            )
        rival.erase()
    comdat.name = name


def _leave_comdat(symbol: GlobalValue, comdat: Comdat) -> None:
    if isinstance(symbol, GlobalObject):
        symbol.comdat = None
    rename_remainder(comdat, symbol)


def shared_comdat(symbol: GlobalValue, linkage: Linkage) -> Comdat | None:
    """Return an object's comdat if other object files may have both, given its linkage."""
    comdat = symbol.comdat if isinstance(symbol, GlobalObject) else None
    is_shared = comdat and linkage in MERGED_LINKAGES and comdat.selection != "nodeduplicate"
    return comdat if is_shared else None


def rename_remainder(comdat: Comdat, leaver: GlobalValue) -> None:
    """Name a comdat that has lost a member after another, or else dissolve it.

    The linker takes comdats of one name for equal. If it kept this one, the files that rely on
    theirs would lack the lost member.
    """
    members = [each for each in comdat_members(comdat) if each is not leaver]
    names = (each.name for each in members if each.linkage not in LOCAL_LINKAGES)
    if name := next((e for e in names if e and not comdat._home().comdats.get(e)), None):
        comdat.name = name
        return
    for member in members:
        if isinstance(member, GlobalObject):
            member.comdat = None
