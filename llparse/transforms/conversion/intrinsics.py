"""Intrinsics that are undeclared, or that the target names otherwise, calls otherwise or lacks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence

from llparse.diagnostics import EditError
from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Argument, Function
from llparse.ir.code.operations import Alloca
from llparse.ir.operands.constants import ConstantInt, Poison
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.semantics.intrinsics import intrinsic_feature, intrinsics_by_nearness
from llparse.ir.semantics.mangling import mangled
from llparse.ir.typesystem.types import I32, I64, FunctionType, IntType, PointerType, Type
from llparse.spec import conversion as spec
from llparse.spec.intrinsics.table import GENERIC, target_of
from llparse.transforms.conversion.expansions import EXPANSIONS
from llparse.transforms.conversion.job import Job
from llparse.transforms.conversion.mangling import rename, suffixed

_OTHER_NAMES = spec.RENAMED_INTRINSICS | {new: old for old, new in spec.RENAMED_INTRINSICS.items()}
_OTHER_NAMES["memset.inline"] = "memset"


def convert_intrinsics(job: Job) -> None:
    calls: dict[Function, list[CallSite]] = defaultdict(list)
    for call in job.instructions():
        callee = call._operands[0] if isinstance(call, CallSite) else None
        if isinstance(call, CallSite) and isinstance(callee, Function) and callee.is_intrinsic:
            calls[callee].append(call)
    for function in [each for each in calls if each._is_implicit]:
        if job.target < job.source or not job.module._is_typed:
            _declare(job, function, calls)
    for function in list(job.module.functions):
        name = function._name or ""
        if target_of(name) == GENERIC and (
            found := next(intrinsics_by_nearness(name, job.source), None)
        ):
            convert = _convert_signature if job.has(intrinsic_feature(found.name)) else _replace
            convert(job, function, found.stem, calls[function])


def _declare(job: Job, function: Function, calls: dict[Function, list[CallSite]]) -> None:
    """One name without a suffix may be called with several types."""
    name, all_calls = str(function._name), calls.pop(function)
    job.remove(function)
    declared: dict[FunctionType, Function] = {}
    for call in all_calls:
        signature = call.function_type
        if signature not in declared:
            declared[signature] = job.declare(suffixed(name, signature, job.source), signature)
        job.editor.splice(call, "operands", 0, 1, [declared[signature]])
        calls[declared[signature]].append(call)


def _replace(job: Job, function: Function, stem: str, calls: list[CallSite]) -> None:
    row = intrinsic_feature(f"llvm.{stem}")
    if stem in _OTHER_NAMES and job.has(intrinsic_feature(f"llvm.{_OTHER_NAMES[stem]}")):
        rename(job, function, str(function._name).replace(stem, _OTHER_NAMES[stem], 1))
        return
    if row.until < job.target:  # LLVM still reads it, as its successor
        return
    is_still_called = False
    for call in calls:
        if stem in spec.HINT_INTRINSICS:
            job.drop(f"a call of '@llvm.{stem}'", call)
            job.remove(call)
        elif stem in EXPANSIONS and (value := EXPANSIONS[stem](job, call)) is not None:
            job.remove(call, value)
        else:
            job.refuse_feature(call, f"'@llvm.{stem}'", row)
            is_still_called = True
    if not is_still_called:  # later steps must retype a callee along with its calls
        job.remove(function)


def _convert_signature(job: Job, function: Function, stem: str, calls: list[CallSite]) -> None:
    params = function._value_type.params
    if stem in spec.POINTER_SUFFIXES:
        _convert_suffix(job, function, stem)
    elif stem in ("lifetime.start", "lifetime.end") and params:
        _convert_lifetime(job, function, stem, calls)
    elif (at := spec.MASKED_POINTERS.get(stem)) is not None and len(params) in (3, 4):
        _convert_masked(job, function, at, calls)
    elif stem == "ptrmask" and len(params) == 2 and not job.has(spec.ANY_MASK_WIDTH):
        _convert_mask_width(job, function, calls)
    elif stem.startswith("coro.end") and job.source < spec.VOID_COROUTINE_ENDS <= job.target:
        for call in calls:  # LLVM gives the name to a call that can have none
            call.name = None
    for release in spec.CHANGED_SIGNATURES.get(stem, ()):
        for call in calls if job.target < release <= job.source else ():
            job.refuse(call, f"'@llvm.{stem}' has another signature before LLVM {release}")


def _convert_suffix(job: Job, function: Function, stem: str) -> None:
    since, count = spec.POINTER_SUFFIXES[stem]
    signature = function._value_type
    types = [
        each for each in (*signature.params, signature.return_type) if isinstance(each, PointerType)
    ]
    own = [mangled(signature.return_type)] * (stem in ("annotation", "ptr.annotation"))
    if job.target >= since:
        chosen = types[stem == "ptr.annotation" :][:count]
        own += [f"p{each.addrspace}" for each in chosen]
    elif any(each.addrspace for each in types[stem == "ptr.annotation" :]):
        job.refuse(function, f"before LLVM {since}, '@llvm.{stem}' needs address space 0")
    rename(job, function, ".".join((f"llvm.{stem}", *own)))


def _convert_lifetime(job: Job, function: Function, stem: str, calls: list[CallSite]) -> None:
    has_size = len(function._params) > 1
    if has_size == job.has(spec.LIFETIME_SIZES):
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


def _covers(job: Job, size: Value, slot: Value) -> bool:
    if not isinstance(slot, Alloca) or not isinstance(size, ConstantInt):
        return isinstance(slot, Poison)
    return size.value == -1 or size.value >= _size_of(job, slot).value


def _size_of(job: Job, slot: Value) -> ConstantInt:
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


def _convert_masked(job: Job, function: Function, at: int, calls: list[CallSite]) -> None:
    """The alignment was an argument once, and is now an attribute of the pointer."""
    has_argument = isinstance(function._params[at + 1]._type, IntType)
    if has_argument == job.has(spec.MASKED_ALIGNMENTS):
        return
    aligns = {}
    for call in calls:
        sets = list(call._form.arg_attributes)
        aligns[call] = call.arg_attributes[at].get("align", 1)
        sets[at] = tuple(each for each in sets[at] if each.name != "align")
        if has_argument:
            data = call._type if at == 0 else call.args[0]._type
            given = getattr(call.args[at + 1], "value", 0) or job.module._layout.abi_align(
                data.scalar
            )
            sets[at] += (Attribute("align", given),)
        job.editor.set(call, form=call._form._replace(arg_attributes=tuple(sets)))
    if has_argument:
        _remove_parameter(job, function, calls, at + 1)
    else:
        _insert_parameter(
            job, function, calls, at + 1, I32, lambda call: ConstantInt(I32, aligns[call])
        )


def _convert_mask_width(job: Job, function: Function, calls: list[CallSite]) -> None:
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
        operands[2] = job.emit(call, Form(opcode, type=fitting), operands[2])
        sets = (call._form.arg_attributes[0], ())
        _follow(job, call, function, operands, sets)
    rename(job, function, suffixed("llvm.ptrmask", function._value_type, job.target))


def _insert_parameter(
    job: Job,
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
        _follow(job, call, function, operands, sets)


def _remove_parameter(job: Job, function: Function, calls: list[CallSite], at: int) -> None:
    _set_parameters(job, function, [each for each in function._params if each.index != at])
    for call in calls:
        operands = call._operands.copy()
        sets: list[Attributes] = list(call._form.arg_attributes)
        del operands[at + 1], sets[at]
        _follow(job, call, function, operands, sets)


def _set_parameters(job: Job, function: Function, params: list[Argument]) -> None:
    for param in function._params:
        job.editor.unlink(param)
    for param in params:
        job.editor.link(param, function)
    type = FunctionType(function.return_type, [each._type for each in params])
    job.editor.set(function, value_type=type, type=job.code_pointer(type))


def _follow(
    job: Job, call: CallSite, callee: Function, operands: list[Value], sets: Sequence[Attributes]
) -> None:
    """Give a call the new type of its callee."""
    form = call._form._replace(type=callee._value_type, arg_attributes=tuple(sets))
    job.editor.set(call, form=form, operands=operands)
