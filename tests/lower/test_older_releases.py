"""Releases 7 to 13: when a text is taken for one of them, and editing in their syntax."""

import pytest

import llparse
from tests import judge

ASM = 'define void @f(i8* %p) {\n  call void asm "", "*m"(i8* %p)\n  ret void\n}\n'
ONLY_OLDER = {
    "bare sret": "declare void @f(i8* sret)\n",
    "bare byval": "declare void @f(i8* byval)\n",
    "indirect operand": ASM,
    "digits as a name": 'define void @f() {\n  br label %"7"\n7:\n  ret void\n}\n',
    "wide integer": "declare void @f(i9000000)\n",
    "late triple": '@g = global i8 0\ntarget triple = "x86_64"\n',
    "noduplicates": "$g = comdat noduplicates\n@g = global i8 0, comdat\n",
}


def errors(module):
    return [each.message for each in llparse.verify(module) if each.severity == "error"]


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize("name", ONLY_OLDER)
def test_what_only_older_releases_accept_is_taken_for_one(name, lazy):
    text = ONLY_OLDER[name]
    assert not judge.accepts(text, 14)
    module = llparse.parse(text, lazy=lazy and name != "digits as a name")
    assert (errors(module), module.llvm, llparse.unparse(module)) == ([], 7, text)
    assert judge.reprint(llparse.unparse(module, "canonical"), 7) == judge.reprint(text, 7)


def test_an_indirect_operand_beside_newer_syntax_is_left_to_the_verifier():
    for text in (ASM.replace("i8*", "ptr"), ASM + "@g = global void (i8*)* no_cfi @f\n"):
        assert errors(llparse.parse(text)) == [
            "the operand of an indirect constraint needs 'elementtype'"
        ]


def test_release_13_reads_ptr_only_when_it_is_named():
    text = "define i8* @f(ptr %p) {\n  %q = load i8*, ptr %p, align 8\n  ret i8* %q\n}\n"
    assert llparse.parse(text).llvm > 13
    module = llparse.parse(text, llvm=13)
    assert llparse.unparse(module, "canonical") == judge.reprint(text, 13)
    for target in (12, 14, 15):
        with pytest.raises(llparse.ConvertError, match="'ptr'"):
            llparse.convert(llparse.parse(text, llvm=13), llvm=target)


@pytest.mark.parametrize("release", [7, 8, 9, 10, 11])
def test_each_style_of_llvms_own_text_is_that_text(release):
    source = "define i8 @f(i8, i8* byval) {\n  br label %3\n  ret i8 %0\n  ret i8 1\n}\n"
    printed = judge.reprint(source, release)
    assert llparse.unparse(llparse.parse(source, llvm=release), "canonical") == printed
    for style in ("preserve", "tidy", "canonical"):
        assert llparse.unparse(llparse.parse(printed, llvm=release), style) == printed


@pytest.mark.parametrize("release", [7, 9, 10, 13])
def test_new_blocks_and_values_are_numbered_as_the_release_does(release):
    source = "define i8 @f(i8) {\n  br label %2\n  %3 = add i8 %0, 1\n  ret i8 %3\n}\n"
    module = llparse.parse(judge.reprint(source, release), llvm=release)
    function = module.functions["f"]
    first, last = function.blocks[0].terminator, function.blocks[1].terminator
    llparse.Builder(module).before(first).add("mul i8 %x, 2", x=function.params[0])
    function.blocks[1].split(last)
    expected = judge.comparable(llparse.unparse(module, "canonical"))
    assert judge.reprint(llparse.unparse(module), release) == expected


def test_a_variadic_call_loses_its_fast_math_flags_before_10():
    text = "define void @f() {\n  %x = call fast float (...) null()\n  ret void\n}\n"
    module = llparse.parse(text)
    (warning,) = llparse.convert(module, llvm=9)
    assert "'fast'" in warning.message
    judge.assemble(llparse.unparse(module), 9)
