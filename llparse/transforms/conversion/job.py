"""What the steps of a conversion share.

A module passes through states that no release accepts, so the steps edit it without the checks.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Protocol

from llparse.diagnostics import Diagnostic, counted, diagnose
from llparse.ir.code.function import Argument, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.meta.metadata import DIArgList, MetadataValue, Node
from llparse.ir.module import Module
from llparse.ir.operands import rules
from llparse.ir.operands.constants import Poison
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import VOID, FunctionType, PointerType, Type
from llparse.transforms.copying import FreshNames


class Span(Protocol):
    @property
    def since(self) -> int: ...
    @property
    def until(self) -> int: ...


class Job:
    def __init__(self, module: Module, target: int) -> None:
        self.module, self.source, self.target = module, module.llvm, target
        self.editor = module._editor
        self.refusals: list[Diagnostic] = []
        self._losses: Counter[str] = Counter()
        self._first_losses: dict[str, int] = {}
        self._replacements: dict[Any, Any] = {}
        self._names: dict[Function, FreshNames] = {}
        self.editor.uses.forget()

    def has(self, feature: Span) -> bool:
        return feature.since <= self.target <= feature.until

    def holders(self) -> list[Any]:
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

    def touch(self, holder: Editable, released: Iterable[Any] = ()) -> None:
        """`released` are the parts that the holder no longer has."""
        self.editor.touch(holder)
        for part in released:
            node = part.value if isinstance(part, MetadataValue) else part
            if isinstance(node, Node):
                self.editor.journal.released.add(node)

    def set_field(self, node: Node, name: str, value: Any) -> None:
        """None removes the field."""
        values = node._loaded()
        self.touch(node, [values.pop(name, None)])
        if value is not None:
            values[name] = value

    def adopt(self, node: Any) -> Any:
        node._module = self.module
        self.module._nodes.append(node)
        return node

    def update(self, instruction: Instruction, operands: Iterable[Value], **changes: Any) -> None:
        """Each instruction gets a form of its own, as printers expect."""
        instruction._form = instruction._form._replace(**changes)
        instruction._operands = list(operands)
        self.touch(instruction)

    def emit(
        self,
        before: Instruction,
        opcode: str,
        *operands: Value,
        result: Type | None = None,
        **form: Any,
    ) -> Instruction:
        """Insert an instruction. It gets a name, so that no other is renumbered."""
        shape, block = Form(opcode, **form), before._placed()
        result = result or rules.result_type(shape, operands, self.module._is_typed)
        instruction = Instruction._detached(shape, operands, result)
        if result is not VOID:
            function = block._placed()
            if function not in self._names:
                self._names[function] = FreshNames(function._local_names())
            instruction._name = self._names[function].after(opcode)
        self.editor.place(block, before, [instruction])
        self.touch(instruction)
        return instruction

    def declare(self, name: str, signature: FunctionType) -> Function:
        """Return the function of this name and type. If the name is taken, it gets a suffix."""
        found = self.module.get(name)
        if isinstance(found, Function) and found._value_type is signature:
            return found
        name = name if found is None else FreshNames(self.module._symbols).after(name)
        function = Function._detached(name, signature, self.code_pointer(signature))
        function._set_params([Argument(each, None) for each in signature.params])
        self.editor.enter([function])
        return function

    def code_pointer(self, signature: FunctionType) -> PointerType:
        module = self.module
        return PointerType(
            signature if module._is_typed else None, module._layout.program_addrspace
        )

    def remove(self, instruction: Instruction, replacement: Value | None = None) -> None:
        """Its users get the replacement at the next `flush`."""
        block = instruction._placed()
        self.touch(instruction, instruction._parts())
        if instruction._name is not None:
            block._placed()._local_names().pop(instruction._name)
        block._unlink(instruction)
        if replacement is not None:
            self._replacements[instruction] = replacement

    def discard(self, function: Function, replacement: Function | None = None) -> None:
        """Remove the declaration of an intrinsic."""
        self.module.functions._discard(function)
        self.editor.journal.removed.update({function._origin} - {NOWHERE})
        function._module = None
        if replacement is not None:
            self._replacements[function] = replacement

    def flush(self) -> None:
        self.editor.uses.forget()
        for function in self.module.functions if self._replacements else ():
            for statement in function._statements():
                operands = list(map(self._replaced, statement._operands))
                if operands != statement._operands:
                    statement._operands = operands
                    self.touch(statement)
        self._replacements.clear()

    def _replaced(self, part: Any) -> Any:
        if isinstance(part, (MetadataValue, DIArgList)):
            return part._rebuilt(list(map(self._replaced, part._parts())))
        path: dict[Any, None] = {}
        while part in self._replacements:
            path[part] = None
            following = self._replacements[part]
            part = Poison(part._type) if following in path else following  # dead code has cycles
        if len(path) > 1:
            self._replacements.update(dict.fromkeys(path, part))
        return part
