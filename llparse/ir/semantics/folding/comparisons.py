"""Fold `icmp` and `fcmp`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from llparse.ir.operands.constants import (
    BlockAddress,
    Constant,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    Poison,
    Undef,
    zero,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.semantics.folding import reals, shapes
from llparse.ir.semantics.folding.shapes import is_expression
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue, GlobalVariable
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.ir.typesystem.types import (
    I1,
    FloatType,
    Type,
    VectorType,
)
from llparse.spec import folding as spec
from llparse.spec.globals import INTERPOSABLE_LINKAGES

if TYPE_CHECKING:
    from llparse.ir.semantics.folding.folder import Folder

_OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
# For what is known of two operands, the predicates that then hold. Their inverses do not.
_IMPLIED = {
    "eq": ("eq", "ule", "uge", "sle", "sge"),
    "ne": ("ne",),
    "ugt": ("ne", "ugt", "uge"),
    "ult": ("ne", "ult", "ule"),
}


def inverse(opcode: str, predicate: str) -> str:
    """Return the predicate that holds exactly when this one does not."""
    if predicate in ("ord", "uno"):
        return "uno" if predicate == "ord" else "ord"
    prefix = predicate[:-2] if opcode == "icmp" else "o" if predicate[0] == "u" else "u"
    return prefix + _OPPOSITES[predicate[-2:]]


def _swapped(predicate: str) -> str:
    return predicate.translate(str.maketrans("lg", "gl"))


def _holds(predicate: str, ordering: str) -> bool:
    """`ordering` is "lt", "eq", "gt", or for floats "uno"."""
    if ordering == "uno" or predicate in ("ord", "uno"):
        return (predicate[0] == "u") == (ordering == "uno")
    relation = predicate[-2:]
    accepted = {"le": ("lt", "eq"), "ge": ("gt", "eq"), "ne": ("lt", "gt")}
    return ordering in accepted.get(relation, (relation,))


def comparison(
    folder: Folder, form: Form, type: Type, left: Constant, right: Constant
) -> Constant | None:
    predicate, is_float = form.word, form.opcode == "fcmp"
    if predicate in ("true", "false"):
        return folder.integer(type, predicate == "true")
    if isinstance(left, Poison) or isinstance(right, Poison):
        return Poison(type)
    if isinstance(left, Undef) or isinstance(right, Undef):
        if not is_float and (predicate in ("eq", "ne") or left is right):
            return Undef(type)
        return folder.integer(type, _holds(predicate, "uno" if is_float else "eq"))
    if isinstance(left, ConstantFloat) and isinstance(right, ConstantFloat):
        return folder.integer(type, _holds(predicate, reals.ordering(left, right)))
    if isinstance(left, ConstantInt) and isinstance(right, ConstantInt):
        a, b = (shapes.signed(n) if predicate[0] == "s" else n.unsigned for n in (left, right))
        return folder.integer(type, _holds(predicate, "lt" if a < b else "gt" if a > b else "eq"))
    if not is_float and right.is_zero and predicate in ("uge", "ult"):
        return folder.integer(type, predicate == "uge")
    if left._type is I1 and predicate in ("eq", "ne"):
        if predicate == "eq" and isinstance(right, ConstantInt):
            right = ConstantInt(I1, not right.value)
        elif predicate == "eq":
            left = folder.binary("xor", left, ConstantInt(I1, 1))
        return folder.binary("xor", left, right)
    if isinstance(type, VectorType):
        return folder.lanewise(form, type, left, right)
    if is_float:
        is_decided = left is right and predicate in ("one", "ueq")
        return folder.integer(type, predicate == "ueq") if is_decided else None
    implied = _IMPLIED.get(_relation(folder, left, right), ())
    if predicate in implied or inverse("icmp", predicate) in implied:
        return folder.integer(type, predicate in implied)
    if folder.has(spec.COMPARES_THROUGH_CASTS) and (pair := _uncast(folder, form, left, right)):
        return folder.build(form, type, *pair)
    if (is_expression(right) and not is_expression(left)) or (left.is_zero and not right.is_zero):
        return folder.build(form._replace(word=_swapped(predicate)), type, right, left)
    return None


def _uncast(
    folder: Folder, form: Form, left: Constant, right: Constant
) -> tuple[Constant, Constant] | None:
    """Return operands that compare the same, with one cast fewer."""
    if is_expression(right, "bitcast"):
        inner = folder.type_of(right.operands[0])
        if not isinstance(inner, (VectorType, FloatType)):
            return folder.cast("bitcast", left, inner), right.operands[0]
    if is_expression(left, "sext" if form.word[0] == "s" else "zext"):
        narrowed = folder.cast("trunc", right, left.operands[0]._type)
        if folder.cast(left.opcode, narrowed, right._type) is right:
            return left.operands[0], narrowed
    return None


def _rank(constant: Constant) -> int:
    if is_expression(constant):
        return 3
    return 2 if isinstance(constant, GlobalValue) else int(isinstance(constant, BlockAddress))


def _relation(folder: Folder, left: Constant, right: Constant) -> str:
    """Return a key of `_IMPLIED`, or "" if nothing is known."""
    if left is right:
        return "eq"
    if _rank(left) < _rank(right):
        return _swapped(_relation(folder, right, left))
    if isinstance(left, BlockAddress):
        if isinstance(right, BlockAddress):
            return "" if right.function is left.function else "ne"
        return "ne" if right.is_zero else ""
    if isinstance(left, GlobalValue):
        if isinstance(right, ConstantNull):
            may_be_null = left._linkage == "extern_weak" or isinstance(left, GlobalAlias)
            return "" if may_be_null or left.addrspace else "ugt"
        return "ne" if isinstance(right, BlockAddress) else _between_globals(left, right)
    if is_expression(left, "getelementptr"):
        return _address_relation(left, right)
    if is_expression(left, "bitcast", "zext", "sext") and folder.has(spec.COMPARES_THROUGH_CASTS):
        inner = left.operands[0]
        if right.is_zero and not isinstance(inner._type.scalar, FloatType):
            return _relation(folder, inner, zero(folder.type_of(inner)))
        return _between_globals(inner, right)
    return ""


def _address_relation(address: ConstantExpr, other: Constant) -> str:
    base = address.operands[0]
    if isinstance(other, ConstantNull):
        is_placed = isinstance(base, GlobalValue) and base._linkage != "extern_weak"
        return "ugt" if is_placed and "inbounds" in address.flags else ""
    indices = list(address.operands[1:])
    if is_expression(other, "getelementptr"):
        other, *more = other.operands
        indices += more
    return _between_globals(base, other) if all(index.is_zero for index in indices) else ""


def _between_globals(first: Constant, second: Constant) -> str:
    return "ne" if first is not second and _is_apart(first) and _is_apart(second) else ""


def _is_apart(symbol: Constant) -> bool:
    """Tell if this is a global whose address no other global can have."""
    if not isinstance(symbol, GlobalValue) or isinstance(symbol, GlobalAlias):
        return False
    if symbol._linkage in INTERPOSABLE_LINKAGES or symbol._unnamed_addr == "unnamed_addr":
        return False
    module = symbol._module
    if module is not None and not symbol.dso_local and "SemanticInterposition" in module.flags:
        return False
    if not isinstance(symbol, GlobalVariable):
        return True
    type = symbol._value_type
    return type.is_sized and DataLayout()._shape(type).bits > 0
