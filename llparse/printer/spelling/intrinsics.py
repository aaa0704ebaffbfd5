"""What llvm-dis writes for intrinsics beyond what the module says."""

from __future__ import annotations

from llparse.ir.attrs.effects import reduce_clauses
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.semantics.intrinsics import DeclaredAttributes, Intrinsic, find_intrinsic
from llparse.printer.spelling.speller import Speller
from llparse.spec.effects import FP_CLASSES
from llparse.spec.intrinsics.comments import ARGUMENT_COMMENTS, ArgumentComment
from llparse.spec.releases import PRINTS_UNKNOWN_INTRINSICS


def _intrinsic(speller: Speller, function: object) -> Intrinsic | None:
    if isinstance(function, Function) and function.is_intrinsic:
        return find_intrinsic(function._name or "", speller.release)
    return None


def header_attributes(speller: Speller, function: Function) -> DeclaredAttributes:
    """A release replaces the attributes of an intrinsic with its own on reading."""
    intrinsic = _intrinsic(speller, function) if speller.respells else None
    if intrinsic and intrinsic.match(function._value_type) is not None:
        return intrinsic.attributes(function._value_type)
    params = tuple([each._attributes for each in function._params])
    return DeclaredAttributes(function._attributes, function._return_attributes, params)


def unknown_intrinsic_comment(speller: Speller, function: Function) -> list[str]:
    is_marked = function.is_intrinsic and PRINTS_UNKNOWN_INTRINSICS.holds_in(speller.release)
    return ["; Unknown intrinsic"] if is_marked and not _intrinsic(speller, function) else []


def commented_parameters(speller: Speller, callee: object) -> list[ArgumentComment]:
    intrinsic = _intrinsic(speller, callee) if speller.respells else None
    rows = ARGUMENT_COMMENTS.get(intrinsic.stem, ()) if intrinsic else ()
    return [row for row in rows if row.releases.holds_in(speller.release)]


def argument_comments(speller: Speller, call: Instruction) -> dict[int, str]:
    """Return the comment that goes before each argument that has one."""
    if call._form.opcode != "call":
        return {}
    arguments = call._operands[1 : 1 + len(call._form.arg_attributes)]
    return {
        row.at: f"/* {_comment(row, value.unsigned, speller.release)} */ "
        for row in commented_parameters(speller, call._operands[0])
        for value in arguments[row.at : row.at + 1]
        if isinstance(value, ConstantInt)
    }


def _comment(row: ArgumentComment, value: int, release: int) -> str:
    if row.label is not None:
        return f"{row.label}={''.join(row.words[value : value + 1])}"
    if not 0 < value <= FP_CLASSES["all"].bits:
        return "(none)"
    ((_, words),) = reduce_clauses("nofpclass", ((None, (str(value),)),), release)
    return f"({' '.join(words)})"
