"""Small pieces of IR, and a way to ask llvm-as about many of them at once."""

import pytest

from tests import judge

each_release = pytest.mark.parametrize("release", judge.INSTALLED)
OLD_AND_NEW = (judge.INSTALLED[0], judge.INSTALLED[-1])

some_releases = pytest.mark.parametrize(
    "release", judge.INSTALLED if judge.IS_EXHAUSTIVE else OLD_AND_NEW
)

# `$$` stands for a number that keeps one probe's names apart from another's.
PARAMETERS = "i1 %c, i32 %i, float %x, double %d, i8* %b, i32* %p, float* %q, <2 x i32> %v"


def function(body, end="ret void"):
    return f"define void @f$$({PARAMETERS}) personality i8* null {{\n{body}\n{end}\n}}"


def module(probes):
    return "".join(probe.replace("$$", str(n)) + "\n" for n, probe in enumerate(probes))


def accepted(probes, release, *options):
    """Return the names of the probes that llvm-as accepts, asking about each by itself."""
    return [name for name in probes if judge.accepts(module([probes[name]]), release, *options)]


def refused(probes, release, *options):
    """Return the names of the probes that llvm-as refuses. If there is none, it runs only once."""
    if not probes or judge.accepts(module(probes.values()), release, *options):
        return []
    good = accepted(probes, release, *options)
    return [name for name in probes if name not in good] or ["only the probes together"]


def check(probes, expected, release, *options):
    """Assert that llvm-as accepts the probes whose names are expected, and none of the others."""
    good = {name: probes[name] for name in expected}
    bad = {name: probe for name, probe in probes.items() if name not in good}
    wrong = {"refused": refused(good, release, *options)}
    wrong["accepted"] = accepted(bad, release, *options)
    assert wrong == {"refused": [], "accepted": []}


def check_rows(rows, probes, release, *options):
    """Assert that each row has a probe, which is accepted in the row's releases and no others."""
    assert probes.keys() == rows.keys()
    expected = [name for name, row in rows.items() if row.holds_in(release)]
    asked = [name for name, row in rows.items() if borders(row, release)]
    check({name: probes[name] for name in (*expected, *asked)}, expected, release, *options)


def borders(row, release):
    """Tell whether this is the nearest installed release before or after those of the row."""
    if judge.IS_EXHAUSTIVE:
        return not row.holds_in(release)
    before = [each for each in judge.INSTALLED if each < row.since]
    after = [each for each in judge.INSTALLED if each > row.until]
    return release in before[-1:] + after[:1]


def printed(probes, release):
    """Return what llvm-dis makes of the probes, free of the verifier's rules."""
    return judge.disassemble(judge.assemble(module(probes), release, "-disable-verify"), release)
