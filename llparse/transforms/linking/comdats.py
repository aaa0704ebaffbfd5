"""Which of two comdats with one name prevails."""

from __future__ import annotations

from collections.abc import Container
from typing import Literal

from llparse.ir.operands.constants import Constant
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.symbols.globals import (
    Comdat,
    GlobalAlias,
    GlobalObject,
    GlobalValue,
    GlobalVariable,
)
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.messages import EditError, LinkError

Winner = Literal["mine", "theirs", "both"]


def comdat_winner(theirs: Comdat, mine: Comdat) -> Winner:
    """Return whose members stay."""
    kinds = {theirs.selection, mine.selection}
    if len(kinds) > 1 and kinds != {"any", "largest"}:
        both = f"'{mine.selection}' and '{theirs.selection}'"
        raise LinkError(f"{mine._label} has two selection kinds, {both}")
    kind = max(kinds)
    if kind in ("any", "nodeduplicate"):
        return "mine" if kind == "any" else "both"
    my_key, their_key = _key(mine), _key(theirs)
    if kind == "exactmatch":
        if not _are_equal(my_key.initializer, their_key.initializer):
            raise LinkError(
                f"{mine._label} is 'exactmatch', but the values of {my_key._label} differ"
            )
        return "mine"
    my_size, their_size = (size_of(key, key._home().datalayout) for key in (my_key, their_key))
    if kind == "samesize" and their_size != my_size:
        raise LinkError(f"{mine._label} is 'samesize', but the sizes of {my_key._label} differ")
    return "theirs" if their_size > my_size else "mine"


def comdat_of(symbol: GlobalValue, declared: Container[object] = ()) -> Comdat | None:
    """An alias belongs to the comdat of the variable or function that it leads to.

    It has none if it leads through one of `declared`, the aliases that become declarations.
    """
    base = base_object(symbol, declared)
    return base.comdat if isinstance(base, GlobalObject) else None


def size_of(symbol: GlobalValue, layout: DataLayout) -> int:
    try:
        return layout.alloc_size(symbol.value_type)
    except EditError as error:
        raise LinkError(f"the size of {symbol._label} decides the link, but {error}") from None


def _are_equal(one: Constant | None, other: Constant | None) -> bool:
    """Constants are interned, so as in LLVM, those that mention a global or a struct differ."""
    if one is None or other is None:
        return one is other
    return one is other or (one.type is other.type and one.is_zero and other.is_zero)


def _key(comdat: Comdat) -> GlobalVariable:
    key = base_object(comdat._home().get(comdat.name))
    if not isinstance(key, GlobalVariable):
        raise LinkError(
            f"{comdat._label} is '{comdat.selection}', so it needs a variable of its name"
        )
    return key


def base_object(value: object, stops: Container[object] = ()) -> object:
    seen = set()  # a module that has not been verified may hold a cycle of aliases
    while (
        isinstance(value, (GlobalAlias, ConstantExpr)) and value not in seen and value not in stops
    ):
        seen.add(value)
        value = value.aliasee if isinstance(value, GlobalAlias) else value.operands[0]
    return value
