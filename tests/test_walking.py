"""Walking a folder finds the files that git would offer to add."""

import os
from itertools import product
from pathlib import Path

import pytest

from llparse.batch.walking import walk
from tests import judge

FOLDERS = ("", "out", "src", "src/out", "src/deep/er", "dir.ll", "größe")
NAMES = ("a.ll", "b.gen.ll", "#c.ll", "!d.ll", " e.ll")


def git(*arguments):
    return judge.run("git", None, *arguments).decode()


def write(path, text=""):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text.encode())


def fill():
    for folder, name in product(FOLDERS, NAMES):
        write(Path(folder, name))


def assert_agrees(folder="."):
    listed = git("ls-files", "-z", "--others", "--exclude-standard", folder).split("\0")
    assert set(map(os.path.normpath, walk(folder))) == {e for e in listed if e.endswith(".ll")}


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    for name in [each for each in os.environ if each.startswith(("GIT_", "XDG_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    git("init", "-q", "-b", "main", tmp_path / "repository")
    monkeypatch.chdir(tmp_path / "repository")
    fill()


@pytest.mark.parametrize(
    ("outer", "inner"),
    [
        ("out/\ngröße", ""),
        ("/out\n*.gen.ll", "!b.gen.ll\n/a.ll"),
        ("*.ll\n!src/", "!deep"),
        ("*\n!*/\n!a.ll", ""),
        ("out\n!out/a.ll\n*.ll/", "deep/*/a.ll"),
        ("out/**\n!out/a.ll\nsrc/**/b*", "**/er/"),
        ("src/*/\n", "!out"),
        ("**\n!src\n!a.ll", ""),
        ("\ufeffout/  \r\n#c.ll\r\n\\!d.ll\r\n e.ll", "\\#c.ll\n[a-b].ll"),
        ("!\n/\n[z-a]\nx\\\n[\na.ll", ""),
    ],
)
def test_patterns(outer, inner):
    write(".gitignore", outer)
    write("src/.gitignore", inner)
    assert_agrees()
    assert_agrees("src")


def test_the_files_of_the_user_and_the_repository_also_hold_in_a_worktree(tmp_path, monkeypatch):
    write(tmp_path / ".config/git/ignore", "*.gen.ll\na.ll")
    write(".git/info/exclude", "/out\n!a.ll")
    assert_agrees()
    write(tmp_path / ".gitconfig", "[core]\nexcludesFile=~/mine\n[user]\nname=A\nemail=a@b.c")
    write(tmp_path / "mine", "deep")
    git("commit", "-q", "--allow-empty", "-m", "Begin")
    git("worktree", "add", "-q", "../other")
    monkeypatch.chdir("../other")
    fill()
    assert_agrees()


def test_a_named_folder_is_entered():
    write(".gitignore", "src/\n*.gen.ll")
    assert {Path(each).name for each in walk("src/out")} == set(NAMES) - {"b.gen.ll"}


def test_patterns_hold_only_in_their_own_repository(tmp_path):
    write(tmp_path / ".gitignore", "*.ll")
    write(tmp_path / "loose.ll")
    write(".gitignore", "*.ll")
    git("init", "-q", "-b", "main", "out")
    inner = {tmp_path / "repository/out" / name for name in NAMES}
    assert set(map(Path, walk(str(tmp_path)))) == {tmp_path / "loose.ll", *inner}
