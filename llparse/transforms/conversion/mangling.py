"""Giving intrinsics the names that suit their types."""

from __future__ import annotations

from llparse.ir.code.function import Function
from llparse.ir.semantics.intrinsics import intrinsics_by_nearness
from llparse.ir.typesystem.types import FunctionType
from llparse.transforms.conversion.job import Job


def suffixed(name: str, signature: FunctionType, release: int) -> str:
    """Return the name in the nearest release where the signature suits it, or else as it is."""
    for intrinsic in intrinsics_by_nearness(name, release):
        if (overloads := intrinsic.match(signature)) is not None:
            return intrinsic.mangled_name(overloads)
    return name


def rename(job: Job, function: Function, name: str) -> None:
    """If another declaration has the name and the same type, the two become one."""
    other = job.module.get(name)
    if other is None:
        function.name = name
    elif (
        other is not function
        and isinstance(other, Function)
        and other._value_type is function._value_type
    ):
        job.remove(function, other)
