"""The files that a command is to work on."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from llparse.batch.walking import walk
from llparse.cli.settings import Settings, SettingsFinder
from llparse.files import read_source, read_stream
from llparse.source import Source

STANDARD_STREAM = "-"


class Task(NamedTuple):
    """One file, with all that a worker in another folder or on another machine must know."""

    name: str
    """What messages call it."""
    location: str
    """Its absolute path. Standard input has none."""
    size: int | None
    """None unless it is a regular file."""
    settings: Settings = Settings()

    def __fspath__(self) -> str:
        return self.location

    @property
    def is_stream(self) -> bool:
        """Tell if it can be read only once, and only by this process."""
        return self.size is None and (not self.location or os.path.exists(self.location))

    def read(self) -> Source:
        if self.location:
            return read_source(self.location, self.name, self.settings.llvm)
        if sys.stdin is None:
            raise OSError(errno.EBADF, "standard input is closed")
        return read_stream(sys.stdin.buffer, self.name, self.settings.llvm)


class Selection(NamedTuple):
    tasks: list[Task]
    unreadable: list[OSError]
    """The folders that could not be listed."""
    excluded: int = 0
    references: tuple[str, ...] = ()
    """Other files that the command reads, such as that of `--like`."""


def select(paths: Iterable[str], finder: SettingsFinder, stdin_filename: str | None) -> Selection:
    """List each file once, with its settings."""
    tasks: dict[str, Task] = {}
    unreadable, excluded = [], 0
    for found in expand(paths):
        if isinstance(found, OSError):
            if not finder.excludes(os.path.join(os.path.abspath(found.filename), "")):
                unreadable.append(found)
            continue
        task = task_for(found)
        name = found if task.location else stdin_filename
        absolute = os.path.abspath(name or found)
        task = task._replace(name=name or task.name, settings=finder.settings_of(absolute))
        if name and finder.excludes(absolute):
            excluded += 1
        else:
            tasks.setdefault(task.location and os.path.realpath(task.location), task)
    return Selection(list(tasks.values()), unreadable, excluded)


def expand(paths: Iterable[str]) -> Iterator[str | OSError]:
    for path in paths:
        if is_folder(path):
            for found in walk(path):
                yield found.removeprefix(os.curdir + os.sep) if isinstance(found, str) else found
        else:
            yield path


def is_folder(path: str) -> bool:
    return path != STANDARD_STREAM and os.path.isdir(path)


def task_for(path: str, llvm: int | None = None) -> Task:
    if path == STANDARD_STREAM:
        return Task("<stdin>", "", None, Settings(llvm))
    location = path if os.path.isabs(path) else os.path.join(os.getcwd(), path)
    return Task(path, location, _size_of(path), Settings(llvm))


def _size_of(path: str) -> int | None:
    try:
        status = os.stat(path)
    except OSError:
        return None  # reading it will say why
    return status.st_size if stat.S_ISREG(status.st_mode) else None
