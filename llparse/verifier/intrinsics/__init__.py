"""The declarations and calls of intrinsics."""
