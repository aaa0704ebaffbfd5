"""Code that may run for ever, for the releases whose optimizers assume that all code ends.

Before `mustprogress`, a loop with no effects could be deleted, and so could a call of a function
that only reads memory. `llvm.sideeffect` is LLVM's own remedy.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from llparse import ir
from llparse.conversion.state import Conversion, function_of
from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attributes
from llparse.spec.attributes import ATTRIBUTES
from llparse.upgrades.rewriter import Site

T = TypeVar("T")
_ENDING = ("mustprogress", "willreturn")
_WITHOUT_EFFECTS = ("memory", "readnone", "readonly", "argmemonly", "speculatable")


def keep_endless_code(job: Conversion) -> None:
    if not job.target_lacks(ATTRIBUTES["mustprogress"]):
        return
    functions = [f for f in job.module.functions if not f.is_intrinsic and not _must_end(f)]
    callees: dict[ir.Function, list[ir.Function]] = {function: [] for function in functions}
    endless = {function for function in functions if function.is_declaration}
    places: list[ir.Instruction] = []
    for function in functions:
        for call in function.instructions:
            if isinstance(call, ir.CallSite) and not _must_end(call):
                if call.called_function in callees and call.called_function:
                    callees[function].append(call.called_function)
                elif call.called_function is None:
                    endless.add(function)
        latches = (block for block, _ in _back_edges(function.blocks[:1], lambda b: b.successors))
        jumps = (block.instructions[-1] for block in latches)
        places += (e for e in jumps if not _is_finite_loop(e) and e.opcode != "catchswitch")
    places += (f.blocks[0].instructions[0] for _, f in _back_edges(functions, callees.__getitem__))
    for place in dict.fromkeys(places):
        job.before(place).intrinsic("llvm.sideeffect", [])
        endless.add(function_of(place))
    callers = defaultdict(list)
    for caller, called in callees.items():
        for callee in called:
            callers[callee].append(caller)
    _keep_calls(job, set(reachable(endless, callers.__getitem__)))


def _keep_calls(job: Conversion, endless: set[ir.Function]) -> None:
    """Drop the promises that would let a call go, where the callee may not return."""

    def change(attributes: Attributes, site: Site) -> Attributes:
        owner = site.owner
        if site.place != "f" or not isinstance(owner, (ir.Function, ir.CallSite)):
            return attributes
        kept = tuple(e for e in attributes if e.is_string or e.name not in _WITHOUT_EFFECTS)
        if len(kept) == len(attributes) or _must_end(owner):
            return attributes
        function = owner if isinstance(owner, ir.Function) else owner.called_function
        # An indirect call may reach any function.
        if not (function in endless if function else endless):
            return attributes
        job.drop("what 'memory' promises of a function that may not return", owner)
        return kept

    job.change_attributes(change)


def _must_end(code: ir.Function | ir.CallSite) -> bool:
    return any(word in code.attributes for word in _ENDING)


def _is_finite_loop(jump: ir.Instruction) -> bool:
    hints = jump.attachments.get("llvm.loop")
    members = hints if isinstance(hints, ir.MDTuple) else ()
    return any(isinstance(e, ir.MDTuple) and e[:1] == ["llvm.loop.mustprogress"] for e in members)


def _back_edges(roots: Iterable[T], targets: Callable[[T], Iterable[T]]) -> Iterator[tuple[T, T]]:
    """Yield edges of a graph, such that each cycle has at least one of them."""
    seen: set[T] = set()
    for root in roots:
        path = {} if root in seen else {root: iter(targets(root))}
        seen.add(root)
        while path:
            source, rest = next(reversed(path.items()))
            for target in rest:
                if target in path:
                    yield source, target
                elif target not in seen:
                    seen.add(target)
                    path[target] = iter(targets(target))
                    break
            else:
                path.popitem()
