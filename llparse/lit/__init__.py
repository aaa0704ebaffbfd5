"""What the RUN lines of a test for LLVM's `lit` say about its text. Nothing is ever run."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from typing import NamedTuple

from llparse.lit import tools
from llparse.lit.script import FOLDER, SELF, Command, Script, read_script
from llparse.source import LINE_START, Section, Source, decode

_SEPARATOR = re.compile(LINE_START + r"(?://|[^\r\n])--- ([^\r\n]*)(?:\r\n?|\n)?")
_INPUTS = "Inputs"
_LARGEST_SCRIPT = 1 << 16


class FilePart(NamedTuple):
    """A stretch of a file that is a module by itself."""

    start: int
    end: int
    name: str = ""
    """What `split-file` calls it. A whole file has no name."""

    def source_in(self, whole: Source) -> Source:
        return Section(whole, self.start, self.end) if self.name else whole


class _Usage(NamedTuple):
    """A script, and how its commands spell the path of one file."""

    script: Script
    paths: tuple[str, ...]
    """Each may also be the end of a longer path."""
    folders: tuple[str, ...]
    """The folders that hold the file."""

    def is_file(self, word: str) -> bool:
        path = word.rpartition("=")[2]
        return any(path == each or path.endswith(f"/{each}") for each in self.paths)

    def may_be_file(self, word: str) -> bool:
        """Also true for the file's folder, a pattern that matches it, and a quoted command."""
        if word and word.removesuffix(".").rstrip("/") in self.folders:
            return True
        folder, _, pattern = word.rpartition("/")
        names = (path.rpartition("/")[2] for path in self.paths)
        if folder in self.folders and any(fnmatchcase(name, pattern) for name in names):
            return True
        return any(re.search(rf"(?<![-\w.]){re.escape(e)}(?![-\w.])", word) for e in self.paths)

    def readers(self) -> list[Command]:
        """List the commands that are given the file, or a copy of it."""
        usage, found = self, []
        for command in self.script.commands:
            words = command.arguments
            files = [word for word in words if word[:1] not in "-<>"]
            if not any(map(usage.is_file, words)):
                continue
            copies = command.tool in tools.COPIERS or (command.tool == "cat" and ">" in words)
            if copies and len(files) == 2 and usage.is_file(files[0]):
                usage = usage._replace(paths=(*usage.paths, files[1]))
            else:
                found.append(command)
        return found


class LitTest:
    """A file, as the tests that use it see it. Most files have no RUN line, and say nothing.

    `location` is the file's path. A file in an `Inputs` folder is used by the tests beside that.
    """

    def __init__(self, source: Source, location: str = "") -> None:
        self._text, self._location = source.text, location
        self._name = os.path.basename(location or source.path)

    @cached_property
    def is_split(self) -> bool:
        """Tell if the test cuts itself into several files with `split-file`."""
        return (
            "split-file" in self._text
            and bool(self._splitters)
            and _SEPARATOR.search(self._text) is not None
        )

    @property
    def preamble_end(self) -> int:
        """Where the text before the first part ends. It belongs to none of them."""
        first = _SEPARATOR.search(self._text) if self.is_split else None
        return first.start() if first else 0

    def parts(self) -> list[FilePart]:
        """List the parts that are IR."""
        return [part for part in self.all_parts() if not part.name or self._is_ir(part)]

    def all_parts(self) -> list[FilePart]:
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
        if self._script.always_fails:
            return True
        readers = [command for usage in self._usages(part) for command in usage.readers()]
        if any(command.may_fail and command.tool == "llvm-as" for command in readers):
            return True  # llvm-as has no other reason to fail
        parsers = list(filter(tools.may_read_ir, readers))
        if accepting := [command for command in parsers if not command.may_fail]:
            return is_from_verifier and not any(map(tools.verifies, accepting))
        return bool(parsers) or any(command.tool in tools.REWRITERS for command in readers)

    def text_reader(self, part: FilePart) -> str | None:
        """Return a tool that may look at the text of a part, and not just at its IR."""
        for usage in self._usages(part) + self._usages(FilePart(0, 0)) * bool(part.name):
            for command in usage.script.commands:
                if not tools.ignores_spacing(command, usage.is_file, usage.may_be_file):
                    return command.tool
        return None

    def ignores_spacing(self, part: FilePart) -> bool:
        """Tell if the tests are known to do the same, however a part is spaced.

        That holds if only readers of IR and FileCheck get the text. An error message quotes its
        line and column, so no tool may be expected to fail either.
        """
        for script, _, _ in self._usages(part):
            if script.may_fail or not script.is_understood:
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

    def check_lines(self) -> Iterator[re.Match[str]]:
        """Yield each line that FileCheck reads. Group 1 is its pattern."""
        commands = [command for command in self._script.commands if command.tool == "filecheck"]
        prefixes = {prefix for command in commands for prefix in tools.check_prefixes(command)}
        words = "|".join(map(re.escape, sorted(prefixes or {"CHECK"})))
        suffix = r"(?:-(?:NEXT|SAME|NOT|DAG|LABEL|COUNT-\d+))?(?:\{LITERAL\})?"
        return re.finditer(rf"(?<![-\w])(?:{words}){suffix}:([^\r\n]*)", self._text)

    def _is_ir(self, part: FilePart) -> bool:
        if "." in part.name.rpartition("/")[2]:
            return part.name.endswith(".ll")
        return any(map(tools.reads_ir, self._usages(part)[0].readers()))

    def _usages(self, part: FilePart) -> list[_Usage]:
        if part.name:
            folders = (command.arguments[-1].rstrip("/") for command in self._splitters)
            return [_Usage(self._script, (part.name,), (*folders, ""))]
        # After `cd %S`, a bare name is the file too.
        moves = any(FOLDER in each.arguments for each in self._script.commands if each.tool == "cd")
        own = _Usage(self._script, (SELF, f"{FOLDER}/{self._name}"), (FOLDER, *[""] * moves))
        return [own, *self._others]

    @cached_property
    def _script(self) -> Script:
        return read_script(self._text, self._name)

    @cached_property
    def _splitters(self) -> list[Command]:
        readers = _Usage(self._script, (SELF,), ()).readers()
        return [command for command in readers if command.tool == "split-file"]

    @cached_property
    def _others(self) -> list[_Usage]:
        """The tests that use this file as an input."""
        folder, found, below = self._location.replace(os.sep, "/").rpartition(f"/{_INPUTS}/")
        path = f"{_INPUTS}/{below}"
        return [
            _Usage(read_script(text, name), (path,), ())
            for name, text in (_scripts_in(folder) if found else ())
            if path in text
        ]


@lru_cache(maxsize=8)
def _scripts_in(folder: str) -> list[tuple[str, str]]:
    """Return the name and the start of each file in a folder that mentions an input."""
    scripts = []
    with suppress(OSError):
        for entry in list(os.scandir(folder)):
            if entry.is_file():
                with suppress(OSError), open(entry, "rb") as file:
                    if _INPUTS in (text := decode(file.read(_LARGEST_SCRIPT))):
                        scripts.append((entry.name, text))
    return scripts
