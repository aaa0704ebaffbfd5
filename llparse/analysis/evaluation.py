"""Work out the value of an instruction or an expression whose operands are constants."""

from __future__ import annotations

from collections.abc import Iterable

from llparse.graphs import reachable
from llparse.ir.code.instruction import Instruction
from llparse.ir.operands.constants import (
    Compound,
    Constant,
    ConstantFloat,
    ConstantInt,
    Poison,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.semantics.folding import reals, shapes
from llparse.ir.semantics.folding.arithmetic import OPERATIONS
from llparse.ir.semantics.folding.folder import Folder
from llparse.ir.semantics.folding.shapes import UnfoldableError, signed
from llparse.spec.folding import POISON_MASKS
from llparse.spec.instructions import EXPRESSIONS, FLOAT_BINARY
from llparse.spec.releases import NEWEST, Feature

_ROUNDING_OPCODES = (*FLOAT_BINARY, "fcmp", "fpext", "fptrunc")


def fold(value: Instruction | Constant) -> Constant | None:
    """Return the constant that can stand for an instruction or an expression. Nothing is changed.

    The result is None if an operand is no constant, if the operation has effects or depends on
    memory, or if an expression is already as simple as it gets. It is `poison` if an instruction
    divides by zero or breaks the promise of a flag such as `nsw`.
    """
    if not isinstance(value, (Instruction, Constant)):
        raise TypeError(f"fold takes an instruction or a constant, not {type(value).__name__}")
    folder = _Evaluator(NEWEST)
    if isinstance(value, Constant):
        result = folder.written_out(folder.folded(value))
        return None if result is value and isinstance(value, ConstantExpr) else result
    operands = [folder.folded(each) for each in value._operands if isinstance(each, Constant)]
    if not operands or len(operands) < len(value._operands):
        return None
    try:
        found = _computed(folder, value, operands)
    except UnfoldableError:
        return None
    return None if found is None else folder.written_out(folder.folded(found))


class _Evaluator(Folder):
    """The newest rules assume least about the target, and make only lasting expressions."""

    def has(self, rule: Feature) -> bool:
        # An undefined mask gave `undef` in older releases, and that can stand for `poison` too.
        return rule is not POISON_MASKS and super().has(rule)


def _computed(
    folder: Folder, instruction: Instruction, operands: list[Constant]
) -> Constant | None:
    form, type = instruction._form, instruction._type
    if form.opcode == "freeze":
        return operands[0] if _is_well_defined(operands[0]) else None
    kept = form.flags if form.opcode in ("getelementptr", "add", "sub") else frozenset()
    plain = form._replace(flags=kept)
    if form.opcode in EXPRESSIONS:
        result = folder.build(plain, type, *operands)
    elif (simpler := folder.simplified(plain, type, *operands)) is not None:
        result = simpler
    else:
        return None
    if form.opcode in _ROUNDING_OPCODES and _depends_on_mode(instruction, [*operands, result]):
        return None
    if not form.flags or form.opcode == "getelementptr":
        return result
    # The operand that `select` passes over does not count.
    values = [result] if form.opcode == "select" else [*operands, result]
    scalars = [lane for each in values if (lane := shapes.scalar(each)) is not None]
    if len(scalars) == len(values):
        return Poison(type) if _breaks_flags(form, scalars) else result
    if shapes.is_scalable(type) or shapes.is_expression(result):
        return result
    rows = zip(*map(folder.lanes, values), strict=True)
    lanes = [Poison(type.scalar) if _breaks_flags(form, list(row)) else row[-1] for row in rows]
    return shapes.aggregate(type, lanes)


def _within(constant: Constant) -> Iterable[Constant]:
    return reachable([constant], lambda each: each._operands if isinstance(each, Compound) else ())


def _is_well_defined(constant: Constant) -> bool:
    return not any(
        isinstance(part, (*shapes.UNDEFINED, ConstantExpr)) for part in _within(constant)
    )


def _depends_on_mode(instruction: Instruction, values: list[Constant]) -> bool:
    """Tell if the function may flush one of these to zero, or round in another direction."""
    function = instruction.function
    names = [] if function is None else [each.name for each in function._attributes]
    if "strictfp" in names:
        return True
    if not any(name.startswith("denormal") for name in names):
        return False
    lanes = (part for each in values for part in _within(each))
    return any(isinstance(each, ConstantFloat) and reals.is_subnormal(each) for each in lanes)


def _breaks_flags(form: Form, values: list[Constant]) -> bool:
    """`values` are one lane of each operand, and then of the result."""
    opcode, flags = form.opcode, form.flags
    kinds = {reals.unpacked(each).kind for each in values if isinstance(each, ConstantFloat)}
    if any(kind in kinds and not flags.isdisjoint({"fast", f"n{kind}"}) for kind in ("nan", "inf")):
        return True
    first, second, result = values[0], values[-2:][0], values[-1]
    if not (isinstance(first, ConstantInt) and isinstance(second, ConstantInt)):
        return False
    if "nneg" in flags:
        return signed(first) < 0
    if "samesign" in flags:
        return (signed(first) < 0) != (signed(second) < 0)
    if "disjoint" in flags:
        return bool(first.unsigned & second.unsigned)
    if not isinstance(result, ConstantInt):
        return False
    if "exact" in flags:
        if opcode == "sdiv":
            return bool(signed(first) % signed(second))
        return bool(
            first.unsigned % (second.unsigned if opcode == "udiv" else 1 << second.unsigned)
        )
    for flag, read in (("nuw", lambda number: number.unsigned), ("nsw", signed)):
        right = second.unsigned if opcode == "shl" else read(second)
        if flag in flags:
            exact = read(first) if opcode == "trunc" else OPERATIONS[opcode](read(first), right)
            if exact != read(result):
                return True
    return False
