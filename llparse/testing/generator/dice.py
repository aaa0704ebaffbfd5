"""Random choices, and the many spellings of names, strings and numbers."""

from __future__ import annotations

import random
import re
import struct
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

# Words of the language, things that look like numbers, and what ends a string or starts a comment.
_AWKWARD = (
    *(b"x", b"tmp", b"define", b"i32", b"ptr", b"c", b"to", b"label", b"null", b"entry", b"a.b"),
    *(b"0", b"7", b"007", b"-1", b"1e3", b"0x1", b"9lives", b"$", b"a$b", b"-", b".", b"_"),
    *(b" ", b"a b", b'"', b"\\", b"\\5C", b";", b"/*", b"*", b"}", b"%s", b"%0", b"@0", b"!0"),
    *(b"#0", b"{0}", b"\n", b"\r", b"\r\n", b"\t", b"\x01_f", b"\x7f", b"\xff", b"\xc3"),
    *(text.encode() for text in ("é", "変数", "שם", "\U0001f600", "\u2028", "\ufeff", "\x85")),
)
_BARE_NAME = re.compile(rb"[-a-zA-Z$._][-a-zA-Z$._0-9]*")
# The bits of exponent and of stored significand.
FLOATS = {
    "half": (5, 10),
    "bfloat": (8, 7),
    "float": (8, 23),
    "double": (11, 52),
    "x86_fp80": (15, 63),
    "fp128": (15, 112),
    "ppc_fp128": (11, 52),
}


class Dice(random.Random):
    """Makes random choices, and spells names, strings and numbers in random ways."""

    def chance(self, probability: float = 0.5) -> bool:
        return self.random() < probability

    def maybe(self, text: str, probability: float = 0.3) -> str:
        return text if self.chance(probability) else ""

    def one(self, *choices: T) -> T:
        return self.choice(choices)

    def times(self, most: int, least: int = 0) -> range:
        return range(self.randint(least, most))

    def some(self, choices: Sequence[T], most: int = 3, least: int = 0) -> list[T]:
        return self.sample(choices, self.randint(least, min(most, len(choices))))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        listed = list(items)
        self.shuffle(listed)
        return listed

    def alignment(self) -> int:
        return 1 << self.one(0, 1, 2, 3, 3, 4, 4, 12, 29)

    def data(self) -> bytes:
        """Return any bytes but NUL, and at least one."""
        if self.chance(0.15):
            return bytes(self.randint(1, 255) for _ in self.times(6, 1))
        return b"".join(self.choice(_AWKWARD) for _ in self.times(2, 1))

    def unescaped_data(self) -> bytes:
        """Return bytes for the strings that llvm-dis prints with no escapes."""
        return re.sub(rb'["\\\r\n]', b"_", self.data())

    def string(self, data: bytes | None = None) -> str:
        data = self.data() if data is None else data
        rate = self.one(0, 0, 0.3, 1)
        spelt = b"".join(self._byte(byte, rate) for byte in data)
        return f'"{spelt.decode("utf-8", "surrogateescape")}"'

    def _byte(self, byte: int, rate: float) -> bytes:
        if byte == ord("\\") and self.chance():
            return b"\\\\"
        if byte in b'"\\\0' or self.chance(0.8 if byte in b"\r\n" else rate):
            return self.one(b"\\%02X", b"\\%02x") % byte
        return bytes([byte])

    def name(self, data: bytes) -> str:
        is_bare = _BARE_NAME.fullmatch(data) and self.chance(0.8)
        return data.decode() if is_bare else self.string(data)

    def metadata_name(self) -> str:
        """Return the name of a list or an attachment. These take escapes, but no quotes."""
        is_bare = re.compile(rb"[a-zA-Z$._]").fullmatch
        data = bytes(byte & 0x7F or 1 for byte in self.data()) + b"."  # others crash llvm-dis 17
        return "".join(chr(byte) if is_bare(bytes([byte])) else f"\\{byte:02x}" for byte in data)

    def bits(self, width: int) -> int:
        top = 1 << width
        edges = (0, 1, 2, 10, top - 1, top >> 1, (top >> 1) - 1)
        return self.choice(edges) % top if self.chance() else self.getrandbits(width)

    def integer(self, width: int, value: int | None = None) -> str:
        value = self.bits(width) if value is None else value
        if width == 1 and self.chance(0.7):
            return ("false", "true")[value]
        wrapped = (str(value - (1 << width)), str(value + (1 << width)))
        return self.one(str(value), str(value), *wrapped, f"00{value}", f"u0x{value:x}")

    def floating(self, name: str, release: int) -> str:
        """Return a literal. Every bit pattern that the release prints rightly can come up."""
        # From 23 on, LLVM refuses decimals out of range, and misprints irregular bit patterns.
        is_wild = release < 23
        exponent_bits, fraction_bits = FLOATS[name]
        if name in ("half", "bfloat", "float", "double") and self.chance(0.25):
            return self._decimal(name, is_wild)
        sign, exponent = self.getrandbits(1), self.bits(exponent_bits)
        fraction = self.bits(fraction_bits)
        bits = (sign << exponent_bits | exponent) << fraction_bits | fraction
        match name:
            case "half" | "bfloat":
                return f"0x{'H' if name == 'half' else 'R'}{bits:04x}"
            case "float":
                return f"0x{_widened(bits):X}"
            case "double":
                return self.one("0x%X", "0x%016x") % bits
            case "x86_fp80":
                leading = bool(exponent) ^ (self.chance(0.1) and is_wild)
                return f"0xK{sign << 15 | exponent:04X}{leading << 63 | fraction:016x}"
            case "fp128":
                return f"0xL{bits & (2**64 - 1):016x}{bits >> 64:016X}"
        if not is_wild and exponent == 0x7FF and fraction:
            quiet = 1 << (fraction_bits - 1)
            bits = bits - fraction + quiet  # Only a quiet NaN with no payload reads back.
        return f"0xM{bits:016X}{self.bits(64) * is_wild:016x}"

    def _decimal(self, name: str, is_wild: bool) -> str:
        if name == "double" and self.chance():
            digits = f"{self.randint(0, 999)}.{self.randint(0, 10 ** self.randint(0, 20))}"
            sign = self.one("", "-", "+")
            power = self.randint(-330, 310) if is_wild else self.randint(-300, 300)
            return sign + digits + self.maybe(f"e{power}", 0.7)
        return self.one("%f", "%+.9e", "%.12E") % (self.randint(-127, 127) / self.one(1, 4, 64))


def _widened(bits: int) -> int:
    """Return a float's bits as a double's. The processor would change a signalling NaN."""
    if bits >> 23 & 0xFF == 0xFF:
        return (bits >> 31 << 11 | 0x7FF) << 52 | (bits & 0x7FFFFF) << 29
    (value,) = struct.unpack(">f", bits.to_bytes(4))
    return int.from_bytes(struct.pack(">d", value))


class Names:
    """The names of one scope, each given out once."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._taken: set[bytes] = set()

    def fresh(self) -> bytes:
        name = self._dice.data()
        while name in self._taken:
            name += self._dice.data()
        self._taken.add(name)
        return name


def words(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def commas(*parts: str) -> str:
    return ", ".join(part for part in parts if part)
