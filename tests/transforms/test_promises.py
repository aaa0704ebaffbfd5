"""What a function promises, and where it has to run, after its code has changed or moved."""

import pytest

import llparse
from tests import judge

PURE = """
@count = global i32 0
@buffer = global ptr null
@table = constant i32 7
declare void @hook()
define i32 @f(ptr %p) noinline nounwind willreturn memory({}) {{
  %slot = alloca i32
  ret i32 0
}}
define void @g(ptr %p) noinline nounwind willreturn memory(none) {{
  call i32 @f(ptr %p) memory(none)
  ret void
}}
define void @main() {{
  call void @g(ptr @buffer)
  ret void
}}
"""


def instrumented(memory, code):
    module = llparse.parse(PURE.format(memory))
    llparse.Builder(module).before(module.functions["f"].instructions[-1]).add(code)
    return module


@pytest.mark.parametrize(
    ("memory", "code"),
    [
        ("none", "call void @hook()"),
        ("readwrite, inaccessiblemem: none", "call void @hook()"),
        ("read", "store i32 1, ptr %p"),
        ("read, argmem: readwrite", "store i32 1, ptr @count"),
        ("argmem: write", "%to = select i1 true, ptr @count, ptr %p\nstore i32 1, ptr %to"),
        (
            "argmem: readwrite",
            "atomicrmw add ptr getelementptr (i8, ptr @count, i8 0), i32 1 seq_cst",
        ),
        ("argmem: write", "%to = load ptr, ptr @buffer\nstore i32 1, ptr %to"),
    ],
)
def test_llvm_keeps_the_calls_of_a_function_that_has_gained_an_effect(memory, code):
    text = str(instrumented(memory, code))
    optimized = judge.run("opt", 19, "-S", "-passes=dce", stdin=text.encode()).decode()
    assert "call void @g" in optimized
    assert "call i32 @f" in optimized


@pytest.mark.parametrize(
    ("memory", "code"),
    [
        ("none", "store i32 1, ptr %slot\nload i32, ptr @table"),
        ("none", "call i8 @llvm.ctpop.i8(i8 1)"),
        ("read", "load i32, ptr @count"),
        ("argmem: write", "call void @llvm.memset.p0.i8(ptr %p, i8 0, i8 4, i1 false)"),
    ],
)
def test_code_that_keeps_a_promise_leaves_it(memory, code):
    assert str(instrumented(memory, code).functions["f"]).count(f"memory({memory})") == 1


def test_a_parameter_loses_the_promises_that_its_new_uses_break():
    module = llparse.parse("""
@kept = global ptr null
define void @f(ptr nocapture readonly %a, ptr nocapture readonly %b) {
  ret void
}
define void @g(ptr nocapture readonly %p) {
  call void @f(ptr %p, ptr %p)
  ret void
}""")
    f, g = module.functions
    llparse.Builder(module).before(f.instructions[0]).add("store i8 0, ptr %a\nstore %b, @kept")
    assert [list(param.attributes) for param in f.params] == [["nocapture"], ["readonly"]]
    assert not g.params[0].attributes


def test_a_parameter_keeps_what_its_new_callee_promises_too():
    header = "(ptr readonly captures(none) %p)"
    module = llparse.parse(f"declare void @g{header}\ndefine void @f{header} {{\n  ret void\n}}")
    llparse.Builder(module).before(module.functions["f"].instructions[0]).add("call @g(%p)")
    assert f"define void @f{header}" in str(module)


def test_a_body_leaves_the_symbols_attachments_and_stays_out_of_line():
    module = llparse.parse("""
define void @f() naked noinline prefix i8 1 prologue i8 -112
    !kcfi_type !{i32 5} !prof !{!"function_entry_count", i64 1} {
  unreachable
}""")
    inner = llparse.Builder(module).declare("void @inner()")
    inner.take_body(module.functions["f"])
    assert [list(each.attachments) for each in module.functions] == [["kcfi_type"], ["prof"]]
    assert (str(module.functions["f"].prefix), str(inner.prologue)) == ("i8 1", "i8 -112")
    assert {"naked", "noinline"} <= set(inner.attributes)
    assert judge.accepts(str(module), 19)


@pytest.mark.parametrize(
    ("header", "code", "word"),
    [
        ('section "ram"', "", "section"),
        ("", "call ptr @llvm.returnaddress(i32 0)", "noinline"),
        ("", 'call void asm sideeffect "nop; here: nop", ""()', "noinline"),
    ],
)
def test_a_noinline_function_that_depends_on_its_place_stays(header, code, word):
    module = llparse.parse(
        f"define void @f() noinline {header} {{\n{code}\nret void\n}}\n"
        "define void @g() {\ncall void @f()\nret void\n}"
    )
    call = module.functions["g"].instructions[0]
    with pytest.raises(llparse.EditError, match=f"allow_loss=\\['{word}'\\]"):
        llparse.inline(call)
    llparse.inline(call, allow_loss=[word])
    assert not module.functions["f"].users
