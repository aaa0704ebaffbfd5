"""The commands among git's patterns, hard links, GitHub Actions and broken tools."""

import errno
import json
import os
from pathlib import Path

import pytest

from tests import judge
from tests.cli.samples import BAD, GOOD

NAMES = ["a.ll", "b1.ll", "d/a.ll", "d/e/a.ll", "d/e/c.ll", "x/d/b2.ll"]


def excluded(cli, files, patterns):
    settings = f"[tool.llparse]\nexclude = {json.dumps(patterns)}\n"
    files(dict.fromkeys(NAMES, BAD) | {"pyproject.toml": settings})
    checked = {each["path"] for each in json.loads(cli("check", "--format=json", ".").out)}
    return [name for name in NAMES if name not in checked]


@pytest.mark.parametrize(
    "patterns",
    ["a.ll", "/a.ll", "d/", "/d", "d/*.ll", "**/e", "d/**/a.ll", "b[0-9].ll", "*.ll !a.ll", "?.ll"],
)
def test_exclude_agrees_with_git(cli, files, patterns):
    ours = excluded(cli, files, patterns.split())
    files({".gitignore": patterns.replace(" ", "\n")})
    judge.run("git", None, "init", "--quiet", "--initial-branch=main")
    assert ours == judge.run("git", None, "check-ignore", *NAMES).decode().split()


def test_where_exclude_differs_from_git(cli, files):
    assert excluded(cli, files, ["./a.ll"]) == ["a.ll"]
    assert excluded(cli, files, ["a.ll", "!./a.ll"]) == ["d/a.ll", "d/e/a.ll"]
    assert excluded(cli, files, ["e/", "!c.ll"]) == ["d/e/a.ll"]


@pytest.mark.parametrize("pattern", ["[z-a]", "a\\"])
def test_an_invalid_pattern_is_named(cli, files, pattern):
    files({"pyproject.toml": f"[tool.llparse]\nexclude = ['ok', '{pattern}']\n", "a.ll": GOOD})
    status, _, err = cli("check", ".")
    assert status == 2
    assert f"invalid pattern '{pattern}'" in err


@pytest.fixture
def linked(files):
    files({"a.ll": "@g   =   global i8 0\n"})
    os.link("a.ll", "b.ll")


@pytest.mark.parametrize("arguments", [["a.ll"], ["--jobs=2", "."]])
def test_fmt_keeps_hard_links(cli, linked, arguments):
    assert cli("fmt", *arguments).status == 0
    assert os.path.samefile("a.ll", "b.ll")
    assert Path("b.ll").read_text() == "@g = global i8 0\n"


def test_a_failed_write_through_a_hard_link_is_undone(cli, linked, monkeypatch):
    def fail_once(descriptor):
        monkeypatch.setattr(os, "fsync", sync)
        raise OSError(errno.ENOSPC, "No space left")

    sync = os.fsync
    monkeypatch.setattr(os, "fsync", fail_once)
    assert cli("fmt", "a.ll").status == 2
    assert Path("b.ll").read_text() == "@g   =   global i8 0\n"


def test_an_annotation_has_a_safe_path_from_the_workspace(cli, files, monkeypatch, tmp_path):
    files({"d/\x1b.ll": BAD})
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir("d")
    out = cli("check", "--format=github", ".").out
    assert out.startswith("::error file=d/\\x1b.ll,line=2,col=11::\\x1b.ll:2:11: use of")


@pytest.mark.parametrize("broken", ["llvm-as-19", "llvm-dis-19"])
def test_a_broken_llvm_is_not_blamed_on_the_file(cli, files, monkeypatch, tmp_path, broken):
    tools = dict.fromkeys(["llvm-as-19", "llvm-dis-19"], "#!/bin/sh\n")
    files(tools | {broken: "#!/bin/sh\necho no library >&2; exit 127\n", "a.ll": GOOD})
    for name in tools:
        os.chmod(name, 0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    status, out, _ = cli("roundtrip", "a.ll")
    assert status == 2
    assert f"{broken}: no library" in out
