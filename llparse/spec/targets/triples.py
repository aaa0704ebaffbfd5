"""Which back end a target triple selects."""

import re
from functools import lru_cache

from llparse.spec.linking import TRIPLE_SYNONYMS

# For each target, a regular expression for the architectures that a triple can begin with.
# Targets are named as in their intrinsics, such as `nvvm` for `llvm.nvvm.*`.
ARCHITECTURES = {
    "aarch64": r"aarch64(_be|_32|_lfi)?|arm64(_32|e|ec)?",
    "amdgcn": r"amdgcn|amdgpu[\d.]*",
    "arm": r"(arm|thumb)(eb)?(v\d[\w.]*)?|xscale(eb)?",
    "avr": r"avr",
    "bpf": r"bpf(el|eb|_le|_be)?",
    "csky": r"csky",
    "dx": r"dxil(v1\.\d+)?",
    "hexagon": r"hexagon",
    "lanai": r"lanai",
    "loongarch": r"loongarch(32|64)",
    "m68k": r"m68k",
    "mips": r"mips(eb|64eb|(allegrex|64|n32)?(el)?|(isa32|isa64|64|n32)?r6(el)?)",
    "msp430": r"msp430",
    "nvvm": r"nvptx(64)?",
    "ppc": r"(powerpc|ppc)(64)?(le)?|ppc32(le)?|powerpcspe|ppu",
    "r600": r"r600",
    "riscv": r"riscv(32|64)(be)?",
    "s390": r"s390x|systemz",
    "sparc": r"sparc(el|v9|64)?",
    "spv": r"spirv(1\.\d|(32|64)(v1\.\d)?)?",
    "ve": r"ve",
    "wasm": r"wasm(32|64)",
    "x86": r"i[3-9]86|amd64|x86_64(h|_lfi)?",
    "xcore": r"xcore",
    "xtensa": r"xtensa",
}
_SYNONYMS = TRIPLE_SYNONYMS | {
    **dict.fromkeys(("i786", "i886", "i986"), "i386"),
    "ppc32": "powerpc",
    "ppcle": "powerpcle",
    "ppc32le": "powerpcle",
    "ppu": "powerpc64",
    "mipseb": "mips",
    "mips64eb": "mips64",
    "systemz": "s390x",
    "armv6l": "armv6",
    "armv7l": "armv7",
    "armv7hl": "armv7",
    "armv8l": "armv8",
}


def architecture_of(triple: str) -> str:
    """Return the first word of a triple, as it is written."""
    return triple.partition("-")[0]


@lru_cache(maxsize=256)
def target_of(triple: str) -> str | None:
    """Return the target of a triple, or None if LLVM has no back end for it."""
    architecture = architecture_of(triple)
    for target, pattern in ARCHITECTURES.items():
        if re.fullmatch(pattern, architecture):
            return target
    return None


def listed_architecture(triple: str) -> str:
    """Return a triple's architecture under the name that the generated tables have for it."""
    architecture = architecture_of(triple)
    return _SYNONYMS.get(architecture, architecture)
