"""What `llparse check` and `llparse fmt` say of a text that may not be saved yet."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial

from lsprotocol import types
from pygls.uris import to_fs_path

from llparse.cli import checking, formatting
from llparse.cli.lsp.documents import Document
from llparse.cli.outcomes import Outcome, Verdict, faulted, outcome_of
from llparse.cli.settings import SettingsError, SettingsFinder
from llparse.cli.tasks import STANDARD_STREAM, Task
from llparse.files import source_of
from llparse.source import Source

_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


class _Unsaved(Task):
    """Like standard input, it has no location, so nothing is ever written for it."""

    text: str

    def read(self) -> Source:
        return source_of(self.text, self.name)


def diagnostics(document: Document) -> list[types.Diagnostic]:
    return [
        types.Diagnostic(
            range=document.range_of(each),
            message=each.message,
            severity=_SEVERITIES[each.severity],
            code=each.code,
            source="llparse",
        )
        for each in _outcome(document, "check", checking.check).diagnostics
    ]


def formatting_edits(document: Document) -> list[types.TextEdit]:
    """A text that `fmt` refuses stays as it is. Its diagnostics say why."""
    reformat = partial(
        formatting.reformat, mode=formatting.Mode.WRITE, canonical=False, drop_comments=False
    )
    text = _outcome(document, "fmt", reformat).text
    return [] if text is None else document.edits_towards(text)


def _outcome(document: Document, command: str, work: Callable[[Task], Outcome]) -> Outcome:
    """The settings are read each time, so that a change to them needs no restart."""
    path = to_fs_path(document.uri) if document.uri.startswith("file:") else None
    absolute = os.path.abspath(path or STANDARD_STREAM)
    try:
        finder = SettingsFinder(command, None, (), {})
        if path and finder.excludes(absolute):
            return Outcome(Verdict.EXCLUDED)
        task = _Unsaved(absolute, "", None, finder.settings_of(absolute))
        task.text = document.source.text
        return work(task)
    except SettingsError as error:
        return faulted(Verdict.UNFINISHED, "file-error", absolute, error.message)
    except Exception as error:
        return outcome_of(error, absolute)
