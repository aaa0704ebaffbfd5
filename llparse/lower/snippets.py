"""Read pieces of text for a module that exists. Nothing here changes the module's contents."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from llparse.diagnostics import EditError, ParseError
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Block, Function
from llparse.ir.core.objects import NOWHERE, Editable, expect_name
from llparse.ir.edit.validation import Checker
from llparse.ir.meta.metadata import Metadata, NamedMetadata, Node, as_member, as_operand
from llparse.ir.module import Module, Written
from llparse.ir.operands.constants import Constant, ConstantFloat, ConstantInt, ConstantString
from llparse.ir.operands.values import Local, Value, check_local_name
from llparse.ir.symbols.globals import Comdat, Entity
from llparse.ir.typesystem.types import FloatType, NamedStruct, Type
from llparse.lower.bodies import Numbering
from llparse.lower.constants import typed_constant
from llparse.lower.context import FAILURES, Context, LoweringError
from llparse.lower.types import lower_type
from llparse.lower.unit import Unit
from llparse.source import Source, unescape
from llparse.syntax.statements import Statement
from llparse.syntax.tables import Start
from llparse.syntax.tree import Tree

T = TypeVar("T")
E = TypeVar("E", bound=Editable)

_STARTS_DEFINITION = re.compile(r"\s*![0-9]+\s*=")
_UNUSED_NUMBER = (1 << 32) - 1
_FILE_ONLY = ("summary_entry", "use_list_order", "block_use_list_order")


class SnippetError(ParseError, EditError):
    """A snippet is invalid, or cannot be inserted where it was asked to go."""


class Entities(NamedTuple):
    """What a snippet defines at the top level, each in the order of the text."""

    definitions: list[Entity]
    named: list[NamedMetadata]
    nodes: list[Metadata]


class Snippet(Context):
    """Names are looked up in the text, then among the bindings, and last in the module."""

    is_snippet = True

    def __init__(self, module: Module, text: str, bindings: Mapping[str, object]) -> None:
        source = Source(text, "<snippet>")
        source.start = 0  # Only a file can begin with a byte-order mark.
        super().__init__(module, source, Written())
        self.releases = module._releases.copy()
        self.bindings = bindings
        self.shares_plans = not any(map(_is_constant, bindings.values()))
        self.unit = Unit(self)

    # ---- Names that the text does not define

    def missing_global(self, key: str, token: Tree) -> Constant:
        module, name, found = self.module, self._module_name(key), self.bindings.get(key)
        if not isinstance(found, Constant):
            found = module._written.globals.get(key) if key.isdigit() else module.get(name)
        if found is None:
            self.undefined("global", "@", key, token, (*module._symbols, *self.bindings))
        return self._checked_reference(found, token)

    def missing_comdat(self, key: str, token: Tree) -> Comdat:
        comdats, found = self.module.comdats, self.bindings.get(key)
        if not isinstance(found, Comdat):
            found = comdats.get(self._module_name(key))
        if found is None:
            self.undefined("comdat", "$", key, token, (*comdats._names, *self.bindings))
        return self._checked_reference(found, token)

    def missing_node(self, key: str, token: Tree) -> Metadata:
        written = self.module._written
        if key in written.node_origins and key not in written.nodes:
            self.module._load()
        if key not in written.nodes:
            self.undefined("metadata", "!", key, token, ())
        return self._checked_reference(written.nodes[key], token)

    def missing_type(self, key: str, token: Tree) -> Type:
        found = self.bindings.get(key)
        if not isinstance(found, Type):
            found = self.module.types.get(self._module_name(key))
        if found is None:
            found = self.module._written.types.get(key)
            if found is None or (isinstance(found, NamedStruct) and not key.isdigit()):
                self.undefined("type", "%", key, token, (*self.module.types._names, *self.bindings))
        return self._checked_reference(found, token)

    def missing_local(self, key: str, token: Tree, type: Type) -> Value:
        found = self.bindings.get(key)
        function = self.function if self.function and self.function._module else None
        names = function._local_names() if function else {}
        if isinstance(found, bytes):
            found = ConstantString(found)
        elif isinstance(found, (int, float)):
            make = ConstantFloat if isinstance(type, FloatType) else ConstantInt
            found = self.checked(token, make, type, found)
        elif key in self.bindings and not isinstance(found, (Value, str)):
            raise LoweringError(f"'{key}' is bound to {found!r}, which is not a value", token)
        elif key.isdigit():
            numbers = function._local_numbers().all() if function else {}
            found = next((each for each in numbers if str(numbers[each]) == key), None)
        elif not isinstance(found, Value):
            found = names.get(self._module_name(key))
        if not isinstance(found, Value):
            self.undefined("value", "%", key, token, (*self.locals, *self.bindings, *names))
        return self._checked_reference(found, token)

    def block_of(self, function: Function, key: str) -> Local | None:
        if function._module is None:
            return super().block_of(function, key)
        bound = self.bindings.get(key)
        block = bound if isinstance(bound, Block) else function.blocks.get(self._module_name(key))
        return block if block is not None and block._function is function else None

    def missing_group(self, key: str, token: Tree) -> Attributes:
        if key not in self.module._written.groups:
            self.undefined("attribute group", "#", key, token, ())
        return self.module._written.groups[key]

    def binds_constant(self, token: Tree) -> bool:
        return not self.shares_plans and _is_constant(self.bindings.get(self.key(token)))

    def given_name(self, name: str) -> str:
        bound = self.bindings.get(name)
        if isinstance(bound, str) and expect_name(bound) is None:
            raise EditError(f"'{name}' is bound to an empty name")
        return bound if isinstance(bound, str) else name

    def bound(self, token: Tree, may_be_local: bool = False) -> Metadata:
        name = unescape(self.text(token)[1:])
        if name not in self.bindings:
            self.undefined("keyword argument", "!", name, token, self.bindings)
        member = self.checked(token, as_operand if may_be_local else as_member, self.bindings[name])
        return (
            member
            if isinstance(member, Node) and not member.module
            else self._checked_reference(member, token)
        )

    def _module_name(self, key: str) -> str:
        return self.given_name(key.removeprefix("'"))

    def _checked_reference(self, found: T, token: Tree) -> T:
        """Return `found`, or report at `token` that it is erased or belongs elsewhere."""
        self.checked(token, Checker(self.module).parts, [found], self.function)
        return found

    # ---- Errors

    def raise_errors(self) -> None:
        self.errors += self.written.unknown_words
        try:
            super().raise_errors()
        except ParseError as error:
            raise SnippetError(error.diagnostics) from None

    def check_each(self, definitions: Iterable[E], check: Callable[[E], object]) -> None:
        """Call `check` on each definition, and report a failure at that definition's statement."""
        for each in definitions:
            try:
                check(each)
            except FAILURES as failure:
                self.origin = max(each._origin, 0)
                self.fail(failure)

    # ---- Reading

    def parse_as(self, rule: Start) -> tuple[Statement, int]:
        """Parse the start of the text by one of the grammar's start symbols. Say where it ends."""
        parsed = self.unit.scanner.snippet(rule)
        self.raise_errors()
        assert parsed is not None
        return parsed

    def lowered(self, statement: Statement, lower: Callable[[Tree], T]) -> T:
        results: list[T] = []
        self.each([statement], lambda tree: results.append(lower(tree)))
        self.raise_errors()
        return results[0]

    def read_whole(self, rule: Start, lower: Callable[[Context, Tree], T]) -> T:
        """Read a text that holds one type or one constant, and nothing else."""
        statement, end = self.parse_as(rule)
        self.each(self.unit.scan_body(end, len(self.source.text))[:1], _refuse_more)
        return self.lowered(statement, lambda tree: lower(self, tree.children[0]))

    def index_nodes(self, position: int) -> None:
        """Index a text that can only define numbered nodes."""
        self.index(position)
        for statements in self.unit.statements.values():
            self.each(statements, _refuse_more)
        self.raise_errors()

    def index(self, position: int = 0) -> None:
        self.unit.index(position)
        for kind in _FILE_ONLY:
            self.each(self.unit.statements[kind], _refuse_file_only)
        self.raise_errors()

    def entities(self) -> Entities:
        """Read an indexed text of top-level statements."""
        unit, module = self.unit, self.module
        unit.declare()
        unit.read_nodes()
        for function in unit.globals:
            if isinstance(function, Function):
                if function._blocks is None:
                    unit.read_body(function)
                self.check_each(function._spellings.values(), self._give_name)
                self.check_each([function], _check_names_differ)
        definitions: list[Entity] = [*unit.structs, *unit.comdats, *unit.globals]
        definitions.sort(key=lambda each: each._origin)
        self.check_each(definitions, lambda each: module._table_of(each)._check_free(each._name))
        self.raise_errors()
        nodes = [self.written.nodes[key] for key in self.written.node_origins]
        for node in nodes:
            if isinstance(node, Node):
                node._origin, node._number = NOWHERE, None
        return Entities([*self.implicit_functions, *definitions], list(unit.named.values()), nodes)

    def code(self, function: Function) -> list[Block]:
        """Read a part of a body. The first block holds what comes before any label."""
        statements = self.unit.scan_body(0, len(self.source.text))
        self.raise_errors()
        numbering = Numbering(self, {})
        # A result with no written name takes a number, which must not hide the function's `%0`.
        numbering.next = _UNUSED_NUMBER
        blocks = self.unit.bodies.read(function, statements, numbering, Block())
        self.check_each(numbering.table.values(), self._give_name)
        self.check_each(numbering.table.values(), lambda each: _check_free(function, each))
        self.raise_errors()
        return blocks

    def _give_name(self, local: Local) -> None:
        if local._name in self.bindings:
            local._name = self.given_name(str(local._name))
            check_local_name(local._name, local._type)


def read_type(module: Module, text: str, bindings: Mapping[str, object]) -> Type:
    return Snippet(module, text, bindings).read_whole("type_snippet", lower_type)


def read_constant(module: Module, text: str, bindings: Mapping[str, object]) -> Constant:
    return Snippet(module, text, bindings).read_whole("constant_snippet", typed_constant)


def read_metadata(module: Module, text: str, bindings: Mapping[str, object]) -> Metadata:
    """Return the first piece of metadata. Definitions of the nodes that it uses may follow it."""
    snippet = Snippet(module, text, bindings)
    if _STARTS_DEFINITION.match(text):
        snippet.index_nodes(0)
        return snippet.entities().nodes[0]

    def lower(tree: Tree) -> Metadata:
        *distinct, member = tree.children
        found = snippet.unit.metadata.member(member, bool(distinct))
        if isinstance(found, Node) and member.kind in ("tuple", "debug_node"):
            found._origin = NOWHERE
        return found

    statement, end = snippet.parse_as("metadata_snippet")
    if end == len(text):
        return snippet.lowered(statement, lower)
    snippet.index_nodes(end)
    metadata = snippet.lowered(statement, lower)
    snippet.entities()  # This fills in the numbered nodes.
    return metadata


def _is_constant(binding: object) -> bool:
    return isinstance(binding, (Constant, int, float, bytes))


def _check_free(function: Function, local: Local) -> None:
    try:
        function._free_name(local._name)
    except EditError as error:
        raise EditError(f"{error}; a number such as %0 never clashes") from None


def _check_names_differ(function: Function) -> None:
    names = [each._name for each in function._spellings.values() if each._name is not None]
    if len(set(names)) < len(names):
        raise EditError(f"two values of {function._label} are bound to the same name")


def _refuse_more(tree: Tree) -> None:
    raise LoweringError("expected the snippet to end before this", tree)


def _refuse_file_only(tree: Tree) -> None:
    raise LoweringError("this statement can only be read from a file")
