"""`uselistorder`, which needs one index for each use of its value."""

from __future__ import annotations

from llparse.graphs import reachable
from llparse.ir.code.function import Block
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Phi
from llparse.ir.core.objects import Editable
from llparse.ir.module import Module
from llparse.ir.operands.constants import BlockAddress, Compound, Constant, Splat
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import Local
from llparse.ir.symbols.directives import UseListOrder
from llparse.ir.symbols.globals import GlobalValue
from llparse.messages import counted
from llparse.verifier.report import Report


def check_use_list_orders(report: Report) -> None:
    for order in (each for orders in report.module._orders.values() for each in orders):
        count = _uses(report.module, order)
        if count is not None and count != len(order.indexes):
            has = f"{report.name(order.value)} has {counted(count, 'use')}"
            report.error_at(order.origin, f"{has}, but this orders {len(order.indexes)}")


def _uses(module: Module, order: UseListOrder) -> int | None:
    """Count as LLVM's parser does when it meets the directive. None if that cannot be told."""
    value, uses = order.value, module._editor.uses
    if isinstance(value, (Local, GlobalValue)) or (
        isinstance(value, Compound) and value._tracking and not _may_fold(value)
    ):
        users = uses.direct_users(value)
    else:
        return None  # LLVM shares plain constants with intrinsics that it upgrades, and the like.
    count = 0
    for user in users:
        holders = uses.holders_of(user) if isinstance(user, Compound) else [user]
        if isinstance(user, Compound) and (_may_fold(user) or isinstance(user, BlockAddress)):
            return None
        is_read = any(
            isinstance(each, Editable) and each._origin < order.origin for each in holders
        )
        if is_read and isinstance(user, (Instruction, Constant)):
            is_edge_label = isinstance(user, Phi) and isinstance(value, Block)
            count += 0 if is_edge_label else user._parts().count(value)
    # Until a global is defined, the parser collects its uses on a placeholder.
    return None if isinstance(value, GlobalValue) and value._origin > order.origin else count


def _may_fold(constant: Compound) -> bool:
    """Folding may remove an expression, or make two into one."""
    parts = reachable(
        [constant], lambda each: [p for p in each._parts() if isinstance(p, Compound)]
    )
    return any(isinstance(each, (ConstantExpr, Splat)) for each in parts)
