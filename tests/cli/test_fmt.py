import errno
import os
from pathlib import Path

import pytest

from llparse.cli import formatting
from tests import judge
from tests.cli.samples import BAD, GOOD, TIDIED, UNTIDY, process


def content(name):
    return Path(name).read_bytes().decode()


def test_files_are_tidied_in_place(cli, files):
    files({"a.ll": UNTIDY, "b.ll": GOOD})
    assert cli("fmt", ".") == (0, "", "2 files: 1 reformatted, 1 unchanged\n")
    assert content("a.ll") == TIDIED


def test_crlf_stays_and_a_byte_order_mark_goes(cli, files):
    files({"a.ll": "\ufeff" + UNTIDY.replace("\n", "\r\n")})
    cli("fmt", "a.ll")
    assert content("a.ll") == TIDIED.replace("\n", "\r\n")


def test_a_file_that_is_invalid_on_purpose_is_tidied(cli, files):
    files({"a.ll": BAD.replace("  ret", "ret")})
    assert cli("fmt", "a.ll").status == 0
    assert content("a.ll") == BAD


def test_a_syntax_error_leaves_its_file_and_hides_no_other(cli, files):
    files({"a.ll": "define   void @f( {\n", "b.ll": UNTIDY})
    status, out, _ = cli("fmt", ".")
    assert status == 1
    assert out.startswith("a.ll:")
    assert (content("a.ll"), content("b.ll")) == ("define   void @f( {\n", TIDIED)


def test_check_points_at_the_first_change_and_writes_nothing(cli, files):
    files({"a.ll": UNTIDY})
    status, out, _ = cli("fmt", "--check", "a.ll")
    assert (status, content("a.ll")) == (1, UNTIDY)
    assert out.startswith("a.ll:2:8: error: this is not in the tidy style")


def test_the_diff_is_a_patch(cli, files):
    files({"a.ll": UNTIDY})
    status, out, _ = cli("fmt", "--diff", "a.ll")
    assert (status, content("a.ll")) == (1, UNTIDY)
    judge.run("git", None, "apply", "-p0", stdin=out.encode())
    assert content("a.ll") == TIDIED


@pytest.mark.parametrize("text", [UNTIDY, TIDIED])
def test_standard_input_goes_to_standard_output(text):
    done = process("fmt", "-", input=text.encode())
    assert (done.returncode, done.stdout.decode(), done.stderr) == (0, TIDIED, b"")


def test_canonical_keeps_a_file_with_comments_unless_told(cli, files):
    files({"a.ll": UNTIDY})
    status, out, _ = cli("fmt", "--canonical", "a.ll")
    assert (status, content("a.ll")) == (1, UNTIDY)
    assert out.startswith("a.ll:1:1: error: --canonical would lose this comment")
    assert cli("fmt", "--canonical", "--drop-comments", "--llvm=19", "a.ll").status == 0
    assert judge.comparable(content("a.ll")) == judge.reprint(UNTIDY, 19)


def test_canonical_may_drop_what_llvm_generated(cli, files):
    text = "define void @f() nounwind {\n  br label %next\nnext:\n  ret void\n}\n"
    printed = judge.reprint(text, 19)
    files({"a.ll": "; ModuleID = 'a.c'\n" + printed.replace("ret void", "ret  void")})
    assert cli("fmt", "--canonical", "--llvm=19", "a.ll").status == 0
    assert judge.comparable(content("a.ll")) == printed


def test_a_faulty_formatter_cannot_lose_a_token(cli, files, monkeypatch):
    files({"a.ll": UNTIDY})
    monkeypatch.setattr(formatting, "tidy", lambda *_: TIDIED.replace("; CHECK:  ret", ""))
    assert cli("fmt", "a.ll").status == 2
    assert content("a.ll") == UNTIDY


def test_a_file_saved_meanwhile_is_left(cli, files, monkeypatch):
    def tidy_while_someone_saves(source, keeps_alignment):
        files({"a.ll": GOOD})
        return TIDIED

    files({"a.ll": UNTIDY})
    monkeypatch.setattr(formatting, "tidy", tidy_while_someone_saves)
    assert "changed while llparse ran" in cli("fmt", "a.ll").out
    assert content("a.ll") == GOOD


@pytest.mark.parametrize(
    ("mishap", "status", "summary"),
    [
        (OSError(errno.ENOSPC, "No space left"), 2, "3 files: 2 reformatted, 1 not processed"),
        (KeyboardInterrupt(), 130, "interrupted after 1 file: 1 reformatted"),
    ],
)
def test_a_failed_write_loses_nothing(cli, files, monkeypatch, mishap, status, summary):
    def sync(descriptor):
        if error := next(mishaps):
            raise error

    mishaps = iter([None, mishap, None])
    files(dict.fromkeys(["a.ll", "b.ll", "c.ll"], UNTIDY))
    monkeypatch.setattr(os, "fsync", sync)
    done = cli("fmt", ".")
    assert (done.status, done.err.strip()) == (status, summary)
    assert (content("a.ll"), content("b.ll")) == (TIDIED, UNTIDY)
    assert sorted(os.listdir()) == ["a.ll", "b.ll", "c.ll"]
