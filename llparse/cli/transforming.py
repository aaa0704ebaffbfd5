"""The whole-module commands: `convert`, `strip-debug`, `extract`, `link` and `complete`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from functools import partial

import click

import llparse
from llparse.cli.console import Stream, printable
from llparse.cli.directives import with_release
from llparse.cli.inputs import InputFile, apply_warning_settings, combined
from llparse.cli.outcomes import Outcome, Verdict, outcome_of
from llparse.cli.reports import TextReporter
from llparse.cli.running import Job, run_job
from llparse.cli.settings import Settings, SettingsFinder
from llparse.cli.tasks import STANDARD_STREAM, Selection, Task, expand, is_folder, task_for
from llparse.cli.writing import Writer, digest_of
from llparse.ir.module import Module
from llparse.ir.symbols.globals import GlobalValue
from llparse.lit import FilePart
from llparse.lit.checks import stale_checks
from llparse.messages import Diagnostic, LocatedError, counted, diagnose, diagnose_file
from llparse.source import Location
from llparse.transforms.extracting import lost_structors
from llparse.transforms.linking import link_with_places
from llparse.transforms.linking.resolution import LinkOptions

_Edit = Callable[[Module], Sequence[Diagnostic] | None]
"""Changes a module, and returns any warnings."""


class Files:
    """The inputs and the output of a command.

    Of the settings, `llvm` and `exclude` do not apply: these files are named on purpose, and often
    come from another release than the project's.
    """

    def __init__(
        self, paths: Sequence[str], llvm: int | None, output: str, **options: object
    ) -> None:
        self.paths, self.output = paths, output
        finder, found = SettingsFinder("", None, (), options), list(expand(paths))

        def task(path: str) -> Task:
            settings = finder.settings_of(os.path.abspath(path))
            return task_for(path)._replace(settings=settings._replace(llvm=llvm, strict=False))

        tasks = [task(each) for each in found if isinstance(each, str)]
        self.selection = Selection(tasks, [each for each in found if isinstance(each, OSError)])

    def each(self, work: Callable[[InputFile], Outcome]) -> int:
        """Write one file's result to the output, or those of several into that folder."""
        paths, output = self.paths, self.output
        is_single = len(paths) == 1 and not is_folder(paths[0])
        into_folder = not is_single or is_folder(output) or output.endswith(("/", os.sep))
        targets = _targets_in(output, paths) if into_folder else {task_for(paths[0]).name: output}
        deliver = partial(_deliver, targets=targets, makes_folders=into_folder)
        job, report = Job(partial(_work, work), deliver), TextReporter(Stream("stderr"))
        return run_job(job, self.selection, report, summarise=not is_single)


def convert(
    files: Files, release: int, infer_pointees: bool, like: str | None, allow_loss: Sequence[str]
) -> int:
    """Convert each file. A fault in the file `like` is reported once, and stops them all."""
    try:
        model = None if like is None else InputFile(task_for(like)).module()
    except (OSError, llparse.Error) as error:
        report = TextReporter(Stream("stderr"))
        report.add(outcome_of(error, str(like)))
        return report.status
    files.selection = files.selection._replace(references=(like,) if like else ())
    edit = partial(
        llparse.convert,
        llvm=release,
        infer_pointees=infer_pointees,
        like=model,
        allow_loss=allow_loss,
    )
    return files.each(partial(_rewritten, edit=edit, release=release))


def strip_debug(file: InputFile) -> Outcome:
    return _rewritten(file, llparse.strip_debug_info)


def extract(file: InputFile, names: Sequence[str], comments: bool, recursive: bool) -> Outcome:
    module = file.module()
    bare = [name if module.get(name) else name.removeprefix("@") for name in names]
    part, warnings = llparse.extract(module, bare, comments=comments, recursive=recursive), []
    if lost := lost_structors(module, part):
        more = f", nor {len(lost) - 1} more" if lost[1:] else ""
        message = (
            f"the result does not run the constructor or destructor {lost[0].reference}{more};"
            " --recursive keeps those"
        )
        warnings.append(diagnose_file(file.source.path, message, "lost-constructor"))
    outcome = Outcome(Verdict.WRITTEN, warnings, llparse.unparse(part))
    script = file.source.text.find("RUN:")
    if script >= 0 and not comments and file.settings.lit:
        message = "extracting in place would lose this test's RUN lines; --comments keeps them"
        loss = diagnose(file.source, script, message, "would-lose-comment")
        return outcome._replace(refusal_in_place=loss)
    return outcome


def complete(file: InputFile) -> Outcome:
    """Declare what a fragment lacks, unless it has an error of its own."""
    from llparse.fragments import read_fragment

    module = read_fragment(file.source, file.directives(file.only_part()).llvm, lazy=False)
    found = llparse.verify(module, allow_unknown=file.settings.allow_unknown)
    if any(each.severity == "error" for each in found):
        return Outcome(Verdict.INVALID, found)
    return Outcome(Verdict.WRITTEN, found, llparse.unparse(module))


def link(files: Files, overriding: Files, only_needed: bool, internalize: bool) -> int:
    """Link the files, and write the result only if all of them could be linked."""
    plain, last = files.selection, overriding.selection
    if not (plain.tasks or plain.unreadable):
        raise click.UsageError("there is no .ll file to link")
    selection = Selection(plain.tasks + last.tasks, plain.unreadable + last.unreadable)
    report = TextReporter(Stream("stderr"))
    for error in selection.unreadable:
        report.add(outcome_of(error, error.filename))

    def warn(warnings: list[Diagnostic], settings: Settings) -> None:
        report.add(apply_warning_settings(Outcome(Verdict.WRITTEN, warnings), settings))

    linked: Module | None = None
    places: dict[GlobalValue, Location] = {}
    for at, task in enumerate(selection.tasks):
        options = LinkOptions(only_needed, internalize, override=at >= len(plain.tasks))
        if at == len(plain.tasks):  # As in llvm-link, or `--only-needed` would undo `--override`.
            options = LinkOptions(override=True)
        try:
            module = InputFile(task).module()
            if linked is None:
                linked = module
            elif not report.status:
                warn(link_with_places(linked, module, places, options), task.settings)
        except Exception as error:
            report.add(outcome_of(error, task.name))
    if linked is not None and not report.status:
        first = selection.tasks[0]  # Only its comments are kept, so only it may be the output.
        try:
            text, digest = llparse.unparse(linked), digest_of(linked._source)
            Writer(selection, joins=True).write(files.output, text, first, digest)
        except (OSError, llparse.Error, MemoryError) as error:
            report.add(outcome_of(error, files.output, "written"))
    return report.status


def _rewritten(file: InputFile, edit: _Edit, release: int | None = None) -> Outcome:
    """Edit each module of a file, and warn of what that may do to a test."""
    if conflicts := file.conflicts():
        return conflicts
    parts = {part: _rewritten_part(file, part, edit, release) for part in file.parts()}
    outcome = combined(parts.values())
    if outcome.verdict is Verdict.INVALID:
        return outcome._replace(text=None)
    old, new = file.source.text, file.assembled(parts)
    warnings = list(outcome.diagnostics)
    if file.settings.lit and new != old:
        warnings += _effects_on_test(file, parts)
    if release is not None and file.is_split:
        end = file.test.preamble_end
        new = with_release(new[:end], release) + new[end:]
    return Outcome(Verdict.WRITTEN, warnings, new)


def _rewritten_part(file: InputFile, part: FilePart, edit: _Edit, release: int | None) -> Outcome:
    try:
        module = file.module(part)
        warnings = edit(module) or ()
    except LocatedError as error:
        failure = Outcome(Verdict.INVALID, error.diagnostics)
        is_meant = file.directives(part).skips or file.is_invalid_on_purpose(part, failure)
        if not (part.name and is_meant) or error.diagnostics[0].code == "not-convertible":
            return failure
        message = f"the part '{part.name}' is invalid on purpose, and was left as it is"
        return Outcome(Verdict.WRITTEN, [diagnose(file.source, part.start, message, "stale-test")])
    text = llparse.unparse(module)
    return Outcome(Verdict.WRITTEN, warnings, with_release(text, release) if release else text)


def _effects_on_test(file: InputFile, parts: dict[FilePart, Outcome]) -> list[Diagnostic]:
    source, test, warnings = file.source, file.test, []
    old = {part: source.text[part.start : part.end] for part in parts}
    new = {part: old[part] if each.text is None else each.text for part, each in parts.items()}
    changed = [part for part in parts if old[part] != new[part]]
    before, after = ("\n".join(side[part] for part in changed) for side in (old, new))
    if stale := stale_checks(test.expectations(), before, after):
        verb, (_, where, start, end) = "spells" if len(stale) == 1 else "spell", stale[0]
        message = (
            f"{counted(len(stale), 'CHECK line')} still {verb} what has been changed or removed"
        )
        warnings.append(diagnose(where, start, message, "stale-test", end))
    for part in changed:
        if reader := test.text_reader(part):
            message = (
                f"a RUN line gives this text to '{reader.tool}', which may need the old spelling"
            )
        elif test.expects_errors(part, is_from_verifier=False):
            message = "a RUN line expects an error in this IR, and the change may have removed it"
        else:
            continue
        warnings.append(diagnose(source, part.start, message, "stale-test"))
    return warnings


def _work(work: Callable[[InputFile], Outcome], task: Task) -> Outcome:
    file = InputFile(task)
    outcome = apply_warning_settings(work(file), file.settings)
    return outcome._replace(digest=digest_of(file.source))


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
            target = os.path.join(folder, re.sub(r"(?i)\.bc\Z", ".ll", below))
            if sources.setdefault(target, file) != file:
                clash = f"{sources[target]} and {file} would both be written to {target}"
                raise click.UsageError(printable(clash))
    targets = {file: target for target, file in sources.items()}
    if len(targets) < len(sources):
        raise click.UsageError("a file is named twice, through different folders")
    return targets


def _deliver(
    writer: Writer, task: Task, outcome: Outcome, targets: dict[str, str], makes_folders: bool
) -> Outcome:
    assert outcome.text is not None
    target = targets[task.name]
    try:
        is_in_place = task.location and os.path.exists(target) and os.path.samefile(task, target)
        if is_in_place and outcome.refusal_in_place:
            return Outcome(Verdict.COMMENTED, [outcome.refusal_in_place])
        if makes_folders:
            os.makedirs(os.path.dirname(target), exist_ok=True)
        has_changed = writer.write(target, outcome.text, task, outcome.digest)
    except OSError as error:
        return outcome_of(error, target, "written")
    return outcome if has_changed else outcome._replace(verdict=Verdict.UNCHANGED)
