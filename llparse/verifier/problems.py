"""What the checks of the verifier yield."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from llparse.ir.core.objects import Editable, Part
from llparse.messages import Code, Severity, severity_of
from llparse.spec.checks import ALWAYS, Rule

Caret: TypeAlias = "Part | tuple[int, str]"
"""Where in a statement a diagnostic points.

This is a word, a value or a node, or None for the start of the statement. A pair `(index, word)`
points at that word within an argument or member, or at its start if the word is empty.
"""


class Problem(NamedTuple):
    """A broken rule of LLVM. `rule` says which releases enforce it."""

    message: str
    at: Caret = None
    rule: Rule = ALWAYS


Problems: TypeAlias = Iterator[Problem]


def only_in(releases: Rule, problems: Problems) -> Problems:
    """Yield the problems, each for those of its releases that are also among these."""
    for problem in problems:
        since, until = problem.rule.since, problem.rule.until
        yield problem._replace(rule=Rule(max(since, releases.since), min(until, releases.until)))


RESULT = -1
"""The index in a `Caret` that stands for the return type and its attributes."""


class Finding(NamedTuple):
    code: Code
    owner: Editable
    problem: Problem

    @property
    def severity(self) -> Severity:
        return severity_of(self.code)
