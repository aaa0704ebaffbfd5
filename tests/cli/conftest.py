from pathlib import Path
from typing import NamedTuple

import pytest

from llparse.cli.commands import run


class Done(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Move to an empty folder, and return a function that writes files there."""
    monkeypatch.chdir(tmp_path)

    def write(contents):
        for name, content in contents.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)

    return write


@pytest.fixture
def cli(files, capfd):
    """Run a command line in this process."""

    def call(*arguments):
        capfd.readouterr()
        return Done(run([*map(str, arguments)]), *capfd.readouterr())

    return call
