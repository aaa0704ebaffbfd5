"""Atomic instructions: their alignment, and the operations that the target lacks."""

from __future__ import annotations

from llparse import ir
from llparse.builder.emitter import Emitter
from llparse.conversion.arithmetic import float_extreme, pinned, unsigned_difference
from llparse.conversion.state import Conversion, block_of, function_of
from llparse.ir.core.names import numbered_name
from llparse.ir.operands.constants import zero
from llparse.ir.operands.form import Form
from llparse.spec import releases
from llparse.spec.instructions import ATOMIC_OPERATIONS, WEAKER_ORDERINGS
from llparse.spec.intrinsics.table import history
from llparse.spec.nvptx import ATOMIC_INTRINSICS


def convert_atomics(job: Conversion) -> None:
    atomics = [each for each in job.instructions() if isinstance(each, (ir.AtomicRMW, ir.CmpXchg))]
    for atomic in atomics:
        # Without `align`, the address is a multiple of the size. A lower one stays, to be refused.
        is_implied = atomic.align and 8 * atomic.align >= _bits_type(job, atomic).width
        if is_implied and not job.accepts(releases.ATOMIC_ALIGNMENTS):
            job.editor.set_form(atomic, align=None)
        if isinstance(atomic, ir.CmpXchg):
            is_weaker = atomic.ordering in WEAKER_ORDERINGS.get(atomic.failure_ordering or "", ())
            if is_weaker and not job.accepts(releases.STRONG_FAILURES):
                job.editor.set_form(atomic, ordering=atomic.failure_ordering)
        elif "elementwise" in atomic.flags:
            continue
        elif not job.accepts(ATOMIC_OPERATIONS[atomic.operation]):
            job.replace(atomic, _as_intrinsic(job, atomic) or as_loop(job, atomic))
        elif isinstance(atomic.type, ir.FloatType) and not job.accepts(releases.FLOAT_EXCHANGES):
            job.replace(atomic, on_bits(job, atomic))


def _bits_type(job: Conversion, atomic: ir.AtomicRMW | ir.CmpXchg) -> ir.IntType:
    return ir.IntType(job.module.datalayout.size_in_bits(atomic.value.type))


def _as_intrinsic(job: Conversion, atomic: ir.AtomicRMW) -> ir.Value | None:
    """Undo the upgrade by which NVPTX's own atomics became instructions."""
    stem = ATOMIC_INTRINSICS.get((atomic.operation, str(atomic.type)))
    if stem is None or job.target not in history(f"llvm.{stem}") or atomic.flags:
        return None
    if not (job.module.triple or "").startswith("nvptx") or atomic.syncscope:
        return None
    code = job.before(atomic)
    pointer = code.pointer_to(atomic.type, atomic.pointer)
    return code.intrinsic(f"llvm.{stem}", [pointer.type], pointer, atomic.value)


def on_bits(job: Conversion, atomic: ir.Instruction) -> ir.Value:
    """Write an atomic load, store or exchange of a float as one of an integer."""
    code, form = job.before(atomic), atomic._form
    type = atomic.value.type if isinstance(atomic, ir.Store) else atomic.type
    bits = ir.IntType(job.module.datalayout.size_in_bits(type))
    operands = [
        code.cast("bitcast", value, bits) if value.type is type else code.pointer_to(bits, value)
        for value in atomic.operands
    ]
    new = code(form._replace(type=bits) if isinstance(atomic, ir.Load) else form, *operands)
    return new if isinstance(atomic, ir.Store) else code.cast("bitcast", new, type)


def as_loop(job: Conversion, atomic: ir.AtomicRMW) -> ir.Value:
    """Repeat a `cmpxchg` until it succeeds. The first guess is zero, since a load could race."""
    outside, bits, head = job.before(atomic), _bits_type(job, atomic), block_of(atomic)
    names = function_of(atomic)._local_names()
    pointer, value = outside.pointer_to(bits, atomic.pointer), pinned(outside, atomic.value)
    loop = head.split(atomic, numbered_name("retry", names))
    done = loop.split(atomic, numbered_name("done", names))
    jump = loop.instructions[0]
    code = job.before(jump, like=atomic)
    guess = code(Form("phi", type=bits), zero(bits), head)
    old = code.cast("bitcast", guess, atomic.type)
    new = code.cast("bitcast", _updated(code, atomic.operation, old, value), bits)
    exchange = atomic._form._replace(opcode="cmpxchg", word="", failure_ordering="monotonic")
    pair = code(exchange, pointer, guess, new)
    found, has_succeeded = (code(Form("extractvalue", indices=(at,)), pair) for at in (0, 1))
    job.editor.set_operands(guess, [*guess.operands, found, loop])
    job.editor.set_operands(jump, [has_succeeded, done, loop])
    return old


def _updated(code: Emitter, operation: str, old: ir.Value, value: ir.Value) -> ir.Value:
    """Return what an `atomicrmw` stores."""
    type = old.type
    if operation in ("fadd", "fsub"):
        return code(operation, old, value)
    if operation in ("fmax", "fmin"):
        return code.intrinsic(f"llvm.{operation[1:]}num", [type], old, value)
    if operation == "usub_sat":
        return unsigned_difference(code, old, value)
    if operation == "usub_cond":
        return code.choose("uge", old, value, code("sub", old, value), old)
    if operation == "uinc_wrap":
        return code.choose("uge", old, value, zero(type), code("add", old, ir.ConstantInt(type, 1)))
    if operation == "udec_wrap":
        # Zero wraps around to the largest number, so it gives `value` too.
        lowered = code("sub", old, ir.ConstantInt(type, 1))
        return code.choose("uge", lowered, value, value, lowered)
    return float_extreme(operation[1:], code, old, value)
