"""Edits whose result LLVM would refuse or misread, unless something else follows them."""

import pytest

import llparse
from tests import judge

DEBUG = """define void @f() !dbg !2 {
top:
  br label %end
end:
    #dbg_label(!DILabel(scope: !2, name: "end", file: !1, line: 1), !DILocation(scope: !2))
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = distinct !DISubprogram(name: "f", unit: !0, type: !DISubroutineType(types: !{}))
!3 = !{i32 2, !"Debug Info Version", i32 3}
"""
JUMPS = """@table = private constant [1 x ptr] [ptr blockaddress(@run, %2)]
define ptr @peek() {
  ret ptr blockaddress(@run, %2)
}
define void @run() {
  %1 = load ptr, ptr @table
  indirectbr ptr %1, [label %2]
2:
  ret void
}
"""


def test_no_debug_record_comes_before_a_phi():
    module = llparse.parse(DEBUG)
    build, end = llparse.Builder(module), module.functions["f"].blocks["end"]
    phi = build.at_start(end).add("phi i8 [ 0, %top ]")
    assert (phi.debug_records, len(end.terminator.debug_records)) == ((), 1)
    with pytest.raises(llparse.EditError, match="before a 'phi'"):
        build.before(phi).add("#dbg_value(i8 0, !2, !DIExpression(), !2)")
    judge.assemble(str(module), 22)


def test_an_empty_phi_is_reported_until_it_is_filled():
    module = llparse.parse("define void @f() {\n  ret void\nlost:\n  ret void\n}\n", llvm=14)
    phi = llparse.Builder(module).at_start(module.functions["f"].blocks["lost"]).add("phi i8")
    assert not judge.accepts(str(module), 14)
    assert [each.severity for each in llparse.verify(module)] == ["error"]
    phi.erase()
    assert llparse.verify(module) == []


def test_a_copy_lists_its_compile_unit():
    target = llparse.Module(llvm=22)
    llparse.clone(llparse.parse(DEBUG).functions["f"], into=target)
    assert "#dbg_label" in judge.reprint(str(target), 22)


def test_a_copy_jumps_through_a_table_of_its_own():
    module = llparse.parse(JUMPS, llvm=19)
    copy = llparse.clone(module.functions["run"], name="again")
    (address,) = copy.instructions[0].pointer.initializer.elements
    assert address.block is copy.blocks[1]
    judge.assemble(str(module), 19)


def test_the_address_of_a_block_cannot_go_to_a_module_without_its_function():
    with pytest.raises(llparse.EditError, match="needs the body of @run"):
        llparse.clone(llparse.parse(JUMPS).functions["peek"], into=llparse.Module())


@pytest.mark.parametrize(
    "edit",
    [
        lambda m: m.functions["peek"].move_after(m.functions["run"]),
        lambda m: m.functions["run"].move_before(m.functions["peek"]),
        lambda m: llparse.clone(m.functions["peek"]),
        lambda m: m.named_metadata.setdefault("n").append((m.globals["table"].initializer,)),
    ],
)
def test_a_block_gets_a_name_once_its_address_comes_after_its_function(edit):
    module = llparse.parse(JUMPS, llvm=19)
    edit(module)
    for style in ("preserve", "canonical"):
        assert "blockaddress(@run, %addressed)" in judge.reprint(llparse.unparse(module, style), 19)


def test_new_numbers_stay_within_32_bits():
    top = 2**32 - 1
    module = llparse.parse(
        f"%{top} = type {{}}\ndeclare void @f() #{top}\nattributes #{top} = {{ cold }}\n"
        f"!a = !{{!{top}}}\n!{top} = !{{}}\n"
    )
    module.named_metadata["b"] = [("new",)]
    llparse.Builder(module).add("%0 = type { i8 }\ndeclare void @g(%0) nounwind")
    assert {'!{!"new"}', "{ nounwind }", "type { i8 }"} < {
        line.partition(" = ")[2] for line in judge.reprint(str(module), 22).split("\n")
    }


def test_a_lazy_module_knows_the_intrinsics_that_it_only_calls():
    module = llparse.parse("define void @f() {\n  call void @llvm.trap()\n  ret void\n}", lazy=True)
    assert module.get("llvm.trap") is module.functions["f"].instructions[0].callee


def test_an_unused_binding_is_pointed_out():
    build = llparse.Builder(llparse.Module())
    with pytest.warns(UserWarning, match="'Size'") as caught:
        build.add("@name = global i8 0  ; not %Size", name="g", Size=3)
    assert caught[0].filename == __file__


def test_numbers_follow_edits_between_two_printings():
    body = "".join(f"  add i8 0, {at}\n" for at in range(6))
    module = llparse.parse(f"define void @f(i8) {{\n{body}  ret void\n}}\n", llvm=14)
    function = module.functions["f"]
    edits = [
        lambda code: code[1].erase(),
        lambda code: code[3].move_before(code[0]),
        lambda code: code[2].block.split(code[2]),
        lambda code: setattr(code[0], "name", "first"),
        lambda code: function.add_param(code[0].type),
    ]
    for edit in edits:
        str(function.instructions[3])
        edit(function.instructions)
        printed = judge.reprint(str(module), 14).split("\n")
        assert [f"  {each}" for each in function.instructions] == [
            line for line in printed if line.startswith("  ")
        ]


def test_a_copy_reaches_its_own_table_through_other_variables():
    text = "@root = constant ptr @table\n" + JUMPS.replace("ptr, ptr @table", "ptr, ptr @root")
    copy = llparse.clone(llparse.parse(text).functions["run"])
    table = copy.instructions[0].pointer.initializer
    assert table.initializer.elements[0].function is copy


def test_a_table_that_other_code_can_change_is_not_copied():
    module = llparse.parse(JUMPS.replace("private constant", "global"))
    with pytest.raises(llparse.EditError, match="other code can change"):
        llparse.clone(module.functions["run"])


def test_a_copy_of_a_node_leaves_the_module_as_it_is():
    module = llparse.parse(DEBUG)
    llparse.clone(module.functions["f"].attachments["dbg"])
    assert str(module) == DEBUG


def test_a_phi_that_is_emptied_needs_a_later_release():
    module = llparse.parse(
        "define void @f(ptr %p) {\n ret void\nb:\n phi i8 [0, %b]\n br label %b }"
    )
    phi, _ = module.functions["f"].blocks["b"].instructions
    phi.incoming.clear()
    assert module.llvm == llparse.parse(str(module)).llvm == 16


GROUPS = """\
$alone = comdat any
$pair = comdat any
@text = private unnamed_addr constant [2 x i8] c"a\\00"
@guard = linkonce_odr global i8 0, comdat($pair)
define linkonce_odr ptr @alone() comdat {
  ret ptr @text
}
define linkonce_odr void @pair() comdat {
  ret void
}"""


@pytest.mark.parametrize(
    ("original", "name", "comdat"),
    [("alone", None, "alone"), ("alone", "renamed", "renamed"), ("pair", None, None)],
)
def test_a_copy_is_in_a_comdat_only_if_a_linker_may_take_it_for_the_original(
    original, name, comdat
):
    other = llparse.Module()
    copy = llparse.clone(llparse.parse(GROUPS).functions[original], into=other, name=name)
    assert (copy.comdat and copy.comdat.name) == comdat
    judge.assemble(str(other), 19)


def test_a_copy_brings_its_string_literals():
    other = llparse.parse("@text = global i8 0\n")
    copy = llparse.clone(llparse.parse(GROUPS).functions["alone"], into=other)
    literal = copy.instructions[0].value
    assert str(literal) == '@text.1 = private unnamed_addr constant [2 x i8] c"a\\00"'
