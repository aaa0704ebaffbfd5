"""The operations that llvm-as accepts, and that llc cannot build for x86-64 or AArch64.

Either instruction selection fails, or the code calls a routine that libgcc and glibc lack.
`python -m tools.selection` measures that for the default CPU, and writes the tables. A line has the
releases that fail, the classes of the types that take part, and the operations.
"""

import os
import re
from functools import cache

from llparse.spec.generated import releases_in, table_text
from llparse.spec.releases import NEWEST

FOLDER = os.path.join(os.path.dirname(__file__), "tables")
LAST_MEASURED = 22
"""Later releases are taken to build what this one does."""
SMALL_FLOATS = ("half", "bfloat")
VECTOR_LANES = ("int", *SMALL_FLOATS, "float", "double")
"""The classes whose vectors have rows of their own. Other vectors fare as their lanes do."""
WIDE_ATOMICS = "cx16"
"""The feature with which x86 needs no library for atomic operations on 128 bits."""
_SAME_NAMES = """
    sqrt sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 exp10 log log2 log10 pow fma ldexp
    floor ceil trunc rint nearbyint round roundeven lround llround lrint llrint
"""
QUAD_ROUTINES = {
    **{name: f"{name}f128" for name in _SAME_NAMES.split()},
    "frem": "fmodf128",
    "maxnum": "fmaxf128",
    "minnum": "fminf128",
}
"""What glibc has for `fp128` on x86. Older releases call the routines for `long double` instead."""
_ARCHITECTURES = {"x86": r"x86_64h?|amd64", "aarch64": r"aarch64(_be)?|arm64e?"}

Operation = tuple[str, str]
"""An opcode or an intrinsic without `llvm.`, and the classes of its types."""


def integer_class(width: int) -> str:
    """Return "int" for what fits a register, "i128" for what fits two, and else "wide"."""
    return "int" if width <= 64 else "i128" if width <= 128 else "wide"


def failures(triple: str) -> dict[Operation, frozenset[int]]:
    """Return the releases that cannot build each operation. It is empty for other machines."""
    for machine, pattern in _ARCHITECTURES.items():
        if re.fullmatch(pattern, triple.partition("-")[0]):
            return _table(machine)
    return {}


@cache
def _table(machine: str) -> dict[Operation, frozenset[int]]:
    table: dict[Operation, frozenset[int]] = {}
    for line in table_text(FOLDER, machine).splitlines():
        spans, types, names = line.split("|")
        releases = set(releases_in(spans))
        if LAST_MEASURED in releases:
            releases.update(range(LAST_MEASURED, NEWEST + 1))
        table |= {(name, types): frozenset(releases) for name in names.split()}
    return table
