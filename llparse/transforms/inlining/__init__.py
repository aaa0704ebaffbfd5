"""Put a function's body in the place of a call."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import cast

from llparse.builder.block_copies import add_copy_of_block, copied_code, link_copies
from llparse.builder.calls import fit_calls, musttail_before
from llparse.builder.emitter import Emitter
from llparse.ir import Cast, Ret
from llparse.ir.code.calls import CallSite, Invoke
from llparse.ir.code.function import Block, Statement
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import expect, words_in
from llparse.ir.edit.compatibility import make_calls_strict
from llparse.ir.edit.editor import editor_of
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import VOID, PointerType
from llparse.transforms.inlining.exceptions import enter_funclet, route_exceptions
from llparse.transforms.inlining.promises import merge_headers, pass_on_scopes, weaken_tail_calls
from llparse.transforms.inlining.refusals import inlinable_callee
from llparse.transforms.inlining.stack import (
    free_dynamic_allocas,
    hoist_allocas,
    passed_arguments,
    static_allocas,
)


def inline(call: CallSite, *, allow_loss: Iterable[str] = ()) -> None:
    """Replace a `call` or an `invoke` by a copy of its callee's body. The callee stays.

    It ignores `noinline` and other hints. If the code could mean something else in the caller,
    this raises EditError, which says why. `allow_loss` names the attributes, or the linkage, that
    are not to stand in the way.
    """
    module = expect(call, CallSite, "what is inlined")._home()
    callee, caller = inlinable_callee(call, words_in(allow_loss)), call._home_function()
    with module.transaction():
        # A function that calls itself changes as we go, so its code is listed first.
        blocks = list(callee.blocks)
        chunks = [list(each._statements()) for each in blocks]
        static = static_allocas(callee)
        values = passed_arguments(call, callee)
        code = _insert_body(call, blocks, chunks, values)
        if "strictfp" in caller.attributes and "strictfp" not in callee.attributes:
            make_calls_strict(code)
        merge_headers(caller, callee)
        if callee.subprogram is None:
            _locate_at(call, code)
        allocas = [cast(Instruction, values[each]) for each in static]
        hoist_allocas(allocas, caller)
        pass_on_scopes(call, code)
        weaken_tail_calls(call, code)
        free_dynamic_allocas(code, set(allocas), call)
        enter_funclet(call, code)
        fit_calls(caller, code)
        if isinstance(call, Invoke):
            route_exceptions(call, code)
        _return_to(call, [each for each in code if isinstance(each, Ret)])


def _insert_body(
    call: CallSite,
    blocks: Sequence[Block],
    chunks: Sequence[Sequence[Statement]],
    values: dict[Value, Value],
) -> list[Instruction]:
    """Copy the callee's entry to where the call is, and its other blocks after that.

    The call moves on to a block of its own, where the returns will lead. If there is just one, its
    block is that one, so that straight code stays straight.
    """
    head = last = call._placed()
    caller = head._placed()
    ends = (cast(Instruction, chunk[-1]) for chunk in chunks)
    returns = [each for each in ends if each.opcode == "ret"]
    merging = returns[0].block if len(returns) == 1 and not musttail_before(returns[0]) else None
    values[blocks[0]] = head
    for block in blocks[1:]:
        values[block] = last = add_copy_of_block(block, caller, last)
    copies = copied_code(chunks, values, caller, call, is_inlined=True)
    if merging is None:
        name = call.called_function and call.called_function.name
        tail = caller.add_block(caller.unique_name(f"{(name or 'call')[:80]}.exit"), last)
    else:
        tail = cast(Block, values[merging])
    if tail is not head:
        _move_on(call, tail)
    for block, chunk in zip(blocks, copies, strict=True):
        copy = cast(Block, values[block])
        link_copies(chunk, copy, call if copy is tail else None)
    return [each for chunk in copies for each in chunk if isinstance(each, Instruction)]


def _move_on(call: CallSite, tail: Block) -> None:
    """Move the call and what follows to `tail`. Leave its debug records, ahead of the new code."""
    head, records = call._placed(), call.debug_records
    head._move_tail(call, tail)
    for record in records:
        editor_of(head).move(record, head, None)


def _locate_at(call: CallSite, code: Sequence[Instruction]) -> None:
    """The code of a function with no debug info counts as a part of the call's line."""
    for each in code:
        if each.opcode not in ("alloca", "phi") and "dbg" not in each.attachments:
            editor_of(call).set(each, attachments=call._debug_attachment + each._attachments)


def _return_to(call: CallSite, returns: Sequence[Ret]) -> None:
    """Turn the callee's returns into branches to the call, which then gives way to their value."""
    module, tail = call._home(), call._placed()
    incoming: list[Value] = []
    for each in returns:
        block = each._placed()
        if musttail_before(each):
            _return_from_caller(each)
            continue
        incoming += (*each.operands, block)
        if block is not tail:
            Emitter(each)("br", tail)
        module._editor.unlink(each)
    name = call.name
    module._editor.rename(call, None)
    if call.type is not VOID and call.users:
        result = incoming[0] if incoming else module._unknown(call.type)
        if len(incoming) > 2:
            result = Emitter(tail.instructions[0])(
                Form("phi", type=call.type), *incoming, name=name
            )
        # In code that cannot be reached, a call may be given its own result.
        substitute(module, call, module._unknown(call.type) if result is call else result)
    call.erase()


def _return_from_caller(ret: Ret) -> None:
    """A `musttail` call that is inlined at another one stays, and so does its `ret`."""
    wanted = ret._home_function().return_type
    if (value := ret.value) is not None and value.type is not wanted:
        if isinstance(value, Cast) and value.opcode == "bitcast":
            value = value.value
        cast_in_callee = ret.previous
        result = Emitter(ret).pointer_cast(value, cast(PointerType, wanted))
        editor_of(ret).set(ret, operands=[result])
        if cast_in_callee is not None and cast_in_callee.opcode == "bitcast":
            cast_in_callee.erase()
