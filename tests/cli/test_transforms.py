"""The whole-module commands. tests/transforms has the jobs themselves."""

import os
from pathlib import Path

from tests import corpus, judge
from tests.cli.samples import GOOD, process

CALLER = "declare i32 @f(i32)\ndefine i32 @g() {\n  %r = call i32 @f(i32 1)\n  ret i32 %r\n}\n"
HINTED = "define i8 @f(i8 %a) {\n  %b = or disjoint i8 %a, 1 ; odd\n  ret i8 %b\n}\n"


def test_convert_is_a_filter_that_warns_on_standard_error():
    done = process("convert", "--to=15", "-", input=HINTED.encode())
    assert (done.returncode, done.stdout.decode()) == (0, HINTED.replace("disjoint ", ""))
    assert b"warning" in done.stderr
    assert b"disjoint" in done.stderr


def test_a_refused_conversion_writes_nothing(cli, files):
    files({"a.ll": 'declare void @f(target("spirv.Event"))\n', "out.ll": GOOD})
    status, _, err = cli("convert", "--to=15", "a.ll", "-o", "out.ll")
    assert (status, Path("out.ll").read_text()) == (1, GOOD)
    assert err.startswith("a.ll:1:")


def test_a_folder_is_converted_into_a_folder(cli, files):
    files({"in/a.ll": HINTED, "in/deep/b.ll": GOOD})
    assert cli("convert", "--to=15", "in").status == 2
    assert cli("convert", "--to=15", "in", "-o", "out").status == 0
    assert judge.accepts(Path("out/a.ll").read_text(), 15)
    assert Path("out/deep/b.ll").read_text() == GOOD


def test_two_files_never_share_an_output(cli, files):
    files({"x/a.ll": GOOD, "y/a.ll": HINTED})
    assert cli("strip-debug", "x/a.ll", "y/a.ll", "-o", "out").status == 2
    assert not os.path.exists("out")


def test_strip_debug(cli):
    status, out, _ = cli("strip-debug", corpus.CORPUS / "compiled/atomics-x86_64-O2g.llvm19.ll")
    assert status == 0
    assert "!dbg" not in out
    assert judge.accepts(out, 19)


def test_link_then_extract(cli, files):
    files({"a.ll": CALLER, "b.ll": GOOD})
    assert cli("link", "a.ll", "b.ll", "-o", "both.ll") == (0, "", "")
    assert "define i32 @f" in Path("both.ll").read_text()
    out = cli("extract", "--name=f", "both.ll").out
    assert judge.reprint(out, 19) == judge.reprint(GOOD, 19)


def test_a_link_conflict_writes_nothing(cli, files):
    files({"a.ll": GOOD, "b.ll": GOOD})
    status, _, err = cli("link", "a.ll", "b.ll", "-o", "both.ll")
    assert status == 1
    assert "@f" in err
    assert not os.path.exists("both.ll")


def test_extracting_what_is_not_there(cli, files):
    files({"a.ll": GOOD})
    status, out, err = cli("extract", "--name=main", "a.ll")
    assert (status, out) == (1, "")
    assert "main" in err


def test_complete(cli, files):
    files({"a.ll": "@p = global ptr @g\n", "bad.ll": "@p = common global ptr @g\n"})
    done = cli("complete", "a.ll", "-o", "out.ll")
    assert (done.status, done.out) == (0, "")
    assert done.err.startswith("a.ll:1:17: warning: '@g' is not declared")
    assert cli("check", "out.ll").status == 0
    refused = cli("complete", "bad.ll")
    assert (refused.status, refused.out) == (1, "")
    assert "bad.ll:1:6: error:" in refused.err


def test_link_takes_the_options_of_llvm_link(cli, files):
    files(
        {
            "a.ll": "@x = external global i8\n@a = global ptr @x\n@b = global i8 1\n",
            "b.ll": "@x = global i8 2\n@unused = global i8 3\n",
            "c.ll": "@b = global i8 4\n",
        }
    )
    line = ("--override", "c.ll", "--only-needed", "--internalize", "a.ll", "b.ll")
    expected = judge.comparable(judge.run("llvm-link", 22, "-S", *line).decode())
    ours = judge.reprint(cli("link", *line).out, 22)
    assert {*ours.split("\n")} == {*expected.split("\n")} - {'source_filename = "llvm-link"'}
    assert cli("link", *line, "-o", "c.ll").status == 2


def test_extract_warns_of_a_constructor_unless_it_is_recursive(cli, files):
    text = (
        "@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}]"
        " [{i32, ptr, ptr} {i32 1, ptr @c, ptr null}]\n"
        "@g = global i8 0\ndefine void @c() {\n  store i8 4, ptr @g\n  ret void\n}\n"
    )
    files({"a.ll": text})
    status, out, err = cli("extract", "--name=g", "a.ll")
    assert (status, "@c" in out, "@c; --recursive" in err) == (0, False, True)
    status, out, err = cli("extract", "--name=g", "--recursive", "a.ll")
    assert (status, "@llvm.global_ctors" in out, err) == (0, True, "")
