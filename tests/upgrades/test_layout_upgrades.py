"""The data layouts that LLVM upgrades for a module's triple."""

import pickle

import pytest

import llparse
from tests import judge

X86 = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
LINUX = "x86_64-unknown-linux-gnu"
TARGETS = [
    (LINUX, X86),
    ("i686-pc-windows-msvc", "e-m:x-p:32:32-i64:64-f80:32-n8:16:32-S32"),
    ("i386-pc-elfiamcu", "e-m:e-p:32:32-i64:32-f64:32"),
    ("amdgcn-amd-amdhsa", ""),
    ("amdgcn--", "e-m:e-p7:160:256:256:32-p8:128:128-G1-ni:7:8"),
    ("r600", "e"),
    ("spir64", "e"),
    ("riscv64", "e-m:e-p:64:64-i64:64-n64-S128"),
    ("loongarch64", "e-m:e-p:64:64-i64:64-n64-S128"),
    ("s390x-ibm-linux", "E-m:e-i64:64-n32:64"),
    ("arm64-apple-ios", "e-m:o-i64:64-n32:64-S128"),
    ("mips64", "E-m:e-i64:64-n32:64-S128"),
    ("powerpc64-ibm-aix", "E-m:a-i64:64-n32:64-S128"),
]


def headers(triple, layout):
    return f'target datalayout = "{layout}"\ntarget triple = "{triple}"\n'


def pair_size(module):
    return module.datalayout.alloc_size(llparse.Builder(module).type("{ i8, i128 }"))


@pytest.mark.parametrize("release", judge.INSTALLED)
@pytest.mark.sampled
def test_canonical_layout_is_llvms(release):
    for triple, layout in TARGETS:
        if release < 12:
            layout = layout.replace("-G1", "").replace("m:a", "m:e")
        text = headers(triple, layout)
        if triple == LINUX:
            text += "define void @f() {\n  %wide = alloca i128\n  ret void\n}\n"
        module = llparse.parse(text, llvm=release)
        assert llparse.unparse(module, "canonical") == judge.reprint(text, release)
        assert (llparse.unparse(module), str(module.datalayout)) == (text, layout)


def test_sizes_follow_the_release_and_each_edit():
    text = headers(LINUX, X86)
    assert [pair_size(llparse.parse(text, llvm=n)) for n in (None, 17, 18, 22)] == [24, 24, 32, 32]
    module = llparse.parse(text, llvm=22)
    module.triple = "bpf"
    assert pair_size(module) == 24
    module.triple = LINUX
    assert pair_size(module) == 32
    module.datalayout = "E-i64:64"
    assert pair_size(module) == 24


def test_a_pickled_layout_keeps_its_upgrade():
    module = llparse.parse(headers(LINUX, X86), llvm=22)
    layout = pickle.loads(pickle.dumps(module.datalayout))
    assert (str(layout), layout.abi_align(llparse.Builder(module).type("i128"))) == (X86, 16)


def test_link_compares_upgraded_layouts():
    old = headers(LINUX, X86)
    new = judge.reprint(old, 22)
    assert llparse.link(llparse.parse(new, llvm=22), llparse.parse(old, llvm=22)) == []
    (warning,) = llparse.link(llparse.parse(new, llvm=16), llparse.parse(old, llvm=16))
    assert "data layout" in str(warning)


@pytest.mark.parametrize(("source", "target"), [(16, 22), (22, 16)])
@pytest.mark.parametrize(
    "code",
    [
        "@g = global [2 x { i8, i128 }] zeroinitializer, align 16",
        "@g = global ptr getelementptr ({ i8, i128 }, ptr null, i32 1)",
        "declare void @f(ptr byval({ i8, i128 }))",
        "define void @f(ptr %p) {\n store { i8, i128 } zeroinitializer, ptr %p\n ret void\n}",
    ],
)
def test_convert_refuses_to_move_fields(code, source, target):
    text = f"{headers(LINUX, X86)}{code}\n"
    module = llparse.parse(text, llvm=source)
    with pytest.raises(llparse.ConvertError, match="changes the size or the offsets"):
        llparse.convert(module, llvm=target)
    assert llparse.unparse(module) == text


def test_convert_allows_an_upgrade_that_moves_nothing():
    code = "@g = global { i64, i64, i128 } zeroinitializer\ndeclare { i128, i1 } @f()\n"
    module = llparse.parse(headers(LINUX, X86) + code, llvm=16)
    assert llparse.convert(module, llvm=22) == []
    with pytest.raises(llparse.ConvertError, match="lowers the alignment of @g"):
        llparse.convert(module, llvm=16)
