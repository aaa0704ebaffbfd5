"""Bitcode is read through llvm-dis, and never written over."""

import shutil
from pathlib import Path

import pytest

import llparse
from tests import judge
from tests.cli.samples import process

TYPED = "@g = global i8* null\n"


@pytest.fixture(autouse=True)
def _bitcode_of_14(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.bc").write_bytes(judge.assemble(TYPED, 14))


def test_the_release_that_wrote_it_reads_it_unless_another_is_named():
    assert TYPED in str(llparse.load("a.bc"))
    assert "@g = global ptr null" in str(llparse.load("a.bc", llvm=19))


@pytest.mark.parametrize(
    ("installed", "reason"),
    [
        ([], "needs llvm-dis, which is not on PATH"),
        ([14], "LLVM 19, for which llvm-dis 14 is too old"),
    ],
)
def test_the_error_says_what_is_missing(installed, reason, tmp_path, monkeypatch):
    Path("b.bc").write_bytes(judge.assemble("", 19))
    for release in installed:
        Path(f"llvm-dis-{release}").symlink_to(judge.tool("llvm-dis", release))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(llparse.ParseError, match=reason):
        llparse.load("b.bc")


def test_damaged_bitcode_gets_llvms_message():
    Path("b.bc").write_bytes(Path("a.bc").read_bytes()[:100])
    assert "llvm-dis-14 says" in llparse.check_file("b.bc")[0].message


@pytest.mark.parametrize("name", ["a.bc", "new.bc", "copy.ll"])
def test_text_never_takes_the_place_of_bitcode(name):
    shutil.copy("a.bc", "copy.ll")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(llparse.Error, match="writes only text"):
        llparse.save(llparse.load("a.bc"), name)
    assert process("strip-debug", "copy.ll", "-o", name).returncode == 2
    assert process("fmt", "--canonical", "--drop-comments", "copy.ll").returncode == 1
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_command_writes_text_beside_it():
    assert process("convert", "--to=19", "a.bc", "-o", ".").returncode == 0
    assert "@g = global ptr null" in Path("a.ll").read_text()
