"""Exception selectors, which each function numbers in its own way.

A landing pad tells which clause has matched by a number that only `llvm.eh.typeid.for` in the same
function can give. A selector may pass through memory to code on the other side of the border, so
the part works with its caller's numbers throughout.
"""

from __future__ import annotations

from collections.abc import Sequence

from llparse.builder.emitter import Emitter
from llparse.ir.code.calls import CallSite
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import LandingPad
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value

_TYPE_ID = "llvm.eh.typeid.for"


def keep_callers_selectors(code: Sequence[Instruction], outside: Instruction) -> None:
    """`outside` is an instruction just before the code, which stays in the caller."""
    module, function = outside._home(), outside._home_function()
    if function.personality is None:
        return
    asking = [
        e for e in function.instructions if isinstance(e, CallSite) and e._is_call_of(_TYPE_ID)
    ]
    questions = {each.args[0].strip_pointer_casts(): each for each in asking}
    answers: dict[Value, Instruction] = {}

    def ask(question: CallSite, place: Instruction) -> Instruction:
        assert question.called_function is not None
        return Emitter(place).call(question.called_function, *question.args)

    def callers_answer(type_info: Value) -> Instruction:
        if type_info not in answers:
            answers[type_info] = ask(questions[type_info], outside)
        return answers[type_info]

    for pad in (each for each in code if isinstance(each, LandingPad)):
        caught = (value.strip_pointer_casts() for kind, value in pad.clauses if kind == "catch")
        if known := [each for each in caught if each in questions]:
            users, place = set(pad.users), pad.next
            assert place is not None
            own = selector = Emitter(place)(Form("extractvalue", indices=(1,)), pad)
            for each in known:
                matches = Emitter(place)(Form("icmp", word="eq"), own, ask(questions[each], place))
                selector = Emitter(place)("select", matches, callers_answer(each), selector)
            translated = Emitter(place)(Form("insertvalue", indices=(1,)), pad, selector)
            substitute(module, pad, translated, users.__contains__)
    inside = set(code)
    replaced = {e: callers_answer(e.args[0].strip_pointer_casts()) for e in asking if e in inside}
    for question, answer in replaced.items():
        substitute(module, question, answer)
        question.erase()
