"""The triple, the data layout and the `module asm` of a linked module."""

from __future__ import annotations

import re
from typing import NamedTuple

from llparse import ir
from llparse.ir.typesystem.datalayout import upgraded
from llparse.spec import linking as spec


class Headers(NamedTuple):
    triple: str
    datalayout: ir.DataLayout
    asm: str
    warnings: list[str]


def merged_headers(module: ir.Module, other: ir.Module) -> Headers:
    mine, theirs = _parse(module.triple or other.triple), _parse(other.triple)
    layout = module.datalayout if str(module.datalayout) else other.datalayout
    triple = module.triple or other.triple
    if theirs.vendor == "apple" and theirs.version > mine.version:
        triple = other.triple

    # CUDA's libdevice suits every NVPTX target, whatever its own headers say.
    is_nvptx = mine.arch.startswith("nvptx") and theirs.arch.startswith("nvptx")
    knows_libdevice = spec.EXEMPTS_LIBDEVICE.holds_in(max(module.llvm, other.llvm))
    is_libdevice = (
        knows_libdevice and is_nvptx and (theirs.vendor, theirs.system) in spec.LIBDEVICE_TARGETS
    )
    warnings = []
    if other.triple and not is_libdevice and not _are_compatible(mine, theirs):
        loser = other.triple if triple == module.triple else module.triple
        warnings.append(f"the triple '{loser}' gives way to '{triple}'")
    is_exempt = is_libdevice and str(other.datalayout) in spec.LIBDEVICE_LAYOUTS
    release = max(module.llvm, other.llvm)
    ours = upgraded(str(layout), triple, release)
    others = upgraded(str(other.datalayout), other.triple, release)
    if not is_exempt and layout != other.datalayout and _meaning(ours) != _meaning(others):
        warnings.append(f"the data layout '{other.datalayout}' gives way to '{layout}'")

    preamble = spec.ASM_PREAMBLES.get(theirs.arm_mode, "") if other.asm else ""
    return Headers(triple, layout, module.asm + preamble + other.asm, warnings)


class _Triple(NamedTuple):
    arch: str
    arm_mode: str
    """"arm" or "thumb" for 32-bit ARM. `arch` says "arm" for both."""
    vendor: str
    system: str
    version: tuple[int, ...]
    environment: str


def _parse(triple: str) -> _Triple:
    arch, vendor, system, environment = [*triple.split("-", 3), "", "", ""][:4]
    arch = spec.TRIPLE_SYNONYMS.get(arch, arch)
    mode = re.match(r"arm(?!64)|thumb", arch)
    system = spec.TRIPLE_SYNONYMS.get(system, system)
    name = system if system in spec.NUMBERED_SYSTEMS else system.rstrip("0123456789.")
    numbers = [int(each) for each in re.findall(r"[0-9]{1,9}", system[len(name) :])]
    return _Triple(
        "arm" + arch[mode.end() :] if mode else arch,
        mode[0] if mode else "",
        vendor or "unknown",
        spec.TRIPLE_SYNONYMS.get(name, name) or "unknown",
        (*numbers, 0, 0, 0)[:3],
        re.sub(r"^(android|androideabi|msvc)[0-9.]+", r"\1", environment),
    )


def _are_compatible(mine: _Triple, theirs: _Triple) -> bool:
    """ARM code mixes with Thumb code, and one version of a system with another."""
    if (mine.arch, mine.vendor, mine.system) != (theirs.arch, theirs.vendor, theirs.system):
        return False
    return theirs.vendor == "apple" or mine.environment == theirs.environment


def _meaning(layout: ir.DataLayout) -> object:
    """Return what is equal for layouts that differ only in order or in spelling out defaults."""
    rules = layout._rules
    others = {
        part
        for part in layout._upgraded_text.split("-")
        if part.startswith(("m", "n", "S", "F", "ve"))
    }
    return rules.is_big_endian, rules.spaces, rules.alignments, rules.pointers, others - {"S0"}
