"""Values: what instructions take as operands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Self, TypeAlias

from llparse.ir.core.fields import slots
from llparse.ir.core.objects import (
    Editable,
    Immutable,
    Printable,
    Reduction,
    Tracking,
    expect,
    expect_name,
    expect_word,
    intern,
)
from llparse.ir.typesystem.types import VOID, FunctionType, PointerType, Type
from llparse.messages import EditError
from llparse.source import encode, spell_name
from llparse.spec.instructions import ASM_FLAGS, MAX_LOCAL_NAME_BYTES

if TYPE_CHECKING:
    from llparse.ir.code.function import Function
    from llparse.ir.code.instruction import DebugRecord, Instruction
    from llparse.ir.meta.metadata import NamedMetadata, Node, NodeLike
    from llparse.ir.module import Module
    from llparse.ir.operands.constants import Compound
    from llparse.ir.symbols.directives import SummaryEntry
    from llparse.ir.symbols.globals import Comdat, GlobalValue


Holder: TypeAlias = "Instruction | DebugRecord | GlobalValue | Node | NamedMetadata | SummaryEntry"
"""A statement that can refer to something."""
User: TypeAlias = "Holder | Compound"
Replacement: TypeAlias = "Value | Comdat | NodeLike"


class Value(Printable):
    """The base of constants, globals, arguments, blocks and instructions."""

    __slots__ = slots(bookkeeping="_type")
    _type: Type
    """It follows from the other fields, or else the text of each user has it."""

    @property
    def type(self) -> Type:
        """The type of this value."""
        return self._type

    @property
    def reference(self) -> str:
        """The text that stands for this as an operand, such as `%12`, `@f` or `42`."""
        from llparse.printer.single import reference_to

        return reference_to(self)

    def strip_pointer_casts(self) -> Value:
        """Look through pointer casts, and through `getelementptr` with only zero indices."""
        value, seen = self, set()
        while value not in seen and (source := value._cast_source()) is not None:
            seen.add(value)  # unreachable code may hold a cycle
            value = source
        return value

    def _contents(self) -> dict[str, object]:
        return super()._contents() | {"_type": self._type}

    def _cast_source(self) -> Value | None:
        return None


class Used(Editable):
    """Something that knows its users."""

    __slots__ = ()

    @property
    def users(self) -> list[User]:
        """The instructions, constants, globals and metadata that refer to this, each once."""
        module = self.module
        return [] if module is None else module._editor.uses.users(self)

    @property
    def non_debug_users(self) -> list[User]:
        """The users, less debug records and calls of `llvm.dbg.*`."""
        return [user for user in self.users if not user._is_debug_info]

    def replace_all_uses_with(
        self, other: Replacement, where: Callable[[Holder], bool] | None = None
    ) -> None:
        """Make all that refers to this refer to `other`, through constants and metadata too.

        `where` picks among the instructions, globals and nodes that would change. If `other` is
        an instruction or an alias that uses this, it goes on doing so.
        """
        self._home()._replace(self, other, where)


class Local(Value, Used):
    """An argument, a block or an instruction: a value that only its own function can use."""

    __slots__ = slots(scalars="_name", bookkeeping="_origin")
    _name: str | None
    _tracking = Tracking.FUNCTION

    @property
    def function(self) -> Function | None:
        """The function that holds this, or None once it is erased."""
        return self._body

    @property
    def module(self) -> Module | None:
        """The module that holds this, or None once it is erased."""
        function = self._body
        return None if function is None else function._module

    @property
    def name(self) -> str | None:
        """The name without `%`, or None for a value that goes by a number."""
        return self._name

    @name.setter
    def name(self, name: str | None) -> None:
        self._home()
        name = expect_name(name)
        if name is not None:
            check_local_name(name, self._type)
        assert self._body is not None
        self._body._rename(self, name)

    def erase(self) -> None:
        """Remove this. That is refused while anything uses it."""
        self._home().erase(self)

    def drop_debug_uses(self) -> None:
        """Have debug info say that the variables which this value describes are optimized out."""
        module = self._home()
        if len(real := set(self.non_debug_users)) < len(self.users):
            self.replace_all_uses_with(module._unknown(self._type), lambda user: user not in real)

    @property
    def _label(self) -> str:
        if self._name is not None:
            return f"%{spell_name(self._name)}"
        if self._type is not VOID and self.module is not None:
            return self.reference + self._line
        return f"an unnamed {self._noun}{self._line}"

    @property
    def _noun(self) -> str:
        return type(self).__name__.lower()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._label.removeprefix('an unnamed ')}>"


def check_local_name(name: str, type: Type) -> None:
    if type is VOID:
        raise EditError("an instruction that gives no value cannot have a name")
    if len(encode(name)) > MAX_LOCAL_NAME_BYTES:
        raise EditError(f"a local name cannot be longer than {MAX_LOCAL_NAME_BYTES} bytes")


class InlineAsm(Value, Immutable):
    """Inline assembly, such as `asm sideeffect "nop", ""`. It can only be a callee."""

    __slots__ = slots(
        scalars="assembly constraints flags", types="function_type", bookkeeping="__weakref__"
    )
    function_type: FunctionType
    """The types of its operands and result."""
    assembly: str
    """The assembly template."""
    constraints: str
    """The constraint string, such as "=r,r"."""
    flags: frozenset[str]
    """Its keywords: "sideeffect", "alignstack", "inteldialect" and "unwind"."""

    def __new__(
        cls,
        type: PointerType,
        function_type: FunctionType,
        assembly: str,
        constraints: str,
        flags: Iterable[str] = (),
    ) -> Self:
        flags = frozenset(expect_word(flag, ASM_FLAGS, "flag of inline asm") for flag in flags)
        return intern(
            cls,
            (id(type), id(function_type), assembly, constraints, flags),
            _type=expect(type, PointerType, "the type of inline asm"),
            function_type=expect(function_type, FunctionType, "a function type"),
            assembly=expect(assembly, str, "assembly"),
            constraints=expect(constraints, str, "constraints"),
            flags=flags,
        )

    def __reduce__(self) -> Reduction:
        fields = self.function_type, self.assembly, self.constraints, self.flags
        return type(self), (self._type, *fields)
