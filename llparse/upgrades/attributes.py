"""Older attributes. `llparse.ir.attrs.upgrades` has the respellings that need no context."""

from __future__ import annotations

from collections.abc import Iterator

from llparse import ir
from llparse.ir.attrs.attributes import (
    Attribute,
    Attributes,
    attribute_feature,
    clauses_of,
    clauses_value,
    merged,
)
from llparse.ir.attrs.upgrades import upgraded_attributes
from llparse.ir.core.sequences import spliced
from llparse.ir.typesystem.types import VOID
from llparse.memo import Memo
from llparse.spec import checks
from llparse.spec.attributes import UNTYPED
from llparse.spec.intrinsics.rules import ELEMENT_TYPES
from llparse.spec.meanings import STRING_ATTRIBUTES
from llparse.spec.releases import ASM_ELEMENT_TYPES
from llparse.spec.targets.triples import target_of
from llparse.spec.upgrades import COPIED_INTERRUPT_FRAMES, PROTECTION_DEFAULTS, TARGET_MEMORY
from llparse.upgrades.rewriter import Rewriter, Site

_LANDING_PADS = "branch-target-enforcement"


def with_same_meaning(attributes: Attributes, place: str, release: int) -> Attributes:
    """Respell attributes as a release does, and also the strings that it would silently ignore."""
    attributes = upgraded_attributes(attributes, place, release)
    strings = {each.name: each.value for each in attributes if each.is_string}
    for key, value in strings.items() if place == "f" else ():
        if (key, value) == (_LANDING_PADS, "") and PROTECTION_DEFAULTS.holds_in(release):
            attributes = merged((*attributes, Attribute(key, "true", True)))
        row = STRING_ATTRIBUTES.get(key)
        if row and row.releases.until < release and (new := _successor(key, value, strings)):
            # A successor that is there already was written on purpose.
            kept = [] if new.is_string and new.name in strings else [new]
            at = attributes.index(Attribute(key, value, True))
            attributes = merged(spliced(attributes, at, at + 1, kept))
    return attributes


def _successor(key: str, value: str, strings: dict[str, str]) -> Attribute | None:
    """Return what says the same as a string attribute that newer releases no longer read."""
    match key, value:
        case "coroutine.presplit", _:
            return Attribute("presplitcoroutine")
        case "nvptx-f32ftz", "true":
            return Attribute("denormal-fp-math-f32", "preserve-sign,preserve-sign", True)
        case "amdgpu-max-work-group-size", _:
            return Attribute("amdgpu-flat-work-group-size", f"1,{value}", True)
        case "amdgpu-no-agpr", _:
            return Attribute("amdgpu-agpr-alloc", "0", True)
        case "aarch64_pstate_za_new", _:
            return Attribute("aarch64_new_za", "", True)
        case "aarch64_pstate_za_shared", _:
            mode = "preserves" if "aarch64_pstate_za_preserved" in strings else "inout"
            return Attribute(f"aarch64_{mode}_za", "", True)
    return None


def upgrade_meanings(rewriter: Rewriter) -> None:
    """Respell the attributes that the target would ignore, refuse, or take for a larger promise."""
    module = rewriter.module
    has_state = target_of(module.triple or "") == "aarch64" and rewriter.may_gain(TARGET_MEMORY)

    def upgraded(attributes: Attributes, place: str, type: ir.Type | None) -> Attributes:
        attributes = with_same_meaning(attributes, place, rewriter.target)
        if type is not None:
            return tuple(each for each in attributes if not _is_unsuited(rewriter, each, type))
        return tuple(map(_with_target_memory, attributes)) if has_state else attributes

    known: Memo[Attributes] = Memo(lambda key: upgraded(*key))
    rewriter.change_attributes(lambda attributes, site: known[attributes, site.place, site.type])


def _is_unsuited(rewriter: Rewriter, attribute: Attribute, type: ir.Type) -> bool:
    """Tell if a promise is on a type for which only older releases allowed it."""
    if attribute.is_string:
        return False
    if attribute.name == "align" and not isinstance(type, ir.PointerType):
        is_vector = isinstance(type.scalar, ir.PointerType)
        return rewriter.enforces(checks.ALIGNED_VECTORS if is_vector else checks.ALIGNED_POINTERS)
    return (
        attribute.name == "noundef" and type is VOID and rewriter.enforces(checks.NOUNDEF_RESULTS)
    )


def _with_target_memory(attribute: Attribute) -> Attribute:
    """What a function could do to `inaccessiblemem`, it could do to the processor's own state."""
    if attribute.is_string or attribute.name != "memory":
        return attribute
    clauses = dict(clauses_of("memory", attribute.value))
    if "inaccessiblemem" not in clauses or any("target_mem" in (label or "") for label in clauses):
        return attribute
    clauses |= dict.fromkeys(("target_mem0", "target_mem1"), clauses["inaccessiblemem"])
    return Attribute("memory", clauses_value("memory", tuple(clauses.items())))


def state_element_types(rewriter: Rewriter) -> None:
    """Write into `byval`, `sret` and `elementtype` the types that typed pointers implied."""

    def stated(attribute: Attribute, pointee: ir.Type | None) -> Attribute:
        if attribute.is_string or attribute.name not in UNTYPED:
            return attribute
        typed = attribute._replace(value=attribute.value or pointee)
        return typed if rewriter.accepts(attribute_feature(typed)) else attribute

    def change(attributes: Attributes, site: Site) -> Attributes:
        return tuple(stated(each, pointee_of(site.type)) for each in attributes)

    for function in rewriter.module.functions if rewriter.may_gain(COPIED_INTERRUPT_FRAMES) else ():
        if function.calling_convention == "x86_intrcc" and function.params:
            frame = function.params[0]
            if pointee_of(frame.type) is not None and "byval" not in frame.attributes:
                rewriter.editor.set_attributes(frame, (*frame._attributes, Attribute("byval")))
    rewriter.change_attributes(change)
    for call in rewriter.calls():
        for at in needing_element_type(rewriter, call):
            pointee = pointee_of(call.args[at].type) if at < len(call.args) else None
            if pointee is not None and "elementtype" not in call.arg_attributes[at]:
                rewriter.set_argument_attribute(call, at, "elementtype", pointee)


def needing_element_type(rewriter: Rewriter, call: ir.CallSite) -> Iterator[int]:
    """Yield the positions of the arguments on which the target wants `elementtype`."""
    callee = call.callee
    if isinstance(callee, ir.InlineAsm) and rewriter.accepts(ASM_ELEMENT_TYPES):
        # Each constraint takes an argument, but for direct outputs, clobbers and labels.
        constraints = callee.constraints.split(",")
        taking = [each for each in constraints if "*" in each or each[:1] not in "=~!"]
        yield from (at for at, each in enumerate(taking) if "*" in each)
    elif isinstance(callee, ir.Function) and callee.is_intrinsic:
        name = f"{callee.name}."
        for stems, at, rule in ELEMENT_TYPES:
            prefixes = tuple(f"llvm.{stem}." for stem in stems.split())
            if rewriter.enforces(rule) and name.startswith(prefixes):
                yield at


def pointee_of(type: ir.Type | None) -> ir.Type | None:
    return type.pointee if isinstance(type, ir.PointerType) else None
