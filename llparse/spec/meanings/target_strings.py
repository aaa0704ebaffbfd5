"""The string attributes of single targets, GPUs aside."""

from llparse.spec.meanings.columns import Meaning, Narrower
from llparse.spec.meanings.shorthand import (
    AARCH64,
    BINDING,
    CONVENTION,
    DROPPED,
    EQUAL,
    FORBIDDEN,
    GAINED,
    HINT,
    IDENTITY,
    IGNORED,
    INHERITED,
    LARGEST,
    NEEDED,
    NONE,
    OFF,
    OWN_RULE,
    PROMISE,
    REPLACED,
    X86,
    since,
    until,
)
from llparse.spec.releases import ALWAYS, ReleaseRange

_HANDLER = "LLVM inlines it, and loses its way of saving registers and returning."
_UNHARDENED = "LLVM inlines regardless, and the callee's code loses the hardening."
_STREAMING = (
    "The callee's body must run in the same mode as the caller's, or be compatible with both modes."
)
_SHARED = (
    "Both must hold the state, or neither. A callee that is agnostic may enter any caller, "
    "and only such a callee may enter an agnostic one."
)
_ENCODING = "LLVM inlines regardless, though inline asm is written for one encoding."

_NEEDS_VALUE: Narrower = {(None, ""): ReleaseRange(12, 18)}

TARGET_STRINGS = {
    # Interrupt handlers
    "interrupt": Meaning(
        ALWAYS,
        BINDING,
        FORBIDDEN,
        DROPPED,
        NONE,
        targets=("arm", "avr", "csky", "m68k", "mips", "msp430", "riscv"),
        narrower={
            ("riscv", "qci-nest"): since(21),
            ("riscv", "qci-nonest"): since(21),
            ("riscv", "rnmi"): since(22),
        },
        why=_HANDLER,
    ),
    "signal": Meaning(ALWAYS, BINDING, FORBIDDEN, DROPPED, NONE, targets=("avr",), why=_HANDLER),
    "save-fp": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE, targets=("arm",)),
    # x86
    "min-legal-vector-width": Meaning(
        ALWAYS,
        BINDING,
        OWN_RULE,
        INHERITED,
        NONE,
        targets=X86,
        why=(
            "The caller gets the larger number, and having none is the largest. No call in "
            "either may then pass a vector in another way."
        ),
    ),
    "required-vector-width": Meaning(until(7), HINT, LARGEST, INHERITED, NONE, targets=X86),
    "indirect-tls-seg-refs": Meaning(
        since(8),
        BINDING,
        GAINED,
        INHERITED,
        NONE,
        targets=X86,
        why="LLVM lets inlined code address through the segment.",
    ),
    "no_caller_saved_registers": Meaning(ALWAYS, CONVENTION, IGNORED, DROPPED, NONE, targets=X86),
    "no_callee_saved_registers": Meaning(
        since(13), CONVENTION, IGNORED, DROPPED, NONE, targets=X86
    ),
    # Windows
    "safeseh": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=X86),
    "loader-replaceable": Meaning(since(21), BINDING, FORBIDDEN, DROPPED, NONE, inert=OFF),
    "marked_for_windows_hot_patching": Meaning(
        since(21),
        BINDING,
        NEEDED,
        INHERITED,
        NONE,
        inert=OFF,
        why="It changes how the code reaches globals, which LLVM's inliner overlooks.",
    ),
    "allow_direct_access_in_hot_patch_function": Meaning(
        since(21), BINDING, IGNORED, DROPPED, NONE, inert=OFF
    ),
    # Branch protection on Arm, AArch64 and RISC-V
    "branch-target-enforcement": Meaning(
        since(8),
        BINDING,
        NEEDED,
        INHERITED,
        NONE,
        inert=OFF,
        targets=("aarch64", "arm"),
        narrower={("arm", None): since(14)},
        gaps=_NEEDS_VALUE,
        why="LLVM lets the callee's indirect branches lose their pads.",
    ),
    "sign-return-address": Meaning(
        since(8),
        BINDING,
        EQUAL,
        INHERITED,
        NONE,
        inert=("none",),
        targets=("aarch64", "arm"),
        narrower={("arm", None): since(14)},
    ),
    "sign-return-address-key": Meaning(
        since(8), BINDING, EQUAL, INHERITED, NONE, inert=("a_key",), targets=AARCH64
    ),
    "branch-protection-pauth-lr": Meaning(
        since(19), BINDING, EQUAL, INHERITED, NONE, inert=OFF, targets=AARCH64
    ),
    "guarded-control-stack": Meaning(
        since(19), BINDING, NEEDED, INHERITED, NONE, inert=OFF, targets=AARCH64, why=_UNHARDENED
    ),
    "hw-shadow-stack": Meaning(
        since(20),
        BINDING,
        EQUAL,
        INHERITED,
        NONE,
        targets=("riscv",),
        why="As for `shadowcallstack`, though LLVM ignores this one.",
    ),
    "aarch64-jump-table-hardening": Meaning(
        since(19), BINDING, NEEDED, INHERITED, NONE, targets=AARCH64, why=_UNHARDENED
    ),
    "ptrauth-auth-traps": Meaning(
        since(19), BINDING, NEEDED, INHERITED, NONE, targets=AARCH64, why=_UNHARDENED
    ),
    "ptrauth-calls": Meaning(
        since(19), BINDING, NEEDED, INHERITED, NONE, targets=AARCH64, why=_UNHARDENED
    ),
    "ptrauth-returns": Meaning(
        since(19), BINDING, NEEDED, INHERITED, NONE, targets=AARCH64, why=_UNHARDENED
    ),
    "ptrauth-indirect-gotos": Meaning(
        since(19),
        BINDING,
        EQUAL,
        INHERITED,
        NONE,
        targets=AARCH64,
        why="It decides whether the addresses of blocks are signed.",
    ),
    # AArch64's streaming mode
    "aarch64_pstate_sm_enabled": Meaning(
        since(16), CONVENTION, OWN_RULE, INHERITED, NONE, targets=AARCH64, why=_STREAMING
    ),
    "aarch64_pstate_sm_compatible": Meaning(
        since(16), CONVENTION, OWN_RULE, INHERITED, NONE, targets=AARCH64, why=_STREAMING
    ),
    "aarch64_pstate_sm_body": Meaning(
        since(16),
        BINDING,
        OWN_RULE,
        REPLACED,
        NONE,
        targets=AARCH64,
        instead="aarch64_pstate_sm_enabled",
        why=_STREAMING,
    ),
    # AArch64's matrix state. A part may read and write whatever its function holds.
    "aarch64_new_za": Meaning(
        since(19), BINDING, FORBIDDEN, REPLACED, NONE, targets=AARCH64, instead="aarch64_inout_za"
    ),
    "aarch64_inout_za": Meaning(
        since(19), CONVENTION, OWN_RULE, INHERITED, NONE, targets=AARCH64, why=_SHARED
    ),
    "aarch64_in_za": Meaning(
        since(19),
        CONVENTION,
        OWN_RULE,
        REPLACED,
        NONE,
        targets=AARCH64,
        instead="aarch64_inout_za",
        why=_SHARED,
    ),
    "aarch64_out_za": Meaning(
        since(19),
        CONVENTION,
        OWN_RULE,
        REPLACED,
        NONE,
        targets=AARCH64,
        instead="aarch64_inout_za",
        why=_SHARED,
    ),
    "aarch64_preserves_za": Meaning(
        since(19),
        CONVENTION,
        OWN_RULE,
        REPLACED,
        NONE,
        targets=AARCH64,
        instead="aarch64_inout_za",
        why=_SHARED,
    ),
    "aarch64_new_zt0": Meaning(
        since(18), BINDING, FORBIDDEN, REPLACED, NONE, targets=AARCH64, instead="aarch64_inout_zt0"
    ),
    "aarch64_inout_zt0": Meaning(
        since(18), CONVENTION, OWN_RULE, INHERITED, NONE, targets=AARCH64, why=_SHARED
    ),
    "aarch64_in_zt0": Meaning(
        since(18),
        CONVENTION,
        OWN_RULE,
        REPLACED,
        NONE,
        targets=AARCH64,
        instead="aarch64_inout_zt0",
        why=_SHARED,
    ),
    "aarch64_out_zt0": Meaning(
        since(18),
        CONVENTION,
        OWN_RULE,
        REPLACED,
        NONE,
        targets=AARCH64,
        instead="aarch64_inout_zt0",
        why=_SHARED,
    ),
    "aarch64_preserves_zt0": Meaning(
        since(18),
        CONVENTION,
        OWN_RULE,
        REPLACED,
        NONE,
        targets=AARCH64,
        instead="aarch64_inout_zt0",
        why=_SHARED,
    ),
    "aarch64_za_state_agnostic": Meaning(
        since(20), CONVENTION, OWN_RULE, INHERITED, NONE, targets=AARCH64, why=_SHARED
    ),
    "aarch64_pstate_za_new": Meaning(
        ReleaseRange(16, 18),
        BINDING,
        FORBIDDEN,
        REPLACED,
        NONE,
        targets=AARCH64,
        instead="aarch64_pstate_za_shared",
    ),
    "aarch64_pstate_za_shared": Meaning(
        ReleaseRange(16, 18), CONVENTION, OWN_RULE, INHERITED, NONE, targets=AARCH64, why=_SHARED
    ),
    "aarch64_pstate_za_preserved": Meaning(
        ReleaseRange(16, 18), PROMISE, IGNORED, DROPPED, NONE, targets=AARCH64
    ),
    "aarch64_expanded_pstate_za": Meaning(
        ReleaseRange(16, 22), BINDING, IGNORED, DROPPED, NONE, targets=AARCH64
    ),
    "aarch64_zt0_undef": Meaning(
        ReleaseRange(20, 22), PROMISE, IGNORED, DROPPED, NONE, targets=AARCH64
    ),
    # The rest of AArch64 and Arm
    "fmv-features": Meaning(since(20), HINT, IGNORED, DROPPED, NONE, targets=AARCH64),
    "rv_marker": Meaning(ReleaseRange(12, 12), BINDING, IGNORED, DROPPED, NONE, targets=AARCH64),
    "cmse_nonsecure_entry": Meaning(since(11), BINDING, IGNORED, DROPPED, NONE, targets=("arm",)),
    "cmse_nonsecure_call": Meaning(since(11), CONVENTION, IGNORED, DROPPED, NONE, targets=("arm",)),
    # MIPS
    "micromips": Meaning(ALWAYS, BINDING, EQUAL, INHERITED, NONE, targets=("mips",), why=_ENCODING),
    "mips16": Meaning(ALWAYS, BINDING, EQUAL, INHERITED, NONE, targets=("mips",), why=_ENCODING),
    "nomicromips": Meaning(
        ALWAYS, BINDING, EQUAL, INHERITED, NONE, targets=("mips",), why=_ENCODING
    ),
    "nomips16": Meaning(ALWAYS, BINDING, EQUAL, INHERITED, NONE, targets=("mips",), why=_ENCODING),
    "long-call": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=("mips",)),
    "short-call": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=("mips",)),
    "mips16_fp_stub": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=("mips",)),
    "__Mips16RetHelper": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=("mips",)),
    "saveS2": Meaning(ALWAYS, BINDING, GAINED, INHERITED, NONE, targets=("mips",)),
    # PowerPC
    "aix-small-tls": Meaning(since(19), HINT, IGNORED, DROPPED, NONE, targets=("ppc",)),
    "save-reg-params": Meaning(since(20), BINDING, IGNORED, DROPPED, NONE, targets=("ppc",)),
    "toc-data": Meaning(since(13), BINDING, IGNORED, DROPPED, NONE, targets=("ppc",)),
    # SystemZ
    "backchain": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE, targets=("s390",)),
    "packed-stack": Meaning(since(10), BINDING, IGNORED, INHERITED, NONE, targets=("s390",)),
    "mnop-mcount": Meaning(since(10), BINDING, IGNORED, DROPPED, NONE, targets=("s390",)),
    "mrecord-mcount": Meaning(since(10), BINDING, IGNORED, DROPPED, NONE, targets=("s390",)),
    "systemz-instrument-function-entry": Meaning(
        since(21), BINDING, IGNORED, DROPPED, NONE, targets=("s390",)
    ),
    "zos-ppa1-name": Meaning(
        since(23), HINT, IGNORED, DROPPED, NONE, targets=("s390",), copying=IDENTITY
    ),
    # BPF
    "bpf_fastcall": Meaning(since(20), HINT, IGNORED, DROPPED, NONE, targets=("bpf",)),
    "btf_ama": Meaning(since(9), BINDING, IGNORED, DROPPED, NONE, targets=("bpf",)),
    "btf_type_id": Meaning(since(11), BINDING, IGNORED, DROPPED, NONE, targets=("bpf",)),
    # WebAssembly
    "no-prototype": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=("wasm",)),
    "wasm-export-name": Meaning(
        since(10), BINDING, IGNORED, DROPPED, NONE, targets=("wasm",), copying=IDENTITY
    ),
    "wasm-import-module": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=("wasm",)),
    "wasm-import-name": Meaning(since(8), BINDING, IGNORED, DROPPED, NONE, targets=("wasm",)),
}
