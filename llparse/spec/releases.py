"""The LLVM releases that llparse reads and writes, and when their general syntax changed."""

from typing import NamedTuple, Protocol

OLDEST = 14
NEWEST = 23
RELEASES = range(OLDEST, NEWEST + 1)


class Span(Protocol):
    """Any row of a table that holds from one release to another."""

    @property
    def since(self) -> int: ...
    @property
    def until(self) -> int: ...


class Feature(NamedTuple):
    """Something that llvm-as accepts from release `since` to release `until`."""

    name: str
    since: int = OLDEST
    until: int = NEWEST

    def holds_in(self, release: int) -> bool:
        return self.since <= release <= self.until


def by_name(*rows: Feature) -> dict[str, Feature]:
    return {row.name: row for row in rows}


OPAQUE_POINTERS = Feature("'ptr'", since=15)
TYPED_POINTERS = Feature("a module with typed pointers", until=15)
MIXED_POINTERS = Feature("using one pointer type for another", since=16)
TARGET_TYPES = Feature("a target extension type", since=16)
BYTE_TYPES = Feature("a byte type", since=23)
MMX_TYPE = Feature("'x86_mmx'", until=19)
SYMBOLIC_ADDRESS_SPACES = Feature("a symbolic address space", since=16)
NAMED_ADDRESS_SPACES = Feature("an address space named in the data layout", since=22)
RECURSIVE_STRUCTS = Feature("a struct that contains itself", until=19)
LABEL_PARAMETERS = Feature("a parameter of type 'label'", until=20)

SPLATS = Feature("'splat'", since=18)
EMPTY_RANGES = Feature("an empty 'range'", since=20)
INRANGE_BOUNDS = Feature("'inrange(start, end)'", since=19)
INRANGE_INDEX = Feature("'inrange' on an index", until=18)
PTRAUTH_DEACTIVATION = Feature("a fifth operand of 'ptrauth'", since=22)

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
NUMBERED_ARGUMENT_LISTS = Feature("a '!DIArgList' outside a function", until=17)
# A first parameter with no written name was left out when checking the numbers of the others.
COUNTS_BARE_PARAMETERS = Feature("a numbered parameter after a first one with no name", since=18)
SKIPS_BARE_PARAMETERS = Feature("a number that does not count the first parameter", until=17)

# What llvm-dis writes, where that differs from what llvm-as accepts.
PRINTS_SPLATS = Feature("'splat' for uniform vectors", since=20)
PRINTS_NULL_SPLATS = Feature("'splat' for a vector of null pointers", since=23)
PRINTS_POISON_ARRAYS = Feature("'poison' for an empty array", since=20)
PRINTS_POISON_LANES = Feature("'poison' for an undefined shuffle lane", since=17)
PRINTS_MEMORY_EFFECTS = Feature("'memory(...)' for the older keywords", since=16)
PRINTS_UNKNOWN_INTRINSICS = Feature("'; Unknown intrinsic'", since=21)
PRINTS_IMPLICIT_SECTIONS = Feature("'section' for \"implicit-section-name\"", since=19)
PRINTS_FORMER_STRINGS = Feature("'nooutline' and 'denormal_fpenv' for their strings", since=23)
PRINTS_CAPTURES = Feature("'captures(none)' for 'nocapture'", since=21)
