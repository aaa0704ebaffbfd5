"""LLVM's own tools, as the judge of what llparse writes."""

import os
import shutil
import subprocess

import pytest

RELEASES = range(14, 23)
# Debian carries these. The others are used where they happen to be installed.
REQUIRED_RELEASES = (14, 15, 16, 19, 22)
INSTALLED = [n for n in RELEASES if n in REQUIRED_RELEASES or shutil.which(f"llvm-as-{n}")]


class RefusedError(AssertionError):
    """A tool gave an error or a warning."""


def tool(name, release=None):
    """Return the path of a tool, or skip the test. LLPARSE_REQUIRE_LLVM makes that a failure."""
    command = name if release is None else f"{name}-{release}"
    if path := shutil.which(command):
        return path
    package = "clang" if name.startswith("clang") else "llvm"
    hint = "" if release is None else f": apt-get install {package}-{release}"
    report = pytest.fail if os.environ.get("LLPARSE_REQUIRE_LLVM") else pytest.skip
    return report(f"{command} is not installed{hint}")


def run(name, release, *arguments, stdin=b""):
    """Return a tool's standard output. Anything on standard error counts as a refusal."""
    command = [tool(name, release), *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    if done.returncode or done.stderr:
        raise RefusedError(f"{name}-{release}: {done.stderr.decode(errors='replace')[:2000]}")
    return done.stdout


def assemble(text, release, *options):
    return run("llvm-as", release, *options, stdin=text.encode("utf-8", "surrogateescape"))


def disassemble(bitcode, release):
    """Return what llvm-dis prints, less the lines that only name its input."""
    return comparable(run("llvm-dis", release, stdin=bitcode).decode("utf-8", "surrogateescape"))


def comparable(text):
    lines = text.split("\n")
    unwanted = ("; ModuleID = ", 'source_filename = "<stdin>"')
    return "\n".join(line for line in lines if not line.startswith(unwanted)).lstrip("\n")


def reprint(text, release):
    """Return what `llvm-as | llvm-dis` makes of the text."""
    return disassemble(assemble(text, release), release)


def accepts(text, release, *options):
    try:
        assemble(text, release, *options)
    except RefusedError:
        return False
    return True
