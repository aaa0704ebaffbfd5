"""The floating-point types: how their bits are laid out, and how releases spell them."""

from typing import NamedTuple

from llparse.spec.releases import Feature


class FloatFormat(NamedTuple):
    name: str
    bits: int
    exponent_bits: int
    precision: int  # Bits of significand, counting the leading one.
    letter: str  # Follows `0x` in the type's own hex literal. Empty if it borrows double's.


HALF = FloatFormat("half", 16, 5, 11, "H")
BFLOAT = FloatFormat("bfloat", 16, 8, 8, "R")
FLOAT = FloatFormat("float", 32, 8, 24, "")
DOUBLE = FloatFormat("double", 64, 11, 53, "")
# The only format that stores the significand's leading bit.
X86_FP80 = FloatFormat("x86_fp80", 80, 15, 64, "K")
FP128 = FloatFormat("fp128", 128, 15, 113, "L")
# The sum of two doubles. The leading one is in the low 64 bits.
PPC_FP128 = FloatFormat("ppc_fp128", 128, 11, 106, "M")

FORMATS: dict[str, FloatFormat] = {
    format.name: format for format in (HALF, BFLOAT, FLOAT, DOUBLE, X86_FP80, FP128, PPC_FP128)
}

# From this release a decimal is rounded to its own type instead of being read as a double,
# and `f0x3C00`, `0x1.8p3`, `+inf`, `+qnan`, `+nan(0x1)` and `+snan(0x1)` are literals.
TYPED_LITERALS = Feature("a literal of its own type", since=23)
# Earlier releases keep the low 16 bits of a `0xH` or `0xR` literal that is too large.
CHECKED_16_BIT_LITERALS = Feature("refusing a 16-bit literal that is too large", since=22)
