"""`change_signature`, `take_body`, and turning calls into invokes and back."""

import re

import pytest

import llparse
from llparse import ir
from tests import judge
from tests.transforms.test_moving import accepted, calls_in

TEXT = """\
@table = global [2 x i8*] [i8* bitcast (i32 (i64*, i8, i32, ...)* @g to i8*),
                           i8* blockaddress(@g, %end)]
@pointer = global i32 (i64*, i8, i32, ...)* @g
@other = alias i32 (i64*, i8, i32, ...), i32 (i64*, i8, i32, ...)* @g
declare i32 @personality(...)

; about g
define i32 @g(i64* byval(i64) %a, i8 signext %b, i32 %c, ...) allocsize(2) {
  br label %end ; onward
end:
  ret i32 %c
}

define i32 @f(i64* %p) personality i32 (...)* @personality {
entry:
  %x = tail call i32 (i64*, i8, i32, ...)
    @g(i64* byval(i64) %p, i8 signext 1, i32 2, i16 zeroext 3) ; first
  %y = invoke i32 (i64*, i8, i32, ...)
    @g(i64* byval(i64) %p, i8 signext 4, i32 %x)
    to label %done unwind label %pad
pad:
  %v = phi i32 [ %x, %entry ]
  landingpad { i8*, i32 } cleanup
  br label %done
done:
  %r = phi i32 [ %y, %entry ], [ %v, %pad ]
  ret i32 %r
}
"""
OPAQUE = re.sub(r"i32 \([^()]*\.\.\.\)\*|\w+\*", "ptr", TEXT)


@pytest.fixture(params=[(TEXT, 14), (OPAQUE, 19)], ids=["typed", "opaque"])
def module(request):
    return llparse.parse(request.param[0], llvm=request.param[1])


def test_calls_and_attributes_follow_their_parameters(module):
    g, f = module.functions["g"], module.functions["f"]
    a, _, c = g.params
    wide = ir.IntType(64)

    def fill(call):
        return [llparse.Builder(module).before(call).add("zext %v to i64", v=call.args[1]), 0.5]

    llparse.change_signature(g, [c, wide, a, ir.FloatType("double")], fill, allow_other_uses=True)
    printed = accepted(module)
    assert re.search(r"@g\(i32 %c, i64 %0, \S+ byval\(i64\) %a, double %1, \.\.\.\)", printed)
    assert re.search(
        r"@g\(i32 2, i64 %0, \S+ byval\(i64\) %p, double 5\S+, i16 zeroext 3\)", printed
    )
    assert "allocsize(0)" in printed
    assert [each.callee for each in calls_in(f)] == [g, g]
    assert module.globals["pointer"].initializer.strip_pointer_casts() is g


@pytest.mark.parametrize(
    ("pick", "fill", "reason"),
    [
        (lambda a, b, c: [a, b], None, "%c still has 1 user"),
        (lambda a, b, c: [c, c], None, "twice"),
        (lambda a, b, c: [c, 3], None, "neither a type nor"),
        (lambda a, b, c: [c, c.type], None, "'fill' must give"),
        (lambda a, b, c: [c, c.type], lambda call: [], "must give 1 argument"),
        (lambda a, b, c: [c, c.type], lambda call: [call.args[0]], "'i32'"),
    ],
)
def test_a_refused_signature_changes_nothing(module, pick, fill, reason):
    before, g = str(module), module.functions["g"]
    with pytest.raises(llparse.EditError, match=reason):
        llparse.change_signature(g, pick(*g.params), fill, allow_other_uses=True)
    assert str(module) == before


def test_take_body_brings_comments_names_and_block_addresses(module):
    g, build = module.functions["g"], llparse.Builder(module)
    module.aliases["other"].erase()
    ret = g.instructions[-1]
    with pytest.raises(llparse.EditError, match="uses %c, but @short has no parameter 2"):
        build.declare("i32 @short(i8)").take_body(g)
    with pytest.raises(llparse.EditError, match="returns 'void'"):
        build.declare("void @nothing(i8, i8, i32)").take_body(g)
    new = build.declare("i32 @new(i1, i8, i32, i64)")
    new.take_body(g)
    assert (g.is_declaration, ret.function, ret.value) == (True, new, new.params["c"])
    assert "blockaddress(@new, %end)" in accepted(module)
    assert "br label %end ; onward" in str(module)


def test_a_call_becomes_an_invoke_and_back(module):
    f = module.functions["f"]
    call, invoke = calls_in(f)
    assert call.to_invoke(f.blocks["pad"]) is call
    phi = f.locals["v"]
    phi.incoming.append((ir.ConstantInt(phi.type, 0), call.block))
    assert f.locals["r"].value_for(invoke.block) is invoke
    assert accepted(module).count("invoke") == 2
    invoke.to_call()
    assert phi.incoming == [(ir.ConstantInt(phi.type, 0), call.block)]
    call.to_call()
    assert phi.block is None
    assert "invoke" not in judge.reprint(str(module), module.llvm)
    assert call.trailing_comment == "; first"


def test_a_moved_body_keeps_its_own_copy_of_a_byval_parameter():
    module = llparse.parse("""
declare void @called(ptr)
@user = global ptr @called
define void @f(ptr byval(i8) %p) {
  store i8 9, ptr %p
  ret void
}""")
    with pytest.raises(llparse.EditError, match="'byval'"):
        module.functions["called"].take_body(module.functions["f"])
    llparse.Builder(module).declare("void @new(ptr)").take_body(module.functions["f"])
    assert "define void @new(ptr byval(i8) %p)" in accepted(module)


def test_a_call_through_an_alias_fixes_a_signature(module):
    g, f = module.functions["g"], module.functions["f"]
    calls_in(f)[0].callee = module.aliases["other"]
    with pytest.raises(llparse.EditError, match="through @other"):
        llparse.change_signature(g, g.params[2:])
