"""The names of debug info, and their spelling, against each release of LLVM."""

import random
import re

import pytest

from llparse.ir.meta.diflags import enum_text, enum_value, expression_words, flag_words
from llparse.spec.dwarf import ENUMS, FLAG_GROUPS, OP_ARGUMENTS
from tests import judge
from tests.spec.di_probes import accepted, reprinted

each_release = pytest.mark.parametrize("release", judge.INSTALLED)

_UNIT = "distinct !DICompileUnit(file: !{{}}, "
# For each family: the field that holds it, and the node's text before that field.
HOLDERS = {
    "tag": ("tag", "!GenericDINode("),
    "encoding": ("encoding", "!DIBasicType("),
    "virtuality": ("virtuality", "distinct !DISubprogram(type: !{{}}, "),
    "language": ("language", _UNIT),
    "language name": ("sourceLanguageName", _UNIT),
    "dialect": ("dialect", _UNIT + "language: 1, "),
    "cc": ("cc", "!DISubroutineType(types: null, "),
    "macinfo": ("type", '!DIMacro(name: "m", '),
    "emission kind": ("emissionKind", _UNIT + "language: 1, "),
    "name table kind": ("nameTableKind", _UNIT + "language: 1, "),
    "checksum kind": ("checksumkind", '!DIFile(filename: "", directory: "", checksum: "0", '),
    "fixed point kind": ("kind", "!DIFixedPointType("),
    "enum kind": ("enumKind", "!DICompositeType(tag: 4, "),
    "DIFlag": ("flags", "!DISubroutineType(types: null, "),
    "DISPFlag": ("spFlags", "distinct !DISubprogram(type: !{{}}, "),
}


def holding(family, value):
    if family == "op":
        return f"!DIExpression({value})"
    field, start = HOLDERS[family]
    return f"{start.format()}{field}: {value})"


def printed(family, values, release):
    """Return the text of each value in llvm-dis's output, or None where it is left out."""
    nodes, _ = reprinted([holding(family, value) for value in values], release)
    found = (re.search(rf"\b{HOLDERS[family][0]}: ([^,)]*)", node) for node in nodes)
    return [match and match[1] for match in found]


def names_of(family, release):
    return [row for row in ENUMS[family].values() if row.holds_in(release)]


@each_release
def test_a_name_means_its_number(release):
    rows = [(family, row) for family in ENUMS for row in names_of(family, release)]
    by_name = [holding(family, row.name) for family, row in rows]
    # A checksum's kind can only be written as a name.
    by_number = [
        holding(family, row.name if family == "checksum kind" else row.number)
        for family, row in rows
    ]
    assert reprinted(by_name, release)[0] == reprinted(by_number, release)[0]


@each_release
def test_a_name_is_refused_just_outside_its_releases(release):
    outside = [
        holding(family, row.name)
        for family, rows in ENUMS.items()
        # Where the field itself is new, one name tells as much as all.
        for row in list(rows.values())[: 1 if (family, release) == ("language name", 21) else None]
        if release in (row.since - 1, row.until + 1)
    ]
    assert [node for node in outside if accepted(node, release)] == []


@each_release
@pytest.mark.parametrize("family", ["tag", "encoding", "language", "cc", "macinfo"])
def test_numbers_print_as_llvm_names_them(family, release):
    limit = 0xFFFF if family in ("tag", "language") else 0xFF
    near = {row.number + step for row in ENUMS[family].values() for step in (-1, 0, 1)}
    numbers = sorted(number for number in near | set(range(256)) if 0 < number <= limit)
    ours = [enum_text(family, number, release) for number in numbers]
    theirs = printed(family, numbers, release)
    if family == "cc":  # llvm-dis writes a nameless one as a raw byte, which does not assemble.
        pairs = zip(numbers, theirs, strict=True)
        theirs = [text if text.startswith("DW_") else str(number) for number, text in pairs]
    assert ours == theirs


@each_release
@pytest.mark.parametrize("family", FLAG_GROUPS)
def test_flags_split_as_llvm_splits_them(family, release):
    if not names_of(family, release):
        pytest.skip(f"LLVM {release} has no {family}")
    rng = random.Random(1)
    numbers = [1 << shift for shift in range(32)] + [row.number for row in ENUMS[family].values()]
    # Beside a named flag, llvm-dis loses the bits above the highest name. We keep them.
    width = max(row.number for row in names_of(family, release)).bit_length()
    numbers += [rng.getrandbits(width) & rng.getrandbits(width) for _ in range(200)]
    numbers = [number for number in numbers if number]
    ours = [" | ".join(flag_words(family, {number}, release)) for number in numbers]
    assert ours == printed(family, numbers, release)


def expressions():
    def whole(name, argument):
        return (name, *[argument] * OP_ARGUMENTS.get(name, 0))

    yield ()
    for row in ENUMS["op"].values():
        for count in range(4):
            yield (row.number, *[6] * count)
    placed = "deref swap stack_value reg1 breg2 regx LLVM_arg LLVM_entry_value LLVM_fragment"
    placed += " LLVM_implicit_pointer LLVM_tag_offset"
    parts = [whole(f"DW_OP_{name}", value) for name in placed.split() for value in (0, 1)]
    parts = [*dict.fromkeys(parts), ("DW_OP_LLVM_convert", 8, "DW_ATE_signed"), ("DW_OP_drop",)]
    for first in parts:
        yield first
        for second in parts:
            yield first + second
            for third in (("DW_OP_deref",), ("DW_OP_LLVM_entry_value", 1), ("DW_OP_drop",)):
                yield first + second + third


@each_release
def test_expressions_print_as_llvm_prints_them(release):
    known = {row.name for row in names_of("op", release)}
    lacking = ENUMS["op"].keys() - known
    probes = [probe for probe in expressions() if lacking.isdisjoint(probe)]
    theirs, _ = reprinted([holding("op", ", ".join(map(str, p))) for p in probes], release)
    ours = [holding("op", ", ".join(expression_words(probe, release))) for probe in probes]
    assert [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]] == []


def test_unknown_words_are_kept():
    assert enum_value("tag", "DW_TAG_future") is None
    assert enum_text("tag", "DW_TAG_future", 22) == "DW_TAG_future"
    flags = {"DIFlagFuture", "DIFlagVector", 1 << 31}
    assert flag_words("DIFlag", flags, 22) == ["DIFlagVector", "2147483648", "DIFlagFuture"]
    elements = ("DW_OP_deref", "DW_OP_future", 6)
    assert expression_words(elements, 22) == ["DW_OP_deref", "DW_OP_future", "6"]


def test_a_name_that_the_release_lacks_keeps_its_meaning():
    old = enum_text("cc", "DW_CC_LLVM_DeviceKernel", 14)
    assert printed("cc", [old], 14) == printed("cc", [0xC7], 14)
    assert printed("language", [enum_text("language", "DW_LANG_Zig", 14)], 22) == ["DW_LANG_Zig"]


def test_a_conversion_to_a_nameless_encoding_keeps_its_number():
    assert expression_words(("DW_OP_LLVM_convert", 8, 99), 22) == ["DW_OP_LLVM_convert", "8", "99"]
