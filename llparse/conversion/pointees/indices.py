"""Turn offsets in bytes back into indices. Every address stays the same."""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from llparse import ir
from llparse.conversion.pointees.addresses import (
    Address,
    Gep,
    counts_bytes,
    indexed_type,
    is_scalar_gep,
)
from llparse.conversion.pointees.inference import PointeeInference
from llparse.conversion.pointees.shapes import GepIndex, leading_members
from llparse.conversion.state import Conversion
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import I8, I32


class IndexPlan(NamedTuple):
    """One `getelementptr` that leads from the root of an address all the way to it."""

    address: Address
    steps: Sequence[GepIndex]
    index_type: ir.IntType

    @property
    def form(self) -> Form:
        flags = frozenset({"inbounds"} if self._stays_inbounds() else ())
        return Form("getelementptr", flags, self.steps[0].reached)

    def constant(self, step: GepIndex) -> ir.ConstantInt:
        is_field = isinstance(step.outer, ir.StructType)
        return ir.ConstantInt(I32 if is_field else self.index_type, step.constant)

    def _stays_inbounds(self) -> bool:
        """`inbounds` covers each partial sum, so each new one must lie between two old ones."""
        terms: set[int] = set()
        offset = 0
        for step in self.steps:
            terms.update(step.terms)
            offset += step.offset
            old = [at for count, at in self.address.stops if terms == set(range(count))]
            if not old or not min(old) <= offset <= max(old):
                return False
        return self.address.is_inbounds


def plan_for(gep: Gep, inference: PointeeInference) -> IndexPlan | None:
    """Index the pointee of the root. Failing that, count bytes in units of what is accessed."""
    address = inference.addresses.of(gep)
    shape = None if address.root is gep else inference.cell(address.root).shape
    if plan := _plan(gep, address, shape, inference):
        return plan
    unit = next(filter(None, inference.needs(gep)), None)
    nearer = inference.addresses.from_own_pointer(gep) if counts_bytes(gep) else None
    # A constant offset may well be that of a field, and then is no index.
    return _plan(gep, nearer, unit, inference) if nearer and nearer.terms else None


def _plan(
    gep: Gep, address: Address, shape: ir.Type | None, inference: PointeeInference
) -> IndexPlan | None:
    if shape is None or shape is I8:
        return None
    route = inference.shapes.route(shape, address.offset, address.scales)
    if route is None:
        return None
    steps = [*route, *leading_members(route[-1].reached)]
    members = [each.reached for each in steps[len(route) - 1 :]]
    needs = [each for each in inference.needs(gep) if each is not None]
    last_resort = members[0] if counts_bytes(gep) else indexed_type(gep)
    for wanted in (needs, [each.scalar for each in needs], [last_resort]):
        for depth, member in enumerate(members):
            if member in wanted:
                assert isinstance(gep.type, ir.PointerType)
                index_type = ir.IntType(inference.shapes.index_bits(gep.type.addrspace))
                return IndexPlan(address, steps[: len(route) + depth], index_type)
    return None


def restore_indices(job: Conversion, inference: PointeeInference) -> None:
    """Rewrite each `getelementptr` that does not index its pointer's inferred pointee."""
    every_gep = (each for each in job.instructions() if isinstance(each, ir.GetElementPtr))
    geps = [gep for gep in every_gep if isinstance(gep.type, ir.PointerType)]
    geps.sort(key=lambda each: inference.addresses.of(each).depth)
    plans: dict[ir.Value, IndexPlan] = {}
    for gep in geps:
        base = gep.pointer
        pointee: ir.Type | None = (
            indexed_type(base) if is_scalar_gep(base) else inference.cell(base).shape
        )
        is_rewritten = base in plans or (
            is_scalar_gep(base) and not isinstance(base, ir.Instruction)
        )
        if (is_rewritten or pointee is not gep.source_type) and (plan := plan_for(gep, inference)):
            plans[gep] = plan

    # The end of a chain goes first, and may leave the rest of it with no use.
    released: dict[ir.Value, None] = {}
    for gep in reversed(geps):
        if gep in released and not job.editor.uses.direct_users(gep):
            released.update(dict.fromkeys(gep.operands))
            job.remove(gep)
        elif plan := plans.get(gep):
            released.update(dict.fromkeys(gep.operands))
            indices = [_index(job, gep, plan, step, inference) for step in plan.steps]
            job.editor.set(gep, form=plan.form, operands=[plan.address.root, *indices])
    for each in released:
        if (
            isinstance(each, ir.Instruction)
            and each.opcode in ("shl", "mul")
            and not job.editor.uses.direct_users(each)
        ):
            job.remove(each)


def _index(
    job: Conversion,
    gep: ir.Instruction,
    plan: IndexPlan,
    step: GepIndex,
    inference: PointeeInference,
) -> ir.Value:
    """Compute one index before a `getelementptr`, with arithmetic that promises nothing."""
    type, size = plan.index_type, inference.shapes.sizes[step.reached] or 1
    summands: list[ir.Value] = []
    for value, scale, _ in (plan.address.terms[at] for at in step.terms):
        # What the scale lacks of a whole element is a power of two that divides the value.
        divisor = size // gcd(scale, size)
        factor = scale * divisor // size
        if divisor > 1:
            value = job.before(gep)(
                "ashr", value, ir.ConstantInt(value.type, divisor.bit_length() - 1)
            )
        if value.type is not type and (factor > 1 or len(step.terms) > 1 or step.constant):
            value = job.before(gep)(Form("sext", type=type), value)
        if factor > 1:
            value = job.before(gep)("mul", value, ir.ConstantInt(type, factor))
        summands.append(value)
    if step.constant or not summands:
        summands.append(plan.constant(step))
    total, *others = summands
    for other in others:
        total = job.before(gep)("add", total, other)
    return total
