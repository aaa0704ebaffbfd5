"""What runs in parallel to a list follows every operation on it, as in a list of pairs."""

import pytest

import llparse
from llparse import ir
from tests import judge

# Each takes a list and a new item.
OPERATIONS = {
    "append": lambda items, new: items.append(new),
    "insert": lambda items, new: items.insert(1, new),
    "extend": lambda items, new: items.extend([new]),
    "pop": lambda items, new: items.pop(),
    "pop the first": lambda items, new: items.pop(0),
    "remove": lambda items, new: items.remove(items[1]),
    "reverse": lambda items, new: items.reverse(),
    "clear": lambda items, new: items.clear(),
    "delete a slice": lambda items, new: items.__delitem__(slice(1, 3)),
    "delete every other": lambda items, new: items.__delitem__(slice(None, None, -2)),
    "grow a slice": lambda items, new: items.__setitem__(slice(1, 2), [new, items[1]]),
    "filter": lambda items, new: items.__setitem__(slice(None), [items[3], items[0]]),
}
CALL = """declare void @f(...)
define void @g(ptr %a, ptr %b, ptr %c, ptr %d, ptr %new) {
  call void (...) @f(ptr align 1 %a, ptr align 2 %b, ptr align 4 %c, ptr align 8 %d)
  ret void
}
"""
SWITCH = """define void @f(i8 %x) {
  switch i8 %x, label %end [ i8 1, label %end  i8 2, label %end  i8 3, label %end
                             i8 4, label %end ], !prof !0
end:
  switch i8 %x, label %end [ i8 1, label %end  i8 2, label %end  i8 3, label %end
                             i8 4, label %end ], !prof !0
}
!0 = !{!"branch_weights", !"expected", i32 9, i32 10, i32 20, i32 30, i32 40}
"""


def weights(terminator):
    return [each.value for each in terminator.attachments["prof"] if not isinstance(each, str)]


@pytest.mark.parametrize("name", OPERATIONS)
def test_attributes_follow_their_arguments(name):
    function = llparse.parse(CALL).functions["g"]
    call, new = function.instructions[0], function.params["new"]
    expected = list(zip(call.args, (1, 2, 4, 8), strict=True))
    OPERATIONS[name](expected, (new, None))
    OPERATIONS[name](call.args, new)
    found = zip(call.args, call.arg_attributes, strict=True)
    assert [(arg, attributes.get("align")) for arg, attributes in found] == expected


def test_an_argument_that_is_passed_twice_keeps_its_own_attributes():
    call = llparse.parse(CALL.replace("2 %b", "2 %a")).functions["g"].instructions[0]
    del call.args[0]
    assert "@f(ptr align 2 %a, ptr align 4 %c" in str(call)


@pytest.mark.parametrize("name", OPERATIONS)
def test_weights_follow_their_cases(name):
    module = llparse.parse(SWITCH)
    switch, other = module.functions["f"].instructions
    expected = [(1, 10), (2, 20), (3, 30), (4, 40)]
    OPERATIONS[name](expected, (7, 0))
    OPERATIONS[name](switch.cases, (7, switch.default))
    assert [9, *(weight for _, weight in expected)] == weights(switch)
    assert [value for value, _ in expected] == [value.value for value, _ in switch.cases]
    assert weights(other) == [9, 10, 20, 30, 40]
    judge.assemble(str(module), 22)


def test_sorted_cases_keep_their_weights():
    switch = llparse.parse(SWITCH).functions["f"].instructions[0]
    switch.cases[:] = sorted(switch.cases, key=lambda case: -case[0].value)
    assert weights(switch) == [9, 40, 30, 20, 10]


def test_a_second_case_for_a_value_is_refused():
    switch = llparse.parse(SWITCH).functions["f"].instructions[0]
    switch.cases.pop()
    switch.cases.append((4, switch.default))
    for change in (switch.cases.append, lambda case: switch.cases.__setitem__(0, case)):
        with pytest.raises(llparse.EditError, match="already has a case"):
            change((4, switch.default))


def test_the_weights_of_a_branch_follow_its_targets():
    module = llparse.parse("""define void @f(i1 %c) {
  br i1 %c, label %a, label %b, !prof !{!"branch_weights", i32 1, i32 2}
a:
  ret void
b:
  ret void
}""")
    branch = module.functions["f"].instructions[0]
    branch.targets.reverse()
    assert weights(branch) == [2, 1]
    branch.targets = branch.targets[::-1]
    assert weights(branch) == [1, 2]
    branch.operands[:] = [branch.targets[0]]
    assert str(branch) == "br label %a"


def test_allocsize_and_callbacks_follow_their_parameters():
    module = llparse.parse("""\
declare !callback !{!{i64 1, i64 0, i64 2, i1 false}} ptr @f(i8, ptr, i32, i64) allocsize(2, 3)
define void @g() {
  %p = call ptr @f(i8 0, ptr null, i32 1, i64 2) allocsize(2, 3)
  ret void
}""")
    function, call = module.functions["f"], module.functions["g"].locals["p"]
    function.params[0].erase()
    del call.args[0]
    assert function.attributes["allocsize"] == call.attributes["allocsize"] == (1, 2)
    assert [each.value for each in function.attachments["callback"][0]] == [0, -1, 1, 0]
    judge.assemble(str(module), 22)
    function.params[2].erase()
    call.args.pop()
    assert "allocsize" not in str(module)


def test_a_call_takes_the_present_type_of_the_callee_that_is_assigned():
    module = llparse.parse("declare i8 @f()\ndefine void @g() {\n  call i8 @f()\n  ret void\n}")
    call, callee = module.functions["g"].instructions[0], module.functions["f"]
    callee.return_type = ir.IntType(16)
    call.callee = callee
    assert call.type is ir.IntType(16)


def test_arguments_take_their_attributes_to_another_callee():
    module = llparse.parse(CALL + "declare void @h(...)\n")
    call = module.functions["g"].instructions[0]
    call.retarget(module.functions["h"], [*call.args[1:], call.args[0]])
    call.args += [call.args[0]]
    assert "@h(ptr align 2 %b, ptr align 4 %c, ptr align 8 %d, ptr align 1 %a, ptr %b)" in str(call)


TWICE = """\
declare void @f(ptr byval(i64), ptr)
declare void @plain(ptr)
define void @g(ptr %p, ptr %q, ptr %callee) {
  call void @f(ptr byval(i64) %p, ptr %p)
  call void %callee(ptr byval(i64) %p, ptr %p)
  call void %callee(ptr nonnull %p, ptr %p)
  ret void
}"""


def test_the_callee_tells_which_of_two_equal_arguments_stays():
    module = llparse.parse(TWICE)
    call = module.functions["g"].instructions[0]
    call.retarget(module.functions["plain"], call.args[1:])
    assert str(call) == "call void @plain(ptr %p)"


def test_equal_arguments_that_are_passed_differently_are_never_guessed():
    _, by_value, promised, _ = llparse.parse(TWICE).functions["g"].instructions
    with pytest.raises(llparse.EditError, match="%p is passed more than once"):
        by_value.args = by_value.args[1:]
    promised.args = promised.args[1:]
    assert str(promised) == "call void %callee(ptr %p)"


def test_an_argument_that_keeps_its_place_is_not_taken_for_an_equal_one():
    module = llparse.parse(TWICE)
    (p, q, callee), call = module.functions["g"].params, module.functions["g"].instructions[0]
    call.retarget(callee, [q, p])
    assert str(call) == "call void %callee(ptr byval(i64) %q, ptr %p)"


@pytest.mark.parametrize("number", [256, -129])
def test_a_case_must_fit_its_type(number):
    text = "define void @f(i8 %x) {\n  switch i8 %x, label %a []\na:\n  ret void\n}"
    switch = llparse.parse(text).functions["f"].instructions[0]
    switch.cases += [(255, switch.default), (-128, switch.default)]
    with pytest.raises(llparse.EditError, match="does not fit in 'i8'"):
        switch.cases.append((number, switch.default))
