"""The commands that rewrite a file respect the test in it, and never lose another file."""

import os
import re
import shutil
from pathlib import Path

import pytest

import llparse
from tests import judge
from tests.cli.samples import GOOD

SPLIT = """\
; RUN: split-file %s %t
; RUN: not llvm-as %t/bad.ll
; llparse: llvm=22 ; for fmax
;--- a.ll
; the first
define void @f(ptr %p) {
  %r = atomicrmw fmin ptr %p, float 1.0 seq_cst
  ret void
}
;--- notes.txt
ptr
;--- b.ll
@f = global ptr null
;--- bad.ll
@g = global ptr
"""
TYPED = """\
; RUN: opt -S %s | FileCheck %s --check-prefixes=ONE,TWO
; ONE: load i8, i8* [[P:%.*]]
; TWO-NEXT: call {{.*}} @llvm.memset.p0i8.i64(
; ONE-NEXT: ret i8 %v
; OTHER: i8*
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1) ; stays here
define i8 @f(i8* %p) {
  %v = load i8, i8* %p
  call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 1, i32 1, i1 false)
  ret i8 %v
}
declare void @last()
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_convert_works_on_each_part(cli, files, line_end):
    files({"a.ll": SPLIT.replace("\n", line_end)})
    done = cli("convert", "--to=14", "a.ll", "-o", "a.ll")
    assert (done.status, "a.ll:15:1: warning: the part 'bad.ll'" in done.err) == (0, True)
    head, a, notes, b, bad = re.split(";--- .*\n", Path("a.ll").read_text())
    assert ("llvm=14 ; for" in head, notes, bad) == (True, "ptr\n", "@g = global ptr\n")
    assert (judge.accepts(a, 14), judge.accepts(b, 14), a[:12]) == (True, True, "; the first\n")
    assert cli("check").status == 0


def test_a_broken_part_stops_the_whole_file(cli, files):
    files({"a.ll": SPLIT.replace("null", "@h")})
    done = cli("strip-debug", "a.ll")
    assert (done.status, done.out, done.err[:10]) == (1, "", "a.ll:13:17")


@pytest.mark.parametrize("command", ["extract --name=f", "link", "complete", "graph"])
def test_a_command_for_one_module_refuses_a_split_test(cli, files, command):
    files({"a.ll": SPLIT})
    done = cli(*command.split(), "a.ll")
    assert (bool(done.status), done.out, "run split-file" in done.err) == (True, "", True)


def test_convert_keeps_declarations_in_place_and_counts_stale_checks(cli, files):
    files({"a.ll": TYPED})
    done = cli("convert", "--to=19", "a.ll")
    declared = "declare void @llvm.memset.p0.i64(ptr, i8, i64, i1) ; stays here"
    assert (done.out.split("\n")[5], judge.accepts(done.out, 19)) == (declared, True)
    assert done.err.startswith("a.ll:2:3: warning: 2 CHECK lines still spell")
    assert cli("convert", "--to=19", "--ignore=stale-test", "a.ll").err == ""
    files({"llparse.toml": 'ignore = ["stale-test"]'})
    assert cli("convert", "--to=19", "a.ll").err == ""


def test_convert_warns_of_a_test_that_edits_its_own_text(cli, files):
    files({"a.ll": "; RUN: sed 's/i8[*]/i1/' %s | opt\n@g = external global i8*\n"})
    assert "gives this text to 'sed'" in cli("convert", "--to=19", "a.ll").err
    assert cli("convert", "--to=14", "a.ll").err == ""


@pytest.mark.parametrize(
    ("test", "file"),
    [
        ("; RUN: opt -S %S/Inputs/a.ll | FileCheck %s\n; CHECK: global i8* null\n", "Inputs/a.ll"),
        ("; RUN: opt -S %s | grep 'i8\\* null'\n", "t.ll"),
        ("; RUN: not llvm-as %s\n", "t.ll"),
    ],
)
def test_convert_warns_of_other_ways_to_break_a_test(cli, files, test, file):
    files({"t.ll": test} | {file: test * (file == "t.ll") + "@g = global i8* null\n"})
    assert "[stale-test]" in cli("convert", "--to=19", file).err


def test_extract_does_not_wipe_out_a_test(cli, files):
    files({"a.ll": (text := f"; RUN: opt %s\n{GOOD}")})
    assert cli("extract", "--name=f", "a.ll", "-o", ".").status == 1
    assert Path("a.ll").read_text() == text
    assert cli("extract", "--name=f", "a.ll", "-o", "b.ll").status == 0


@pytest.mark.parametrize("command", ["strip-debug private.ll", "link a.ll private.ll"])
def test_a_new_output_is_as_private_as_its_input(cli, files, command):
    files({"a.ll": "", "private.ll": GOOD})
    os.chmod("private.ll", 0o600)
    assert cli(*command.split(), "-o", "out.ll").status == 0
    assert os.stat("out.ll").st_mode & 0o777 == 0o600


def test_the_summary_counts_only_changed_files_as_written(cli, files):
    files({"a.ll": "@g = external global ptr\n", "b.ll": "@g = external global i8*\n"})
    assert cli("convert", "--to=19", ".", "-o", ".").err == "2 files: 1 written, 1 unchanged\n"


@pytest.mark.parametrize(
    "command",
    [
        "strip-debug d -o d/sub",
        "link d/a.ll d/sub/a.ll -o d/sub/a.ll",
        "link d/a.ll d/sub/a.ll -o soft.ll",
        "link d/a.ll d/sub/a.ll -o hard.ll",
        "convert --to=14 --like d/sub/a.ll d/a.ll -o d/sub/a.ll",
        "graph d/sub/a.ll -o hard",
    ],
)
def test_no_output_overwrites_another_input(cli, files, command):
    files({"d/a.ll": GOOD, "d/sub/a.ll": (inner := "@inner = global i8* null\n")})
    os.symlink("d/sub/a.ll", "soft.ll")
    for name in ("hard.ll", "hard"):
        os.link("d/sub/a.ll", name)
    done = cli(*command.split())
    assert (done.status, "would overwrite the input d/sub/a.ll" in done.err) == (2, True)
    assert Path("d/sub/a.ll").read_text() == inner


@pytest.mark.parametrize("command", ["convert --to=14", "extract --name=g", "link"])
def test_an_input_that_was_saved_meanwhile_is_kept(cli, files, monkeypatch, command):
    """The new text has the same size and time, so only its bytes show the change."""
    files({"a.ll": "@g = global ptr null ; a\n", "b.ll": GOOD})
    unparse, status = llparse.unparse, os.stat("a.ll")

    def save_meanwhile(module):
        Path("a.ll").write_text("@g = global ptr null ; b\n")
        os.utime("a.ll", ns=(status.st_atime_ns, status.st_mtime_ns))
        return unparse(module)

    monkeypatch.setattr(llparse, "unparse", save_meanwhile)
    done = cli(*command.split(), "a.ll", *["b.ll"] * (command == "link"), "-o", "a.ll")
    assert (done.status, Path("a.ll").read_text()[-4:]) == (2, "; b\n")


def test_graph_refuses_a_suffix_that_it_cannot_draw(cli, files):
    files({"a.ll": GOOD})
    assert [cli("graph", "a.ll", "-o", name).status for name in ("a.jpg", "a.gv")] == [2, 0]
    assert sorted(os.listdir()) == ["a.gv", "a.ll"]


@pytest.fixture
def only_llvm_22(tmp_path, monkeypatch):
    (tools := tmp_path / "bin").mkdir()
    for name in ("llvm-as", "llvm-dis"):
        (tools / name).symlink_to(shutil.which(judge.tool(name, 22)))
    monkeypatch.setenv("PATH", str(tools))


@pytest.mark.usefixtures("only_llvm_22")
def test_roundtrip_passes_nothing_that_nobody_has_checked(cli, files):
    old = "@g = global i64 or (i64 ptrtoint (ptr @g to i64), i64 1)\n"
    files({"a.ll": old, "b.ll": old + "define i8 @f() {\n  %a = add i8 %a, 1\n  ret i8 %a\n}\n"})
    done = cli("roundtrip", "a.ll")
    assert (done.status, "constexprs" in done.out, "--llvm 15" in done.out) == (1, True, True)
    assert [cli("roundtrip", "--llvm=15", name).status for name in ("a.ll", "b.ll")] == [0, 1]
