"""The values of the string attributes that llvm-as looks into."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Function
from llparse.ir.typesystem.types import VOID, FloatType, IntType, PointerType, Type, VectorType
from llparse.source import quote
from llparse.spec import checks
from llparse.verifier.problems import Problem, Problems

if TYPE_CHECKING:
    from llparse.ir.module import Module
    from llparse.verifier.attributes import AttributedType

_VARIANT = "vector-function-abi-variant"
_PARAMETER = r"(?:[vu]|[lRLU](?:s[0-9]++|n?[0-9]*+))(?:a([0-9]++))?"
_VARIANT_NAME = (
    rf"(?s)_ZGV(?P<isa>_LLVM_|.)[MN](?P<lanes>x|0*[1-9][0-9]*+)(?P<parameters>(?>(?:{_PARAMETER})+))"
    r"_[^(]++(?P<vector>\(.+\))?"
)


def strings_of(attributes: Attributes) -> dict[str, str]:
    return {name: value for name, value, is_string in attributes if is_string}


def string_problems(signature: AttributedType) -> Problems:
    for attributes in (signature.return_attributes, *signature.param_attributes):
        for name, value in strings_of(attributes).items():
            if name in checks.BOOLEAN_STRINGS:
                yield from _value_problems(name, value, signature)
    strings = strings_of(signature.attributes)
    for name, value in strings.items():
        yield from _value_problems(name, value, signature)
    if "sign-return-address-key" in strings and "sign-return-address" not in strings:
        message = '"sign-return-address-key" needs "sign-return-address"'
        yield Problem(message, '"sign-return-address-key"', checks.LONE_SIGNING_KEYS)


def _value_problems(name: str, value: str, signature: AttributedType) -> Problems:
    def wrong(expected: str, rule: checks.Rule) -> Problem:
        return Problem(f"{quote(name)} cannot be '{value}'; expected {expected}", quote(name), rule)

    if (name, value) in checks.NEWER_STRING_CHOICES:
        rule = checks.NEWER_STRING_CHOICES[name, value]
        yield Problem(f"{quote(name)} cannot be '{value}'", quote(name), rule)
    elif name in checks.STRING_CHOICES:
        choices, rule = checks.STRING_CHOICES[name]
        if value not in choices:
            yield wrong(f"one of {', '.join(filter(None, choices))}", rule)
    elif name in checks.NUMERIC_STRINGS:
        if _number(value) is None:
            yield wrong("an unsigned 32-bit number", checks.NUMERIC_STRINGS[name])
    elif name in checks.NAMING_STRINGS:
        if not value:
            yield wrong("a name", checks.NAMING_STRINGS[name])
    elif name == "target-features":
        if value and not all(each.startswith(("+", "-")) for each in value.split(",")):
            message = "each of the target features must start with '+' or '-'"
            yield Problem(message, quote(name), checks.TARGET_FEATURES)
    elif name in ("denormal-fp-math", "denormal-fp-math-f32"):
        if not set(value.split(",", 1)) <= set(checks.DENORMAL_MODES):
            yield wrong("denormal modes", checks.DENORMAL_STRINGS)
    elif name == _VARIANT:
        if found := _variant_problem(value, signature):
            yield wrong(*found)
    elif name == "modular-format":
        yield from (wrong(*each) for each in _format_problems(value.split(","), signature))


def _number(text: str) -> int | None:
    digits = text.lstrip("0") or text[:1]
    is_number = digits.isascii() and digits.isdigit() and int(digits[:11]) < 1 << 32
    return int(digits) if is_number else None


def _variant_problem(text: str, signature: AttributedType) -> tuple[str, checks.Rule] | None:
    """Check a name of the vector function ABI, such as `_ZGVnN2v_sin(vector_sin)`."""
    rule, found = checks.VECTOR_VARIANTS, re.fullmatch(_VARIANT_NAME, text)
    if found is None or (found["isa"] == "_LLVM_" and not found["vector"]):
        return "a name of the vector function ABI", rule
    params = list(re.finditer(_PARAMETER, found["parameters"]))
    if len(params) != signature.fixed_count:
        return f"a variant of {signature.fixed_count} parameters, not {len(params)}", rule
    if any(param[1] and int(param[1][:20]).bit_count() != 1 for param in params):
        return "alignments that are powers of two", rule
    if found["lanes"] != "x":
        return None
    pairs = zip(params, signature.types, strict=False)
    lanes = [type for param, type in pairs if param[0].startswith("v")]
    lanes += [] if signature.return_type is VOID else [signature.return_type]
    if not lanes or not all(map(_is_scalable_lane, lanes)):
        return "a fixed number of lanes, since the types do not give one", rule
    if found["isa"] != "s":
        rule = checks.SCALABLE_RISCV_VARIANTS if found["isa"] == "r" else rule
        return "a fixed number of lanes for this instruction set", rule
    return None


def _is_scalable_lane(type: Type) -> bool:
    is_number = isinstance(type, (IntType, FloatType)) and type.width in (8, 16, 32, 64)
    return is_number or isinstance(type, PointerType)


def _format_problems(
    fields: Sequence[str], signature: AttributedType
) -> list[tuple[str, checks.Rule]]:
    """The fields are a kind of format, two positions, and two names. More may follow."""
    rule, strict = checks.MODULAR_FORMATS, checks.WHOLE_MODULAR_FORMATS
    if len(fields) < 5:
        return [("at least five fields", rule)]
    last = signature.fixed_count + signature.is_vararg
    format_at, first_at = _number(fields[1]), _number(fields[2])
    problems = []
    if first_at is None or not 0 < first_at <= last:
        zero_rule = checks.FORMATS_WITHOUT_ARGUMENTS if first_at == 0 else rule
        problems.append(("the position of the first argument in its third field", zero_rule))
    if not 0 < (format_at or 0) <= last:
        problems.append(("the position of the format in its second field", strict))
    if not all(fields[3:5]):
        problems.append(("names in its fourth and fifth fields", strict))
    return problems


def module_string_problems(signature: AttributedType, module: Module) -> Problems:
    """Check the strings that refer to another function, or that depend on the target."""
    strings = strings_of(signature.attributes)
    if (name := strings.get("alloc-variant-zeroed")) and (zeroed := module.functions.get(name)):
        at, type = '"alloc-variant-zeroed"', zeroed.value_type
        needs = f"{at} must name a function with"
        family = strings.get("alloc-family")
        if family is not None and zeroed.attributes.strings.get("alloc-family") != family:
            yield Problem(f'{needs} the same "alloc-family"', at, checks.ZEROED_VARIANTS)
        if "zeroed" not in (zeroed.attributes.get("allockind") or ""):
            yield Problem(f"{needs} 'allockind(\"zeroed\")'", at, checks.ZEROED_VARIANTS)
        own = signature.return_type, tuple(signature.types[: signature.fixed_count])
        if (type.return_type, type.params, type.is_vararg) != (*own, signature.is_vararg):
            yield Problem(f"{needs} the same type", at, checks.ZEROED_VARIANTS)
    features = strings.get("target-features", "")
    if "+avx512f" in features and "-evex512" in features and _is_x86(module):
        types = signature.return_type, *signature.types[: signature.fixed_count]
        if any(map(_is_wide_vector, types)):
            message = "a vector of 512 bits cannot be passed with '+avx512f' and '-evex512'"
            yield Problem(message, '"target-features"', checks.SHORT_AVX512_ARGUMENTS)


def _is_x86(module: Module) -> bool:
    from llparse.spec.targets.triples import target_of  # The package takes time to load.

    return target_of(module.triple or "") == "x86"


def _is_wide_vector(type: Type) -> bool:
    if not isinstance(type, VectorType) or type.scalable:
        return False
    return isinstance(type.element, (IntType, FloatType)) and type.count * type.element.width >= 512


def header_string_problems(function: Function) -> Problems:
    """Check what llvm-as asks of a function, but not of a call."""
    strings = strings_of(function._attributes)
    if "aarch64_zt0_undef" in strings:
        at = '"aarch64_zt0_undef"'
        yield Problem(f"{at} can only be on a call", at, checks.UNDEFINED_ZT0)
    name = strings.get("alloc-variant-zeroed")
    zeroed = function._home().functions.get(name) if name else None
    if zeroed is not None and zeroed.calling_convention != function.calling_convention:
        at = '"alloc-variant-zeroed"'
        message = f"{at} must name a function with the same calling convention"
        yield Problem(message, at, checks.ZEROED_CONVENTIONS)
