"""The string attributes of kernels and shaders. A part of either is neither."""

from llparse.spec.meanings.columns import Meaning
from llparse.spec.meanings.shorthand import (
    A_NAME,
    AMDGCN,
    BINDING,
    CONVENTION,
    DROPPED,
    EQUAL,
    GAINED,
    HINT,
    IDENTITY,
    IGNORED,
    INHERITED,
    KEPT_IF_BOTH,
    NEEDED,
    NONE,
    OFF,
    PROMISE,
    SIGNATURE,
    ZERO,
    since,
    until,
)
from llparse.spec.releases import ALWAYS, ReleaseRange

GPU_STRINGS = {
    # OpenCL
    "uniform-work-group-size": Meaning(ALWAYS, PROMISE, IGNORED, INHERITED, NONE, inert=OFF),
    "enqueued-block": Meaning(until(20), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN),
    "runtime-handle": Meaning(
        until(20), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN, copying=IDENTITY, names=A_NAME
    ),
    "calls-enqueue-kernel": Meaning(until(16), HINT, IGNORED, DROPPED, NONE, targets=AMDGCN),
    # NVPTX. Releases before these had the same in `!nvvm.annotations`.
    "nvvm.cluster_dim": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE, targets=("nvvm",)),
    "nvvm.maxclusterrank": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE, targets=("nvvm",)),
    "nvvm.maxnreg": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE, targets=("nvvm",)),
    "nvvm.maxntid": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE, targets=("nvvm",)),
    "nvvm.minctasm": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE, targets=("nvvm",)),
    "nvvm.reqntid": Meaning(since(21), BINDING, IGNORED, DROPPED, NONE, targets=("nvvm",)),
    "nvvm.blocksareclusters": Meaning(
        since(22), BINDING, IGNORED, DROPPED, NONE, targets=("nvvm",)
    ),
    "nvvm.grid_constant": Meaning(since(22), BINDING, IGNORED, DROPPED, NONE, targets=("nvvm",)),
    # The rest of NVPTX
    "nvptx-f32ftz": Meaning(
        until(10),
        BINDING,
        EQUAL,
        INHERITED,
        NONE,
        inert=OFF,
        targets=("nvvm",),
        why="LLVM lets the callee's code change its mode.",
    ),
    "nvptx-libcall-callee": Meaning(since(8), HINT, IGNORED, DROPPED, NONE, targets=("nvvm",)),
    # Shaders for DirectX and SPIR-V
    "hlsl.shader": Meaning(
        since(16),
        BINDING,
        IGNORED,
        DROPPED,
        NONE,
        targets=("dx", "spv"),
        narrower={("spv", None): since(19)},
    ),
    "hlsl.numthreads": Meaning(
        since(16),
        BINDING,
        IGNORED,
        DROPPED,
        NONE,
        targets=("dx", "spv"),
        narrower={("spv", None): since(19)},
    ),
    "hlsl.wavesize": Meaning(
        since(20),
        BINDING,
        IGNORED,
        DROPPED,
        NONE,
        targets=("dx", "spv"),
        narrower={("spv", None): since(22)},
    ),
    "hlsl.export": Meaning(ReleaseRange(19, 20), BINDING, IGNORED, DROPPED, NONE, targets=("dx",)),
    "enable-maximal-reconvergence": Meaning(
        since(22), BINDING, IGNORED, DROPPED, NONE, inert=OFF, targets=("spv",)
    ),
    "referenced-indirectly": Meaning(since(20), BINDING, IGNORED, DROPPED, NONE, targets=("spv",)),
    "__spirv_backend_service_fun": Meaning(
        since(20), BINDING, IGNORED, DROPPED, NONE, targets=("spv",)
    ),
    "spv.was-available-externally": Meaning(
        since(23), HINT, IGNORED, DROPPED, NONE, targets=("spv",)
    ),
    # AMDGPU: modes
    "amdgpu-ieee": Meaning(since(9), BINDING, EQUAL, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-dx10-clamp": Meaning(
        since(9), BINDING, EQUAL, INHERITED, NONE, inert=("true",), targets=AMDGCN
    ),
    "amdgpu-tg-split": Meaning(since(23), BINDING, EQUAL, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-32bit-address-high-bits": Meaning(
        ALWAYS,
        BINDING,
        NEEDED,
        INHERITED,
        NONE,
        inert=ZERO,
        targets=AMDGCN,
        why="LLVM lets the callee's 32-bit pointers change their meaning.",
    ),
    "amdgpu-dynamic-vgpr-block-size": Meaning(
        since(21), BINDING, EQUAL, INHERITED, NONE, inert=ZERO, targets=AMDGCN
    ),
    "amdgpu-flat-work-group-size": Meaning(
        ALWAYS, BINDING, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-max-work-group-size": Meaning(
        until(8), BINDING, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-unsafe-fp-atomics": Meaning(
        ReleaseRange(13, 19), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, inert=OFF, targets=AMDGCN
    ),
    # AMDGPU: how a kernel or a shader is entered
    "InitialPSInputAddr": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, SIGNATURE, targets=AMDGCN),
    "amdgpu-git-ptr-high": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN),
    "amdgpu-implicitarg-num-bytes": Meaning(
        ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN
    ),
    "amdgpu-ps-wqm-outputs": Meaning(ALWAYS, BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN),
    "amdgpu-debugger-emit-prologue": Meaning(
        until(8), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN
    ),
    "amdgpu-gds-size": Meaning(
        since(9), BINDING, IGNORED, DROPPED, NONE, inert=ZERO, targets=AMDGCN
    ),
    "amdgpu-color-export": Meaning(since(13), HINT, IGNORED, DROPPED, NONE, targets=AMDGCN),
    "amdgpu-depth-export": Meaning(since(13), HINT, IGNORED, DROPPED, NONE, targets=AMDGCN),
    "device-fini": Meaning(
        since(14), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN, copying=IDENTITY
    ),
    "device-init": Meaning(
        since(14), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN, copying=IDENTITY
    ),
    "amdgpu-lds-size": Meaning(
        since(17), BINDING, IGNORED, DROPPED, NONE, inert=ZERO, targets=AMDGCN
    ),
    "amdgpu-hidden-argument": Meaning(
        since(20), CONVENTION, IGNORED, DROPPED, NONE, targets=AMDGCN
    ),
    "amdgpu-cluster-dims": Meaning(
        since(22), BINDING, IGNORED, INHERITED, NONE, inert=("0,0,0",), targets=AMDGCN
    ),
    "amdgpu-no-fwd-progress": Meaning(since(23), BINDING, IGNORED, DROPPED, NONE, targets=AMDGCN),
    # AMDGPU: what the code does not use
    "amdgpu-no-dispatch-id": Meaning(
        since(14), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-dispatch-ptr": Meaning(
        since(14), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-implicitarg-ptr": Meaning(
        since(14), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-queue-ptr": Meaning(
        since(14), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-workgroup-id-*": Meaning(
        since(14), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-workitem-id-*": Meaning(
        since(14), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-heap-ptr": Meaning(
        since(15), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-hostcall-ptr": Meaning(
        since(15), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-lds-kernel-id": Meaning(
        since(15), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-multigrid-sync-arg": Meaning(
        since(15), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-completion-action": Meaning(
        since(16), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-default-queue": Meaning(
        since(16), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-agpr": Meaning(
        ReleaseRange(19, 20), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-flat-scratch-init": Meaning(
        since(20), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-cluster-id-*": Meaning(
        since(22), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-no-wwm": Meaning(since(23), PROMISE, KEPT_IF_BOTH, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-agpr-alloc": Meaning(since(21), PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-elide-module-lds": Meaning(
        ReleaseRange(15, 16), PROMISE, IGNORED, DROPPED, NONE, targets=AMDGCN
    ),
    "amdgpu-max-num-workgroups": Meaning(
        since(19), PROMISE, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    # AMDGPU: what the code uses, which the backend works out again
    "amdgpu-dispatch-id": Meaning(until(13), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-dispatch-ptr": Meaning(until(13), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-implicitarg-ptr": Meaning(until(13), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-kernarg-segment-ptr": Meaning(until(13), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-queue-ptr": Meaning(until(13), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-work-group-id-*": Meaning(until(13), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-work-item-id-*": Meaning(until(13), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-flat-scratch": Meaning(until(10), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-calls": Meaning(ReleaseRange(11, 20), HINT, GAINED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-stack-objects": Meaning(
        ReleaseRange(11, 20), HINT, GAINED, INHERITED, NONE, targets=AMDGCN
    ),
    # AMDGPU: tuning
    "amdgpu-num-sgpr": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-num-vgpr": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-waves-per-eu": Meaning(ALWAYS, HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-max-memory-clause": Meaning(since(9), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-memory-bound": Meaning(since(9), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-wave-limiter": Meaning(since(9), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-unroll-threshold": Meaning(since(10), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-nsa-threshold": Meaning(since(16), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-wave-priority-threshold": Meaning(
        since(16), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-prealloc-sgpr-spill-vgprs": Meaning(
        since(18), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-max-memory-cluster-dwords": Meaning(
        since(20), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-sched-strategy": Meaning(since(20), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-hard-clause-length-limit": Meaning(
        since(21), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-promote-alloca-to-vector-*": Meaning(
        since(21), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-sgpr-hazard-*": Meaning(since(21), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-expand-waitcnt-profiling": Meaning(
        since(22), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-expert-scheduling-mode": Meaning(
        since(22), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
    "amdgpu-post-ra-direction": Meaning(since(22), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN),
    "amdgpu-post-sched-strategy": Meaning(
        since(23), HINT, IGNORED, INHERITED, NONE, targets=AMDGCN
    ),
}
