"""Names and signatures, in each release that may read the module."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Set
from itertools import groupby

from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.core.objects import Editable
from llparse.ir.semantics.intrinsics import (
    Intrinsic,
    absence,
    find_intrinsic,
)
from llparse.ir.semantics.mangling import mangled
from llparse.ir.semantics.upgrades import find_upgrade, successor, with_literal_result
from llparse.ir.typesystem.types import FunctionType
from llparse.spec.checks import ALWAYS, Rule
from llparse.spec.intrinsics import rules
from llparse.spec.intrinsics.upgrades import OldName
from llparse.verifier.intrinsics import addresses, arguments, placement, vectors
from llparse.verifier.intrinsics.arguments import Check
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.report import Report

_CHECKS: dict[str, list[Check]] = defaultdict(list)
for _names, _check in (*arguments.CHECKS, *vectors.CHECKS, *placement.CHECKS):
    for _name in _names.split():
        _CHECKS[_name].append(_check)


class _Reading:
    """What the releases make of one name with one type."""

    def __init__(self, function: Function, type: FunctionType, releases: range) -> None:
        self.checks: dict[Check, list[int]] = defaultdict(list)
        self.lacking: list[int] = []
        self.upgrading: list[int] = []
        mismatches: list[tuple[Problem, Iterable[int]]] = []
        name, literal = function._name or "", with_literal_result(type)
        for release in releases:
            intrinsic = find_intrinsic(name, release)
            upgrade = find_upgrade(name, type, release)
            if upgrade:
                self.upgrading.append(release)
            if isinstance(upgrade, OldName):
                intrinsic = successor(name, upgrade, release)
            if intrinsic and intrinsic.match(literal) is not None:
                for check in (*arguments.table_checks(intrinsic), *_CHECKS.get(intrinsic.stem, ())):
                    self.checks[check].append(release)
            elif upgrade:
                continue
            elif intrinsic is None:
                self.lacking.append(release)
            elif intrinsic.match(type) is None:
                mismatches.append((_mismatch(function, type, intrinsic), [release]))
        self.mismatches = list(_joined(mismatches))


class IntrinsicChecker:
    def __init__(self, report: Report) -> None:
        window = report.module._releases
        self._report, self._releases = report, range(window.since, window.until + 1)
        self._readings: dict[tuple[Function, FunctionType], _Reading] = {}
        self._called: dict[Function, FunctionType] = {}
        """The type of the first call of each."""

    def check_call(self, call: CallSite, callee: Function) -> None:
        type = call.function_type
        reading = self._reading(callee, type)
        first_type = self._called.setdefault(callee, type)
        if callee._is_implicit:
            self._report.errors(call, _undeclared_problems(callee, reading, type is first_type))
        elif type is not callee._value_type:
            self._report.errors(call, _other_type_problems(callee, type))
        found = [(each, where) for check, where in reading.checks.items() for each in check(call)]
        if found:
            self._report.errors(call, _joined(found))

    def check_declaration(self, function: Function) -> None:
        """This comes after the calls, since older releases look only at what is called."""
        if function._is_implicit or not function.is_declaration:
            return
        reading = self._reading(function, function._value_type)
        since = 0 if function in self._called else rules.UNCALLED_DECLARATIONS.since
        releases = [each for each in self._releases if each >= since]
        self._report.errors(function, _joined((each, releases) for each in reading.mismatches))
        if len(reading.lacking) == len(self._releases):
            reason = absence(function._name or "", self._report.module.llvm)
            message = f"{function._label} {reason}"
            self._report.warn(function, Problem(message, function), "unknown-intrinsic")

    def check_called_declarations(self) -> None:
        for function in self._called:
            self.check_declaration(function)

    def check_addresses(
        self, intrinsics: Set[Function], holders: Iterable[Editable] | None = None
    ) -> None:
        addresses.check_addresses(self._report, intrinsics, holders)

    def _reading(self, function: Function, type: FunctionType) -> _Reading:
        if (function, type) not in self._readings:
            self._readings[function, type] = _Reading(function, type, self._releases)
        return self._readings[function, type]


def _undeclared_problems(callee: Function, reading: _Reading, is_first_type: bool) -> Problems:
    yield from reading.mismatches
    lead = f"{callee._label} is not declared"
    if reading.lacking:
        message = f"{lead}, and {absence(callee._name or '', reading.lacking[-1])}"
        yield from _joined([(Problem(message, callee, rules.UNDECLARED_NAMES), reading.lacking)])
    message = f"{lead}, which an older form of an intrinsic must be"
    yield from _joined([(Problem(message, callee, rules.UNDECLARED_UPGRADES), reading.upgrading)])
    if not is_first_type:
        message = f"{lead}, so all its calls must have one type"
        yield Problem(message, callee, rules.UNDECLARED_OVERLOADS)


def _other_type_problems(callee: Function, type: FunctionType) -> Problems:
    if _erased(type) != _erased(callee._value_type):
        message = f"{callee._label} is declared as '{callee._value_type}', not '{type}'"
        yield Problem(message, callee, rules.OTHER_CALL_TYPES)


def _erased(type: FunctionType) -> str:
    return mangled(type, erases_pointees=True)


def _mismatch(function: Function, type: FunctionType, intrinsic: Intrinsic) -> Problem:
    expected = intrinsic.expected(function._home()._is_typed, type)
    rule = rules.DEBUG_SIGNATURES if intrinsic.stem.startswith("dbg.") else ALWAYS
    return Problem(f"{function._label} has the type '{type}', but needs {expected}", function, rule)


def _joined(found: Iterable[tuple[Problem, Iterable[int]]]) -> Problems:
    """Yield each problem once for each run of releases in which it holds."""
    holds_in: dict[Problem, set[int]] = defaultdict(set)
    for problem, releases in found:
        holds_in[problem._replace(rule=ALWAYS)] |= set(filter(problem.rule.holds_in, releases))
    for problem, releases in holds_in.items():
        for _, pairs in groupby(enumerate(sorted(releases)), lambda pair: pair[1] - pair[0]):
            run = [release for _, release in pairs]
            yield problem._replace(rule=Rule(run[0], run[-1]))
