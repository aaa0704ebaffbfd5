"""Read and write floating-point literals.

A value is its type's own bit pattern, held in an int: the one that a bitcast to an integer gives.
A Python float would lose NaN payloads and the precision of the wide types.
"""

import re
from struct import Struct

from llparse.ir.operands import ieee
from llparse.ir.operands.ieee import WORD
from llparse.spec.floats import (
    CHECKED_16_BIT_LITERALS,
    DOUBLE,
    FLOAT,
    FORMATS,
    PPC_FP128,
    TYPED_LITERALS,
    X86_FP80,
    FloatFormat,
)
from llparse.spec.releases import OLDEST

__all__ = ["format_float", "from_float", "oldest_release", "parse_float", "to_float"]

_LITERAL = re.compile(
    r"""(?P<sign>[-+]?)(?P<whole>[0-9]+)\.(?P<part>[0-9]*)(?:[eE](?P<power>[-+]?[0-9]+))?
      | 0x(?P<letter>[HRKLM]?)(?P<digits>[0-9A-Fa-f]+)""",
    re.VERBOSE,
)
# Seldom needed, so left for `re` to compile on first use.
_PATTERN = r"f0x([0-9A-Fa-f]+)"
_HEX_FRACTION = r"([-+]?)0x([0-9A-Fa-f]+)\.([0-9A-Fa-f]*)[pP]([-+]?[0-9]+)"
_SPECIAL = r"([-+])(?:(inf|qnan)|(s?nan)\(0x([0-9A-Fa-f]+)\))"

_BY_LETTER = {format.letter: format for format in FORMATS.values() if format.letter}
_DOUBLE = Struct(">d")
_FLOAT = Struct(">f")
# Whether as a power of two or of ten, this is out of the range of every type.
_HUGE_POWER = 20_000


def parse_float(literal: str, format: FloatFormat, release: int | None) -> int:
    """Return the bits that a release reads, or raise ValueError if it refuses the literal.

    With no release, accept what any release accepts, preferring the older meaning.
    """
    if release is None:
        try:
            return _parse_untyped(literal, format, OLDEST)
        except ValueError:
            return _parse_typed(literal, format)
    if TYPED_LITERALS.holds_in(release):
        return _parse_typed(literal, format)
    return _parse_untyped(literal, format, release)


def oldest_release(literal: str, format: FloatFormat) -> int:
    """Return the first release to accept a literal, given that some release does."""
    try:
        _parse_untyped(literal, format, OLDEST)
    except ValueError:
        return TYPED_LITERALS.since
    return OLDEST


def format_float(bits: int, format: FloatFormat, release: int) -> str:
    """Return the literal that a release's llvm-dis prints."""
    if TYPED_LITERALS.holds_in(release):
        return _format_typed(ieee.normalize(bits, format), format)
    if not format.letter:
        return _format_double(_to_double(bits, format))
    if format.bits == 128:
        return f"0x{format.letter}{bits & WORD:016X}{bits >> 64:016X}"
    return f"0x{format.letter}{ieee.normalize(bits, format):0{format.bits // 4}X}"


def to_float(bits: int, format: FloatFormat) -> float:
    """Return the nearest Python float."""
    value: float = _DOUBLE.unpack(_to_double(bits, format).to_bytes(8))[0]
    return value


def from_float(value: float, format: FloatFormat) -> int:
    """Return the bits of the type's nearest value. Overflow gives infinity."""
    bits = int.from_bytes(_DOUBLE.pack(float(value)))
    return bits if format == DOUBLE else ieee.convert(bits, DOUBLE, format)


def _to_double(bits: int, format: FloatFormat) -> int:
    if format == DOUBLE:
        return bits
    if format == FLOAT:
        (value,) = _FLOAT.unpack(bits.to_bytes(4))
        if value == value:  # The processor would make a signalling NaN quiet.
            return int.from_bytes(_DOUBLE.pack(value))
    return ieee.convert(bits, format, DOUBLE)


# Reading


def _parse_untyped(literal: str, format: FloatFormat, release: int) -> int:
    """Read a literal whose spelling gives its type: a double, unless a letter says otherwise."""
    match = _LITERAL.fullmatch(literal)
    if match is None:
        _parse_typed(literal, format)
        raise ValueError(f"'{literal}' needs LLVM {TYPED_LITERALS.since} or later")
    letter, digits = match.group("letter", "digits")
    if letter:
        if letter != format.letter:
            owner = _BY_LETTER[letter].name
            raise ValueError(f"'{literal}' has type '{owner}', not '{format.name}'")
        return _parse_lettered(literal, format, release)
    if format.bits > DOUBLE.bits:
        raise ValueError(
            f"'{literal}' is read as a 'double'; write an '{format.name}' constant"
            f" as 0x{format.letter} and {format.bits // 4} hex digits"
        )
    double = _parse_word(digits) if digits else from_float(float(literal), DOUBLE)
    if format == DOUBLE:
        return double
    bits = ieee.convert(double, DOUBLE, format)
    if _to_double(bits, format) != double:
        nearest = format_float(bits, format, release)
        raise ValueError(f"'{literal}' is not exact in '{format.name}'; the nearest is {nearest}")
    return bits


def _parse_word(digits: str) -> int:
    """Read 64 bits. Of a longer number LLVM makes zero, if it notices the value wrap around."""
    if len(digits) <= 16:
        return int(digits, 16)
    word = 0
    for digit in digits:
        previous, word = word, (word << 4 | int(digit, 16)) & WORD
        if word < previous:
            return 0
    return word


def _parse_lettered(literal: str, format: FloatFormat, release: int) -> int:
    """Read `0xH` and its like. LLVM fills the words from the left and ignores extra digits."""
    digits = literal[3:]
    if format.bits == 16:
        bits = _parse_word(digits)
        if bits >> 16 and CHECKED_16_BIT_LITERALS.holds_in(release):
            raise ValueError(f"'{literal}' does not fit the 16 bits of '{format.name}'")
        return bits & 0xFFFF
    if format == X86_FP80:
        return ieee.normalize(int(digits[:4], 16) << 64 | int(digits[4:20] or "0", 16), format)
    if len(digits) < 16:
        return int(digits, 16) << 64
    return int(digits[16:32] or "0", 16) << 64 | int(digits[:16], 16)


def _parse_typed(literal: str, format: FloatFormat) -> int:
    """Read a literal in the type that its context gives it."""
    if match := _LITERAL.fullmatch(literal):
        if match["whole"]:
            return _parse_number(match, format)
        lettered = _BY_LETTER.get(match["letter"])
        if lettered and lettered.bits == format.bits:
            return _parse_lettered(literal, lettered, TYPED_LITERALS.since)
        return _parse_untyped(literal, format, TYPED_LITERALS.since)
    if match := re.fullmatch(_PATTERN, literal):
        if len(match[1]) * 4 != format.bits:
            raise ValueError(
                f"'{literal}' has {len(match[1])} hex digits, but '{format.name}'"
                f" takes {format.bits // 4}"
            )
        return ieee.normalize(int(match[1], 16), format)
    if match := re.fullmatch(_SPECIAL, literal):
        return _parse_special(match, format)
    if match := re.fullmatch(_HEX_FRACTION, literal):
        return _parse_number(match, format)
    raise ValueError(f"'{literal}' is not a floating-point constant")


def _parse_special(match: re.Match[str], format: FloatFormat) -> int:
    sign, word, nan, digits = match.groups()
    # LLVM puts the payload of a pair in 106 bits, then narrows it to a double and makes it quiet.
    dropped = DOUBLE.precision if format == PPC_FP128 else 0
    quiet = ieee.quiet_bit(format) << dropped
    payload = int(digits or "0", 16) & (quiet - 1)
    if word == "inf":
        fraction = 0
    elif nan == "snan":
        fraction = payload or quiet >> 1
    else:
        fraction = quiet | payload
    if fraction and dropped:
        fraction = (quiet | fraction) >> dropped
    return ieee.pack_special(sign == "-", fraction, format)


def _parse_number(match: re.Match[str], format: FloatFormat) -> int:
    """Round a decimal, or a hex fraction like `0x1.8p3`, to the type."""
    literal = match[0]
    sign, whole, part, power = match.group(1, 2, 3, 4)
    exponent = _parse_integer((power or "0").lstrip("+-"))
    if power and power.startswith("-"):
        exponent = -exponent
    if "x" in literal:
        base, significand, exponent = 2, int(whole + part, 16), exponent - 4 * len(part)
    else:
        base, significand, exponent = 10, _parse_integer(whole + part), exponent - len(part)
    exponent = max(-_HUGE_POWER - significand.bit_length(), min(exponent, _HUGE_POWER))
    bits = ieee.pack_ratio(sign == "-", *ieee.ratio(significand, exponent, base), format)
    result = ieee.unpack(bits, format)
    if result.kind == "inf":
        raise ValueError(f"'{literal}' is too large for '{format.name}'")
    if significand and not result.significand:
        raise ValueError(f"'{literal}' is too small for '{format.name}': it would be zero")
    return bits


def _parse_integer(digits: str) -> int:
    """Do what `int` does, without its limit on the number of digits."""
    if len(digits) <= 600:
        return int(digits)
    middle = len(digits) // 2
    scale: int = 10**middle
    return _parse_integer(digits[:-middle]) * scale + _parse_integer(digits[-middle:])


# Writing


def _format_double(bits: int) -> str:
    value = to_float(bits, DOUBLE)
    # If the best six digits do not read back, LLVM's do not either.
    if value - value == 0 and float(f"{value:.5e}") == value:
        text = _six_digits(ieee.unpack(bits, DOUBLE))
        if float(text) == value:
            return text
    return f"0x{bits:X}"


def _format_typed(bits: int, format: FloatFormat) -> str:
    number = ieee.unpack(bits, format)
    text = _six_digits(number) if number.kind == "finite" else _format_special(number, format)
    # LLVM compares numbers, so it misses the sign of a trailing double that is zero.
    wanted = bits & WORD if format == PPC_FP128 and bits >> 64 == 1 << 63 else bits
    try:
        if _parse_typed(text, format) == wanted:
            return text
    except ValueError:  # A pair of doubles can add up to more than any literal may be.
        pass
    return f"f0x{bits:0{format.bits // 4}X}"


def _format_special(number: ieee.Unpacked, format: FloatFormat) -> str:
    sign = "-" if number.negative else "+"
    if number.kind == "inf":
        return f"{sign}inf"
    is_quiet, payload = divmod(number.significand, ieee.quiet_bit(format))
    if not is_quiet:
        return f"{sign}snan(0x{payload:X})"
    return f"{sign}nan(0x{payload:X})" if payload else f"{sign}qnan"


def _six_digits(number: ieee.Unpacked) -> str:
    """Return LLVM's six digits. It chops before it rounds, so they are not always the nearest."""
    _, negative, significand, exponent = number
    sign = "-" if negative else ""
    if not significand:
        return f"{sign}0.000000e+00"
    zeros = (significand & -significand).bit_length() - 1
    significand >>= zeros
    exponent += zeros
    # The magnitude is exactly `whole * 10**power`.
    power = min(exponent, 0)
    whole = significand << exponent if exponent >= 0 else significand * 5**-exponent
    chopped = max(whole.bit_length() - 20, 0) * 59 // 196
    digits = str(whole // 10**chopped)
    power += chopped + len(digits) - 1
    rounded = str((int(digits[:7].ljust(7, "0")) + 5) // 10)
    power += len(rounded) - 6
    return f"{sign}{rounded[0]}.{rounded[1:6]}0e{power:+03d}"
