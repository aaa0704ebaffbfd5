"""Replacing every use of a value, a node or a comdat."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, cast

from llparse.ir.code.agreement import following
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Phi
from llparse.ir.core.fields import FieldRole, fields_of
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import Change, Editable, Part, Printable, expect, mapped
from llparse.ir.edit.validation import check_parts
from llparse.ir.meta.metadata import DIArgList, MetadataValue, Node, as_node
from llparse.ir.operands import rules
from llparse.ir.operands.constants import Compound, Constant, ConstantAggregate
from llparse.ir.operands.values import Holder, InlineAsm, Local, Used, Value
from llparse.ir.symbols.directives import SummaryEntry
from llparse.ir.symbols.globals import Comdat, GlobalVariable, IndirectSymbol
from llparse.messages import EditError

if TYPE_CHECKING:
    from llparse.ir.module import Module

LONG_LIST = 32
"""From this length on, a list is changed by position, and not searched or copied."""


def replace_uses(
    module: Module, old: Used, replacement: object, where: Callable[[Holder], bool] | None
) -> None:
    new = _checked_replacement(old, replacement)
    if new is old:
        return

    def is_chosen(holder: Editable) -> bool:
        keeps_old = holder is new and isinstance(new, (Instruction, IndirectSymbol))
        if keeps_old and not isinstance(new, Phi):
            return False
        if where is not None and not where(cast("Holder", holder)):
            return False
        if isinstance(new, Local) and holder._body is not new._body:
            check_parts(module, [new], holder._body)
        return True

    check_parts(module, [new], new._body if isinstance(new, Local) else None)
    with module._editor.log.transaction(), old._watching_calls():
        for holder in substitute(module, old, new, is_chosen):
            if isinstance(old, Function) and isinstance(holder, CallSite):
                _follow_callee(holder, old, new)
            # Some operands must be constants, and inline asm must suit its call.
            loses_constant = isinstance(old, Constant) and not isinstance(new, Constant)
            if isinstance(holder, Instruction) and (loses_constant or isinstance(new, InlineAsm)):
                rules.result_type(holder._form, holder._operands, module._is_typed)


def _follow_callee(call: CallSite, old: Function, new: Printable) -> None:
    if isinstance(new, Function) and call.callee is new:
        call._home()._editor.set(call, form=following(call._form, old, new))


def substitute(
    module: Module,
    old: Used | Compound,
    new: Printable,
    is_chosen: Callable[[Editable], bool] | None = None,
    exceptions: Mapping[Printable, Printable] | None = None,
) -> list[Editable]:
    """Put one object in the place of another, with no checks. Return the holders that changed.

    `exceptions` says what becomes of some of the constants that hold the old object.
    """
    editor = module._editor
    users = editor.uses.users_through_constants(old)
    holders = [e for e in users if isinstance(e, Editable) and not isinstance(e, SummaryEntry)]
    if is_chosen is not None:
        holders = list(filter(is_chosen, holders))
    affected: set[Part] = {old, *(each for each in users if isinstance(each, Compound))}

    def rule(change: PartMap, part: Printable) -> Printable:
        may_change = isinstance(part, (MetadataValue, DIArgList)) or part in affected
        return change.rebuilt(part) if may_change else part

    change = PartMap(rule, {old: new, **(exceptions or {})})
    for holder in holders:
        if isinstance(holder, GlobalVariable) and _is_long_aggregate(holder._value):
            editor.unpack_initializer(holder)
        for slot in fields_of(holder.__class__, FieldRole.REFERENCES):
            value = getattr(holder, slot)
            if isinstance(value, list) and len(value) >= LONG_LIST:
                places = {at for e in affected for at in editor.uses.positions(holder, value, e)}
                for at in sorted(places):
                    editor.splice(holder, slot[1:], at, at + 1, [change(value[at])])
            else:
                editor.set(holder, **{slot[1:]: change(value)})
    return holders


def remap(holder: Editable, change: Change | PartMap) -> None:
    """Replace each part of a holder by what `change` gives for it, with no checks."""
    slots = fields_of(holder.__class__, FieldRole.REFERENCES)
    fields = {slot[1:]: mapped(getattr(holder, slot), change) for slot in slots}
    holder._home()._editor.set(holder, **fields)


def _is_long_aggregate(value: object) -> bool:
    return isinstance(value, ConstantAggregate) and len(value._operands) >= LONG_LIST


def _checked_replacement(old: Used, new: object) -> Printable:
    if isinstance(old, Node):
        return as_node(new)
    if not isinstance(old, Value):
        return expect(new, Comdat, "the replacement of a comdat")
    value = expect(new, Value, "the replacement of a value")
    if value._type is not old._type:
        raise EditError(
            f"{old._label} has the type '{old._type}', and its replacement '{value._type}'"
        )
    return value
