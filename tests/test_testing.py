"""`llparse.testing`, as the author of a pass meets it."""

import re
import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import llparse
from llparse.testing import assert_same_ir, modules
from tests import corpus, judge


@settings(max_examples=settings.default.max_examples // 4)
@given(st.sampled_from(judge.INSTALLED), st.data())
def test_llvm_accepts_the_modules(release, data):
    module = data.draw(modules(llvm=release))
    assert (module.llvm, llparse.verify(module)) == (release, [])
    judge.assemble(str(module), release)


def test_an_unknown_release_is_refused_at_once():
    with pytest.raises(ValueError, match="7 to"):
        modules(llvm=3)


def test_a_failure_shrinks_and_is_shown_as_text():
    @settings(phases=[Phase.generate, Phase.shrink], derandomize=True, report_multiple_bugs=False)
    @given(modules(llvm=19))
    def has_no_function(module):
        assert all(function.is_declaration for function in module.functions)

    with pytest.raises(AssertionError) as caught:
        has_no_function()
    report = "\n".join(caught.value.__notes__)
    assert report.count("define ") == 1
    assert not re.search(r"%\S+ = (?!landingpad|invoke|phi|type)", report)


def test_assert_same_ir_takes_text_or_a_module_and_can_ignore():
    module = llparse.parse("declare void @f() nounwind ; a comment\n", llvm=14)
    assert_same_ir(module, "declare void @f() #0\nattributes #0 = { nounwind }")
    assert_same_ir(module, llparse.parse("declare void @f()"), ignore={"attributes"})
    with pytest.raises(AssertionError, match=r"\n-declare void @f\(\)\n\+declare void @f\(\) nou"):
        assert_same_ir(module, "declare void @f()")


def test_only_this_package_needs_hypothesis():
    code = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "from llparse import *; print(parse('@g = global i8 0')); import llparse.testing"
    )
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=corpus.ROOT, capture_output=True, text=True, check=False)
    assert done.stdout.startswith("@g")
    assert done.stderr.endswith("needs Hypothesis: pip install 'llparse[testing]'\n")
