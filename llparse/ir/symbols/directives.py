"""Statements that say nothing about the program itself: use-list orders and summary entries."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from llparse.docstrings import documented
from llparse.ir.core.fields import slots
from llparse.ir.core.objects import Editable
from llparse.ir.operands.values import Value
from llparse.ir.symbols.globals import GlobalValue

if TYPE_CHECKING:
    from llparse.ir.code.function import Function
    from llparse.ir.module import Module


class UseListOrder(NamedTuple):
    """`uselistorder`. It goes when an edit changes the uses of its value."""

    value: Value
    indexes: tuple[int, ...]
    function: Function | None
    origin: int


@documented
class SummaryField(NamedTuple):
    """A field of a ThinLTO summary entry.

    `value` is a number, a tuple of fields, a `range` or, for a word, a string or a reference
    such as `^3`, its text as LLVM writes it.
    """

    key: str | None
    """The word before the colon, or None for a field that is known by its position."""
    value: int | str | range | tuple[SummaryField, ...]
    """A number, a word, a string, a range, or the fields in parentheses."""


class SummaryEntry(Editable):
    """An entry of a ThinLTO summary, such as `^1 = gv: (name: "main", ...)`."""

    __slots__ = slots(scalars="_number _field", references="_symbol", bookkeeping="_module _origin")

    def __init__(
        self, number: int, field: SummaryField, symbol: GlobalValue | None, origin: int
    ) -> None:
        self._module: Module | None = None
        self._number, self._field, self._symbol, self._origin = number, field, symbol, origin

    @property
    def module(self) -> Module | None:
        """The module that holds this, or None once the summary is dropped."""
        return self._module

    @property
    def number(self) -> int:
        """The number after `^`."""
        return self._number

    @property
    def field(self) -> SummaryField:
        """The kind of the entry, and all that it holds."""
        return self._field

    @property
    def symbol(self) -> GlobalValue | None:
        """The global that the entry describes by name, if the module has it."""
        return self._symbol

    @property
    def _label(self) -> str:
        return f"^{self._number}"
