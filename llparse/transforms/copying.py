"""Copying types, constants, metadata and globals: what cloning, linking and extracting share."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Container, Iterator
from functools import cache
from itertools import count
from typing import Any, TypeVar, cast

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Argument, Block, Function, give_records
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.code.operations import Alloca
from llparse.ir.core.objects import Change, Immutable, fill_inner_parts
from llparse.ir.meta.metadata import Attached, DIArgList, MetadataValue, Node
from llparse.ir.module import Module
from llparse.ir.operands.constants import (
    BlockAddress,
    Compound,
    ConstantInt,
    KeywordConstant,
    Poison,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import InlineAsm
from llparse.ir.symbols.globals import (
    Comdat,
    GlobalObject,
    GlobalValue,
    GlobalVariable,
    IndirectSymbol,
)
from llparse.ir.typesystem.types import I32, FunctionType, NamedStruct, PointerType, Type
from llparse.memory import Memo
from llparse.spec.releases import IMPLICIT_INTRINSICS

G = TypeVar("G", bound=GlobalValue)
_Shell = tuple[Callable[[Any, Any], None], Any, Any]

# What a declaration keeps of a global, as far as both kinds have it.
_QUALIFIERS = (
    *("_dso_local", "_visibility", "_dll_storage", "_thread_local", "_unnamed_addr", "_partition"),
    *("_section", "_align", "_convention", "_gc", "_prefalign"),
    *("_is_constant", "_externally_initialized", "_code_model", "_sanitizer_flags"),
)


class Copier:
    """Makes detached copies for a module, which stays as it is.

    `copies[part]` gives what stands for any part there. A global, a struct or a node starts as a
    shell that `finish` fills, so nothing recurses along references. Subclasses say what stands
    for each global.
    """

    def __init__(self, module: Module) -> None:
        self.module = module
        self.is_typed = module._is_typed
        self.copies: Memo[Any] = Memo(self._copy)
        self.symbols: dict[GlobalValue, GlobalValue] = {}
        """Each new global, and its original."""
        self.structs: list[NamedStruct] = []
        self.comdats: list[Comdat] = []
        self._copy_of: Change = self.copies.__getitem__
        self._shells: deque[_Shell] = deque()
        self._node_shells: deque[_Shell] = deque()
        self._forms: dict[int, Form] = {}
        self._owners: dict[Function, GlobalValue] = {}
        """For a function whose body is copied, the function that is to have that body."""

    # ---- What subclasses decide

    def symbol(self, original: GlobalValue) -> Any:
        """Return what stands for a global. None leaves it out, which only metadata can bear."""
        raise NotImplementedError

    def struct(self, original: NamedStruct) -> Type:
        return self.new_struct(original, FreshNames(self.module.types._names))

    def comdat(self, original: Comdat) -> Comdat | None:
        self.comdats.append(Comdat(original._name, original._selection))
        return self.comdats[-1]

    def node(self, original: Node) -> Node:
        node = original._shell(original._distinct)
        self._node_shells.append((self.fill_node, node, original))
        return node

    def type(self, original: Type) -> Type:
        if isinstance(original, PointerType) and not self.is_typed:
            return PointerType(None, original.addrspace)
        whole: Any = original
        parts = list(map(self._copy_of, original._parts()))
        return whole._rebuilt(parts) if parts else original

    # ---- Globals

    def declaration(self, original: GlobalValue) -> GlobalObject:
        """Return a new declaration that can stand for any global."""
        declaration = cast(GlobalObject, self._head(declared_class(original), original))
        if isinstance(original, GlobalObject) and (
            original.is_declaration or isinstance(original, GlobalVariable)
        ):
            declaration._attachments = self._attached(original._attachments)
        if original.is_declaration:
            declaration._linkage = original._linkage
        declaration._dso_local = original.dso_local
        if isinstance(declaration, Function) and getattr(original, "_is_implicit", False):
            declaration._is_implicit = self.module._window.assures(IMPLICIT_INTRINSICS)
        return declaration

    def definition(self, original: G, owner: GlobalValue | None = None) -> G:
        """Return a new global, whose contents are later to go to `owner` if that is given."""
        copy = self._head(original.__class__, original)
        copy._linkage = original._linkage
        if isinstance(original, Function):
            self._owners[original] = owner or copy
        self._shells.append((self._fill_symbol, copy, original))
        return copy

    def pointer_to(self, pointee: Type, addrspace: int) -> PointerType:
        return PointerType(pointee if self.is_typed else None, addrspace)

    def pointer_like(self, original: GlobalValue) -> PointerType:
        """Return the type that the users of a global expect of what stands for it."""
        pointee = self.copies[original._value_type] if self.is_typed else None
        return PointerType(pointee, original.addrspace)

    def new_struct(self, original: NamedStruct, names: FreshNames) -> NamedStruct:
        name = original._name
        struct = NamedStruct(names.after(name) if name and self.module.types.get(name) else name)
        self.structs.append(struct)
        self._shells.append((self._fill_struct, struct, original))
        return struct

    def finish(self, fills_nodes: bool = True) -> None:
        while shells := self._shells or (fills_nodes and self._node_shells):
            fill, copy, original = shells.popleft()
            fill(copy, original)

    def _head(self, cls: Any, original: G) -> G:
        value_type = self.copies[original._value_type]
        type = self.pointer_to(value_type, original.addrspace)
        copy: G = cls._detached(original._name, value_type, type)
        for field in _shared_qualifiers(cls, cast(Any, original.__class__)):
            setattr(copy, field, getattr(original, field))
        if isinstance(original, GlobalObject) and isinstance(copy, GlobalObject):
            copy._attributes = self._attributes(original._attributes)
        if isinstance(original, Function) and isinstance(copy, Function):
            copy._return_attributes = self._attributes(original._return_attributes)
            params = ((self.copies[each._type], each._attributes) for each in original._params)
            copy._set_params([Argument(t, None, self._attributes(a)) for t, a in params])
        elif isinstance(copy, Function):
            copy._thread_local = None
            copy._set_params([Argument(each, None) for each in value_type.params])
        self.symbols[copy] = original
        return copy

    def _fill_symbol(self, copy: Any, original: Any) -> None:
        if hasattr(original, "_attachments"):
            copy._attachments = self._attached(original._attachments)
        if isinstance(original, IndirectSymbol):
            copy._target = self.copies[original._target]
            return
        copy._comdat = self.copies[original._comdat]
        if isinstance(original, GlobalVariable):
            copy._initializer = self.copies[original._initializer]
            return
        data = (original._prefix, original._prologue, original._personality)
        copy._prefix, copy._prologue, copy._personality = map(self._copy_of, data)
        self._fill_body(copy, original)

    # ---- Code

    def _fill_body(self, copy: Function, original: Function) -> None:
        local: dict[Any, Any] = dict(zip(original._params, copy._params, strict=True))
        for old, new in local.items():
            new._name = old._name
        for block in original._chain():
            local[block] = self.copies[block]
            for instruction in block._instructions:
                local[instruction] = self._instruction(instruction)

        def operand(part: Any) -> Any:
            found = local.get(part)
            if found is not None:
                return found
            if isinstance(part, (MetadataValue, DIArgList)):
                return self._wrapper(part, operand)
            return self.copies[part]

        for block in original._chain():
            new_block = local[block]
            new_block._set_instructions([local[each] for each in block._instructions])
            for old, new in zip(block._instructions, new_block._instructions, strict=True):
                new._block, new._operands = new_block, list(map(operand, old._operands))
                if old._attachments:
                    new._attachments = self._attached(old._attachments)
                if old._records:
                    give_records(new, [self._record(each, operand) for each in old._records])
            give_records(new_block, [self._record(each, operand) for each in block._records])
        copy._set_blocks([local[block] for block in original._chain()])

    def _instruction(self, original: Instruction) -> Instruction:
        form = self._forms.get(id(original._form))
        if form is None:
            form = self._forms[id(original._form)] = self._form(original._form)
        if isinstance(original, Alloca):  # its text does not tell what kind of pointer it gives
            type: Type = self.pointer_to(self.copies[original.allocated_type], original.addrspace)
        else:
            type = self.copies[original._type]
        copy = Instruction._detached(form, (), type)
        copy._name = original._name
        return copy

    def _record(self, original: DebugRecord, operand: Change) -> DebugRecord:
        operands = [self._described(each, operand) for each in original._operands]
        return DebugRecord(original._keyword, operands)

    def _wrapper(self, original: MetadataValue | DIArgList, operand: Change) -> Any:
        return original._rebuilt([self._described(each, operand) for each in original._parts()])

    def _described(self, part: Any, operand: Change) -> Any:
        """Return the operand of a debug record or the like. A global may have been left out."""
        copy = operand(part)
        return Poison(self.copies[part._type]) if copy is None else copy

    def _form(self, form: Form) -> Form:
        return form._replace(
            type=self.copies[form.type],
            attributes=self._attributes(form.attributes),
            return_attributes=self._attributes(form.return_attributes),
            arg_attributes=tuple(map(self._attributes, form.arg_attributes)),
        )

    def _attributes(self, attributes: Attributes) -> Attributes:
        if not any(isinstance(each.value, Type) for each in attributes):
            return attributes
        return tuple(
            each._replace(value=self.copies[each.value]) if isinstance(each.value, Type) else each
            for each in attributes
        )

    def _attached(self, attached: Attached) -> Attached:
        return tuple([(kind, self.copies[node]) for kind, node in attached])

    # ---- Everything else

    def _copy(self, part: Any) -> Any:
        if isinstance(part, Node):
            return self.node(part)
        fill_inner_parts(part, self.copies)
        if isinstance(part, Type):
            return self.struct(part) if isinstance(part, NamedStruct) else self.type(part)
        if isinstance(part, GlobalValue):
            return self.symbol(part)
        if isinstance(part, Immutable):
            return self.constant(part, self._copy_of)
        if isinstance(part, Block):
            return Block(part._name)
        return self.comdat(part) if isinstance(part, Comdat) else part

    def constant(self, original: Any, change: Change) -> Any:
        """Return the like of a constant, with what `change` gives for its operands."""
        if isinstance(original, BlockAddress):
            return self._block_address(original)
        if isinstance(original, InlineAsm):
            signature = self.copies[original.function_type]
            type = self.pointer_to(signature, original._type.addrspace)  # type: ignore[attr-defined]
            text = (original.assembly, original.constraints)
            return InlineAsm(type, signature, *text, original.flags)
        if isinstance(original, KeywordConstant):
            return original.__class__(self.copies[original._type])
        if not isinstance(original, Compound):
            return self._wrapper(original, change) if original._parts() else original
        operands = list(map(change, original._operands))
        if None in operands:
            return None
        if isinstance(original, ConstantExpr):
            return self._expression(original, operands)
        return original._make(self.copies[original._type], tuple(operands))

    def _expression(self, original: ConstantExpr, operands: list[Any]) -> ConstantExpr:
        """Its type cannot be worked out anew, since a struct may be a shell still."""
        form, type = self._form(original._form), self.copies[original._type]
        return ConstantExpr._typed(form, operands, type)

    def _block_address(self, original: BlockAddress) -> Any:
        type = self.copies[original._type]
        if self.copies[original.function] is None or original.function not in self._owners:
            # What LLVM leaves of the address of a block that is gone.
            return ConstantExpr("inttoptr", [ConstantInt(I32, 1)], type)
        block = self.copies[original.block]
        return BlockAddress._make(type, (self._owners[original.function], block))

    def _fill_struct(self, struct: NamedStruct, original: NamedStruct) -> None:
        if original._elements is not None:
            struct._elements = tuple(map(self._copy_of, original._elements))
        struct._packed = original._packed

    def fill_node(self, node: Node, original: Node) -> None:
        node._values = original._loaded()
        node._map_parts(self._copy_of)


def declared_class(symbol: GlobalValue) -> type[GlobalObject]:
    return Function if isinstance(symbol._value_type, FunctionType) else GlobalVariable


@cache
def _shared_qualifiers(one: type, other: type) -> list[str]:
    return [field for field in _QUALIFIERS if hasattr(one, field) and hasattr(other, field)]


class FreshNames:
    """Gives `name.1`, `name.2` and so on, past the names that are taken."""

    def __init__(self, *taken: Container[str], first: int = 1) -> None:
        self._taken = taken
        self._counters: Memo[Iterator[int]] = Memo(lambda _: count(first))

    def after(self, name: str) -> str:
        candidates = (f"{name}.{number}" for number in self._counters[name])
        return next(each for each in candidates if not any(each in t for t in self._taken))


def matching_structs(source: Module, target: Module) -> dict[NamedStruct, NamedStruct]:
    """Pair the structs that have one name and alike fields. An opaque one is like any other."""
    pairs = {
        struct: other
        for struct in source.types
        if struct._name is not None and (other := target.types.get(struct._name)) is not None
    }
    dependants: dict[NamedStruct, list[NamedStruct]] = {}
    unlike = []
    for struct, other in pairs.items():
        needed: list[NamedStruct] = []
        is_open = struct.is_opaque or other.is_opaque
        if not (is_open or _are_alike(struct, other, needed, target._is_typed)):
            unlike.append(struct)
        for each in needed:
            dependants.setdefault(each, []).append(struct)
    while unlike:
        if pairs.pop(struct := unlike.pop(), None) is not None:
            unlike += dependants.get(struct, ())
    return pairs


def _are_alike(one: Any, other: Any, needed: list[NamedStruct], is_typed: bool) -> bool:
    """Compare two bodies. Named structs within go by name, and are listed in `needed`."""
    if len(one._parts()) != len(other._parts()):
        return False
    for mine, theirs in zip(one._parts(), other._parts(), strict=True):
        if mine.__class__ is not theirs.__class__:
            return False
        if isinstance(mine, NamedStruct):
            needed.append(mine)
            is_alike = mine._name is not None and mine._name == theirs._name
        elif isinstance(mine, PointerType) and not is_typed:
            is_alike = mine.addrspace == theirs.addrspace
        else:
            is_alike = _are_alike(mine, theirs, needed, is_typed)
        if not is_alike:
            return False
    if isinstance(one, NamedStruct):
        return bool(one.packed == other.packed)
    return one._rebuilt(other._parts()) is other
