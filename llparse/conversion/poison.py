"""`freeze`, `poison`, and the promises whose breach was once undefined behaviour."""

from __future__ import annotations

from functools import partial

from llparse import ir
from llparse.builder.calls import is_musttail
from llparse.builder.emitter import Emitter
from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import Immutable, Printable
from llparse.ir.edit.replacing import remap
from llparse.ir.operands.constants import zero
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import shaped_like
from llparse.spec import checks
from llparse.spec import conversion as spec
from llparse.spec.instructions import OPCODES
from llparse.spec.intrinsics.table import history
from llparse.spec.releases import POISON
from llparse.upgrades.rewriter import Site


def weaken_promises(job: Conversion) -> None:
    """Run this while `noundef` is still there to tell which of them can stay."""
    _drop_declared_scopes(job)
    if job.enforces(checks.MUSTTAIL_ALIGNMENT):
        for call in filter(is_musttail, job.calls()):
            _drop_unequal_alignments(job, call)
    if job.target <= spec.STRICT_ATTRIBUTES.until < job.source:
        job.change_attributes(partial(_weakened, job))
    if job.accepts(spec.DROPS_POISON_ATTACHMENTS) and spec.POISONING_ATTACHMENTS.holds_in(
        job.source
    ):
        for instruction in job.instructions():
            kinds = [kind for kind, _ in instruction._attachments]
            for kind in () if "noundef" in kinds else spec.POISON_ATTACHMENTS.intersection(kinds):
                job.drop(f"'!{kind}' without '!noundef'", instruction)
                del instruction.attachments[kind]


def _drop_unequal_alignments(job: Conversion, call: ir.CallSite) -> None:
    """Older releases take any `align` for a part of the ABI, which a `musttail` call must keep."""
    for param, passed in zip(call._home_function().params, call.arg_attributes, strict=False):
        if passed.get("align") != param.attributes.get("align") and "byval" not in passed:
            job.drop("'align' at a 'musttail' call", call)
            passed.discard("align")
            param.attributes.discard("align")


def _drop_declared_scopes(job: Conversion) -> None:
    """A scope lasts from one declaration to the next. With none, it would span a whole loop."""
    name = f"llvm.{spec.SCOPE_DECLARATION}"
    declaration = job.module.functions.get(name)
    if declaration is None or job.target in history(name):
        return
    scopes = {
        scope
        for call in job.calls_by_intrinsic()[declaration]
        if call.function and call.block is not call.function.blocks[0]
        for each in call.args
        if isinstance(each, ir.MetadataValue) and isinstance(each.value, ir.MDTuple)
        for scope in each.value
    }
    for instruction in job.instructions() if scopes else ():
        listed = instruction.attachments.get("noalias")
        if isinstance(listed, ir.MDTuple) and not scopes.isdisjoint(listed):
            job.drop("'!noalias' for a scope that may be entered more than once", instruction)
            del instruction.attachments["noalias"]


def _weakened(job: Conversion, attributes: Attributes, site: Site) -> Attributes:
    # An intrinsic's `align` describes its own access to memory, which a breach makes undefined.
    if site.place == "f" or (isinstance(site.owner, ir.CallSite) and site.owner.intrinsic):
        return attributes
    names = {each.name for each in attributes if not each.is_string}
    going = names & spec.POISON_ATTRIBUTES if names.isdisjoint(spec.DEFINED_VALUES) else set()
    for name in sorted(going):
        job.drop(f"'{name}' without 'noundef'", site.owner)
    return tuple(each for each in attributes if each.is_string or each.name not in going)


def convert_freezes(job: Conversion) -> None:
    """Using the operand itself would let the optimizer assume that it is well defined.

    So the value passes through memory with volatile accesses, which no optimizer looks through.
    """
    if job.accepts(OPCODES["freeze"]):
        return
    slots: dict[tuple[ir.Function, ir.Type], ir.Value] = {}
    for freeze in [each for each in job.instructions() if each.opcode == "freeze"]:
        value = freeze.operands[0]
        if isinstance(value, (ir.Undef, ir.Poison)):
            job.remove(freeze, zero(value.type))
        elif isinstance(value, (ir.ConstantInt, ir.ConstantFloat)) or value is zero(value.type):
            job.remove(freeze, value)
        else:
            job.replace(freeze, _through_memory(job, freeze, value, slots))


def _through_memory(
    job: Conversion,
    freeze: ir.Instruction,
    value: ir.Value,
    slots: dict[tuple[ir.Function, ir.Type], ir.Value],
) -> ir.Value:
    code, type = job.before(freeze), value.type
    if isinstance(type, (ir.StructType, ir.ArrayType)):
        whole: ir.Value = zero(type)
        for at in range(type.count if isinstance(type, ir.ArrayType) else len(type.elements)):
            member = code(Form("extractvalue", indices=(at,)), value)
            frozen = _through_memory(job, freeze, member, slots)
            whole = code(Form("insertvalue", indices=(at,)), whole, frozen)
        return whole
    stored = type
    if isinstance(type.scalar, ir.IntType):  # The spare bits of a byte must be defined too.
        stored = shaped_like(type, ir.IntType(-(-type.scalar.width // 8) * 8))
    function = freeze._home_function()
    if (function, stored) not in slots:
        slot = Form("alloca", type=stored, addrspace=job.module.datalayout.alloca_addrspace)
        entry = Emitter(function.blocks[0], is_after=True, names_values=True)
        slots[function, stored] = entry(slot)
    volatile = frozenset({"volatile"})
    code(Form("store", volatile), code.cast("zext", value, stored), slots[function, stored])
    return code.cast("trunc", code(Form("load", volatile, stored), slots[function, stored]), type)


def convert_poison(job: Conversion) -> None:
    """`undef` is one of the things that `poison` may be."""
    if job.accepts(POISON):
        return

    def without_poison(change: PartMap, part: Printable) -> Printable:
        return ir.Undef(part.type) if isinstance(part, ir.Poison) else change.rebuilt(part)

    change = PartMap(without_poison)
    for user in job.holders():
        if any(change[part] is not part for part in user._parts() if isinstance(part, Immutable)):
            remap(user, change)
