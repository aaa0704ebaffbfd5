"""A target's data layout: the sizes and alignments of types."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from llparse.ir.core.objects import Reduction, expect
from llparse.ir.typesystem.types import (
    I1,
    I8,
    I32,
    X86_AMX,
    X86_MMX,
    ArrayType,
    ByteType,
    FloatType,
    IntType,
    KeywordType,
    NamedStruct,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    check_address_space,
)
from llparse.messages import EditError
from llparse.spec import layouts
from llparse.spec.releases import (
    FUNCTION_ADDRESS_SPACES,
    NAMED_ADDRESS_SPACES,
    NEWEST,
    OLDEST,
    RELEASES,
    Feature,
)

if TYPE_CHECKING:
    from llparse.ir.operands.constants import Constant
    from llparse.ir.operands.values import Value

# Sizes stop growing here, or a long chain of doubling structs would take quadratic time.
_TOO_MANY_BITS = 1 << 128


class _Shape(NamedTuple):
    """How a type lies in memory. Alignments are in bytes."""

    bits: int
    abi: int
    preferred: int
    scalable: bool = False

    @property
    def store_size(self) -> int:
        return _bytes_for(self.bits)

    @property
    def alloc_size(self) -> int:
        return _round_up(self.store_size, self.abi)


class DataLayout:
    """The string of `target datalayout`, and the sizes and alignments that follow from it.

    `llvm` is the release whose defaults apply. Layouts with the same text are equal.
    Asking about a type that has no size raises EditError. A scalable vector, and whatever
    holds one, gives its minimum size: the size when vscale is 1.

    The layout of a module with a named release measures as that release does, after upgrading
    the layout for the module's triple. Its text stays as written. A module with a triple and no
    layout measures as that target does, and raises EditError where that is not known.
    """

    __slots__ = ("_is_known", "_llvm", "_rules", "_text", "_triple", "_upgraded_text")
    _is_known: bool
    _llvm: int
    _rules: _Rules
    _text: str
    _triple: str
    _upgraded_text: str

    def __init__(self, text: str = "", llvm: int = NEWEST) -> None:
        if expect(llvm, int, "a release") not in RELEASES:
            raise EditError(f"a release must be from {OLDEST} to {NEWEST}")
        object.__setattr__(self, "_rules", _Rules(expect(text, str, "a data layout"), llvm))
        object.__setattr__(self, "_text", text)
        object.__setattr__(self, "_is_known", True)
        object.__setattr__(self, "_llvm", llvm)
        object.__setattr__(self, "_triple", "")
        object.__setattr__(self, "_upgraded_text", text)

    @property
    def is_big_endian(self) -> bool:
        """Whether the most significant byte comes first in memory."""
        self._expect_known()
        return self._rules.is_big_endian

    @property
    def program_addrspace(self) -> int:
        """The address space of functions."""
        return self._rules.spaces["P"] if FUNCTION_ADDRESS_SPACES.holds_in(self._llvm) else 0

    @property
    def alloca_addrspace(self) -> int:
        """The address space of the stack."""
        return self._rules.spaces["A"]

    @property
    def globals_addrspace(self) -> int:
        """The address space in which LLVM creates global variables."""
        return self._rules.spaces["G"]

    def pointer_size(self, addrspace: int = 0) -> int:
        """Return the bytes in a pointer."""
        return self._pointer(addrspace).shape.store_size

    def index_size(self, addrspace: int = 0) -> int:
        """Return the bytes in the offsets that `getelementptr` computes."""
        return _bytes_for(self._pointer(addrspace).index_bits)

    def size_in_bits(self, type: Type) -> int:
        """Return the bits in a value: 36 for `i36`."""
        return self._value_shape(type).bits

    def store_size(self, type: Type) -> int:
        """Return the bytes that a store may overwrite: 5 for `i36`."""
        return self._value_shape(type).store_size

    def alloc_size(self, type: Type) -> int:
        """Return the bytes from one element of an array to the next, like C's `sizeof`."""
        return self._countable_shape(type).alloc_size

    def abi_align(self, type: Type) -> int:
        """Return the alignment that the type needs, in bytes."""
        return self._shape(type).abi

    def preferred_align(self, type: Type) -> int:
        """Return the alignment that a variable of the type gets by default, in bytes."""
        return self._shape(type).preferred

    def field_offsets(self, struct: StructType) -> tuple[int, ...]:
        """Return where each field starts, in bytes."""
        known: dict[Type, _Shape] = {}
        self._countable_shape(expect(struct, StructType, "a struct"), known)
        return tuple(_boundaries([known[each] for each in struct.elements], struct.packed)[:-1])

    def offset_of(self, gep: Value) -> int | None:
        """Return the bytes that a `getelementptr` instruction or expression adds to its pointer.

        The result is signed, and wraps around at the width of an index. It is None if an index is
        no plain number, differs between lanes, or steps over a scalable type or part of a byte.
        """
        from llparse.analysis.addresses import offset_of

        return offset_of(self, gep)

    def base_and_offset(self, pointer: Value) -> tuple[Value, int]:
        """Return the value that a pointer is derived from, and how many bytes past it that points.

        This looks through `bitcast`, `addrspacecast` and each `getelementptr` that has an
        `offset_of`. It stops at anything else, such as an alias or an `inttoptr`.
        """
        from llparse.analysis.addresses import base_and_offset

        return base_and_offset(self, pointer)

    def bytes_of(self, constant: Constant) -> bytes | None:
        """Return the `alloc_size` bytes that an object file has for a constant.

        Padding, `undef` and `poison` are zeros. The result is None if the constant holds the
        address of a global or a block, or something else that only the back end can work out,
        such as an `addrspacecast`. A type with no fixed size raises EditError.
        """
        from llparse.analysis.data import bytes_of

        return bytes_of(self, constant)

    @property
    def _named_addrspaces(self) -> dict[str, int]:
        return {each.name: space for space, each in self._rules.pointers.items() if each.name}

    def _measuring_as(self, release: int) -> DataLayout:
        """Return this layout, with the alignments that a release gives to vectors."""
        rule = layouts.PADDED_LANES
        is_same = rule.holds_in(release) == rule.holds_in(self._llvm)
        return self if is_same else DataLayout(self._text, release)

    def _feature(self) -> Feature:
        """Return the releases that accept this layout."""
        accepting = [release for release in RELEASES if self._refusal(release) is None]
        return Feature("this data layout", accepting[0], accepting[-1])

    def _refusal(self, release: int) -> str | None:
        """Return why that release's llvm-as refuses this layout, or None if it accepts it."""
        for feature, part in self._rules.features.items():
            if not feature.holds_in(release):
                return f"LLVM {release} refuses {part!r} in a data layout: {_only_in(feature)}"
        return None

    def _expect_known(self) -> None:
        if not self._is_known:
            unknown = f"that of the triple '{self._triple}' is not known"
            raise EditError(f"the module has no data layout, and {unknown}; set 'datalayout'")

    def _value_shape(self, type: Type) -> _Shape:
        """Measure a type for its bits alone, which for a number are the same on every target."""
        is_number = isinstance(expect(type, Type, "a type").scalar, (IntType, ByteType, FloatType))
        return (DataLayout() if is_number and not self._is_known else self)._countable_shape(type)

    def _pointer(self, addrspace: int) -> _Pointer:
        self._expect_known()
        check_address_space(addrspace)
        return self._rules.pointers.get(addrspace, self._rules.pointers[0])

    def _countable_shape(self, type: Type, known: dict[Type, _Shape] | None = None) -> _Shape:
        shape = self._shape(type, known)
        if shape.bits >= _TOO_MANY_BITS:
            raise EditError("the type is far too large for any address space")
        return shape

    def _shape(self, type: Type, known: dict[Type, _Shape] | None = None) -> _Shape:
        """Measure a type. Calls may share `known` for as long as no struct changes its body."""
        self._expect_known()
        known = {} if known is None else known
        entered: set[Type] = set()
        waiting = [expect(type, Type, "a type")]
        while waiting:
            each = waiting.pop()
            if each in known:
                continue
            members = self._members(each)
            missing = [member for member in members if member not in known]
            if not missing:
                known[each] = self._combine(each, [known[member] for member in members])
            elif each in entered:
                raise EditError("a struct that contains itself has no size")
            else:
                entered.add(each)
                waiting += (each, *missing)
        return known[type]

    def _members(self, type: Type) -> Sequence[Type]:
        """Return the types that must be measured before this one."""
        if isinstance(type, (ArrayType, VectorType, StructType)):
            return type._parts()
        if isinstance(type, TargetType) and (layout := target_layout_type(type, self._llvm)):
            return (layout,)
        return ()

    def _combine(self, type: Type, members: list[_Shape]) -> _Shape:
        match type:
            case IntType() | ByteType():
                return self._integer(type.width)
            case PointerType():
                return self._pointer(type.addrspace).shape
            case FloatType():
                return self._listed_or_natural("f", type.width)
            case VectorType():
                return self._vector(members[0], type.count)._replace(scalable=type.scalable)
            case ArrayType():
                bits = 8 * type.count * members[0].alloc_size
                return members[0]._replace(bits=min(bits, _TOO_MANY_BITS))
            case StructType() if not type.is_opaque:
                return self._struct(type, members)
            case TargetType() if members:
                return members[0]
            case KeywordType() if type is X86_MMX:
                return self._listed_or_natural("v", 64)
            case KeywordType() if type is X86_AMX:
                return _Shape(8192, 64, 64)
        raise EditError(f"{_describe_unsized(type)} has no size")

    def _integer(self, bits: int) -> _Shape:
        listed = self._rules.alignments["i"]
        nearest = min((width for width in listed if width >= bits), default=max(listed))
        return _Shape(bits, *listed[nearest])

    def _listed_or_natural(self, kind: str, bits: int) -> _Shape:
        natural = 1 << (_bytes_for(bits) - 1).bit_length()
        return _Shape(bits, *self._rules.alignments[kind].get(bits, (natural, natural)))

    def _vector(self, element: _Shape, count: int) -> _Shape:
        bits = element.bits * count
        if self._rules.aligns_vectors_like_elements and bits not in self._rules.alignments["v"]:
            return element._replace(bits=bits)
        if layouts.PADDED_LANES.holds_in(self._llvm) and bits not in self._rules.alignments["v"]:
            natural = 1 << (element.alloc_size * count - 1).bit_length()
            return _Shape(bits, natural, natural)
        return self._listed_or_natural("v", bits)

    def _struct(self, struct: StructType, fields: list[_Shape]) -> _Shape:
        scalable = any(field.scalable for field in fields)
        if scalable and not all(
            each is struct.elements[0] and isinstance(each, VectorType) for each in struct.elements
        ):
            raise EditError(
                "a struct with a scalable field has no size, unless all have the same vector type"
            )
        strictest = 1 if struct.packed else max((field.abi for field in fields), default=1)
        size = _round_up(_boundaries(fields, struct.packed)[-1], strictest)
        abi, preferred = self._rules.alignments["a"][0]
        return _Shape(
            min(8 * size, _TOO_MANY_BITS),
            1 if struct.packed else max(abi, strictest),
            max(preferred, strictest),
            scalable,
        )

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"DataLayout({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, DataLayout) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("DataLayout is immutable: make a new one")

    def __reduce__(self) -> Reduction:
        if self._triple and not self._text:
            return implied_by, (self._triple, self._llvm, bool(self._upgraded_text))
        if self._triple:
            return upgraded, (self._text, self._triple, self._llvm)
        return type(self), (self._text, self._llvm)


@lru_cache(maxsize=64)
def upgraded(text: str, triple: str, llvm: int) -> DataLayout:
    """Return a layout that keeps its text, and measures as a release does for a target."""
    layout = DataLayout(text, llvm)
    new_text = layouts.upgraded_layout(text, triple, llvm)
    try:
        new = DataLayout(new_text, llvm)
    except EditError:  # LLVM garbles a few layouts, and then fails to read them
        return layout
    if new_text != text and new._refusal(llvm) is None:
        object.__setattr__(layout, "_rules", new._rules)
        object.__setattr__(layout, "_triple", triple)
        object.__setattr__(layout, "_upgraded_text", new_text)
    return layout


@lru_cache(maxsize=64)
def implied_by(triple: str, llvm: int, is_upgraded: bool) -> DataLayout:
    """Return an empty layout that measures as a target does, since llc and opt fill that in.

    Its address spaces stay those that llvm-as gives the text, after any upgrade.
    """
    from llparse.spec.targets.layouts import default_layout

    as_read = upgraded("", triple, llvm) if is_upgraded else DataLayout("", llvm)
    if triple.partition("-")[0] in ("", "unknown"):
        return as_read
    # A release may lack the back end, so the nearest that has it is asked.
    nearest = sorted(RELEASES, key=lambda release: abs(release - llvm))
    text = next(filter(None, (default_layout(triple, release) for release in nearest)), None)
    layout, rules = DataLayout("", llvm), _Rules(text or "", llvm)
    rules.spaces, rules.features = as_read._rules.spaces, {}
    object.__setattr__(layout, "_rules", rules)
    object.__setattr__(layout, "_triple", triple)
    object.__setattr__(layout, "_upgraded_text", as_read._upgraded_text)
    object.__setattr__(layout, "_is_known", text is not None)
    return layout


def target_layout_type(type: TargetType, llvm: int = NEWEST) -> Type | None:
    """Return the type that a target extension type is laid out as, or None if it has no size."""
    match layouts.target_row(type.name, llvm)[1], type.types, type.integers:
        case "pointer", _, _:
            return PointerType()
        case "word", _, _:
            return I32
        case "four words", _, _:
            return VectorType(I32, 4)
        case "predicate", _, _:
            return VectorType(I1, 16, scalable=True)
        case "padding", _, (size, *_):
            return ArrayType(I8, size)
        case "size and alignment", _, (_, size, bits, *_):
            return ArrayType(IntType(bits), 8 * size // bits) if size and bits else I32
        case "register group", (VectorType() as field, *_), (fields, *_) if fields:
            # Each field takes at least one whole register of eight bytes.
            return VectorType(I8, max(field.count, 8) * fields, scalable=True)
    return None


def _bytes_for(bits: int) -> int:
    return (bits + 7) // 8


def _round_up(size: int, alignment: int) -> int:
    return size + -size % alignment


def _boundaries(fields: list[_Shape], packed: bool) -> list[int]:
    """Return where each field starts, and then where the last one ends."""
    starts, end = [], 0
    for field in fields:
        starts.append(end if packed else _round_up(end, field.abi))
        end = starts[-1] + field.alloc_size
    return [*starts, end]


def _describe_unsized(type: Type) -> str:
    match type:
        case NamedStruct():
            return f"{type._label}, which is opaque,"
        case TargetType():
            return f"the target type {type.name!r}"
        case KeywordType():
            return f"'{type.name}'"
    return "a function type"


def _only_in(feature: Feature) -> str:
    if feature.until == NEWEST:
        return f"{feature.name} needs LLVM {feature.since} or later"
    return f"{feature.name} needs LLVM {feature.until} or earlier"


class _Pointer(NamedTuple):
    shape: _Shape
    index_bits: int
    name: str = ""
    has_zero_null: bool = True


class _Rules:
    """What a layout string says. This reads whatever some release accepts, and notes which."""

    def __init__(self, text: str, release: int) -> None:
        self.is_big_endian = False
        self.aligns_vectors_like_elements = False
        self.spaces = {"A": 0, "G": 0, "P": 0}
        self.alignments = {kind: dict(rows) for kind, rows in layouts.DEFAULT_ALIGNMENTS.items()}
        if layouts.DEFAULT_I1_ALIGNMENT.holds_in(release):
            self.alignments["i"][1] = (1, 1)
        if layouts.PADDED_LANES.holds_in(release):
            self.alignments["v"] |= layouts.UNPADDED_VECTORS
        bits = layouts.DEFAULT_POINTER_BITS
        self.pointers = {0: _Pointer(_Shape(bits, bits // 8, bits // 8), bits)}
        # Each thing that only some releases accept, with the first part that uses it.
        self.features: dict[Feature, str] = {}
        self._names: set[str] = set()
        for self._part in text.split("-") if text else ():
            self._read(*self._part.split(":"))

    def _read(self, head: str, *fields: str) -> None:
        letter, rest = head[:1], head[1:]
        match letter:
            case "e" | "E":
                self.is_big_endian = letter == "E"
                self._note(layouts.SURPLUS_TEXT, bool(rest))
                self._ignore(fields)
            case "v" if self._part == "ve":
                self._note(layouts.ELEMENT_ALIGNED_VECTORS)
                self.aligns_vectors_like_elements = True
            case "i" | "f" | "v" | "a":
                self._read_alignments(letter, rest, fields)
            case "p":
                self._read_pointer(rest, fields)
            case "A" | "G" | "P":
                self.spaces[letter] = self._number(rest, "the address space", bits=24)
                self._note(layouts.GLOBALS_SPACES, letter == "G")
                self._ignore(fields)
            case "n" if head == "ni":
                for field in fields or ("",):
                    self._positive(field, "the address space")
            case "n":
                for field in (rest, *fields):
                    self._positive(field, "the size")
            case "S" | "F":
                if letter == "F" and not rest.startswith(("i", "n")):
                    self._fail("expected 'Fi' or 'Fn'")
                alignment = self._alignment(rest[1:] if letter == "F" else rest, bits=64)
                self._note(layouts.FUNCTION_ALIGNMENTS, letter == "F")
                self._note(layouts.ZERO_ALIGNMENTS, not alignment)
                self._ignore(fields)
            case "m":
                if rest or ":".join(fields) not in layouts.MANGLINGS:
                    self._fail(f"expected 'm:' and one of {', '.join(layouts.MANGLINGS)}")
                self._note(layouts.MANGLINGS[fields[0]])
            case "s":  # Obsolete, and skipped by every release.
                self._note(layouts.EMPTY_IGNORED_FIELD, fields == ("",))
            case _ if not self._part:
                raise EditError("malformed data layout: a '-' must stand between two parts")
            case _:
                self._fail(f"no part starts with {self._part[0]!r}")

    def _read_alignments(self, kind: str, size: str, fields: Sequence[str]) -> None:
        bits = self._number(size or "0", "the size", bits=24)
        if kind == "a" and bits:
            self._fail("'a' takes no size")
        self._note(layouts.ZERO_SIZES, kind != "a" and not bits)
        abi, preferred = self._alignment_pair(fields, bits=19, abi_may_be_zero=kind == "a")
        self._note(layouts.OVERALIGNED_BYTES, (kind, bits) == ("i", 8) and abi != 1)
        self._ignore(fields[2:])
        self.alignments[kind][bits] = abi, preferred

    def _read_pointer(self, head: str, fields: Sequence[str]) -> None:
        head, bracket, tail = head.partition("(")
        name = self._space_name(tail) if bracket else ""
        number = head.lstrip("".join(layouts.POINTER_FLAGS))
        flags = head.removesuffix(number)
        if number[:1].isalpha():
            self._fail(f"unknown pointer flag {number[0]!r}")
        space = self._number(number or "0", "the address space", bits=24)
        for flag in flags:
            self._note(layouts.POINTER_FLAGS[flag])
        if not space and ("e" in flags or "u" in flags):
            self._fail("address space 0 cannot have the flag 'e' or 'u'")
        if flags.count("o") + flags.count("z") > 1:
            self._fail("only one 'o' or 'z' may give the value of null")

        bits = self._positive(fields[0] if fields else "", "the size")
        abi, preferred = self._alignment_pair(fields[1:], bits=32)
        if len(fields) > 2 and not self._alignment(fields[2], bits=32):
            self._fail("the preferred alignment cannot be zero")
        index_bits = self._positive(fields[3], "the index size") if len(fields) > 3 else bits
        self._note(layouts.SUB_BYTE_POINTERS, bool(bits % 8 or index_bits % 8))
        self._note(layouts.WIDE_INDEXES, index_bits > bits)
        self._ignore(fields[4:])
        shape = _Shape(bits, abi, preferred)
        self.pointers[space] = _Pointer(shape, index_bits, name, "o" not in flags)

    def _space_name(self, tail: str) -> str:
        name = tail[:-1]
        if not name or not tail.endswith(")"):
            self._fail("expected a name between '(' and ')'")
        if name in layouts.RESERVED_SPACE_NAMES or name in self._names:
            self._fail(f"the name {name!r} is taken")
        self._note(NAMED_ADDRESS_SPACES)
        self._names.add(name)
        return name

    def _alignment_pair(
        self, fields: Sequence[str], bits: int, abi_may_be_zero: bool = False
    ) -> tuple[int, int]:
        """Read an ABI alignment and an optional preferred one. Zero means one byte."""
        abi = preferred = self._alignment(fields[0] if fields else "", bits)
        if not abi and not abi_may_be_zero:
            self._fail("the ABI alignment cannot be zero")
        if len(fields) > 1:
            preferred = self._alignment(fields[1], bits)
            self._note(layouts.ZERO_ALIGNMENTS, not preferred)
        if (preferred or 1) < abi:
            self._fail("the preferred alignment is less than the ABI alignment")
        return abi or 1, preferred or 1

    def _alignment(self, field: str, bits: int) -> int:
        """Read an alignment in bits, and return it in bytes."""
        value = self._number(field, "the alignment", bits)
        if value % 8 or value.bit_count() > 1:
            self._fail("an alignment must be a power of two, and at least 8")
        self._note(layouts.LARGE_ALIGNMENTS, value.bit_length() > 16)
        return value // 8

    def _positive(self, field: str, what: str) -> int:
        value = self._number(field, what, bits=32)
        if not value:
            self._fail(f"{what} cannot be zero")
        self._note(layouts.LARGE_NUMBERS, value.bit_length() > 24)
        return value

    def _number(self, field: str, what: str, bits: int) -> int:
        """Read a number that fits in `bits`, the most that any release allows."""
        if not (field.isascii() and field.isdigit()):
            self._fail(f"{what} is not a number" if field else f"{what} is missing")
        digits = field.lstrip("0") or "0"
        if len(digits) > bits or int(digits) >> bits:  # int() refuses thousands of digits.
            self._fail(f"{what} is too large")
        return int(digits)

    def _ignore(self, fields: Sequence[str]) -> None:
        if fields == ("",):
            self._fail("nothing follows the ':'")
        self._note(layouts.SURPLUS_TEXT, bool(fields))

    def _note(self, feature: Feature, is_used: bool = True) -> None:
        if not is_used or feature in self.features:
            return
        for other, part in self.features.items():
            if feature.since > other.until or other.since > feature.until:
                self._fail(f"{_only_in(feature)}, but in {part!r} {_only_in(other)}")
        self.features[feature] = self._part

    def _fail(self, reason: str) -> NoReturn:
        raise EditError(f"malformed {self._part!r} in the data layout: {reason}")
