"""`llparse fmt`."""

from __future__ import annotations

import re
from enum import Enum, auto

from llparse.cli.console import Stream
from llparse.cli.outcomes import Outcome, Verdict, faulted
from llparse.cli.reports import shown_diff
from llparse.cli.tasks import Task, stamp_of
from llparse.diagnostics import Diagnostic, diagnose
from llparse.files import write_text
from llparse.printer.tidy import same_tokens, tidy
from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, Source

_STRING_OR_COMMENT = re.compile(rf"{STRING}|({LINE_COMMENT}|{BLOCK_COMMENT})")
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
        return faulted(
            Verdict.UNFINISHED, "file-error", task.name, "only a regular file can be rewritten"
        )
    source = task.read()
    text = _canonical(source, task.llvm) if canonical else _tidied(source)
    if isinstance(text, Outcome):
        return text
    if text == source.text:
        return Outcome(
            Verdict.UNCHANGED, text=text if mode is Mode.WRITE and not is_in_place else None
        )
    if mode is not Mode.WRITE:
        return _unformatted(source, text, mode, canonical)
    if canonical and is_in_place and not drop_comments and (loss := _first_own_comment(source)):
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


def _tidied(source: Source) -> str | Outcome:
    text = tidy(source)
    if same_tokens(source.text, text):
        return text
    return faulted(
        Verdict.UNFINISHED, "internal-error", source.path, "tidying would change more than spaces"
    )


def _canonical(source: Source, llvm: int | None) -> str | Outcome:
    from llparse.cli.stability import UnstableError, stable_canonical_text
    from llparse.lower.loader import read_module

    try:
        return stable_canonical_text(read_module(source, llvm, lazy=False), llvm)
    except UnstableError as error:
        return faulted(Verdict.UNFINISHED, "internal-error", source.path, *error.args)


def _unformatted(source: Source, text: str, mode: Mode, canonical: bool) -> Outcome:
    style, command = ("canonical", "fmt --canonical") if canonical else ("tidy", "fmt")
    message = f"this is not in the {style} style; 'llparse {command}' would change it"
    if source.start:
        message = "the file starts with a byte-order mark; 'llparse fmt' would remove it"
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


def _first_own_comment(source: Source) -> Diagnostic | None:
    for match in _STRING_OR_COMMENT.finditer(source.text):
        if match[1] and not _GENERATED_COMMENT.fullmatch(match[1].rstrip()):
            message = "--canonical would lose this comment; --drop-comments allows that"
            return diagnose(source, match.start(), message, "would-lose-comment", match.end())
    return None
