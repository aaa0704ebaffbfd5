"""Which fields of a debug-info node llvm-dis prints, and how."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import Any, cast

from llparse.ir.core.objects import Part
from llparse.ir.meta.columns import columns_of
from llparse.ir.meta.difields import UnknownValue
from llparse.ir.meta.diflags import enum_text, flag_words, old_subprogram_fields, subprogram_flags
from llparse.ir.meta.metadata import DIExpression, Node
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.typesystem.types import I64
from llparse.memo import grouped
from llparse.source import quote
from llparse.spec.debuginfo import NODE_LOWER_BOUNDS, NODES, FieldRow, NodeRow
from llparse.spec.dwarf import ENUMS
from llparse.spec.releases import NEWEST, ReleaseRange

_Values = Mapping[str, Any]
_Render = Callable[[Any], object]
# A field's name, the text before its value, its renderer, and the text for which it is left out.
_Step = tuple[str, str, _Render | None, str | None]

_OLD_SUBPROGRAM_FIELDS = ("isLocal", "isDefinition", "isOptimized", "virtuality")
_POINTER_AUTH_DEFAULTS = {
    name: row.default
    for name, row in NODES["DIDerivedType"].fields.items()
    if name.startswith("ptrAuth")
}
# The adjusters leave these in a node's values exactly when they are to be printed.
_PRINTED_IF_PRESENT = frozenset(
    {
        "spFlags",
        *("isLocal", "isDefinition", "isOptimized"),
        "virtualIndex",
        "numerator",
        "denominator",
        "ptrAuthIsAddressDiscriminated",
        "ptrAuthIsaPointer",
        "ptrAuthAuthenticatesNullValues",
    }
)
_POINTER_AUTH = NODES["DIDerivedType"].fields["ptrAuthKey"]
_SP_FLAGS = NODES["DISubprogram"].fields["spFlags"]
_PRINTS_EMPTY_SOURCE = ReleaseRange(since=22)
# The bit of `flags` that marked the main program before spFlags did.
_OLD_MAIN_FLAG = 1 << 21
_NO_ADDRESS_SPACE = 2**32 - 1


def fields_text(row: NodeRow, values: _Values, release: int, spell: Callable[[Any], str]) -> str:
    """Return the fields that a release prints, in order. `spell` gives the text of a reference.

    What llvm-as itself discards is left out. What only llvm-dis would lose is kept, and so is a
    field that the release lacks. Keys that are not in the row are ignored.
    """
    if adjust := _ADJUSTERS.get(row.name):
        values = adjust(values, release)
    steps = _steps(row.name, release, *values)
    return "".join([_field_text(step, spell, values.get(step[0])) for step in steps])[2:]


def fields_texts(
    row: NodeRow, nodes: Sequence[_Values], release: int, spell: Callable[[object], str]
) -> list[str]:
    """Return `fields_text` for many nodes of one kind. Each value of a field is spelt once."""
    if adjust := _ADJUSTERS.get(row.name):
        nodes = [adjust(values, release) for values in nodes]
    texts = [""] * len(nodes)
    for present, places in grouped(map(tuple, nodes), count()).items():
        columns = columns_of([nodes[at] for at in places])
        fields = [
            _column_texts(step, spell, columns.get(step[0]) or [None] * len(places))
            for step in _steps(row.name, release, *present)
        ]
        for at, text in zip(places, map("".join, zip(*fields, strict=True)), strict=False):
            texts[at] = text[2:]
    return texts


def _column_texts(step: _Step, spell: Callable[[object], str], column: list[object]) -> list[str]:
    if all(issubclass(cls, Node) for cls in set(map(type, column))):
        return list(map(step[1].__add__, map(spell, column)))
    texts = {value: _field_text(step, spell, value) for value in dict.fromkeys(column)}
    return list(map(texts.__getitem__, column))


def _field_text(step: _Step, spell: Callable[[object], str], value: object) -> str:
    """Return a field with the comma before it, or nothing if it is left out."""
    _, lead, render, omitted = step
    if render is None:
        return lead
    if isinstance(value, Node):
        return lead + spell(value)
    text = render(value)
    if text.__class__ is tuple:
        text = f"{{{', '.join(map(spell, cast('tuple[object, ...]', text)))}}}"
    elif text is not None and text.__class__ is not str:
        text = spell(text)
    return "" if text is None or text == omitted else f"{lead}{text}"


@lru_cache(maxsize=4096)
def _steps(kind: str, release: int, *present: str) -> list[_Step]:
    """Return a step for each field that a node has, or that is printed even in its absence."""
    steps: list[_Step] = []
    for field in NODES[kind].fields.values():
        render = _renderer(NODES[kind], field, release)
        default = render(field.default)
        is_omitted = not field.always and field.name not in _PRINTED_IF_PRESENT
        if field.name in present:
            omitted = default if is_omitted and isinstance(default, str) else None
            steps.append((field.name, f", {field.name}: ", render, omitted))
        elif field.always and default is not None:
            steps.append((field.name, f", {field.name}: {default}", None, None))
    return steps


def children(row: NodeRow, values: _Values) -> list[Part]:
    """Return the nodes and constants that a node refers to, in the order that numbers them."""
    found: list[Part] = []
    for name in _operand_names(row.name, *values):
        if (value := values[name]) is None:
            continue
        if isinstance(value, Node):
            found.append(value)
        elif value.__class__ is tuple:
            found += [item for item in value if item is not None and not isinstance(item, str)]
        elif not isinstance(value, (int, str, UnknownValue)):
            found.append(value)
    return found


@lru_cache(maxsize=4096)
def _operand_names(kind: str, *present: str) -> list[str]:
    """Fields that llparse does not know come last."""
    fields = NODES[kind].fields
    operands = [
        field for field in fields.values() if "node" in field.kind and field.name in present
    ]
    operands.sort(key=lambda field: field.slot or 0)
    return [field.name for field in operands] + [each for each in present if each not in fields]


def _renderer(row: NodeRow, field: FieldRow, release: int) -> _Render:
    """Return the function that gives a value's text or reference, or None if it has neither."""
    if field.family is not None:
        return partial(_flags if field.kind == "flags" else _enum, field.family, release)
    if row.name == "DISubrangeType" and field.kind == "signed_or_node":
        return _typed_bound
    if row.name == "DIGenericSubrange":
        return _generic_bound
    return _RENDERERS[field.kind]


def _reference(value: object) -> object:
    if value is None:
        return "null"
    return "!" + quote(value) if isinstance(value, str) else value


def _string(value: str | None) -> str | None:
    return None if value is None else quote(value)


def _number(value: int | None) -> str | None:
    return None if value is None else str(value)


def _bool(value: bool) -> str:
    return "true" if value else "false"


def _members(value: tuple[object, ...]) -> object:
    return tuple(value) or None


def _signed_or_reference(value: object) -> object:
    return str(int(value)) if isinstance(value, (int, ConstantInt)) else _reference(value)


def _generic_bound(value: object) -> object:
    """LLVM keeps a number here as an expression, and prints such an expression as a number."""
    elements = value.elements if isinstance(value, DIExpression) else ()
    if len(elements) == 2 and elements[0] == "DW_OP_consts" and isinstance(elements[1], int):
        return str(elements[1] - (elements[1] >> 63 << 64))
    return str(value) if isinstance(value, int) else _reference(value)


def _unsigned_or_reference(value: object) -> object:
    if value is None:
        return None
    if isinstance(value, ConstantInt) and value.type is I64:
        return str(value.unsigned)
    return str(value) if isinstance(value, int) else _reference(value)


def _typed_bound(value: object) -> object:
    return f"i64 {value}" if isinstance(value, int) else _reference(value)


@lru_cache(maxsize=1024)
def _enum(family: str, release: int, value: str | int | None) -> str | None:
    return None if value is None else enum_text(family, value, release)


@lru_cache(maxsize=1024)
def _flags(family: str, release: int, flags: frozenset[str | int]) -> str:
    return " | ".join(flag_words(family, flags, release)) or "0"


_RENDERERS: dict[str, _Render] = {
    "node": _reference,
    "nodes": _members,
    "string": _string,
    "unsigned": _number,
    "signed": _number,
    "bigint": _number,
    "bool": _bool,
    "signed_or_node": _signed_or_reference,
    "unsigned_or_node": _unsigned_or_reference,
}


def _without(values: _Values, *names: str) -> dict[str, Any]:
    kept = dict(values)
    for name in names:
        kept.pop(name, None)
    return kept


def _adjust_subprogram(values: _Values, release: int) -> _Values:
    adjusted = _without(values, *_OLD_SUBPROGRAM_FIELDS)
    flags = subprogram_flags(values)
    general = values.get("flags", ())
    is_main = any(isinstance(flag, int) and flag & _OLD_MAIN_FLAG for flag in general)
    if is_main and release >= ENUMS["DISPFlag"]["DISPFlagMainSubprogram"].since:
        flags |= {"DISPFlagMainSubprogram"}
        adjusted["flags"] = frozenset(
            flag & ~_OLD_MAIN_FLAG if isinstance(flag, int) else flag for flag in general
        )
    if not _SP_FLAGS.holds_in(release):
        adjusted |= old_subprogram_fields(flags)
    else:
        adjusted["spFlags"] = flags
    if "Virtual" in _flags("DISPFlag", NEWEST, flags):
        adjusted.setdefault("virtualIndex", 0)
    elif not adjusted.get("virtualIndex"):
        adjusted.pop("virtualIndex", None)
    return adjusted


def _adjust_derived_type(values: _Values, release: int) -> _Values:
    if values.get("dwarfAddressSpace") == _NO_ADDRESS_SPACE:
        values = _without(values, "dwarfAddressSpace")
    if _enum("tag", release, values.get("tag")) == "DW_TAG_LLVM_ptrauth_type" and (
        _POINTER_AUTH.holds_in(release)
    ):
        # The schema is stored in place of the alignment, and only if its key is not zero.
        if values.get("ptrAuthKey"):
            return _POINTER_AUTH_DEFAULTS | _without(values, "align")
        return {**values, **_POINTER_AUTH_DEFAULTS}
    if values.keys().isdisjoint(_POINTER_AUTH_DEFAULTS):
        return values
    discarded = _POINTER_AUTH.holds_in(release) and not values.get("ptrAuthKey")
    unset = [name for name in _POINTER_AUTH_DEFAULTS if discarded or not values.get(name)]
    return _without(values, *unset)


def _adjust_fixed_point_type(values: _Values, release: int) -> _Values:
    if enum_text("fixed point kind", values.get("kind", 0), release) == "Rational":
        return {"numerator": 0, "denominator": 0, **values}
    unset = [name for name in ("numerator", "denominator") if not values.get(name)]
    return _without(values, *unset)


def _adjust_file(values: _Values, release: int) -> _Values:
    if values.get("source") == "" and not _PRINTS_EMPTY_SOURCE.holds_in(release):
        values = _without(values, "source")
    if values.get("checksum") == "":
        values = _without(values, "checksum", "checksumkind")
    return values


def _adjust_subrange(values: _Values, release: int) -> _Values:
    """While a lower bound was always a number, zero was its default."""
    is_default = values.get("lowerBound") == 0 and not NODE_LOWER_BOUNDS.holds_in(release)
    return _without(values, "lowerBound") if is_default else values


_ADJUSTERS: dict[str, Callable[[_Values, int], _Values]] = {
    "DIDerivedType": _adjust_derived_type,
    "DIFile": _adjust_file,
    "DIFixedPointType": _adjust_fixed_point_type,
    "DISubprogram": _adjust_subprogram,
    "DISubrange": _adjust_subrange,
}
