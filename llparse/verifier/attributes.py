"""Attributes against types, against each other, and against the function or call that has them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from llparse.ir.attrs.attributes import Attributes, Range, clauses_of, suits_type
from llparse.ir.attrs.effects import keywords_from_memory
from llparse.ir.typesystem.casts import cast_problem
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.ir.typesystem.types import VOID, IntType, PointerType, StructType, Type, VectorType
from llparse.messages import EditError
from llparse.spec import checks
from llparse.spec.attributes import ATTRIBUTES, ON_PARAMETER, ON_RETURN
from llparse.spec.checks import ALWAYS, Rule
from llparse.verifier.problems import RESULT, Caret, Problem, Problems
from llparse.verifier.string_attributes import string_problems, strings_of
from llparse.verifier.types import has_size, is_opaque_struct

_COPIED = ("byval", "byref", "inalloca", "preallocated")
_TYPE_RULES = {"align": checks.ALIGNED_POINTERS, "noundef": checks.NOUNDEF_RESULTS}


class AttributedType(NamedTuple):
    """What a function and a call have in common. A call lists its variable arguments too."""

    attributes: Attributes
    return_type: Type
    return_attributes: Attributes
    types: Sequence[Type]
    param_attributes: Sequence[Attributes]
    fixed_count: int
    is_vararg: bool


Keywords: TypeAlias = dict[str, Any]
"""The value of each keyword attribute, by name. Its class depends on the attribute."""


def keywords(attributes: Attributes) -> Keywords:
    return {name: value for name, value, is_string in attributes if not is_string}


def signature_problems(signature: AttributedType, layout: DataLayout) -> Problems:
    result = keywords(signature.return_attributes)
    yield from _value_problems(result, signature.return_type, RESULT, layout)
    for name in result.keys() & ON_RETURN:
        message = f"'{name}' does not apply to a return value"
        yield Problem(message, (RESULT, name), Rule.before(ON_RETURN[name]))
    taken: set[str] = set()
    for at, attributes in enumerate(signature.param_attributes):
        if not (attributes and (words := keywords(attributes))):
            continue
        yield from _value_problems(words, signature.types[at], at, layout)
        yield from _position_problems(signature, words, at)
        for name in words.keys() & ON_PARAMETER:
            message = f"'{name}' does not apply to a parameter"
            yield Problem(message, (at, name), Rule.before(ON_PARAMETER[name]))
        for name in taken.intersection(words):
            yield Problem(f"only one parameter can be '{name}'", (at, name))
        taken.update(words.keys() & checks.ON_ONE_PARAMETER)
    yield from _function_problems(signature)
    strings = strings_of(signature.attributes)
    for group, rule in checks.EXCLUSIVE_STRINGS.items():
        yield from _clashes(strings, group, rule=rule)
    yield from string_problems(signature)
    for type in signature.types:
        if is_opaque_struct(type):
            yield Problem(f"the opaque type '{type}' cannot be passed", None, checks.OPAQUE_VALUES)


def _clashes(
    present: Collection[str], group: Iterable[str], at: int | None = None, rule: Rule = ALWAYS
) -> Problems:
    found = [name for name in group if name in present]
    if len(found) > 1:
        message = f"'{found[0]}' and '{found[1]}' exclude each other"
        yield Problem(message, found[1] if at is None else (at, found[1]), rule)


def _value_problems(words: Keywords, type: Type, at: int, layout: DataLayout) -> Problems:
    for name, value in words.items():
        place = at, name
        if name not in ATTRIBUTES:
            continue
        if not suits_type(ATTRIBUTES[name], type):
            yield _unsuited(type, place, _TYPE_RULES.get(name, ALWAYS))
        elif name == "align" and isinstance(type, VectorType):
            yield _unsuited(type, place, checks.ALIGNED_VECTORS)
        elif name == "nofpclass" and isinstance(type, StructType):
            yield _unsuited(type, place, checks.NOFPCLASS_ON_STRUCTS)
        elif isinstance(value, Range) and value.type is not type.scalar:
            yield Problem(f"'range' needs bounds of the type '{type.scalar}'", place)
        elif isinstance(value, Type) and isinstance(type, PointerType):
            if type.pointee not in (None, value):
                message = f"'{name}' says '{value}', but this points to '{type.pointee}'"
                yield Problem(message, place, checks.POINTEE_TYPES)
            elif name in _COPIED:
                yield from _copy_problems(name, value, place, layout)
    if len(words) > 1:
        for group in checks.EXCLUSIVE_ON_PARAMETERS:
            if len(words.keys() & group) > 1:
                yield from _clashes(words, group, at)
        if "byval" in words and words.get("align", 0) > checks.MAX_BYVAL_ALIGNMENT:
            message = f"'byval' cannot be aligned to more than {checks.MAX_BYVAL_ALIGNMENT}"
            yield Problem(message, (at, "align"), checks.BYVAL_ALIGNMENT)


def _unsuited(type: Type, place: tuple[int, str], rule: Rule) -> Problem:
    return Problem(f"'{place[1]}' does not apply to the type '{type}'", place, rule)


def _copy_problems(name: str, type: Type, place: Caret, layout: DataLayout) -> Problems:
    if not has_size(type):
        yield Problem(f"'{name}' needs a type with a size, and '{type}' has none", place)
        return
    try:
        is_huge = layout.alloc_size(type) >> 32
    except EditError:  # a target type whose size only its back end knows
        return
    if is_huge:
        yield Problem(f"'{name}' needs a type below 4 GiB", place, checks.HUGE_ARGUMENTS)


def _position_problems(signature: AttributedType, words: Keywords, at: int) -> Problems:
    if "sret" in words and 1 < at < signature.fixed_count:
        yield Problem("'sret' must be on the first or second parameter", (at, "sret"))
    if "inalloca" in words and at not in (signature.fixed_count - 1, len(signature.types) - 1):
        yield Problem("'inalloca' must be on the last parameter", (at, "inalloca"))
    if "returned" in words and not _is_same_bits(signature.types[at], signature.return_type):
        has = f"this 'returned' parameter has the type '{signature.types[at]}'"
        yield Problem(
            f"{has}, but the function returns '{signature.return_type}'", (at, "returned")
        )
    if "writable" in words and _cannot_write_arguments(keywords(signature.attributes)):
        message = "'writable' needs a function that may write through its arguments"
        yield Problem(message, (at, "writable"))


def _is_same_bits(one: Type, other: Type) -> bool:
    if one is other or other is VOID:
        return one is other
    is_alike = one.__class__ is other.__class__ and isinstance(one, (PointerType, VectorType))
    return is_alike and cast_problem("bitcast", one, other) is None


def _cannot_write_arguments(words: Keywords) -> bool:
    if "memory" not in words:
        return False
    implied, _ = keywords_from_memory(clauses_of("memory", words["memory"]))
    return bool({"readnone", "readonly", "inaccessiblememonly"}.intersection(implied))


def _function_problems(signature: AttributedType) -> Problems:
    words = keywords(signature.attributes)
    for group, rule in checks.EXCLUSIVE_ON_FUNCTIONS.items():
        yield from _clashes(words, group, rule=rule)
    if "optnone" in words and "noinline" not in words:
        yield Problem("'optnone' needs 'noinline'", "optnone")
    for number in words.get("allocsize", ()):
        if number >= signature.fixed_count:
            yield Problem(
                f"'allocsize' counts from 0, and this has no parameter {number}", "allocsize"
            )
        elif not isinstance(signature.types[number], IntType):
            yield Problem(f"parameter {number} of 'allocsize' must be an integer", "allocsize")
    if any(bounds := words.get("vscale_range", ())):
        low, high = bounds[0], bounds[-1]
        if not low:
            message = "the minimum of 'vscale_range' must be above zero"
            yield Problem(message, "vscale_range", checks.ZERO_VSCALES)
        elif 0 < high < low:
            yield Problem("the minimum of 'vscale_range' is above its maximum", "vscale_range")
        elif low.bit_count() > 1 or high.bit_count() > 1:
            yield Problem(
                "'vscale_range' takes powers of two", "vscale_range", checks.VSCALE_POWERS
            )
