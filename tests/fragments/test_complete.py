import pickle
import subprocess
from pathlib import Path

import pytest

import llparse
from tests import corpus, judge, manual
from tests.fragments.cutting import complete, functions_in

NOTICE = "; Added to complete the fragment.\n"


def body(*lines, params="ptr %p", tail=""):
    code = "".join(f"  {line}\n" for line in (*lines, "ret void"))
    return f"define void @f({params}){tail} {{\n{code}}}\n"


def completed(text, release=22):
    module = llparse.parse(text, partial=True)
    assert [each for each in llparse.verify(module) if each.severity == "error"] == []
    judge.assemble(str(module), release)
    return module


def added(text, release):
    lines = str(completed(text, release)).split("\n")
    return [line for line in lines if line not in (*text.split("\n"), NOTICE.strip())]


def warnings(module):
    return [(each.line, each.column, each.code) for each in llparse.verify(module)]


@corpus.over(corpus.WRITTEN + corpus.COMPILED[::9])
def test_functions_of_the_corpus(path):
    fragments = list(functions_in(corpus.text_of(path)))
    for fragment in fragments if judge.IS_EXHAUSTIVE else sorted(fragments, key=len)[-2:]:
        complete(fragment, corpus.release_of(path))


@corpus.over(corpus.COMPILED[::25])
def test_a_whole_module_is_left_alone(path):
    text = corpus.text_of(path)
    module = llparse.parse(text, partial=True)
    assert (str(module), llparse.verify(module)) == (text, [])


GEP = "getelementptr"
OPAQUE = {
    "calls": (
        body(
            "%r = call fastcc zeroext i8 @a(ptr nonnull byval(i32) %p)",
            "call void (i8, ...) @b(i8 1, i8 2)",
        ),
        ["declare fastcc zeroext i8 @a(ptr byval(i32))", "declare void @b(i8, ...)"],
    ),
    "variables": (
        body(
            "store i16 0, ptr addrspace(3) @a",
            f"%e = {GEP} [4 x i32], ptr @b, i64 0, i64 1",
            '%t = call ptr @llvm.threadlocal.address.p0(ptr @"c d")',
        ),
        [
            "@a = external addrspace(3) global i16",
            "@b = external global [4 x i32]",
            '@"c d" = external thread_local global i8',
            "declare ptr @llvm.threadlocal.address.p0(ptr)",
        ],
    ),
    "fields from loads": (
        body(
            f"%a = {GEP} %s, ptr %p, i64 0, i32 2",
            "%v = load double, ptr %a",
            f"%b = {GEP} %s, ptr %p, i64 0, i32 0, i64 5, i32 1",
            "store i16 0, ptr %b",
        ),
        ["%s = type { [6 x { i8, i16 }], i8, double }"],
    ),
    "no struct holds itself": (
        body(
            f"%a = {GEP} %s, ptr %p, i64 0, i32 0",
            f"%b = {GEP} %t, ptr %a, i64 0, i32 0",
            "%v = load %s, ptr %b",
        ),
        ["%s = type { %t }", "%t = type { i8 }"],
    ),
    "members of values": (
        body(
            "%a = extractvalue %0 %v, 1, 1",
            "%b = fadd float 0.0, %a",
            "%c = insertvalue %0 %v, i64 1, 0",
            params="%0 %v",
        ),
        ["%0 = type { i64, { i8, float } }"],
    ),
    "scalable fields": (
        body("%a = insertvalue %s poison, <vscale x 2 x i8> poison, 1", "store %s %a, ptr %p"),
        ["%s = type { <vscale x 2 x i8>, <vscale x 2 x i8> }"],
    ),
    "constants": (
        body("store %s <{ i8 1, %e {} }>, ptr %p"),
        ["%s = type <{ i8, %e }>", "%e = type {}"],
    ),
    "comdat and personality": (
        body(tail=" comdat personality ptr @eh"),
        ["$f = comdat any", "declare i32 @eh(...)"],
    ),
    "attributes": (
        "; Function Attrs: noinline alignstack(8)\n" + body("call void %p() #1", tail=" #0"),
        ["attributes #0 = { noinline alignstack=8 }", 'attributes #1 = { "unknown" }'],
    ),
    "nodes": (
        body("%v = load ptr, ptr %p, !nonnull !3, !mine !4"),
        ["!3 = !{}", "!4 = !{}"],
    ),
    "another function's blocks": (
        body(
            "store ptr blockaddress(@g, %start), ptr %p", "store ptr blockaddress(@g, %0), ptr %p"
        ),
        ["define void @g() {", "start.1:", *["  unreachable"] * 2, "start:", "  unreachable"],
    ),
    "what an intrinsic needs": (
        body("%id = call token @llvm.coro.id(i32 0, ptr null, ptr @f, ptr @f.resumers)"),
        [
            f"@f.resumers = constant [3 x ptr] [{', '.join(['ptr inttoptr (i64 1 to ptr)'] * 3)}]",
            "declare token @llvm.coro.id(i32, ptr, ptr, ptr)",
        ],
    ),
    "aliases": (
        "@a = alias i32, ptr @b\n",
        ["@b = global i32 zeroinitializer"],
    ),
    "narrow pointers": (
        body("%q = call ptr @llvm.ptrmask.p0.i32(ptr %p, i32 -8)"),
        ['target datalayout = "p:32:32"', "declare ptr @llvm.ptrmask.p0.i32(ptr, i32)"],
    ),
}
TYPED = {
    "globals": (
        body("store void (i8)* @g, void (i8)** @slot", params="%Qubit* %q"),
        ["%Qubit = type opaque", "@slot = external global void (i8)*", "declare void @g(i8)"],
    ),
    "one struct within another": (
        body(
            f"%deep = {GEP} %s, %s* %p, i64 0, i32 1, i32 1",
            f"%inner = {GEP} %s, %s* %p, i64 0, i32 1",
            "call void @use(%t* %inner, i64* %deep)",
            f"store i16 0, i16* {GEP} (%s, %s* @g, i64 0, i32 0, i64 2)",
            params="%s* %p",
        ),
        [
            "%s = type { [3 x i16], %t }",
            "%t = type { i8, i64 }",
            "@g = external global %s",
            "declare void @use(%t*, i64*)",
        ],
    ),
    "a numbered function": ("declare void @1(i8*)\n", ["@0 = external global i8"]),
    "a number that is not written": ('@"" = global i8 0\n@1 = global i8* @0\n', []),
    "numbered globals": (
        "define void @1() {\n  store i8* @3, i8** @0\n  ret void\n}\n",
        ["@0 = external global i8*", "@2 = external global i8", "@3 = external global i8"],
    ),
}


@pytest.mark.parametrize("name", OPAQUE)
def test_declarations(name):
    assert added(OPAQUE[name][0], 22) == OPAQUE[name][1]


@pytest.mark.parametrize("name", TYPED)
def test_declarations_with_typed_pointers(name):
    assert added(TYPED[name][0], 14) == TYPED[name][1]


DEBUG = """\
*** IR Dump After InstCombinePass on f ***
target triple = "x86_64"
; größe
define i32 @f(ptr %p) !dbg !1 { ; one
  #dbg_value(ptr %p, !2, !DIExpression(), !3)
  #dbg_value(ptr %p, !2, !DIExpression(), !3) ; two
  call void @llvm.experimental.noalias.scope.decl(metadata !6), !dbg !3
  %v = load i32, ptr @g, align 4, !dbg !3, !tbaa !4, !range !5 ; three
  ret i32 %v, !dbg !3
}
!5 = !{i32 0, i32 2}"""
COMPLETED = f"""\
; *** IR Dump After InstCombinePass on f ***
target triple = "x86_64"

{NOTICE}@g = external global i32

; größe
define i32 @f(ptr %p) {{ ; one
   ; two
  %v = load i32, ptr @g, align 4, !range !5 ; three
  ret i32 %v
}}
!5 = !{{i32 0, i32 2}}"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_kept_and_warnings_point_into_it(line_end):
    module = completed(DEBUG.replace("\n", line_end))
    assert str(module) == COMPLETED.replace("\n", line_end)
    assert warnings(module) == [
        (4, 23, "dropped-metadata"),
        (7, 3, "dropped-metadata"),
        (8, 22, "guessed-declaration"),
        (8, 44, "dropped-metadata"),
    ]
    assert module.functions["f"].instructions[1].location.line == 9
    assert str(pickle.loads(pickle.dumps(module))) == str(module)


def test_lists_lose_only_their_incomplete_members():
    text = '!llvm.ident = !{!7, !8, !0, !9, !0}\n!llvm.dbg.cu = !{!1}\n!0 = !{!"a"}\n'
    assert str(completed(text)) == '!llvm.ident = !{!0, !0}\n!0 = !{!"a"}\n'


def test_debug_info_with_all_its_nodes_is_kept():
    nodes = (
        "!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)\n"
        '!1 = !DIFile(filename: "a.c", directory: "")\n'
        '!2 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)\n'
    )
    module = completed(body(tail=" !dbg !2") + nodes)
    assert "!DISubprogram" in judge.reprint(str(module), 22)
    assert llparse.verify(module) == []


def test_no_guess_goes_unreported():
    module = completed(body(*(f"store i8 0, ptr @g{n}" for n in range(30))))
    assert len(llparse.verify(module)) == 30


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["%a = alloca %s", "store i8 %nothing, ptr @g"], (3, 12, 20, "undefined-name")),
        (["%a = alloca %s", "%b = lod i8, ptr @g, !dbg !1"], (3, 8, 11, "syntax-error")),
        (["%a = alloca %s", "%b = load i8* @g, !dbg !1"], (3, 8, 12, "obsolete-syntax")),
        (["store i8 0, ptr @g", "store i8 %p, ptr @g, !dbg !1"], (3, 12, 14, "type-mismatch")),
        ([f"%a = {GEP} %s, ptr %p, i64 0, i64 1"], (2, 45, 46, "invalid-statement")),
    ],
)
def test_real_errors_stay_errors_at_their_own_places(lines, expected):
    with pytest.raises(llparse.ParseError) as raised:
        llparse.parse(body(*lines), partial=True)
    assert [(e.line, e.column, e.end_column, e.code) for e in raised.value.diagnostics] == [
        expected
    ]


def messages(text, release=22):
    return "\n".join(each.message for each in llparse.verify(completed(text, release)))


@pytest.mark.parametrize(
    ("release", "lines"),
    [
        (22, ["call void @w()", "%c = icmp eq ptr @w, null"]),
        (22, ["%c = icmp ne ptr null, @w"]),
        (22, ["%c = icmp eq i64 ptrtoint (ptr @w to i64), 0"]),
        (14, ["%c = and i1 icmp ne (i8* bitcast (i32* @w to i8*), i8* null), true"]),
    ],
)
def test_a_test_for_null_survives_optimization(release, lines, tmp_path):
    text = "define i1 @f() {\n" + "\n".join(lines) + "\nret i1 %c\n}\n"
    assert "'@w' is compared with null" in messages(text, release)
    (path := tmp_path / "a.ll").write_text(str(completed(text, release)))
    assert b"icmp" in judge.run("opt", release, "-O1", "-S", str(path))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["call void @trcae()"], "did you mean '@trace'?"),
        (["%a = alloca %struct.lst"], "did you mean '%struct.list'?"),
        (["call void @trace2()", "call void @g()", "call void @tracing()"], ""),
        (["call fastcc void @g()", "call void @g()"], "taken to be 'fastcc void @g()'"),
        (["call void @g(i8 zeroext 1)", "call void @g(i8 signext 1)"], "'@g' disagree"),
        (["call zeroext i8 @g()", "call i8 @g()"], "'@g' disagree"),
        (["call void @g(i8 1)", "call void @g(i16 1)"], "'@g' disagree"),
        (["call ccc void (...) @g(i8 zeroext 1)", "call void (...) @g()"], ""),
        (["call void @g(i8 inreg zeroext 1)", "call void @g(i8 zeroext noundef inreg 1)"], ""),
        (["call void @trace() #0"], 'gets only the meaningless attribute "unknown"'),
    ],
)
def test_what_is_warned_of(lines, expected):
    found = messages("%struct.list = type {}\ndeclare void @trace()\n" + body(*lines))
    assert expected in found if expected else not found


def test_a_comdat_is_a_guess():
    assert "taken to be 'comdat any'" in messages(body(tail=" comdat"))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["call void @llvm.lifetime.start.p0(i64 40, ptr %a)"], "{ [40 x i8] }"),
        (["call void @llvm.lifetime.start.p0(i64 -1, ptr %a)"], "{ i8 }"),
        (["call void @g(ptr dereferenceable(24) %a)"], "{ [24 x i8] }"),
        (["call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 9, i1 false)"], "{ [9 x i8] }"),
        ([f"%b = {GEP} i8, ptr %a, i64 32", "store i64 0, ptr %b"], "{ [40 x i8] }"),
        ([f"%b = {GEP} i32, ptr %a, i64 2", f"%c = {GEP} i8, ptr %b, i64 1"], "{ [9 x i8] }"),
        ([f"%b = {GEP} %s, ptr %a, i64 0, i32 1", "store i32 0, ptr %b"], "{ i8, i32 }"),
        (
            [
                f"%b = {GEP} %s, ptr %a, i64 0, i32 1",
                "store i32 0, ptr %b",
                "call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 20, i1 false)",
            ],
            "{ i8, i32, [12 x i8] }",
        ),
        (["%b = alloca %s, i32 5", "store i64 0, ptr %b"], "{ i8 }"),
    ],
)
def test_a_struct_is_as_large_as_its_allocas_are_shown_to_be(lines, expected):
    assert added(body("%a = alloca %s", *lines), 19)[0] == f"%s = type {expected}"


def test_sizes_follow_casts_and_the_data_layout():
    lines = ("%a = alloca %s", "%b = bitcast %s* %a to [3 x i8*]*", "load [3 x i8*], [3 x i8*]* %b")
    text = 'target datalayout = "p:32:32"\n' + body(*lines, params="")
    assert added(text, 14) == ["%s = type { [12 x i8] }"]


HEADING = "*** IR Dump After X ***\n"
LOOP = "; Preheader:\nentry:\n  br label %l\n\n; Loop:\nl:\n  br label %l\n"


def test_a_heading_in_a_string_or_a_comment_is_left():
    text = f'; "\nmodule asm "\n{HEADING}"\n/*\n{HEADING}*/\n'
    assert str(llparse.parse(HEADING + text, partial=True)) == f"; {HEADING}{text}"


@pytest.mark.parametrize(
    ("dumps", "line", "words"),
    [
        ([body(), body()], 5, "a whole pass log"),
        ([body(), LOOP], 5, "a whole pass log"),
        ([LOOP], 3, "the dump of a loop pass"),
    ],
)
@pytest.mark.parametrize("heading", [HEADING, f"; {HEADING}"])
def test_a_log_or_a_loop_gets_one_error(heading, dumps, line, words):
    with pytest.raises(llparse.ParseError, match=words) as raised:
        llparse.parse("".join(heading + each for each in dumps), partial=True)
    assert [each.line for each in raised.value.diagnostics] == [line]


def test_dumps_of_different_functions_make_one_module():
    text = HEADING + body() + HEADING + body().replace("@f", "@g")
    assert len(completed(text).functions) == 2


@pytest.mark.parametrize(
    ("release", "printing"),
    [(14, "-print-changed"), (22, "-print-changed"), (22, "-print-after-all -print-before-all")],
)
def test_the_recipe_follows_a_real_pass_log(release, printing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    *_, recipes = manual.run_page(corpus.ROOT / "docs/fragments.md")
    Path("sum.c").write_text(
        "struct v { int n; int *at; };\n"
        "int sum(struct v *v) { int s = 0;"
        " for (int i = 0; i < v->n; i++) s += v->at[i]; return s; }"
    )
    options = ("-O1", "-g", "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o-", "sum.c")
    passes = "function(sroa,verify,simplifycfg,loop(loop-rotate),instcombine),forceattrs"
    flags = (f"-passes={passes}", "-force-attribute=sum:cold", *printing.split())
    log = subprocess.run(
        [judge.tool("opt", release), *flags, "-disable-output"],
        input=judge.run("clang", release, *options),
        stderr=subprocess.PIPE,
        check=True,
    ).stderr.decode()
    changing = [name for names, _ in recipes["steps"](log, "sum") for name in names]
    assert (changing[0], changing[-1]) == ("SROAPass", "ForceFunctionAttrsPass")
    assert ("LoopRotatePass" in changing, "VerifierPass" in changing) == (True, False)
    with pytest.raises(LookupError):
        list(recipes["steps"](log, "smu"))
