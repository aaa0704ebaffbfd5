"""Why the stack may tie code to its function: a part's own frame is gone when it returns."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence

from llparse.analysis.dominance import Dominators
from llparse.builder.emitter import is_static_alloca
from llparse.graphs import reachable
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Alloca, Load, Store
from llparse.ir.core.objects import Printable
from llparse.ir.typesystem.types import PointerType


def stack_obstacles(
    function: Function, code: Sequence[Instruction], is_outside: Callable[[Printable], bool]
) -> Iterator[str]:
    """The code may take from the stack only between a save and a restore of its own."""
    saves = [each for each in code if each._is_call_of("llvm.stacksave")]
    restores = {each for each in code if each._is_call_of("llvm.stackrestore")}
    tree = Dominators(function) if saves else None
    paired: set[Instruction] = set()
    for save in saves:
        own = _restores_of(save)
        if not own or any(is_outside(e) or (tree and not tree.dominates(save, e)) for e in own):
            yield f"{save._label} saves the stack for code outside them"
        paired.update(own)
    for restore in restores - paired:
        yield f"{restore._label} restores a stack that was saved outside them"
    for each in code:
        if isinstance(each, CallSite):
            for argument, attributes in zip(each.args, each.arg_attributes, strict=True):
                if "inalloca" in attributes and is_outside(argument.strip_pointer_casts()):
                    yield f"the 'inalloca' arguments of {each._label} must lie in its own frame"
        is_fixed = each.block is function.blocks[0] and is_static_alloca(each)
        if isinstance(each, Alloca) and not is_fixed:
            earlier = (save for save in saves if tree and tree.dominates(save, each))
            frees = {restore for save in earlier for restore in _restores_of(save)}
            users = reachable(list[Instruction]([each]), _users_of_pointer)
            if any(map(is_outside, (*users, *_code_until(each, frees, is_outside)))):
                yield f"the memory of {each._label} would be freed when the new function returns"


def _code_until(
    start: Instruction, ends: Collection[Instruction], is_outside: Callable[[Printable], bool]
) -> Iterator[Instruction]:
    """Yield what may run from an instruction on, up to one of `ends` or to the first outside."""

    def following(instruction: Instruction) -> list[Instruction]:
        if instruction in ends or is_outside(instruction):
            return []
        after = instruction.next
        return [after] if after else [block.instructions[0] for block in instruction.successors]

    return reachable([start], following)


def _restores_of(save: Instruction) -> list[Instruction]:
    """Follow a saved stack, also through a variable as at -O0. Give up if it goes elsewhere."""

    def carriers(value: Instruction) -> list[Instruction]:
        if isinstance(value, Store):
            return [value.pointer] if isinstance(value.pointer, Alloca) else []
        return [each for each in value.non_debug_users if isinstance(each, Instruction)]

    found = list(reachable([save], carriers))[1:]
    restores = [each for each in found if each._is_call_of("llvm.stackrestore")]
    stores = [each for each in found if isinstance(each, Store)]
    is_plain = all(isinstance(each, (Alloca, Load, Store)) or each in restores for each in found)
    is_sole = all(each.value is save and isinstance(each.pointer, Alloca) for each in stores)
    return restores if is_plain and is_sole else []


def _users_of_pointer(value: Instruction) -> list[Instruction]:
    is_derived = isinstance(value.type, PointerType) and not isinstance(value, Load)
    return [e for e in value.non_debug_users if isinstance(e, Instruction)] if is_derived else []
