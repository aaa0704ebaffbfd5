"""A short constant may stand for more elements than fit in memory."""

import pytest

import llparse

LANES = "<4000000000 x i32>"
SPLAT = f"@g = global {LANES} splat (i32 1)\n"
SHUFFLE = f"""define void @f(<2 x i32> %v) {{
  %r = shufflevector <2 x i32> %v, <2 x i32> %v, {LANES} splat (i32 1)
  ret void
}}
"""
TOO_MANY = "too many elements to write out"


@pytest.mark.parametrize(("text", "line"), [(SPLAT, 1), (SHUFFLE, 2)], ids=["global", "mask"])
def test_convert_refuses_to_write_out_a_huge_splat(text, line):
    module = llparse.parse(text)
    with pytest.raises(llparse.ConvertError, match=TOO_MANY) as refusal:
        llparse.convert(module, llvm=16)
    assert [each.line for each in refusal.value.diagnostics] == [line]
    assert llparse.convert(module, llvm=22) == []
    assert str(module) == text


@pytest.mark.parametrize(("text", "release"), [(SPLAT, 19), (SHUFFLE, 22)], ids=["global", "mask"])
def test_the_canonical_printer_refuses_too(text, release):
    with pytest.raises(llparse.Error, match=TOO_MANY):
        llparse.unparse(llparse.parse(text, llvm=release), "canonical")


def test_link_refuses_to_append_a_huge_array():
    text = "@a = appending global [4000000000 x i8] zeroinitializer\n"
    module = llparse.parse(text)
    with pytest.raises(llparse.Error, match=TOO_MANY):
        llparse.link(module, llparse.parse(text))
    assert str(module) == text
