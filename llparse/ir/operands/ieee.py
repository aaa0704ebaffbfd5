"""Exact arithmetic between numbers and the bit patterns of the floating-point types."""

from typing import Literal, NamedTuple

from llparse.spec.floats import DOUBLE, PPC_FP128, X86_FP80, FloatFormat

WORD = (1 << 64) - 1
_X87_LEADING_BIT = 1 << 63
_X87_EXPONENT = 0x7FFF << 64


class Unpacked(NamedTuple):
    """A finite number is `significand * 2**exponent`. A NaN's significand is its fraction."""

    kind: Literal["finite", "inf", "nan"]
    negative: bool
    significand: int = 0
    exponent: int = 0


def normalize(bits: int, format: FloatFormat) -> int:
    """Rewrite the x87 patterns that no processor produces, as LLVM does on reading them."""
    if format != X86_FP80:
        return bits
    if bits & _X87_EXPONENT:
        return bits if bits & _X87_LEADING_BIT else bits | _X87_EXPONENT
    return bits | 1 << 64 if bits & _X87_LEADING_BIT else bits


def unpack(bits: int, format: FloatFormat) -> Unpacked:
    if format == PPC_FP128:
        return _add(unpack(bits & WORD, DOUBLE), unpack(bits >> 64, DOUBLE))
    bits = normalize(bits, format)
    negative = bool(bits >> (format.bits - 1))
    leading_bit = 1 << (format.precision - 1)
    fraction = bits & (leading_bit - 1)
    field = (bits >> _stored_bits(format)) & _top_field(format)
    if field == _top_field(format):
        is_nan = fraction or (format == X86_FP80 and not bits & leading_bit)
        return Unpacked("nan" if is_nan else "inf", negative, fraction)
    if field == 0:
        return Unpacked("finite", negative, fraction, _least_exponent(format))
    return Unpacked("finite", negative, leading_bit | fraction, _least_exponent(format) + field - 1)


def quiet_bit(format: FloatFormat) -> int:
    """Return the bit of a NaN's fraction that is set when it is quiet: the highest."""
    return 1 << ((DOUBLE if format == PPC_FP128 else format).precision - 2)


def pack_special(negative: bool, fraction: int, format: FloatFormat) -> int:
    """Return the NaN with this fraction, or infinity if the fraction is zero."""
    if format == PPC_FP128:
        format = DOUBLE
    return _pack(negative, _top_field(format), 1 << (format.precision - 1) | fraction, format)


def pack_ratio(negative: bool, numerator: int, denominator: int, format: FloatFormat) -> int:
    """Return the nearest value, ties to even. Overflow gives infinity."""
    significand, exponent = _round(numerator, denominator, format)
    if format == PPC_FP128:
        return _pack_pair(negative, significand, exponent)
    is_normal = significand >> (format.precision - 1)
    field = exponent - _least_exponent(format) + 1 if is_normal else 0
    if field >= _top_field(format):
        return pack_special(negative, 0, format)
    return _pack(negative, field, significand, format)


def ratio(significand: int, exponent: int, base: int = 2) -> tuple[int, int]:
    """Return `significand * base**exponent` as a numerator and a denominator."""
    return significand * base ** max(exponent, 0), base ** max(-exponent, 0)


def convert(bits: int, source: FloatFormat, target: FloatFormat) -> int:
    """Return the nearest value in the target. A NaN keeps as much of its payload as fits."""
    kind, negative, significand, exponent = unpack(bits, source)
    if kind == "finite":
        return pack_ratio(negative, *ratio(significand, exponent), target)
    if kind == "inf":
        return pack_special(negative, 0, target)
    fraction = significand * quiet_bit(target) // quiet_bit(source)
    return pack_special(negative, fraction or quiet_bit(target), target)


def _stored_bits(format: FloatFormat) -> int:
    return format.bits - format.exponent_bits - 1


def _top_field(format: FloatFormat) -> int:
    return (1 << format.exponent_bits) - 1


def _least_exponent(format: FloatFormat) -> int:
    """Return the power of two that is the format's smallest positive value."""
    precision = (DOUBLE if format == PPC_FP128 else format).precision
    return 3 - (1 << (format.exponent_bits - 1)) - precision


def _pack(negative: bool, field: int, significand: int, format: FloatFormat) -> int:
    stored = _stored_bits(format)
    return negative << (format.bits - 1) | field << stored | significand & ((1 << stored) - 1)


def _round(numerator: int, denominator: int, format: FloatFormat) -> tuple[int, int]:
    """Return the nearest significand and exponent, with no upper limit on the exponent."""
    magnitude = numerator.bit_length() - denominator.bit_length()
    if numerator << max(-magnitude, 0) >= denominator << max(magnitude, 0):
        magnitude += 1
    exponent = max(magnitude - format.precision, _least_exponent(format))
    divisor = denominator << max(exponent, 0)
    significand, remainder = divmod(numerator << max(-exponent, 0), divisor)
    if 2 * remainder + (significand & 1) > divisor:
        significand += 1
    if significand >> format.precision:
        return significand >> 1, exponent + 1
    return significand, exponent


def _add(first: Unpacked, second: Unpacked) -> Unpacked:
    if first.kind != "finite" or (second.kind == "finite" and not second.significand):
        return first
    if second.kind != "finite":
        return second
    exponent = min(first.exponent, second.exponent)
    total = sum(
        (-part.significand if part.negative else part.significand) << (part.exponent - exponent)
        for part in (first, second)
    )
    return Unpacked("finite", total < 0, abs(total), exponent)


def _pack_pair(negative: bool, significand: int, exponent: int) -> int:
    leading = pack_ratio(negative, *ratio(significand, exponent), DOUBLE)
    rounded = unpack(leading, DOUBLE)
    if rounded.kind != "finite":
        return leading
    exact = Unpacked("finite", negative, significand, exponent)
    rest = _add(exact, rounded._replace(negative=not negative))
    if not rest.significand:
        return leading
    trailing = pack_ratio(rest.negative, *ratio(rest.significand, rest.exponent), DOUBLE)
    return trailing << 64 | leading
