"""Comments as a part of the model."""

import pytest

import llparse
from tests import judge

TEXT = """\
; RUN: opt -S %s | FileCheck %s
; A file of two tests.

@g = global i8 0 ; the global

; Set apart.

; CHECK-LABEL: @first(
define i8 @first(i8 %x) { ; opens
; CHECK-NEXT: add
  %y = add i8 %x, 1 ; adds
  ; before the end
  ret i8 %y
; CHECK: }
}

; CHECK-LABEL: @second(
; Function Attrs: nounwind
define void @second() nounwind {
entry: ; the entry
  store i8 1, ptr @g
  ret void ; ends
}
"""


@pytest.fixture(params=["\n", "\r\n"], ids=["LF", "CRLF"])
def module(request):
    return llparse.parse(TEXT.replace("\n", request.param))


def changed(module):
    """Return the text, once LLVM has accepted it, and a module that is read from it."""
    text = str(module)
    judge.assemble(text, 19)
    assert "\r" not in text or "\n" not in text.replace("\r\n", "")
    return text.replace("\r\n", "\n"), llparse.parse(text)


def commented(module):
    owners = [*module.symbols, *(e for f in module.functions for e in (*f.blocks, *f.instructions))]
    return [(list(each.comments), each.trailing_comment) for each in owners]


def test_reading(module):
    assert commented(module) == [
        ([], "; the global"),
        (["; CHECK-LABEL: @first("], "; opens"),
        (["; CHECK-LABEL: @second(", "; Function Attrs: nounwind"], None),
        ([], None),
        (["; CHECK-NEXT: add"], "; adds"),
        (["; before the end"], None),
        ([], "; the entry"),
        ([], None),
        ([], "; ends"),
    ]


def test_the_last_line_of_a_string_is_no_comment():
    module = llparse.parse('module asm "a\n; b"\n@g = global i8 0\n; RUN: x\n@h = global i8 0')
    assert [each.comments for each in module.globals] == [[], []]
    module.globals["g"].comments = ["; é"]
    assert str(module).startswith('module asm "a\n; b"\n; é\n@g')


def test_setting_changes_only_those_lines(module):
    first, second = module.functions
    add, ret = first.instructions
    add.comments.append("; CHECK-SAME: 1")
    add.trailing_comment, ret.trailing_comment = None, "; CHECK: ret"
    ret.comments.clear()
    first.comments[0], first.trailing_comment = "; CHECK: first", None
    module.globals["g"].comments = ["; One", "; Two"]
    second.attributes.add("cold")
    second.comments.insert(0, "; New.")
    second.blocks[0].trailing_comment = "; starts"
    expected = TEXT
    for old, new in [
        ("  %y = add i8 %x, 1 ; adds\n  ; before the end", "; CHECK-SAME: 1\n  %y = add i8 %x, 1"),
        ("ret i8 %y", "ret i8 %y ; CHECK: ret"),
        ("CHECK-LABEL: @first(", "CHECK: first"),
        (" ; opens", ""),
        ("@g = ", "; One\n; Two\n@g = "),
        ("; CHECK-LABEL: @second", "; New.\n; CHECK-LABEL: @second"),
        ("Attrs: nounwind", "Attrs: cold nounwind"),
        ("() nounwind", "() nounwind cold"),
        ("the entry", "starts"),
    ]:
        expected = expected.replace(old, new)
    assert changed(module)[0] == expected


@pytest.mark.parametrize(
    "text",
    [TEXT, "@a = global i8 0 define void @f() { br label %b b: ret void } declare void @g()"],
)
def test_every_comment_can_be_set_and_read_back(text):
    module = llparse.parse(text)
    code = [each for function in module.functions for each in function.instructions]
    for at, each in enumerate([*module.symbols, *code]):
        each.comments, each.trailing_comment = [f"; above {at}"], f"; after {at}"
    assert commented(changed(module)[1]) == commented(module)


@pytest.mark.parametrize("comment", ["no semicolon", "; two\nret void", "; two\rlines", 3])
def test_a_comment_stays_a_comment(module, comment):
    function = module.functions["first"]
    with pytest.raises(llparse.EditError):
        function.comments.append(comment)
    with pytest.raises(llparse.EditError):
        function.instructions[0].trailing_comment = comment
    assert changed(module)[0] == TEXT


def test_moves_and_insertions_part_nothing_from_its_comments(module):
    first, second = module.functions
    before = {f.name: (list(f.comments), f.trailing_comment) for f in (first, second)}
    second.move_before(first)
    build = llparse.Builder(module)
    build.add("%t = type { i8 }\n@h = global i8 1").move_before(module.globals["g"])
    module.globals["g"].move_before(module.globals["h"])
    build.before(first.instructions[1]).add("fence seq_cst")
    again = changed(module)[1]
    assert {f.name: (list(f.comments), f.trailing_comment) for f in again.functions} == before
    assert again.globals["g"].trailing_comment == "; the global"
    assert again.functions["first"].instructions[2].comments == ["; before the end"]


def test_a_snippet_keeps_its_comments_and_erasing_leaves_them(module):
    build, ret = llparse.Builder(module), module.functions["second"].instructions[-1]
    added = build.before(ret).add("; a\n\n; b\nfence seq_cst ; c\n/* d */")
    assert (added.comments, added.trailing_comment) == (["; b"], "; c")
    build.before(ret).add("; e")
    made = build.add("; f\ndefine void @made() { ; g\n; h\n  ret void ; i\n  ; j\n}\n; k")
    build.add("; l")
    text = changed(module)[0]
    assert "\n; a\n\n; b\n  fence seq_cst ; c\n  ; d\n  ; e\n  ret void ; ends\n" in text
    assert text.endswith(
        "; f\ndefine void @made() { ; g\n; h\n  ret void ; i\n  ; j\n}\n; k\n; l\n"
    )
    added.erase()
    made.erase()
    assert "  ; a\n  ; b\n  ; c\n  ; d\n  ; e\n  ret void" in changed(module)[0]
    assert "; f\n" in changed(module)[0]


def test_an_undo_takes_comments_back(module):
    with pytest.raises(KeyError), module.transaction():  # noqa: PT012
        module.functions["first"].comments.clear()
        llparse.Builder(module).add("; only a comment")
        raise KeyError
    assert changed(module)[0] == TEXT


def test_extract_can_keep_comments(module):
    assert ";" not in str(llparse.extract(module, ["first"]))
    module.functions["first"].instructions[0].trailing_comment = "; edited"
    text = changed(llparse.extract(module, ["first"], comments=True))[0]
    expected = TEXT.replace("adds", "edited").replace("@g = global i8 0 ; the global", "")
    assert "\n; CHECK-NEXT: add\n" in text
    assert text.split() == expected[: expected.index("; CHECK-LABEL: @second")].split()
