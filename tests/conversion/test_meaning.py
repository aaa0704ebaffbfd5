"""A conversion keeps what the program does and how it is built, or it is refused."""

import re
import subprocess

import pytest

import llparse
from tests import judge

X86, ARM = (f'target triple = "{name}-unknown-linux-gnu"\n' for name in ("x86_64", "aarch64"))
LAYOUT = 'target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"\n'


def function(attributes="", code=""):
    return f"define void @f(ptr %p) {attributes} {{\n  {code}\n  ret void\n}}\n"


def flag(name, value, behavior=1):
    return f'!llvm.module.flags = !{{!0}}\n!0 = !{{i32 {behavior}, !"{name}", {value}}}\n'


def converted(text, release, source=22, **options):
    module = llparse.parse(text, llvm=source)
    llparse.convert(module, llvm=release, **options)
    return str(module)


def assembly(text, release):
    """llc must be quiet, too."""
    return judge.run("llc", release, stdin=text.encode()).decode()


@pytest.mark.parametrize(
    ("text", "word", "since"),
    [
        (X86 + function('"zero-call-used-regs"="all"'), "zero-call-used-regs", 15),
        (X86 + function("fn_ret_thunk_extern"), "fn_ret_thunk_extern", 15),
        (X86 + function('"target-features"="+harden-sls-ret"'), "harden-sls-ret", 15),
        (X86 + function('"no-builtin-memset"'), "no-builtin-memset", 10),
        (ARM + function('"probe-stack"="inline-asm"'), "probe-stack", 18),
        (X86 + flag("override-stack-alignment", "i32 32"), "override-stack-alignment", 13),
        (X86 + flag("Code Model", "i32 4"), "Code Model", 15),
        (function("!kcfi_type !{i32 1}"), "kcfi_type", 16),
        (function(code='call void %p() [ "kcfi"(i32 1) ]'), "kcfi", 16),
        (X86 + LAYOUT + "@g = global { i8, i128 } zeroinitializer\n", "i128-alignment", 18),
    ],
)
def test_a_refusal_names_the_word_its_release_and_the_option(text, word, since):
    module = llparse.parse(text, llvm=22)
    with pytest.raises(llparse.ConvertError, match=f"LLVM {since} or later.*--allow-loss '?{word}"):
        llparse.convert(module, llvm=since - 1)
    assert str(module) == text
    assert word in converted(text, since) or word == "i128-alignment"
    warnings = llparse.convert(module, llvm=since - 1, allow_loss=[word])
    assert (word in str(module), warnings[-1].code) == (False, "lossy-conversion")


def test_hints_go_and_the_users_own_words_stay():
    module = llparse.parse(X86 + function('"tune-cpu"="generic" "mine"="1"'), llvm=22)
    (warning,) = llparse.convert(module, llvm=11)
    assert warning.message == 'dropped "tune-cpu" in 1 place'
    assert str(module.functions["f"].attributes) == '"mine"="1"'


@pytest.mark.parametrize("release", [10, 14])
def test_a_newer_cpu_becomes_its_features(release):
    code = "%v = load <8 x i32>, ptr %p\n  %w = mul <8 x i32> %v, %v\n  store <8 x i32> %w, ptr %p"
    text = X86 + function('"target-cpu"="arrowlake" "target-features"="+cx8,+sha512"', code)
    assert re.search("vpmulld.*ymm", assembly(converted(text, release), release))


@pytest.mark.parametrize(("source", "release"), [(22, 14), (22, 10), (14, 10)])
def test_landing_pads_are_where_they_were(source, release):
    on, off = (
        ('"branch-target-enforcement"', "")
        if source > 18
        else ("", '"branch-target-enforcement"="false"')
    )
    pairs = (("on", on), ("off", off))
    text = ARM + "".join(
        f"define void @{name}() {words} {{\n  ret void\n}}\n" for name, words in pairs
    )
    text += flag("branch-target-enforcement", "i32 2" if source > 18 else "i32 1")
    for number, code in ((source, text), (release, converted(text, release, source))):
        # llc 10 warns that only some functions have them.
        each = subprocess.check_output([judge.tool("llc", number)], input=code, text=True)
        assert re.findall(r"(?m)^on:|^off:|hint\s+#34|bti\s+c", each)[::2] == ["on:", "off:"]
        assert len(re.findall(r"hint\s+#34|bti\s+c", each)) == 1


@pytest.mark.parametrize("release", [7, 9])
def test_the_default_frame_pointer_of_aarch64_converts(release):
    text = ARM + function('"frame-pointer"="non-leaf-no-reserve"', "call void %p()")
    assert "x29" in assembly(converted(text, release), release)


def test_an_array_without_an_element_type_keeps_the_debug_info():
    text = flag("Debug Info Version", "i32 3", 2) + (
        "!llvm.dbg.cu = !{!1}\n"
        "!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, retainedTypes: !{!3})\n"
        '!2 = !DIFile(filename: "a.c", directory: "")\n'
        "!3 = !DICompositeType(tag: DW_TAG_array_type, size: 8)\n"
    )
    assert "DW_TAG_array_type" in judge.reprint(converted(text, 22, source=14), 22)


def test_a_checksum_goes_with_its_kind():
    sums = f'checksumkind: CSK_SHA256, checksum: "{"a" * 64}"'
    text = f'!files = !{{!0}}\n!0 = !DIFile(filename: "a.c", directory: "", {sums})\n'
    assert "checksum" not in judge.reprint(converted(text, 10), 10)


def test_the_calls_of_a_profiler_are_made():
    text = X86 + function('"instrument-function-entry-inlined"="mcount"')
    assert "mcount" in assembly(converted(text, 14), 14)


@pytest.mark.parametrize(
    ("code", "stays"),
    [
        ("br label %again\nagain:\n  br label %again\nnever:", True),
        ("call void @f(ptr %p)", True),
        ("br label %a\na:\n  br label %a, !llvm.loop !0\nnever:", False),
    ],
)
def test_code_that_may_never_end_stays_in_release_11(code, stays):
    text = function("noinline nounwind memory(none)", code)
    text += "define void @main() {\n  call void @f(ptr null)\n  ret void\n}\n"
    text += '!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}}\n'
    optimized = judge.run("opt", 11, "-S", "-O2", stdin=converted(text, 11).encode()).decode()
    assert ("call void @f" in optimized.partition("@main")[2]) == stays


@pytest.mark.parametrize(
    "call", ["memset.inline.p0.i64(ptr %p, i8 7", "memcpy.inline.p0.p0.i64(ptr %p, ptr @g"]
)
def test_what_must_not_call_the_library_does_not(call):
    text = (
        X86
        + "@g = external global i8\n"
        + function(code=f"call void @llvm.{call}, i64 4096, i1 false)")
    )
    optimized = judge.run("opt", 10, "-S", "-O2", stdin=converted(text, 10).encode()).decode()
    assert ("store volatile" in optimized, re.search("mem(set|cpy)", assembly(optimized, 10))) == (
        True,
        None,
    )


THUNK = """
define linkonce_odr i32 @g(ptr %p, ...) noinline {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @thunk(ptr align 4 %p, ...) {
  %v = musttail call i32 (ptr, ...) @g(ptr align 16 %p, ...)
  ret i32 %v
}
"""


def test_a_musttail_call_loses_the_alignments_that_old_releases_compare():
    assert judge.accepts(converted(THUNK, 10), 10)


def test_llvm_can_optimize_a_thunk_that_calls_a_copy():
    module = llparse.parse(THUNK, llvm=19)
    module.functions["thunk"].instructions[0].callee = llparse.clone(module.functions["g"])
    optimized = judge.run("opt", 19, "-S", "-passes=deadargelim", stdin=str(module).encode())
    assert b"@g.1(ptr %p, ...)" in optimized


def test_an_exemption_from_sanitizers_matters_only_with_a_sanitizer():
    exempt = function("disable_sanitizer_instrumentation")
    assert judge.accepts(converted(exempt, 13), 13)
    with pytest.raises(llparse.ConvertError, match="disable_sanitizer_instrumentation"):
        converted(exempt + "define void @g() sanitize_thread {\n  ret void\n}\n", 13)


@pytest.mark.parametrize(
    ("call", "word", "since"),
    [
        ("half %p(half 0.0)", "half-abi", 15),
        ("void %p({ <2 x half> } zeroinitializer)", "half-abi", 15),
        ("void %p(i128 0, i128 0, ptr %p, i128 1)", "i128-abi", 20),
        ("void (...) %p(i128 0, i128 0, i128 0, i8 0, i128 1)", "i128-abi", 18),
        ("preserve_mostcc i32 %p()", "preserve_mostcc", 17),
    ],
)
def test_a_call_that_an_old_llc_makes_differently_is_refused(call, word, since):
    text = X86 + function(code=f"call {call}")
    with pytest.raises(llparse.ConvertError, match=f"LLVM {since} or later.*--allow-loss {word}"):
        converted(text, since - 1)
    assert assembly(converted(text, since), since)


def test_half_and_ldexp_link_after_an_old_opt():
    code = """%a = load volatile half, ptr %p
  %b = fadd half %a, %a
  store volatile half %b, ptr %p
  %c = load float, ptr %p
  %d = call float @llvm.ldexp.f32.i32(float %c, i32 300)
  store float %d, ptr %p"""
    old = converted(X86 + function(code=code), 14).encode()
    called = re.findall(
        r"callq\t(\w+)", assembly(judge.run("opt", 14, "-O2", "-S", stdin=old).decode(), 14)
    )
    assert called == ["ldexpf"]
