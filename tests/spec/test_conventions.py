import re

import pytest

from llparse.spec.conventions import CONVENTIONS, convention_text
from tests import judge
from tests.spec.probes import borders

pytestmark = pytest.mark.parametrize("release", judge.INSTALLED)


def printed(conventions, release):
    """Return how llvm-dis spells each convention. Calls show it free of the verifier's rules."""
    calls = "".join(f"  call {convention} void @f()\n" for convention in conventions)
    text = f"define void @f() {{\n{calls}  ret void\n}}\n"
    output = judge.disassemble(judge.assemble(text, release, "-disable-verify"), release)
    return [found or "ccc" for found in re.findall(r"call (?:(.*) )?void", output)]


def test_every_number_is_spelled_as_llvm_spells_it(release):
    numbers = range(1024)
    expected = printed([f"cc {number}" for number in numbers], release)
    # The builds of conda-forge are patched with conventions that LLVM itself never had.
    expected = [f"cc{n}" if "svml" in text else text for n, text in enumerate(expected)]
    assert [convention_text(number, release) for number in numbers] == expected


def test_keywords_stand_for_their_numbers(release):
    rows = [row for row in CONVENTIONS.values() if row.holds_in(release)]
    by_number = printed([f"cc {row.number}" for row in rows], release)
    assert printed([row.name for row in rows], release) == by_number


def test_keywords_are_refused_outside_their_releases(release):
    absent = [row.name for row in CONVENTIONS.values() if borders(row, release)]
    template = "declare {} void @f()"
    assert [
        n for n in absent if judge.accepts(template.format(n), release, "-disable-verify")
    ] == []
