"""Fold constants as one release of LLVM does when it reads them."""

from __future__ import annotations

from collections.abc import Callable

from llparse.ir.core.objects import fill_inner_parts
from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantInt,
    ConstantString,
    KeywordConstant,
    Poison,
    Splat,
    Undef,
    expanded,
    zero,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.semantics.folding import addresses, arithmetic, casts, comparisons, members, shapes
from llparse.ir.semantics.folding.shapes import UnfoldableError
from llparse.ir.typesystem.pointees import pointee_eraser
from llparse.ir.typesystem.types import (
    I32,
    I64,
    Type,
    VectorType,
    shaped_like,
)
from llparse.memo import Memo
from llparse.messages import EditError
from llparse.source import MAX_EXPANDED_ELEMENTS
from llparse.spec import folding as spec
from llparse.spec.instructions import CASTS, EXPRESSIONS, FLOAT_BINARY, INTEGER_BINARY
from llparse.spec.releases import Feature

# Each takes the folder, the form, the type of the result and the operands.
_RULES: dict[str, Callable[..., Constant | None]] = {
    **dict.fromkeys(CASTS, casts.cast),
    **dict.fromkeys((*INTEGER_BINARY, *FLOAT_BINARY), arithmetic.binary),
    **dict.fromkeys(("icmp", "fcmp"), comparisons.comparison),
    "fneg": arithmetic.negation,
    "select": members.select,
    "extractelement": members.extract_element,
    "insertelement": members.insert_element,
    "shufflevector": members.shuffle,
    "extractvalue": members.extract_value,
    "insertvalue": members.insert_value,
    "getelementptr": addresses.address,
}
_MAX_READINGS = 8


class Folder:
    """Remembers what it has folded, so it must not outlive an edit of the globals.

    With `erases_pointees`, typed pointers are folded as `ptr`. Globals keep their types, so the
    results are then only fit to be printed.
    """

    def __init__(self, release: int, erases_pointees: bool = False) -> None:
        self._release = release
        self.plain = pointee_eraser() if erases_pointees else Memo(lambda type: type)
        """Each type as the release sees it."""
        self.once: Memo[Constant] = Memo(self._read)
        """Each constant after one reading."""
        self._unsplatted: Memo[Constant] = Memo(self._unsplat)

    def folded(self, constant: Constant) -> Constant:
        """llvm-dis folds again what llvm-as has folded, so read until nothing changes."""
        for _ in range(_MAX_READINGS):
            constant, before = self.once[constant], constant
            if constant is before:
                break
        return constant

    def written_out(self, constant: Constant) -> Constant:
        """Return a folded constant without `splat`, which older releases cannot read."""
        return self._unsplatted[constant]

    def simplified(self, form: Form, type: Type, *operands: Constant) -> Constant | None:
        """Apply the rules to one operation on folded operands. None means that none applies."""
        rule = _RULES.get(form.opcode)
        try:
            return None if rule is None else rule(self, form, type, *operands)
        except (UnfoldableError, EditError):  # EditError: too deep, or too many lanes
            return None

    # ---- For the rules

    def has(self, rule: Feature) -> bool:
        return rule.holds_in(self._release)

    def no_value(self, type: Type, rule: Feature = spec.FOLDS_TO_POISON) -> Constant:
        """Return the result of an operation that has none, such as a division by zero."""
        return Poison(type) if self.has(rule) else Undef(type)

    def type_of(self, constant: Constant) -> Type:
        return self.plain[constant._type]

    def build(self, form: Form, type: Type, *operands: Constant) -> Constant:
        """Return an operation's value, or else the expression."""
        if (simpler := self.simplified(form, type, *operands)) is not None:
            return simpler
        if not self.has(EXPRESSIONS[form.opcode]):
            raise UnfoldableError
        return ConstantExpr._typed(form, operands, type)

    def cast(self, opcode: str, value: Constant, type: Type) -> Constant:
        return self.build(Form(opcode, type=type), type, value)

    def binary(self, opcode: str, left: Constant, right: Constant) -> Constant:
        return self.build(Form(opcode), left._type, left, right)

    def splat(self, type: Type, lane: Constant) -> Constant:
        """Return a vector with this in every lane, or the lane itself if the type is no vector."""
        if not isinstance(type, VectorType):
            return lane
        if type.scalable and isinstance(lane, Poison) and not self.has(spec.SCALABLE_POISON):
            return Undef(type)
        if not type.scalable or lane.is_zero or isinstance(lane, shapes.UNDEFINED):
            return shapes.aggregate(type, [lane])
        poison, mask = self.no_value(type), zero(shaped_like(type, I32))
        index = ConstantInt(I64 if self.has(spec.WIDE_SPLAT_INDEX) else I32, 0)
        first = ConstantExpr._typed(Form("insertelement"), (poison, lane, index), type)
        return ConstantExpr._typed(Form("shufflevector"), (first, poison, mask), type)

    def integer(self, type: Type, value: int) -> Constant:
        """Return an integer, or a vector that has it in every lane."""
        return self.splat(type, ConstantInt(type.scalar, value))

    def lane(self, vector: Constant, at: int) -> Constant:
        return self.build(Form("extractelement"), vector._type.scalar, vector, ConstantInt(I32, at))

    def lanes(self, vector: Constant) -> list[Constant]:
        if not shapes.is_expression(vector):
            return expanded(vector)
        assert isinstance(vector._type, VectorType)
        if vector._type.count > MAX_EXPANDED_ELEMENTS:
            raise UnfoldableError
        return [self.lane(vector, at) for at in range(vector._type.count)]

    def lanewise(self, form: Form, type: Type, *vectors: Constant) -> Constant | None:
        """Apply an operation to each lane. Scalable vectors have lanes only if they are splats."""
        form = form._replace(flags=frozenset())
        uniform = [lane for each in vectors if (lane := shapes.splat_lane(each)) is not None]
        if len(uniform) == len(vectors):
            return self.splat(type, self.build(form, type.scalar, *uniform))
        if shapes.is_scalable(type):
            return None
        rows = zip(*map(self.lanes, vectors), strict=True)
        return shapes.aggregate(type, [self.build(form, type.scalar, *row) for row in rows])

    def _read(self, constant: Constant) -> Constant:
        type = self.type_of(constant)
        if isinstance(constant, KeywordConstant):
            return zero(type) if constant.is_zero else constant.__class__(type)
        if isinstance(constant, ConstantString):
            return shapes.aggregate(type, constant.elements) if constant.data else constant
        if not isinstance(constant, (ConstantExpr, ConstantAggregate, Splat)):
            return constant
        fill_inner_parts(constant, self.once)
        parts = [self.once[part] for part in constant._operands]
        try:
            if isinstance(constant, ConstantExpr):
                return self._read_expression(constant, type, tuple(parts))
            if isinstance(constant, Splat):
                return self.splat(type, parts[0])
            return shapes.aggregate(type, parts) if parts else constant
        except EditError:  # folding made it too deep
            return constant

    def _read_expression(
        self, expression: ConstantExpr, type: Type, operands: tuple[Constant, ...]
    ) -> Constant:
        form = expression._form
        if form.type is not None and self.plain[form.type] is not form.type:
            form = form._replace(type=self.plain[form.type])
        if (simpler := self.simplified(form, type, *operands)) is not None:
            return simpler
        if (form, type, operands) == (expression._form, expression._type, expression._operands):
            return expression
        return ConstantExpr._typed(form, operands, type)

    def _unsplat(self, constant: Constant) -> Constant:
        if not isinstance(constant, (ConstantExpr, ConstantAggregate, Splat)):
            return constant
        fill_inner_parts(constant, self._unsplatted)
        parts = [self._unsplatted[part] for part in constant._operands]
        if isinstance(constant, Splat) and constant._type.count <= MAX_EXPANDED_ELEMENTS:
            return ConstantAggregate(constant._type, parts * constant._type.count)
        return constant._rebuilt(parts)
