import json
from pathlib import Path

import pytest

from tests.cli.samples import BAD, GOOD

UNDOMINATED = "define i32 @f() {\n  %a = add i32 %a, 1\n  ret i32 %a\n}\n"
SPLIT = """\
; RUN: rm -rf %t && split-file %s %t && cd %t
; RUN: llvm-link a.ll b.ll
; RUN: not llvm-as < %t/bad.ll
;--- a.ll
@g =  global i32 1
#--- script.py
print( "it's  no IR )
//--- bad.ll
@g =  global
;--- b.ll
@g = weak   global i32 2
"""


def errors(done):
    return [(each["line"], each["code"]) for each in json.loads(done.out)]


@pytest.mark.parametrize(
    "script",
    [
        "RUN: not llvm-as < %s 2>&1 | FileCheck %s",
        "RUN: not --crash opt -passes=verify %s",
        "RUN: env A=1 not %llvm_tools/opt-17 \\\n; RUN:   -S <%s",
        "RUN: opt -opaque-pointers %s\n; RUN: not llvm-as %s",
        "RUN: cat %s | not opt",
        "RUN: cp %s %t.ll && not opt %t.ll",
        "RUN: %if asserts %{ not --crash opt %s %} %else %{ not opt %s %}",
        "DEFINE: %{fail} = not opt %s\n; RUN: %{fail}",
        "RUN: sed 's/a|b/c/' %s | llc",
        "RUN: cat %s %S/rest.ll | opt",
        "RUN: not opt %s -passes='unclosed",
        "RUN: opt %s\n; XFAIL: *",
    ],
)
def test_errors_are_expected_where_the_test_expects_them(cli, files, script):
    files({"a.ll": f"; {script}\n{BAD}"})
    assert cli("check", "--lit", "a.ll") == (0, "", "1 file: 1 invalid on purpose\n")
    without = cli("check", "a.ll")
    assert (without.status, without.err.count("a.ll: hint:"), "--lit" in without.err) == (1, 1, 1)


@pytest.mark.parametrize(
    "script",
    [
        "RUN: opt -S %s | FileCheck %s",
        "RUN: opt -S %s | not grep add",
        "RUN: opt -S %s | not FileCheck %s",
        "RUN: opt %s | not llc",
        "RUN: opt %s\n; RUN: not opt -bad-option %s",
        "RUN: llc %s | sed s/a/b/ | FileCheck %s",
        "RUN: cat %s | opt",
        "RUN: opt -note='not opt' %s",
        "RUN: not not opt %s",
        "RUN: llc -disable-verify %s",
        "END.\n; RUN: not opt %s",
        "this is not llvm-as %s",
    ],
)
def test_a_mistake_in_an_ordinary_test_is_reported(cli, files, script):
    files({"a.ll": f"; {script}\n{BAD}"})
    assert cli("check", "--lit", "a.ll").status == 1
    assert cli("check", "a.ll").err == "1 file: 1 with errors\n"


def test_a_test_may_turn_the_verifier_off(cli, files):
    files({"a.ll": f"; RUN: llvm-as -disable-verify %s\n{UNDOMINATED}"})
    assert cli("check", "--lit", "a.ll").err == "1 file: 1 invalid on purpose\n"


def test_a_valid_test_that_expects_failure_is_clean_and_nothing_is_run(cli, files):
    files({"a.ll": f"; RUN: touch ran; not llc $(touch ran) %s\n{GOOD}"})
    assert cli("check", "--lit", "a.ll").err == "1 file: 1 clean\n"
    assert not Path("ran").exists()


@pytest.mark.parametrize("command", ["check", "fmt", "roundtrip"])
def test_no_test_expects_a_merge_conflict(cli, files, command):
    files({"a.ll": f"; RUN: not llvm-as %s\n<<<<<<< ours\n{BAD}=======\n>>>>>>> theirs\n"})
    done = cli(command, "--lit", "--format=json", "a.ll")
    assert (done.status, errors(done)[0]) == (1, (2, "merge-conflict"))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("command", ["check", "roundtrip"])
def test_each_part_is_read_alone_with_the_lines_of_the_file(cli, files, command, line_end):
    files({"a.ll": SPLIT.replace("\n", line_end)})
    assert cli(command, "--lit", "a.ll") == (0, "", "1 file: 1 invalid on purpose\n")
    assert cli(command, "a.ll").err.count("hint: this test uses split-file") == 1

    files({"a.ll": (SPLIT + "@p = global ptr @h\n").replace("\n", line_end)})
    done = cli(command, "--lit", "--format=json", "a.ll")
    assert (done.status, errors(done)[0]) == (1, (12, "undefined-name"))
    assert {line for line, _ in errors(done)} == {12}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("options", [[], ["--keep-alignment"]])
def test_fmt_changes_only_the_parts_that_are_ir(cli, files, line_end, options):
    files({"a.ll": SPLIT.replace("\n", line_end).rstrip()})
    assert errors(cli("fmt", "--lit", "--check", "--format=json", "a.ll")) == [(5, "unformatted")]
    assert cli("fmt", "--lit", *options, "a.ll").status == 0
    expected = SPLIT.replace("=  global i32", "= global i32").replace("weak   ", "weak ")
    assert Path("a.ll").read_bytes() == expected.replace("\n", line_end).encode()


def test_fmt_writes_nothing_if_a_part_has_a_mistake(cli, files):
    files({"a.ll": SPLIT + "@h = \n"})
    assert errors(cli("fmt", "--lit", "--format=json", "a.ll")) == [(12, "syntax-error")]
    assert Path("a.ll").read_text() == SPLIT + "@h = \n"


def test_canonical_parts_keep_the_script_and_the_separators(cli, files):
    files({"a.ll": "; RUN: split-file %s %t\n;--- a.ll\n@g = global i8 u0x1\n;--- b.txt\n; b\n"})
    assert cli("fmt", "--lit", "--canonical", "a.ll").status == 0
    expected = "; RUN: split-file %s %t\n;--- a.ll\n@g = global i8 1\n;--- b.txt\n; b\n"
    assert Path("a.ll").read_text() == expected


def test_a_part_without_a_suffix_is_ir_if_a_tool_reads_it(cli, files):
    files({"a.ll": f"; RUN: split-file %s %t; opt %t/one\n;--- list\nwords\n;--- one\n{BAD}"})
    assert errors(cli("check", "--lit", "--format=json", "a.ll")) == [(6, "undefined-name")]


def test_a_separator_is_a_comment_unless_the_test_splits(cli, files):
    files({"a.ll": "; RUN: opt %s\n;--- a.ll\n@g = global i8 0\n;--- b.ll\n@p = global ptr @g\n"})
    assert cli("check", "--lit", "a.ll").status == 0


def test_a_directive_in_a_part_is_for_that_part(cli, files):
    typed = "@g = global i8* null\n"
    parts = f";--- a.ll\n; llparse: skip\n{BAD};--- b.ll\n; llparse: llvm=14\n{typed};--- c.ll\n"
    files({"a.ll": f"; RUN: split-file %s %t\n; llparse: llvm=9\n{parts}@g = global ptr null\n"})
    assert errors(cli("check", "--lit", "--format=json", "a.ll")) == [(12, "wrong-release")]


def test_a_check_line_before_the_parts_pins_a_line_in_one(cli, files):
    head = "; RUN: split-file %s %t\n; CHECK: a.ll:2:7: error\n;--- a.ll\n"
    files({"a.ll": f"{head}@a =  global i8 0\n@b =  global i8 0\n"})
    cli("fmt", "--lit", "a.ll")
    assert Path("a.ll").read_text() == f"{head}@a = global i8 0\n@b =  global i8 0\n"


@pytest.mark.parametrize("place", ["; RUN: llvm-link", "print("])
def test_a_conflict_outside_the_parts_that_are_ir_is_reported(cli, files, place):
    at = SPLIT.index(place)
    files({"a.ll": f"{SPLIT[:at]}<<<<<<< HEAD\n; a\n=======\n; b\n>>>>>>> other\n{SPLIT[at:]}"})
    line = SPLIT.count("\n", 0, at) + 1
    assert errors(cli("check", "--lit", "--format=json", "a.ll")) == [(line, "merge-conflict")]


@pytest.mark.parametrize(
    ("script", "stays"),
    [('sed "s/global  i8/global i16/" %s | opt', True), ("opt -S %s | sed s/a/b/", False)],
)
def test_fmt_leaves_a_file_that_is_read_as_text(cli, files, script, stays):
    files({"a.ll": f"; RUN: {script}\n@g = global  i8 0\n"})
    assert cli("fmt", "--lit", "a.ll").status == 0
    assert Path("a.ll").read_text().endswith("global  i8 0\n") == stays


def test_fmt_leaves_a_line_that_an_expected_error_quotes(cli, files):
    head = "; RUN: not llvm-as %s 2>&1 | FileCheck %s\n; CHECK: {{.*}} global [2 x i8] [i8 1,i8\n"
    quoted = "@a = global  [2 x i8] [i8 1,i8 %x]\n"
    files({"a.ll": f"{head}{quoted}@b = global [2 x i8] [i8 2,i8 3]\n"})
    cli("fmt", "a.ll")
    assert Path("a.ll").read_text() == f"{head}{quoted}@b = global [2 x i8] [i8 2, i8 3]\n"


def test_diff_compares_the_parts_by_name(cli, files):
    head, a, b = "; RUN: split-file %s %t\n", ";--- a.ll\n@g = global i8 1\n", ";--- b.ll\n"
    files(
        {"old.ll": f"{head}{a}{b}@g = global i8 2\n", "new.ll": f"{head}{b}@g = global i8 3\n{a}"}
    )
    changed = ["@@ -old.ll:5 +new.ll:3 @@ @g", "-@g = global i8 2", "+@g = global i8 3"]
    assert cli("diff", "old.ll", "new.ll").out.splitlines()[2:] == changed


@pytest.mark.parametrize("names", [["prelude.in"], ["a.ll", "a.ll"]])
def test_diff_overlooks_no_part(cli, files, names):
    text = "; RUN: split-file %s %t\n" + "".join(f";--- {e}\n@g = global i8 1\n" for e in names)
    files({"old.ll": text, "new.ll": text.replace("i8 1", "i8 2", 1)})
    assert [cli("diff", "old.ll", each).status for each in ("old.ll", "new.ll")] == [0, 1]


@pytest.mark.parametrize(("condition", "status"), [("system-aix", 1), ("arm, *", 0)])
def test_a_test_that_fails_only_on_some_systems_must_be_valid(cli, files, condition, status):
    files({"a.ll": f"; RUN: opt %s\n; XFAIL: {condition}\n{BAD}"})
    assert cli("check", "--lit", "a.ll").status == status


def test_a_mistyped_directive_is_no_prose(cli, files):
    files({"a.ll": f"; llparse: skipp this one\n{GOOD}"})
    assert errors(cli("check", "--format=json", "a.ll")) == [(1, "invalid-directive")]
