"""Atomic instructions: their alignment, and the operations that the target lacks."""

from __future__ import annotations

from llparse.builder.emitter import Emitter
from llparse.conversion.arithmetic import float_extreme, pinned, unsigned_difference
from llparse.conversion.state import Conversion
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.names import numbered_name
from llparse.ir.operands.constants import ConstantInt, zero
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import FloatType, IntType
from llparse.spec import releases
from llparse.spec.instructions import ATOMIC_OPERATIONS, WEAKER_ORDERINGS
from llparse.spec.intrinsics.table import history
from llparse.spec.nvptx import ATOMIC_INTRINSICS


def convert_atomics(job: Conversion) -> None:
    for atomic in [each for each in job.instructions() if each.opcode in ("atomicrmw", "cmpxchg")]:
        if atomic._form.align is not None and not job.accepts(releases.ATOMIC_ALIGNMENTS):
            _imply_alignment(job, atomic)
        form = atomic._form
        is_weaker = form.ordering in WEAKER_ORDERINGS.get(form.failure_ordering or "", ())
        if is_weaker and not job.accepts(releases.STRONG_FAILURES):
            job.editor.set(atomic, form=form._replace(ordering=form.failure_ordering))
        if form.opcode == "cmpxchg" or "elementwise" in form.flags:
            continue
        if not job.accepts(ATOMIC_OPERATIONS[form.word]):
            job.replace(atomic, _as_intrinsic(job, atomic) or _as_loop(job, atomic))
        elif isinstance(atomic._type, FloatType) and not job.accepts(releases.FLOAT_EXCHANGES):
            job.replace(atomic, _exchange_bits(job, atomic))


def _bits_type(job: Conversion, atomic: Instruction) -> IntType:
    return IntType(job.module._layout.size_in_bits(atomic._operands[1]._type))


def _imply_alignment(job: Conversion, atomic: Instruction) -> None:
    """Without `align`, the address is a multiple of the size. A lower one stays, to be refused."""
    if 8 * (atomic._form.align or 0) >= _bits_type(job, atomic).width:
        job.editor.set(atomic, form=atomic._form._replace(align=None))


def _as_intrinsic(job: Conversion, atomic: Instruction) -> Value | None:
    """Undo the upgrade by which NVPTX's own atomics became instructions."""
    stem = ATOMIC_INTRINSICS.get((atomic._form.word, str(atomic._type)))
    if stem is None or job.target not in history(f"llvm.{stem}") or atomic._form.flags:
        return None
    if not (job.module._triple or "").startswith("nvptx") or atomic._form.syncscope:
        return None
    code, (pointer, value) = job.before(atomic), atomic._operands
    pointer = code.pointer_to(value._type, pointer)
    return code.intrinsic(f"llvm.{stem}", [pointer._type], pointer, value)


def _exchange_bits(job: Conversion, atomic: Instruction) -> Value:
    code, (pointer, value), bits = job.before(atomic), atomic._operands, _bits_type(job, atomic)
    old = code(atomic._form, code.pointer_to(bits, pointer), code.cast("bitcast", value, bits))
    return code.cast("bitcast", old, atomic._type)


def _as_loop(job: Conversion, atomic: Instruction) -> Value:
    """Repeat a `cmpxchg` until it succeeds. The first guess is zero, since a load could race."""
    (pointer, value), form, bits = atomic._operands, atomic._form, _bits_type(job, atomic)
    head = atomic._placed()
    names = head._placed()._local_names()
    outside = job.before(atomic)
    pointer, value = outside.pointer_to(bits, pointer), pinned(outside, value)
    loop = head.split(atomic, numbered_name("retry", names))
    done = loop.split(atomic, numbered_name("done", names))
    jump = loop._instructions[0]
    code = job.before(jump, like=atomic)
    guess = code(Form("phi", type=bits), zero(bits), head)
    old = code.cast("bitcast", guess, atomic._type)
    new = code.cast("bitcast", _updated(code, form.word, old, value), bits)
    exchange = form._replace(opcode="cmpxchg", word="", failure_ordering="monotonic")
    pair = code(exchange, pointer, guess, new)
    found, has_succeeded = (code(Form("extractvalue", indices=(at,)), pair) for at in (0, 1))
    job.editor.splice(guess, "operands", 2, 2, [found, loop])
    job.editor.set(jump, operands=[has_succeeded, done, loop])
    return old


def _updated(code: Emitter, operation: str, old: Value, value: Value) -> Value:
    """Return what an `atomicrmw` stores."""
    type = old._type
    if operation in ("fadd", "fsub"):
        return code(operation, old, value)
    if operation in ("fmax", "fmin"):
        return code.intrinsic(f"llvm.{operation[1:]}num", [type], old, value)
    if operation == "usub_sat":
        return unsigned_difference(code, old, value)
    if operation == "usub_cond":
        return code.choose("uge", old, value, code("sub", old, value), old)
    if operation == "uinc_wrap":
        return code.choose("uge", old, value, zero(type), code("add", old, ConstantInt(type, 1)))
    if operation == "udec_wrap":
        # Zero wraps around to the largest number, so it gives `value` too.
        lowered = code("sub", old, ConstantInt(type, 1))
        return code.choose("uge", lowered, value, value, lowered)
    return float_extreme(operation[1:], code, old, value)
