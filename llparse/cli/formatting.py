"""`llparse fmt`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto

from llparse.cli.console import Stream
from llparse.cli.inputs import InputFile, combined
from llparse.cli.outcomes import CLEAN, Outcome, Verdict, faulted
from llparse.cli.reports import shown_diff
from llparse.cli.settings import Settings
from llparse.cli.tasks import Task
from llparse.cli.writing import Writer, digest_of
from llparse.lit import FilePart, has_separator
from llparse.messages import Diagnostic, diagnose
from llparse.source import BYTE_ORDER_MARK, STRING, Source, find_comments
from llparse.tidy import same_tokens, tidy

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
    file = InputFile(task)
    if file.source.is_from_bitcode and (task.location or mode is not Mode.WRITE):
        message = "this is LLVM bitcode, which has no spacing to format"
        return faulted(Verdict.INVALID, "not-ir", task.name, message)
    source, parts = file.source, file.judge(_canonical if canonical else _tidied)
    # The canonical style keeps no RUN line, except those before the parts of a split file.
    for part, each in parts.items() if task.settings.lit else ():
        changes = each.text not in (None, source.text[part.start : part.end])
        if not changes or (canonical and not part.name):
            continue
        # An indented `;--- x` is a comment, and in the first column it would start another part.
        gains_parts = part.name and has_separator(each.text or "")
        if gains_parts or not file.test.ignores_spacing(part):
            parts[part] = Outcome(Verdict.SENSITIVE)
    outcome = combined(parts.values())
    if outcome.verdict.status != CLEAN:
        return outcome._replace(text=None)
    text = file.assembled(parts)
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
    return Outcome(Verdict.REFORMATTED, text=text, digest=digest_of(source))


def deliver(writer: Writer, task: Task, outcome: Outcome) -> Outcome:
    assert outcome.text is not None
    stdout = Stream("stdout")
    if outcome.verdict is Verdict.UNFORMATTED and stdout.is_terminal:
        stdout.say(shown_diff(outcome.text, stdout))
    elif outcome.verdict is Verdict.UNFORMATTED or not task.location:
        stdout.write(outcome.text)
    else:
        writer.write(task.location, outcome.text, task, outcome.digest)
    return outcome


def _tidied(source: Source, settings: Settings) -> Outcome:
    text = tidy(source, settings.keep_alignment)
    if same_tokens(source.text, text):
        return Outcome(Verdict.UNCHANGED, text=text)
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
    return Outcome(Verdict.UNFORMATTED, [replace(finding, excerpt=diff)])


def _own_comments(source: Source, parts: Iterable[FilePart]) -> Iterator[Diagnostic]:
    message = "--canonical would lose this comment; --drop-comments allows that"
    for part in parts:
        for comment, _ in find_comments(source.text, part.start, part.end):
            if not _GENERATED_COMMENT.fullmatch(comment[0].rstrip()):
                yield diagnose(
                    source, comment.start(), message, "would-lose-comment", comment.end()
                )
