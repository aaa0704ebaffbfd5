"""Rules for single arguments of intrinsics, most of which are rows in `spec/`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeAlias

from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.operations import Alloca
from llparse.ir.meta.metadata import MetadataValue
from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    Poison,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import Value
from llparse.ir.semantics.intrinsics import Intrinsic
from llparse.ir.semantics.patterns import CONSTRAINTS, Constraint
from llparse.ir.symbols.globals import GlobalValue, GlobalVariable
from llparse.ir.typesystem.types import (
    I1,
    METADATA,
    FloatType,
    IntType,
    PointerType,
    Type,
    shaped_like,
)
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.checks import ALWAYS, ASSUME_BUNDLES, Rule
from llparse.spec.intrinsics import rules
from llparse.spec.intrinsics.table import GENERIC, table
from llparse.verifier.attributes import keywords
from llparse.verifier.problems import RESULT, Problem, Problems, only_in

Check: TypeAlias = Callable[[CallSite], Problems]
"""It is given only calls whose type suits the intrinsic."""


def callee_label(call: CallSite) -> str:
    callee = call._operands[0]
    assert isinstance(callee, Function)
    return callee._label


def is_call_of(value: object, name: str) -> bool:
    callee = value._operands[0] if isinstance(value, CallSite) else None
    return isinstance(callee, Function) and callee.intrinsic == name


def number(value: Value) -> int | None:
    """Return an integer constant as unsigned."""
    return value.unsigned if isinstance(value, ConstantInt) else None


def must(call: CallSite, at: int, need: str, rule: Rule = ALWAYS) -> Problem:
    place = "the result" if at == RESULT else f"argument {at + 1}"
    return Problem(f"{place} of {callee_label(call)} must {need}", (at, ""), rule)


def only(releases: Rule, check: Check) -> Check:
    return lambda call: only_in(releases, check(call))


@dataclass(frozen=True)
class _Immediate:
    """`immarg`, with the bounds of its `range`. Equal ones in several releases run once."""

    at: int
    bounds: tuple[int, int] | None

    def __call__(self, call: CallSite) -> Problems:
        value = call._operands[self.at + 1]
        if isinstance(value, ConstantInt):
            if self.bounds:
                (lower, upper), size = self.bounds, 1 << value._type.width
                if (value.unsigned - lower) % size >= (upper - lower) % size:
                    yield must(call, self.at, f"be from {lower} to {upper - 1}")
        elif not isinstance(value, (ConstantFloat, ConstantExpr)):  # an expression may fold
            yield must(call, self.at, "be a constant number, since it is 'immarg'")


@cache
def table_checks(intrinsic: Intrinsic) -> list[Check]:
    return [_Immediate(at, intrinsic.bounds(at)) for at in intrinsic.immediates]


def _former_immediate_problems(at: int, call: CallSite) -> Problems:
    if not isinstance(call.args[at], (ConstantInt, ConstantExpr)):
        yield must(call, at, "be a constant number", rules.UNMARKED_IMMEDIATES)


def _value_problems(row: rules.Immediate, call: CallSite) -> Problems:
    value = number(call.args[row.at]) if row.at < len(call.args) else None
    if value is not None and value not in row.values:
        yield must(call, row.at, f"be {row.description}", row.rule)


_CONSTRAINTS = CONSTRAINTS | {
    "scalar": Constraint("no vector", Type, False),
    "pointers": Constraint("a pointer or a vector of them", PointerType),
    "mask": Constraint("a vector of 'i1'", IntType, True),
}


def _overload_problems(row: rules.Overload, call: CallSite) -> Problems:
    type = call._type if row.at == RESULT else call.args[row.at]._type
    constraint = _CONSTRAINTS[row.constraint]
    if not constraint.allows(type) or (row.constraint == "mask" and type.scalar is not I1):
        yield must(call, row.at, f"be {constraint.description}", row.rule)


def _is_coroutine_parts(value: Value) -> bool:
    if isinstance(value, GlobalVariable):
        parts = value.initializer
        return value._is_constant and isinstance(parts, ConstantAggregate) and not parts.is_zero
    return isinstance(value, Constant) and value.is_zero


_ORIGINS: dict[str, tuple[str, Callable[[Value], bool]]] = {
    "alloca": ("an 'alloca'", lambda value: isinstance(value, Alloca)),
    "alloca or poison": ("an 'alloca' or 'poison'", lambda v: isinstance(v, (Alloca, Poison))),
    "alloca or null": ("an 'alloca' or 'null'", lambda v: isinstance(v, (Alloca, ConstantNull))),
    "function or null": ("a function or 'null'", lambda v: isinstance(v, (Function, ConstantNull))),
    "constant": ("a constant", lambda value: isinstance(value, (Constant, GlobalValue))),
    "function": ("a function", lambda value: isinstance(value, Function)),
    "definition": (
        "a function that this module defines",
        lambda value: isinstance(value, Function) and not value.is_declaration,
    ),
    "catchpad": ("a 'catchpad'", lambda value: getattr(value, "opcode", "") == "catchpad"),
    "setup": (
        "a call of @llvm.call.preallocated.setup",
        lambda value: is_call_of(value, "llvm.call.preallocated.setup"),
    ),
    "thread-local": (
        "a global that is 'thread_local'",
        lambda value: isinstance(value, GlobalValue) and bool(value._thread_local),
    ),
    "coroutine parts": ("'null', or a constant global that lists the parts", _is_coroutine_parts),
}


def _origin_problems(row: rules.Origin, call: CallSite) -> Problems:
    description, holds = _ORIGINS[row.kind]
    value = call._operands[row.at + 1]
    value = value if row.kind.startswith("alloca or") else value.strip_pointer_casts()
    if not holds(value) and not isinstance(value, ConstantExpr):
        yield must(call, row.at, f"be {description}", row.rule)


def _element_type_problems(at: int, rule: Rule, call: CallSite) -> Problems:
    if "elementtype" not in keywords(call._form.arg_attributes[at]):
        yield must(call, at, "have 'elementtype'", rule)


def _atomic_transfer_problems(call: CallSite) -> Problems:
    size = number(call.args[3]) or 1
    if (number(call.args[2]) or 0) % size:
        yield must(call, 2, f"be a multiple of the element size, {size}", rules.WHOLE_ELEMENTS)
    for at in (0, 1):
        align = keywords(call._form.arg_attributes[at]).get("align")
        is_aligned = isinstance(align, int) and align >= size
        if isinstance(call.args[at]._type, PointerType) and not is_aligned:
            yield must(call, at, f"have an 'align' of at least the element size, {size}")


def _scale_problems(is_signed: bool, call: CallSite) -> Problems:
    most = width(call._type) - is_signed
    if (number(call.args[2]) or 0) > most:
        yield must(call, 2, f"be from 0 to {most}")


def width(type: Type) -> int:
    """Return the width of an integer or floating-point element, or else 0."""
    return type.scalar.width if isinstance(type.scalar, (IntType, FloatType)) else 0


def _word_problems(at: int, words: Sequence[str], call: CallSite) -> Problems:
    value = call.args[at]
    if not (isinstance(value, MetadataValue) and value.value in words):
        yield must(call, at, "be one of " + ", ".join(f'!"{word}"' for word in words))


def _constrained_problems(call: CallSite) -> Problems:
    *others, last = (at for at, each in enumerate(call.args) if each._type is METADATA)
    compares = call._type.scalar is I1 and ".fcmp" in callee_label(call)
    for at in others:
        words = rules.FLOAT_PREDICATES if compares else rules.ROUNDING_MODES
        yield from _word_problems(at, words, call)
        if getattr(call.args[at], "value", None) == "round.tonearestaway":
            yield must(call, at, 'not be !"round.tonearestaway"', rules.ROUNDING_AWAY)
    yield from _word_problems(last, rules.EXCEPTION_BEHAVIORS, call)


def _swap_problems(call: CallSite) -> Problems:
    if width(call._type) % 16:
        yield must(call, 0, "have an even number of bytes")


def _order_problems(call: CallSite) -> Problems:
    if width(call._type) < 2:
        yield must(call, RESULT, "be at least 2 bits wide")


def _mask_problems(call: CallSite) -> Problems:
    pointer, mask = (each._type for each in call.args)
    if shaped_like(pointer, mask.scalar) is not mask:
        yield must(call, 1, "have as many elements as argument 1")
    elif isinstance(pointer.scalar, PointerType):
        bits = 8 * call._home()._layout.index_size(pointer.scalar.addrspace)
        if width(mask) != bits:
            yield must(call, 1, f"be as wide as an index, {bits} bits")


def _assumption_problems(call: CallSite) -> Problems:
    for tag, values in call.bundles:
        types, at = [each._type for each in values], f'"{tag}"'
        need, rule = "", ALWAYS
        row = ATTRIBUTES.get(tag)
        if tag == "separate_storage":
            if len(types) != 2 or not all(isinstance(each, PointerType) for each in types):
                need = "two pointers"
            else:
                yield Problem(f"an assumption of {at} needs LLVM 16", at, rules.SEPARATE_STORAGE)
        elif tag == "align":
            is_led = len(types) in (2, 3) and isinstance(types[0], PointerType)
            if not is_led or not all(isinstance(each, IntType) for each in types[1:]):
                need = "a pointer and one or two integers"
                if len(values) == 2 and isinstance(values[1], ConstantInt):
                    rule = rules.ALIGNED_OPERANDS
            elif len(values) == 3 or not isinstance(values[1], (ConstantInt, ConstantExpr)):
                need, rule = "a pointer and a constant number", rules.CONSTANT_ALIGNMENTS
        elif row and row.argument == "int":
            if len(types) != 2:
                need = "a value and a number"
            elif not isinstance(values[1], (ConstantInt, ConstantExpr)):
                need = "a constant number"
                rule = rules.CONSTANT_ASSUMED_SIZES.get(tag, rules.CONSTANT_ASSUMPTIONS)
        elif row and row.argument == "none" and len(types) != ("p" in row.on):
            need = "one operand" if "p" in row.on else "no operand"
        if need:
            yield Problem(f"an assumption of {at} takes {need}", at, rule)


_CONSTRAINED = table(GENERIC).starting_with("llvm.experimental.constrained.")
CHECKS: list[tuple[str, Check]] = [
    *((row.names, partial(_value_problems, row)) for row in rules.IMMEDIATES),
    *((names, partial(_former_immediate_problems, at)) for names, at in rules.FORMER_IMMEDIATES),
    *((row.names, partial(_overload_problems, row)) for row in rules.OVERLOADS),
    *((row.names, partial(_origin_problems, row)) for row in rules.ORIGINS),
    *(
        (names, partial(_element_type_problems, at, rule))
        for names, at, rule in rules.ELEMENT_TYPES
    ),
    *((name.removeprefix("llvm."), _constrained_problems) for name in _CONSTRAINED),
    (rules.ATOMIC_TRANSFERS, _atomic_transfer_problems),
    ("smul.fix smul.fix.sat sdiv.fix sdiv.fix.sat", partial(_scale_problems, True)),
    ("umul.fix umul.fix.sat udiv.fix udiv.fix.sat", partial(_scale_problems, False)),
    ("fptrunc.round", partial(_word_problems, 1, rules.ROUNDING_MODES[1:])),
    ("vp.fcmp", partial(_word_problems, 2, rules.FLOAT_PREDICATES)),
    ("vp.icmp", partial(_word_problems, 2, rules.INTEGER_PREDICATES)),
    ("bswap", only(rules.EVEN_SWAPS, _swap_problems)),
    ("scmp ucmp", _order_problems),
    ("ptrmask", only(rules.MASK_SHAPES, _mask_problems)),
    ("assume", only(ASSUME_BUNDLES, _assumption_problems)),
]
