"""Calls. Their operands are the callee, the arguments, those of the bundles, then any labels."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from llparse.ir.attrs.attributes import Attributes, AttributeSet
from llparse.ir.code.instruction import Detail, Instruction, Operand
from llparse.ir.code.terminators import Terminator
from llparse.ir.core.objects import expect
from llparse.ir.core.sequences import View
from llparse.ir.operands.form import Form
from llparse.ir.operands.rules import expect_convention
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import FunctionType, Type

if TYPE_CHECKING:
    from llparse.ir.code.function import Block, Function


class Bundle(NamedTuple):
    """An operand bundle: `"deopt"(i32 1)`."""

    tag: str
    operands: Sequence[Value]


class CallSite(Instruction):
    """The base of `call`, `invoke` and `callbr`."""

    __slots__ = ()
    function_type: Detail[FunctionType] = Detail("type")

    @property
    def callee(self) -> Value:
        """What is called. When it is set to a function, the call takes that function's type."""
        callee: Value = self._operands[0]
        return callee

    @callee.setter
    def callee(self, callee: Value) -> None:
        self.retarget(callee, self.args)

    @property
    def called_function(self) -> Function | None:
        """The function that is called, through any casts. None for an indirect call."""
        callee: Any = self.callee.strip_pointer_casts()
        return callee if isinstance(callee, GlobalValue) and callee._kind == "function" else None  # type: ignore[return-value]

    @property
    def args(self) -> MutableSequence[Value]:
        return View(
            lambda: self._operands[1 : 1 + len(self._form.arg_attributes)],
            lambda args: self.retarget(self.callee, args),
        )

    def retarget(self, callee: Value, args: Sequence[Value]) -> None:
        """Change the callee and the arguments at once. Those that stay keep their attributes."""
        form, args = self._form, [expect(each, Value, "an argument") for each in args]
        old = self._operands[1 : 1 + len(form.arg_attributes)]
        if callee is not self.callee or [a._type for a in args] != [a._type for a in old]:
            form = form._replace(type=self._signature(expect(callee, Value, "a callee"), args))
        form = form._replace(arg_attributes=_carried_over(old, form.arg_attributes, args))
        if form.type.return_type is not self._type:  # type: ignore[union-attr]
            form = form._replace(return_attributes=())
        self._update(form, [callee, *args, *self._operands[1 + len(old) :]])

    @property
    def calling_convention(self) -> str:
        return self._form.convention

    @calling_convention.setter
    def calling_convention(self, convention: str) -> None:
        self._update(self._form._replace(convention=expect_convention(convention)))

    @property
    def attributes(self) -> AttributeSet:
        return self._attribute_set("attributes", "f", None)

    @property
    def return_attributes(self) -> AttributeSet:
        return self._attribute_set("return_attributes", "r", self._type)

    @property
    def arg_attributes(self) -> tuple[AttributeSet, ...]:
        return tuple(map(self._argument_set, range(len(self._form.arg_attributes))))

    @property
    def bundles(self) -> MutableSequence[Bundle]:
        def read() -> list[Bundle]:
            rest = iter(self._operands[1 + len(self._form.arg_attributes) :])
            return [Bundle(tag, tuple(islice(rest, size))) for tag, size in self._form.bundles]

        def write(bundles: list[Bundle]) -> None:
            sizes = tuple((expect(tag, str, "a tag"), len(values)) for tag, values in bundles)
            operands = list(self._operands)
            operands[1 + len(self._form.arg_attributes) : labels_start(self._form)] = [
                value for _, values in bundles for value in values
            ]
            self._update(self._form._replace(bundles=sizes), operands)

        return View(read, write)

    def _signature(self, callee: Value, args: list[Value]) -> FunctionType:
        if isinstance(callee, InlineAsm):
            return callee.function_type
        known = getattr(callee, "value_type", None) if isinstance(callee, GlobalValue) else None
        known = known or getattr(callee._type, "pointee", None)
        if isinstance(known, FunctionType):
            return known
        if self.function_type.is_vararg:
            return self.function_type
        return FunctionType(self._type, [each._type for each in args])

    def _attribute_set(self, field: str, place: str, type: Type | None) -> AttributeSet:
        def write(attributes: Any) -> None:
            self._form = self._form._replace(**{field: attributes})

        return AttributeSet(self, place, type, lambda: getattr(self._form, field), write)

    def _argument_set(self, at: int) -> AttributeSet:
        def write(attributes: Attributes) -> None:
            sets = self._form.arg_attributes
            self._form = self._form._replace(
                arg_attributes=(*sets[:at], attributes, *sets[at + 1 :])
            )

        type = self._operands[1 + at]._type
        return AttributeSet(self, "p", type, lambda: self._form.arg_attributes[at], write)


class Call(CallSite):
    """`call`. `tail` is "tail", "musttail", "notail" or None."""

    __slots__ = ()
    _opcodes = ("call",)
    tail: Detail[str | None] = Detail("tail")


class _CallingTerminator(CallSite, Terminator):
    __slots__ = ()

    @property
    def successors(self) -> list[Block]:
        return self._operands[labels_start(self._form) :]


class Invoke(_CallingTerminator):
    """`invoke`"""

    __slots__ = ()
    _opcodes = ("invoke",)
    normal: Operand[Block] = Operand(-2)
    unwind: Operand[Block] = Operand(-1)


class CallBr(_CallingTerminator):
    """`callbr`"""

    __slots__ = ()
    _opcodes = ("callbr",)

    @property
    def targets(self) -> MutableSequence[Block]:
        """The default target, and then the indirect ones."""
        return self._slice(labels_start(self._form))


def labels_start(form: Form) -> int:
    return 1 + len(form.arg_attributes) + sum(size for _, size in form.bundles)


def _carried_over(
    old: list[Value], sets: tuple[Attributes, ...], new: list[Value]
) -> tuple[Attributes, ...]:
    if len(old) == len(new):
        pairs = zip(old, new, sets, strict=True)
        return tuple(kept if before._type is now._type else () for before, now, kept in pairs)
    waiting: dict[Value, list[Attributes]] = {}
    for value, attributes in zip(reversed(old), reversed(sets), strict=True):
        waiting.setdefault(value, []).append(attributes)
    return tuple(waiting[value].pop() if waiting.get(value) else () for value in new)
