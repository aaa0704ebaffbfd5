"""ThinLTO summary entries: their fields, and the entries that those refer to."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.core.objects import NOWHERE
from llparse.ir.module import Module
from llparse.ir.symbols.directives import SummaryEntry, SummaryField
from llparse.messages import suggestion
from llparse.source import unescape
from llparse.spec import summaries as spec
from llparse.spec.checks import Rule
from llparse.spec.releases import NEWEST, OLDEST
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.report import Report

_KNOWN = Rule(until=spec.LAST_KNOWN)


def check_summary(report: Report) -> None:
    entries = report.module._summary
    numbers = {f"^{entry._number}" for entry in entries}
    for entry in entries:
        report.errors(entry, _field_problems(entry._field, spec.ENTRIES, numbers))
        report.errors(entry, _name_problems(entry, report.module))


def _name_problems(entry: SummaryEntry, module: Module) -> Problems:
    """LLVM looks up the global of `gv: (name: "f")` as soon as it has read the entry."""
    match entry._field:
        case ("gv", (("name", str(written)), *_)) if written.startswith('"'):
            symbol = entry._symbol or module._globals._find(unescape(written[1:-1]))
            if symbol is None:
                yield Problem(f"the module has no global with the name {written}", "name:", _KNOWN)
            elif NOWHERE != entry._origin < symbol._origin:
                message = f"{symbol._label} must come before its summary entry"
                yield Problem(message, "name:", Rule(spec.FORWARD_NAMES.until + 1, spec.LAST_KNOWN))


def _field_problems(
    field: SummaryField, choices: Sequence[spec.SummaryFieldRow], known: set[str]
) -> Problems:
    key, value = field
    named = [each for each in choices if each.key == key]
    if not named:
        keys = [each.key for each in choices if each.key]
        found = "a value with no name" if key is None else f"'{key}'"
        hint = suggestion(key or "", keys) or f"; expected {_listed(choices)}"
        yield Problem(f"{found} cannot come here in a summary{hint}", key and f"{key}:", _KNOWN)
        return
    row = next((each for each in named if _fits(value, each.value)), None)
    if row is None:
        wanted = " or ".join(_describe(each) for each in named)
        where = f" for '{key}'" if key else ""
        yield Problem(f"expected {wanted}{where}", key and f"{key}:", _KNOWN)
        return
    if row.since > OLDEST:
        message = f"'{key}' needs LLVM {row.since} or later"
        yield Problem(message, f"{key}:", Rule.before(row))
    if row.until < NEWEST:
        message = f"'{key}' can come here only in LLVM {row.until} or earlier"
        yield Problem(message, f"{key}:", Rule(row.until + 1, spec.LAST_KNOWN))
    if isinstance(row.value, spec.Group) and isinstance(value, tuple):
        required, optional = row.value
        given = [each.key for each in value]
        for place in [each for each in required if len(each) == 1 and each[0].since > OLDEST]:
            if place[0].key not in given:  # The older releases go on without it.
                required = tuple(each for each in required if each is not place)
                message = f"this summary entry lacks {_listed(place)}"
                yield Problem(message, f"{key}:", Rule(place[0].since, spec.LAST_KNOWN))
        for at, each in enumerate(value):
            yield from _field_problems(
                each, required[at] if at < len(required) else optional, known
            )
        if len(value) < len(required):
            missing = _listed(required[len(value)])
            yield Problem(f"this summary entry lacks {missing}", key and f"{key}:", _KNOWN)
        elif key == "flags" and tuple(given) != spec.FORMER_FLAGS:
            message = f"'flags' must list {', '.join(spec.FORMER_FLAGS)}"
            yield Problem(message, "flags:", Rule.before(spec.FREE_FLAGS))
    elif row.value == spec.REFERENCE and (name := str(value).split()[-1]) not in known:
        yield Problem(f"use of undefined summary entry '{name}'", name)


def _fits(value: object, wanted: spec.Atom | frozenset[str] | spec.Group) -> bool:
    if isinstance(wanted, spec.Group):
        return isinstance(value, tuple)
    if isinstance(wanted, frozenset):
        return value in wanted
    if wanted == spec.NUMBER:
        return isinstance(value, int) and value >= 0
    if not isinstance(value, str):
        return wanted == spec.RANGE and isinstance(value, range)
    if value.startswith('"'):
        return wanted == spec.STRING
    *access, name = value.split()
    return wanted == spec.REFERENCE and name[0] == "^" and set(access) <= set(spec.ACCESSES)


def _describe(field: spec.SummaryFieldRow) -> str:
    if isinstance(field.value, frozenset):
        return f"one of {', '.join(sorted(field.value))}"
    return "fields in parentheses" if isinstance(field.value, spec.Group) else field.value


def _listed(choices: Sequence[spec.SummaryFieldRow]) -> str:
    names = dict.fromkeys(f"'{each.key}'" if each.key else _describe(each) for each in choices)
    return " or ".join(names) or "')'"
