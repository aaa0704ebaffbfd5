"""What `verify` says of intrinsics, and the two ways in which programs meet them."""

import re
from pathlib import Path

import pytest

import llparse
from llparse import Builder, EditError
from llparse.ir import FloatType, IntType, PointerType
from llparse.spec.intrinsics.table import history
from tests import judge
from tests.verifier.verdicts import LETTERS, ask, stale, verdicts

LINES = [
    line
    for line in Path(__file__).with_name("intrinsics.txt").read_text().split("\n")
    if line and not line.startswith("#")
]
STATEPOINT = (
    "call token (i64, i32, void ()*, i32, i32, ...) @llvm.experimental.gc.statepoint.p0("
    "i64 0, i32 0, void ()* elementtype(void ()) @h,"
)
CALL = re.compile(r"call ([^(@]*?)(?: \((.*)\))? (@[\w.]+)\((.*?)\)(?: \[.*)?$")
I32 = IntType(32)


def module_text(case, release):
    header, _, body = case.replace("STATEPOINT", STATEPOINT).rpartition("| ")
    declarations = {}
    for line in body.split("; "):
        result, params, name, arguments = CALL.search(line).groups()
        types = (re.match(r"<.*?>|\S*", each)[0] for each in arguments.split(", "))
        declarations[name] = f"declare {result} {name}({params or ', '.join(types)})"
    text = "\n".join(
        [
            "%pair = type { i32, i1 }\n@g = global i8 0\ndeclare void @h()",
            *declarations.values(),
            f"define void @f(ptr %p, i32 %n, i1 %b) {header}{{\n%a = alloca i8",
            *body.split("; "),
            "ret void\n}\n",
        ]
    )
    if release < 13:
        text = text.replace(" elementtype(void ())", "")
    if release < 15:
        return re.sub(r"\bptr\b", "i8*", text)
    return text.replace("ptr*", "ptr").replace("void ()*", "ptr")


def findings(text, release=None):
    try:
        return llparse.verify(llparse.parse(text, llvm=release))
    except llparse.ParseError as error:
        return error.diagnostics


CASES = {
    line: {n: module_text(line.removeprefix("<22 "), n) for n in judge.RELEASES} for line in LINES
}


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_verdicts_are_those_of_llvm(release):
    """To save time, the releases take turns: each case is judged by every third."""
    wrong = []
    for case in LINES if judge.IS_EXHAUSTIVE else LINES[release % 3 :: 3]:
        if case.startswith("<22") and release >= 22:
            continue
        texts = CASES[case]
        errors = [e.message for e in findings(texts[release], release) if e.severity == "error"]
        if bool(errors) != (verdicts(texts)[release] == LETTERS["error"]):
            wrong.append((case, errors))
    assert not wrong
    assert stale(list(CASES.values()), release) == []


def messages(text, release=None):
    return [
        f"{each.line}:{each.column}: {each.severity}: {each.message}"
        for each in findings(text, release)
    ]


def test_a_wrong_signature_shows_the_expected_one():
    text = """declare i32 @llvm.umax.i32(i32, i64)
define void @f() {
  call i32 @llvm.umax.i32(i32 1, i64 2)
  ret void
}"""
    assert messages(text) == [
        "1:13: error: @llvm.umax.i32 has the type 'i32 (i32, i64)', but needs 'i32 (i32, i32)'"
    ]


@pytest.mark.parametrize("release", judge.INSTALLED)
@pytest.mark.parametrize(
    "text",
    [
        "declare i8 @llvm.trap()",
        "declare void @llvm.other()\n@p = global void ()* @llvm.other",
        "define void @f() { call i8 @llvm.ctlz.i8(i8 1)\nret void }",
        "define void @f() { call void @llvm.nothing()\nret void }",
        "define void @f() { call i8 @llvm.umax(i8 1, i8 2)\n"
        "call i1 @llvm.umax(i1 1, i1 0)\nret void }",
        "define void @f() { call i8 @llvm.umax(i8 1, i1 0)\nret void }",
        "declare void @llvm.trap()\ndefine void @f() { call void @llvm.trap(i8 1)\nret void }",
        "declare void @llvm.other()\ndefine void @f() { call void @llvm.other(i8 1)\nret void }",
    ],
)
def test_declarations_that_are_unused_missing_or_unlike_the_call(text, release):
    is_refused = any(each.severity == "error" for each in findings(text, release))
    assert is_refused == (ask(text, release) == LETTERS["error"])


@pytest.mark.parametrize(
    ("name", "release", "ending"),
    [
        ("llvm.umaxx.i32", 19, "is no intrinsic of LLVM 19; did you mean 'llvm.umax'?"),
        ("llvm.scmp.i8.i32", 16, "is no intrinsic of LLVM 16: 'llvm.scmp' came with LLVM 19"),
        ("llvm.x86.sse2.paus", 22, "did you mean 'llvm.x86.sse2.pause'?"),
    ],
)
def test_an_unknown_name_is_a_warning(name, release, ending):
    (message,) = messages(f"declare void @{name}()", release)
    assert message.startswith(f"1:14: warning: @{name} ")
    assert message.endswith(ending)


def test_no_warning_if_a_release_that_may_read_it_knows_or_upgrades_the_name():
    assert not findings("declare i8 @llvm.scmp.i8.i32(i32, i32)")
    assert not findings("declare i32 @llvm.flt.rounds()", 22)


def test_an_unknown_name_does_not_cost_a_conversion_its_debug_info():
    module = llparse.parse("declare void @llvm.mine()", llvm=19)
    assert not any("debug info" in each.message for each in llparse.convert(module, llvm=16))


def test_every_rule_names_an_intrinsic():
    from llparse.verifier.intrinsics.checker import _CHECKS

    assert [name for name in _CHECKS if not history(f"llvm.{name}")] == []


def test_the_intrinsic_of_a_function():
    text = "declare i8 @llvm.scmp.i8.i8(i8, i8)\ndeclare void @llvm.mine()\ndeclare void @f()"
    assert [f.intrinsic for f in llparse.parse(text).functions] == ["llvm.scmp", None, None]
    assert [f.intrinsic for f in llparse.parse(text, llvm=16).functions] == [None] * 3


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_building_declarations(release):
    module = llparse.parse("", llvm=release)
    build, pointer = Builder(module), PointerType(IntType(8) if release < 15 else None)
    ctpop = build.intrinsic("llvm.ctpop", I32)
    assert build.intrinsic("llvm.ctpop", I32) is ctpop
    build.intrinsic("llvm.memcpy", pointer, pointer, I32)
    build.intrinsic("llvm.experimental.stackmap")
    build.intrinsic("llvm.stackprotector")
    canonical = llparse.unparse(module, style="canonical")
    assert canonical == judge.reprint(llparse.unparse(module), release)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("llvm.umaxx", I32), "did you mean 'llvm.umax'"),
        (("llvm.umax.i32",), "give 'llvm.umax' and its types"),
        (("llvm.umax", FloatType("float")), "is not defined for 'float'"),
        (("llvm.scmp", I32, I32), "came with LLVM 19"),
        (("llvm.trap",), "exists already"),
    ],
)
def test_refused_declarations(arguments, message):
    text = "declare i8 @llvm.trap()\n"
    module = llparse.parse(text, llvm=16)
    with pytest.raises(EditError, match=message):
        Builder(module).intrinsic(*arguments)
    assert llparse.unparse(module) == text
