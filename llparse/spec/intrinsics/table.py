"""Reading the files in `tables/`, which `tools/intrinsics.py` generates from LLVM's libraries.

There is one file for each target, and one for the intrinsics of no target. Empty lines divide a
file into blocks. The first block numbers the sets of attributes: those of the function, and then
those of the result and of parameters, which count from 0.

    #7 nounwind readnone | result: noundef | 1: immarg

Each other block has rows of signatures, a row of attributes, and the names that share them:

    12-23: T0=anyint (T0, i1)
    attributes 12-14 #7, 15-23 #9
     abs

A fixed type is written as in the suffix of a name: `i32`, `f64`, `nxv4i32`, `p0`, `p0i8`. `T0=...`
is the first overloaded type, with what it may be, and `T0` is the same type again. Others derive
from it:

    extend(T0), truncate(T0)   elements twice or half as wide
    subdivide(T0,4)            four times the elements, each a quarter as wide
    part(T0,2)                 half of the elements
    like(T0,i1)                `i1`, or a vector of as many `i1` as T0 has elements
    element(T0), integers(T0)  the element; a vector of integers as wide as the elements
    pointer(T0)                a pointer to T0
    T1=pointers(T0)            a vector of pointers to the elements, in any address space
    T1=pointer(element(T0))    one such pointer
"""

from __future__ import annotations

import os
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from llparse.spec.generated import releases_in, table_text

FOLDER = os.path.join(os.path.dirname(__file__), "tables")
GENERIC = "generic"
TARGETS = frozenset(
    {"aarch64", "amdgcn", "arm", "bpf", "dx", "hexagon", "loongarch", "mips", "nvvm", "ppc"}
    | {"r600", "riscv", "s390", "spv", "ve", "wasm", "x86", "xcore"}
)


class Definition(NamedTuple):
    """What one release says of an intrinsic, in the notation of the files."""

    signature: str
    attributes: str

    @property
    def is_overloaded(self) -> bool:
        return "=" in self.signature


class IntrinsicTable:
    """One file. Only the blocks that are asked for get parsed."""

    def __init__(self, target: str) -> None:
        header, *blocks = table_text(FOLDER, target).rstrip("\n").split("\n\n")
        self._attributes = header.split("\n")[1:]
        self._rows: dict[str, str] = {}
        prefix = name_prefix(target)
        for block in blocks:
            rows, *names = block.split("\n ")
            for name in names:
                self._rows[prefix + name] = rows
        self.names = sorted(self._rows)

    def history(self, name: str) -> dict[int, Definition]:
        """Return the definition in each release that has an intrinsic of exactly this name."""
        if name not in self._rows:
            return {}
        *rows, last = self._rows[name].split("\n")
        attributes = {}
        for row in last.removeprefix("attributes ").split(", "):
            span, number = row.split(" #")
            text = self._attributes[int(number)].partition(" ")[2]
            attributes.update(dict.fromkeys(releases_in(span), text))
        return {
            release: Definition(signature, attributes[release])
            for span, _, signature in (row.partition(": ") for row in rows)
            for release in releases_in(span)
        }

    def starting_with(self, prefix: str) -> Iterator[str]:
        for at in range(bisect_left(self.names, prefix), len(self.names)):
            if not self.names[at].startswith(prefix):
                return
            yield self.names[at]


def name_prefix(target: str) -> str:
    return "llvm." if target == GENERIC else f"llvm.{target}."


def target_of(name: str) -> str:
    family = name.removeprefix("llvm.").partition(".")[0]
    return family if family in TARGETS else GENERIC


@cache
def table(target: str) -> IntrinsicTable:
    return IntrinsicTable(target)


@lru_cache(maxsize=1024)
def history(name: str) -> dict[int, Definition]:
    """Return an intrinsic's definition in each release. The name has no type suffixes."""
    return table(target_of(name)).history(name)


def look_up(name: str, release: int) -> tuple[str, Definition] | None:
    """Return the intrinsic that a release takes a function's name for, with its own name.

    LLVM tries one candidate: the first of the names that share the most components with this one.
    """
    prefix = name
    while prefix.startswith("llvm."):
        for candidate in table(target_of(name)).starting_with(prefix):
            if found := history(candidate).get(release):
                has_suffix = found.is_overloaded and name.startswith(f"{candidate}.")
                return (candidate, found) if has_suffix or name == candidate else None
        prefix = prefix.rpartition(".")[0]
    return None
