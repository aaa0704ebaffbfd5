"""Giving intrinsics the names that suit their types."""

from __future__ import annotations

from llparse import ir
from llparse.conversion.state import Conversion


def rename(job: Conversion, function: ir.Function, name: str) -> None:
    """If another declaration has the name and the same type, the two become one."""
    other = job.module.get(name)
    if other is None:
        function.name = name
    elif (
        other is not function
        and isinstance(other, ir.Function)
        and other.value_type is function.value_type
    ):
        job.remove(function, other)
