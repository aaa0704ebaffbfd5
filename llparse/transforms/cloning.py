"""Copies of modules, globals and metadata graphs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar, cast

from llparse import ir
from llparse.graphs import reachable
from llparse.ir.core.names import numbered_name, unused_name
from llparse.ir.core.objects import Editable, expect_name
from llparse.ir.edit.uses import nodes_in
from llparse.ir.meta import debuginfo as di
from llparse.ir.module import expect_module
from llparse.lower.loader import read_module
from llparse.messages import EditError
from llparse.printer.preserving.printer import preserved_text
from llparse.source import Source
from llparse.spec.globals import LOCAL_LINKAGES
from llparse.transforms.module_copier import Copier, matching_struct

T = TypeVar("T", bound=ir.Module | ir.GlobalObject | ir.Node)

_VERSION = "Debug Info Version"
_WITHIN_FUNCTIONS = (
    *(ir.MDTuple, di.DILocation, di.DILocalVariable, di.DILabel, di.DIImportedEntity),
    *(di.DILexicalBlock, di.DILexicalBlockFile, di.DIAssignID),
)


def clone(
    original: T,
    *,
    into: ir.Module | None = None,
    name: str | None = None,
    share: Callable[[ir.Node], bool] | None = None,
) -> T:
    """Return a copy of a module, a function, a variable, or a node with all that it leads to.

    The copy of a global is added to the module, as `name` or under a free one. `share` picks nodes
    to refer to and not to copy. With `into`, the copy is for another module: the globals that it
    mentions are looked up there by name, and declared if they are missing. Local ones raise
    `EditError`, except for constants such as string literals, which are copied too.
    """
    if isinstance(original, ir.Module):
        if (into, name, share) != (None, None, None):
            raise TypeError("a module is cloned whole, with no other argument")
        # A copy that is read from the text has the comments too.
        source = Source(preserved_text(original), original._source.path)
        return cast(T, read_module(source, original._releases.named, lazy=False))
    if not isinstance(original, (ir.GlobalObject, ir.Node)):
        raise TypeError(f"cannot clone a {type(original).__name__}")
    home = original._home()
    home._load()
    cloner = _Cloner(home, home if into is None else expect_module(into), share)
    if isinstance(original, ir.Node):
        if name is not None:
            raise TypeError("a node has no name")
        copy: ir.Node | ir.GlobalObject = cloner.copy_of(original)
    else:
        copy = cloner.copy_global(original, expect_name(name))
    cloner.finish()
    with cloner.module.transaction():
        cloner.module._add([*cloner.structs, *cloner.comdats, *cloner.symbols])
        if not isinstance(
            original, ir.Node
        ):  # A node is in no module until something refers to it.
            cloner.list_compile_units()
    return cast(T, copy)


class _Cloner(Copier):
    def __init__(
        self, home: ir.Module, module: ir.Module, share: Callable[[ir.Node], bool] | None
    ) -> None:
        super().__init__(module)
        self._home, self._is_home, self._share = home, home is module, share
        self._jump_tables: list[ir.GlobalVariable] = []
        self._is_renamed = False

    def copy_global(self, original: ir.GlobalObject, name: str | None) -> ir.GlobalObject:
        if self._is_home and self._share is None:
            own = _own_nodes(original)
            self._share = lambda node: node not in own
        copy = self.definition(original)
        if self._is_home and isinstance(original, ir.Function):
            self._jump_tables = _jump_tables(original)
        if name is None and original.name is not None:
            name = self.module.unique_name(original.name)
        copy._initialize(name=name)
        self._is_renamed = name != original.name
        if not self._is_home:
            self.copies[original] = copy
        return copy

    def list_compile_units(self) -> None:
        """List the copied compile units and set the version, or LLVM drops all debug info."""
        module, copies = self.module, self.copies.items()
        nodes = [(old, new) for old, new in copies if isinstance(new, ir.Node) and new is not old]
        listed = set(self._home.named_metadata.get("llvm.dbg.cu", ())) if nodes else set()
        if units := [new for old, new in nodes if old in listed]:
            module.named_metadata.setdefault("llvm.dbg.cu").extend(units)
        has_debug_info = any(isinstance(new, ir.DINode) for _, new in nodes)
        if has_debug_info and _VERSION not in module.flags and _VERSION in self._home.flags:
            module.flags.set(*self._home.flags[_VERSION])

    def foreign_block_address(self, original: ir.BlockAddress) -> ir.Constant:
        if not self._is_home:
            raise EditError(
                f"'{original}' needs the body of {original.function.reference};"
                " link() brings it along"
            )
        return original

    def struct_name(self, name: str) -> str:
        return numbered_name(name, self.module.types._names, self._home.types._names)

    def symbol(self, original: ir.GlobalValue) -> ir.Constant:
        if original in self._jump_tables:
            name = original.name and numbered_name(original.name, self.module._symbols)
            table = self.definition(original)
            return table._initialize(
                name=name, linkage="private", visibility="default", dll_storage=None
            )
        if self._is_home:
            return original
        if _is_literal(original):
            copied = {each.name or "" for each in self.symbols}
            name = original.name and unused_name(original.name, self.module._symbols, copied)
            return self.definition(original)._initialize(name=name)
        if original.name is None or original.linkage in LOCAL_LINKAGES:
            raise EditError(f"{original._label} is local to its module; link() brings those along")
        found = self.module.get(original.name) or self.declaration(original)
        return ir.pointer_cast(found, self.pointer_like(original))

    def struct(self, original: ir.NamedStruct) -> ir.Type:
        match = original if self._is_home else matching_struct(original, self.module, self._matched)
        if match is not None and (original.is_opaque or not match.is_opaque):
            return match
        return self.new_struct(original)

    def comdat(self, original: ir.Comdat) -> ir.Comdat | None:
        """Return the comdat for a copy, if it may have one.

        A linker keeps any one of the comdats that share a name. So a copy must not join a comdat
        under a new name, nor start one that lacks the other members.
        """
        if self._is_home or self._is_renamed:
            return None
        known = self.module.comdats.get(original.name)
        is_alone = len(self._home._editor.uses.holders_of(original)) == 1
        return known or (super().comdat(original) if is_alone else None)

    def node(self, original: ir.Node) -> ir.Node:
        is_shared = self._is_home and self._share is not None and self._share(original)
        return original if is_shared else super().node(original)

    def fill_node(self, node: ir.Node, original: ir.Node) -> None:
        """Fill a node. A copied subprogram must not retain the original's static locals."""
        super().fill_node(node, original)
        if isinstance(original, di.DISubprogram) and isinstance(
            original.retained_nodes, ir.MDTuple
        ):
            own = [each for each in original.retained_nodes if self.copy_of(each) is not each]
            if len(own) < len(original.retained_nodes):
                cast(di.DISubprogram, node).retained_nodes = self.copy_of(own)


def _is_literal(symbol: ir.GlobalValue) -> bool:
    """Tell if no program can tell a copy from the original, as with a string literal."""
    return (
        isinstance(symbol, ir.GlobalVariable)
        and symbol.is_constant
        and symbol.linkage in LOCAL_LINKAGES
        and symbol.unnamed_addr is not None
    )


def _own_nodes(symbol: ir.GlobalObject) -> set[ir.Node]:
    """Return the metadata that cannot serve a function and its copy alike."""
    if not isinstance(symbol, ir.Function):
        return set()
    subprogram = symbol.subprogram
    holders: dict[Editable, list[Editable]] = defaultdict(list)

    def local_nodes_in(holder: Editable) -> list[ir.Node]:
        nodes: list[ir.Node] = [
            n for n in nodes_in(holder) if isinstance(n, _WITHIN_FUNCTIONS) or n is subprogram
        ]
        for node in nodes:
            holders[node].append(holder)
        return nodes

    starts: list[Editable] = [symbol, *symbol._statements()]
    found = list(reachable(starts, local_nodes_in))
    unique: list[Editable] = [e for e in found if e is subprogram or isinstance(e, di.DIAssignID)]
    return {each for each in reachable(unique, holders.__getitem__) if isinstance(each, ir.Node)}


def _jump_tables(function: ir.Function) -> list[ir.GlobalVariable]:
    """Return the variables that must be copied too, or the copy would jump into the original."""
    module, code = function._home(), function.instructions
    if not module._has_block_addresses or all(each.opcode != "indirectbr" for each in code):
        return []
    holders_of = module._editor.uses.holders_of

    def variables_holding(value: ir.Value) -> list[ir.GlobalVariable]:
        return [each for each in holders_of(value) if isinstance(each, ir.GlobalVariable)]

    direct = (each for block in function.blocks for each in variables_holding(block))
    holding = list(reachable(direct, variables_holding))
    read = (each for each in holding if any(user._body is function for user in holders_of(each)))
    tables = list(reachable(read, lambda outer: [e for e in holding if outer in holders_of(e)]))
    for table in tables:
        is_shared = table.linkage not in LOCAL_LINKAGES or any(
            isinstance(user, ir.Instruction) and user.function is not function
            for user in holders_of(table)
        )
        if is_shared and not table.is_constant:
            raise EditError(
                f"{table.reference} leads to a block of {function.reference}, and other code can"
                " change it, so a copy of the function could neither share it nor have its own"
            )
    return tables
