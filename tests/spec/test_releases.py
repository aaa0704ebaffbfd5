from llparse.spec import releases
from tests import judge
from tests.spec.probes import check_rows, each_release, function, printed

ROWS = {name: row for name, row in vars(releases).items() if isinstance(row, releases.Feature)}
ROWS |= {name: row for name, row in releases.KEYWORD_TYPES.items() if row not in ROWS.values()}

TABLE = "@t$$ = external global [2 x i8]\n@g$$ = global i8* getelementptr "
ACCEPTED = {
    "MIXED_POINTERS": function("store i32 0, i8* %b"),
    "TARGET_TYPES": 'declare void @f$$(target("t"))',
    "BYTE_TYPES": "declare void @f$$(b8)",
    "MMX_TYPE": "declare void @f$$(x86_mmx)",
    "SYMBOLIC_ADDRESS_SPACES": '@g$$ = external addrspace("G") global i8',
    "RECURSIVE_STRUCTS": "%s$$ = type { %s$$ }",
    "LABEL_PARAMETERS": "declare void @f$$(label)",
    "SPLATS": "@g$$ = global <2 x i8> splat (i8 1)",
    "INRANGE_BOUNDS": TABLE + "inrange(0, 1) ([2 x i8], [2 x i8]* @t$$, i32 0, i32 1)",
    "INRANGE_INDEX": TABLE + "([2 x i8], [2 x i8]* @t$$, i32 0, inrange i32 1)",
    "PTRAUTH_DEACTIVATION": "@g$$ = global i8* "
    "ptrauth (i8* null, i32 0, i64 0, i8* null, i8* null)",
    "LOCAL_NUMBER_GAPS": function("%7 = add i32 %i, %i"),
    "GLOBAL_NUMBER_GAPS": "@7 = global i8 0",
    "IMPLICIT_INTRINSICS": function("call void @llvm.trap()"),
    "EMPTY_RANGES": "declare void @f$$(i8 range(i8 0, 0))",
    "EMPTY_PHI": function("ret void\nunreached:\nphi i32"),
    "BLOCK_COMMENTS": "/* comment */",
    "MODULE_ASM_LISTS": 'module asm "first" "second"',
    "BLOCK_USE_LIST_ORDER": function("br i1 %c, label %next, label %next\nnext:")
    + "\nuselistorder_bb @f$$, %next, { 1, 0 }",
    "IFUNC_ATTACHMENTS": "define void ()* @f$$() {\nunreachable\n}\n"
    "@g$$ = ifunc void (), void ()* ()* @f$$, !note !{}",
    "COUNTS_BARE_PARAMETERS": "declare void @f$$(i8, i8 %1)",
    "SKIPS_BARE_PARAMETERS": "declare void @f$$(i8, i8 %0)",
    "NUMBERED_ARGUMENT_LISTS": "!$$ = !DIArgList()",
    "bfloat": "declare void @f$$(bfloat)",
    "x86_amx": "declare x86_amx @llvm.mine$$()",
    "SCALABLE_VECTORS": "declare void @f$$(<vscale x 2 x i8>)",
    "FUNCTION_ADDRESS_SPACES": "declare void @f$$() addrspace(1)",
    "PARTITIONS": '@g$$ = global i8 0, partition "p"',
    "FLOAT_EXCHANGES": function("atomicrmw xchg float* %q, float %x seq_cst"),
    "FAST_MATH_ARRAYS": function("call fast [2 x float] null()"),
    "FAST_MATH_VARARGS": function("call fast float (...) null()"),
    "ATOMIC_ALIGNMENTS": function("atomicrmw add i32* %p, i32 %i seq_cst, align 4"),
    "STRONG_FAILURES": function("cmpxchg i32* %p, i32 %i, i32 %i monotonic seq_cst"),
    "UNWINDING_ASM": function('call void asm unwind "", ""()'),
    "HUGE_ALIGNMENTS": f"@g$$ = external global i8, align {1 << 30}",
    "AMX_POINTERS": "declare void @f$$(x86_amx*)",
    "SCALABLE_MEMBERS": "declare void @f$$({ <vscale x 2 x i8> })",
    "WIDE_INTEGERS": "declare void @f$$(i9000000)",
    "UNTYPED_INDIRECT_OPERANDS": function('call void asm "", "*m"(i8* %b)'),
    "ASM_ELEMENT_TYPES": function('call void asm "", "*m"(i8* elementtype(i8) %b)'),
    "DIGITS_AS_NAMES": function('br label %"1"\n1:'),
    "POISON": "@g$$ = global i8 poison",
    "NUMBERED_LABELS": function("br label %1\n1:"),
    "NUMBERED_PARAMETERS": "define void @f$$(i8 %0) {\nret void\n}",
    "PARENTHESIZED_ALIGNMENTS": "declare void @f$$(i8* align(8))",
    "PARENTHESIZED_RESULT_ALIGNMENTS": "declare align(8) i8* @f$$()",
    "CALLBR_RESULTS": function('callbr i32 asm "", "=r"() to label %next []\nnext:'),
    "SCALABLE_SHUFFLES": "define <vscale x 1 x i8> @f$$(<vscale x 1 x i8> %v) {\n"
    "%s = shufflevector <vscale x 1 x i8> %v, <vscale x 1 x i8> %v, "
    "<vscale x 1 x i32> zeroinitializer\n"
    "ret <vscale x 1 x i8> %s\n}",
    "DEPENDENT_LIBRARIES": 'deplibs = ["m"]',
    "NODUPLICATES": "$c$$ = comdat noduplicates",
    "NODEDUPLICATE": "$c$$ = comdat nodeduplicate",
    "INTEGER_VECTOR_ATOMICS": function("atomicrmw add <2 x i32>* null, <2 x i32> %v seq_cst"),
}
# These change how the rest of a module is read.
ACCEPTED_ALONE = {
    "LATE_HEADERS": '@g = global i8 0\ntarget triple = "x86_64"',
    "MODULE_ASM_PROPERTIES": 'module asm(target_cpu: "generic") "nop"',
    "UNTYPED_SUBPROGRAMS": "!0 = distinct !DISubprogram()",
    "OPAQUE_POINTERS": "@g = global ptr @g",
    "EARLY_OPAQUE_POINTERS": "declare void @f(i8*, ptr)\n!a = !{!0}\n!0 = !{i8 udiv (i8 1, i8 1)}",
    "NAMED_ADDRESS_SPACES": 'target datalayout = "p1(far):64:64"\n'
    '@g = external addrspace("far") global i8',
}
# What is written, then what is printed in the row's releases, then what is printed in the others.
PRINTED = {
    "PRINTS_DEFAULT_ALIGNMENTS": (function("alloca i16"), "alloca i16, align 2", "alloca i16\n"),
    "PRINTS_FRAME_POINTERS": (
        'declare void @f$$() "no-frame-pointer-elim"="true"',
        '"frame-pointer"="all"',
        '"no-frame-pointer-elim"="true"',
    ),
    "PRINTS_DOUBLE_BACKSLASHES": ('@g$$ = global i8 0, section "a\\5Cb"', "a\\\\b", "a\\5Cb"),
    "PRINTS_HIGH_BYTES_FIRST": ('declare void @f$$() "e" "é"', '"é" "e"', '"e" "é"'),
    "PRINTS_NULL_SPLATS": (
        "@g$$ = global <3 x i8*> <i8* null, i8* null, i8* null>",
        "splat (ptr null)",
        "> zeroinitializer",
    ),
    "PRINTS_IMPLICIT_SECTIONS": (
        'define void @f$$() "implicit-section-name"="s" {\nret void\n}',
        'section "s"',
        '"implicit-section-name"="s"',
    ),
    "PRINTS_FORMER_STRINGS": (
        'declare void @f$$() "nooutline"',
        "{ nooutline }",
        '{ "nooutline" }',
    ),
    "TYPED_POINTERS": ("declare void @typed(i8*)", "@typed(i8*)", "@typed(ptr)"),
    "PRINTS_SPLATS": ("@g$$ = global <2 x i8> <i8 7, i8 7>", "splat (i8 7)", "<i8 7, i8 7>"),
    "PRINTS_POISON_ARRAYS": ("@g$$ = global [0 x i32] []", "[0 x i32] poison", "[0 x i32] undef"),
    "PRINTS_POISON_LANES": (
        function("shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> <i32 1, i32 undef>"),
        "<i32 1, i32 poison>",
        "<i32 1, i32 undef>",
    ),
    "PRINTS_MEMORY_EFFECTS": ("declare void @f$$() readnone", "{ memory(none) }", "{ readnone }"),
    "PRINTS_UNKNOWN_INTRINSICS": (
        "declare void @llvm.mine()",
        "; Unknown intrinsic\ndeclare void @llvm.mine",
        "\n\ndeclare void @llvm.mine",
    ),
    "PRINTS_CAPTURES": ("declare void @f$$(i8* nocapture)", " captures(none))", " nocapture)"),
}
# The same, where not every release reads what is written.
PRINTED_IF_READ = {
    "PRINTS_BYVAL_TYPES": ("declare void @f(i8* byval)", "byval(i8)"),
    "PRINTS_POISON_AS_UNDEF": ("@g = global [1 x i8] [i8 poison]", "undef"),
}


def test_every_row_has_a_probe():
    assert sorted(ROWS) == sorted([*ACCEPTED, *ACCEPTED_ALONE, *PRINTED, *PRINTED_IF_READ])


@each_release
def test_syntax_is_accepted_in_its_releases_only(release):
    for probes in (ACCEPTED, *({name: probe} for name, probe in ACCEPTED_ALONE.items())):
        check_rows({name: ROWS[name] for name in probes}, probes, release)


@each_release
def test_spellings_are_printed_in_their_releases_only(release):
    output = printed([written for written, _, _ in PRINTED.values()], release)
    found = {name: (new in output, old in output) for name, (_, new, old) in PRINTED.items()}
    holds = {name: ROWS[name].holds_in(release) for name in PRINTED}
    assert found == {name: (each, not each) for name, each in holds.items()}
    for name, (text, new) in PRINTED_IF_READ.items():
        is_printed = judge.accepts(text, release) and new in printed([text], release)
        assert is_printed == ROWS[name].holds_in(release)
