"""What llvm-dis adds or respells, in small texts that LLVM itself prints for comparison."""

import pytest

import llparse
from tests import judge

TEXTS = {
    "unknown intrinsic": "declare void @llvm.mine()\n",
    "flag behaviors": (
        '!llvm.module.flags = !{!0, !1, !2}\n!0 = !{i32 1, !"PIC Level", i32 2}\n'
        '!1 = !{i32 1, !"PIE Level", i32 2}\n!2 = !{i32 1, !"sign-return-address", i32 0}\n'
    ),
    "frame pointers": (
        'declare void @a() "no-frame-pointer-elim"="true" "no-frame-pointer-elim-non-leaf"\n'
        'declare void @b() "no-frame-pointer-elim"="false"\n'
        'declare void @c() "no-frame-pointer-elim-non-leaf"\n'
    ),
    "implicit sections": (
        '@v = global i8 0 "implicit-section-name"="x"\n'
        'declare void @a() cold "implicit-section-name"="x" section "y"\n'
    ),
    "repeated alignments": (
        "define void @f(i8* %p) {\n  %v = load i8, i8* %p, align 1, align 2\n"
        "  store i8 %v, i8* %p, align 4, align 2\n"
        "  %a = atomicrmw add i8* %p, i8 1 monotonic, align 1, align 2\n"
        "  %c = cmpxchg i8* %p, i8 1, i8 2 monotonic monotonic, align 1, align 2\n"
        "  %s = alloca i8, align 1, addrspace(1), addrspace(0)\n  ret void\n}\n"
    ),
    "quoted fields": '!n = !{!0}\n!0 = !DIBasicType("name": "a", "\\73ize": 8)\n',
    "strings that became keywords": (
        'declare void @a() "denormal-fp-math"="preserve-sign" "nooutline"\n'
        'declare void @b() "denormal-fp-math-f32"="ieee,positive-zero" "denormal-fp-math"=""\n'
        'declare void @c() "denormal-fp-math-f32"="positive-zero"\n'
    ),
    "vectors of null": (
        "@a = global <2 x i8*> zeroinitializer\n@b = global <1 x i8*> <i8* null>\n"
        "@c = global { <1 x i8*> } { <1 x i8*> <i8* null> }\n"
    ),
    "null pointers": 'declare void @a() "null-pointer-is-valid"="true"\n',
    "bounds": (
        "!n = !{!0, !1}\n!0 = !DISubrange(count: i32 3)\n"
        "!1 = !DIGenericSubrange(count: 2, lowerBound: !DIExpression(DW_OP_consts, 0), stride: 1)\n"
    ),
    "old memory keywords": "declare void @f(i8* nocapture) argmemonly readonly\n",
    "old subprogram flags": (
        '!n = !{!0}\n!0 = !DISubprogram(name: "f", isDefinition: false, isLocal: true, type: !1)\n'
        "!1 = !DISubroutineType(types: null)\n"
    ),
    "equal nodes": "!n = !{!0, !1, !3}\n!0 = !{!2}\n!1 = !{!{}}\n!2 = !{}\n!3 = !{!3}\n",
    "aggregates": (
        "@a = global [2 x i8] [i8 1, i8 2]\n@b = global { i8 } { i8 0 }\n@c = global [0 x i8] []\n"
    ),
    "zeros within zeros": "@a = global { float, i1 } { float zeroinitializer, i1 0 }\n",
    "names with no escapes": 'declare void @f() "\u00e9\\09" gc "\u00e9\\09"\n',
    "default alignments": (
        "define void @f() {\n  %a = alloca i64\n  store i64 1, i64* %a\n  ret void\n}\n"
    ),
    "backslashes": '@"a\\5Cb" = global [2 x i8] c"\\5C\\5C", section "c\\5Cd"\n',
    "unreachable blocks": "define void @f(i8) {\n  br label %2\n  ret void\n  ret void\n}\n",
    "lower bound of zero": "!n = !{!0}\n!0 = !DISubrange(count: 1, lowerBound: 0)\n",
    "vectors of bits": "define void @f() {\n  %a = alloca <8 x i1>\n  ret void\n}\n",
    "garbage collection": (
        '!llvm.module.flags = !{!0}\n!0 = !{i32 4, !"Objective-C Garbage Collection", i32 0}\n'
    ),
    "marker in assembly": (
        "define void @f() {\n"
        '  call void asm "mov\\09fp # marker objc_retainAutoreleaseReturnValue", ""()\n'
        "  ret void\n}\n"
    ),
}
SINCE = {"repeated alignments": 13, "bounds": 12}


@pytest.mark.parametrize("name", TEXTS)
def test_each_release_prints_it_as_we_do(name):
    text, since = TEXTS[name], SINCE.get(name, 0)
    releases = [each for each in judge.INSTALLED if each >= since]
    ours = {n: llparse.unparse(llparse.parse(text, llvm=n), "canonical") for n in releases}
    for release in judge.edges(ours):
        assert (release, ours[release]) == (release, judge.reprint(text, release))


@pytest.mark.parametrize("release", [n for n in judge.INSTALLED if n >= 20])
def test_of_two_spellings_of_captures_the_last_counts(release):
    text = "declare void @f(ptr nocapture captures(address), ptr captures(address) nocapture)\n"
    ours = llparse.unparse(llparse.parse(text, llvm=release), "canonical")
    assert ours == judge.reprint(text, release)


def test_a_blank_line_of_assembly_survives():
    text = 'module asm "a\\0A\\0Ab"\n'
    canonical = llparse.unparse(llparse.parse(text), "canonical")
    assert judge.reprint(canonical, 19) == judge.reprint(text, 19)


def test_a_relocation_names_its_pointers():
    printed = judge.reprint(
        'define void @f(ptr addrspace(1) %p) gc "statepoint-example" {\n'
        "  %t = call token (i64, i32, ptr, i32, i32, ...) "
        "@llvm.experimental.gc.statepoint.p0(i64 0,"
        " i32 0, ptr elementtype(void ()) null, i32 0, i32 0, i32 0, i32 0)"
        ' [ "gc-live"(ptr addrspace(1) %p, ptr addrspace(1) null) ]\n'
        "  %q = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 1)\n"
        "  ret void\n}\n",
        19,
    )
    assert "; (%p, null)" in printed
    assert llparse.unparse(llparse.parse(printed, llvm=19), "canonical") == printed


@pytest.mark.parametrize("release", [14, 22])
def test_what_llvm_dis_prints_without_a_struct_loads_and_is_reported(release):
    printed = judge.reprint("%s = type {}\ndeclare !kind !{%s poison} void @f()\n", release)
    assert "type" not in printed
    module = llparse.parse(printed, llvm=release)
    assert llparse.unparse(module, "canonical") == printed
    assert [each.message for each in llparse.verify(module)] == ["use of undefined type '%s'"]


UNKNOWN = {
    "vendor_fast": "declare void @f(ptr vendor_fast)\n",
    "vendor_lanes": "declare void @f() #0\n\nattributes #0 = { vendor_lanes(2, wide) }\n",
    "quantumcc": "declare quantumcc void @f()\n",
    "flavor": '!n = !{!0}\n\n!0 = !DIBasicType(name: "t", flavor: !1)\n!1 = !{}\n',
    "DW_ATE_qubit": '!n = !{!0}\n\n!0 = !DIBasicType(name: "t", encoding: DW_ATE_qubit)\n',
    "DW_OP_vendor": "!n = !{!DIExpression(DW_OP_vendor, 3)}\n",
}


@pytest.mark.parametrize("word", UNKNOWN)
def test_an_unknown_word_is_kept_in_every_style_and_reported(word):
    module = llparse.parse(UNKNOWN[word])
    for style in ("preserve", "tidy", "canonical"):
        assert llparse.unparse(module, style).endswith(UNKNOWN[word])
    (error,) = llparse.verify(module)
    assert (error.severity, f"'{word}'" in error.message) == ("error", True)
    assert llparse.verify(module, allow_unknown=True) == []
