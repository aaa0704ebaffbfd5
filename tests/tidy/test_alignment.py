"""What tidying leaves alone: columns that are lined up, and lines that are pinned."""

import random
import re

import pytest

from llparse.source import Source
from llparse.tidy import same_tokens, tidy
from tests.corpus import CORPUS


def tidied(text, keeps_alignment=True):
    return tidy(Source(text, "a.ll"), keeps_alignment)


def body(*lines):
    return "define void @f() {\n" + "".join(f"{line}\n" for line in lines) + "}\n"


LINED_UP = [
    "declare void @f();\n",
    "declare void @f(i32 %a,\n                ; why\n                i32 %b)\n",
    "declare void @f(\n  i32,\n  i64)\n",
    "@a    = global i8  1\n@long = global i32 2\n",
    "@a = global i8 1     ; one\n@b = global i8 2\n@c = global i32 3    ; three\n",
    "@a = global i8 1     ; one, and\n                     ; a second line\n",
    "@a = global i8 1\t\t; one\n@b = global i32 100\t\t; two\n",
    "@t = global [4 x i8] [i8   1, i8 20,\n                      i8 100, i8  3]\n",
    '@"名前" = global i8 1\n@abc    = global i8 2\n',
    '@"名前" = global i8 1\n@abc  = global i8 2\n',
    body("  %a    = add i8 1, 2", "  ; CHECK: add", "  %next = add i8 1, 2"),
    body("  %a = load i8, ptr @g", "       store i8 %a, ptr @g"),
    body(*(f"  store i8 %r{number:<2}, ptr @g" for number in range(4, 12))),
    body("  invoke void @f()", "      to label %a unwind label %b", "      ; CHECK: to label"),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("text", LINED_UP)
def test_what_is_lined_up_stays(text, line_end):
    text = text.replace("\n", line_end)
    assert tidied(text) == text
    assert tidied(text, keeps_alignment=False) != text


@pytest.mark.parametrize(
    "text",
    [
        body("\t%y  =  add i32 %x,1   ; alone  ", "  ret   i32 %y"),
        body("  store i8 0 , i8 *%p", "  store i8 1 , i8 *%q"),
        body("\tswitch i8 0, label %a [", "\t\t\t\t\ti8 1, label %b", "\t]"),
        "declare void @f(i32,\ni64)",
    ],
)
def test_what_is_not_lined_up_is_tidied(text):
    assert tidied(text) == tidied(text, keeps_alignment=False)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            body("\tcall  void @f(i8 1,", "\t              i8 2)"),
            body("  call void @f(i8 1,", "               i8 2)"),
        ),
        (
            "@a = global {i8} {i8 1} ; one\n@b = global i8 2        ; two\n",
            "@a = global { i8 } { i8 1 } ; one\n@b = global i8 2            ; two\n",
        ),
        (
            body("    ret void    ; one", "                ; two"),
            body("  ret void    ; one", "              ; two"),
        ),
    ],
)
def test_a_column_moves_as_a_whole(before, after):
    assert tidied(before) == after == tidied(after)


def test_random_spacing_settles_at_once():
    dice = random.Random(0)
    smallest = sorted(CORPUS.rglob("*.ll"), key=lambda path: (path.stat().st_size, path.name))[:10]
    gaps = [" "] * 12 + ["  ", "   ", "\t", "\n  ", "\n      ", "  ; c\n    "]
    for path in smallest * 3:
        code = re.sub(r'("[^"]*")|;.*', lambda match: match[1] or "", path.read_text("latin-1"))
        text = re.sub(r'("[^"]*")| ', lambda match: match[1] or dice.choice(gaps), code)
        once = tidied(text)
        assert same_tokens(text, once)
        assert tidied(once) == once


@pytest.mark.parametrize("keeps_alignment", [False, True])
@pytest.mark.parametrize(
    "template",
    [
        "@a =«»global i8 0\n  ; fmt: off\n@b =  global   i8 0  \n ; fmt: on\n@cc =«»global i8 0\n",
        "@a =«»global i8 0\n@b =  global i8 0 ; fmt: off\n@cc =   global i8 0\n",
        "@a =«»global i8 0\r\n; fmt: off\r\n\t@b =  global i8 0\r\n",
        "@a =   global i8 0 ; fmt: skip\n@bb =«»global i8 0\n",
        '@a = global [12 x i8] c"\n; fmt: off\n"\n@b =«»global i8 0\n',
    ],
)
def test_pinned_lines_stay_and_the_others_are_tidied(template, keeps_alignment):
    assert tidied(template.replace("«»", "     "), keeps_alignment) == template.replace("«»", " ")


def test_one_space_is_no_padding_under_an_unlike_line():
    text = "declare void @f(i1)\n!0 = !{ i32 1, i32 0 }\n"
    assert tidied(text) == "declare void @f(i1)\n!0 = !{i32 1, i32 0}\n"
