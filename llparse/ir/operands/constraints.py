"""The constraints of inline asm, such as `=r,=*m,0,~{memory}`."""

from __future__ import annotations

import re

from llparse.ir.operands.form import Form

_CONSTRAINT = re.compile(r"(?:\{[^}]*\}|[^,])+")


def listed(constraints: str) -> list[str]:
    return _CONSTRAINT.findall(constraints)


def operand_constraints(constraints: str) -> list[str]:
    """Return those that take an argument of the call."""
    return [c for c in listed(constraints) if c.startswith("=*") or c[0] not in "=!~"]


def is_indirect(constraint: str) -> bool:
    return constraint.removeprefix("=").startswith("*")


def lacks_element_type(constraints: str, call: Form) -> bool:
    """Tell if an indirect operand leaves its type to its pointer, as it did before LLVM 14."""
    return any(
        is_indirect(constraint) and all(each.name != "elementtype" for each in attributes)
        for constraint, attributes in zip(
            operand_constraints(constraints), call.arg_attributes, strict=False
        )
    )
