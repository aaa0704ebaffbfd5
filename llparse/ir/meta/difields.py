"""Which values the fields of debug-info nodes can have. Reading and editing share these rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, cast

from llparse.ir.core.objects import expect, expect_word
from llparse.messages import EditError, suggestion
from llparse.spec.debuginfo import (
    NODE_LOWER_BOUNDS,
    NODE_SIZES,
    WIDE_ENUMERATORS,
    FieldRow,
    NodeRow,
)
from llparse.spec.dwarf import ENUMS
from llparse.spec.releases import Feature


class UnknownValue(NamedTuple):
    """The value of a field that llparse does not know, as written, unless it is a reference."""

    text: str

    @staticmethod
    def check(word: str) -> None:
        if not (word.isascii() and word.isidentifier()):
            raise EditError(f"'{word}' is not a keyword")


def checked_field(row: FieldRow, value: object) -> object:
    """Return the value to keep for a field that is being set. References are checked elsewhere."""
    what = f"'{row.name}'"
    if value is None:
        if not row.nullable or ("node" not in row.kind and (row.required or row.always)):
            raise EditError(f"{what} cannot be null")
    elif row.kind == "string":
        if not expect(value, str, what) and not row.nullable:
            raise EditError(f"{what} cannot be empty")
    elif row.kind == "bool":
        expect(value, bool, what)
    elif row.kind == "flags":
        flags = [value] if isinstance(value, (str, int)) else cast(Iterable[object], value)
        return frozenset(_checked_word(row, flag) for flag in flags)
    elif row.kind == "enum":
        return _checked_word(row, value)
    elif "node" not in row.kind or isinstance(value, int):
        return checked_number(row, expect(value, int, what))
    return value


def checked_number(row: FieldRow, number: int) -> int:
    if row.limit is not None:
        lowest = -row.limit - 1 if row.kind.startswith("signed") else 0
        if not lowest <= number <= row.limit:
            raise EditError(f"'{row.name}' must be from {lowest} to {row.limit}")
    return number


def _checked_word(row: FieldRow, word: object) -> str | int:
    assert row.family is not None
    if isinstance(word, str):
        known = ENUMS[row.family]
        if word not in known and len(known) > 8:
            raise EditError(f"unknown value '{word}' for '{row.name}'{suggestion(word, known)}")
        return expect_word(word, known, f"'{row.name}'")
    return checked_number(row, expect(word, int, f"'{row.name}'"))


def field_features(row: FieldRow, value: object) -> Iterator[Feature]:
    """Yield what a release must have to read a field with this value."""
    yield row.called(f"the field '{row.name}'")
    if row.kind == "unsigned_or_node" and not isinstance(value, int):
        yield NODE_SIZES.called(f"a node as '{row.name}'")
    if row.name == "lowerBound" and not isinstance(value, int):
        yield NODE_LOWER_BOUNDS
    if row.kind == "bigint" and isinstance(value, int) and not -(1 << 63) <= value < 1 << 64:
        yield WIDE_ENUMERATORS
    if row.family is not None:
        yield from word_features(row.family, value if isinstance(value, frozenset) else [value])


def word_features(family: str, words: Iterable[object]) -> Iterator[Feature]:
    for word in words:
        if isinstance(word, str) and (known := ENUMS[family].get(word)):
            yield known.called(f"'{word}'")


def missing_field(row: NodeRow, names: Mapping[str, object]) -> str | None:
    """Say which field a node needs and lacks, if any."""
    needed = [name for name, field in row.fields.items() if field.required]
    if row.name == "DICompileUnit" and "sourceLanguageName" not in names:
        needed.append("language")
    if row.name == "DIFile" and ("checksum" in names or "checksumkind" in names):
        needed += ("checksum", "checksumkind")
    for name in needed:
        if name not in names:
            strange = suggestion(name, (each for each in names if each not in row.fields))
            hint = f", and has no field {strange.split()[-1][:-1]}" if strange else ""
            return f"'!{row.name}' needs the field '{name}'{hint}"
    return None
