"""The upgrades that a conversion makes. `llparse.upgrades` has the work itself."""

from __future__ import annotations

from llparse import ir
from llparse.conversion.intrinsics import allocated_size
from llparse.conversion.state import Conversion
from llparse.graphs import reachable
from llparse.spec import checks
from llparse.spec import conversion as spec
from llparse.upgrades import CODE_STEPS, MODULE_STEPS, run
from llparse.upgrades.assembly import upgrade_asm_goto
from llparse.upgrades.attributes import state_element_types, upgrade_meanings
from llparse.upgrades.calls import pointer_mask
from llparse.upgrades.coroutines import upgrade_coroutines
from llparse.upgrades.globals import upgrade_resolvers, upgrade_sanitized_globals, upgrade_structors
from llparse.upgrades.intrinsics import Upgrader
from llparse.upgrades.objc import drop_empty_attached_calls

_LIFETIME_MARKERS = ("llvm.lifetime.start", "llvm.lifetime.end")


def upgrade_module(job: Conversion) -> None:
    """Make the upgrades that come first, while pointers still have the types of the source.

    Each goes by the words that it finds, since an old file may be valid in later releases too.
    """
    upgrade_structors(job)
    if job.module.has_typed_pointers:
        upgrade_resolvers(job)
        if job.target > job.source or job.source_releases.named is None:
            state_element_types(job)
        for call in job.calls() if job.enforces(checks.LABEL_CONSTRAINTS) else ():
            if isinstance(call, ir.CallBr) and isinstance(call.callee, ir.InlineAsm):
                upgrade_asm_goto(job, call, call.callee)
    for step in MODULE_STEPS:
        run(step(job))
    upgrade_meanings(job)
    for step in CODE_STEPS:
        run(step(job))
    upgrade_sanitized_globals(job)
    drop_empty_attached_calls(job)


def upgrade_calls(job: Conversion) -> None:
    """Make the upgrades of intrinsics that LLVM lacks, once pointers have the target's types."""
    upgrade_coroutines(job)
    upgrader = Upgrader(job)
    for function in list(job.module.functions):
        if function.intrinsic == "llvm.ptrmask" and not job.accepts(spec.ANY_MASK_WIDTH):
            _fit_mask(job, upgrader, function)
    if not job.accepts(spec.LIFETIME_SIZES):
        _drop_partial_lifetimes(job, upgrader)


def _fit_mask(job: Conversion, upgrader: Upgrader, function: ir.Function) -> None:
    layout = job.module._layout_as_read
    match function.value_type.params:
        case (ir.PointerType(addrspace=space), ir.IntType(width=width)):
            if width == 8 * layout.index_size(space):
                return
            if layout.pointer_size(space) == layout.index_size(space):
                upgrader.upgrade(function, pointer_mask)
            else:
                job.refuse_feature(function, spec.ANY_MASK_WIDTH.name, spec.ANY_MASK_WIDTH)


def _drop_partial_lifetimes(job: Conversion, upgrader: Upgrader) -> None:
    """Remove the markers that cannot be said without a size, and all others of their variables.

    A variable that had lost only a start would count as dead where it is used.
    """
    markers = [
        call
        for function in job.module.functions
        if function.intrinsic in _LIFETIME_MARKERS and len(function.params) == 2
        for call in upgrader.calls[function]
        if len(call.args) == 2
    ]
    partial = {call for call in markers if not _covers(job, *call.args)}
    unmarked = set(reachable((call.args[1] for call in partial), _origins))
    for call in markers:
        if call in partial or call.args[1].strip_pointer_casts() in unmarked:
            job.drop("a lifetime marker of less or other than an 'alloca'", call)
            job.remove(call)


def _origins(pointer: ir.Value) -> list[ir.Value]:
    """Return the values from which an address may be computed."""
    is_derived = isinstance(pointer, (ir.Cast, ir.GetElementPtr, ir.Phi, ir.Select))
    return list(pointer.operands) if isinstance(pointer, ir.Instruction) and is_derived else []


def _covers(job: Conversion, size: ir.Value, pointer: ir.Value) -> bool:
    slot = pointer.strip_pointer_casts()
    if not isinstance(slot, ir.Alloca) or not isinstance(size, ir.ConstantInt):
        return isinstance(slot, ir.Poison)
    return size.value == -1 or size.value >= allocated_size(job, slot).value
