"""The corpus through the three proofs, and as people save files."""

import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import llparse
from llparse.spec.releases import OLDEST_PREFERRED
from llparse.syntax.parser import shared_parser
from tests import corpus, judge

ALL = corpus.WRITTEN + corpus.USUAL


def canonical(text, llvm=None):
    return llparse.unparse(llparse.parse(text, llvm=llvm), "canonical")


def without_predecessors(text):
    return re.sub(r" *; preds = .*", "", text)


@corpus.over(ALL)
def test_bytes_come_back_and_canonical_text_is_stable(path):
    module = llparse.load(path)
    assert llparse.unparse(module) == corpus.text_of(path)
    assert llparse.verify(module) == []
    once = llparse.unparse(module, "canonical")
    assert without_predecessors(canonical(once)) == without_predecessors(once)
    assert llparse.unparse(llparse.load(path, lazy=True), "canonical") == once


@corpus.over(ALL)
@pytest.mark.sampled
def test_llvm_finds_the_same_meaning(path):
    release, text = corpus.release_of(path), corpus.text_of(path)
    printed = judge.reprint(text, release)
    # Unless it has syntax of its own, an older release has to be named.
    ours = judge.reprint(canonical(text, release if release < OLDEST_PREFERRED else None), release)
    assert without_predecessors(ours) == without_predecessors(printed)
    if "\n^0 = " not in printed:
        assert judge.comparable(canonical(printed, release)) == judge.reprint(printed, release)


@corpus.over(corpus.WRITTEN)
def test_canonical_text_is_the_recorded_one(path):
    recorded = corpus.text_of(corpus.CORPUS / "canonical" / path.name)
    ours = canonical(corpus.text_of(path), corpus.release_of(path))
    assert ours.partition("\n^0 = ")[0] == recorded.partition("\n^0 = ")[0]


@corpus.over(corpus.WRITTEN)
def test_inference_keeps_every_release_that_accepted_the_input(path):
    text = corpus.text_of(path)
    ours = canonical(text)
    for release in judge.PREFERRED:
        if judge.accepts(text, release):
            judge.assemble(ours, release)


@given(st.sampled_from(corpus.WRITTEN), st.randoms(use_true_random=True))
def test_blanks_and_comments_between_tokens_leave_the_canonical_text(path, random):
    text = corpus.text_of(path)
    gaps = (" ", "\n", "\t", "\r\n", '  ; a comment with %x and "\n', " \n\n ")
    tokens = shared_parser().tokens(text, 0, len(text))
    respaced = "".join(token.text + random.choice(gaps) for token in tokens)
    assert canonical(respaced) == canonical(text)


SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace("\n  ", "\n\t"),
    "no final line break": str.rstrip,
    "byte-order mark": lambda text: "\ufeff" + text,
    "other scripts": lambda text: "; 変数 שם \udcff\n" + text,
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_means_the_same_however_it_is_saved(way, tmp_path):
    clean = corpus.text_of(corpus.CORPUS / "compiled/exceptions-x86_64-O0g.llvm22.ll")
    data = SAVED[way](clean).encode("utf-8", "surrogateescape")
    (tmp_path / "in.ll").write_bytes(data)
    module = llparse.load(tmp_path / "in.ll")
    llparse.save(module, tmp_path / "out.ll")
    assert (tmp_path / "out.ll").read_bytes() == data
    assert llparse.unparse(module, "canonical") == canonical(clean)


def test_modules_and_errors_pickle_however_deep_their_graphs():
    chain = "".join(f"!{at} = !{{!{at + 1}}}\n" for at in range(5000))
    module = llparse.parse(f"!n = !{{!0}} ; kept\n{chain}!5000 = !{{}}\n", llvm=19)
    module.named_metadata["more"] = []
    copy = pickle.loads(pickle.dumps(module))
    assert (str(copy), copy.llvm) == (str(module), 19)
    with pytest.raises(llparse.ParseError) as caught:
        llparse.parse("@g = global i8 @h")
    assert pickle.loads(pickle.dumps(caught.value)).diagnostics == caught.value.diagnostics
