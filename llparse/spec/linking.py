"""What LLVM's tools do when they link modules or strip debug info, and since when."""

from llparse.spec.releases import Feature

DEBUG_INTRINSICS = tuple(f"llvm.dbg.{e}" for e in ("declare", "value", "addr", "assign", "label"))
DEBUG_ATTACHMENTS = frozenset({"dbg", "heapallocsite", "DIAssignID"})
DEBUG_FLAGS = ("Debug Info Version", "Dwarf Version", "CodeView", "debug-info-assignment-tracking")

KEEPS_LOCATED_HINTS = Feature("keeping a loop hint that holds a location", since=17)
DROPS_DEBUG_DECLARATIONS = Feature("dropping the declarations of 'llvm.dbg.*'", since=19)

APPENDS_DISTINCTLY = Feature("making an appended module flag distinct", since=15)
DROPS_NOCALLBACK = Feature("dropping 'nocallback' on linking", since=16)
SKIPS_LISTED_NODES = Feature("not adding a node to named metadata twice", since=22)

_BRANCH_PROTECTION = (
    *("branch-target-enforcement", "sign-return-address"),
    *("sign-return-address-all", "sign-return-address-with-bkey"),
)
# For a module flag and a behavior that it once had, the behavior that releases read instead.
FLAG_UPGRADES = {
    ("PIC Level", "error"): (Feature("max", until=15), Feature("min", since=16)),
    ("PIC Level", "max"): (Feature("min", since=16),),
    ("PIE Level", "error"): (Feature("max"),),
    **{(name, "error"): (Feature("min", since=15),) for name in _BRANCH_PROTECTION},
}

RENAMED_FLAGS = {
    "amdgpu_code_object_version": (
        Feature("the newer name", since=19),
        "amdhsa_code_object_version",
    )
}

# What comes before the `module asm` of a linked module, by its instruction set.
ASM_PREAMBLES = {"arm": ".text\n.balign 4\n.arm\n", "thumb": ".text\n.balign 2\n.thumb\n"}

# Words of a triple that mean the same as another.
TRIPLE_SYNONYMS = {
    **dict.fromkeys(("i486", "i586", "i686"), "i386"),
    "amd64": "x86_64",
    "arm64": "aarch64",
    "arm64_32": "aarch64_32",
    "ppc": "powerpc",
    "ppc64": "powerpc64",
    "ppc64le": "powerpc64le",
    "macos": "macosx",
    "win32": "windows",
}
NUMBERED_SYSTEMS = ("ps4", "ps5", "lv2", "wasip1", "wasip2", "wasip3")
"""Systems whose last digit is part of the name, and not a version."""

EXEMPTS_LIBDEVICE = Feature("linking CUDA's libdevice without a warning", since=20)
# The vendors, systems and data layouts that CUDA's libdevice comes with.
LIBDEVICE_TARGETS = (("nvidia", "gpulibs"), ("unknown", "unknown"))
LIBDEVICE_LAYOUTS = ("", "e-i64:64-v16:16-v32:32-n16:32:64")


def upgraded_behavior(flag: str, behavior: str, release: int) -> str:
    upgrades = FLAG_UPGRADES.get((flag, behavior), ())
    return next((each.name for each in upgrades if each.holds_in(release)), behavior)


def is_debug_list(name: str) -> bool:
    """Tell if named metadata goes with the debug info."""
    return name.startswith("llvm.dbg.") or name == "llvm.gcov"


COLLECTION_BYTES = Feature("an 'i8' as the flag for Objective-C's garbage collection", since=11)
RUNTIME_INTRINSICS = Feature("an intrinsic for a call of the Objective-C runtime", since=12)
MARKER_FLAGS = Feature("a flag in place of Objective-C's named marker", since=9)


NAMES_FOR_THE_BACK_END = (
    "__stack_chk_fail",
    "__stack_chk_guard",
    "__ssp_canary_word",
    "__llvm_rpc_client",
)
"""Globals that are never made internal, since uses of them appear only after the link."""
NODEDUPLICATE_ON_ELF = Feature("a 'nodeduplicate' comdat in an ELF file", since=13)
