"""The LLVM releases that llparse reads and writes, and when their general syntax changed."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

OLDEST = 7
NEWEST = 23
RELEASES = range(OLDEST, NEWEST + 1)
# Where no release is named, those before this one count only for text that the others refuse.
OLDEST_PREFERRED = 14

_F = TypeVar("_F", bound="Feature")


class ReleaseRange:
    """The releases from `since` to `until`, both included. Never change one: tables share them."""

    __slots__ = ("since", "until")

    def __init__(self, since: int = OLDEST, until: int = NEWEST) -> None:
        self.since, self.until = since, until

    def holds_in(self, release: int) -> bool:
        return self.since <= release <= self.until


ALWAYS = ReleaseRange()


@dataclass(slots=True, init=False, repr=False, unsafe_hash=True)
class Feature(ReleaseRange):
    """Something that these releases accept. `checks.Rule` is for what they refuse."""

    name: str
    since: int = field(default=OLDEST, kw_only=True)
    until: int = field(default=NEWEST, kw_only=True)

    def __init__(self, name: str, since: int = OLDEST, until: int = NEWEST) -> None:
        self.name, self.since, self.until = name, since, until

    def called(self, name: str) -> "Feature":
        """Return a feature of the same releases, with the name that a message should give it."""
        return Feature(name, self.since, self.until)


@dataclass_transform(eq_default=False)
def table_row(cls: type[_F]) -> type[_F]:
    """Declare a feature with more columns. They follow its name; `since` and `until` are named."""
    # Two rows may differ only in those columns, so each is equal to itself alone.
    cls.__eq__, cls.__hash__ = object.__eq__, object.__hash__  # type: ignore[method-assign]
    return dataclass(slots=True, repr=False, eq=False)(cls)


def by_name(*rows: Feature) -> dict[str, Feature]:
    return {row.name: row for row in rows}


OPAQUE_POINTERS = Feature("'ptr'", since=15)
# Release 13 reads `ptr` as one more type beside the typed pointers. That is never inferred.
EARLY_OPAQUE_POINTERS = Feature("'ptr' as a type unlike any typed pointer", 13, 13)
TYPED_POINTERS = Feature("a module with typed pointers", until=15)
MIXED_POINTERS = Feature("using one pointer type for another", since=16)
TARGET_TYPES = Feature("a target extension type", since=16)
BYTE_TYPES = Feature("a byte type", since=23)
MMX_TYPE = Feature("'x86_mmx'", until=19)
SCALABLE_VECTORS = Feature("a scalable vector", since=9)
# The types that are keywords, where only some releases have them.
KEYWORD_TYPES = {
    "bfloat": Feature("'bfloat'", since=11),
    "x86_amx": Feature("'x86_amx'", since=12),
    "x86_mmx": MMX_TYPE,
}
AMX_POINTERS = Feature("a pointer to 'x86_amx'", 12, 12)
SCALABLE_MEMBERS = Feature("a scalable vector in a struct", since=12)
WIDE_INTEGERS = Feature("an integer type of more than 2^23 bits", until=13)
SYMBOLIC_ADDRESS_SPACES = Feature("a symbolic address space", since=16)
NAMED_ADDRESS_SPACES = Feature("an address space named in the data layout", since=22)
RECURSIVE_STRUCTS = Feature("a struct that contains itself", until=19)
LABEL_PARAMETERS = Feature("a parameter of type 'label'", until=20)

FUNCTION_ADDRESS_SPACES = Feature("an address space on a function or a call", since=8)
PARTITIONS = Feature("'partition'", since=9)
FLOAT_EXCHANGES = Feature("'atomicrmw xchg' on a float", since=9)
FAST_MATH_ARRAYS = Feature("fast-math flags on an array", since=10)
FAST_MATH_VARARGS = Feature("fast-math flags on a call with variable arguments", since=10)
ATOMIC_ALIGNMENTS = Feature("'align' on 'atomicrmw' or 'cmpxchg'", since=13)
STRONG_FAILURES = Feature("a failure ordering that is stronger than that of success", since=13)
CALLBR_RESULTS = Feature("a 'callbr' with a result", since=11)
SCALABLE_SHUFFLES = Feature("'shufflevector' of scalable vectors", since=10)
UNWINDING_ASM = Feature("'unwind' on inline asm", since=13)
ASM_ELEMENT_TYPES = Feature("'elementtype' on an operand of inline asm", since=14)
UNTYPED_INDIRECT_OPERANDS = Feature("an indirect operand of asm without 'elementtype'", until=13)
HUGE_ALIGNMENTS = Feature("an alignment above 2^29", since=14)

POISON = Feature("'poison'", since=12)
SPLATS = Feature("'splat'", since=18)
EMPTY_RANGES = Feature("an empty 'range'", since=20)
INRANGE_BOUNDS = Feature("'inrange(start, end)'", since=19)
INRANGE_INDEX = Feature("'inrange' on an index", until=18)
PTRAUTH_DEACTIVATION = Feature("a fifth operand of 'ptrauth'", since=22)

NUMBERED_LABELS = Feature("a number as a label", since=9)
DIGITS_AS_NAMES = Feature("a label whose digits are a name", until=8)
NUMBERED_PARAMETERS = Feature("a number on a parameter", since=10)
LATE_HEADERS = Feature("a 'target' or 'source_filename' after a definition", until=10)
PARENTHESIZED_ALIGNMENTS = Feature("'align(...)'", since=11)
PARENTHESIZED_RESULT_ALIGNMENTS = Feature("'align(...)' on a return value", since=13)
DEPENDENT_LIBRARIES = Feature("'deplibs'", until=12)
NODUPLICATES = Feature("'noduplicates'", until=12)
NODEDUPLICATE = Feature("'nodeduplicate'", since=13)
LOCAL_NUMBER_GAPS = Feature("a gap in the numbers of values", since=18)
GLOBAL_NUMBER_GAPS = Feature("a gap in the numbers of globals", since=19)
IMPLICIT_INTRINSICS = Feature("calling an undeclared intrinsic", since=18)
EMPTY_PHI = Feature("a phi with no incoming value", since=16)
BLOCK_COMMENTS = Feature("a '/* */' comment", since=20)
MODULE_ASM_LISTS = Feature("'module asm' with several strings", since=23)
MODULE_ASM_PROPERTIES = Feature("'module asm' with properties", since=23)
UNTYPED_SUBPROGRAMS = Feature("a '!DISubprogram' with no 'type'", until=22)
INTEGER_VECTOR_ATOMICS = Feature("'atomicrmw' on a vector of integers", since=23)
BLOCK_USE_LIST_ORDER = Feature("'uselistorder_bb'", until=22)
IFUNC_ATTACHMENTS = Feature("metadata on an ifunc", since=22)
NUMBERED_ARGUMENT_LISTS = Feature("a '!DIArgList' outside a function", 13, 17)
# A first parameter with no written name was left out when checking the numbers of the others.
COUNTS_BARE_PARAMETERS = Feature("a numbered parameter after a first one with no name", since=18)
SKIPS_BARE_PARAMETERS = Feature("a number that does not count the first parameter", 10, 17)

# What llvm-dis writes, where that differs from what llvm-as accepts.
PRINTS_DEFAULT_ALIGNMENTS = Feature("'align' on every 'alloca', 'load' and 'store'", since=11)
PRINTS_FRAME_POINTERS = Feature('"frame-pointer" for "no-frame-pointer-elim"', since=10)
PRINTS_DOUBLE_BACKSLASHES = Feature("two backslashes for one in a string", since=10)
PRINTS_BYVAL_TYPES = Feature("the pointee as the type of a bare 'byval'", 9, 11)
PRINTS_SPLATS = Feature("'splat' for uniform vectors", since=20)
PRINTS_NULL_SPLATS = Feature("'splat' for a vector of null pointers", since=23)
PRINTS_POISON_ARRAYS = Feature("'poison' for an empty array", since=20)
PRINTS_POISON_AS_UNDEF = Feature("'undef' for an array or a struct of 'poison'", 12, 12)
PRINTS_HIGH_BYTES_FIRST = Feature("string attributes in the order of signed bytes", 13, 13)
PRINTS_POISON_LANES = Feature("'poison' for an undefined shuffle lane", since=17)
PRINTS_MEMORY_EFFECTS = Feature("'memory(...)' for the older keywords", since=16)
PRINTS_UNKNOWN_INTRINSICS = Feature("'; Unknown intrinsic'", since=21)
PRINTS_IMPLICIT_SECTIONS = Feature("'section' for \"implicit-section-name\"", since=19)
PRINTS_FORMER_STRINGS = Feature("'nooutline' and 'denormal_fpenv' for their strings", since=23)
PRINTS_CAPTURES = Feature("'captures(none)' for 'nocapture'", since=21)
