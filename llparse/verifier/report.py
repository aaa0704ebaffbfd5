"""Collect problems, and keep those that hold for the module's releases."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy

from llparse.ir.core.objects import Editable, Part
from llparse.ir.module import Module
from llparse.messages import (
    Code,
    Diagnostic,
    ErrorCode,
    Severity,
    WarningCode,
    diagnose_statement,
)
from llparse.spec.checks import ALWAYS, Rule
from llparse.verifier.places import Places
from llparse.verifier.problems import Caret, Finding, Problem


class Report:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.findings: list[Finding] = []
        self._located_errors: list[Diagnostic] = []
        self._releases = module._releases
        self._places = Places(module)
        self._code: ErrorCode = "invalid-instruction"
        self._by_code: dict[ErrorCode, Report] = {}

    def about(self, code: ErrorCode) -> Report:
        """Return a report that adds to this one, and gives its errors a code."""
        if code not in self._by_code:
            self._by_code[code] = copy(self)
            self._by_code[code]._code = code
        return self._by_code[code]

    def errors(self, owner: Editable, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self._add(self._code, owner, problem)

    def error(self, owner: Editable, message: str, at: Caret = None, rule: Rule = ALWAYS) -> None:
        self._add(self._code, owner, Problem(message, at, rule))

    def error_at(self, origin: int, message: str) -> None:
        """Report an error in a statement that the model has no object for."""
        source = self.module._source
        self._located_errors.append(diagnose_statement(source, origin, message, self._code))

    def warn(self, owner: Editable, problem: Problem, code: WarningCode) -> None:
        self._add(code, owner, problem)

    def may_apply(self, rule: Rule) -> bool:
        return max(rule.since, self._releases.since) <= min(rule.until, self._releases.until)

    def surely_applies(self, rule: Rule) -> bool:
        return self._releases.all_have(rule)

    def name(self, thing: Part) -> str:
        """Return what a message calls a value or a node."""
        return self._places.name(thing)

    def line_of(self, thing: Editable, lead: str) -> str:
        """Return "`lead` on line N", or nothing if `thing` was not read from the text."""
        location = thing.location
        return "" if location is None else f"{lead} on line {location.line}"

    def diagnostics(self) -> list[Diagnostic]:
        kept = [each for each in self.findings if self.surely_applies(each.problem.rule)]
        if not any(each.severity == "error" for each in kept):
            some = self._of_every_release("error")
            kept += some if some or kept else self._of_every_release("error", "warning")
        return self._located_errors + (self._places.diagnostics(kept) if kept else [])

    def _of_every_release(self, *severities: Severity) -> list[Finding]:
        """Return findings that only some releases report, if each release reports one of them."""
        found = [each for each in self.findings if each.severity in severities]
        rules = {each.problem.rule for each in found}
        if not all(any(rule.holds_in(n) for rule in rules) for n in self._releases.numbers):
            return []
        # What some releases refuse and the others only warn about is debug info.
        code: Code | None = "invalid-debug-info" if "warning" in severities else None
        return [Finding(code or e.code, e.owner, _with_releases(e.problem)) for e in found]

    def _add(self, code: Code, owner: Editable, problem: Problem) -> None:
        if self.may_apply(problem.rule):
            self.findings.append(Finding(code, owner, problem))


def _with_releases(problem: Problem) -> Problem:
    since, until = problem.rule.since, problem.rule.until
    if until == ALWAYS.until:
        releases = f"{since} and later"
    else:
        releases = str(since) if since == until else f"{since} to {until}"
    return problem._replace(message=f"{problem.message} (in LLVM {releases})")
