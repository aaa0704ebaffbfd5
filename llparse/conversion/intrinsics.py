"""Intrinsics that are undeclared, or that the target names otherwise, calls otherwise or lacks."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from llparse.conversion.expansions import EXPANSIONS
from llparse.conversion.kernels import OLDER_BARRIERS
from llparse.conversion.mangling import rename
from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Argument, Function
from llparse.ir.code.operations import Alloca
from llparse.ir.operands.constants import ConstantInt, Poison
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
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
    FunctionType,
    IntType,
    PointerType,
    Type,
    types_within,
)
from llparse.messages import EditError
from llparse.spec import conversion as spec
from llparse.spec.intrinsics.table import history
from llparse.upgrades.calls import with_alignment
from llparse.upgrades.intrinsics import Upgrader, suffixed

_OTHER_NAMES = spec.RENAMED_INTRINSICS | {new: old for old, new in spec.RENAMED_INTRINSICS.items()}
_OTHER_NAMES |= {"memset.inline": "memset", "memcpy.inline": "memcpy"}


def convert_intrinsics(job: Conversion) -> None:
    """Adapt calls while their types are the source's. `settle_intrinsics` comes after that."""
    upgrader = Upgrader(job)
    if job.target < job.source or not job.module._is_typed:
        upgrader.declare_implicit(job.module._implicit_functions())
    for function in list(job.module.functions):
        if (found := _meant_by(job, function)) is not None:
            convert = _convert_signature if job.target in history(found.name) else _replace
            convert(job, function, found.stem, upgrader.calls[function])


def settle_intrinsics(job: Conversion) -> None:
    """Give each intrinsic the name that its type has in the target, or the target's upgrade."""
    if job.module._is_typed:
        _declare_by_element_type(job)
    upgrader = Upgrader(job)
    for function in list(job.module.functions):
        if not function.is_intrinsic or function._module is None:
            continue
        if job.target <= job.source and _is_left_to_llvm(job, function):
            continue
        meant = _meant_by(job, function)
        own = meant and find_intrinsic(meant.name, job.target)
        overloads = (
            own.match(function._value_type) if own and meant and own.name == meant.name else None
        )
        if own is not None and overloads is not None:
            rename(job, function, own.mangled_name(overloads))
        elif find_upgrade(str(function._name), function._value_type, job.target):
            upgrader.upgrade(function)
        elif own is not None and meant is not None and own.name == meant.name:
            expected = own.expected(job.module._is_typed, function._value_type)
            for call in upgrader.calls[function]:
                job.refuse(call, f"in LLVM {job.target}, '@{own.name}' is {expected}")


def _is_left_to_llvm(job: Conversion, function: Function) -> bool:
    """Tell if both releases correct a declaration on reading it, so that its text can stay."""
    name, type = str(function._name), function._value_type
    if all(find_upgrade(name, type, each) for each in (job.source, job.target)):
        return True
    if any(isinstance(each, PointerType) for each in types_within([type])):
        return False
    for release in (job.source, job.target):
        found = find_intrinsic(name, release)
        overloads = found.match(type) if found else None
        if found is None or overloads is None or found.mangled_name(overloads) == name:
            return False
    return True


def _declare_by_element_type(job: Conversion) -> None:
    """One declaration with `ptr` becomes one for each `elementtype` that its calls give."""
    casts: dict[Function, None] = {}
    for call in job.instructions():
        if isinstance(call, CallSite) and isinstance(call.callee, ConstantExpr):
            old, type = call.callee.strip_pointer_casts(), call.function_type
            if isinstance(old, Function) and old.is_intrinsic:
                new = job.declare(suffixed(str(old._name), type, job.target), type)
                job.redirect(call, new, call._arguments, call._form.arg_attributes)
                casts[old] = None
    for old in casts:
        if not job.editor.uses.holders_of(old):
            job.remove(old)


def _meant_by(job: Conversion, function: Function) -> Intrinsic | None:
    """Return the intrinsic of a function's name in the source release, or else the nearest."""
    return next(intrinsics_by_nearness(function._name or "", job.source), None)


def _replace(job: Conversion, function: Function, stem: str, calls: list[CallSite]) -> None:
    """Deal with an intrinsic that the target lacks."""
    name = str(function._name)
    if stem in _OTHER_NAMES and job.target in history(f"llvm.{_OTHER_NAMES[stem]}"):
        rename(job, function, name.replace(stem, _OTHER_NAMES[stem], 1))
        return
    is_from_earlier = min(history(f"llvm.{stem}")) < job.target
    if is_from_earlier and find_upgrade(name, function._value_type, job.target):
        return
    expand = EXPANSIONS.get(stem) or OLDER_BARRIERS.get(stem)
    is_still_called = False
    for call in calls:
        if stem in spec.HINT_INTRINSICS:
            job.drop(f"a call of '@llvm.{stem}'", call)
            job.remove(call)
        elif expand and (value := _expanded(job, expand, call)) is not None:
            job.remove(call, None if call._type is VOID else value)
        else:
            _refuse(job, call, stem)
            is_still_called = True
    if not is_still_called:  # Otherwise later steps must retype it along with its calls.
        job.remove(function)


def _expanded(
    job: Conversion, expand: Callable[[Conversion, CallSite], Value | None], call: CallSite
) -> Value | None:
    """A call with wrong arguments has no expansion, and neither has an `invoke`."""
    found = _meant_by(job, cast(Function, call.callee))
    if call.is_terminator or found is None or found.match(call.function_type) is None:
        return None
    try:
        return expand(job, call)
    except EditError:
        return None


def _refuse(job: Conversion, call: CallSite, stem: str) -> None:
    feature = intrinsic_feature(f"llvm.{stem}")
    if job.accepts(feature):  # It was taken out and came back.
        job.refuse(call, f"{feature.name} has no equivalent in LLVM {job.target}")
    else:
        job.refuse_feature(call, feature.name, feature)


def _convert_signature(
    job: Conversion, function: Function, stem: str, calls: list[CallSite]
) -> None:
    params = function._value_type.params
    if stem in ("lifetime.start", "lifetime.end") and params:
        _convert_lifetime(job, function, stem, calls)
    elif (at := spec.MASKED_POINTERS.get(stem)) is not None and len(params) in (3, 4):
        _convert_masked(job, function, at, calls)
    elif stem == "ptrmask" and len(params) == 2 and not job.accepts(spec.ANY_MASK_WIDTH):
        _convert_mask_width(job, function, calls)
    elif stem in spec.LENGTHENED_INTRINSICS:
        _shorten(job, function, stem, calls)


def _shorten(job: Conversion, function: Function, stem: str, calls: list[CallSite]) -> None:
    count = len(exact_intrinsic(f"llvm.{stem}", job.target).signature.params)
    if len(function._params) == count + 1:
        for call in calls:
            if not getattr(call._arguments[-1], "is_zero", False):
                job.drop(f"the last argument of '@llvm.{stem}'", call)
        _remove_parameter(job, function, calls, count)


def _convert_lifetime(
    job: Conversion, function: Function, stem: str, calls: list[CallSite]
) -> None:
    has_size = len(function._params) > 1
    if has_size == job.accepts(spec.LIFETIME_SIZES):
        return
    if not has_size:
        _insert_parameter(job, function, calls, 0, I64, lambda call: _size_of(job, call.args[0]))
        return
    marked = []
    for call in calls:
        slot = call.args[1].strip_pointer_casts()
        if _covers(job, call.args[0], slot) and _addrspace(slot) == _addrspace(call.args[1]):
            job.editor.splice(call, "operands", 2, 3, [slot])
            marked.append(call)
        else:
            job.drop("a lifetime marker of less or other than an 'alloca'", call)
            job.remove(call)
    _remove_parameter(job, function, marked, 0)


def _addrspace(pointer: Value) -> int | None:
    return pointer._type.addrspace if isinstance(pointer._type, PointerType) else None


def _covers(job: Conversion, size: Value, slot: Value) -> bool:
    if not isinstance(slot, Alloca) or not isinstance(size, ConstantInt):
        return isinstance(slot, Poison)
    return size.value == -1 or size.value >= _size_of(job, slot).value


def _size_of(job: Conversion, slot: Value) -> ConstantInt:
    """-1 stands for all of an object."""
    size = -1
    if isinstance(slot, Alloca) and "vscale" not in str(slot.allocated_type):
        count = slot.count or ConstantInt(I32, 1)
        if isinstance(count, ConstantInt):
            try:
                size = job.module._layout.alloc_size(slot.allocated_type) * count.unsigned
            except EditError:  # a target type whose size only its back end knows
                size = -1
    return ConstantInt(I64, size)


def _convert_masked(job: Conversion, function: Function, at: int, calls: list[CallSite]) -> None:
    """The alignment was an argument once, and is now an attribute of the pointer."""
    has_argument = isinstance(function._params[at + 1]._type, IntType)
    if has_argument == job.accepts(spec.MASKED_ALIGNMENTS):
        return
    aligns = {}
    for call in calls:
        sets = list(call._form.arg_attributes)
        aligns[call] = call.arg_attributes[at].get("align", 1)
        given = 0
        if has_argument:
            data = call._type if at == 0 else call.args[0]._type
            layout = job.module._layout
            given = getattr(call.args[at + 1], "value", 0) or layout.abi_align(data.scalar)
        sets[at] = with_alignment(sets[at], given)
        job.editor.set(call, form=call._form._replace(arg_attributes=tuple(sets)))
    if has_argument:
        _remove_parameter(job, function, calls, at + 1)
    else:
        _insert_parameter(
            job, function, calls, at + 1, I32, lambda call: ConstantInt(I32, aligns[call])
        )


def _convert_mask_width(job: Conversion, function: Function, calls: list[CallSite]) -> None:
    """A mask was extended or cut to fit the pointer, and must now be as wide as an index."""
    pointer, mask = function._value_type.params
    if not (isinstance(pointer, PointerType) and isinstance(mask, IntType)):
        return
    layout = job.module._layout
    fitting = IntType(8 * layout.index_size(pointer.addrspace))
    if mask is fitting:
        return
    if layout.pointer_size(pointer.addrspace) != layout.index_size(pointer.addrspace):
        job.refuse_feature(function, spec.ANY_MASK_WIDTH.name, spec.ANY_MASK_WIDTH)
        return
    _set_parameters(job, function, [function._params[0], Argument(fitting, None)])
    for call in calls:
        opcode = "zext" if mask.width < fitting.width else "trunc"
        operands = call._operands.copy()
        operands[2] = job.before(call)(Form(opcode, type=fitting), operands[2])
        sets = (call._form.arg_attributes[0], ())
        job.redirect(call, function, operands[1 : 1 + len(sets)], sets)


def _insert_parameter(
    job: Conversion,
    function: Function,
    calls: list[CallSite],
    at: int,
    type: Type,
    argument: Callable[[CallSite], Value],
) -> None:
    params = list(function._params)
    params.insert(at, Argument(type, None, (Attribute("immarg"),)))
    _set_parameters(job, function, params)
    for call in calls:
        operands, sets = call._operands.copy(), list(call._form.arg_attributes)
        operands.insert(at + 1, argument(call))
        sets.insert(at, ())
        job.redirect(call, function, operands[1 : 1 + len(sets)], sets)


def _remove_parameter(job: Conversion, function: Function, calls: list[CallSite], at: int) -> None:
    _set_parameters(job, function, [each for each in function._params if each.index != at])
    for call in calls:
        operands = call._operands.copy()
        sets: list[Attributes] = list(call._form.arg_attributes)
        del operands[at + 1], sets[at]
        job.redirect(call, function, operands[1 : 1 + len(sets)], sets)


def _set_parameters(job: Conversion, function: Function, params: list[Argument]) -> None:
    type = FunctionType(function.return_type, [each._type for each in params])
    job.set_signature(function, type, *params)
