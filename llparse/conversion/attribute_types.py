"""The types in `byval`, `sret`, `inalloca` and `elementtype`, which pointers once implied."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attribute, Attributes, attribute_feature
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.operands.values import InlineAsm
from llparse.ir.typesystem.types import PointerType, Type
from llparse.spec.attributes import UNTYPED
from llparse.spec.intrinsics.rules import ELEMENT_TYPES
from llparse.spec.releases import ASM_ELEMENT_TYPES


def state_element_types(job: Conversion) -> None:
    """Run this while the pointers still have their types."""
    if job.target <= job.source or not job.module._is_typed:
        return

    def stated(each: Attribute, pointee: Type | None) -> Attribute:
        typed = each._replace(value=each.value or pointee)
        return typed if job.accepts(attribute_feature(typed)) else each

    _change_attributes(job, stated)
    for call in job.instructions():
        if isinstance(call, CallSite):
            sets = list(call._form.arg_attributes)
            for at in _needing_element_type(job, call):
                pointee = _pointee(call._operands[1 + at]._type) if at < len(sets) else None
                if pointee is not None and all(each.name != "elementtype" for each in sets[at]):
                    sets[at] = (*sets[at], Attribute("elementtype", pointee))
            job.editor.set(call, form=call._form._replace(arg_attributes=tuple(sets)))


def imply_element_types(job: Conversion) -> None:
    """Run this once each pointer points to the type that its attribute names."""
    if job.accepts(ASM_ELEMENT_TYPES):
        return

    def implied(each: Attribute, pointee: Type | None) -> Attribute:
        is_implied = each.value is pointee and not job.accepts(attribute_feature(each))
        return each._replace(value=None) if is_implied else each

    _change_attributes(job, implied)
    for call in job.instructions():
        if isinstance(call, CallSite):
            needed = set(_needing_element_type(job, call))
            sets = tuple(
                tuple(e for e in each if e.name != "elementtype" or e.is_string or at in needed)
                for at, each in enumerate(call._form.arg_attributes)
            )
            job.editor.set(call, form=call._form._replace(arg_attributes=sets))


def _needing_element_type(job: Conversion, call: CallSite) -> Iterator[int]:
    callee = call._operands[0]
    if isinstance(callee, InlineAsm) and job.accepts(ASM_ELEMENT_TYPES):
        # Each constraint takes an argument, but for direct outputs, clobbers and labels.
        constraints = callee.constraints.split(",")
        taking = [each for each in constraints if "*" in each or each[:1] not in "=~!"]
        yield from (at for at, each in enumerate(taking) if "*" in each)
    elif isinstance(callee, Function) and callee.is_intrinsic:
        name = f"{callee._name}."
        for stems, at, rule in ELEMENT_TYPES:
            if job.enforces(rule) and name.startswith(tuple(f"llvm.{s}." for s in stems.split())):
                yield at


def _pointee(type: Type) -> Type | None:
    return type.pointee if isinstance(type, PointerType) else None


def _change_attributes(
    job: Conversion, change: Callable[[Attribute, Type | None], Attribute]
) -> None:
    def changed(attributes: Attributes, type: Type) -> Attributes:
        return tuple(
            change(each, _pointee(type)) if each.name in UNTYPED and not each.is_string else each
            for each in attributes
        )

    for function in job.module.functions:
        for param in function._params:
            job.editor.set(param, attributes=changed(param._attributes, param._type))
    for call in job.instructions():
        if isinstance(call, CallSite) and any(call._form.arg_attributes):
            types = (each._type for each in call._operands[1:])
            sets = tuple(map(changed, call._form.arg_attributes, types))
            job.editor.set(call, form=call._form._replace(arg_attributes=sets))
