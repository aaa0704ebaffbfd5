"""Debug records, and the calls of `llvm.dbg.*` that they replaced."""

from __future__ import annotations

from llparse import ir
from llparse.conversion.state import Conversion, block_of
from llparse.ir.code.factory import new_instruction
from llparse.ir.operands.form import Form
from llparse.ir.semantics.intrinsics import intrinsic_feature
from llparse.ir.typesystem.types import METADATA, VOID
from llparse.spec.instructions import DEBUG_RECORDS
from llparse.spec.intrinsics.table import history
from llparse.spec.releases import Feature
from llparse.upgrades.records import calls_to_records, debug_intrinsics


def convert_records(job: Conversion) -> None:
    """Calls that the target cannot keep pass through being records."""
    has_records = job.accepts(DEBUG_RECORDS["#dbg_value"])
    intrinsics = debug_intrinsics(job.module)
    going = [f for f in intrinsics if has_records or not job.accepts(_row(str(f.name)[9:]))]
    calls_to_records(job, going)
    for instruction in job.instructions():
        for record in instruction.debug_records:
            if not job.accepts(_row(record.kind)):
                _weaken(job, record)
        if instruction.debug_records and not has_records:
            _make_calls(job, instruction)


def _row(kind: str) -> Feature:
    name = f"llvm.dbg.{kind}"
    return intrinsic_feature(name) if history(name) else DEBUG_RECORDS[f"#dbg_{kind}"]


def _weaken(job: Conversion, record: ir.DebugRecord) -> None:
    """Deal with a kind of record that the target lacks."""
    if record.kind == "assign":
        job.drop("the tracking of assignments", record)
        operands = [*record.operands[:3], record.debug_location]
        job.editor.set(record, keyword="#dbg_value", operands=operands)
    else:
        job.drop(f"'#dbg_{record.kind}'", record)
        job.editor.unlink(record)


def _make_calls(job: Conversion, before: ir.Instruction) -> None:
    records = before.debug_records
    for record in records:
        job.editor.unlink(record)
    for record in records:
        *operands, _ = record.operands
        signature = ir.FunctionType(VOID, [METADATA] * len(operands))
        callee = job.declare(f"llvm.dbg.{record.kind}", signature)
        call = new_instruction(
            Form("call", type=signature, arg_attributes=((),) * len(operands)),
            [callee, *map(ir.MetadataValue, operands)],
            is_typed=job.module.has_typed_pointers,
            result=VOID,
            attachments=(("dbg", record.debug_location),),
            origin=record._origin,
        )
        job.editor.link(call, block_of(before), before)
