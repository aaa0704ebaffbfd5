"""Syntax errors: one for each mistake, in its place and in the user's terms."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from llparse.source import MAX_NESTING, Source
from llparse.syntax.parser import UnexpectedError, shared_parser
from tests.syntax.reading import WRITTEN, by_shapes, one_by_one, scan, text_at

MODULE = """\
@first = global i8 0
{top}
@next = constant [2 x i8] c"ok" /* no code:
ret this */
define i32 @f(i32 %a) {{
  {body}
  %last = add i32 %a, 1
  ret i32 %last
}}
"""


def errors_in(text):
    source = Source(text, "a.ll")
    return [(*source.locate(each.offset)[1:], each.message) for each in scan(text)[1]]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("line", "column", "message"),
    [
        ("%b = ad i32 %a, 1", 6, "unknown instruction 'ad'; did you mean 'add'?"),
        ("stor i32 1, ptr null", 1, "unknown instruction 'stor'; did you mean 'store'?"),
        ("%b = add i32 %a 1", 17, "expected ',', found '1'"),
        ("%b = add i32 %a,", 17, "expected a value after ','"),
        ("%b = alloca int", 13, "unknown type 'int'; did you mean 'i32'?"),
        ("%b = alloca u64, align 8", 13, "unknown type 'u64'; did you mean 'i64'?"),
        ("%b = load ptr*, ptr null", 14, "'ptr*' is no type; write 'ptr'"),
        ("ret i32 a", 9, "expected a value, found 'a'; did you mean '%a' or '@a'?"),
        ("br %x", 4, "expected a type and a value, found only '%x'; did you mean 'label %x'?"),
        ("call void @f(i32 1", 19, "expected ')' or ',' after '1'"),
        ("fence seq_cst // why", 15, "comments start with ';' in LLVM IR, not '//'"),
        ("%b = add i32\xa0%a, 1", 13, "a no-break space is no white space in LLVM IR"),
        (
            "%b = add i32 \x1b[0m%a, 1",
            14,
            "this is a terminal's colour code; save the text without colours",
        ),
        ("%b = add i32 %a, \udcff", 18, "unexpected byte 0xFF outside a string or comment"),
        ("switch i32 %a label %x [\n    i32 0, label %x\n  ]", 15, "expected ',', found 'label'"),
    ],
)
def test_mistake_in_a_body(line, column, message, line_end):
    text = MODULE.format(top="", body=line).replace("\n", line_end)
    assert errors_in(text) == [(6, column + 2, message)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("line", "column", "message"),
    [
        ("declar void @g()", 1, "unknown keyword 'declar'; did you mean 'declare'?"),
        ("@g = globl i8 0", 6, "unknown keyword 'globl'; did you mean 'global'?"),
        ("@g = i8 0", 6, "expected 'global', 'constant', 'alias' or 'ifunc', found 'i8'"),
        ("@g = global ptr", 16, "expected a value after 'ptr'"),
        ('source_filename = "a.c', 19, "this string has no closing quote on its line"),
        ('@g = global [1 x i8] c"a', 23, "this string has no closing quote on its line"),
        ('@g = global i8 "a', 16, "this string has no closing quote on its line"),
        ("source_filename = 'a.c'", 19, "strings take double quotes"),
        ("!0 = !{i32 1,}", 14, "expected a type, found '}'"),
        ("declare void @g(i8 i8) /*\n%x = is no code */", 20, "expected ')' or ',', found 'i8'"),
        ("declare void @g(i8 i8) ; /*", 20, "expected ')' or ',', found 'i8'"),
    ],
)
def test_mistake_at_top_level(line, column, message, line_end):
    text = MODULE.format(top=line, body="").replace("\n", line_end)
    assert errors_in(text) == [(2, column, message)]


def test_comment_with_no_end_hides_the_rest():
    text = "@a = global i8 0\n/* note\n@b = wrong\n"
    assert errors_in(text) == [(2, 1, "this comment has no closing '*/'")]


def test_reading_goes_on_after_each_mistake():
    text = "@a = global\n@b = global i8 1\n@c = global i8 ?\n@d = global i8 3\n%t = type ["
    assert [line for line, _, _ in errors_in(text)] == [1, 3, 5]
    assert [holes for _, _, holes in scan(text)[0]] == [("b", "1"), ("d", "3")]


def test_nesting_limit():
    def nested(depth):
        return f"%t = type {'{' * depth}{'}' * depth}"

    assert errors_in(nested(MAX_NESTING)) == []
    for depth in (MAX_NESTING + 1, 100_000):
        assert errors_in(nested(depth)) == [(1, 211, "nested more than 200 levels deep")]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from(WRITTEN), st.randoms(use_true_random=True))
def test_both_routes_agree_on_damaged_text(path, random):
    text = text_at(path)
    *tokens, _ = shared_parser().tokens(text, 0, len(text))
    token, other = random.sample(tokens, 2)
    new = random.choice(["", other.text, token.text[:-1], token.text + random.choice('";:\n/*')])
    text = text[: token.start] + new + text[token.end :]
    try:
        expected = one_by_one(text)
    except UnexpectedError:
        messages = [message for _, _, message in errors_in(text)]
        assert messages
        assert not re.search(r"\b(INTEGER|WORD|LOCAL|GLOBAL|\w+_TYPE|END|STRAY)\b", str(messages))
    else:
        assert by_shapes(text) == expected
