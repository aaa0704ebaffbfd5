"""Whether a release rewrites a declaration under `llvm.` on reading it."""

from __future__ import annotations

import re
from functools import lru_cache

from llparse.ir.semantics.intrinsics import Intrinsic, find_intrinsic, intrinsics_by_nearness
from llparse.ir.typesystem.types import FunctionType, StructType
from llparse.spec.intrinsics.upgrades import (
    OLD_NAMES,
    OLD_SIGNATURES,
    OldName,
    OldSignature,
    upgrades_of,
)


@lru_cache(maxsize=1024)
def _rows(name: str) -> tuple[list[OldName], list[OldSignature]]:
    return upgrades_of(name, OLD_NAMES), upgrades_of(name, OLD_SIGNATURES)


def find_upgrade(name: str, type: FunctionType, release: int) -> OldName | OldSignature | None:
    """Return the row by which a release rewrites a declaration that does not suit its table."""
    intrinsic = find_intrinsic(name, release)
    if intrinsic and intrinsic.match(type) is not None:
        return None
    names, signatures = _rows(name)
    for renaming in names:
        is_current = intrinsic is not None and intrinsic.name == name
        if renaming.holds_in(release) and not is_current:
            return renaming
    for row in signatures:
        if intrinsic and row.holds_in(release) and _is_older(row, name, type, release):
            return row
    return None


def successor(name: str, row: OldName, release: int) -> Intrinsic | None:
    """Return the intrinsic that takes over the calls of an older name, with their arguments."""
    found = re.match(row.name, name.removeprefix("llvm."))
    if found is None or row.successor is None:
        return None
    return find_intrinsic(f"llvm.{found.expand(row.successor)}", release)


def _is_older(row: OldSignature, name: str, type: FunctionType, release: int) -> bool:
    if row.counts:
        return len(type.params) in row.counts
    earlier = (each for each in intrinsics_by_nearness(name, release) if each.release < release)
    return any(each.match(type) is not None for each in earlier)


def with_literal_result(type: FunctionType) -> FunctionType:
    """LLVM reads an intrinsic that returns any struct as one that returns a plain literal one."""
    result = type.return_type
    if isinstance(result, StructType):
        return FunctionType(StructType(result.elements), type.params, type.is_vararg)
    return type
