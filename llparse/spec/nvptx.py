"""How NVPTX describes kernels and barriers, which has changed between releases."""

from llparse.spec.releases import Feature

ANNOTATIONS = "nvvm.annotations"
KERNEL_ATTRIBUTES = Feature("launch bounds as attributes", since=21)
GRID_CONSTANTS = Feature("'grid_constant' as an attribute", since=22)
GRID_CONSTANT = "nvvm.grid_constant"

# The key of each annotation, and the attribute that took its place.
SCALAR_BOUNDS = {
    "cluster_max_blocks": "nvvm.maxclusterrank",
    **{key: f"nvvm.{key}" for key in ("maxclusterrank", "minctasm", "maxnreg")},
}
# These had a key for each axis. The attribute lists the extents, with commas between them.
VECTOR_BOUNDS = {
    "maxntid": "nvvm.maxntid",
    "reqntid": "nvvm.reqntid",
    "cluster_dim_": "nvvm.cluster_dim",
}
AXES = "xyz"

# For an operation of `atomicrmw` and its type, the intrinsic that came before it.
ATOMIC_INTRINSICS = {
    ("fadd", "float"): "nvvm.atomic.load.add.f32",
    ("fadd", "double"): "nvvm.atomic.load.add.f64",
    ("uinc_wrap", "i32"): "nvvm.atomic.load.inc.32",
    ("udec_wrap", "i32"): "nvvm.atomic.load.dec.32",
}

# Each older barrier and its successor, without `llvm.nvvm.`. Of two with one successor, the later
# is the one that a conversion goes back to.
NVVM_BARRIERS = {
    "barrier0": "barrier.cta.sync.aligned.all",
    "barrier.n": "barrier.cta.sync.aligned.all",
    "bar.sync": "barrier.cta.sync.aligned.all",
    "barrier": "barrier.cta.sync.aligned.count",
    "barrier.sync": "barrier.cta.sync.all",
    "barrier.sync.cnt": "barrier.cta.sync.count",
}
