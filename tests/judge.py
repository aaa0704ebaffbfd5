"""LLVM's own tools, as the judge of what llparse writes."""

import os
import shutil
import subprocess
from functools import cache, lru_cache
from itertools import chain, pairwise

import pytest

RELEASES = range(7, 24)
# Debian carries these. The others are used where they happen to be installed.
REQUIRED_RELEASES = (14, 15, 16, 19, 22)
INSTALLED = [n for n in RELEASES if n in REQUIRED_RELEASES or shutil.which(f"llvm-as-{n}")]
# Those that a text is taken to be for, unless only an older one can read it.
PREFERRED = [n for n in INSTALLED if n >= 14]
# Each question costs a run of llvm-as, so only the long profile asks every release everything.
IS_EXHAUSTIVE = os.environ.get("HYPOTHESIS_PROFILE") == "long"


def edges(answers):
    """Return the first and the last release, and those on both sides of a change in the answer."""
    releases = list(answers)
    changes = (pair for pair in pairwise(releases) if answers[pair[0]] != answers[pair[1]])
    chosen = {releases[0], releases[-1], *chain.from_iterable(changes)}
    return [each for each in releases if IS_EXHAUSTIVE or each in chosen]


def around(release):
    """Return the nearest installed release before this one, and the nearest from it on."""
    return [n for n in INSTALLED if n < release][-1:] + [n for n in INSTALLED if n >= release][:1]


class RefusedError(AssertionError):
    """A tool gave an error or a warning."""


def tool(name, release=None):
    """Return the path of a tool, or skip the test. LLPARSE_REQUIRE_LLVM makes that a failure."""
    command = name if release is None else f"{name}-{release}"
    if path := shutil.which(command):
        return path
    package = "clang" if name.startswith("clang") else "llvm"
    hint = "" if release is None else f": apt-get install {package}-{release}"
    is_required = release is None or release in REQUIRED_RELEASES
    report = pytest.fail if is_required and os.environ.get("LLPARSE_REQUIRE_LLVM") else pytest.skip
    return report(f"{command} is not installed{hint}")


def run(name, release, *arguments, stdin=b""):
    """Return a tool's standard output. Anything on standard error counts as a refusal."""
    command = [tool(name, release), *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    if done.returncode or done.stderr:
        raise RefusedError(f"{name}-{release}: {done.stderr.decode(errors='replace')[:2000]}")
    return done.stdout


# Tests often come to a text or a bitcode that LLVM has just seen.
_run_once = lru_cache(maxsize=256)(run)


@cache
def _has_option(release, option):
    command = [tool("llvm-as", release), option, "-o", os.devnull]
    return not subprocess.run(command, input=b"", capture_output=True, check=False).returncode


def assemble(text, release, *options):
    """Where a release comes only as a library, its llvm-as is a small program with few options."""
    for option in () if release in REQUIRED_RELEASES else options:
        if not _has_option(release, option):
            pytest.skip(f"llvm-as-{release} has no option {option}")
    return _run_once("llvm-as", release, *options, stdin=text.encode("utf-8", "surrogateescape"))


def disassemble(bitcode, release):
    """Return what llvm-dis prints, less the lines that only name its input."""
    printed = _run_once("llvm-dis", release, stdin=bitcode)
    return comparable(printed.decode("utf-8", "surrogateescape"))


def comparable(text):
    lines = text.split("\n")
    unwanted = ("; ModuleID = ", 'source_filename = "<stdin>"')
    return "\n".join(line for line in lines if not line.startswith(unwanted)).lstrip("\n")


def reprint_unverified(text, release):
    """Return the text as LLVM parses and prints it, with no verifier and no bitcode between."""
    if release in REQUIRED_RELEASES or shutil.which(f"opt-{release}"):
        return run("opt", release, "-S", "-disable-verify", stdin=text.encode()).decode()
    # A release that comes only as a library has no opt, but its llvm-dis takes text too.
    return run("llvm-dis", release, stdin=text.encode()).decode()


def reprint(text, release):
    """Return what `llvm-as | llvm-dis` makes of the text."""
    return disassemble(assemble(text, release), release)


def accepts(text, release, *options):
    try:
        assemble(text, release, *options)
    except RefusedError:
        return False
    return True
