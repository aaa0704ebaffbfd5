"""What a data layout string may say in each release, and what holds when it says nothing."""

from llparse.spec.releases import RELEASES, Feature

# Sizes in bits, each with its ABI and preferred alignment in bytes.
DEFAULT_ALIGNMENTS = {
    "i": {8: (1, 1), 16: (2, 2), 32: (4, 4), 64: (4, 8)},
    "f": {16: (2, 2), 32: (4, 4), 64: (8, 8), 128: (16, 16)},
    "v": {},
    "a": {0: (1, 8)},
}
DEFAULT_POINTER_BITS = 64
# Without this, `i1` is aligned like the next wider integer.
DEFAULT_I1_ALIGNMENT = Feature("a default alignment for 'i1'", until=21)

MANGLINGS = ("a", "e", "l", "m", "o", "w", "x")
RESERVED_SPACE_NAMES = ("A", "G", "P")

OVERALIGNED_BYTES = Feature("an ABI alignment other than 8 for 'i8'", until=15)
WIDE_INDEXES = Feature("an index wider than its pointer", until=17)
SURPLUS_TEXT = Feature("text after the last field", until=19)
ZERO_SIZES = Feature("a size that is zero or missing", until=19)
ZERO_ALIGNMENTS = Feature("an alignment of zero", until=19)
LARGE_NUMBERS = Feature("a size or address space of more than 24 bits", until=19)
LARGE_ALIGNMENTS = Feature("an alignment above 32768", until=19)
EMPTY_IGNORED_FIELD = Feature("an empty field", since=20)
ELEMENT_ALIGNED_VECTORS = Feature("aligning vectors like their elements", since=23)

POINTER_FLAGS = {
    "e": Feature("the pointer flag 'e'", since=22),
    "u": Feature("the pointer flag 'u'", since=22),
    "o": Feature("the pointer flag 'o'", since=23),
    "z": Feature("the pointer flag 'z'", since=23),
}

# The target extension types that LLVM knows, and how each is laid out. The first row that fits
# counts, and a name that ends in a dot stands for all that begin with it.
TARGET_LAYOUTS = (
    (Feature("spirv.Type", since=21), "size and alignment"),
    (Feature("spirv.IntegralConstant", since=21), "nothing"),
    (Feature("spirv.Literal", since=21), "nothing"),
    (Feature("spirv.Padding", since=22), "padding"),
    (Feature("spirv.", since=16), "pointer"),
    (Feature("dx.Padding", since=22), "padding"),
    (Feature("dx.", since=20), "pointer"),
    (Feature("aarch64.svcount", since=17), "predicate"),
    (Feature("riscv.vector.tuple", since=20), "register group"),
    (Feature("amdgcn.named.barrier", since=20), "four words"),
    (Feature("llvm.test.vectorelement", since=21), "word"),
    (Feature("wasm.externref", since=23), "pointer"),
    (Feature("wasm.funcref", since=23), "pointer"),
)

# Whether a target extension type can be that of a "global", of a "local" on the stack, and of a
# "zero" initializer. The keys are the names above. One that is not listed there can be none.
TARGET_USES = {
    **dict.fromkeys(("spirv.Type", "spirv."), ("global", "local", "zero")),
    **dict.fromkeys(("spirv.Padding", "dx.Padding", "amdgcn.named.barrier"), ("global",)),
    **dict.fromkeys(("aarch64.svcount", "riscv.vector.tuple"), ("local", "zero")),
    **dict.fromkeys(("wasm.externref", "wasm.funcref"), ("global", "local", "zero")),
    "dx.": ("global", "local"),
    "llvm.test.vectorelement": ("local",),
}


def target_row(name: str, release: int) -> tuple[str, str]:
    """Return the name under which a release knows a target extension type, and its layout."""
    for row, layout in TARGET_LAYOUTS:
        is_named = name.startswith(row.name) if row.name.endswith(".") else name == row.name
        if is_named and row.holds_in(release):
            return row.name, layout
    return "", "nothing"


def releases_allowing(use: str, name: str) -> list[int]:
    """Return the releases in which a target extension type can be put to a use."""
    return [n for n in RELEASES if use in TARGET_USES.get(target_row(name, n)[0], ())]
