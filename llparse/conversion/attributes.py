"""Attributes: respelt where the target has an equivalent, and else weakened or dropped."""

from __future__ import annotations

from collections.abc import Callable

from llparse import ir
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
    memory_without,
    reduce_clauses,
)
from llparse.memo import Memo
from llparse.spec import checks, releases
from llparse.spec import conversion as spec
from llparse.spec.attributes import ATTRIBUTES, ON_PARAMETER, ON_RETURN, UNTYPED
from llparse.spec.effects import MEMORY_LOCATIONS
from llparse.spec.meanings import STRING_ATTRIBUTES
from llparse.spec.meanings.columns import Kind
from llparse.spec.meanings.keywords import KEYWORDS
from llparse.spec.releases import NEWEST
from llparse.upgrades.rewriter import Site

Drop = Callable[[str], None]
"""Notes a lost hint by its description, or a lost keyword that is no hint by its bare name."""


def convert_attributes(job: Conversion) -> None:
    known: Memo[tuple[Attributes, list[str]]] = Memo(lambda key: _converted(job, *key))

    def convert(attributes: Attributes, site: Site) -> Attributes:
        new, losses = known[attributes, site.place, isinstance(site.type, ir.StructType)]
        if site.owner is not None:  # What a group loses is counted at its users.
            for what in losses:
                if what in ATTRIBUTES:
                    job.refuse_loss(
                        what, f"'{what}'", site.owner, range(ATTRIBUTES[what].since, NEWEST + 1)
                    )
                else:
                    job.drop(what, site.owner)
        return attributes if new == attributes else new

    job.change_attributes(convert)


def _converted(
    job: Conversion, attributes: Attributes, place: str, is_struct: bool
) -> tuple[Attributes, list[str]]:
    losses: list[str] = []
    kept: list[Attribute] = []
    for each in attributes:
        if each.is_string or each.name not in ATTRIBUTES:
            kept += _string(job, each, losses.append)
        elif _is_misplaced(job, each.name, place, is_struct):
            losses.append(f"'{each.name}'")
        else:
            kept += _keyword(job, each, losses.append)
    modes = {each.name: each for each in attributes if each.name in spec.DENORMAL_STRINGS.values()}
    if len({each.value for each in modes.values()}) < len(modes) and job.target_lacks(
        spec.DENORMAL_PAIRS
    ):
        kept = [each for each in kept if each.name != spec.DENORMAL_STRINGS["float"]]
    return merged(kept), losses


def _is_misplaced(job: Conversion, name: str, place: str, is_struct: bool) -> bool:
    if name == "nofpclass":
        return is_struct and job.enforces(checks.NOFPCLASS_ON_STRUCTS)
    if place == "p":  # `alignstack` is part of the ABI there, and stays to be refused.
        return name != "alignstack" and name in ON_PARAMETER and not job.accepts(ON_PARAMETER[name])
    return place == "r" and name in ON_RETURN and not job.accepts(ON_RETURN[name])


def _string(job: Conversion, attribute: Attribute, drop: Drop) -> list[Attribute]:
    rule = checks.NEWER_STRING_CHOICES.get((attribute.name, attribute.value))
    if rule is not None and job.target <= rule.until:
        drop(f'"{attribute.name}"="{attribute.value}", for "non-leaf",')
        attribute = attribute._replace(value="non-leaf")
    states = spec.FORMER_ZA_STATES.get(attribute.name)
    is_known = states is not None and STRING_ATTRIBUTES[states[0]].is_read(job.target)
    if states and is_known and job.target_lacks(STRING_ATTRIBUTES[attribute.name].releases):
        return [Attribute(name, "", True) for name in states]
    if attribute.name in spec.DENORMAL_STRINGS.values() and not job.accepts(spec.DENORMAL_PAIRS):
        return _single_denormal_mode(job, attribute)
    if attribute.name == "uniform-work-group-size" and job.target_lacks(spec.BARE_UNIFORM_SIZE):
        return [attribute._replace(value=attribute.value or "true")]
    if attribute.name == "frame-pointer" and not job.accepts(spec.FRAME_POINTERS):
        formers = spec.FORMER_FRAME_POINTERS.get(attribute.value, {})
        return [Attribute(key, value, True) for key, value in formers.items()] or [attribute]
    return [attribute]


def _keyword(job: Conversion, attribute: Attribute, drop: Drop) -> list[Attribute]:
    name, value, _ = attribute
    if (
        name == "captures"
        and not job.accepts(releases.PRINTS_CAPTURES)
        and reduce_clauses(name, clauses_of(name, value), job.target) == ((None, ("none",)),)
    ):
        return [Attribute("nocapture")]
    if job.accepts(attribute_feature(attribute)):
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
        strings = (
            Attribute(spec.DENORMAL_STRINGS[label], _denormal_modes(words), True)
            for label, words in clauses_of(name, value)
        )
        return [new for each in strings for new in _string(job, each, drop)]
    row = KEYWORDS[name]
    if row.kind in (Kind.HINT, Kind.PROMISE) or row.inert:
        drop(f"'{name}'")
    elif job.accepts(ATTRIBUTES[name]):  # Only its argument is too new.
        return [attribute]
    else:
        drop(name)
    return []


def _single_denormal_mode(job: Conversion, attribute: Attribute) -> list[Attribute]:
    """The oldest releases have one mode for results and inputs, and only NVPTX one for `float`."""
    mode, _, of_inputs = attribute.value.partition(",")
    if of_inputs not in ("", mode):
        what = f'"{attribute.name}"="{attribute.value}"'
        job.refuse_loss(attribute.name, what, None, range(spec.DENORMAL_PAIRS.since, NEWEST + 1))
    if attribute.name == spec.DENORMAL_STRINGS[None]:
        return [attribute._replace(value=mode)]
    if job.machine == "nvvm":
        return [Attribute("nvptx-f32ftz", "true" if mode == "preserve-sign" else "false", True)]
    return [attribute]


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
