"""Function bodies, in two passes: make and name each value, then fill in the operands."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from llparse.ir.code.function import Block, Function, give_records
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.code.terminators import check_return
from llparse.ir.meta.metadata import Node
from llparse.ir.operands.values import Local, Value, check_local_name
from llparse.ir.symbols.directives import UseListOrder
from llparse.ir.typesystem.types import LABEL, VOID, FunctionType, PointerType, Type
from llparse.lower.constants import lower_constant, lower_global, named_block, wrong_type
from llparse.lower.context import FAILURES, Context, LoweringError
from llparse.lower.metadata import MetadataReader, Reader, local_value
from llparse.lower.plans import Plan, Planner
from llparse.lower.types import lower_type
from llparse.source import name_key, read_name
from llparse.spec import releases
from llparse.spec.instructions import MAX_LOCAL_NAME_BYTES, TERMINATORS
from llparse.syntax.statements import Holes, ScannedStatement
from llparse.syntax.tree import NO_HOLE, Tree

Pending: TypeAlias = list[tuple[Instruction, Plan, Holes]]
"""The instructions whose operands are still to be filled in."""
_PendingRecords: TypeAlias = dict[DebugRecord, tuple[list[Reader], Holes]]


class Numbering:
    """Enters the names and numbers of a function's values in its table."""

    def __init__(self, cx: Context, table: dict[str, Local]) -> None:
        self.cx, self.table = cx, table
        self.next = max(map(int, filter(str.isdigit, table)), default=-1) + 1
        self.is_unsure = False
        """Set after an error, which may have shifted the numbers. Later ones are not checked."""
        self.unlabelled: dict[str, str] = {}
        """What to call each block that took a number without a label to show it."""

    def define(self, local: Local, written: str | None, token: Tree) -> str:
        """Name or number a value, and return its key."""
        if written is None or written == str(self.next):
            key = str(self.next)
            if key not in self.table:
                self.table[key] = local
                self.next += 1
                return key
        name = None if written is None else read_name(written)
        if isinstance(name, str) and name:
            if "\0" in name:
                raise LoweringError("a name cannot hold a NUL byte", token)
            self.cx.checked(token, check_local_name, name, local._type)
            local._name, key = name, name_key(name)
        else:
            number = name if isinstance(name, int) else self.next
            expected, self.next = self.next, max(self.next, number + 1)
            key = name_key(number)
            if number != expected and key not in self.table:
                self.table[key] = local
                self._check_gap(number, expected, token)
                return key
        if block := self.unlabelled.pop(key, None):
            # The writer overlooked the block, so later uses of the number mean this value.
            self.is_unsure = True
            taken = f"{block} has no label, and so takes the number {key} itself"
            self.cx.fail(
                LoweringError(f"expected the number {self.next}: {taken}", token, "misnumbered")
            )
        elif key in self.table:
            raise self.cx.redefinition(token, self.table[key]._origin)
        self.table[key] = local
        return key

    def _check_gap(self, number: int, expected: int, token: Tree) -> None:
        if self.is_unsure or self.cx.is_snippet:
            return
        if (
            number > expected
            and number >> 32 == 0
            and self.cx.releases.some_have(releases.LOCAL_NUMBER_GAPS)
        ):
            self.cx.require_spelling(releases.LOCAL_NUMBER_GAPS, token)
            return
        self.is_unsure = True
        why = "; unnamed arguments, blocks and results each take a number"
        message = f"expected the number {expected}, found {self.cx.text(token).rstrip(':')}{why}"
        self.cx.fail(LoweringError(message, token, "misnumbered"))


class BodyReader:
    def __init__(self, cx: Context, metadata: MetadataReader) -> None:
        self._cx = cx
        self._metadata = metadata
        self._planner = Planner(cx, metadata)
        self._globals: dict[str, Value] = {}
        """The globals seen so far, by their spelling in the text, with any quotes and escapes."""
        self.planned: Pending = []
        """For a snippet, the instructions that were read last."""

    def read(
        self,
        function: Function,
        statements: Sequence[ScannedStatement],
        numbering: Numbering,
        open_block: Block | None = None,
    ) -> list[Block]:
        """Return the blocks. A snippet begins in `open_block`, and its last one need not end."""
        cx = self._cx
        cx.function, cx.locals = function, numbering.table
        try:
            blocks, pending, records, orders = self._create(
                function, statements, numbering, open_block
            )
            self._fill(function, pending, records, numbering)
            self.planned = pending if cx.is_snippet else []
            cx.each(orders, self.use_list_order)
            return blocks
        finally:
            cx.function, cx.locals = None, {}

    def _create(
        self,
        function: Function,
        statements: Sequence[ScannedStatement],
        numbering: Numbering,
        block: Block | None,
    ) -> tuple[list[Block], Pending, _PendingRecords, list[ScannedStatement]]:
        cx, families, table = self._cx, self._planner.families, numbering.table
        blocks = [] if block is None else [block]
        code: list[Instruction] = [] if block is None else block._instructions._list()
        pending: Pending = []
        pending_records: _PendingRecords = {}
        records: list[DebugRecord] = []
        orders: list[ScannedStatement] = []
        is_fragment, new, record_plans = block is not None, object.__new__, self._planner.records
        for statement in statements:
            origin, shape, holes = statement
            kind = shape.kind
            try:
                if (
                    kind == "debug_record"
                    and block is not None
                    and shape in record_plans
                    and not orders
                ):
                    records.append(record := DebugRecord(shape.tree.children[0].text, [], origin))
                    pending_records[record] = record_plans[shape], holes
                    continue
                if block is None or kind != "instruction":
                    tree = cx.enter(statement)
                    if kind == "use_list_order":
                        orders.append(statement)
                        continue
                    if kind not in ("instruction", "label", "debug_record"):
                        raise LoweringError("this cannot come inside a function; is a '}' missing?")
                    if orders:
                        raise LoweringError("'uselistorder' must come after the last block")
                    if block is None or kind == "label":
                        if block is not None and not (is_fragment and len(blocks) == 1):
                            self._report_open(block, numbering)
                        elif block is not None:
                            give_records(block, records)
                            records = []
                        block = self._start_block(function, tree, numbering, blocks)
                        code = block._instructions._list()
                    if kind == "debug_record":
                        record = DebugRecord(tree.children[0].text, [], origin)
                        pending_records[record] = self._planner.record(shape), holes
                        records.append(record)
                    if kind != "instruction":
                        continue

                family = families.get(shape)
                plan = family and family[1].get(family[0](holes))
                if not plan:
                    cx.enter(statement)
                    plan = self._planner.instruction(shape)
                instruction = new(plan.cls)
                instruction._form, instruction._type = plan.form, plan.type
                instruction._origin, instruction._parent = origin, block._as_parent
                instruction._signature = plan.signature
                instruction._name, instruction._attachments, instruction._records = None, (), ()
                if records:
                    give_records(instruction, records)
                    records = []
                code.append(instruction)
                pending.append((instruction, plan, holes))
                if plan.is_terminator:
                    block = None

                if plan.type is not VOID:
                    name = None if plan.name_hole == NO_HOLE else holes[plan.name_hole]
                    if name == str(numbering.next):
                        table[name] = instruction
                        numbering.next += 1
                    elif name and name[0] > "9" and name not in table and _is_short(name):
                        table[name], instruction._name = instruction, name
                    else:
                        numbering.define(instruction, name, cx.enter(statement).children[0])
            except FAILURES as failure:
                cx.fail(failure)
                numbering.is_unsure = True
                if kind == "instruction":
                    *result, operation = shape.tree.children
                    cx.failed_names.update(f"%{cx.key(each)}" for each in result)
                    block = None if operation.kind in TERMINATORS else block
        if block is not None and is_fragment:
            give_records(block, records)
        elif block is not None:
            cx.enter(statements[-1])
            self._report_open(block, numbering)
        return blocks, pending, pending_records, orders

    def _start_block(
        self, function: Function, tree: Tree, numbering: Numbering, blocks: list[Block]
    ) -> Block:
        cx = self._cx
        token = tree.children[0]
        written = cx.text(token)[:-1] if tree.kind == "label" else None
        if written and written.isdigit() and not cx.is_snippet:
            if cx.releases.some_have(releases.NUMBERED_LABELS):
                cx.require_spelling(releases.NUMBERED_LABELS, token)
            else:  # The older releases take the digits for a name.
                written = f'"{written}"'
        block = Block(None, cx.origin)
        blocks.append(block)
        try:
            key = numbering.define(block, written, token)
        except LoweringError as error:
            cx.fail(error)
            return block
        if written is None:
            is_entry = len(blocks) == 1
            numbering.unlabelled[key] = (
                "the entry block" if is_entry else "the block after a terminator"
            )
        if function in cx.forward_blocks and (
            forward := cx.forward_blocks[function].pop(key, None)
        ):
            forward[0]._name, forward[0]._origin = block._name, block._origin
            block = blocks[-1] = numbering.table[key] = forward[0]
        block._function = None if cx.is_snippet and function._module else function
        return block

    def _report_open(self, block: Block, numbering: Numbering) -> None:
        if not numbering.is_unsure:
            which = block._label if block._name else "a block"
            message = f"{which} does not end in a terminator such as 'br' or 'ret'"
            self._cx.fail(LoweringError(message, code="invalid-control-flow"))

    def _fill(
        self, function: Function, pending: Pending, records: _PendingRecords, numbering: Numbering
    ) -> None:
        cx, table, known_globals = self._cx, numbering.table, self._globals
        node_of, attached_node = self._metadata.node, self._metadata.attached_node
        for statement, plan, holes in pending:
            if statement._records:
                self._fill_records(statement._records, records)
            cx.origin, cx.holes = statement._origin, holes
            try:
                operands = statement._operands = plan.operands.copy()
                for at, hole, type, token in plan.locals:
                    value: Value | None = table.get(holes[hole])
                    if value is None or value._type is not type:
                        if value is None and numbering.is_unsure and holes[hole].isdigit():
                            continue
                        value = local_value(cx, type, token)
                    operands[at] = value
                for at, hole, type, token in plan.globals:
                    value = known_globals.get(holes[hole])
                    if value is None or value._type is not type:
                        value = self._global(type, token, plan if at == 0 else None)
                    operands[at] = value
                for at, hole, integers in plan.integers:
                    operands[at] = integers[holes[hole]]
                for at, read in plan.metadata:
                    operands[at] = read(holes)
                if plan.attachments:
                    attached = {}
                    for kind, hole, tree in plan.attachments:
                        node = None if hole == NO_HOLE else node_of(holes[hole], tree.children[0])
                        attached[kind] = node if isinstance(node, Node) else attached_node(tree)
                    statement._attachments = tuple(attached.items())
                if plan.depends_on_function:
                    _check_against(cx, function, plan)
            except FAILURES as failure:
                cx.fail(failure)
        self._fill_records(list(records), records)  # No instruction follows these.

    def _fill_records(self, records: Iterable[DebugRecord], pending: _PendingRecords) -> None:
        cx = self._cx
        for record in records:
            readers, holes = pending.pop(record)
            cx.origin, cx.holes = record._origin, holes
            try:
                record._operands = [read(holes) for read in readers]
            except FAILURES as failure:
                cx.fail(failure)

    def _global(self, type: Type, token: Tree, plan: Plan | None) -> Value:
        """`plan` is given for a first operand, which may be an intrinsic that is not declared."""
        cx = self._cx
        try:
            value = lower_global(cx, token)
        except LoweringError:
            signature = plan and plan.form.type
            if not (isinstance(signature, FunctionType) and _given(cx, token).startswith("llvm.")):
                raise
            value = self._declare_intrinsic(signature, type, token)
        if value._type is not type:
            raise wrong_type(cx, value, type, token)
        self._globals[cx.holes[token.hole]] = value
        return value

    def _declare_intrinsic(self, signature: FunctionType, type: Type, token: Tree) -> Function:
        cx = self._cx
        assert isinstance(type, PointerType)
        if not cx.is_snippet:
            cx.require(releases.IMPLICIT_INTRINSICS, token)
        function = Function._declaration(_given(cx, token), signature, type)
        cx.written.globals[cx.key(token)] = function
        cx.implicit_functions.append(function)
        return function

    def use_list_order(self, tree: Tree) -> None:
        cx = self._cx
        *named, listed = tree.children
        if cx.is_snippet:
            raise LoweringError("a snippet cannot have a 'uselistorder'")
        value: Value
        if tree.kind == "block_use_list_order":
            cx.require_spelling(releases.BLOCK_USE_LIST_ORDER)
            if cx.text(named[1])[1:].isdigit():
                raise LoweringError("'uselistorder_bb' needs a block with a name", named[1])
            value = named_block(cx, *named)
        else:
            written_type, token = named[0].children
            type = lower_type(cx, written_type)
            is_local = token.kind == "LOCAL" and (cx.function is not None or type is LABEL)
            value = (local_value if is_local else lower_constant)(cx, type, token)
        indexes = tuple(cx.unsigned(each, 32) for each in listed.children)
        if sorted(indexes) != list(range(len(indexes))) or list(indexes) == sorted(indexes):
            raise LoweringError("these must be the numbers from 0 up, in a changed order", listed)
        order = UseListOrder(value, indexes, cx.function, cx.origin)
        cx.module._orders.setdefault(id(value), []).append(order)


def _given(cx: Context, token: Tree) -> str:
    return cx.given_name(str(cx.name(token)))


def _is_short(name: str) -> bool:
    return len(name) <= MAX_LOCAL_NAME_BYTES


def _check_against(cx: Context, function: Function, plan: Plan) -> None:
    """Check what a `ret` or a `musttail` call needs of its function."""
    if plan.form.opcode == "ret":
        cx.checked(plan.operation.children[0], check_return, function.return_type, plan.operands)
    elif any(each.kind == "ellipsis" for each in _arguments(plan)) != function.is_vararg:
        raise LoweringError("a 'musttail' call ends in '...' exactly when its function does")


def _arguments(plan: Plan) -> Sequence[Tree]:
    return plan.operation.children[1].children[3].children
