"""Copies of modules, globals and metadata graphs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from llparse import ir
from llparse.graphs import reachable
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.names import numbered_name, unused_name
from llparse.ir.core.objects import Editable, expect_name
from llparse.ir.edit.uses import nodes_in
from llparse.ir.meta import debuginfo as di
from llparse.ir.module import expect_module
from llparse.ir.symbols.comdats import comdat_of
from llparse.lower.loader import read_module
from llparse.messages import EditError
from llparse.printer.preserving.printer import preserved_text
from llparse.source import Source
from llparse.spec.globals import LOCAL_LINKAGES, MERGED_LINKAGES
from llparse.spec.meanings import attachment_meaning, attribute_meaning, named_metadata_meaning
from llparse.spec.meanings.columns import Copying, Meaning
from llparse.transforms.module_copier import (
    Copier,
    is_copied_whole,
    make_local,
    matching_struct,
    symbols_named_in,
)

T = TypeVar("T", bound=ir.Module | ir.GlobalObject | ir.Node)

_VERSION = "Debug Info Version"
_DEFINING_LINKAGES = {
    "available_externally": "weak_odr",
    "linkonce_odr": "weak_odr",
    "linkonce": "weak",
}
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

    Under a new name, the copy of a `linkonce`, `weak` or `available_externally` definition is
    `weak` or `weak_odr` if the caller gave the name, and `internal` otherwise.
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
    entries = [] if isinstance(original, ir.Node) else cloner.copy_entries()
    with cloner.module.transaction():
        cloner.module._add([*cloner.structs, *cloner.comdats, *cloner.symbols])
        # A node is in no module until something refers to it.
        if not isinstance(original, ir.Node):
            cloner.list_compile_units()
            for list_name, entry in entries:
                cloner.module.named_metadata.setdefault(list_name).append(entry)
        if isinstance(copy, ir.Function) and copy.linkage == "internal" and _has_thunk(original):
            cloner.module.compiler_used.add(copy)  # Otherwise LLVM takes its `...`, and crashes.
    return cast(T, copy)


def _has_thunk(original: object) -> bool:
    """Tell if something is a function to which a `musttail` call passes on its `...`."""
    if not (isinstance(original, ir.Function) and original.is_vararg):
        return False
    return any(isinstance(user, ir.Call) and user.tail == "musttail" for user in original.users)


class _Cloner(Copier):
    def __init__(
        self, home: ir.Module, module: ir.Module, share: Callable[[ir.Node], bool] | None
    ) -> None:
        super().__init__(module, home)
        self._is_home, self._share = home is module, share
        self._jump_tables: list[ir.GlobalVariable] = []
        self._is_renamed = False
        self._copy_made: ir.GlobalObject | None = None

    def copy_global(self, original: ir.GlobalObject, name: str | None) -> ir.GlobalObject:
        if self._is_home and self._share is None:
            own = _own_nodes(original)
            self._share = lambda node: node not in own
        copy = self.definition(original)
        if self._is_home and isinstance(original, ir.Function):
            self._jump_tables = _jump_tables(original)
        is_name_chosen = name is not None
        if name is None and original.name is not None:
            name = self.module.unique_name(original.name)
        self._copy_made = copy._initialize(name=name)
        self._is_renamed = name != original.name
        if self._is_renamed and not original.is_declaration:
            self._unfilled.append(partial(_drop_identity, copy))
            _settle_linkage(copy, is_name_chosen)
        if not self._is_home:
            self.copies[original] = copy
        return copy

    def copy_entries(self) -> list[tuple[str, ir.Node]]:
        """Copy the entries of named metadata that describe a copied global, as a kernel's do."""
        copies = {original: copy for copy, original in self.symbols.items()}
        entries: list[tuple[str, ir.Node]] = []
        for name, nodes in self.source.named_metadata.items():
            row = named_metadata_meaning(name)
            if row is None or row.copying is not Copying.ENTRY:
                continue
            for node in (each for each in nodes if isinstance(each, ir.MDTuple) and each):
                first = node[0]
                subject = first.strip_pointer_casts() if isinstance(first, ir.Constant) else None
                if isinstance(subject, ir.GlobalValue) and subject in copies:
                    members = (
                        PartMap(known={subject: copies[subject]}) if self._is_home else self.copies
                    )
                    entries.append((name, ir.MDTuple(members(list(node)))))
        self.finish()
        return entries

    def list_compile_units(self) -> None:
        """List the copied compile units and set the version, or LLVM drops all debug info."""
        module, copies = self.module, self.copies.items()
        nodes = [(old, new) for old, new in copies if isinstance(new, ir.Node) and new is not old]
        listed = set(self.source.named_metadata.get("llvm.dbg.cu", ())) if nodes else set()
        if units := [new for old, new in nodes if old in listed]:
            module.named_metadata.setdefault("llvm.dbg.cu").extend(units)
        has_debug_info = any(isinstance(new, ir.DINode) for _, new in nodes)
        if has_debug_info and _VERSION not in module.flags and _VERSION in self.source.flags:
            module.flags.set(*self.source.flags[_VERSION])

    def foreign_block_address(self, original: ir.BlockAddress) -> ir.Constant:
        if not self._is_home:
            raise EditError(
                f"'{original}' needs the body of {original.function.reference};"
                " link() brings it along"
            )
        return original

    def follow_assembly(self, text: str) -> None:
        """Refuse if assembly names a local global, which the other module cannot reach."""
        for symbol in () if self._is_home else symbols_named_in(text, self.source):
            is_renamed_copy = self._is_renamed and self.copies.get(symbol) is self._copy_made
            is_there = symbol in self.copies and not is_renamed_copy and not _is_literal(symbol)
            if symbol.linkage in LOCAL_LINKAGES and not is_there:
                raise EditError(
                    f"inline asm names {symbol.reference}, which is local to its module;"
                    " link() brings those along"
                )

    def struct_name(self, name: str) -> str:
        return numbered_name(name, self.module.types._names, self.source.types._names)

    def symbol(self, original: ir.GlobalValue) -> ir.Constant:
        if original in self._jump_tables:
            name = original.name and numbered_name(original.name, self.module._symbols)
            return make_local(self.definition(original), name, "private")
        if self._is_home:
            return original
        if _is_literal(original):
            copied = {each.name or "" for each in self.symbols}
            name = original.name and unused_name(original.name, self.module._symbols, copied)
            return make_local(self.definition(original), name, original.linkage)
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
        """Return the comdat for a copy. Under a new name, it must not join the original's."""
        if not self._is_renamed and not self._is_home:
            if known := self.module.comdats.get(original.name):
                return known
            if is_copied_whole(original, self.symbols.values()):
                return super().comdat(original)
        copy = self._copy_made
        is_its_own = copy is not None and comdat_of(self.symbols[copy]) is original
        return self.own_comdat(copy, original) if copy and is_its_own else None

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


def _settle_linkage(copy: ir.GlobalObject, is_name_chosen: bool) -> None:
    """Give a copy under a new name a linkage with which its module really defines that name.

    No other module has the definition. And one may well make up the same name, `f.1`, for another
    function, which the linker must not take for this one.
    """
    if not is_name_chosen and copy.linkage in (*MERGED_LINKAGES, "available_externally", "common"):
        make_local(copy, copy.name, "internal")
    elif copy.linkage in _DEFINING_LINKAGES:
        storage = None if copy.dll_storage == "dllimport" else copy.dll_storage
        copy._initialize(linkage=_DEFINING_LINKAGES[copy.linkage], dll_storage=storage)


def _drop_identity(copy: ir.GlobalObject) -> None:
    """Take from a copy the words that stand for its original, such as the name of an export."""

    def is_kept(row: Meaning | None) -> bool:
        return row is None or row.copying is not Copying.IDENTITY

    attributes = (e for e in copy._attributes if is_kept(attribute_meaning(e.name, e.is_string)))
    attachments = (pair for pair in copy._attachments if is_kept(attachment_meaning(pair[0])))
    copy._initialize(attributes=tuple(attributes), attachments=tuple(attachments))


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
