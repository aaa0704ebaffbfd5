"""Verify a module again after some of its bodies have been read anew."""

from __future__ import annotations

from collections.abc import Iterable

from llparse.garbage import collection_paused
from llparse.graphs import reachable
from llparse.ir.code.function import Function
from llparse.ir.core.objects import Editable
from llparse.ir.edit.uses import nodes_in, nodes_in_any
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module
from llparse.ir.symbols.globals import GlobalValue
from llparse.verifier import check_program
from llparse.verifier.code import CodeChecker
from llparse.verifier.debuginfo import check_body_debug_info, check_debug_info
from llparse.verifier.problems import Finding
from llparse.verifier.report import Report
from llparse.verifier.symbols import function_problems

# On a global, these depend on no body but its own.
_ABOUT_HEADERS = ("invalid-global", "invalid-signature", "unknown-intrinsic")
# A node that several statements share is reported only at the first of them.
_REPORTED_ONCE = ("invalid-metadata", "invalid-debug-info")


class Verification:
    """The findings of `check_model`, kept up as bodies change. The rules are the same ones.

    Whenever a finding may depend on more than one body, the answer is to verify in full.
    """

    def __init__(self, module: Module) -> None:
        self._module, report = module, Report(module)
        with collection_paused():
            check_program(report)
            check_debug_info(report)
            self.diagnostics = report.diagnostics()
        rooted = self.faulty_nodes = _rooted_nodes(module, {e.owner for e in report.findings})
        """The nodes that later diagnostics may point at."""
        self._lasting = [each for each in report.findings if _lasts(each, rooted)]
        """The findings that no change to another function's body can affect."""
        others = [each for each in report.findings if not _lasts(each, rooted)]
        self._is_revisable = all(_body_of(e) and e.code not in _REPORTED_ONCE for e in others)
        self._due = set(filter(None, map(_body_of, others)))
        """The functions that the next revision verifies: those changed, or with findings."""
        self._sound_nodes: set[Node] = set()
        """Nodes that the full check has reached, and so has found sound."""
        self._unchanged = {each for each in module.functions if not each.is_declaration}

    def will_change(self, function: Function) -> None:
        """Call this before a body is read anew."""
        self._due.add(function)
        if function in self._unchanged:
            self._unchanged.remove(function)
            self._sound_nodes |= _nodes_in([function])

    def revise(self) -> bool:
        """Update `diagnostics`, or return False if only a full check can."""
        if not self._is_revisable or any(e.owner in self._due for e in self._lasting):
            return False
        functions = sorted(self._due, key=lambda each: each._origin)
        nodes = _nodes_in(functions)
        if not nodes <= self._sound_nodes:
            self._sound_nodes |= _nodes_in(self._unchanged)
            self._unchanged.clear()
        if not nodes <= self._sound_nodes:
            return False
        report = Report(self._module)
        code = CodeChecker(report)
        for function in functions:
            report.about("invalid-global").errors(function, function_problems(function))
            code.check(function)
        code.check_intrinsic_uses(e for function in functions for e in function._statements())
        if not check_body_debug_info(report, functions):
            return False
        new = [each for each in report.findings if each not in self._lasting]
        if not all(_body_of(each) or each.owner in self._due for each in new):
            return False
        if not any(each.code in _REPORTED_ONCE for each in new):
            self._due = {e for e in functions if any(e in (f.owner, _body_of(f)) for f in new)}
        report.findings[:] = [*self._lasting, *new]
        self.diagnostics = report.diagnostics()
        return True


def _rooted_nodes(module: Module, owners: set[Editable]) -> set[Node]:
    """Return the nodes among `owners` that named metadata or a function's header leads to."""
    sought = {each for each in owners if isinstance(each, Node)}
    missing, roots = sought.copy(), (*module._named.values(), *module.functions)
    if not sought:
        return sought
    for node in reachable(nodes_in_any(roots), nodes_in):
        missing.discard(node)
        if not missing:
            break
    return sought - missing


def _lasts(finding: Finding, rooted: set[Node]) -> bool:
    if finding.owner in rooted:
        return finding.code == "invalid-debug-info"
    return isinstance(finding.owner, GlobalValue) and finding.code in _ABOUT_HEADERS


def _body_of(finding: Finding) -> Function | None:
    return None if isinstance(finding.owner, GlobalValue) else finding.owner._body


def _nodes_in(functions: Iterable[Function]) -> set[Node]:
    return set(nodes_in_any(each for function in functions for each in function._statements()))
