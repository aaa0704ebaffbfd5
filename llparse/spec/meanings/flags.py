"""The module flags. A number is spelt in decimal where a column names a value.

Code that moves within a module stays under the same flags, so none asks anything of an edit.
"""

from llparse.spec.meanings.columns import Meaning
from llparse.spec.meanings.shorthand import (
    A_NAME,
    AARCH64,
    AMDGCN,
    BINDING,
    HINT,
    IGNORED,
    INHERITED,
    NEVER,
    NONE,
    PROMISE,
    X86,
    ZERO,
    since,
)
from llparse.spec.releases import ALWAYS, ReleaseRange

_SYNTHESIZED = "It is only for what LLVM itself adds to the module."
_HIDDEN = "It lays out the hidden arguments, so it binds only code that reads those."

FLAGS = {
    # Code and data
    "PIC Level": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "PIE Level": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "RtLibUseGOT": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "Code Model": Meaning(
        since(15),
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        inert=("1",),
        why="Before that only link-time optimization read it, and llc needed an option.",
    ),
    "Large Data Threshold": Meaning(
        since(18), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=X86
    ),
    "SemanticInterposition": Meaning(since(11), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "direct-access-external-data": Meaning(
        since(17), HINT, IGNORED, INHERITED, NONE, why=_SYNTHESIZED
    ),
    "frame-pointer": Meaning(since(13), HINT, IGNORED, INHERITED, NONE, why=_SYNTHESIZED),
    "uwtable": Meaning(since(13), HINT, IGNORED, INHERITED, NONE, why=_SYNTHESIZED),
    "override-stack-alignment": Meaning(since(13), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "MaxTLSAlign": Meaning(
        since(17),
        HINT,
        IGNORED,
        INHERITED,
        NONE,
        why="It only limits how far the optimizer raises an alignment.",
    ),
    "wchar_size": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "Linker Options": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    # Debug info
    "CodeView": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE),
    "Debug Info Version": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE),
    "Dwarf Version": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE),
    "CodeViewGHash": Meaning(since(8), HINT, IGNORED, INHERITED, NONE),
    "DWARF64": Meaning(since(13), HINT, IGNORED, INHERITED, NONE),
    "debug-info-assignment-tracking": Meaning(since(16), HINT, IGNORED, INHERITED, NONE),
    # Profiles
    "ProfileSummary": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE),
    "CG Profile": Meaning(since(8), HINT, IGNORED, INHERITED, NONE),
    "CSProfileSummary": Meaning(since(9), HINT, IGNORED, INHERITED, NONE),
    "MemProfProfileFilename": Meaning(since(12), HINT, IGNORED, INHERITED, NONE),
    "EnableValueProfiling": Meaning(since(13), HINT, IGNORED, INHERITED, NONE),
    "EnableDataAccessProf": Meaning(since(22), HINT, IGNORED, INHERITED, NONE),
    # Link-time optimization
    "EnableSplitLTOUnit": Meaning(since(8), HINT, IGNORED, INHERITED, NONE),
    "ThinLTO": Meaning(since(8), HINT, IGNORED, INHERITED, NONE),
    "LTOPostLink": Meaning(ReleaseRange(10, 16), HINT, IGNORED, INHERITED, NONE),
    "UnifiedLTO": Meaning(since(17), HINT, IGNORED, INHERITED, NONE),
    "Unique Source File Identifier": Meaning(since(21), HINT, IGNORED, INHERITED, NONE),
    "Virtual Function Elim": Meaning(since(11), PROMISE, IGNORED, INHERITED, NONE, inert=ZERO),
    "openmp": Meaning(since(13), HINT, IGNORED, INHERITED, NONE),
    "openmp-device": Meaning(since(13), HINT, IGNORED, INHERITED, NONE),
    # The stack protector
    "stack-protector-guard": Meaning(since(13), BINDING, IGNORED, INHERITED, NONE),
    "stack-protector-guard-offset": Meaning(since(13), BINDING, IGNORED, INHERITED, NONE),
    "stack-protector-guard-reg": Meaning(since(13), BINDING, IGNORED, INHERITED, NONE),
    "stack-protector-guard-symbol": Meaning(
        since(15), BINDING, IGNORED, INHERITED, NONE, names=A_NAME
    ),
    "stack-protector-guard-record": Meaning(
        since(23), BINDING, IGNORED, INHERITED, NONE, inert=ZERO
    ),
    "stack-protector-guard-value-width": Meaning(since(23), BINDING, IGNORED, INHERITED, NONE),
    # Control-flow integrity and sanitizers
    "Cross-DSO CFI": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "CFI Canonical Jump Tables": Meaning(
        since(10), BINDING, IGNORED, INHERITED, NONE, inert=("1",)
    ),
    "cfi-normalize-integers": Meaning(since(19), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "kcfi": Meaning(since(16), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "kcfi-offset": Meaning(since(16), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "kcfi-arity": Meaning(since(21), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "kcfi-hash": Meaning(since(22), BINDING, IGNORED, INHERITED, NONE, inert=("xxHash64",)),
    "nosanitize_address": Meaning(since(20), HINT, IGNORED, INHERITED, NONE),
    "alloc-token-extended": Meaning(since(22), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "alloc-token-fast-abi": Meaning(since(22), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "alloc-token-max": Meaning(since(22), BINDING, IGNORED, INHERITED, NONE),
    "alloc-token-mode": Meaning(since(22), BINDING, IGNORED, INHERITED, NONE),
    "cf-protection-branch": Meaning(
        ALWAYS,
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        inert=ZERO,
        targets=("x86", "riscv"),
        narrower={("riscv", None): since(21)},
    ),
    "cf-protection-return": Meaning(
        ALWAYS,
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        inert=ZERO,
        targets=("x86", "riscv"),
        narrower={("riscv", None): since(21)},
    ),
    # x86
    "NumRegisterParameters": Meaning(
        ALWAYS, BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=X86
    ),
    "SkipRaxSetup": Meaning(since(14), HINT, IGNORED, INHERITED, NONE, targets=X86),
    "ibt-seal": Meaning(ReleaseRange(14, 15), HINT, IGNORED, INHERITED, NONE, targets=X86),
    "function_return_thunk_extern": Meaning(
        since(15), HINT, IGNORED, INHERITED, NONE, targets=X86, why=_SYNTHESIZED
    ),
    "indirect_branch_cs_prefix": Meaning(
        since(16), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=X86
    ),
    "RegCallv4": Meaning(since(18), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=X86),
    # Windows
    "cfguard": Meaning(
        ALWAYS,
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        inert=ZERO,
        narrower={(None, "2"): since(10)},
        gaps={(None, None): ReleaseRange(8, 9)},
    ),
    "cfguardtable": Meaning(ReleaseRange(8, 9), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "cfguard-mechanism": Meaning(since(23), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "ehcontguard": Meaning(since(13), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "ms-kernel": Meaning(since(16), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "eh-asynch": Meaning(since(17), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "import-call-optimization": Meaning(since(21), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "winx64-eh-unwindv2": Meaning(
        ReleaseRange(21, 22), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=X86
    ),
    "winx64-eh-unwind": Meaning(
        since(23), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=X86
    ),
    # Arm and AArch64
    "min_enum_size": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE, targets=("arm",)),
    "branch-target-enforcement": Meaning(
        since(12),
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        inert=ZERO,
        targets=("aarch64", "arm"),
        narrower={("arm", None): since(14)},
    ),
    "sign-return-address": Meaning(
        since(12),
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        inert=ZERO,
        targets=("aarch64", "arm"),
        narrower={("arm", None): since(14)},
    ),
    "sign-return-address-all": Meaning(
        since(12),
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        inert=ZERO,
        targets=("aarch64", "arm"),
        narrower={("arm", None): since(14)},
    ),
    "sign-return-address-with-bkey": Meaning(
        since(12), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AARCH64
    ),
    "guarded-control-stack": Meaning(
        since(18), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AARCH64
    ),
    "branch-protection-pauth-lr": Meaning(
        since(19), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AARCH64
    ),
    "probe-stack": Meaning(since(18), BINDING, IGNORED, INHERITED, NONE, targets=AARCH64),
    "stack-probe-size": Meaning(
        since(18), BINDING, IGNORED, INHERITED, NONE, inert=("4096",), targets=AARCH64
    ),
    "aarch64-elf-pauthabi-platform": Meaning(
        since(19),
        HINT,
        IGNORED,
        INHERITED,
        NONE,
        targets=AARCH64,
        why="It only says how to read the version.",
    ),
    "aarch64-elf-pauthabi-version": Meaning(
        since(19), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AARCH64
    ),
    "ptrauth-elf-got": Meaning(
        since(20), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AARCH64
    ),
    "ptrauth-sign-personality": Meaning(
        since(20), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AARCH64
    ),
    "ptrauth-init-fini": Meaning(
        since(23), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AARCH64
    ),
    "ptrauth-init-fini-address-discrimination": Meaning(
        since(23), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AARCH64
    ),
    "aarch64-jump-table-hardening": Meaning(
        since(23), HINT, IGNORED, INHERITED, NONE, targets=AARCH64, why=_SYNTHESIZED
    ),
    "ptrauth-auth-traps": Meaning(
        since(23), HINT, IGNORED, INHERITED, NONE, targets=AARCH64, why=_SYNTHESIZED
    ),
    "ptrauth-indirect-gotos": Meaning(
        since(23), HINT, IGNORED, INHERITED, NONE, targets=AARCH64, why=_SYNTHESIZED
    ),
    "ptrauth-returns": Meaning(
        since(23), HINT, IGNORED, INHERITED, NONE, targets=AARCH64, why=_SYNTHESIZED
    ),
    "arm-eabi-fp-denormal": Meaning(since(23), HINT, IGNORED, INHERITED, NONE, targets=("arm",)),
    "arm-eabi-fp-exceptions": Meaning(since(23), HINT, IGNORED, INHERITED, NONE, targets=("arm",)),
    "arm-eabi-fp-number-model": Meaning(
        since(23), HINT, IGNORED, INHERITED, NONE, targets=("arm",)
    ),
    # RISC-V and LoongArch
    "target-abi": Meaning(
        since(10),
        BINDING,
        IGNORED,
        INHERITED,
        NONE,
        targets=("riscv", "loongarch"),
        narrower={("loongarch", None): since(16)},
    ),
    "riscv-isa": Meaning(
        since(18),
        HINT,
        IGNORED,
        INHERITED,
        NONE,
        targets=("riscv",),
        why="Each function names its own features.",
    ),
    "SmallDataLimit": Meaning(since(9), HINT, IGNORED, INHERITED, NONE, targets=("riscv",)),
    "cf-branch-label-scheme": Meaning(
        since(23), BINDING, IGNORED, INHERITED, NONE, inert=("unlabeled",), targets=("riscv",)
    ),
    # PowerPC and SystemZ
    "float-abi": Meaning(
        since(14),
        HINT,
        IGNORED,
        INHERITED,
        NONE,
        targets=("ppc",),
        why="It only labels the object file. The types say the same.",
    ),
    "s390x-visible-vector-ABI": Meaning(
        since(16), HINT, IGNORED, INHERITED, NONE, targets=("s390",)
    ),
    "zos_le_char_mode": Meaning(
        since(18), BINDING, IGNORED, INHERITED, NONE, inert=("ebcdic",), targets=("s390",)
    ),
    "zos_cu_language": Meaning(since(18), HINT, IGNORED, INHERITED, NONE, targets=("s390",)),
    "zos_product_id": Meaning(since(18), HINT, IGNORED, INHERITED, NONE, targets=("s390",)),
    "zos_product_major_version": Meaning(
        since(18), HINT, IGNORED, INHERITED, NONE, targets=("s390",)
    ),
    "zos_product_minor_version": Meaning(
        since(18), HINT, IGNORED, INHERITED, NONE, targets=("s390",)
    ),
    "zos_product_patchlevel": Meaning(since(18), HINT, IGNORED, INHERITED, NONE, targets=("s390",)),
    "zos_translation_time": Meaning(since(18), HINT, IGNORED, INHERITED, NONE, targets=("s390",)),
    # WebAssembly
    "wasm-feature-*": Meaning(
        since(9),
        HINT,
        IGNORED,
        INHERITED,
        NONE,
        targets=("wasm",),
        why="It only lets the linker refuse a mixture.",
    ),
    # GPUs
    "amdgpu_hostcall": Meaning(
        ReleaseRange(14, 14), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu_code_object_version": Meaning(
        ReleaseRange(17, 18), BINDING, IGNORED, INHERITED, NONE, targets=AMDGCN, why=_HIDDEN
    ),
    "amdhsa_code_object_version": Meaning(
        since(19), BINDING, IGNORED, INHERITED, NONE, targets=AMDGCN, why=_HIDDEN
    ),
    "amdgpu-libcall-have-fast-pow": Meaning(
        since(23), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu.buffer.oob.mode": Meaning(
        since(23), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AMDGCN
    ),
    "amdgpu.tbuffer.oob.mode": Meaning(
        since(23), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=AMDGCN
    ),
    "nvvm-reflect-ftz": Meaning(
        ALWAYS, BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=("nvvm",)
    ),
    "require-logical-pointer": Meaning(since(23), BINDING, IGNORED, INHERITED, NONE, inert=ZERO),
    "dx.disable_optimizations": Meaning(since(21), HINT, IGNORED, INHERITED, NONE, targets=("dx",)),
    "dx.nativelowprec": Meaning(
        since(21), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=("dx",)
    ),
    "dx.resmayalias": Meaning(
        since(21), BINDING, IGNORED, INHERITED, NONE, inert=ZERO, targets=("dx",)
    ),
    "dx.allresourcesbound": Meaning(
        since(22), PROMISE, IGNORED, INHERITED, NONE, inert=ZERO, targets=("dx",)
    ),
    # Darwin, Objective-C and Swift
    "SDK Version": Meaning(since(8), HINT, IGNORED, INHERITED, NONE),
    "darwin.target_variant.triple": Meaning(since(14), BINDING, IGNORED, INHERITED, NONE),
    "darwin.target_variant.SDK Version": Meaning(since(14), HINT, IGNORED, INHERITED, NONE),
    "Objective-C Class Properties": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "Objective-C Garbage Collection": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "Objective-C GC Only": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "Objective-C Image Info Section": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "Objective-C Image Info Version": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "Objective-C Image Swift Version": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "Objective-C Is Simulated": Meaning(ALWAYS, BINDING, IGNORED, INHERITED, NONE),
    "Swift ABI Version": Meaning(since(11), BINDING, IGNORED, INHERITED, NONE),
    "Swift Major Version": Meaning(since(11), BINDING, IGNORED, INHERITED, NONE),
    "Swift Minor Version": Meaning(since(11), BINDING, IGNORED, INHERITED, NONE),
    "clang.arc.retainAutoreleasedReturnValueMarker": Meaning(
        since(9), BINDING, IGNORED, INHERITED, NONE
    ),
    # Written by clang, Julia or Swift, and read by no release
    "Objective-C Version": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "Objective-C Enforce ClassRO Pointer Signing": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "StrictVTablePointers": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "StrictVTablePointersRequirement": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "Swift Version": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "amdgpu_printf_kind": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "julia.debug_level": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "julia.optlevel": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "nvvm-reflect-prec-sqrt": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "sign-return-address-buildattr": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
    "tag-stack-memory-buildattr": Meaning(NEVER, HINT, IGNORED, INHERITED, NONE),
}
