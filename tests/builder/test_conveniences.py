"""The small things that every pass needs."""

import pytest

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
