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


class Stamp(NamedTuple):
    """Enough about a regular file to notice that it has been saved again."""

    size: int
    modified: int


class Task(NamedTuple):
    """One file, with all that a worker in another folder or on another machine must know."""

    name: str
    """What messages call it."""
    location: str
    """Its absolute path. Standard input has none."""
    stamp: Stamp | None
    llvm: int | None = None
    allow_unknown: bool = False

    def __fspath__(self) -> str:
        return self.location

    @property
    def is_stream(self) -> bool:
        """Tell if it can be read only once, and only by this process."""
        return self.stamp is None and (not self.location or os.path.exists(self.location))

    def read(self) -> Source:
        if self.location:
            return read_source(self.location, self.name)
        if sys.stdin is None:
            raise OSError(errno.EBADF, "standard input is closed")
        return read_stream(sys.stdin.buffer, self.name)


class Selection(NamedTuple):
    tasks: list[Task]
    unreadable: list[OSError]
    """The folders that could not be listed."""
    excluded: int = 0


def select(paths: Iterable[str], llvm: int | None, allow_unknown: bool | None = None) -> Selection:
    """List each file once, with its project's settings where the options leave them open."""
    finder = SettingsFinder()
    tasks: dict[str, Task] = {}
    unreadable, excluded = [], 0
    for found in expand(paths):
        if isinstance(found, OSError):
            folder = os.path.abspath(found.filename)
            if not finder.find(os.path.dirname(folder)).excludes(os.path.join(folder, "")):
                unreadable.append(found)
            continue
        task = task_for(found)
        absolute = os.path.abspath(found)
        settings = finder.find(os.path.dirname(absolute))
        if task.location and settings.excludes(absolute):
            excluded += 1
        else:
            identity = task.location and os.path.realpath(task.location)
            tasks.setdefault(identity, _configured(task, settings, llvm, allow_unknown))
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
        return Task("<stdin>", "", None, llvm)
    location = path if os.path.isabs(path) else os.path.join(os.getcwd(), path)
    return Task(path, location, stamp_of(path), llvm)


def stamp_of(path: str) -> Stamp | None:
    try:
        status = os.stat(path)
    except OSError:
        return None  # reading it will say why
    return Stamp(status.st_size, status.st_mtime_ns) if stat.S_ISREG(status.st_mode) else None


def _configured(
    task: Task, settings: Settings, llvm: int | None, allow_unknown: bool | None
) -> Task:
    return task._replace(
        llvm=llvm or settings.llvm,
        allow_unknown=settings.allow_unknown if allow_unknown is None else allow_unknown,
    )
