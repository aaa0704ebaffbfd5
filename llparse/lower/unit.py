"""Lower a whole text, in phases: index, types, the globals' shells, what they hold, bodies."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import partial
from typing import TYPE_CHECKING

from llparse.ir.code.function import Function
from llparse.ir.core.objects import expect_word
from llparse.ir.meta.columns import pays_off
from llparse.ir.meta.metadata import NamedMetadata, Node
from llparse.ir.symbols.globals import Comdat, GlobalValue
from llparse.ir.typesystem.types import NamedStruct, _struct_members
from llparse.lower.attributes import lower_group
from llparse.lower.bodies import BodyReader, Numbering
from llparse.lower.context import FAILURES, BodyRecord, Context, LoweringError
from llparse.lower.globals import complete_global, name_token
from llparse.lower.headers import HeaderPlanner
from llparse.lower.metadata import MetadataReader
from llparse.lower.types import lower_type
from llparse.messages import diagnose
from llparse.source import LINE_END, name_key, read_integer, unescape, written_key
from llparse.spec.globals import COMDAT_SELECTIONS
from llparse.spec.releases import GLOBAL_NUMBER_GAPS, NODEDUPLICATE, NODUPLICATES
from llparse.syntax.nodelines import PLAIN_NODE, STRETCH_LENGTH, plain_stretch
from llparse.syntax.statements import BadSyntax, ScannedStatement, Scanner
from llparse.syntax.tree import Tree
from llparse.syntax.trivia import code_end

if TYPE_CHECKING:
    from llparse.lower.nodetables import TableReader

_NAMES = re.compile(r'([%@$!])([-\w$.]++|"[^"]*+")|([-\w$.]++):', re.ASCII)
_BODY_KINDS = ("instruction", "label", "debug_record", "end_of_body")
_GLOBAL_KINDS = ("variable", "alias", "declaration", "definition")
_STRUCT_KINDS = ("struct_type", "packed_struct_type", "opaque")


class Unit:
    """What one text defines. Nothing is put into the module here."""

    def __init__(self, cx: Context) -> None:
        self.cx = cx
        self.scanner = Scanner(cx.source, self._report_syntax)
        self.metadata = MetadataReader(cx, self.scanner)
        self.bodies = BodyReader(cx, self.metadata)
        self.statements: dict[str, list[ScannedStatement]] = defaultdict(list)
        """The top-level ones by kind. All globals are under "global", in the order of the text."""

        self.structs: list[NamedStruct] = []
        self.comdats: list[Comdat] = []
        self.globals: list[GlobalValue] = []
        self.named: dict[str, NamedMetadata] = {}

        self._spans: dict[int, tuple[int, int]] = {}
        self._headers = HeaderPlanner(cx)
        self._incomplete: dict[int, GlobalValue] = {}
        self._type_origins: dict[str, int] = {}
        self._next_number = 0
        self._next_stretch = 0
        self._syntax_errors = 0

    # ---- Finding the statements

    def index(self, position: int, end: int | None = None) -> None:
        cx, end = self.cx, len(self.cx.source.text) if end is None else end
        follows_error = False
        while position < end:
            found: list[ScannedStatement] = []
            errors_before = self._syntax_errors
            position = self.scanner.scan(position, end, found, pause_at=PLAIN_NODE)
            follows_error |= self._syntax_errors > errors_before
            for statement in found:
                kind = statement[1].kind
                if kind in _BODY_KINDS:
                    if not follows_error:  # The body of a bad header gets no further errors.
                        cx.each([statement], _refuse_stray)
                    follows_error = True
                elif kind == "metadata_definition":
                    cx.each([statement], partial(self._index_node, statement=statement))
                else:
                    self.statements["global" if kind in _GLOBAL_KINDS else kind].append(statement)
            if found and found[-1][1].kind == "definition":
                position, follows_error = self._skip_body(found[-1], position), False
            else:
                start, position = position, self._index_plain_nodes(position)
                if position > start:
                    cx.written.plain_runs.append((start, position))

    def may_have(self, syntax: str) -> bool:
        """Tell if the text contains `syntax`. Long runs of plain metadata nodes are skipped."""
        text, position = self.cx.source.text, 0
        for start, end in self.cx.written.plain_runs:
            if end - start > STRETCH_LENGTH:
                if text.find(syntax, position, start) >= 0:
                    return True
                position = end
        return text.find(syntax, position) >= 0

    def _skip_body(self, header: ScannedStatement, start: int) -> int:
        text = self.cx.source.text
        if text[start - 1] != "{" or text.find(";", header[0], start) >= 0:
            start = code_end(text, header[0], start)  # The header has taken the rest of its line.
        end, is_closed = self.scanner.body_end(start)
        self._spans[header[0]] = start, end
        if not is_closed:
            self.cx.enter(header)
            self.cx.fail(LoweringError("the body of this function has no closing '}'"))
        return end + is_closed

    def _index_node(self, tree: Tree, statement: ScannedStatement) -> None:
        cx, token = self.cx, tree.children[0].children[0]
        key = written_key(cx.text(token).removeprefix("!"))
        if not key.isdigit() or len(key) > 10 or int(key) >> 32:
            raise LoweringError("expected an unsigned 32-bit number", token)
        if key in cx.written.node_origins:
            raise cx.redefinition(token, cx.written.node_origins[key])
        cx.written.node_origins[key] = cx.origin
        self.metadata.statements[key] = statement

    def _index_plain_nodes(self, position: int) -> int:
        text, origins = self.cx.source.text, self.cx.written.node_origins
        while line := PLAIN_NODE.match(text, position):
            if position >= self._next_stretch:
                nodes, end = plain_stretch(text, position)
                if nodes and origins.keys().isdisjoint(nodes):
                    origins.update(nodes)
                    position = end
                    continue
                self._next_stretch = position + STRETCH_LENGTH
            if origins.setdefault(line[1], position) != position and (
                statement := self.scanner.statement_at(position)
            ):
                self.cx.each([statement], lambda tree: self._index_node(tree, statement))
            position = line.end()
        return position

    def _report_syntax(self, error: BadSyntax) -> None:
        """Report a syntax error.

        The statement may define any name in it, so later uses of those names are not reported.
        """
        cx, text = self.cx, self.cx.source.text
        self._syntax_errors += 1
        line_end = LINE_END.search(text, error.offset)
        for name in _NAMES.finditer(text, error.start, line_end.start() if line_end else len(text)):
            cx.failed_names.add((name[1] or "%") + written_key(name[2] or name[3]))
        cx.report(diagnose(cx.source, error.offset, error.message, error.code))

    # ---- Everything but bodies and the contents of nodes

    def declare(self) -> None:
        self.declare_symbols()
        self.declare_named_metadata()

    def declare_named_metadata(self) -> None:
        self.cx.each(self.statements["named_metadata"], self._define_named)

    def declare_symbols(self) -> None:
        cx, statements = self.cx, self.statements
        cx.each(statements["type_definition"], self._declare_type)
        cx.each(statements["type_definition"], self._define_type)
        cx.each(statements["comdat_definition"], self._define_comdat)
        cx.each(statements["attribute_group"], self._define_group)
        cx.each(statements["global"], self._declare_global)
        cx.each(statements["global"], self._complete_global)

    def _declare_type(self, tree: Tree) -> None:
        cx, (token, body) = self.cx, tree.children
        key = cx.key(token)
        if key in self._type_origins:
            raise cx.redefinition(token, self._type_origins[key])
        self._type_origins[key] = cx.origin
        if body.kind in _STRUCT_KINDS:
            struct = cx.written.types[key] = NamedStruct(self._name(token))
            struct._origin = cx.origin
            if key.isdigit() and not cx.is_snippet:
                struct._number = read_integer(key)
            self.structs.append(struct)

    def _define_type(self, tree: Tree) -> None:
        cx, (token, body) = self.cx, tree.children
        key = cx.key(token)
        if self._type_origins[key] != cx.origin:
            return
        if body.kind not in _STRUCT_KINDS:
            cx.failed_names.add(f"%{key}")
            cx.written.types[key] = lower_type(cx, body)
            cx.failed_names.discard(f"%{key}")
        elif body.kind != "opaque" and key in cx.written.types:
            struct = cx.written.types[key]
            assert isinstance(struct, NamedStruct)
            members = [lower_type(cx, each) for each in body.children]
            struct._elements = cx.checked(body, _struct_members, members)
            struct._packed = body.kind == "packed_struct_type"

    def _define_comdat(self, tree: Tree) -> None:
        cx, (token, selection) = self.cx, tree.children
        key = cx.key(token)
        if key in cx.written.comdats:
            raise cx.redefinition(token, cx.written.comdats[key]._origin)
        kind = "nodeduplicate" if selection.text == "noduplicates" else selection.text
        comdat = cx.written.comdats[key] = Comdat(self._name(token) or "", kind, cx.origin)
        self.comdats.append(comdat)
        cx.checked(selection, expect_word, kind, COMDAT_SELECTIONS, "selection kind")
        if kind == "nodeduplicate":
            cx.require_spelling(
                NODEDUPLICATE if selection.text == kind else NODUPLICATES, selection
            )

    def _define_group(self, tree: Tree) -> None:
        self.cx.written.groups[self.cx.key(tree.children[0])] = lower_group(
            self.cx, tree.children[1:]
        )

    def _declare_global(self, tree: Tree) -> None:
        cx, token = self.cx, name_token(tree)
        key = self._global_key(token)
        if key in cx.written.globals:
            raise cx.redefinition(token, cx.written.globals[key]._origin)
        try:
            entity = self._headers.create_global(tree)
        except FAILURES:
            cx.failed_names.add(f"@{key}")
            raise
        entity._name = self._name(token)
        if isinstance(entity, Function):
            entity._span = self._spans.get(cx.origin)
        cx.written.globals[key] = self._incomplete[cx.origin] = entity
        self.globals.append(entity)

    def _global_key(self, token: Tree) -> str:
        cx = self.cx
        name = cx.name(token)
        if name and isinstance(name, str):
            return name_key(name)
        number = name if isinstance(name, int) else self._next_number
        expected, self._next_number = self._next_number, max(self._next_number, number + 1)
        if number != expected and not (cx.is_snippet or name_key(number) in cx.written.globals):
            if expected < number < 1 << 32 and cx.releases.some_have(GLOBAL_NUMBER_GAPS):
                cx.require_spelling(GLOBAL_NUMBER_GAPS, token)
            elif not self._syntax_errors:
                cx.fail(
                    LoweringError(
                        f"expected @{expected}, found {cx.text(token)}", token, "misnumbered"
                    )
                )
        return name_key(number)

    def _name(self, token: Tree) -> str | None:
        """Return the name that a definition gets."""
        name = self.cx.name(token)
        return self.cx.given_name(name) if name and isinstance(name, str) else None

    def _complete_global(self, tree: Tree) -> None:
        if (entity := self._incomplete.pop(self.cx.origin, None)) is not None:
            complete_global(self.cx, self.metadata, entity, tree)

    def _define_named(self, tree: Tree) -> None:
        cx, (token, *trees) = self.cx, tree.children
        name = cx.given_name(unescape(token.text[1:]))
        if name in self.named:
            self.named[name]._repeats.append(cx.origin)
        else:
            self.named[name] = NamedMetadata(name, cx.origin)
        for each in trees:
            if each.kind in ("tuple", "debug_node") and not cx.is_snippet:
                raise LoweringError("a node in named metadata must be given by its number", each)
            self.named[name]._nodes.append(self.metadata.attached_node(each))

    # ---- What lazy loading puts off

    def read_node(self, node: Node) -> None:
        try:
            self.metadata.fill(node)
        except FAILURES as failure:
            self.cx.fail(failure)

    def read_nodes(self) -> list[Node]:
        """Fill the nodes that are still empty, and return them."""
        filled, tables = [], self._table_reader()
        for key in tables.left_over() if tables else list(self.cx.written.node_origins):
            try:
                node = self.metadata.defined_node(key)
                if isinstance(node, Node) and node._values is None:
                    shape = self.metadata.fill(node)
                    filled.append(node)
                    if tables:
                        filled += tables.fill_like(key, node, shape)
            except FAILURES as failure:
                self.cx.fail(failure)
        return filled

    def _table_reader(self) -> TableReader | None:
        """Return a reader for the plain lines of nodes, if they are many."""
        cx, runs = self.cx, self.cx.written.plain_runs
        if cx.errors or cx.is_snippet or not (runs and pays_off(len(cx.written.node_origins))):
            return None
        from llparse.lower.nodetables import TableReader

        return TableReader(self.metadata)

    def read_body(self, function: Function) -> None:
        """A body with an error is not kept, so that touching it again reports that again."""
        cx = self.cx
        if not cx.reads_past_errors:
            self._read_body(function)
            return
        before, failures = cx.releases.copy(), cx.failures
        self._read_body(function)
        cx.body_records[function] = BodyRecord(before, cx.releases.copy(), cx.failures - failures)

    def _read_body(self, function: Function) -> None:
        cx = self.cx
        assert function._span is not None
        errors_before, failed_before = len(cx.errors), set(cx.failed_names)
        statements = self.scan_body(*function._span)
        header = dict(function._spellings)
        numbering = Numbering(cx, function._spellings)
        numbering.is_unsure = len(cx.errors) > errors_before
        try:
            blocks = self.bodies.read(function, statements, numbering)
            cx.origin = function._origin
            if not blocks and not numbering.is_unsure:
                cx.fail(LoweringError("the body of a function needs at least one block"))
            for _, origin, label in cx.forward_blocks.pop(function, {}).values():
                cx.origin = origin
                if not numbering.is_unsure:
                    cx.fail(LoweringError(f"{function._label} has no such block", label))
        finally:
            spellings, function._spellings = function._spellings, header
        cx.failed_names = {
            name for name in cx.failed_names if name[0] != "%" or name in failed_before
        }
        if len(cx.errors) == errors_before:
            function._spellings = spellings
            function._set_blocks(blocks)
            origins, kinds = [e[0] for e in statements], [e[1].kind for e in statements]
            cx.source.bodies[function._span[1]] = origins, kinds
        elif cx.reads_past_errors:
            function._spellings = spellings  # The source map can still tell the values' types.

    def scan_body(self, position: int, end: int) -> list[ScannedStatement]:
        statements: list[ScannedStatement] = []
        while position < end:
            position = self.scanner.scan(position, end, statements)
        return statements


def _refuse_stray(tree: Tree) -> None:
    if tree.kind == "end_of_body":
        raise LoweringError("this '}' closes no function")
    noun = {"instruction": "an instruction", "label": "a label"}.get(tree.kind, "a debug record")
    raise LoweringError(f"{noun} can only come inside a function")
