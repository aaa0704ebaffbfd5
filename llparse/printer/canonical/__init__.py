"""The canonical style: what llvm-dis prints."""
