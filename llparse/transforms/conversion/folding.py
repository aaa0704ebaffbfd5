"""Work out an expression on integers, for an initializer that can hold no instruction."""

from __future__ import annotations

import operator
from collections.abc import Callable

from llparse.ir.operands.constants import Constant, ConstantInt, Poison
from llparse.ir.operands.expressions import ConstantExpr

_Operation = Callable[[int, int], int]


def _towards_zero(dividend: int, divisor: int) -> int:
    return abs(dividend) // abs(divisor) * (1 if (dividend < 0) == (divisor < 0) else -1)


_OPERATIONS: dict[str, _Operation] = {
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "shl": operator.lshift,
    "lshr": operator.rshift,
    "ashr": operator.rshift,
    "udiv": operator.floordiv,
    "urem": operator.mod,
    "sdiv": _towards_zero,
    "srem": lambda a, b: a - b * _towards_zero(a, b),
    **{name: getattr(operator, name[-2:]) for name in ("eq", "ne")},
    **{s + name: getattr(operator, name) for s in "us" for name in ("lt", "le", "gt", "ge")},
}
_SIGNED = ("sext", "ashr", "sdiv", "srem", "slt", "sle", "sgt", "sge")


def folded(expression: ConstantExpr) -> Constant:
    """Return the value of an expression, or the expression itself if that is not known."""
    operands, type = expression.operands, expression._type
    word = expression.predicate or expression.opcode
    if word == "select" and isinstance(operands[0], ConstantInt):
        return operands[1 if operands[0].value else 2]
    if word == "extractvalue" and not isinstance(operands[0], ConstantExpr):
        member = operands[0]
        for index in expression._form.indices:
            member = member.elements[index]
        return member
    integers = [each for each in operands if isinstance(each, ConstantInt)]
    if len(integers) < len(operands) or word not in ("zext", "sext", *_OPERATIONS):
        return expression
    width = integers[0]._type.width
    sign = (1 << width - 1) * (word in _SIGNED)
    numbers = [(each.unsigned ^ sign) - sign for each in integers]
    if len(numbers) == 1:
        return ConstantInt(type, numbers[0])
    is_shift, is_division = word.endswith(("shl", "shr")), word.endswith(("div", "rem"))
    if (is_shift and integers[1].unsigned >= width) or (is_division and not numbers[1]):
        return Poison(type)
    return ConstantInt(type, _OPERATIONS[word](*numbers))
