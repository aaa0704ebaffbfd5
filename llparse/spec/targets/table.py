"""Reading the files in `tables/`, which `tools/targets.py` generates from LLVM's libraries.

There is one file for each target. A row has a kind, its releases, the names that share it, and
their values. A value that holds in only some of the row's releases has those after an `@`.

    feature 7-23 avx2 = avx                  a feature, and those that it implies directly
    cpu 7-23 skx skylake-avx512 = adx ...    a CPU and its aliases, with their features
    tuning 12-23 skx = ermsb@12-14 ...       what a CPU adds as the one to tune for
    default 7-23 i386 = cx8@9-23 ...         the features of a function that names no CPU
    layout 7-23 i386,i686/linux,linux-gnu = e-m:e-...@7-9 ...

The names of a layout are architectures, and the systems with which each of them has it.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Literal, TypeAlias

from llparse.spec.generated import releases_in, table_text

FOLDER = os.path.join(os.path.dirname(__file__), "tables")
# No release that the tables were made from was built with these experimental back ends.
WITHOUT_TABLE = frozenset({"csky", "dx"})

Kind: TypeAlias = Literal["feature", "cpu", "tuning", "default", "layout"]
KINDS: tuple[Kind, ...] = ("feature", "cpu", "tuning", "default", "layout")
Rows: TypeAlias = Mapping[str, frozenset[str]]


@cache
def _lines(target: str) -> list[str]:
    return [] if target in WITHOUT_TABLE else table_text(FOLDER, target).split("\n")


@cache
def _releases(spans: str) -> frozenset[int]:
    return frozenset(releases_in(spans))


def _split(target: str, kind: Kind) -> Iterator[tuple[frozenset[int], list[str], str]]:
    for line in _lines(target):
        if line.startswith(kind):
            head, _, values = line.partition(" =")
            _, spans, *names = head.split(" ")
            if kind == "layout":
                names = [triple for name in names for triple in _product(name)]
            yield _releases(spans), names, values


def _product(name: str) -> list[str]:
    architectures, systems = (half.split(",") for half in name.split("/"))
    return [f"{architecture}/{system}" for architecture in architectures for system in systems]


@lru_cache(maxsize=128)
def rows(target: str, kind: Kind, release: int) -> Rows:
    """Return the values of each name that a release has."""
    found: dict[str, frozenset[str]] = {}
    for releases, names, values in _split(target, kind):
        if release in releases:
            pairs = (value.partition("@") for value in values.split())
            held = (word for word, _, spans in pairs if not spans or release in _releases(spans))
            found |= dict.fromkeys(names, frozenset(held))
    return MappingProxyType(found)


@cache
def releases_of(target: str, kind: Kind) -> Mapping[str, frozenset[int]]:
    """Return the releases that have each name."""
    return {name: releases for releases, names, _ in _split(target, kind) for name in names}


@cache
def measured_releases(target: str) -> frozenset[int]:
    """Return the releases whose library had the target when the table was made."""
    return frozenset().union(*releases_of(target, "default").values())
