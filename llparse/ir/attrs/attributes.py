"""Attributes, and the views through which they are edited."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from contextlib import nullcontext
from typing import Any, NamedTuple, TypeAlias

from llparse.docstrings import documented
from llparse.ir.attrs.effects import Clauses, check_clauses
from llparse.ir.core.objects import Editable, expect
from llparse.ir.typesystem.types import (
    VOID,
    ArrayType,
    FloatType,
    IntType,
    LiteralStruct,
    PointerType,
    Type,
)
from llparse.messages import EditError, suggestion
from llparse.spec.attributes import ARGUMENTS, ATTRIBUTES, UNTYPED, AttributeRow
from llparse.spec.instructions import FORMER_MAX_ALIGNMENT, MAX_ALIGNMENT
from llparse.spec.releases import EMPTY_RANGES, HUGE_ALIGNMENTS, Feature

WORD_LISTS = ("uwtable", "allockind", "memory", "captures", "nofpclass", "denormal_fpenv")
_PLACES = {"f": "a function", "p": "a parameter", "r": "a return value"}


@documented
class Range(NamedTuple):
    """The argument of a `range` attribute, as in `range(i8 0, 2)`."""

    type: IntType
    """The type of the bounds."""
    lower: int
    """The first value in the range, as a signed number."""
    upper: int
    """The first value past the range, as a signed number. It may be below `lower`."""


class Attribute(NamedTuple):
    """A keyword with its argument or None, or else a pair of strings."""

    name: str
    value: Any = None
    is_string: bool = False


Attributes: TypeAlias = tuple[Attribute, ...]


def merged(attributes: Iterable[Attribute]) -> Attributes:
    """Keep one attribute of each name: the last, in the place of the first."""
    return tuple({(each.name, each.is_string): each for each in attributes}.values())


def attribute_types(attributes: Attributes) -> list[Type]:
    return [each.value for each in attributes if isinstance(each.value, Type)]


def clauses_of(name: str, text: str | None) -> Clauses:
    """Take apart the value of an attribute in WORD_LISTS, such as `read, argmem: write`."""
    clauses = []
    for part in text.split(",") if text is not None else ():
        label, _, words = part.rpartition(":")
        if name == "denormal_fpenv":
            words = words.replace("|", " ")
        clauses.append((label.strip() or None, tuple(words.split())))
    return tuple(clauses)


def clauses_value(name: str, clauses: Clauses) -> str | None:
    """The inverse of `clauses_of`."""
    join = "|".join if name == "denormal_fpenv" else " ".join
    parts = (f"{label}: {join(words)}" if label else join(words) for label, words in clauses)
    return ("," if name == "allockind" else ", ").join(parts) or None


def keyword_attribute(name: str, value: object) -> Attribute:
    """Make a known attribute, or refuse a value that does not suit it."""
    shape = ATTRIBUTES[name].argument
    if shape in WORD_LISTS:
        clauses = clauses_of(name, value if value is None else expect(value, str, f"'{name}'"))
        try:
            check_clauses(name, clauses)
        except ValueError as error:
            raise EditError(str(error)) from None
        return Attribute(name, clauses_value(name, clauses))
    if value is None and shape not in ("none", "optional_int") and name not in UNTYPED:
        raise EditError(f"'{name}' needs an argument")
    return Attribute(name, value if value is None else _ARGUMENT_CHECKS[shape](name, value))


def attribute_feature(attribute: Attribute) -> Feature:
    """Return the releases that accept a known keyword attribute."""
    name, value, _ = attribute
    row = ATTRIBUTES[name]
    since = row.since
    if value is None and name in UNTYPED:
        return UNTYPED[name].called(f"'{name}' without a type")
    if name == "align" and value > FORMER_MAX_ALIGNMENT:
        return HUGE_ALIGNMENTS
    if value is not None:
        since = ARGUMENTS.get(name, row).since
        if name == "range" and value.lower == value.upper:
            return EMPTY_RANGES
        if row.argument in WORD_LISTS:
            since = max(since, check_clauses(name, clauses_of(name, value)))
    written = f"{name}({'...' if row.argument == 'type' else value})" if since > row.since else name
    return Feature(f"'{written}'", since, row.until)


def alignment_features(align: int | None) -> list[Feature]:
    return [HUGE_ALIGNMENTS] if align and align > FORMER_MAX_ALIGNMENT else []


def attribute_features(attributes: Attributes) -> list[Feature]:
    known = (each for each in attributes if not each.is_string and each.name in ATTRIBUTES)
    return list(map(attribute_feature, known))


def by_key(attributes: Attributes) -> dict[tuple[str, bool], object]:
    """Return attributes in a form in which their order does not count."""
    return {(each.name, each.is_string): each.value for each in attributes}


def check_alignment(align: object, limit: int = MAX_ALIGNMENT) -> int:
    number = expect(align, int, "an alignment")
    if number <= 0 or number & number - 1:
        raise EditError("an alignment must be a power of two")
    if number > limit:
        raise EditError(f"an alignment cannot be more than {limit}")
    return number


def misplacement(row: AttributeRow, place: str) -> str | None:
    """Say why an attribute cannot be on a function, a parameter or a return value, if so."""
    return None if place in row.on else f"'{row.name}' does not apply to {_PLACES[place]}"


def suits_type(row: AttributeRow, type: Type) -> bool:
    """Tell if a parameter or a return value of this type can have the attribute."""
    need = row.applies_to
    if need in ("pointer", "pointers", "integer", "integers"):
        wanted = PointerType if need.startswith("pointer") else IntType
        return isinstance(type.scalar if need.endswith("s") else type, wanted)
    return holds_floats(type) if need == "float" else need == "any" or type is not VOID


def holds_floats(type: Type) -> bool:
    """Tell if fast-math flags and `nofpclass` make sense for a type."""
    if isinstance(type, LiteralStruct) and len(set(type.elements)) == 1:
        type = type.elements[0]
    while isinstance(type, ArrayType):
        type = type.element
    return isinstance(type.scalar, FloatType)


def _no_argument(name: str, value: object) -> None:
    raise EditError(f"'{name}' takes no argument")


def _type_argument(name: str, value: object) -> Type:
    if not isinstance(value, Type) or value is VOID:
        raise EditError(f"the argument of '{name}' must be a type")
    return value


def _count(name: str, value: object) -> int:
    if name == "alignstack":
        return check_alignment(value, 1 << 31)
    if not isinstance(value, int) or isinstance(value, bool) or not 0 < value < 1 << 64:
        raise EditError(f"the argument of '{name}' must be a positive 64-bit number")
    return value


def _one_or_two(name: str, value: object) -> tuple[int, ...]:
    numbers = tuple(value) if isinstance(value, (tuple, list)) else (value,)
    if len(numbers) not in (1, 2) or not all(_fits(each, 0, 1 << 32) for each in numbers):
        raise EditError(f"'{name}' takes one or two unsigned 32-bit numbers")
    if name == "allocsize" and len(set(numbers)) < len(numbers):
        raise EditError("'allocsize' cannot name one parameter twice")
    return numbers


def _range(name: str, value: object) -> Range:
    if not (isinstance(value, tuple) and len(value) == 3 and isinstance(value[0], IntType)):
        raise EditError("'range' takes an integer type and two bounds")
    half = 1 << value[0].width - 1
    if not all(_fits(bound, -half, 2 * half) for bound in value[1:]):
        raise EditError(f"a bound of 'range' does not fit in '{value[0]}'")
    lower, upper = ((bound + half) % (2 * half) - half for bound in value[1:])
    if lower == upper != 0:
        raise EditError("the bounds of 'range' cannot be equal")
    return Range(value[0], lower, upper)


def _byte_ranges(name: str, value: object) -> tuple[tuple[int, int], ...]:
    pairs = value if isinstance(value, (tuple, list)) else ()
    is_pairs = all(isinstance(pair, (tuple, list)) and len(pair) == 2 for pair in pairs)
    bounds = [bound for pair in pairs for bound in pair] if is_pairs else []
    if not bounds or not all(_fits(bound, -1 << 63, 1 << 63) for bound in bounds):
        raise EditError("'initializes' takes pairs of signed 64-bit offsets")
    if bounds != sorted(set(bounds)):
        raise EditError("the ranges of 'initializes' must be in order, and not touch or be empty")
    return tuple((start, end) for start, end in pairs)


def _fits(value: object, lowest: int, limit: int) -> bool:
    return type(value) is int and lowest <= value < limit


_ARGUMENT_CHECKS: dict[str, Callable[[str, object], object]] = {
    "none": _no_argument,
    "type": _type_argument,
    "int": _count,
    "optional_int": _count,
    "align": lambda name, value: check_alignment(value),
    "ints": _one_or_two,
    "range": _range,
    "initializes": _byte_ranges,
}


class AttributeSet(Mapping[str, Any]):
    """The attributes of a function, call, parameter or result.

    It maps each keyword to its argument: None, a number, a type, a `Range` or text. The string
    attributes are in `strings`, and count for `in`, `==` and truth too.

    An argument is a number (`align`), a type (`byval`), a tuple (`allocsize`, `initializes`), a
    `Range`, or the text between the parentheses (`memory`, `captures`, `nofpclass`).

    Iteration and `len` give only the keywords, but `strings` count for equality and truth. A name
    that is no keyword of LLVM's finds a string attribute in `in`, `[]`, `discard` and `remove`.
    """

    __slots__ = ("_owner", "_place", "_read", "_type", "_write")

    def __init__(
        self,
        owner: Editable,
        place: str,
        type: Type | None,
        read: Callable[[], Attributes],
        write: Callable[[Attributes], None],
    ) -> None:
        self._owner, self._place, self._type = owner, place, type
        self._read, self._write = read, write

    @classmethod
    def _of_field(cls, owner: Editable, field: str, place: str, type: Type | None) -> AttributeSet:
        def write(attributes: Attributes) -> None:
            owner._home()._editor.set(owner, **{field: attributes})

        return cls(owner, place, type, lambda: getattr(owner, f"_{field}"), write)

    @property
    def strings(self) -> MutableMapping[str, str]:
        """The string attributes. One written with no value has the empty string."""
        return _Strings(self)

    def add(self, name: str, value: object = None) -> None:
        """Add a keyword attribute, or give one that is there another argument."""
        row = ATTRIBUTES.get(expect(name, str, "an attribute's name"))
        if row is None:
            hint = suggestion(name, ATTRIBUTES) or "; string attributes are in '.strings'"
            raise EditError(f"unknown attribute '{name}'{hint}")
        if reason := misplacement(row, self._place):
            raise EditError(reason)
        if name == "align" and self._place == "f":
            raise EditError("a function's alignment is its '.align'")
        if self._type is not None and not suits_type(row, self._type):
            raise EditError(f"'{name}' does not apply to the type '{self._type}'")
        attribute = keyword_attribute(name, value)
        if (
            isinstance(attribute.value, Range)
            and self._type is not None
            and attribute.value.type is not self._type.scalar
        ):
            raise EditError(f"'range' needs bounds of the type '{self._type.scalar}'")
        self._store(merged((*self._read(), attribute)), [attribute_feature(attribute)])

    def discard(self, name: str) -> None:
        """Remove an attribute, if it is there."""
        self._drop(name, self._means_string(name))

    def remove(self, name: str) -> None:
        """Remove an attribute, or raise KeyError."""
        if name not in self:
            raise KeyError(name)
        self.discard(name)

    def clear(self) -> None:
        """Remove all attributes, the strings too."""
        self._store(())

    def update(self, other: AttributeSet) -> None:
        """Add all the attributes of another set, the strings too."""
        added = other._read()
        known = [each for each in added if not each.is_string and each.name in ATTRIBUTES]
        for each in known:
            if reason := misplacement(ATTRIBUTES[each.name], self._place):
                raise EditError(reason)
        self._store(merged((*self._read(), *added)), attribute_features(added))

    def _drop(self, name: str, is_string: bool) -> None:
        self._store(tuple(a for a in self._read() if (a.name, a.is_string) != (name, is_string)))

    def _store(self, attributes: Attributes, needs: Iterable[Feature] = ()) -> None:
        if attributes != self._read():
            self._owner._home()._editor.check(self._owner, attribute_types(attributes), needs)
            with nullcontext() if self._place == "f" else self._owner._watching_calls():
                self._write(attributes)

    def _named(self, is_string: bool) -> dict[str, Any]:
        return {each.name: each.value for each in self._read() if each.is_string is is_string}

    def _means_string(self, name: str) -> bool:
        return name not in ATTRIBUTES and name not in self._named(is_string=False)

    def __getitem__(self, name: str) -> Any:
        return self._named(self._means_string(name))[name]

    def __bool__(self) -> bool:
        return bool(self._read())

    def __eq__(self, other: object) -> bool:
        if isinstance(other, AttributeSet):
            return by_key(self._read()) == by_key(other._read())
        if not isinstance(other, Mapping):
            return NotImplemented
        return not self.strings and self._named(is_string=False) == dict(other)

    def __iter__(self) -> Iterator[str]:
        return iter(self._named(is_string=False))

    def __len__(self) -> int:
        return len(self._named(is_string=False))

    def __str__(self) -> str:
        from llparse.printer.single import text_of

        return text_of(self)

    def __repr__(self) -> str:
        return f"<AttributeSet {self}>"


class _Strings(MutableMapping[str, str]):
    __slots__ = ("_set",)

    def __init__(self, attributes: AttributeSet) -> None:
        self._set = attributes

    def __getitem__(self, key: str) -> str:
        value: str = self._set._named(is_string=True)[key]
        return value

    def __setitem__(self, key: str, value: str) -> None:
        attribute = Attribute(expect(key, str, "a key"), expect(value, str, "a value"), True)
        self._set._store(merged((*self._set._read(), attribute)))

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._set._drop(key, is_string=True)

    def __iter__(self) -> Iterator[str]:
        return iter(self._set._named(is_string=True))

    def __len__(self) -> int:
        return len(self._set._named(is_string=True))

    def __repr__(self) -> str:
        return repr(dict(self))
