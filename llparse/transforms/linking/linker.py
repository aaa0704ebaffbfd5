"""Copy what one module needs of another, and then put the copies in place."""

from __future__ import annotations

from functools import partial

from llparse import ir
from llparse.ir.core.comparison import new_among
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.names import numbered_name
from llparse.ir.core.objects import Part, Printable
from llparse.ir.edit.defining import take_definition
from llparse.ir.edit.symbols import naming_text, rename
from llparse.ir.edit.validation import check_joined
from llparse.ir.operands.constants import expanded, zero
from llparse.ir.symbols.comdats import comdat_named_after
from llparse.ir.symbols.globals import Entity, IndirectSymbol
from llparse.messages import LinkError
from llparse.source import Location
from llparse.spec import linking as spec
from llparse.spec.assembly import is_coff
from llparse.spec.globals import LOCAL_LINKAGES, ComdatSelection
from llparse.transforms.linking.lists import merged_flags
from llparse.transforms.linking.resolution import LinkOptions, Resolution
from llparse.transforms.module_copier import Copier, make_local, matching_struct

_FLAGS = "llvm.module.flags"
# LLVM declares an alias or an ifunc by its name and type alone.
_UNQUALIFIED: dict[str, object] = {
    **dict.fromkeys(("dll_storage", "unnamed_addr", "partition")),
    "visibility": "default",
    "dso_local": False,
}


class Linker(Copier):
    """Carries out a `Resolution`. `plan` makes detached copies, and only `commit` edits."""

    def __init__(
        self,
        module: ir.Module,
        other: ir.Module,
        places: dict[ir.GlobalValue, Location],
        options: LinkOptions,
    ) -> None:
        super().__init__(module, other)
        self.warnings: list[str] = []
        self.taken_names: set[str] = set()
        """The names of the definitions that come from the other module and are not local."""
        self._release = max(module.llvm, other.llvm)
        self._new_names: set[str] = set()
        self._places = places
        self._resolution = Resolution(module, other, places, self._has_type, options)
        self._waiting: list[ir.GlobalValue] = []
        """Their globals that must come along, whether or not anything uses them."""
        self._targets = PartMap(self._target)
        self._is_copying_named_metadata = False

        self._completed: dict[ir.NamedStruct, ir.NamedStruct] = {}
        self._selections: dict[ir.Comdat, ComdatSelection] = {}
        self._renamed: dict[ir.GlobalValue, str] = {}
        self._overridden_by: dict[ir.GlobalValue, ir.GlobalValue] = {}
        """Maps each global of the module that is overridden to the other module's definition."""
        self._absorbed: dict[ir.GlobalValue, ir.GlobalValue] = {}
        """Globals that take on the contents of a copy, so that what uses them can stay."""
        self._replaced: dict[ir.GlobalValue, ir.GlobalValue] = {}
        self._lists: dict[str, list[ir.Node | ir.DIExpression]] = {}

    # ---- Planning

    def plan(self) -> None:
        resolution = self._resolution
        resolution.decide()
        self._waiting += resolution.wanted
        self._unfilled.append(partial(self.follow_assembly, self.source.asm))
        for loser, mine in resolution.preserved.items():
            self._preserve(loser, resolution.fields.get(mine, {}))
        while True:
            waiting, self._waiting = self._waiting, []
            for symbol in waiting:
                self.copies[symbol]
            self.finish()
            if not self._waiting:
                break
        resolution.check_outcome(self._overridden_by, self._release)
        for mine in resolution.beaten:
            is_used = mine not in resolution.dropped and mine not in self._overridden_by
            if is_used and isinstance(mine, ir.GlobalAlias):
                declaration = _SameModuleCopier(self.module, self.module).declaration(mine)
                self._replaced[mine], self.symbols[declaration] = declaration, mine
                agreed = resolution.fields.get(mine, {})
                declaration._initialize(**{**_UNQUALIFIED, "thread_local": None, **agreed})
        self._is_copying_named_metadata = True
        for name, named in self.source.named_metadata.items():
            self._lists[name] = self.copy_of(list(named))
        self.finish()

    def _fresh_name(self, name: str) -> str:
        fresh = numbered_name(name, self.module._symbols, self.source._symbols, self._new_names)
        self._new_names.add(fresh)
        return fresh

    def _has_type(self, theirs: ir.GlobalValue, mine: ir.GlobalValue) -> bool:
        return self.copies[theirs.value_type] is mine.value_type

    def symbol(self, original: ir.GlobalValue) -> ir.Constant | None:
        mine = self._resolution.counterpart(original)
        if self._is_copying_named_metadata:  # named metadata brings no global along
            return mine and ir.pointer_cast(mine, self.pointer_like(original))
        is_taken = self._resolution.takes(original)
        if is_taken:
            self._waiting += self._resolution.followers(original)
            if original.name is not None and original.linkage not in LOCAL_LINKAGES:
                self.taken_names.add(original.name)
        if mine is None:
            copy = self._newcomer(original, is_taken)
        else:
            copy = self._overrider(original, mine) if is_taken else mine
        return ir.pointer_cast(copy, self.pointer_like(original))

    def _newcomer(self, original: ir.GlobalValue, is_taken: bool) -> ir.GlobalValue:
        """Copy a global that the module lacks. If the name is taken, the local one is renamed."""
        copy: ir.GlobalValue
        if original.linkage == "appending":
            copy = self._appended(original, None)
        elif is_taken:
            copy = self.definition(original)
        else:
            copy = self.declaration(original)
            if isinstance(original, IndirectSymbol):
                copy._initialize(**_UNQUALIFIED)
        if original.name is not None:
            self._settle_name(copy, original, original.name)
        return copy

    def _settle_name(self, copy: ir.GlobalValue, original: ir.GlobalValue, name: str) -> None:
        """If a newcomer's name is taken, rename a local global that no assembly names."""
        clash = self.module.get(name)
        if clash is None or clash in self._resolution.dropped:
            return
        can_rename = {
            each: each.linkage in LOCAL_LINKAGES and not naming_text(each)
            for each in (original, clash)
        }
        if can_rename[clash] and not can_rename[original]:
            self._renamed[clash] = self._fresh_name(name)
        elif can_rename[original] or not (place := naming_text(original) or naming_text(clash)):
            copy._initialize(name=self._fresh_name(name))
        else:
            raise LinkError(
                f"both modules have their own {clash.reference}, and neither can be renamed,"
                f" since {place} names it"
            )

    def _overrider(self, original: ir.GlobalValue, mine: ir.GlobalValue) -> ir.GlobalValue:
        """Copy a definition that prevails over a global of the module."""
        self._overridden_by[mine] = original
        if original.linkage == "appending":
            copy: ir.GlobalValue = self._appended(original, mine)
            fits = mine.__class__ is copy.__class__ and (copy.type is mine.type or not mine.users)
        else:
            fits = mine.__class__ is original.__class__ and mine.type is self.pointer_like(original)
            copy = self.definition(original, owner=mine if fits else None)
        copy._initialize(**self._resolution.fields.get(mine, {}))
        (self._absorbed if fits else self._replaced)[mine] = copy
        return mine if fits else copy

    def _appended(self, theirs: ir.GlobalValue, mine: ir.GlobalValue | None) -> ir.GlobalVariable:
        """Return a new `appending` array with the elements of both."""
        type = self.copy_of(theirs.value_type)
        if not (isinstance(theirs, ir.GlobalVariable) and isinstance(type, ir.ArrayType)):
            raise LinkError(f"{theirs.reference} is 'appending', so it must be an array")
        elements: list[ir.Constant] = []
        is_beaten = mine in self._resolution.beaten
        if not is_beaten and isinstance(mine, ir.GlobalVariable) and mine.initializer is not None:
            held = getattr(mine.value_type, "element", mine.value_type)
            if held is not type.element:
                both = f"'{held}' in one module and '{type.element}' in the other"
                raise LinkError(f"the elements of {mine.reference} are {both}")
            elements += expanded(mine.initializer)
        copy = self.declaration(theirs)
        assert isinstance(copy, ir.GlobalVariable)
        added = self._resolution.entries(theirs)
        array = ir.ArrayType(type.element, len(elements) + len(added))
        pointer = self.module.pointer_type(array, theirs.addrspace)

        def fill() -> None:
            whole = [*elements, *self.copy_of(added)]
            copy._initialize(value=ir.ConstantAggregate(array, whole) if whole else zero(array))

        self._unfilled.append(fill)
        return copy._initialize(value_type=array, type=pointer, linkage="appending")

    def _preserve(self, loser: ir.GlobalVariable, fields: dict[str, object]) -> None:
        """Keep a variable's data under no name, since other members of its comdat may read it."""
        if loser.module is self.module:
            copier = _SameModuleCopier(self.module, self.module)
            copy: ir.GlobalValue = copier.definition(loser)
            copier.finish()
            self.symbols[copy] = loser
        else:
            copy = self._head(ir.GlobalVariable, loser)
            copy._initialize(
                value=self.copy_of(loser.initializer), comdat=self.copy_of(loser.comdat)
            )
            self._waiting += self._resolution.followers(loser)
        make_local(copy._initialize(**fields, attachments=()), None, "private")

    def _fill_symbol(self, copy: ir.GlobalValue, original: ir.GlobalValue) -> None:
        if not (isinstance(copy, IndirectSymbol) and isinstance(original, IndirectSymbol)):
            super()._fill_symbol(copy, original)
            return
        copy._initialize(target=self._targets[original._target])
        if isinstance(copy, ir.GlobalIFunc) and isinstance(original, ir.GlobalIFunc):
            copy._initialize(attachments=self.copy_of(original._attachments))

    def _target(self, targets: PartMap, original: Printable) -> Part:
        """Copy the target of an alias or an ifunc.

        It stays its own module's definition. If that has lost, it comes along as an internal copy.
        """
        if isinstance(original, ir.ConstantExpr):
            return self.constant(original, targets)
        if (
            isinstance(original, ir.GlobalValue)
            and not original.is_declaration
            and not self._resolution.takes(original)
        ):
            copy = self.definition(original)
            if (mine := self._resolution.counterpart(original)) is not None:
                copy._initialize(**self._resolution.fields.get(mine, {}))
            make_local(copy, original.name and self._fresh_name(original.name), "internal")
            return copy
        return self.copy_of(original)

    def comdat(self, original: ir.Comdat) -> ir.Comdat | None:
        if (mine := self.module.comdats.get(original.name)) is None:
            return super().comdat(original)
        self._selections[mine] = original.selection
        return mine

    def struct(self, original: ir.NamedStruct) -> ir.Type:
        match = matching_struct(original, self.module, self._matched)
        if match is None:
            return self.new_struct(original)
        if match.is_opaque and not original.is_opaque:
            self._completed[match] = self.new_struct(original)
            self.structs.pop()
        return match

    def struct_name(self, name: str) -> str:
        return numbered_name(name, self.module.types._names, self.source.types._names, first=0)

    # ---- Changing the module

    def commit(self) -> None:
        """Put the copies into the module. It needs a transaction, as the checks come last."""
        module, editor = self.module, self.module._editor
        for mine in (*self._resolution.beaten, *self._absorbed, *self._replaced):
            for block in mine.blocks if isinstance(mine, ir.Function) else ():
                if any(isinstance(user, ir.BlockAddress) for user in block.users):
                    raise LinkError(
                        f"{mine.reference} is replaced, but 'blockaddress' needs its body"
                    )
        del module.summary  # It would describe the module as it was.
        for struct, model in self._completed.items():
            editor.set(struct, elements=model.elements, packed=model.packed)
        for comdat, selection in self._selections.items():
            comdat.selection = selection
        for symbol, name in self._renamed.items():
            rename(symbol, name, renames_comdat=self._is_own_key(symbol, self.source))
        for copy, original in self.symbols.items():
            if copy.name and copy.name != original.name and self._is_own_key(original, module):
                for comdat in self.comdats:
                    if comdat.name == original.name:
                        comdat._initialize(name=copy.name)
        for symbol in (*self._resolution.beaten, *self._absorbed, *self._replaced):
            _empty(symbol)
        resolution = self._resolution
        for symbol in resolution.dropped:
            editor.rename(symbol, None)  # one of their globals may need the name
        for symbol, fields in resolution.fields.items():
            if symbol not in self._absorbed and symbol not in self._replaced:
                for field, value in fields.items():
                    setattr(symbol, field, value)

        names = {mine: mine.name for mine in self._replaced}
        for copy in self._replaced.values():
            copy._initialize(name=None)
        absorbed_copies = set(self._absorbed.values())
        added: list[Entity] = [
            *self.structs,
            *self.comdats,
            *(s for s in self.symbols if s not in absorbed_copies),
        ]
        editor.add(added)
        for mine, copy in self._absorbed.items():
            take_definition(mine, copy)
        arrived: list[Entity] = [*added, *self._completed, *self._absorbed]
        if spec.DROPS_NOCALLBACK.holds_in(self._release):
            for each in arrived:
                if isinstance(each, ir.Function) and not each.is_intrinsic:
                    _drop_nocallback(each)
        check_joined(module, arrived)
        for mine, copy in self._replaced.items():
            mine.replace_all_uses_with(ir.pointer_cast(copy, mine.type))
            editor.rename(mine, None)  # What names it in a string goes on to name the copy.
            mine.erase()
            editor.rename(copy, names[mine])
        module.erase(*resolution.dropped)
        self._merge_lists()
        owners = {copy: mine for mine, copy in self._absorbed.items()}
        for copy, original in self.symbols.items():
            if original.linkage == "external" and (place := original.location):
                self._places[owners.get(copy, copy)] = place

    def _is_own_key(self, symbol: ir.GlobalValue, other: ir.Module) -> bool:
        """Tell if a local global's comdat must be renamed with it, as COFF finds its key by name.

        Elsewhere the name must stay, since it is what merges the comdat with other files' copies.
        """
        comdat = comdat_named_after(symbol)
        return (
            comdat is not None
            and is_coff(self.module.triple)
            and not other.comdats.get(comdat.name)
        )

    def _merge_lists(self) -> None:
        for name, theirs in self._lists.items():
            mine = self.module.named_metadata.setdefault(name)
            if name == _FLAGS:
                mine[:] = merged_flags(list(mine), theirs, self._release, self.warnings)
            elif spec.SKIPS_LISTED_NODES.holds_in(self._release):
                mine.extend(new_among(mine, theirs))
            else:
                mine.extend(theirs)


class _SameModuleCopier(Copier):
    """Copies a global within its module: all that it refers to stays the same."""

    def _copy(self, copies: PartMap, part: Printable) -> Part:
        return part


def _drop_nocallback(function: ir.Function) -> None:
    """Remove `nocallback`, since after linking a callee may call back into this module."""
    function.attributes.discard("nocallback")
    for call in function.instructions:
        if isinstance(call, ir.CallSite) and call.attributes:
            call.attributes.discard("nocallback")


def _empty(symbol: ir.GlobalValue) -> None:
    if isinstance(symbol, ir.GlobalObject):
        symbol.comdat = None  # The resolution has decided what becomes of the other members.
    if isinstance(symbol, ir.Function):
        symbol.delete_body()
    elif isinstance(symbol, ir.GlobalVariable):
        symbol.initializer = None
