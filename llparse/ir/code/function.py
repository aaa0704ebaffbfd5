"""Functions, with their arguments and blocks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from types import MappingProxyType
from typing import Any, TypeVar

from llparse.diagnostics import EditError
from llparse.ir.attrs.attributes import Attributes, AttributeSet
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.code.operations import Phi
from llparse.ir.core.objects import NOWHERE, Change, Setting, expect, expect_name
from llparse.ir.core.sequences import Chain, NamedChain
from llparse.ir.operands.constants import Compound, Constant
from llparse.ir.operands.form import Form
from llparse.ir.operands.rules import convention_features, expect_convention
from llparse.ir.operands.values import Local, check_local_name
from llparse.ir.symbols.globals import GlobalObject, of_class
from llparse.ir.typesystem.types import LABEL, VOID, FunctionType, Type
from llparse.source import spell_name
from llparse.spec.instructions import BLOCK_LEADERS

L = TypeVar("L", bound=Local)


class Argument(Local):
    """A parameter of a function. Erasing one changes the function's type, but not its calls."""

    __slots__ = ("_attributes", "_function")

    def __init__(self, type: Type, name: str | None, attributes: Attributes = ()) -> None:
        self._type, self._name, self._attributes = type, name, attributes
        self._function: Function | None = None
        self._origin = NOWHERE

    @property
    def index(self) -> int:
        self._home()
        assert self._function is not None
        return self._function._params.index(self)

    @property
    def attributes(self) -> AttributeSet:
        def write(attributes: Attributes) -> None:
            self._attributes = attributes

        return AttributeSet(self, "p", self._type, lambda: self._attributes, write)

    def _edit(self, removed: Sequence[Any] = (), added: Sequence[Any] = ()) -> None:
        self._home()
        assert self._function is not None
        self._function._edit(removed, added)

    @property
    def _body(self) -> Function | None:
        return self._function


class Block(Local):
    """A basic block. As a value it is its label."""

    __slots__ = ("_function", "_instructions", "_records")

    def __init__(self, name: str | None = None, origin: int = NOWHERE) -> None:
        self._type, self._name, self._origin = LABEL, name, origin
        self._function: Function | None = None
        self._instructions: Chain[Instruction] = Chain([])
        self._records: tuple[DebugRecord, ...] = ()
        """Those that no instruction follows, while the block is being edited."""

    @property
    def instructions(self) -> Sequence[Instruction]:
        """It is safe to edit the block while iterating."""
        return self._instructions

    @property
    def terminator(self) -> Instruction | None:
        last = self._instructions[-1] if self._instructions else None
        return last if last is not None and last.is_terminator else None

    @property
    def phis(self) -> list[Phi]:
        return list(takewhile(lambda each: isinstance(each, Phi), self._walk()))  # type: ignore[arg-type]

    @property
    def successors(self) -> list[Block]:
        """The blocks that the terminator can go to, each once."""
        terminator = self.terminator
        return [] if terminator is None else list(dict.fromkeys(terminator.successors))

    @property
    def predecessors(self) -> list[Block]:
        """The blocks that can go to this one, each once."""
        jumps = [u for u in self.users if isinstance(u, Instruction) and u.is_terminator]
        return list(dict.fromkeys(jump._placed() for jump in jumps))

    def split(self, first: Instruction, name: str | None = None) -> Block:
        """Move `first` and what follows to a new block, and branch to that. Phis follow."""
        if expect(first, Instruction, "the place")._block is not self:
            raise EditError(f"{first._label} is not in {self._label}")
        if first.opcode in BLOCK_LEADERS:
            raise EditError(f"a block cannot be split before its '{first.opcode}'")
        function = self._placed()
        tail = function.add_block(name, after=self)
        self._hand_over(first, tail)
        self._home()._editor.insert(self, None, [Instruction._detached(Form("br"), [tail], VOID)])
        return tail

    def move_before(self, other: Block) -> None:
        """Move this within its function."""
        self._move(other, expect(other, Block, "the place"))

    def move_after(self, other: Block) -> None:
        blocks = expect(other, Block, "the place")._placed()._chain()
        self._move(other, blocks._after(other))

    def _move(self, other: Block, before: Block | None) -> None:
        function = self._placed()
        if other._function is not function:
            raise EditError(f"{self._label} can only move within its own function")
        if before is not self:
            function._chain()._remove(self)
            function._chain()._insert(self, before)
            function._note_edit()

    def _hand_over(self, first: Instruction | None, heir: Block) -> None:
        """Move the instructions from `first` on to the end of a block that succeeds this one."""
        moved = []
        while first is not None:
            moved.append(first)
            first = self._instructions._after(first)
        for instruction in moved:
            self._instructions._remove(instruction)
            heir._link(instruction, None)
        if moved and moved[-1].is_terminator:
            successors = set(moved[-1].successors)
            self.replace_all_uses_with(
                heir, where=lambda user: isinstance(user, Phi) and user._block in successors
            )

    def _set_instructions(self, instructions: list[Instruction]) -> None:
        self._instructions, self._records = Chain(instructions), ()

    def _walk(self) -> Iterator[Instruction]:
        """Yield the instructions without listing them all first."""
        if self._instructions._items is not None:
            yield from self._instructions
            return
        instruction = self._instructions._after(None)
        while instruction is not None:
            yield instruction
            instruction = self._instructions._after(instruction)

    def _placed(self) -> Function:
        self._home()
        assert self._function is not None
        return self._function

    def _check_place(self, instruction: Instruction, before: Instruction | None) -> None:
        self._check_between(self._instructions._before(before), instruction, before)

    def _check_between(
        self, previous: Instruction | None, instruction: Instruction, before: Instruction | None
    ) -> None:
        """A terminator or a pad may stand next to another, so that one can replace the other."""
        opcode = instruction.opcode
        if (
            opcode in BLOCK_LEADERS
            and previous is not None
            and previous.opcode not in ("phi", opcode)
        ):
            raise EditError(f"'{opcode}' cannot come after the '{previous.opcode}'")
        if (
            before is not None
            and before.opcode in BLOCK_LEADERS
            and opcode not in ("phi", before.opcode)
        ):
            raise EditError(f"'{opcode}' cannot come before the '{before.opcode}'")
        if instruction.is_terminator:
            if before is not None and not before.is_terminator:
                raise EditError(f"'{instruction.opcode}' ends a block, so it must come last")
        elif previous is not None and previous.is_terminator:
            raise EditError(
                f"'{instruction.opcode}' cannot come after the '{previous.opcode}'"
                f" that ends {self._label}"
            )

    def _link(self, instruction: Instruction, before: Instruction | None) -> None:
        self._instructions._insert(instruction, before)
        instruction._block = self
        if before is None and self._records:
            give_records(instruction, self._records)
            self._records = ()
        self._placed()._note_edit()

    def _unlink(self, instruction: Instruction) -> None:
        if instruction._records:
            give_records(self._instructions._after(instruction) or self, instruction._records)
            instruction._records = ()
        self._instructions._remove(instruction)
        instruction._block = None
        self._placed()._note_edit()

    def _statements(self) -> Iterator[Instruction | DebugRecord]:
        for instruction in self._instructions:
            yield from instruction._records
            yield instruction
        yield from self._records

    @property
    def _body(self) -> Function | None:
        return self._function


def give_records(heir: Instruction | Block, records: Sequence[DebugRecord]) -> None:
    """Put records before those that an instruction has."""
    heir._records = (*records, *heir._records)
    for record in records:
        record._owner = heir


class _Locals(NamedChain[L]):
    __slots__ = ("_function",)

    def __init__(self, function: Function, items: list[L]) -> None:
        super().__init__(items)
        self._function = function

    def get(self, name: str, default: L | None = None) -> L | None:
        found: Any = self._function._local_names().get(name)
        return found if found in self else default


class Function(GlobalObject):
    """A declaration, or a definition with its blocks."""

    __slots__ = (
        *("_blocks", "_convention", "_gc", "_is_implicit", "_names", "_numbers", "_params"),
        *("_personality", "_prefix", "_prologue", "_return_attributes", "_span", "_spellings"),
        *("_prefalign", "_uses"),
    )
    _kind = "function"
    _value_type: FunctionType

    gc: Setting[str | None] = Setting(of_class(str, "the name of a collector", True))
    prefix: Setting[Constant | None] = Setting(of_class(Constant, "prefix data", True))
    prologue: Setting[Constant | None] = Setting(of_class(Constant, "prologue data", True))
    personality: Setting[Constant | None] = Setting(of_class(Constant, "a personality", True))

    def _set_defaults(self) -> None:
        super()._set_defaults()
        self._convention = "ccc"
        self._return_attributes: Attributes = ()
        self._gc: str | None = None
        self._prefalign: int | None = None
        self._prefix: Constant | None = None
        self._prologue: Constant | None = None
        self._personality: Constant | None = None
        self._params: NamedChain[Argument] = _Locals(self, [])
        self._blocks: NamedChain[Block] | None = _Locals(self, [])
        """None until a lazily loaded body is touched."""
        self._is_implicit = False
        """Whether this is an intrinsic that the text calls but does not declare."""
        self._span: tuple[int, int] | None = None
        """Where the text has the body: from after the opening brace to the closing one."""
        self._spellings: dict[str, Local] = {}
        """What each name and number of the text stands for, whatever has happened since."""
        self._names: dict[str, Local] | None = None
        self._numbers: dict[Local, int] | None = None
        """Those of the unnamed values, kept for `str()` until the next edit."""
        self._uses: dict[Any, dict[Any, int]] | None = None

    def _set_params(self, params: list[Argument]) -> None:
        self._params = _Locals(self, params)
        for param in params:
            param._function = self

    def _set_blocks(self, blocks: list[Block]) -> None:
        self._blocks = _Locals(self, blocks)
        self._names = self._numbers = self._uses = None
        for block in blocks:
            block._function = self

    @property
    def value_type(self) -> FunctionType:
        return self._value_type

    @property
    def return_type(self) -> Type:
        return self._value_type.return_type

    @return_type.setter
    def return_type(self, type: Type) -> None:
        if type is not self.return_type:
            if any(each.opcode == "ret" for each in self.instructions):
                raise EditError(
                    f"erase each 'ret' of {self._label} before changing what it returns"
                )
            self._retype(
                FunctionType(type, self._value_type.params, self.is_vararg), self.addrspace
            )
            self._return_attributes = ()

    @property
    def is_vararg(self) -> bool:
        return self._value_type.is_vararg

    @is_vararg.setter
    def is_vararg(self, is_vararg: bool) -> None:
        type = FunctionType(self.return_type, self._value_type.params, is_vararg)
        self._retype(type, self.addrspace)

    @property
    def is_declaration(self) -> bool:
        return self._blocks is not None and not self._blocks

    @property
    def is_intrinsic(self) -> bool:
        return self._name is not None and self._name.startswith("llvm.")

    @property
    def params(self) -> NamedChain[Argument]:
        return self._params

    @property
    def blocks(self) -> NamedChain[Block]:
        """It is safe to edit the function while iterating."""
        return self._chain()

    @property
    def instructions(self) -> Sequence[Instruction]:
        """The instructions of all blocks, as they are now."""
        return tuple([each for block in self._chain() for each in block._instructions])

    @property
    def locals(self) -> Mapping[str, Any]:
        """The arguments, blocks and instructions that have names."""
        return MappingProxyType(self._local_names())

    @property
    def calling_convention(self) -> str:
        return self._convention

    @calling_convention.setter
    def calling_convention(self, convention: str) -> None:
        convention = expect_convention(convention)
        if convention != self._convention:
            with self._home()._editor.requiring(convention_features(convention)):
                self._edit()
            self._convention = convention

    @property
    def return_attributes(self) -> AttributeSet:
        def write(attributes: Attributes) -> None:
            self._return_attributes = attributes

        return AttributeSet(self, "r", self.return_type, lambda: self._return_attributes, write)

    def add_param(self, type: Type, name: str | None = None) -> Argument:
        """Add a last parameter. Calls keep their own type until their arguments are changed."""
        param = Argument(type, self._free_name(name))
        self._change_params([*self._params, param])
        if param._name is not None:
            self._local_names()[param._name] = param
        return param

    def add_block(self, name: str | None = None, after: Block | None = None) -> Block:
        """Add an empty block, at the end unless `after` is given."""
        self._home()
        if after is not None and getattr(after, "function", None) is not self:
            raise EditError(f"{after!r} is not a block of {self._label}")
        block = Block(self._free_name(name))
        self._link_block(block, after)
        return block

    def _link_block(self, block: Block, after: Block | None) -> None:
        blocks = self._chain()
        if not blocks:
            self._edit()
            self._become_definition()
        blocks._insert(block, after and blocks._after(after))
        block._function, block._origin = self, NOWHERE
        if block._name is not None:
            self._local_names()[block._name] = block
        self._note_edit()

    def delete_body(self) -> None:
        """Make this an external declaration."""
        if not self.is_declaration:
            self._home().erase(*self._chain())

    def _become_declaration(self) -> None:
        super()._become_declaration()
        self._edit()
        self.personality = self.prefix = self.prologue = None
        self.attachments.clear()

    def _change_params(self, params: list[Argument]) -> None:
        self._chain()
        type = FunctionType(self.return_type, [each._type for each in params], self.is_vararg)
        self._retype(type, self.addrspace)
        self._set_params(params)
        self._note_edit()

    def _chain(self) -> NamedChain[Block]:
        if self._blocks is None:
            loader = self._home()._loader
            assert loader is not None
            loader.load_body(self)
            assert self._blocks is not None
        return self._blocks

    def _values(self) -> Iterator[Local]:
        """Yield the arguments, blocks and instructions, in the order that numbers them."""
        yield from self._params
        for block in self._chain():
            yield block
            yield from block._instructions

    def _statements(self) -> Iterator[Instruction | DebugRecord]:
        for block in self._chain():
            yield from block._statements()

    def _local_names(self) -> dict[str, Local]:
        if self._names is None:
            self._names = {each._name: each for each in self._values() if each._name is not None}
        return self._names

    def _free_name(self, name: str | None) -> str | None:
        name = expect_name(name)
        if name is not None:
            check_local_name(name, LABEL)
            if name in self._local_names():
                raise EditError(f"{self._label} already has a %{spell_name(name)}")
        return name

    def _rename(self, local: Local, name: str | None) -> None:
        if name != local._name:
            self._free_name(name)
            if name is None and isinstance(local, Block) and self._is_addressed_later(local):
                reason = "LLVM cannot take the address of a numbered block after its function"
                raise EditError(f"{local._label} needs a name: {reason}")
            names = self._local_names()
            if local._name is not None:
                del names[local._name]
            if name is not None:
                names[name] = local
            local._name = name
            self._note_edit()

    def _is_addressed_later(self, block: Block) -> bool:
        users = block.users if self._home()._has_block_addresses else []
        for user in users:  # the list grows
            if isinstance(user, Compound):
                users += user.users
            elif user._body is not self and (user._body or user)._origin > self._origin:
                return True
        return False

    def _note_edit(self) -> None:
        """Report that the order or the names in the body have changed."""
        self._home()._editor.journal.bodies.add(self)
        self._numbers = None

    def _parts(self) -> Sequence[Any]:
        return [self._prefix, self._prologue, self._personality, *super()._parts()]

    def _map_parts(self, change: Change) -> None:
        super()._map_parts(change)
        data = (self._prefix, self._prologue, self._personality)
        self._prefix, self._prologue, self._personality = (
            each if each is None else change(each) for each in data
        )
