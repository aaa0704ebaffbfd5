"""The shape of blocks, phis against predecessors, and definitions that dominate their uses."""

from __future__ import annotations

from collections import Counter
from typing import cast

from llparse.analysis.dominance import Dominators
from llparse.ir.code.calls import CallBr, Invoke
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Phi
from llparse.ir.operands.constants import Compound
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import TOKEN
from llparse.messages import counted
from llparse.spec import checks
from llparse.spec.instructions import TERMINATORS
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.report import Report

_MOST_LISTED = 3


def check_flow(report: Report, function: Function) -> bool:
    """Return False if a block is so broken that the edges are not known."""
    blocks = function._chain()._list()
    if sum(not _check_shape(report, block) for block in blocks):
        return False
    if len(blocks) == 1 and _is_straight(blocks[0]):
        return True
    flow = _Flow(report, function)
    flow.check_entry(blocks[0])
    for block in blocks:
        flow.check_block(block)
    return True


def _is_straight(block: Block) -> bool:
    """Tell if a lone block has no phi and no edge, and uses only values that come earlier."""
    earlier: set[Value] = set()
    for instruction in block._instructions._list():
        for value in instruction._operands:
            if value not in earlier and isinstance(value, (Instruction, Block)):
                return False
        if instruction.__class__ is Phi:
            return False
        earlier.add(instruction)
    return True


def _check_shape(report: Report, block: Block) -> bool:
    """Check that a block ends in its only terminator. Parsing ensures this, but edits do not."""
    code = block._instructions._list()
    ends = [each for each in code if each._form.opcode in TERMINATORS]
    if not ends:
        what = "does not end in" if code else "is empty, and needs"
        report.error(block, f"{report.name(block)} {what} a terminator such as 'br' or 'ret'")
    elif ends[0] is not code[-1]:
        message = f"this '{ends[0].opcode}' ends {report.name(block)}, but more follows it"
        report.error(ends[0], message)
    return bool(ends) and ends[0] is code[-1]


class _Flow:
    def __init__(self, report: Report, function: Function) -> None:
        self._report, self._name = report, report.name
        self._tree = Dominators(function)
        self._spans, self._sources = self._tree._spans, self._tree._predecessors
        self._blamed: set[Instruction] = set()

    def check_entry(self, entry: Block) -> None:
        for source in dict.fromkeys(self._sources[entry]):
            message = f"{self._name(entry)} is the entry block, so nothing can branch to it"
            self._report.error(source._instructions[-1], message, entry)

    def check_block(self, block: Block) -> None:
        spans = self._spans
        here = spans[block].start if block in spans else None
        earlier: set[Instruction] = set()
        phis = 0
        for user in block._instructions._list():
            if user.__class__ is Phi:
                is_in_place, phis = phis == len(earlier), phis + 1
                problems = self._phi_problems(user, block, is_in_place)
                self._report.about("invalid-phi").errors(user, problems)
            elif here is not None:
                for value in user._operands:
                    if isinstance(value, Instruction) and value not in earlier:
                        home = value._parent.block
                        if home is block or not self._reaches(value, block, here):
                            problems = self._undominated(value, user, block)
                            self._report.about("use-before-definition").errors(user, problems)
            earlier.add(user)

    def _phi_problems(self, phi: Instruction, block: Block, is_in_place: bool) -> Problems:
        if not is_in_place:
            yield Problem(f"a phi must come before the other instructions of {self._name(block)}")
            return
        if not phi._operands and not self._sources[block]:
            yield Problem("a phi needs an incoming value", rule=checks.EMPTY_PHIS)
        if phi._type is TOKEN:
            yield Problem("a phi cannot have the type 'token'", "token")
        values, sources = phi._operands[::2], cast("list[Block]", phi._operands[1::2])
        if sources != self._sources[block]:
            listed, edges = Counter(sources), Counter(self._sources[block])
            if listed != edges:
                yield self._mismatch(block, listed, edges)
                return
        chosen: dict[Block, Value] = {}
        for value, source in zip(values, sources, strict=True):
            first = chosen.setdefault(source, value)
            if first is not value and _surely_differ(first, value):
                both = f"{self._name(first)} and {self._name(value)}"
                yield Problem(f"this phi has two values for {self._name(source)}: {both}", source)
            elif isinstance(value, Instruction) and not self._arrives(value, source, block):
                yield from self._undominated(value, phi, source)

    def _mismatch(self, block: Block, listed: Counter[Block], edges: Counter[Block]) -> Problem:
        name = self._name
        for source, count in listed.items():
            if source not in edges:
                return Problem(f"{name(source)} is not a predecessor of {name(block)}", source)
            if count != edges[source]:
                has = f"{name(source)} has {counted(edges[source], 'edge')} to {name(block)}"
                return Problem(f"{has}, but this phi has {counted(count, 'value')} for it", source)
        missing = [source for source in edges if source not in listed]
        names = ", ".join(map(name, missing[:_MOST_LISTED]))
        names += f" and {len(missing) - _MOST_LISTED} more" * (len(missing) > _MOST_LISTED)
        branches = "branches" if len(missing) == 1 else "branch"
        return Problem(f"this phi has no value for {names}, which {branches} to {name(block)}")

    def _arrives(self, value: Instruction, source: Block, block: Block) -> bool:
        """Tell if a value is known on the edge from `source` to `block`."""
        if source not in self._spans:
            return True
        if (
            isinstance(value, Invoke)
            and value._parent.block is source
            and value._operands[-2] is block
        ):
            return True
        return self._reaches(value, source, self._spans[source].start)

    def _reaches(self, value: Instruction, block: Block, number: int) -> bool:
        """Tell if each path to a block has defined a value by the block's end."""
        home = value._parent.block
        if home is None or number not in self._spans.get(home, ()):
            return False
        if value.__class__ is Invoke:
            return self._tree._passes_edge(home, cast(Block, value._operands[-2]), number)
        if value.__class__ is CallBr and self._report.surely_applies(checks.CALLBR_RESULT_EDGE):
            return home is block or self._tree._passes_edge(home, value.successors[0], number)
        return True

    def _undominated(self, value: Instruction, user: Instruction, block: Block) -> Problems:
        """Report each value only once, since moving its definition would fix all its uses."""
        if value in self._blamed:
            return
        self._blamed.add(value)
        name, home = self._name(value), value._parent.block
        defined = self._report.line_of(value, "; it is defined")
        if value is user and not isinstance(user, Phi):
            yield Problem(f"{name} is defined in terms of itself; only a phi can do that", value)
        elif value.is_terminator:
            normal = self._name(value.successors[0])
            has = f"{name} only has a value after its '{value.opcode}' returns to {normal}"
            yield Problem(f"{has}, which not every path to this use does{defined}", value)
        elif home is block:
            yield Problem(f"{name} is used before its definition{defined}", value)
        else:
            path = f"{self._name(block)} can be reached without passing {self._name(home)}"
            yield Problem(f"{name} does not dominate this use: {path}{defined}", value)


def _surely_differ(first: Value, second: Value) -> bool:
    """LLVM folds constants, so two spellings may be one value."""
    if isinstance(first, Compound) or isinstance(second, Compound):
        return False
    return not (getattr(first, "is_zero", False) and getattr(second, "is_zero", False))
