"""A module, and what it remembers of the text that it was read from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Block, Function
from llparse.ir.code.signatures import InstructionSignatures
from llparse.ir.contents.arrays import Structors, UsedGlobals
from llparse.ir.contents.flags import ModuleFlags
from llparse.ir.contents.tables import ComdatTable, NamedMetadataTable, StructTable, SymbolTable
from llparse.ir.core.fields import slots
from llparse.ir.core.names import unused_name
from llparse.ir.core.objects import Editable, Printable, expect, expect_name
from llparse.ir.core.releases import Releases
from llparse.ir.edit import erasing, symbols
from llparse.ir.edit.addresses import is_addressed_late
from llparse.ir.edit.editor import Editor
from llparse.ir.edit.replacing import replace_uses
from llparse.ir.edit.validation import check_entities
from llparse.ir.meta.metadata import Metadata, NamedMetadata, Node
from llparse.ir.operands.constants import Constant, Poison, Undef
from llparse.ir.operands.values import Holder, Used
from llparse.ir.symbols.directives import SummaryEntry, UseListOrder
from llparse.ir.symbols.globals import (
    Comdat,
    Entity,
    GlobalAlias,
    GlobalIFunc,
    GlobalObject,
    GlobalValue,
    GlobalVariable,
)
from llparse.ir.typesystem.datalayout import DataLayout, implied_by, upgraded
from llparse.ir.typesystem.types import NamedStruct, PointerType, Type
from llparse.messages import Diagnostic, EditError
from llparse.source import Source
from llparse.spec.globals import Linkage
from llparse.spec.releases import OPAQUE_POINTERS, POISON, RELEASES, Feature

N = TypeVar("N", bound=Node)
AsmProperties = tuple[tuple[str, str], ...]
"""What `module asm` says of the machine that it is for, such as `target_cpu`."""


if TYPE_CHECKING:
    from llparse.printer.display import PrettyPrinter


class Loader(Protocol):
    """Reads what `lazy=True` has put off. Each method may raise ParseError."""

    def load_symbols(self) -> None: ...
    def load_body(self, function: Function) -> None: ...
    def load_node(self, node: Node) -> None: ...
    def load_mentions(self, symbol: GlobalValue | str | None) -> None: ...
    def load_all(self) -> None: ...


class Written:
    """What the names and numbers of a text stand for, whatever has been renamed or erased since."""

    def __init__(self) -> None:
        self.globals: dict[str, GlobalValue] = {}
        self.types: dict[str, Type] = {}
        self.comdats: dict[str, Comdat] = {}
        self.nodes: dict[str, Metadata] = {}
        self.shown_nodes: dict[str, Node] = {}
        self.shown_numbers: dict[Node, str] = {}
        """The numbers that `str()` has made up for new nodes, so that a snippet can read them."""
        self.groups: dict[str, Attributes] = {}
        self.used_groups: set[str] = set()
        self.spelt_out: set[Attributes] = set()
        """The attributes that some function or call has in another form than one `#N`."""
        self.node_origins: dict[str, int] = {}
        """Where each numbered node is defined, loaded or not."""
        self.plain_runs: list[tuple[int, int]] = []
        """The stretches of plain lines: one node on each, with no comment and no global."""
        self.origins: dict[str, list[int]] = {}
        """The other top-level statements, by their kind in the grammar."""
        self.disputed_headers: list[Function] = []
        """Functions with a numbered parameter after a first one that has no name or number.

        Releases differ on what that number must be.
        """
        self.spellings: set[Feature] = set()
        """What the text needs of a release and the model does not show, such as `/* */`."""
        self.notes: list[Diagnostic] = []
        """Problems found while parsing, which `verify` reports."""
        self.unknown_words: list[Diagnostic] = []


class Module(Printable):
    """One file of IR. `Module()` makes an empty one, for a `Builder` to fill."""

    __slots__ = slots(
        scalars="_source_filename _triple _layout _asm _asm_properties _is_typed",
        children="_types _comdats _globals _aliases _ifuncs _functions _named _summary",
        bookkeeping="__weakref__ _editor _has_block_addresses _known_releases _loader _nodes"
        " _has_unread_symbols _orders _signatures _source _symbols _written",
    )

    def __init__(self, *, llvm: int | None = None) -> None:
        self._known_releases = Releases(llvm)
        """After an edit that removed a feature this may be too narrow. `_releases` never is."""
        self._is_typed = not self._known_releases.some_have(OPAQUE_POINTERS)
        self._signatures = InstructionSignatures()
        self._source = Source("", "<module>")
        self._written = Written()
        self._loader: Loader | None = None
        self._has_unread_symbols = False
        self._editor = Editor(self)

        self._source_filename: str | None = None
        self._triple = self._asm = ""
        self._asm_properties: list[AsmProperties] = []
        """Those of each line of the assembly."""
        self._layout = DataLayout()
        self._symbols: dict[str, Entity] = {}
        self._globals = SymbolTable(self, GlobalVariable, self._symbols)
        self._aliases = SymbolTable(self, GlobalAlias, self._symbols)
        self._ifuncs = SymbolTable(self, GlobalIFunc, self._symbols)
        self._functions = SymbolTable(self, Function, self._symbols)
        self._types = StructTable(self, NamedStruct, {})
        self._comdats = ComdatTable(self, Comdat, {})
        self._named: dict[str, NamedMetadata] = {}
        self._nodes: list[Node] = []
        """Every node that has joined the module, even if nothing refers to it now."""
        self._summary: dict[SummaryEntry, None] = {}
        self._orders: dict[int, list[UseListOrder]] = {}
        """The use-list orders, by the id of their value."""
        self._has_block_addresses = False

    @property
    def llvm(self) -> int:
        """The release that was named, or else the oldest that accepts the module."""
        if not self._known_releases.named:
            self._load()
        releases = self._releases
        if self._is_typed or not releases.some_have(OPAQUE_POINTERS):
            return releases.since
        return max(releases.since, OPAQUE_POINTERS.since)

    @property
    def has_typed_pointers(self) -> bool:
        """Whether pointers are written as `i8*`, and not as `ptr`."""
        return self._is_typed

    def pointer_type(self, pointee: Type, addrspace: int = 0) -> PointerType:
        """Return the type of a pointer to `pointee`: `ptr`, or `i32*` if pointers are typed."""
        expect(pointee, Type, "a pointee")
        return PointerType(pointee if self._is_typed else None, addrspace)

    @property
    def source_filename(self) -> str | None:
        """The string of `source_filename`, or None."""
        return self._source_filename

    @source_filename.setter
    def source_filename(self, name: str | None) -> None:
        if name != self._source_filename:
            name = name if name is None else expect(name, str, "a file name")
            self._editor.set_module("source_filename", source_filename=name)

    @property
    def triple(self) -> str:
        """The string of `target triple`. It is empty if there is none."""
        return self._triple

    @triple.setter
    def triple(self, triple: str) -> None:
        if expect(triple, str, "a triple") != self._triple:
            self._editor.set_module("triple", triple=triple)

    @property
    def asm(self) -> str:
        """The text of `module asm`, in which each line ends in a line break."""
        return self._asm

    @asm.setter
    def asm(self, text: str) -> None:
        text += "\n" * bool(expect(text, str, "assembly") and not text.endswith("\n"))
        if text != self._asm:
            properties = self._inherited_properties(text)
            self._editor.set_module("module_asm", asm=text, asm_properties=properties)

    def _inherited_properties(self, asm: str) -> list[AsmProperties]:
        """A line that stays keeps its properties. A new one gets those that all lines shared."""
        old, lines = self._asm_properties, asm.split("\n")[:-1]
        shared = old[0] if len(set(old)) == 1 else ()
        if asm.startswith(self._asm):
            return old + [shared] * (len(lines) - len(old))
        by_line = dict(zip(self._asm.split("\n"), old, strict=False))
        return [by_line.get(line, shared) for line in lines]

    def _append_asm(self, text: str, properties: AsmProperties) -> None:
        """Add whole lines, without recording an edit."""
        self._asm += text
        self._asm_properties += [properties] * text.count("\n")

    @property
    def datalayout(self) -> DataLayout:
        """The `target datalayout`, which measures types. It can be set to a string too.

        With a named release, it measures as that release does after upgrading it for the triple.
        If the module has only a triple, it is empty and measures as that target does.
        """
        if self._triple and not str(self._layout):
            releases = self._releases
            return implied_by(self._triple, releases.until, bool(releases.named))
        return self._layout_as_read

    @datalayout.setter
    def datalayout(self, layout: DataLayout | str) -> None:
        text = str(layout) if isinstance(layout, DataLayout) else layout
        layout = read_layout(text, self._releases)
        if layout == self._layout:
            return
        self._load()  # The old layout decides what the text's unwritten address spaces are.
        self._editor.inference.require([layout._feature()])
        if layout.program_addrspace != self._layout.program_addrspace:
            self._spell_out_program_addrspaces()
        self._editor.set_module("datalayout", layout=layout)

    @property
    def _layout_as_read(self) -> DataLayout:
        """The layout that llvm-as measures with, which does not follow from the triple."""
        releases = self._releases
        if releases.named:
            return upgraded(str(self._layout), self._triple, releases.named)
        return self._layout._measuring_as(releases.until)

    @property
    def globals(self) -> SymbolTable[GlobalVariable]:
        """The global variables, by position or by name."""
        self._load_symbols()
        return self._globals

    @property
    def functions(self) -> SymbolTable[Function]:
        """The functions and their declarations, by position or by name."""
        self._load_symbols()
        return self._functions

    @property
    def aliases(self) -> SymbolTable[GlobalAlias]:
        """The aliases, by position or by name."""
        self._load_symbols()
        return self._aliases

    @property
    def ifuncs(self) -> SymbolTable[GlobalIFunc]:
        """The ifuncs, by position or by name."""
        self._load_symbols()
        return self._ifuncs

    @property
    def symbols(self) -> tuple[GlobalValue, ...]:
        """The variables, aliases, ifuncs and functions."""
        return (*self.globals, *self._aliases, *self._ifuncs, *self._functions)

    def get(self, name: str) -> GlobalValue | None:
        """Return the global of any kind that has a name."""
        return cast("GlobalValue | None", self.functions._find(name))

    def unique_name(self, name: str) -> str:
        """Return `name` if no global has it, and else a free one such as `name.1`."""
        self.get(expect_name(name) or "")  # A lazy module may call it without declaring it.
        return unused_name(name, self._symbols)

    @property
    def types(self) -> StructTable:
        """The named structs, by position or by name. `types.add` makes one."""
        self._load_symbols()
        return self._types

    @property
    def comdats(self) -> ComdatTable:
        """The comdats, by position or by name. `comdats.add` makes one."""
        self._load_symbols()
        return self._comdats

    @property
    def named_metadata(self) -> NamedMetadataTable:
        """A mapping from names such as "llvm.ident" to lists of nodes."""
        return NamedMetadataTable(self)

    def nodes(self, cls: type[N]) -> list[N]:
        """Return the nodes of a class that the module leads to, in the order of the text."""
        return [node for node in self._editor.uses.live_nodes() if isinstance(node, cls)]

    @property
    def flags(self) -> ModuleFlags:
        """A mapping from the name of each module flag to its `ModuleFlag`."""
        return ModuleFlags(self)

    @property
    def used(self) -> UsedGlobals:
        """The set of globals in `@llvm.used`."""
        return UsedGlobals(self, "llvm.used")

    @property
    def compiler_used(self) -> UsedGlobals:
        """The set of globals in `@llvm.compiler.used`."""
        return UsedGlobals(self, "llvm.compiler.used")

    @property
    def ctors(self) -> Structors:
        """The entries of `@llvm.global_ctors`, each a `Structor`. `ctors.add` makes one."""
        return Structors(self, "llvm.global_ctors")

    @property
    def dtors(self) -> Structors:
        """The entries of `@llvm.global_dtors`, each a `Structor`. `dtors.add` makes one."""
        return Structors(self, "llvm.global_dtors")

    @property
    def summary(self) -> tuple[SummaryEntry, ...]:
        """The entries of a ThinLTO summary. An edit that makes it stale drops it, as `del` does."""
        return tuple(self._summary)

    @summary.deleter
    def summary(self) -> None:
        for entry in reversed(self.summary):  # An undo then restores their order.
            self._editor.remove(entry)

    def erase(self, *entities: Editable) -> None:
        """Erase several things at once, which may use each other."""
        erasing.erase(self, entities)

    def transaction(self) -> AbstractContextManager[None]:
        """In `with module.transaction():`, an exception undoes every edit inside. They nest.

        After an undo the objects that the program holds are valid again, those that were made
        inside count as erased, and the preserved text is what it was.
        """
        return self._editor.log.transaction()

    @property
    def _releases(self) -> Releases:
        return self._editor.inference.current()

    def _add(self, entities: Sequence[Entity | NamedMetadata]) -> None:
        """Check and add detached entities, which may refer to each other."""
        check_entities(self, entities)
        self._editor.add(entities)

    def _replace(self, old: Used, new: object, where: Callable[[Holder], bool] | None) -> None:
        replace_uses(self, old, new, where)

    def _rename_global(self, symbol: GlobalValue, name: str | None) -> None:
        symbols.rename(symbol, name)

    def _set_linkage(self, symbol: GlobalValue, linkage: Linkage) -> None:
        symbols.set_linkage(symbol, linkage)

    def _undefine(self, symbol: GlobalObject) -> None:
        symbols.undefine(symbol)

    def _set_struct_body(
        self, struct: NamedStruct, members: tuple[Type, ...] | None, packed: bool
    ) -> None:
        erasing.set_struct_body(self, struct, members, packed)

    def _take_body(self, function: Function, other: Function) -> None:
        from llparse.ir.edit.bodies import take_body  # It reads large tables.

        take_body(function, other)

    def _unknown(self, type: Type) -> Constant:
        """Return `poison`, or `undef` if a release that can read the module may lack that."""
        return (Poison if self._known_releases.oldest_has(POISON) else Undef)(type)

    def _is_addressed_late(self, block: Block) -> bool:
        return is_addressed_late(self, block)

    def _implicit_functions(self) -> list[Function]:
        """Return the intrinsics that are called but not declared. `functions` omits them."""
        self._load_symbols()
        return [e for e in self._symbols.values() if isinstance(e, Function) and e._is_implicit]

    def _table_of(self, entity: Entity) -> SymbolTable[Entity]:
        for table in (self.functions, self._globals, self._aliases, self._ifuncs, self._types):
            if isinstance(entity, table._class):
                return cast("SymbolTable[Entity]", table)
        return cast("SymbolTable[Entity]", self._comdats)

    def _contents(self) -> dict[str, object]:
        """The order of structs, comdats and named metadata means nothing."""
        self._load()
        return super()._contents() | {
            "_layout": str(self._layout),
            "_types": dict(self._types._names),
            "_comdats": dict(self._comdats._names),
            "_summary": self.summary,
        }

    def _load_symbols(self) -> None:
        """Read the types and the globals of a lazy module, without bodies and nodes."""
        if self._has_unread_symbols and (loader := self._loader) is not None:
            loader.load_symbols()

    def _load(self) -> None:
        if (loader := self._loader) is not None:
            loader.load_all()

    def _spell_out_program_addrspaces(self) -> None:
        for function in self._functions:
            self._editor.rewrite(function)
            for instruction in function.instructions:
                if instruction.opcode in ("call", "invoke"):
                    self._editor.rewrite(instruction)

    def _repr_pretty_(self, printer: PrettyPrinter, is_cycle: bool) -> None:
        from llparse.printer.display import show

        show(self, printer)

    def __repr__(self) -> str:
        return f"<Module {self._source.path}>"


def expect_module(module: object) -> Module:
    if not isinstance(module, Module):
        raise TypeError(f"expected a Module, not {type(module).__name__}")
    return module


def read_layout(text: str, releases: Releases) -> DataLayout:
    """Return a layout, unless none of the releases accepts it."""
    layout = DataLayout(text, releases.named or RELEASES[-1])
    if all(layout._refusal(release) is not None for release in releases.numbers):
        raise EditError(layout._refusal(releases.until))
    return layout
