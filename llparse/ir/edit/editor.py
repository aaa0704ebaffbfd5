"""The primitives. Every change to a module is made of these.

Each keeps the use lists and the journal up to date, and logs its inverse while a transaction is
open. None of them refuses anything: a caller checks first (see `validation`), or works inside a
transaction and checks afterwards, as `convert` does.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from threading import RLock
from typing import TYPE_CHECKING, Unpack

from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.fields import FieldRole, field_table
from llparse.ir.core.objects import NOWHERE, Editable, Immutable, Part, Printable, parts_in
from llparse.ir.edit import addresses, summaries, validation
from llparse.ir.edit.calls import CallWatch
from llparse.ir.edit.comments import CommentTable
from llparse.ir.edit.inference import ReleaseInference
from llparse.ir.edit.journal import Journal
from llparse.ir.edit.mentions import StringMentions
from llparse.ir.edit.placement import Placement
from llparse.ir.edit.snippetcache import SnippetCache
from llparse.ir.edit.undo import UndoLog
from llparse.ir.edit.uses import Uses, nodes_among, nodes_in
from llparse.ir.meta.attachments import Attachable
from llparse.ir.meta.metadata import Attached, DINode, NamedMetadata, Node
from llparse.ir.operands.constants import (
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    KeywordConstant,
)
from llparse.ir.operands.form import FormFields
from llparse.ir.operands.values import Local, Value
from llparse.ir.symbols.directives import SummaryEntry
from llparse.ir.symbols.globals import Entity, GlobalObject, GlobalValue, GlobalVariable
from llparse.ir.typesystem.types import NamedStruct
from llparse.spec.releases import Feature

if TYPE_CHECKING:
    from llparse.ir.module import Module

BodyItem = Argument | Block | Instruction | DebugRecord
# These hold no node and no `blockaddress`, which the module would have to take note of.
_PLAIN_OPERANDS = (Local, ConstantInt, GlobalValue, ConstantFloat, KeywordConstant)


class Editor:
    def __init__(self, module: Module) -> None:
        self._module = module
        self.lock = RLock()
        """Held while a read fills in what was put off, so that many threads can read at once."""
        self.log = UndoLog()
        self.journal = Journal(self.log)
        self.uses = Uses(module)
        self.mentions = StringMentions(module)
        self.removals = 0
        """How often code or a global has been taken out. Loops watch it to skip what has gone."""
        self.keeps_summary = False
        """True while the edits are those that LLVM itself makes on reading a module."""
        self.inference = ReleaseInference(module)
        self.comments = CommentTable(module)
        self.snippets = SnippetCache(self.log)
        self.calls = CallWatch(self.log)
        self.placement = Placement(self.log, self.journal)

    def check(self, holder: Editable, parts: Iterable[Part], needs: Iterable[Feature] = ()) -> None:
        """Refuse parts that a holder cannot refer to, and features that the release lacks."""
        validation.check_parts(self._module, parts, holder._body, needs)

    # ---- Fields

    def set_form(self, instruction: Instruction, **fields: Unpack[FormFields]) -> None:
        """Change what an instruction says apart from its operands, such as its alignment."""
        self.set(instruction, form=instruction._form._replace(**fields))

    def set_operands(self, instruction: Instruction, operands: Iterable[Value]) -> None:
        self.set(instruction, operands=list(operands))

    def places_of(self, instruction: Instruction, operand: Value) -> list[int]:
        """Return where an instruction has an operand, without a search of a long `phi`."""
        return self.uses.positions(instruction, instruction._operands, operand)

    def splice_operands(self, instruction: Instruction, at: int, count: int, *new: Value) -> None:
        self.splice(instruction, "operands", at, at + count, new)

    def set_attachments(self, owner: Attachable, attached: Attached) -> None:
        self.set(owner, attachments=attached)

    def set_attributes(self, owner: GlobalObject | Argument, attributes: Attributes) -> None:
        self.set(owner, attributes=attributes)

    def set_return_attributes(self, function: Function, attributes: Attributes) -> None:
        self.set(function, return_attributes=attributes)

    def set_field(self, node: DINode, name: str, value: object) -> None:
        """Set a field of a debug-info node. None removes it."""
        values = {key: each for key, each in node._loaded().items() if key != name}
        self.set(node, values=values if value is None else values | {name: value})

    def set(self, owner: Editable, **fields: object) -> None:
        """Give any fields new values. Each is named as its slot is, without the underscore.

        `cls` changes the class, which lets a node or an instruction keep its users and its place.
        """
        is_summarized = self._module._summary and summaries.changes_summary(owner, fields)
        if self.set_unwritten(owner, **fields):
            self.rewrite(owner)
            if is_summarized:
                self._drop_summary()

    def set_unwritten(self, owner: Editable, **fields: object) -> bool:
        """Like `set`, for a change that leaves the owner's text right. Tell if it was a change."""
        roles, has_changed = field_table(owner.__class__), False
        for name, new in fields.items():
            slot = "__class__" if name == "cls" else f"_{name}"
            old = getattr(owner, slot)
            if new is old or (new.__class__ is old.__class__ and new == old):
                continue
            has_changed = True
            self.log.assign(owner, slot, new)
            if roles.get(slot) is FieldRole.REFERENCES:
                self._update_uses(owner, parts_in(old), parts_in(new))
                if isinstance(old, list) or isinstance(new, list):
                    self.uses.forget_positions(owner)
                    self.log.on_undo(self.uses.forget_positions, owner)
        if has_changed:
            self._drop_caches(owner)
        return has_changed

    def splice(
        self, owner: Editable, field: str, start: int, stop: int, new: Sequence[Part]
    ) -> None:
        """Replace a stretch of a list of operands or members, whatever the list's length."""
        members: list[Part] = getattr(owner, f"_{field}")
        old = members[start:stop]
        if old != list(new):
            self.uses.splice(owner, members, start, stop, new)
            self.log.on_undo(self.uses.splice, owner, members, start, start + len(new), old)
            self._update_uses(owner, old, new)
            self._drop_caches(owner)
            self.rewrite(owner)
            if self._module._summary and summaries.is_summarized(owner):
                self._drop_summary()

    def set_module(self, header: str | None = None, **fields: object) -> None:
        """Set fields of the module itself. `header` is the kind of statement that shows them."""
        for name, value in fields.items():
            self.log.assign(self._module, f"_{name}", value)
        self.snippets.forget()
        self.inference.may_widen()
        if "asm" in fields:
            self._drop_summary()
        if header is not None:
            self.journal.note_header(header)

    def set_group(self, key: str, attributes: Attributes) -> None:
        """Change an attribute group of the text. Its users must get the same attributes."""
        self.log.put(self._module._written.groups, key, attributes)
        self.journal.note_group(key)

    def rewrite(self, owner: Editable) -> None:
        """Have the preserving printer write a statement anew."""
        statement = owner._body if isinstance(owner, Argument) else owner
        assert statement is not None
        self.journal.note_changed(statement)
        if (function := statement._body) is not None:
            self.journal.note_body(function)
        elif isinstance(statement, Function) and statement._is_implicit:
            self.log.assign(statement, "_is_implicit", False)
            self.placement.insert(self._module.functions, statement, None)

    def rename(self, owner: Local | Entity, name: str | None) -> None:
        if name == owner._name:
            return
        if isinstance(owner, Local):
            assert owner._body is not None
            names = owner._body._local_names()
            self.placement.renumber_from(owner._body, owner)
            self.placement.rename(names, owner, name)
            return
        self.snippets.note_change(owner)
        if summary := self._module._summary:
            # An entry follows its global by name. One that has only a GUID cannot.
            is_followed = name and summaries.has_entry(owner, summary)
            has_globals = any(entry.field.key == "gv" for entry in summary)
            if summaries.is_summarized(owner) and has_globals and not is_followed:
                self._drop_summary()
            for entry in summary:
                if entry._symbol is owner:
                    self.rewrite(entry)
        if isinstance(owner, Function) and owner._is_implicit:
            self.rewrite(owner)
        self.placement.rename(self._module._table_of(owner)._names, owner, name)
        self.journal.note_renamed(owner)

    # ---- What only the text shows

    def renumber(self, owner: Entity) -> None:
        """Have the preserving printer check the number of an entity where it is mentioned."""
        self.journal.note_renamed(owner)

    def renumber_locals(self, function: Function) -> None:
        """The same for the values and the labels of a function."""
        self.journal.note_body(function)

    def remove_text(self, origin: int) -> None:
        """Remove a top-level statement that the model has no object for, such as a type alias."""
        self.journal.note_removed(origin)

    def drop_if_unused(self, *nodes: Node) -> None:
        """Let each node's statement go if nothing uses it, as if it had just lost a user."""
        self.journal.note_maybe_unused(nodes)

    # ---- Code in a function

    def link(
        self, code: BodyItem, parent: Function | Block, before: BodyItem | None = None
    ) -> None:
        """Put detached code into a function, before other code or at the end.

        An instruction or a debug record comes after the records that `before` has.
        """
        if before is None and isinstance(code, Instruction) and self._only_append(code, parent):
            return
        self.placement.attach(code, parent, before)
        self.placement.enter_names(code)
        self._connect(_statements_in(code))
        if self._module._summary and summaries.is_summarized(code):
            self._drop_summary()

    def _only_append(self, new: Instruction, block: Function | Block) -> bool:
        """End a block of a new function with an instruction, if nothing else need hear of that."""
        if not isinstance(block, Block) or block._records or new._attachments or new._records:
            return False
        function = block._function
        if function is None or function._origin != NOWHERE or self._is_watched(function):
            return False
        if function._numbers is not None:
            return False
        for operand in new._operands:
            if not isinstance(operand, _PLAIN_OPERANDS):
                return False
        block._instructions._insert(new, None)
        new._parent = block._as_parent
        if new._name is not None:
            self.placement.enter_names(new)
        self.journal.bodies.add(function)
        return True

    def _is_watched(self, function: Function) -> bool:
        """Tell if a change of a function's code must be logged, or entered in some table."""
        module = self._module
        return bool(
            self.log.is_open
            or self.uses.are_kept_for(function)
            or self.mentions.is_indexed
            or module._summary
            or module._orders
        )

    def strip_code(self, function: Function, kinds: Container[str]) -> None:
        """Remove a body's debug records, and its instructions' attachments of some kinds."""
        is_watched, released = self._is_watched(function), list[Part]()
        for statement in list(function._statements()):
            if isinstance(statement, DebugRecord):
                if is_watched:
                    self.unlink(statement)
                elif (owner := statement._owner) is not None:
                    released += statement._operands
                    owner._records, statement._owner = (), None
                continue
            attached = statement._attachments
            kept = tuple([pair for pair in attached if pair[0] not in kinds])
            if is_watched:
                self.set_attachments(statement, kept)
            elif len(kept) < len(attached):
                released += [node for kind, node in attached if kind in kinds]
                statement._attachments = kept
                self.journal.changed.add(statement)
        if released:
            self.removals += 1
            self.inference.may_widen()
            self.journal.note_body(function)
            self.journal.note_maybe_unused(nodes_among(set(released)))

    def unlink(self, code: BodyItem) -> None:
        """Take code out of its function. The debug records before an instruction stay."""
        if self._module._summary and summaries.is_summarized(code):
            self._drop_summary()
        self._disconnect(_statements_in(code))
        self._drop_use_list_orders(code._values() if isinstance(code, Block) else [code])
        self.placement.drop_names(code)
        self.placement.detach(code)

    def move(self, code: BodyItem, parent: Function | Block, before: BodyItem | None) -> None:
        """Move code within its function."""
        self.placement.detach(code)
        self.placement.attach(code, parent, before, takes_records=False)

    def move_tail(self, first: Instruction, target: Block) -> None:
        """Move an instruction and all that follow it in its block to an empty block."""
        self.placement.move_tail(first, target)

    # ---- Top-level entities

    def add(self, entities: Sequence[Entity | NamedMetadata]) -> None:
        """Add detached entities at the end of their tables. They may refer to each other."""
        module = self._module
        if module._summary and any(map(summaries.needs_entry, entities)):
            self._drop_summary()
        for entity in entities:
            self.log.assign(entity, "_module", module)
            entity._forget_text()
            if isinstance(entity, NamedMetadata):
                self.log.put(module._named, entity._name, entity)
                continue
            table = module._table_of(entity)
            if not _is_implicit(entity):
                self.placement.insert(table, entity, None)
            if entity._name is not None:
                self.log.put(table._names, entity._name, entity)
        for entity in entities:
            self._connect([entity], is_rewritten=False)
            self.journal.note_changed(entity)
            if isinstance(entity, Function):
                self._connect(entity._statements(), is_rewritten=False)

    def remove(self, entity: Entity | NamedMetadata | Node | SummaryEntry) -> None:
        module = self._module
        if summaries.is_summarized(entity) and (
            summaries.needs_entry(entity) or summaries.has_entry(entity, module._summary)
        ):
            self._drop_summary()
        self._disconnect([entity, *(entity._statements() if isinstance(entity, Function) else ())])
        self._drop_use_list_orders([entity])
        self.snippets.note_change(entity)
        if isinstance(entity, NamedMetadata):
            # A new dictionary, since an undo could not put a key back in its old place.
            self.set_module(named={k: v for k, v in module._named.items() if v is not entity})
            for origin in entity._repeats:
                self.journal.note_removed(origin)
        elif isinstance(entity, SummaryEntry):
            self.log.delete(module._summary, entity)
        elif not isinstance(entity, Node):
            table = module._table_of(entity)
            if not _is_implicit(entity):
                self.placement.remove(table, entity)
            if entity._name is not None:
                self.log.delete(table._names, entity._name)
        if not isinstance(entity, Node) or entity._number is not None:
            self.journal.note_removed(entity._origin)
        self.log.assign(entity, "_module", None)

    def move_entity(self, entity: Entity, before: Entity | None) -> None:
        table = self._module._table_of(entity)
        self.placement.remove(table, entity)
        self.placement.insert(table, entity, before)
        self.journal.note_moved(entity)
        if self._module._has_block_addresses:
            addresses.name_all_late_blocks(self._module)

    # ---- Large initializers

    def unpack_initializer(self, variable: GlobalVariable) -> None:
        """Keep the elements of an aggregate in a list, so that one can change in constant time.

        Constants are immutable, so each such change would otherwise copy the whole aggregate.
        """
        if isinstance(aggregate := variable._value, ConstantAggregate):
            self.set_unwritten(variable, value=list(aggregate._operands))
            self.log.put(self.uses.unpacked, variable, None)

    def pack_initializers(self) -> None:
        """Undo `unpack_initializer`, for a caller that must see the aggregates as users."""
        for variable in list(self.uses.unpacked):
            if variable._module is not None:
                self.set_unwritten(variable, value=variable._initializer)
            self.log.delete(self.uses.unpacked, variable)

    # ---- What follows from a change

    def forget_signatures(self) -> None:
        """Call this after changing the types of values that have users."""
        for function in self._module.functions:
            for instruction in function.instructions:
                instruction._signature = None
        self.uses.forget_types()
        self.log.on_undo(self.forget_signatures)

    def drop_use_list_orders(self) -> None:
        self._drop_use_list_orders([each[0].value for each in self._module._orders.values()])

    def _drop_summary(self) -> None:
        if not self.keeps_summary:
            del self._module.summary

    def _drop_caches(self, owner: Editable) -> None:
        self.mentions.note(owner)
        self.uses.note_types(owner)
        self.inference.may_widen()
        self.snippets.note_change((isinstance(owner, Argument) and owner._function) or owner)
        if isinstance(owner, Instruction):
            self.log.assign(owner, "_signature", None)
            if (function := owner._body) is not None and function._numbers is not None:
                self.placement.renumber_from(function, owner)  # It may have become void.
        elif isinstance(owner, NamedStruct):
            owner._forget_sizes()
            self.log.on_undo(owner._forget_sizes)

    def _connect(self, statements: Iterable[Editable], is_rewritten: bool = True) -> None:
        for statement in statements:
            self._add_uses(statement, statement._parts())
            self.uses.note_types(statement)
            self.mentions.note(statement)
            if is_rewritten:
                self.rewrite(statement)

    def _disconnect(self, statements: Iterable[Editable]) -> None:
        self.removals += 1
        for statement in statements:
            self._update_uses(statement, list(statement._parts()), ())
        self.inference.may_widen()

    def _update_uses(self, holder: Editable, old: Sequence[Part], new: Sequence[Part]) -> None:
        if new:
            self._add_uses(holder, new)
        if old:
            self._count(holder, old, -1)
            if released := nodes_among(old):
                self.journal.note_maybe_unused(set(released).difference(nodes_among(new)))

    def _add_uses(self, holder: Editable, parts: Sequence[Part]) -> None:
        """Count new references. A new node joins the module with its first one."""
        self._count(holder, tuple(parts), 1)
        addresses.note_block_addresses(self._module, holder, parts)
        if new_nodes := [node for node in nodes_among(parts) if node._module is None]:
            for node in list(reachable(new_nodes, _new_nodes_in)):
                self._adopt(node)

    def _adopt(self, node: Node) -> None:
        nodes = self._module._nodes
        for slot, value in (("_module", self._module), ("_origin", NOWHERE), ("_number", None)):
            self.log.assign(node, slot, value)
        nodes.append(node)
        self.uses.forget_positions(node)
        self.log.on_undo(_pop_if_last, nodes, node)
        self._count(node, tuple(node._parts()), 1)
        self.uses.note_types(node)
        addresses.note_block_addresses(self._module, node, node._parts())

    def _count(self, holder: Editable, parts: Sequence[Part], step: int) -> None:
        self.uses.count(holder, parts, step)
        self.log.on_undo(self.uses.count, holder, parts, -step)
        if self._module._orders:
            self._drop_use_list_orders(parts)

    def _drop_use_list_orders(self, parts: Iterable[Part]) -> None:
        """LLVM refuses a `uselistorder` whose value has another number of uses than it lists."""
        orders = self._module._orders
        for part in reachable(parts, _parts_of_constant) if orders else ():
            for order in orders.get(id(part), ()):
                if order.function is None:
                    self.journal.note_removed(order.origin)
                else:
                    self.journal.note_body(order.function)
            self.log.delete(orders, id(part))


def editor_of(item: Editable) -> Editor:
    """Return the editor of the module that holds something. Raise EditError if it is erased."""
    return item._home()._editor


def _statements_in(code: BodyItem) -> list[Editable]:
    if isinstance(code, Block):
        return list(code._statements())
    return [] if isinstance(code, Argument) else [code]


def _is_implicit(entity: Printable) -> bool:
    return isinstance(entity, Function) and entity._is_implicit


def _new_nodes_in(node: Node) -> list[Node]:
    return [each for each in nodes_in(node) if each._module is None]


def _parts_of_constant(part: Part) -> Sequence[Part]:
    return part._parts() if isinstance(part, Immutable) else ()


def _pop_if_last(nodes: list[Node], node: Node) -> None:
    """Lazy loading may have added others since. Readers of the list skip a node that has left."""
    if nodes[-1] is node:
        nodes.pop()
