"""What became of a file."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from llparse.messages import Code, Diagnostic, Error, LocatedError, diagnose_file

CLEAN, FINDINGS, TROUBLE = range(3)


class Verdict(Enum):
    """The words for the summary, in its order, and the exit status."""

    SOUND = "clean", CLEAN
    WARNED = "with warnings", CLEAN
    PROVED = "passed and confirmed by LLVM", CLEAN
    UNCONFIRMED = "passed our own checks, but LLVM was not asked (no suitable llvm-as)", CLEAN
    REFORMATTED = "reformatted", CLEAN
    WRITTEN = "written", CLEAN
    UNFORMATTED = "to reformat", FINDINGS
    UNCHANGED = "unchanged", CLEAN
    SENSITIVE = "left alone since a test may depend on the spacing", CLEAN
    EXPECTED = "invalid on purpose", CLEAN
    WARNED_STRICTLY = "with warnings", FINDINGS
    COMMENTED = "left alone to keep comments", FINDINGS
    INVALID = "with errors", FINDINGS
    REFUSED = "refused by LLVM itself", FINDINGS
    FAILED = "failed the round trip", FINDINGS
    UNFINISHED = "not processed", TROUBLE
    SKIPPED = "skipped", CLEAN
    EXCLUDED = "excluded", CLEAN

    def __init__(self, words: str, status: int) -> None:
        self.words = words
        self.status = status


class Outcome(NamedTuple):
    verdict: Verdict
    diagnostics: Sequence[Diagnostic] = ()
    text: str | None = None
    """What is to be written. Workers never write, so they can be stopped or rerun at any time."""
    hint: str = ""
    """Advice on how to call llparse for this file."""
    digest: bytes = b""
    """Of the input that `text` was made from, so that a later change to it is not overwritten."""
    refusal_in_place: Diagnostic | None = None
    """Why `text` must not replace its own input."""


def faulted(verdict: Verdict, code: Code, name: str, message: str, excerpt: str = "") -> Outcome:
    """Make the outcome for an error that concerns a file as a whole."""
    return Outcome(verdict, [diagnose_file(name, message, code, excerpt)])


def outcome_of(error: BaseException, name: str, action: str = "read") -> Outcome:
    if isinstance(error, LocatedError):
        return Outcome(Verdict.INVALID, error.diagnostics)
    if isinstance(error, Error) and not isinstance(error, OSError):
        return faulted(Verdict.INVALID, "edit-refused", name, str(error))
    code: Code
    if isinstance(error, OSError):
        code = "file-error"
        message = f"cannot be {action}: {error.strerror}" if error.strerror else str(error)
    elif isinstance(error, MemoryError):
        code, message = "too-large", "there is not enough memory for this file"
    else:
        code = "internal-error"
        message = f"llparse failed on this file: {type(error).__name__}: {error}"
    return faulted(Verdict.UNFINISHED, code, name, message)
