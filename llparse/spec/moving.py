"""What ties code to its function, and so matters when it is copied, inlined or outlined."""

FUNCLET_PERSONALITIES = frozenset(
    {
        *("__CxxFrameHandler3", "__C_specific_handler", "_except_handler3", "_except_handler4"),
        *("ProcessCLRException", "__gxx_wasm_personality_v0"),
    }
)
FUNCLET_PADS = ("catchpad", "cleanuppad", "catchswitch")
NEED_PERSONALITY = ("landingpad", "resume", *FUNCLET_PADS)
BUNDLES_WITHOUT_EFFECTS = frozenset({"funclet", "ptrauth", "kcfi", "convergencectrl"})

# Intrinsics that mean something else in another function's frame, by the start of their names.
TIED_TO_FRAME = (
    *("llvm.va_start", "llvm.localescape", "llvm.icall.branch.funnel", "llvm.coro.id"),
    *("llvm.experimental.deoptimize", "llvm.eh.sjlj.setjmp", "llvm.call.preallocated."),
    *("llvm.experimental.convergence.", "llvm.seh."),
)
# LLVM inlines these, and they then speak of the caller. An outlined part would give wrong answers.
READ_FRAME = ("llvm.frameaddress", "llvm.returnaddress", "llvm.addressofreturnaddress")
TIED_TO_FRAME_WHEN_OUTLINED = (
    *(*READ_FRAME, "llvm.sponentry"),
    *("llvm.gcroot", "llvm.stackprotector", "llvm.eh.dwarf.cfa", "llvm.eh.return", "llvm.coro."),
    *("llvm.read_register", "llvm.write_register", "llvm.stackaddress", "llvm.localaddress"),
)

HINT_SECTIONS = (
    ".text.startup",
    ".text.exit",
    ".text.hot",
    ".text.unlikely",
    "__TEXT,__StaticInit",
)
"""How the names of those sections start that only group code for speed."""

# ---- For the rows of spec/meanings/ whose rule for inlining is their own

STACK_PROTECTORS = ("ssp", "sspstrong", "sspreq")
"""From the weakest to the strongest."""
FLOAT_MODES = ("denormal_fpenv", "denormal-fp-math", "denormal-fp-math-f32")

VECTOR_WIDTH = "min-legal-vector-width"
NARROW_VECTOR_BITS, WIDEST_LANE_BITS = 256, 64
# The features that decide in which registers floats are passed, and those that do so for vectors.
FLOAT_REGISTER_FEATURES = frozenset({"x87", "sse", "sse2", "fp-armv8", "fpregs", "hard-float"})
VECTOR_REGISTER_FEATURES = FLOAT_REGISTER_FEATURES | {
    *("mmx", "avx", "avx512f", "avx512bw", "avx512fp16", "evex512", "neon", "sve", "mve"),
    *("altivec", "vsx", "mma", "vector", "simd128", "zve32x", "msa", "lsx", "lasx", "hvx"),
}

# The mode in which a function's body runs on AArch64, by the first of these that it has.
STREAMING_MODES = {
    "aarch64_pstate_sm_body": "streaming",
    "aarch64_pstate_sm_enabled": "streaming",
    "aarch64_pstate_sm_compatible": "streaming-compatible",
}
_SHARING = ("new", "in", "out", "inout", "preserves")
MATRIX_STATES = {
    "ZA": (
        *(f"aarch64_{way}_za" for way in _SHARING),
        "aarch64_pstate_za_new",
        "aarch64_pstate_za_shared",
    ),
    "ZT0": tuple(f"aarch64_{way}_zt0" for way in _SHARING),
}
AGNOSTIC_STATE = "aarch64_za_state_agnostic"
