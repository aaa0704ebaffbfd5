"""Functions, with their arguments and blocks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import takewhile
from typing import TYPE_CHECKING, TypeAlias, TypeVar, cast

from llparse.ir.attrs.attributes import Attributes, AttributeSet, attribute_types, by_key
from llparse.ir.code.factory import new_instruction
from llparse.ir.code.instruction import DebugRecord, Instruction, Parent
from llparse.ir.code.listing import BlockInstructions, FunctionInstructions
from llparse.ir.code.numbering import LocalNumbers
from llparse.ir.code.operations import Phi
from llparse.ir.code.parameters import follow_parameters
from llparse.ir.code.terminators import Terminator
from llparse.ir.core.comments import Commented
from llparse.ir.core.fields import slots
from llparse.ir.core.names import unused_name
from llparse.ir.core.objects import NOWHERE, Printable, Setting, expect, expect_name
from llparse.ir.core.sequences import Answer, Chain, NamedChain
from llparse.ir.meta.debuginfo import DISubprogram
from llparse.ir.operands.constants import BlockAddress, Constant
from llparse.ir.operands.form import Form
from llparse.ir.operands.rules import convention_features, expect_convention
from llparse.ir.operands.values import Local, check_local_name
from llparse.ir.symbols.globals import GlobalObject, of_class
from llparse.ir.typesystem.types import LABEL, FunctionType, PointerType, Type
from llparse.messages import EditError
from llparse.source import spell_name
from llparse.spec.instructions import BLOCK_LEADERS
from llparse.spec.releases import LOCAL_NUMBER_GAPS, NEWEST

if TYPE_CHECKING:
    from llparse.ir.edit.uses import UseTable
    from llparse.printer.display import PrettyPrinter
    from llparse.syntax.spans import Span

L = TypeVar("L", bound=Local)
Statement: TypeAlias = Instruction | DebugRecord


class Argument(Local):
    """A parameter of a function. After erasing one, delete the argument from each call too."""

    __slots__ = slots(types="_attributes", bookkeeping="_function")

    def __init__(self, type: Type, name: str | None, attributes: Attributes = ()) -> None:
        self._type, self._name, self._attributes = type, name, attributes
        self._function: Function | None = None
        self._origin = NOWHERE

    @property
    def index(self) -> int:
        """The position among the function's parameters, from 0."""
        return self._placed()._params.index(self)

    @property
    def span(self) -> Span | None:
        """Where this was read, with its type. None if it is new, or its header was edited."""
        module, function = self.module, self._function
        if module is None or self._origin == NOWHERE or function in module._editor.journal.changed:
            return None
        from llparse.syntax.spans import parameter_spans

        return parameter_spans(module._source, self._origin)[self.index]

    @property
    def attributes(self) -> AttributeSet:
        """The parameter's attributes, such as `nonnull` and `byval`."""
        return AttributeSet._of_field(self, "attributes", "p", self._type)

    def _placed(self) -> Function:
        self._home()
        assert self._function is not None
        return self._function

    def _watching_calls(self) -> AbstractContextManager[None]:
        return self._placed()._watching_calls()

    def _contents(self) -> dict[str, object]:
        return super()._contents() | {"_attributes": by_key(self._attributes)}

    @property
    def _body(self) -> Function | None:
        return self._function


class Block(Local, Commented):
    """A basic block. As a value it is its label."""

    __slots__ = slots(children="_instructions _records", bookkeeping="_as_parent _function")

    def __init__(self, name: str | None = None, origin: int = NOWHERE) -> None:
        self._type, self._name, self._origin = LABEL, name, origin
        self._function: Function | None = None
        self._as_parent = Parent(self)
        self._instructions: Chain[Instruction] = Chain([])
        self._records: tuple[DebugRecord, ...] = ()
        """Debug records that no instruction follows yet, while the block is being edited."""

    @property
    def instructions(self) -> Sequence[Instruction]:
        """The instructions in order. It is safe to edit the block while iterating."""
        return BlockInstructions(self._instructions)

    @property
    def terminator(self) -> Terminator | None:
        """The instruction that ends this block. Only an unfinished block has none."""
        last = self._instructions[-1] if self._instructions else None
        return last if isinstance(last, Terminator) else None

    @property
    def phis(self) -> list[Phi]:
        """The `phi` instructions at the start of the block."""
        phis = takewhile(lambda each: isinstance(each, Phi), self._instructions._walk())
        return cast("list[Phi]", Answer(phis))

    @property
    def first_non_phi(self) -> Instruction | None:
        """The first instruction that is no phi. Only an unfinished block has none."""
        return next((each for each in self._instructions._walk() if each.opcode != "phi"), None)

    @property
    def successors(self) -> list[Block]:
        """The blocks that the terminator can go to, each once."""
        terminator = self.terminator
        return [] if terminator is None else Answer(dict.fromkeys(terminator.successors))

    @property
    def predecessors(self) -> list[Block]:
        """The blocks that can go to this one, each once."""
        jumps = [u for u in self.users if isinstance(u, Instruction) and u.is_terminator]
        return Answer(dict.fromkeys(jump._placed() for jump in jumps))

    def split(self, first: Instruction, name: str | None = None) -> Block:
        """Move `first` and what follows to a new block, and branch to that. Phis follow."""
        if expect(first, Instruction, "the place")._block is not self:
            raise EditError(f"{first._label} is not in {self._label}")
        if first.opcode in BLOCK_LEADERS:
            raise EditError(f"a block cannot be split before its '{first.opcode}'")
        function = self._placed()
        tail = function.add_block(name, after=self)
        self._move_tail(first, tail)
        module = self._home()
        module._editor.link(new_instruction(Form("br"), [tail], is_typed=module._is_typed), self)
        return tail

    def remove_predecessor(self, other: Block) -> None:
        """Drop the values that this block's phis have for another, which no longer leads here.

        If it has lost only some of its edges, the values for the rest stay. A phi with no value
        left is replaced by `poison`, or by `undef` if the module may be for an older release.
        """
        jump = expect(other, Block, "a predecessor").terminator
        module, edges = self._home(), jump.successors.count(self) if jump else 0
        for phi in self.phis:
            places = module._editor.places_of(phi, other)
            for at in reversed(places[edges:] or places):
                module._editor.splice_operands(phi, at - 1, 2)
            if places and not phi._operands:
                phi.replace_all_uses_with(module._unknown(phi._type))
                phi.erase()

    def move_before(self, other: Block) -> None:
        """Move this block before another of its function."""
        self._move(other, expect(other, Block, "the place"))

    def move_after(self, other: Block) -> None:
        """Move this block after another of its function."""
        blocks = expect(other, Block, "the place")._placed()._chain()
        self._move(other, blocks._after(other))

    def _move(self, other: Block, before: Block | None) -> None:
        function = self._placed()
        if other._function is not function:
            raise EditError(f"{self._label} can only move within its own function")
        if before is not self:
            self._home()._editor.move(self, function, before)

    def _move_tail(self, first: Instruction, target: Block) -> None:
        """Move the instructions from `first` on to an empty block. Phis then name that one."""
        self._home()._editor.move_tail(first, target)
        if successors := set(target.successors):
            self.replace_all_uses_with(
                target, where=lambda user: isinstance(user, Phi) and user._block in successors
            )

    def _addresses(self) -> list[BlockAddress]:
        """Return the constant that is this block's address, if anything uses it."""
        users = self.users if self._home()._has_block_addresses else ()
        return [each for each in users if isinstance(each, BlockAddress)]

    def _set_instructions(self, instructions: list[Instruction]) -> None:
        """Fill a block that is in no module yet."""
        self._instructions, self._records = Chain(instructions), ()
        for instruction in instructions:
            instruction._parent = self._as_parent

    def _trade_instructions(self, other: Block) -> None:
        self._instructions._trade(other._instructions)
        self._as_parent, other._as_parent = other._as_parent, self._as_parent
        self._as_parent.block, other._as_parent.block = self, other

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

    def _values(self) -> Iterator[Local]:
        yield self
        yield from self._instructions

    def _statements(self) -> Iterator[Statement]:
        for instruction in self._instructions:
            yield from instruction._records
            yield instruction
        yield from self._records

    @property
    def _body(self) -> Function | None:
        return self._function


def give_records(target: Instruction | Block, records: Sequence[DebugRecord]) -> None:
    """Put records before those of an instruction or a block that is in no module yet."""
    target._records = (*records, *target._records)
    for record in records:
        record._owner = target


class _Locals(NamedChain[L]):
    __slots__ = ("_function",)

    def __init__(self, function: Function, items: list[L]) -> None:
        super().__init__(items)
        self._function = function

    def get(self, name: str, default: L | None = None) -> L | None:
        found = self._function._local_names().get(name)
        return cast(L, found) if found in self else default


class _LocalsByName(Mapping[str, "Argument | Block | Instruction"]):
    """The named values of a function. A number finds an unnamed one, but is not listed."""

    def __init__(self, function: Function) -> None:
        self._function = function

    def __getitem__(self, key: str | int) -> Argument | Block | Instruction:
        function = self._function
        function._chain()
        if isinstance(key, int):
            found = function._local_numbers().find(key)
        else:
            found = function._local_names().get(key)
        if found is None:
            raise KeyError(key)
        return cast("Argument | Block | Instruction", found)

    def __iter__(self) -> Iterator[str]:
        return iter(self._function._local_names())

    def __len__(self) -> int:
        return len(self._function._local_names())

    def __repr__(self) -> str:
        return repr(dict(self))


class Function(GlobalObject):
    """A function: a `declare`, or a `define` with its blocks."""

    __slots__ = slots(
        scalars="_convention _gc _prefalign",
        types="_return_attributes",
        references="_prefix _prologue _personality",
        children="_params _blocks",
        bookkeeping="_is_implicit _names _numbers _span _spellings _uses",
    )
    _kind = "function"
    _value_type: FunctionType

    gc: Setting[str | None] = Setting(of_class(str, "the name of a collector", True))
    """The name of the garbage collector, or None."""
    prefix: Setting[Constant | None] = Setting(of_class(Constant, "prefix data", True))
    """The constant that is placed before the function's code, or None."""
    prologue: Setting[Constant | None] = Setting(of_class(Constant, "prologue data", True))
    """The constant that is run as the function's first bytes, or None."""
    personality: Setting[Constant | None] = Setting(of_class(Constant, "a personality", True))
    """The function that handles its exceptions, or None."""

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
        self._numbers: LocalNumbers | None = None
        self._uses: UseTable | None = None

    @classmethod
    def _declaration(cls, name: str, type: FunctionType, pointer: PointerType) -> Function:
        """Make a plain declaration that is in no module yet."""
        function = cls._detached(name, type, pointer)
        function._set_params([Argument(each, None) for each in type.params])
        return function

    def _forget_text(self) -> None:
        self._origin, self._span, self._spellings, self._numbers = NOWHERE, None, {}, None
        for each in (*self._values(), *self._statements()):
            each._origin = NOWHERE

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
        """The function's signature."""
        return self._value_type

    @property
    def return_type(self) -> Type:
        """The type of the result."""
        return self._value_type.return_type

    @return_type.setter
    def return_type(self, type: Type) -> None:
        if type is not self.return_type:
            if any(each.opcode == "ret" for each in self.instructions):
                raise EditError(
                    f"erase each 'ret' of {self._label} before changing what it returns"
                )
            signature = FunctionType(type, self._value_type.params, self.is_vararg)
            with self._watching_calls():
                self._retype(signature, self.addrspace, return_attributes=())

    @property
    def is_vararg(self) -> bool:
        """Whether the parameters end in `...`."""
        return self._value_type.is_vararg

    @is_vararg.setter
    def is_vararg(self, is_vararg: bool) -> None:
        type = FunctionType(self.return_type, self._value_type.params, is_vararg)
        with self._watching_calls():
            self._retype(type, self.addrspace)

    @property
    def is_declaration(self) -> bool:
        """Whether the function has no body."""
        return self._blocks is not None and not self._blocks

    @property
    def is_intrinsic(self) -> bool:
        """Whether the name starts with `llvm.`."""
        return self._name is not None and self._name.startswith("llvm.")

    @property
    def intrinsic(self) -> str | None:
        """The name without type suffixes, if the module's release has such an intrinsic.

        While several releases could read the module, the newest that has one decides.
        """
        if not self.is_intrinsic:
            return None
        # Most of what knows about intrinsics is imported only when a module has one.
        from llparse.ir.semantics.intrinsics import intrinsics_by_nearness

        module = self._module
        since, until = (
            (module._releases.since, module._releases.until) if module is not None else (0, NEWEST)
        )
        found = intrinsics_by_nearness(self._name or "", until)
        return next((each.name for each in found if since <= each.release <= until), None)

    @property
    def params(self) -> NamedChain[Argument]:
        """The parameters, by position or by name."""
        return self._params

    @property
    def blocks(self) -> NamedChain[Block]:
        """The basic blocks, by position or by name. It is safe to edit them while iterating."""
        return self._chain()

    @property
    def instructions(self) -> Sequence[Instruction]:
        """The instructions of all blocks, as they are now."""
        code: list[Instruction] = []
        for block in self._chain()._list():
            code += block._instructions._list()
        module = self._module
        return tuple(code) if module is None else FunctionInstructions.of(code, module._editor)

    @property
    def locals(self) -> _LocalsByName:
        """The arguments, blocks and instructions by name. `locals[7]` prints as `%7`."""
        return _LocalsByName(self)

    @property
    def subprogram(self) -> DISubprogram | None:
        """The debug info that `!dbg` gives this function, or None."""
        nodes = (node for kind, node in self._attachments if kind == "dbg")
        return next((node for node in nodes if isinstance(node, DISubprogram)), None)

    @subprogram.setter
    def subprogram(self, node: DISubprogram | None) -> None:
        self._set_debug_node(None if node is None else expect(node, DISubprogram, "a subprogram"))

    @property
    def calling_convention(self) -> str:
        """The calling convention as it is written, such as "ccc" or "fastcc"."""
        return self._convention

    @calling_convention.setter
    def calling_convention(self, convention: str) -> None:
        convention = expect_convention(convention)
        if convention != self._convention:
            with self._watching_calls():
                self._change(convention_features(convention), convention=convention)

    @property
    def return_attributes(self) -> AttributeSet:
        """The attributes of the result, such as `noundef`."""
        return AttributeSet._of_field(self, "return_attributes", "r", self.return_type)

    def add_param(self, type: Type, name: str | None = None) -> Argument:
        """Add a last parameter. Each call must get an argument before the module is written."""
        param, count = Argument(type, self._free_name(name)), len(self._params)
        with self._watching_calls():
            self._set_param_types([*self._value_type.params, type])
            self._home()._editor.link(param, self)
        follow_parameters(self, {at: at for at in range(count)}, count)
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
        editor, blocks = self._home()._editor, self._chain()
        if not blocks:
            editor.rewrite(self)
            self._become_definition()
        editor.link(block, self, after and blocks._after(after))

    def unique_name(self, name: str) -> str:
        """Return `name` if no value of this function has it, and else one such as `name.1`."""
        check_local_name(expect_name(name) or "", LABEL)
        return unused_name(name, self._local_names())

    def take_body(self, other: Function) -> None:
        """Move another function's body here, with its debug info, in place of any of its own.

        Parameters correspond by position. The other function becomes a declaration. Both lose the
        promises, such as `memory(none)`, that they made about their old bodies, and so do their
        calls and callers.
        """
        self._home()._take_body(self, other)

    def delete_body(self) -> None:
        """Make this an external declaration."""
        if not self.is_declaration:
            self._home().erase(*self._chain())

    def _repr_pretty_(self, printer: PrettyPrinter, is_cycle: bool) -> None:
        from llparse.printer.display import show

        show(self, printer)

    def _repr_svg_(self) -> str | None:
        from llparse.printer.display import picture

        return picture(self)

    def _become_declaration(self) -> None:
        super()._become_declaration()
        self._change(personality=None, prefix=None, prologue=None, attachments=())
        self._home()._editor.rewrite(self)

    def _remove_param(self, param: Argument) -> None:
        kept = [at for at, each in enumerate(self._params) if each is not param]
        with self._watching_calls():
            self._set_param_types([self._value_type.params[at] for at in kept])
            self._home()._editor.unlink(param)
        follow_parameters(self, {old: new for new, old in enumerate(kept)}, len(kept) + 1)

    def _watching_calls(self) -> AbstractContextManager[None]:
        editor = self._home()._editor
        return editor.calls.over(editor.uses.direct_users(self))

    def _set_param_types(self, types: list[Type]) -> None:
        self._chain()  # A lazy body must be read with the parameters that its text has.
        self._retype(FunctionType(self.return_type, types, self.is_vararg), self.addrspace)

    def _chain(self) -> NamedChain[Block]:
        if self._blocks is None:
            if loader := self._home()._loader:  # Otherwise another thread has just read it all.
                loader.load_body(self)
            assert self._blocks is not None
        return self._blocks

    def _values(self) -> Iterator[Local]:
        """Yield the arguments, blocks and instructions, in the order that numbers them."""
        yield from self._params
        for block in self._chain():
            yield block
            yield from block._instructions

    def _statements(self) -> Iterator[Statement]:
        for block in self._chain()._list():
            for instruction in block._instructions._list():
                if instruction._records:
                    yield from instruction._records
                yield instruction
            yield from block._records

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
            if name is None and isinstance(local, Block) and self._home()._is_addressed_late(local):
                reason = "LLVM cannot take the address of a numbered block after its function"
                raise EditError(f"{local._label} needs a name: {reason}")
            self._home()._editor.rename(local, name)

    def _local_numbers(self) -> LocalNumbers:
        allows_gaps = self._module is None or self._module._releases.all_have(LOCAL_NUMBER_GAPS)
        if self._numbers is None or self._numbers.allows_gaps != allows_gaps:
            self._numbers = LocalNumbers(self, allows_gaps)
        return self._numbers

    def _mentions(self) -> Sequence[Printable]:
        own = (type for param in self._params for type in attribute_types(param._attributes))
        return [*super()._mentions(), *own]

    def _contents(self) -> dict[str, object]:
        self._chain()
        own = {"_return_attributes": by_key(self._return_attributes), "_gc": self._gc or None}
        return super()._contents() | own
