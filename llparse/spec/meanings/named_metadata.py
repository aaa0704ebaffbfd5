"""The named metadata. An entry that names a function speaks of that function alone."""

from llparse.spec.meanings.columns import Meaning
from llparse.spec.meanings.shorthand import (
    A_NAME,
    AMDGCN,
    BINDING,
    DROPPED,
    ENTRY,
    HINT,
    IGNORED,
    INDICES,
    NEVER,
    NONE,
    ONE_EACH,
    PROMISE,
    X86,
    since,
    until,
)
from llparse.spec.releases import ALWAYS, ReleaseRange

_LINKER_SYMBOLS = r'(?i)[-/](?:include|export|alternatename):"?([^\s=,"]+)(?:"?="?([^\s,"]+))?'
_DXIL = "The backend writes it, and the driver reads it."

NAMED_METADATA = {
    "llvm.module.flags": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    # For the linker
    "llvm.linker.options": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, names=_LINKER_SYMBOLS),
    "llvm.dependent-libraries": Meaning(since(9), BINDING, IGNORED, DROPPED, NONE),
    "llvm.embedded.objects": Meaning(since(15), BINDING, IGNORED, DROPPED, NONE),
    "llvm.offloading.symbols": Meaning(since(20), BINDING, IGNORED, DROPPED, NONE),
    "aliases": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, names=A_NAME),
    "cfi.functions": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, names=A_NAME),
    "symvers": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, names=A_NAME),
    # About the compilation
    "llvm.dbg.cu": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE),
    "llvm.ident": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE),
    "llvm.commandline": Meaning(since(8), HINT, IGNORED, DROPPED, NONE),
    "llvm.debugify": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE),
    "llvm.mir.debugify": Meaning(since(12), HINT, IGNORED, DROPPED, NONE),
    "llvm.pseudo_probe_desc": Meaning(since(12), HINT, IGNORED, DROPPED, NONE),
    "llvm.stats": Meaning(since(16), HINT, IGNORED, DROPPED, NONE),
    "llvm.errno.tbaa": Meaning(since(22), PROMISE, IGNORED, DROPPED, NONE),
    # Instrumentation
    "llvm.gcov": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE),
    "llvm.asan.globals": Meaning(until(14), BINDING, IGNORED, DROPPED, NONE, copying=ENTRY),
    "llvm.tysan.globals": Meaning(since(20), BINDING, IGNORED, DROPPED, NONE, copying=ENTRY),
    # Languages
    "clang.arc.retainAutoreleasedReturnValueMarker": Meaning(
        until(8), BINDING, IGNORED, DROPPED, NONE
    ),
    "hipe.literals": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=X86),
    "omp_offload.info": Meaning(
        since(16),
        HINT,
        IGNORED,
        DROPPED,
        NONE,
        why="Only the front end acts on it, when it compiles for the device.",
    ),
    "opencl.ocl.version": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE),
    "opencl.used.extensions": Meaning(ALWAYS, HINT, IGNORED, DROPPED, NONE),
    "opencl.compiler.options": Meaning(until(21), HINT, IGNORED, DROPPED, NONE),
    "opencl.spir.version": Meaning(until(21), HINT, IGNORED, DROPPED, NONE),
    "opencl.used.optional.core.features": Meaning(until(21), HINT, IGNORED, DROPPED, NONE),
    "opencl.kernels": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, ONE_EACH, copying=ENTRY),
    "opencl.cxx.version": Meaning(since(23), HINT, IGNORED, DROPPED, NONE),
    "opencl.enable.FP_CONTRACT": Meaning(since(15), HINT, IGNORED, DROPPED, NONE, targets=("spv",)),
    # Targets
    "nvvm.annotations": Meaning(
        ALWAYS,
        BINDING,
        IGNORED,
        DROPPED,
        INDICES,
        targets=("nvvm",),
        why='Its "grid_constant", "align" and image entries name parameters by position.',
        copying=ENTRY,
    ),
    "llvm.printf.fmts": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN),
    "amdgpu.pal.metadata": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN),
    "amdgpu.pal.metadata.msgpack": Meaning(
        since(9), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN
    ),
    "amdgpu.lds.uses": Meaning(since(23), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN),
    "amdgpu.named_barrier.uses": Meaning(
        since(23), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN
    ),
    "wasm.custom_sections": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=("wasm",)),
    "spirv.ExecutionMode": Meaning(
        since(15), BINDING, IGNORED, DROPPED, NONE, targets=("spv",), copying=ENTRY
    ),
    "spirv.MemoryModel": Meaning(since(15), BINDING, IGNORED, DROPPED, NONE, targets=("spv",)),
    "spv.cloned_funcs": Meaning(since(15), BINDING, IGNORED, DROPPED, INDICES, targets=("spv",)),
    "spv.mutated_callsites": Meaning(
        since(22), BINDING, IGNORED, DROPPED, INDICES, targets=("spv",)
    ),
    "dx.valver": Meaning(since(15), HINT, IGNORED, DROPPED, NONE, targets=("dx", "spv")),
    "dx.entryPoints": Meaning(
        since(16), BINDING, IGNORED, DROPPED, NONE, targets=("dx",), why=_DXIL
    ),
    "dx.resources": Meaning(since(16), BINDING, IGNORED, DROPPED, NONE, targets=("dx",), why=_DXIL),
    "dx.shaderModel": Meaning(
        since(16), BINDING, IGNORED, DROPPED, NONE, targets=("dx",), why=_DXIL
    ),
    "dx.version": Meaning(since(16), BINDING, IGNORED, DROPPED, NONE, targets=("dx",), why=_DXIL),
    "dx.rootsignatures": Meaning(
        since(20), BINDING, IGNORED, DROPPED, NONE, targets=("dx",), copying=ENTRY
    ),
    "dx.source.*": Meaning(since(23), HINT, IGNORED, DROPPED, NONE, targets=("dx", "spv")),
    "hlsl.cbs": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE, targets=("dx", "spv")),
    "hlsl.cbufs": Meaning(ReleaseRange(16, 20), BINDING, IGNORED, DROPPED, NONE, targets=("dx",)),
    "hlsl.srvs": Meaning(ReleaseRange(16, 20), BINDING, IGNORED, DROPPED, NONE, targets=("dx",)),
    "hlsl.uavs": Meaning(ReleaseRange(16, 20), BINDING, IGNORED, DROPPED, NONE, targets=("dx",)),
    # Written by clang or Swift, and read by no release
    "clang.global.decl.ptrs": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "nvvmir.version": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "opencl.kernel_wg_size_info": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "swift.module.flags": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
    "xcore.typestrings": Meaning(NEVER, HINT, IGNORED, DROPPED, NONE),
}
