"""Fold `select`, and the operations on the members of vectors, arrays and structs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from llparse.ir.operands.constants import (
    Compound,
    Constant,
    ConstantAggregate,
    ConstantInt,
    ConstantNull,
    Poison,
    Splat,
    Undef,
    expanded,
    zero,
)
from llparse.ir.operands.form import Form
from llparse.ir.semantics.folding import shapes
from llparse.ir.semantics.folding.shapes import NUMBERS, UNDEFINED, is_expression
from llparse.ir.symbols.globals import GlobalObject
from llparse.ir.typesystem.types import Type, VectorType
from llparse.spec import folding as spec

if TYPE_CHECKING:
    from llparse.ir.semantics.folding.folder import Folder


def select(
    folder: Folder, form: Form, type: Type, condition: Constant, yes: Constant, no: Constant
) -> Constant | None:
    if condition.is_zero or shapes.is_all_ones(condition):
        return no if condition.is_zero else yes
    if isinstance(condition, (ConstantAggregate, Splat)):
        lanes = list(map(_chosen, *map(folder.lanes, (condition, yes, no))))
        if None not in lanes:
            return shapes.aggregate(type, [lane for lane in lanes if lane is not None])
    if (chosen := _chosen(condition, yes, no)) is not None:
        return chosen
    for given_up, other in ((yes, no), (no, yes)):
        if isinstance(given_up, Poison):
            return other
    for given_up, other in ((yes, no), (no, yes)):
        if isinstance(given_up, Undef) and (folder.has(spec.UNDEF_ARMS) or _is_never_poison(other)):
            return other
    if is_expression(yes, "select") and yes.operands[0] is condition:
        return folder.build(form, type, condition, yes.operands[1], no)
    if is_expression(no, "select") and no.operands[0] is condition:
        return folder.build(form, type, condition, yes, no.operands[2])
    return None


def _chosen(condition: Constant, yes: Constant, no: Constant) -> Constant | None:
    if isinstance(condition, Poison):
        return Poison(yes._type)
    if isinstance(condition, Undef):
        return yes if isinstance(yes, UNDEFINED) else no
    if isinstance(condition, ConstantInt):
        return yes if condition.value else no
    return yes if yes is no else None


def _is_never_poison(constant: Constant) -> bool:
    if isinstance(constant._type, VectorType):
        parts = (constant, *(constant._operands if isinstance(constant, Compound) else ()))
        return not any(isinstance(each, Poison) or is_expression(each) for each in parts)
    return isinstance(constant, (*NUMBERS, ConstantNull, GlobalObject))


def extract_element(
    folder: Folder, form: Form, type: Type, vector: Constant, index: Constant
) -> Constant | None:
    shape = vector._type
    assert isinstance(shape, VectorType)
    if vector.is_zero and folder.has(spec.EXTRACTS_FROM_ZEROS):
        return zero(type)
    if isinstance(vector, Poison) or isinstance(index, UNDEFINED):
        return folder.no_value(type, spec.LANES_FOLD_TO_POISON)
    if isinstance(vector, Undef):
        return Undef(type)
    if not isinstance(index, ConstantInt):
        return None
    is_inside = index.unsigned < shape.count
    if not is_inside and not shape.scalable:
        return folder.no_value(type, spec.LANES_FOLD_TO_POISON)
    if is_expression(vector, "getelementptr") and folder.has(spec.EXTRACTS_ADDRESSES):
        scalars = (
            folder.build(form, each._type.scalar, each, index)
            if isinstance(each._type, VectorType)
            else each
            for each in vector.operands
        )
        return folder.build(vector._form, type, *scalars)
    if is_expression(vector, "insertelement") and folder.has(spec.EXTRACTS_INSERTED):
        base, lane, at = vector.operands
        if isinstance(at, ConstantInt):
            return lane if at.unsigned == index.unsigned else folder.build(form, type, base, index)
    if not is_inside:
        return None
    return shapes.splat_lane(vector) if is_expression(vector) else vector.elements[index.unsigned]


def insert_element(
    folder: Folder, form: Form, type: Type, vector: Constant, lane: Constant, index: Constant
) -> Constant | None:
    assert isinstance(type, VectorType)
    if isinstance(index, UNDEFINED):
        return folder.no_value(type, spec.LANES_FOLD_TO_POISON)
    if vector.is_zero and lane.is_zero and folder.has(spec.INSERTS_ZERO_INTO_ZEROS):
        return vector
    if type.scalable or not isinstance(index, ConstantInt):
        return None
    if index.unsigned >= type.count:
        return folder.no_value(type)
    lanes = folder.lanes(vector)
    lanes[index.unsigned] = lane
    return shapes.aggregate(type, lanes)


def shuffle(
    folder: Folder, form: Form, type: Type, first: Constant, second: Constant, mask: Constant
) -> Constant | None:
    is_listed = isinstance(mask, Compound)
    if all(isinstance(each, UNDEFINED) for each in (mask._parts() if is_listed else [mask])):
        return Poison(type) if folder.has(spec.POISON_MASKS) else Undef(type)
    is_scalable = shapes.is_scalable(type)
    if mask.is_zero and (not is_scalable or folder.has(spec.SHUFFLES_SCALABLE)):
        lane = folder.lane(first, 0)
        is_undefined = isinstance(lane, UNDEFINED) and folder.has(spec.SCALABLE_UNDEFINED_SPLATS)
        if lane.is_zero or is_undefined or not is_scalable:
            return folder.splat(type, lane)
    if is_scalable:
        return None
    assert isinstance(first._type, VectorType)
    count = first._type.count
    lanes = [
        folder.lane((first, second)[each.unsigned // count], each.unsigned % count)
        if isinstance(each, ConstantInt)
        else Undef(type.scalar)
        for each in expanded(mask)
    ]
    return shapes.aggregate(type, lanes)


def extract_value(folder: Folder, form: Form, type: Type, whole: Constant) -> Constant | None:
    for index in form.indices:
        if is_expression(whole):
            return None
        whole = folder.once[whole.elements[index]]
    return whole


def insert_value(
    folder: Folder, form: Form, type: Type, whole: Constant, member: Constant
) -> Constant | None:
    levels = []
    for index in form.indices:
        if is_expression(whole):
            return None
        members = [folder.once[each] for each in expanded(whole)]
        levels.append((whole._type, members, index))
        whole = members[index]
    for holder, members, index in reversed(levels):
        members[index] = member
        member = shapes.aggregate(holder, members)
    return member
