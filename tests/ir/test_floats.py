"""Floating-point literals, with llvm-as and clang as the judges."""

import math
import random
import re
import struct

import pytest

from llparse.ir.operands.floats import (
    format_float,
    from_float,
    oldest_release,
    parse_float,
    to_float,
)
from llparse.spec.floats import DOUBLE, FLOAT, FORMATS, PPC_FP128
from tests import judge

each_format = pytest.mark.parametrize("format", FORMATS.values(), ids=FORMATS)


def patterns(format, count=400):
    """Return edge cases, random bits, and values that six digits may be enough for."""
    rng = random.Random(format.name)
    ones = (1 << format.bits) - 1
    found = [ones >> n for n in range(20)] + [ones << n & ones for n in range(format.bits + 1)]
    found += [1 << n for n in range(format.bits)]
    found += [rng.getrandbits(format.bits) for _ in range(count)]
    for _ in range(count):
        found.append(from_float(rng.randint(-9999, 9999) / 2 ** rng.randrange(8), format))
        found.append(from_float(float(f"{rng.randrange(10**6)}e{rng.randint(-40, 30)}"), format))
    return found


def reprinted(constants, release):
    """Return the literal that LLVM prints for each constant."""
    text = "".join(f"@g{n} = global {constant}\n" for n, constant in enumerate(constants))
    return re.findall(r"= global \S+ (\S+)", judge.reprint(text, release))


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "ppc_fp128"])
@pytest.mark.parametrize("release", [n for n in judge.INSTALLED if n in (14, 19, 22, 23)])
@pytest.mark.sampled
def test_bit_patterns_print_and_read_as_in_llvm(name, release):
    format = FORMATS[name]
    values = patterns(format)
    if release >= 23 and name == "x86_fp80":
        # With no integer bit, it prints a NaN that reads back as another. We keep the bits.
        values = [n for n in values if n >> 63 & 1 or not n >> 64 & 0x7FFF]
    printed = reprinted([f"{name} bitcast (i{format.bits} {n} to {name})" for n in values], release)
    assert [format_float(bits, format, release) for bits in values] == printed
    casts = [f"i{format.bits} bitcast ({name} {text} to i{format.bits})" for text in printed]
    expected = [int(text) % (1 << format.bits) for text in reprinted(casts, release)]
    assert [parse_float(text, format, release) for text in printed] == expected


@pytest.mark.parametrize("release", [n for n in judge.INSTALLED if n in (14, 19, 22, 23)])
def test_pairs_of_doubles_survive(release):
    """LLVM folds no bitcast of this type, so the literals go in as they are."""
    literals = [f"0xM{bits:032x}" for bits in patterns(PPC_FP128)]
    if release >= 23:  # It drops the sign of a trailing zero, or prints what it cannot read.
        literals = [each for each in literals if not each.endswith("8" + "0" * 15)]
    ours = [format_float(parse_float(t, PPC_FP128, release), PPC_FP128, release) for t in literals]
    theirs = reprinted([f"ppc_fp128 {text}" for text in literals], release)
    assert reprinted([f"ppc_fp128 {text}" for text in ours], release) == theirs
    # Release 23 misreads the payload that it prints, so there we write the bits.
    assert all(a == b for a, b in zip(ours, theirs, strict=True) if "nan(" not in b)


@pytest.mark.parametrize("word", ["+nan", "-snan"])
def test_the_payload_of_a_pair_of_doubles_is_read_as_in_llvm(word):
    literals = [f"{word}(0x{payload:X})" for payload in (0, 5, 1 << 53, 0xABC << 60, 2**110 - 1)]
    ours = [format_float(parse_float(text, PPC_FP128, 23), PPC_FP128, 23) for text in literals]
    given, kept = ([f"ppc_fp128 {text}" for text in each] for each in (literals, ours))
    assert reprinted(kept, 23) == reprinted(given, 23)


ACCEPTED = """
    half 1.5 | half 0x3FF0000000000000 | half 0xH1 | half 0xH00003c00 | half 0x7FF0040000000000
    half 65504.0 | half 5.9604644775390625e-8 | half 0xH10000000000000000
    bfloat -2.0 | bfloat 0x7FF0200000000000 | bfloat 0xR7f81
    float +1.5 | float 1. | float -0.0 | float 1.e999 | float 1.E-999 | float 0x36A0000000000000
    float 0.50000000000000000000001 | float 0xFFF0000020000000
    double 0.7 | double 0x1 | double 0x00000000000000000001 | double 0x10000000000000001
    double 0x13FF0000000000000 | double 2.5e-324 | double 9.999995e+05 | double 007.50
    x86_fp80 0xK1 | x86_fp80 0xK12345 | x86_fp80 0xK000080000000000000011
    x86_fp80 0xK40000000000000000001 | x86_fp80 0xK7FFF0000000000000000
    fp128 0xL1 | fp128 0xL0000000000000001 | fp128 0xL00000000000000012
    fp128 0xL0123456789abcdef0123456789ABCDEF77
    ppc_fp128 0xM12 | ppc_fp128 0xM00000000000000008000000000000000
"""


def rows(table):
    return [cell.split() for cell in re.split(r"[|\n]", table.strip())]


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_odd_spellings_mean_what_llvm_makes_of_them(release):
    cases = [(FORMATS[name], literal) for name, literal in rows(ACCEPTED)]
    if release < 11:
        cases = [case for case in cases if case[0].name != "bfloat"]
    if release < 13:  # It prints a pair whose first half is zero as all zeros.
        cases = [case for case in cases if case[0].name != "ppc_fp128"]
    if release >= 23:  # It refuses a number that is out of range, and misprints a pseudo-infinity.
        cases = [case for case in cases if not case[1].endswith("999")]
        cases = [case for case in cases if not case[1].startswith(("0xK4", "0xK7", "0xK1"))]
    ours = [format_float(parse_float(text, f, release), f, release) for f, text in cases]
    assert ours == reprinted([f"{f.name} {text}" for f, text in cases], release)
    assert {oldest_release(text, f) for f, text in cases} == {judge.RELEASES[0]}


@pytest.mark.parametrize(
    ("name", "literal", "message"),
    [
        ("float", "0.1", "not exact in 'float'; the nearest is 0x3FB99999A0000000"),
        ("float", "1.e39", "not exact"),
        ("float", "0x7FF0000000000001", "not exact"),
        ("float", "0x7FF8000000000001", "not exact"),
        ("half", "65505.0", "not exact"),
        ("half", "0xH13C00", "does not fit"),
        ("half", "0xR3F80", "has type 'bfloat', not 'half'"),
        ("double", "0xH3C00", "has type 'half', not 'double'"),
        ("fp128", "1.0", "as 0xL and 32 hex digits"),
        ("x86_fp80", "0x3FF0000000000000", "as 0xK and 20 hex digits"),
        ("double", "+inf", "needs LLVM 23"),
        ("float", "f0x3F800000", "needs LLVM 23"),
        ("double", "0x1.8p3", "needs LLVM 23"),
        ("double", "1e5", "not a floating-point constant"),
        ("double", "-0x1", "not a floating-point constant"),
        ("double", "inf", "not a floating-point constant"),
    ],
)
def test_what_llvm_refuses_is_refused(name, literal, message):
    with pytest.raises(ValueError, match=message):
        parse_float(literal, FORMATS[name], 22)
    assert not judge.accepts(f"@g = global {name} {literal}", 22)


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_oversized_half_is_refused_by_the_same_releases(release):
    half = FORMATS["half"]
    if judge.accepts("@g = global half 0xH13C00", release):
        assert parse_float("0xH13C00", half, release) == 0x3C00
    else:
        with pytest.raises(ValueError, match="does not fit"):
            parse_float("0xH13C00", half, release)


@pytest.mark.parametrize(
    ("name", "target", "c_type", "suffix", "power"),
    [
        ("half", "x86_64", "_Float16", "f16", 3),
        ("float", "x86_64", "float", "f", 37),
        ("double", "x86_64", "double", "", 307),
        ("x86_fp80", "x86_64", "long double", "L", 4930),
        ("fp128", "aarch64", "long double", "L", 4930),
        ("ppc_fp128", "powerpc64", "long double", "L", 307),
    ],
)
def test_release_23_rounds_numbers_as_clang_does(name, target, c_type, suffix, power):
    rng = random.Random(name)
    format = FORMATS[name]
    literals = ["0x1.002p0", "0x1.006p0", "0x1.000001p0", "0x1.000003p0", "0x1.p-3", "0.0"]
    for _ in range(150):
        exponent = rng.choice([-power - 3, -power, rng.randint(-power, power), power])
        literals.append(f"+{rng.randint(1, 9)}.{rng.getrandbits(130)}e{exponent}")
        literals.append(f"0x1.{rng.getrandbits(130):x}p{exponent * 3}")
    source = "".join(f"{c_type} g{n} = {text}{suffix};\n" for n, text in enumerate(literals))
    options = f"--target={target}-linux-gnu -S -emit-llvm -xc - -o -".split()
    compiled = judge.run("clang", 22, *options, stdin=source.encode()).decode()
    ours = [format_float(parse_float(text, format, 23), format, 22) for text in literals]
    assert ours == re.findall(rf"global {name} (\S+),", compiled)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("half", "0xHFC00", "-inf"),
        ("half", "0xH7E07", "+nan(0x7)"),
        ("half", "0xH4248", "3.140630e+00"),
        ("bfloat", "0xRFF83", "-snan(0x3)"),
        ("float", "0x3FC99999A0000000", "2.000000e-01"),
        ("float", "0x400921FB60000000", "f0x40490FDB"),
        ("double", "0x400921FB54442D18", "f0x400921FB54442D18"),
        ("double", "0xFFF8000000000000", "-qnan"),
        ("x86_fp80", "0xK4001A000000000000000", "5.000000e+00"),
        ("x86_fp80", "0xKFFFFC000000000000000", "-qnan"),
        ("fp128", "0xL00000000000000074000000000000000", "f0x40000000000000000000000000000007"),
        ("ppc_fp128", "0xM40140000000000000000000000000000", "5.000000e+00"),
    ],
)
def test_release_23_spellings(name, old, new):
    format = FORMATS[name]
    bits = parse_float(old, format, 22)
    assert format_float(bits, format, 23) == new
    assert parse_float(new, format, 23) == parse_float(new, format, None) == bits
    assert parse_float(old, format, 23) == bits
    assert oldest_release(new, format) == 23


@each_format
def test_release_23_text_reads_back(format):
    for pattern in patterns(format, 50):
        bits = parse_float(format_float(pattern, format, 22), format, 22)
        if format == PPC_FP128 and bits >> 64 == 1 << 63:
            continue  # llvm-dis 23 drops the sign of a trailing zero.
        assert parse_float(format_float(bits, format, 23), format, 23) == bits


@pytest.mark.parametrize(
    ("literal", "message"),
    [
        ("1.0e39", "too large"),
        ("1.0e-46", "too small"),
        pytest.param("1.0e" + "9" * 5000, "too large", id="long exponent"),
        ("0x1.0p-99999999999", "too small"),
        ("f0x3C00", "has 4 hex digits, but 'float' takes 8"),
        ("+nan(5)", "not a floating-point constant"),
    ],
)
def test_release_23_refusals(literal, message):
    with pytest.raises(ValueError, match=message):
        parse_float(literal, FLOAT, 23)


def test_without_a_release_the_older_meaning_wins():
    assert to_float(parse_float("1.0e999", DOUBLE, None), DOUBLE) == math.inf
    assert parse_float("0.1", FLOAT, None) == from_float(0.1, FLOAT)


def test_the_last_of_thousands_of_digits_breaks_a_tie():
    tie = "16777217." + "0" * 6000
    assert to_float(parse_float(tie, FLOAT, 23), FLOAT) == 16777216
    assert to_float(parse_float(tie + "1", FLOAT, 23), FLOAT) == 16777218


@pytest.mark.parametrize(("name", "code", "power"), [("half", ">e", 15), ("float", ">f", 127)])
def test_python_floats_round_as_struct_rounds_them(name, code, power):
    rng = random.Random(name)
    for _ in range(2000):
        value = math.ldexp(rng.uniform(-1, 1), rng.randint(-power - 25, power))
        packed = struct.pack(code, value)
        assert from_float(value, FORMATS[name]) == int.from_bytes(packed)
        assert to_float(int.from_bytes(packed), FORMATS[name]) == struct.unpack(code, packed)[0]


@each_format
def test_special_python_floats_survive(format):
    for value in (0.0, -0.0, -2.5, math.inf, -math.inf, math.nan):
        assert repr(to_float(from_float(value, format), format)) == repr(value)
    assert to_float(from_float(1e300, format), format) == (1e300 if format.bits > 32 else math.inf)
