"""The one way in which commands write, so that none destroys a file that it should not."""

from __future__ import annotations

import os
from collections.abc import Hashable
from contextlib import suppress
from functools import cached_property

from llparse.cli.console import Stream
from llparse.cli.tasks import STANDARD_STREAM, Selection, Task
from llparse.files import BITCODE_MARKS, write_text
from llparse.source import Source, encode


def digest_of(source: Source) -> bytes:
    return _digest(encode(source.text))


class Writer:
    """Writes the outputs of one run."""

    def __init__(self, selection: Selection, joins: bool = False) -> None:
        """With `joins`, each output is made from all the inputs."""
        self._selection, self._joins = selection, joins
        self._outputs: set[str] = set()

    def write(self, path: str, text: str, task: Task | None = None, digest: bytes = b"") -> bool:
        """Write the text that was made from `task`, and tell if that has changed anything.

        The only input that it may replace is its own, and only if that still has the `digest` with
        which it was read. Otherwise this raises OSError.
        """
        if path == STANDARD_STREAM:
            Stream("stdout").write(text)
            return True
        if os.path.isfile(path):
            readers = {name for key in _identities(path) for name in self._inputs.get(key, ())}
            with open(path, "rb") as file:
                old = file.read()
            if old == encode(text):  # This run may have written it through another hard link.
                return False
            if readers and (task is None or task.name not in readers):
                raise OSError(f"writing here would overwrite the input {min(readers)}")
            if readers and _digest(old) != digest and not old.startswith(BITCODE_MARKS):
                raise OSError("changed while llparse ran; left as it is")
            if os.path.realpath(path) in self._outputs:
                raise OSError("another input has just been written to this file")
        write_text(path, text, self._mode(task))
        self._outputs.add(os.path.realpath(path))
        return True

    def _mode(self, task: Task | None) -> int:
        """A new file is no more readable than what it was made from, as with `cp`."""
        mode = 0o666
        for source in self._selection.tasks if task is None or self._joins else [task]:
            with suppress(OSError):
                readers = os.stat(source.location).st_mode & 0o044
                mode &= 0o600 | readers | readers >> 1
        return mode

    @cached_property
    def _inputs(self) -> dict[Hashable, list[str]]:
        """The names of the inputs that each file is. It is filled before the first is replaced."""
        files = [(task.location, task.name) for task in self._selection.tasks if task.location]
        inputs: dict[Hashable, list[str]] = {}
        for location, name in (*files, *((path, path) for path in self._selection.references)):
            for key in _identities(location):
                inputs.setdefault(key, []).append(name)
        return inputs


def _identities(path: str) -> list[Hashable]:
    """Return what is equal for two paths of one file: through links, or in another case."""
    keys: list[Hashable] = [os.path.normcase(os.path.realpath(path))]
    try:
        status = os.stat(path)
    except OSError:
        return keys
    return [*keys, (status.st_dev, status.st_ino)] if status.st_ino else keys


def _digest(data: bytes) -> bytes:
    from hashlib import sha256  # A run that writes nothing starts faster without it.

    return sha256(data).digest()
