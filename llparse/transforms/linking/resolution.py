"""Decide which definitions prevail in a link, and refuse conflicts. Nothing here edits a module.

What is `mine` belongs to the module that grows, and what is `theirs` to the other.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from llparse import ir
from llparse.ir.edit.symbols import naming_text
from llparse.ir.operands.constants import expanded
from llparse.ir.symbols.comdats import base_object, comdat_of
from llparse.messages import LinkError
from llparse.source import Location
from llparse.spec import checks
from llparse.spec.globals import LOCAL_LINKAGES
from llparse.transforms.linking.comdats import Winner, comdat_winner, size_of

_WEAK = ("weak", "weak_odr")
_LINKONCE = ("linkonce", "linkonce_odr")
_REPLACEABLE = (*_WEAK, *_LINKONCE, "common")
_ON_DEMAND = (*_LINKONCE, "available_externally")
_INTERPOSABLE = ("weak", "linkonce")


class LinkOptions(NamedTuple):
    """The options of `link`."""

    only_needed: bool = False
    internalize: bool = False
    override: bool = False


class Resolution:
    """The outcome of symbol resolution. `places` locates the definitions of earlier links.

    `has_type(theirs, mine)` tells if two globals have one value type once structs are matched.
    """

    def __init__(
        self,
        module: ir.Module,
        other: ir.Module,
        places: Mapping[ir.GlobalValue, Location],
        has_type: Callable[[ir.GlobalValue, ir.GlobalValue], bool],
        options: LinkOptions,
    ) -> None:
        self._options = options
        self._module, self._other, self._places, self._has_type = module, other, places, has_type
        self.wanted: dict[ir.GlobalValue, None] = {}
        """Their definitions that come along even if nothing uses them."""
        self.fields: dict[ir.GlobalValue, dict[str, object]] = {}
        """For each of my globals that they also have, the attributes that the two settle on."""
        self.beaten: dict[ir.GlobalValue, None] = {}
        """The members of my comdats that have lost. They become declarations, or are dropped."""
        self.dropped: dict[ir.GlobalValue, None] = {}
        """Those of `beaten` that nothing uses."""
        self.preserved: dict[ir.GlobalVariable, ir.GlobalValue] = {}
        """Variables of either module that lose in a `nodeduplicate` comdat, with my global of
        that name. Their data stays, in private variables."""
        self._winners: dict[ir.Comdat, Winner] = {}
        self._followers: dict[ir.Comdat | None, list[ir.GlobalValue]] = defaultdict(list)

    def decide(self) -> None:
        self._choose_comdats()
        for theirs in self._other.symbols:
            self._choose(theirs)
        if self._options.override:  # It holds for the `linkonce` members that follow, too.
            for comdat in dict.fromkeys(filter(None, map(comdat_of, self.wanted))):
                self.wanted |= dict.fromkeys(self._followers[comdat])

    def counterpart(self, theirs: ir.GlobalValue) -> ir.GlobalValue | None:
        """Return my global that is the same symbol."""
        mine = None if theirs.name is None else self._module.get(theirs.name)
        if mine is None or mine in self.dropped or theirs.linkage in LOCAL_LINKAGES:
            return None
        if mine.linkage in LOCAL_LINKAGES and (
            mine not in self.beaten or isinstance(mine, ir.GlobalVariable)
        ):
            return None
        # An intrinsic's name embeds struct names, so one name can stand for two signatures.
        is_intrinsic = isinstance(theirs, ir.Function) and theirs.is_intrinsic
        return None if is_intrinsic and not self._has_type(theirs, mine) else mine

    def takes(self, theirs: ir.GlobalValue) -> bool:
        """Tell if their definition comes along once something uses it."""
        if theirs in self.wanted or theirs.linkage in LOCAL_LINKAGES:
            return True
        mine = self.counterpart(theirs)
        is_on_demand = theirs.linkage in _ON_DEMAND or (
            self._options.only_needed and not theirs.is_declaration
        )
        return is_on_demand and (mine is None or not self._defines(mine))

    def followers(self, theirs: ir.GlobalValue) -> list[ir.GlobalValue]:
        """Return, once for each comdat, the `linkonce` members that come along with a member."""
        if theirs.linkage in LOCAL_LINKAGES or (comdat := comdat_of(theirs)) is None:
            return []
        return [each for each in self._followers.pop(comdat, ()) if self.takes(each)]

    def entries(self, theirs: ir.GlobalVariable) -> list[ir.Constant]:
        """Return what an `appending` array adds. A structor stays behind if its key does."""
        entries = [] if theirs.initializer is None else expanded(theirs.initializer)
        if theirs.name not in ("llvm.global_ctors", "llvm.global_dtors"):
            return entries
        return [each for each in entries if (key := _key_of(each)) is None or self.takes(key)]

    def check_outcome(
        self, overridden_by: Mapping[ir.GlobalValue, ir.GlobalValue], release: int
    ) -> None:
        """Refuse a result that LLVM's verifier would. `overridden_by` maps mine to theirs."""
        for mine, fields in self.fields.items():
            if mine in overridden_by or mine not in self.beaten:
                visibility = str(fields["visibility"])
                _check_dll_storage(overridden_by.get(mine, mine), visibility, release)
        for mine in self.beaten:
            is_orphan = mine not in overridden_by and mine not in self.dropped
            if is_orphan and not isinstance(mine, ir.GlobalAlias) and self._is_needed(mine):
                raise LinkError(
                    f"{mine.reference} is still used, but its comdat gives way to one without it"
                )
        if not (self._module.aliases or self._module.ifuncs):
            return
        for mine in (*self.beaten, *overridden_by):
            for holder in self._module._editor.uses.holders_of(mine):
                stays = holder not in overridden_by and holder not in self.beaten
                if stays and isinstance(holder, (ir.GlobalAlias, ir.GlobalIFunc)):
                    _check_target(holder, mine, overridden_by.get(mine))

    def _choose_comdats(self) -> None:
        module = self._module
        # llvm-link never sees a comdat without members, so that cannot win.
        members = (*module.aliases, *module.globals, *module.functions)
        occupied = {each.comdat for each in members if isinstance(each, ir.GlobalObject)}
        lost = set()
        for theirs in self._other.comdats:
            if (mine := module.comdats.get(theirs.name)) is not None and mine in occupied:
                self._winners[theirs] = comdat_winner(theirs, mine)
                if self._winners[theirs] == "theirs":
                    lost.add(mine)
        for member in members if lost else ():
            if comdat_of(member, self.beaten) in lost:
                if all(_owner(user) in self.beaten for user in member.users):
                    self.dropped[member] = None
                self.beaten[member] = None

    def _choose(self, theirs: ir.GlobalValue) -> None:
        mine, comdat = self.counterpart(theirs), comdat_of(theirs)
        if theirs.linkage in _LINKONCE:
            self._followers[comdat].append(theirs)
        if self._options.only_needed and theirs.linkage != "appending" and not self._lacks(mine):
            return
        if mine is not None and theirs.linkage != "appending":
            self.fields[mine] = self._common_fields(theirs, mine)
        winner = None if comdat is None else self._winners.get(comdat)
        if theirs.is_declaration or winner == "mine":
            return
        if mine is None:
            if self._options.override or theirs.linkage not in (*LOCAL_LINKAGES, *_ON_DEMAND):
                self.wanted[theirs] = None
            return
        if self._prevails(theirs, mine):
            self.wanted[theirs] = None
        if winner == "both":
            loser = mine if theirs in self.wanted else theirs
            if (
                not isinstance(loser, ir.GlobalVariable)
                or loser.is_declaration
                or loser in self.beaten
            ):
                raise LinkError(
                    f"both modules have {mine.reference}, which is in a 'nodeduplicate' comdat;"
                    " that is only possible for defined variables"
                )
            self.preserved[loser] = mine

    def _defines(self, mine: ir.GlobalValue) -> bool:
        return not (self._is_declared(mine) or mine.linkage == "available_externally")

    def _is_declared(self, mine: ir.GlobalValue) -> bool:
        return mine.is_declaration or mine in self.beaten

    def _lacks(self, mine: ir.GlobalValue | None) -> bool:
        """Tell if the module uses a global that it does not define."""
        if mine is None or not self._is_declared(mine):
            return False
        return mine in self.beaten or self._is_needed(mine) or naming_text(mine) is not None

    def _is_needed(self, mine: ir.GlobalValue) -> bool:
        """Tell if more than metadata uses a global."""
        return any(isinstance(each, (ir.Constant, ir.Instruction)) for each in mine.users)

    def _prevails(self, theirs: ir.GlobalValue, mine: ir.GlobalValue) -> bool:
        if "appending" in (theirs.linkage, mine.linkage):
            if not self._is_declared(mine):
                _check_appending(theirs, mine)
            return True
        if self._options.override:
            return True
        if theirs.linkage == "available_externally":
            return self._is_declared(mine) or (
                theirs.dll_storage == "dllimport" and not self._defines(mine)
            )
        if not self._defines(mine):
            return True
        if theirs.linkage == mine.linkage == "common":
            layout = self._module.datalayout
            return size_of(theirs, layout) > size_of(mine, layout)
        if theirs.linkage == "common":
            return mine.linkage in (*_WEAK, *_LINKONCE)
        if theirs.linkage in _REPLACEABLE:
            return theirs.linkage in _WEAK and mine.linkage in _LINKONCE
        if mine.linkage in _REPLACEABLE:
            return True
        both = (self._places.get(mine) or mine.location, theirs.location)
        places = " and ".join(str(each) for each in both if each)
        raise LinkError(f"both modules define {mine.reference}{f': at {places}' * bool(places)}")

    def _common_fields(self, theirs: ir.GlobalValue, mine: ir.GlobalValue) -> dict[str, object]:
        """Return the visibility and the like that both modules' globals agree on."""
        visibilities = ("hidden", "protected", "default")
        addresses = (None, "local_unnamed_addr", "unnamed_addr")
        # The declaration that stands for a beaten alias has none of the alias's attributes.
        is_bare = mine in self.beaten and isinstance(mine, ir.GlobalAlias)
        visibility, address = ("default", None) if is_bare else (mine.visibility, mine.unnamed_addr)
        fields: dict[str, object] = {
            "visibility": min(visibility, theirs.visibility, key=visibilities.index),
            "unnamed_addr": min(address, theirs.unnamed_addr, key=addresses.index),
        }
        if isinstance(theirs, ir.GlobalVariable) and isinstance(mine, ir.GlobalVariable):
            if theirs.is_declaration and mine.is_declaration:
                fields["is_constant"] = theirs.is_constant and mine.is_constant
            if theirs.linkage == mine.linkage == "common":
                fields["align"] = max(theirs.align or 0, mine.align or 0) or None
        return fields


def _owner(user: object) -> object:
    return user.function if isinstance(user, ir.Instruction) else user


def _key_of(structor: ir.Constant) -> ir.GlobalValue | None:
    if not (isinstance(structor.type, ir.StructType) and len(structor.elements) == 3):
        return None
    key = structor.elements[2].strip_pointer_casts()
    return key if isinstance(key, ir.GlobalValue) else None


def _check_appending(theirs: ir.GlobalValue, mine: ir.GlobalValue) -> None:
    if theirs.linkage != mine.linkage:
        raise LinkError(f"{mine.reference} is an 'appending' array in only one of the modules")
    for field in ("is_constant", "align", "visibility", "section", "addrspace"):
        if getattr(theirs, field) != getattr(mine, field):
            raise LinkError(f"the modules' {mine.reference} arrays differ in '{field}'")
    if (theirs.unnamed_addr == "unnamed_addr") != (mine.unnamed_addr == "unnamed_addr"):
        raise LinkError(f"the modules' {mine.reference} arrays differ in 'unnamed_addr'")


def _check_dll_storage(symbol: ir.GlobalValue, visibility: str, release: int) -> None:
    storage = symbol.dll_storage
    is_strict = checks.HIDDEN_DLL_STORAGE.holds_in(release)
    if storage == "dllimport":
        is_refused = visibility != "default" and (is_strict or symbol.linkage != "extern_weak")
    else:
        is_refused = storage is not None and visibility == "hidden" and is_strict
    if is_refused:
        raise LinkError(
            f"{symbol.reference} is '{storage}' in one module and '{visibility}' in the other"
        )


def _check_target(
    holder: ir.GlobalAlias | ir.GlobalIFunc, mine: ir.GlobalValue, theirs: ir.GlobalValue | None
) -> None:
    """Refuse if one of my aliases or ifuncs cannot lead to what replaces its target."""
    if theirs is None or theirs.linkage == "available_externally":
        is_valid = holder.linkage == "available_externally" and theirs is not None
    elif isinstance(holder, ir.GlobalAlias):
        is_interposable = isinstance(theirs, ir.GlobalAlias) and theirs.linkage in _INTERPOSABLE
        # LLVM looks for that only where no cast comes between the two aliases.
        is_direct = holder.aliasee is mine and str(theirs.type) == str(mine.type)
        is_valid = not (is_interposable and is_direct) and holder.linkage != "available_externally"
    else:
        resolver = base_object(theirs)
        is_valid = isinstance(resolver, ir.Function) and isinstance(
            resolver.return_type, ir.PointerType
        )
    if not is_valid:
        raise LinkError(
            f"{holder.reference} cannot lead to what the link makes of {mine.reference}"
        )
