"""Fold the binary operators and `fneg`."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING

from llparse.ir.operands.constants import Constant, ConstantFloat, ConstantInt, Poison, Undef, zero
from llparse.ir.operands.form import Form
from llparse.ir.semantics.folding import reals, shapes
from llparse.ir.semantics.folding.comparisons import inverse
from llparse.ir.semantics.folding.shapes import is_expression, signed, width
from llparse.ir.symbols.globals import GlobalObject, GlobalVariable
from llparse.ir.typesystem.types import I1, IntType, Type, VectorType
from llparse.spec import folding as spec
from llparse.spec.instructions import FLOAT_BINARY

if TYPE_CHECKING:
    from llparse.ir.semantics.folding.folder import Folder


def _towards_zero(dividend: int, divisor: int) -> int:
    return abs(dividend) // abs(divisor) * (1 if (dividend < 0) == (divisor < 0) else -1)


OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "shl": operator.lshift,
    "lshr": operator.rshift,
    "ashr": operator.rshift,
    "udiv": operator.floordiv,
    "urem": operator.mod,
    "sdiv": _towards_zero,
    "srem": lambda a, b: a - b * _towards_zero(a, b),
}
SHIFTS = ("shl", "lshr", "ashr")
_DIVISIONS = ("udiv", "sdiv", "urem", "srem")
# The operators that are commutative and associative, and the operand that changes nothing.
_IDENTITIES = {"add": 0, "or": 0, "xor": 0, "mul": 1, "and": -1}
_COMMUTATIVE = (*_IDENTITIES, "fadd", "fmul")
_RIGHT_IDENTITIES = {"sub": 0, "udiv": 1, "sdiv": 1, **dict.fromkeys(SHIFTS, 0)}
_ABSORBERS = {"mul": 0, "and": 0, "or": -1}


def negation(folder: Folder, form: Form, type: Type, value: Constant) -> Constant | None:
    if not folder.has(spec.NEGATES):
        return None
    if isinstance(value, shapes.UNDEFINED):
        return value
    if isinstance(value, ConstantFloat):
        return reals.negated(value)
    if shapes.is_scalable(type) and not folder.has(spec.NEGATES_SCALABLE):
        return None
    return folder.lanewise(form, type, value) if isinstance(type, VectorType) else None


def binary(
    folder: Folder, form: Form, type: Type, left: Constant, right: Constant
) -> Constant | None:
    opcode = form.opcode
    unchanged = _unchanged(folder, opcode, left, right)
    has_undef = isinstance(left, Undef) or isinstance(right, Undef)
    is_plain = isinstance(type, IntType) and not has_undef
    if unchanged is not None and (folder.has(spec.IDENTITIES_FIRST) or is_plain):
        return unchanged
    if isinstance(left, Poison) or isinstance(right, Poison):
        return Poison(type)
    is_fixed = isinstance(type, VectorType) and not type.scalable
    if has_undef and not (is_fixed and folder.has(spec.UNDEF_BY_LANE)):
        return _with_undef(folder, opcode, type, left, right)
    if isinstance(left, ConstantFloat) and isinstance(right, ConstantFloat):
        return _calculated_reals(folder, opcode, left, right)
    if isinstance(right, ConstantInt):
        if isinstance(left, ConstantInt):
            return _calculated(folder, opcode, left, right)
        if (simpler := _with_number(folder, opcode, left, right)) is not None:
            return simpler
    elif isinstance(left, ConstantInt):
        if opcode in _IDENTITIES:
            return folder.build(Form(opcode), type, right, left)
        if left.is_zero and opcode != "sub":
            return left
    if isinstance(type, VectorType):
        if opcode in _DIVISIONS and _has_zero_lane(folder, right):
            return folder.no_value(type)
        if (lanes := folder.lanewise(form, type, left, right)) is not None:
            return lanes
    if opcode in _IDENTITIES and is_expression(left, opcode):
        rest = folder.binary(opcode, left.operands[1], right)
        if not is_expression(rest, opcode):
            return folder.binary(opcode, left.operands[0], rest)
    elif is_expression(right) and not is_expression(left) and opcode in _COMMUTATIVE:
        return binary(folder, form, type, right, left)
    return _on_booleans(folder, opcode, left, right) if type is I1 else None


def _unchanged(folder: Folder, opcode: str, left: Constant, right: Constant) -> Constant | None:
    """Return the operand that is the result, if the other is the operator's identity."""
    type = left._type
    if opcode in _IDENTITIES:
        identity = folder.integer(type, _IDENTITIES[opcode])
        return right if left is identity else left if right is identity else None
    if opcode in _RIGHT_IDENTITIES:
        is_seen = folder.has(spec.RIGHT_IDENTITIES) or (
            isinstance(right, ConstantInt) and opcode not in SHIFTS
        )
        return (
            left if is_seen and right is folder.integer(type, _RIGHT_IDENTITIES[opcode]) else None
        )
    if opcode in ("fadd", "fmul"):
        identity = folder.splat(type, ConstantFloat(type.scalar, -0.0 if opcode == "fadd" else 1.0))
        return right if left is identity else left if right is identity else None
    return None


def _has_zero_lane(folder: Folder, vector: Constant) -> bool:
    if vector.is_zero or shapes.is_scalable(vector._type) or shapes.splat_lane(vector):
        return vector.is_zero
    return folder.has(spec.DIVISOR_LANES) and any(each.is_zero for each in folder.lanes(vector))


def _with_undef(
    folder: Folder, opcode: str, type: Type, left: Constant, right: Constant
) -> Constant:
    """Pick a value for `undef` that makes the result simple."""
    if opcode in FLOAT_BINARY:
        minus_zero = ConstantFloat(type.scalar, -0.0)
        if left is right or (opcode == "fsub" and shapes.scalar(left) is minus_zero):
            return right
        return folder.splat(type, reals.nan(type.scalar))
    if opcode in _DIVISIONS or opcode in SHIFTS:
        if isinstance(right, Undef) or (right.is_zero and opcode in _DIVISIONS):
            return folder.no_value(type)
        is_kept = opcode in _RIGHT_IDENTITIES and right is folder.integer(
            type, _RIGHT_IDENTITIES[opcode]
        )
        return left if is_kept else zero(type)
    if left is right:
        return zero(type) if opcode == "xor" else left
    if opcode in _ABSORBERS:
        factor = shapes.scalar(right if isinstance(left, Undef) else left)
        if not (opcode == "mul" and isinstance(factor, ConstantInt) and factor.value & 1):
            return folder.integer(type, _ABSORBERS[opcode])
    return Undef(type)


def _calculated_reals(
    folder: Folder, opcode: str, left: ConstantFloat, right: ConstantFloat
) -> Constant | None:
    nans = [each for each in (left, right) if reals.unpacked(each).kind == "nan"]
    if not nans or folder.has(spec.QUIETS_NANS):
        return reals.calculated(opcode, left, right)
    is_flipped = opcode == "fsub" and nans[0] is not left and not folder.has(spec.KEEPS_NAN_SIGNS)
    return reals.negated(right) if is_flipped else nans[0]


def _calculated(folder: Folder, opcode: str, left: ConstantInt, right: ConstantInt) -> Constant:
    type = left._type
    if opcode in SHIFTS and right.unsigned >= type.width:
        return folder.no_value(type)
    if opcode in _DIVISIONS and right.is_zero:
        return folder.no_value(type)
    a, b = left.unsigned, right.unsigned
    if opcode in ("sdiv", "srem"):
        a, b = signed(left), signed(right)
        if (a, b) == (-(1 << type.width - 1), -1) and type is not I1:
            return folder.no_value(type)
    return ConstantInt(type, OPERATIONS[opcode](signed(left) if opcode == "ashr" else a, b))


def _with_number(
    folder: Folder, opcode: str, left: Constant, right: ConstantInt
) -> Constant | None:
    type = right._type
    if opcode in _ABSORBERS and right is ConstantInt(type, _ABSORBERS[opcode]):
        return right
    if opcode in _DIVISIONS and right.is_zero:
        return folder.no_value(type)
    if opcode in ("urem", "srem") and right.unsigned == 1:
        return zero(type)
    if not is_expression(left):
        return None
    inner, pair = left.operands[0], (left.opcode, opcode)
    if pair == ("zext", "and") and (right.unsigned + 1) % (1 << width(inner._type)) == 0:
        return left
    if pair in (("ptrtoint", "and"), ("ptrtoaddr", "and")):
        return zero(type) if right.unsigned < _alignment(folder, inner) else None
    if pair in (("icmp", "xor"), ("fcmp", "xor")):
        opposite = left._form._replace(word=inverse(left.opcode, left._form.word))
        return folder.build(opposite, type, *left.operands)
    return folder.binary("lshr", left, right) if pair == ("zext", "ashr") else None


def _alignment(folder: Folder, pointer: Constant) -> int:
    """Return a number that the address is known to be a multiple of."""
    if not isinstance(pointer, GlobalObject) or pointer._module is None:
        return 1
    layout, type = pointer._module._layout, pointer._value_type
    if not isinstance(pointer, GlobalVariable):
        states_it = any(field.startswith("F") for field in str(layout).split("-"))
        return 4 if folder.has(spec.FUNCTIONS_ALIGNED_TO_4) and not states_it else 1
    if pointer._align or not type.is_sized:
        return pointer._align or 1
    if pointer.is_declaration or pointer._linkage not in ("external", "internal", "private"):
        return layout.abi_align(type)
    return max(layout.preferred_align(type), 16 * (layout.size_in_bits(type) > 128))


def _on_booleans(folder: Folder, opcode: str, left: Constant, right: Constant) -> Constant | None:
    """A shift by 1 and a division by 0 are undefined, which leaves one value for `right`."""
    if opcode in ("add", "sub"):
        return folder.binary("xor", left, right)
    if opcode == "mul" and folder.has(spec.BOOLEAN_PRODUCTS):
        return folder.binary("and", left, right)
    if opcode in ("urem", "srem"):
        return zero(I1)
    return left if opcode in _RIGHT_IDENTITIES else None
