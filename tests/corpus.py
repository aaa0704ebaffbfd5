"""The files of corpus/, and the programs that tests build from source."""

import subprocess
from pathlib import Path

import pytest

from tests import judge

ROOT = Path(__file__).parent.parent
CORPUS = ROOT / "corpus"
WRITTEN = sorted(CORPUS.glob("written/*.ll"))
COMPILED = sorted(CORPUS.glob("compiled/*.ll"))
# For costly tests. Release 19 lies between the others, so the quick profile takes little of it.
USUAL = [
    path
    for path in COMPILED
    if judge.IS_EXHAUSTIVE or "llvm19" not in path.name or "x86_64-O2g" in path.name
]


def over(paths):
    return pytest.mark.parametrize("path", paths, ids=[path.stem for path in paths])


def release_of(path):
    return int(path.suffixes[-2].removeprefix(".llvm"))


def text_of(path):
    return path.read_bytes().decode("utf-8", "surrogateescape")


def compile_to_ir(source, release, *options):
    return judge.run(
        "clang", release, "-std=c++17", "-S", "-emit-llvm", *options, "-o-", source
    ).decode()


def output_of(text, release, folder):
    """Build IR with a release's clang, run it, and return what it prints."""
    program = folder / f"program-{release}"
    options = ("-Wno-override-module", "-x", "ir", "-", "-o", program)
    judge.run("clang++", release, *options, stdin=text.encode())
    return subprocess.check_output([program], text=True)
