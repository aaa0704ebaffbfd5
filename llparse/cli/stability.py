"""The proof that canonical text prints as itself."""

from __future__ import annotations

import re

from llparse.api import parse, unparse
from llparse.ir.module import Module
from llparse.messages import ParseError

_PREDECESSORS = re.compile(r'^((?:[-\w$.]++|"[^"\n]*+"):) ++; preds = .*', re.MULTILINE)


class UnstableError(Exception):
    """Its arguments are a message and an excerpt."""


def stable_canonical_text(module: Module, llvm: int | None) -> str:
    text = unparse(module, "canonical")
    if text == module._source.text:
        return text
    try:
        once, twice = text, unparse(parse(text, llvm=llvm), "canonical")
    except ParseError as error:
        first = error.diagnostics[0]
        message = f"the canonical text cannot be read back: {first.message}"
        raise UnstableError(message, first.excerpt) from None
    if module._orders:  # `uselistorder` orders those comments, and is itself not printed
        once, twice = without_predecessors(once), without_predecessors(twice)
    if once != twice:
        from llparse.cli.diffs import short_diff

        diff = short_diff(once, twice, ("canonical", "canonical again"))
        raise UnstableError("the canonical text does not print as itself", diff)
    return text


def without_predecessors(printed: str) -> str:
    return _PREDECESSORS.sub(r"\1", printed)
