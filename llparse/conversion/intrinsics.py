"""Intrinsics that are undeclared, or that the target names otherwise, calls otherwise or lacks."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import cast

from llparse import ir
from llparse.conversion.expansions import EXPANSIONS
from llparse.conversion.kernels import OLDER_BARRIERS
from llparse.conversion.mangling import rename
from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attribute
from llparse.ir.semantics.intrinsics import (
    Intrinsic,
    exact_intrinsic,
    find_intrinsic,
    intrinsic_feature,
    intrinsics_by_nearness,
)
from llparse.ir.semantics.upgrades import find_upgrade
from llparse.ir.typesystem.types import (
    I32,
    I64,
    VOID,
    types_within,
)
from llparse.messages import EditError
from llparse.spec import conversion as spec
from llparse.spec.intrinsics.table import history
from llparse.spec.intrinsics.upgrades import RENAMED
from llparse.upgrades.intrinsics import Upgrader, suffixed

_OLDER_NAMES = {new: old for old, (new, _) in RENAMED.items()}


def convert_intrinsics(job: Conversion) -> None:
    """Adapt calls while their types are the source's. `settle_intrinsics` comes after that."""
    upgrader = Upgrader(job)
    if job.target < job.source or not job.module.has_typed_pointers:
        upgrader.declare_implicit(job.module._implicit_functions())
    for function in list(job.module.functions):
        if (found := _meant_by(job, function)) is not None:
            convert = _convert_signature if job.target in history(found.name) else _replace
            convert(job, function, found.stem, upgrader.calls[function])


def settle_intrinsics(job: Conversion) -> None:
    """Give each intrinsic the name that its type has in the target, or the target's upgrade."""
    if job.module.has_typed_pointers:
        _declare_by_element_type(job)
    upgrader = Upgrader(job)
    for function in list(job.module.functions):
        if not function.is_intrinsic or function.module is None:
            continue
        if job.target <= job.source and _is_left_to_llvm(job, function):
            continue
        meant = _meant_by(job, function)
        own = meant and find_intrinsic(meant.name, job.target)
        overloads = (
            own.match(function.value_type) if own and meant and own.name == meant.name else None
        )
        if own is not None and overloads is not None:
            rename(job, function, own.mangled_name(overloads))
        elif find_upgrade(str(function.name), function.value_type, job.target):
            upgrader.upgrade(function)
        elif own is not None and meant is not None and own.name == meant.name:
            expected = own.expected(job.module.has_typed_pointers, function.value_type)
            for call in upgrader.calls[function]:
                job.refuse(call, f"in LLVM {job.target}, '@{own.name}' is {expected}")


def _is_left_to_llvm(job: Conversion, function: ir.Function) -> bool:
    """Tell if both releases correct a declaration on reading it, so that its text can stay."""
    name, type = str(function.name), function.value_type
    if all(find_upgrade(name, type, each) for each in (job.source, job.target)):
        return True
    if any(isinstance(each, ir.PointerType) for each in types_within([type])):
        return False
    for release in (job.source, job.target):
        found = find_intrinsic(name, release)
        overloads = found.match(type) if found else None
        if found is None or overloads is None or found.mangled_name(overloads) == name:
            return False
    return True


def _declare_by_element_type(job: Conversion) -> None:
    """One declaration with `ptr` becomes one for each `elementtype` that its calls give."""
    casts: dict[ir.Function, None] = {}
    for call in job.calls():
        if isinstance(call.callee, ir.ConstantExpr):
            old, type = call.callee.strip_pointer_casts(), call.function_type
            if isinstance(old, ir.Function) and old.is_intrinsic:
                new = job.declare(suffixed(str(old.name), type, job.target), type)
                job.redirect(call, new)
                casts[old] = None
    for old in casts:
        if not job.is_used(old):
            job.remove(old)


def _meant_by(job: Conversion, function: ir.Function) -> Intrinsic | None:
    """Return the intrinsic of a function's name in the source release, or else the nearest."""
    return next(intrinsics_by_nearness(function.name or "", job.source), None)


def _replace(job: Conversion, function: ir.Function, stem: str, calls: list[ir.CallSite]) -> None:
    """Deal with an intrinsic that the target lacks."""
    name = str(function.name)
    if stem in _OLDER_NAMES and job.target in history(f"llvm.{_OLDER_NAMES[stem]}"):
        rename(job, function, name.replace(stem, _OLDER_NAMES[stem], 1))
        return
    is_from_earlier = min(history(f"llvm.{stem}")) < job.target
    if is_from_earlier and find_upgrade(name, function.value_type, job.target):
        return
    expand = EXPANSIONS.get(stem) or OLDER_BARRIERS.get(stem)
    is_still_called = False
    for call in calls:
        if stem in spec.HINT_INTRINSICS:
            job.drop(f"a call of '@llvm.{stem}'", call)
            job.remove(call)
        elif expand and (value := _expanded(job, expand, call)) is not None:
            job.remove(call, None if call.type is VOID else value)
        else:
            _refuse(job, call, stem)
            is_still_called = True
    if not is_still_called:  # Otherwise later steps must retype it along with its calls.
        job.remove(function)


def _expanded(
    job: Conversion, expand: Callable[[Conversion, ir.CallSite], ir.Value | None], call: ir.CallSite
) -> ir.Value | None:
    """A call with wrong arguments has no expansion, and neither has an `invoke`."""
    found = _meant_by(job, cast(ir.Function, call.callee))
    if call.is_terminator or found is None or found.match(call.function_type) is None:
        return None
    try:
        return expand(job, call)
    except EditError:
        return None


def _refuse(job: Conversion, call: ir.CallSite, stem: str) -> None:
    feature = intrinsic_feature(f"llvm.{stem}")
    if job.accepts(feature):  # The intrinsic exists before and after the target, but not in it.
        job.refuse(call, f"{feature.name} has no equivalent in LLVM {job.target}")
    else:
        job.refuse_feature(call, feature.name, feature)


def _convert_signature(
    job: Conversion, function: ir.Function, stem: str, calls: list[ir.CallSite]
) -> None:
    """Give an intrinsic the parameters that it had in an older release."""
    count = len(function.params)
    if stem in ("lifetime.start", "lifetime.end") and job.accepts(spec.LIFETIME_SIZES):
        if count == 1:
            sizes = {call: allocated_size(job, call.args[0]) for call in calls}
            _insert_parameter(job, function, 0, I64, sizes)
    elif stem in spec.MASKED_POINTERS and job.accepts(spec.MASKED_ALIGNMENTS):
        if count == 3:
            _pass_alignment(job, function, spec.MASKED_POINTERS[stem], calls)
    elif stem in spec.LENGTHENED_INTRINSICS:
        _shorten(job, function, stem, calls)


def _shorten(job: Conversion, function: ir.Function, stem: str, calls: list[ir.CallSite]) -> None:
    count = len(exact_intrinsic(f"llvm.{stem}", job.target).signature.params)
    if len(function.params) == count + 1:
        _set_parameters(job, function, list(function.params)[:count])
        for call in calls:
            if not getattr(call.args[-1], "is_zero", False):
                job.drop(f"the last argument of '@llvm.{stem}'", call)
            job.splice_arguments(call, function, count, count + 1)


def allocated_size(job: Conversion, slot: ir.Value) -> ir.ConstantInt:
    """Return the size in a lifetime marker of a whole variable. It is -1 if that is not known."""
    if isinstance(slot, ir.Alloca) and "vscale" not in str(slot.allocated_type):
        count = slot.count or ir.ConstantInt(I32, 1)
        if isinstance(count, ir.ConstantInt):
            with suppress(EditError):  # Only its back end knows the size of a target type.
                size = job.module.datalayout.alloc_size(slot.allocated_type)
                return ir.ConstantInt(I64, size * count.unsigned)
    return ir.ConstantInt(I64, -1)


def _pass_alignment(
    job: Conversion, function: ir.Function, at: int, calls: list[ir.CallSite]
) -> None:
    """Turn the `align` of the pointer of a masked access into the argument that follows it."""
    aligns = {call: ir.ConstantInt(I32, call.arg_attributes[at].get("align", 1)) for call in calls}
    for call in calls:
        job.set_argument_attribute(call, at, "align", None)
    _insert_parameter(job, function, at + 1, I32, aligns)


def _insert_parameter(
    job: Conversion,
    function: ir.Function,
    at: int,
    type: ir.Type,
    args: dict[ir.CallSite, ir.ConstantInt],
) -> None:
    params = list(function.params)
    params.insert(at, ir.Argument(type, None, (Attribute("immarg"),)))
    _set_parameters(job, function, params)
    for call, arg in args.items():
        job.splice_arguments(call, function, at, at, arg)


def _set_parameters(job: Conversion, function: ir.Function, params: list[ir.Argument]) -> None:
    type = ir.FunctionType(function.return_type, [param.type for param in params])
    job.set_signature(function, type, *params)
