"""Inserting single instructions, for transforms that know them to be right in their place."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.builder.intrinsics import declare_intrinsic
from llparse.ir.code.factory import new_instruction
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.meta.metadata import Attached
from llparse.ir.operands.constants import Constant, ConstantInt
from llparse.ir.operands.expressions import pointer_cast
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.semantics.intrinsics import exact_intrinsic
from llparse.ir.typesystem.types import PointerType, Type


def emit(
    place: Instruction | Block,
    form: Form | str,
    *operands: Value,
    result: Type | None = None,
    name: str | None = None,
    attachments: Attached = (),
) -> Instruction:
    """Insert an instruction before another, or at the end of a block."""
    block, before = (place, None) if isinstance(place, Block) else (place._placed(), place)
    module, form = block._home(), Form(form) if isinstance(form, str) else form
    instruction = new_instruction(
        form, operands, is_typed=module._is_typed, result=result, name=name, attachments=attachments
    )
    module._editor.link(instruction, block, before)
    return instruction


def location_of(instruction: Instruction) -> Attached:
    return tuple(pair for pair in instruction._attachments if pair[0] == "dbg")


def call_form(callee: Function, args: Sequence[Value]) -> Form:
    return Form("call", type=callee._value_type, arg_attributes=((),) * len(args))


def emit_call(place: Instruction | Block, callee: Function, *args: Value) -> Instruction:
    location = location_of(place) if isinstance(place, Instruction) else ()
    return emit(place, call_form(callee, args), callee, *args, attachments=location)


def emit_intrinsic(
    place: Instruction, name: str, overloads: Sequence[Type], *args: Value
) -> Instruction:
    """Call an intrinsic. `overloads` are left out in the releases where it has none."""
    module = place._home()
    count = len(exact_intrinsic(name, module.llvm).constraints)
    return emit_call(place, declare_intrinsic(module, name, overloads[:count]), *args)


def emit_pointer_cast(place: Instruction, pointer: Value, type: PointerType) -> Value:
    if isinstance(pointer, Constant) or pointer._type is type:
        return pointer_cast(pointer, type) if isinstance(pointer, Constant) else pointer
    is_same_space = getattr(pointer._type, "addrspace", None) == type.addrspace
    return emit(place, Form("bitcast" if is_same_space else "addrspacecast", type=type), pointer)


def entry_alloca(function: Function, type: Type, name: str | None, align: int) -> Instruction:
    space = function._home()._layout.alloca_addrspace
    form = Form("alloca", type=type, align=align, addrspace=space)
    return emit(function.blocks[0]._instructions[0], form, name=name and function.unique_name(name))


def is_static_alloca(instruction: Instruction) -> bool:
    """Tell if an `alloca` has a fixed size. It is for the caller to ask if it is in the entry."""
    is_plain = instruction.opcode == "alloca" and "inalloca" not in instruction.flags
    return is_plain and all(isinstance(each, ConstantInt) for each in instruction._operands)
