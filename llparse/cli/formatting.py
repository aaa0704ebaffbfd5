"""`llparse fmt`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto

from llparse.batch.lit import FilePart, LitTest
from llparse.cli.console import Stream
from llparse.cli.outcomes import CLEAN, Outcome, Verdict, faulted
from llparse.cli.parts import combined, judge_parts
from llparse.cli.reports import shown_diff
from llparse.cli.settings import Settings
from llparse.cli.tasks import Task, stamp_of
from llparse.diagnostics import Diagnostic, diagnose
from llparse.files import write_text
from llparse.printer.tidy import same_tokens, tidy
from llparse.source import BYTE_ORDER_MARK, STRING, Section, Source, find_comments

_VALUE = rf"[%@](?:[-\w$.]++|{STRING})"
_GENERATED_COMMENT = re.compile(
    rf"""; \ (?: ModuleID\ =\ '.*'
    | Function\ Attrs:(?>(?:\ \w++(?:\([^()]*+\))?)+)
    | (?:<label>:\d++:?\ *+(?:;\ )?)?
      (?:preds\ =\ {_VALUE}(?>(?:,\ {_VALUE})*) | No\ predecessors!)?
    | Unknown\ intrinsic | Materializable | uselistorder\ directives
    | guid\ =\ \d++ | \({_VALUE},\ {_VALUE}\) )""",
    re.VERBOSE,
)


class Mode(Enum):
    WRITE = auto()
    CHECK = auto()
    PRINT_DIFF = auto()
    REPORT_DIFF = auto()
    """The diff is part of the finding, since standard output holds the report."""


def reformat(task: Task, mode: Mode, canonical: bool, drop_comments: bool) -> Outcome:
    is_in_place = mode is Mode.WRITE and bool(task.location)
    if is_in_place and task.is_stream:
        message = "only a regular file can be rewritten"
        return faulted(Verdict.UNFINISHED, "file-error", task.name, message)
    source = task.read()
    parts = judge_parts(source, task.settings, _canonical if canonical else _tidied)
    if task.settings.lit:
        test = LitTest(source)
        for part, each in parts.items():
            if each.text is not None and test.depends_on_spacing(part):
                parts[part] = Outcome(Verdict.SKIPPED)
    outcome = combined(parts.values())
    if outcome.verdict.status != CLEAN:
        return outcome._replace(text=None)
    text = _assembled(source, parts)
    if text == source.text:
        return outcome._replace(text=text if mode is Mode.WRITE and not is_in_place else None)
    loss = None
    if canonical and not drop_comments:
        changed = (part for part, each in parts.items() if each.text is not None)
        loss = next(_own_comments(source, changed), None)
    if mode is not Mode.WRITE:
        complaint = _complaint(source, text, canonical, drop_comments or loss is not None)
        return _unformatted(source, text, mode, complaint)
    if loss and is_in_place:
        return Outcome(Verdict.COMMENTED, [loss])
    return Outcome(Verdict.REFORMATTED, text=text)


def deliver(task: Task, outcome: Outcome) -> Outcome:
    assert outcome.text is not None
    stdout = Stream("stdout")
    if outcome.verdict is Verdict.UNFORMATTED and stdout.is_terminal:
        stdout.say(shown_diff(outcome.text, stdout))
    elif outcome.verdict is Verdict.UNFORMATTED or not task.location:
        stdout.write(outcome.text)
    elif stamp_of(task.location) != task.stamp:
        # This run may have reformatted it already, through another hard link.
        if task.read().text != outcome.text:
            message = "changed while llparse ran; left as it is"
            return faulted(Verdict.UNFINISHED, "file-error", task.name, message)
    else:
        write_text(task.location, outcome.text)
    return outcome


def _tidied(source: Source, settings: Settings) -> Outcome:
    text = tidy(source, settings.keep_alignment)
    if same_tokens(source.text, text):
        padding = source.padding if isinstance(source, Section) else ""
        return Outcome(Verdict.UNCHANGED, text=text.removeprefix(padding))
    message = "tidying would change more than spaces"
    return faulted(Verdict.UNFINISHED, "internal-error", source.path, message)


def _canonical(source: Source, settings: Settings) -> Outcome:
    from llparse.cli.stability import UnstableError, stable_canonical_text
    from llparse.lower.loader import read_module

    try:
        module = read_module(source, settings.llvm, lazy=False)
        return Outcome(Verdict.UNCHANGED, text=stable_canonical_text(module, settings.llvm))
    except UnstableError as error:
        return faulted(Verdict.UNFINISHED, "internal-error", source.path, *error.args)


def _assembled(source: Source, parts: Mapping[FilePart, Outcome]) -> str:
    """Put the new text of each part in the place of the old."""
    pieces: list[str] = []
    at = 0
    for part, outcome in parts.items():
        if outcome.text is not None:
            pieces += source.text[at : part.start], outcome.text
            at = part.end
    return "".join((*pieces, source.text[at:]))


def _complaint(source: Source, text: str, canonical: bool, drops_comments: bool) -> str:
    if canonical:
        command = "llparse fmt --canonical" + " --drop-comments" * drops_comments
        return f"this is not in the canonical style; '{command}' would change it"
    if source.start and not text.startswith(BYTE_ORDER_MARK):
        return "the file starts with a byte-order mark; 'llparse fmt' would remove it"
    return "this is not in the tidy style; 'llparse fmt' would change it"


def _unformatted(source: Source, text: str, mode: Mode, message: str) -> Outcome:
    pairs = enumerate(zip(source.text, text, strict=False))
    offset = next((at for at, (a, b) in pairs if a != b), min(len(text), len(source.text)))
    finding = diagnose(source, max(offset, source.start), message, "unformatted")
    if mode is Mode.CHECK:
        return Outcome(Verdict.UNFORMATTED, [finding])
    from llparse.cli.diffs import unified_diff

    diff = unified_diff(source.text, text, source.path)
    if mode is Mode.PRINT_DIFF:
        return Outcome(Verdict.UNFORMATTED, text=diff)
    return Outcome(Verdict.UNFORMATTED, [finding._replace(excerpt=diff)])


def _own_comments(source: Source, parts: Iterable[FilePart]) -> Iterator[Diagnostic]:
    message = "--canonical would lose this comment; --drop-comments allows that"
    for part in parts:
        for comment, _ in find_comments(source.text, part.start, part.end):
            if not _GENERATED_COMMENT.fullmatch(comment[0].rstrip()):
                yield diagnose(
                    source, comment.start(), message, "would-lose-comment", comment.end()
                )
