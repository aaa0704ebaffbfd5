"""The types in `byval`, `sret`, `inalloca` and `elementtype`, which pointers once implied."""

from __future__ import annotations

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attribute, Attributes, attribute_feature
from llparse.spec.attributes import UNTYPED
from llparse.spec.releases import ASM_ELEMENT_TYPES
from llparse.upgrades.attributes import needing_element_type, pointee_of
from llparse.upgrades.rewriter import Site


def imply_element_types(job: Conversion) -> None:
    """Remove the types that the target cannot state. Each pointer already points to its type."""
    if job.accepts(ASM_ELEMENT_TYPES):
        return

    def implied(attribute: Attribute, pointee: ir.Type | None) -> Attribute:
        is_implied = (
            attribute.name in UNTYPED
            and attribute.value is pointee
            and not job.accepts(attribute_feature(attribute))
        )
        return attribute._replace(value=None) if is_implied else attribute

    def change(attributes: Attributes, site: Site) -> Attributes:
        return tuple(implied(each, pointee_of(site.type)) for each in attributes)

    job.change_attributes(change)
    for call in job.calls():
        for at, attributes in enumerate(call._form.arg_attributes):
            is_typed = any(each.name == "elementtype" for each in attributes)
            if is_typed and at not in needing_element_type(job, call):
                job.set_argument_attribute(call, at, "elementtype", None)
