"""The one way to make an instruction without text."""

from __future__ import annotations

from collections.abc import Iterable

from llparse.ir.code.instruction import CLASSES, NO_PARENT, Instruction
from llparse.ir.core.objects import NOWHERE
from llparse.ir.meta.metadata import Attached
from llparse.ir.operands import rules
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import Type


def new_instruction(
    form: Form,
    operands: Iterable[Value],
    *,
    is_typed: bool,
    result: Type | None = None,
    name: str | None = None,
    attachments: Attached = (),
    origin: int = NOWHERE,
) -> Instruction:
    """Return an instruction that is in no block yet, or raise EditError if it breaks a type rule.

    A caller that passes the `result` type vouches for the operands, which may then be filled in
    or given their final types later. `origin` lets it take the place of a statement of the text.
    """
    instruction = object.__new__(CLASSES[form.opcode])
    instruction._form, instruction._operands = form, list(operands)
    instruction._type = result or rules.result_type(form, instruction._operands, is_typed)
    instruction._name, instruction._attachments, instruction._origin = name, attachments, origin
    instruction._parent, instruction._records, instruction._signature = NO_PARENT, (), None
    return instruction


def like(model: Instruction) -> Instruction:
    """Return a detached instruction that says the same as another. Nothing is checked again."""
    new = object.__new__(model.__class__)
    new._form, new._type, new._signature = model._form, model._type, model._signature
    new._name, new._operands, new._attachments = model._name, model._operands[:], model._attachments
    new._origin, new._parent, new._records = NOWHERE, NO_PARENT, ()
    return new
