"""Which commands of which tests are given a file."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import lru_cache, partial
from typing import NamedTuple

from llparse.lit import tools
from llparse.lit.script import Command, Script, plain_path, read_script
from llparse.source import decode

_INPUTS = "Inputs"
_NAMES_NEIGHBOR = re.compile(r"(?:RUN|DEFINE):.*%\{?[/:]?[Sp]\b")
_LONGEST_TEST = 1 << 22


class Test(NamedTuple):
    location: str
    text: str
    script: Script


class Usage(NamedTuple):
    """A test, and the path by which its commands reach one file."""

    test: Test
    path: str
    root: str = "/"
    """A command that is given a folder counts as given the file only if that is below this one."""

    def readers(self) -> list[Command]:
        """List the commands that are given the file, or a copy of it."""
        paths, found = {self.path}, []
        for command in self.test.script.commands:
            words = command.arguments
            if paths.isdisjoint(map(command.path_in, words)):
                continue
            files = [command.path_in(word) for word in words if word[:1] not in "-<>"]
            copies = command.tool in tools.COPIERS or (command.tool == "cat" and ">" in words)
            if copies and len(files) == 2 and files[0] in paths:
                paths |= {files[1], posixpath.join(files[1], posixpath.basename(files[0]))}
            else:
                found.append(command)
        return found

    def may_read(self, command: Command, word: str) -> bool:
        """Tell if a word is the file or its folder, matches one, or quotes a command with it."""
        if re.search(rf"(?<![-\w./]){re.escape(self.path)}(?![-\w.])", word):
            return True
        from pathlib import PurePosixPath  # It is slow to import, and most files are no test.

        folders = map(str, PurePosixPath(self.path).parents)
        paths = (self.path, *(each for each in folders if len(each) > len(self.root)))
        pattern = command.path_in(word)
        depth = pattern.count("/")
        return bool(word) and any(fnmatchcase(e, pattern) for e in paths if e.count("/") == depth)

    def text_reader(self) -> Command | None:
        """Return a command that may look at the text of the file, and not just at its IR."""
        commands = self.test.script.commands
        return next(
            (c for c in commands if not tools.uses_only_ir(c, partial(self.may_read, c))), None
        )


def script_path(location: str) -> str:
    """Return the path that stands for a file in commands."""
    return plain_path(os.path.abspath(location).replace(os.sep, "/"))


def usages_by_neighbors(location: str) -> Iterator[Usage]:
    """Find the other tests that use a file: those beside it, and around its `Inputs` folder."""
    from pathlib import PurePath

    path, folder = script_path(location), os.path.dirname(os.path.abspath(location))
    folders = {folder}
    for above in PurePath(os.path.abspath(location)).parents:
        if above.name == _INPUTS:
            with suppress(OSError):
                folders |= {
                    str(above.parent),
                    *(e.path for e in os.scandir(above.parent) if e.is_dir()),
                }
    for each in sorted(folders):
        with suppress(OSError):
            for test in _tests_in(each, os.stat(each).st_mtime_ns):
                usage = Usage(test, path, root=posixpath.dirname(script_path(test.location)))
                if script_path(test.location) != path and _may_use(usage):
                    yield usage


def _may_use(usage: Usage) -> bool:
    name = posixpath.basename(usage.path)
    if not any(sign in usage.test.text for sign in (name, _INPUTS, "*", "?")):
        return False
    commands = usage.test.script.commands
    return any(usage.may_read(c, word) for c in commands for word in (*c.prefix, *c.arguments))


@lru_cache(maxsize=64)
def _tests_in(folder: str, modified: int) -> list[Test]:
    """Return the tests of a folder that name a neighbor. `modified` keeps the cache fresh."""
    tests = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            with suppress(OSError), open(entry, "rb") as file:
                data = file.read(_LONGEST_TEST)
                if b"RUN:" in data and _NAMES_NEIGHBOR.search(text := decode(data)):
                    tests.append(Test(entry.path, text, read_script(text, script_path(entry.path))))
    return tests
