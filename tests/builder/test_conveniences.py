"""The small things that every pass needs."""

import pytest
from hypothesis.vendor.pretty import pretty

import llparse
from llparse import ir
from tests import judge

TEXT = """\
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
define i32 @f(ptr %p, i32) !dbg !3 {
  br label %outer
outer:
  %2 = phi i32 [ 0, %1 ], [ %3, %latch ]
  br label %inner
dead:
  br label %inner
latch:
  br i1 true, label %outer, label %end
inner:
    #dbg_value(i32 %0, !6, !DIExpression(), !5)
  %3 = mul i32 %0, %0, !dbg !5
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 1, i1 false)
  br i1 true, label %inner, label %latch
end:
  ret i32 0
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 7, scope: !3)
!6 = !DILocalVariable(name: "n", scope: !3)
"""


@pytest.fixture
def function():
    return llparse.parse(TEXT).functions["f"]


def names(blocks):
    return [block.name for block in blocks]


def test_values_are_found_by_the_numbers_that_they_print_with(function):
    assert [function.locals[n].reference for n in range(4)] == ["%0", "%1", "%2", "%3"]
    product = function.locals[3]
    new = llparse.Builder(function.module).before(product).add("add i32 1, 2")
    assert (function.locals[3], function.locals[4], 5 in function.locals) == (new, product, False)
    assert list(function.locals) == ["p", "outer", "dead", "latch", "inner", "end"]


def test_users_operands_and_intrinsics(function):
    count, product = function.params[1], function.locals[3]
    assert (len(count.users), count.non_debug_users) == (2, [product])
    assert (product.next.intrinsic, function.blocks[1].first_non_phi.opcode) == (
        "llvm.memset",
        "br",
    )
    product.replace_operand(count, function.locals[2])
    assert str(product) == "%3 = mul i32 %2, %2, !dbg !5"
    with pytest.raises(llparse.EditError, match="%0 is no operand"):
        product.replace_operand(count, count)


def test_block_orders_and_loops(function):
    assert names(llparse.reverse_postorder(function)) == [None, "outer", "inner", "latch", "end"]
    found = [(loop.depth, names(loop.exits)) for loop in llparse.loops(function)]
    assert found == [(1, ["end"]), (2, ["latch"])]


@pytest.mark.parametrize(
    ("release", "spelling"), [(14, "i8 addrspace(1)*"), (19, "ptr addrspace(1)")]
)
def test_pointer_type(release, spelling):
    assert str(llparse.Module(llvm=release).pointer_type(ir.IntType(8), 1)) == spelling


def test_new_code_gets_the_location_of_its_place(function):
    product, build = function.locals[3], llparse.Builder(function.module)
    place, other = build.after(product), ir.DILocation(line=9, scope=function.subprogram)
    made = [place.add("fence seq_cst"), place.add("fence seq_cst")]  # The second is prepared.
    made.append(place.add("fence seq_cst, !dbg !own", own=other))
    place.debug_location = None
    made.append(place.add("fence seq_cst"))
    assert [each.debug_location for each in made] == [*[product.debug_location] * 2, other, None]
    assert (place.block, build.at_start(product.block).debug_location) == (product.block, None)
    product.debug_location = other
    assert "!DILocation(line: 9" in judge.reprint(str(function.module), 19)
    product.debug_location = function.subprogram = None
    assert "!dbg" not in str(product) + str(function).split("\n")[0]


SMALL = """\
@v = global i8 0
declare void @g(i16, ptr, float)
define i64 @f(i64 %x, i8 %y, i1 %c, ptr %p, float %r) {
  call void @g(i16 1, ptr %p, float %r)
  ret i64 0
}
"""


class Index:
    """As an integer of NumPy."""

    def __index__(self):
        return 3


@pytest.mark.parametrize(
    ("text", "bindings", "expected"),
    [
        ("sub 0, %x\nsub 0, %y", {}, "sub i8 0, %y"),
        ("icmp ne null, %p", {}, "icmp ne ptr null, %p"),
        ("fsub 1.0, %r", {}, "fsub float 1.000000e+00, %r"),
        ("select true, -1, %y", {}, "select i1 true, i8 -1, i8 %y"),
        ("select %k, null, @v", {"k": 1}, "select i1 true, ptr null, ptr @v"),
        ("call @g(2, null, 0.5)", {}, "call void @g(i16 2, ptr null, float 5.000000e-01)"),
        ("getelementptr [4 x i8], %p, 0, %i", {"i": Index()}, "ptr %p, i64 0, i32 3"),
        ("getelementptr [4 x i8], %p, %i", {"i": range(2)}, "ptr %p, i64 0, i32 1"),
        ("store %b, %p", {"b": False}, "store i1 false, ptr %p"),
    ],
)
def test_a_number_takes_the_type_that_its_place_implies(text, bindings, expected):
    f = llparse.parse(SMALL, llvm=19).functions["f"]
    place = llparse.Builder(f.module).before(f.blocks[0].terminator)
    for _ in range(2):  # The second time, the snippet is prepared.
        place.add(text, **bindings)
    assert judge.reprint(str(f.module), 19).count(expected) == 2


@pytest.mark.parametrize(
    ("text", "message"), [("store 0, %p", "nothing implies one"), ("sub 256, %y", "does not fit")]
)
def test_a_number_with_no_type_that_fits_is_refused(text, message):
    f = llparse.parse(SMALL, llvm=19).functions["f"]
    with pytest.raises(llparse.EditError, match=message):
        llparse.Builder(f.module).before(f.blocks[0].terminator).add(text)


def test_views_and_foreign_integers_are_taken():
    f = llparse.parse(SMALL, llvm=19).functions["f"]
    call = f.instructions[0]
    assert llparse.Builder(f.module).after(call).add("call @g(%a)", a=call.args).args == call.args
    assert str(ir.ArrayType(ir.IntType(Index()), Index())) == "[3 x i3]"
    assert str(ir.ConstantInt(ir.IntType(8), Index())) == "i8 3"


def test_pretty_printers_show_a_screenful_of_text():
    module = llparse.parse(SMALL + "".join(f"@g{n} = global i8 0\n" for n in range(100)))
    f = module.functions["f"]
    assert pretty(f) == SMALL[SMALL.index("define") : -1]
    assert pretty(module).splitlines()[-1] == "; ... and 57 more lines"
    assert "call void @g" in f._repr_svg_()
    assert module.functions["g"]._repr_svg_() is None
