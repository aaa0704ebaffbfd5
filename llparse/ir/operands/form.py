"""All that an instruction or a constant expression says, apart from its operands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from llparse.ir.attrs.attributes import Attributes, attribute_types
from llparse.ir.typesystem.types import Type


class Form(NamedTuple):
    """Many instructions share one form, and then their operands have the same types.

    Printers rely on that to work once for each form, so an edit always makes a new one.
    """

    opcode: str
    flags: frozenset[str] = frozenset()
    type: Type | None = None
    """The type that stands apart from any operand: what is cast to, loaded, allocated or called."""
    word: str = ""
    """A comparison's predicate, the operation of an `atomicrmw`, or `cleanup` on a landing pad."""
    indices: tuple[int, ...] = ()
    """Those of `extractvalue` and `insertvalue`. For `inrange`, its bounds or its operand."""

    align: int | None = None
    addrspace: int = 0
    ordering: str | None = None
    failure_ordering: str | None = None
    syncscope: str = ""

    tail: str | None = None
    convention: str = "ccc"
    attributes: Attributes = ()
    return_attributes: Attributes = ()
    arg_attributes: tuple[Attributes, ...] = ()
    """One set for each argument, which also tells how many there are."""
    bundles: tuple[tuple[str, int], ...] = ()
    """Each tag, and its number of operands."""

    clauses: tuple[str, ...] = ()
    """`catch` or `filter` for each operand of a landing pad."""
    unwinds: bool = False
    """Whether the last operand of a `catchswitch` is where it unwinds to."""

    def types(self) -> Iterator[Type]:
        if self.type is not None:
            yield self.type
        for attributes in (self.attributes, self.return_attributes, *self.arg_attributes):
            yield from attribute_types(attributes)
