"""Attributes: respelt where the target has an equivalent, and else weakened or dropped."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import (
    Attribute,
    Attributes,
    attribute_feature,
    clauses_of,
    clauses_value,
    merged,
)
from llparse.ir.attrs.effects import (
    keywords_from_memory,
    memory_from_keywords,
    memory_without,
    reduce_clauses,
)
from llparse.ir.code.calls import CallSite
from llparse.ir.core.objects import Editable
from llparse.ir.typesystem.types import StructType, Type
from llparse.memo import Memo
from llparse.spec import checks, releases
from llparse.spec import conversion as spec
from llparse.spec.attributes import ATTRIBUTES, ON_PARAMETER, ON_RETURN, UNTYPED
from llparse.spec.effects import LEGACY_MEMORY, MEMORY_LOCATIONS

Drop = Callable[[str], None]
_NEWER_WORDS = {former: newer for newer, former in spec.DENORMAL_WORDS.items()}


def convert_attributes(job: Conversion) -> None:
    known: Memo[tuple[Attributes, list[str]]] = Memo(lambda key: _converted(job, *key))

    def convert(
        holder: Editable, attributes: Attributes, place: str, type: Type | None = None
    ) -> Attributes:
        if not attributes:
            return attributes
        new, losses = known[attributes, place, isinstance(type, StructType)]
        for what in losses:
            job.drop(what, holder)
        return attributes if new == attributes else new

    groups = job.module._written.groups
    # A group is rewritten where it stands, so a call that has nothing but it can stay as it is.
    whole_groups = set(groups.values()) - job.module._written.spelt_out
    for key, group in groups.items():
        if (new := known[group, "f", False][0]) != group:
            job.editor.set_group(key, new)
    for symbol in (*job.module.globals, *job.module.functions):
        job.editor.set(symbol, attributes=convert(symbol, symbol._attributes, "f"))
    for function in job.module.functions:
        returned = convert(function, function._return_attributes, "r", function.return_type)
        job.editor.set(function, return_attributes=returned)
        for param in function._params:
            job.editor.set(param, attributes=convert(function, param._attributes, "p", param._type))
    for call in job.instructions():
        if isinstance(call, CallSite):
            _convert_call(job, call, partial(convert, call), call._form.attributes in whole_groups)


def _convert_call(
    job: Conversion, call: CallSite, convert: Callable[..., Attributes], has_only_group: bool
) -> None:
    old = call._form
    args = zip(old.arg_attributes, call._operands[1:], strict=False)
    inline = old._replace(
        return_attributes=convert(old.return_attributes, "r", call._type),
        arg_attributes=tuple([convert(each, "p", value._type) for each, value in args]),
    )
    new = inline._replace(attributes=convert(old.attributes, "f"))
    if inline == old and has_only_group and new.attributes:
        job.editor.set_unwritten(call, form=new)
    else:
        job.editor.set(call, form=new)


def _converted(
    job: Conversion, attributes: Attributes, place: str, is_struct: bool
) -> tuple[Attributes, list[str]]:
    losses: list[str] = []
    if place == "f":
        attributes = _upgraded(job, attributes)
    kept: list[Attribute] = []
    for each in attributes:
        if each.is_string or each.name not in ATTRIBUTES:
            kept += _string(job, each, losses.append)
        elif _is_misplaced(job, each.name, place, is_struct):
            losses.append(f"'{each.name}'")
        else:
            kept += _keyword(job, each, losses.append)
    return merged(kept), losses


def _is_misplaced(job: Conversion, name: str, place: str, is_struct: bool) -> bool:
    if name == "nofpclass":
        return is_struct and job.enforces(checks.NOFPCLASS_ON_STRUCTS)
    if place == "p":  # `alignstack` is part of the ABI there, and stays to be refused.
        return name != "alignstack" and name in ON_PARAMETER and not job.accepts(ON_PARAMETER[name])
    return place == "r" and name in ON_RETURN and not job.accepts(ON_RETURN[name])


def _upgraded(job: Conversion, attributes: Attributes) -> Attributes:
    """Give a function the keywords that have replaced older ones and strings."""
    strings = {each.name: each.value for each in attributes if each.is_string}
    new: dict[tuple[str, bool], Attribute] = {}
    old = [each.name for each in attributes if not each.is_string and each.name in LEGACY_MEMORY]
    if old and job.accepts(ATTRIBUTES["memory"]):
        value = clauses_value("memory", memory_from_keywords(old, job.target))
        new.update({(name, False): Attribute("memory", value) for name in old})
    for keyword, (key, _) in spec.FORMER_STRINGS.items():
        if job.accepts(ATTRIBUTES[keyword]):
            new[key, True] = Attribute(keyword)
    is_null_valid = strings.get(spec.NULL_POINTER_STRING) == "true"
    if is_null_valid and job.gains(ATTRIBUTES["null_pointer_is_valid"]):
        new[spec.NULL_POINTER_STRING, True] = Attribute("null_pointer_is_valid")
    if job.gains(releases.PRINTS_FRAME_POINTERS) and "frame-pointer" not in strings:
        formers = spec.FORMER_FRAME_POINTERS
        is_all = formers["all"].items() <= strings.items()
        has_both = "no-frame-pointer-elim-non-leaf" in strings
        kind = "all" if is_all else "non-leaf" if has_both else "none"
        new |= {(key, True): Attribute("frame-pointer", kind, True) for key in formers["non-leaf"]}
    if job.accepts(ATTRIBUTES["denormal_fpenv"]):
        clauses = tuple(
            (label, tuple(_NEWER_WORDS.get(w, w or "ieee") for w in strings[key].split(",")))
            for label, key in spec.DENORMAL_STRINGS.items()
            if key in strings and set(strings[key].split(",", 1)) <= set(checks.DENORMAL_MODES)
        )
        for label, _ in clauses:
            value = clauses_value("denormal_fpenv", clauses)
            new[spec.DENORMAL_STRINGS[label], True] = Attribute("denormal_fpenv", value)
    return tuple(new.get((each.name, each.is_string), each) for each in attributes)


def _string(job: Conversion, attribute: Attribute, drop: Drop) -> list[Attribute]:
    rule = checks.NEWER_STRING_CHOICES.get((attribute.name, attribute.value))
    if rule is not None and job.enforces(rule):
        drop(f'"{attribute.name}"="{attribute.value}", for "non-leaf",')
        attribute = attribute._replace(value="non-leaf")
    if attribute.name == "frame-pointer" and not job.accepts(spec.FRAME_POINTERS):
        formers = spec.FORMER_FRAME_POINTERS.get(attribute.value, {})
        return [Attribute(key, value, True) for key, value in formers.items()] or [attribute]
    return [attribute]


def _keyword(job: Conversion, attribute: Attribute, drop: Drop) -> list[Attribute]:
    name, value, _ = attribute
    if name == "nocapture" and job.accepts(releases.PRINTS_CAPTURES):
        return [Attribute("captures", "none")]
    if (
        name == "captures"
        and not job.accepts(releases.PRINTS_CAPTURES)
        and reduce_clauses(name, clauses_of(name, value), job.target) == ((None, ("none",)),)
    ):
        return [Attribute("nocapture")]
    if job.accepts(attribute_feature(attribute)) or name in spec.BINDING_ATTRIBUTES:
        return [attribute]
    if name in UNTYPED or name == "elementtype":  # The types of pointers still need these.
        return [attribute]
    if name == "null_pointer_is_valid":
        return [Attribute(spec.NULL_POINTER_STRING, "true", True)]
    if name == "memory":
        return _memory(job, value, drop)
    if name == "uwtable":  # the plain one asks for tables that serve both kinds
        return [Attribute(name)]
    if name in spec.FORMER_STRINGS:
        return [Attribute(*spec.FORMER_STRINGS[name], True)]
    if name == "denormal_fpenv":
        return [
            Attribute(spec.DENORMAL_STRINGS[label], _denormal_modes(words), True)
            for label, words in clauses_of(name, value)
        ]
    drop(f"'{name}'")
    return []


def _denormal_modes(words: tuple[str, ...]) -> str:
    return ",".join(spec.DENORMAL_WORDS.get(each, each) for each in (words[0], words[-1]))


def _memory(job: Conversion, value: str, drop: Drop) -> list[Attribute]:
    clauses = clauses_of("memory", value)
    lacking = {
        name: former
        for name, former in spec.FORMER_LOCATIONS.items()
        if not job.accepts(MEMORY_LOCATIONS[name])
    }
    weakened = memory_without(clauses, lacking, job.target)
    is_exact = weakened == reduce_clauses("memory", clauses, job.target)
    if job.accepts(ATTRIBUTES["memory"]):
        kept = [Attribute("memory", clauses_value("memory", weakened))]
    else:
        names, says_all = keywords_from_memory(weakened)
        kept, is_exact = [Attribute(name) for name in names], is_exact and says_all
    if not is_exact:
        drop("a part of what 'memory' promises")
    return kept
