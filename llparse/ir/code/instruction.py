"""What all instructions share, and the debug records that come before them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, overload

from llparse.diagnostics import EditError, counted
from llparse.ir.core.objects import NOWHERE, Change, Editable, expect, expect_word
from llparse.ir.core.sequences import ListView, View
from llparse.ir.meta.metadata import Attachable, Attached, DIExpression, Metadata, Node, as_operand
from llparse.ir.operands import rules
from llparse.ir.operands.expressions import cast_source
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Local, Value, check_local_name
from llparse.ir.typesystem.types import Type
from llparse.spec.instructions import DEBUG_RECORD_OPERANDS, DEBUG_RECORDS, TERMINATORS

if TYPE_CHECKING:
    from llparse.ir.code.function import Block, Function
    from llparse.ir.module import Module

T = TypeVar("T")

CLASSES: dict[str, type[Instruction]] = {}
"""The class of each opcode."""


class Instruction(Local, Attachable):
    """The base of all instructions. A `Builder` makes new ones."""

    __slots__ = ("_attachments", "_block", "_form", "_operands", "_records")
    _opcodes: ClassVar[Sequence[str]] = ()
    _block: Block | None
    _form: Form
    _operands: list[Any]
    _records: tuple[DebugRecord, ...]

    def __init_subclass__(cls) -> None:
        CLASSES.update(dict.fromkeys(vars(cls).get("_opcodes", ()), cls))

    def __init__(self) -> None:
        raise TypeError("instructions are made by llparse.Builder")

    @staticmethod
    def _detached(form: Form, operands: Iterable[Value], type: Type) -> Instruction:
        """Make an instruction that is in no block yet. Nothing is checked."""
        self = object.__new__(CLASSES[form.opcode])
        self._form, self._operands, self._type = form, list(operands), type
        self._name, self._origin, self._block = None, NOWHERE, None
        self._attachments = self._records = ()
        return self

    @property
    def opcode(self) -> str:
        return self._form.opcode

    @opcode.setter
    def opcode(self, opcode: str) -> None:
        expect_word(opcode, self._opcodes, f"opcode of a {type(self).__name__}")
        self._update(self._form._replace(opcode=opcode))

    @property
    def operands(self) -> MutableSequence[Any]:
        """All operands, blocks included, in the order of the text."""
        view = _Operands()
        view._instruction = self
        return view

    @property
    def flags(self) -> frozenset[str]:
        """Keywords such as `nsw`, `inbounds`, `fast` and `volatile`."""
        return self._form.flags

    @flags.setter
    def flags(self, flags: Iterable[str]) -> None:
        flags = [flags] if isinstance(flags, str) else flags
        self._update(self._form._replace(flags=frozenset(flags)))

    @property
    def block(self) -> Block | None:
        """The block that holds this, or None once it is erased."""
        return self._block

    @property
    def is_terminator(self) -> bool:
        return self._form.opcode in TERMINATORS

    @property
    def successors(self) -> list[Block]:
        """The blocks that a terminator can go to: one for each edge."""
        return []

    @property
    def next(self) -> Instruction | None:
        return self._placed()._instructions._after(self)

    @property
    def previous(self) -> Instruction | None:
        return self._placed()._instructions._before(self)

    @property
    def debug_records(self) -> tuple[DebugRecord, ...]:
        """The `#dbg_` records just before this instruction."""
        return self._records

    def move_before(self, other: Instruction) -> None:
        """Move this within its function. Debug records stay where they are."""
        self._move(expect(other, Instruction, "the place")._placed(), other)

    def move_after(self, other: Instruction) -> None:
        self._move(expect(other, Instruction, "the place")._placed(), other.next)

    def move_to_end(self, block: Block) -> None:
        self._move(block, None)

    def _move(self, block: Block, before: Instruction | None) -> None:
        old = self._placed()
        if getattr(block, "function", None) is not old._function:
            raise EditError(f"{self._label} can only move to a block of its own function")
        if before is self or (block is old and before is self.next):
            return
        block._check_place(self, before)
        old._unlink(self)
        block._link(self, before)

    def _placed(self) -> Block:
        self._home()
        assert self._block is not None
        return self._block

    def _update(self, form: Form, operands: Iterable[Value] | None = None) -> None:
        """Change the form or the operands, if the result is a valid instruction."""
        module = self._home()
        given = self._operands if operands is None else operands
        new = [expect(operand, Value, "an operand") for operand in given]
        if form == self._form and new == self._operands:
            return
        type = rules.result_type(form, new, module._is_typed)
        self._check(new)
        if type is not self._type:
            if users := self.users:
                change = f"from '{self._type}' to '{type}'"
                has = counted(len(users), "user")
                raise EditError(f"{self._label} has {has}, so its type cannot change {change}")
            if self._name is not None:
                check_local_name(self._name, type)
        with module._editor.requiring(rules.features(form, new)):
            self._edit(self._operands, [*new, *form.types(), type])
        self._form, self._operands, self._type = form._replace(), new, type

    def _check(self, operands: Sequence[Value]) -> None:
        """Refuse operands that do not suit the function."""

    def _extend(self, *operands: Value) -> None:
        """Add operands that the caller has checked, in constant time."""
        self._edit(added=operands)
        self._form = self._form._replace()
        self._operands += operands

    def _slice(self, start: int, end: int | None = None) -> MutableSequence[Any]:
        """Return a view of some operands, which can grow and shrink."""

        def write(items: list[Any]) -> None:
            operands = list(self._operands)
            operands[start:end] = items
            self._update(self._form, operands)

        return View(lambda: self._operands[start:end], write)

    def _check_attachments(self, attached: Attached) -> None:
        if len(dict(attached)) < len(attached):
            raise EditError("an instruction can have only one attachment of each kind")

    def _cast_source(self) -> Value | None:
        return cast_source(self._form, self._operands)

    def _parts(self) -> Sequence[Any]:
        if self._attachments:
            return self._operands + [node for _, node in self._attachments]
        return self._operands

    def _map_parts(self, change: Change) -> None:
        self._operands = list(map(change, self._operands))
        self._attachments = tuple((kind, change(node)) for kind, node in self._attachments)

    @property
    def _body(self) -> Function | None:
        return None if self._block is None else self._block._function

    @property
    def _noun(self) -> str:
        return f"'{self._form.opcode}'"


class _Operands(ListView[Any]):
    __slots__ = ("_instruction",)
    _instruction: Instruction

    def __iter__(self) -> Iterator[Any]:
        return iter(self._instruction._operands)  # an edit puts a new list in its place

    def _read(self) -> Sequence[Any]:
        return self._instruction._operands

    def _write(self, items: list[Any]) -> None:
        self._instruction._update(self._instruction._form, items)

    __eq__ = View.__eq__
    __repr__ = View.__repr__


class Operand(Generic[T]):
    """A named operand."""

    def __init__(self, at: int) -> None:
        self._at = at

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: Instruction, cls: type) -> T: ...
    def __get__(self, owner: Instruction | None, cls: type) -> Any:
        return self if owner is None else owner._operands[self._at]

    def __set__(self, owner: Instruction, value: T) -> None:
        owner.operands[self._at] = value


class LastOperand(Operand[T]):
    """An operand that can be left out, and is then None."""

    def __get__(self, owner: Instruction | None, cls: type) -> Any:
        if owner is None:
            return self
        return owner._operands[self._at] if len(owner._operands) > self._at else None

    def __set__(self, owner: Instruction, value: T) -> None:
        owner.operands[self._at :] = [] if value is None else [value]


class Detail(Generic[T]):
    """A field of an instruction that is no operand."""

    def __init__(self, field: str) -> None:
        self._field = field

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: Instruction, cls: type) -> T: ...
    def __get__(self, owner: Instruction | None, cls: type) -> Any:
        return self if owner is None else getattr(owner._form, self._field)

    def __set__(self, owner: Instruction, value: T) -> None:
        change: dict[str, Any] = {self._field: tuple(value) if isinstance(value, list) else value}
        owner._update(owner._form._replace(**change))


class DebugRecord(Editable):
    """`#dbg_value(...)` and its kin. `kind` is "value", "declare", "assign" or "label"."""

    __slots__ = ("_keyword", "_operands", "_origin", "_owner")

    def __init__(self, keyword: str, operands: list[Any], origin: int = NOWHERE) -> None:
        self._keyword, self._operands, self._origin = keyword, operands, origin
        self._owner: Instruction | Block | None = None
        """A block holds records only while no instruction follows them."""

    @property
    def module(self) -> Module | None:
        return None if self._owner is None else self._owner.module

    @property
    def function(self) -> Function | None:
        return self._body

    @property
    def instruction(self) -> Instruction | None:
        """The instruction that this comes before."""
        return self._owner if isinstance(self._owner, Instruction) else None

    @property
    def kind(self) -> str:
        return self._keyword.removeprefix("#dbg_")

    @property
    def operands(self) -> MutableSequence[Any]:
        return View(lambda: self._operands, self._write)

    @property
    def value(self) -> Metadata:
        """The value or address of the variable. A `#dbg_label` has none."""
        return None if self.kind == "label" else self._operands[0]

    @value.setter
    def value(self, value: Metadata) -> None:
        self.operands[0] = value

    @property
    def variable(self) -> Any:
        """The DILocalVariable, or the DILabel."""
        return self._operands[self.kind != "label"]

    @variable.setter
    def variable(self, variable: Node) -> None:
        self.operands[self.kind != "label"] = variable

    @property
    def expression(self) -> Any:
        return None if self.kind == "label" else self._operands[2]

    @expression.setter
    def expression(self, expression: DIExpression) -> None:
        self.operands[2:3] = [expression]

    @property
    def debug_location(self) -> Any:
        return self._operands[-1]

    @debug_location.setter
    def debug_location(self, location: Node) -> None:
        self.operands[-1] = location

    def erase(self) -> None:
        self._home().erase(self)

    def _write(self, items: list[Any]) -> None:
        operands = list(map(as_operand, items))
        check_record(self._keyword, [isinstance(o, (Node, DIExpression)) for o in operands])
        self._edit(self._operands, operands)
        self._operands = operands

    def _parts(self) -> Sequence[Any]:
        return self._operands

    def _map_parts(self, change: Change) -> None:
        self._operands = list(map(change, self._operands))

    @property
    def _body(self) -> Function | None:
        return None if self._owner is None else self._owner._body

    @property
    def _label(self) -> str:
        return f"a {self._keyword} record"


def check_record(keyword: str, are_nodes: Sequence[bool]) -> None:
    wanted = DEBUG_RECORD_OPERANDS[expect_word(keyword, DEBUG_RECORDS, "debug record")]
    if len(are_nodes) != len(wanted):
        raise EditError(f"'{keyword}' takes {len(wanted)} operands, not {len(are_nodes)}")
    for at, (is_node, needs_node) in enumerate(zip(are_nodes, wanted, strict=True)):
        if needs_node and not is_node:
            raise rules.OperandError(f"this operand of '{keyword}' must be a metadata node", at)
