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
        "RUN: cat %s > %t.ll\n; RUN: not opt %t.ll",
        "RUN: opt %{s:real} 2> %t || true",
        "RUN: not opt %S/a.ll",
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
    assert cli("check", "a.ll") == (0, "", "1 file: 1 invalid on purpose\n")
    assert cli("check", "--no-lit", "a.ll").status == 1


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
        "RUN: opt %if asserts %{ -stats %} %s\n; RUN: not opt -bad-option",
        "RUN: not llvm-dis %S/other.bc",
        "DEFINE: %{unused} = not opt %s",
        "DEFINE: %{run} = not opt\n; REDEFINE: %{run} = opt\n; RUN: %{run} %s",
        "RUN: opt %s\n; RUN: llvm-as %s || true",
        "RUN: split-file %s %t; not llvm-as %t/x/b.ll; opt %t/b.ll\n;--- x/b.ll\n;--- b.ll",
        "RUN: split-file %s %t && cd %t && opt b.ir\n;--- b.ir",
        "RUN: not printf %%s",
        "END.\n; RUN: not opt %s",
        "this is not llvm-as %s",
    ],
)
def test_a_mistake_in_an_ordinary_test_is_reported(cli, files, script):
    files({"a.ll": f"; {script}\n{BAD}"})
    assert cli("check", "a.ll").err == "1 file: 1 with errors\n"


def test_a_test_may_turn_the_verifier_off(cli, files):
    files({"a.ll": f"; RUN: llvm-as -disable-verify %s\n{UNDOMINATED}"})
    assert cli("check", "a.ll").err == "1 file: 1 invalid on purpose\n"


def test_a_valid_test_that_expects_failure_is_clean_and_nothing_is_run(cli, files):
    files({"a.ll": f"; RUN: touch ran; not llc $(touch ran) %s\n{GOOD}"})
    assert cli("check", "a.ll").err == "1 file: 1 clean\n"
    assert not Path("ran").exists()


@pytest.mark.parametrize("command", ["check", "fmt", "roundtrip"])
def test_no_test_expects_a_merge_conflict(cli, files, command):
    files({"a.ll": f"; RUN: not llvm-as %s\n<<<<<<< ours\n{BAD}=======\n>>>>>>> theirs\n"})
    done = cli(command, "--format=json", "a.ll")
    assert (done.status, errors(done)[0]) == (1, (2, "merge-conflict"))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("command", ["check", "roundtrip"])
def test_each_part_is_read_alone_with_the_lines_of_the_file(cli, files, command, line_end):
    files({"a.ll": SPLIT.replace("\n", line_end)})
    assert cli(command, "a.ll") == (0, "", "1 file: 1 invalid on purpose\n")
    assert cli(command, "--no-lit", "a.ll").status == 1

    files({"a.ll": (SPLIT + "@p = global ptr @h\n").replace("\n", line_end)})
    done = cli(command, "--format=json", "a.ll")
    assert (done.status, errors(done)[0]) == (1, (12, "undefined-name"))
    assert {line for line, _ in errors(done)} == {12}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_fmt_changes_only_the_parts_that_are_ir(cli, files, line_end):
    text = SPLIT.replace("; RUN: not", ";").replace("bad.ll\n@", "bad.txt\n@")
    files({"a.ll": text.replace("\n", line_end).rstrip()})
    assert errors(cli("fmt", "--check", "--format=json", "a.ll")) == [(5, "unformatted")]
    assert cli("fmt", "a.ll").status == 0
    expected = text.replace("=  global i32", "= global i32").replace("weak   ", "weak ")
    assert Path("a.ll").read_bytes() == expected.replace("\n", line_end).encode()


def test_fmt_writes_nothing_if_a_part_has_a_mistake(cli, files):
    files({"a.ll": SPLIT + "@h = \n"})
    assert errors(cli("fmt", "--format=json", "a.ll")) == [(12, "syntax-error")]
    assert Path("a.ll").read_text() == SPLIT + "@h = \n"


def test_canonical_parts_keep_the_script_and_the_separators(cli, files):
    files({"a.ll": "; RUN: split-file %s %t\n;--- a.ll\n@g = global i8 u0x1\n;--- b.txt\n; b\n"})
    assert cli("fmt", "--canonical", "a.ll").status == 0
    expected = "; RUN: split-file %s %t\n;--- a.ll\n@g = global i8 1\n;--- b.txt\n; b\n"
    assert Path("a.ll").read_text() == expected


def test_a_part_without_a_suffix_is_ir_if_a_tool_reads_it(cli, files):
    files({"a.ll": f"; RUN: split-file %s %t; opt %t/one\n;--- list\nwords\n;--- one\n{BAD}"})
    assert errors(cli("check", "--format=json", "a.ll")) == [(6, "undefined-name")]


def test_a_separator_is_a_comment_unless_the_test_splits(cli, files):
    files({"a.ll": "; RUN: opt %s\n;--- a.ll\n@g = global i8 0\n;--- b.ll\n@p = global ptr @g\n"})
    assert cli("check", "a.ll").status == 0


def test_a_directive_in_a_part_is_for_that_part(cli, files):
    typed = "@g = global i8* null\n"
    parts = f";--- a.ll\n; llparse: skip\n{BAD};--- b.ll\n; llparse: llvm=14\n{typed};--- c.ll\n"
    files({"a.ll": f"; RUN: split-file %s %t\n; llparse: llvm=9\n{parts}@g = global ptr null\n"})
    assert errors(cli("check", "--format=json", "a.ll")) == [(12, "wrong-release")]


def test_fmt_off_before_the_parts_holds_in_them(cli, files):
    text = "; RUN: split-file %s %t\n; fmt: off\n;--- a.ll\n"
    text += "@a =  global i8 0\n; fmt: on\n@bb =  global i8 0\n"
    files({"a.ll": text})
    cli("fmt", "a.ll")
    assert Path("a.ll").read_text() == text.replace("bb =  ", "bb = ")


@pytest.mark.parametrize("place", ["; RUN: llvm-link", "print("])
def test_a_conflict_outside_the_parts_that_are_ir_is_reported(cli, files, place):
    at = SPLIT.index(place)
    files({"a.ll": f"{SPLIT[:at]}<<<<<<< HEAD\n; a\n=======\n; b\n>>>>>>> other\n{SPLIT[at:]}"})
    line = SPLIT.count("\n", 0, at) + 1
    assert errors(cli("check", "--format=json", "a.ll")) == [(line, "merge-conflict")]


LOOSE = "@g = global  i8 0\n"


@pytest.mark.parametrize(
    "script",
    [
        'RUN: sed "s/global  i8/global i16/" %s | opt',
        "RUN: opt -S %s | diff - %s",
        "RUN: my-tool %s",
        "RUN: %check",
        "RUN: sh -c 'grep x %s'",
        "RUN: echo `wc -c < %t` && opt %s",
        "RUN: F=%s; grep x $F",
        "RUN: cp %/s %t.ll",
        "RUN: grep x %{/s:real}",
        "RUN: grep x %S/%{s:basename}",
        "RUN: grep x %p/*.ll",
        "RUN: grep -r x %S",
        "RUN: grep x %S/b/../a.ll",
        "RUN: split-file %s %t && sed 1d %t/d/*.ll\n;--- d/b.ll",
        "RUN: split-file %s %t && opt %t/b.ll\n;--- b.ll\n  ;--- a comment",
        "RUN: cd %S && grep x a.ll",
        "RUN: FileCheck %s < %s",
        "RUN: FileCheck --input-file=%s %S/checks.txt",
        "RUN: opt -sample-profile-file=%s %t",
        "RUN: clang -E -x c %s",
        "RUN: not opt -passes=verify %s",
        "RUN: opt %s | not llc",
        "RUN: opt -S %s | not FileCheck %s",
        "RUN: opt %s 2> %t || true",
        "RUN: opt %s\n; XFAIL: system-aix",
        "RUN: opt %s -passes='unclosed",
        "RUN: %if a %{ opt %} %else %{ %if b %{ llc %} %else %{ sed s/a/b/ %} %} %s",
        "DEFINE: %{in} = %t\n; DEFINE: %{go} = sed 1d %{in}\n; REDEFINE: %{in} = %s\n; RUN: %{go}",
        "DEFINE: %{a} = %{a} %{a} %{a}\n; RUN: opt %{a}",
        "RUN: split-file %s %t && grep x %t/b.ll\n;--- b.ll",
        "RUN: split-file %s %t && grep x %t/*.ll\n;--- b.ll",
        "RUN: split-file %s %t && cd %t && sh go\n;--- go\ngrep x b.ll\n;--- b.ll",
        "RUN: split-file %s %t && grep x %s\n;--- b.ll",
    ],
)
def test_fmt_leaves_a_test_that_may_depend_on_its_spacing(cli, files, script):
    files({"a.ll": f"; {script}\n{LOOSE}"})
    assert cli("fmt") == (0, "", "1 file: 1 left alone since a test may depend on the spacing\n")
    assert Path("a.ll").read_text().endswith(LOOSE)
    assert cli("fmt", "--no-lit", "--check").status == 1


@pytest.mark.parametrize(
    "script",
    [
        "no RUN line",
        "RUN: opt -S %s | sed s/a/b/ | FileCheck %s --check-prefix=A",
        "RUN: cat %s | %opt-17 -S | not grep add",
        "RUN: llvm-as < %s | llvm-dis > %t && diff %t %s.expected",
        "RUN: rm -rf %t && mkdir %t && llc -I %S %s -o %t/a.o && objdump -d %t/a.o",
        "RUN: %if asserts %{ opt -stats %} %else %{ my-opt %} %s",
        "DEFINE: %{go} = opt \\\n; DEFINE: -S %s\n; RUN: %{go} | FileCheck -DL=%(line+1) %s",
        "RUN: split-file %s %t && llc %t/b.ll && grep x %t/c.txt\n;--- c.txt\n;--- b.ll",
    ],
)
def test_fmt_tidies_a_test_that_only_reads_its_ir(cli, files, script):
    files({"a.ll": f"; {script}\n{LOOSE}"})
    assert cli("fmt").err == "1 file: 1 reformatted\n"


def test_an_input_is_judged_by_the_tests_that_use_it(cli, files):
    script = "; RUN: sed 1d %S/Inputs/a.ll | llvm-link - %p/Inputs/b.ll\n"
    script += "; RUN: not llvm-as %p/Inputs/c.ll\n"
    files({"t/use.test": script, "t/Inputs/a.ll": LOOSE, "t/Inputs/b.ll": LOOSE})
    files({"t/Inputs/c.ll": BAD, "u/Inputs/a.ll": LOOSE, "u/use.ll": "; RUN: llc %S/Inputs/a.ll\n"})
    assert cli("check").err == "5 files: 4 clean, 1 invalid on purpose\n"
    assert cli("fmt").status == 0
    assert [Path(f"{each}/Inputs/a.ll").read_text() == LOOSE for each in "tu"] == [True, False]


@pytest.mark.parametrize(
    ("test", "script", "file"),
    [
        ("t.test", "cd %S/Inputs && grep x a.ll", "Inputs/a.ll"),
        ("t.test", "grep x %S/Inputs/a*.ll", "Inputs/a.ll"),
        ("t.test", "cp -r %S/Inputs/tree %t", "Inputs/tree/a.ll"),
        ("sub/t.test", "grep x %S/../Inputs/a.ll", "Inputs/a.ll"),
        ("my tests/t.test", "diff %t %p/a.ll", "my tests/a.ll"),
    ],
)
def test_fmt_leaves_a_file_that_another_test_reads_as_text(cli, files, test, script, file):
    files({test: f"RUN: {script}\n", file: LOOSE, "Inputs/other.ll": LOOSE})
    assert cli("fmt").err.startswith("2 files: 1 reformatted, 1 left alone")
    assert Path(file).read_text() == LOOSE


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
    assert cli("check", "a.ll").status == status


def test_a_mistyped_directive_is_no_prose(cli, files):
    files({"a.ll": f"; llparse: skipp this one\n{GOOD}"})
    assert errors(cli("check", "--format=json", "a.ll")) == [(1, "invalid-directive")]
