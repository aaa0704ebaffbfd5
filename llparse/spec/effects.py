"""The words inside `memory`, `captures`, `nofpclass`, `allockind`, `uwtable` and `denormal_fpenv`.

Each table is in the order that llvm-dis prints, with a word ahead of those that it covers.
"""

from typing import NamedTuple

from llparse.spec.releases import Feature, table_row


@table_row
class MaskWord(Feature):
    """A word that stands for a set of `bits`, accepted from release `since` to `until`."""

    bits: int


class LegacyMemory(NamedTuple):
    """A function attribute that `memory` replaced: the most that it allows, and where."""

    name: str
    access: str
    locations: tuple[str, ...] = ()  # Empty for everywhere.


def _by_name(*words: MaskWord) -> dict[str, MaskWord]:
    return {word.name: word for word in words}


MEMORY_ACCESSES = _by_name(
    MaskWord("readwrite", 0b11, since=16),
    MaskWord("read", 0b01, since=16),
    MaskWord("write", 0b10, since=16),
    MaskWord("none", 0b00, since=16),
)

MEMORY_LOCATIONS = _by_name(
    MaskWord("argmem", 0b00001, since=16),
    MaskWord("inaccessiblemem", 0b00010, since=16),
    MaskWord("errnomem", 0b00100, since=21),
    MaskWord("target_mem", 0b11000, since=23),
    MaskWord("target_mem0", 0b01000, since=22),
    MaskWord("target_mem1", 0b10000, since=22),
)

LEGACY_MEMORY = {
    row.name: row
    for row in (
        LegacyMemory("readnone", "none"),
        LegacyMemory("readonly", "read"),
        LegacyMemory("writeonly", "write"),
        LegacyMemory("argmemonly", "readwrite", ("argmem",)),
        LegacyMemory("inaccessiblememonly", "readwrite", ("inaccessiblemem",)),
        LegacyMemory("inaccessiblemem_or_argmemonly", "readwrite", ("argmem", "inaccessiblemem")),
    )
}

CAPTURE_COMPONENTS = _by_name(
    MaskWord("address", 0b0011, since=20),
    MaskWord("address_is_null", 0b0001, since=20),
    MaskWord("provenance", 0b1100, since=20),
    MaskWord("read_provenance", 0b0100, since=20),
    MaskWord("none", 0b0000, since=20),
)

# The bits are those of the numeric form, as in `nofpclass(3)`.
FP_CLASSES = _by_name(
    MaskWord("all", 0x3FF, since=17),
    MaskWord("nan", 0x003, since=17),
    MaskWord("snan", 0x001, since=17),
    MaskWord("qnan", 0x002, since=17),
    MaskWord("inf", 0x204, since=17),
    MaskWord("ninf", 0x004, since=17),
    MaskWord("pinf", 0x200, since=17),
    MaskWord("zero", 0x060, since=17),
    MaskWord("nzero", 0x020, since=17),
    MaskWord("pzero", 0x040, since=17),
    MaskWord("sub", 0x090, since=17),
    MaskWord("nsub", 0x010, since=17),
    MaskWord("psub", 0x080, since=17),
    MaskWord("norm", 0x108, since=17),
    MaskWord("nnorm", 0x008, since=17),
    MaskWord("pnorm", 0x100, since=17),
)

ALLOC_KINDS = _by_name(
    MaskWord("alloc", 0x01, since=15),
    MaskWord("realloc", 0x02, since=15),
    MaskWord("free", 0x04, since=15),
    MaskWord("uninitialized", 0x08, since=15),
    MaskWord("zeroed", 0x10, since=15),
    MaskWord("aligned", 0x20, since=15),
)

UNWIND_TABLES = _by_name(MaskWord("sync", 1, since=15), MaskWord("async", 2, since=15))

DENORMAL_MODES = _by_name(
    MaskWord("ieee", 0, since=23),
    MaskWord("preservesign", 1, since=23),
    MaskWord("positivezero", 2, since=23),
    MaskWord("dynamic", 3, since=23),
)
