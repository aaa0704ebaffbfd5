"""Signatures: the key under which printers and the verifier remember work on instructions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from llparse.ir.operands.constants import Compound
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import METADATA, Type

if TYPE_CHECKING:
    from llparse.ir.code.instruction import Instruction


class InstructionSignature:
    """A form, the types of the operands and the type of the result.

    A module has one object for each such combination, so signatures compare by identity.
    """

    __slots__ = ("has_plain_operands",)

    def __init__(self, has_plain_operands: bool) -> None:
        self.has_plain_operands = has_plain_operands
        """False if an operand has parts, as a constant expression does. Those may differ."""


class InstructionSignatures:
    """The signatures of one module. A table for all modules would keep their structs alive."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], InstructionSignature] = {}

    def get(self, form: Form, operands: Sequence[Value], result: Type) -> InstructionSignature:
        types = [operand._type for operand in operands]
        is_plain = METADATA not in types and not any(isinstance(o, Compound) for o in operands)
        return self._known.setdefault(
            (form, result, is_plain, *types), InstructionSignature(is_plain)
        )


def signature_of(instruction: Instruction) -> InstructionSignature:
    """An edit only clears the signature, so that adding to a long phi takes constant time."""
    if instruction._signature is None:
        form, operands, result = instruction._form, instruction._operands, instruction._type
        instruction._signature = instruction._home()._signatures.get(form, operands, result)
    return instruction._signature
