"""Words that newer releases say otherwise. `spec/intrinsics/upgrades.py` has the intrinsics."""

from llparse.spec.releases import Feature

# ---- What LLVM does itself on reading

NOBUILTIN_CALLS = Feature("'nobuiltin' for 'strictfp' on a call in a plain function", since=11)
CAST_CALLEES = Feature("a call through a cast that has the attributes of its callee", since=14)
ATOMIC_ATTACHMENTS = Feature('attachments for "amdgpu-unsafe-fp-atomics"', since=20)
BARE_UNIFORM_SIZES = Feature('"uniform-work-group-size" with no value', since=23)
COPIED_PROTECTION = Feature("2 in a flag of branch protection whose functions have it", since=22)
LOCAL_IMPORTS = Feature("moving the imports of a function to its subprogram", 17, 22)
REPEATED_LINKER_OPTIONS = Feature('listing the flag "Linker Options" on each reading', until=11)
CFI_IDENTIFIERS = Feature("a GUID in each entry of '!cfi.functions'", since=23)
SIGNED_STRUCTOR_FLAGS = Feature("flags in place of 'ptrauth' in 'llvm.global_ctors'", since=23)
STRUCTOR_DISCRIMINATOR = 0xD9D4

# LLVM's own upgrade misspells the first two, so that its back end does not see them.
UNSAFE_ATOMIC_ATTACHMENTS = {
    "amdgpu.no.fine.grained.memory": "amdgpu.no.fine.grained.host.memory",
    "amdgpu.no.remote.memory": "amdgpu.no.remote.memory.access",
    "amdgpu.ignore.denormal.mode": "amdgpu.ignore.denormal.mode",
}
# Each is the name of a module flag and of the attribute that goes with it.
PROTECTION_SWITCHES = (
    "branch-target-enforcement",
    "branch-protection-pauth-lr",
    "guarded-control-stack",
)
SIGNING_FLAGS = ("sign-return-address", "sign-return-address-all", "sign-return-address-with-bkey")

# ---- What LLVM does for older bitcode only, or not at all

PROTECTION_FLAGS = Feature("module flags for branch protection", since=12)
PROTECTION_DEFAULTS = Feature("those flags as the default of each function", 12, 18)
TYPED_RESOLVERS = Feature("a resolver of an ifunc that keeps the type of a resolver", since=14)
COPIED_INTERRUPT_FRAMES = Feature("'byval' on the frame of an 'x86_intrcc' function", since=12)
NAMED_ATTACHED_CALLS = Feature('an operand in each "clang.arc.attachedcall" bundle', since=14)
TARGET_MEMORY = Feature("AArch64's own state as memory apart from 'inaccessiblemem'", since=23)
# For a module flag that releases no longer read: the one that they read, with the same value.
SUCCEEDING_FLAGS = {
    "cfguardtable": Feature("cfguard", since=10),
    "winx64-eh-unwindv2": Feature("winx64-eh-unwind", since=23),
}
