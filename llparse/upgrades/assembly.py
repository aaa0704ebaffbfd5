"""Older forms of inline assembly."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from llparse import ir
from llparse.upgrades.rewriter import Rewriter


def upgrade_markers(rewriter: Rewriter) -> Iterator[object]:
    """Correct the comment sign in the marker that Objective-C puts after some calls on Arm."""
    for call in rewriter.calls():
        asm = call.callee
        if not (isinstance(asm, ir.InlineAsm) and (text := asm.assembly).startswith("mov\tfp")):
            continue
        if "objc_retainAutoreleaseReturnValue" in text and "# marker" in text:
            yield call
            text = text.replace("# marker", "; marker", 1)
            pointer = rewriter.module.pointer_type(asm.function_type)
            new = ir.InlineAsm(pointer, asm.function_type, text, asm.constraints, asm.flags)
            rewriter.redirect(call, new)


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
