"""Running one job over many files, and reporting as it goes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, NamedTuple

from llparse.batch.mapping import map_files
from llparse.cli.console import Stream, printable
from llparse.cli.outcomes import Outcome, Verdict, outcome_of
from llparse.cli.reports import Reporter
from llparse.cli.tasks import Selection, Task
from llparse.cli.workers import make_room, workers_for
from llparse.cli.writing import Writer

# Less than this is done in about the time that starting workers takes.
_LARGE_WORK_BYTES = 400_000


class Job(NamedTuple):
    """What a command does with each file."""

    work: Callable[[Task], Outcome]
    """May run in another process."""
    deliver: Callable[[Writer, Task, Outcome], Outcome] | None = None
    """Writes the outcome's text, in this process."""
    overhead: int = 4_000
    """What an empty file costs, in bytes of IR."""


def run_job(
    job: Job,
    selection: Selection,
    report: Reporter,
    jobs: int | None = None,
    scheduler: str | None = None,
    summarise: bool = True,
    quiet: bool = False,
) -> int:
    """Return the exit status. With `quiet`, only findings are shown."""
    tasks, writer = selection.tasks, Writer(selection)
    size = sum(job.overhead + (task.size or 0) for task in tasks)
    is_large = len(tasks) > 1 and size > _LARGE_WORK_BYTES
    with workers_for(tasks, jobs or (None if is_large else 1), scheduler) as (executor, in_flight):
        results = map_files(partial(_work, job.work), tasks, executor=executor, in_flight=in_flight)
        report.counts[Verdict.EXCLUDED] = selection.excluded
        with (
            _reporting(report, summarise and not quiet),
            _progress(len(tasks), is_large and not quiet) as bar,
            closing(results),
        ):
            for error in selection.unreadable:
                report.add(outcome_of(error, error.filename))
            for task, result in zip(tasks, results, strict=True):
                outcome = result.value or outcome_of(result.error or Exception(), task.name)
                if bar and (outcome.diagnostics or outcome.text is not None):
                    bar.clear()
                report.add(_delivered(job, writer, task, outcome))
                if outcome.hint and not quiet:
                    Stream("stderr").say(printable(f"{task.name}: hint: {outcome.hint}"))
                if bar:
                    bar.update()
                if executor:
                    make_room()
    return report.status


def _work(work: Callable[[Task], Outcome], task: Task) -> Outcome:
    make_room()
    try:
        return work(task)
    except Exception as error:  # its traceback would keep the model alive
        return outcome_of(error, task.name)


def _delivered(job: Job, writer: Writer, task: Task, outcome: Outcome) -> Outcome:
    if job.deliver is None or outcome.text is None:
        return outcome
    try:
        return job.deliver(writer, task, outcome)
    except OSError as error:
        return outcome_of(error, task.name, "written")


@contextmanager
def _reporting(report: Reporter, summarise: bool) -> Iterator[None]:
    """Close the report after an interrupt too, and say how far the work got."""
    try:
        yield
    except KeyboardInterrupt:
        report.close()
        Stream("stderr").say(f"interrupted after {report.summary()}")
        raise
    report.close()
    if summarise:
        Stream("stderr").say(report.summary())


@contextmanager
def _progress(total: int, is_wanted: bool) -> Iterator[Any]:
    if not (is_wanted and Stream("stderr").is_terminal):
        yield None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no thread, as workers are about to be forked
    with tqdm(total=total, unit="file", leave=False, miniters=1) as bar:
        yield bar
