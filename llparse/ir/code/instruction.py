"""What all instructions share, and the debug records that come before them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast, overload

from llparse.docstrings import Documented
from llparse.ir.code.signatures import InstructionSignature
from llparse.ir.core.comments import Commented
from llparse.ir.core.fields import slots
from llparse.ir.core.objects import NOWHERE, Printable, expect, expect_word
from llparse.ir.core.sequences import ComparableView, Sources, View, spliced
from llparse.ir.meta.attachments import Attachable
from llparse.ir.meta.debuginfo import DILabel, DILocalVariable, DILocation
from llparse.ir.meta.metadata import Attached, DIExpression, Metadata, Node, as_operand
from llparse.ir.operands import rules
from llparse.ir.operands.expressions import cast_source
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Local, Value, check_local_name
from llparse.ir.typesystem.types import FunctionType
from llparse.messages import EditError, counted
from llparse.spec.instructions import (
    DEBUG_RECORD_OPERANDS,
    DEBUG_RECORDS,
    HAVE_SIDE_EFFECTS,
    TERMINATORS,
)

if TYPE_CHECKING:
    from llparse.ir.code.function import Block, Function
    from llparse.ir.module import Module
    from llparse.syntax.spans import Span

T = TypeVar("T")
U = TypeVar("U")

CLASSES: dict[str, type[Instruction]] = {}
"""The class of each opcode."""

_NODE_OF = itemgetter(1)


class Parent:
    """Leads from the instructions of a block to the block, so that they can move all at once."""

    __slots__ = ("block",)

    def __init__(self, block: Block | None) -> None:
        self.block = block


NO_PARENT = Parent(None)


class Instruction(Local, Attachable, Commented):
    """The base of all instructions. A `Builder` makes new ones."""

    __slots__ = slots(
        types="_form",
        references="_operands _attachments",
        children="_records",
        bookkeeping="_parent _signature",
    )
    _opcodes: ClassVar[Sequence[str]] = ()
    _pairs_start: ClassVar[int | None] = None
    """Where the operands start to come in pairs that are each valid or not by themselves."""
    _parent: Parent
    _form: Form
    _operands: list[Value]
    _signature: InstructionSignature | None
    _records: tuple[DebugRecord, ...]

    def __init_subclass__(cls) -> None:
        CLASSES.update(dict.fromkeys(vars(cls).get("_opcodes", ()), cls))

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("instructions are made by llparse.Builder")

    @property
    def opcode(self) -> str:
        """The instruction's keyword, such as "add". It can be set to another of its class."""
        return self._form.opcode

    @opcode.setter
    def opcode(self, opcode: str) -> None:
        expect_word(opcode, self._opcodes, f"opcode of a {type(self).__name__}")
        self._update(self._form._replace(opcode=opcode))

    @property
    def operands(self) -> MutableSequence[Value]:
        """All operands, blocks included, in the order of the text."""
        view = _Operands()
        view._instruction = self
        return view

    @operands.setter
    def operands(self, operands: Iterable[Value]) -> None:
        self.operands[:] = operands

    @property
    def flags(self) -> frozenset[str]:
        """Keywords such as `nsw`, `fast` and `volatile`. Change them as in `flags -= {"nsw"}`."""
        return self._form.flags

    @flags.setter
    def flags(self, flags: Iterable[str]) -> None:
        flags = [flags] if isinstance(flags, str) else flags
        self._update(self._form._replace(flags=frozenset(flags)))

    @property
    def block(self) -> Block | None:
        """The block that holds this, or None once it is erased."""
        return self._parent.block

    _block = block

    @property
    def is_terminator(self) -> bool:
        """Whether this kind of instruction ends a block."""
        return self._form.opcode in TERMINATORS

    @property
    def has_side_effects(self) -> bool:
        """False if erasing this changes nothing else, provided that its value is not used.

        Terminators, exception pads and calls of the `llvm.dbg` intrinsics count as having them.
        """
        form = self._form
        if form.opcode == "load":
            return "volatile" in form.flags or form.ordering not in (None, "unordered")
        return form.opcode in TERMINATORS or form.opcode in HAVE_SIDE_EFFECTS

    @property
    def successors(self) -> list[Block]:
        """The blocks that a terminator can go to: one for each edge."""
        return []

    @property
    def next(self) -> Instruction | None:
        """The instruction after this one in its block, or None."""
        return self._placed()._instructions._after(self)

    @property
    def previous(self) -> Instruction | None:
        """The instruction before this one in its block, or None."""
        return self._placed()._instructions._before(self)

    @property
    def debug_records(self) -> tuple[DebugRecord, ...]:
        """The `#dbg_` records just before this instruction."""
        return self._records

    @property
    def debug_location(self) -> DILocation | None:
        """The place in the source that `!dbg` gives, or None."""
        for kind, node in self._attachments:
            if kind == "dbg" and isinstance(node, DILocation):
                return node
        return None

    @debug_location.setter
    def debug_location(self, location: DILocation | None) -> None:
        self._set_debug_node(
            None if location is None else expect(location, DILocation, "a location")
        )

    def operand_span(self, index: int) -> Span | None:
        """Return where an operand was read, without its type. None if this is new or was edited.

        `index` counts in `operands`, so 0 is the callee of a call, and 1 its first argument.
        """
        module = self.module
        if module is None or self._origin == NOWHERE or self in module._editor.journal.changed:
            return None
        from llparse.syntax.spans import operand_spans

        return operand_spans(module._source, self._origin)[index]

    def replace_operand(self, old: Value, new: Value) -> None:
        """Use `new` wherever this has `old` as an operand, like LLVM's `replaceUsesOfWith`."""
        if expect(old, Value, "the old operand") not in self._operands:
            raise EditError(f"{old.reference} is no operand of {self._label}")
        self.operands = [new if operand is old else operand for operand in self._operands]

    def move_before(self, other: Instruction) -> None:
        """Move this before another instruction of its function. Debug records stay behind."""
        self._move(expect(other, Instruction, "the place")._placed(), other)

    def move_after(self, other: Instruction) -> None:
        """Move this after another instruction of its function. Debug records stay behind."""
        self._move(expect(other, Instruction, "the place")._placed(), other.next)

    def move_to_end(self, block: Block) -> None:
        """Move this to the end of a block of its function, which must have no terminator."""
        self._move(block, None)

    def _move(self, block: Block, before: Instruction | None) -> None:
        old = self._placed()
        if getattr(block, "function", None) is not old._function:
            raise EditError(f"{self._label} can only move to a block of its own function")
        if before is self or (block is old and before is self.next):
            return
        block._check_place(self, before)
        self._home()._editor.move(self, block, before)

    def _placed(self) -> Block:
        self._home()
        assert self._parent.block is not None
        return self._parent.block

    def _home_function(self) -> Function:
        return self._placed()._placed()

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
        added = set(new).difference(self._operands)
        module._editor.check(self, [*added, *form.types(), type], rules.features(form, new))
        module._editor.set(self, form=form, operands=new, type=type)

    def _check(self, operands: Sequence[Value]) -> None:
        """Refuse operands that do not suit the function."""

    def _splice(self, start: int, stop: int, operands: list[Value], sources: Sources) -> None:
        """Replace a stretch of the operands. Subclasses keep what runs in parallel in step."""
        old, head = self._operands, self._pairs_start
        if head is None or start < head or (len(operands) - (stop - start)) % 2:
            self._update(self._form, spliced(old, start, stop, operands))
            return
        # A phi or a switch can be long, so only the pairs that change are checked.
        editor, new = self._home()._editor, [expect(e, Value, "an operand") for e in operands]
        first, last = start - start % 2, stop + stop % 2
        pairs = [*old[first:start], *new, *old[stop:last]]
        rules.result_type(self._form, [*old[:head], *pairs], is_typed=False)
        self._check_pairs(pairs, range(first, last))
        is_emptied = not new and stop - start == len(old)
        editor.check(self, new, rules.features(self._form, ()) if is_emptied else ())
        editor.splice(self, "operands", start, stop, new)

    def _check_pairs(self, pairs: Sequence[Value], replaced: range) -> None:
        """Refuse new pairs of operands that conflict with those that stay."""

    def _slice(self, start: int, end: int | None = None) -> View[T]:
        """Return a view of some operands, which can grow and shrink."""

        def splice(first: int, last: int, items: list[T], sources: Sources) -> None:
            offset = range(len(self._operands))[start:end].start
            moved = [None if at is None else at + offset for at in sources]
            self._splice(first + offset, last + offset, cast("list[Value]", items), moved)

        return View(lambda: cast("list[T]", self._operands[start:end]), splice)

    def _splice_pairs(
        self, start: int, stop: int, pairs: Sequence[tuple[Value, Value]], sources: Sources
    ) -> None:
        head = self._pairs_start or 0
        moved = [None if at is None else head + 2 * at + half for at in sources for half in (0, 1)]
        operands = [each for pair in pairs for each in expect_pair(pair)]
        self._splice(head + 2 * start, head + 2 * stop, operands, moved)

    def _check_attachments(self, attached: Attached) -> None:
        if len(dict(attached)) < len(attached):
            raise EditError("an instruction can have only one attachment of each kind")

    def _is_call_of(self, *prefixes: str) -> bool:
        """Tell if this calls a function whose name starts with one of some prefixes."""
        return False

    def _cast_source(self) -> Value | None:
        return cast_source(self._form, self._operands)

    def _parts(self) -> Sequence[Printable]:
        if self._attachments:
            return [*self._operands, *map(_NODE_OF, self._attachments)]
        return self._operands

    def _mentions(self) -> Sequence[Printable]:
        """The text of a call does not give the type of the pointer that is called."""
        typed = self._operands[isinstance(self._form.type, FunctionType) :]
        return [*self._parts(), *self._form.types(), *[each._type for each in typed]]

    def _forget_text(self) -> None:
        """The debug records of a snippet are linked one by one, as its instructions are."""
        self._origin, self._records, self._signature = NOWHERE, (), None

    def _contents(self) -> dict[str, object]:
        return super()._contents() | {"_form": self._form.contents()}

    @property
    def _body(self) -> Function | None:
        block = self._parent.block
        return None if block is None else block._function

    @property
    def _noun(self) -> str:
        return f"'{self._form.opcode}'"


def expect_pair(pair: tuple[T, U]) -> tuple[T, U]:
    if not isinstance(pair, (tuple, list)) or len(pair) != 2:
        raise EditError(f"expected a pair of a value and a block, not {pair!r}")
    return pair


class _Operands(ComparableView[Value]):
    __slots__ = ("_instruction",)
    _instruction: Instruction

    def __iter__(self) -> Iterator[Value]:
        return iter(self._instruction._operands.copy())

    def _read(self) -> Sequence[Value]:
        return self._instruction._operands

    def _splice(self, start: int, stop: int, items: list[Value], sources: Sources) -> None:
        self._instruction._splice(start, stop, items, sources)


class Operand(Documented, Generic[T]):
    """A named operand."""

    def __init__(self, at: int) -> None:
        self._at = at

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: Instruction, cls: type) -> T: ...
    def __get__(self, owner: Instruction | None, cls: type) -> object:
        return self if owner is None else owner._operands[self._at]

    def __set__(self, owner: Instruction, value: T) -> None:
        owner.operands[self._at] = cast(Value, value)


class LastOperand(Operand[T]):
    """An operand that can be left out, and is then None."""

    def __get__(self, owner: Instruction | None, cls: type) -> Any:
        if owner is None:
            return self
        return owner._operands[self._at] if len(owner._operands) > self._at else None

    def __set__(self, owner: Instruction, value: T) -> None:
        owner.operands[self._at :] = [] if value is None else [cast(Value, value)]


class Detail(Documented, Generic[T]):
    """A field of an instruction that is no operand."""

    def __init__(self, field: str) -> None:
        self._field = field

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: Instruction, cls: type) -> T: ...
    def __get__(self, owner: Instruction | None, cls: type) -> Self | T:
        return self if owner is None else getattr(owner._form, self._field)

    def __set__(self, owner: Instruction, value: T) -> None:
        change: dict[str, Any] = {self._field: tuple(value) if isinstance(value, list) else value}
        owner._update(owner._form._replace(**change))


class DebugRecord(Commented):
    """A debug record, such as `#dbg_value(...)`."""

    __slots__ = slots(scalars="_keyword", references="_operands", bookkeeping="_origin _owner")

    def __init__(self, keyword: str, operands: list[Metadata], origin: int = NOWHERE) -> None:
        self._keyword, self._operands, self._origin = keyword, operands, origin
        self._owner: Instruction | Block | None = None
        """A block holds records only while no instruction follows them."""

    @property
    def module(self) -> Module | None:
        """The module that holds this, or None once it is erased."""
        return None if self._owner is None else self._owner.module

    @property
    def function(self) -> Function | None:
        """The function that holds this, or None once it is erased."""
        return self._body

    @property
    def instruction(self) -> Instruction | None:
        """The instruction that this comes before."""
        return self._owner if isinstance(self._owner, Instruction) else None

    @property
    def kind(self) -> str:
        """What follows `#dbg_`, such as "value", "declare", "assign" or "label"."""
        return self._keyword.removeprefix("#dbg_")

    @property
    def operands(self) -> MutableSequence[Metadata]:
        """The metadata in its parentheses."""
        return View(lambda: self._operands, self._splice)

    @property
    def value(self) -> Metadata:
        """The value or address of the variable. A `#dbg_label` has none."""
        return None if self.kind == "label" else self._operands[0]

    @value.setter
    def value(self, value: Metadata) -> None:
        self.operands[0] = value

    @property
    def variable(self) -> DILocalVariable | DILabel:
        """The source variable that this describes. For a `#dbg_label`, it is the label."""
        return cast("DILocalVariable | DILabel", self._operands[self.kind != "label"])

    @variable.setter
    def variable(self, variable: DILocalVariable | DILabel) -> None:
        self.operands[self.kind != "label"] = variable

    @property
    def expression(self) -> DIExpression | None:
        """How the variable is computed from `value`. A `#dbg_label` has none."""
        return None if self.kind == "label" else cast(DIExpression, self._operands[2])

    @expression.setter
    def expression(self, expression: DIExpression) -> None:
        self.operands[2:3] = [expression]

    @property
    def debug_location(self) -> DILocation:
        """The place in the source."""
        return cast("DILocation", self._operands[-1])

    @debug_location.setter
    def debug_location(self, location: DILocation) -> None:
        self.operands[-1] = location

    def erase(self) -> None:
        """Remove this record."""
        self._home().erase(self)

    def _splice(self, start: int, stop: int, items: list[Metadata], sources: Sources) -> None:
        operands = spliced(self._operands, start, stop, map(as_operand, items))
        check_record(self._keyword, [isinstance(o, (Node, DIExpression)) for o in operands])
        self._change(operands=operands)

    def _parts(self) -> Sequence[Metadata]:
        return self._operands

    @property
    def _body(self) -> Function | None:
        return None if self._owner is None else self._owner._body

    @property
    def _is_debug_info(self) -> bool:
        return True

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
