"""Converting up keeps what older words meant, whether or not their release is named."""

import re

import pytest

import llparse
from tests import judge

ARM = 'target triple = "aarch64-unknown-linux-gnu"\n'
X86 = 'target triple = "x86_64-unknown-linux-gnu"\n'


def converted(text, source, target):
    module = llparse.parse(text, llvm=source)
    llparse.convert(module, llvm=target)
    return str(module)


def function(name, attributes=""):
    return f"define void @{name}() {attributes} {{\n  call void @other()\n  ret void\n}}\n"


def protected(functions, flags=(), behavior=1):
    numbered = [f'!{{i32 {behavior}, !"{name}", i32 1}}' for name in flags]
    listed = ", ".join(f"!{at}" for at in range(len(numbered)))
    lines = "".join(f"!{at} = {node}\n" for at, node in enumerate(numbered))
    return f"{ARM}declare void @other()\n{functions}!llvm.module.flags = !{{{listed}}}\n{lines}"


def hints(text, release):
    """Return the instructions for BTI and PAC in each function of the machine code."""
    code = judge.run("llc", release, stdin=text.encode()).decode()
    bodies = re.findall(r"(?ms)^(\w+):(.*?)^\.Lfunc_end", code)
    return {name: re.findall(r"hint\s+#(\d+)", body) for name, body in bodies}


@pytest.mark.parametrize(("source", "target"), [(14, 19), (None, 19), (14, 22), (None, 22)])
def test_default_protection_moves_to_the_functions(source, target):
    exempt = '"branch-target-enforcement"="false" "sign-return-address"="none"'
    padded = '"branch-target-enforcement"="true" "sign-return-address"="none"'
    flags = "branch-target-enforcement", "sign-return-address", "sign-return-address-with-bkey"
    text = protected(function("a") + function("b", exempt) + function("c", padded), flags)
    wanted = hints(text, 14)
    assert [bool(each) for each in wanted.values()] == [True, False, True]
    assert hints(converted(text, source, target), target) == wanted


@pytest.mark.parametrize("source", [19, None])
def test_a_function_that_was_left_unsigned_stays_so(source):
    functions = function("a", '"sign-return-address"="all"') + function("b")
    text = protected(functions, ["sign-return-address"], behavior=8)
    assert hints(converted(text, source, 22), 22) == hints(text, 19) == {"a": ["25", "29"], "b": []}


@pytest.mark.parametrize("target", [14, 22])
def test_landing_pads_from_before_the_flags_still_mark_the_object_file(target):
    new = converted(protected(function("a", '"branch-target-enforcement"')), 10, target)
    assert hints(new, target) == {"a": ["34"]}
    assert b".note.gnu.property" in judge.run("llc", target, stdin=new.encode())


@pytest.mark.parametrize("release", [22, None])
def test_linking_keeps_the_protection_of_each_side(release):
    plain = protected(function("plain"))
    signed = protected(function("signed"), ["sign-return-address"], behavior=8)
    for first, second in ((plain, signed), (signed, plain)):
        module, other = (llparse.parse(each, llvm=release) for each in (first, second))
        llparse.link(module, other)
        assert hints(str(module), 22) == {"plain": [], "signed": ["25", "29"]}
        assert str(other) == second


def test_linking_joins_the_old_and_the_new_form_of_an_intrinsic():
    def marked(name, parameter, argument):
        return (
            f"declare void @llvm.lifetime.start.p0({parameter}ptr)\n"
            f"define void @{name}() {{\n  %a = alloca i8\n"
            f"  call void @llvm.lifetime.start.p0({argument}ptr %a)\n  ret void\n}}\n"
        )

    module = llparse.parse(marked("new", "", ""), llvm=22)
    llparse.link(module, llparse.parse(marked("old", "i64, ", "i64 1, "), llvm=22))
    assert judge.reprint(str(module), 22).count("call void @llvm.lifetime.start.p0(ptr %a)") == 2


OLD_BITCODE = """
declare double @sin(double) "no-frame-pointer-elim"="true"
define x86_intrcc void @handler(i64* %frame) "implicit-section-name"=".boot" {
  ret void
}
define double @f(i32 align 4 %n) "null-pointer-is-valid"="true" {
  %x = call double @sin(double 1.0) strictfp
  ret double %x
}
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!1 = !{i32 4, !"Objective-C Garbage Collection", i32 84018944}
"""


@pytest.mark.parametrize("source", [10, None])
def test_text_gets_what_the_bitcode_reader_gives(source):
    theirs = judge.disassemble(judge.assemble(OLD_BITCODE, 10), 22)
    ours = judge.reprint_unverified(converted(OLD_BITCODE, source, 22), 22)
    assert judge.comparable(ours) == theirs


CAST = "define i8 @f(float %x) #0 {\n  %n = fptosi float %x to i8\n  ret i8 %n\n}\n"
ATOMIC = (
    "define void @f(float* %p) #0 {\n  atomicrmw fadd float* %p, float 1.0 seq_cst\n  ret void\n}\n"
)
CRC = "declare i32 @llvm.x86.sse42.crc32.32.8(i32, i8)\ndeclare void @f() #0\n"
DECLARATION = "declare void @f() #0\n"


@pytest.mark.parametrize(
    ("text", "attributes", "source", "wanted"),
    [
        (CAST, '"strict-float-cast-overflow"="false"', 10, "%n = call i8 @llvm.fptosi.sat.i8.f32"),
        (ATOMIC, '"amdgpu-unsafe-fp-atomics"="true"', 14, "!amdgpu.no.fine.grained.memory "),
        (X86 + CRC, '"target-features"="+sse4.2"', 10, '"+sse4.2,+crc32"'),
        (X86 + DECLARATION, '"target-features"="+sse2,-3dnow"', 14, '"+sse2" }'),
        (DECLARATION, '"nvptx-f32ftz"="true"', 10, '"denormal-fp-math-f32"="preserve-sign,'),
        (DECLARATION, '"aarch64_pstate_za_shared"', 16, '"aarch64_inout_za"'),
        (DECLARATION, '"amdgpu-no-agpr"', 19, '"amdgpu-agpr-alloc"="0"'),
    ],
)
def test_a_string_that_is_no_longer_read_gets_its_successor(text, attributes, source, wanted):
    new = converted(f"{text}attributes #0 = {{ {attributes} }}\n", source, 22)
    assert wanted in judge.reprint(new, 22)


def test_the_sanitizer_list_moves_to_the_variables():
    text = "@v = global i8 0\n!llvm.asan.globals = !{!0}\n!0 = !{i8* @v, null, null, i1 1, i1 0}\n"
    assert converted(text, 14, 22).strip() == "@v = global i8 0, sanitize_address_dyninit"


def test_the_state_of_aarch64_stays_within_reach():
    text = ARM + "declare void @f() memory(inaccessiblemem: readwrite)\n"
    theirs = judge.disassemble(judge.assemble(text, 19), 23)
    assert judge.reprint(converted(text, 19, 23), 23) == theirs


def test_only_the_function_gets_the_keyword_from_a_group_that_a_call_shares():
    text = "declare void @other() #0\ndefine void @f() {\n  call void @other() #0\n  ret void\n}\n"
    text += 'attributes #0 = { "denormal-fp-math"="preserve-sign" }\n'
    new = judge.reprint_unverified(converted(text, 22, 23), 23)
    assert "; Function Attrs: denormal_fpenv(preservesign)\ndeclare" in new
    assert "call void @other()\n" in new


def test_a_variable_keeps_all_its_lifetime_markers_or_none():
    text = """declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.lifetime.end.p0(i64, ptr)
define void @f() {
  %whole = alloca i64
  %part = alloca i64
  %half = getelementptr i8, ptr %part, i64 4
  call void @llvm.lifetime.start.p0(i64 8, ptr %whole)
  call void @llvm.lifetime.start.p0(i64 4, ptr %half)
  call void @llvm.lifetime.end.p0(i64 8, ptr %part)
  call void @llvm.lifetime.end.p0(i64 -1, ptr %whole)
  ret void
}
"""
    marked = re.findall(r"call .*lifetime\.(\w+).*%(\w+)", converted(text, 19, 22))
    assert marked == [("start", "whole"), ("end", "whole")]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_late_headers_move_to_the_top(end):
    lines = ["declare void @f()", X86.strip(), 'source_filename = "a"', 'target datalayout = "e"']
    new = converted(end.join(lines), 10, 14)
    assert sorted(new.strip().split(end)) == sorted(lines)
    assert judge.accepts(new, 14)


@pytest.mark.parametrize("target", [14, 22])
def test_a_resolver_is_no_longer_cast_to_the_type_of_its_ifunc(target):
    text = "define i8* @pick() {\n  ret i8* null\n}\n"
    text += "@f = ifunc void (), bitcast (i8* ()* @pick to void ()*)\n"
    assert judge.accepts(converted(text, 10, target), target)


def test_a_constant_of_an_opaque_struct_is_refused():
    text = "%h = type opaque\ndefine %h @f() {\n  ret %h undef\n}\n"
    with pytest.raises(llparse.ConvertError, match="opaque type"):
        converted(text, 19, 22)
