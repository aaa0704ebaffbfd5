"""What target features mean, which LLVM's tables do not say.

A feature is of one of three kinds. It tunes code, it binds, or else it only adds instructions, so
that code for a CPU that has it is still right when it is built without.
"""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from llparse.spec.releases import ALWAYS, OLDEST, ReleaseRange
from llparse.spec.targets.table import WITHOUT_TABLE

# In these two tables `*` stands for any text, `?` for a character and `[0-9]` for a digit.

# Features that only choose among right ways to do something. They may differ or go.
TUNING = {
    "x86": """
        fast-* faster-* slow-* false-deps-* prefer-* tuning-* use-* no-bypass-delay* idiv?-to-div?
        lea-* *fusion pad-short-functions merge-to-threeway-branch vzeroupper sbb-dep-breaking
        allow-light-256-bit branch-hint ermsb fsrm
        atom glm glp slm tremont haswell broadwell skylake skx cannonlake icelake-* knl
    """,
    "aarch64": """
        fuse-* *-fusion slow-* fast-* *-fast *-slow-* use-* disable-* enable-* avoid-* aggressive-*
        zc[mz]* no-zcz-* *-cheap-as-move *-aligned-only align-* alternate-* ascend-store-address
        balance-fp-ops predictable-select-expensive force-32bit-jump-tables store-pair-suppress
        no-sve-fp-ld1r max-interleave-* fixed-load-latency-* has-limited-* mca-*
        a[0-9]* apple-[am][0-9] apple-[am][0-9][0-9] cortex-* cyclone exynosm? falkor kryo saphira
        thunderx* tsv110 neoverse* carmel ampere1* oryon-* fujitsu-* olympus c1-* hip12
    """,
    "arm": """
        slow* fuse-* prefer-* avoid-* use-* disable-* vmlx-* neon-fpmovs neonfp 32bit zcz fpao
        cheap-predicable-cpsr dont-widen-vmovs expand-fp-mlx muxed-units no-branch-predictor
        nonpipelined-vfp prof-unpr ret-addr-stack vldn-align splat-vfp-neon wide-stride-vfp
        loop-align branch-align-* mve?beat
        a[0-9]* m[0-9]* r[0-9]* cortex-* neoverse-* exynos* krait kryo swift
    """,
    "amdgcn": """
        load-store-opt si-scheduler promote-alloca flat-for-global fast-fmaf fast-denormal-f32
        *-rate-64-ops [Dd]ump[Cc]ode enable-ds128 vgpr-spilling
    """,
    "ppc": """
        fusion fuse-* slow-* fast-* ppc-*-sched predictable-select-expensive two-const-nr
        vectors-use-two-units
    """,
    "riscv": """
        *fusion* *optimized-* prefer-* disable-* enable-* use-* short-forward-branch-* no-sink-*
        no-default-unroll predictable-select-expensive dlen-factor-2 log-vrgather save-restore
        vl-dependent-latency vxrm-pipeline-flush single-element-vec-fp64
        sifive7 ventana-veyron andes45 mips-p8700
    """,
    "loongarch": "prefer-w-inst auto-vec",
    "sparc": "slow-rdpc no-predictor",
}

# Features that restrict or harden code, or set its ABI. Code that is built without may be wrong.
BINDING = {
    "x86": "retpoline* lvi-* seses harden-sls-* soft-float tagged-globals reserve-* *bit-mode",
    "aarch64": """
        reserve-* call-saved-* harden-sls-* execute-only strict-align tagged-globals fix-* tpidr*
    """,
    "arm": """
        reserve-* harden-sls-* execute-only strict-align long-calls soft-float no-movt fix-* noarm
        thumb-mode read-tp-* aapcs-frame-chain* atomics-32 big-endian-instructions nacl-trap
        d16 fp-only-sp
    """,
    "amdgcn": """
        xnack sramecc sram-ecc cumode tgsplit wavefrontsize* precise-memory trap-handler
        dynamic-vgpr* auto-waitcnt-before-barrier enable-prt-strict-null
    """,
    "ppc": "longcall secure-plt rop-protect privileged spe efpu2",
    "riscv": """
        reserve-* e tagged-globals forced-* seq-cst-trailing-fence xcheriot experimental-y
    """,
    "s390": "soft-float backchain unaligned-symbols",
    "mips": """
        soft-float single-float long-calls xgot strict-align use-indirect-jump-hazard fix-* nan2008
        noabicalls nomadd4 nooddspreg fpxx fp64 sym32 micromips mips16
    """,
    "loongarch": "la-*",
    "sparc": "reserve-* soft-* fix* no-fmuls no-fsmuld insertnopload detectroundchange v8plus",
    "hexagon": "reserved-* scs-reg-* long-calls hvx-length*",
    "m68k": "reserve-*",
}
# Binding features that went because later releases always do what they asked for.
ADOPTED = {"riscv": ("seq-cst-trailing-fence", "forced-sw-shadow-stack")}

# Names that one feature has had. RISC-V's "experimental-" is dealt with in `synonyms`.
RENAMED = {
    "x86": (
        ("avx10.1", "avx10.1-512"),
        ("avx10.2", "avx10.2-512"),
        ("fast-variable-shuffle", "fast-variable-perlane-shuffle"),
    ),
    "aarch64": (
        ("pa", "pauth"),
        ("fmi", "flagm"),
        ("sme-f64", "sme-f64f64"),
        ("sme-i64", "sme-i16i64"),
        ("b16b16", "sve-b16b16"),
        ("reserve-x30", "reserve-lr-for-ra"),
        ("cortex-a78", "a78"),
        ("cortex-a78c", "a78c"),
    ),
    "arm": (("read-tp-hard", "read-tp-tpidruro"),),
    "amdgcn": (("sram-ecc", "sramecc"), ("vi-insts", "gfx8-insts")),
    "wasm": (("half-precision", "fp16"),),
    "riscv": (("xmipscmove", "xmipscmov"), ("zilsd-4byte-align", "zilsd-word-align")),
}
# Until this release, RISC-V's experimental extensions were drafts with other encodings.
LAST_RISCV_DRAFTS = 13

# For a release that lacks a feature, those that do its work there.
STAND_INS: dict[str, dict[str, tuple[str, ...]]] = {
    "x86": {
        "retpoline-indirect-calls": ("retpoline",),
        "retpoline-indirect-branches": ("retpoline",),
        "avx10.1-256": ("avx10.1",),
        "avx10.2-256": ("avx10.2",),
    },
    "aarch64": {f"sve-{name}": (f"sve2-{name}",) for name in ("aes", "bitperm", "sha3", "sm4")},
    "arm": {
        "aapcs-frame-chain-leaf": ("aapcs-frame-chain",),
        **{
            unit + variant: (unit,)
            for unit in ("vfp2", "vfp3", "vfp4", "fp-armv8")
            for variant in ("sp", "d16", "d16sp")
        },
    },
    "ppc": {"64bit-support": ("64bit",)},
    "riscv": {"fast-unaligned-access": ("unaligned-scalar-mem", "unaligned-vector-mem")},
}
# Until release 8, Arm's features took away from a full floating-point unit. Their opposites add.
ARM_OPPOSITES = {"d16": "d32", "fp-only-sp": "fp64"}


class Split(NamedTuple):
    """A feature that in some releases has to be named beside the one that it is part of."""

    part: str
    whole: str | None
    """None for the base instruction set."""
    releases: ReleaseRange


# The releases in which AVX-512 can be had without its 512-bit registers.
SHORT_AVX512 = ReleaseRange(18, 21)
SPLITS = {
    "x86": (
        Split("cx8", "cmov", ReleaseRange(9)),
        Split("crc32", "sse4.2", ReleaseRange(14)),
        Split("evex512", "avx512f", SHORT_AVX512),
    ),
    "riscv": (Split("zicsr", None, ReleaseRange(17)), Split("zifencei", None, ReleaseRange(17))),
    "wasm": (Split("bulk-memory-opt", "bulk-memory", ReleaseRange(20)),),
}

# Features that LLVM uses unasked, and that others imply in some release, as "sme" did in 13.
NEVER_GAINED = {"aarch64": ("sve",)}

RENAMED_CPUS = {"riscv": (("tt-ascalon-d8", "tt-ascalon-x"), ("sifive-p870", "sifive-p870-d"))}
# Targets whose CPUs do not run one another's code.
WITHOUT_SUBSTITUTES = frozenset({"amdgcn", "r600"})
# A CPU that stands in for another must share these with it: the word size, and Arm's profile.
FAMILY_FEATURES = frozenset({"64bit", "aclass", "rclass", "mclass"})

Comparison = Literal["same strings", "same features", "subset", "anything"]
# How a target's inliner compares a callee with its caller, from each release that changed that.
_COMMON_INLINING: dict[int, Comparison] = {OLDEST: "same strings", 20: "subset"}
_INLINING: dict[str, dict[int, Comparison]] = {
    **{target: {OLDEST: "subset"} for target in ("x86", "aarch64", "arm", "amdgcn")},
    # These have one subtarget for the whole module.
    **{target: {20: "anything"} for target in ("avr", "bpf", "msp430", "ve")},
    "nvvm": {OLDEST: "anything", 20: "anything"},
    "ppc": {21: "same features"},
    "riscv": {19: "subset"},
    "wasm": {12: "subset"},
}
# Features that do more than tune, but that the inliner lets a callee have alone.
IGNORED_BY_INLINER = {
    "x86": dict.fromkeys(("64bit", "nopl", "sahf", "cx16", "sse-unaligned-mem"), ReleaseRange(9)),
    "aarch64": {"execute-only": ReleaseRange(21)},
    "amdgcn": {
        **dict.fromkeys(("auto-waitcnt-before-barrier", "sgpr-init-bug", "trap-handler"), ALWAYS),
        **dict.fromkeys(("unaligned-scratch-access", "unsafe-ds-offset-folding", "xnack"), ALWAYS),
        **dict.fromkeys(("sramecc", "unaligned-access-mode", "code-object-v3"), ALWAYS),
        **dict.fromkeys(("amdgpu-debugger-emit-prologue", "amdgpu-debugger-insert-nops"), ALWAYS),
        "sram-ecc": ReleaseRange(9),
        "unaligned-buffer-access": ReleaseRange(until=11),
    },
}
# Arm's inliner lets a caller have only these features alone, and from release 22 the next too.
_ARM_EXTRAS = """
    vfp2 vfp3 vfp4 fp-armv8 neon fp16 fullfp16 fp16fml crypto crc ras dsp thumb2 hwdiv hwdiv-arm db
    v7clrex acquire-release perfmon trustzone 8msecext mp virtualization ?class nacl-trap no-movt
    strict-align long-calls execute-only reserve-r9 no-neg-immediates
"""
_LATER_ARM_EXTRAS = """
    v5t v5te v[6-9]* vfp* fp-armv8* fpregs* fp64 d32 mve mve.fp aes sha2 dotprod bf16 i8mm
    dfb lob sb
"""


@cache
def _pattern(words: str) -> re.Pattern[str]:
    return re.compile("|".join(words.replace("?", ".").replace("*", ".*").split()))


@lru_cache(maxsize=4096)
def is_tuning(target: str, feature: str) -> bool:
    """Tell if a feature only tunes code."""
    return bool(_pattern(TUNING.get(target, "")).fullmatch(feature))


def is_binding(target: str, feature: str) -> bool:
    """Tell if a feature restricts or hardens code or sets its ABI, so that it must not be lost."""
    return bool(_pattern(BINDING.get(target, "")).fullmatch(feature))


def synonyms(target: str, feature: str, source: int, release: int) -> tuple[str, ...]:
    """Return the names that a feature of one release may have in another."""
    for names in RENAMED.get(target, ()):
        if feature in names:
            return names
    if target == "riscv" and min(source, release) > LAST_RISCV_DRAFTS:
        bare = feature.removeprefix("experimental-")
        return bare, f"experimental-{bare}"
    return ()


def inliner_comparison(target: str | None, release: int) -> Comparison:
    """Return how the inliner compares the features of two functions."""
    if target is None or target in WITHOUT_TABLE:
        return "same strings"
    changes = _COMMON_INLINING | _INLINING.get(target, {})
    return changes[max(since for since in changes if since <= release)]


def is_inverse(target: str, feature: str, release: int) -> bool:
    """Tell if the inliner refuses a callee that lacks a feature of its caller."""
    if target == "arm":
        extras = _ARM_EXTRAS + _LATER_ARM_EXTRAS if release >= 22 else _ARM_EXTRAS
        return not _pattern(extras).fullmatch(feature)
    if target == "aarch64":
        return feature == "execute-only" and release >= 21
    return inliner_comparison(target, release) == "same features"
