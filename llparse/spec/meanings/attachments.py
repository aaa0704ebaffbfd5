"""The kinds of attachment.

An attachment on an instruction goes where the instruction goes. The column for outlining says
what a part gets of one that is on its function.
"""

from llparse.spec.attachments import builtin_kinds
from llparse.spec.meanings.columns import Meaning
from llparse.spec.meanings.shorthand import (
    AARCH64,
    AMDGCN,
    BINDING,
    CONVENTION,
    DROPPED,
    HINT,
    IDENTITY,
    IGNORED,
    INDICES,
    INHERITED,
    NEVER,
    NONE,
    ONE_EACH,
    OWN_RULE,
    PROMISE,
    SIGNATURE,
    since,
    until,
)
from llparse.spec.releases import ALWAYS, RELEASES, ReleaseRange

_SCOPES = "A scope holds within one call, so each inlined copy gets new scopes."


def _fixed(kind: str) -> ReleaseRange:
    """Return the releases in which the kind has a number of its own."""
    found = [release for release in RELEASES if kind in builtin_kinds(release)]
    return ReleaseRange(found[0], found[-1])


ATTACHMENTS = {
    # Debug info
    "dbg": Meaning(
        _fixed("dbg"),
        HINT,
        OWN_RULE,
        DROPPED,
        NONE,
        why=(
            "Inlined locations gain the call's as `inlinedAt`. A part gets a subprogram of its own."
        ),
    ),
    "DIAssignID": Meaning(
        _fixed("DIAssignID"), HINT, OWN_RULE, INHERITED, NONE, why="Each inlined copy gets new IDs."
    ),
    "heapallocsite": Meaning(since(9), HINT, IGNORED, INHERITED, NONE),
    "srcloc": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE),
    "call_target": Meaning(_fixed("call_target"), HINT, IGNORED, INHERITED, NONE),
    "inlined.from": Meaning(since(23), HINT, IGNORED, INHERITED, NONE),
    # Facts about an instruction
    "align": Meaning(_fixed("align"), PROMISE, IGNORED, INHERITED, NONE),
    "callees": Meaning(_fixed("callees"), PROMISE, IGNORED, INHERITED, NONE),
    "captures": Meaning(_fixed("captures"), PROMISE, IGNORED, INHERITED, NONE),
    "dereferenceable": Meaning(_fixed("dereferenceable"), PROMISE, IGNORED, INHERITED, NONE),
    "dereferenceable_or_null": Meaning(
        _fixed("dereferenceable_or_null"), PROMISE, IGNORED, INHERITED, NONE
    ),
    "invariant.group": Meaning(_fixed("invariant.group"), PROMISE, IGNORED, INHERITED, NONE),
    "invariant.load": Meaning(_fixed("invariant.load"), PROMISE, IGNORED, INHERITED, NONE),
    "llvm.access.group": Meaning(_fixed("llvm.access.group"), PROMISE, IGNORED, INHERITED, NONE),
    "llvm.loop": Meaning(_fixed("llvm.loop"), PROMISE, IGNORED, INHERITED, NONE),
    "llvm.mem.parallel_loop_access": Meaning(
        _fixed("llvm.mem.parallel_loop_access"), PROMISE, IGNORED, INHERITED, NONE
    ),
    "mmra": Meaning(_fixed("mmra"), PROMISE, IGNORED, INHERITED, NONE),
    "noalias.addrspace": Meaning(_fixed("noalias.addrspace"), PROMISE, IGNORED, INHERITED, NONE),
    "nofpclass": Meaning(_fixed("nofpclass"), PROMISE, IGNORED, INHERITED, NONE),
    "nofree": Meaning(_fixed("nofree"), PROMISE, IGNORED, INHERITED, NONE),
    "nonnull": Meaning(_fixed("nonnull"), PROMISE, IGNORED, INHERITED, NONE),
    "noundef": Meaning(_fixed("noundef"), PROMISE, IGNORED, INHERITED, NONE),
    "range": Meaning(_fixed("range"), PROMISE, IGNORED, INHERITED, NONE),
    "tbaa": Meaning(_fixed("tbaa"), PROMISE, IGNORED, INHERITED, NONE),
    "tbaa.struct": Meaning(_fixed("tbaa.struct"), PROMISE, IGNORED, INHERITED, NONE),
    "alias.scope": Meaning(_fixed("alias.scope"), PROMISE, OWN_RULE, INHERITED, NONE, why=_SCOPES),
    "noalias": Meaning(_fixed("noalias"), PROMISE, OWN_RULE, INHERITED, NONE, why=_SCOPES),
    "clang.arc.no_objc_arc_exceptions": Meaning(ALWAYS, PROMISE, IGNORED, INHERITED, NONE),
    "clang.imprecise_release": Meaning(ALWAYS, PROMISE, IGNORED, INHERITED, NONE),
    "is_base_value": Meaning(ALWAYS, PROMISE, IGNORED, INHERITED, NONE),
    # Hints on an instruction
    "alloc_token": Meaning(_fixed("alloc_token"), HINT, IGNORED, INHERITED, NONE),
    "annotation": Meaning(_fixed("annotation"), HINT, IGNORED, INHERITED, NONE),
    "callee_type": Meaning(_fixed("callee_type"), HINT, IGNORED, INHERITED, NONE),
    "callsite": Meaning(_fixed("callsite"), HINT, IGNORED, INHERITED, NONE),
    "fpmath": Meaning(_fixed("fpmath"), HINT, IGNORED, INHERITED, NONE),
    "inline_history": Meaning(_fixed("inline_history"), HINT, IGNORED, INHERITED, NONE),
    "irr_loop": Meaning(_fixed("irr_loop"), HINT, IGNORED, INHERITED, NONE),
    "make.implicit": Meaning(_fixed("make.implicit"), HINT, IGNORED, INHERITED, NONE),
    "mem.cache_hint": Meaning(_fixed("mem.cache_hint"), HINT, IGNORED, INHERITED, NONE),
    "memprof": Meaning(_fixed("memprof"), HINT, IGNORED, INHERITED, NONE),
    "misexpect": Meaning(_fixed("misexpect"), HINT, IGNORED, INHERITED, NONE),
    "nontemporal": Meaning(_fixed("nontemporal"), HINT, IGNORED, INHERITED, NONE),
    "unpredictable": Meaning(_fixed("unpredictable"), HINT, IGNORED, INHERITED, NONE),
    "coro.outside.frame": Meaning(
        _fixed("coro.outside.frame"),
        HINT,
        IGNORED,
        INHERITED,
        NONE,
        why=(
            "Every coroutine from clang has it, and older releases place the variable as their "
            "own clang had it."
        ),
    ),
    "irce.loop.clone": Meaning(until(17), HINT, IGNORED, INHERITED, NONE),
    "loop_constrainer.loop.clone": Meaning(since(18), HINT, IGNORED, INHERITED, NONE),
    "structurizecfg.uniform": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE),
    "sandboxvec": Meaning(since(20), HINT, IGNORED, INHERITED, NONE),
    "sandboxaux": Meaning(since(21), HINT, IGNORED, INHERITED, NONE),
    # Instrumentation
    "nosanitize": Meaning(
        ALWAYS, BINDING, IGNORED, INHERITED, NONE, why="It was read by name before it had a number."
    ),
    "pcsections": Meaning(_fixed("pcsections"), BINDING, IGNORED, INHERITED, NONE),
    "stack-protector": Meaning(
        since(22), HINT, IGNORED, INHERITED, NONE, why="It only spares a variable the protector."
    ),
    # Profiles. On a function, they speak of that function alone.
    "prof": Meaning(_fixed("prof"), HINT, IGNORED, DROPPED, NONE),
    "block.uniformity.profile": Meaning(
        _fixed("block.uniformity.profile"), HINT, IGNORED, DROPPED, NONE
    ),
    "guid": Meaning(_fixed("guid"), HINT, IGNORED, DROPPED, NONE, copying=IDENTITY),
    "PGOFuncName": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE, copying=IDENTITY),
    "thinlto_src_module": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE),
    "PGOName": Meaning(since(19), HINT, IGNORED, DROPPED, NONE, copying=IDENTITY),
    "thinlto_src_file": Meaning(since(19), HINT, IGNORED, DROPPED, NONE),
    "section_prefix": Meaning(_fixed("section_prefix"), HINT, IGNORED, INHERITED, NONE),
    # The type of a function or a variable
    "type": Meaning(_fixed("type"), BINDING, IGNORED, DROPPED, SIGNATURE),
    "kcfi_type": Meaning(_fixed("kcfi_type"), BINDING, IGNORED, DROPPED, SIGNATURE),
    "func_sanitize": Meaning(_fixed("func_sanitize"), BINDING, IGNORED, DROPPED, SIGNATURE),
    "callgraph": Meaning(_fixed("callgraph"), HINT, IGNORED, DROPPED, SIGNATURE),
    "callback": Meaning(_fixed("callback"), PROMISE, IGNORED, DROPPED, INDICES),
    "vcall_visibility": Meaning(_fixed("vcall_visibility"), PROMISE, IGNORED, DROPPED, NONE),
    # Symbols and sections
    "absolute_symbol": Meaning(_fixed("absolute_symbol"), BINDING, IGNORED, DROPPED, NONE),
    "associated": Meaning(_fixed("associated"), BINDING, IGNORED, DROPPED, NONE),
    "exclude": Meaning(_fixed("exclude"), BINDING, IGNORED, DROPPED, NONE),
    "elf_section_properties": Meaning(
        _fixed("elf_section_properties"), BINDING, IGNORED, INHERITED, NONE
    ),
    "implicit.ref": Meaning(
        _fixed("implicit.ref"),
        BINDING,
        OWN_RULE,
        DROPPED,
        NONE,
        why="The caller gains the callee's, beside its own.",
    ),
    "loadtime_comment": Meaning(since(23), BINDING, IGNORED, DROPPED, NONE, targets=("ppc",)),
    "arm64ec_ecmangled_name": Meaning(
        since(18), BINDING, IGNORED, DROPPED, NONE, targets=AARCH64, copying=IDENTITY
    ),
    "arm64ec_hasguestexit": Meaning(
        since(18), BINDING, IGNORED, DROPPED, NONE, targets=AARCH64, copying=IDENTITY
    ),
    "arm64ec_unmangled_name": Meaning(
        since(18), BINDING, IGNORED, DROPPED, NONE, targets=AARCH64, copying=IDENTITY
    ),
    "arm64ec_exp_name": Meaning(
        since(19), BINDING, IGNORED, DROPPED, NONE, targets=AARCH64, copying=IDENTITY
    ),
    "wasm.index": Meaning(
        ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=("wasm",), copying=IDENTITY
    ),
    # OpenCL kernels, whose runtime reads these too
    "kernel_arg_access_qual": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, ONE_EACH),
    "kernel_arg_addr_space": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, ONE_EACH),
    "kernel_arg_base_type": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, ONE_EACH),
    "kernel_arg_name": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, ONE_EACH),
    "kernel_arg_type": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, ONE_EACH),
    "kernel_arg_type_qual": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, ONE_EACH),
    "reqd_work_group_size": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    "vec_type_hint": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE),
    "work_group_size_hint": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE),
    # SPIR-V and DirectX
    "intel_reqd_sub_group_size": Meaning(
        since(15), BINDING, IGNORED, DROPPED, NONE, targets=("spv",)
    ),
    "spirv.Decorations": Meaning(since(15), BINDING, IGNORED, DROPPED, NONE, targets=("spv",)),
    "spirv.ParameterDecorations": Meaning(
        since(17), BINDING, IGNORED, DROPPED, ONE_EACH, targets=("spv",)
    ),
    "max_work_group_size": Meaning(since(22), BINDING, IGNORED, DROPPED, NONE, targets=("spv",)),
    "reqd_sub_group_size": Meaning(since(23), BINDING, IGNORED, DROPPED, NONE, targets=("spv",)),
    "spv.mutated_callsite": Meaning(since(23), BINDING, IGNORED, INHERITED, NONE, targets=("spv",)),
    "hlsl.controlflow.hint": Meaning(
        since(20), HINT, IGNORED, INHERITED, NONE, targets=("dx", "spv")
    ),
    # AMDGPU
    "amdgpu.noclobber": Meaning(ALWAYS, PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu.uniform": Meaning(ALWAYS, PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu.last.use": Meaning(since(19), PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu.no.fine.grained.memory": Meaning(
        since(19), PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu.no.remote.memory": Meaning(
        since(19), PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu.ignore.denormal.mode": Meaning(
        since(20), PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu.no.fine.grained.host.memory": Meaning(
        since(20), PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu.no.remote.memory.access": Meaning(
        since(20), PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu.expected.active.lanes": Meaning(
        since(23), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "llvm.amdgcn.lds.kernel.id": Meaning(
        since(15), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN, copying=IDENTITY
    ),
    # Other targets
    "callalign": Meaning(ALWAYS, CONVENTION, IGNORED, INHERITED, INDICES, targets=("nvvm",)),
    "falkor.strided.access": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE, targets=AARCH64),
    "llvm.preserve.access.index": Meaning(
        _fixed("llvm.preserve.access.index"), BINDING, IGNORED, INHERITED, NONE
    ),
    "riscv-nontemporal-domain": Meaning(
        since(17), HINT, IGNORED, INHERITED, NONE, targets=("riscv",)
    ),
    # Written by clang, and read by no release
    "clang.arc.copy_on_escape": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "clang.decl.ptr": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "clspv_libclc_builtin": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "GNUObjCMessageSend": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
}
