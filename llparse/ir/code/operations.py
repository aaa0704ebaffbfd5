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
    """An instruction with one operand: `fneg` or `freeze`."""

    __slots__ = ()
    _opcodes = ("fneg", "freeze")
    value: Operand[Value] = Operand(0)
    """The operand."""


class Binary(Instruction):
    """An arithmetic or bitwise instruction, such as `add`, `fmul`, `shl` or `and`."""

    __slots__ = ()
    _opcodes = (*INTEGER_BINARY, *FLOAT_BINARY)
    lhs: Operand[Value] = Operand(0)
    """The first operand."""
    rhs: Operand[Value] = Operand(1)
    """The second operand."""


class Compare(Instruction):
    """An `icmp` or `fcmp` instruction."""

    __slots__ = ()
    _opcodes = ("icmp", "fcmp")
    predicate: Detail[str] = Detail("word")
    """The condition, such as "eq", "slt" or "oge"."""
    lhs: Operand[Value] = Operand(0)
    """The first operand."""
    rhs: Operand[Value] = Operand(1)
    """The second operand."""


class Cast(Instruction):
    """A conversion instruction, such as `trunc`, `zext` or `bitcast`."""

    __slots__ = ()
    _opcodes = CASTS
    value: Operand[Value] = Operand(0)
    """The value that is converted."""
    target_type: Detail[Type] = Detail("type")
    """The type after `to`."""


class Select(Instruction):
    """A `select` instruction."""

    __slots__ = ()
    _opcodes = ("select",)
    condition: Operand[Value] = Operand(0)
    """The `i1`, or vector of them, that chooses."""
    if_true: Operand[Value] = Operand(1)
    """The result if the condition is true."""
    if_false: Operand[Value] = Operand(2)
    """The result if the condition is false."""


class ExtractElement(Instruction):
    """An `extractelement` instruction, which reads one lane of a vector."""

    __slots__ = ()
    _opcodes = ("extractelement",)
    vector: Operand[Value] = Operand(0)
    """The vector that is read."""
    index: Operand[Value] = Operand(1)
    """The number of the lane."""


class InsertElement(Instruction):
    """An `insertelement` instruction, which gives a vector with one lane replaced."""

    __slots__ = ()
    _opcodes = ("insertelement",)
    vector: Operand[Value] = Operand(0)
    """The original vector."""
    value: Operand[Value] = Operand(1)
    """The new element."""
    index: Operand[Value] = Operand(2)
    """The number of the lane."""


class ShuffleVector(Instruction):
    """A `shufflevector` instruction, which picks lanes from two vectors."""

    __slots__ = ()
    _opcodes = ("shufflevector",)
    lhs: Operand[Value] = Operand(0)
    """The first vector."""
    rhs: Operand[Value] = Operand(1)
    """The second vector, whose lanes are numbered after those of the first."""
    mask: Operand[Constant] = Operand(2)
    """The constant vector that names the source of each lane of the result."""


class ExtractValue(Instruction):
    """An `extractvalue` instruction, which reads one member of a struct or an array."""

    __slots__ = ()
    _opcodes = ("extractvalue",)
    aggregate: Operand[Value] = Operand(0)
    """The struct or array that is read."""
    indices: Detail[tuple[int, ...]] = Detail("indices")
    """The path to the member, as Python integers."""


class InsertValue(Instruction):
    """An `insertvalue` instruction, which gives an aggregate with one member replaced."""

    __slots__ = ()
    _opcodes = ("insertvalue",)
    aggregate: Operand[Value] = Operand(0)
    """The original struct or array."""
    value: Operand[Value] = Operand(1)
    """The new member."""
    indices: Detail[tuple[int, ...]] = Detail("indices")
    """The path to the member, as Python integers."""


class Phi(Instruction):
    """A `phi` instruction, whose value depends on the block that ran before."""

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
    """A `va_arg` instruction, which reads the next variadic argument."""

    __slots__ = ()
    _opcodes = ("va_arg",)
    pointer: Operand[Value] = Operand(0)
    """The address of the `va_list`."""
    value_type: Detail[Type] = Detail("type")
    """The type of the argument."""


class Alloca(Instruction):
    """An `alloca` instruction, which reserves memory on the stack."""

    __slots__ = ()
    _opcodes = ("alloca",)
    allocated_type: Detail[Type] = Detail("type")
    """The type of one element."""
    count: LastOperand[Value | None] = LastOperand(0)
    """The number of elements, or None if it is not written, which means one."""
    align: Detail[int | None] = Detail("align")
    """The alignment in bytes, or None if it is not written."""
    addrspace: Detail[int] = Detail("addrspace")
    """The address space of the result."""


class _Ordered(Instruction):
    __slots__ = ()
    ordering: Detail[str | None] = Detail("ordering")
    """The atomic ordering, such as "acquire" or "seq_cst". None if this is not atomic."""
    syncscope: Detail[str] = Detail("syncscope")
    """The name in `syncscope("...")`. It is empty for the whole system."""


class _Access(_Ordered):
    __slots__ = ()
    align: Detail[int | None] = Detail("align")
    """The alignment of the address in bytes, or None if it is not written."""


class Fence(_Ordered):
    """A `fence` instruction, which orders atomic operations."""

    __slots__ = ()
    _opcodes = ("fence",)


class Load(_Access):
    """A `load` instruction. It is atomic if it has an `ordering`."""

    __slots__ = ()
    _opcodes = ("load",)
    value_type: Detail[Type] = Detail("type")
    """The type that is loaded."""
    pointer: Operand[Value] = Operand(0)
    """The address that is read."""


class Store(_Access):
    """A `store` instruction. It is atomic if it has an `ordering`."""

    __slots__ = ()
    _opcodes = ("store",)
    value: Operand[Value] = Operand(0)
    """The value that is stored."""
    pointer: Operand[Value] = Operand(1)
    """The address that is written."""


class CmpXchg(_Access):
    """A `cmpxchg` instruction: an atomic compare-and-exchange."""

    __slots__ = ()
    _opcodes = ("cmpxchg",)
    pointer: Operand[Value] = Operand(0)
    """The address that is read, and written on success."""
    expected: Operand[Value] = Operand(1)
    """The value that memory is compared with."""
    value: Operand[Value] = Operand(2)
    """The value that is stored on success."""
    failure_ordering: Detail[str] = Detail("failure_ordering")
    """The atomic ordering if the comparison fails."""


class AtomicRMW(_Access):
    """An `atomicrmw` instruction: an atomic read-modify-write."""

    __slots__ = ()
    _opcodes = ("atomicrmw",)
    operation: Detail[str] = Detail("word")
    """What it does, such as "add", "xchg" or "umax"."""
    pointer: Operand[Value] = Operand(0)
    """The address that is updated."""
    value: Operand[Value] = Operand(1)
    """The second operand of the operation."""


class GetElementPtr(Instruction):
    """A `getelementptr` instruction, which computes an address."""

    __slots__ = ()
    _opcodes = ("getelementptr",)
    source_type: Detail[Type] = Detail("type")
    """The type that the first index steps over."""
    pointer: Operand[Value] = Operand(0)
    """The base address."""

    @list_property
    def indices(self) -> MutableSequence[Value]:
        """The operands after the base address."""
        return self._slice(1)


class LandingPad(Instruction):
    """A `landingpad` instruction, where an exception arrives."""

    __slots__ = ()
    _opcodes = ("landingpad",)

    @property
    def is_cleanup(self) -> bool:
        """Whether it is marked `cleanup`, and so is entered for every exception."""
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
    """A `catchpad` or `cleanuppad` instruction, which starts a funclet."""

    __slots__ = ()
    _opcodes = ("catchpad", "cleanuppad")
    parent: Operand[Value] = Operand(0)
    """The pad or `catchswitch` after `within`, or the constant `none`."""

    @list_property
    def args(self) -> MutableSequence[Value]:
        """The operands in brackets, whose meaning depends on the personality."""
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
