"""Copying types, constants, metadata and globals: what cloning, linking and extracting share."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Container
from functools import partial
from typing import TypeVar, cast

from llparse import ir
from llparse.graphs import reachable
from llparse.ir.code.code_copier import CodeCopier
from llparse.ir.core.fields import FieldRole, field_table, fields_of
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.names import numbered_name
from llparse.ir.core.objects import (
    Editable,
    Immutable,
    Part,
    Printable,
)
from llparse.ir.edit.editor import editor_of
from llparse.ir.operands.constants import Compound, KeywordConstant
from llparse.ir.symbols.comdats import comdat_members
from llparse.ir.typesystem.types import I32
from llparse.spec.assembly import assembly_words, object_names
from llparse.spec.globals import LOCAL_LINKAGES, MERGED_LINKAGES
from llparse.spec.releases import IMPLICIT_INTRINSICS
from llparse.transforms.debug_types import KnownTypes

G = TypeVar("G", bound=ir.GlobalValue)
T = TypeVar("T")


class Copier:
    """Makes detached copies of what is in `source`, for `module`. Neither changes.

    A global, a struct or a node starts as an empty shell that `finish` fills, so nothing recurses
    along references. Subclasses say what stands for each global.
    """

    def __init__(self, module: ir.Module, source: ir.Module) -> None:
        self.module, self.source = module, source
        self._known_types = KnownTypes(module)
        self.is_typed = module.has_typed_pointers
        self.copies = PartMap(self._copy)
        """What stands in the module for each original."""
        self.symbols: dict[ir.GlobalValue, ir.GlobalValue] = {}
        """Each new global, and its original."""
        self.structs: list[ir.NamedStruct] = []
        self.comdats: list[ir.Comdat] = []
        self._code = CodeCopier(self.copies.__getitem__, module)
        self._matched: set[ir.NamedStruct] = set()
        self._unfilled: deque[Callable[[], None]] = deque()
        self._unfilled_nodes: deque[Callable[[], None]] = deque()
        self._owners: dict[ir.Function, ir.GlobalValue] = {}
        """For a function whose body is copied, the function that is to have that body."""

    def copy_of(self, value: T) -> T:
        """Return what stands for an object in the module, or for each in the value of a field."""
        return self.copies(value)

    # ---- What subclasses decide

    def symbol(self, original: ir.GlobalValue) -> ir.Constant | None:
        """Return what stands for a global. None leaves it out, and is allowed only in metadata."""
        raise NotImplementedError

    def struct(self, original: ir.NamedStruct) -> ir.Type:
        return self.new_struct(original)

    def comdat(self, original: ir.Comdat) -> ir.Comdat | None:
        self.comdats.append(ir.Comdat(original.name, original.selection))
        return self.comdats[-1]

    def node(self, original: ir.Node) -> ir.Node:
        if (
            self.source is not self.module
            and (known := self._known_types.equal_of(original)) is not None
        ):
            return known
        node = original._shell(original.distinct)
        self._unfilled_nodes.append(partial(self.fill_node, node, original))
        return node

    def foreign_block_address(self, original: ir.BlockAddress) -> ir.Constant:
        """Return what stands for the address of a block that is not copied, as LLVM does."""
        return ir.ConstantExpr("inttoptr", [ir.ConstantInt(I32, 1)], self.copy_of(original.type))

    def follow_assembly(self, text: str) -> None:
        """Treat the globals that copied assembly names as if they were its operands."""
        for symbol in symbols_named_in(text, self.source):
            self.copies[symbol]

    def struct_name(self, name: str) -> str:
        """Return another name for a struct, since the module has one of this name."""
        return numbered_name(name, self.module.types._names)

    # ---- Globals

    def declaration(self, original: ir.GlobalValue) -> ir.GlobalObject:
        """Return a new declaration that can stand for any global."""
        is_function = isinstance(original.value_type, ir.FunctionType)
        declaration = self._head(ir.Function if is_function else ir.GlobalVariable, original)
        assert isinstance(declaration, ir.GlobalObject)
        linkage = original.linkage if original.is_declaration else "external"
        fields: dict[str, object] = {"linkage": linkage, "dso_local": original.dso_local}
        if isinstance(original, ir.GlobalObject) and (
            original.is_declaration or isinstance(original, ir.GlobalVariable)
        ):
            fields["attachments"] = self.copy_of(original._attachments)
        if isinstance(original, ir.Function) and original._is_implicit:
            fields["is_implicit"] = self.module._releases.all_have(IMPLICIT_INTRINSICS)
        return declaration._initialize(**fields)

    def definition(self, original: G, owner: ir.GlobalValue | None = None) -> G:
        """Return a new global, whose contents are later to go to `owner` if that is given."""
        copy = cast(G, self._head(original.__class__, original))
        if isinstance(original, ir.Function):
            self._owners[original] = owner or copy
        self._unfilled.append(partial(self._fill_symbol, copy, original))
        return copy

    def pointer_like(self, original: ir.GlobalValue) -> ir.PointerType:
        """Return the type that the users of a global expect of what stands for it."""
        pointee = self.copy_of(original.value_type) if self.is_typed else None
        return ir.PointerType(pointee, original.addrspace)

    def own_comdat(self, copy: ir.GlobalValue, original: ir.Comdat) -> ir.Comdat | None:
        """Return a new comdat for a copy that cannot be in the original's, if it needs one."""
        name = copy.name
        is_merged = copy.linkage in MERGED_LINKAGES and original.selection != "nodeduplicate"
        if not (name and is_merged) or name == original.name or self.module.comdats.get(name):
            return None
        self.comdats.append(ir.Comdat(name, original.selection))
        return self.comdats[-1]

    def new_struct(self, original: ir.NamedStruct) -> ir.NamedStruct:
        name = original.name
        struct = ir.NamedStruct(
            self.struct_name(name) if name and self.module.types.get(name) else name
        )
        self.structs.append(struct)
        self._unfilled.append(partial(self._fill_struct, struct, original))
        return struct

    def finish(self, fills_nodes: bool = True) -> None:
        """Fill the shells, and those that come up meanwhile."""
        while waiting := self._unfilled or (fills_nodes and self._unfilled_nodes):
            waiting.popleft()()

    def _head(self, cls: type[ir.GlobalValue], original: ir.GlobalValue) -> ir.GlobalValue:
        """Return a new global of a class, with the original's header less its references."""
        value_type = self.copy_of(original.value_type)
        copy = cls._detached(
            None, value_type, self.module.pointer_type(value_type, original.addrspace)
        )
        self._copy_fields(copy, original, FieldRole.SCALAR, FieldRole.TYPES)
        if isinstance(original, ir.Function) and isinstance(copy, ir.Function):
            params = (self.copy_of((each.type, each._attributes)) for each in original.params)
            copy._set_params([ir.Argument(type, None, attributes) for type, attributes in params])
        elif isinstance(copy, ir.Function):
            copy._initialize(thread_local=None)
            copy._set_params([ir.Argument(each, None) for each in copy.value_type.params])
        self.symbols[copy] = original
        return copy

    def _copy_fields(self, copy: Editable, original: Editable, *roles: FieldRole) -> None:
        shared = field_table(original.__class__)
        slots = (slot for slot in fields_of(copy.__class__, *roles) if slot in shared)
        copy._initialize(**{slot[1:]: self.copy_of(getattr(original, slot)) for slot in slots})

    def _fill_symbol(self, copy: ir.GlobalValue, original: ir.GlobalValue) -> None:
        editor_of(original).pack_initializers()
        self._copy_fields(copy, original, FieldRole.REFERENCES)
        if isinstance(original, ir.Function) and isinstance(copy, ir.Function):
            values: dict[ir.Value, ir.Value] = {
                block: self.copy_of(block) for block in original.blocks
            }
            for old, new in zip(original.params, copy.params, strict=True):
                values[old] = new._initialize(name=old.name)
            copy._set_blocks(self._code.blocks(original.blocks, values))

    def _fill_struct(self, struct: ir.NamedStruct, original: ir.NamedStruct) -> None:
        struct._initialize(elements=self.copy_of(original._elements), packed=original.packed)

    def fill_node(self, node: ir.Node, original: ir.Node) -> None:
        node._initialize(values=self.copy_of(original._loaded()))

    # ---- Everything else

    def _copy(self, copies: PartMap, part: Printable) -> Part:
        if isinstance(part, ir.Node):
            return self.node(part)
        if isinstance(part, ir.NamedStruct):
            return self.struct(part)
        if isinstance(part, ir.PointerType) and not self.is_typed:
            return ir.PointerType(None, part.addrspace)
        if isinstance(part, ir.GlobalValue):
            return self.symbol(part)
        if isinstance(part, Immutable):
            return self.constant(part, copies)
        if isinstance(part, ir.Block):  # `blockaddress` may name it before its function is filled.
            return ir.Block(part.name)
        return self.comdat(part) if isinstance(part, ir.Comdat) else part

    def constant(self, original: Immutable, copies: PartMap) -> Part:
        """Return a copy of a constant or a type, with what `copies` has for its parts."""
        if isinstance(original, ir.BlockAddress):
            return self._block_address(original)
        if isinstance(original, ir.InlineAsm):
            self._unfilled.append(partial(self.follow_assembly, original.assembly))
            assert isinstance(original.type, ir.PointerType)
            signature = self.copy_of(original.function_type)
            type = self.module.pointer_type(signature, original.type.addrspace)
            text = (original.assembly, original.constraints)
            return ir.InlineAsm(type, signature, *text, original.flags)
        if isinstance(original, KeywordConstant):
            return original.__class__(self.copy_of(original.type))
        parts = copies(list(original._parts()))
        if None in parts:
            return None
        if not isinstance(original, Compound):
            return original._rebuilt(parts) if parts else original
        # The type rules cannot run yet, since a struct may still be a shell.
        operands, result = tuple(cast("list[ir.Value]", parts)), self.copy_of(original.type)
        if isinstance(original, ir.ConstantExpr):
            return ir.ConstantExpr._typed(self.copy_of(original._form), operands, result)
        return original._make(result, operands)

    def _block_address(self, original: ir.BlockAddress) -> ir.Constant:
        if self.copies[original.function] is None or original.function not in self._owners:
            return self.foreign_block_address(original)
        operands = self._owners[original.function], self.copy_of(original.block)
        return ir.BlockAddress._make(self.copy_of(original.type), operands)


def make_local(copy: G, name: str | None, linkage: str) -> G:
    """Give a detached copy a local linkage, which allows no visibility and no DLL storage."""
    return copy._initialize(name=name, linkage=linkage, visibility="default", dll_storage=None)


def is_copied_whole(comdat: ir.Comdat, copied: Container[ir.GlobalValue]) -> bool:
    """Tell if copies of some globals may form a comdat with the name of this one.

    A linker keeps any one of the comdats that share a name, so each must define all the symbols.
    COFF also needs the member that the comdat is named after.
    """
    return all(
        member in copied or (member.linkage in LOCAL_LINKAGES and member.name != comdat.name)
        for member in comdat_members(comdat)
    )


def symbols_named_in(assembly: str, module: ir.Module) -> list[ir.GlobalValue]:
    """Return the globals of a module that some assembly text names."""
    words, found = assembly_words(assembly), []
    for word in sorted(words):
        # A target's prefix has at most three characters.
        for name in dict.fromkeys((f"\x01{word}", *(word[start:] for start in range(4)))):
            symbol = module.get(name)
            if symbol and word in object_names(name, symbol.linkage == "private", module.triple):
                found.append(symbol)
    return found


def matching_struct(
    struct: ir.NamedStruct, target: ir.Module, matched: set[ir.NamedStruct]
) -> ir.NamedStruct | None:
    """Return the struct of another module that has the same name and alike fields, if any.

    An opaque struct is like any other. `matched` keeps those that are known to have a match.
    """

    def namesake(each: ir.NamedStruct) -> ir.NamedStruct | None:
        return None if each.name is None else target.types.get(each.name)

    needed: dict[ir.NamedStruct, list[ir.NamedStruct]] = {}
    for each in reachable([struct], lambda outer: [e for e in needed[outer] if e not in matched]):
        other, needed[each] = namesake(each), []
        if other is None:
            return None
        is_open = each.is_opaque or other.is_opaque
        if not (
            is_open or _have_alike_fields(each, other, needed[each], target.has_typed_pointers)
        ):
            return None
    matched.update(needed)
    return namesake(struct)


def _have_alike_fields(
    one: ir.Type, other: ir.Type, needed: list[ir.NamedStruct], is_typed: bool
) -> bool:
    """Compare two bodies. Named structs within go by name, and are listed in `needed`."""
    my_fields, their_fields = one._parts(), other._parts()
    if len(my_fields) != len(their_fields):
        return False
    for mine, theirs in zip(my_fields, their_fields, strict=True):
        if isinstance(mine, ir.NamedStruct):
            needed.append(mine)
            is_alike = isinstance(theirs, ir.NamedStruct) and mine.name == theirs.name
        elif isinstance(mine, ir.PointerType) and not is_typed:
            is_alike = isinstance(theirs, ir.PointerType) and mine.addrspace == theirs.addrspace
        else:
            is_alike = type(mine) is type(theirs) and _have_alike_fields(
                mine, theirs, needed, is_typed
            )
        if not is_alike:
            return False
    if isinstance(one, Immutable):
        return one._rebuilt(their_fields) is other
    return (
        isinstance(one, ir.StructType)
        and isinstance(other, ir.StructType)
        and one.packed == other.packed
    )
