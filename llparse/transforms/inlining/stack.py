"""The memory that an inlined function had in its frame."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from llparse.builder.calls import musttail_before
from llparse.builder.emitter import Emitter, entry_alloca, is_static_alloca
from llparse.ir.attrs.attributes import Attribute
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Argument, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.edit.editor import editor_of
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import I1, I8, I64, PointerType, Type


def static_allocas(function: Function) -> list[Instruction]:
    return [each for each in function.blocks[0].instructions if is_static_alloca(each)]


def hoist_allocas(allocas: Sequence[Instruction], caller: Function) -> None:
    """Only an `alloca` in the entry block is made once, however often the code runs."""
    entry = caller.blocks[0]
    for each in reversed(allocas):
        if each is not entry.instructions[0]:
            editor_of(caller).move(each, entry, entry.instructions[0])


def passed_arguments(call: CallSite, callee: Function) -> dict[Value, Value]:
    """Return what stands for each parameter. For `byval` that is a copy, made before the call."""
    values: dict[Value, Value] = {}
    passed = zip(callee.params, call.args, call._form.arg_attributes, strict=False)
    for param, argument, attributes in passed:
        named = {
            each.name: each for each in (*param._attributes, *attributes) if not each.is_string
        }
        values[param] = _copy_of(argument, param, named, call) if "byval" in named else argument
    return values


def _copy_of(
    argument: Value, param: Argument, attributes: dict[str, Attribute], call: CallSite
) -> Value:
    module, caller, pointer = call._home(), call._home_function(), argument.type
    assert isinstance(pointer, PointerType)
    type = attributes["byval"].value or pointer.pointee
    assert isinstance(type, Type)
    layout = module.datalayout
    align = max(
        layout.preferred_align(type), attributes["align"].value if "align" in attributes else 1
    )
    copy = entry_alloca(caller, type, param.name and f"{param.name}.copy", align)
    ends = [Emitter(call).pointer_to(I8, each) for each in (copy, argument)]
    size = ConstantInt(I64, layout.alloc_size(type))
    overloads = [*(each.type for each in ends), I64]
    Emitter(call).intrinsic("llvm.memcpy", overloads, *ends, size, ConstantInt(I1, 0))
    return Emitter(call).pointer_cast(copy, pointer)


def free_dynamic_allocas(
    code: list[Instruction], static: Collection[Instruction], call: CallSite
) -> None:
    """Give the stack back at each return, or a call in a loop would use it up."""
    if all(each.opcode != "alloca" or each in static for each in code):
        return
    module = call._home()
    pointer = module.pointer_type(I8, module._layout.alloca_addrspace)
    first = next(each for each in code if each not in static)
    saved = Emitter(first).intrinsic("llvm.stacksave", [pointer])
    for ret in code:
        if ret.opcode == "ret" and not musttail_before(ret):
            Emitter(ret).intrinsic("llvm.stackrestore", [pointer], saved)
