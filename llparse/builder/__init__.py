"""New code, written as LLVM text."""
