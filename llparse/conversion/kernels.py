"""NVPTX: launch bounds, which moved from `!nvvm.annotations` to attributes, and barriers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.meta.metadata import Metadata
from llparse.ir.typesystem.types import I32
from llparse.spec import nvptx as spec

_Annotation = tuple[str, Metadata]


def convert_kernels(job: Conversion) -> None:
    for function in job.module.functions:
        pairs = [] if job.accepts(spec.KERNEL_ATTRIBUTES) else list(_launch_bounds(job, function))
        if not job.accepts(spec.GRID_CONSTANTS):
            pairs += _grid_constants(function)
        if pairs:
            listed = job.module.named_metadata.setdefault(spec.ANNOTATIONS)
            nodes = [ir.MDTuple([function, *pair]) for pair in pairs]
            job.editor.splice(listed, "nodes", len(listed), len(listed), nodes)


def _launch_bounds(job: Conversion, function: ir.Function) -> Iterator[_Annotation]:
    """Take each off the function."""
    strings = function.attributes.strings
    keys = {name: [key] for key, name in spec.SCALAR_BOUNDS.items()}
    keys |= {name: [key + axis for axis in spec.AXES] for key, name in spec.VECTOR_BOUNDS.items()}
    for name in [each for each in strings if each in keys]:
        numbers = [each.strip() for each in strings.pop(name).split(",")]
        if len(numbers) > len(keys[name]) or not all(e.isascii() and e.isdigit() for e in numbers):
            job.refuse(function, f'"{name}" must hold a number for each axis')
            continue
        for key, number in zip(keys[name], numbers, strict=False):
            yield key, ir.ConstantInt(I32, int(number[:20]))


def _grid_constants(function: ir.Function) -> list[_Annotation]:
    places: list[Metadata] = []
    for number, param in enumerate(function.params, 1):
        if param.attributes.strings.pop(spec.GRID_CONSTANT, None) is not None:
            places.append(ir.ConstantInt(I32, number))
    return [("grid_constant", ir.MDTuple(places))] if places else []


def _older_barrier(old: str, job: Conversion, call: ir.CallSite) -> ir.Value:
    args = call.args
    if old == "bar.sync" and isinstance(args[0], ir.ConstantInt) and args[0].is_zero:
        old, args = "barrier0", []
    return job.before(call).intrinsic(f"llvm.nvvm.{old}", [], *args)


def _older_reduction(operation: str, job: Conversion, call: ir.CallSite) -> ir.Value | None:
    """These existed for barrier 0 only, and took and gave an `i32`."""
    barrier, vote = call.args
    if not (isinstance(barrier, ir.ConstantInt) and barrier.is_zero):
        return None
    code = job.before(call)
    result = code.intrinsic(f"llvm.nvvm.barrier0.{operation}", [], code.cast("zext", vote, I32))
    return result if call.type is I32 else code.compare("ne", result, barrier)


OLDER_BARRIERS: dict[str, Callable[[Conversion, ir.CallSite], ir.Value | None]] = {
    **{f"nvvm.{new}": partial(_older_barrier, old) for old, new in spec.NVVM_BARRIERS.items()},
    **{
        f"nvvm.barrier.cta.red.{operation}.aligned.all": partial(_older_reduction, operation)
        for operation in ("and", "or", "popc")
    },
}
