"""Copy what one module needs of another, and then put the copies in place."""

from __future__ import annotations

from typing import Any

from llparse.diagnostics import LinkError
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.core.objects import fill_inner_parts
from llparse.ir.edit.editor import check_entity
from llparse.ir.edit.validation import Admission
from llparse.ir.module import Module
from llparse.ir.operands.constants import BlockAddress, Constant, ConstantAggregate, expanded, zero
from llparse.ir.operands.expressions import ConstantExpr, pointer_cast
from llparse.ir.symbols.globals import (
    Comdat,
    GlobalAlias,
    GlobalIFunc,
    GlobalValue,
    GlobalVariable,
    IndirectSymbol,
)
from llparse.ir.typesystem.types import ArrayType, NamedStruct, Type
from llparse.memory import Memo
from llparse.source import Location
from llparse.spec import linking as spec
from llparse.spec.globals import LOCAL_LINKAGES
from llparse.transforms.copying import Copier, FreshNames, matching_structs
from llparse.transforms.linking.lists import Equality, merged_flags
from llparse.transforms.linking.resolution import Resolution

_FLAGS = "llvm.module.flags"
# What makes a global the same object in the same place, whatever it holds.
_IDENTITY = {"__weakref__", "_module", "_name", "_origin", "_span", "_spellings", "_is_implicit"}


class Linker(Copier):
    """Carries out a `Resolution`. `plan` makes detached copies, and only `commit` edits."""

    def __init__(self, module: Module, other: Module, places: dict[GlobalValue, Location]) -> None:
        super().__init__(module)
        self.warnings: list[str] = []
        self._other = other
        self._release = max(module.llvm, other.llvm)
        self._names = FreshNames(module._symbols, other._symbols)
        self._struct_names = FreshNames(module.types._names, other.types._names, first=0)
        self._matches = matching_structs(other, module)
        self._places = places
        self._resolution = Resolution(module, other, places, self._has_type)
        self._waiting: list[GlobalValue] = []
        """Their globals that must come along, whether or not anything uses them."""
        self._targets: Memo[Constant] = Memo(self._target)
        self._is_in_lists = False

        self._completed: dict[NamedStruct, NamedStruct] = {}
        self._selections: dict[Comdat, str] = {}
        self._renamed: dict[GlobalValue, str] = {}
        self._successors: dict[GlobalValue, GlobalValue] = {}
        """For each of my globals that gets their definition, that definition."""
        self._absorbed: dict[GlobalValue, GlobalValue] = {}
        """Globals that take on the contents of a copy, so that what uses them can stay."""
        self._replaced: dict[GlobalValue, GlobalValue] = {}
        self._lists: dict[str, list[Any]] = {}

    # ---- Planning

    def plan(self) -> None:
        resolution = self._resolution
        resolution.decide()
        self._waiting += resolution.wanted
        for loser, mine in resolution.preserved.items():
            self._preserve(loser, resolution.fields.get(mine, {}))
        while True:
            waiting, self._waiting = self._waiting, []
            for symbol in waiting:
                self.copies[symbol]
            self.finish()
            if not self._waiting:
                break
        resolution.check_outcome(self._successors, self._release)
        for mine in resolution.beaten:
            is_used = mine not in resolution.dropped and mine not in self._successors
            if is_used and isinstance(mine, GlobalAlias):
                declaration = self._replaced[mine] = _Twin(self.module).declaration(mine)
                self.symbols[declaration] = mine
                _clear_qualifiers(declaration)
                declaration._thread_local = None
                _settle(declaration, resolution.fields.get(mine, {}))
        self._is_in_lists = True
        self._merge_lists()
        self._check()

    def _has_type(self, theirs: GlobalValue, mine: GlobalValue) -> bool:
        return self.copies[theirs.value_type] is mine.value_type

    def symbol(self, original: GlobalValue) -> Any:
        mine = self._resolution.counterpart(original)
        if self._is_in_lists:  # named metadata brings no global along
            return mine and pointer_cast(mine, self.pointer_like(original))
        is_taken = self._resolution.takes(original)
        if is_taken:
            self._waiting += self._resolution.followers(original)
        if mine is None:
            copy = self._newcomer(original, is_taken)
        else:
            copy = self._successor(original, mine) if is_taken else mine
        return pointer_cast(copy, self.pointer_like(original))

    def _newcomer(self, original: GlobalValue, is_taken: bool) -> GlobalValue:
        copy: GlobalValue
        if original.linkage == "appending":
            copy = self._appended(original, None)
        elif is_taken:
            copy = self.definition(original)
        else:
            copy = self.declaration(original)
            if isinstance(original, IndirectSymbol):
                _clear_qualifiers(copy)
        name = original.name
        clash = None if name is None else self.module.get(name)
        if name is not None and clash is not None and clash not in self._resolution.dropped:
            if original.linkage in LOCAL_LINKAGES or clash.linkage not in LOCAL_LINKAGES:
                copy._name = self._names.after(name)
            else:
                self._renamed[clash] = self._names.after(name)
        return copy

    def _successor(self, original: GlobalValue, mine: GlobalValue) -> GlobalValue:
        self._successors[mine] = original
        if original.linkage == "appending":
            copy: GlobalValue = self._appended(original, mine)
            fits = mine.__class__ is copy.__class__ and (copy.type is mine.type or not mine.users)
        else:
            fits = mine.__class__ is original.__class__ and mine.type is self.pointer_like(original)
            copy = self.definition(original, owner=mine if fits else None)
        _settle(copy, self._resolution.fields.get(mine, {}))
        (self._absorbed if fits else self._replaced)[mine] = copy
        return mine if fits else copy

    def _appended(self, theirs: GlobalValue, mine: GlobalValue | None) -> GlobalVariable:
        type = self.copies[theirs.value_type]
        if not (isinstance(theirs, GlobalVariable) and isinstance(type, ArrayType)):
            raise LinkError(f"{theirs._label} is 'appending', so it must be an array")
        elements: list[Constant] = []
        is_beaten = mine in self._resolution.beaten
        if not is_beaten and isinstance(mine, GlobalVariable) and mine.initializer is not None:
            held = getattr(mine.value_type, "element", mine.value_type)
            if held is not type.element:
                raise LinkError(f"{mine._label} holds '{held}' and also '{type.element}'")
            elements += expanded(mine.initializer)
        copy = self.declaration(theirs)
        assert isinstance(copy, GlobalVariable)
        added = self._resolution.entries(theirs)
        array = copy._value_type = ArrayType(type.element, len(elements) + len(added))
        copy._type, copy._linkage = self.pointer_to(array, theirs.addrspace), "appending"

        def fill(copy: GlobalVariable, _: GlobalVariable) -> None:
            whole = [*elements, *(self.copies[each] for each in added)]
            copy._initializer = ConstantAggregate(array, whole) if whole else zero(array)

        self._shells.append((fill, copy, theirs))
        return copy

    def _preserve(self, loser: GlobalVariable, fields: dict[str, object]) -> None:
        """Keep a variable's data under no name, since other members of its comdat may read it."""
        if loser.module is self.module:
            copier = _Twin(self.module)
            copy = copier.definition(loser)
            copier.finish()
            self.symbols[copy] = loser
        else:
            copy = self._head(GlobalVariable, loser)
            copy._initializer, copy._comdat = (
                self.copies[loser.initializer],
                self.copies[loser.comdat],
            )
            self._waiting += self._resolution.followers(loser)
        _settle(copy, fields)
        _make_local(copy, None, "private")
        copy._attachments = ()

    def _fill_symbol(self, copy: GlobalValue, original: GlobalValue) -> None:
        if not (isinstance(copy, IndirectSymbol) and isinstance(original, IndirectSymbol)):
            super()._fill_symbol(copy, original)
            return
        copy._target = self._targets[original._target]
        if isinstance(copy, GlobalIFunc) and isinstance(original, GlobalIFunc):
            copy._attachments = self._attached(original._attachments)

    def _target(self, original: Constant) -> Constant:
        """An alias or an ifunc stays with its own module's definition, even one that has lost."""
        copy: Constant
        if isinstance(original, ConstantExpr):
            fill_inner_parts(original, self._targets)
            copy = self.constant(original, self._targets.__getitem__)
        elif (
            isinstance(original, GlobalValue)
            and not original.is_declaration
            and not self._resolution.takes(original)
        ):
            copy = self.definition(original)
            if (mine := self._resolution.counterpart(original)) is not None:
                _settle(copy, self._resolution.fields.get(mine, {}))
            _make_local(copy, original.name and self._names.after(original.name), "internal")
        else:
            copy = self.copies[original]
        return copy

    def comdat(self, original: Comdat) -> Comdat | None:
        if (mine := self.module.comdats.get(original.name)) is None:
            return super().comdat(original)
        self._selections[mine] = original.selection
        return mine

    def struct(self, original: NamedStruct) -> Type:
        match = self._matches.get(original)
        if match is None:
            return self.new_struct(original, self._struct_names)
        if match.is_opaque and not original.is_opaque:
            self._completed[match] = self.new_struct(original, self._struct_names)
            self.structs.pop()
        return match

    def _merge_lists(self) -> None:
        same, known = Equality(self._replaced.items()), self.module._named
        for name, named in self._other._named.items():
            mine = known[name]._nodes if name in known else []
            theirs = [self.copies[node] for node in named._nodes]
            self.finish()
            if name == _FLAGS:
                self._lists[name] = merged_flags(mine, theirs, self._release, self.warnings)
            elif spec.SKIPS_LISTED_NODES.holds_in(self._release):
                self._lists[name] = mine + same.new_among(mine, theirs)
            else:
                self._lists[name] = mine + theirs

    def _check(self) -> None:
        module = self.module
        for mine in (*self._resolution.beaten, *self._absorbed, *self._replaced):
            for block in mine.blocks if isinstance(mine, Function) else ():
                if any(isinstance(user, BlockAddress) for user in block.users):
                    raise LinkError(f"{mine._label} is replaced, but 'blockaddress' needs its body")
        if spec.DROPS_NOCALLBACK.holds_in(self._release):
            for copy in self.symbols:
                if isinstance(copy, Function) and not copy.is_intrinsic:
                    _drop_nocallback(copy)
        entities = [*self.structs, *self._completed.values(), *self.comdats, *self.symbols]
        blocks = (b for f in self._absorbed.values() if isinstance(f, Function) for b in f.blocks)
        self._admission = Admission(module, arriving={*entities, *blocks})
        for entity in entities:
            check_entity(self._admission, entity)
        self._admission.check([node for nodes in self._lists.values() for node in nodes], None)
        with module._editor.requiring(self._admission.features):
            pass

    # ---- Changing the module

    def commit(self) -> None:
        module, editor = self.module, self.module._editor
        del module.summary  # it would describe the module as it was
        editor.admit(self._admission)
        for struct, model in self._completed.items():
            struct._elements, struct._packed = model._elements, model._packed
            editor.touch(struct)
        for comdat, selection in self._selections.items():
            comdat.selection = selection
        for symbol, name in self._renamed.items():
            symbol.name = name
        for symbol in (*self._resolution.beaten, *self._absorbed, *self._replaced):
            _empty(symbol)
        resolution = self._resolution
        for symbol in resolution.dropped:
            symbol.name = None  # one of their globals may need the name
        for symbol, fields in resolution.fields.items():
            if symbol not in self._absorbed and symbol not in self._replaced:
                for field, value in fields.items():
                    setattr(symbol, field, value)

        names = {mine: mine._name for mine in self._replaced}
        for copy in self._replaced.values():
            copy._name = None
        donors = set(self._absorbed.values())
        editor.enter([*self.structs, *self.comdats, *(s for s in self.symbols if s not in donors)])
        for mine, copy in self._absorbed.items():
            _absorb(mine, copy)
        for mine, copy in self._replaced.items():
            mine.replace_all_uses_with(pointer_cast(copy, mine._type))
            mine.erase()
            copy.name = names[mine]
        module.erase(*resolution.dropped)
        module.named_metadata.update(self._lists)
        owners = {copy: mine for mine, copy in self._absorbed.items()}
        for copy, original in self.symbols.items():
            if original.linkage == "external" and (place := original.location):
                self._places[owners.get(copy, copy)] = place


class _Twin(Copier):
    """Copies a global within its module: all that it refers to stays the same."""

    def _copy(self, part: object) -> object:
        return part


def _settle(copy: GlobalValue, fields: dict[str, object]) -> None:
    """A detached copy has no module to report to, so this goes past the setters."""
    for field, value in fields.items():
        setattr(copy, f"_{field}", value)


def _make_local(copy: GlobalValue, name: str | None, linkage: str) -> None:
    _settle(copy, {"name": name, "linkage": linkage, "visibility": "default", "dll_storage": None})


def _clear_qualifiers(declaration: GlobalValue) -> None:
    """LLVM declares an alias or an ifunc by its name and type alone."""
    _settle(declaration, dict.fromkeys(("dll_storage", "unnamed_addr", "partition")))
    _settle(declaration, {"visibility": "default", "dso_local": False})


def _drop_nocallback(function: Function) -> None:
    """After linking, the callee may call into this module."""

    def without(attributes: Any) -> Any:
        return tuple(each for each in attributes if each.name != "nocallback" or each.is_string)

    function._attributes = without(function._attributes)
    for call in function.instructions:
        if isinstance(call, CallSite) and without(call._form.attributes) != call._form.attributes:
            call._form = call._form._replace(attributes=without(call._form.attributes))


def _empty(symbol: GlobalValue) -> None:
    if isinstance(symbol, Function):
        symbol.delete_body()
    elif isinstance(symbol, GlobalVariable):
        symbol.initializer = None


def _absorb(mine: GlobalValue, copy: GlobalValue) -> None:
    editor = mine._home()._editor
    editor.exchange(mine, mine._parts(), copy._parts())
    for param in mine._params if isinstance(mine, Function) else ():
        param._function = None
    for slot in {slot for cls in type(mine).__mro__ for slot in getattr(cls, "__slots__", ())}:
        if slot not in _IDENTITY:
            setattr(mine, slot, getattr(copy, slot))
    if isinstance(mine, Function):
        mine._set_params(list(mine._params))
        mine._set_blocks(list(mine._chain()))
        editor.enter_body(mine)
        mine._note_edit()
