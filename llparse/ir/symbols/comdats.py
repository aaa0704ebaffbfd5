"""Which globals belong to a comdat."""

from __future__ import annotations

from collections.abc import Container

from llparse.graphs import reachable
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.symbols.globals import Comdat, GlobalAlias, GlobalObject, GlobalValue


def base_object(value: object, stops: Container[object] = ()) -> object:
    """Follow aliases and constant expressions to a variable or a function, or one of `stops`."""
    seen = set()  # A module that has not been verified may hold a cycle of aliases.
    while (
        isinstance(value, (GlobalAlias, ConstantExpr)) and value not in seen and value not in stops
    ):
        seen.add(value)
        value = value.aliasee if isinstance(value, GlobalAlias) else value.operands[0]
    return value


def comdat_of(symbol: GlobalValue, declared: Container[object] = ()) -> Comdat | None:
    """Return a global's comdat. An alias has that of the object that it leads to.

    It has none if it leads through one of `declared`, the aliases that become declarations.
    """
    base = symbol if isinstance(symbol, GlobalObject) else base_object(symbol, declared)
    return base.comdat if isinstance(base, GlobalObject) else None


def comdat_named_after(symbol: GlobalValue) -> Comdat | None:
    """Return a global's comdat if the two have one name. COFF calls such a global the key."""
    comdat = comdat_of(symbol)
    return comdat if comdat is not None and comdat.name == symbol.name else None


def comdat_members(comdat: Comdat) -> list[GlobalValue]:
    """Return the variables and functions of a comdat, and then their aliases."""
    holders_of = comdat._home()._editor.uses.holders_of

    def aliases_of(member: GlobalValue) -> list[GlobalValue]:
        return [user for user in holders_of(member) if isinstance(user, GlobalAlias)]

    objects = [user for user in comdat.users if isinstance(user, GlobalValue)]
    return list(reachable(objects, aliases_of))
