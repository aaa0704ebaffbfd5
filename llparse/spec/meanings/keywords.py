"""The keyword attributes. Their releases are those of `spec/attributes.py`."""

from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.meanings.columns import Inlining, Kind, Meaning, Outlining, Parameters
from llparse.spec.meanings.shorthand import (
    BINDING,
    CONVENTION,
    DROPPED,
    EQUAL,
    FORBIDDEN,
    GAINED,
    HINT,
    IGNORED,
    INDICES,
    INHERITED,
    KEPT_IF_BOTH,
    LARGEST,
    NONE,
    OWN_RULE,
    PROMISE,
    UNSPLIT,
)

_PROTECTORS = (
    "The caller gets the stronger of the two levels. One with no level cannot take in a "
    "callee that has one: LLVM loses the protector, and the caller may have to do without."
)
_INSTRUMENTED = "LLVM inlines regardless, which changes what is instrumented."


def _row(
    name: str,
    kind: Kind,
    inlining: Inlining,
    outlining: Outlining,
    parameters: Parameters,
    *,
    inert: tuple[str, ...] = (),
    why: str = "",
) -> tuple[str, Meaning]:
    releases = ATTRIBUTES[name]
    return name, Meaning(releases, kind, inlining, outlining, parameters, inert, why=why)


KEYWORDS = dict(
    (
        # How a value is passed. The last three columns speak of functions, so they say little here.
        _row("byref", CONVENTION, IGNORED, DROPPED, NONE),
        _row("byval", CONVENTION, IGNORED, DROPPED, NONE),
        _row("inalloca", CONVENTION, IGNORED, DROPPED, NONE),
        _row("inreg", CONVENTION, IGNORED, DROPPED, NONE),
        _row("nest", CONVENTION, IGNORED, DROPPED, NONE),
        _row("preallocated", CONVENTION, IGNORED, DROPPED, NONE),
        _row("signext", CONVENTION, IGNORED, DROPPED, NONE),
        _row("sret", CONVENTION, IGNORED, DROPPED, NONE),
        _row("swiftasync", CONVENTION, IGNORED, DROPPED, NONE),
        _row("swiftself", CONVENTION, IGNORED, DROPPED, NONE),
        _row("zeroext", CONVENTION, IGNORED, DROPPED, NONE),
        _row(
            "swifterror",
            CONVENTION,
            IGNORED,
            DROPPED,
            NONE,
            why="A part's parameter needs it if its argument is such a value.",
        ),
        _row(
            "noext",
            CONVENTION,
            IGNORED,
            DROPPED,
            NONE,
            inert=("",),
            why="It only tells SystemZ that an extension was left out on purpose.",
        ),
        _row(
            "alignstack",
            CONVENTION,
            LARGEST,
            DROPPED,
            NONE,
            why=(
                "On a function it realigns the stack, which inlined code may need. LLVM ignores "
                "that."
            ),
        ),
        _row(
            "elementtype",
            BINDING,
            IGNORED,
            DROPPED,
            NONE,
            why="The pointee said the same while pointers had one.",
        ),
        _row("immarg", HINT, IGNORED, DROPPED, NONE, why="LLVM gives each intrinsic its own anew."),
        # Facts about a parameter or a result
        _row(
            "align",
            PROMISE,
            IGNORED,
            DROPPED,
            NONE,
            why="Beside `byval` and its kin it is part of the convention.",
        ),
        _row("allocalign", PROMISE, IGNORED, DROPPED, NONE),
        _row("allocptr", PROMISE, IGNORED, DROPPED, NONE),
        _row("captures", PROMISE, IGNORED, DROPPED, NONE),
        _row("dead_on_return", PROMISE, IGNORED, DROPPED, NONE),
        _row("dead_on_unwind", PROMISE, IGNORED, DROPPED, NONE),
        _row("dereferenceable", PROMISE, IGNORED, DROPPED, NONE),
        _row("dereferenceable_or_null", PROMISE, IGNORED, DROPPED, NONE),
        _row("initializes", PROMISE, IGNORED, DROPPED, NONE),
        _row("noalias", PROMISE, IGNORED, DROPPED, NONE),
        _row("nocapture", PROMISE, IGNORED, DROPPED, NONE),
        _row("nofpclass", PROMISE, IGNORED, DROPPED, NONE),
        _row("nonnull", PROMISE, IGNORED, DROPPED, NONE),
        _row("noundef", PROMISE, IGNORED, DROPPED, NONE),
        _row("range", PROMISE, IGNORED, DROPPED, NONE),
        _row("returned", PROMISE, IGNORED, DROPPED, NONE),
        _row("writable", PROMISE, IGNORED, DROPPED, NONE),
        # Facts about a whole function, which a part need not keep
        _row("allockind", PROMISE, IGNORED, DROPPED, NONE),
        _row("argmemonly", PROMISE, IGNORED, DROPPED, NONE),
        _row("inaccessiblemem_or_argmemonly", PROMISE, IGNORED, DROPPED, NONE),
        _row("inaccessiblememonly", PROMISE, IGNORED, DROPPED, NONE),
        _row("memory", PROMISE, IGNORED, DROPPED, NONE),
        _row("nocreateundeforpoison", PROMISE, IGNORED, DROPPED, NONE),
        _row("nodivergencesource", PROMISE, IGNORED, DROPPED, NONE),
        _row("noreturn", PROMISE, IGNORED, DROPPED, NONE),
        _row("nosync", PROMISE, IGNORED, DROPPED, NONE),
        _row("readnone", PROMISE, IGNORED, DROPPED, NONE),
        _row("readonly", PROMISE, IGNORED, DROPPED, NONE),
        _row("speculatable", PROMISE, IGNORED, DROPPED, NONE),
        _row("willreturn", PROMISE, IGNORED, DROPPED, NONE),
        _row("writeonly", PROMISE, IGNORED, DROPPED, NONE),
        _row("allocsize", PROMISE, IGNORED, DROPPED, INDICES),
        _row(
            "nofree",
            PROMISE,
            IGNORED,
            DROPPED,
            NONE,
            why="LLVM hands it on, but a part may free what the rest allocated.",
        ),
        # Facts that hold for each part too
        _row("mustprogress", PROMISE, KEPT_IF_BOTH, INHERITED, NONE),
        _row("nocallback", PROMISE, IGNORED, INHERITED, NONE),
        _row("norecurse", PROMISE, IGNORED, INHERITED, NONE),
        _row("vscale_range", PROMISE, IGNORED, INHERITED, NONE),
        _row(
            "nounwind",
            PROMISE,
            IGNORED,
            INHERITED,
            NONE,
            why="Unless the part unwinds to a pad that stays behind.",
        ),
        # Steering the optimizer
        _row(
            "alwaysinline",
            HINT,
            IGNORED,
            DROPPED,
            NONE,
            why="LLVM hands it on, and the next pass then undoes the outlining.",
        ),
        _row("cold", HINT, IGNORED, INHERITED, NONE),
        _row("flatten", HINT, IGNORED, INHERITED, NONE),
        _row("hot", HINT, IGNORED, INHERITED, NONE),
        _row("inlinehint", HINT, IGNORED, INHERITED, NONE),
        _row("minsize", HINT, IGNORED, INHERITED, NONE),
        _row("noinline", HINT, IGNORED, INHERITED, NONE),
        _row("nonlazybind", HINT, IGNORED, INHERITED, NONE),
        _row("nooutline", HINT, IGNORED, INHERITED, NONE),
        _row("optdebug", HINT, IGNORED, INHERITED, NONE),
        _row("optforfuzzing", HINT, IGNORED, INHERITED, NONE),
        _row("optnone", HINT, IGNORED, INHERITED, NONE),
        _row("optsize", HINT, IGNORED, INHERITED, NONE),
        _row("skipprofile", HINT, IGNORED, INHERITED, NONE),
        _row("builtin", HINT, IGNORED, DROPPED, NONE),
        _row("jumptable", HINT, IGNORED, DROPPED, NONE),
        _row("nomerge", HINT, IGNORED, DROPPED, NONE),
        _row("noprofile", HINT, EQUAL, INHERITED, NONE),
        # Limits on the optimizer that a program may rely on
        _row(
            "convergent",
            BINDING,
            IGNORED,
            INHERITED,
            NONE,
            why="LLVM drops it, but the part may hold the convergent calls.",
        ),
        _row("nobuiltin", BINDING, IGNORED, DROPPED, NONE),
        _row("noduplicate", BINDING, IGNORED, INHERITED, NONE),
        _row("noipa", BINDING, IGNORED, INHERITED, NONE),
        _row(
            "returns_twice",
            BINDING,
            FORBIDDEN,
            DROPPED,
            NONE,
            why="LLVM inlines it, though the second return needs its frame.",
        ),
        # Modes
        _row(
            "denormal_fpenv",
            BINDING,
            OWN_RULE,
            INHERITED,
            NONE,
            why="Each mode must be the caller's, or `dynamic` in the callee.",
        ),
        _row("noimplicitfloat", BINDING, GAINED, INHERITED, NONE),
        _row(
            "null_pointer_is_valid",
            BINDING,
            GAINED,
            INHERITED,
            NONE,
            why=(
                "LLVM's inliner refuses unless forced, and then does the same. The caller loses no "
                "behaviour by it."
            ),
        ),
        _row(
            "strictfp",
            BINDING,
            OWN_RULE,
            INHERITED,
            NONE,
            why=(
                "The caller needs it if the callee has it. If only the caller has it, the calls "
                "that enter gain it, and no plain floating-point operation may enter."
            ),
        ),
        # The frame, the entry and the return
        _row("fn_ret_thunk_extern", BINDING, IGNORED, INHERITED, NONE),
        _row("nocf_check", BINDING, IGNORED, INHERITED, NONE),
        _row("uwtable", BINDING, IGNORED, INHERITED, NONE),
        _row(
            "hybrid_patchable",
            BINDING,
            FORBIDDEN,
            DROPPED,
            NONE,
            why=(
                "A patch would miss an inlined copy, and nothing outside can patch a part. LLVM "
                "overlooks both."
            ),
        ),
        _row(
            "naked",
            BINDING,
            FORBIDDEN,
            UNSPLIT,
            NONE,
            why="Its assembly is the whole function, and it has no frame for a call.",
        ),
        _row(
            "noredzone",
            BINDING,
            GAINED,
            INHERITED,
            NONE,
            why="LLVM lets inlined code use the caller's red zone.",
        ),
        # Hardening
        _row("safestack", BINDING, EQUAL, INHERITED, NONE),
        _row("shadowcallstack", BINDING, EQUAL, INHERITED, NONE),
        _row("speculative_load_hardening", BINDING, GAINED, INHERITED, NONE),
        _row("ssp", BINDING, OWN_RULE, INHERITED, NONE, why=_PROTECTORS),
        _row("sspreq", BINDING, OWN_RULE, INHERITED, NONE, why=_PROTECTORS),
        _row("sspstrong", BINDING, OWN_RULE, INHERITED, NONE, why=_PROTECTORS),
        # Sanitizers
        _row("sanitize_address", BINDING, EQUAL, INHERITED, NONE),
        _row("sanitize_hwaddress", BINDING, EQUAL, INHERITED, NONE),
        _row("sanitize_memory", BINDING, EQUAL, INHERITED, NONE),
        _row("sanitize_memtag", BINDING, EQUAL, INHERITED, NONE),
        _row("sanitize_numerical_stability", BINDING, EQUAL, INHERITED, NONE),
        _row("sanitize_realtime", BINDING, EQUAL, INHERITED, NONE),
        _row("sanitize_realtime_blocking", BINDING, EQUAL, INHERITED, NONE),
        _row("sanitize_thread", BINDING, EQUAL, INHERITED, NONE),
        _row("sanitize_type", BINDING, EQUAL, INHERITED, NONE),
        _row(
            "disable_sanitizer_instrumentation", BINDING, EQUAL, INHERITED, NONE, why=_INSTRUMENTED
        ),
        _row("nosanitize_bounds", BINDING, EQUAL, INHERITED, NONE, why=_INSTRUMENTED),
        _row("nosanitize_coverage", BINDING, EQUAL, INHERITED, NONE, why=_INSTRUMENTED),
        _row("sanitize_alloc_token", BINDING, EQUAL, INHERITED, NONE, why=_INSTRUMENTED),
        # Coroutines
        _row("coro_elide_safe", PROMISE, IGNORED, DROPPED, NONE),
        _row("coro_only_destroy_when_complete", PROMISE, IGNORED, DROPPED, NONE),
        _row("presplitcoroutine", BINDING, FORBIDDEN, DROPPED, NONE),
    )
)

OF_CONVENTION = frozenset(name for name, row in KEYWORDS.items() if row.kind is CONVENTION)
"""The keywords that say how a value is passed."""

MADE_BY_CALLERS = frozenset(
    {"align", "dereferenceable", "dereferenceable_or_null", "nonnull", "noundef", "range"}
    | {"nofpclass", "writable", "dead_on_return", "dead_on_unwind", "vscale_range"}
)
"""The promises that, unless they are on a result, hold whatever the function's body does."""

PASS_MEMORY = frozenset({"byval", "byref", "inalloca", "preallocated"})
"""Beside one of these, `align` is part of the convention."""

ABOUT_MEMORY = frozenset(
    {"memory", "readnone", "readonly", "writeonly", "argmemonly", "inaccessiblememonly"}
    | {"inaccessiblemem_or_argmemonly", "nocapture", "captures", "initializes", "speculatable"}
    | {"nofree", "nosync", "noalias"}
)
"""LLVM infers each of these for a function from any of them on its callees."""

TIED_TO_BODY = frozenset(
    {"naked", "returns_twice", "presplitcoroutine", "coroutine.presplit", "vscale_range"}
)
"""What says how a body is written, and so goes wherever the whole body goes."""
