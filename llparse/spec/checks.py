"""What the verifier enforces, where that is a list of words or differs between releases."""

from llparse.spec import releases
from llparse.spec.releases import NEWEST, OLDEST, ReleaseRange


class Rule(ReleaseRange):
    """These releases refuse what breaks the rule. Rules of the same releases are equal."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and self.since == other.since and self.until == other.until

    def __hash__(self) -> int:
        return hash((self.since, self.until))

    @staticmethod
    def before(feature: ReleaseRange) -> "Rule":
        """Return the rule by which older releases refuse a feature."""
        return Rule(OLDEST, feature.since - 1)

    @staticmethod
    def after(feature: ReleaseRange) -> "Rule":
        """Return the rule by which newer releases refuse a feature."""
        return Rule(feature.until + 1, NEWEST)


ALWAYS = Rule()

# ---- Attributes

ALIGNED_POINTERS = Rule(since=12)
ALIGNED_VECTORS = Rule(12, 13)
NOUNDEF_RESULTS = Rule(since=12)
POINTEE_TYPES = Rule.before(releases.MIXED_POINTERS)
BYVAL_ALIGNMENT = Rule(15, 18)
MAX_BYVAL_ALIGNMENT = 1 << 14
OPAQUE_VALUES = Rule(since=21)
HUGE_ARGUMENTS = Rule(since=19)
NOFPCLASS_ON_STRUCTS = Rule(until=19)
ZERO_VSCALES = Rule(since=14)
VSCALE_POWERS = Rule(since=17)

# No two of a group can be on one parameter. `inreg` and `sret` are the exception.
EXCLUSIVE_ON_PARAMETERS = (
    ("byval", "inalloca", "preallocated", "sret", "nest", "byref"),
    ("byval", "inalloca", "preallocated", "inreg", "nest", "byref"),
    ("readnone", "readonly", "writeonly"),
    ("writable", "readnone"),
    ("writable", "readonly"),
    ("inalloca", "readonly"),
    ("sret", "returned"),
    ("zeroext", "signext"),
)
EXCLUSIVE_ON_FUNCTIONS = {
    ("noinline", "alwaysinline"): ALWAYS,
    ("optnone", "optsize", "optdebug"): ALWAYS,
    ("optnone", "minsize", "optdebug"): ALWAYS,
    ("sanitize_realtime", "sanitize_realtime_blocking"): ALWAYS,
    ("readnone", "readonly", "writeonly"): Rule(until=15),
    ("readnone", "inaccessiblememonly"): Rule(until=15),
    ("readnone", "inaccessiblemem_or_argmemonly"): Rule(until=15),
}
EXCLUSIVE_STRINGS: dict[tuple[str, ...], Rule] = {
    ("aarch64_pstate_za_new", "aarch64_pstate_za_shared"): Rule(16, 18),
    ("aarch64_pstate_za_new", "aarch64_pstate_za_preserved"): Rule(16, 18),
    **{
        (f"aarch64_{mode}_{state}", "aarch64_za_state_agnostic"): Rule(since=20)
        for mode in ("new", "in", "out", "inout", "preserves")
        for state in ("za", "zt0")
    },
    ("aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"): Rule(since=16),
    **{
        tuple(f"aarch64_{mode}_{state}" for mode in ("new", "in", "out", "inout", "preserves")): (
            Rule(since=19)
        )
        for state in ("za", "zt0")
    },
}
ON_ONE_PARAMETER = ("nest", "returned", "sret", "swiftself", "swiftasync", "swifterror")
# A `musttail` call must have these where its caller has them.
PASSING_ATTRIBUTES = (
    *("sret", "byval", "inalloca", "inreg", "alignstack", "swiftself", "swiftasync"),
    *("swifterror", "preallocated", "byref"),
)
REFUSED_IN_TAIL_CONVENTIONS = ("inalloca", "inreg", "swifterror", "preallocated", "byref")

_BOOLEAN = ("", "true", "false")
# These are checked on parameters and results too.
BOOLEAN_STRINGS = {
    **dict.fromkeys(
        (
            *("less-precise-fpmad", "no-jump-tables"),
            *("no-signed-zeros-fp-math", "no-inline-line-tables", "profile-sample-accurate"),
            "use-sample-profile",
        ),
        Rule(since=13),
    ),
    **dict.fromkeys(("no-infs-fp-math", "no-nans-fp-math"), Rule(13, 22)),
    **dict.fromkeys(
        (
            "loader-replaceable",
            "marked_for_windows_hot_patching",
            "allow_direct_access_in_hot_patch_function",
        ),
        Rule(since=21),
    ),
    "amdgpu-unsafe-fp-atomics": Rule(14, 14),
    "unsafe-fp-math": Rule(13, 21),
    "approx-func-fp-math": Rule(15, 21),
}
# The values that a string attribute can have.
STRING_CHOICES: dict[str, tuple[tuple[str, ...], Rule]] = {
    **{name: (_BOOLEAN, rule) for name, rule in BOOLEAN_STRINGS.items()},
    "frame-pointer": (
        ("all", "non-leaf", "none", "reserved", "non-leaf-no-reserve"),
        Rule(since=10),
    ),
    "sign-return-address": (("none", "all", "non-leaf"), Rule(since=18)),
    "sign-return-address-key": (("a_key", "b_key"), Rule(since=18)),
    "branch-target-enforcement": (_BOOLEAN, Rule(since=18)),
    "branch-protection-pauth-lr": (_BOOLEAN, Rule(since=19)),
    "guarded-control-stack": (_BOOLEAN, Rule(since=19)),
}
NEWER_STRING_CHOICES = {
    ("branch-target-enforcement", ""): Rule(18, 18),
    ("frame-pointer", "reserved"): Rule(10, 18),
    ("frame-pointer", "non-leaf-no-reserve"): Rule(10, 21),
}
NUMERIC_STRINGS = {
    **dict.fromkeys(("patchable-function-prefix", "patchable-function-entry"), Rule(since=10)),
    "warn-stack-size": Rule(since=13),
}
ZEROED_VARIANTS = Rule(since=21)
ZEROED_CONVENTIONS = Rule(since=23)
NAMING_STRINGS = {
    "patchable-function-entry-section": Rule(since=21),
    "alloc-variant-zeroed": ZEROED_VARIANTS,
}
LONE_SIGNING_KEYS = Rule(since=19)
UNDEFINED_ZT0 = Rule(20, 22)
SHORT_AVX512_ARGUMENTS = Rule(18, 21)
VECTOR_VARIANTS = Rule(since=18)
SCALABLE_RISCV_VARIANTS = Rule(18, 19)
MODULAR_FORMATS = Rule(since=22)
WHOLE_MODULAR_FORMATS = Rule(since=23)
FORMATS_WITHOUT_ARGUMENTS = Rule(22, 22)
TARGET_FEATURES = Rule(since=22)
DENORMAL_STRINGS = Rule(20, 22)
DENORMAL_MODES = ("", "ieee", "preserve-sign", "positive-zero", "dynamic")

# ---- Globals

LOCAL_DLL_STORAGE = Rule(since=16)
WEAK_IMPORTS = Rule(until=11)
HIDDEN_DLL_STORAGE = Rule(since=16)
UNSIZED_INITIALIZERS = Rule(since=21)
RECURSIVE_STRUCTS = Rule.after(releases.RECURSIVE_STRUCTS)
LABEL_PARAMETERS = Rule.after(releases.LABEL_PARAMETERS)
AVAILABLE_ALIASES = Rule(until=15)
IFUNC_DEFINITIONS = Rule(since=15)
RESOLVERS = Rule(since=14)
OPAQUE_RESOLVERS = Rule(since=16)
TYPED_RESOLVERS = Rule(14, 15)
PRIVATE_COMDAT_KEYS = Rule(until=9)
STRUCTOR_DATA = Rule(since=9)
AMX_USES = Rule(since=13)
INTERRUPT_FRAMES = Rule(since=12)
SHADER_COPIES = Rule(since=12)
TAGGED_SECTIONS = Rule(20, 20)
NAKED_ARGUMENTS = Rule(since=20)
KCFI_TYPES = Rule(since=16)
GLOBAL_ATTACHMENTS = Rule(since=17)
HUGE_VARIABLES = Rule(since=23)
NESTED_TARGET_TYPES = Rule(since=20)

VOID_CONVENTIONS = ("amdgpu_kernel", "spir_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve")
SHADER_CONVENTIONS = ("amdgpu_vs", "amdgpu_hs", "amdgpu_gs", "amdgpu_ps", "amdgpu_cs")
FIXED_ARGUMENT_CONVENTIONS = (
    *(*VOID_CONVENTIONS, *SHADER_CONVENTIONS),
    *("fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device"),
)
ENTRY_CONVENTIONS = (*VOID_CONVENTIONS, *SHADER_CONVENTIONS, "amdgpu_es", "amdgpu_ls")
CALLED_ENTRIES = Rule(since=21)

# ---- Instructions

STACK_ADDRESS_SPACES = Rule(until=12)
AMDGPU_STACK = Rule(since=21)
AMDGPU_STACK_SPACE = 5
SCALABLE_INDICES = Rule(since=11)
ASSUME_BUNDLES = Rule(since=11)
TAIL_CONVENTIONS = Rule(since=13)
TAIL_SIGNATURES = Rule(until=12)
INDIRECT_CONSTRAINTS = Rule.after(releases.UNTYPED_INDIRECT_OPERANDS)
ASM_ELEMENT_TYPES = Rule.before(releases.ASM_ELEMENT_TYPES)
CALLBR_RESULT_EDGE = Rule(until=16)
ATOMIC_VECTORS = Rule(until=21)
ATOMIC_POINTER_EXCHANGE = Rule(until=14)
ATOMIC_FLOAT_VECTORS = Rule(until=18)
SUB_BYTE_LANES = Rule(since=23)
MUSTTAIL_ALIGNMENT = Rule(until=10)
MUSTTAIL_CASTS = Rule(since=23)
SCALABLE_STRUCTS = Rule(until=16)
SCALABLE_ARRAYS = Rule(until=17)
SWIFTERROR_ALLOCAS = Rule(since=15)
FAST_MATH_STRUCTS = Rule(until=19)
METADATA_BUNDLES = Rule(until=19)
INTRINSIC_CALLBR = Rule(until=21)
CONDITIONAL_BUNDLES = Rule(since=22)
LABEL_CONSTRAINTS = Rule(since=15)
NO_LABEL_CONSTRAINTS = Rule(until=LABEL_CONSTRAINTS.since - 1)

# The operand bundles that a call can have only once.
SINGLE_BUNDLES = {
    **dict.fromkeys(("deopt", "gc-transition", "funclet"), ALWAYS),
    "cfguardtarget": Rule(since=10),
    **dict.fromkeys(("preallocated", "gc-live"), Rule(since=11)),
    "clang.arc.attachedcall": Rule(since=14),
    "ptrauth": Rule(since=15),
    "kcfi": Rule(since=16),
}

# ---- Attachments

STRAY_LOCATIONS = Rule(since=11)
# The attachments whose shape only some releases look at.
CHECKED_SHAPES = {
    "prof": Rule(since=10),
    "annotation": Rule(since=12),
    **dict.fromkeys(("alias.scope", "noalias"), Rule(since=14)),
}
STRING_LISTS = {"llvm.ident": ALWAYS, "llvm.commandline": Rule(since=8)}
INTEGER_FLAGS = {"wchar_size": ALWAYS, "SemanticInterposition": Rule(since=11)}
EQUAL_BOUNDS = Rule(since=17)
EMPTY_NONNULL = Rule(since=16)
EMPTY_LOOP_IDS = Rule(since=13)
PROFILE_KINDS = Rule(since=21)
EXPECTED_WEIGHTS = Rule(until=18)
NESTED_ANNOTATIONS = Rule(until=16)
ACCESS_GROUPS = Rule(since=15)
EMPTY_NOUNDEF = Rule(since=23)
MEMPROF_CALL_SITES = Rule(since=23)
EMPTY_PHIS = Rule.before(releases.EMPTY_PHI)
ERRNO_TAGS = Rule(since=22)
POINTER_AUTH_ABI = Rule(since=19)
POINTER_AUTH_FLAGS = ("aarch64-elf-pauthabi-platform", "aarch64-elf-pauthabi-version")
MEMPROF_TAGS = Rule(since=22)
NEWER_SHAPES = Rule(since=23)
# How many members each node in a `!callee_type` has: an offset and a name, or only the name.
CALLEE_TYPE_SIZES = {2: Rule(22, 22), 1: Rule(since=23)}

_CALLS = ("call", "invoke", "callbr")
_ATOMICS = ("load", "store", "atomicrmw", "cmpxchg")
DEREFERENCEABLE_CASTS = Rule(until=9)
# The intrinsics that an `invoke` may call, by the start of their names after `llvm.`.
INVOKABLE = (
    *("donothing", "seh.", "coro.resume", "coro.destroy", "coro.await.suspend.", "wasm."),
    *("experimental.patchpoint", "experimental.gc.statepoint"),
)

# The opcodes that an attachment is for.
ATTACHMENT_OPCODES = {
    "range": (("load", "call", "invoke"), ALWAYS),
    "nonnull": (("load",), ALWAYS),
    "align": (("load",), ALWAYS),
    "dereferenceable": (("load", "inttoptr"), ALWAYS),
    "dereferenceable_or_null": (("load", "inttoptr"), ALWAYS),
    "invariant.group": (("load", "store"), Rule(since=14)),
    "tbaa": ((*_ATOMICS, "call", "va_arg"), ALWAYS),
    "memprof": (_CALLS, Rule(since=15)),
    "callsite": (_CALLS, Rule(since=15)),
    "mmra": ((*_ATOMICS, "fence", *_CALLS), Rule(since=19)),
    "noalias.addrspace": ((*_ATOMICS, "call"), Rule(since=20)),
    "noundef": (("load",), Rule(since=23)),
    "nofpclass": (("load",), Rule(since=23)),
    "invariant.load": (("load", "call"), Rule(since=23)),
    "callee_type": (_CALLS, Rule(since=22)),
    "inline_history": (_CALLS, Rule(since=23)),
    "mem.cache_hint": ((*_ATOMICS, "fence", "va_arg", *_CALLS), Rule(since=23)),
}

# ---- Debug info

DEBUG_INFO_VERSION = 3
SUBRANGE_EXTENTS = Rule(until=18)
ARRAY_BASE_TYPES = Rule(since=18)
SUBROUTINE_VARIABLES = Rule(since=8)
UNTYPED_DECLARATIONS = Rule(until=10)
UNIQUED_DEFINITIONS = Rule(since=12)
FOREIGN_LOCATIONS = Rule(since=11)
FOREIGN_LOOPS = Rule(since=9)
LONE_COLUMNS = ALWAYS
NAMELESS_VARIABLES = Rule(until=14)
RETAINED_IMPORTS = Rule(until=16)
RETAINED_TYPES = Rule(until=22)
RETAINED_GLOBALS = Rule(until=22)
RETAINED_STRANGERS = Rule(since=22)
RETAINED_ARGUMENTS = Rule(since=23)
LOCALS_IN_UNITS = Rule(since=23)
REFUSED_LOCATIONS = Rule(since=23)
TYPE_LINES = Rule(since=23)
CHECKSUM_DIGITS = {"CSK_MD5": 32, "CSK_SHA1": 40, "CSK_SHA256": 64}

# The tags that each kind of node can have in some release, without `DW_TAG_`.
NODE_TAGS = {
    "DIBasicType": "base_type unspecified_type string_type",
    "DIStringType": "string_type",
    "DIDerivedType": (
        "typedef pointer_type ptr_to_member_type reference_type rvalue_reference_type const_type"
        " immutable_type volatile_type restrict_type atomic_type LLVM_ptrauth_type member variable"
        " inheritance friend set_type template_alias"
    ),
    "DICompositeType": (
        "array_type structure_type union_type enumeration_type class_type variant_part variant"
        " namelist"
    ),
    "DITemplateValueParameter": (
        "template_value_parameter GNU_template_template_param GNU_template_parameter_pack"
    ),
    "DIImportedEntity": "imported_module imported_declaration",
}
NEWER_TAGS = {
    "DW_TAG_set_type": Rule(until=12),
    "DW_TAG_immutable_type": Rule(until=13),
    "DW_TAG_namelist": Rule(until=13),
    "DW_TAG_string_type": Rule(until=11),
    "DW_TAG_variable": Rule(until=17),
    "DW_TAG_template_alias": Rule(until=18),
    "DW_TAG_LLVM_ptrauth_type": Rule(until=18),
    "DW_TAG_variant": Rule(until=20),
}
