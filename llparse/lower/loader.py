"""Read a file into a module, at once or as its parts are touched."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from llparse.garbage import collection_paused
from llparse.ir.code.function import Function
from llparse.ir.meta.metadata import MDTuple, Node
from llparse.ir.module import Module, read_layout
from llparse.ir.symbols.globals import GlobalValue
from llparse.lower.context import FAILURES, Context, LoweringError, MixedPointersError
from llparse.lower.globals import lower_asm_properties
from llparse.lower.summary import lower_summary_entry
from llparse.lower.unit import Unit
from llparse.messages import EditError, ParseError, diagnose
from llparse.source import (
    BLOCK_COMMENT,
    LINE_COMMENT,
    STRING,
    Source,
    long_run_of,
    name_key,
    written_key,
)
from llparse.spec import releases
from llparse.syntax.sections import symbol_stretch
from llparse.syntax.tree import Tree

_PLACED_KINDS = ("source_filename", "triple", "datalayout")
"""The statements that must come before all definitions."""
_HEADER_KINDS = {*_PLACED_KINDS, "module_asm"}
_OTHER_P = r"(?<=[-\w$.%@!\\])p|p(?!tr(?![-\w$.:]))"
_UP_TO_POINTER = re.compile(
    long_run_of(rf'[^"*;/p]++|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}|{_OTHER_P}') + r"(\*|ptr)?",
    re.ASCII,
)
_QUOTED_DIGITS = re.compile(r'%"[0-9]+"')
_UP_TO_BLOCK_COMMENT = re.compile(long_run_of(rf'[^";/]++|{STRING}|{LINE_COMMENT}') + r"(/\*)?")
# This also matches in strings and comments. A false match only loads a body needlessly.
_MENTION = re.compile(r'@(?=([-\w$.]++|"[^"]*+"))', re.ASCII)


def first_pointer(text: str) -> str | None:
    """Return whichever of `ptr` and `*` comes first. That decides how LLVM 15 reads a text."""
    match = _UP_TO_POINTER.match(text)
    return match[1] if match else None


class LoadResult(NamedTuple):
    """A module, and why it lacks a part of its text, if it does.

    With an error, it has the statements that were sound. A function whose body has an error has no
    blocks, and a node with one is empty. Such a module is for looking things up, not for editing.
    """

    module: Module
    error: ParseError | None = None
    context: Context | None = None
    """The state that a full reading has ended in."""


def read_module(source: Source, llvm: int | None, lazy: bool) -> Module:
    module, error, _ = _Attempts(source, llvm, lazy, reads_past_errors=False).best()
    if error:
        raise error
    return module


def read_partly(source: Source, llvm: int | None = None) -> LoadResult:
    """Read to the end of the text, however many errors it has."""
    return _Attempts(source, llvm, lazy=False, reads_past_errors=True).best()


def has_typed_pointers(source: Source, llvm: int | None) -> bool:
    is_old = not Module(llvm=llvm)._releases.some_have(releases.OPAQUE_POINTERS)
    return is_old or first_pointer(source.text) == "*"


def has_block_comment(text: str) -> bool:
    comment = _UP_TO_BLOCK_COMMENT.match(text) if "/*" in text else None
    return bool(comment and comment[1])


def is_last_attempt(source: Source, llvm: int | None, error: ParseError) -> bool:
    """Tell if an error in the first reading of a text stands, whatever other readings find."""
    if llvm is None and _QUOTED_DIGITS.search(source.text):
        return False
    if not has_typed_pointers(source, llvm):
        return True
    if llvm is not None:
        return not releases.MIXED_POINTERS.holds_in(llvm)
    return any(each.code in ("syntax-error", "undefined-name") for each in error.diagnostics)


class _Attempts(NamedTuple):
    """The ways to read a text on which releases differ."""

    source: Source
    llvm: int | None
    lazy: bool
    reads_past_errors: bool

    def best(self) -> LoadResult:
        with collection_paused():
            reading = self._by_pointers()
            if reading.error and self.llvm is None and _QUOTED_DIGITS.search(self.source.text):
                # The oldest releases read the label `1:` as the block `%"1"`.
                loader = self._loader(is_typed=True)
                loader.module._known_releases.meet(releases.DIGITS_AS_NAMES)
                loader.module._written.spellings.add(releases.DIGITS_AS_NAMES)
                with suppress(MixedPointersError):
                    if not (oldest := loader.read(lazy=False)).error:
                        return oldest
        return reading

    def _by_pointers(self) -> LoadResult:
        llvm, is_typed = self.llvm, has_typed_pointers(self.source, self.llvm)
        # A text that starts with typed pointers may still use `ptr`, in any function body.
        if not (is_typed and (llvm is None or releases.MIXED_POINTERS.holds_in(llvm))):
            return self._without_symbols(is_typed) or self._loader(is_typed).read(self.lazy)
        lazy = self.lazy and not llvm
        try:
            typed = self._loader(is_typed=True).read(lazy)
        except MixedPointersError:
            return self._mixed(lazy)
        if not typed.error or any(each.code == "too-deep" for each in typed.error.diagnostics):
            return typed
        mixed = self._mixed(lazy=False)
        if llvm:
            return mixed
        if mixed.error:
            return typed
        first = typed.error.diagnostics[0]
        message = (
            f"{first.message}; only LLVM 16 and later accept that, by reading all pointers as 'ptr'"
        )
        mixed.module._written.notes.append(
            replace(first, severity="warning", message=message, code="mixed-pointers")
        )
        return mixed

    def _without_symbols(self, is_typed: bool) -> LoadResult | None:
        """Read a large text lazily, and put off even its types and globals if that is plain."""
        stretch = symbol_stretch(self.source.text) if self.lazy and not is_typed else None
        return self._loader(is_typed).read_around(*stretch) if stretch else None

    def _mixed(self, lazy: bool) -> LoadResult:
        loader = self._loader(is_typed=False)
        loader.module._known_releases.require(releases.MIXED_POINTERS)
        loader.module._written.spellings.add(releases.MIXED_POINTERS)
        return loader.read(lazy)

    def _loader(self, is_typed: bool) -> FileLoader:
        return FileLoader(self.source, self.llvm, is_typed, self.reads_past_errors)


class FileLoader:
    def __init__(
        self, source: Source, llvm: int | None, is_typed: bool, reads_past_errors: bool
    ) -> None:
        module = self.module = Module(llvm=llvm)
        module._source, module._is_typed = source, is_typed
        self._cx = Context(module, source, module._written)
        self._cx.reads_past_errors = reads_past_errors
        self._unit = Unit(self._cx)
        self._mentions_loaded: set[str] = set()
        self._batch_size, self._batch_end = 0, -1
        self._symbol_stretch: tuple[int, int] | None = None
        """Where the text has its types and globals, until reading them begins."""
        self._symbol_error: BaseException | None = None

    def read(self, lazy: bool) -> LoadResult:
        try:
            self._read(lazy)
        except ParseError as error:
            for function in self.module._functions:
                if function._blocks is None:
                    function._set_blocks([])
            for node in self.module._nodes:
                if node._values is None:
                    node._values = [] if isinstance(node, MDTuple) else {}
            return LoadResult(self.module, error, self._cx)
        return LoadResult(self.module, None, self._cx)

    def _read(self, lazy: bool) -> None:
        cx, unit, module = self._cx, self._unit, self.module
        unit.index(cx.source.start)
        self._read_headers()
        unit.declare()
        cx.each(unit.statements["summary_entry"], self._add_summary_entry)
        placed = [each for kind in _PLACED_KINDS for each in unit.statements[kind]]
        self._register()
        if lazy and not unit.may_have("uselistorder"):  # A use list depends on every body.
            module._has_block_addresses = unit.may_have("blockaddress")
            cx.each(placed, self._check_place)
            self._finish()
            unit.statements.clear()
            module._loader = self
            return
        self._read_rest()
        cx.each(placed, self._check_place)  # By now it is known if an older release could fit.
        for kind in ("use_list_order", "block_use_list_order"):
            cx.each(unit.statements[kind], unit.bodies.use_list_order)
        self._finish()

    def read_around(self, start: int, end: int) -> LoadResult | None:
        """Read lazily all but the stretch with the symbols. Give up on anything unusual."""
        cx, unit, module = self._cx, self._unit, self.module
        text = cx.source.text
        if text.find("!DIArgList", end) >= 0 or text.find("uselistorder", start, end) >= 0:
            return None
        with suppress(ParseError):
            unit.index(cx.source.start, start)
            if not unit.statements.keys() <= _HEADER_KINDS or cx.written.node_origins:
                return None
            headers = sum(map(len, unit.statements.values()))
            unit.index(end)
            named = unit.statements["named_metadata"]
            if sum(map(len, unit.statements.values())) > headers + len(named):
                return None
            self._read_headers()
            unit.declare_named_metadata()
            self._register()
            placed = [each for kind in _PLACED_KINDS for each in unit.statements[kind]]
            cx.each(placed, self._check_place)
            self._finish()
            unit.statements.clear()
            module._loader, module._has_unread_symbols = self, True
            self._symbol_stretch = start, end
            return LoadResult(module)
        return None

    def load_symbols(self) -> None:
        with self.module._editor.lock:
            if self._symbol_error:
                raise self._symbol_error
            stretch, self._symbol_stretch = self._symbol_stretch, None
            if stretch is None:  # They have been read, or this very thread is reading them.
                return
            try:
                with self._loading():
                    self._read_symbols(*stretch)
            except BaseException as error:  # The tables are half filled, and must never be used.
                self._symbol_error = error
                raise
            self.module._has_unread_symbols = False

    def _read_symbols(self, start: int, end: int) -> None:
        unit = self._unit
        unit.index(start, end)
        unit.declare_symbols()
        self._register_symbols()
        self.module._has_block_addresses |= unit.may_have("blockaddress")
        unit.statements.clear()

    def load_body(self, function: Function) -> None:
        with collection_paused(), self.module._editor.lock:
            if function._blocks is None:  # Another thread may have been first.
                with self._loading():
                    self._read_body(function)
                self._read_ahead(function)

    def load_node(self, node: Node) -> None:
        if self.module._has_unread_symbols and self._unit.metadata.may_name_symbols(node):
            self.load_symbols()
        with self._loading():
            if node._values is None:
                self._unit.read_node(node)
                if node._values is not None:
                    self.module._editor.uses.loaded([node])

    def load_mentions(self, symbol: GlobalValue | str | None) -> None:
        """Load all that may refer to a global, or to a name that the text does not define."""
        self.load_symbols()
        key = name_key(symbol) if isinstance(symbol, str) else self._keys.get(symbol)
        if key is None or key in self._mentions_loaded:
            return
        for holder in self._mentions.get(key, ()):
            if isinstance(holder, Function):
                if holder._module is not None:
                    holder._chain()
            else:
                with self._loading():
                    node = self._unit.metadata.defined_node(holder)
                if isinstance(node, Node):
                    node._loaded()
        self._mentions_loaded.add(key)

    def load_all(self) -> None:
        self.load_symbols()
        with self.module._editor.lock:
            if self.module._loader is not None:
                with self._loading():
                    self._read_rest()
                self.module._loader = None

    @contextmanager
    def _loading(self) -> Iterator[None]:
        cx, nodes = self._cx, self.module._nodes
        with collection_paused(), self.module._editor.lock:
            known = len(nodes)
            try:
                yield
            except FAILURES as failure:
                cx.fail(failure)
            except MixedPointersError:
                cx.fail(LoweringError("a file that mixes 'ptr' and typed pointers cannot be lazy"))
            self._finish()
            self.module._editor.uses.loaded(n for n in nodes[known:] if n._number is None)

    def _read_ahead(self, function: Function) -> None:
        """Read bodies that are touched in order in growing batches.

        The garbage collector runs after each batch, and with many it searches the whole model.
        """
        start = self._places[function] + 1
        self._batch_size = 2 * self._batch_size + 1 if start == self._batch_end + 1 else 0
        self._batch_end = start + self._batch_size
        for each in self._definitions[start : self._batch_end]:
            if each._blocks is None and each._module is not None:
                with suppress(ParseError), self._loading():  # Its first use will raise again.
                    self._read_body(each)

    def _read_rest(self) -> None:
        self.module._editor.uses.loaded(self._unit.read_nodes())
        for function in self._unit.globals:
            if isinstance(function, Function) and function._blocks is None:
                self._read_body(function)
        for feature in filter(self._cx.releases.can_meet, self._cx.hints):
            self._cx.require_spelling(feature)

    def _read_body(self, function: Function) -> None:
        self._unit.read_body(function)
        if function._blocks is not None:
            self.module._editor.uses.loaded(function._statements())

    def _finish(self) -> None:
        cx, module = self._cx, self.module
        while cx.forward_blocks and not cx.errors:
            self._read_body(next(iter(cx.forward_blocks)))
        cx.forward_blocks.clear()
        while cx.implicit_functions:
            function = cx.implicit_functions.pop()
            function._module, function._is_implicit = module, True
            module._symbols[function._name or ""] = function
            self._keys[function] = name_key(function._name or "")
        cx.raise_errors()

    def _register(self) -> None:
        self._register_symbols()
        for named in self._unit.named.values():
            named._module = self.module
        self.module._named = self._unit.named

    def _register_symbols(self) -> None:
        module, unit = self.module, self._unit
        entity: Any
        for entity in (*unit.structs, *unit.comdats, *unit.globals):
            entity._module = module
            table = module._table_of(entity)
            table._list().append(entity)
            if entity._name is not None:
                table._names[entity._name] = entity
        for kind, statements in unit.statements.items():
            module._written.origins.setdefault(kind, []).extend(each[0] for each in statements)

    def _read_headers(self) -> None:
        cx, statements = self._cx, self._unit.statements
        for kind in (*_PLACED_KINDS, "module_asm"):
            cx.each(statements[kind], self._read_header)
        others = (kind for kind in statements if kind not in _PLACED_KINDS)
        starts = [statements[kind][0][0] for kind in others if statements[kind]]
        starts += islice(cx.written.node_origins.values(), 1)
        self._first_entity = min(starts, default=len(cx.source.text))
        cx.each(
            statements["dependent_libraries"],
            lambda tree: cx.require_spelling(releases.DEPENDENT_LIBRARIES),
        )
        if self._unit.may_have("/*"):
            comment = _UP_TO_BLOCK_COMMENT.match(cx.source.text)
            try:
                if comment and comment[1]:
                    cx.releases.require(releases.BLOCK_COMMENTS)
                    cx.written.spellings.add(releases.BLOCK_COMMENTS)
            except EditError as error:
                assert comment is not None
                cx.report(
                    diagnose(cx.source, comment.start(1), str(error), error._code, comment.end(1))
                )

    def _read_header(self, tree: Tree) -> None:
        cx, module = self._cx, self.module
        strings = [cx.string(each) for each in tree.children if each.kind == "STRING"]
        if tree.kind == "source_filename":
            module._source_filename = strings[0]
        elif tree.kind == "triple":
            module._triple = strings[0]
        elif tree.kind == "datalayout":
            module._layout = cx.checked(tree.children[0], read_layout, strings[0], cx.releases)
            cx.require(module._layout._feature(), tree.children[0])
        else:
            if len(strings) > 1:
                cx.require_spelling(releases.MODULE_ASM_LISTS, tree.children[-1])
            properties = lower_asm_properties(cx, tree)
            keeps_blanks = cx.releases.all_have(releases.MODULE_ASM_LISTS)
            for line in strings:
                if line or keeps_blanks:
                    module._append_asm(line.removesuffix("\n") + "\n", properties)

    def _check_place(self, tree: Tree) -> None:
        if self._cx.origin > self._first_entity:
            if not self._cx.releases.can_meet(releases.LATE_HEADERS):
                keyword = tree.kind if tree.kind == "source_filename" else f"target {tree.kind}"
                raise LoweringError(f"'{keyword}' must come before all definitions")
            self._cx.require_spelling(releases.LATE_HEADERS)

    def _add_summary_entry(self, tree: Tree) -> None:
        entry = lower_summary_entry(self._cx, tree)
        entry._module = self.module
        self.module._summary[entry] = None

    @cached_property
    def _definitions(self) -> list[Function]:
        return [each for each in self._unit.globals if isinstance(each, Function) and each._span]

    @cached_property
    def _places(self) -> dict[Function, int]:
        return {function: at for at, function in enumerate(self._definitions)}

    @cached_property
    def _keys(self) -> dict[GlobalValue | None, str]:
        return {symbol: key for key, symbol in self._cx.written.globals.items()}

    @cached_property
    def _mentions(self) -> dict[str, list[Function | str]]:
        """For the key of each global, the bodies and the numbers of the nodes that may name it."""
        text, metadata = self._cx.source.text, self._unit.metadata
        mentions: dict[str, list[Function | str]] = defaultdict(list)
        for function in self._unit.globals:
            if isinstance(function, Function) and function._blocks is None and function._span:
                for written in set(_MENTION.findall(text, *function._span)):
                    mentions[written_key(written)].append(function)
        for number, (_, shape, holes) in metadata.statements.items():
            for token, written in zip(shape.holes, holes, strict=True):
                if token and token.kind == "GLOBAL":
                    mentions[written_key(written)].append(number)
        return mentions
