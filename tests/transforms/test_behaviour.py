"""An edit keeps what a program does, or is refused."""

import re

import pytest

import llparse
from llparse import ir
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.meanings import KEYWORDS, STRING_ATTRIBUTES
from llparse.spec.meanings.columns import Kind
from tests import judge
from tests.transforms import behaviour

X86, ARM = (f'target triple = "{name}-unknown-linux-gnu"\n' for name in ("x86_64", "aarch64"))


@pytest.mark.parametrize("seed", range(60) if judge.IS_EXHAUSTIVE else (0, 1, 3))
def test_edited_programs_print_the_same(seed):
    outcomes = behaviour.try_seed(seed)
    assert outcomes["done"] > outcomes.total() / 2


def pair(callee, caller, code="", number=""):
    return (
        f"define void @inner{number}() {callee} {{\n  {code}\n  ret void\n}}\n"
        f"define void @outer{number}() {caller} {{\n  call void @inner{number}()\n  ret void\n}}\n"
    )


def inline_in(module, number="", **options):
    llparse.inline(module.functions[f"outer{number}"].instructions[0], **options)


def function_words():
    """Yield each attribute of a function that is no hint, as a module may spell it."""
    for name, row in KEYWORDS.items():
        syntax = ATTRIBUTES[name]
        if row.kind is not Kind.HINT and syntax.argument == "none" and "f" in syntax.on:
            yield name
    for name, row in STRING_ATTRIBUTES.items():
        if row.kind is not Kind.HINT and not name.startswith("target-"):  # Those have own tests.
            yield from (f'"{name.replace("*", "memcpy")}"{value}' for value in ("", '="true"'))


@pytest.mark.parametrize("triple", [X86, ARM, 'target triple = "amdgcn-amd-amdhsa"\n'])
def test_inline_is_as_careful_as_llvm(triple):
    """The caller gains `null_pointer_is_valid`, as it does when LLVM is made to inline."""
    words = [word for word in function_words() if word != "null_pointer_is_valid"]
    cases = [sides for word in words for sides in ((word, ""), ("", word))]
    modules = {}
    for number, sides in enumerate(cases):
        try:
            module = llparse.parse(triple + pair(*sides, number=number), llvm=22)
            if not llparse.verify(module):
                inline_in(module, number)
                modules[number] = pair(*sides, number=number)
        except llparse.Error:
            continue
    text = (triple + "".join(modules.values())).encode()
    printed = judge.run("opt", 22, "-S", "-passes=inline", "-disable-verify", stdin=text).decode()
    refused = [cases[int(number)] for number in re.findall(r"call void @inner(\d+)", printed)]
    assert (len(modules) > len(cases) / 2, refused) == (True, [])


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (pair('"my-marker"', ""), "my-marker"),
        (pair('"my-marker"="a"', '"my-marker"="b"'), "my-marker"),
        (pair("", "sanitize_thread"), "sanitize_thread"),
        (pair('"no-builtin-memset"', ""), "no-builtin-memset"),
        (pair("sspstrong", ""), "sspstrong"),
        (pair("", "").replace("define", "define linkonce", 1), "linkonce"),
        (pair("", "strictfp", "%r = fptosi float 1.5 to i8"), "strictfp"),
        (pair('"denormal-fp-math-f32"="preserve-sign"', ""), "denormal-fp-math-f32"),
        (X86 + pair('"target-cpu"="skylake"', '"target-cpu"="nehalem"'), "target-cpu"),
        (X86 + pair("", '"target-cpu"="haswell"', "call <8 x i32> null()"), "target-features"),
        (
            X86 + pair('"min-legal-vector-width"="0"', "", "call <16 x i32> null()"),
            "min-legal-vector-width",
        ),
        (ARM + pair("", '"aarch64_pstate_sm_enabled"'), "aarch64_pstate_sm_enabled"),
        (ARM + pair('"aarch64_in_zt0"', '"aarch64_inout_za"'), "aarch64_inout_za"),
    ],
)
def test_a_refusal_names_the_loss_to_allow(text, word):
    module = llparse.parse(text, llvm=22)
    with pytest.raises(llparse.EditError, match=re.escape(f"allow_loss=['{word}']")):
        inline_in(module)
    assert str(module) == text
    inline_in(module, allow_loss=[word, "aarch64_in_zt0"])
    assert not module.functions["inner"].users


def test_a_part_keeps_the_section_and_modes_and_is_no_entry_point():
    header = 'strictfp noreturn "mine" "wasm-export-name"="f" "aarch64_new_za" section "ram"'
    module = llparse.parse(f"define void @f() {header} {{\n  unreachable\n}}\n", llvm=22)
    part = llparse.outline(module.functions["f"].blocks)
    assert (str(part.attributes), part.section) == ('strictfp "mine" "aarch64_inout_za"', "ram")
    assert str(part.users[0].attributes) == 'strictfp "aarch64_inout_za"'


@pytest.mark.parametrize(
    ("header", "before", "code", "reason"),
    [
        ("naked", "", "", "'naked'"),
        ("", "%a = alloca inalloca i32", "call void null(ptr inalloca(i32) %a)", "own frame"),
        ("", "", "%a = alloca i8, i8 %n\n  store ptr %a, ptr null", "would be freed"),
    ],
)
def test_code_that_is_tied_to_its_frame_stays(header, before, code, reason):
    body = f"{before}\n  br label %b\nb:\n  {code}\n  br label %c\nc:\n  ret void"
    function = llparse.parse(f"define void @f(i8 %n) {header} {{\n{body}\n}}").functions["f"]
    with pytest.raises(llparse.EditError, match=reason):
        llparse.outline([function.blocks["b"]])


CALLS = """\
declare fastcc zeroext i8 @other(ptr byval(i32) align 4, i8)
define i8 @f(ptr %p, i8 %n) memory(none) {
  ret i8 0
}
define void @main(ptr %p) memory(none) nounwind {
  %r = call i8 @f(ptr nonnull %p, i8 1) memory(none) cold
  call fastcc i8 @f(ptr %p)
  ret void
}
"""


@pytest.mark.parametrize(
    ("edit", "mend"),
    [
        (lambda f: f.params[1].erase(), lambda call: call.retarget(call.callee, call.args[:1])),
        (
            lambda f: setattr(f, "calling_convention", "fastcc"),
            lambda call: setattr(call, "calling_convention", "fastcc"),
        ),
        (
            lambda f: f.params[1].attributes.add("inreg"),
            lambda call: call.arg_attributes[1].add("inreg"),
        ),
    ],
)
def test_a_module_is_not_written_while_an_edit_has_parted_a_call_from_its_callee(edit, mend):
    """The second call was read in disagreement, which is none of our business."""
    module = llparse.parse(CALLS, llvm=19)
    edit(module.functions["f"])
    assert [(each.line, each.code) for each in llparse.verify(module)] == [(6, "invalid-call")]
    for style in ("preserve", "canonical"):
        with pytest.raises(llparse.EditError, match="%r in @main differs from its callee @f"):
            llparse.unparse(module, style)
    mend(module.functions["main"].locals["r"])
    assert judge.accepts(str(module), 19)


@pytest.mark.parametrize(
    "edit",
    [
        lambda call, new: setattr(call, "callee", new),
        lambda call, new: call.replace_operand(call.callee, new),
        lambda call, new: call.callee.replace_all_uses_with(new, lambda user: user is call),
    ],
)
def test_a_new_callee_brings_its_convention_and_ends_the_old_promises(edit):
    module = llparse.parse(CALLS, llvm=19)
    edit(call := module.functions["main"].locals["r"], module.functions["other"])
    assert (
        str(call)
        == "%r = call fastcc zeroext i8 @other(ptr nonnull byval(i32) align 4 %p, i8 1) cold"
    )


def test_promises_go_with_a_body_also_from_calls_and_callers():
    module = llparse.parse(CALLS, llvm=19)
    inner = llparse.Builder(module).declare("i8 @inner(ptr, i8)")
    inner.take_body(module.functions["f"])
    assert ("memory" in str(module), "nonnull" in str(module)) == (False, True)
    assert list(module.functions["main"].attributes) == ["nounwind"]


@pytest.mark.parametrize(
    ("linkage", "use", "reason"),
    [
        ("linkonce_odr", "", "another module's body"),
        ("internal", "@table = global [1 x ptr] [ptr @f]", "@table takes its address"),
        ("internal", "define void @g() {\n  call void @f(ptr @f)\n  ret void\n}", "its address"),
    ],
)
def test_a_signature_stays_unless_every_caller_is_known(linkage, use, reason):
    module = llparse.parse(f"define {linkage} void @f(ptr %p) {{\n  ret void\n}}\n{use}")
    with pytest.raises(llparse.EditError, match=f"{reason}; allow_other_uses"):
        llparse.change_signature(module.functions["f"], [])
    llparse.change_signature(module.functions["f"], [], allow_other_uses=True)
    assert judge.accepts(str(module), 19)


def test_what_names_parameters_by_position_follows_them():
    text = """\
define void @f(i8 %a, ptr %b) "_ZGVbN2vv_f" !kernel_arg_name !0 !kcfi_type !1 {
  ret void
}
!nvvm.annotations = !{!2}
!0 = !{!"a", !"b"}
!1 = !{i32 7}
!2 = !{ptr @f, !"align", i32 65544, !"align", i32 131088, !"grid_constant", !{i32 2}}
"""
    module = llparse.parse(text, llvm=19)
    function = module.functions["f"]
    llparse.change_signature(function, [function.params[1], ir.IntType(1)])
    assert {kind: list(node) for kind, node in function.attachments.items()} == {
        "kernel_arg_name": ["b", ""]
    }
    annotation = '!{ptr @f, !"align", i32 65552, !"grid_constant", !{i32 1}}'
    assert (str(function.attributes), str(module.named_metadata["nvvm.annotations"][0])) == (
        "",
        annotation,
    )
