import os

import pytest

from llparse.cli import roundtrip
from tests import judge
from tests.cli.samples import BAD, GOOD

NOT_DOMINATED = "define i8 @f() {\n  %a = add i8 %b, 1\n  %b = add i8 1, 1\n  ret i8 %a\n}\n"
CONFIRMED = (0, "", "1 file: 1 passed and confirmed by LLVM\n")


@pytest.fixture
def only(tmp_path, monkeypatch):
    """Leave only some releases on PATH."""

    def install(*releases, suffix="-{}"):
        folder = tmp_path / "bin"
        folder.mkdir()
        for release in releases:
            for name in ("llvm-as", "llvm-dis"):
                os.symlink(judge.tool(name, release), folder / (name + suffix.format(release)))
        monkeypatch.setenv("PATH", str(folder))

    return install


def test_each_file_finds_a_release_that_accepts_it(cli, files, only):
    files({"old.ll": "@g = global i8 udiv (i8 4, i8 2)\n", "new.ll": "declare void @f(ptr)\n"})
    only(14, 22)
    assert cli("roundtrip", ".") == (0, "", "2 files: 2 passed and confirmed by LLVM\n")


def test_an_older_release_judges_only_its_own_files(cli, files, only):
    files({"old.ll": "declare void @f(i8* sret)\n", "lax.ll": "declare void @f(i8 align 8)\n"})
    only(10, 14)
    assert cli("roundtrip", "old.ll") == CONFIRMED
    assert cli("roundtrip", "--llvm=10", "lax.ll") == CONFIRMED
    assert "llvm-as-14 refuses the source itself" in cli("roundtrip", "lax.ll").out


def test_llvm_as_without_a_number(cli, files, only):
    files({"a.ll": GOOD})
    only(19, suffix="")
    assert cli("roundtrip", "--llvm=19", "a.ll") == CONFIRMED
    assert "LLVM was not asked" in cli("roundtrip", "--llvm=22", "a.ll").err


def test_without_llvm(cli, files, only):
    files({"a.ll": GOOD, "b.ll": BAD})
    only()
    status, _, err = cli("roundtrip", "a.ll")
    assert status == 0
    assert "LLVM was not asked" in err
    assert cli("roundtrip", "b.ll").status == 1
    assert cli("roundtrip", "--require-llvm", "a.ll").status == 2


@pytest.mark.parametrize("text", [BAD, NOT_DOMINATED])
def test_a_source_that_llvm_refuses_is_no_failed_round_trip(cli, files, only, text):
    files({"a.ll": text})
    only(19)
    status, out, err = cli("roundtrip", "a.ll")
    assert (status, err) == (1, "1 file: 1 refused by LLVM itself\n")
    assert "llvm-as-19 refuses the source itself" in out


@pytest.mark.parametrize(
    ("printer", "wrong", "shown"),
    [
        ("unparse", GOOD.replace("i32 %a\n", "i32  %a\n"), "+  ret i32  %a"),
        ("stable_canonical_text", GOOD.replace("ret i32 %a", "ret i32 7"), "+  ret i32 7"),
        ("stable_canonical_text", BAD, "refuses the canonical text"),
    ],
)
def test_a_faulty_printer_is_caught(cli, files, only, monkeypatch, printer, wrong, shown):
    files({"a.ll": GOOD})
    only(19)
    monkeypatch.setattr(roundtrip, printer, lambda *arguments: wrong)
    status, out, err = cli("roundtrip", "a.ll")
    assert (status, err) == (1, "1 file: 1 failed the round trip\n")
    assert shown in out


def test_one_code_covers_our_warning_about_debug_info_and_llvms(cli, files, only):
    only(19)
    files({"a.ll": "!llvm.dbg.cu = !{!0}\n!0 = !{}\n"})
    assert cli("roundtrip", "--strict", "a.ll").status == 1
    assert cli("roundtrip", "--strict", "--ignore=invalid-debug-info", "a.ll")[:2] == (0, "")
