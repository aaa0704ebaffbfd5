"""Which of two globals, or of two comdats, with one name prevails."""

from __future__ import annotations

from typing import Literal

from llparse.diagnostics import EditError, LinkError
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.symbols.globals import Comdat, GlobalAlias, GlobalValue, GlobalVariable

Winner = Literal["mine", "theirs", "both"]

_WEAK = ("weak", "weak_odr")
LINKONCE = ("linkonce", "linkonce_odr")
_REPLACEABLE = (*_WEAK, *LINKONCE, "common", "extern_weak")


def prevails(theirs: GlobalValue, mine: GlobalValue) -> bool:
    """Tell if a definition of the other module takes the place of a global of this one."""
    if "appending" in (theirs._linkage, mine._linkage):
        return True
    if mine.is_declaration or mine._linkage == "available_externally":
        return True
    if theirs._linkage == "available_externally":
        return False
    if theirs._linkage == "common":
        if mine._linkage == "common":
            return _size(theirs) > _size(mine)
        return mine._linkage in (*_WEAK, *LINKONCE)
    if theirs._linkage in _REPLACEABLE:
        return theirs._linkage in _WEAK and mine._linkage in LINKONCE
    if mine._linkage in _REPLACEABLE:
        return True
    places = " and ".join(str(each.location) for each in (mine, theirs) if each.location)
    raise LinkError(f"both modules define {mine._label}{f': at {places}' * bool(places)}")


def comdat_winner(theirs: Comdat, mine: Comdat) -> Winner:
    """Return whose members stay."""
    kinds = {theirs._selection, mine._selection}
    if len(kinds) > 1 and kinds != {"any", "largest"}:
        both = f"'{mine._selection}' and '{theirs._selection}'"
        raise LinkError(f"{mine._label} has two selection kinds, {both}")
    kind = max(kinds)
    if kind in ("any", "nodeduplicate"):
        return "mine" if kind == "any" else "both"
    my_key, their_key = _key(mine), _key(theirs)
    if kind == "largest":
        return "theirs" if _size(their_key) > _size(my_key) else "mine"
    if kind == "samesize" and _size(their_key) != _size(my_key):
        raise LinkError(f"{mine._label} is 'samesize', but the sizes of {my_key._label} differ")
    if kind == "exactmatch" and str(their_key._initializer) != str(my_key._initializer):
        raise LinkError(f"{mine._label} is 'exactmatch', but the values of {my_key._label} differ")
    return "mine"


def _key(comdat: Comdat) -> GlobalVariable:
    key: object = comdat._home().get(comdat._name)
    if isinstance(key, GlobalAlias):
        key = key.aliasee
        while isinstance(key, ConstantExpr):
            key = key.operands[0]
    if not isinstance(key, GlobalVariable):
        raise LinkError(
            f"{comdat._label} is '{comdat._selection}', so it needs a variable of its name"
        )
    return key


def _size(symbol: GlobalValue) -> int:
    try:
        return symbol._home().datalayout.alloc_size(symbol._value_type)
    except EditError as error:
        raise LinkError(f"the size of {symbol._label} decides the link, but {error}") from None


def common_fields(theirs: GlobalValue, mine: GlobalValue) -> dict[str, object]:
    """Return the slots in which the one that stays can promise no more than the other did."""
    both = (theirs, mine)
    visibilities = ("hidden", "protected", "default")
    addresses = (None, "local_unnamed_addr", "unnamed_addr")
    fields: dict[str, object] = {
        "_visibility": min((each._visibility for each in both), key=visibilities.index),
        "_unnamed_addr": min((each._unnamed_addr for each in both), key=addresses.index),
    }
    if isinstance(theirs, GlobalVariable) and isinstance(mine, GlobalVariable):
        if theirs.is_declaration and mine.is_declaration:
            fields["_is_constant"] = theirs._is_constant and mine._is_constant
        if theirs._linkage == mine._linkage == "common":
            fields["_align"] = max(theirs._align or 0, mine._align or 0) or None
    return fields
