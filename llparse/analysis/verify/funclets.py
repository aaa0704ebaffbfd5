"""How the funclets of Windows exception handling nest, and where they may unwind to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from llparse.analysis.verify.problems import Problem, Problems
from llparse.analysis.verify.report import Report
from llparse.graphs import reachable
from llparse.ir.code.calls import Invoke
from llparse.ir.code.function import Block
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.terminators import CatchSwitch, CleanupRet
from llparse.ir.operands.values import Value

_PADS = ("catchpad", "cleanuppad", "catchswitch")


class _Edge(NamedTuple):
    """An exception leaves `source` for `target`. None is outside every funclet, or the caller."""

    terminator: Instruction
    source: Instruction | None
    target: Instruction | None


def check_funclets(
    report: Report, code: list[Instruction], leaders: dict[Block, Instruction | None]
) -> None:
    """`leaders` has the first instruction of each block that is no phi."""
    pads = [each for each in code if each.opcode in _PADS]
    if not pads:
        return
    for pad in pads:
        if pad in _enclosing(_parent(pad)):
            report.error(pad, f"{report.name(pad)} is nested within itself")
            return
        if pad.opcode != "catchswitch":
            _check_users(report, pad)
    exits: dict[Instruction, _Edge] = {}
    edges = [edge for each in code if (edge := _edge(each, leaders)) is not None]
    # A `catchswitch` says where all its handlers unwind to, so its own edge must be known first.
    for edge in sorted(edges, key=lambda each: each.terminator.opcode != "catchswitch"):
        report.errors(edge.terminator, _edge_problems(report, edge, exits))
    _check_cycles(report, exits)


def _parent(pad: Instruction) -> Instruction | None:
    return _as_pad(pad._operands[0])


def _as_pad(value: Value) -> Instruction | None:
    return value if isinstance(value, Instruction) and value.opcode in _PADS else None


def _enclosing(pad: Instruction | None) -> Iterator[Instruction]:
    """Yield a pad and those around it, from the inside out."""
    return reachable([pad] if pad else [], lambda each: filter(None, [_parent(each)]))


def _check_users(report: Report, pad: Instruction) -> None:
    for user in pad.users:
        if isinstance(user, Instruction) and pad in user._operands:
            is_pad_operation = user.opcode in ("cleanupret", "catchret", *_PADS)
            if not (is_pad_operation or user.opcode in ("call", "invoke")):
                report.error(user, f"'{user.opcode}' cannot use the pad {report.name(pad)}", pad)


def _edge(terminator: Instruction, leaders: dict[Block, Instruction | None]) -> _Edge | None:
    if not isinstance(terminator, (Invoke, CleanupRet, CatchSwitch)):
        return None
    target = None if terminator.unwind is None else leaders[terminator.unwind]
    if terminator.unwind is not None and (target is None or target.opcode not in _PADS[1:]):
        return None  # A landing pad, or a mistake that is reported elsewhere.
    if isinstance(terminator, Invoke):
        tokens = (each.operands for each in terminator.bundles if each.tag == "funclet")
        source = next((_as_pad(operands[0]) for operands in tokens if operands), None)
    else:
        source = terminator if isinstance(terminator, CatchSwitch) else _parent(terminator)
    return _Edge(terminator, source, target)


def _edge_problems(report: Report, edge: _Edge, exits: dict[Instruction, _Edge]) -> Problems:
    """Check an edge, and note it as the exit of each funclet that it leaves."""
    terminator, source, target = edge
    around = list(_enclosing(source))
    staying = None if target is None else _parent(target)
    if target is not None and not _never_unwinds(terminator):
        name = report.name(target)
        if target in around:
            yield Problem(f"{name} cannot handle an exception that is raised within it")
            return
        if staying is not None and staying not in around:
            yield Problem(f"{name} is within {report.name(staying)}, which this is outside of")
            return
        if staying is source and terminator.opcode == "cleanupret":
            yield Problem(f"a 'cleanupret' must leave its cleanup, but {name} is within it")
            return
    for pad in around[: around.index(staying)] if staying in around else around:
        first = exits.setdefault(pad, edge)
        if first.target is not target:
            other = report.line_of(first.terminator, f", as the '{first.terminator.opcode}' does")
            yield Problem(f"all that leaves {report.name(pad)} must unwind to one place{other}")
            return
        # A `catchswitch` that never unwinds says `to caller`, whatever the funclets around it do.
        if pad.opcode == "catchswitch" and (target is None or first is not edge):
            return


def _never_unwinds(terminator: Instruction) -> bool:
    """LLVM lets an `invoke` of such an intrinsic mark a region, and lead anywhere."""
    callee = terminator.called_function if isinstance(terminator, Invoke) else None
    return callee is not None and callee.is_intrinsic


def _check_cycles(report: Report, exits: dict[Instruction, _Edge]) -> None:
    def sibling(pad: Instruction) -> list[Instruction]:
        target = exits[pad].target if pad in exits else None
        return [target] if target is not None and _parent(target) is _parent(pad) else []

    seen: set[Instruction] = set()
    for start in exits:
        path = list(reachable([start], sibling, seen))
        if path and any(each in path for each in sibling(path[-1])):
            names = " and ".join(map(report.name, (path[-1], *sibling(path[-1]))))
            report.error(exits[path[-1]].terminator, f"{names} handle each other's exceptions")
