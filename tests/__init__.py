"""Runs before any test, and before the longer searches that pytest does not start."""

import os

# Old releases refuse some input by crashing, and would spend seconds on a backtrace.
os.environ["LLVM_DISABLE_SYMBOLIZATION"] = "1"
