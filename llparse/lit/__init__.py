"""What the RUN lines of a test for LLVM's `lit` say about its text. Nothing is ever run."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from llparse.lit import tools
from llparse.lit.checks import Expectation
from llparse.lit.script import Command, plain_path, read_script
from llparse.lit.usage import Test, Usage, script_path, usages_by_neighbors
from llparse.source import LINE_START, Section, Source

_SEPARATOR = re.compile(LINE_START + r"(?://|[^\r\n])--- ([^\r\n]*)(?:\r\n?|\n)?")
_CHECK_SUFFIX = r"(?:-(?:NEXT|SAME|NOT|DAG|LABEL|COUNT-\d+))?(?:\{LITERAL\})?"


class FilePart(NamedTuple):
    """A stretch of a file that is a module by itself."""

    start: int
    end: int
    name: str = ""
    """What `split-file` calls it. A whole file has no name."""

    def source_in(self, whole: Source) -> Source:
        return Section(whole, self.start, self.end) if self.name else whole


def has_separator(text: str) -> bool:
    """Tell if `split-file` would start a new part somewhere in a text."""
    return _SEPARATOR.search(text) is not None


class LitTest:
    """A file, as the tests that use it see it. Most files have no RUN line, and say nothing.

    Given the file's `location`, the neighboring tests that use it count too.
    """

    def __init__(self, source: Source, location: str = "") -> None:
        self._text, self._name, self._location = source.text, source.path, location
        self._path = script_path(location or "standard-input")

    @cached_property
    def is_split(self) -> bool:
        """Tell if the test cuts itself into several files with `split-file`."""
        return "split-file" in self._text and bool(self._splitters) and has_separator(self._text)

    @property
    def preamble_end(self) -> int:
        """Where the text before the first part ends. It belongs to none of them."""
        first = _SEPARATOR.search(self._text) if self.is_split else None
        return first.start() if first else 0

    def ir_parts(self) -> list[FilePart]:
        """List the parts that are IR."""
        return [part for part in self.parts() if not part.name or self._is_ir(part)]

    def parts(self) -> list[FilePart]:
        if not self.is_split:
            return [FilePart(0, len(self._text))]
        separators = list(_SEPARATOR.finditer(self._text))
        ends = [*(separator.start() for separator in separators[1:]), len(self._text)]
        return [
            FilePart(separator.end(), end, separator[1].strip() or "-")
            for separator, end in zip(separators, ends, strict=True)
        ]

    def expects_errors(self, part: FilePart, is_from_verifier: bool) -> bool:
        """Tell if the tests can do as they should although this part is invalid."""
        if self._own.script.always_fails:
            return True
        readers = [command for usage in self._usages(part) for command in usage.readers()]
        if any(command.is_negated and command.tool == "llvm-as" for command in readers):
            return True  # llvm-as has no other reason to fail
        parsers = list(filter(tools.may_read_ir, readers))
        if accepting := [command for command in parsers if not command.may_fail]:
            return is_from_verifier and not any(map(tools.verifies, accepting))
        return bool(parsers) or any(command.tool in tools.REWRITERS for command in readers)

    def text_reader(self, part: FilePart) -> Command | None:
        """Return a command that may look at the text of a part, and not just at its IR."""
        usages = self._usages(part)
        if part.name:
            usages.append(Usage(self._own, self._path))
        return next(filter(None, map(Usage.text_reader, usages)), None)

    def ignores_spacing(self, part: FilePart) -> bool:
        """Tell if the tests are known to do the same, however a part is spaced.

        That holds if only readers of IR and FileCheck get the text. An error message quotes its
        line and column, so no tool may be expected to fail either.
        """
        for script in (usage.test.script for usage in self._usages(part)):
            if script.has_xfail or not script.is_understood:
                return False
            for command in script.commands:
                is_utility = command.tool in tools.UTILITIES
                if command.may_fail and (command.tool == "filecheck" or not is_utility):
                    return False
                # lit.cfg, or a script among the parts, may open the file without naming it.
                is_known = is_utility or tools.reads_ir(command) or command.tool[:5] == "llvm-"
                if not is_known and (command.is_substitution or part.name):
                    return False
        return self.text_reader(part) is None

    def expectations(self) -> Iterator[Expectation]:
        """Yield what the tests that use the file look for: CHECK lines, and patterns of `grep`."""
        for test in (self._own, *(usage.test for usage in self._neighbors)):
            source = Source(test.text, test.location)
            for line in _check_lines(test):
                yield Expectation(line[1], source, line.start(), line.end())
            if "RUN:" not in test.text:
                continue
            for line in re.finditer(r"RUN:.*?\b[ef]?grep\s([^|\r\n]*)", test.text):
                pattern = re.sub(r"[\\'\"]", "", line[1])
                yield Expectation(pattern, source, line.start(), line.end())

    def check_lines(self) -> Iterator[re.Match[str]]:
        """Yield a match for each of the file's own FileCheck lines. Group 1 is the pattern."""
        return _check_lines(self._own)

    def runs(self, tool: str) -> bool:
        return any(command.tool == tool for command in self._own.script.commands)

    def _is_ir(self, part: FilePart) -> bool:
        if part.name.endswith(".ll"):
            return True
        has_other_suffix = posixpath.splitext(part.name)[1] not in ("", ".ir")
        readers = (command for usage in self._usages(part) for command in usage.readers())
        return not has_other_suffix and any(map(tools.reads_ir, readers))

    def _usages(self, part: FilePart) -> list[Usage]:
        if not part.name:
            return [Usage(self._own, self._path), *self._neighbors]
        folders = (command.path_in(command.arguments[-1]) for command in self._splitters)
        paths = (posixpath.join(folder, plain_path(part.name)) for folder in folders)
        return [Usage(self._own, posixpath.normpath(path)) for path in paths]

    @cached_property
    def _own(self) -> Test:
        return Test(self._name, self._text, read_script(self._text, self._path))

    @cached_property
    def _splitters(self) -> list[Command]:
        readers = Usage(self._own, self._path).readers()
        return [command for command in readers if command.tool == "split-file"]

    @cached_property
    def _neighbors(self) -> list[Usage]:
        return list(usages_by_neighbors(self._location)) if self._location else []


def _check_lines(test: Test) -> Iterator[re.Match[str]]:
    lists = (tools.check_prefixes(e) for e in test.script.commands if e.tool == "filecheck")
    prefixes = sorted({prefix for found in lists for prefix in found} or {"CHECK"})
    if any(prefix in test.text for prefix in prefixes):
        words = "|".join(map(re.escape, prefixes))
        yield from re.finditer(rf"(?<![-\w])(?:{words}){_CHECK_SUFFIX}:([^\r\n]*)", test.text)
