"""The one door through which a module changes: it checks, keeps the use lists, and takes notes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from llparse.diagnostics import EditError
from llparse.ir.attrs.attributes import Attributes, attribute_feature, attribute_types
from llparse.ir.code.function import Block, Function, give_records
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import NOWHERE, Editable, Immutable
from llparse.ir.edit.uses import Uses
from llparse.ir.edit.validation import Admission
from llparse.ir.meta.metadata import Node
from llparse.ir.operands import rules
from llparse.ir.symbols.globals import GlobalObject, GlobalValue, GlobalVariable
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.globals import CODE_MODEL, SANITIZER_FLAGS
from llparse.spec.instructions import DEBUG_RECORDS
from llparse.spec.releases import Feature

if TYPE_CHECKING:
    from llparse.ir.module import Module


class Journal:
    """How a module differs from its text."""

    def __init__(self) -> None:
        self.changed: set[Editable] = set()
        """The statements that are new, or say something else than their text does."""
        self.headers: set[str] = set()
        """The same for statements such as the triple, by their kind in the grammar."""
        self.groups: set[str] = set()
        """The keys of the attribute groups that have other members now."""
        self.bodies: set[Function] = set()
        """The functions in which anything is new, changed, renamed, moved or erased."""
        self.renamed: set[object] = set()
        self.moved: set[Editable] = set()
        self.removed: set[int] = set()
        """The origins of the top-level statements that have gone."""
        self.released: set[Node] = set()
        """The nodes that have lost a user."""

    def __bool__(self) -> bool:
        return any(vars(self).values())


class Editor:
    def __init__(self, module: Module) -> None:
        self.journal = Journal()
        self.uses = Uses(module)
        self._module = module

    @contextmanager
    def requiring(self, features: Iterable[Feature]) -> Iterator[None]:
        """Narrow the module to the releases that have some features, unless the block fails."""
        window = self._module._window
        needed = [feature for feature in features if not window.assures(feature)]
        if needed and not window.named:
            self._module._load()  # the rest of the text may rule them out
        before = window.copy() if needed else window
        try:
            for feature in needed:
                window.require(feature)
            yield
        except EditError:
            window.restore(before)
            raise

    def change(self, holder: Editable, removed: Sequence[Any], added: Sequence[Any]) -> None:
        """Check and note that a statement is about to lose some parts and gain others."""
        if added:
            had = set(map(id, removed))
            admission = Admission(self._module)
            admission.check([part for part in added if id(part) not in had], holder._body)
            self.admit(admission)
        self.exchange(holder, removed, added)

    def exchange(self, holder: Editable, removed: Sequence[Any], added: Sequence[Any]) -> None:
        """The same for parts that have been admitted."""
        self.uses.count(holder, added, 1)
        self.release(holder, removed, kept=added)
        self._disturb(added)
        self.touch(holder)

    def release(self, holder: Editable, parts: Sequence[Any], kept: Sequence[Any] = ()) -> None:
        self.uses.count(holder, parts, -1)
        self._disturb(parts)
        still = set(map(id, kept))
        for part in parts:
            node = getattr(part, "value", None) if isinstance(part, Immutable) else part
            if isinstance(node, Node) and id(part) not in still:
                self.journal.released.add(node)

    def touch(self, holder: Editable) -> None:
        """Note that a statement has to be written anew."""
        self.journal.changed.add(holder)
        if (function := holder._body) is not None:
            function._note_edit()
        elif isinstance(holder, Function) and holder._is_implicit:
            holder._is_implicit = False
            self._module.functions._insert(holder, None)

    def admit(self, admission: Admission) -> None:
        """Take in the nodes that some parts bring along, or refuse what they need."""
        module = self._module
        if admission.features:
            with self.requiring(admission.features):
                pass
        module._has_block_addresses |= admission.has_block_addresses
        for node in admission.new_nodes:
            node._module, node._origin, node._number = module, NOWHERE, None
        module._nodes += admission.new_nodes
        self.uses.loaded(admission.new_nodes)

    def add(self, entities: Sequence[Any]) -> None:
        """Add detached globals, structs and comdats, which may refer to each other."""
        module = self._module
        admission = Admission(module, arriving=set(entities))
        names = set()
        for entity in entities:
            table = module._table_of(entity)
            table._check_free(entity._name)
            if entity._name is not None and (id(table._names), entity._name) in names:
                raise EditError(f"{entity._label} is defined twice")
            names.add((id(table._names), entity._name))
            check_entity(admission, entity)
        self.admit(admission)
        self.enter(entities)

    def enter(self, entities: Sequence[Any]) -> None:
        """The same for entities that have been admitted."""
        module = self._module
        for entity in entities:
            entity._module, entity._origin = module, NOWHERE
            module._table_of(entity)._append(entity)
            self.journal.changed.add(entity)
        for entity in entities:
            self._arrive(entity)
            if isinstance(entity, Function):
                entity._span, entity._spellings = None, {}
                self.enter_body(entity)

    def enter_body(self, function: Function) -> None:
        function._uses = None
        for local in function._values():
            local._origin = NOWHERE
        for statement in function._statements():
            self._arrive(statement)

    def check_code(
        self, function: Function, code: Sequence[Any], arriving: Sequence[Any] = ()
    ) -> Admission:
        """Check detached blocks, instructions and records that are to join a function."""
        admission = Admission(self._module, arriving={*code, *arriving})
        names = set()
        for each in code:
            if not isinstance(each, DebugRecord) and function._free_name(each._name):
                if each._name in names:
                    raise EditError(f"{each._label} is defined twice")
                names.add(each._name)
            if not isinstance(each, Block):
                _check_statement(admission, each, function)
        return admission

    def insert(self, block: Block, before: Instruction | None, code: Sequence[Any]) -> None:
        """Put detached instructions and records before an instruction, or at the end."""
        for each in code:
            if isinstance(each, Instruction):
                block._check_place(each, before)
        self.admit(self.check_code(block._placed(), code))
        self.place(block, before, code)
        self.connect(code)

    def place(self, block: Block, before: Instruction | None, code: Sequence[Any]) -> None:
        """Link code that has been admitted. It comes after the records that `before` has."""
        owner = before or block
        for each in code:
            if isinstance(each, DebugRecord):
                owner._records = (*owner._records, each)
                each._owner = owner
                continue
            block._link(each, before)
            if before is not None and before._records:
                give_records(each, before._records)
                before._records = ()
            if each._name is not None:
                block._placed()._local_names()[each._name] = each

    def connect(self, code: Iterable[Any]) -> None:
        """Count the uses of code that has been placed."""
        for each in code:
            self._arrive(each)
            self.touch(each)

    def _arrive(self, statement: Any) -> None:
        statement._origin = NOWHERE
        self.uses.count(statement, statement._parts(), 1)
        self._disturb(statement._parts())

    def _disturb(self, parts: Sequence[Any]) -> None:
        """Drop the `uselistorder` of each value whose uses change: LLVM would refuse it."""
        orders = self._module._orders
        waiting = list(parts) if orders else []
        while waiting:
            part = waiting.pop()
            if isinstance(part, Immutable):
                waiting += part._parts()
            for order in orders.pop(id(part), ()):
                if order.function is None:
                    self.journal.removed.add(order.origin)
                else:
                    self.journal.bodies.add(order.function)


def check_entity(admission: Admission, entity: Any) -> None:
    admission.check(entity._parts(), None)
    if isinstance(entity, GlobalValue):
        admission.check([entity._value_type], None)
    if isinstance(entity, GlobalObject):
        _check_attributes(admission, entity._attributes)
    if isinstance(entity, GlobalVariable):
        admission.features += [SANITIZER_FLAGS[flag] for flag in entity._sanitizer_flags]
        admission.features += [CODE_MODEL] * (entity._code_model is not None)
    if isinstance(entity, Function):
        admission.features += rules.convention_features(entity._convention)
        for attributes in (entity._return_attributes, *(p._attributes for p in entity._params)):
            _check_attributes(admission, attributes)
        for statement in entity._statements():
            _check_statement(admission, statement, entity)


def _check_statement(admission: Admission, statement: Any, function: Function) -> None:
    admission.check(statement._parts(), function)
    if isinstance(statement, DebugRecord):
        row = DEBUG_RECORDS[statement._keyword]
        admission.features.append(row._replace(name=f"'{row.name}'"))
        return
    form = statement._form
    admission.check([form.type], function)
    admission.features += rules.features(form, statement._operands)
    for attributes in (form.attributes, form.return_attributes, *form.arg_attributes):
        _check_attributes(admission, attributes)


def _check_attributes(admission: Admission, attributes: Attributes) -> None:
    if attributes:
        admission.check(attribute_types(attributes), None)
        known = (each for each in attributes if not each.is_string and each.name in ATTRIBUTES)
        admission.features += map(attribute_feature, known)
