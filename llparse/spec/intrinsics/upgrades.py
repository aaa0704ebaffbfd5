"""The older names and signatures of intrinsics that LLVM still reads, and rewrites."""

from llparse.spec.releases import Feature

NAMED_RESULTS = Feature("an intrinsic that returns a named struct", until=14)
