"""Debug info. LLVM drops what is broken with a warning, so most problems here are warnings.

A node that is reachable from other named metadata is not dropped, so its problems are errors.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse

from llparse.graphs import reachable
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Editable, Part
from llparse.ir.edit.uses import nodes_among
from llparse.ir.meta import debuginfo as di
from llparse.ir.meta.columns import pays_off
from llparse.ir.meta.metadata import DIExpression, DINode, Metadata, MetadataValue, Node
from llparse.ir.module import Module
from llparse.memo import Memo
from llparse.spec import checks
from llparse.spec.checks import DEBUG_INFO_VERSION, Rule
from llparse.spec.linking import DEBUG_INTRINSICS, is_debug_list
from llparse.spec.releases import UNTYPED_SUBPROGRAMS
from llparse.verifier.members import members_of
from llparse.verifier.nodes import (
    expression_problems,
    fragment_problems,
    is_fragment,
    is_plain_location,
    node_problems,
)
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.report import Report

_SUBPROGRAM_TYPES = Rule.after(UNTYPED_SUBPROGRAMS)
_DROPPED = "LLVM will drop all debug info"


def check_debug_info(report: Report, consequence: str = f"; {_DROPPED}") -> None:
    """`consequence` ends the message of each warning about a broken rule."""
    module, report = report.module, report.about("invalid-metadata")
    checker = _Checker(report)
    kept = [each for name, each in module._named.items() if not is_debug_list(name)]
    for holder in checker.reach(kept):
        report.errors(holder, checker.problems(holder))
    kept_units = checker.reached(di.DICompileUnit)
    is_dropped = True
    if _has_version(module):
        is_dropped = False
        for holder, problem in checker.module_problems():
            is_dropped |= report.surely_applies(problem.rule)
            message = problem.message + consequence
            report.warn(holder, problem._replace(message=message), "invalid-debug-info")
    elif first := next(_debug_holders(module), None):
        flag_text = f'!{{i32 2, !"Debug Info Version", i32 {DEBUG_INFO_VERSION}}}'
        message = f"{_DROPPED}, since the module lacks the flag {flag_text}"
        report.warn(first, Problem(message), "invalid-debug-info")
    for unit in kept_units if is_dropped else ():
        lead = "named metadata leads to this compile unit"
        report.error(unit, f"{lead}, so !llvm.dbg.cu must list it and the debug info must be sound")
    # Parsing refuses a DISubprogram that lacks its type, but an edit can make one.
    for subprogram in checker.reached(di.DISubprogram):
        if subprogram._loaded().get("type") is None:
            report.error(subprogram, "this DISubprogram needs 'type'", rule=_SUBPROGRAM_TYPES)


def check_body_debug_info(report: Report, functions: Iterable[Function]) -> bool:
    """Check the statements of some functions, given that the nodes they lead to are sound.

    Return False if their debug info bears on the findings about the rest of the module.
    """
    module, checker = report.module, _Checker(report.about("invalid-metadata"))
    if not _has_version(module):
        return next(_debug_statements(functions), None) is None
    found = [each for function in functions for each in checker.function_problems(function)]
    for holder, problem in found:
        message = f"{problem.message}; {_DROPPED}"
        report.warn(holder, problem._replace(message=message), "invalid-debug-info")
    kept = (each for name, each in module._named.items() if not is_debug_list(name))
    nodes = reachable([n for each in kept for n in nodes_among(each._parts())], _nodes_below)
    return not (found and any(isinstance(each, di.DICompileUnit) for each in nodes))


def _has_version(module: Module) -> bool:
    flag = module.flags.get("Debug Info Version")
    return getattr(flag and flag.value, "value", None) == DEBUG_INFO_VERSION


def _debug_holders(module: Module) -> Iterator[Editable]:
    yield from (each for name, each in module._named.items() if is_debug_list(name))
    yield from (each for each in (*module.globals, *module.functions) if "dbg" in each.attachments)
    yield from _debug_statements(module.functions)


def _debug_statements(functions: Iterable[Function]) -> Iterator[Editable]:
    for function in functions:
        for block in function._chain()._list():
            for each in block._instructions._list():
                if each._records:
                    yield from each._records
                for kind, _ in each._attachments:
                    if kind == "dbg":
                        yield each


def _record_operands(instruction: Instruction) -> list[Part]:
    """Return the label, or the value, variable and expression, that a debug intrinsic is given."""
    callee = instruction._operands[0] if isinstance(instruction, CallSite) else None
    if not isinstance(callee, Function) or callee._name not in DEBUG_INTRINSICS:
        return []
    arguments = instruction._operands[1:]
    # The oldest `llvm.dbg.value` has an offset too. LLVM rewrites or drops those calls.
    if len(arguments) == 4:
        return []
    return [getattr(each, "value", each) for each in arguments[:3]]


class _Checker:
    def __init__(self, report: Report) -> None:
        self._report, self._module = report, report.module
        self._seen: set[Node] = set()
        self._expressions: Memo[list[Problem]] = Memo(lambda each: list(expression_problems(each)))
        self._subprograms: dict[Metadata, di.DISubprogram | None] = {}
        self._described: dict[Node, Function] = {}
        self._unseen_suspects: set[Node] | None = None
        """In a large module, the nodes that are worth looking for and have not been reached."""

    def reach(self, holders: Iterable[Editable]) -> Iterator[Editable]:
        """Yield each holder, and the nodes reachable from it that have not been yielded before.

        What plainly has no problems is left out.
        """
        seen, suspects = self._seen, self._unseen_suspects
        for holder in holders:
            if not isinstance(holder, Instruction) or MetadataValue in map(type, holder._operands):
                yield holder
            if suspects is None:
                if nodes := [each for each in nodes_among(holder._parts()) if each not in seen]:
                    yield from filterfalse(is_plain_location, reachable(nodes, _nodes_below, seen))
            elif suspects:
                for node in reachable(nodes_among(holder._parts()), _nodes_below, seen):
                    if node in suspects:
                        suspects.remove(node)
                        yield node
                        if not suspects:
                            break

    def _clear_sound_nodes(self) -> None:
        """Have `reach` pass over most nodes of a large module, and stop once it has the rest."""
        if pays_off(len(self._module._nodes)):
            from llparse.verifier.suspects import suspects_among

            nodes = list(self._module._editor.uses.nodes())
            self._unseen_suspects = suspects_among(nodes, self._is_suspect) - self._seen

    def _is_suspect(self, node: Node) -> bool:
        """Tell if it matters whether the module leads to a node."""
        if isinstance(node, di.DISubprogram) and node.type is None:
            return True
        return isinstance(node, di.DICompileUnit) or self._any_applies(self.problems(node))

    def _any_applies(self, problems: Iterable[Problem]) -> bool:
        return any(self._report.may_apply(problem.rule) for problem in problems)

    def _code(self) -> Iterator[Editable]:
        """Yield the instructions and records, less those of functions that can add no problem."""
        for function in self._module.functions:
            if self._unseen_suspects is None or self._unseen_suspects:
                yield from function._statements()
                continue
            parts: set[Part] = set()
            for statement in function._statements():
                parts.update(statement._parts())
            if self._any_applies(self._expression_problems(parts)):
                yield from function._statements()

    def reached(self, cls: type[Node]) -> list[Node]:
        return [each for each in self._seen if each.__class__ is cls]

    def problems(self, holder: Editable) -> Problems:
        if isinstance(holder, DINode):
            yield from node_problems(holder)
            if isinstance(holder, di.DILocation):
                return
        yield from self._expression_problems(holder._parts())

    def _expression_problems(self, parts: Iterable[Part]) -> Problems:
        for part in parts:
            if part.__class__ is MetadataValue:
                part = part.value
            if part.__class__ is DIExpression:
                yield from self._expressions[part]

    def module_problems(self) -> Iterator[tuple[Editable, Problem]]:
        module = self._module
        self._clear_sound_nodes()
        for roots in (module._named.values(), module.functions, module.ifuncs, self._code()):
            for holder in self.reach(roots):
                for problem in self.problems(holder):
                    yield holder, problem
        yield from self._unit_problems()
        for variable in module.globals:
            for node in variable.attachments.get_all("dbg"):
                if not isinstance(node, di.DIGlobalVariableExpression):
                    message = "the '!dbg' of a variable must be a DIGlobalVariableExpression"
                    yield variable, Problem(message, "!dbg")
                    continue
                # Unless something else leads there, LLVM looks no further than the variable.
                for each in (node, node._loaded().get("var")):
                    if isinstance(each, Node) and each not in self._seen:
                        yield from ((each, problem) for problem in self.problems(each))
        for function in module.functions:
            yield from ((function, problem) for problem in self._header_problems(function))
            yield from self._body_problems(function)

    def function_problems(self, function: Function) -> Iterator[tuple[Editable, Problem]]:
        """Yield those of the `module_problems` that are in the statements of one function."""
        self._unseen_suspects = set()
        for holder in self.reach(function._statements()):
            yield from ((holder, problem) for problem in self.problems(holder))
        yield from self._body_problems(function)

    def _unit_problems(self) -> Iterator[tuple[Editable, Problem]]:
        listed: set[Metadata] = set()
        for name, named in self._module._named.items():
            if name == "llvm.dbg.cu":
                listed.update(named._nodes)
                if not all(isinstance(each, di.DICompileUnit) for each in listed):
                    yield named, Problem("!llvm.dbg.cu can only list compile units")
            elif name.startswith("llvm.dbg."):
                yield named, Problem("names that start with 'llvm.dbg.' are reserved")
        for node in self.reached(di.DICompileUnit):
            if node not in listed:
                yield node, Problem("this compile unit is not listed in !llvm.dbg.cu")

    def _header_problems(self, function: Function) -> Problems:
        for at, node in enumerate(function.attachments.get_all("dbg")):
            if at:
                yield Problem("a function can have only one '!dbg'", "!dbg")
            elif not isinstance(node, di.DISubprogram):
                yield Problem("the '!dbg' of a function must be a DISubprogram", "!dbg")
            elif node._distinct == function.is_declaration:
                message = "a DISubprogram is distinct exactly if it is a definition's"
                rule = checks.ALWAYS if node._distinct else checks.UNIQUED_DEFINITIONS
                yield Problem(message, "!dbg", rule)
            elif node._distinct and self._described.setdefault(node, function) is not function:
                other = self._report.name(self._described[node])
                yield Problem(f"this DISubprogram already describes {other}", "!dbg")

    def _body_problems(self, function: Function) -> Iterator[tuple[Editable, Problem]]:
        own = function.attachments.get("dbg")
        is_described = isinstance(own, di.DISubprogram)
        arguments: dict[int, di.DILocalVariable] = {}
        subprograms = self._subprograms
        location: Part
        operands: Sequence[Part]
        for statement in function._statements():
            if isinstance(statement, Instruction):
                location, operands = None, ()
                for kind, node in statement._attachments:
                    if kind == "dbg":
                        location = node
                    elif kind == "llvm.loop" and isinstance(own, di.DISubprogram):
                        yield from ((statement, p) for p in self._loop_problems(statement, own))
                if isinstance(statement, CallSite):
                    operands = _record_operands(statement)
                    if location is None and (operands or (own and _is_inlinable(statement))):
                        problem = Problem("this call needs a '!dbg' location")
                        # For a label, LLVM refuses the module instead of dropping its debug info.
                        if operands and isinstance(operands[0], di.DILabel):
                            self._report.errors(statement, [problem])
                        else:
                            yield statement, problem
            else:
                *operands, location = statement._parts()
                if not isinstance(location, di.DILocation):
                    message = "the last operand must be a DILocation"
                    self._report.error(statement, message, location, checks.REFUSED_LOCATIONS)
            if location is None:
                continue
            if not isinstance(location, di.DILocation):
                yield statement, Problem("the location of an instruction must be a DILocation")
                continue
            if is_described and (subprograms.get(location) or self._subprogram(location)) not in (
                own,
                None,
            ):
                message = "this location belongs to another function"
                yield statement, Problem(message, location, checks.FOREIGN_LOCATIONS)
            if len(operands) == 1:
                yield from ((statement, p) for p in self._label_problems(operands[0], location))
            elif len(operands) >= 3:
                known = arguments if own and location._values.get("inlinedAt") is None else {}
                for problem in self._record_problems(operands, location, known):
                    yield statement, problem

    def _loop_problems(self, instruction: Instruction, own: di.DISubprogram) -> Problems:
        for each in members_of(instruction.attachments.get("llvm.loop"))[1:]:
            if isinstance(each, di.DILocation) and self._subprogram(each) not in (own, None):
                message = "a location of this loop belongs to another function"
                yield Problem(message, "!llvm.loop", checks.FOREIGN_LOOPS)

    def _label_problems(self, label: Part, location: di.DILocation) -> Problems:
        if not isinstance(label, di.DILabel):
            yield Problem("the first operand must be a DILabel", label)
        elif self._in_different_functions(label, location):
            yield Problem("the label and the location are in different functions", label)

    def _in_different_functions(self, described: DINode, location: di.DILocation) -> bool:
        if (scope := described._values["scope"]) is (other := location._values["scope"]):
            return False
        owners = self._subprogram(scope), self._subprogram(other)
        return owners[0] is not owners[1] and all(e is not None and e._distinct for e in owners)

    def _record_problems(
        self,
        operands: Sequence[Part],
        location: di.DILocation,
        arguments: dict[int, di.DILocalVariable],
    ) -> Problems:
        variable, expression = operands[1:3]
        if not isinstance(variable, di.DILocalVariable):
            yield Problem("the second operand must be a DILocalVariable", variable)
            return
        if not isinstance(expression, DIExpression):
            yield Problem("the third operand must be a DIExpression", expression)
        if self._in_different_functions(variable, location):
            yield Problem("the variable and the location are in different functions", variable)
        if is_fragment(expression) and "DIFlagArtificial" not in variable.flags:
            yield from fragment_problems(variable, expression)
        if argument := variable._values.get("arg"):
            earlier = arguments.setdefault(argument, variable)
            if earlier is not variable and earlier.name != variable.name:
                yield Problem(
                    f"another variable already stands for argument {variable.arg}", variable
                )

    def _subprogram(self, start: Metadata) -> di.DISubprogram | None:
        """Return the function that a scope is in, or that a location has been inlined into."""
        known, path, node = self._subprograms, [], start
        while node not in known:
            if isinstance(node, di.DISubprogram):
                known[node] = node
                break
            known[node] = None  # This also ends a cycle.
            if isinstance(node, (di.DILocation, di.DILocalScope)):
                path.append(node)
                node = node._values.get("inlinedAt") or node._values.get("scope")
        found = known[node]
        for each in path:
            known[each] = found
        return found


def _nodes_below(node: Node) -> list[Node]:
    values = node._loaded()
    members = values.values() if values.__class__ is dict else values
    if node.__class__ is di.GenericDINode:
        members = node._parts()
    return [each for each in members if isinstance(each, Node)]


def _is_inlinable(instruction: Instruction) -> bool:
    callee = instruction._operands[0] if isinstance(instruction, CallSite) else None
    if not isinstance(callee, Function) or callee.is_declaration:
        return False
    return "dbg" in callee.attachments and callee._linkage not in ("weak", "linkonce")
