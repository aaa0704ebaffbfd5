"""What upgrading and converting share: a few steps that are made of the editor's primitives.

A module passes through states that no release accepts, so nothing here is checked.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from llparse.builder.declaring import declare, intrinsic_header
from llparse.builder.emitter import Emitter
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Argument, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import NOWHERE
from llparse.ir.edit.replacing import substitute
from llparse.ir.module import Module
from llparse.ir.operands.constants import Poison
from llparse.ir.operands.values import Value
from llparse.ir.semantics.mangling import mangled
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import VOID, FunctionType, Type
from llparse.spec.checks import Rule
from llparse.spec.releases import MIXED_POINTERS, Feature


class Rewriter:
    """Rewrites a module for the release `target`.

    With `imitates_llvm`, the result is to the letter what LLVM makes on reading, down to the hints
    that it loses. Without, new instructions get names, so that no others are renumbered.
    """

    def __init__(self, module: Module, target: int, imitates_llvm: bool) -> None:
        self.module, self.editor = module, module._editor
        self.target, self.imitates_llvm = target, imitates_llvm

    def accepts(self, feature: Feature) -> bool:
        """Tell whether the target has a feature."""
        return feature.holds_in(self.target)

    def enforces(self, rule: Rule) -> bool:
        """Tell whether the target refuses what breaks a rule."""
        return rule.holds_in(self.target)

    def instructions(self) -> Iterator[Instruction]:
        for function in self.module.functions:
            yield from function.instructions

    def calls_by_intrinsic(self) -> dict[Function, list[CallSite]]:
        calls: dict[Function, list[CallSite]] = defaultdict(list)
        for call in self.instructions():
            if isinstance(call, CallSite):
                callee = call._operands[0]
                if isinstance(callee, Function) and callee.is_intrinsic:
                    calls[callee].append(call)
        return calls

    def before(self, instruction: Instruction, like: Instruction | None = None) -> Emitter:
        """Return the place before an instruction, with its debug location or that of `like`."""
        emit = Emitter(instruction, names_values=not self.imitates_llvm)
        emit.debug_location = (like or instruction).debug_location
        return emit

    def declare(self, name: str, signature: FunctionType) -> Function:
        """Return the function of this name and type. If the name is taken, it gets a suffix."""
        found = self.module.get(name)
        if isinstance(found, Function) and self.has_signature(found, signature):
            return found
        return declare(self.module, name, signature)

    def has_signature(self, symbol: GlobalValue, signature: FunctionType) -> bool:
        """A release that reads each typed pointer as `ptr` sees no difference between them."""
        if symbol._value_type is signature:
            return True
        spellings = {mangled(e, erases_pointees=True) for e in (symbol._value_type, signature)}
        return self.imitates_llvm and self.accepts(MIXED_POINTERS) and len(spellings) == 1

    def intrinsic(self, stem: str, *overloads: Type) -> Function:
        """Return the declaration of one of the target's intrinsics, named without `llvm.`."""
        return self.declare(*intrinsic_header(self.module, f"llvm.{stem}", overloads))

    def set_signature(self, function: Function, type: FunctionType, *params: Argument) -> None:
        """Change the type of a declaration. Without `params`, it gets plain ones."""
        for param in function._params:
            self.editor.unlink(param)
        for param in params or [Argument(each, None) for each in type.params]:
            self.editor.link(param, function)
        self.editor.set(
            function, value_type=type, type=self.module.pointer_type(type, function.addrspace)
        )
        if type.return_type is VOID:
            self.editor.set(function, return_attributes=())

    def redirect(
        self, call: CallSite, callee: Function, args: Sequence[Value], sets: Sequence[Attributes]
    ) -> None:
        """Give a call another callee, and other arguments with these attributes."""
        type, rest = callee._value_type, call._operands[1 + len(call._form.arg_attributes) :]
        form = call._form._replace(type=type, arg_attributes=tuple(sets))
        if type.return_type is not call._type:
            form = form._replace(return_attributes=())
        if type.return_type is VOID:
            self.editor.rename(call, None)
        self.editor.set(call, form=form, operands=[callee, *args, *rest], type=type.return_type)

    def replace(self, old: Instruction, new: Value) -> None:
        """Put a value in the place of an instruction. A new instruction inherits its name."""
        name = old._name
        self.remove(old, new)
        if name is not None and isinstance(new, Instruction) and new._origin == NOWHERE:
            self.editor.rename(new, name)

    def remove(self, old: Instruction | Function, replacement: Value | None = None) -> None:
        """Remove an instruction, or the declaration of an intrinsic."""
        if replacement is not None:
            # Unreachable code may hold a cycle of instructions that only pass a value on.
            substitute(self.module, old, Poison(old._type) if replacement is old else replacement)
        if isinstance(old, Function):
            self.editor.remove(old)
        else:
            self.editor.unlink(old)
