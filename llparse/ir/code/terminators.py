"""The instructions that end a block, other than `invoke` and `callbr`."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import TYPE_CHECKING, Any

from llparse.diagnostics import EditError
from llparse.ir.code.instruction import Instruction, LastOperand, Operand
from llparse.ir.code.operations import flat_pairs
from llparse.ir.core.sequences import View
from llparse.ir.operands import rules
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import LABEL, VOID, Type

if TYPE_CHECKING:
    from llparse.ir.code.function import Block


class Terminator(Instruction):
    """The base of the instructions that end a block."""

    __slots__ = ()

    @property
    def successors(self) -> list[Block]:
        return [operand for operand in self._operands if operand._type is LABEL]


class Ret(Terminator):
    """`ret`. `value` is None for `ret void`."""

    __slots__ = ()
    _opcodes = ("ret",)
    value: LastOperand[Value | None] = LastOperand(0)

    def _check(self, operands: Sequence[Value]) -> None:
        assert self._body is not None
        check_return(self._body.return_type, operands)


def check_return(wanted: Type, operands: Sequence[Value]) -> None:
    given = operands[0]._type if operands else VOID
    if given is not wanted:
        raise EditError(f"this function returns '{wanted}', not '{given}'")


class Br(Terminator):
    """`br`. Assign to `operands[:]` to add or drop the condition."""

    __slots__ = ()
    _opcodes = ("br",)

    @property
    def condition(self) -> Value | None:
        return self._operands[0] if len(self._operands) == 3 else None

    @condition.setter
    def condition(self, condition: Value) -> None:
        self._update(self._form, [condition, *self.targets])

    @property
    def targets(self) -> MutableSequence[Block]:
        """The one target, or those for true and for false."""
        return self._slice(-2)


class Switch(Terminator):
    """`switch`"""

    __slots__ = ()
    _opcodes = ("switch",)
    value: Operand[Value] = Operand(0)
    default: Operand[Block] = Operand(1)

    @property
    def cases(self) -> MutableSequence[tuple[ConstantInt, Block]]:
        """Pairs of a constant, for which a Python integer will do, and a block."""

        def operands(cases: list[Any]) -> list[Value]:
            type = self.value._type
            cases = [(ConstantInt(type, k) if isinstance(k, int) else k, to) for k, to in cases]
            return self._operands[:2] + flat_pairs(cases)

        def append(case: tuple[ConstantInt, Block]) -> None:
            head = operands([case])
            rules.result_type(self._form, head, is_typed=False)
            if head[2] in self._operands:
                raise EditError(f"this 'switch' already has a case for '{head[2]}'")
            self._extend(*head[2:])

        return View(
            lambda: list(zip(self._operands[2::2], self._operands[3::2], strict=True)),
            lambda cases: self._update(self._form, operands(cases)),
            append,
        )


class IndirectBr(Terminator):
    """`indirectbr`"""

    __slots__ = ()
    _opcodes = ("indirectbr",)
    address: Operand[Value] = Operand(0)

    @property
    def targets(self) -> MutableSequence[Block]:
        return self._slice(1)


class Unreachable(Terminator):
    """`unreachable`"""

    __slots__ = ()
    _opcodes = ("unreachable",)


class Resume(Terminator):
    """`resume`"""

    __slots__ = ()
    _opcodes = ("resume",)
    value: Operand[Value] = Operand(0)


class CatchSwitch(Terminator):
    """`catchswitch`. `unwind` is None for `unwind to caller`."""

    __slots__ = ()
    _opcodes = ("catchswitch",)
    parent: Operand[Value] = Operand(0)

    @property
    def handlers(self) -> MutableSequence[Block]:
        return self._slice(1, -1 if self._form.unwinds else None)

    @property
    def unwind(self) -> Block | None:
        return self._operands[-1] if self._form.unwinds else None

    @unwind.setter
    def unwind(self, block: Block | None) -> None:
        operands = [self.parent, *self.handlers, *([] if block is None else [block])]
        self._update(self._form._replace(unwinds=block is not None), operands)


class CatchRet(Terminator):
    """`catchret`"""

    __slots__ = ()
    _opcodes = ("catchret",)
    pad: Operand[Value] = Operand(0)
    target: Operand[Block] = Operand(1)


class CleanupRet(Terminator):
    """`cleanupret`. `unwind` is None for `unwind to caller`."""

    __slots__ = ()
    _opcodes = ("cleanupret",)
    pad: Operand[Value] = Operand(0)
    unwind: LastOperand[Block | None] = LastOperand(1)
