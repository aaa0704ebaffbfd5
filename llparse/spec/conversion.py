"""What stands in for a word in the releases that lack it."""

from llparse.spec.releases import Feature

# The keyword attributes that no older release can do without. Any other newer one is a hint.
BINDING_ATTRIBUTES = frozenset(
    {"fn_ret_thunk_extern", "hybrid_patchable", "noipa", "sanitize_alloc_token", "sanitize_type"}
    | {"sanitize_numerical_stability", "sanitize_realtime", "sanitize_realtime_blocking"}
)
BINDING_SANITIZER_FLAGS = ("sanitize_memtag",)
# Keywords that used to be strings, each with its key and its value.
FORMER_STRINGS = {"presplitcoroutine": ("coroutine.presplit", "0"), "nooutline": ("nooutline", "")}
DENORMAL_STRINGS = {None: "denormal-fp-math", "float": "denormal-fp-math-f32"}
DENORMAL_WORDS = {"preservesign": "preserve-sign", "positivezero": "positive-zero"}
# The location that used to include each newer one. None is all memory that has no name.
FORMER_LOCATIONS = {
    "errnomem": None,
    **dict.fromkeys(("target_mem0", "target_mem1"), "inaccessiblemem"),
}

LATE_EQUIVALENTS = Feature("'dso_local_equivalent' ahead of its function", since=16)
# Until then, bitcode gave every `alloca` the address space that the data layout names.
OWN_ALLOCA_SPACES = Feature("an 'alloca' outside the address space of the data layout", since=15)
BUNDLES = {
    tag: Feature(f'a "{tag}" bundle', since)
    for tag, since in (("ptrauth", 15), ("kcfi", 16), ("convergencectrl", 17))
}
ASSUMPTIONS = {"separate_storage": Feature("an assumption of separate storage", since=16)}

# ---- Intrinsics, without `llvm.` and type suffixes

# Each older name, and the one that followed it.
RENAMED_INTRINSICS = {
    "flt.rounds": "get.rounding",
    "experimental.stepvector": "stepvector",
    "experimental.vector.partial.reduce.add": "vector.partial.reduce.add",
    **{
        f"experimental.vector.{name}": f"vector.{name}"
        for name in ("extract", "insert", "reverse", "splice", "interleave2", "deinterleave2")
    },
}
# Those that give no value and only inform the optimiser.
HINT_INTRINSICS = ("fake.use", "coro.dead")
LIFETIME_SIZES = Feature("the size in 'llvm.lifetime.*'", until=21)
ANY_MASK_WIDTH = Feature("a mask of any width in 'llvm.ptrmask'", until=17)
MASKED_ALIGNMENTS = Feature("the alignment as an argument of 'llvm.masked.*'", until=21)
# Where the pointer is among their arguments. The alignment follows it.
MASKED_POINTERS = {"masked.load": 0, "masked.gather": 0, "masked.store": 1, "masked.scatter": 1}

# ---- Debug info

# What stands in for a tag where checks.NEWER_TAGS refuses it.
FORMER_TAGS = {
    "DW_TAG_variable": "DW_TAG_member",
    "DW_TAG_template_alias": "DW_TAG_typedef",
    "DW_TAG_LLVM_ptrauth_type": "DW_TAG_typedef",
    "DW_TAG_variant": "DW_TAG_structure_type",
}
# The kinds of word that a release reads as a number if it does not know them.
NUMBERED_FAMILIES = ("tag", "encoding", "cc", "macinfo")
# The nearest language that every release knows, or else C. Some crash on an unknown number.
FORMER_LANGUAGES = {
    "C17": "C11",
    **dict.fromkeys(("C_plus_plus_17", "C_plus_plus_20", "HIP", "SYCL"), "C_plus_plus_14"),
    **dict.fromkeys(("OpenCL_CPP", "CPP_for_OpenCL", "Metal", "HLSL"), "C_plus_plus_14"),
    **dict.fromkeys(("Ada", "Ada2005", "Ada2012"), "Ada95"),
    **dict.fromkeys(("Fortran", "Fortran18"), "Fortran08"),
    "Assembly": "Mips_Assembler",
    "Cobol": "Cobol85",
    "OpenCL_C": "OpenCL",
    "Pascal": "Pascal83",
}
EMPTY_SOURCES = Feature("an empty 'source', on which llvm-as crashed", since=16)
ENTRY_VALUES = Feature("an entry value outside machine code", since=17)
