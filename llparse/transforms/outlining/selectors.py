"""Exception selectors, which each function numbers in its own way.

A landing pad tells which clause has matched by a number that only `llvm.eh.typeid.for` in the same
function can give. A selector may pass through memory to code on the other side of the border, so
the part works with its caller's numbers throughout.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from llparse.builder.emitter import Emitter
from llparse.ir.code.calls import CallSite
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import LandingPad
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import PointerType

_TYPE_ID = "llvm.eh.typeid.for"


def keep_callers_selectors(code: Sequence[Instruction], outside: Instruction) -> None:
    """`outside` is an instruction just before the code, which stays in the caller."""
    module, function = outside._home(), outside._home_function()
    if function.personality is None:
        return
    asking = [
        e for e in function.instructions if isinstance(e, CallSite) and e._is_call_of(_TYPE_ID)
    ]
    if not asking:
        return
    typeid = asking[0].called_function
    answers: dict[Value, Instruction] = {}

    def ask(type_info: Value, emit: Emitter) -> Instruction:
        assert typeid is not None
        return emit.call(
            typeid, emit.pointer_cast(type_info, cast(PointerType, typeid.params[0].type))
        )

    def callers_answer(type_info: Value) -> Instruction:
        if type_info not in answers:
            answers[type_info] = ask(type_info, Emitter(outside))
        return answers[type_info]

    # A clause that nobody asks for needs the caller's number too, or it might pass for another.
    for pad in (each for each in code if isinstance(each, LandingPad)):
        if caught := [
            value.strip_pointer_casts() for kind, value in pad.clauses if kind == "catch"
        ]:
            users, emit = set(pad.users), Emitter(pad, is_after=True)
            own: Value = emit(Form("extractvalue", indices=(1,)), pad)
            selector = own
            for each in caught:
                selector = emit.choose("eq", own, ask(each, emit), callers_answer(each), selector)
            translated = emit(Form("insertvalue", indices=(1,)), pad, selector)
            substitute(module, pad, translated, users.__contains__)
    inside = set(code)
    replaced = {e: callers_answer(e.args[0].strip_pointer_casts()) for e in asking if e in inside}
    for question, answer in replaced.items():
        substitute(module, question, answer)
        question.erase()
