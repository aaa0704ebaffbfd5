"""`llparse check`."""

from llparse.batch.checking import check_source
from llparse.cli.outcomes import Outcome, Verdict
from llparse.cli.tasks import Task


def check(task: Task) -> Outcome:
    found = check_source(task.read(), task.llvm, task.allow_unknown)
    if any(each.severity == "error" for each in found):
        return Outcome(Verdict.INVALID, found)
    return Outcome(Verdict.WARNED if found else Verdict.SOUND, found)
