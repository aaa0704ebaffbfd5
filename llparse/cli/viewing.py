"""The commands that show IR: `diff` and `graph`."""

from __future__ import annotations

import json
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

import click

import llparse
from llparse.cli.console import Stream, printable
from llparse.cli.outcomes import CLEAN, FINDINGS, TROUBLE, outcome_of
from llparse.cli.reports import TextReport, shown_diff
from llparse.cli.tasks import STANDARD_STREAM, task_for
from llparse.comparing.differences import Difference, Ignorable, hunks
from llparse.diagnostics import suggestion
from llparse.files import write_text
from llparse.ir.module import Module
from llparse.lower.loader import read_module
from llparse.source import Location, decode, encode

_PICTURES = (".svg", ".png", ".pdf")


def diff(paths: Sequence[str], llvm: int | None, ignore: Sequence[Ignorable], as_json: bool) -> int:
    if list(paths).count(STANDARD_STREAM) > 1:
        raise click.UsageError("standard input can be only one of the two files")
    old, new = (_load(each, llvm) for each in paths)
    if old is None or new is None:
        return TROUBLE
    differences, stream = llparse.diff(old, new, ignore=ignore), Stream("stdout")
    if as_json:
        lines = ",\n".join(json.dumps(_fields(each)) for each in differences)
        stream.write(f"[\n{lines}\n]\n" if lines else "[]\n")
    elif differences:
        names = f"--- {printable(old._source.path)}", f"+++ {printable(new._source.path)}"
        stream.say(shown_diff("\n".join([*names, *hunks(differences)]), stream))
    return FINDINGS if differences else CLEAN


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


def graph(path: str, name: str | None, llvm: int | None, output: str) -> int:
    kind = Path(output).suffix.lower()
    if kind in _PICTURES and shutil.which("dot") is None:
        how = "'apt install graphviz', 'brew install graphviz' or 'winget install graphviz'"
        raise click.UsageError(f"drawing needs Graphviz's 'dot' on PATH: try {how}")
    if (module := _load(path, llvm)) is None:
        return TROUBLE
    function = name and (module.functions.get(name) or module.functions.get(name.removeprefix("@")))
    if name is not None and not (function and function.blocks):
        hint = suggestion(name, (each.name or "" for each in module.functions), "@")
        raise click.UsageError(printable(f"the module defines no function '{name}'{hint}"))
    text = llparse.to_dot(function or module)
    if kind in _PICTURES:
        command = ["dot", f"-T{kind[1:]}"]
        drawn = subprocess.run(command, input=encode(text), capture_output=True, check=False)
        if drawn.returncode:
            raise OSError(f"Graphviz failed: {decode(drawn.stderr).strip()}")
        text = decode(drawn.stdout)
    if output == STANDARD_STREAM:
        Stream("stdout").write(text)
    else:
        write_text(output, text)
    return CLEAN


def _load(path: str, llvm: int | None) -> Module | None:
    """Report why a file cannot be read."""
    task = task_for(path, llvm)
    try:
        return read_module(task.read(), llvm, lazy=False)
    except (OSError, llparse.Error, MemoryError) as error:
        TextReport(Stream("stderr")).add(outcome_of(error, task.name))
        return None
