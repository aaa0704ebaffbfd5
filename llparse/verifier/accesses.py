"""What can be kept in memory, and what can be accessed atomically."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.code.instruction import Instruction
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.ir.typesystem.types import (
    X86_AMX,
    ArrayType,
    ByteType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from llparse.spec import checks
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.types import is_scalable, storage_problems, target_type_problems

_ACCESSED_OPERAND = {"store": 0, "cmpxchg": 1, "atomicrmw": 1}
MEMORY_OPCODES = frozenset({"alloca", "load", "getelementptr", *_ACCESSED_OPERAND})


def memory_problems(instruction: Instruction, layout: DataLayout) -> Problems:
    """These depend only on the form."""
    form, operands = instruction._form, instruction._operands
    type = form.type or operands[_ACCESSED_OPERAND[form.opcode]]._type
    if form.opcode == "getelementptr":
        if (
            isinstance(type, StructType)
            and len(operands) > 1
            and (is_scalable(type) or any(is_scalable(each._type) for each in operands[2:3]))
        ):
            message = "a struct cannot be indexed where scalable vectors are involved"
            yield Problem(message, rule=checks.SCALABLE_INDICES)
        if _indexes_sub_byte_lanes(type, operands[2:], layout):
            message = "a vector cannot be indexed unless its elements are whole bytes"
            yield Problem(message, rule=checks.SUB_BYTE_LANES)
        return
    yield from storage_problems(type, f"'{form.opcode}'")
    if form.opcode == "alloca" and type is X86_AMX:
        yield Problem("'alloca' cannot have the type 'x86_amx'", "x86_amx", checks.AMX_USES)
    if form.opcode == "alloca":
        yield from target_type_problems(type, "local")
        if form.addrspace != (stack := layout.alloca_addrspace):
            message = f"an 'alloca' must be in address space {stack}, as the data layout says"
            yield Problem(message, "alloca", checks.STACK_ADDRESS_SPACES)
        is_amdgpu = instruction._home().triple.startswith(("amdgcn", "r600"))
        if is_amdgpu and form.addrspace != checks.AMDGPU_STACK_SPACE:
            message = f"an 'alloca' for AMDGPU must be in address space {checks.AMDGPU_STACK_SPACE}"
            yield Problem(message, "alloca", checks.AMDGPU_STACK)
    if "swifterror" in form.flags:
        rule = checks.SWIFTERROR_ALLOCAS
        if not isinstance(type, PointerType):
            yield Problem(
                "an 'alloca' that is 'swifterror' must hold a pointer", "swifterror", rule
            )
        elif any(not isinstance(each, ConstantInt) or each.value != 1 for each in operands):
            yield Problem("an 'alloca' that is 'swifterror' cannot be an array", "swifterror", rule)
    if form.ordering is not None:
        yield from _atomic_problems(instruction, type, layout)


def _indexes_sub_byte_lanes(type: Type, indices: Sequence[Value], layout: DataLayout) -> bool:
    for index in indices:
        if isinstance(type, VectorType):
            return isinstance(type.element, IntType) and layout.size_in_bits(type.element) % 8 > 0
        if isinstance(type, ArrayType):
            type = type.element
        elif isinstance(type, StructType) and isinstance(index, ConstantInt):
            type = type._parts()[index.unsigned]
        else:
            break
    return False


def _atomic_problems(instruction: Instruction, type: Type, layout: DataLayout) -> Problems:
    form = instruction._form
    what = f"'{form.opcode} {form.word}'" if form.word else f"an atomic '{form.opcode}'"
    unsuited = Problem(f"{what} cannot have the type '{type}'")
    if "elementwise" in form.flags:
        if not isinstance(type, VectorType):
            yield Problem(f"'elementwise' needs a vector, not '{type}'", "elementwise")
        if form.ordering == "seq_cst":
            yield Problem("'elementwise' and 'seq_cst' exclude each other", "seq_cst")
    if form.word == "xchg" and isinstance(type, ByteType):
        yield unsuited
        return
    if form.opcode == "cmpxchg" and not isinstance(type, (IntType, PointerType)):
        yield Problem(f"'cmpxchg' needs an integer or a pointer, not '{type}'")
        return
    if not isinstance(type.scalar, (IntType, ByteType, FloatType, PointerType)) or is_scalable(
        type
    ):
        yield Problem(f"{what} needs an integer, a float or a pointer, not '{type}'")
        return
    if isinstance(type, VectorType) and "elementwise" not in form.flags:
        if form.opcode != "atomicrmw":
            message = f"{what} needs an integer, a float or a pointer, not '{type}'"
            yield Problem(message, rule=checks.ATOMIC_VECTORS)
        elif form.word == "xchg":
            yield unsuited
        else:
            yield unsuited._replace(rule=checks.ATOMIC_FLOAT_VECTORS)
    if form.word and isinstance(type, PointerType):
        yield unsuited._replace(rule=checks.ATOMIC_POINTER_EXCHANGE)
    bits = layout.size_in_bits(type)
    if bits < 8 or bits.bit_count() > 1:
        yield Problem(f"{what} needs a size in bytes that is a power of two, unlike '{type}'")
