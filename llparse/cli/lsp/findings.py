"""What `llparse check` and `llparse fmt` say of a text that may not be saved yet."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from lsprotocol import types

from llparse.cli import checking, formatting
from llparse.cli.inputs import InputFile, combined
from llparse.cli.lsp.documents import Document
from llparse.cli.outcomes import Outcome, Verdict, faulted, outcome_of
from llparse.cli.settings import Settings, SettingsError
from llparse.cli.tasks import Task
from llparse.files import source_of
from llparse.source import Source

_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


class _Unsaved(Task):
    """Like standard input, it has no location, so nothing is ever written for it."""

    source: Source

    def read(self) -> Source:
        source_of(self.source.text, self.name)  # This refuses a file of another format.
        return self.source


def diagnostics(document: Document) -> list[types.Diagnostic]:
    return [
        types.Diagnostic(
            range=document.range_of(each),
            message=each.message,
            severity=_SEVERITIES[each.severity],
            code=each.code,
            source="llparse",
        )
        for each in _outcome(document, "check", partial(_check, document)).diagnostics
    ]


def formatting_edits(document: Document) -> list[types.TextEdit]:
    """A text that `fmt` refuses stays as it is. Its diagnostics say why."""
    reformat = partial(
        formatting.reformat, mode=formatting.Mode.WRITE, canonical=False, drop_comments=False
    )
    text = _outcome(document, "fmt", reformat).text
    return [] if text is None else document.edits_towards(text)


def _check(document: Document, task: Task) -> Outcome:
    def check_part(source: Source, settings: Settings) -> Outcome:
        return checking.graded(document.draft_of(source).findings(settings))

    return combined(InputFile(task).judge(check_part).values())


def _outcome(document: Document, command: str, work: Callable[[Task], Outcome]) -> Outcome:
    try:
        settings, is_excluded = document.settings(command)
        if is_excluded:
            return Outcome(Verdict.EXCLUDED)
        task = _Unsaved(document.path, "", None, settings)
        task.source = document.source
        return work(task)
    except SettingsError as error:
        return faulted(Verdict.UNFINISHED, "file-error", document.path, error.message)
    except Exception as error:
        return outcome_of(error, document.path)
