"""What stands in for a word in the releases that lack it."""

from llparse.spec.releases import Feature, ReleaseRange

BINDING_SANITIZER_FLAGS = ("sanitize_memtag",)
# Keywords that used to be strings, each with its key and its value.
FORMER_STRINGS = {"presplitcoroutine": ("coroutine.presplit", "0"), "nooutline": ("nooutline", "")}
NULL_POINTER_STRING = "null-pointer-is-valid"
FRAME_POINTERS = Feature('"frame-pointer"', since=8)
# The strings that said the same as each value of "frame-pointer".
FORMER_FRAME_POINTERS = {
    "all": {"no-frame-pointer-elim": "true"},
    "non-leaf": {"no-frame-pointer-elim": "false", "no-frame-pointer-elim-non-leaf": ""},
    "none": {"no-frame-pointer-elim": "false"},
}
DENORMAL_STRINGS = {None: "denormal-fp-math", "float": "denormal-fp-math-f32"}
DENORMAL_WORDS = {"preservesign": "preserve-sign", "positivezero": "positive-zero"}
# The location that used to include each newer one. None is all memory that has no name.
FORMER_LOCATIONS = {
    "errnomem": None,
    **dict.fromkeys(("target_mem0", "target_mem1"), "inaccessiblemem"),
}

# A value that breaks one of these promises is poison now, and was undefined behaviour at once.
POISON_ATTRIBUTES = frozenset({"nonnull", "align"})
STRICT_ATTRIBUTES = Feature("undefined behaviour from 'nonnull' and 'align'", until=11)
# With one of these, poison is undefined behaviour too, or `align` is part of the ABI.
DEFINED_VALUES = ("noundef", "dereferenceable", "byval", "byref", "sret", "inalloca")
POISON_ATTACHMENTS = frozenset({"range", "nonnull", "align"})
POISONING_ATTACHMENTS = Feature("poison from '!range', '!nonnull' and '!align'", since=17)
DROPS_POISON_ATTACHMENTS = Feature("dropping those attachments", until=13)

SCALABLE_CONSTANTS = Feature("a scalable 'shufflevector' expression in bitcode", since=11)
LATE_EQUIVALENTS = Feature("'dso_local_equivalent' ahead of its function", since=16)
# Until then, bitcode gave every `alloca` the address space that the data layout names.
OWN_ALLOCA_SPACES = Feature("an 'alloca' outside the address space of the data layout", since=15)
IMMEDIATE_LABELS = Feature("'i' as the constraint of a label", since=14)

# ---- Single targets

DENORMAL_PAIRS = Feature("a mode for denormal inputs, and one for 'float'", since=11)
BARE_UNIFORM_SIZE = Feature('"uniform-work-group-size" with no value', since=23)
CODE_OBJECT_FLAGS = ("amdhsa_code_object_version", "amdgpu_code_object_version")
# The attributes of `-pg` and its kin, and whether each is for the entry.
PROFILING_HOOKS = {
    "instrument-function-entry": True,
    "instrument-function-exit": False,
    "instrument-function-entry-inlined": True,
    "instrument-function-exit-inlined": False,
}
MCOUNT_WITH_CALLER = ("aarch64", "loongarch", "riscv")
"""The targets whose `mcount` takes the return address."""
AIX_MCOUNT = "__mcount"
"""On AIX, this one takes a counter for each function."""
# A flag with its value, and the flag that says the same to the releases that ignore it.
TWIN_FLAGS = {("cfguard", "1"): "cfguardtable", ("cfguardtable", "1"): "cfguard"}
DEFAULT_RISCV_ABIS = ("ilp32", "lp64")
ARC_MARKER = "clang.arc.retainAutoreleasedReturnValueMarker"
COLLECTION_FLAG = "Objective-C Garbage Collection"
SWIFT_VERSION_SHIFTS = {
    "Swift ABI Version": 8,
    "Swift Minor Version": 16,
    "Swift Major Version": 24,
}
TYPE_PROXIES = Feature("a variable in '!func_sanitize'", 15, 16)
TYPE_HASHES = Feature("a hash in '!func_sanitize'", since=17)
# How releases 16 to 18 said what a function does with the matrix register of AArch64.
FORMER_ZA_STATES = {
    "aarch64_new_za": ("aarch64_pstate_za_new",),
    **{f"aarch64_{mode}_za": ("aarch64_pstate_za_shared",) for mode in ("in", "out", "inout")},
    "aarch64_preserves_za": ("aarch64_pstate_za_shared", "aarch64_pstate_za_preserved"),
}

# ---- Intrinsics, without `llvm.` and type suffixes

# Those that give no value and only inform the optimiser.
SCOPE_DECLARATION = "experimental.noalias.scope.decl"
HINT_INTRINSICS = ("fake.use", "coro.dead", "pseudoprobe", SCOPE_DECLARATION)
# Those that gained a last parameter which only adds detail.
LENGTHENED_INTRINSICS = ("objectsize", "ptr.annotation", "var.annotation")
# Before, an early pass marked the coroutines that were still to be split.
MARKED_COROUTINES = Feature("the front end's mark on a coroutine", since=14)
UNCAST_PROMISES = Feature("a bare 'alloca' as the promise of 'llvm.coro.id'", since=23)
LIFETIME_SIZES = Feature("the size in 'llvm.lifetime.*'", until=21)
ANY_MASK_WIDTH = Feature("a mask of any width in 'llvm.ptrmask'", until=17)
MASKED_ALIGNMENTS = Feature("the alignment as an argument of 'llvm.masked.*'", until=21)
# Where the pointer is among their arguments. The alignment follows it.
MASKED_POINTERS = {"masked.load": 0, "masked.gather": 0, "masked.store": 1, "masked.scatter": 1}

# ---- Debug info

# What stands in for a tag where checks.NEWER_TAGS refuses it.
FORMER_TAGS = {
    "DW_TAG_set_type": "DW_TAG_typedef",
    "DW_TAG_immutable_type": "DW_TAG_const_type",
    "DW_TAG_namelist": "DW_TAG_structure_type",
    "DW_TAG_string_type": "DW_TAG_base_type",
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
# The flags that are one bit under two names.
RENAMED_DI_FLAGS = {"DIFlagFixedEnum": "DIFlagEnumClass", "DIFlagEnumClass": "DIFlagFixedEnum"}
DESCRIBED_DECLARATIONS = Feature("'!dbg' on a declaration", since=9)
COMPUTED_COUNTS = Feature("an expression as the 'count' of a subrange", since=13)
CLASSES_WITHOUT_FILES = Feature("a class or a union with no file", since=12)
EMPTY_SOURCES = Feature("an empty 'source', on which llvm-as crashed", since=16)
ENTRY_VALUES = Feature("an entry value outside machine code", since=17)

# Patterns for the functions of the C and C++ libraries that LLVM knows by name. Its optimisers take
# their pointers for `i8*`, so `infer_pointees` leaves their declarations so.
BYTE_POINTER_FUNCTIONS = """
    (m|c|v|re)alloc reallocf aligned_alloc (posix_)?memalign free _Z(n[wa]|d[la]).* __cxa_.*
    (__)?mem(cc?py|pcpy|move|set|cmp|r?chr)(_chk)? b(cmp|copy|zero) (__)?st[rp][nl]?(cpy|cat)(_chk)?
    str(n?len|n?(case)?cmp|coll|r?chr|c?spn|pbrk|str|n?dup|to(d|f|ld|u?ll?)) ato(i|f|ll?)
    (__)?v?(f|s|sn)?printf(_chk)? f?puts f?putc fwrite fread fgets
"""

# What x86's code generator does as other compilers do only from some release on.
HALF_IN_VECTOR_REGISTERS = ReleaseRange(since=15)
ALIGNED_I128 = ReleaseRange(since=18)
WHOLE_I128 = ReleaseRange(since=20)
"""Before, an argument could be split between the last register and the stack."""
PRESERVED_RESULTS = ReleaseRange(since=17)
"""Before, these conventions restored the register that holds the result."""
PRESERVING_CONVENTIONS = ("preserve_mostcc", "preserve_allcc")
