"""Older attributes. `llparse.ir.attrs.upgrades` has the respellings that need no context."""

from __future__ import annotations

from collections.abc import Iterator

from llparse import ir
from llparse.ir.attrs.attributes import Attribute, Attributes, attribute_feature, merged
from llparse.ir.attrs.upgrades import upgraded_attributes
from llparse.spec import conversion as spec
from llparse.spec.attributes import ATTRIBUTES, UNTYPED
from llparse.spec.intrinsics.rules import ELEMENT_TYPES
from llparse.spec.releases import ASM_ELEMENT_TYPES
from llparse.upgrades.rewriter import Rewriter, Site


def with_same_meaning(attributes: Attributes, place: str, release: int) -> Attributes:
    """Respell attributes as a release does, and also those that it would silently ignore."""
    attributes = upgraded_attributes(attributes, place, release, is_header=True)
    keywords = {
        key: Attribute(keyword)
        for keyword, (key, _) in spec.FORMER_STRINGS.items()
        if release >= ATTRIBUTES[keyword].since
    }
    return merged(keywords.get(each.name, each) if each.is_string else each for each in attributes)


def state_element_types(rewriter: Rewriter) -> None:
    """Write into `byval`, `sret` and `elementtype` the types that typed pointers implied."""

    def stated(attribute: Attribute, pointee: ir.Type | None) -> Attribute:
        if attribute.is_string or attribute.name not in UNTYPED:
            return attribute
        typed = attribute._replace(value=attribute.value or pointee)
        return typed if rewriter.accepts(attribute_feature(typed)) else attribute

    def change(attributes: Attributes, site: Site) -> Attributes:
        return tuple(stated(each, pointee_of(site.type)) for each in attributes)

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
