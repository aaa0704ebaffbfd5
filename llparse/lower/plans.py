"""Work out once what holds for many statements of a body.

Statements share a plan if they have the same shape and differ only in plain operands, attachments
and the name of the result. Types are checked once for the plan.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from operator import itemgetter

from llparse.ir.code.instruction import CLASSES, Instruction, check_record
from llparse.ir.code.signatures import InstructionSignature
from llparse.ir.meta.metadata import Metadata, MetadataValue
from llparse.ir.operands import rules
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.constraints import lacks_element_type
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.typesystem.types import VOID, Type
from llparse.lower.context import Context, LoweringError
from llparse.lower.metadata import MetadataReader, Reader, attachment_kind
from llparse.lower.operations import Slot, lower_operation
from llparse.memo import Memo
from llparse.messages import EditError
from llparse.source import read_integer
from llparse.spec.instructions import DEBUG_RECORDS, TERMINATORS
from llparse.spec.releases import EMPTY_PHI, UNTYPED_INDIRECT_OPERANDS
from llparse.syntax.statements import Holes, Shape
from llparse.syntax.tree import NO_HOLE, Tree


class Plan:
    __slots__ = (
        *("attachments", "cls", "depends_on_function", "form", "globals", "integers"),
        *("is_terminator", "locals", "metadata", "name_hole", "operands", "operation", "type"),
        "signature",
    )
    cls: type[Instruction]
    form: Form
    type: Type
    signature: InstructionSignature
    operation: Tree
    name_hole: int
    is_terminator: bool
    depends_on_function: bool
    operands: list[Value]
    """The constants that all the statements have. The lists below say how to fill in the rest."""
    locals: list[tuple[int, int, Type, Tree]]
    globals: list[tuple[int, int, Type, Tree]]
    integers: list[tuple[int, int, Memo[ConstantInt]]]
    metadata: list[tuple[int, Callable[[Holes], MetadataValue]]]
    attachments: list[tuple[str, int, Tree]]
    """Each kind, the hole of its `!N` if it has one, and its tree."""


Family = tuple[Callable[[Holes], Hashable], dict[Hashable, Plan]]
"""The plans of one shape, and how to get the key of one from a statement's holes."""


class Planner:
    def __init__(self, cx: Context, metadata: MetadataReader) -> None:
        self.families: dict[Shape, Family] = {}
        self._cx = cx
        self._metadata = metadata
        self.records: dict[Shape, list[Reader]] = {}
        self._integers: Memo[Memo[ConstantInt]] = Memo(
            lambda type: Memo(lambda text: ConstantInt(type, read_integer(text)))
        )
        self._wrappers: dict[Metadata, MetadataValue] = Memo(MetadataValue)

    def instruction(self, shape: Shape) -> Plan:
        """Make the plan for the current statement."""
        cx = self._cx
        *name, operation = shape.tree.children
        form, operands = lower_operation(cx, operation)
        plan = Plan()
        try:
            plan.type = rules.result_type(form, operands.values, cx.is_typed)
            for feature in rules.features(form, operands.values):
                if not (cx.is_snippet and feature is EMPTY_PHI):  # It is about to be filled.
                    cx.require(feature, operation)
        except rules.OperandError as error:
            raise LoweringError(str(error), operands.trees[error.at], error._code) from None
        except EditError as error:
            raise LoweringError(str(error), operation, error._code) from None
        callee = next(iter(operands.values), None)
        if isinstance(callee, InlineAsm) and lacks_element_type(callee.constraints, form):
            cx.hints.add(UNTYPED_INDIRECT_OPERANDS)
        if name and plan.type is VOID:
            raise LoweringError("an instruction that gives no value cannot have a name", name[0])

        plan.cls, plan.form, plan.operation = CLASSES[form.opcode], form, operation
        plan.name_hole = name[0].hole if name else NO_HOLE
        plan.is_terminator = form.opcode in TERMINATORS
        plan.depends_on_function = form.opcode == "ret" or form.tail == "musttail"
        plan.operands = operands.values
        plan.signature = cx.module._signatures.get(form, operands.values, plan.type)
        free = [*name, *self._plan_operands(plan), *self._plan_attachments(plan)]
        if shape.is_shared and cx.shares_plans:
            taken = {hole for tree in free for hole in tree.holes()}
            fixed = [at for at, token in enumerate(shape.holes) if token and at not in taken]
            key_of, plans = self.families.setdefault(
                shape, (itemgetter(*fixed) if fixed else len, {})
            )
            plans[key_of(cx.holes)] = plan
        return plan

    def record(self, shape: Shape) -> list[Reader]:
        """Return a reader for each operand of a debug record."""
        readers = self.records.get(shape)
        if readers is None:
            keyword, *trees = shape.tree.children
            kinds = ("typed_value", "metadata_string", "argument_list")
            try:
                check_record(keyword.text, [tree.kind not in kinds for tree in trees])
            except rules.OperandError as error:
                raise LoweringError(str(error), trees[error.at], error._code) from None
            self._cx.require(DEBUG_RECORDS[keyword.text].called(f"'{keyword.text}'"))
            readers = self.records[shape] = list(map(self._metadata.operand_reader, trees))
        return readers

    def _plan_operands(self, plan: Plan) -> list[Tree]:
        plan.locals, plan.globals, plan.integers, plan.metadata = [], [], [], []
        slots = [(at, each) for at, each in enumerate(plan.operands) if isinstance(each, Slot)]
        for at, slot in slots:
            tree, type = slot.tree, slot._type
            if tree.kind == "metadata_operand":
                read = self._metadata.operand_reader(tree.children[0])
                plan.metadata.append((at, partial(self._wrapped, read)))
            elif tree.kind == "INTEGER":
                plan.integers.append((at, tree.hole, self._integers[type]))
            else:
                names = plan.locals if tree.kind == "LOCAL" else plan.globals
                names.append((at, tree.hole, type, tree))
        return [slot.tree for _, slot in slots]

    def _wrapped(self, read: Reader, holes: Holes) -> MetadataValue:
        return self._wrappers[read(holes)]

    def _plan_attachments(self, plan: Plan) -> list[Tree]:
        plan.attachments = []
        trees = plan.operation.find_all("attachment")
        for attachment in trees:
            node = attachment.children[1]
            is_plain = node.kind == "node_id" and node.children[0].kind == "METADATA_ID"
            hole = node.children[0].hole if is_plain else NO_HOLE
            plan.attachments.append((attachment_kind(attachment), hole, node))
        return trees
