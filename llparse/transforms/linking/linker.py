"""Copy what one module needs of another, and then put the copies in place."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from llparse.diagnostics import LinkError
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.edit.editor import check_entity
from llparse.ir.edit.validation import Admission
from llparse.ir.module import Module
from llparse.ir.operands.constants import BlockAddress, Constant, ConstantAggregate
from llparse.ir.operands.expressions import pointer_cast
from llparse.ir.symbols.globals import Comdat, GlobalObject, GlobalValue, GlobalVariable
from llparse.ir.typesystem.types import ArrayType, NamedStruct, StructType, Type
from llparse.spec import linking as spec
from llparse.spec.globals import LOCAL_LINKAGES
from llparse.transforms.copying import Copier, FreshNames, matching_structs
from llparse.transforms.linking.lists import Equality, merged_flags
from llparse.transforms.linking.resolution import LINKONCE, comdat_winner, common_fields, prevails

_ON_DEMAND = (*LOCAL_LINKAGES, *LINKONCE, "available_externally")
_FLAGS = "llvm.module.flags"
# What makes a global the same object in the same place, whatever it holds.
_IDENTITY = {"__weakref__", "_module", "_name", "_origin", "_span", "_spellings", "_is_implicit"}


class Linker(Copier):
    """What is `mine` belongs to the module that grows, and what is `theirs` to the other."""

    def __init__(self, module: Module, other: Module) -> None:
        super().__init__(module)
        self.warnings: list[str] = []
        self._other = other
        self._release = max(module.llvm, other.llvm)
        self._names = FreshNames(module._symbols, other._symbols)
        self._struct_names = FreshNames(module.types._names, other.types._names, first=0)
        self._matches = matching_structs(other, module)
        self._wanted: dict[GlobalValue, None] = {}
        self._followers: dict[Comdat, list[GlobalValue]] = defaultdict(list)
        """The `linkonce` members of each comdat, which come along with any other."""
        self._is_in_lists = False

        self._completed: dict[NamedStruct, NamedStruct] = {}
        self._selections: dict[Comdat, str] = {}
        self._beaten: list[GlobalObject] = []
        """The members of comdats that have lost."""
        self._renamed: dict[GlobalValue, str] = {}
        self._fields: dict[GlobalValue, dict[str, object]] = {}
        self._absorbed: dict[GlobalValue, GlobalValue] = {}
        """Globals that take on the contents of a copy, so that what uses them can stay."""
        self._replaced: dict[GlobalValue, GlobalValue] = {}
        self._lists: dict[str, list[Any]] = {}

    # ---- Planning

    def plan(self) -> None:
        self._choose(self._lost_comdats())
        for symbol in list(self._wanted):
            if symbol._linkage != "appending":
                self.copies[symbol]
        self.finish()
        for symbol in list(self._wanted):
            self.copies[symbol]
        self.finish()
        self._is_in_lists = True
        self._merge_lists()
        self._check()

    def _lost_comdats(self) -> set[Comdat]:
        lost = set()
        for theirs in self._other.comdats:
            if (mine := self.module.comdats.get(theirs._name)) is not None:
                winner = comdat_winner(theirs, mine)
                if winner == "mine":
                    lost.add(theirs)
                elif winner == "theirs":
                    self._selections[mine] = theirs._selection
        objects: tuple[GlobalObject, ...] = (*self.module.globals, *self.module.functions)
        self._beaten = [each for each in objects if each._comdat in self._selections]
        return lost

    def _choose(self, lost: set[Comdat]) -> None:
        beaten = set(self._beaten)
        for theirs in self._other.symbols:
            mine, comdat = self._counterpart(theirs), getattr(theirs, "_comdat", None)
            if mine is not None and theirs._linkage != "appending":
                self._fields[mine] = common_fields(theirs, mine)
            if theirs.is_declaration or comdat in lost:
                continue
            if mine is None and theirs._linkage in _ON_DEMAND:
                if comdat is not None and theirs._linkage in LINKONCE:
                    self._followers[comdat].append(theirs)
            elif mine is None or mine in beaten or prevails(theirs, mine):
                self._wanted[theirs] = None

    def _counterpart(self, theirs: GlobalValue) -> GlobalValue | None:
        mine = None if theirs._name is None else self.module.get(theirs._name)
        if mine is None or mine._linkage in LOCAL_LINKAGES or theirs._linkage in LOCAL_LINKAGES:
            return None
        # An intrinsic cannot be cast. Its name has gone stale with that of a struct.
        is_intrinsic = isinstance(theirs, Function) and theirs.is_intrinsic
        return (
            None
            if is_intrinsic and self.copies[theirs._value_type] is not mine._value_type
            else mine
        )

    def symbol(self, original: GlobalValue) -> Any:
        mine = self._counterpart(original)
        is_wanted = original in self._wanted
        if mine is None:
            return None if self._is_in_lists else self._newcomer(original, is_wanted)
        if is_wanted:
            mine = self._successor(original, mine)
        return pointer_cast(mine, self.pointer_like(original))

    def _newcomer(self, original: GlobalValue, is_wanted: bool) -> GlobalValue:
        is_defined = is_wanted or original._linkage in _ON_DEMAND
        copy = self.definition(original) if is_defined else self.declaration(original)
        if (name := original._name) is not None and (clash := self.module.get(name)) is not None:
            if original._linkage in LOCAL_LINKAGES or clash._linkage not in LOCAL_LINKAGES:
                copy._name = self._names.after(name)
            else:
                self._renamed[clash] = self._names.after(name)
        return copy

    def _successor(self, original: GlobalValue, mine: GlobalValue) -> GlobalValue:
        if "appending" in (original._linkage, mine._linkage):
            copy: GlobalValue = self._appended(original, mine)
            fits = copy._type is mine._type or not mine.users
        else:
            fits = mine.__class__ is original.__class__ and mine._type is self.pointer_like(
                original
            )
            copy = self.definition(original, owner=mine if fits else None)
        for slot, value in self._fields.pop(mine, {}).items():
            setattr(copy, slot, value)
        (self._absorbed if fits else self._replaced)[mine] = copy
        return mine if fits else copy

    def _appended(self, theirs: GlobalValue, mine: GlobalValue) -> GlobalVariable:
        their_type, my_type = self.copies[theirs._value_type], mine._value_type
        if not (
            isinstance(theirs, GlobalVariable)
            and isinstance(mine, GlobalVariable)
            and isinstance(their_type, ArrayType)
            and isinstance(my_type, ArrayType)
            and all(each._linkage == "appending" or each.is_declaration for each in (theirs, mine))
        ):
            raise LinkError(f"{mine._label} is an 'appending' array in only one of the modules")
        for field in ("is_constant", "align", "visibility", "section", "addrspace"):
            if not mine.is_declaration and getattr(theirs, field) != getattr(mine, field):
                raise LinkError(f"the two parts of {mine._label} differ in '{field}'")
        if their_type.element is not my_type.element:
            raise LinkError(
                f"{mine._label} holds '{my_type.element}' and also '{their_type.element}'"
            )
        added = [self.copies[each] for each in _elements(theirs) if self._keeps_entry(theirs, each)]
        self.finish()
        elements = [*_elements(mine), *added]
        copy: Any = self.declaration(theirs)
        copy._value_type = ArrayType(my_type.element, len(elements))
        copy._type = self.pointer_to(copy._value_type, mine.addrspace)
        copy._linkage, copy._dso_local = "appending", False
        copy._initializer = ConstantAggregate(copy._value_type, elements)
        return copy  # type: ignore[no-any-return]

    def _keeps_entry(self, array: GlobalVariable, entry: Constant) -> bool:
        """A constructor that belongs to a global goes if that global does."""
        is_structor = array._name in ("llvm.global_ctors", "llvm.global_dtors")
        if not (is_structor and isinstance(entry._type, StructType) and len(entry.elements) == 3):
            return True
        key = entry.elements[2].strip_pointer_casts()
        if not isinstance(key, GlobalValue) or key in self._wanted:
            return True
        return key._linkage in _ON_DEMAND and self._counterpart(key) is None

    def comdat(self, original: Comdat) -> Comdat | None:
        for follower in self._followers.pop(original, ()):
            self.copies[follower]
        return self.module.comdats.get(original._name) or super().comdat(original)

    def struct(self, original: NamedStruct) -> Type:
        match = self._matches.get(original)
        if match is None:
            return self.new_struct(original, self._struct_names)
        if match.is_opaque and not original.is_opaque:
            self._completed[match] = self.new_struct(original, self._struct_names)
            self.structs.pop()
        return match

    def _merge_lists(self) -> None:
        same, known = Equality(), self.module._named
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
        for mine in (*self._beaten, *self._absorbed, *self._replaced):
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
        for symbol in (*self._beaten, *self._absorbed, *self._replaced):
            _empty(symbol)
        for symbol, fields in self._fields.items():
            if any(getattr(symbol, slot) != value for slot, value in fields.items()):
                editor.touch(symbol)
                for slot, value in fields.items():
                    setattr(symbol, slot, value)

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
        module.erase(*(s for s in self._beaten if s.module and s.is_declaration and not s.users))
        module.named_metadata.update(self._lists)


def _elements(array: GlobalVariable) -> list[Constant]:
    return [] if array._initializer is None else list(array._initializer.elements)


def _drop_nocallback(function: Function) -> None:
    """It promises no call back into the caller's module, which now holds more."""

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
