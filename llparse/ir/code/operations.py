"""The instructions that compute a value or touch memory, one class for each shape."""

from __future__ import annotations

from collections.abc import MutableSequence
from typing import TYPE_CHECKING, cast

from llparse.ir.code.instruction import Detail, Instruction, LastOperand, Operand
from llparse.ir.core.sequences import Pairs, Sources, View, list_property, spliced
from llparse.ir.operands.constants import Constant
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.ir.typesystem.types import ArrayType, Type
from llparse.spec.instructions import CASTS, FLOAT_BINARY, INTEGER_BINARY

if TYPE_CHECKING:
    from llparse.ir.code.function import Block


class Unary(Instruction):
    """`fneg` and `freeze`"""

    __slots__ = ()
    _opcodes = ("fneg", "freeze")
    value: Operand[Value] = Operand(0)


class Binary(Instruction):
    """`add`, `fmul`, `shl`, `and` and the like"""

    __slots__ = ()
    _opcodes = (*INTEGER_BINARY, *FLOAT_BINARY)
    lhs: Operand[Value] = Operand(0)
    rhs: Operand[Value] = Operand(1)


class Compare(Instruction):
    """`icmp` and `fcmp`"""

    __slots__ = ()
    _opcodes = ("icmp", "fcmp")
    predicate: Detail[str] = Detail("word")
    lhs: Operand[Value] = Operand(0)
    rhs: Operand[Value] = Operand(1)


class Cast(Instruction):
    """`trunc`, `bitcast` and the like"""

    __slots__ = ()
    _opcodes = CASTS
    value: Operand[Value] = Operand(0)
    target_type: Detail[Type] = Detail("type")


class Select(Instruction):
    """`select`"""

    __slots__ = ()
    _opcodes = ("select",)
    condition: Operand[Value] = Operand(0)
    if_true: Operand[Value] = Operand(1)
    if_false: Operand[Value] = Operand(2)


class ExtractElement(Instruction):
    """`extractelement`"""

    __slots__ = ()
    _opcodes = ("extractelement",)
    vector: Operand[Value] = Operand(0)
    index: Operand[Value] = Operand(1)


class InsertElement(Instruction):
    """`insertelement`"""

    __slots__ = ()
    _opcodes = ("insertelement",)
    vector: Operand[Value] = Operand(0)
    value: Operand[Value] = Operand(1)
    index: Operand[Value] = Operand(2)


class ShuffleVector(Instruction):
    """`shufflevector`"""

    __slots__ = ()
    _opcodes = ("shufflevector",)
    lhs: Operand[Value] = Operand(0)
    rhs: Operand[Value] = Operand(1)
    mask: Operand[Constant] = Operand(2)


class ExtractValue(Instruction):
    """`extractvalue`"""

    __slots__ = ()
    _opcodes = ("extractvalue",)
    aggregate: Operand[Value] = Operand(0)
    indices: Detail[tuple[int, ...]] = Detail("indices")


class InsertValue(Instruction):
    """`insertvalue`"""

    __slots__ = ()
    _opcodes = ("insertvalue",)
    aggregate: Operand[Value] = Operand(0)
    value: Operand[Value] = Operand(1)
    indices: Detail[tuple[int, ...]] = Detail("indices")


class Phi(Instruction):
    """`phi`"""

    __slots__ = ()
    _opcodes = ("phi",)
    _pairs_start = 0

    @list_property
    def incoming(self) -> MutableSequence[tuple[Value, Block]]:
        """Pairs of a value and the block that it comes from."""
        return View(lambda: Pairs(self._operands, 0), self._splice_pairs)

    def value_for(self, block: Block) -> Value:
        """Return the value that comes from a block. Raise KeyError if there is none."""
        places = self._home()._editor.places_of(self, block)
        if not (at := min((each for each in places if each % 2), default=0)):
            raise KeyError(block)
        return self._operands[at - 1]


class VAArg(Instruction):
    """`va_arg`"""

    __slots__ = ()
    _opcodes = ("va_arg",)
    pointer: Operand[Value] = Operand(0)
    value_type: Detail[Type] = Detail("type")


class Alloca(Instruction):
    """`alloca`. `count` and `align` are None where they are not written."""

    __slots__ = ()
    _opcodes = ("alloca",)
    allocated_type: Detail[Type] = Detail("type")
    count: LastOperand[Value | None] = LastOperand(0)
    align: Detail[int | None] = Detail("align")
    addrspace: Detail[int] = Detail("addrspace")


class _Ordered(Instruction):
    __slots__ = ()
    ordering: Detail[str | None] = Detail("ordering")
    syncscope: Detail[str] = Detail("syncscope")


class _Access(_Ordered):
    __slots__ = ()
    align: Detail[int | None] = Detail("align")


class Fence(_Ordered):
    """`fence`"""

    __slots__ = ()
    _opcodes = ("fence",)


class Load(_Access):
    """`load`. It is atomic if it has an `ordering`."""

    __slots__ = ()
    _opcodes = ("load",)
    value_type: Detail[Type] = Detail("type")
    pointer: Operand[Value] = Operand(0)


class Store(_Access):
    """`store`. It is atomic if it has an `ordering`."""

    __slots__ = ()
    _opcodes = ("store",)
    value: Operand[Value] = Operand(0)
    pointer: Operand[Value] = Operand(1)


class CmpXchg(_Access):
    """`cmpxchg`"""

    __slots__ = ()
    _opcodes = ("cmpxchg",)
    pointer: Operand[Value] = Operand(0)
    expected: Operand[Value] = Operand(1)
    value: Operand[Value] = Operand(2)
    failure_ordering: Detail[str] = Detail("failure_ordering")


class AtomicRMW(_Access):
    """`atomicrmw`"""

    __slots__ = ()
    _opcodes = ("atomicrmw",)
    operation: Detail[str] = Detail("word")
    pointer: Operand[Value] = Operand(0)
    value: Operand[Value] = Operand(1)


class GetElementPtr(Instruction):
    """`getelementptr`"""

    __slots__ = ()
    _opcodes = ("getelementptr",)
    source_type: Detail[Type] = Detail("type")
    pointer: Operand[Value] = Operand(0)

    @list_property
    def indices(self) -> MutableSequence[Value]:
        return self._slice(1)


class LandingPad(Instruction):
    """`landingpad`"""

    __slots__ = ()
    _opcodes = ("landingpad",)

    @property
    def is_cleanup(self) -> bool:
        return bool(self._form.word)

    @is_cleanup.setter
    def is_cleanup(self, is_cleanup: bool) -> None:
        self._update(self._form._replace(word="cleanup" if is_cleanup else ""))

    @list_property
    def clauses(self) -> MutableSequence[tuple[str, Constant]]:
        """Pairs of "catch" or "filter" and a constant."""

        def read() -> list[tuple[str, Constant]]:
            values = cast("list[Constant]", self._operands)
            return list(zip(self._form.clauses, values, strict=True))

        def splice(start: int, stop: int, items: list[tuple[str, Constant]], _: Sources) -> None:
            clauses = spliced(read(), start, stop, items)
            form = self._form._replace(clauses=tuple(kind for kind, _ in clauses))
            self._update(form, [value for _, value in clauses])

        return View(read, splice)

    def _splice(self, start: int, stop: int, operands: list[Value], sources: Sources) -> None:
        """The type of a new operand tells whether it is caught or is a filter."""
        kinds = [
            "filter" if isinstance(getattr(o, "type", 0), ArrayType) else "catch" for o in operands
        ]
        form = self._form._replace(clauses=tuple(spliced(self._form.clauses, start, stop, kinds)))
        self._update(form, spliced(self._operands, start, stop, operands))


class Pad(Instruction):
    """`catchpad` and `cleanuppad`"""

    __slots__ = ()
    _opcodes = ("catchpad", "cleanuppad")
    parent: Operand[Value] = Operand(0)

    @list_property
    def args(self) -> MutableSequence[Value]:
        return self._slice(1)


def implied_alignment(instruction: Instruction, layout: DataLayout) -> int | None:
    """Return what LLVM takes for an instruction's `align` if none is written."""
    if isinstance(instruction, Alloca):
        return layout.preferred_align(instruction.allocated_type)
    if isinstance(instruction, (Load, Store)):
        return layout.abi_align(instruction._form.type or instruction._operands[0]._type)
    if isinstance(instruction, (CmpXchg, AtomicRMW)):
        size = layout.store_size(instruction._operands[1]._type)
        return size if size.bit_count() == 1 else None
    return None
