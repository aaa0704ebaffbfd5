"""The LLVM releases that llparse reads and writes."""

OLDEST = 14
NEWEST = 23
RELEASES = range(OLDEST, NEWEST + 1)
