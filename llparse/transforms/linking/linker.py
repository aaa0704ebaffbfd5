"""Copy what one module needs of another, and then put the copies in place."""

from __future__ import annotations

from typing import cast

from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.core.comparison import new_among
from llparse.ir.core.fields import FieldRole, fields_of
from llparse.ir.core.names import numbered_name
from llparse.ir.core.objects import Part, Printable, fill_inner_parts
from llparse.ir.edit.editor import BodyItem
from llparse.ir.edit.validation import check_joined
from llparse.ir.meta.metadata import DIExpression, Node
from llparse.ir.module import Module
from llparse.ir.operands.constants import BlockAddress, Constant, ConstantAggregate, expanded, zero
from llparse.ir.operands.expressions import ConstantExpr, pointer_cast
from llparse.ir.symbols.globals import (
    Comdat,
    Entity,
    GlobalAlias,
    GlobalIFunc,
    GlobalValue,
    GlobalVariable,
    IndirectSymbol,
)
from llparse.ir.typesystem.types import ArrayType, NamedStruct, Type
from llparse.memo import Memo
from llparse.messages import LinkError
from llparse.source import Location
from llparse.spec import linking as spec
from llparse.spec.globals import LOCAL_LINKAGES, ComdatSelection
from llparse.transforms.linking.lists import merged_flags
from llparse.transforms.linking.resolution import Resolution
from llparse.transforms.module_copier import Copier, matching_struct

_FLAGS = "llvm.module.flags"


class Linker(Copier):
    """Carries out a `Resolution`. `plan` makes detached copies, and only `commit` edits."""

    def __init__(self, module: Module, other: Module, places: dict[GlobalValue, Location]) -> None:
        super().__init__(module)
        self.warnings: list[str] = []
        self._other = other
        self._release = max(module.llvm, other.llvm)
        self._new_names: set[str] = set()
        self._places = places
        self._resolution = Resolution(module, other, places, self._has_type)
        self._waiting: list[GlobalValue] = []
        """Their globals that must come along, whether or not anything uses them."""
        self._targets: Memo[Constant] = Memo(self._target)
        self._is_copying_named_metadata = False

        self._completed: dict[NamedStruct, NamedStruct] = {}
        self._selections: dict[Comdat, ComdatSelection] = {}
        self._renamed: dict[GlobalValue, str] = {}
        self._overridden_by: dict[GlobalValue, GlobalValue] = {}
        """Maps each global of the module that is overridden to the other module's definition."""
        self._absorbed: dict[GlobalValue, GlobalValue] = {}
        """Globals that take on the contents of a copy, so that what uses them can stay."""
        self._replaced: dict[GlobalValue, GlobalValue] = {}
        self._lists: dict[str, list[Node | DIExpression]] = {}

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
        resolution.check_outcome(self._overridden_by, self._release)
        for mine in resolution.beaten:
            is_used = mine not in resolution.dropped and mine not in self._overridden_by
            if is_used and isinstance(mine, GlobalAlias):
                declaration = self._replaced[mine] = _SameModuleCopier(self.module).declaration(
                    mine
                )
                self.symbols[declaration] = mine
                _clear_qualifiers(declaration)
                declaration._initialize(thread_local=None)
                declaration._initialize(**resolution.fields.get(mine, {}))
        self._is_copying_named_metadata = True
        for name, named in self._other._named.items():
            self._lists[name] = self.copy_of(named._nodes)
        self.finish()

    def _fresh_name(self, name: str) -> str:
        fresh = numbered_name(name, self.module._symbols, self._other._symbols, self._new_names)
        self._new_names.add(fresh)
        return fresh

    def _has_type(self, theirs: GlobalValue, mine: GlobalValue) -> bool:
        return self.copies[theirs.value_type] is mine.value_type

    def symbol(self, original: GlobalValue) -> Constant | None:
        mine = self._resolution.counterpart(original)
        if self._is_copying_named_metadata:  # named metadata brings no global along
            return mine and pointer_cast(mine, self.pointer_like(original))
        is_taken = self._resolution.takes(original)
        if is_taken:
            self._waiting += self._resolution.followers(original)
        if mine is None:
            copy = self._newcomer(original, is_taken)
        else:
            copy = self._overrider(original, mine) if is_taken else mine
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
                copy._initialize(name=self._fresh_name(name))
            else:
                self._renamed[clash] = self._fresh_name(name)
        return copy

    def _overrider(self, original: GlobalValue, mine: GlobalValue) -> GlobalValue:
        self._overridden_by[mine] = original
        if original.linkage == "appending":
            copy: GlobalValue = self._appended(original, mine)
            fits = mine.__class__ is copy.__class__ and (copy.type is mine.type or not mine.users)
        else:
            fits = mine.__class__ is original.__class__ and mine.type is self.pointer_like(original)
            copy = self.definition(original, owner=mine if fits else None)
        copy._initialize(**self._resolution.fields.get(mine, {}))
        (self._absorbed if fits else self._replaced)[mine] = copy
        return mine if fits else copy

    def _appended(self, theirs: GlobalValue, mine: GlobalValue | None) -> GlobalVariable:
        type = self.copy_of(theirs.value_type)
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
        array = ArrayType(type.element, len(elements) + len(added))
        pointer = self.pointer_to(array, theirs.addrspace)

        def fill() -> None:
            whole = [*elements, *self.copy_of(added)]
            copy._initialize(value=ConstantAggregate(array, whole) if whole else zero(array))

        self._unfilled.append(fill)
        return copy._initialize(value_type=array, type=pointer, linkage="appending")

    def _preserve(self, loser: GlobalVariable, fields: dict[str, object]) -> None:
        """Keep a variable's data under no name, since other members of its comdat may read it."""
        if loser.module is self.module:
            copier = _SameModuleCopier(self.module)
            copy: GlobalValue = copier.definition(loser)
            copier.finish()
            self.symbols[copy] = loser
        else:
            copy = self._head(GlobalVariable, loser)
            copy._initialize(
                value=self.copy_of(loser.initializer), comdat=self.copy_of(loser.comdat)
            )
            self._waiting += self._resolution.followers(loser)
        copy._initialize(**fields)
        _make_local(copy, None, "private")
        copy._initialize(attachments=())

    def _fill_symbol(self, copy: GlobalValue, original: GlobalValue) -> None:
        if not (isinstance(copy, IndirectSymbol) and isinstance(original, IndirectSymbol)):
            super()._fill_symbol(copy, original)
            return
        copy._initialize(target=self._targets[original._target])
        if isinstance(copy, GlobalIFunc) and isinstance(original, GlobalIFunc):
            copy._initialize(attachments=self.copy_of(original._attachments))

    def _target(self, original: Constant) -> Constant:
        """An alias or an ifunc stays with its own module's definition, even one that has lost."""
        copy: Constant
        if isinstance(original, ConstantExpr):
            fill_inner_parts(original, self._targets)
            copy = cast(Constant, self.constant(original, self._targets.__getitem__))
        elif (
            isinstance(original, GlobalValue)
            and not original.is_declaration
            and not self._resolution.takes(original)
        ):
            copy = self.definition(original)
            if (mine := self._resolution.counterpart(original)) is not None:
                copy._initialize(**self._resolution.fields.get(mine, {}))
            _make_local(copy, original.name and self._fresh_name(original.name), "internal")
        else:
            copy = self.copy_of(original)
        return copy

    def comdat(self, original: Comdat) -> Comdat | None:
        if (mine := self.module.comdats.get(original.name)) is None:
            return super().comdat(original)
        self._selections[mine] = original.selection
        return mine

    def struct(self, original: NamedStruct) -> Type:
        match = matching_struct(original, self.module, self._matched)
        if match is None:
            return self.new_struct(original)
        if match.is_opaque and not original.is_opaque:
            self._completed[match] = self.new_struct(original)
            self.structs.pop()
        return match

    def struct_name(self, name: str) -> str:
        return numbered_name(name, self.module.types._names, self._other.types._names, first=0)

    # ---- Changing the module

    def commit(self) -> None:
        """Call this in a transaction: what the module cannot take shows only at the end."""
        module, editor = self.module, self.module._editor
        for mine in (*self._resolution.beaten, *self._absorbed, *self._replaced):
            for block in mine.blocks if isinstance(mine, Function) else ():
                if any(isinstance(user, BlockAddress) for user in block.users):
                    raise LinkError(f"{mine._label} is replaced, but 'blockaddress' needs its body")
        del module.summary  # It would describe the module as it was.
        for struct, model in self._completed.items():
            editor.set(struct, elements=model._elements, packed=model._packed)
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
            copy._initialize(name=None)
        absorbed_copies = set(self._absorbed.values())
        added: list[Entity] = [
            *self.structs,
            *self.comdats,
            *(s for s in self.symbols if s not in absorbed_copies),
        ]
        editor.add(added)
        for mine, copy in self._absorbed.items():
            _absorb(mine, copy)
        arrived: list[Entity] = [*added, *self._completed, *self._absorbed]
        if spec.DROPS_NOCALLBACK.holds_in(self._release):
            for each in arrived:
                if isinstance(each, Function) and not each.is_intrinsic:
                    _drop_nocallback(each)
        check_joined(module, arrived)
        for mine, copy in self._replaced.items():
            mine.replace_all_uses_with(pointer_cast(copy, mine._type))
            mine.erase()
            copy.name = names[mine]
        module.erase(*resolution.dropped)
        self._merge_lists()
        owners = {copy: mine for mine, copy in self._absorbed.items()}
        for copy, original in self.symbols.items():
            if original.linkage == "external" and (place := original.location):
                self._places[owners.get(copy, copy)] = place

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

    def _copy(self, part: Printable) -> Part:
        return part


def _make_local(copy: GlobalValue, name: str | None, linkage: str) -> None:
    copy._initialize(name=name, linkage=linkage, visibility="default", dll_storage=None)


def _clear_qualifiers(declaration: GlobalValue) -> None:
    """LLVM declares an alias or an ifunc by its name and type alone."""
    declaration._initialize(dll_storage=None, unnamed_addr=None, partition=None)
    declaration._initialize(visibility="default", dso_local=False)


def _drop_nocallback(function: Function) -> None:
    """After linking, the callee may call into this module."""
    function.attributes.discard("nocallback")
    for call in function.instructions:
        if isinstance(call, CallSite) and call._form.attributes:
            call.attributes.discard("nocallback")


def _empty(symbol: GlobalValue) -> None:
    if isinstance(symbol, Function):
        symbol.delete_body()
    elif isinstance(symbol, GlobalVariable):
        symbol.initializer = None


def _absorb(mine: GlobalValue, copy: GlobalValue) -> None:
    """Give a global all that a detached copy holds. It keeps its name, place and users."""
    editor = mine._home()._editor
    copy._forget_text()
    if isinstance(mine, Function) and isinstance(copy, Function):
        for param in mine._params:
            editor.unlink(param)
        code: list[BodyItem] = [*copy._params, *copy._chain()]
        for each in code:
            editor.link(each, mine)
    slots = fields_of(mine.__class__, FieldRole.SCALAR, FieldRole.TYPES, FieldRole.REFERENCES)
    editor.set(mine, **{slot[1:]: getattr(copy, slot) for slot in slots if slot != "_name"})
    editor.set(mine, type=copy._type)
    editor.rewrite(mine)
