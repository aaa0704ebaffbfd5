"""The public syntax tree, tokens and spans."""

from functools import cache

import lark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import llparse
from llparse.testing.strategies import module_texts
from tests import corpus, judge
from tests.syntax.reading import SMALL_PRINTED, WRITTEN, name_of, text_at, with_random_blanks

POSITIONS = ("start_pos", "end_pos", "line", "column", "end_line", "end_column")
FILES = [*WRITTEN, *SMALL_PRINTED][:: 1 if judge.IS_EXHAUSTIVE else 2]


@cache
def stock_lark():
    options = {"keep_all_tokens": True, "maybe_placeholders": False}
    return lark.Lark.open(corpus.ROOT / "grammar/llvm.lark", parser="lalr", **options)


def places(tree):
    found = tree.scan_values(lambda _: True)
    return [(token.type, *(getattr(token, name) for name in POSITIONS)) for token in found]


def assert_like_lark(text):
    ours, theirs = llparse.parse_tree(text), stock_lark().parse(text)
    assert (ours, places(ours)) == (theirs, places(theirs))
    assert "".join(llparse.tokens(text)) == text


@pytest.mark.parametrize("path", FILES, ids=name_of)
def test_the_tree_is_larks(path):
    assert_like_lark(text_at(path).removeprefix("\ufeff"))


@settings(max_examples=settings().max_examples // 4)
@given(module_texts(22) | with_random_blanks(SMALL_PRINTED).map(lambda pair: pair[1]))
def test_the_tree_of_generated_text_is_larks(text):
    assert_like_lark(text)


@given(st.text() | st.text('%@!";/* \r\n\ufeffa1'))
def test_tokens_are_the_text_whatever_it_is(text):
    tokens = list(llparse.tokens(text))
    assert [text[token.start_pos : token.end_pos] for token in tokens] == list(map(str, tokens))
    assert "".join(tokens) == text


def test_only_the_syntax_is_checked():
    assert llparse.parse_tree("ret i8 %nothing").children[0].data == "instruction"
    with pytest.raises(llparse.ParseError, match="<string>:2:"):
        llparse.parse_tree("\nret i8 ,")


def test_spans_leave_out_comments():
    body = (
        "define void @é(i8 signext %x) { ; a\r\n  %y = add i8 %x, ; b\r\n 1 ; c\r\n  ret void\r\n}"
    )
    text = f"; above\r\n{body.replace('@é', '@f')} ; é\r\n"
    function = llparse.parse(text).functions["f"]
    add, spans = function.locals["y"], [function.span, function.params[0].span]
    found = [text[span.start : span.end] for span in (*spans, add.span, add.operand_span(-1))]
    assert found == [body.replace("@é", "@f"), "i8 signext %x", "%y = add i8 %x, ; b\r\n 1", "1"]
    assert add.span[2:] == (3, 3, 4, 3)
    new = llparse.Builder(function.module).before(add).add("add i8 1, 2")
    assert (new.span, new.operand_span(0)) == (None, None)


@corpus.over(corpus.WRITTEN)
def test_each_operand_has_its_span(path):
    text = corpus.text_of(path)
    for function in llparse.parse(text).functions:
        for instruction in function.instructions:
            spans = [instruction.operand_span(at) for at in range(len(instruction.operands))]
            assert not spans or spans[-1] == instruction.operand_span(-1)
            for operand, span in zip(instruction.operands, spans, strict=True):
                if (getattr(operand, "name", None) or "").isalpha():
                    assert (
                        text[span.start + 1 : span.end].strip('"') == operand.name or "\\" in text
                    )


def test_statements_of_one_shape_have_their_own_places():
    lines = 'switch i8 %{0}, label %"{0}" [ ;{1}\n    i8 {2}, label %{0}\n  ]\n{0}: ;{1}\n'
    lines += 'invoke void @{0}() "{1}"\n    to label %{0} unwind label %{0}\n'
    fillings = [("a", "", 1), ("longer", " a comment;", -100), ("7", "b", 22)]
    assert_like_lark("".join(lines.format(*each) for each in fillings * 2))
