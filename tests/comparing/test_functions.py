"""`fingerprint`, `diff` of two functions, and how differences are shown."""

import random
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

import llparse
from llparse.comparing.differences import diff_in_full
from llparse.comparing.hunks import hunks
from tests import corpus, judge
from tests.cli.samples import on_terminal, process

TEXT = """\
%pair = type { i32, i8 }
$NAME = comdat any
@.str.NAME = private unnamed_addr constant [1 x i8] c"a"
declare void @use(ptr)
define i32 @NAME(ptr %p, i1 %c) nounwind cold "a"="b" comdat {
entry:
  %at = getelementptr inbounds nuw %pair, ptr %p, i32 0, i32 1, !note !0
  br i1 %c, label %again, label %end
again:
  call void @use(ptr @.str.NAME)
  %r = call i32 @NAME(ptr %at, i1 false)
  br label %end
end:
  %v = phi i32 [ 0, %entry ], [ %r, %again ]
  ret i32 %v
}
!0 = distinct !{!0, i32 1}
"""
WITH_DEBUG_INFO = corpus.CORPUS / "compiled/classes-x86_64-O2g.llvm22.ll"


def function_of(text, name="f"):
    return llparse.parse(text.replace("NAME", name)).functions[name]


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("%at", "%field", False),
        ("!0", "!9", False),
        ("[ 0, %entry ], [ %r, %again ]", "[ %r, %again ], [ 0, %entry ]", False),
        ("nounwind cold", "cold nounwind", False),
        ("[ 0, %entry ]", "[ 1, %entry ]", True),
        ('c"a"', 'c"b"', True),
        ("{ i32, i8 }", "{ i64, i8 }", True),
        ("@use", "@other", True),
        ("ptr %at,", "ptr %p,", True),
        ("!0, i32 1", "!0, i32 2", True),
        (" nuw", "", True),
    ],
)
def test_fingerprints_are_equal_exactly_when_nothing_differs(old, new, counts):
    first, second = function_of(TEXT), function_of(TEXT.replace(old, new), "g")
    is_equal = llparse.fingerprint(first) == llparse.fingerprint(second)
    assert (is_equal, len(llparse.diff(first, second))) == (not counts, counts)


def test_a_function_equals_its_copy_and_itself_without_debug_info():
    module, stripped = (llparse.load(WITH_DEBUG_INFO) for _ in range(2))
    llparse.strip_debug_info(stripped)
    for function in [each for each in module.functions if not each.is_declaration][:6]:
        assert llparse.diff(function, stripped.functions[function.name], ignore={"debug"}) == []
        assert llparse.diff(function, stripped.functions[function.name])


def test_a_fingerprint_is_the_same_in_every_process():
    program = (
        "import llparse, sys; print(llparse.fingerprint(llparse.parse(sys.argv[1]).functions['f']))"
    )
    command = [sys.executable, "-c", program, TEXT.replace("NAME", "f")]
    assert subprocess.check_output(command, text=True).strip() == llparse.fingerprint(
        function_of(TEXT)
    )


def test_skipping_equal_text_finds_what_comparing_everything_does():
    text, dice = WITH_DEBUG_INFO.read_text(), random.Random(0)
    spots = list(
        re.finditer(r"(?<=!dbg !)\d+(?=\n)| inbounds| nsw|(?<=align )\d+|\n  store .*", text)
    )
    old = llparse.parse(text)
    for spot in dice.sample(spots, len(spots) if judge.IS_EXHAUSTIVE else 12):
        is_number = spot[0].isdigit()
        changed = (
            text[: spot.start()] + (str(2 * int(spot[0])) if is_number else "") + text[spot.end() :]
        )
        try:
            expected = diff_in_full(old, llparse.parse(changed), ())
        except llparse.ParseError:
            continue
        assert list(hunks(llparse.diff(old, llparse.parse(changed, lazy=True)))) == list(
            hunks(expected)
        )


def test_a_long_line_is_cut_down_to_the_attribute_that_changed():
    words = " ".join(f'"key{number}"="value"' for number in range(40))
    old, new = (llparse.parse(f"declare void @f() {words}".replace("key20", e)) for e in ("a", "b"))
    lines = str(llparse.diff(old, new)[0]).split("\n")[1:]
    assert [(len(e) < 140, f'"{k}"="value"' in e) for e, k in zip(lines, "ab", strict=True)] == [
        (True, True)
    ] * 2


def test_two_lines_that_read_the_same_are_never_a_change():
    old, new = (
        llparse.load(corpus.CORPUS / f"compiled/classes-x86_64-O2g.llvm{n}.ll") for n in (14, 22)
    )
    lines = list(hunks(llparse.diff(old, new)))
    changes = [(a[1:], b[1:]) for a, b in pairwise(lines) if (a[0], b[0]) == ("-", "+")]
    assert len(changes) > 20
    assert [pair for pair in changes if pair[0] == pair[1]] == []


def test_folders_functions_and_marked_words(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder, number in (("old", "1"), ("new", "2")):
        Path(folder, "sub").mkdir(parents=True)
        text = "".join(f"define i8 @{name}() {{\n  ret i8 {number}\n}}\n" for name in "fg")
        Path(folder, "sub/a.ll").write_text(text)
    Path("old/gone.ll").write_text("")
    done = process("diff", "old", "new", text=True)
    assert (done.returncode, done.stdout.count("@@ -old/sub/a.ll"), done.stderr) == (
        1,
        2,
        "only in old: gone.ll\n",
    )
    shown = on_terminal("diff", "old", "new", "--function=g", "--context=0")
    assert ("\x1b[7m 2" in shown, "@f" in shown, "define" in shown) == (True, False, False)


def test_equal_literals_may_trade_their_uses_whatever_their_names():
    text = "".join(f'@{n} = private unnamed_addr constant [1 x i8] c"a"\n' for n in ("s", "s.1"))
    text += "define ptr @f() {{\n  ret ptr @{}\n}}\ndefine ptr @g() {{\n  ret ptr @{}\n}}\n"
    old, new = llparse.parse(text.format("s", "s.1")), llparse.parse(text.format("s.1", "s"))
    assert llparse.diff(old, new) == []


def test_a_calling_convention_may_be_written_as_its_number():
    text = "define {0} void @f() {{\n  call {0} void @f()\n  ret void\n}}\n"
    modules = [llparse.parse(text.format(word)) for word in ("fastcc", "cc 8", "cc 9")]
    assert [len(llparse.diff(modules[0], other)) for other in modules[1:]] == [0, 2]
