"""What each release knows about the functions whose names start with `llvm.`."""
