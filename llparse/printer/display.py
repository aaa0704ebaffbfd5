"""How a module or a function shows in IPython, Jupyter and Hypothesis's reports."""

from __future__ import annotations

from typing import Protocol

from llparse.ir.code.function import Function
from llparse.ir.module import Module
from llparse.messages import EditError

_MOST_LINES, _MOST_COLUMNS = 50, 160
_MOST_DRAWN_BLOCKS = 100
"""Graphviz can take minutes over more, and nobody could read the picture."""


class PrettyPrinter(Protocol):
    """What IPython and Hypothesis pass to `_repr_pretty_`."""

    def text(self, text: str, /) -> None: ...
    def break_(self) -> None: ...


def show(item: Module | Function, printer: PrettyPrinter) -> None:
    """Print a screenful of text, or the plain `repr` of what has none in its present state."""
    try:
        lines = str(item).replace("\r\n", "\n").strip("\n").split("\n")
    except EditError:
        lines = [""]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [f"; ... and {len(lines) - _MOST_LINES + 1} more lines"]
    for at, line in enumerate(lines if any(lines) else [repr(item)]):
        if at:
            printer.break_()
        printer.text(line if len(line) <= _MOST_COLUMNS else f"{line[: _MOST_COLUMNS - 3]}...")


def is_shown_whole(text: str) -> bool:
    """Tell if `show` would leave nothing out of this text."""
    lines = text.strip("\n").split("\n")
    return len(lines) <= _MOST_LINES and max(map(len, lines)) <= _MOST_COLUMNS


def picture(function: Function) -> str | None:
    """Return the control flow as SVG, or None if it is not to be drawn or Graphviz is missing."""
    from llparse.printer.dot import to_dot
    from llparse.toolchain import ToolError, draw

    if function.module is None or not 0 < len(function.blocks) <= _MOST_DRAWN_BLOCKS:
        return None
    try:
        return draw(to_dot(function), "svg")
    except ToolError:
        return None
