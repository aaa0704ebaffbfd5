"""Graphs in Graphviz's DOT language. Every name and instruction is quoted, and so stays text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from llparse.ir.code.calls import CallBr, CallSite, Invoke
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.terminators import Br, CatchSwitch, CleanupRet, Switch
from llparse.ir.module import Module
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue
from llparse.printer.single import StatementTexts

_WIDTH = 100
_LONGEST_NAME = 400
_STYLE = 'fontname="monospace", fontsize=10'
_UNKNOWN = "(through a pointer)"


def to_dot(item: Function | Module) -> str:
    """Return the control-flow graph of a function, or the call graph of a module."""
    if isinstance(item, Function):
        title, statements = item.reference, _control_flow(item)
    elif isinstance(item, Module):
        title, statements = item._source.path, _calls(item)
    else:
        raise TypeError(f"expected a Function or a Module, not {type(item).__name__}")
    defaults = (
        f"graph [label={_quoted(title)}, labelloc=t, {_STYLE}]",
        f"node [shape=box, {_STYLE}]",
        f"edge [{_STYLE}]",
    )
    return "".join(["digraph {\n", *(f"  {each};\n" for each in (*defaults, *statements)), "}\n"])


def _control_flow(function: Function) -> Iterator[str]:
    """Debug info and other attachments are left out, since they would fill the picture."""
    texts = StatementTexts(function._home())
    numbers = {block: at for at, block in enumerate(function.blocks)}
    for block, at in numbers.items():
        code = (each for each in block.instructions if not each._is_debug_info)
        lines = [
            f"{texts.reference(block)[1:]}:",
            *(line for e in code for line in texts.bare_lines(e)),
        ]
        yield f"n{at} [label={_left_aligned(lines)}]"
    for block, at in numbers.items():
        labels: dict[Block, list[str]] = {}
        for target, label in _edges(block.terminator, texts):
            labels.setdefault(target, []).append(label)
        for target, words in labels.items():
            style = ", style=dashed" * ("unwind" in words)
            label = _quoted(_cut(", ".join(filter(None, words))))
            yield f"n{at} -> n{numbers[target]} [label={label}{style}]"


def _edges(jump: Instruction | None, texts: StatementTexts) -> Iterable[tuple[Block, str]]:
    targets = [] if jump is None else jump.successors
    labels: Sequence[str] = [""] * len(targets)
    if isinstance(jump, Br) and jump.condition is not None:
        labels = "true", "false"
    elif isinstance(jump, Switch):
        labels = ["default", *(texts.reference(case) for case, _ in jump.cases)]
    elif isinstance(jump, Invoke):
        labels = "normal", "unwind"
    elif isinstance(jump, CallBr):
        labels = ["default", *labels[1:]]
    elif isinstance(jump, (CatchSwitch, CleanupRet)) and jump.unwind is not None:
        labels = [*labels[1:], "unwind"]
    return zip(targets, labels, strict=True)


def _calls(module: Module) -> Iterator[str]:
    """A declaration is dashed. Intrinsics are left out, as most are no calls in the end."""
    texts = StatementTexts(module)
    functions = [each for each in module.functions if not each.is_intrinsic]
    numbers: dict[Value | None, int] = {each: at for at, each in enumerate(functions)}
    edges: dict[tuple[int, int], int] = {}
    for function in functions:
        for call in (each for each in function.instructions if isinstance(each, CallSite)):
            callee = call.callee.strip_pointer_casts()
            if isinstance(callee, GlobalAlias):
                callee = callee._target.strip_pointer_casts()
            if not (isinstance(callee, InlineAsm) or call._is_call_of("llvm.")):
                known = callee if isinstance(callee, GlobalValue) else None
                edge = numbers[function], numbers.setdefault(known, len(numbers))
                edges[edge] = edges.get(edge, 0) + 1
    yield "rankdir=LR"
    for symbol, at in numbers.items():
        is_defined = isinstance(symbol, Function) and not symbol.is_declaration
        name = (
            _UNKNOWN
            if symbol is None
            else getattr(symbol, "_name", None) or texts.reference(symbol)
        )
        yield f"n{at} [label={_quoted(name)}{', style=dashed' * (not is_defined)}]"
    for (caller, callee_number), count in edges.items():
        yield f"n{caller} -> n{callee_number}" + f' [label="{count}"]' * (count > 1)


def _cut(line: str) -> str:
    return line if len(line) <= _WIDTH else f"{line[: _WIDTH - 3]}..."


def _escaped(text: str) -> str:
    """Graphviz reads backslashes and HTML entities within quotes."""
    shown = "".join(each if each.isprintable() else "\ufffd" for each in text)
    return shown.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")


def _quoted(text: str) -> str:
    """Graphviz limits the length of a string and the width of a node, so a long text is wrapped."""
    lines = (text[at : at + _LONGEST_NAME] for at in range(0, len(text), _LONGEST_NAME))
    return '"' + '\\n" + "'.join(map(_escaped, lines)) + '"'


def _left_aligned(lines: Iterable[str]) -> str:
    """Graphviz limits the length of one string, so each line is a string of its own."""
    return " + ".join(f'"{_escaped(_cut(each))}\\l"' for each in lines)
