"""The whole-module commands: `convert`, `strip-debug`, `extract`, `link` and `complete`."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial

import click

import llparse
from llparse.analysis.verify.debuginfo import check_debug_info
from llparse.analysis.verify.report import Report
from llparse.cli.console import Stream, printable
from llparse.cli.outcomes import Outcome, Verdict, outcome_of
from llparse.cli.reports import TextReport
from llparse.cli.running import Job, run_job
from llparse.cli.tasks import STANDARD_STREAM, Selection, Task, expand, is_folder, task_for
from llparse.diagnostics import Diagnostic
from llparse.files import write_text
from llparse.ir.module import Module
from llparse.ir.symbols.globals import GlobalValue
from llparse.lower.loader import read_module
from llparse.source import Location
from llparse.transforms.linking import link_with_places


def convert_each(
    release: int,
    infer_pointees: bool,
    like: str | None,
    paths: Sequence[str],
    llvm: int | None,
    output: str,
) -> int:
    """A fault in the file `like` is reported once, and nothing is converted."""
    try:
        model = None if like is None else _load(task_for(like))
    except (OSError, llparse.Error) as error:
        report = TextReport(Stream("stderr"))
        report.add(outcome_of(error, str(like)))
        return report.status
    work = partial(_convert, release=release, infer_pointees=infer_pointees, like=model)
    return transform_each(work, paths, llvm, output)


def _convert(task: Task, release: int, infer_pointees: bool, like: Module | None) -> Outcome:
    module = _load(task)
    warnings = llparse.convert(module, llvm=release, infer_pointees=infer_pointees, like=like)
    return _printed(module, warnings)


def strip_debug(task: Task) -> Outcome:
    module = _load(task)
    llparse.strip_debug_info(module)
    return _printed(module)


def extract(task: Task, names: Sequence[str], comments: bool) -> Outcome:
    module = _load(task)
    bare = [name if module.get(name) else name.removeprefix("@") for name in names]
    return _printed(llparse.extract(module, bare, comments=comments))


def complete(task: Task) -> Outcome:
    """Write nothing if the fragment has an error of its own."""
    from llparse.transforms.completion import read_fragment

    module = read_fragment(task.read(), task.settings.llvm, lazy=False)
    found = llparse.verify(module)
    if any(each.severity == "error" for each in found):
        return Outcome(Verdict.INVALID, found)
    return _printed(module, found)


def transform_each(
    work: Callable[[Task], Outcome], paths: Sequence[str], llvm: int | None, output: str
) -> int:
    """Write one file's result to `output`, or those of several into that folder."""
    is_single = len(paths) == 1 and not is_folder(paths[0])
    into_folder = not is_single or is_folder(output) or output.endswith(("/", os.sep))
    targets = _targets_in(output, paths) if into_folder else {task_for(paths[0]).name: output}
    job = Job(work, partial(_deliver, targets=targets, makes_folders=into_folder))
    return run_job(job, _select(paths, llvm), TextReport(Stream("stderr")), summarise=not is_single)


def link(paths: Sequence[str], llvm: int | None, output: str) -> int:
    """Write nothing unless every file has been linked."""
    selection, report = _select(paths, llvm), TextReport(Stream("stderr"))
    if not (selection.tasks or selection.unreadable):
        raise click.UsageError("there is no .ll file to link")
    for error in selection.unreadable:
        report.add(outcome_of(error, error.filename))
    linked: Module | None = None
    places: dict[GlobalValue, Location] = {}
    for task in selection.tasks:
        try:
            module = _load(task)
            if linked is None:
                linked = module
            elif not report.status:
                report.add(Outcome(Verdict.WRITTEN, link_with_places(linked, module, places)))
        except Exception as error:
            report.add(outcome_of(error, task.name))
    if linked is not None and not report.status:
        try:
            report.add(Outcome(Verdict.WRITTEN, _lost_debug_info(linked)))
            _write(llparse.unparse(linked), output)
        except (OSError, llparse.Error, MemoryError) as error:
            report.add(outcome_of(error, output, "written"))
    return report.status


def _lost_debug_info(linked: Module) -> list[Diagnostic]:
    """Releases list static locals in different places, and none accepts a mixture."""
    if len(linked.named_metadata.get("llvm.dbg.cu", ())) < 2:
        return []
    report = Report(linked)
    check_debug_info(report)
    return [each for each in report.diagnostics() if each.severity == "warning"][:1]


def _load(task: Task) -> Module:
    return read_module(task.read(), task.settings.llvm, lazy=False)


def _printed(module: Module, warnings: Sequence[Diagnostic] = ()) -> Outcome:
    return Outcome(Verdict.WRITTEN, warnings, llparse.unparse(module))


def _select(paths: Sequence[str], llvm: int | None) -> Selection:
    """Settings do not apply: these files often come from another release than the project's."""
    found = list(expand(paths))
    tasks = [task_for(each, llvm) for each in found if isinstance(each, str)]
    return Selection(tasks, [each for each in found if isinstance(each, OSError)])


def _targets_in(folder: str, paths: Sequence[str]) -> dict[str, str]:
    """Give each file a place in the folder. One found in a folder keeps its path below that."""
    if STANDARD_STREAM in paths:
        raise click.UsageError("standard input has no name to take in a folder; give it alone")
    if folder == STANDARD_STREAM or (os.path.exists(folder) and not os.path.isdir(folder)):
        raise click.UsageError("several files need -o FOLDER; 'llparse link' joins them into one")
    sources: dict[str, str] = {}
    for path in paths:
        for file in (each for each in expand([path]) if isinstance(each, str)):
            below = os.path.relpath(file, path) if is_folder(path) else os.path.basename(file)
            target = os.path.join(folder, below)
            if sources.setdefault(target, file) != file:
                clash = f"{sources[target]} and {file} would both be written to {target}"
                raise click.UsageError(printable(clash))
    targets = {file: target for target, file in sources.items()}
    if len(targets) < len(sources):
        raise click.UsageError("a file is named twice, through different folders")
    return targets


def _deliver(task: Task, outcome: Outcome, targets: dict[str, str], makes_folders: bool) -> Outcome:
    assert outcome.text is not None
    target = targets[task.name]
    try:
        if makes_folders:
            os.makedirs(os.path.dirname(target), exist_ok=True)
        _write(outcome.text, target)
    except OSError as error:
        return outcome_of(error, target, "written")
    return outcome


def _write(text: str, output: str) -> None:
    if output == STANDARD_STREAM:
        Stream("stdout").write(text)
    else:
        write_text(output, text)
