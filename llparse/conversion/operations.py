"""The flags, bundles and attachments of instructions, and the few instructions that differ."""

from __future__ import annotations

import re

from llparse.conversion.state import Conversion
from llparse.ir.code.calls import CallBr, CallSite, labels_start
from llparse.ir.code.instruction import CLASSES, Instruction
from llparse.ir.code.operations import Alloca, Cast
from llparse.ir.core.objects import Editable
from llparse.ir.meta.metadata import MDTuple
from llparse.ir.operands.constants import BlockAddress, Poison
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import InlineAsm
from llparse.ir.typesystem.types import ArrayType, FunctionType, IntType, PointerType, StructType
from llparse.spec import checks
from llparse.spec import conversion as spec
from llparse.spec.instructions import FAST_MATH_FLAGS, FLAGS, OPCODES
from llparse.spec.releases import (
    ASSUME_BUNDLES,
    EMPTY_PHI,
    FAST_MATH_ARRAYS,
    FAST_MATH_VARARGS,
)
from llparse.verifier.attachments import attachment_problems


def convert_operations(job: Conversion) -> None:
    for instruction in job.instructions():
        form = instruction._form
        if (form.flags or form.opcode == "ptrtoaddr") and (
            plain := plain_form(job, form, instruction)
        ) is not form:
            job.editor.set(instruction, form=plain)
        if len(instruction._attachments) > ("dbg" in instruction.attachments):
            _convert_attachments(job, instruction)
        if isinstance(instruction, CallSite) and form.bundles:
            _convert_bundles(job, instruction)
        if isinstance(instruction, CallBr) and isinstance(instruction.callee, InlineAsm):
            _convert_asm_goto(job, instruction, instruction.callee)
        if form.opcode == "phi" and not instruction._operands and not job.accepts(EMPTY_PHI):
            job.remove(instruction, Poison(instruction._type))
        if isinstance(instruction, Alloca) and job.target < job.source:
            _check_address_space(job, instruction)
        if form.word == "xchg" and job.enforces(checks.ATOMIC_POINTER_EXCHANGE):
            _exchange_as_integer(job, instruction)


def convert_negations(job: Conversion) -> None:
    """Release 7 knows a subtraction from -0.0 for a change of sign."""
    for each in () if job.accepts(OPCODES["fneg"]) else job.instructions():
        if each.opcode == "fneg":
            operands = [job.before(each).number(each._type, -0.0), *each._operands]
            form = each._form._replace(opcode="fsub")
            job.editor.set(each, cls=CLASSES["fsub"], form=form, operands=operands)


def plain_form(job: Conversion, form: Form, holder: Editable) -> Form:
    """Return a form without the promises that the target cannot make."""
    flags = FLAGS["fsub" if form.opcode == "fneg" else form.opcode]
    newer = {flag for flag in form.flags if not job.accepts(flags[flag])} - {"elementwise"}
    if isinstance(holder, Instruction) and isinstance(holder._type, StructType):
        newer |= form.flags & FAST_MATH_FLAGS if job.enforces(checks.FAST_MATH_STRUCTS) else set()
    if isinstance(holder, Instruction) and isinstance(holder._type, ArrayType):
        newer |= set() if job.accepts(FAST_MATH_ARRAYS) else form.flags & FAST_MATH_FLAGS
    if isinstance(form.type, FunctionType) and form.type.is_vararg and form.opcode == "call":
        newer |= set() if job.accepts(FAST_MATH_VARARGS) else form.flags & FAST_MATH_FLAGS
    for flag in newer:
        job.drop(f"'{flag}' on '{form.opcode}'", holder)
    if form.opcode == "ptrtoaddr" and not job.accepts(OPCODES[form.opcode]):
        return form._replace(opcode="ptrtoint")
    return form._replace(flags=form.flags - newer) if newer else form


def _check_address_space(job: Conversion, alloca: Alloca) -> None:
    feature = spec.OWN_ALLOCA_SPACES
    if alloca.addrspace != job.module._layout.alloca_addrspace and not job.accepts(feature):
        job.refuse_feature(alloca, feature.name, feature)


def _convert_attachments(job: Conversion, instruction: Instruction) -> None:
    """An attachment is a hint. One of a shape that only other releases allow goes."""
    kept = []
    for kind, node in instruction._attachments:
        rules = {each.rule for each in attachment_problems(instruction, kind, node)}
        if (
            rules == {checks.EXPECTED_WEIGHTS}
            and kind == "prof"
            and job.enforces(checks.EXPECTED_WEIGHTS)
        ):
            assert isinstance(node, MDTuple)
            del node[1]
        elif any(rule is not checks.ALWAYS and job.enforces(rule) for rule in rules):
            job.drop(f"'!{kind}'", instruction)
            continue
        kept.append((kind, node))
    job.editor.set(instruction, attachments=tuple(kept))


def _convert_bundles(job: Conversion, call: CallSite) -> None:
    kept = []
    for bundle in call.bundles:
        feature = spec.BUNDLES.get(bundle.tag)
        if feature and not job.accepts(feature):
            job.refuse_feature(call, feature.name, feature)
        feature = spec.ASSUMPTIONS.get(bundle.tag)
        if call.callee is job.module.get("llvm.assume") and not job.accepts(ASSUME_BUNDLES):
            feature = ASSUME_BUNDLES
        if feature and not job.accepts(feature):
            job.drop(feature.name, call)
        else:
            kept.append(bundle)
    if len(kept) < len(call._form.bundles):
        operands = call._operands.copy()
        operands[1 + len(call.args) : labels_start(call._form)] = [
            value for bundle in kept for value in bundle.operands
        ]
        form = call._form._replace(bundles=tuple((tag, len(values)) for tag, values in kept))
        job.editor.set(call, form=form, operands=operands)


def _convert_asm_goto(job: Conversion, call: CallBr, asm: InlineAsm) -> None:
    """The addresses of the targets were last arguments once, and are now `!i` constraints."""
    constraints, args = asm.constraints.split(","), list(call.args)
    addresses = [BlockAddress(each) for each in call.targets[1:]]
    count, sets = len(addresses), list(call._form.arg_attributes)
    if not count or job.enforces(checks.LABEL_CONSTRAINTS) == ("!" in asm.constraints):
        return
    if "!" in asm.constraints:
        label = r"\1" if job.accepts(spec.IMMEDIATE_LABELS) else "X"
        constraints = [re.sub("^!(.*)", label, each) for each in constraints]
        args, sets = args + addresses, sets + [()] * count
    elif args[-count:] == addresses:
        end = next((at for at, each in enumerate(constraints) if each[:1] == "~"), len(constraints))
        constraints[end - count : end] = ["!i"] * count
        args, sets = args[:-count], sets[:-count]
    else:
        return
    signature = FunctionType(call._type, [each._type for each in args])
    pointer = PointerType(signature if job.module._is_typed else None)
    callee = InlineAsm(pointer, signature, asm.assembly, ",".join(constraints), asm.flags)
    rest = call._operands[1 + len(call.args) :]
    form = call._form._replace(type=signature, arg_attributes=tuple(sets))
    job.editor.set(call, form=form, operands=[callee, *args, *rest])


def _exchange_as_integer(job: Conversion, exchange: Instruction) -> None:
    pointer, value = exchange._operands
    if isinstance(type := value._type, PointerType):
        integer = IntType(job.module._layout.size_in_bits(type))
        if isinstance(pointer._type, PointerType) and job.module._is_typed:
            retyped = PointerType(integer, pointer._type.addrspace)
            pointer = job.before(exchange)(Form("bitcast", type=retyped), pointer)
        number = job.before(exchange)(Form("ptrtoint", type=integer), value)
        old = job.before(exchange)(exchange._form, pointer, number, result=integer)
        job.editor.set(old, attachments=exchange._attachments)
        form = Form("inttoptr", type=type)
        job.editor.set(exchange, cls=Cast, form=form, operands=[old], attachments=())
