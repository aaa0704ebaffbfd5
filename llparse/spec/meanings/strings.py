"""The string attributes that are not of one family of targets.

A name that ends in `*` stands for all that begin so. LLVM's extractor hands every string but
"thunk" to a part. Those dropped here describe the entry of a function or the whole of it, or
belong on a call or a variable.
"""

from llparse.spec.meanings.columns import Meaning, Narrower
from llparse.spec.meanings.shorthand import (
    A_NAME,
    BINDING,
    DROPPED,
    EQUAL,
    FORBIDDEN,
    GAINED,
    HINT,
    IDENTITY,
    IGNORED,
    INDICES,
    INHERITED,
    KEPT_IF_BOTH,
    NEEDED,
    NEVER,
    NONE,
    OFF,
    OWN_RULE,
    PROMISE,
    SIGNATURE,
    SMALLEST,
    ZERO,
    since,
    until,
)
from llparse.spec.releases import ALWAYS, ReleaseRange

_DENORMALS = 'Each mode must be the caller\'s, or "dynamic" in the callee.'
_HOOKS = "LLVM adds these calls before it inlines, so an inlined copy would lack them."
_DIAGNOSED = "LLVM inlines it, and the diagnostic goes with the call."

# The mangled name ends in that of the scalar function, and the vector function follows it.
_VARIANT = r"_ZGV(?:_LLVM_|[a-z])[^_]+_([^(,]+)\(([^)]+)\)"

_DYNAMIC: Narrower = {(None, "dynamic"): since(17), (None, "dynamic,dynamic"): since(17)}
_PATCHABLE: Narrower = {
    ("riscv", None): since(13),
    ("loongarch", None): since(17),
    ("ppc", None): since(19),
    ("s390", None): since(22),
}
_LEFT_TO_CLANG: Narrower = {(None, None): ReleaseRange(13, 18)}
_XRAY: Narrower = {
    ("hexagon", None): since(14),
    ("loongarch", None): since(17),
    ("riscv", None): since(20),
    ("s390", None): since(20),
}

STRINGS = {
    # The machine
    "target-cpu": Meaning(
        ALWAYS,
        BINDING,
        OWN_RULE,
        INHERITED,
        NONE,
        why=(
            "It counts as the features that it implies. A target with no rule for features "
            "needs the same CPU in both."
        ),
    ),
    "target-features": Meaning(
        ALWAYS,
        BINDING,
        OWN_RULE,
        INHERITED,
        NONE,
        inert=("",),
        why=(
            "The caller needs each feature of the callee and the same modes, and each call in "
            "the callee must still pass its vectors in the same way."
        ),
    ),
    "tune-cpu": Meaning(since(12), HINT, IGNORED, INHERITED, NONE),
    "use-soft-float": Meaning(
        ALWAYS,
        BINDING,
        EQUAL,
        INHERITED,
        NONE,
        inert=OFF,
        why="LLVM compares it only where it is a feature.",
    ),
    "prefer-vector-width": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE),
    # Floating point
    "denormal-fp-math": Meaning(
        until(22),
        BINDING,
        OWN_RULE,
        INHERITED,
        NONE,
        inert=("ieee", "ieee,ieee"),
        narrower=_DYNAMIC,
        why=_DENORMALS,
    ),
    "denormal-fp-math-f32": Meaning(
        ReleaseRange(11, 22), BINDING, OWN_RULE, INHERITED, NONE, narrower=_DYNAMIC, why=_DENORMALS
    ),
    "approx-func-fp-math": Meaning(
        ReleaseRange(15, 21), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, inert=OFF
    ),
    "less-precise-fpmad": Meaning(ALWAYS, PROMISE, KEPT_IF_BOTH, INHERITED, NONE, inert=OFF),
    "no-signed-zeros-fp-math": Meaning(ALWAYS, PROMISE, KEPT_IF_BOTH, INHERITED, NONE, inert=OFF),
    "no-infs-fp-math": Meaning(until(22), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, inert=OFF),
    "no-nans-fp-math": Meaning(until(22), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, inert=OFF),
    "unsafe-fp-math": Meaning(until(21), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, inert=OFF),
    "no-trapping-math": Meaning(
        ALWAYS,
        HINT,
        IGNORED,
        INHERITED,
        NONE,
        inert=OFF,
        why="Only Arm's build attributes tell of it.",
    ),
    "reciprocal-estimates": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE),
    "strict-float-cast-overflow": Meaning(
        until(13),
        BINDING,
        NEEDED,
        INHERITED,
        NONE,
        inert=("true",),
        why=(
            'With "false", code relies on what the machine makes of an overflow. LLVM inlines '
            "regardless."
        ),
    ),
    # What the optimizer may assume or bring in
    "no-builtins": Meaning(since(10), BINDING, NEEDED, INHERITED, NONE),
    "no-builtin-*": Meaning(
        since(10),
        BINDING,
        OWN_RULE,
        INHERITED,
        NONE,
        why='The caller needs the same word, or "no-builtins".',
    ),
    "no-jump-tables": Meaning(ALWAYS, BINDING, GAINED, INHERITED, NONE, inert=OFF),
    "null-pointer-is-valid": Meaning(until(10), BINDING, GAINED, INHERITED, NONE, inert=OFF),
    "disable-tail-calls": Meaning(
        ALWAYS,
        BINDING,
        GAINED,
        INHERITED,
        NONE,
        inert=OFF,
        why="LLVM lets inlined calls become tail calls.",
    ),
    "trap-func-name": Meaning(
        ALWAYS,
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        why="It acts on the call that has it.",
        names=A_NAME,
    ),
    # The frame
    "frame-pointer": Meaning(
        since(8),
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        inert=("none",),
        narrower={(None, "reserved"): since(19), (None, "non-leaf-no-reserve"): since(22)},
    ),
    "no-frame-pointer-elim": Meaning(until(9), BINDING, IGNORED, INHERITED, NONE, inert=OFF),
    "no-frame-pointer-elim-non-leaf": Meaning(until(9), BINDING, IGNORED, INHERITED, NONE),
    "no-realign-stack": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "stackrealign": Meaning(
        ALWAYS,
        BINDING,
        GAINED,
        INHERITED,
        NONE,
        why="LLVM lets inlined code run on a stack that is not aligned.",
    ),
    "split-stack": Meaning(
        ALWAYS, BINDING, NEEDED, INHERITED, NONE, why="LLVM lets the callee's frame go unchecked."
    ),
    "warn-stack-size": Meaning(since(13), HINT, IGNORED, INHERITED, NONE),
    # Hardening
    "probe-stack": Meaning(
        ALWAYS,
        BINDING,
        GAINED,
        INHERITED,
        NONE,
        targets=("x86", "aarch64", "loongarch", "ppc", "riscv", "s390"),
        narrower={
            ("x86", "inline-asm"): since(11),
            ("ppc", None): since(11),
            ("s390", None): since(11),
            ("aarch64", None): since(18),
            ("riscv", None): since(20),
            ("loongarch", None): since(23),
        },
        names=A_NAME,
    ),
    "stack-probe-size": Meaning(ALWAYS, BINDING, SMALLEST, INHERITED, NONE, inert=("4096",)),
    "no-stack-arg-probe": Meaning(
        ALWAYS,
        BINDING,
        EQUAL,
        INHERITED,
        NONE,
        why="LLVM lets the callee's frame gain or lose its probes.",
    ),
    "stack-protector-buffer-size": Meaning(
        ALWAYS,
        BINDING,
        SMALLEST,
        INHERITED,
        NONE,
        inert=("8",),
        why="LLVM keeps the caller's, which can leave the callee's arrays unguarded.",
    ),
    "zero-call-used-regs": Meaning(
        since(15),
        BINDING,
        NEEDED,
        INHERITED,
        NONE,
        inert=("skip",),
        targets=("x86", "aarch64"),
        why="LLVM inlines regardless, and the callee's secrets then stay in registers.",
    ),
    "cfi-canonical-jump-table": Meaning(since(10), BINDING, IGNORED, DROPPED, NONE),
    "guard_nocf": Meaning(since(10), BINDING, IGNORED, DROPPED, NONE),
    # Hooks at the entry and the return. A part is no function of the source, so it has none.
    "instrument-function-entry": Meaning(
        ALWAYS, BINDING, FORBIDDEN, DROPPED, NONE, gaps=_LEFT_TO_CLANG, why=_HOOKS, names=A_NAME
    ),
    "instrument-function-exit": Meaning(
        ALWAYS, BINDING, FORBIDDEN, DROPPED, NONE, gaps=_LEFT_TO_CLANG, why=_HOOKS, names=A_NAME
    ),
    "instrument-function-entry-inlined": Meaning(
        ALWAYS, BINDING, IGNORED, DROPPED, NONE, gaps=_LEFT_TO_CLANG, names=A_NAME
    ),
    "instrument-function-exit-inlined": Meaning(
        ALWAYS, BINDING, IGNORED, DROPPED, NONE, gaps=_LEFT_TO_CLANG, names=A_NAME
    ),
    "fentry-call": Meaning(
        ALWAYS,
        BINDING,
        IGNORED,
        DROPPED,
        NONE,
        inert=OFF,
        targets=("x86", "s390"),
        narrower={("s390", None): since(10)},
    ),
    "patchable-function": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    "patchable-function-entry": Meaning(
        since(10), BINDING, IGNORED, DROPPED, NONE, inert=ZERO, narrower=_PATCHABLE
    ),
    "patchable-function-prefix": Meaning(
        since(10), BINDING, IGNORED, DROPPED, NONE, inert=ZERO, narrower=_PATCHABLE
    ),
    "patchable-function-entry-section": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE),
    "function-instrument": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, narrower=_XRAY),
    "xray-instruction-threshold": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, narrower=_XRAY),
    "xray-log-args": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, SIGNATURE),
    "xray-ignore-loops": Meaning(since(11), BINDING, IGNORED, DROPPED, NONE),
    "xray-skip-entry": Meaning(since(11), BINDING, IGNORED, DROPPED, NONE),
    "xray-skip-exit": Meaning(since(11), BINDING, IGNORED, DROPPED, NONE),
    # Sanitizers
    "sanitize_thread_no_checking_at_run_time": Meaning(
        ALWAYS,
        BINDING,
        FORBIDDEN,
        DROPPED,
        NONE,
        why="It turns checks off from the entry to the return, which LLVM's inliner overlooks.",
    ),
    "no_sanitize_thread": Meaning(since(17), HINT, IGNORED, INHERITED, NONE),
    "hwasan-abi": Meaning(
        until(9),
        BINDING,
        EQUAL,
        INHERITED,
        NONE,
        inert=("interceptor",),
        why="It says how inlined checks find their shadow.",
    ),
    # Sections, from `#pragma clang section`
    "implicit-section-name": Meaning(until(18), BINDING, IGNORED, INHERITED, NONE),
    "bss-section": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    "data-section": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    "rodata-section": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    "relro-section": Meaning(since(10), BINDING, IGNORED, DROPPED, NONE),
    # What kind of function it is
    "thunk": Meaning(
        ALWAYS,
        BINDING,
        FORBIDDEN,
        DROPPED,
        NONE,
        why="It passes on arguments and a result that its type does not show.",
    ),
    "coroutine.presplit": Meaning(until(14), BINDING, FORBIDDEN, DROPPED, NONE),
    "alloc-family": Meaning(since(15), PROMISE, IGNORED, DROPPED, NONE),
    "alloc-variant-zeroed": Meaning(since(21), PROMISE, IGNORED, DROPPED, SIGNATURE, names=A_NAME),
    "modular-format": Meaning(
        since(22), PROMISE, IGNORED, DROPPED, INDICES, names=r"^(?:[^,]*,){3}([^,]+)"
    ),
    "vector-function-abi-variant": Meaning(
        since(10), PROMISE, IGNORED, DROPPED, SIGNATURE, copying=IDENTITY, names=_VARIANT
    ),
    "dontcall-error": Meaning(since(14), HINT, FORBIDDEN, DROPPED, NONE, why=_DIAGNOSED),
    "dontcall-warn": Meaning(since(14), HINT, FORBIDDEN, DROPPED, NONE, why=_DIAGNOSED),
    "no-capture-maybe-returned": Meaning(since(10), PROMISE, IGNORED, DROPPED, NONE),
    "objc_arc_inert": Meaning(since(9), PROMISE, IGNORED, DROPPED, NONE),
    # Garbage collection
    "gc-leaf-function": Meaning(
        ALWAYS, BINDING, IGNORED, DROPPED, NONE, why="Without it, calls become safepoints."
    ),
    "deopt-lowering": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, inert=("live-through",)),
    "statepoint-id": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    "statepoint-num-patch-bytes": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    # OpenMP
    "kernel": Meaning(
        since(14),
        HINT,
        IGNORED,
        DROPPED,
        NONE,
        why="It tells the optimizer. The calling convention makes the kernel.",
    ),
    "llvm.assume": Meaning(since(12), PROMISE, IGNORED, DROPPED, NONE),
    "omp_target_num_teams": Meaning(since(13), HINT, IGNORED, DROPPED, NONE),
    "omp_target_thread_limit": Meaning(since(13), HINT, IGNORED, DROPPED, NONE),
    # Profiles
    "use-sample-profile": Meaning(since(11), HINT, EQUAL, INHERITED, NONE, inert=OFF),
    "profile-sample-accurate": Meaning(ALWAYS, HINT, GAINED, INHERITED, NONE, inert=OFF),
    "profile-checksum-mismatch": Meaning(since(19), HINT, IGNORED, DROPPED, NONE),
    "sample-profile-suffix-elision-policy": Meaning(since(9), HINT, IGNORED, INHERITED, NONE),
    "memprof": Meaning(since(15), HINT, IGNORED, DROPPED, NONE),
    # Steering single passes
    "call-inline-cost": Meaning(since(14), HINT, IGNORED, DROPPED, NONE),
    "call-threshold-bonus": Meaning(since(14), HINT, IGNORED, DROPPED, NONE),
    "function-inline-cost": Meaning(since(14), HINT, IGNORED, DROPPED, NONE),
    "function-inline-cost-multiplier": Meaning(since(14), HINT, IGNORED, DROPPED, NONE),
    "function-inline-threshold": Meaning(since(14), HINT, IGNORED, DROPPED, NONE),
    "inline-cycle-savings-for-test": Meaning(since(19), HINT, IGNORED, DROPPED, NONE),
    "inline-runtime-cost-for-test": Meaning(since(19), HINT, IGNORED, DROPPED, NONE),
    "inline-max-stacksize": Meaning(since(15), HINT, IGNORED, INHERITED, NONE),
    "inline-remark": Meaning(since(8), HINT, IGNORED, DROPPED, NONE),
    "thinlto-internalize": Meaning(since(8), HINT, IGNORED, DROPPED, NONE),
    "instcombine-no-verify-fixpoint": Meaning(since(20), HINT, IGNORED, INHERITED, NONE),
    "no-inline-line-tables": Meaning(since(10), HINT, IGNORED, INHERITED, NONE, inert=OFF),
    "nooutline": Meaning(ReleaseRange(16, 22), HINT, IGNORED, INHERITED, NONE),
    "tls-load-hoist": Meaning(ReleaseRange(15, 19), HINT, IGNORED, INHERITED, NONE),
    # Written by clang, Polly, Julia or Swift, and read by no release
    "_ZGV*": Meaning(NEVER, HINT, IGNORED, DROPPED, SIGNATURE, copying=IDENTITY),
    "correctly-rounded-divide-sqrt-fp-math": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "denorms-are-zero": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "sycl-module-id": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "sycl-optlevel": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "enzyme_inactive": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "julia.constgv": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "julia.fsig": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "polly-optimized": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "swift.async_context_projection": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
}
