"""The upgrades of intrinsics that do more than rename or cast.

A rule takes the type of the old declaration, declares what takes its place, and returns the
function that upgrades one call.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from llparse.ir.attrs.attributes import Attribute, Attributes, check_alignment
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.operations import Alloca
from llparse.ir.core.sequences import spliced
from llparse.ir.meta.metadata import DIExpression, MetadataValue
from llparse.ir.operands.constants import Constant, ConstantFloat, ConstantInt, ConstantNone, zero
from llparse.ir.operands.form import Form, reduced_flags
from llparse.ir.operands.values import Value
from llparse.ir.semantics.intrinsics import exact_intrinsic, find_intrinsic
from llparse.ir.semantics.mangling import mangled
from llparse.ir.typesystem.types import I1, I32, TOKEN, VOID, FloatType, FunctionType, IntType, Type
from llparse.messages import EditError
from llparse.spec.conversion import MASKED_POINTERS
from llparse.spec.intrinsics.upgrades import KEEPS_TRANSFER_ATTRIBUTES, STRAY_LIFETIME_DECLARATIONS
from llparse.spec.nvptx import NVVM_BARRIERS
from llparse.upgrades.records import dereferenced
from llparse.upgrades.rewriter import Rewriter

CallUpgrade = Callable[[CallSite], None]
UpgradeRule = Callable[[Rewriter, FunctionType], CallUpgrade]

_FALSE = ConstantInt(I1, 0)


def call_anew(rewriter: Rewriter, call: CallSite, callee: Function, args: Sequence[Value]) -> None:
    """LLVM builds a new call, which has nothing of the old one but its name and location."""
    rewriter.redirect(call, callee, args, [()] * len(args))
    if rewriter.imitates_llvm:
        bare = Form(call.opcode, type=callee._value_type, arg_attributes=((),) * len(args))
        form = bare._replace(bundles=call._form.bundles)
        rewriter.editor.set(call, form=form, attachments=call._debug_attachment)


def _declared(rewriter: Rewriter, stem: str, result: Type, params: Sequence[Type]) -> Function:
    found = find_intrinsic(f"llvm.{stem}", rewriter.target)
    overloads = found and found.match(FunctionType(result, params))
    if overloads is None:
        raise EditError(f"'llvm.{stem}' has another type")
    return rewriter.intrinsic(stem, *overloads)


def _padded(stem: str, padding: Constant) -> UpgradeRule:
    """The intrinsic has gained last parameters."""

    def rule(rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
        count = len(exact_intrinsic(f"llvm.{stem}", rewriter.target).signature.params)
        added = [padding] * (count - len(old.params))
        new = _declared(rewriter, stem, old.return_type, [*old.params, *(e._type for e in added)])
        return lambda call: call_anew(rewriter, call, new, [*call._arguments, *added])

    return rule


def _annotation(stem: str, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    return _padded(stem, zero(old.params[1]))(rewriter, old)


def _renamed(stem: str, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    new = _declared(rewriter, stem, old.return_type, old.params)
    return lambda call: rewriter.redirect(call, new, call._arguments, call._form.arg_attributes)


def _erased(rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    return rewriter.remove


def _memory_transfer(stem: str, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    """The alignment was the fourth argument, and is now an attribute of the pointers."""
    new = _declared(rewriter, stem, VOID, spliced(old.params, 3, 4, []))

    def upgrade(call: CallSite) -> None:
        align, sets = call._arguments[3], spliced(call._form.arg_attributes, 3, 4, [])
        if rewriter.imitates_llvm and not rewriter.accepts(KEEPS_TRANSFER_ATTRIBUTES):
            sets = [()] * len(sets)
            rewriter.editor.set(call, form=call._form._replace(attributes=()))
        for at in range(1 if stem == "memset" else 2):
            sets[at] = with_alignment(sets[at], _alignment(align))
        rewriter.redirect(call, new, spliced(call._arguments, 3, 4, []), sets)
        if rewriter.imitates_llvm:
            form = call._form._replace(tail=None)
            rewriter.editor.set(call, form=form, attachments=call._debug_attachment)

    return upgrade


def _masked(stem: str, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    """The alignment followed the pointer, and is now an attribute of it."""
    at = MASKED_POINTERS[stem]
    new = _declared(rewriter, stem, old.return_type, spliced(old.params, at + 1, at + 2, []))
    data = old.params[0] if at else old.return_type

    def upgrade(call: CallSite) -> None:
        args, attached, tail = call._arguments, call._attachments, call._form.tail
        align = _alignment(args[at + 1]) or rewriter.module.datalayout.abi_align(data.scalar)
        sets = spliced(call._form.arg_attributes, at + 1, at + 2, [])
        call_anew(rewriter, call, new, spliced(args, at + 1, at + 2, []))
        sets = [()] * len(sets) if rewriter.imitates_llvm else sets
        sets[at] = with_alignment(sets[at], align)
        form = call._form._replace(arg_attributes=tuple(sets), tail=tail)
        rewriter.editor.set(call, form=form, attachments=attached)

    return upgrade


def _alignment(argument: Value) -> int:
    if not isinstance(argument, ConstantInt):
        raise EditError("an alignment must be a constant")
    return argument.unsigned and check_alignment(argument.unsigned)


def with_alignment(attributes: Attributes, align: int) -> Attributes:
    """Zero stands for none."""
    others = tuple(each for each in attributes if each.name != "align" or each.is_string)
    return (*others, Attribute("align", align)) if align else others


def _lifetime(stem: str, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    """The size is gone, and only an `alloca` can be marked."""
    if rewriter.accepts(STRAY_LIFETIME_DECLARATIONS):
        size = old.params[0]
        rewriter.declare(f"llvm.{stem}.{mangled(size)}", FunctionType(VOID, [size]))
    else:
        rewriter.intrinsic(stem, old.params[1])

    def upgrade(call: CallSite) -> None:
        slot = call._arguments[1].strip_pointer_casts()
        if isinstance(slot, Alloca):
            call_anew(rewriter, call, rewriter.intrinsic(stem, slot._type), [slot])
        else:
            rewriter.remove(call)

    return upgrade


def _debug_value(rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    """The second argument was an offset. A call in which it is not zero goes."""
    new = rewriter.intrinsic("dbg.value")

    def upgrade(call: CallSite) -> None:
        value, offset, *rest = call._arguments
        if isinstance(offset, Constant) and offset.is_zero:
            call_anew(rewriter, call, new, [value, *rest])
        else:
            rewriter.remove(call)

    return upgrade


def _debug_address(rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    new = rewriter.intrinsic("dbg.value")

    def upgrade(call: CallSite) -> None:
        *rest, expression = call._arguments
        if isinstance(expression, MetadataValue) and isinstance(expression.value, DIExpression):
            expression = MetadataValue(dereferenced(expression.value))
        call_anew(rewriter, call, new, [*rest, expression])

    return upgrade


def _coroutine_end(rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    new = rewriter.intrinsic("coro.end")

    def upgrade(call: CallSite) -> None:
        if new.return_type is not call._type and call.users:
            raise EditError("the result of 'llvm.coro.end' is used")
        call_anew(rewriter, call, new, [*call._arguments, ConstantNone(TOKEN)])

    return upgrade


def _splice(rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    def upgrade(call: CallSite) -> None:
        *vectors, offset = call._arguments
        if not isinstance(offset, ConstantInt):
            raise EditError("the offset of 'llvm.vector.splice' must be a constant")
        side = "left" if offset.value >= 0 else "right"
        new = rewriter.intrinsic(f"vector.splice.{side}", old.return_type)
        distance = ConstantInt(I32, abs(offset.value))
        rewriter.remove(call, rewriter.before(call).call(new, *vectors, distance))

    return upgrade


def _float_reduction(name: str, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    """With `fast`, the first form ignored its starting value."""
    new = _declared(rewriter, f"experimental.vector.reduce.v2.{name}", old.return_type, old.params)

    def upgrade(call: CallSite) -> None:
        (start, vector), flags = call._arguments, call._form.flags
        if "fast" in reduced_flags(flags):
            start = ConstantFloat(start._type, 0.0 if name == "fadd" else 1.0)
        call_anew(rewriter, call, new, [start, vector])
        rewriter.editor.set(call, form=call._form._replace(flags=flags))

    return upgrade


def _half_conversion(rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    def upgrade(call: CallSite) -> None:
        is_from = isinstance(old.params[0], IntType)
        first, second = ("bitcast", "fpext") if is_from else ("fptrunc", "bitcast")
        half = rewriter.before(call)(Form(first, type=FloatType("half")), *call._arguments)
        rewriter.remove(call, rewriter.before(call)(Form(second, type=old.return_type), half))

    return upgrade


def _barrier(stem: str, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    """The barrier that takes no number is barrier 0."""

    def upgrade(call: CallSite) -> None:
        args = call._arguments or [ConstantInt(I32, 0)]
        call_anew(rewriter, call, rewriter.intrinsic(f"nvvm.{stem}"), args)

    return upgrade


def _reducing_barrier(operation: str, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    def upgrade(call: CallSite) -> None:
        nothing = ConstantInt(I32, 0)
        vote = rewriter.before(call)(Form("icmp", word="ne"), call._arguments[0], nothing)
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
    "coro.end": _RuleRow(_coroutine_end, (2,)),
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


def rule_for(name: str, type: FunctionType) -> UpgradeRule | None:
    """Return the rule for a declaration that LLVM upgrades, if it takes more than a name."""
    if is_float_pairwise_add(name, type):
        return partial(_renamed, "aarch64.neon.faddp")
    stem = name.removeprefix("llvm.")
    while stem and stem not in _RULES:
        stem = stem.rpartition(".")[0]
    row = _RULES.get(stem)
    return row.rule if row and (row.counts is None or len(type.params) in row.counts) else None


def is_float_pairwise_add(name: str, type: FunctionType) -> bool:
    """This one still suits the intrinsic of its name, and is upgraded all the same."""
    is_float = isinstance(type.return_type.scalar, FloatType)
    return is_float and name.startswith("llvm.aarch64.neon.addp.")
