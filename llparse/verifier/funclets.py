"""How the funclets of Windows exception handling nest, and where they may unwind to."""

from __future__ import annotations

from llparse.analysis.funclets import UnwindEdge, enclosing_pads, parent_pad, unwind_edge
from llparse.graphs import reachable
from llparse.ir.code.calls import Invoke
from llparse.ir.code.instruction import Instruction
from llparse.spec.moving import FUNCLET_PADS
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.report import Report


def check_funclets(report: Report, code: list[Instruction]) -> None:
    pads = [each for each in code if each.opcode in FUNCLET_PADS]
    if not pads:
        return
    for pad in pads:
        if pad in enclosing_pads(parent_pad(pad)):
            report.error(pad, f"{report.name(pad)} is nested within itself")
            return
        if pad.opcode != "catchswitch":
            _check_users(report, pad)
    exits: dict[Instruction, UnwindEdge] = {}
    edges = filter(None, map(unwind_edge, code))
    # A `catchswitch` says where all its handlers unwind to, so its own edge must be known first.
    for edge in sorted(edges, key=lambda each: each.terminator.opcode != "catchswitch"):
        report.errors(edge.terminator, _edge_problems(report, edge, exits))
    _check_cycles(report, exits)


def _check_users(report: Report, pad: Instruction) -> None:
    for user in pad.users:
        if isinstance(user, Instruction) and pad in user._operands:
            is_pad_operation = user.opcode in ("cleanupret", "catchret", *FUNCLET_PADS)
            if not (is_pad_operation or user.opcode in ("call", "invoke")):
                report.error(user, f"'{user.opcode}' cannot use the pad {report.name(pad)}", pad)


def _edge_problems(
    report: Report, edge: UnwindEdge, exits: dict[Instruction, UnwindEdge]
) -> Problems:
    """Check an edge, and note it as the exit of each funclet that it leaves."""
    terminator, source, target = edge
    around = list(enclosing_pads(source))
    staying = None if target is None else parent_pad(target)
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


def _check_cycles(report: Report, exits: dict[Instruction, UnwindEdge]) -> None:
    def sibling(pad: Instruction) -> list[Instruction]:
        target = exits[pad].target if pad in exits else None
        return [target] if target is not None and parent_pad(target) is parent_pad(pad) else []

    seen: set[Instruction] = set()
    for start in exits:
        path = list(reachable([start], sibling, seen))
        if path and any(each in path for each in sibling(path[-1])):
            names = " and ".join(map(report.name, (path[-1], *sibling(path[-1]))))
            report.error(exits[path[-1]].terminator, f"{names} handle each other's exceptions")
