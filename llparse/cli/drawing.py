"""`llparse graph`."""

from __future__ import annotations

import shutil
from pathlib import Path

import click

import llparse
from llparse.cli.console import Stream, printable
from llparse.cli.inputs import InputFile
from llparse.cli.outcomes import CLEAN, TROUBLE, outcome_of
from llparse.cli.reports import TextReporter
from llparse.cli.tasks import Selection, task_for
from llparse.cli.writing import Writer
from llparse.messages import suggestion
from llparse.toolchain import draw

_PICTURES = (".svg", ".png", ".pdf")
_DOT_SUFFIXES = ("", ".dot", ".gv")
_MOST_SUGGESTED = 5


def graph(path: str, name: str | None, llvm: int | None, output: str) -> int:
    kind = Path(output).suffix.lower()
    if kind not in (*_PICTURES, *_DOT_SUFFIXES):
        known = ", ".join((*_DOT_SUFFIXES[1:], *_PICTURES))
        raise click.UsageError(f"cannot draw a '{kind}' file; the suffixes are {known}")
    if kind in _PICTURES and shutil.which("dot") is None:
        how = "'apt install graphviz', 'brew install graphviz' or 'winget install graphviz'"
        raise click.UsageError(f"drawing needs Graphviz's 'dot' on PATH: try {how}")
    task = task_for(path, llvm)
    try:
        module = InputFile(task).module()
    except (OSError, llparse.Error, MemoryError) as error:
        TextReporter(Stream("stderr")).add(outcome_of(error, task.name))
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
        text = draw(text, kind[1:])
    Writer(Selection([task_for(path)], [])).write(output, text)
    return CLEAN
