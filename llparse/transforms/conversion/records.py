"""Debug records, and the calls of `llvm.dbg.*` that they replaced."""

from __future__ import annotations

from typing import Any

from llparse.ir.code.calls import Call
from llparse.ir.code.function import Function, give_records
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.meta.metadata import DIExpression, MDTuple, MetadataValue, Node
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import METADATA, VOID, FunctionType
from llparse.spec.instructions import DEBUG_RECORD_OPERANDS, DEBUG_RECORDS
from llparse.spec.intrinsics import INTRINSICS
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
            job.discard(function)
    for instruction in job.instructions():
        if instruction._records:
            instruction._records = tuple(r for r in instruction._records if _keeps(job, r))
            if not has_records:
                _make_calls(job, instruction)


def _row(kind: str) -> Any:
    return INTRINSICS.get(f"dbg.{kind}") or DEBUG_RECORDS[f"#dbg_{kind}"]


def _keyword(call: Instruction) -> str:
    callee: str = call._operands[0]._name
    return "#dbg_" + callee.removeprefix("llvm.dbg.").replace("addr", "value")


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
    operands = [*(each.value for each in call._operands[1:]), call.attachments["dbg"]]
    if call._operands[0]._name == "llvm.dbg.addr" and isinstance(operands[2], DIExpression):
        head, fragment = split_fragment(operands[2])
        operands[2] = DIExpression((*head, "DW_OP_deref", *fragment))
    if isinstance(operands[0], MDTuple) and operands[0]:  # an old way to say "no value"
        job.touch(call, operands[:1])
        operands[0] = job.adopt(MDTuple())
    record = DebugRecord(_keyword(call), operands, call._origin)  # it takes the call's line
    earlier, call._records = call._records, ()
    give_records(call, [*earlier, record])
    job.touch(record)
    job.remove(call)


def split_fragment(expression: DIExpression) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    elements = expression.elements
    at = len(elements) - 3 * (elements[-3:-2] == ("DW_OP_LLVM_fragment",))
    return elements[:at], elements[at:]


def _keeps(job: Job, record: DebugRecord) -> bool:
    if job.has(_row(record.kind)):
        return True
    job.touch(record, record._operands)
    if record.kind == "assign":
        job.drop("the tracking of assignments", record)
        record._keyword, record._operands = (
            "#dbg_value",
            [*record._operands[:3], record._operands[-1]],
        )
        return True
    job.drop(f"'{record._keyword}'", record)
    record._owner = None
    return False


def _make_calls(job: Job, before: Instruction) -> None:
    records, before._records = before._records, ()
    for record in records:
        *operands, location = record._operands
        signature = FunctionType(VOID, [METADATA] * len(operands))
        callee: Function = job.declare(f"llvm.dbg.{record.kind}", signature)
        form = Form("call", type=signature, arg_attributes=((),) * len(operands))
        call = Instruction._detached(form, [callee, *map(MetadataValue, operands)], VOID)
        call._origin, call._attachments = record._origin, (("dbg", location),)
        before._placed()._link(call, before)
        record._owner = None
        job.touch(call)
