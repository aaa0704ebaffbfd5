"""What the steps of a conversion share.

A module passes through states that no release accepts, so the steps use the editor's primitives,
which refuse nothing. `convert` checks the result, in a transaction.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from llparse.diagnostics import Diagnostic, counted, diagnose
from llparse.ir.code.factory import new_instruction
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.names import numbered_name, unused_name
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.core.releases import Releases
from llparse.ir.edit.replacing import substitute
from llparse.ir.meta.metadata import DINode
from llparse.ir.module import Module
from llparse.ir.operands.constants import Poison
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import VOID, FunctionType, PointerType, Type
from llparse.spec.releases import Span


class Job:
    def __init__(self, module: Module, target: int) -> None:
        self.module, self.source, self.target = module, module.llvm, target
        self.editor = module._editor
        self.refusals: list[Diagnostic] = []
        self._losses: Counter[str] = Counter()
        self._first_losses: dict[str, int] = {}
        self.source_releases = module._releases
        self.editor.pack_initializers()
        self.editor.set_module(known_releases=Releases(target))

    def has(self, feature: Span) -> bool:
        return feature.since <= self.target <= feature.until

    def holders(self) -> list[Editable]:
        return list(self.editor.uses.holders())

    def instructions(self) -> Iterator[Instruction]:
        for function in self.module.functions:
            yield from function.instructions

    # ---- Reporting

    def drop(self, what: str, holder: Editable | None) -> None:
        self._losses[what] += 1
        self._first_losses.setdefault(what, NOWHERE if holder is None else holder._origin)

    def refuse(self, holder: Editable | None, message: str) -> None:
        self.refusals.append(
            self._diagnostic(NOWHERE if holder is None else holder._origin, message)
        )

    def refuse_feature(self, holder: Editable, name: str, feature: Span) -> None:
        is_new = feature.since > self.target
        releases = f"{feature.since} or later" if is_new else f"{feature.until} or earlier"
        self.refuse(holder, f"{name} needs LLVM {releases}, and has no equivalent in {self.target}")

    def warnings(self) -> list[Diagnostic]:
        return [
            self._diagnostic(
                self._first_losses[what], f"dropped {what} in {counted(count, 'place')}"
            )._replace(severity="warning")
            for what, count in self._losses.items()
        ]

    def _diagnostic(self, origin: int, message: str) -> Diagnostic:
        source = self.module._source
        return diagnose(
            source, origin if origin == NOWHERE else source.skip_blanks(origin), message
        )

    # ---- Editing

    def set_field(self, node: DINode, name: str, value: object) -> None:
        """None removes the field."""
        values = {key: each for key, each in node._loaded().items() if key != name}
        self.editor.set(node, values=values if value is None else values | {name: value})

    def emit(
        self,
        before: Instruction,
        form: Form | str,
        *operands: Value,
        result: Type | None = None,
    ) -> Instruction:
        """Insert an instruction. It gets a name, so that no other is renumbered."""
        form, block = Form(form) if isinstance(form, str) else form, before._placed()
        instruction = new_instruction(form, operands, is_typed=self.module._is_typed, result=result)
        if instruction._type is not VOID:
            instruction._initialize(name=numbered_name(form.opcode, block._placed()._local_names()))
        self.editor.link(instruction, block, before)
        return instruction

    def declare(self, name: str, signature: FunctionType) -> Function:
        """Return the function of this name and type. If the name is taken, it gets a suffix."""
        found = self.module.get(name)
        if isinstance(found, Function) and found._value_type is signature:
            return found
        name = unused_name(name, self.module._symbols)
        function = Function._declaration(name, signature, self.code_pointer(signature))
        self.editor.add([function])
        return function

    def code_pointer(self, signature: FunctionType) -> PointerType:
        module = self.module
        return PointerType(
            signature if module._is_typed else None, module._layout.program_addrspace
        )

    def remove(self, old: Instruction | Function, replacement: Value | None = None) -> None:
        """Remove an instruction, or the declaration of an intrinsic."""
        if replacement is not None:
            # Unreachable code may hold a cycle of instructions that only pass a value on.
            substitute(self.module, old, Poison(old._type) if replacement is old else replacement)
        if isinstance(old, Function):
            self.editor.remove(old)
        else:
            self.editor.unlink(old)
