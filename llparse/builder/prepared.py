"""Straight-line snippets that have been read before, and now only need their operands.

A snippet is prepared for its text and the *kinds* of its bindings, which is mostly their types.
A binding that is more than a plain operand, such as a callee or an alignment, is *fixed*: each
value of it has a preparation of its own. Any other is *loose*. Whatever is doubtful here is left to
a full reading, which also words the error.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from llparse.builder.bindings import SCALARS, mentions_in
from llparse.builder.snippets import Snippet
from llparse.ir.code.factory import like, new_instruction
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Editable, Printable
from llparse.ir.edit.editor import editor_of
from llparse.ir.edit.uses import mentioned_by
from llparse.ir.edit.validation import Checker, check_parts
from llparse.ir.meta.metadata import Node
from llparse.ir.operands.constants import number_constant
from llparse.ir.operands.values import Local
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import Type, types_within
from llparse.lower.plans import Plan
from llparse.messages import EditError
from llparse.source import read_name
from llparse.spec.releases import NEWEST, OLDEST, Feature
from llparse.syntax.statements import Holes
from llparse.syntax.tree import NO_HOLE


class Bound:
    """The bindings of one use of a snippet."""

    __slots__ = ("is_cacheable", "key", "values")

    def __init__(self, text: str, bindings: Mapping[str, object], function: Function) -> None:
        self.key: list[object] = [text, *bindings]
        self.values: list[object] = []
        """The bindings in the order of `with_items`."""
        self.is_cacheable = True
        """False if one of them is erased, or belongs elsewhere."""
        self._add(bindings.values(), function)

    def _add(self, values: Iterable[object], function: Function) -> None:
        key = self.key
        for value in values:
            self.values.append(value)
            if isinstance(value, Local):
                key.append(value._type)
                if value._body is not function:
                    self.is_cacheable = False
            elif isinstance(value, (int, float, str)):
                key.append(value.__class__)
            elif isinstance(value, SCALARS):
                key.append((value.__class__, value._type))
                if isinstance(value, GlobalValue) and value._module is not function._module:
                    self.is_cacheable = False
            elif isinstance(value, (list, tuple)):
                key.append(len(value))
                self._add(value, function)
            elif isinstance(value, Node):
                key.append(Node)
            elif isinstance(value, (Printable, bytes)):
                key.append((value,))
            else:
                self.is_cacheable = False


class _Template(NamedTuple):
    """One instruction. Its pairs say which operand or attachment comes from which *source*: a
    position in a list of the bindings, the function's values that the text names, and then the
    snippet's own instructions.
    """

    model: Instruction
    """A detached instruction with all that is the same each time."""
    operands: list[tuple[int, int]]
    numbers: list[tuple[int, int, Type]]
    attachments: list[tuple[int, int]]
    name: int | None


class Prepared(NamedTuple):
    templates: list[_Template]
    named: list[tuple[str, Type]]
    features: list[Feature]
    returns: Type | None
    """What the function must return, if the snippet has a `ret`."""

    def instructions(self, values: list[object], function: Function) -> list[Instruction] | None:
        """Return new, detached instructions."""
        if self.returns is not None and self.returns is not function._value_type.return_type:
            return None
        for name, type in self.named:
            values.append(found := function._local_names().get(name))
            if found is None or found._type is not type:
                return None
        code = [like(each.model) for each in self.templates]
        values += code
        try:
            for new, template in zip(code, self.templates):  # noqa: B905  # They are made alike.
                _fill(new, template, values, function)
            if self.features:
                editor_of(function).inference.require(self.features)
        except EditError:
            return None
        names = [each._name for each in code if each._name] if len(code) > 1 else ()
        return code if len(set(names)) == len(names) else None


def _fill(new: Instruction, template: _Template, values: list[object], function: Function) -> None:
    model, operands, numbers, attachments, name = template
    filled = cast("list[object]", new._operands)
    for at, source in operands:
        filled[at] = values[source]
    for at, source, type in numbers:
        filled[at] = number_constant(type, cast(float, values[source]))
    if name is not None:
        if not values[name]:
            raise EditError("the name is empty")
        new._initialize(name=values[name])
    if new._name is not None:
        function._free_name(new._name)
    if attachments:
        attached = list(model._attachments)
        for at, source in attachments:
            node = cast(Node, values[source])
            if node._module is not function._module:
                check_parts(function._home(), [node], function)
            attached[at] = attached[at][0], node
        new._initialize(attachments=tuple(attached))


def find_prepared(bound: Bound, function: Function) -> Prepared | None:
    assert function._module is not None
    results, key = function._module._editor.snippets.results, tuple(bound.key)
    found = results.get(key) if bound.is_cacheable else None
    if isinstance(found, list):  # These are the places of the fixed bindings.
        found = results.get((key, *[bound.values[at] for at in found]))
    return cast("Prepared | None", found)


def prepare(snippet: Snippet, bound: Bound, function: Function) -> None:
    """Remember a snippet that has just been inserted, if it is simple enough."""
    preparer = _Preparer(snippet, function)
    prepared = preparer.prepared() if bound.is_cacheable else None
    if prepared is None:
        return
    cache, key = snippet.module._editor.snippets, tuple(bound.key)
    if fixed := preparer.fixed_places():
        values = [bound.values[at] for at in fixed]
        # The two zeros are equal in Python, and a node's members can change.
        if any(isinstance(each, (float, Node, Local)) for each in values):
            return
        if cache.results.get(key, fixed) != fixed:
            return
        cache.keep(key, fixed, ())
        key = (key, *values)
    cache.keep(key, prepared, preparer.dependencies)


class _Preparer:
    def __init__(self, snippet: Snippet, function: Function) -> None:
        self._snippet, self._function = snippet, function
        self._places = {name: at for at, name in enumerate(snippet.bindings)}
        self._loose: Counter[str] = Counter()
        """How often each binding is mentioned where any value of its kind would do."""
        self._named: dict[tuple[str, Type], None] = {}
        self._own = {each: at for at, (each, _, _) in enumerate(snippet.planned)}
        self.dependencies: set[Printable] = set(snippet.looked_up)

    def prepared(self) -> Prepared | None:
        planned = self._snippet.planned
        for _, plan, holes in planned:
            self._snippet.holes = holes
            for _, _, type, token in plan.locals:
                key = self._snippet.key(token)
                if key.removeprefix("'") not in self._places and key not in self._snippet.own_keys:
                    self._named[key.removeprefix("'"), type] = None
                    if key.isdigit():
                        return None
        templates = [self._template(*each) for each in planned]
        if None in templates or not templates:
            return None
        checker = Checker(self._snippet.module)
        for instruction, _, _ in planned:
            checker.statement(instruction, self._function)
        features = [e for e in checker.features if e.since > OLDEST or e.until < NEWEST]
        has_ret = planned[-1][0].opcode == "ret"
        returns = self._function.return_type if has_ret else None
        return Prepared(cast("list[_Template]", templates), list(self._named), features, returns)

    def fixed_places(self) -> list[int]:
        snippet = self._snippet
        mentions = Counter(name for _, name in mentions_in(snippet.source.text))
        names = {name for name in mentions if mentions[name] > self._loose[name]}
        fixed = (names | snippet.source.numbers | snippet.callees) & self._places.keys()
        return sorted(self._places[name] for name in fixed)

    def _template(self, instruction: Instruction, plan: Plan, holes: Holes) -> _Template | None:
        snippet, bindings = self._snippet, self._snippet.bindings
        snippet.holes = holes
        if plan.metadata or plan.form.tail == "musttail":
            return None
        model = new_instruction(plan.form, instruction._operands, is_typed=False, result=plan.type)
        template = _Template(model, [], [], [], None)
        for at, _, type, token in (*plan.locals, *plan.globals):
            key, operand = snippet.key(token), instruction._operands[at]
            name = key.removeprefix("'")
            if token.kind == "LOCAL" and key in snippet.own_keys:
                source = (
                    len(self._places) + len(self._named) + self._own[cast(Instruction, operand)]
                )
                self._loose[name] += 1
            elif (
                name in bindings
                and bindings[name] is operand
                and isinstance(operand, (Local, *SCALARS))
            ):
                source = self._use(name)
            elif token.kind == "LOCAL" and isinstance(bindings.get(name), (int, float)):
                template.numbers.append((at, self._use(name), type))
                continue
            elif (name, type) in self._named and token.kind == "LOCAL":
                source = len(self._places) + list(self._named).index((name, type))
            elif isinstance(operand, Local) or key.isdigit():
                return None
            else:
                continue
            template.operands.append((at, source))
        if not self._add_attachments(template, instruction, plan):
            return None
        loose = {at for at, *_ in (*template.operands, *template.numbers)}
        model._initialize(
            operands=[
                plan.operands[at] if at in loose else each
                for at, each in enumerate(model._operands)
            ]
        )
        model._initialize(
            signature=snippet.module._signatures.get(plan.form, instruction._operands, plan.type)
        )
        parts = mentioned_by(model)
        self.dependencies.update(each for each in parts if isinstance(each, Editable))
        self.dependencies.update(
            types_within([e for e in parts if isinstance(e, Type)], enter_named=True)
        )
        written = holes[plan.name_hole] if plan.name_hole != NO_HOLE else ""
        name = str(read_name(written)) if written else ""
        if isinstance(bindings.get(name), str):
            return template._replace(name=self._use(name))
        model._initialize(name=instruction._name)
        return template if instruction._name in (None, name) else None

    def _add_attachments(self, template: _Template, instruction: Instruction, plan: Plan) -> bool:
        """A node that the text spells out would have to be made anew each time."""
        attached = []
        for at, (kind, hole, tree) in enumerate(plan.attachments):
            name = tree.children[0].text[1:] if tree.kind == "bound_node" else ""
            if isinstance(self._snippet.bindings.get(name), Node):
                template.attachments.append((at, self._use(name)))
            elif hole == NO_HOLE:
                return False
            attached.append((kind, instruction.attachments[kind]))
        template.model._initialize(attachments=tuple(attached))
        return len(dict(attached)) == len(attached)

    def _use(self, name: str) -> int:
        self._loose[name] += 1
        return self._places[name]
