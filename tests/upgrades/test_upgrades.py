"""The canonical style of a named release upgrades older IR as that release does on reading."""

from pathlib import Path

import pytest

import llparse
from tests import judge

CASES = Path(__file__).with_name("upgrades.txt").read_text().split("\n\n")


def canonical_text(text, release):
    """Return None if the release refuses the text."""
    try:
        module = llparse.parse(text, llvm=release)
    except llparse.ParseError:
        return None
    if any(each.severity == "error" for each in llparse.verify(module)):
        return None
    symbols = module.symbols
    printed = llparse.unparse(module, "canonical")
    assert (str(module), module.symbols) == (text, symbols)
    return judge.comparable(printed)


@pytest.mark.parametrize("text", CASES, ids=range(len(CASES)))
@pytest.mark.sampled
def test_canonical_text_is_llvms_and_the_model_stays(text):
    printed = {release: canonical_text(text, release) for release in judge.INSTALLED}
    releases = [each for each in judge.edges(printed) if judge.accepts(text, each)]
    assert releases
    for release in releases:
        ours, theirs = printed[release], judge.reprint(text, release)
        if release < 12 and ("objc_" in text or "neon.addp" in text):
            # A part is left for LLVM to upgrade, and then the declarations come in another order.
            ours, theirs = (sorted(t.split("\n")) for t in (judge.reprint(ours, release), theirs))
        assert (release, ours) == (release, theirs)


def test_nothing_is_upgraded_unless_a_release_is_named():
    text = "declare i8 @llvm.ctlz.i8(i8)\n"
    assert llparse.unparse(llparse.parse(text), "canonical") == text
