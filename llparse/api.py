"""Reading, checking and writing modules."""

from __future__ import annotations

import copyreg
import os
from collections.abc import Callable, Container
from typing import Literal

from llparse.files import read_source, source_of, write_text
from llparse.garbage import collection_paused
from llparse.ir.module import Module, expect_module
from llparse.lower.loader import read_module
from llparse.messages import Diagnostic, ParseError
from llparse.source import Source

Style = Literal["preserve", "tidy", "canonical"]


def parse(
    text: str | bytes, *, llvm: int | None = None, lazy: bool = False, partial: bool = False
) -> Module:
    """Read LLVM IR, or raise ParseError.

    `llvm` names the release that the text is for. With `lazy`, function bodies and metadata are
    read, and their errors raised, when they are first touched. With `partial`, what the text uses
    and does not define is declared, and `verify` warns of what had to be guessed.
    """
    return _read(source_of(text, "<string>"), llvm, lazy, partial)


def load(
    path: str | os.PathLike[str],
    *,
    llvm: int | None = None,
    lazy: bool = False,
    partial: bool = False,
) -> Module:
    """Read a file, as `parse` reads text.

    Bitcode goes through an installed llvm-dis: that of `llvm`, or of the release that wrote it.
    """
    return _read(read_source(path, llvm=llvm), llvm, lazy, partial)


def _read(source: Source, llvm: int | None, lazy: bool, partial: bool) -> Module:
    if not partial:
        return read_module(source, llvm, lazy)
    from llparse.fragments import read_fragment

    return read_fragment(source, llvm, lazy)


def unparse(module: Module, style: Style = "preserve") -> str:
    """Return a module as text.

    "preserve" changes only what edits have touched, "tidy" also respaces each line, and
    "canonical" is what llvm-dis prints.
    """
    with collection_paused():
        return _printed(expect_module(module), style)


def _printed(module: Module, style: Style) -> str:
    # Each style is imported on first use: most programs need one, and start-up time counts.
    if style == "canonical":
        from llparse.printer.canonical.printer import canonical_text

        return canonical_text(_as_llvm_reads_it(module))
    if style not in ("preserve", "tidy"):
        raise ValueError(f"style must be 'preserve', 'tidy' or 'canonical', not {style!r}")
    from llparse.printer.preserving.printer import preserved_text

    text = preserved_text(module)
    if style == "preserve":
        return text
    from llparse.tidy import tidy

    return tidy(Source(text, module._source.path))


def _as_llvm_reads_it(module: Module) -> Module:
    """Return a module with the upgrades of the release that it names: a copy, if any is due."""
    if (release := module._releases.named) is None:
        return module
    from llparse.upgrades import is_upgrade_due, upgrade_as_llvm_does

    if not is_upgrade_due(module, release):
        return module
    from llparse.transforms.cloning import clone

    try:
        copy = clone(module)
    except ParseError:  # An edit is half done, so LLVM would not get as far as upgrading it.
        return module
    upgrade_as_llvm_does(copy, release)
    return copy


def save(module: Module, path: str | os.PathLike[str], style: Style = "preserve") -> None:
    """Write a module to a file, all at once or not at all. An equal file is left alone."""
    write_text(path, unparse(module, style))


def check_file(
    path: str | os.PathLike[str], *, llvm: int | None = None, allow_unknown: bool = False
) -> list[Diagnostic]:
    """Return a file's syntax errors and unknown words or, if it parses, what `verify` finds."""
    try:
        return check_source(read_source(path, llvm=llvm), llvm, allow_unknown)
    except ParseError as error:
        return error.diagnostics


def check_source(
    source: Source, llvm: int | None, allow_unknown: bool, ignore: Container[str] = ()
) -> list[Diagnostic]:
    from llparse.verifier import findings_in

    try:
        module = read_module(source, llvm, lazy=False)
    except ParseError as error:
        raise ParseError(error._findings(allow_unknown)) from None
    return findings_in(module, allow_unknown, ignore)


def _pickled(module: Module) -> tuple[Callable[..., Module], tuple[object, ...]]:
    """A module is pickled as its text, so a deep graph cannot overflow pickle's stack."""
    return _unpickled, (unparse(module), module._source.path, module._releases.named)


def _unpickled(text: str, path: str, llvm: int | None) -> Module:
    return read_module(Source(text, path), llvm, lazy=False)


copyreg.pickle(Module, _pickled)
