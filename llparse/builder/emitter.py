"""A place in a function, and instructions that are made there without text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from llparse import ir
from llparse.builder.declaring import declare_intrinsic
from llparse.ir.code.factory import new_instruction
from llparse.ir.core.names import numbered_name
from llparse.ir.edit.editor import editor_of
from llparse.ir.meta.metadata import Attached
from llparse.ir.operands.constants import zero
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import I32, I64, VOID, shaped_like
from llparse.spec.instructions import BLOCK_LEADERS


class Emitter:
    """Inserts instructions before another or at the end of a block, as LLVM's IRBuilder does.

    Only the type rules are checked: it is for the caller to know that the code may stand there.
    With `is_after`, the place is after the instruction, or at the start of the block. With
    `names_values`, each result is named after its opcode, so that no other value is renumbered.
    """

    def __init__(
        self, anchor: ir.Instruction | ir.Block, is_after: bool = False, names_values: bool = False
    ) -> None:
        self.anchor, self._is_after, self._names_values = anchor, is_after, names_values
        self.debug_location = anchor.debug_location if isinstance(anchor, ir.Instruction) else None
        """What each new instruction gets, unless it has a location of its own."""

    @property
    def module(self) -> ir.Module:
        return self.anchor._home()

    # ---- The place

    def insertion_point(
        self, first: ir.Instruction | None = None
    ) -> tuple[ir.Block, ir.Instruction | None]:
        """Return the block, and the instruction before which code goes that starts with `first`."""
        anchor = self.anchor
        if isinstance(anchor, ir.Block):
            block, instruction = anchor, None
        else:
            block, instruction = anchor._placed(), anchor
        if not self._is_after:
            return block, instruction
        before = block._instructions._after(instruction)
        if first is None or first._form.opcode not in BLOCK_LEADERS:
            while before is not None and before._form.opcode in BLOCK_LEADERS:
                before = before.next
        return block, before

    def advance(self, block: ir.Block, before: ir.Instruction | None) -> None:
        """Move the insertion point past the code that was just inserted."""
        neighbor = block._instructions._before(before) if self._is_after else before
        if (anchor := neighbor or block) is not self.anchor:
            editor_of(block).log.assign(self, "anchor", anchor)

    def locate(self, new: ir.Instruction) -> None:
        """Give a new instruction the location of this place, unless it has one."""
        if self.debug_location is not None and "dbg" not in new.attachments:
            editor_of(new).set_attachments(new, (("dbg", self.debug_location), *new._attachments))

    # ---- Instructions

    def __call__(
        self,
        form: Form | str,
        *operands: ir.Value,
        result: ir.Type | None = None,
        name: str | None = None,
        attachments: Attached = (),
    ) -> ir.Instruction:
        """Insert an instruction. A caller that gives the `result` type vouches for the operands."""
        module, form = self.module, Form(form) if isinstance(form, str) else form
        new = new_instruction(
            form, operands, is_typed=module._is_typed, result=result, attachments=attachments
        )
        block, before = self.insertion_point(new)
        if name is not None:
            new._initialize(name=block._placed().unique_name(name))
        elif self._names_values and new.type is not VOID:
            new._initialize(name=numbered_name(new.opcode, block._placed()._local_names()))
        module._editor.link(new, block, before)
        self.locate(new)
        self.advance(block, before)
        return new

    def call(self, callee: ir.Function, *args: ir.Value) -> ir.Call:
        return cast(ir.Call, self(call_form(callee, args), callee, *args))

    def intrinsic(self, name: str, overloads: Sequence[ir.Type], *args: ir.Value) -> ir.Call:
        """Call an intrinsic such as `llvm.umax`, and declare it if need be."""
        return self.call(declare_intrinsic(self.module, name, overloads), *args)

    def cast(self, opcode: str, value: ir.Value, type: ir.Type) -> ir.Value:
        """Cast a value, unless it has the type already."""
        return value if value.type is type else self(Form(opcode, type=type), value)

    def pointer_cast(self, pointer: ir.Value, type: ir.PointerType) -> ir.Value:
        """Cast a pointer as needed. A constant gives a constant."""
        if isinstance(pointer, ir.Constant):
            return ir.pointer_cast(pointer, type)
        is_same_space = addrspace_of(pointer) == type.addrspace
        return self.cast("bitcast" if is_same_space else "addrspacecast", pointer, type)

    def pointer_to(self, pointee: ir.Type, pointer: ir.Value) -> ir.Value:
        """Cast a typed pointer so that it points to `pointee`. An opaque one stays as it is."""
        return self.pointer_cast(pointer, self.module.pointer_type(pointee, addrspace_of(pointer)))

    def compare(self, predicate: str, left: ir.Value, right: ir.Value) -> ir.Value:
        opcode = "fcmp" if isinstance(left.type.scalar, ir.FloatType) else "icmp"
        return self(Form(opcode, word=predicate), left, right)

    def choose(
        self, predicate: str, left: ir.Value, right: ir.Value, yes: ir.Value, no: ir.Value
    ) -> ir.Value:
        """Select one of two values by a comparison."""
        return self("select", self.compare(predicate, left, right), yes, no)

    def number(self, type: ir.Type, value: float) -> ir.Value:
        """Return an integer or a float, in each lane if the type is a vector."""
        scalar = type.scalar
        lane: ir.Constant = (
            ir.ConstantInt(scalar, int(value))
            if isinstance(scalar, ir.IntType)
            else ir.ConstantFloat(scalar, value)
        )
        if not isinstance(type, ir.VectorType):
            return lane
        if not type.scalable:
            return ir.ConstantAggregate(type, [lane] * type.count)
        first = self("insertelement", ir.Poison(type), lane, ir.ConstantInt(I64, 0))
        return self("shufflevector", first, ir.Poison(type), zero(shaped_like(type, I32)))


def call_form(callee: ir.Function, args: Sequence[ir.Value]) -> Form:
    sets = ((),) * len(args)
    return Form("call", type=callee.value_type, arg_attributes=sets, convention=callee._convention)


def addrspace_of(pointer: ir.Value) -> int:
    return cast(ir.PointerType, pointer.type.scalar).addrspace


def entry_alloca(
    function: ir.Function, type: ir.Type, name: str | None, align: int | None = None
) -> ir.Alloca:
    """Add a variable at the start of a function, where it is made only once."""
    form = Form(
        "alloca", type=type, align=align, addrspace=function._home()._layout.alloca_addrspace
    )
    return cast(ir.Alloca, Emitter(function.blocks[0], is_after=True)(form, name=name))


def is_static_alloca(instruction: ir.Instruction) -> bool:
    """Tell if an `alloca` has a fixed size. It is for the caller to ask if it is in the entry."""
    if not isinstance(instruction, ir.Alloca) or "inalloca" in instruction.flags:
        return False
    return instruction.count is None or isinstance(instruction.count, ir.ConstantInt)
