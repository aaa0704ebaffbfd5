"""Giving intrinsics the names that suit their types."""

from __future__ import annotations

from llparse.conversion.state import Conversion
from llparse.ir.code.function import Function


def rename(job: Conversion, function: Function, name: str) -> None:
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
