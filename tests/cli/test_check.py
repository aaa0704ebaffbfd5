"""`llparse check`, and what all commands share: reports, folders, settings and exit statuses."""

import json
import os
import subprocess
import sys

import pytest

from tests.cli.samples import BAD, GOOD, on_terminal, process

SHOWN = "a.ll:2:11: error: use of undefined value '%b'\n  ret i32 %b\n          ^\n"
NEWER = "define i8 @f(i8 %a) {\n  %b = trunc nuw i8 %a to i1\n  ret i8 %a\n}\n"
UNKNOWN = "declare void @f() frobnicate\n"


def places(done):
    return [(each["path"], each["line"]) for each in json.loads(done.out)]


def test_a_clean_file_needs_no_llvm(cli, files, monkeypatch):
    files({"a.ll": GOOD})
    monkeypatch.setenv("PATH", "")
    assert cli("check", "a.ll") == (0, "", "1 file: 1 clean\n")


def test_an_error_shows_its_line_and_a_caret(cli, files):
    files({"a.ll": BAD})
    assert cli("check", "a.ll") == (1, SHOWN, "1 file: 1 with errors\n")


def test_a_warning_does_not_fail(cli, files):
    files({"a.ll": "!llvm.dbg.cu = !{!0}\n!0 = !{}\n"})
    status, out, err = cli("check", "a.ll")
    assert (status, err) == (0, "1 file: 1 with warnings\n")
    assert "warning:" in out


def test_json(cli, files):
    files({"a.ll": BAD, "b.ll": GOOD})
    (finding,) = json.loads(cli("check", "--format=json", "a.ll").out)
    assert finding == {
        "severity": "error",
        "message": "use of undefined value '%b'",
        "path": "a.ll",
        "line": 2,
        "column": 11,
        "excerpt": "  ret i32 %b\n          ^",
        "code": "undefined-name",
        "end_line": 2,
        "end_column": 13,
    }
    assert json.loads(cli("check", "--format=json", "b.ll").out) == []


def test_a_name_cannot_break_out_of_a_github_annotation(cli, files):
    files({"a,b\n::stop::.ll": BAD})
    assert cli("check", "--format=github", ".").out == (
        "::error file=a%2Cb%0A%3A%3Astop%3A%3A.ll,line=2,col=11::"
        "a,b\\n::stop::.ll:2:11: use of undefined value '%25b'%0A  ret i32 %25b%0A          ^\n"
    )


def test_a_file_cannot_steer_the_terminal(cli, files):
    files({"a.ll": "bogus ; \x1b[2J\n"})
    out = cli("check", "a.ll").out
    assert "\x1b" not in out
    assert "bogus ; " in out


def test_colour_is_for_terminals_and_honours_no_color(files):
    files({"a.ll": BAD})
    assert "\x1b[31m" in on_terminal("check", "a.ll")
    assert on_terminal("check", "a.ll", NO_COLOR="1").replace("\r", "").startswith(SHOWN)


def test_large_work_shows_progress_on_a_terminal_only(files):
    files({f"{number}.ll": GOOD for number in range(120)})
    assert "/120" in on_terminal("check", ".")
    assert process("check", ".").stderr == b"120 files: 120 clean\n"


def test_standard_input():
    done = process("check", "-", input=BAD.encode())
    assert (done.returncode, done.stdout.decode()) == (1, SHOWN.replace("a.ll", "<stdin>"))


def test_one_unreadable_file_hides_no_other(cli, files):
    files({"a.ll": BAD, "c.ll": GOOD})
    status, out, err = cli("check", "gone.ll", "a.ll", "c.ll")
    assert status == 2
    assert out == "gone.ll: error: cannot be read: No such file or directory\n" + SHOWN
    assert err == "3 files: 1 clean, 1 with errors, 1 not processed\n"


@pytest.mark.parametrize(
    "arguments", [("",), ("--llvm=6", "."), ("--format=xml", "."), ("--jobs=0", ".")]
)
def test_a_wrong_call(cli, arguments):
    status, out, err = cli("check", *arguments)
    assert (status, out) == (2, "")
    assert "Error:" in err


@pytest.mark.parametrize("jobs", [1, 2])
def test_folders_are_walked_in_order(cli, files, jobs):
    names = ["a/z.ll", "b.ll", "c/a/b.ll", "c/b.ll"]
    files(dict.fromkeys([*reversed(names), ".git/x.ll", "notes.txt"], BAD))
    os.symlink("..", "c/loop")
    assert places(cli("check", "--format=json", "-j", jobs, ".")) == [(name, 2) for name in names]


def test_an_empty_folder(cli):
    assert cli("check", ".") == (0, "", "no .ll files\n")


def test_a_named_release(cli, files):
    files({"a.ll": NEWER})
    assert cli("check", "--llvm=19", "a.ll").status == 0
    assert "needs LLVM 19 or later" in cli("check", "--llvm=16", "a.ll").out


def test_settings_come_from_the_nearest_pyproject(cli, files):
    files(
        {
            "pyproject.toml": "[tool.llparse]\nllvm = 16\nexclude = ['bad-*.ll', '/vendor/']\n",
            "a.ll": NEWER,
            "deep/bad-1.ll": BAD,
            "vendor/b.ll": BAD,
            "fork/pyproject.toml": "[tool.llparse]\nallow-unknown = true\n",
            "fork/c.ll": NEWER + UNKNOWN.replace("@f", "@g"),
        }
    )
    assert places(cli("check", "--format=json", ".")) == [("a.ll", 2)]
    assert cli("check", "--llvm=19", ".").status == 0
    assert cli("check", "--no-allow-unknown", "fork").status == 1
    assert cli("check", "deep/bad-1.ll") == (0, "", "1 file: 1 excluded\n")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("exlude = []", "did you mean 'exclude'"),
        ("llvm = '19'", "must be a number from 7 to 23"),
        ("exclude = 'a.ll'", "must be a list of strings"),
        ("llvm =", "not valid TOML"),
    ],
)
def test_wrong_settings(cli, files, setting, message):
    files({"pyproject.toml": f"[tool.llparse]\n{setting}\n", "a.ll": GOOD})
    status, _, err = cli("check", "a.ll")
    assert status == 2
    assert message in err


@pytest.mark.parametrize(
    "content",
    [
        b"",
        GOOD.replace("\n", "\r\n").encode(),
        GOOD.replace(" ", "\t").rstrip().encode(),
        b"; caf\xe9\n" + GOOD.encode(),
        GOOD.replace("%a", '%"\u5024"').encode(),
    ],
)
def test_files_as_people_save_them(cli, files, content):
    files({"a.ll": content})
    assert cli("check", "a.ll").status == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GOOD.encode("utf-8-sig"), "byte-order mark"),
        (GOOD.encode("utf-16"), "UTF-16"),
        (GOOD.encode("utf-16-be"), "UTF-16"),
        (b"/* words */\n%option noyywrap\n%%\n[a-z]+ ECHO;\n", "flex"),
        (b"DIGIT [0-9]\n%%\n{DIGIT} ECHO;\n", "flex"),
    ],
)
def test_another_format_gets_one_error(cli, files, content, cause):
    files({"a.ll": content})
    (finding,) = json.loads(cli("check", "--format=json", "a.ll").out)
    assert cause in finding["message"]


def test_help_loads_no_parser():
    command = [sys.executable, "-X", "importtime", "-m", "llparse", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "roundtrip" in done.stdout
    assert "llparse.cli.commands" in done.stderr
    assert "lark" not in done.stderr
