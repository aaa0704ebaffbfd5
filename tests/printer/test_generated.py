"""Generated modules: LLVM reads our text, prints what we print, and we read back the same model."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import llparse
from llparse.ir.core.comparison import mismatch
from llparse.testing.strategies import module_texts
from tests import judge

# These ask many releases, so each gets a share of the examples.
a_share = settings(max_examples=settings.default.max_examples // 6)
half = settings(max_examples=settings.default.max_examples // 2)
# The quick profile takes both ends, the required releases, and every other one of the rest.
RELEASES = [
    n for n in judge.INSTALLED if judge.IS_EXHAUSTIVE or n % 2 or n in judge.REQUIRED_RELEASES
]


@pytest.mark.parametrize("release", RELEASES)
@a_share
@given(data=st.data())
@pytest.mark.sampled
def test_llvm_prints_what_we_print(release, data):
    text = data.draw(module_texts(release))
    module = llparse.parse(text, llvm=release)
    assert llparse.unparse(module) == text
    assert llparse.verify(module) == []
    canonical = llparse.unparse(module, "canonical")
    assert judge.comparable(canonical) == judge.reprint(text, release)
    judge.assemble(canonical, release)
    # The first printing reduces what has several spellings. From then on the model is the same.
    settled = llparse.parse(canonical, llvm=release)
    assert (
        mismatch(llparse.parse(llparse.unparse(settled, "canonical"), llvm=release), settled)
        is None
    )


@a_share
@given(st.sampled_from(judge.PREFERRED).flatmap(module_texts))
def test_inference_keeps_every_release_that_accepted_the_input(text):
    canonical = llparse.unparse(llparse.parse(text), "canonical")
    for release in judge.PREFERRED:
        assert judge.accepts(canonical, release) or not judge.accepts(text, release), release


@half
@given(st.sampled_from(judge.INSTALLED), st.data())
def test_every_statement_can_be_written_anew_in_place(release, data):
    """Copying text proves nothing about how the preserve style writes what an edit has touched."""
    text = data.draw(module_texts(release))
    if release < 11:  # Zero is the default there, so a rewritten node leaves the field out.
        text = text.replace("lowerBound: 0", "lowerBound: 1")
    module = llparse.parse(text, llvm=release)
    for statement in (*module.types, *module.comdats, *module._editor.uses.holders()):
        module._editor.rewrite(statement)
    assert mismatch(llparse.parse(llparse.unparse(module), llvm=release), module) is None
    assert judge.reprint(llparse.unparse(module), release) == judge.reprint(text, release)
