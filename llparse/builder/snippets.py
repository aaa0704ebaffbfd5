"""Read pieces of text for a module that exists. Nothing here changes the module's contents."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping
from itertools import chain
from typing import NamedTuple, TypeGuard, TypeVar, cast

from llparse.builder.bindings import SCALARS, roles_in, with_items
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import NOWHERE, Editable, Printable, expect_name
from llparse.ir.edit.validation import Checker
from llparse.ir.meta.metadata import Metadata, NamedMetadata, Node, as_member, as_operand
from llparse.ir.module import Module, Written
from llparse.ir.operands.constants import (
    Constant,
    ConstantString,
    number_constant,
)
from llparse.ir.operands.expressions import pointer_cast
from llparse.ir.operands.values import InlineAsm, Local, Value, check_local_name
from llparse.ir.symbols.globals import Comdat, Entity, GlobalValue
from llparse.ir.typesystem.types import (
    I1,
    I32,
    ArrayType,
    FunctionType,
    IntType,
    NamedStruct,
    PointerType,
    Type,
)
from llparse.lower.bodies import Numbering, Pending
from llparse.lower.context import FAILURES, AlreadyReportedError, Context, LoweringError
from llparse.lower.unit import Unit
from llparse.messages import EditError, ParseError, suggestion
from llparse.source import read_integer, read_name, unescape, written_key
from llparse.syntax.shorthand import CALLEE_OF, TYPE_OF, SpelledOut, spellings
from llparse.syntax.statements import ScannedStatement
from llparse.syntax.tables import Start
from llparse.syntax.tree import Tree

T = TypeVar("T")
E = TypeVar("E", bound=Editable)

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

    source: SpelledOut

    def __init__(
        self,
        module: Module,
        text: str,
        bindings: Mapping[str, object],
        rule: Start = "statement",
        prefix: str = "",
    ) -> None:
        """`prefix` is a keyword that the text may leave out."""
        module._load_symbols()
        self.bindings = dict(with_items(bindings))
        roles = roles_in(
            text, bindings, lambda e: e in module.types._names or e in module._written.types
        )
        source = SpelledOut(text, spellings(text, rule, roles, prefix), self.bindings)
        super().__init__(module, source, Written())
        self.releases = module._releases.copy()
        self.shares_plans = not (
            source.has_literals or any(map(_is_constant, self.bindings.values()))
        )
        self.unit, self._rule = Unit(self), rule
        self.own_keys: Container[str] = ()
        """The names and numbers that the code defines."""
        self.callees: set[str] = set()
        """The bindings that have given a call more than their type."""
        self.looked_up: set[Printable] = set()
        """What else the result depends on, although it may not mention it."""

    @property
    def planned(self) -> Pending:
        return self.unit.bodies.planned

    # ---- What the text leaves out

    def implied_type(self, type_tree: Tree, wanted: Type | None) -> Type | None:
        written = self._made_up(type_tree, TYPE_OF)
        if written and written[0] not in "%@":
            return self._type_of_literal(written, type_tree, wanted)
        bound = self.bindings.get(_name_in(written)) if written.startswith("%") else None
        if isinstance(bound, int) and wanted is I32 and not -1 << 31 <= bound < 1 << 32:
            raise LoweringError(f"{bound} does not fit in an 'i32'; write its type", type_tree)
        if isinstance(bound, bool):
            return wanted or I1
        is_array = written and wanted and _decays(self._value_of(written, type_tree, True), wanted)
        return wanted if is_array or isinstance(bound, (int, float)) else None

    def _type_of_literal(self, written: str, tree: Tree, wanted: Type | None) -> Type:
        if written in ("true", "false"):
            return I1
        if wanted is None:
            raise LoweringError(f"expected a type before '{written}', as nothing implies one", tree)
        if written.lstrip("-").isdigit() and isinstance(wanted, IntType):
            self.checked(tree, number_constant, wanted, read_integer(written))
        return wanted

    def known_type(self, tree: Tree) -> Type | None:
        found: Value | None = None
        if tree.kind == "LOCAL":
            found = self.locals.get(self.key(tree)) or self._local(self.key(tree))
        elif tree.kind == "GLOBAL":
            found = self._global(self.key(tree))
        return found._type if found else None

    def bare_callee(self, type_tree: Tree) -> tuple[FunctionType, int, Function | None] | None:
        if not (written := self._made_up(type_tree, CALLEE_OF)):
            return None
        callee = self._value_of(written, type_tree)
        assert callee is not None
        pointer, symbol = callee._type, callee if isinstance(callee, GlobalValue) else None
        type = symbol._value_type if symbol else getattr(pointer, "pointee", None)
        type = callee.function_type if isinstance(callee, InlineAsm) else type
        if not (isinstance(type, FunctionType) and isinstance(pointer, PointerType)):
            why = f"the type of the function that '{written}' points to is not known"
            raise LoweringError(f"{why}; write the type of the result before it", type_tree)
        if not isinstance(callee, Local):
            self.callees.add(_name_in(written))
            self.looked_up.add(callee)
        return type, pointer.addrspace, symbol if isinstance(symbol, Function) else None

    def _made_up(self, type_tree: Tree, start: str) -> str:
        """Return the value that a made-up type is for, as it is written, or else nothing."""
        name = str(self.name(type_tree.children[0])) if type_tree.kind == "named_type" else ""
        return name.removeprefix(start) if name.startswith(start) else ""

    def _value_of(self, written: str, token: Tree, may_be_number: bool = False) -> Value | None:
        sigil, key = written[0], written_key(written[1:])
        bound = self.bindings.get(_name_in(written))
        found: object = self.locals.get(key) if sigil == "%" else self.written.globals.get(key)
        if found is None and isinstance(bound, (int, float)) and sigil == "%":
            if may_be_number:
                return None
            raise LoweringError(f"'{written}' is a number here, so write a type before it", token)
        found = found or (self._local(key) if sigil == "%" else self._global(key))
        if not isinstance(found, Value):
            self._refuse_if_bound(key, token)
            if sigil + key in self.failed_names:
                raise AlreadyReportedError
            hint = (
                suggestion(key, self.bindings, sigil) or "; if it is defined later, write its type"
            )
            raise LoweringError(
                f"use of undefined value '{written}'{hint}", token, "undefined-name"
            )
        return found

    # ---- Names that the text does not define

    def missing_global(self, key: str, token: Tree) -> Constant:
        if (found := self._global(key)) is None:
            self.undefined("global", "@", key, token, (*self.module._symbols, *self.bindings))
        return self._checked_reference(found, token)

    def _global(self, key: str) -> Constant | None:
        module, found = self.module, self.bindings.get(key)
        if isinstance(found, Constant) or not key.isdigit():
            return found if isinstance(found, Constant) else module.get(self._module_name(key))
        # Erasing a global can renumber the others, and `str()` writes the new numbers.
        written = module._written.globals.get(key)
        unnamed = (e for e in chain([written], module.symbols) if e and e._module and not e._name)
        return next((each for each in unnamed if each.reference == f"@{key}"), written)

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
        if key not in written.nodes and key in written.shown_nodes:
            return self._checked_reference(written.shown_nodes[key], token)
        if key not in written.nodes:
            self.undefined("metadata", "!", key, token, ())
        return self._checked_reference(written.nodes[key], token)

    def missing_type(self, key: str, token: Tree) -> Type:
        if key.startswith(f"'{TYPE_OF}"):
            written = key.removeprefix(f"'{TYPE_OF}")
            if written[0] not in "%@":
                return self._type_of_literal(written, token, None)
            value = self._value_of(written, token)
            assert value is not None
            return self._checked_reference(value._type, token)
        found = self.bindings.get(key.removeprefix("'"))
        if not isinstance(found, Type):
            found = self.module.types.get(self._module_name(key))
        if found is None:
            found = self.module._written.types.get(key)
            if found is None or (isinstance(found, NamedStruct) and not key.isdigit()):
                self.undefined("type", "%", key, token, (*self.module.types._names, *self.bindings))
        return self._checked_reference(found, token)

    def missing_local(self, key: str, token: Tree, type: Type) -> Value:
        bound = self.bindings.get(key.removeprefix("'"))
        if isinstance(bound, (int, float)):
            return self.checked(token, number_constant, type, bound)
        if (found := self._local(key)) is None:
            self._refuse_if_bound(key, token)
            names = self.function._local_names() if self.function and self.function._module else {}
            self.undefined("value", "%", key, token, (*self.locals, *self.bindings, *names))
        found = self._checked_reference(found, token)
        return pointer_cast(found, type) if _decays(found, type) else found

    def _refuse_if_bound(self, key: str, token: Tree) -> None:
        name = key.removeprefix("'")
        if not isinstance(bound := self.bindings.get(name, ""), str):
            raise LoweringError(f"'{name}' is bound to {bound!r}, which is not a value", token)

    def _local(self, key: str) -> Value | None:
        bound = self.bindings.get(key.removeprefix("'"), "")
        function = self.function if self.function and self.function._module else None
        if isinstance(bound, (Value, bytes)):
            return ConstantString(bound) if isinstance(bound, bytes) else bound
        if function is None or not isinstance(bound, str):
            return None
        if key.isdigit():
            return function._local_numbers().find(int(key))
        return function._local_names().get(self._module_name(key))

    def block_of(self, function: Function, key: str) -> Local | None:
        if function._module is None:
            return super().block_of(function, key)
        bound = self.bindings.get(key)
        named = (
            function._local_numbers().find(int(key))
            if key.isdigit()
            else function.blocks.get(self._module_name(key))
        )
        block = bound if isinstance(bound, Block) else named
        return block if isinstance(block, Block) and block._function is function else None

    def missing_group(self, key: str, token: Tree) -> Attributes:
        if key not in self.module._written.groups:
            self.undefined("attribute group", "#", key, token, ())
        return self.module._written.groups[key]

    def binds_constant(self, token: Tree, is_fixed: bool) -> bool:
        if self.shares_plans or self.key(token) in self.locals:
            return False
        bound = self.bindings.get(self.key(token).removeprefix("'"))
        is_array = isinstance(bound, GlobalValue) and self.is_typed and _is_array(bound)
        return _is_constant(bound) and (
            is_fixed or is_array or not isinstance(bound, (int, float, *SCALARS))
        )

    def given_name(self, name: str) -> str:
        bound = self.bindings.get(name, name)
        if bound is None:
            raise EditError(f"'{name}' is bound to None, which only a new local value can be")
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

    def parse(self) -> tuple[ScannedStatement, int]:
        """Parse the start of the text by one of the grammar's start symbols. Say where it ends."""
        parsed = self.unit.scanner.snippet(self._rule)
        self.raise_errors()
        assert parsed is not None
        return parsed

    def lowered(self, statement: ScannedStatement, lower: Callable[[Tree], T]) -> T:
        results: list[T] = []
        self.each([statement], lambda tree: results.append(lower(tree)))
        self.raise_errors()
        return results[0]

    def read_whole(self, lower: Callable[[Context, Tree], T]) -> T:
        """Read a text that holds one type or one constant, and nothing else."""
        statement, end = self.parse()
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
        unit = self.unit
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
        self.check_each(definitions, self._check_free)
        self.raise_errors()
        nodes = [self.written.nodes[key] for key in self.written.node_origins]
        for node in nodes:
            if isinstance(node, Node):
                node._origin, node._number = NOWHERE, None
        return Entities([*self.implicit_functions, *definitions], list(unit.named.values()), nodes)

    def declaration(self) -> Function:
        """Read a text that declares one function, whose name may be taken."""
        self.index()
        for kind, statements in self.unit.statements.items():
            self.each(statements[kind == "global" :], _refuse_more)
        self.unit.declare()
        self.raise_errors()
        (function,) = self.unit.globals
        assert isinstance(function, Function)
        return function

    def code(self, function: Function) -> list[Block]:
        """Read a part of a body. The first block holds what comes before any label."""
        statements = self.unit.scan_body(0, len(self.source.text))
        self.raise_errors()
        numbering = Numbering(self, {})
        # A result with no written name takes a number, which must not hide the function's `%0`.
        numbering.next = _UNUSED_NUMBER
        blocks = self.unit.bodies.read(function, statements, numbering, Block())
        self.own_keys = numbering.table
        self.check_each(numbering.table.values(), self._give_name)
        self.check_each(numbering.table.values(), lambda each: self._claim_name(function, each))
        self.raise_errors()
        return blocks

    def _check_free(self, entity: Entity) -> None:
        if declaration_for(entity, self.module) is None:
            self.module._table_of(entity)._check_free(entity._name)

    def _claim_name(self, function: Function, local: Local) -> None:
        """The text of one of the function's own instructions gives a copy, under a free name."""
        owner = function._local_names().get(local._name or "")
        start = self.source.skip_blanks(local._origin)
        if isinstance(owner, Instruction) and self.source.text.startswith(str(owner), start):
            local._name = function.unique_name(str(local._name))
        try:
            function._free_name(local._name)
        except EditError as error:
            raise EditError(f"{error}; a number such as %0 never clashes") from None

    def _give_name(self, local: Local) -> None:
        if local._name in self.bindings:
            if self.bindings[str(local._name)] is None:
                local._name = None
                return
            local._name = self.given_name(str(local._name))
            check_local_name(local._name, local._type)


def _is_constant(binding: object) -> bool:
    return isinstance(binding, (Constant, int, float, bytes))


def declaration_for(entity: Entity, module: Module) -> Function | None:
    """Return the module's declaration of a function that a snippet defines."""
    if not isinstance(entity, Function) or entity.is_declaration or entity._name is None:
        return None
    found = module.get(entity._name)
    if not isinstance(found, Function) or not found.is_declaration:
        return None
    ways = [(e._value_type, e._type, e._convention) for e in (found, entity)]
    if ways[0] != ways[1]:
        declared = f"{found._convention} {found._value_type}".removeprefix("ccc ")
        raise EditError(f"{found._label} is declared differently, as '{declared}'")
    return found


def _name_in(written: str) -> str:
    return str(read_name(written[1:]))


def _is_array(symbol: GlobalValue) -> bool:
    return isinstance(symbol._value_type, ArrayType)


def _decays(value: Value | None, type: Type) -> TypeGuard[GlobalValue]:
    """With typed pointers, a global array such as a string can stand for its first element."""
    array = value._value_type if isinstance(value, GlobalValue) else None
    is_pointer = isinstance(type, PointerType) and type.addrspace == getattr(
        value, "addrspace", None
    )
    return (
        is_pointer
        and isinstance(array, ArrayType)
        and array.element is cast(PointerType, type).pointee
    )


def _check_names_differ(function: Function) -> None:
    names = [each._name for each in function._spellings.values() if each._name is not None]
    if len(set(names)) < len(names):
        raise EditError(f"two values of {function._label} are bound to the same name")


def _refuse_more(tree: Tree) -> None:
    raise LoweringError("expected the snippet to end before this", tree)


def _refuse_file_only(tree: Tree) -> None:
    raise LoweringError("this statement can only be read from a file")
