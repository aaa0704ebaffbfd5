"""Exception pads, and the edges that lead to them."""

from __future__ import annotations

from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import LandingPad
from llparse.ir.code.terminators import CatchSwitch
from llparse.ir.operands.constants import ConstantNone
from llparse.ir.typesystem.types import PointerType, Type
from llparse.verifier.funclets import check_funclets
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.report import Report

_PADS = ("landingpad", "catchpad", "cleanuppad", "catchswitch")
EXCEPTION_OPCODES = frozenset({*_PADS, "invoke", "resume", "catchret", "cleanupret"})
# What the first operand must be. `none` stands for no pad.
_PARENTS = {
    "catchpad": ("catchswitch",),
    "catchret": ("catchpad",),
    "cleanupret": ("cleanuppad",),
    "cleanuppad": ("catchpad", "cleanuppad", "none"),
    "catchswitch": ("catchpad", "cleanuppad", "none"),
}


def check_pads(report: Report, function: Function, code: list[Instruction]) -> None:
    """`code` has the function's instructions that are in EXCEPTION_OPCODES."""
    needy = (each for each in code if each.opcode in (*_PADS, "resume"))
    if function._personality is None and (first := next(needy, None)):
        report.error(first, f"{function._label} needs a personality to have a '{first.opcode}'")
    carried: Type | None = None
    for each in code:
        report.errors(each, _own_problems(report, each))
        if each.opcode in ("landingpad", "resume"):
            type = each._operands[0]._type if each.is_terminator else each._type
            carried = carried or type
            if type is not carried:
                message = f"all landing pads and resumes need the same type, which is '{carried}'"
                report.error(each, message)
    if code:
        leaders = {block: _leader(block) for block in function._chain()}
        for block in leaders:
            if (terminator := block.terminator) is not None:
                report.errors(terminator, _edge_problems(report, terminator, leaders))
        check_funclets(report, code)


def _leader(block: Block) -> Instruction | None:
    return next((each for each in block._instructions if each.opcode != "phi"), None)


def _own_problems(report: Report, instruction: Instruction) -> Problems:
    opcode, block = instruction.opcode, instruction._placed()
    if opcode in _PADS:
        if _leader(block) is not instruction:
            yield Problem(f"'{opcode}' must come first in {report.name(block)}, but for phis")
        elif block is block._placed()._chain()[0]:
            yield Problem(f"'{opcode}' cannot be in the entry block")
    if isinstance(instruction, LandingPad):
        if not (instruction.is_cleanup or instruction._operands):
            yield Problem("a landing pad needs 'cleanup' or a clause")
        for kind, value in instruction.clauses:
            if kind == "catch" and not isinstance(value._type, PointerType):
                yield Problem(f"'catch' needs a pointer, not '{value._type}'", kind)
    elif opcode in _PARENTS:
        parent = instruction._operands[0]
        found = "none" if isinstance(parent, ConstantNone) else getattr(parent, "opcode", "")
        if found not in _PARENTS[opcode]:
            wanted = " or ".join(f"'{each}'" for each in _PARENTS[opcode])
            yield Problem(f"'{opcode}' needs a {wanted}, not {report.name(parent)}", parent)


def _edge_problems(
    report: Report, terminator: Instruction, leaders: dict[Block, Instruction | None]
) -> Problems:
    targets = terminator.successors
    unwinds = getattr(terminator, "unwind", None) is not None
    for at, target in enumerate(targets):
        leader = leaders[target]
        opcode = "" if leader is None else leader.opcode
        if unwinds and at == len(targets) - 1:
            if opcode not in _PADS or opcode == "catchpad":
                need = "must start with an exception pad to be unwound to"
                yield Problem(f"{report.name(target)} {need}", target)
            elif opcode == "landingpad" and terminator.opcode != "invoke":
                yield Problem(f"'{terminator.opcode}' cannot unwind to a 'landingpad'", target)
        elif isinstance(terminator, CatchSwitch):
            if leader is None or opcode != "catchpad" or leader._operands[0] is not terminator:
                need = "must start with a 'catchpad' within this 'catchswitch'"
                yield Problem(f"{report.name(target)} {need}", target)
        elif opcode in _PADS:
            has = f"{report.name(target)} starts with a '{opcode}'"
            yield Problem(f"{has}, so it can only be reached by unwinding", target)
