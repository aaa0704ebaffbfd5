"""The routine under every copy of code: it makes detached instructions and blocks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from llparse.ir.code.factory import new_instruction
from llparse.ir.code.function import Block, Statement, give_records
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.code.signatures import InstructionSignature, signature_of
from llparse.ir.core.objects import Change, Part, Printable, mapped
from llparse.ir.meta.metadata import DIArgList, Metadata, MetadataValue
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Local, Value
from llparse.ir.typesystem.types import PointerType, Type

if TYPE_CHECKING:
    from llparse.ir.module import Module


class CodeCopier:
    """Makes detached copies of blocks, under a map of values that the caller seeds.

    `values` maps originals to what stands for them, such as parameters to arguments, and gains
    each block and instruction that is copied. Every other type, constant, global and node goes
    through `change`. That may return None for a global that is left out, but only within
    metadata, where it becomes null, poison or undef. A local value that is neither in the map nor
    copied stays as it is.
    """

    def __init__(self, change: Callable[[Printable], Part], module: Module) -> None:
        self._change, self._is_typed = cast(Change, change), module.has_typed_pointers
        self._unknown = module._unknown
        self._forms: dict[InstructionSignature, tuple[Form, Type]] = {}

    def blocks(self, originals: Sequence[Block], values: dict[Value, Value]) -> list[Block]:
        """A block that `values` has already must be mapped to an empty one, which is filled."""
        copies = [values.setdefault(block, Block(block._name)) for block in originals]
        blocks = cast("list[Block]", copies)
        self._start([each for block in originals for each in block._instructions], values)
        for original, block in zip(originals, blocks, strict=True):
            block._set_instructions([self._filled(e, values) for e in original._instructions])
            give_records(block, [self._record(each, values) for each in original._records])
            for old, new in zip(original._instructions, block._instructions, strict=True):
                if old._records:
                    give_records(new, [self._record(each, values) for each in old._records])
        return blocks

    def statements(
        self, originals: Sequence[Statement], values: dict[Value, Value]
    ) -> list[Statement]:
        """Copy instructions and debug records, each by itself."""
        self._start([each for each in originals if isinstance(each, Instruction)], values)
        return [
            self._filled(each, values)
            if isinstance(each, Instruction)
            else self._record(each, values)
            for each in originals
        ]

    def _start(self, originals: Sequence[Instruction], values: dict[Value, Value]) -> None:
        for each in originals:
            values[each] = self._without_operands(each)

    def _without_operands(self, original: Instruction) -> Instruction:
        signature = original._signature or signature_of(original)
        if signature not in self._forms:
            form, result = mapped((original._form, original._type), self._change)
            if form.opcode == "alloca":  # Its text does not tell which kind of pointer it gives.
                result = PointerType(form.type if self._is_typed else None, form.addrspace)
            self._forms[signature] = form, result
        form, result = self._forms[signature]
        return new_instruction(
            form, (), is_typed=self._is_typed, result=result, name=original._name
        )

    def _filled(self, original: Instruction, values: dict[Value, Value]) -> Instruction:
        copy = cast(Instruction, values[original])
        operands = [values.get(each) or self._part(each, values) for each in original._operands]
        copy._operands = cast("list[Value]", operands)
        if original._attachments:
            copy._attachments = mapped(original._attachments, self._change)
        return copy

    def _record(self, original: DebugRecord, values: dict[Value, Value]) -> DebugRecord:
        operands = [self._described(each, values) for each in original._operands]
        return DebugRecord(original._keyword, cast("list[Metadata]", operands))

    def _part(self, part: Part, values: dict[Value, Value]) -> Part:
        if isinstance(part, Local):
            return values.get(part, part)
        if isinstance(part, (MetadataValue, DIArgList)):
            return part._rebuilt([self._described(each, values) for each in part._parts()])
        return self._change(part) if isinstance(part, Printable) else part

    def _described(self, part: Part, values: dict[Value, Value]) -> Part:
        """A variable whose global was left out has no known value."""
        copy = self._part(part, values)
        if copy is None and isinstance(part, Value):
            return self._unknown(mapped(part._type, self._change))
        return copy
