"""`freeze`, `poison`, and the promises whose breach was once undefined behaviour."""

from __future__ import annotations

from llparse.builder.emitter import Emitter
from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Editable, Immutable, Printable, fill_inner_parts, mapped
from llparse.ir.edit.replacing import remap
from llparse.ir.meta.metadata import MDTuple, MetadataValue
from llparse.ir.operands.constants import ConstantFloat, ConstantInt, Poison, Undef, zero
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import ArrayType, IntType, StructType, Type, shaped_like
from llparse.memo import Memo
from llparse.spec import conversion as spec
from llparse.spec.instructions import OPCODES
from llparse.spec.intrinsics.table import history
from llparse.spec.releases import POISON


def weaken_promises(job: Conversion) -> None:
    """Run this while `noundef` is still there to tell which of them can stay."""
    _drop_declared_scopes(job)
    if job.target <= spec.STRICT_ATTRIBUTES.until < job.source:
        for function in job.module.functions:
            returned = _weakened(job, function, function._return_attributes)
            job.editor.set(function, return_attributes=returned)
            for param in function._params:
                job.editor.set(param, attributes=_weakened(job, function, param._attributes))
        for call in job.instructions():
            if isinstance(call, CallSite):
                _weaken_call(job, call)
    if job.accepts(spec.DROPS_POISON_ATTACHMENTS) and spec.POISONING_ATTACHMENTS.holds_in(
        job.source
    ):
        for instruction in job.instructions():
            kinds = [kind for kind, _ in instruction._attachments]
            for kind in () if "noundef" in kinds else spec.POISON_ATTACHMENTS.intersection(kinds):
                job.drop(f"'!{kind}' without '!noundef'", instruction)
                del instruction.attachments[kind]


def _drop_declared_scopes(job: Conversion) -> None:
    """A scope lasts from one declaration to the next. With none, it would span a whole loop."""
    name = f"llvm.{spec.SCOPE_DECLARATION}"
    declaration = job.module.functions.get(name)
    if declaration is None or job.target in history(name):
        return
    scopes = {
        scope
        for call in job.calls_by_intrinsic()[declaration]
        if call._block is not call._home_function()._chain()[0]
        for each in call._arguments
        if isinstance(each, MetadataValue) and isinstance(each.value, MDTuple)
        for scope in each.value
    }
    for instruction in job.instructions() if scopes else ():
        listed = instruction.attachments.get("noalias")
        if isinstance(listed, MDTuple) and not scopes.isdisjoint(listed):
            job.drop("'!noalias' for a scope that may be entered more than once", instruction)
            del instruction.attachments["noalias"]


def _weaken_call(job: Conversion, call: CallSite) -> None:
    """An intrinsic's `align` describes its own access to memory, which a breach makes undefined."""
    form, callee = call._form, call._operands[0]
    if not (isinstance(callee, Function) and callee.is_intrinsic):
        form = form._replace(
            return_attributes=_weakened(job, call, form.return_attributes),
            arg_attributes=tuple([_weakened(job, call, each) for each in form.arg_attributes]),
        )
        job.editor.set(call, form=form)


def _weakened(job: Conversion, holder: Editable, attributes: Attributes) -> Attributes:
    names = {each.name for each in attributes if not each.is_string}
    going = names & spec.POISON_ATTRIBUTES if names.isdisjoint(spec.DEFINED_VALUES) else set()
    for name in sorted(going):
        job.drop(f"'{name}' without 'noundef'", holder)
    return tuple(each for each in attributes if each.is_string or each.name not in going)


def convert_freezes(job: Conversion) -> None:
    """Using the operand itself would let the optimizer assume that it is well defined.

    So the value passes through memory with volatile accesses, which no optimizer looks through.
    """
    if job.accepts(OPCODES["freeze"]):
        return
    slots: dict[tuple[Function, Type], Value] = {}
    for freeze in [each for each in job.instructions() if each.opcode == "freeze"]:
        value = freeze._operands[0]
        if isinstance(value, (Undef, Poison)):
            job.remove(freeze, zero(value._type))
        elif isinstance(value, (ConstantInt, ConstantFloat)) or value is zero(value._type):
            job.remove(freeze, value)
        else:
            job.replace(freeze, _through_memory(job, freeze, value, slots))


def _through_memory(
    job: Conversion, freeze: Instruction, value: Value, slots: dict[tuple[Function, Type], Value]
) -> Value:
    code, type = job.before(freeze), value._type
    if isinstance(type, (StructType, ArrayType)):
        whole: Value = zero(type)
        for at in range(type.count if isinstance(type, ArrayType) else len(type.elements)):
            member = code(Form("extractvalue", indices=(at,)), value)
            frozen = _through_memory(job, freeze, member, slots)
            whole = code(Form("insertvalue", indices=(at,)), whole, frozen)
        return whole
    stored = type
    if isinstance(type.scalar, IntType):  # The spare bits of a byte must be defined too.
        stored = shaped_like(type, IntType(-(-type.scalar.width // 8) * 8))
    function = freeze._home_function()
    if (function, stored) not in slots:
        slot = Form("alloca", type=stored, addrspace=job.module._layout.alloca_addrspace)
        slots[function, stored] = Emitter(function.blocks[0], is_after=True, names_values=True)(
            slot
        )
    volatile = frozenset({"volatile"})
    code(Form("store", volatile), code.cast("zext", value, stored), slots[function, stored])
    return code.cast("trunc", code(Form("load", volatile, stored), slots[function, stored]), type)


def convert_poison(job: Conversion) -> None:
    """`undef` is one of the things that `poison` may be."""
    if job.accepts(POISON):
        return

    def change(part: Printable) -> Printable:
        return known[part] if isinstance(part, Immutable) else part

    def without_poison(old: Immutable) -> Printable:
        if isinstance(old, Poison):
            return Undef(old._type)
        fill_inner_parts(old, known)
        parts = mapped(list(old._parts()), change)
        return old if parts == list(old._parts()) else old._rebuilt(parts)

    known: Memo[Printable] = Memo(without_poison)
    for holder in job.holders():
        if any(change(part) is not part for part in holder._parts() if isinstance(part, Immutable)):
            remap(holder, change)
