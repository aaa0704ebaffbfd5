"""The upgrades of intrinsics that do more than rename or cast.

A rule takes the type of the old declaration, declares what takes its place, and returns the
function that upgrades one call.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from llparse import ir
from llparse.ir.attrs.attributes import check_alignment
from llparse.ir.core.sequences import spliced
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.constants import zero
from llparse.ir.operands.form import Form, reduced_flags
from llparse.ir.semantics.intrinsics import exact_intrinsic, find_intrinsic
from llparse.ir.semantics.mangling import mangled
from llparse.ir.typesystem.types import I1, I32, TOKEN, VOID
from llparse.messages import EditError
from llparse.spec.conversion import MASKED_POINTERS
from llparse.spec.intrinsics.upgrades import KEEPS_TRANSFER_ATTRIBUTES, STRAY_LIFETIME_DECLARATIONS
from llparse.spec.nvptx import NVVM_BARRIERS
from llparse.upgrades.records import dereferenced
from llparse.upgrades.rewriter import Rewriter

CallUpgrade = Callable[[ir.CallSite], None]
UpgradeRule = Callable[[Rewriter, ir.FunctionType], CallUpgrade]

_FALSE = ir.ConstantInt(I1, 0)


def call_anew(
    rewriter: Rewriter, call: ir.CallSite, callee: ir.Function, args: Sequence[ir.Value]
) -> None:
    """Give a call another callee, and other last arguments."""
    rewriter.redirect(call, callee, args)
    _forget_hints(rewriter, call)


def _forget_hints(rewriter: Rewriter, call: ir.CallSite) -> None:
    """LLVM builds a new call, which has nothing of the old one but its name and location."""
    if rewriter.imitates_llvm:
        sets, bundles = ((),) * len(call.args), call._form.bundles
        bare = Form(call.opcode, type=call.function_type, arg_attributes=sets, bundles=bundles)
        rewriter.editor.set(call, form=bare, attachments=call._debug_attachment)


def _declared(
    rewriter: Rewriter, stem: str, result: ir.Type, params: Sequence[ir.Type]
) -> ir.Function:
    found = find_intrinsic(f"llvm.{stem}", rewriter.target)
    overloads = found and found.match(ir.FunctionType(result, params))
    if overloads is None:
        raise EditError(f"'llvm.{stem}' has another type")
    return rewriter.intrinsic(stem, *overloads)


def _padded(stem: str, padding: ir.Constant) -> UpgradeRule:
    """The intrinsic has gained last parameters."""

    def rule(rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
        count = len(exact_intrinsic(f"llvm.{stem}", rewriter.target).signature.params)
        added = [padding] * (count - len(old.params))
        new = _declared(rewriter, stem, old.return_type, [*old.params, *(e.type for e in added)])
        return lambda call: call_anew(rewriter, call, new, [*call.args, *added])

    return rule


def _annotation(stem: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    return _padded(stem, zero(old.params[1]))(rewriter, old)


def _renamed(stem: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    new = _declared(rewriter, stem, old.return_type, old.params)
    return lambda call: rewriter.redirect(call, new)


def _erased(rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    return rewriter.remove


def _memory_transfer(stem: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """The alignment was the fourth argument, and is now an attribute of the pointers."""
    new = _declared(rewriter, stem, VOID, spliced(old.params, 3, 4, []))

    def upgrade(call: ir.CallSite) -> None:
        align = _alignment(call.args[3])
        rewriter.splice_arguments(call, new, 3, 4)
        if not rewriter.accepts(KEEPS_TRANSFER_ATTRIBUTES):
            _forget_hints(rewriter, call)
        elif rewriter.imitates_llvm:
            rewriter.editor.set_form(call, tail=None)
            rewriter.editor.set_attachments(call, call._debug_attachment)
        for at in range(1 if stem == "memset" else 2):
            rewriter.set_argument_attribute(call, at, "align", align)

    return upgrade


def _masked(stem: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """The alignment followed the pointer, and is now an attribute of it."""
    at = MASKED_POINTERS[stem]
    new = _declared(rewriter, stem, old.return_type, spliced(old.params, at + 1, at + 2, []))
    data = old.params[0] if at else old.return_type

    def upgrade(call: ir.CallSite) -> None:
        attached, tail = call._attachments, call._form.tail
        align = _alignment(call.args[at + 1]) or rewriter.module._layout_as_read.abi_align(
            data.scalar
        )
        rewriter.splice_arguments(call, new, at + 1, at + 2)
        _forget_hints(rewriter, call)
        rewriter.set_argument_attribute(call, at, "align", align)
        rewriter.editor.set_form(call, tail=tail)
        rewriter.editor.set_attachments(call, attached)

    return upgrade


def _alignment(argument: ir.Value) -> int | None:
    """Zero stands for none. The oldest releases took any value, which promises nothing."""
    if isinstance(argument, ir.Constant) and argument.is_zero:
        return None
    return check_alignment(argument.unsigned) if isinstance(argument, ir.ConstantInt) else 1


def _lifetime(stem: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """The size is gone, and only an `alloca` can be marked."""
    if rewriter.imitates_llvm and rewriter.accepts(STRAY_LIFETIME_DECLARATIONS):
        size = old.params[0]
        rewriter.declare(f"llvm.{stem}.{mangled(size)}", ir.FunctionType(VOID, [size]))
    else:
        rewriter.intrinsic(stem, old.params[1])

    def upgrade(call: ir.CallSite) -> None:
        slot = call.args[1].strip_pointer_casts()
        if isinstance(slot, ir.Alloca) or (
            isinstance(slot, ir.Poison) and not rewriter.imitates_llvm
        ):
            new = rewriter.intrinsic(stem, slot.type)
            rewriter.splice_arguments(call, new, 0, 1)
            call_anew(rewriter, call, new, [slot])
        else:
            rewriter.remove(call)

    return upgrade


def pointer_mask(rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """The mask of `llvm.ptrmask` was extended or cut to fit. Now it is as wide as an index."""
    pointer, mask = old.params
    assert isinstance(pointer, ir.PointerType)
    assert isinstance(mask, ir.IntType)
    fitting = ir.IntType(8 * rewriter.module._layout_as_read.index_size(pointer.addrspace))
    new = rewriter.intrinsic("ptrmask", pointer, fitting)

    def upgrade(call: ir.CallSite) -> None:
        opcode = "zext" if mask.width < fitting.width else "trunc"
        fitted = rewriter.before(call).cast(opcode, call.args[1], fitting)
        rewriter.splice_arguments(call, new, 1, 2, fitted)

    return upgrade


def _debug_value(rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """The second argument was an offset. A call in which it is not zero goes."""
    new = rewriter.intrinsic("dbg.value")

    def upgrade(call: ir.CallSite) -> None:
        offset = call.args[1]
        if isinstance(offset, ir.Constant) and offset.is_zero:
            rewriter.splice_arguments(call, new, 1, 2)
            _forget_hints(rewriter, call)
        else:
            rewriter.remove(call)

    return upgrade


def _debug_address(rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    new = rewriter.intrinsic("dbg.value")

    def upgrade(call: ir.CallSite) -> None:
        *rest, expression = call.args
        if isinstance(expression, ir.MetadataValue) and isinstance(
            expression.value, ir.DIExpression
        ):
            expression = ir.MetadataValue(dereferenced(expression.value))
        call_anew(rewriter, call, new, [*rest, expression])

    return upgrade


def coroutine_end(stem: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """`llvm.coro.end` gained a token for the coroutine's results, and later lost its own result."""
    new = rewriter.intrinsic(stem)

    def upgrade(call: ir.CallSite) -> None:
        if new.return_type is not call.type and call.users:
            if rewriter.imitates_llvm or call.next is None:
                raise EditError("the result of 'llvm.coro.end' is used")
            emit = rewriter.before(call.next, like=call)
            is_in_ramp = emit.intrinsic("llvm.coro.is_in_ramp", [])
            substitute(rewriter.module, call, emit("xor", is_in_ramp, ir.ConstantInt(I1, 1)))
        added = [ir.ConstantNone(TOKEN)] * (len(new.params) - len(old.params))
        call_anew(rewriter, call, new, [*call.args, *added])

    return upgrade


def _splice(rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    def upgrade(call: ir.CallSite) -> None:
        *vectors, offset = call.args
        if not isinstance(offset, ir.ConstantInt):
            raise EditError("the offset of 'llvm.vector.splice' must be a constant")
        side = "left" if offset.value >= 0 else "right"
        new = rewriter.intrinsic(f"vector.splice.{side}", old.return_type)
        distance = ir.ConstantInt(I32, abs(offset.value))
        rewriter.remove(call, rewriter.before(call).call(new, *vectors, distance))

    return upgrade


def _float_reduction(name: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """With `fast`, the first form ignored its starting value."""
    new = _declared(rewriter, f"experimental.vector.reduce.v2.{name}", old.return_type, old.params)

    def upgrade(call: ir.CallSite) -> None:
        (start, vector), flags = call.args, call.flags
        if "fast" in reduced_flags(flags):
            start = ir.ConstantFloat(start.type, 0.0 if name == "fadd" else 1.0)
        call_anew(rewriter, call, new, [start, vector])
        rewriter.editor.set_form(call, flags=flags)

    return upgrade


def _half_conversion(rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    def upgrade(call: ir.CallSite) -> None:
        is_from = isinstance(old.params[0], ir.IntType)
        first, second = ("bitcast", "fpext") if is_from else ("fptrunc", "bitcast")
        half = rewriter.before(call)(Form(first, type=ir.FloatType("half")), *call.args)
        rewriter.remove(call, rewriter.before(call)(Form(second, type=old.return_type), half))

    return upgrade


def _barrier(stem: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """The barrier that takes no number is barrier 0."""

    def upgrade(call: ir.CallSite) -> None:
        args = list(call.args) or [ir.ConstantInt(I32, 0)]
        call_anew(rewriter, call, rewriter.intrinsic(f"nvvm.{stem}"), args)

    return upgrade


def _reducing_barrier(operation: str, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    def upgrade(call: ir.CallSite) -> None:
        nothing = ir.ConstantInt(I32, 0)
        vote = rewriter.before(call)(Form("icmp", word="ne"), call.args[0], nothing)
        new = rewriter.intrinsic(f"nvvm.barrier.cta.red.{operation}.aligned.all")
        emit = rewriter.before(call)
        rewriter.remove(call, emit.cast("zext", emit.call(new, nothing, vote), I32))

    return upgrade


class _RuleRow(NamedTuple):
    """`counts` are the numbers of parameters that the old form has, where that tells it apart."""

    rule: UpgradeRule
    counts: tuple[int, ...] | None = None


_RULES: dict[str, _RuleRow] = {
    **{stem: _RuleRow(_padded(stem, _FALSE), (1,)) for stem in ("ctlz", "cttz")},
    **{s: _RuleRow(partial(_memory_transfer, s), (5,)) for s in ("memcpy", "memmove", "memset")},
    **{s: _RuleRow(partial(_annotation, s), (4,)) for s in ("ptr.annotation", "var.annotation")},
    **{stem: _RuleRow(partial(_masked, stem), (4,)) for stem in MASKED_POINTERS},
    **{s: _RuleRow(partial(_lifetime, s), (2,)) for s in ("lifetime.start", "lifetime.end")},
    "objectsize": _RuleRow(_padded("objectsize", _FALSE), (2, 3, 4)),
    "dbg.value": _RuleRow(_debug_value, (4,)),
    "dbg.addr": _RuleRow(_debug_address, (3,)),
    "coro.end": _RuleRow(partial(coroutine_end, "coro.end"), (2,)),
    "stackprotectorcheck": _RuleRow(_erased),
    **dict.fromkeys(("vector.splice", "experimental.vector.splice"), _RuleRow(_splice, (3,))),
    **dict.fromkeys(("convert.from.fp16", "convert.to.fp16"), _RuleRow(_half_conversion, (1,))),
    **{
        f"experimental.vector.reduce.{name}": _RuleRow(partial(_float_reduction, name), (2,))
        for name in ("fadd", "fmul")
    },
    "arm.neon.vclz": _RuleRow(_padded("ctlz", _FALSE), (1,)),
    "nvvm.clz.i": _RuleRow(_padded("ctlz", _FALSE), (1,)),
    **{f"nvvm.{old}": _RuleRow(partial(_barrier, new)) for old, new in NVVM_BARRIERS.items()},
    **{
        f"nvvm.barrier0.{o}": _RuleRow(partial(_reducing_barrier, o), (1,))
        for o in ("and", "or", "popc")
    },
}


def rule_for(name: str, type: ir.FunctionType) -> UpgradeRule | None:
    """Return the rule for a declaration that LLVM upgrades, if it takes more than a name."""
    if is_float_pairwise_add(name, type):
        return partial(_renamed, "aarch64.neon.faddp")
    stem = name.removeprefix("llvm.")
    while stem and stem not in _RULES:
        stem = stem.rpartition(".")[0]
    row = _RULES.get(stem)
    return row.rule if row and (row.counts is None or len(type.params) in row.counts) else None


def is_float_pairwise_add(name: str, type: ir.FunctionType) -> bool:
    """This one still suits the intrinsic of its name, and is upgraded all the same."""
    is_float = isinstance(type.return_type.scalar, ir.FloatType)
    return is_float and name.startswith("llvm.aarch64.neon.addp.")
