"""Older forms of inline assembly."""

from __future__ import annotations

from collections.abc import Sequence

from llparse import ir
from llparse.upgrades.rewriter import Rewriter


def upgrade_asm_goto(rewriter: Rewriter, call: ir.CallBr, asm: ir.InlineAsm) -> None:
    """The addresses of the indirect targets were last arguments, and are now `!i` constraints."""
    addresses = [ir.BlockAddress(block) for block in call.targets[1:]]
    count, constraints = len(addresses), asm.constraints.split(",")
    if count and list(call.args[-count:]) == addresses:
        end = next((at for at, each in enumerate(constraints) if each[:1] == "~"), len(constraints))
        constraints[end - count : end] = ["!i"] * count
        set_constraints(rewriter, call, asm, constraints, call.args[:-count])


def set_constraints(
    rewriter: Rewriter,
    call: ir.CallSite,
    asm: ir.InlineAsm,
    constraints: Sequence[str],
    args: Sequence[ir.Value],
) -> None:
    """Give a call of inline assembly other constraints, and more or fewer last arguments."""
    signature = ir.FunctionType(call.type, [arg.type for arg in args])
    pointer = rewriter.module.pointer_type(signature)
    callee = ir.InlineAsm(pointer, signature, asm.assembly, ",".join(constraints), asm.flags)
    rewriter.redirect(call, callee, args)
