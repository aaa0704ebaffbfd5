"""Writing the few instructions that stand in for one that the target lacks."""

from __future__ import annotations

from llparse.builder.emitter import location_of
from llparse.conversion.state import Conversion
from llparse.ir.code.instruction import Instruction
from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    Poison,
    Splat,
    Undef,
    ZeroInitializer,
    zero,
)
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import (
    I32,
    I64,
    IntType,
    PointerType,
    Type,
    VectorType,
    shaped_like,
)
from llparse.spec.instructions import OPCODES


class Emitter:
    """Emits instructions ahead of `before`, with the debug location of the one they replace."""

    def __init__(
        self, job: Conversion, replaced: Instruction, before: Instruction | None = None
    ) -> None:
        self.job, self._replaced, self._before = job, replaced, before or replaced

    def __call__(self, form: Form | str, *operands: Value) -> Instruction:
        return self._located(self.job.emit(self._before, form, *operands))

    def call(self, stem: str, overloads: list[Type], *args: Value) -> Instruction:
        callee = self.job.intrinsic(stem, *overloads)
        return self._located(self.job.emit_call(self._before, callee, *args))

    def _located(self, new: Instruction) -> Instruction:
        self.job.editor.set(new, attachments=location_of(self._replaced))
        return new

    def cast(self, opcode: str, value: Value, type: Type) -> Value:
        return value if value._type is type else self(Form(opcode, type=type), value)

    def compare(self, predicate: str, left: Value, right: Value) -> Value:
        is_float = left._type.scalar.__class__ not in (IntType, PointerType)
        return self(Form("fcmp" if is_float else "icmp", word=predicate), left, right)

    def choose(self, predicate: str, left: Value, right: Value, yes: Value, no: Value) -> Value:
        return self("select", self.compare(predicate, left, right), yes, no)

    def pointer_to(self, type: Type, pointer: Value) -> Value:
        assert isinstance(pointer._type, PointerType)
        pointee = type if self.job.module._is_typed else None
        return self.cast("bitcast", pointer, PointerType(pointee, pointer._type.addrspace))

    def pinned(self, value: Value) -> Value:
        """Return a value that can be used twice: each use of `undef` may see other bits.

        Before `freeze`, the optimizer made the same patterns of code itself, and knows them.
        """
        if isinstance(value, Undef):
            return zero(value._type)
        is_plain = isinstance(value, (ConstantInt, ConstantFloat, Splat, ZeroInitializer))
        return value if is_plain or not self.job.has(OPCODES["freeze"]) else self("freeze", value)

    def number(self, type: Type, value: float) -> Value:
        """Return an integer or a float, in each lane if the type is a vector."""
        scalar = type.scalar
        lane: Constant = (
            ConstantInt(scalar, int(value))
            if isinstance(scalar, IntType)
            else ConstantFloat(scalar, value)
        )
        if not isinstance(type, VectorType):
            return lane
        if not type.scalable:
            return ConstantAggregate(type, [lane] * type.count)
        first = self("insertelement", Poison(type), lane, ConstantInt(I64, 0))
        return self("shufflevector", first, Poison(type), ZeroInitializer(shaped_like(type, I32)))
