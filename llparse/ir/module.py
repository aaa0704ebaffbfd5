"""A module, and what it remembers of the text that it was read from."""

from __future__ import annotations

from typing import Any, Protocol, TypeVar

from llparse.diagnostics import Diagnostic, EditError
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Function
from llparse.ir.contents.arrays import ModuleFlags, Structors, UsedGlobals
from llparse.ir.contents.tables import ComdatTable, NamedMetadataTable, StructTable, Table
from llparse.ir.core.objects import Printable, expect
from llparse.ir.core.releases import Window
from llparse.ir.edit import erasing
from llparse.ir.edit.editor import Editor
from llparse.ir.edit.replacing import replace_uses
from llparse.ir.meta.metadata import NamedMetadata, Node
from llparse.ir.symbols.directives import SummaryEntry, UseListOrder
from llparse.ir.symbols.globals import Comdat, GlobalAlias, GlobalIFunc, GlobalValue, GlobalVariable
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.ir.typesystem.types import NamedStruct, Type
from llparse.source import Source
from llparse.spec.releases import OPAQUE_POINTERS, RELEASES, Feature

N = TypeVar("N", bound=Node)
AsmProperties = tuple[tuple[str, str], ...]
"""What `module asm` says of the machine that it is for, such as `target_cpu`."""


class Loader(Protocol):
    """Reads what `lazy=True` has put off. Each method may raise ParseError."""

    def load_body(self, function: Function) -> None: ...
    def load_node(self, node: Node) -> None: ...
    def load_mentions(self, symbol: GlobalValue | str | None) -> None: ...
    def load_all(self) -> None: ...


class Written:
    """What the names and numbers of a text stand for. Edits leave this as it is."""

    def __init__(self) -> None:
        self.globals: dict[str, GlobalValue] = {}
        self.types: dict[str, Type] = {}
        self.comdats: dict[str, Comdat] = {}
        self.nodes: dict[str, Any] = {}
        self.groups: dict[str, Attributes] = {}
        self.node_origins: dict[str, int] = {}
        """Where each numbered node is defined, loaded or not."""
        self.origins: dict[str, list[int]] = {}
        """The other top-level statements, by their kind in the grammar."""
        self.disputed_headers: list[Function] = []
        """Those that number a parameter after a bare first one, on which releases differ."""
        self.notes: list[Diagnostic] = []
        """What the verifier is to report of what reading let pass."""
        self.unknown_words: list[Diagnostic] = []


class Module(Printable):
    """One file of IR. `Module()` makes an empty one, for a `Builder` to fill."""

    __slots__ = (
        *("__weakref__", "_aliases", "_asm", "_comdats", "_editor", "_functions", "_globals"),
        *("_has_block_addresses", "_ifuncs", "_is_typed", "_layout", "_loader", "_named"),
        *("_nodes", "_orders", "_source", "_source_filename", "_summary", "_symbols", "_triple"),
        *("_asm_properties", "_types", "_window", "_written"),
    )

    def __init__(self, *, llvm: int | None = None) -> None:
        self._window = Window(llvm)
        self._is_typed = not self._window.allows(OPAQUE_POINTERS)
        self._source = Source("", "<module>")
        self._written = Written()
        self._loader: Loader | None = None
        self._editor = Editor(self)

        self._source_filename: str | None = None
        self._triple = self._asm = ""
        self._asm_properties: list[AsmProperties] = []
        """Those of each line of the assembly."""
        self._layout = DataLayout()
        self._symbols: dict[str, GlobalValue] = {}
        self._globals = Table(self, GlobalVariable, self._symbols)
        self._aliases = Table(self, GlobalAlias, self._symbols)
        self._ifuncs = Table(self, GlobalIFunc, self._symbols)
        self._functions = Table(self, Function, self._symbols)
        self._types = StructTable(self, NamedStruct, {})
        self._comdats = ComdatTable(self, Comdat, {})
        self._named: dict[str, NamedMetadata] = {}
        self._nodes: list[Node] = []
        """Every node that has joined the module, even if nothing refers to it now."""
        self._summary: list[SummaryEntry] = []
        self._orders: dict[int, list[UseListOrder]] = {}
        """The use-list orders, by the id of their value."""
        self._has_block_addresses = False

    @property
    def llvm(self) -> int:
        """The release that was named, or else the oldest that accepts the module."""
        window = self._window
        if not window.named:
            self._load()
        if self._is_typed or not window.allows(OPAQUE_POINTERS):
            return window.since
        return max(window.since, OPAQUE_POINTERS.since)

    @property
    def has_typed_pointers(self) -> bool:
        return self._is_typed

    @property
    def source_filename(self) -> str | None:
        return self._source_filename

    @source_filename.setter
    def source_filename(self, name: str | None) -> None:
        if name != self._source_filename:
            self._source_filename = name if name is None else expect(name, str, "a file name")
            self._editor.journal.headers.add("source_filename")

    @property
    def triple(self) -> str:
        return self._triple

    @triple.setter
    def triple(self, triple: str) -> None:
        if expect(triple, str, "a triple") != self._triple:
            self._triple = triple
            self._editor.journal.headers.add("triple")

    @property
    def asm(self) -> str:
        """The text of `module asm`, in which each line ends in a line break."""
        return self._asm

    @asm.setter
    def asm(self, text: str) -> None:
        text += "\n" * bool(expect(text, str, "assembly") and not text.endswith("\n"))
        if text != self._asm:
            self._asm_properties = self._inherited_properties(text)
            self._asm = text
            self._editor.journal.headers.add("module_asm")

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
        """It can be set to a string too."""
        return self._layout

    @datalayout.setter
    def datalayout(self, layout: DataLayout | str) -> None:
        text = str(layout) if isinstance(layout, DataLayout) else layout
        layout, feature = read_layout(text, self._window)
        if layout == self._layout:
            return
        self._load()  # the layout decides what unwritten address spaces are
        with self._editor.requiring([feature]):
            if layout.program_addrspace != self._layout.program_addrspace:
                self._spell_out_program_addrspaces()
        self._layout = layout
        self._editor.journal.headers.add("datalayout")

    @property
    def globals(self) -> Table[GlobalVariable]:
        """The variables."""
        return self._globals

    @property
    def functions(self) -> Table[Function]:
        return self._functions

    @property
    def aliases(self) -> Table[GlobalAlias]:
        return self._aliases

    @property
    def ifuncs(self) -> Table[GlobalIFunc]:
        return self._ifuncs

    @property
    def symbols(self) -> tuple[GlobalValue, ...]:
        """The variables, aliases, ifuncs and functions."""
        return (*self._globals, *self._aliases, *self._ifuncs, *self._functions)

    def get(self, name: str) -> GlobalValue | None:
        """Return the global of any kind that has a name."""
        return self._symbols.get(name)

    @property
    def types(self) -> StructTable:
        """The named structs."""
        return self._types

    @property
    def comdats(self) -> ComdatTable:
        return self._comdats

    @property
    def named_metadata(self) -> NamedMetadataTable:
        return NamedMetadataTable(self)

    def nodes(self, cls: type[N]) -> list[N]:
        """Return the nodes of a class that the module leads to, in the order of the text."""
        return [node for node in self._editor.uses.live_nodes() if isinstance(node, cls)]

    @property
    def flags(self) -> ModuleFlags:
        return ModuleFlags(self)

    @property
    def used(self) -> UsedGlobals:
        return UsedGlobals(self, "llvm.used")

    @property
    def compiler_used(self) -> UsedGlobals:
        return UsedGlobals(self, "llvm.compiler.used")

    @property
    def ctors(self) -> Structors:
        return Structors(self, "llvm.global_ctors")

    @property
    def dtors(self) -> Structors:
        return Structors(self, "llvm.global_dtors")

    @property
    def summary(self) -> tuple[SummaryEntry, ...]:
        """The entries of a ThinLTO summary. Edits do not update it: `del` removes it."""
        return tuple(self._summary)

    @summary.deleter
    def summary(self) -> None:
        for entry in self._summary:
            self._editor.release(entry, entry._parts())
            self._editor.journal.removed.add(entry._origin)
            entry._module = None
        self._summary = []

    def erase(self, *entities: Any) -> None:
        """Erase several things at once, which may use each other."""
        erasing.erase(self, entities)

    def _replace(self, old: Any, new: Any, where: Any) -> None:
        replace_uses(self, old, new, where)

    def _reshape(self, struct: NamedStruct, members: tuple[Type, ...] | None, packed: bool) -> None:
        erasing.reshape(self, struct, members, packed)

    def _table_of(self, entity: Any) -> Table[Any]:
        tables: tuple[Table[Any], ...] = (
            *(self._functions, self._globals, self._aliases, self._ifuncs),
            *(self._types, self._comdats),
        )
        return next(table for table in tables if isinstance(entity, table._class))

    def _load(self) -> None:
        if self._loader is not None:
            self._loader.load_all()

    def _spell_out_program_addrspaces(self) -> None:
        for function in self._functions:
            self._editor.touch(function)
            for instruction in function.instructions:
                if instruction.opcode in ("call", "invoke"):
                    self._editor.touch(instruction)

    def __repr__(self) -> str:
        return f"<Module {self._source.path}>"


def expect_module(module: object) -> Module:
    if not isinstance(module, Module):
        raise TypeError(f"expected a Module, not {type(module).__name__}")
    return module


def read_layout(text: str, window: Window) -> tuple[DataLayout, Feature]:
    """Return a layout, and the releases that accept it."""
    layout = DataLayout(text, window.named or RELEASES[-1])
    accepting = [release for release in RELEASES if layout._refusal(release) is None]
    if not any(window.since <= release <= window.until for release in accepting):
        raise EditError(layout._refusal(window.until))
    return layout, Feature("this data layout", accepting[0], accepting[-1])
