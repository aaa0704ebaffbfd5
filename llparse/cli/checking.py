"""`llparse check`."""

from collections.abc import Sequence

from llparse.api import check_source
from llparse.cli.inputs import InputFile, combined
from llparse.cli.outcomes import Outcome, Verdict
from llparse.cli.settings import Settings
from llparse.cli.tasks import Task
from llparse.messages import Diagnostic
from llparse.source import Source


def check(task: Task) -> Outcome:
    return combined(InputFile(task).judge(_check).values())


def _check(source: Source, settings: Settings) -> Outcome:
    return graded(check_source(source, settings.llvm, settings.allow_unknown, settings.ignore))


def graded(found: Sequence[Diagnostic]) -> Outcome:
    if any(each.severity == "error" for each in found):
        return Outcome(Verdict.INVALID, found)
    return Outcome(Verdict.WARNED if found else Verdict.SOUND, found)
