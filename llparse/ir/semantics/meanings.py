"""Attributes, as the table of meanings sees them. The table is large, so import this late."""

from __future__ import annotations

from collections.abc import Iterable

from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.spec.meanings import attribute_meaning
from llparse.spec.meanings.columns import Kind, Meaning
from llparse.spec.meanings.keywords import MADE_BY_CALLERS, PASS_MEMORY


def meaning_of(attribute: Attribute) -> Meaning | None:
    return attribute_meaning(attribute.name, attribute.is_string)


def is_of_kind(attribute: Attribute, kind: Kind) -> bool:
    row = meaning_of(attribute)
    return row is not None and row.kind is kind


def is_inert(attribute: Attribute) -> bool:
    """Tell if an attribute says no more than its absence, as `"no-jump-tables"="false"` does."""
    row = meaning_of(attribute)
    return row is not None and attribute.is_string and attribute.value in row.inert


def in_force(attributes: Iterable[Attribute]) -> dict[str, Attribute]:
    """Return the attributes that say something, by name."""
    return {each.name: each for each in attributes if not is_inert(each)}


def convention_of(attributes: Attributes) -> Attributes:
    """Return the attributes of a parameter or a result that say how it is passed."""
    passes_memory = any(each.name in PASS_MEMORY for each in attributes)
    return tuple(
        each
        for each in attributes
        if is_of_kind(each, Kind.CONVENTION) or (passes_memory and each.name == "align")
    )


def is_promise_of_body(attribute: Attribute, is_of_result: bool = False) -> bool:
    """Tell if an attribute states a fact that another body for the function might not keep."""
    is_of_callers = not is_of_result and attribute.name in MADE_BY_CALLERS
    return is_of_kind(attribute, Kind.PROMISE) and not is_of_callers


def spelling(attribute: Attribute) -> str:
    """Return what a message calls an attribute."""
    if not attribute.is_string:
        return f"'{attribute.name}'"
    return f'"{attribute.name}"="{attribute.value}"' if attribute.value else f'"{attribute.name}"'
