"""An input as the commands see it: one module or a test's several, each with its directives."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from llparse.cli.directives import Directives, read_directives
from llparse.cli.outcomes import CLEAN, Outcome, Verdict
from llparse.cli.settings import Settings
from llparse.cli.tasks import Task
from llparse.lit import FilePart, LitTest
from llparse.messages import VERIFIER_CODES, ParseError, diagnose
from llparse.source import Source
from llparse.syntax.conflicts import merge_conflicts

if TYPE_CHECKING:
    from llparse.ir.module import Module

Work = Callable[[Source, Settings], Outcome]

_REFUSALS = (Verdict.INVALID, Verdict.REFUSED)
_FROM_VERIFIER = (*VERIFIER_CODES, "refused-by-llvm")


class InputFile:
    def __init__(self, task: Task) -> None:
        self.source, self.settings = task.read(), task.settings
        self.test = LitTest(
            self.source, task.location or (task.name if os.path.isfile(task.name) else "")
        )
        self.is_split = self.settings.lit and self.test.is_split
        self._whole = FilePart(0, len(self.source.text))

    def parts(self) -> list[FilePart]:
        """List the stretches of the file that are modules."""
        return self.test.ir_parts() if self.is_split else [self._whole]

    def directives(self, part: FilePart) -> Directives:
        return read_directives(self.source, part.start, part.end, self._shared_directives)

    def module(self, part: FilePart | None = None, lazy: bool = False) -> Module:
        """Read one part, or else the file's only module."""
        from llparse.lower.loader import read_module

        part = part or self.only_part()
        return read_module(part.source_in(self.source), self.directives(part).llvm, lazy)

    def only_part(self) -> FilePart:
        if self.is_split:
            message = "this test holds several files; run split-file on it, and name one of them"
            raise ParseError([diagnose(self.source, self.test.preamble_end, message, "not-ir")])
        return self._whole

    def judge(self, work: Work) -> dict[FilePart, Outcome]:
        """Do the work on each module, unless a directive skips it."""
        if conflicts := self.conflicts():
            return {self._whole: conflicts}
        outcomes = {}
        for part in self.parts():
            skips, llvm = self.directives(part)
            if skips:
                continue
            try:
                outcome = work(part.source_in(self.source), self.settings._replace(llvm=llvm))
            except ParseError as error:
                outcome = Outcome(Verdict.INVALID, error.diagnostics)
            if outcome.verdict in _REFUSALS and self.is_invalid_on_purpose(part, outcome):
                outcome = Outcome(Verdict.EXPECTED)
            outcomes[part] = apply_warning_settings(outcome, self.settings)
        return outcomes

    def conflicts(self) -> Outcome | None:
        """Report the markers of a merge conflict, also outside the parts that are IR.

        The rest can be any text, such as a heading underlined with `=`, so we look there only if
        some conflict has its opening marker.
        """
        if not self.is_split or self._shared_directives.skips or "<" * 7 not in self.source.text:
            return None
        found = merge_conflicts(self.source)
        return Outcome(Verdict.INVALID, found) if found else None

    def is_invalid_on_purpose(self, part: FilePart, outcome: Outcome) -> bool:
        codes = {each.code for each in outcome.diagnostics if each.severity == "error"}
        if not self.settings.lit or "merge-conflict" in codes:  # no test means to have one
            return False
        return self.test.expects_errors(part, is_from_verifier=codes.issubset(_FROM_VERIFIER))

    def assembled(self, parts: Mapping[FilePart, Outcome]) -> str:
        """Return the file's text, with the new text of each part in the place of the old."""
        pieces: list[str] = []
        at = 0
        for part, outcome in parts.items():
            if outcome.text is not None:
                pieces += self.source.text[at : part.start], outcome.text
                at = part.end
        return "".join((*pieces, self.source.text[at:]))

    @cached_property
    def _shared_directives(self) -> Directives:
        end = self.test.preamble_end if self.is_split else 0
        return read_directives(self.source, 0, end, Directives(llvm=self.settings.llvm))


def combined(outcomes: Iterable[Outcome]) -> Outcome:
    """Return the outcome of a file: all the findings of its parts, and their worst verdict."""
    parts: Sequence[Outcome] = list(outcomes) or [Outcome(Verdict.SKIPPED)]
    order = list(Verdict)
    worst = max(parts, key=lambda each: (each.verdict.status, order.index(each.verdict)))
    return worst._replace(diagnostics=[found for each in parts for found in each.diagnostics])


def apply_warning_settings(outcome: Outcome, settings: Settings) -> Outcome:
    """Apply `ignore`, `allow-unknown` and `strict`."""
    ignored = set(settings.ignore)
    if settings.allow_unknown:
        ignored.add("unknown-intrinsic")
    kept = [each for each in outcome.diagnostics if each.code not in ignored]
    if settings.strict and kept and outcome.verdict.status == CLEAN:
        codes = ",".join(dict.fromkeys(each.code for each in kept))
        hint = f"warnings fail a strict run; --ignore {codes} accepts these"
        return Outcome(Verdict.WARNED_STRICTLY, kept, hint=hint)
    return outcome._replace(diagnostics=kept)
