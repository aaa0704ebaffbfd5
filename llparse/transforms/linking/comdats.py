"""Which of two comdats with one name prevails."""

from __future__ import annotations

from typing import Literal

from llparse import ir
from llparse.ir.symbols.comdats import base_object
from llparse.messages import EditError, LinkError

Winner = Literal["mine", "theirs", "both"]


def comdat_winner(theirs: ir.Comdat, mine: ir.Comdat) -> Winner:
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
                f"{mine._label} is 'exactmatch', but the values of {my_key.reference} differ"
            )
        return "mine"
    my_size, their_size = (size_of(key, key._home().datalayout) for key in (my_key, their_key))
    if kind == "samesize" and their_size != my_size:
        raise LinkError(f"{mine._label} is 'samesize', but the sizes of {my_key.reference} differ")
    return "theirs" if their_size > my_size else "mine"


def size_of(symbol: ir.GlobalValue, layout: ir.DataLayout) -> int:
    try:
        return layout.alloc_size(symbol.value_type)
    except EditError as error:
        raise LinkError(
            f"choosing a comdat needs the size of {symbol.reference}, but {error}"
        ) from None


def _are_equal(one: ir.Constant | None, other: ir.Constant | None) -> bool:
    """Compare initializers of two modules. As in LLVM, any that names a global differs."""
    if one is None or other is None:
        return one is other
    return one is other or (one.type is other.type and one.is_zero and other.is_zero)


def _key(comdat: ir.Comdat) -> ir.GlobalVariable:
    key = base_object(comdat._home().get(comdat.name))
    if not isinstance(key, ir.GlobalVariable):
        raise LinkError(
            f"{comdat._label} is '{comdat.selection}', so it needs a variable of its name"
        )
    return key
