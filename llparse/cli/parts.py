"""What `check`, `fmt` and `roundtrip` share: lit's parts, directives, `ignore` and `strict`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from llparse.batch.directives import Directives, read_directives
from llparse.batch.lit import FilePart, LitTest
from llparse.cli.outcomes import CLEAN, Outcome, Verdict
from llparse.cli.settings import Settings
from llparse.diagnostics import VERIFIER_CODES, ParseError
from llparse.source import Source
from llparse.syntax.conflicts import merge_conflicts

Work = Callable[[Source, Settings], Outcome]

_REFUSALS = (Verdict.INVALID, Verdict.REFUSED)
_FROM_VERIFIER = (*VERIFIER_CODES, "refused-by-llvm")


def judge_parts(source: Source, settings: Settings, work: Work) -> dict[FilePart, Outcome]:
    """Do the work on each module that a file holds, unless a directive skips it."""
    test = LitTest(source)
    parts = test.parts() if settings.lit else [FilePart(0, len(source.text))]
    preamble_end = test.preamble_end if settings.lit else 0
    shared = read_directives(source, 0, preamble_end, Directives(llvm=settings.llvm))
    # The reader finds conflicts only in the parts that are IR. The rest can be any text, such as a
    # heading underlined with `=`, so we look there only if some conflict has its opening marker.
    may_conflict = settings.lit and test.is_split and not shared.skips and "<" * 7 in source.text
    if may_conflict and (conflicts := merge_conflicts(source)):
        return {FilePart(0, len(source.text)): Outcome(Verdict.INVALID, conflicts)}
    outcomes = {}
    for part in parts:
        skips, llvm = read_directives(source, part.start, part.end, shared)
        if skips:
            continue
        try:
            outcome = work(part.source_in(source), settings._replace(llvm=llvm))
        except ParseError as error:
            outcome = Outcome(Verdict.INVALID, error.diagnostics)
        if outcome.verdict in _REFUSALS:
            outcome = _as_the_test_sees_it(outcome, test, part, settings.lit)
        outcomes[part] = _with_warnings_settled(outcome, settings)
    return outcomes


def combined(outcomes: Iterable[Outcome]) -> Outcome:
    """Return the outcome of a file: all the findings of its parts, and their worst verdict."""
    parts: Sequence[Outcome] = list(outcomes) or [Outcome(Verdict.SKIPPED)]
    order = list(Verdict)
    worst = max(parts, key=lambda each: (each.verdict.status, order.index(each.verdict)))
    return worst._replace(diagnostics=[found for each in parts for found in each.diagnostics])


def _as_the_test_sees_it(outcome: Outcome, test: LitTest, part: FilePart, is_lit: bool) -> Outcome:
    codes = {each.code for each in outcome.diagnostics if each.severity == "error"}
    if "merge-conflict" in codes:  # no test means to have one
        return outcome
    is_expected = test.expects_errors(part, is_from_verifier=codes.issubset(_FROM_VERIFIER))
    if is_lit:
        return Outcome(Verdict.EXPECTED) if is_expected else outcome
    if test.is_split:
        return outcome._replace(hint="this test uses split-file; --lit reads each part by itself")
    if is_expected:
        return outcome._replace(hint="this test expects errors; --lit accepts them")
    return outcome


def _with_warnings_settled(outcome: Outcome, settings: Settings) -> Outcome:
    kept = [each for each in outcome.diagnostics if each.code not in settings.ignore]
    if settings.strict and kept and outcome.verdict.status == CLEAN:
        codes = ",".join(dict.fromkeys(each.code for each in kept))
        hint = f"warnings fail a strict run; --ignore {codes} accepts these"
        return Outcome(Verdict.WARNED_STRICTLY, kept, hint=hint)
    return outcome._replace(diagnostics=kept)
