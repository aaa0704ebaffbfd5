"""The commands that show IR: `diff` and `graph`."""

from __future__ import annotations

import json
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import TypeVar

import click

import llparse
from llparse.cli.console import Stream, printable
from llparse.cli.inputs import InputFile
from llparse.cli.outcomes import CLEAN, FINDINGS, TROUBLE, outcome_of
from llparse.cli.reports import TextReporter, shown_diff
from llparse.cli.tasks import STANDARD_STREAM, Selection, task_for
from llparse.cli.writing import Writer
from llparse.comparing.differences import Difference, Ignorable, hunks
from llparse.ir.module import Module
from llparse.messages import suggestion
from llparse.source import Location, decode, encode

_PICTURES = (".svg", ".png", ".pdf")
_DOT_SUFFIXES = ("", ".dot", ".gv")
_MOST_SUGGESTED = 5
_Read = TypeVar("_Read")


def diff(paths: Sequence[str], llvm: int | None, ignore: Sequence[Ignorable], as_json: bool) -> int:
    if list(paths).count(STANDARD_STREAM) > 1:
        raise click.UsageError("standard input can be only one of the two files")
    old, new = (_load(each, llvm, _parts) for each in paths)
    if old is None or new is None:
        return TROUBLE
    differences, stream = [], Stream("stdout")
    others: list[str] = []
    for part in old | new:
        before, after = old.get(part), new.get(part)
        if isinstance(before, str) or isinstance(after, str):
            others += [part[0]] * (before != after)
        else:
            differences += llparse.diff(before or Module(), after or Module(), ignore=ignore)
    for name in others:
        Stream("stderr").say(printable(f"the part '{name}' differs, and is not known to be IR"))
    if as_json:
        lines = ",\n".join(json.dumps(_fields(each)) for each in differences)
        stream.write(f"[\n{lines}\n]\n" if lines else "[]\n")
    elif differences:
        shown = [printable(task_for(each).name) for each in paths]
        names = f"--- {shown[0]}", f"+++ {shown[1]}"
        stream.say(shown_diff("\n".join([*names, *hunks(differences)]), stream))
    return FINDINGS if differences or others else CLEAN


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
    if kind not in (*_PICTURES, *_DOT_SUFFIXES):
        known = ", ".join((*_DOT_SUFFIXES[1:], *_PICTURES))
        raise click.UsageError(f"cannot draw a '{kind}' file; the suffixes are {known}")
    if kind in _PICTURES and shutil.which("dot") is None:
        how = "'apt install graphviz', 'brew install graphviz' or 'winget install graphviz'"
        raise click.UsageError(f"drawing needs Graphviz's 'dot' on PATH: try {how}")
    if (module := _load(path, llvm, InputFile.module)) is None:
        return TROUBLE
    function = name and (module.functions.get(name) or module.functions.get(name.removeprefix("@")))
    if name is not None and not (function and function.blocks):
        defined = [each.name or "" for each in module.functions if each.blocks]
        # The name in the source is a part of a mangled one.
        mangled = [each for each in defined if f"{len(name)}{name}" in each][:_MOST_SUGGESTED]
        choices = " or ".join(f"'@{each}'" for each in mangled)
        hint = f"; did you mean {choices}?" if mangled else suggestion(name, defined, "@")
        raise click.UsageError(printable(f"the module defines no function '{name}'{hint}"))
    text = llparse.to_dot(function or module)
    if kind in _PICTURES:
        command = ["dot", f"-T{kind[1:]}"]
        drawn = subprocess.run(command, input=encode(text), capture_output=True, check=False)
        if drawn.returncode:
            raise OSError(f"Graphviz failed: {decode(drawn.stderr).strip()}")
        text = decode(drawn.stdout)
    Writer(Selection([task_for(path)], [])).write(output, text)
    return CLEAN


def _parts(file: InputFile) -> dict[tuple[str, int], Module | str]:
    """Return the module or the text of each part of a `split-file` test. Other files have one.

    A key is a part's name, and how many before it have that name too.
    """
    source, test, counts = file.source, file.test, defaultdict[str, Iterator[int]](count)
    modules = {}
    for part in test.ir_parts():
        try:
            modules[part] = file.module(part)
        except llparse.ParseError:
            if not (part.name and test.expects_errors(part, is_from_verifier=False)):
                raise
    return {
        (each.name, next(counts[each.name])): modules.get(each, source.text[each.start : each.end])
        for each in test.parts()
    }


def _load(path: str, llvm: int | None, read: Callable[[InputFile], _Read]) -> _Read | None:
    """Read a file, or report why it cannot be read and return None."""
    task = task_for(path, llvm)
    try:
        return read(InputFile(task))
    except (OSError, llparse.Error, MemoryError) as error:
        TextReporter(Stream("stderr")).add(outcome_of(error, task.name))
        return None
