"""Metadata: nodes, the references to them, and operands of the type `metadata`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Literal, NamedTuple, TypeVar

from llparse.ir.meta.debuginfo import DI_CLASSES, DIEnumerator
from llparse.ir.meta.difields import (
    UnknownValue,
    checked_number,
    field_features,
    missing_field,
    word_features,
)
from llparse.ir.meta.metadata import (
    Attached,
    DIArgList,
    DIExpression,
    MDTuple,
    Metadata,
    Node,
    must_be_distinct,
)
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import Type
from llparse.lower.constants import lower_constant, typed_constant, wrong_type
from llparse.lower.context import AlreadyReportedError, Context, LoweringError
from llparse.lower.types import lower_type
from llparse.memo import Memo
from llparse.messages import EditError, suggestion
from llparse.source import LINE_END, read_integer, unescape, written_key
from llparse.spec.debuginfo import ARGUMENT_LISTS, NODES, UNCOUNTED_SUBRANGES, FieldRow, NodeRow
from llparse.spec.dwarf import ENUMS
from llparse.spec.releases import NUMBERED_ARGUMENT_LISTS, UNTYPED_SUBPROGRAMS
from llparse.syntax.parser import BLANK
from llparse.syntax.statements import Holes, ScannedStatement, Scanner, Shape
from llparse.syntax.tree import NO_HOLE, Token, Tree

T = TypeVar("T")
Reader = Callable[[Holes], Metadata]
"""Gives an operand from the holes of the current statement."""
Head = tuple[type[Node], bool]
"""The class of a node, and whether it is distinct."""

_HEAD = re.compile(r"[\r\n]*+![0-9]++ = (distinct )?(![A-Za-z]*+)[({]")
_CLASSES: dict[str, type[Node]] = {"!": MDTuple, **{f"!{k}": v for k, v in DI_CLASSES.items()}}
_EXPRESSION_WORDS = ENUMS["op"] | ENUMS["encoding"]
_METADATA_KINDS = frozenset(
    ("node_id", "bound_node", "tuple", "debug_node", "debug_expression", "argument_list")
) | {"metadata_string", "typed_value"}


class _NodePlan(NamedTuple):
    """How to get the fields of every debug-info node that has one tree."""

    fixed: dict[str, object]
    references: list[tuple[str, int]]
    numbers: list[tuple[str, int, int]]
    strings: list[tuple[str, int]]
    others: list[tuple[str, Callable[[Holes], object]]]
    must_be_distinct: bool


class Variation(NamedTuple):
    """A field or a member that one hole alone decides, whatever else its node has."""

    kind: Literal["node", "number", "string"]
    place: str | int
    hole: int
    limit: int = 0


class MetadataReader:
    def __init__(self, cx: Context, scanner: Scanner) -> None:
        self.cx = cx
        self.nodes = cx.written.nodes
        self.statements: dict[str, ScannedStatement] = {}
        """The definitions that have been scanned already. Each of the others is one plain line."""
        self._scanner = scanner
        self._owner = None if cx.is_snippet else cx.module
        self._plans: dict[Tree, _NodePlan] = {}
        self.integers: Memo[int] = Memo(read_integer)  # also lets equal numbers share memory
        self._expressions: dict[tuple[str, ...], DIExpression] = {}

    # ---- Definitions

    def node(self, written: str, token: Tree) -> Metadata:
        """Return what `!N` stands for. A node is an empty shell until it is filled."""
        node = self.nodes.get(written)
        if node is not None:
            return node
        origin = self.cx.written.node_origins.get(written)
        if origin is None:
            key = written_key(written)
            return self.cx.missing_node(key, token) if key == written else self.node(key, token)
        node = self.nodes[written] = self._shell(written, origin)
        return node

    def defined_node(self, key: str) -> Metadata:
        """Return what `!N` stands for, where N is known to be defined and no token names it."""
        return self.node(key, BLANK)

    def head_of(self, key: str) -> Head | None:
        """Return how the plain line of a number starts, unless it has no node."""
        head = _HEAD.match(self.cx.source.text, self.cx.written.node_origins[key])
        return (_CLASSES[head[2]], bool(head[1])) if head and head[2] in _CLASSES else None

    def shells(self, keys: Sequence[str], heads: Sequence[Head | None]) -> list[Node | None]:
        """Return the node of each plain line whose head is given."""
        known, origins, module = self.nodes, self.cx.written.node_origins, self.cx.module
        nodes: list[Node | None] = []
        for key, head in zip(keys, heads, strict=True):
            if head is None:
                nodes.append(None)
                continue
            node = known.get(key)
            if not isinstance(node, Node):
                node = known[key] = head[0]._shell(head[1], origins[key], int(key))
                node._module = module
                module._nodes.append(node)
            nodes.append(node)
        return nodes

    def add_scanned_shells(self) -> None:
        """Make the shells of the nodes that are not on plain lines, where that cannot fail."""
        for key, (_, shape, _) in self.statements.items():
            body = shape.tree.children[-1]
            if body.kind in ("tuple", "debug_node") and _class_name(body) in _CLASSES:
                self.defined_node(key)

    def fill(self, node: Node) -> Shape:
        """Give a shell its fields or members, and return the shape of its statement."""
        cx = self.cx
        statement = self._statement(str(node._number), node._origin, node.__class__.__name__)
        cx.origin, shape, cx.holes = statement
        node._values = self._values(node, shape.tree.children[-1])
        return shape

    def may_name_symbols(self, node: Node) -> bool:
        """Tell if the text of a node may mention a global or a named type."""
        if statement := self.statements.get(str(node._number)):
            return any(token and token.kind in ("GLOBAL", "LOCAL") for token in statement[1].holes)
        return "%" in self.line_of(node)

    def line_of(self, node: Node) -> str:
        """Return the text of a node that has a plain line."""
        source = self.cx.source
        start = source.skip_blanks(node._origin)
        end = LINE_END.search(source.text, start)
        return source.text[start : end.start() if end else None]

    def variations(self, shape: Shape) -> list[Variation] | None:
        """Say how other nodes can differ from the one of this shape that was just filled.

        Return None if it holds a node inline, which the others cannot share.
        """
        body = shape.tree.children[-1]
        if any(each.kind in ("tuple", "debug_node") and each is not body for each in body.walk()):
            return None
        if body.kind == "tuple":
            return [
                Variation("node", at, each.children[0].hole)
                for at, each in enumerate(body.children)
                if each.kind == "node_id" and each.children[0].kind == "METADATA_ID"
            ]
        plan = self._plans.get(body) or self._plan(NODES[body.children[0].text[1:]], body)
        return [
            *(Variation("node", *each) for each in plan.references),
            *(Variation("number", *each) for each in plan.numbers),
            *(Variation("string", *each) for each in plan.strings),
        ]

    def _statement(self, key: str, origin: int, kind: str = "") -> ScannedStatement:
        statement = self.statements.get(key) or self._scanner.statement_at(origin, kind)
        if statement is None:
            raise AlreadyReportedError
        return statement

    def _shell(self, key: str, origin: int) -> Metadata:
        cx = self.cx
        head = None if key in self.statements else _HEAD.match(cx.source.text, origin)
        if head and head[2] in _CLASSES:
            return self._new(_CLASSES[head[2]], bool(head[1]), origin, int(key))
        outer = cx.origin, cx.holes
        try:
            tree = cx.enter(self._statement(key, origin))
            body = tree.children[-1]
            if body.kind in ("tuple", "debug_node"):
                return self._new(self._class_of(body), len(tree.children) == 3, origin, int(key))
            if body.kind == "argument_list":
                cx.require_spelling(NUMBERED_ARGUMENT_LISTS, body)
            return self.member(body)
        except LoweringError as error:
            cx.fail(error)
            cx.failed_names.add(f"!{key}")
            if cx.module._loader is None:
                del cx.written.node_origins[key]
            raise AlreadyReportedError from None
        finally:
            cx.origin, cx.holes = outer

    def _new(self, cls: type[Node], distinct: bool, origin: int, number: int | None) -> Node:
        node = cls._shell(distinct, origin, number)
        if self._owner is not None:
            node._module = self._owner
            self._owner._nodes.append(node)
        return node

    def _class_of(self, body: Tree) -> type[Node]:
        name = _class_name(body)
        if name not in _CLASSES:
            hint = suggestion(name[1:], (*NODES, "DIExpression", "DIArgList"), "!")
            raise LoweringError(f"unknown kind of metadata node '{name}'{hint}", body)
        return _CLASSES[name]

    def _values(self, node: Node, body: Tree) -> list[Metadata] | dict[str, object]:
        if body.kind == "tuple":
            members = []
            for each in body.children:
                hole = each.children[0].hole if each.kind == "node_id" else NO_HOLE
                known = None if hole == NO_HOLE else self.nodes.get(self.cx.holes[hole])
                members.append(self.member(each) if known is None else known)
            return members
        plan = self._plans.get(body) or self._plan(NODES[body.children[0].text[1:]], body)
        fixed, references, numbers, strings, others, needs_distinct = plan
        if needs_distinct and not node._distinct:
            raise LoweringError(f"this '{body.children[0].text}' must be 'distinct'", body)
        values, holes = fixed.copy(), self.cx.holes
        for name, hole in references:
            found = self.nodes.get(holes[hole])
            values[name] = self._reference(body, hole) if found is None else found
        for name, hole, limit in numbers:
            number = values[name] = self.integers[holes[hole]]
            if not 0 <= number <= limit:
                row = NODES[body.children[0].text[1:]].fields[name]
                self.cx.checked(_token_at(body, hole), checked_number, row, number)
        for name, hole in strings:
            values[name] = unescape(holes[hole][:-1])
        for name, read in others:
            values[name] = read(holes)
        if node.__class__ is DIEnumerator:
            self._check_enumerator(values, body)
        return values

    def _check_enumerator(self, values: dict[str, object], body: Tree) -> None:
        value = values["value"]
        assert isinstance(value, int)
        if value < 0 and values.get("isUnsigned"):
            raise LoweringError("the 'value' of an unsigned enumerator cannot be negative", body)
        if value.bit_length() >= 64:
            for feature in field_features(DIEnumerator._row.fields["value"], value):
                self.cx.require(feature, body)

    def _reference(self, body: Tree, hole: int) -> Metadata:
        written = self.cx.holes[hole]
        is_defined = written in self.cx.written.node_origins
        return self.node(written, body if is_defined else _token_at(body, hole))

    # ---- References

    def member(self, tree: Tree, distinct: bool = False) -> Metadata:
        """Return metadata that refers to no local value. `distinct` applies to an inline node."""
        cx, kind = self.cx, tree.kind
        if kind == "node_id":
            token = tree.children[0]
            return self.node(cx.text(token).removeprefix("!"), token)
        if kind == "typed_value":
            return self._constant(tree)
        if kind == "metadata_string":
            return cx.string(tree.children[0])
        if kind == "null":
            return None
        if kind == "debug_expression":
            return self._expression(tree)
        if kind == "argument_list":
            cx.require(ARGUMENT_LISTS, tree)
            return DIArgList([typed_constant(cx, each) for each in tree.children])
        if kind == "bound_node":
            return cx.bound(tree.children[0])
        node = self._new(self._class_of(tree), distinct, cx.origin, None)
        node._values = self._values(node, tree)
        return node

    def _constant(self, tree: Tree) -> Value:
        cx = self.cx
        cx.is_in_metadata = tree.children[1].kind == "keyword_constant"
        try:
            return typed_constant(cx, tree)
        finally:
            cx.is_in_metadata = False

    def attached_node(self, tree: Tree) -> Node | DIExpression:
        node = self.member(tree)
        if not isinstance(node, (Node, DIExpression)):
            raise LoweringError("expected a metadata node", tree)
        return node

    def attachments(self, trees: Sequence[Tree]) -> Attached:
        return tuple(
            (attachment_kind(each), self.attached_node(each.children[1])) for each in trees
        )

    def operand_reader(self, tree: Tree) -> Reader:
        """Prepare to read a record's operand, or what follows the type `metadata`."""
        if tree.kind == "node_id" and tree.children[0].kind == "METADATA_ID":
            token = tree.children[0]
            return lambda holes: self.node(holes[token.hole], token)
        if tree.kind == "argument_list":
            self.cx.require(ARGUMENT_LISTS, tree)
            readers = [self._value_reader(each) for each in tree.children]
            return lambda holes: DIArgList([read(holes) for read in readers])
        if tree.kind == "bound_node":
            return lambda holes: self.cx.bound(tree.children[0], may_be_local=True)
        if tree.kind == "typed_value":
            return self._value_reader(tree)
        if tree.kind == "debug_expression":
            return _cached_by_holes(self._expression, tree)
        return lambda holes: self.member(tree)

    def _value_reader(self, tree: Tree) -> Callable[[Holes], Value]:
        written_type, token = tree.children
        if token.kind != "LOCAL":
            return _cached_by_holes(self._constant, tree)
        if written_type.holes():
            return lambda holes: local_value(self.cx, lower_type(self.cx, written_type), token)
        type = lower_type(self.cx, written_type)
        return lambda holes: local_value(self.cx, type, token)

    def _expression(self, tree: Tree) -> DIExpression:
        cx = self.cx
        texts = tuple(map(cx.text, tree.children))
        if texts not in self._expressions:
            elements: list[str | int] = []
            for token in tree.children:
                if token.kind == "INTEGER":
                    elements.append(cx.unsigned(token, 64))
                    continue
                elements.append(token.text)
                if row := _EXPRESSION_WORDS.get(token.text):
                    cx.require(row.called(f"'{row.name}'"), token)
                else:
                    cx.unknown_word(token.text, "DWARF operation", token, _EXPRESSION_WORDS)
            self._expressions[texts] = DIExpression(elements)
        return self._expressions[texts]

    # ---- The fields of debug-info nodes

    def _plan(self, row: NodeRow, body: Tree) -> _NodePlan:
        cx = self.cx
        cx.require(row.called(f"'!{row.name}'"), body)
        plan = _NodePlan({}, [], [], [], [], False)
        for field in body.children[1:]:
            label, tree = field.children
            name = _field_name(cx, label)
            if name in plan.fixed:
                raise LoweringError(f"duplicate field '{name}'", label)
            plan.fixed[name] = None
            if name not in row.fields:
                if not (name.isascii() and name.isidentifier()):
                    raise LoweringError("expected the name of a field", label)
                cx.unknown_word(name, f"field of '!{row.name}':", label, row.fields)
                plan.others.append((name, partial(self._unknown_field, tree)))
                continue
            try:
                self._plan_field(plan, row.fields[name], tree)
            except EditError as error:
                raise LoweringError(str(error), tree, error._code) from None
        if missing := missing_field(row, plan.fixed):
            raise LoweringError(missing, body)
        if row.name == "DISubprogram" and not _has_type(cx, body):
            cx.require(UNTYPED_SUBPROGRAMS, body)
        if row.name == "DISubrange" and "count" not in plan.fixed:
            cx.require(UNCOUNTED_SUBRANGES, body)
        if "language" in plan.fixed and "sourceLanguageName" in plan.fixed:
            raise LoweringError("'language' and 'sourceLanguageName' exclude each other", body)
        if "language" in plan.fixed and "sourceLanguageVersion" in plan.fixed:
            raise LoweringError("'sourceLanguageVersion' needs 'sourceLanguageName'", body)
        flags = {name: self._field(row.fields[name], tree) for name, tree in _flag_fields(cx, body)}
        plan = plan._replace(must_be_distinct=must_be_distinct(row, flags))
        has_fixed_labels = all(label.children[0].hole == NO_HOLE for label in body.children[1:])
        if has_fixed_labels and not any(tree.holes() for _, tree in _flag_fields(cx, body)):
            self._plans[body] = plan
        return plan

    def _plan_field(self, plan: _NodePlan, row: FieldRow, tree: Tree) -> None:
        first = tree.children[0] if tree.children else tree
        is_number = tree.kind == "words" and len(tree.children) == 1 and first.kind == "INTEGER"
        for feature in field_features(row, 0 if is_number else None):
            self.cx.require(feature, tree)
        if tree.kind == "node_id" and first.kind == "METADATA_ID" and _takes_node(row):
            plan.references.append((row.name, first.hole))
        elif is_number and first.hole != NO_HOLE and "signed" in row.kind and row.limit:
            plan.numbers.append((row.name, first.hole, row.limit))
        elif tree.kind == "STRING" and row.kind == "string" and row.nullable:
            plan.strings.append((row.name, tree.hole))
        elif tree.kind in ("words", "boolean", "null") and not tree.holes():
            plan.fixed[row.name] = self._field(row, tree)
        else:
            plan.others.append((row.name, lambda holes: self._field(row, tree)))

    def _field(self, row: FieldRow, tree: Tree) -> object:
        cx, kind = self.cx, tree.kind
        if kind in _METADATA_KINDS and _takes_node(row):
            return self.member(tree)
        if kind == "null" and _takes_node(row):
            if not row.nullable:
                raise LoweringError(f"'{row.name}' cannot be null", tree)
            return None
        if kind == "members" and row.kind == "nodes":
            return tuple(map(self.member, tree.children))
        if kind == "boolean" and row.kind == "bool":
            return tree.children[0].text == "true"
        if row.kind == "string" and kind in ("STRING", "bound_node"):
            string = cx.string(tree) if kind == "STRING" else self.member(tree)
            if not (isinstance(string, str) and (string or row.nullable)):
                raise LoweringError(f"'{row.name}' needs a string that is not empty", tree)
            return string
        if kind == "words" and row.kind == "flags":
            return frozenset(self._word(row, each) for each in tree.children)
        if kind == "words" and len(tree.children) == 1:
            token = tree.children[0]
            if row.kind == "enum" or (token.kind == "INTEGER" and row.kind in _NUMBER_KINDS):
                return self._word(row, token)
        raise LoweringError(f"expected {_EXPECTED[row.kind]} for '{row.name}'", tree)

    def _word(self, row: FieldRow, token: Tree) -> str | int:
        if token.kind == "INTEGER":
            return self.cx.checked(token, checked_number, row, self.cx.integer(token))
        assert row.family is not None
        word = token.text
        if word not in ENUMS[row.family]:
            self.cx.unknown_word(word, f"value of '{row.name}':", token, ENUMS[row.family])
        for feature in word_features(row.family, [word]):
            self.cx.require(feature, token)
        return word

    def _unknown_field(self, tree: Tree, holes: Holes) -> object:
        if tree.kind == "members":
            return tuple(map(self.member, tree.children))
        if tree.kind in _METADATA_KINDS or tree.kind == "null":
            return self.member(tree)
        return UnknownValue(" | ".join(map(self.cx.text, tree.children or [tree])))


_NUMBER_KINDS = ("unsigned", "signed", "bigint", "signed_or_node", "unsigned_or_node")
_EXPECTED = {
    **dict.fromkeys(_NUMBER_KINDS, "an integer"),
    **dict.fromkeys(_NUMBER_KINDS[3:], "an integer or a node"),
    "node": "a node or 'null'",
    "nodes": "a list in braces",
    "string": "a string",
    "bool": "'true' or 'false'",
    "enum": "a keyword or an integer",
    "flags": "flags",
}


def attachment_kind(attachment: Tree) -> str:
    return unescape(attachment.children[0].text[1:])


def local_value(cx: Context, type: Type, token: Tree) -> Value:
    """Return what `%name` stands for in the current function."""
    value: Value | None = cx.locals.get(cx.holes[token.hole])
    if value is None:
        key = cx.key(token)
        value = cx.locals.get(key)
        if value is None:
            if cx.function is None:
                return lower_constant(cx, type, token)
            value = cx.missing_local(key, token, type)
    if value._type is not type:
        raise wrong_type(cx, value, type, token)
    return value


def _cached_by_holes(lower: Callable[[Tree], T], tree: Tree) -> Callable[[Holes], T]:
    """Return a reader that lowers `tree` only once for each filling of its holes."""
    known: Memo[T] = Memo(lambda key: lower(tree))
    holes_within = tree.holes()
    key_of = itemgetter(*holes_within) if holes_within else len
    return lambda holes: known[key_of(holes)]


def _class_name(body: Tree) -> str:
    return "!" if body.kind == "tuple" else body.children[0].text


def _takes_node(row: FieldRow) -> bool:
    return row.kind.endswith("node")


def _token_at(tree: Tree, hole: int) -> Tree:
    return next(each for each in tree.walk() if isinstance(each, Token) and each.hole == hole)


def _field_name(cx: Context, label: Tree) -> str:
    """LLVM reads a field's name as a label, so it can be in quotes."""
    name = cx.text(label)[:-1]
    return unescape(name[1:-1]) if name.startswith('"') else name


def _fields(cx: Context, body: Tree) -> list[tuple[str, Tree]]:
    return [(_field_name(cx, each.children[0]), each.children[1]) for each in body.children[1:]]


def _has_type(cx: Context, body: Tree) -> bool:
    return any(name == "type" and tree.kind != "null" for name, tree in _fields(cx, body))


def _flag_fields(cx: Context, body: Tree) -> list[tuple[str, Tree]]:
    """Return the fields that decide whether a subprogram is a definition."""
    if body.children[0].text != "!DISubprogram":
        return []
    return [(name, tree) for name, tree in _fields(cx, body) if name in ("spFlags", "isDefinition")]
