"""What a data layout string may say in each release, and what holds when it says nothing."""

import re

from llparse.spec.releases import OLDEST, RELEASES, Feature, table_row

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

MANGLINGS = {
    letter: Feature(f"the mangling '{letter}'", {"a": 11, "l": 14}.get(letter, OLDEST))
    for letter in "aelmowx"
}
FUNCTION_ALIGNMENTS = Feature("an alignment for function pointers", since=9)
GLOBALS_SPACES = Feature("an address space for globals", since=12)
RESERVED_SPACE_NAMES = ("A", "G", "P")

OVERALIGNED_BYTES = Feature("an ABI alignment other than 8 for 'i8'", until=15)
SUB_BYTE_POINTERS = Feature("a pointer or an index that is not whole bytes", since=14)
WIDE_INDEXES = Feature("an index wider than its pointer", until=17)
SURPLUS_TEXT = Feature("text after the last field", until=19)
ZERO_SIZES = Feature("a size that is zero or missing", until=19)
ZERO_ALIGNMENTS = Feature("an alignment of zero", until=19)
LARGE_NUMBERS = Feature("a size or address space of more than 24 bits", until=19)
LARGE_ALIGNMENTS = Feature("an alignment above 32768", until=19)
EMPTY_IGNORED_FIELD = Feature("an empty field", since=20)
PADDED_LANES = Feature("aligning a vector as if its elements were padded", until=13)
# Even those releases align vectors of these sizes to their size, unless the layout says otherwise.
UNPADDED_VECTORS = {64: (8, 8), 128: (16, 16)}
UNPADDED_LANE_OFFSETS = Feature("'getelementptr' into a vector without padding", since=18)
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


@table_row
class Upgrade(Feature):
    """A change that releases make to the layout in the bitcode that they read.

    The first three fields are regular expressions. `name` must match the start of the triple,
    and `unless` must not occur in the layout as it was written.
    """

    unless: str
    old: str
    new: str


_X86 = r"(i[3-9]86|amd64|x86_64h?)(-|$)"
_MSVC_32 = r"i[3-9]86-[^-]*-(win32|windows)[^-]*($|-(?!gnu|itanium|cygnus|coreclr|android|musl))"
_AARCH64 = r"(aarch64(_be|_32)?|arm64(_32|e|ec)?)(-|$)"
_MIPS64 = r"mips(64|n32|isa64)[^-]*(-|$)"
_PPC64 = r"(powerpc64(le)?|ppc64(le)?|ppu)(-|$)"
_AMDGCN = r"amdgcn(-|$)"
_AMDGPU = r"(amdgcn|r600)(-|$)"
_NEVER = r"(?!)"
_MIXED_POINTERS = "-p270:32:32-p271:32:32-p272:64:64"
_AFTER_MANGLING = r"^([Ee]-m:[a-z](?:-p:32:32)?)(?=-)"

# Each row works on the result of those before it. A dash that ends up first is then removed.
UPGRADES = (
    Upgrade(_AMDGPU, "(^|-)G", "$", "-G1", since=12),
    Upgrade(r"(spir(64)?|spirv(32|64)[^-]*)(-|$)", "(^|-)G", "$", "-G1", since=19),
    Upgrade(_AMDGCN, "(^|-)ni", "$", "-ni:7:8", since=17, until=17),
    Upgrade(_AMDGCN, "(?<!ni:7)$", "$", ":8", since=17, until=17),
    Upgrade(_AMDGCN, "(^|-)ni", "$", "-ni:7:8:9", since=18),
    Upgrade(_AMDGCN, "(?<!ni:7)$", "$", ":8:9", since=18),
    Upgrade(_AMDGCN, "(?<!ni:7:8)$", "$", ":9", since=18),
    Upgrade(_AMDGCN, "(^|-)p7", "$", "-p7:160:256:256:32", since=17),
    Upgrade(_AMDGCN, "(^|-)p8", "$", "-p8:128:128", since=17, until=20),
    Upgrade(_AMDGCN, "(^|-)p8", "$", "-p8:128:128:128:48", since=21),
    Upgrade(_AMDGCN, _NEVER, "-p8:128:128-", "-p8:128:128:128:48-", since=21),
    Upgrade(_AMDGCN, "(^|-)p9", "$", "-p9:192:256:256:32", since=18),
    Upgrade(_AMDGPU, "m:e", "^-?", "m:e-", since=22),
    Upgrade(r"riscv64(-|$)", _NEVER, "-n64-", "-n32:64-", since=16),
    Upgrade(r"loongarch64(-|$)", _NEVER, "-n64-", "-n32:64-", since=19),
    Upgrade(r"(s390x|systemz)(-|$)", "-S64", "^.", "E-S64", since=23),
    Upgrade(_AARCH64, "-Fn32|^$", "$", "-Fn32", since=19),
    Upgrade(_AARCH64, _MIXED_POINTERS, _AFTER_MANGLING, rf"\1{_MIXED_POINTERS}", since=20),
    Upgrade(
        rf"(sparc(el|v9|64)?|wasm(32|64))(-|$)|{_PPC64}",
        "-i128:128",
        "-i64:64",
        "-i64:64-i128:128",
        since=20,
    ),
    Upgrade(_MIPS64, "-i128:128|m:m", "-i64:64", "-i64:64-i128:128", since=20),
    Upgrade(r"(powerpc|ppc)[^-]*-[^-]*-aix", "f64:32:64|^$", "(?=-S128)|$", "-f64:32:64", since=22),
    Upgrade(
        _X86,
        _MIXED_POINTERS,
        r"^.*?(e-m:[a-z](?:-p:32:32)?)(?=-[if]64:)",
        rf"\1{_MIXED_POINTERS}",
        since=10,
        until=19,
    ),
    Upgrade(_X86, _MIXED_POINTERS, _AFTER_MANGLING, rf"\1{_MIXED_POINTERS}", since=20),
    Upgrade(
        rf"(?![^-]*-[^-]*-elfiamcu){_X86}",
        "-i128:128",
        r"^(e(?:-[mpi][^-]*)*)((?:-[^mpi][^-]*)*)$",
        r"\1-i128:128\2",
        since=18,
    ),
    Upgrade(_MSVC_32, _NEVER, "-f80:32-", "-f80:128-", since=14),
)


def upgraded_layout(written: str, triple: str, release: int) -> str:
    """Return the layout that a release gives a module when it reads the module's bitcode."""
    layout = written
    for row in UPGRADES:
        applies = row.holds_in(release) and re.match(row.name, triple)
        if applies and not re.search(row.unless, written):
            layout = re.sub(row.old, row.new, layout, count=1)
    return layout.removeprefix("-")
