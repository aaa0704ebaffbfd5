"""All that an instruction or a constant expression says, apart from its operands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from llparse.ir.attrs.attributes import Attributes, attribute_types, by_key
from llparse.ir.typesystem.types import Type
from llparse.spec.instructions import FAST_MATH


class Form(NamedTuple):
    """Instructions that differ only in their operands share one form.

    Pickles hold forms as plain tuples, so a new field goes at the end.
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

    def attribute_sets(self) -> tuple[Attributes, ...]:
        return self.attributes, self.return_attributes, *self.arg_attributes

    def types(self) -> Iterator[Type]:
        if self.type is not None:
            yield self.type
        for attributes in self.attribute_sets():
            if attributes:
                yield from attribute_types(attributes)

    def contents(self) -> dict[str, object]:
        """Return the fields in a form that is equal where the meaning is."""
        return self._asdict() | {
            "flags": reduced_flags(self.flags),
            "attributes": by_key(self.attributes),
            "return_attributes": by_key(self.return_attributes),
            "arg_attributes": list(map(by_key, self.arg_attributes)),
        }


class FormFields(TypedDict, total=False):
    """The fields of a form that can change while the opcode stays."""

    flags: frozenset[str]
    type: Type | None
    word: str
    align: int | None
    addrspace: int
    ordering: str | None
    failure_ordering: str | None
    tail: str | None
    convention: str
    attributes: Attributes
    return_attributes: Attributes
    arg_attributes: tuple[Attributes, ...]
    bundles: tuple[tuple[str, int], ...]


def reduced_flags(flags: frozenset[str]) -> frozenset[str]:
    """Leave out the flags that others imply, as LLVM does when it prints them."""
    if "fast" in flags or flags.issuperset(FAST_MATH):
        flags = flags.difference(FAST_MATH) | {"fast"}
    return flags - {"nusw"} if "inbounds" in flags else flags
