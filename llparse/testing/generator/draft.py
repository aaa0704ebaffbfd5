"""What the parts of a module being written know of each other."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeVar

from llparse.testing.generator.dice import Dice, Names

T = TypeVar("T")


@dataclass(frozen=True)
class Type:
    """Equal only if LLVM takes them for the same type, however they are spelt."""

    kind: str  # int, float, pointer, vector, scalable, array, struct, opaque, function or void
    key: str
    size: int = field(default=0, compare=False)  # Bits, length or address space.
    parts: tuple[Type, ...] = field(default=(), compare=False)
    is_packed: bool = field(default=False, compare=False)
    spelling: str = field(default="", compare=False)

    def __str__(self) -> str:
        return self.spelling or self.key


@dataclass
class Symbol:
    """A global, which others can refer to before its text is written."""

    kind: str  # variable, declaration, definition or alias
    seed: int
    name: bytes | None
    value_type: Type
    type: Type
    reference: str = ""
    is_defined: bool = True


class Draft:
    """A module that is being written."""

    def __init__(self, release: int, seed: int) -> None:
        self.release = release
        self.dice = Dice(seed)
        self.is_typed = release <= 14 or (release == 15 and self.dice.chance())
        self.undefined = ("undef", *self.since(12, "poison"))
        self.named_types: list[Type] = []
        self.symbols: list[Symbol] = []
        self.comdats: list[bytes] = []
        self.nodes: list[str] = []  # References to the tuples that anything may use.
        self.kinds = sorted({self.dice.metadata_name() for _ in range(3)})
        self.global_names = Names(self.dice)
        self.statements: list[str] = []  # Those that may stand anywhere after the types.
        self._numbers: dict[str, set[int]] = {"!": set(), "#": set()}

    def number(self, sigil: str) -> str:
        """Return a reference to a new node or attribute group. Their numbers have no order."""
        taken = self._numbers[sigil]
        while (number := self.dice.randrange(3 * len(taken) + 5)) in taken:
            pass
        taken.add(number)
        return f"{sigil}{number}"

    def define(self, node: str, reference: str | None = None) -> str:
        reference = reference or self.number("!")
        self.statements.append(f"{reference} = {node}")
        return reference

    def since(self, release: int, *choices: T) -> tuple[T, ...]:
        return choices if self.release >= release else ()
