"""Whole programs are converted, built with the tools of the target release, and run.

With LLPARSE_EVERY_RELEASE set, each goes to every release, and not only to a few.
"""

import os
import subprocess
from functools import cache
from pathlib import Path

import pytest

import llparse
from tests import judge

# The keyword arguments of `convert` with which each program must print the same.
OPTIONS = {"plain": {}, "inferred": {"infer_pointees": True}}


@cache
def compiled(name, release, flags):
    source = Path(__file__).with_name(name)
    return judge.run("clang", release, *flags.split(), "-S", "-emit-llvm", "-o-", source).decode()


def converted(text, source, target, **options):
    module = llparse.parse(text, llvm=source)
    warnings = llparse.convert(module, llvm=target, **options)
    assert [each for each in warnings if "all debug info" in each.message] == []
    result = llparse.unparse(module)
    assert ("!DICompileUnit" in result) == ("!DICompileUnit" in text)
    return result


def output_of(text, release, folder, optimize=False):
    """Build with the release's own tools, of which 23 has only clang."""
    # Target features pass as they are written, and the oldest llc warns of this one.
    data, built = text.replace("+cx8,", "").encode(), folder / "program.o"
    judge.assemble(text, release)
    if release == judge.RELEASES[-1]:
        flags = ("-Wno-override-module", "-O1" if optimize else "-O0", "-c", "-x", "ir", "-")
        judge.run("clang", release, *flags, "-o", built, stdin=data)
    else:
        data = judge.run("opt", release, "-O1", stdin=data) if optimize else data
        judge.run("llc", release, "-filetype=obj", "-relocation-model=pic", "-o", built, stdin=data)
    judge.run("clang++", 22, "-no-pie", built, "-o", folder / "program")
    return subprocess.check_output([folder / "program"], text=True, timeout=60)


def routes(*rows):
    """A row is a program, clang's release and flags, the usual targets, and all of them."""
    at = -1 if os.environ.get("LLPARSE_EVERY_RELEASE") else -2
    return [(*row[:3], target) for row in rows for target in row[at] if target != row[1]]


EVERY = judge.RELEASES
PROGRAMS = routes(
    ("arithmetic.c", 22, "-O2 -g", [7, 9, 11, 13], EVERY),
    ("arithmetic.c", 10, "-O2 -g", [22], EVERY),
    ("pointers.c", 22, "-O2 -g", [7, 14], range(7, 15)),
    ("pointers.c", 22, "-O0", [14], range(7, 15)),
    ("pointers.c", 23, "-O1", [14], range(7, 15)),
    ("program.cpp", 22, "-std=c++17 -O2 -g", [7, 19], EVERY),
    ("program.cpp", 22, "-std=c++17 -O0", [14], [7, 10, 14]),
    ("program.cpp", 14, "-std=c++17 -O2 -g", [], [7, 22]),
    ("program.cpp", 10, "-std=c++17 -O2 -g", [22], [7, 13, 14, 22, 23]),
)


@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize(("name", "source", "flags", "target"), PROGRAMS)
@pytest.mark.sampled
def test_a_converted_program_prints_the_same(name, source, flags, target, options, tmp_path):
    judge.tool("llvm-as", target)
    result = converted(compiled(name, source, flags), source, target, **OPTIONS[options])
    assert output_of(result, target, tmp_path) == native_output(name, tmp_path)


_NATIVE_OUTPUTS = {}


def native_output(name, folder):
    """What the program prints when clang builds it with no conversion between."""
    if name not in _NATIVE_OUTPUTS:
        driver = ("clang", 22) if name.endswith(".c") else ("clang++", 22, "-std=c++20")
        judge.run(*driver, Path(__file__).with_name(name), "-o", folder / "native")
        _NATIVE_OUTPUTS[name] = subprocess.check_output([folder / "native"], text=True)
    return _NATIVE_OUTPUTS[name]


def test_the_arithmetic_program_has_what_old_releases_lack():
    text = compiled("arithmetic.c", 22, "-O2 -g")
    wanted = ["freeze", "fneg", "poison", "atomicrmw fadd", "llvm.abs", "llvm.smax", "llvm.umin"]
    wanted += ["llvm.fshl", "llvm.sadd.sat", "llvm.vector.reduce", "noalias.scope.decl"]
    assert [each for each in wanted if each not in text] == []


UNSPLIT = "-std=c++20 -O1 -g -Xclang -disable-llvm-passes"
COROUTINES = routes(
    ("coroutine.cpp", 14, UNSPLIT, [22], range(14, 24)),
    ("coroutine.cpp", 19, UNSPLIT, [], [14, 22, 23]),
    ("coroutine.cpp", 22, UNSPLIT, [14, 19], range(14, 24)),
    ("coroutine.cpp", 23, UNSPLIT, [22], [14, 19, 22]),
)


@pytest.mark.parametrize(("name", "source", "flags", "target"), COROUTINES)
def test_the_target_splits_a_converted_coroutine(name, source, flags, target, tmp_path):
    text = compiled(name, source, flags)
    assert "@llvm.coro.suspend" in text
    result = converted(text, source, target)
    assert output_of(result, target, tmp_path, optimize=True) == native_output(name, tmp_path)
