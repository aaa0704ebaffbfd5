"""What LLVM knows about the meaning of IR: its intrinsics, and how it folds constants."""
