"""The syntax of LLVM 3.6 gets one error, and a slip in today's syntax is not taken for it."""

import pytest

import llparse


def errors(text):
    with pytest.raises(llparse.ParseError) as caught:
        llparse.parse(text)
    return [(each.line, each.message) for each in caught.value.diagnostics]


def function(line):
    return f"define void @f(i32* %p) {{\n  {line}\n  {line.replace('%v', '%w')}\n  ret void\n}}\n"


@pytest.mark.parametrize(
    "text",
    [
        function("%v = load i32* %p, align 4"),
        function("%v = load volatile { i32, i8 }** null"),
        function("%v = getelementptr inbounds i32* %p, i64 1"),
        "\n@p = global i8* getelementptr inbounds ([4 x i8]* @s, i32 0, i32 0)\n",
        '!n = !{!0}\n!0 = metadata !{metadata !"a"}\n!1 = metadata !{metadata !0}\n',
    ],
)
def test_old_syntax_gets_one_error(text):
    ((line, message),) = errors(text)
    assert (line, "LLVM 3.6" in message) == (2, True)


@pytest.mark.parametrize(
    "line",
    ["%v = load i32*, i32** %q", "%v = load i32 %p", "%v = load i32* i32** %p", "%v = load i32*"],
)
def test_other_mistakes_keep_their_own_errors(line):
    assert not any("LLVM 3.6" in message for _, message in errors(function(line)))
