"""NVPTX: launch bounds, which moved from `!nvvm.annotations` to attributes, and barriers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from llparse.conversion.state import Conversion
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.meta.metadata import MDTuple, Metadata
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import I32
from llparse.spec import nvptx as spec
from llparse.upgrades.annotations import upgrade_annotations

_Annotation = tuple[str, Metadata]


def convert_kernels(job: Conversion) -> None:
    if job.target > job.source:
        upgrade_annotations(job)
    for function in job.module.functions:
        pairs = [] if job.accepts(spec.KERNEL_ATTRIBUTES) else list(_launch_bounds(job, function))
        if not job.accepts(spec.GRID_CONSTANTS):
            pairs += _grid_constants(function)
        if pairs:
            listed = job.module.named_metadata.setdefault(spec.ANNOTATIONS)
            nodes = [MDTuple([function, *pair]) for pair in pairs]
            job.editor.splice(listed, "nodes", len(listed), len(listed), nodes)


def _launch_bounds(job: Conversion, function: Function) -> Iterator[_Annotation]:
    """Take each off the function."""
    if not function._attributes:
        return
    strings = function.attributes.strings
    keys = {name: [key] for key, name in spec.SCALAR_BOUNDS.items()}
    keys |= {name: [key + axis for axis in spec.AXES] for key, name in spec.VECTOR_BOUNDS.items()}
    for name in [each for each in strings if each in keys]:
        numbers = [each.strip() for each in strings.pop(name).split(",")]
        if len(numbers) > len(keys[name]) or not all(e.isascii() and e.isdigit() for e in numbers):
            job.refuse(function, f'"{name}" must hold a number for each axis')
            continue
        for key, number in zip(keys[name], numbers, strict=False):
            yield key, ConstantInt(I32, int(number[:20]))


def _grid_constants(function: Function) -> list[_Annotation]:
    places: list[Metadata] = []
    for number, param in enumerate(function._params, 1):
        if param._attributes and param.attributes.strings.pop(spec.GRID_CONSTANT, None) is not None:
            places.append(ConstantInt(I32, number))
    return [("grid_constant", MDTuple(places))] if places else []


def _older_barrier(old: str, job: Conversion, call: CallSite) -> Value:
    args = call._arguments
    if old == "bar.sync" and isinstance(args[0], ConstantInt) and args[0].is_zero:
        old, args = "barrier0", []
    return job.before(call).intrinsic(f"llvm.nvvm.{old}", [], *args)


def _older_reduction(operation: str, job: Conversion, call: CallSite) -> Value | None:
    """These existed for barrier 0 only, and took and gave an `i32`."""
    barrier, vote = call._arguments
    if not (isinstance(barrier, ConstantInt) and barrier.is_zero):
        return None
    code = job.before(call)
    result = code.intrinsic(f"llvm.nvvm.barrier0.{operation}", [], code.cast("zext", vote, I32))
    return result if call._type is I32 else code.compare("ne", result, barrier)


OLDER_BARRIERS: dict[str, Callable[[Conversion, CallSite], Value | None]] = {
    **{f"nvvm.{new}": partial(_older_barrier, old) for old, new in spec.NVVM_BARRIERS.items()},
    **{
        f"nvvm.barrier.cta.red.{operation}.aligned.all": partial(_older_reduction, operation)
        for operation in ("and", "or", "popc")
    },
}
