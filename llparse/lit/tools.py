"""What the tools in RUN lines do with the files that they are given."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise

from llparse.lit.script import Command

# These parse a `.ll` file as IR, and do nothing else with its text. Projects that build on LLVM
# call their own pass drivers `NAME-opt`.
_IR_READERS = re.compile(
    r"(?:[\w-]+-)?opt|llc(?:_dwarf)?|lli(?:_\w+)?|clang(?:\+\+|xx|_cc1)?|verify-uselistorder"
    r"|llvm-(?:as|link|extract|diff|split|cat|sim)"
)
# These make IR out of a text, which may be a template or a fragment.
REWRITERS = frozenset(
    {"sed", "awk", "perl", "python", "python3", "m4", "cpp", "envsubst"}
    | {"tr", "grep", "head", "tail", "cat"}
)
COPIERS = frozenset({"cp", "mv", "ln"})
# These never look into a file.
HOUSEKEEPERS = frozenset({"rm", "mkdir", "cd", "ls", "test", "touch", "true", "chmod"})
# These take any text, and read only the files that they are given.
UTILITIES = (
    (REWRITERS - {"perl", "python", "python3"})
    | COPIERS
    | HOUSEKEEPERS
    | {"filecheck", "split-file", "diff", "cmp", "count", "wc", "sort", "uniq", "echo", "false"}
)


def reads_ir(command: Command) -> bool:
    """Tell if a command is known to parse its input files as IR."""
    pairs = pairwise(command.arguments)
    languages = {value for option, value in pairs if option == "-x"}
    languages |= {word[2:].lstrip("=") for word in command.arguments if re.match("-x[=c]", word)}
    is_other_language = bool(languages - {"ir"}) or "-E" in command.arguments
    return bool(_IR_READERS.fullmatch(command.tool)) and not is_other_language


def may_read_ir(command: Command) -> bool:
    return command.tool not in UTILITIES and command.tool not in REWRITERS


def verifies(command: Command) -> bool:
    return not any(word.lstrip("-") == "disable-verify" for word in command.arguments)


def uses_only_ir(command: Command, may_be_file: Callable[[str], bool]) -> bool:
    """Tell if a command is known to do the same, however a file is spaced."""
    if any(map(may_be_file, command.prefix)):
        return False
    pairs = pairwise(("", *command.arguments))
    uses = [(before, word) for before, word in pairs if may_be_file(word)]
    if not uses or command.tool in HOUSEKEEPERS:
        return True
    if reads_ir(command):  # The value of an option may be in some other format.
        return not any(word.startswith(("-", "@")) and "=" in word for _, word in uses)
    if command.tool == "filecheck":  # It may take its patterns from the file, but not its input.
        return not any(re.search("<|input-file", before + word) for before, word in uses)
    return command.tool == "split-file"


def check_prefixes(command: Command) -> list[str]:
    """List the prefixes whose comments a command of FileCheck reads."""
    line = " ".join(command.arguments)
    lists = re.findall(r"-check-prefix(?:es)?[= ]([-\w,]+)", line)
    return [prefix for listed in lists for prefix in listed.split(",")] or ["CHECK"]
