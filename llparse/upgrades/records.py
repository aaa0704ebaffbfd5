"""Calls of `llvm.dbg.*`, which became debug records."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from llparse import ir
from llparse.spec.instructions import DEBUG_RECORD_OPERANDS, DEBUG_RECORDS
from llparse.spec.linking import DEBUG_INTRINSICS
from llparse.upgrades.rewriter import Rewriter


def debug_intrinsics(module: ir.Module) -> list[ir.Function]:
    return [found for name in DEBUG_INTRINSICS if (found := module.functions.get(name))]


def upgrade_debug_calls(rewriter: Rewriter) -> Iterator[object]:
    if rewriter.accepts(DEBUG_RECORDS["#dbg_value"]) and (
        found := debug_intrinsics(rewriter.module)
    ):
        yield found[0]
        calls_to_records(rewriter, found)


def calls_to_records(rewriter: Rewriter, intrinsics: list[ir.Function]) -> None:
    code = rewriter.calls() if intrinsics else ()
    calls = [each for each in code if isinstance(each, ir.Call) and each.callee in intrinsics]
    if all(map(_is_well_formed, calls)):  # LLVM takes no mixture of calls and records.
        for call in calls:
            _make_record(rewriter, call)
        for function in intrinsics:
            rewriter.remove(function)


def _callee_name(call: ir.CallSite) -> str:
    """`call.intrinsic` will not do, since the target may lack the intrinsic."""
    return (call.called_function and call.called_function.name) or ""


def _keyword(call: ir.Call) -> str:
    return "#dbg_" + _callee_name(call).removeprefix("llvm.dbg.").replace("addr", "value")


def _is_well_formed(call: ir.Call) -> bool:
    wanted = DEBUG_RECORD_OPERANDS[_keyword(call)][:-1]
    return (
        "dbg" in call.attachments
        and len(call.operands) == len(wanted) + 1
        and all(
            isinstance(each, ir.MetadataValue)
            and (not needs_node or isinstance(each.value, (ir.Node, ir.DIExpression)))
            for each, needs_node in zip(call.operands[1:], wanted, strict=True)
        )
    )


def _make_record(rewriter: Rewriter, call: ir.Call) -> None:
    wrapped = (each.value for each in call.args if isinstance(each, ir.MetadataValue))
    operands = [*wrapped, call.attachments["dbg"]]
    if _callee_name(call) == "llvm.dbg.addr" and isinstance(operands[2], ir.DIExpression):
        operands[2] = dereferenced(operands[2])
    if isinstance(operands[0], ir.MDTuple) and operands[0]:  # an old way to say "no value"
        operands[0] = ir.MDTuple()
    record = ir.DebugRecord(_keyword(call), operands, call._origin)  # it takes the call's line
    rewriter.editor.link(record, call._placed(), call)
    rewriter.remove(call)


def split_fragment(expression: ir.DIExpression) -> tuple[Sequence[str | int], Sequence[str | int]]:
    elements = expression.elements
    at = len(elements) - 3 * (elements[-3:-2] == ("DW_OP_LLVM_fragment",))
    return elements[:at], elements[at:]


def dereferenced(expression: ir.DIExpression) -> ir.DIExpression:
    head, fragment = split_fragment(expression)
    return ir.DIExpression((*head, "DW_OP_deref", *fragment))
