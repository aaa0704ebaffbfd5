"""Edits of names and linkages, after which the program must still link and run."""

import subprocess

import pytest

import llparse
from tests import judge

LINUX = 'target triple = "x86_64-unknown-linux-gnu"\n'
WINDOWS = 'target triple = "x86_64-pc-windows-msvc"\n'
INLINE = "$f = comdat any\ndefine linkonce_odr i32 @f() noinline comdat {\n  ret i32 3\n}\n"


def calling(name, callee="f"):
    return f"define i32 @{name}() {{\n  %r = call i32 @{callee}()\n  ret i32 %r\n}}\n"


def exit_status(folder, *modules):
    """Optimize and compile each module by itself for this machine, link them, and run."""
    objects = [folder / f"{at}.o" for at in range(len(modules))]
    for module, path in zip(modules, objects, strict=True):
        code = judge.run("opt", 22, "-O1", stdin=str(module).encode())
        judge.run("llc", 22, "-relocation-model=pic", "-filetype=obj", "-o", path, stdin=code)
    subprocess.run([judge.tool("clang", 22), *objects, "-o", folder / "program"], check=True)
    return subprocess.run([folder / "program"], check=False).returncode


def rename(module):
    module.functions["f"].name = "g"


def unname(module):
    module.functions["f"].name = None


def internalize(module):
    module.functions["f"].linkage = "internal"


@pytest.mark.parametrize("edit", [rename, unname, internalize])
def test_a_function_is_not_discarded_with_another_files_comdat(edit, tmp_path):
    module = llparse.parse(INLINE + calling("main"), llvm=22)
    edit(module)
    module.functions[0].instructions[0].value = llparse.Builder(module).constant("i32 7")
    assert exit_status(tmp_path, INLINE + calling("other"), module) == 7


def erase(module):
    module.functions["f"].erase()


def undefine(module):
    module.functions["f"].delete_body()


@pytest.mark.parametrize("edit", [erase, undefine])
def test_the_rest_of_a_comdat_does_not_displace_the_whole(edit, tmp_path):
    whole = INLINE + "@data = weak_odr global i8 1, comdat($f)\n"
    module = llparse.parse(whole, llvm=22)
    edit(module)
    assert exit_status(tmp_path, module, whole + calling("main")) == 3


@pytest.mark.parametrize("edit", [rename, unname, internalize, erase, undefine])
def test_a_coff_comdat_keeps_a_key(edit):
    module = llparse.parse(WINDOWS + INLINE + "@data = linkonce_odr global i8 1, comdat($f)\n")
    edit(module)
    assert module.globals["data"].comdat.name == ("g" if edit is rename else "data")
    judge.run("llc", 22, stdin=str(module).encode())


def test_a_comdat_takes_only_a_name_that_no_other_needs():
    text = INLINE + "$g = comdat any\n@v = global i8 0, comdat($g)\n"
    module = llparse.parse(text)
    with pytest.raises(llparse.EditError, match=r"\$g already exists"):
        rename(module)
    assert str(module) == text
    module.globals["v"].erase()
    rename(module)
    assert [each.name for each in module.comdats] == ["g"]


def with_asm(line, header="", linkage=""):
    return (
        f"{header}define {linkage} void @add() {{\n  ret void\n}}\n"
        f'define void @user() {{\n  call void asm "{line}", ""()\n  ret void\n}}\n'
    )


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        (with_asm("call add@PLT"), True),
        (with_asm("movl $$add, %eax"), True),
        (with_asm(r"nop\0A\09adrp x0, :got:add"), True),
        (with_asm(r"jmp \22add\22"), True),
        (with_asm("bl _add", 'target triple = "arm64-apple-macosx"\n'), True),
        (with_asm("call _add@0", 'target triple = "i686-pc-windows-msvc"\n'), True),
        (with_asm("call .Ladd", linkage="private"), True),
        (with_asm("", 'module asm ".set other, add"\n'), True),
        (with_asm("") + '!llvm.linker.options = !{!0}\n!0 = !{!"/INCLUDE:add"}\n', True),
        (with_asm(r"add $$1, %eax; add %eax, %eax\0A1: add %eax, %eax"), False),
        (with_asm("call _add; call add.1; call adder # add", LINUX), False),
    ],
)
def test_what_assembly_names_keeps_its_name(text, is_named, lazy):
    module = llparse.parse(text, lazy=lazy)
    function = module.functions["add"]
    other = "external" if function.linkage == "private" else "private"
    for edit in (
        lambda: setattr(function, "linkage", other),
        lambda: setattr(function, "name", "sum"),
        function.erase,
    ):
        if is_named:
            with pytest.raises(llparse.EditError, match="names it"):
                edit()
        else:
            edit()
    assert (str(module) == text) == is_named


def test_assembly_counts_only_while_it_is_in_the_module():
    module = llparse.parse(with_asm("call add"))
    function, (call, ret) = module.functions["add"], module.functions["user"].instructions

    def erase_and_rename():
        with module.transaction():
            call.erase()
            function.name = "sum"
            raise KeyError

    with pytest.raises(KeyError):
        erase_and_rename()
    with pytest.raises(llparse.EditError, match="inline asm in @user"):
        function.name = "sum"
    call.erase()
    function.name = "sum"
    llparse.Builder(module).before(ret).add('call void asm "call sum", ""()')
    with pytest.raises(llparse.EditError, match="inline asm in @user"):
        function.name = "add"
    module.erase(*module.functions)


def test_an_internal_variable_that_only_assembly_names_survives_the_optimizer(tmp_path):
    asm = 'module asm ".data"\nmodule asm ".globl pointer"\nmodule asm "pointer: .dc.a value"\n'
    main = "%p = load ptr, ptr @pointer\n%v = load i32, ptr %p\nret i32 %v"
    text = f"@value = global i32 7\n@pointer = external global ptr\ndefine i32 @main() {{{main}}}"
    module = llparse.parse(asm + text)
    module.globals["value"].linkage = "internal"
    assert exit_status(tmp_path, module) == 7


def test_strings_that_name_a_function_follow_it():
    text = """\
declare double @NAME(double)
declare void @print(ptr, ...) "modular-format"="old,1,2,NAME,old"
define void @f() "probe-stack"="NAME" "mine"="old" {
  call double @NAME(double 0.0) "vector-function-abi-variant"="_ZGV_LLVM_N2v_NAME(wide)"
  call void @f() "trap-func-name"="NAME"
  ret void
}
declare <2 x double> @wide(<2 x double>)
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"stack-protector-guard-symbol", !"NAME"}
"""
    module = llparse.parse(text.replace("NAME", "old"), lazy=True)
    module.functions["old"].name = "new"
    assert judge.reprint(str(module), 22) == judge.reprint(text.replace("NAME", "new"), 22)


@pytest.fixture(scope="module")
def summarized():
    layout = 'target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"\n'
    text = LINUX + layout + "declare i32 @f()\n@v = global i32 0\n" + calling("main")
    bitcode = judge.run("opt", 22, "-module-summary", stdin=text.encode())
    return judge.disassemble(bitcode, 22)


@pytest.mark.parametrize(
    ("edit", "is_stale"),
    [
        (rename, False),
        (lambda m: setattr(m.functions["main"].locals["r"], "name", "result"), False),
        (lambda m: m.named_metadata.setdefault("notes").append(("draft",)), False),
        (lambda m: llparse.Builder(m).declare("void @g()"), False),
        (llparse.strip_debug_info, False),
        (unname, True),
        (lambda m: setattr(m.functions["main"].locals["r"], "callee", m.functions["main"]), True),
        (lambda m: setattr(m.globals["v"], "linkage", "internal"), True),
        (lambda m: setattr(m, "asm", "nop"), True),
        (lambda m: m.globals["v"].attachments.add("type", ("vtable",)), True),
        (lambda m: m.globals["v"].erase(), True),
        (lambda m: m.functions["main"].delete_body(), True),
        (lambda m: llparse.clone(m.globals["v"]), True),
    ],
)
def test_a_summary_goes_when_it_is_stale_and_comes_back_on_undo(edit, is_stale, summarized):
    module = llparse.parse(summarized, llvm=22)

    def edit_and_undo():
        with module.transaction():
            edit(module)
            assert ("\n^0 = " not in str(module)) == is_stale
            raise KeyError

    with pytest.raises(KeyError):
        edit_and_undo()
    assert str(module) == summarized


@pytest.mark.parametrize(("feature", "word"), [("", "undef"), ("declare ptr @g()\n", "poison")])
def test_poison_is_written_only_if_the_module_needs_a_release_that_has_it(feature, word):
    body = "define i8 @f() {\na:\n  ret i8 0\nb:\n  %p = phi i8 [ 1, %a ]\n  ret i8 %p\n}\n"
    first, second = llparse.parse(feature + body).functions["f"].blocks
    second.remove_predecessor(first)
    assert str(second.terminator) == f"ret i8 {word}"


def test_an_old_text_gets_no_numbers_on_labels_and_parameters():
    module = llparse.parse("define i8 @f(i8) {\n  br label %2\n; <label>:2:\n  ret i8 %0\n}\n")
    module.functions["f"].attributes.add("nounwind")
    llparse.clone(module.functions["f"])
    assert judge.reprint(str(module), 7).count("define i8") == 2


def test_a_rename_leaves_a_summary_that_lists_no_globals():
    text = "declare void @f()\n^0 = blockcount: 3\n"
    module = llparse.parse(text)
    module.functions["f"].name = "g"
    assert str(module) == text.replace("@f", "@g")
