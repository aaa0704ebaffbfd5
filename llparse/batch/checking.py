"""Find a file's syntax errors, and then run the verifier. No LLVM is needed."""

from __future__ import annotations

import os
from collections.abc import Container

from llparse.files import read_source
from llparse.lower.loader import read_module
from llparse.messages import Diagnostic, ParseError
from llparse.source import Source
from llparse.verifier import findings_in


def check_file(
    path: str | os.PathLike[str], *, llvm: int | None = None, allow_unknown: bool = False
) -> list[Diagnostic]:
    """Return a file's syntax errors and unknown words or, if it parses, what `verify` finds."""
    try:
        return check_source(read_source(path), llvm, allow_unknown)
    except ParseError as error:
        return error.diagnostics


def check_source(
    source: Source, llvm: int | None, allow_unknown: bool, ignore: Container[str] = ()
) -> list[Diagnostic]:
    try:
        module = read_module(source, llvm, lazy=False)
    except ParseError as error:
        raise ParseError(error._findings(allow_unknown)) from None
    return findings_in(module, allow_unknown, ignore)
