"""Intrinsics whose vectors must agree in length: casts, parts of vectors, and matrices."""

from __future__ import annotations

from functools import partial

from llparse.ir.code.calls import CallSite
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.semantics.mangling import mangled
from llparse.ir.typesystem.types import Type, VectorType, shaped_like
from llparse.spec.intrinsics import rules
from llparse.verifier.attributes import keywords
from llparse.verifier.intrinsics.arguments import Check, must, number, only, width
from llparse.verifier.problems import RESULT, Problems


def _vector(type: Type) -> VectorType:
    assert isinstance(type, VectorType), "the signature says so"
    return type


def _length_problems(call: CallSite) -> Problems:
    if shaped_like(call.args[0]._type, call._type.scalar) is not call._type:
        yield must(call, RESULT, "have as many elements as argument 1")


def _resizing_problems(narrows: bool, call: CallSite) -> Problems:
    before, after = width(call.args[0]._type), width(call._type)
    if before == after or (after < before) != narrows:
        yield must(call, RESULT, f"be {'narrower' if narrows else 'wider'} than argument 1")


def _step_problems(call: CallSite) -> Problems:
    if 0 < width(call._type) < 8:
        yield must(call, RESULT, "have elements of at least 8 bits")


def _part_problems(inserts: bool, call: CallSite) -> Problems:
    at, part_at = (2, 1) if inserts else (1, RESULT)
    whole = _vector(call.args[0]._type)
    part = _vector(call.args[1]._type if inserts else call._type)
    start = number(call.args[at]) or 0
    if mangled(whole.element, True) != mangled(part.element, True):
        yield must(call, part_at, "have the element type of argument 1")
    elif start % part.count:
        yield must(call, at, f"be a multiple of {part.count}", rules.PART_BOUNDS)
    elif whole.scalable == part.scalable and start + part.count > whole.count:
        need = f"leave room for {part.count} elements among {whole.count}"
        yield must(call, at, need, rules.PART_BOUNDS)


def _splice_problems(call: CallSite) -> Problems:
    offset, count = call.args[2], _vector(call._type).count
    if call._body is not None and isinstance(offset, ConstantInt):
        scales = keywords(call._body._attributes).get("vscale_range")
        count *= scales[0] if isinstance(scales, tuple) else 1
        if not -count <= offset.value < count:
            yield must(call, 2, f"be from {-count} to {count - 1}")


def _match_problems(call: CallSite) -> Problems:
    if call.args[0]._type.scalar is not call.args[1]._type.scalar:
        yield must(call, 1, "have the element type of argument 1")


def _reduction_problems(call: CallSite) -> Problems:
    terms, sums = call.args[1]._type, call._type
    if not (isinstance(terms, VectorType) and isinstance(sums, VectorType)):
        yield must(call, 1 if isinstance(sums, VectorType) else RESULT, "be a vector")
    elif terms.count % sums.count:
        yield must(call, 1, "have a multiple of the number of elements of argument 1")


def _matrix_problems(matrix: int, rows: int, columns: int, call: CallSite) -> Problems:
    """The numbers are the places of the matrix and of its dimensions."""
    type = _vector(call._type if matrix == RESULT else call.args[matrix]._type)
    height, length = number(call.args[rows]), number(call.args[columns])
    if not width(type):
        yield must(call, matrix, "have integer or floating-point elements")
    elif height is not None and length is not None and type.count != height * length:
        yield must(call, matrix, f"have {height} x {length} elements")


def _factor_problems(call: CallSite) -> Problems:
    for at in (0, 1):
        if call.args[at]._type.scalar is not call._type.scalar:
            yield must(call, at, "have the element type of the result")


def _stride_problems(at: int, call: CallSite) -> Problems:
    stride, rows = number(call.args[at]), number(call.args[at + 2]) or 0
    if stride is not None and stride < rows:
        yield must(call, at, f"be at least the number of rows, {rows}")


CHECKS: list[tuple[str, Check]] = [
    (rules.SAME_LENGTHS, _length_problems),
    (rules.NARROWING, partial(_resizing_problems, True)),
    (rules.WIDENING, partial(_resizing_problems, False)),
    ("stepvector experimental.stepvector", _step_problems),
    ("vector.insert experimental.vector.insert", partial(_part_problems, True)),
    ("vector.extract experimental.vector.extract", partial(_part_problems, False)),
    ("vector.splice experimental.vector.splice", only(rules.SPLICE_BOUNDS, _splice_problems)),
    ("experimental.vector.match", _match_problems),
    ("vector.partial.reduce.add experimental.vector.partial.reduce.add", _reduction_problems),
    ("vector.partial.reduce.fadd", _reduction_problems),
    ("matrix.transpose", only(rules.MATRIX_SHAPES, partial(_matrix_problems, RESULT, 1, 2))),
    ("matrix.multiply", only(rules.MATRIX_SHAPES, partial(_matrix_problems, RESULT, 2, 4))),
    ("matrix.multiply", only(rules.FACTOR_SHAPES, partial(_matrix_problems, 0, 2, 3))),
    ("matrix.multiply", only(rules.FACTOR_SHAPES, partial(_matrix_problems, 1, 3, 4))),
    ("matrix.multiply", only(rules.MATRIX_SHAPES, _factor_problems)),
    ("matrix.column.major.load", partial(_matrix_problems, RESULT, 3, 4)),
    ("matrix.column.major.load", partial(_stride_problems, 1)),
    ("matrix.column.major.store", partial(_matrix_problems, 0, 4, 5)),
    ("matrix.column.major.store", partial(_stride_problems, 2)),
]
