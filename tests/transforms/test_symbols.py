"""Copies and links, in which a name, a comdat or debug info ties a global to its module."""

import pytest

import llparse
from llparse import ir
from tests import judge
from tests.ir.edits.test_symbols import INLINE, WINDOWS, calling, exit_status


@pytest.mark.parametrize(
    ("linkage", "made_up", "chosen"),
    [
        ("available_externally dllimport", "internal", "weak_odr"),
        ("linkonce_odr hidden", "internal", "weak_odr"),
        ("linkonce", "internal", "weak"),
        ("weak", "internal", "weak"),
        ("", "external", "external"),
    ],
)
def test_a_copy_defines_its_new_name(linkage, made_up, chosen):
    module = llparse.parse(f"define {linkage} void @f() {{\n  ret void\n}}\n")
    assert llparse.clone(module.functions["f"]).linkage == made_up
    assert llparse.clone(module.functions["f"], name="g").linkage == chosen
    assert llparse.verify(module) == []


def test_the_copies_that_two_files_make_of_an_inline_function_stay_apart(tmp_path):
    modules = [llparse.parse(INLINE + calling(name), llvm=22) for name in ("other", "main")]
    for number, module in enumerate(modules, 6):
        copy = llparse.clone(module.functions["f"])
        copy.instructions[0].value = ir.ConstantInt(copy.return_type, number)
        module.functions[1].instructions[0].callee = copy
    assert exit_status(tmp_path, *modules) == 7


def test_copies_and_parts_have_the_keys_of_their_coff_comdats():
    member = "define linkonce_odr void @member() comdat($f) {\n  ret void\n}\n"
    module = llparse.parse(WINDOWS + INLINE + member, llvm=22)
    other = llparse.parse(WINDOWS, llvm=22)
    llparse.clone(module.functions["member"], into=other)
    llparse.clone(module.functions["f"], into=other, name="g")
    results = {
        ("member", "g"): other,
        ("member",): llparse.extract(module, ["member"]),
        (): llparse.extract(module, ["f"]),
        ("f",): llparse.extract(module, ["f", "member"]),
    }
    for names, result in results.items():
        assert tuple(each.name for each in result.comdats) == names
        judge.run("llc", 22, stdin=str(result).encode())


def test_a_copy_of_a_kernel_is_a_kernel():
    triple = 'target triple = "nvptx64-nvidia-cuda"\n'
    entry = '!nvvm.annotations = !{!0}\n!0 = !{ptr @k, !"kernel", i32 1}\n'
    module = llparse.parse(triple + "define void @k() {\n  ret void\n}\n" + entry, llvm=19)
    other = llparse.parse(triple, llvm=19)
    for target, count in (other, 1), (module, 2):
        llparse.clone(module.functions["k"], into=target, name="copy")
        assert judge.run("llc", 19, stdin=str(target).encode()).count(b".entry") == count


def test_only_a_copy_with_the_same_name_keeps_what_identifies_the_original():
    header = 'define void @f() "wasm-export-name"="run" "mine" !guid !{i64 1} !mine !{}'
    function = llparse.parse(header + " {\n  ret void\n}\n").functions["f"]
    copy, moved = llparse.clone(function), llparse.clone(function, into=llparse.Module())
    assert [*copy.attributes.strings, *copy.attachments] == ["mine", "mine"]
    assert (moved.attributes, list(moved.attachments)) == (function.attributes, ["guid", "mine"])


def with_local(name, value, is_named):
    """Return a function that reads a local variable, by way of assembly if `is_named`."""
    read = "load i32, ptr @v"
    asm = ""
    if is_named:
        asm = f'module asm ".data; .globl to_{name}; to_{name}: .dc.a v"\n'
        asm += f"@to_{name} = external global ptr\n"
        read = "load i32, ptr %p"
    start = f"%p = load ptr, ptr @to_{name}\n" if is_named else ""
    body = f"define i32 @{name}() {{\n{start}%r = {read}\nret i32 %r\n}}\n"
    return llparse.parse(f"{asm}@v = internal global i32 {value}\n{body}", llvm=22)


def test_a_link_renames_only_the_local_global_that_assembly_does_not_name():
    module = with_local("a", 1, is_named=False)
    llparse.link(module, with_local("b", 2, is_named=True))
    assert {each.name: each.initializer.value for each in module.globals if each.initializer} == {
        "v.1": 1,
        "v": 2,
    }
    llparse.link(module, with_local("c", 3, is_named=False))
    assert module.globals["v"].initializer.value == 2
    with pytest.raises(llparse.LinkError, match="'module asm' names it"):
        llparse.link(module, with_local("d", 4, is_named=True))


def test_inline_asm_counts_as_a_use_in_a_copy():
    text = '@v = internal global i8 0\ndefine void @f() {\ncall void asm "inc v", ""()\nret void\n}'
    module = llparse.parse(text)
    assert llparse.extract(module, ["f"]).globals["v"].is_declaration
    with pytest.raises(llparse.EditError, match="inline asm names @v"):
        llparse.clone(module.functions["f"], into=llparse.Module())


@pytest.mark.parametrize("is_first", [False, True])
def test_a_local_key_that_a_link_renames_takes_its_coff_comdat_along(is_first):
    local = INLINE.replace("linkonce_odr", "internal") + calling("user")
    texts = [local, "define i32 @f() {\n  ret i32 0\n}\n"][:: 1 if is_first else -1]
    module, other = (llparse.parse(WINDOWS + text, llvm=22) for text in texts)
    llparse.link(module, other)
    assert module.functions["f.1"].comdat.name == "f.1"
    judge.run("llc", 22, stdin=str(module).encode())


def described(name, unit="", subprogram="", code="", rest="", version=3):
    return f"""\
define void @{name}(i32 %x) !dbg !3 {{
  {code}
  ret void
}}
!llvm.dbg.cu = !{{!0}}
!llvm.module.flags = !{{!2}}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug{unit})
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{{i32 2, !"Debug Info Version", i32 {version}}}
!3 = distinct !DISubprogram(name: "{name}", type: !4, isDefinition: true, unit: !0{subprogram})
!4 = !DISubroutineType(types: !{{null}})
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "n", scope: !3, type: !7, isDefinition: true)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocalVariable(name: "x", scope: !3, type: !7)
!9 = !DILocation(line: 1, scope: !3)
{rest}"""


@pytest.mark.parametrize(
    ("named", "is_new_first", "release"),
    [(None, True, 23), (None, False, 23), (23, True, 23), (22, False, 22)],
)
def test_a_link_lists_static_variables_where_its_release_wants_them(named, is_new_first, release):
    texts = described("a", subprogram=", retainedNodes: !{!5}"), described("b", ", globals: !{!5}")
    first, second = texts if is_new_first else texts[::-1]
    module = llparse.parse(first, llvm=named)
    llparse.link(module, llparse.parse(second))
    assert judge.reprint(str(module), release).count("!DIGlobalVariable(") == 2


@pytest.mark.parametrize("step", [1, -1])
def test_a_link_does_not_mix_debug_calls_with_records(step):
    call = "call void @llvm.dbg.value(metadata i32 %x, metadata !8, metadata !DIExpression())"
    declaration = "declare void @llvm.dbg.value(metadata, metadata, metadata)\n"
    old = described("a", code=f"{call}, !dbg !9", rest=declaration)
    new = described("b", code="#dbg_value(i32 %x, !8, !DIExpression(), !9)")
    module, other = map(llparse.parse, (old, new)[::step])
    llparse.link(module, other)
    assert judge.reprint(str(module), 22).count("#dbg_value") == 2


def test_a_link_that_would_lose_debug_info_is_refused():
    stranger = '!10 = distinct !DISubprogram(name: "g", type: !4, isDefinition: true, unit: !0)\n'
    stranger += '!11 = !DILocalVariable(name: "y", scope: !10)\n'
    older = described("b", subprogram=", retainedNodes: !{!11}", rest=stranger)
    assert "DICompileUnit" in judge.reprint(older, 19)
    for first, second in (described("a"), older), (described("a", version=2), described("b")):
        module = llparse.parse(first, llvm=22)
        with pytest.raises(llparse.LinkError, match="would drop all"):
            llparse.link(module, llparse.parse(second, llvm=19))
        assert str(module) == first


def test_a_type_that_both_modules_have_is_written_once():
    """LLVM uses freed memory when it merges two such types."""
    nodes = """\
!10 = !DISubprogram(name: "new", linkageName: "_new", scope: !11, type: !4, spFlags: 0)
!11 = !DICompositeType(tag: DW_TAG_structure_type, size: SIZE, elements: !12, identifier: "id")
!12 = !{!13}
!13 = !DIDerivedType(tag: DW_TAG_member, name: "field", scope: !11, baseType: !7)
"""
    module, same, unlike, copied = (
        llparse.parse(described(name, "", ", declaration: !10", rest=nodes.replace("SIZE", size)))
        for name, size in zip("abcd", ("32", "32", "64", "32"), strict=True)
    )
    llparse.link(module, same)
    llparse.clone(copied.functions["d"], into=module)
    assert str(module).count("DICompositeType") == 1
    llparse.link(module, unlike)
    assert judge.reprint(str(module), 22).count("DICompositeType") == 2


def test_new_functions_get_attribute_groups_where_the_text_has_some():
    text = "declare void @{}() #0\nattributes #0 = {{ {} }}\n"
    module = llparse.parse(text.format("a", "nounwind"))
    llparse.Builder(module).add("declare void @b() cold")
    assert "declare void @b() #1\n" in str(module)
