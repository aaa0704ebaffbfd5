"""Collect problems, and keep those that hold for the module's releases."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from llparse.diagnostics import Diagnostic, Severity, diagnose
from llparse.ir.core.objects import Editable
from llparse.ir.module import Module
from llparse.spec.checks import ALWAYS, Rule

if TYPE_CHECKING:
    from llparse.analysis.verify.places import Places


class Problem(NamedTuple):
    """A broken rule.

    `at` says where in the statement the caret goes: at a word, a value or a node, or with a pair
    `(index, word)` at that argument or member, or at a word within it.
    """

    message: str
    at: Any = None
    rule: Rule = ALWAYS


Problems: TypeAlias = Iterator[Problem]

RESULT = -1
"""As an index, what comes before the arguments."""


class Finding(NamedTuple):
    severity: Severity
    owner: Editable
    problem: Problem


class Report:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.findings: list[Finding] = []
        self._placed: list[Diagnostic] = []
        self._releases = module._releases
        self._places: Places | None = None

    def errors(self, owner: Editable, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self._add("error", owner, problem)

    def error(self, owner: Editable, message: str, at: Any = None, rule: Rule = ALWAYS) -> None:
        self._add("error", owner, Problem(message, at, rule))

    def error_at(self, origin: int, message: str) -> None:
        """Report an error in a statement that the model has no object for."""
        source = self.module._source
        self._placed.append(diagnose(source, source.skip_blanks(origin), message))

    def warn(self, owner: Editable, problem: Problem) -> None:
        self._add("warning", owner, problem)

    def may_apply(self, rule: Rule) -> bool:
        return rule.since <= self._releases.until and self._releases.since <= rule.until

    def surely_applies(self, rule: Rule) -> bool:
        return rule.since <= self._releases.since and self._releases.until <= rule.until

    def name(self, thing: Any) -> str:
        """Return what a message calls a value or a node."""
        return self._located().name(thing)

    def line_of(self, thing: Editable, lead: str) -> str:
        """Return "`lead` on line N", or nothing for what the text does not hold."""
        location = thing.location
        return "" if location is None else f"{lead} on line {location.line}"

    def diagnostics(self) -> list[Diagnostic]:
        kept = [each for each in self.findings if self.surely_applies(each.problem.rule)]
        if not any(each.severity == "error" for each in kept):
            kept += self._errors_of_some_releases()
        return self._placed + (self._located().diagnostics(kept) if kept else [])

    def _errors_of_some_releases(self) -> list[Finding]:
        """Return them if, between them, they leave no release that accepts the module."""
        errors = [each for each in self.findings if each.severity == "error"]
        rules = {each.problem.rule for each in errors}
        releases = range(self._releases.since, self._releases.until + 1)
        if not all(any(since <= n <= until for since, until in rules) for n in releases):
            return []
        return [each._replace(problem=_with_releases(each.problem)) for each in errors]

    def _add(self, severity: Severity, owner: Editable, problem: Problem) -> None:
        if self.may_apply(problem.rule):
            self.findings.append(Finding(severity, owner, problem))

    def _located(self) -> Places:
        if self._places is None:
            from llparse.analysis.verify.places import Places

            self._places = Places(self.module)
        return self._places


def _with_releases(problem: Problem) -> Problem:
    since, until = problem.rule
    if until == ALWAYS.until:
        releases = f"{since} and later"
    else:
        releases = str(since) if since == until else f"{since} to {until}"
    return problem._replace(message=f"{problem.message} (in LLVM {releases})")
