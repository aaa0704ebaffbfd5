"""Remove debug info, as `opt -strip-debug` does."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from llparse import ir
from llparse.garbage import collection_paused
from llparse.graphs import reachable
from llparse.ir.core.objects import Part, Printable
from llparse.ir.edit.uses import nodes_in
from llparse.ir.module import expect_module
from llparse.spec import linking as spec
from llparse.upgrades.records import debug_intrinsics


def strip_debug_info(module: ir.Module) -> None:
    """Remove locations, variables, types and compile units.

    Module flags stay, and so does whatever other metadata leads to.
    """
    expect_module(module)
    module._load()  # An error in the text must come before the first change.
    with collection_paused():
        uses = module._editor.uses
        uses.forget()
        for function in module.functions:
            module._editor.strip_code(function, spec.DEBUG_ATTACHMENTS)
        _erase_debug_intrinsics(module)
        # Where releases differ and none was named, a hint is kept.
        loops = _LoopStripper(module._releases.some_have(spec.KEEPS_LOCATED_HINTS))
        for variable in module.globals:
            _detach(module, variable)
        for function in module.functions:
            _detach(module, function)
            loops.strip(function)
        module.erase(*(v for k, v in module.named_metadata.items() if spec.is_debug_list(k)))
        used = _used_metadata(module)
        # Other metadata may lead to a unit, and LLVM refuses one that is not listed.
        if any(isinstance(each, ir.DICompileUnit) for each in used):
            units = [n for n in uses.nodes() if isinstance(n, ir.DICompileUnit) and n in used]
            module.named_metadata["llvm.dbg.cu"] = units
        _release_unused_debug_info(module, used)


def _erase_debug_intrinsics(module: ir.Module) -> None:
    if not (intrinsics := debug_intrinsics(module)):
        return
    for function in module.functions:
        for call in function.instructions:
            if isinstance(call, ir.Call) and call.callee in intrinsics:
                module._editor.unlink(call)
    drops_all = spec.DROPS_DEBUG_DECLARATIONS.holds_in(module.llvm)
    module.erase(*(f for f in intrinsics if (drops_all or f._is_implicit) and not f.users))


def _detach(module: ir.Module, owner: ir.GlobalObject) -> None:
    kept = tuple([pair for pair in owner._attachments if pair[0] != "dbg"])
    if len(kept) < len(owner._attachments):
        module._editor.set_attachments(owner, kept)


class _LoopStripper:
    """Takes the locations out of loop IDs. An ID that held nothing else goes."""

    def __init__(self, keeps_located_hints: bool) -> None:
        self._keeps_located_hints = keeps_located_hints
        self._owners: dict[ir.MDTuple, ir.Function] = {}
        """For each ID that had a location, the first function to use it."""
        self._plain: set[ir.MDTuple] = set()
        self._dropped: set[ir.MDTuple] = set()

    def strip(self, function: ir.Function) -> None:
        copies: dict[ir.MDTuple, ir.MDTuple] = {}
        for instruction in function.instructions:
            loop = instruction._attachments and instruction.attachments.get("llvm.loop")
            if not isinstance(loop, ir.MDTuple) or loop in self._plain:
                continue
            if loop not in self._owners and not self._remove_locations(loop):
                self._plain.add(loop)
                continue
            owner = self._owners.setdefault(loop, function)
            if len(loop) < 2:
                del instruction.attachments["llvm.loop"]
            elif owner is not function:  # as in LLVM, each function gets an ID of its own
                if loop not in copies:
                    copy = copies[loop] = loop.copy()
                    copy[0] = copy
                instruction.attachments["llvm.loop"] = copies[loop]

    def _remove_locations(self, loop: ir.MDTuple) -> bool:
        """Remove the locations from a loop ID, and tell if there were any."""
        holders = _holders_within(loop)
        roots: list[ir.Node] = [
            each for each in holders if isinstance(each, ir.DILocation) or each in self._dropped
        ]
        located = set(reachable(roots, holders.__getitem__))
        if self._keeps_located_hints:
            going = _emptied(roots, holders)
        else:
            going, located = located, located & {loop}
        self._dropped.update(each for each in going if isinstance(each, ir.MDTuple))
        for node in located:
            if isinstance(node, ir.MDTuple):
                node[:] = [each for each in node if each is node or each not in going]
        return loop in located


def _holders_within(root: ir.MDTuple) -> dict[ir.Node, list[ir.MDTuple]]:
    """For each node that a tuple leads to through tuples, list the other tuples that hold it."""
    holders: dict[ir.Node, list[ir.MDTuple]] = {root: []}
    for holder in reachable([root], lambda outer: [e for e in outer if isinstance(e, ir.MDTuple)]):
        for member in nodes_in(holder):
            if member is not holder:
                holders.setdefault(member, []).append(holder)
    return holders


def _emptied(starts: Iterable[ir.Node], holders: dict[ir.Node, list[ir.MDTuple]]) -> set[ir.Node]:
    """Return some nodes, and the tuples that would hold nothing but themselves without them."""
    going = list(starts)
    left: dict[ir.MDTuple, int] = {}
    for node in going:  # the list grows
        for holder in holders[node]:
            if holder not in left:
                left[holder] = sum(each is not holder for each in holder)
            left[holder] -= 1
            if not left[holder]:
                going.append(holder)
    return set(going)


def _release_unused_debug_info(module: ir.Module, used: set[Part]) -> None:
    """Delete unreferenced debug nodes too.

    The preserving printer would keep them, and all that they refer to.
    """
    written, editor = module._written, module._editor
    unused = [node for node in editor.uses.nodes() if node not in used]
    holders: dict[Part, list[ir.MDTuple]] = defaultdict(list)
    for node in unused:
        if isinstance(node, ir.MDTuple):
            for member in node:
                holders[member].append(node)
    expressions = {k: v for k, v in written.nodes.items() if isinstance(v, ir.DIExpression)}
    described = {node for node in unused if isinstance(node, ir.DINode)}
    held = holders.keys() & {*described, *expressions.values()}
    above = reachable(held, holders.__getitem__)
    editor.drop_if_unused(*described, *(each for each in above if isinstance(each, ir.MDTuple)))
    for key, expression in expressions.items():
        if expression not in used:
            editor.remove_text(written.node_origins[key])


def _used_metadata(module: ir.Module) -> set[Part]:
    def metadata_among(parts: Iterable[Part]) -> list[Printable]:
        return [e for e in parts if isinstance(e, (ir.Node, ir.DIExpression, ir.MetadataValue))]

    parts = {part for root in module._editor.uses.roots() for part in root._parts()}
    return set(reachable(metadata_among(parts), lambda holder: metadata_among(holder._parts())))
