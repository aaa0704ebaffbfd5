"""The flags, bundles and attachments of instructions, and the few instructions that differ."""

from __future__ import annotations

import re

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.code.instruction import CLASSES
from llparse.ir.core.objects import Editable
from llparse.ir.operands.form import Form
from llparse.spec import checks
from llparse.spec import conversion as spec
from llparse.spec.checks import ASSUME_BUNDLES
from llparse.spec.instructions import FAST_MATH_FLAGS, FLAGS, OPCODES
from llparse.spec.meanings import bundle_meaning
from llparse.spec.meanings.columns import Kind
from llparse.spec.releases import EMPTY_PHI, FAST_MATH_ARRAYS, FAST_MATH_VARARGS
from llparse.upgrades.assembly import set_constraints
from llparse.verifier.attachments import attachment_problems


def convert_operations(job: Conversion) -> None:
    for instruction in job.instructions():
        form = instruction._form
        if (form.flags or form.opcode == "ptrtoaddr") and (
            plain := plain_form(job, form, instruction)
        ) is not form:
            job.editor.set(instruction, form=plain)
        if any(kind != "dbg" for kind in instruction.attachments):
            _convert_attachments(job, instruction)
        if isinstance(instruction, ir.CallSite) and form.bundles:
            _convert_bundles(job, instruction)
        if isinstance(instruction, ir.CallBr) and isinstance(instruction.callee, ir.InlineAsm):
            _convert_asm_goto(job, instruction, instruction.callee)
        if form.opcode == "phi" and not instruction.operands and not job.accepts(EMPTY_PHI):
            job.remove(instruction, ir.Poison(instruction.type))
        if isinstance(instruction, ir.Alloca) and job.target < job.source:
            _check_address_space(job, instruction)
        if form.word == "xchg" and job.enforces(checks.ATOMIC_POINTER_EXCHANGE):
            assert isinstance(instruction, ir.AtomicRMW)
            _exchange_as_integer(job, instruction)


def convert_negations(job: Conversion) -> None:
    """Release 7 knows a subtraction from -0.0 for a change of sign."""
    for each in () if job.accepts(OPCODES["fneg"]) else job.instructions():
        if each.opcode == "fneg":
            operands = [job.before(each).number(each.type, -0.0), *each.operands]
            form = each._form._replace(opcode="fsub")
            job.editor.set(each, cls=CLASSES["fsub"], form=form, operands=operands)


def plain_form(job: Conversion, form: Form, holder: Editable) -> Form:
    """Return a form without the promises that the target cannot make."""
    flags = FLAGS["fsub" if form.opcode == "fneg" else form.opcode]
    newer = {flag for flag in form.flags if not job.accepts(flags[flag])} - {"elementwise"}
    if isinstance(holder, ir.Instruction) and isinstance(holder.type, ir.StructType):
        newer |= form.flags & FAST_MATH_FLAGS if job.enforces(checks.FAST_MATH_STRUCTS) else set()
    if isinstance(holder, ir.Instruction) and isinstance(holder.type, ir.ArrayType):
        newer |= set() if job.accepts(FAST_MATH_ARRAYS) else form.flags & FAST_MATH_FLAGS
    if isinstance(form.type, ir.FunctionType) and form.type.is_vararg and form.opcode == "call":
        newer |= set() if job.accepts(FAST_MATH_VARARGS) else form.flags & FAST_MATH_FLAGS
    for flag in newer:
        job.drop(f"'{flag}' on '{form.opcode}'", holder)
    if form.opcode == "ptrtoaddr" and not job.accepts(OPCODES[form.opcode]):
        return form._replace(opcode="ptrtoint")
    return form._replace(flags=form.flags - newer) if newer else form


def _check_address_space(job: Conversion, alloca: ir.Alloca) -> None:
    feature = spec.OWN_ALLOCA_SPACES
    if alloca.addrspace != job.module.datalayout.alloca_addrspace and not job.accepts(feature):
        job.refuse_feature(alloca, feature.name, feature)


def _convert_attachments(job: Conversion, instruction: ir.Instruction) -> None:
    """An attachment is a hint. One of a shape that only other releases allow goes."""
    kept = []
    for kind, node in instruction._attachments:
        rules = {each.rule for each in attachment_problems(instruction, kind, node)}
        if (
            rules == {checks.EXPECTED_WEIGHTS}
            and kind == "prof"
            and job.enforces(checks.EXPECTED_WEIGHTS)
        ):
            assert isinstance(node, ir.MDTuple)
            del node[1]
        elif any(rule is not checks.ALWAYS and job.enforces(rule) for rule in rules):
            job.drop(f"'!{kind}'", instruction)
            continue
        kept.append((kind, node))
    job.editor.set_attachments(instruction, tuple(kept))


def _convert_bundles(job: Conversion, call: ir.CallSite) -> None:
    kept = []
    for bundle in call.bundles:
        row, what = bundle_meaning(bundle.tag), f'a "{bundle.tag}" bundle'
        if call.callee is job.module.get("llvm.assume") and not job.enforces(ASSUME_BUNDLES):
            job.drop("a bundle on 'llvm.assume'", call)
        elif row is None or row.releases.holds_in(job.target):
            kept.append(bundle)
        elif row.kind is Kind.PROMISE:
            job.drop(what, call)
        else:
            job.refuse_loss(
                bundle.tag, what, call, range(row.releases.since, row.releases.until + 1)
            )
    if len(kept) < len(call.bundles):
        labels = call.successors
        operands = [value for bundle in kept for value in bundle.operands]
        job.editor.set_operands(call, [call.callee, *call.args, *operands, *labels])
        job.editor.set_form(call, bundles=tuple((tag, len(values)) for tag, values in kept))


def _convert_asm_goto(job: Conversion, call: ir.CallBr, asm: ir.InlineAsm) -> None:
    """Pass the addresses of the indirect targets as last arguments, and not as `!i` constraints."""
    if "!" in asm.constraints and not job.enforces(checks.LABEL_CONSTRAINTS):
        label = r"\1" if job.accepts(spec.IMMEDIATE_LABELS) else "X"
        constraints = [re.sub("^!(.*)", label, each) for each in asm.constraints.split(",")]
        addresses = map(ir.BlockAddress, call.targets[1:])
        set_constraints(job, call, asm, constraints, [*call.args, *addresses])


def _exchange_as_integer(job: Conversion, exchange: ir.AtomicRMW) -> None:
    if isinstance(type := exchange.type, ir.PointerType):
        emit, integer = job.before(exchange), ir.IntType(job.module.datalayout.size_in_bits(type))
        pointer = emit.pointer_to(integer, exchange.pointer)
        number = emit.cast("ptrtoint", exchange.value, integer)
        old = emit(
            exchange._form, pointer, number, result=integer, attachments=exchange._attachments
        )
        form = Form("inttoptr", type=type)
        job.editor.set(exchange, cls=ir.Cast, form=form, operands=[old], attachments=())
