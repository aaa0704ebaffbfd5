"""Copying types, constants, metadata and globals: what cloning, linking and extracting share."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from llparse.graphs import reachable
from llparse.ir.code.code_copier import CodeCopier
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.core.fields import FieldRole, field_table, fields_of
from llparse.ir.core.names import numbered_name
from llparse.ir.core.objects import (
    Change,
    Editable,
    Immutable,
    Part,
    Printable,
    fill_inner_parts,
    mapped,
)
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module
from llparse.ir.operands.constants import (
    BlockAddress,
    Compound,
    Constant,
    ConstantInt,
    KeywordConstant,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.symbols.globals import (
    Comdat,
    GlobalObject,
    GlobalValue,
    GlobalVariable,
)
from llparse.ir.typesystem.types import (
    I32,
    FunctionType,
    NamedStruct,
    PointerType,
    StructType,
    Type,
)
from llparse.memo import Memo
from llparse.spec.releases import IMPLICIT_INTRINSICS

G = TypeVar("G", bound=GlobalValue)
T = TypeVar("T")


class Copier:
    """Makes detached copies for a module, which stays as it is.

    A global, a struct or a node starts as an empty shell that `finish` fills, so nothing recurses
    along references. Subclasses say what stands for each global.
    """

    def __init__(self, module: Module) -> None:
        self.module = module
        self.is_typed = module._is_typed
        self.copies: Memo[Part] = Memo(self._copy)
        self.symbols: dict[GlobalValue, GlobalValue] = {}
        """Each new global, and its original."""
        self.structs: list[NamedStruct] = []
        self.comdats: list[Comdat] = []
        self._change = cast(Change, self.copies.__getitem__)
        self._code = CodeCopier(self._change, self.is_typed)
        self._matched: set[NamedStruct] = set()
        self._unfilled: deque[Callable[[], None]] = deque()
        self._unfilled_nodes: deque[Callable[[], None]] = deque()
        self._owners: dict[Function, GlobalValue] = {}
        """For a function whose body is copied, the function that is to have that body."""

    def copy_of(self, value: T) -> T:
        """Return what stands for an object in the module, or for each in the value of a field."""
        return mapped(value, self._change)

    # ---- What subclasses decide

    def symbol(self, original: GlobalValue) -> Constant | None:
        """Return what stands for a global. None leaves it out, and is allowed only in metadata."""
        raise NotImplementedError

    def struct(self, original: NamedStruct) -> Type:
        return self.new_struct(original)

    def comdat(self, original: Comdat) -> Comdat | None:
        self.comdats.append(Comdat(original._name, original._selection))
        return self.comdats[-1]

    def node(self, original: Node) -> Node:
        node = original._shell(original._distinct)
        self._unfilled_nodes.append(partial(self.fill_node, node, original))
        return node

    def foreign_block_address(self, original: BlockAddress) -> Constant:
        """Return what stands for the address of a block that is not copied, as LLVM does."""
        return ConstantExpr("inttoptr", [ConstantInt(I32, 1)], self.copy_of(original._type))

    def struct_name(self, name: str) -> str:
        """Return another name for a struct, since the module has one of this name."""
        return numbered_name(name, self.module.types._names)

    # ---- Globals

    def declaration(self, original: GlobalValue) -> GlobalObject:
        """Return a new declaration that can stand for any global."""
        is_function = isinstance(original._value_type, FunctionType)
        declaration = self._head(Function if is_function else GlobalVariable, original)
        assert isinstance(declaration, GlobalObject)
        if isinstance(original, GlobalObject) and (
            original.is_declaration or isinstance(original, GlobalVariable)
        ):
            declaration._initialize(attachments=self.copy_of(original._attachments))
        if isinstance(original, Function) and original._is_implicit:
            declaration._initialize(is_implicit=self.module._releases.all_have(IMPLICIT_INTRINSICS))
        linkage = original._linkage if original.is_declaration else "external"
        return declaration._initialize(linkage=linkage, dso_local=original.dso_local)

    def definition(self, original: G, owner: GlobalValue | None = None) -> G:
        """Return a new global, whose contents are later to go to `owner` if that is given."""
        copy = cast(G, self._head(original.__class__, original))
        if isinstance(original, Function):
            self._owners[original] = owner or copy
        self._unfilled.append(partial(self._fill_symbol, copy, original))
        return copy

    def pointer_to(self, pointee: Type, addrspace: int) -> PointerType:
        return PointerType(pointee if self.is_typed else None, addrspace)

    def pointer_like(self, original: GlobalValue) -> PointerType:
        """Return the type that the users of a global expect of what stands for it."""
        pointee = self.copy_of(original._value_type) if self.is_typed else None
        return PointerType(pointee, original.addrspace)

    def new_struct(self, original: NamedStruct) -> NamedStruct:
        name = original._name
        struct = NamedStruct(
            self.struct_name(name) if name and self.module.types.get(name) else name
        )
        self.structs.append(struct)
        self._unfilled.append(partial(self._fill_struct, struct, original))
        return struct

    def finish(self, fills_nodes: bool = True) -> None:
        while waiting := self._unfilled or (fills_nodes and self._unfilled_nodes):
            waiting.popleft()()

    def _head(self, cls: type[GlobalValue], original: GlobalValue) -> GlobalValue:
        """Copy all but the references, as far as both kinds of global have the fields."""
        value_type = self.copy_of(original._value_type)
        copy = cls._detached(None, value_type, self.pointer_to(value_type, original.addrspace))
        self._copy_fields(copy, original, FieldRole.SCALAR, FieldRole.TYPES)
        if isinstance(original, Function) and isinstance(copy, Function):
            params = (self.copy_of((each._type, each._attributes)) for each in original._params)
            copy._set_params([Argument(type, None, attributes) for type, attributes in params])
        elif isinstance(copy, Function):
            copy._initialize(thread_local=None)
            copy._set_params([Argument(each, None) for each in copy._value_type.params])
        self.symbols[copy] = original
        return copy

    def _copy_fields(self, copy: Editable, original: Editable, *roles: FieldRole) -> None:
        shared = field_table(original.__class__)
        slots = (slot for slot in fields_of(copy.__class__, *roles) if slot in shared)
        copy._initialize(**{slot[1:]: self.copy_of(getattr(original, slot)) for slot in slots})

    def _fill_symbol(self, copy: GlobalValue, original: GlobalValue) -> None:
        original._home()._editor.pack_initializers()
        self._copy_fields(copy, original, FieldRole.REFERENCES)
        if isinstance(original, Function) and isinstance(copy, Function):
            values: dict[Value, Value] = {block: self.copy_of(block) for block in original._chain()}
            for old, new in zip(original._params, copy._params, strict=True):
                values[old] = new._initialize(name=old._name)
            copy._set_blocks(self._code.blocks(original._chain(), values))

    def _fill_struct(self, struct: NamedStruct, original: NamedStruct) -> None:
        struct._initialize(elements=self.copy_of(original._elements), packed=original._packed)

    def fill_node(self, node: Node, original: Node) -> None:
        node._initialize(values=self.copy_of(original._loaded()))

    # ---- Everything else

    def _copy(self, part: Printable) -> Part:
        if isinstance(part, Node):
            return self.node(part)
        fill_inner_parts(part, self.copies)
        if isinstance(part, NamedStruct):
            return self.struct(part)
        if isinstance(part, PointerType) and not self.is_typed:
            return PointerType(None, part.addrspace)
        if isinstance(part, GlobalValue):
            return self.symbol(part)
        if isinstance(part, Immutable):
            return self.constant(part, self._change)
        if isinstance(part, Block):  # `blockaddress` may name it before its function is filled.
            return Block(part._name)
        return self.comdat(part) if isinstance(part, Comdat) else part

    def constant(self, original: Immutable, change: Change) -> Part:
        """Return a copy of a constant or a type, with what `change` gives for its parts."""
        if isinstance(original, BlockAddress):
            return self._block_address(original)
        if isinstance(original, InlineAsm):
            assert isinstance(original._type, PointerType)
            signature = self.copy_of(original.function_type)
            type = self.pointer_to(signature, original._type.addrspace)
            text = (original.assembly, original.constraints)
            return InlineAsm(type, signature, *text, original.flags)
        if isinstance(original, KeywordConstant):
            return original.__class__(self.copy_of(original._type))
        parts = mapped(list(original._parts()), change)
        if None in parts:
            return None
        if not isinstance(original, Compound):
            return original._rebuilt(parts) if parts else original
        # The type rules cannot run yet, since a struct may still be a shell.
        operands, result = tuple(cast("list[Value]", parts)), self.copy_of(original._type)
        if isinstance(original, ConstantExpr):
            return ConstantExpr._typed(self.copy_of(original._form), operands, result)
        return original._make(result, operands)

    def _block_address(self, original: BlockAddress) -> Constant:
        if self.copies[original.function] is None or original.function not in self._owners:
            return self.foreign_block_address(original)
        operands = self._owners[original.function], self.copy_of(original.block)
        return BlockAddress._make(self.copy_of(original._type), operands)


def matching_struct(
    struct: NamedStruct, target: Module, matched: set[NamedStruct]
) -> NamedStruct | None:
    """Return the struct of another module that has the same name and alike fields, if any.

    An opaque struct is like any other. `matched` keeps those that are known to have a match.
    """

    def namesake(each: NamedStruct) -> NamedStruct | None:
        return None if each._name is None else target.types.get(each._name)

    needed: dict[NamedStruct, list[NamedStruct]] = {}
    for each in reachable([struct], lambda outer: [e for e in needed[outer] if e not in matched]):
        other, needed[each] = namesake(each), []
        if other is None:
            return None
        is_open = each.is_opaque or other.is_opaque
        if not (is_open or _have_alike_fields(each, other, needed[each], target._is_typed)):
            return None
    matched.update(needed)
    return namesake(struct)


def _have_alike_fields(one: Type, other: Type, needed: list[NamedStruct], is_typed: bool) -> bool:
    """Compare two bodies. Named structs within go by name, and are listed in `needed`."""
    if len(one._parts()) != len(other._parts()):
        return False
    for mine, theirs in zip(one._parts(), other._parts(), strict=True):
        if isinstance(mine, NamedStruct):
            needed.append(mine)
            is_alike = isinstance(theirs, NamedStruct) and mine._name == theirs._name
        elif isinstance(mine, PointerType) and not is_typed:
            is_alike = isinstance(theirs, PointerType) and mine.addrspace == theirs.addrspace
        else:
            is_alike = type(mine) is type(theirs) and _have_alike_fields(
                mine, theirs, needed, is_typed
            )
        if not is_alike:
            return False
    if isinstance(one, Immutable):
        return one._rebuilt(other._parts()) is other
    return (
        isinstance(one, StructType) and isinstance(other, StructType) and one.packed == other.packed
    )
