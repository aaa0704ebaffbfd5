"""What the parts of a module being written know of each other."""

from dataclasses import dataclass, field

from tests.strategies.dice import Dice, Names


@dataclass(frozen=True)
class Type:
    """Equal only if LLVM takes them for the same type, however they are spelt."""

    kind: str  # int, float, pointer, vector, scalable, array, struct, opaque, function or void
    key: str
    size: int = field(default=0, compare=False)  # Bits, length or address space.
    parts: tuple = field(default=(), compare=False)
    is_packed: bool = field(default=False, compare=False)
    spelling: str = field(default="", compare=False)

    def __str__(self):
        return self.spelling or self.key


@dataclass
class Symbol:
    kind: str  # variable, declaration, definition or alias
    seed: int
    name: bytes | None
    value_type: Type
    type: Type
    reference: str = ""
    is_defined: bool = True


class Draft:
    def __init__(self, release, seed):
        self.release = release
        self.dice = Dice(seed)
        self.is_typed = release <= 14 or (release == 15 and self.dice.chance())
        self.undefined = ("undef", *self.since(12, "poison"))
        self.named_types = []
        self.symbols = []
        self.comdats = []
        self.nodes = []  # References to the tuples that anything may use.
        self.kinds = sorted({self.dice.metadata_name() for _ in range(3)})
        self.global_names = Names(self.dice)
        self.statements = []  # Those that may stand anywhere after the types.
        self._numbers = {"!": set(), "#": set()}

    def number(self, sigil):
        """Return a reference to a new node or attribute group. Their numbers have no order."""
        taken = self._numbers[sigil]
        while (number := self.dice.randrange(3 * len(taken) + 5)) in taken:
            pass
        taken.add(number)
        return f"{sigil}{number}"

    def define(self, node, reference=None):
        reference = reference or self.number("!")
        self.statements.append(f"{reference} = {node}")
        return reference

    def since(self, release, *choices):
        return choices if self.release >= release else ()
