"""Debug records, and the calls of `llvm.dbg.*` that they replaced."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.code.calls import Call
from llparse.ir.code.factory import new_instruction
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.meta.metadata import DIExpression, MDTuple, MetadataValue, Node
from llparse.ir.operands.form import Form
from llparse.ir.semantics.intrinsics import intrinsic_feature
from llparse.ir.typesystem.types import METADATA, VOID, FunctionType
from llparse.spec.instructions import DEBUG_RECORD_OPERANDS, DEBUG_RECORDS
from llparse.spec.intrinsics.table import history
from llparse.spec.releases import Feature
from llparse.transforms.conversion.job import Job
from llparse.transforms.strip import debug_intrinsics


def convert_records(job: Job) -> None:
    """Calls that the target cannot keep pass through being records."""
    has_records = job.has(DEBUG_RECORDS["#dbg_value"])
    intrinsics = debug_intrinsics(job.module)
    going = [f for f in intrinsics if has_records or not job.has(_row(str(f._name)[9:]))]
    calls = [e for e in job.instructions() if isinstance(e, Call) and e._operands[0] in going]
    if all(map(_is_well_formed, calls)):  # LLVM takes no mixture of calls and records
        for call in calls:
            _make_record(job, call)
        for function in going:
            job.remove(function)
    for instruction in job.instructions():
        for record in instruction._records:
            if not job.has(_row(record.kind)):
                _weaken(job, record)
        if instruction._records and not has_records:
            _make_calls(job, instruction)


def _row(kind: str) -> Feature:
    name = f"llvm.dbg.{kind}"
    return intrinsic_feature(name) if history(name) else DEBUG_RECORDS[f"#dbg_{kind}"]


def _callee_name(call: Instruction) -> str:
    callee = call._operands[0]
    return callee._name or "" if isinstance(callee, Function) else ""


def _keyword(call: Instruction) -> str:
    return "#dbg_" + _callee_name(call).removeprefix("llvm.dbg.").replace("addr", "value")


def _is_well_formed(call: Call) -> bool:
    wanted = DEBUG_RECORD_OPERANDS[_keyword(call)][:-1]
    return (
        "dbg" in call.attachments
        and len(call._operands) == len(wanted) + 1
        and all(
            isinstance(each, MetadataValue)
            and (not needs_node or isinstance(each.value, (Node, DIExpression)))
            for each, needs_node in zip(call._operands[1:], wanted, strict=True)
        )
    )


def _make_record(job: Job, call: Call) -> None:
    wrapped = (each.value for each in call._operands[1:] if isinstance(each, MetadataValue))
    operands = [*wrapped, call.attachments["dbg"]]
    if _callee_name(call) == "llvm.dbg.addr" and isinstance(operands[2], DIExpression):
        head, fragment = split_fragment(operands[2])
        operands[2] = DIExpression((*head, "DW_OP_deref", *fragment))
    if isinstance(operands[0], MDTuple) and operands[0]:  # an old way to say "no value"
        operands[0] = MDTuple()
    record = DebugRecord(_keyword(call), operands, call._origin)  # it takes the call's line
    job.editor.link(record, call._placed(), call)
    job.remove(call)


def split_fragment(expression: DIExpression) -> tuple[Sequence[str | int], Sequence[str | int]]:
    elements = expression.elements
    at = len(elements) - 3 * (elements[-3:-2] == ("DW_OP_LLVM_fragment",))
    return elements[:at], elements[at:]


def _weaken(job: Job, record: DebugRecord) -> None:
    """Deal with a kind of record that the target lacks."""
    if record.kind == "assign":
        job.drop("the tracking of assignments", record)
        operands = [*record._operands[:3], record._operands[-1]]
        job.editor.set(record, keyword="#dbg_value", operands=operands)
    else:
        job.drop(f"'{record._keyword}'", record)
        job.editor.unlink(record)


def _make_calls(job: Job, before: Instruction) -> None:
    records = before._records
    for record in records:
        job.editor.unlink(record)
    for record in records:
        *operands, _ = record._operands
        signature = FunctionType(VOID, [METADATA] * len(operands))
        callee = job.declare(f"llvm.dbg.{record.kind}", signature)
        call = new_instruction(
            Form("call", type=signature, arg_attributes=((),) * len(operands)),
            [callee, *map(MetadataValue, operands)],
            is_typed=job.module._is_typed,
            result=VOID,
            attachments=(("dbg", record.debug_location),),
            origin=record._origin,
        )
        job.editor.link(call, before._placed(), before)
