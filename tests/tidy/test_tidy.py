"""The tidy style. What llvm-dis and the compilers print is the expectation."""

import random
import re

import pytest
from hypothesis import given, settings

from llparse.messages import MAX_ERRORS, ParseError
from llparse.source import Source
from llparse.tidy import same_tokens, tidy
from tests import judge
from tests.syntax.reading import (
    PRINTED,
    SMALL_PRINTED,
    WRITTEN,
    name_of,
    text_at,
    with_random_blanks,
)

# Strings and comments; then spaces, and the places before punctuation where there could be some.
SPACES = re.compile(r'([%@$]?"[^"]*":?|;.*|/\*.*?\*/|nan\(\w+\))|( +)|(?=[,()\[\]{}<>*=|])')


def tidied(text):
    return tidy(Source(text, "a.ll"))


def untidied(text):
    choice = random.Random(0).choice
    widened = SPACES.sub(lambda match: match[1] or choice([" ", "\t", "   "]), text)
    return re.sub(r"(?m)^(?=[^;\n])", " ", widened)


def errors_in(text):
    with pytest.raises(ParseError) as caught:
        tidied(text)
    return list(map(str, caught.value.diagnostics))


@pytest.mark.parametrize("path", PRINTED, ids=name_of)
def test_printed_text_is_tidy(path):
    assert tidied(text_at(path)) == text_at(path)


@pytest.mark.parametrize("path", SMALL_PRINTED, ids=name_of)
def test_printed_text_is_restored(path):
    assert tidied(untidied(text_at(path))) == text_at(path)


@pytest.mark.parametrize(
    ("release", "text"),
    [
        (14, "declare i8 addrspace(1)* (i8, ...)* @f(void ()*, {}* byval({}))"),
        (19, "declare ptr @f(i8, i8) allocsize(0, 1) vscale_range(1, 2) alignstack(4)"),
        (19, "declare void @f(ptr initializes((0, 4), (8, 9)), i8 range(i8 -1, 5), <{}>)"),
        (19, "declare avr_signalcc void @f()"),
        (19, "!a = !{!0} !0 = !GenericDINode(tag: 1, operands: {!0, null})"),
        (19, "define void @f() { ret void a: phi i8 phi i8, !a !{} ret void }"),
        (22, "declare void @f(ptr captures(address, ret: provenance)) memory(read, argmem: none)"),
    ],
)
def test_habits_of_llvm(release, text):
    printed = judge.reprint(text, release)
    assert tidied(printed) == printed
    assert tidied(untidied(printed)) == printed


@pytest.mark.parametrize("path", WRITTEN, ids=name_of)
def test_meaning_is_kept(path):
    text, release = text_at(path), int(path.suffixes[0].removeprefix(".llvm"))
    assert judge.assemble(tidied(text), release) == judge.assemble(text, release)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(with_random_blanks(WRITTEN))
def test_only_spaces_change_and_only_once(texts):
    _, text = texts
    once = tidied(text)
    before, after = (re.sub("[ \t\0]", "", each).rstrip("\r\n") for each in (text, once))
    assert before == after
    assert same_tokens(text, once)
    assert tidied(once) == once


def test_comments():
    before = """\
   ; RUN:  opt -S < %s  |  FileCheck %s
@g=global i8 0;  {0}
define void@f( ){   ; header
; CHECK:  at the margin\t
\t\t; indented
 entry:; first
 switch i8 0,label%entry[ ; one
 ; within
 i8 1,label%entry]
 switch i8 0,label%entry[ ; two
 ; inside
 i8 2,label%entry]
call void@g(/* a */i8 1/* b */,/* c */i8 2)  /* d */
 }
"""
    after = """\
; RUN:  opt -S < %s  |  FileCheck %s
@g = global i8 0 ;  {0}
define void @f() { ; header
; CHECK:  at the margin\t
  ; indented
entry:                                            ; first
  switch i8 0, label %entry [ ; one
    ; within
    i8 1, label %entry ]
  switch i8 0, label %entry [ ; two
    ; inside
    i8 2, label %entry ]
  call void @g(/* a */ i8 1 /* b */, /* c */ i8 2) /* d */
}
"""
    assert tidied(before) == after


def test_lines_that_llvm_would_not_break():
    before = """\
@table = constant [1 x { i8 }] [
{ i8 } {
i8 1
}
],
align 1
define void @f(i8 %a,
i8 %b)
  {
call void @f(i8 1,
i8 2)
uselistorder i8 %a,{1,0}
}
  uselistorder ptr @f,{1,0}
"""
    after = """\
@table = constant [1 x { i8 }] [
  { i8 } {
    i8 1
  }
],
    align 1
define void @f(i8 %a,
    i8 %b)
{
  call void @f(i8 1,
      i8 2)
  uselistorder i8 %a, { 1, 0 }
}
uselistorder ptr @f, { 1, 0 }
"""
    assert tidied(before) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ""),
        ("\ufeff \t", ""),
        ("\ufeff%t=type i8", "%t = type i8\n"),
        ("; only a comment", "; only a comment\n"),
        ("%t=type i8 \r\n \r\n%u=type i8", "%t = type i8\r\n\r\n%u = type i8\r\n"),
        ("%t=type i8\r%u=type i8 ;x", "%t = type i8\r%u = type i8 ;x\r"),
        ("%t=type i8\r\t\n\n\0 ", "%t = type i8\r \n\n"),
        ("%t=type i8/* x */ ", "%t = type i8 /* x */\n"),
        ('@"a  {b}"=global[3 x i8]c " \n\udcff"', '@"a  {b}" = global [3 x i8] c" \n\udcff"\n'),
        ("define void@f(){a:ret void}", "define void @f() { a: ret void }\n"),
        ('!0=! {!  1,! "a"}', '!0 = !{! 1, !"a"}\n'),
        ("declare void@f()memory(argmem  :read)", "declare void @f() memory(argmem : read)\n"),
        ("@g=global i8 @missing,no_such_word", "@g = global i8 @missing, no_such_word\n"),
    ],
)
def test_small_files(before, after):
    assert tidied(before) == after
    assert same_tokens(before, after)


def test_statement_too_long_for_a_shape():
    elements = [f"i16 {number}" for number in range(3000)]
    before = f"@g=global[3000 x i16][{','.join(elements)}]"
    assert tidied(before) == f"@g = global [3000 x i16] [{', '.join(elements)}]\n"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("\ufeff@g = global i8 ?", "1:16: error: unexpected '?'"),
        ("define void @f( {\n  ret void\n}\n", "1:18: error: expected a type after '{'"),
        ("\n  ret void\n  ret void\n", "2:3: error: this instruction is outside any function"),
        ("declare void @f()\n}\n", "2:1: error: this '}' closes nothing"),
        ("define void @f() {\n  ret void\n", "1:1: error: this function has no closing '}'"),
        (
            "define void @f() {\n  ret void\ndeclare void @g()\n",
            "3:1: error: expected '}' to end the function before this",
        ),
    ],
)
def test_syntax_error(text, error):
    assert errors_in(text) == [f"a.ll:{error}"]


def test_errors_are_limited():
    assert errors_in("@g = ?\n" * 1000) == [
        f"a.ll:{line}:6: error: unexpected '?'" for line in range(1, MAX_ERRORS + 1)
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("i8 1", "i8 2"),
        ("i8 1", "i81"),
        ("! 1", "!1"),
        ("a :", "a:"),
        ("a b", "a\nb"),
        ("a\nb", "a\n\nb"),
        ("a\r \nb", "a\r\nb"),
        ('"a b"', '"a  b"'),
        ("; a b", "; a  b"),
        ("/* a */", "/*a*/"),
        ("a ; b", "a"),
        ("a\n", "a\nb"),
    ],
)
def test_same_tokens_sees_a_change(before, after):
    assert not same_tokens(before, after)
    assert not same_tokens(after, before)
