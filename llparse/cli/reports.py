"""Findings as text, JSON or GitHub annotations, and the summary."""

from __future__ import annotations

import os
import re
from collections import Counter

from llparse.cli.console import Stream, printable
from llparse.cli.outcomes import CLEAN, Outcome, Verdict
from llparse.messages import Diagnostic, counted

_SEVERITY_COLOURS = {"error": "red", "warning": "yellow"}
_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}
_GITHUB_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = _GITHUB_DATA | str.maketrans({":": "%3A", ",": "%2C"})


class Reporter:
    """Shows each file's findings as they come, and counts the verdicts."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.counts: Counter[Verdict] = Counter()

    @property
    def status(self) -> int:
        return max((verdict.status for verdict in +self.counts), default=CLEAN)

    def add(self, outcome: Outcome) -> None:
        self.counts[outcome.verdict] += 1
        for diagnostic in outcome.diagnostics:
            self.show(diagnostic)

    def show(self, diagnostic: Diagnostic) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """End the output."""

    def summary(self) -> str:
        parts = [f"{self.counts[each]} {each.words}" for each in Verdict if self.counts[each]]
        files = counted(self.counts.total(), "file")
        return f"{files}: {', '.join(parts)}" if parts else "no .ll files"


class TextReporter(Reporter):
    def show(self, diagnostic: Diagnostic) -> None:
        severity, excerpt = diagnostic.severity, diagnostic.excerpt
        styled = self.stream.styled
        place = printable(f"{diagnostic._place}:")
        label = styled(f"{severity}:", fg=_SEVERITY_COLOURS[severity], bold=True)
        lines = [f"{styled(place, bold=True)} {label} {printable(diagnostic.message)}"]
        if severity == "warning":  # `ignore` needs its code
            lines[0] += styled(f" [{diagnostic.code}]", dim=True)
        if excerpt and not excerpt.endswith("^"):
            lines.append(shown_diff(excerpt, self.stream))
        elif excerpt:
            *source, last = map(printable, excerpt.split("\n"))
            lines += *source, styled(last, fg="green", bold=True) if last.strip() == "^" else last
        self.stream.say("\n".join(lines))


class JsonReporter(Reporter):
    """One array, with a finding on each line."""

    _is_open = False

    def show(self, diagnostic: Diagnostic) -> None:
        import json

        self.stream.write((",\n" if self._is_open else "[\n") + json.dumps(vars(diagnostic)))
        self._is_open = True

    def close(self) -> None:
        self.stream.write("\n]\n" if self._is_open else "[]\n")


class GithubReporter(Reporter):
    def show(self, diagnostic: Diagnostic) -> None:
        severity, line, column = diagnostic.severity, diagnostic.line, diagnostic.column
        file = printable(_in_workspace(diagnostic.path).translate(_GITHUB_PROPERTY))
        place = f"file={file},line={line},col={column}" if line else f"file={file}"
        # The job's log shows only the message, so that names the place too.
        where = printable(diagnostic._place)
        code = f" [{diagnostic.code}]" if severity == "warning" else ""
        lines = f"{where}: {diagnostic.message}{code}\n{diagnostic.excerpt}".rstrip("\n").split(
            "\n"
        )
        data = "\n".join(map(printable, lines)).translate(_GITHUB_DATA)
        self.stream.write(f"::{severity} {place}::{data}\n")


def _in_workspace(path: str) -> str:
    """GitHub looks for an annotated file from the root of the checkout, wherever the step ran."""
    if not (workspace := os.environ.get("GITHUB_WORKSPACE")) or not os.path.lexists(path):
        return path
    from pathlib import Path

    root, file = Path(workspace).resolve(), Path(path).parent.resolve() / Path(path).name
    return file.relative_to(root).as_posix() if file.is_relative_to(root) else path


REPORTS: dict[str, type[Reporter]] = {
    "text": TextReporter,
    "json": JsonReporter,
    "github": GithubReporter,
}


def shown_diff(diff: str, stream: Stream) -> str:
    """Make a diff fit for a terminal, where a line and its replacement show their changed words."""
    lines = list(map(printable, diff.removesuffix("\n").split("\n")))
    shown = [stream.styled(line, fg=_DIFF_COLOURS.get(line[:1])) for line in lines]
    signs = "".join(line[:1] or " " for line in lines) if stream.has_colour else ""
    for run in re.finditer(r"(-+)(\++)", signs):
        if len(run[1]) != len(run[2]) or lines[run.start()].startswith("--- "):
            continue
        from llparse.comparing.hunks import changed_words

        for pair in zip(range(*run.span(1)), range(*run.span(2)), strict=True):
            sides = changed_words(lines[pair[0]][1:], lines[pair[1]][1:])
            for at, words in zip(pair, sides, strict=True):
                if not all(is_changed for _, is_changed in words) and any(c for _, c in words):
                    shown[at] = _with_marked_words(lines[at][0], words, stream)
    return "\n".join(shown)


def _with_marked_words(sign: str, words: list[tuple[str, bool]], stream: Stream) -> str:
    colour = _DIFF_COLOURS[sign]
    styled = (
        stream.styled(word, fg=colour, reverse=is_changed or None) for word, is_changed in words
    )
    return stream.styled(sign, fg=colour) + "".join(styled)
