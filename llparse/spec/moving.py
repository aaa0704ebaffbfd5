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

# The attributes that say how a value is passed. A call and its callee must agree on them.
ABI_ATTRIBUTES = frozenset(
    {
        *("sret", "byval", "byref", "inalloca", "preallocated", "inreg", "alignstack", "nest"),
        *("swiftself", "swiftasync", "swifterror", "zeroext", "signext", "noext"),
    }
)

# Intrinsics that mean something else in another function's frame, by the start of their names.
TIED_TO_FRAME = (
    *("llvm.va_start", "llvm.localescape", "llvm.icall.branch.funnel", "llvm.coro.id"),
    *("llvm.experimental.deoptimize", "llvm.eh.sjlj.setjmp", "llvm.call.preallocated."),
    *("llvm.experimental.convergence.", "llvm.seh."),
)
# LLVM inlines these, and they then speak of the caller. An outlined part would give wrong answers.
TIED_TO_FRAME_WHEN_OUTLINED = (
    *("llvm.frameaddress", "llvm.returnaddress", "llvm.addressofreturnaddress", "llvm.sponentry"),
    *("llvm.gcroot", "llvm.stackprotector", "llvm.eh.dwarf.cfa", "llvm.eh.return", "llvm.coro."),
)

# Function attributes, as keywords or as strings, that inlining adjusts on the caller.
GAINED_FROM_CALLEE = (
    *("null_pointer_is_valid", "noimplicitfloat", "speculative_load_hardening"),
    *("null-pointer-is-valid", "no-jump-tables", "probe-stack"),
)
KEPT_IF_CALLEE_HAS = (
    *("mustprogress", "less-precise-fpmad", "no-infs-fp-math", "no-nans-fp-math"),
    *("approx-func-fp-math", "no-signed-zeros-fp-math", "unsafe-fp-math"),
)
STACK_PROTECTORS = ("ssp", "sspstrong", "sspreq")

FLOAT_MODES = ("denormal_fpenv", "denormal-fp-math", "denormal-fp-math-f32")
# A body would mean something else, or fail to compile, in a function without these.
NEEDED_BY_BODY = (
    *("strictfp", "null_pointer_is_valid", "null-pointer-is-valid", "vscale_range", *FLOAT_MODES),
    *("presplitcoroutine", "coroutine.presplit"),
    *("target-cpu", "target-features", "min-legal-vector-width"),
)

# An outlined part takes these keywords from its function. The others promise too much of a part.
INHERITED_KEYWORDS = frozenset(
    {
        *("convergent", "denormal_fpenv", "disable_sanitizer_instrumentation", "minsize"),
        *("mustprogress", "nocf_check", "noimplicitfloat", "noinline", "noprofile", "noredzone"),
        *("nounwind", "null_pointer_is_valid", "optnone", "optsize", "safestack", "uwtable"),
        *("sanitize_address", "sanitize_hwaddress", "sanitize_memory", "sanitize_memtag"),
        *("sanitize_thread", "sanitize_type", "shadowcallstack", "speculative_load_hardening"),
        *("strictfp", "vscale_range", "fn_ret_thunk_extern", "noduplicate", *STACK_PROTECTORS),
    }
)
# It takes all string attributes but those about how its function is entered.
ENTRY_STRINGS = (
    *("thunk", "interrupt", "signal", "alloc-family", "cmse_nonsecure_entry", "kernel", "nvvm."),
    *("wasm-export-name", "wasm-import-", "instrument-function-", "patchable-function"),
    *("coroutine.presplit", "vector-function-abi-variant", "_ZGV"),
)
