"""Making the debug info of two linked modules fit one release.

LLVM drops all debug info if any of it breaks a rule, and the rules differ between releases.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from llparse import ir
from llparse.messages import LinkError
from llparse.spec.checks import DEBUG_INFO_VERSION
from llparse.spec.instructions import DEBUG_RECORDS
from llparse.upgrades.local_debug_info import release_for_lists, relist_local_nodes
from llparse.upgrades.records import calls_to_records, debug_intrinsics
from llparse.upgrades.rewriter import Rewriter
from llparse.verifier.nodes import node_problems

_ADVICE = "convert() one of the modules, or strip its debug info"


class DebugInfoState(NamedTuple):
    """What a module is like before a link."""

    release: int
    is_read: bool
    """Whether it has debug info of the version that LLVM reads."""

    @classmethod
    def of(cls, module: ir.Module) -> DebugInfoState:
        flag = module.flags.get("Debug Info Version")
        is_current = getattr(flag and flag.value, "value", None) == DEBUG_INFO_VERSION
        return cls(module.llvm, is_current and bool(module.named_metadata.get("llvm.dbg.cu")))


def settle_debug_info(
    module: ir.Module, mine: DebugInfoState, theirs: DebugInfoState, arrived: Iterable[object]
) -> None:
    """Rewrite the debug info of a linked module for its release, or raise LinkError."""
    if not (mine.is_read or theirs.is_read):
        return
    if not DebugInfoState.of(module).is_read:
        raise LinkError("the modules differ in 'Debug Info Version', so LLVM would drop all of it")
    release = min(max(module.llvm, release_for_lists(module)), module._releases.until)
    rewriter = Rewriter(module, release, imitates_llvm=False)
    relist_local_nodes(rewriter)
    intrinsics = debug_intrinsics(module) if rewriter.accepts(DEBUG_RECORDS["#dbg_value"]) else []
    if intrinsics and any(each.debug_records for each in rewriter.instructions()):
        calls_to_records(rewriter, intrinsics)  # LLVM takes no mixture.
    if mine.release != release:
        _check(module.nodes(ir.DINode), {mine.release, theirs.release}, release)
    elif theirs.release != release:
        _check(arrived, {theirs.release}, release)


def _check(nodes: Iterable[object], sources: set[int], release: int) -> None:
    """Refuse a node that breaks a rule which the release has, and one of the sources lacks."""
    for node in nodes:
        if isinstance(node, ir.DINode) and not isinstance(node, ir.DILocation):
            for problem in node_problems(node):
                if problem.rule.holds_in(release) and not all(map(problem.rule.holds_in, sources)):
                    lost = f"LLVM {release} would drop all debug info: {problem.message}"
                    raise LinkError(f"{lost}; {_ADVICE}")
