"""`llparse diff`."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import click

import llparse
from llparse.batch.walking import walk
from llparse.cli.console import Stream, printable
from llparse.cli.inputs import InputFile
from llparse.cli.outcomes import CLEAN, FINDINGS, TROUBLE, outcome_of
from llparse.cli.reports import TextReporter, shown_diff
from llparse.cli.tasks import STANDARD_STREAM, is_folder, task_for
from llparse.comparing.digests import Ignorable
from llparse.comparing.hunks import Difference, hunks
from llparse.ir.module import Module
from llparse.lower.loader import first_pointer
from llparse.source import Location

_Parts = dict[tuple[str, int], Module | str]
"""The module or the text of each part of a file, by its name and how many before it have that."""


@dataclass
class Comparer:
    llvm: int | None
    ignore: Sequence[Ignorable]
    function: str | None
    context: int
    as_json: bool
    _status: int = CLEAN
    _has_function: bool = False

    def run(self, old: str, new: str) -> int:
        """Compare two files, or two folders file by file. Return the exit status."""
        if old == new == STANDARD_STREAM:
            raise click.UsageError("standard input can be only one of the two files")
        stream, records = Stream("stdout"), []
        for paths in self._pairs(old, new):
            differences = self._compare(*paths)
            self._status = max(self._status, FINDINGS if differences else CLEAN)
            if self.as_json:
                records += [json.dumps(_fields(each)) for each in differences]
            elif differences:
                first, second = (printable(task_for(path).name) for path in paths)
                lines = [f"--- {first}", f"+++ {second}", *hunks(differences, self.context)]
                stream.say(shown_diff("\n".join(lines), stream))
        if self.function is not None and not self._has_function and self._status != TROUBLE:
            raise click.UsageError(f"neither side has a function '{self.function}'")
        if self.as_json and (records or self._status != TROUBLE):
            stream.write("[\n" + ",\n".join(records) + "\n]\n" if records else "[]\n")
        return self._status

    def _pairs(self, old: str, new: str) -> Iterator[tuple[str, str]]:
        """A file and a folder are paired as diff(1) does: the folder has a file of that name."""
        if not (is_folder(old) and is_folder(new)):
            name = os.path.basename(new if is_folder(old) else old)
            first, second = (os.path.join(e, name) if is_folder(e) else e for e in (old, new))
            yield first, second
            return
        ours, theirs = self._files_in(old), self._files_in(new)
        for name in sorted(ours | theirs):
            if name in ours and name in theirs:
                yield os.path.join(old, name), os.path.join(new, name)
            elif self.function is None:
                self._note(f"only in {old if name in ours else new}: {name}")

    def _files_in(self, folder: str) -> set[str]:
        names = set()
        for found in walk(folder, obeys_git=False):
            if isinstance(found, OSError):
                self._fail(found, found.filename)
            else:
                names.add(os.path.relpath(found, folder))
        return names

    def _compare(self, old_path: str, new_path: str) -> list[Difference]:
        old, new = self._read(old_path, lazy=False), self._read(new_path, lazy=True)
        differences: list[Difference] = []
        if old is None or new is None:
            return differences
        for part in old | new:
            before, after = old.get(part, Module()), new.get(part, Module())
            if isinstance(before, str) or isinstance(after, str):
                if before != after and self.function is None:
                    self._note(f"the part '{part[0]}' differs, and is not known to be IR")
                continue
            try:
                differences += self._between(before, after)
            except llparse.ParseError as error:  # The new module is read as it is compared.
                self._fail(error, new_path)
        return differences

    def _between(self, old: Module, new: Module) -> list[Difference]:
        if self.function is None:
            return llparse.diff(old, new, ignore=self.ignore)
        names = self.function, self.function.removeprefix("@")
        first, second = (e.functions.get(names[0]) or e.functions.get(names[1]) for e in (old, new))
        self._has_function |= bool(first or second)
        if first and second:
            return llparse.diff(first, second, ignore=self.ignore)
        everything = llparse.diff(old, new, ignore=self.ignore) if first or second else []
        return [each for each in everything if (each.old or each.new) is (first or second)]

    def _read(self, path: str, lazy: bool) -> _Parts | None:
        """Read a file, or report why it cannot be read and return None."""
        task = task_for(path, self.llvm)
        try:
            return _parts(InputFile(task), lazy)
        except (OSError, llparse.Error, MemoryError) as error:
            self._fail(error, task.name)
            return None

    def _note(self, message: str) -> None:
        Stream("stderr").say(printable(message))
        self._status = max(self._status, FINDINGS)

    def _fail(self, error: BaseException, name: str) -> None:
        TextReporter(Stream("stderr")).add(outcome_of(error, name))
        self._status = TROUBLE


def _parts(file: InputFile, lazy: bool) -> _Parts:
    source, test, counts = file.source, file.test, Counter[str]()
    if not test.is_split:
        # Releases from 16 on let typed pointers disagree, which only a full reading allows for.
        return {("", 0): file.module(lazy=lazy and first_pointer(source.text) != "*")}
    parts: _Parts = {}
    for part in test.parts():
        counts[part.name] += 1
        key = part.name, counts[part.name] - 1
        parts[key] = source.text[part.start : part.end]
        if part in test.ir_parts():
            try:
                parts[key] = file.module(part)
            except llparse.ParseError:
                if not test.expects_errors(part, is_from_verifier=False):
                    raise
    return parts


def _fields(difference: Difference) -> dict[str, object]:
    def side(lines: Sequence[str], location: Location | None) -> dict[str, object] | None:
        path, line, _ = location or (None, None, None)
        return {"text": "\n".join(lines).strip(), "path": path, "line": line} if lines else None

    return {
        "kind": difference.kind,
        "symbol": difference.symbol,
        "old": side(difference._old_lines, difference.old_location),
        "new": side(difference._new_lines, difference.new_location),
    }
