"""Between the words and the numbers of debug info: enums, flags and expressions."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from llparse.spec.debuginfo import FieldRow, NodeRow
from llparse.spec.dwarf import ENUMS, FLAG_GROUPS, OP_ARGUMENTS, VALID_OPS
from llparse.spec.releases import ALWAYS, NEWEST, ReleaseRange

_FORMER_FLAGS = ("virtuality", "isLocal", "isDefinition", "isOptimized")
_SINGLE_BITS = tuple(1 << shift for shift in range(32))
_EXPRESSION_NAMES = ENUMS["op"] | ENUMS["encoding"]
# From this release, an entry value may follow `DW_OP_LLVM_arg, 0`.
_ENTRY_VALUE_OF_ARGUMENT = ReleaseRange(since=16)
_OPERATIONS_AFTER_ENTRY_VALUE = ReleaseRange(since=13)


@cache
def _names(family: str, release: int) -> dict[int, str]:
    rows = ENUMS[family].values()
    return {row.number: row.name for row in rows if row.holds_in(release)}


def enum_value(family: str, value: str | int) -> int | None:
    """Return the number that a value stands for, or None for a name that no release has."""
    if isinstance(value, int):
        return value
    row = ENUMS[family].get(value)
    return None if row is None else row.number


def enum_text(family: str, value: str | int, release: int) -> str:
    """Return the release's name for a value, or else its number. Unknown names are kept."""
    number = enum_value(family, value)
    if number is None:
        return str(value)
    return _names(family, release).get(number) or str(number)


def flag_words(family: str, flags: Iterable[str | int], release: int) -> list[str]:
    """Return flags as llvm-dis lists them: names, then nameless bits, then unknown words."""
    return list(_flag_words(family, frozenset(flags), release))


@lru_cache(maxsize=1024)
def _flag_words(family: str, flags: frozenset[str | int], release: int) -> list[str]:
    bits = 0
    unknown = []
    for flag in flags:
        number = enum_value(family, flag)
        if number is None:
            unknown.append(str(flag))
        else:
            bits |= number
    names = _names(family, release)
    words = []
    for mask in (*FLAG_GROUPS[family], *_SINGLE_BITS):
        part = bits & mask
        if part and part in names and (part == mask or _is_choice(mask)):
            words.append(names[part])
            bits ^= part
    if bits:
        words.append(str(bits))
    return words + sorted(unknown)


def _is_choice(mask: int) -> bool:
    """Adjacent bits hold one of several choices; scattered ones only count when all are set."""
    return bool(mask & mask >> 1)


def subprogram_flags(values: Mapping[str, Any]) -> frozenset[str | int]:
    """Return a DISubprogram's spFlags. Without that field, the older ones decide."""
    if "spFlags" in values:
        return frozenset(values["spFlags"])
    flags: set[str | int] = set()
    virtuality = values.get("virtuality", 0)
    number = enum_value("virtuality", virtuality)
    if number != 0:
        flags.add({1: "DISPFlagVirtual", 2: "DISPFlagPureVirtual", None: virtuality}.get(number, 3))
    if values.get("isLocal"):
        flags.add("DISPFlagLocalToUnit")
    if values.get("isDefinition", True):
        flags.add("DISPFlagDefinition")
    if values.get("isOptimized"):
        flags.add("DISPFlagOptimized")
    return frozenset(flags)


def old_subprogram_fields(flags: frozenset[str | int]) -> dict[str, int]:
    """Return the fields that said the same before there was `spFlags`."""
    words = flag_words("DISPFlag", flags, NEWEST)
    return {
        "isLocal": "DISPFlagLocalToUnit" in words,
        "isDefinition": "DISPFlagDefinition" in words,
        "isOptimized": "DISPFlagOptimized" in words,
        "virtuality": ("DISPFlagVirtual" in words) + 2 * ("DISPFlagPureVirtual" in words),
    }


def field_meanings(row: NodeRow, written: Mapping[str, Any]) -> dict[str, object]:
    """Return the fields that differ from their defaults, in one form however they are spelt."""
    if "spFlags" in row.fields:
        newer = {name: value for name, value in written.items() if name not in _FORMER_FLAGS}
        written = newer | {"spFlags": subprogram_flags(written)}
    meanings = {}
    for name, value in written.items():
        field = row.fields.get(name)
        meaning = _meaning(field, value) if field and field.family else value
        if field is None or meaning != (
            _meaning(field, field.default) if field.family else field.default
        ):
            meanings[name] = meaning
    return meanings


def _meaning(field: FieldRow, value: Any) -> object:
    return value if value is None else _words_of(field.family, field.kind == "flags", value)


@lru_cache(maxsize=1024)
def _words_of(family: str, are_flags: bool, value: Any) -> object:
    return (
        tuple(flag_words(family, value, NEWEST)) if are_flags else enum_text(family, value, NEWEST)
    )


def expression_words(elements: tuple[str | int, ...], release: int) -> list[str]:
    """Return a DIExpression's operands as llvm-dis prints them: bare numbers if it is invalid.

    One with an unknown word stays as written, since that word's arguments cannot be told.
    """
    numbers = []
    for element in elements:
        if isinstance(element, int):
            numbers.append(element)
        elif element in _EXPRESSION_NAMES:
            numbers.append(_EXPRESSION_NAMES[element].number)
        else:
            return [str(element) for element in elements]
    words = [str(number) for number in numbers]
    operations = _operations(numbers, release)
    if operations is None or not _is_valid(operations, numbers, release):
        return words
    for start, name in operations:
        words[start] = name or words[start]
        if name == "DW_OP_LLVM_convert" and start + 2 < len(numbers):
            words[start + 2] = enum_text("encoding", numbers[start + 2], release)
    return words


def _operations(numbers: Sequence[int], release: int) -> list[tuple[int, str]] | None:
    """Return where each operation starts and its name, or None if the last lacks arguments."""
    names = _names("op", release)
    operations = []
    start = 0
    while start < len(numbers):
        name = names.get(numbers[start], "")
        operations.append((start, name))
        start += 1 + OP_ARGUMENTS.get(name, 0)
    return operations if start == len(numbers) else None


def _is_valid(operations: list[tuple[int, str]], numbers: Sequence[int], release: int) -> bool:
    names = [name for _, name in operations]
    for index, (start, name) in enumerate(operations):
        if name not in OP_ARGUMENTS or not VALID_OPS.get(name, ALWAYS).holds_in(release):
            return False
        following = names[index + 1 : index + 2]
        if name == "DW_OP_LLVM_fragment":
            return not following
        if name == "DW_OP_stack_value" and following not in ([], ["DW_OP_LLVM_fragment"]):
            return False
        if name == "DW_OP_swap" and len(numbers) == 1:
            return False
        # LLVM checks nothing after an entry value or a numbered register.
        if name == "DW_OP_LLVM_entry_value":
            of_argument = names[0] == "DW_OP_LLVM_arg" and numbers[1] == 0
            first = int(of_argument and _ENTRY_VALUE_OF_ARGUMENT.holds_in(release))
            is_whole = _OPERATIONS_AFTER_ENTRY_VALUE.holds_in(release) or len(operations) == 1
            return index == first and numbers[start + 1] == 1 and is_whole
        if name.startswith(("DW_OP_reg", "DW_OP_breg")) and name[-1].isdigit():
            return True
    return True
