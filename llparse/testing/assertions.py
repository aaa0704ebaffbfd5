"""Comparing a module with what a test expects."""

from __future__ import annotations

from collections.abc import Iterable

from llparse.api import parse
from llparse.comparing.differences import diff
from llparse.comparing.digests import Ignorable
from llparse.comparing.hunks import hunks
from llparse.ir.module import Module, expect_module


def assert_same_ir(
    module: Module, expected: Module | str, *, ignore: Iterable[Ignorable] = ()
) -> None:
    """Raise AssertionError if `diff` finds a difference. The message shows the lines concerned.

    `expected` is a module or its text. Text is read as the release that was named for `module`,
    if any. `ignore` is as for `diff`.
    """
    __tracebackhide__ = True  # pytest then points at the caller.
    expect_module(module)
    if isinstance(expected, str):
        expected = parse(expected, llvm=module._releases.named)
    if differences := diff(expected, module, ignore=ignore):
        lines = ["the IR is not as expected", "--- expected", "+++ actual", *hunks(differences)]
        raise AssertionError("\n".join(lines))
