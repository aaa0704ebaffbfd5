"""The alignment that an instruction has if none is written, in each release."""

import random
import re

import pytest

import llparse
from tests import judge

SCALARS = [
    *(f"i{width}" for width in (1, 1, 1, 2, 4, 7, 8, 16, 17, 24, 32, 33, 64, 65, 128, 256)),
    *("half", "float", "double", "x86_fp80", "fp128", "ppc_fp128"),
    *(f"i8 addrspace({space})*" for space in (0, 1, 3, 270)),
]
# These fill 64 or 128 bits, for which every layout has a default.
PACKED = [f"<{bits // width} x i{width}>" for bits in (64, 128) for width in (1, 2, 4)]
SIZES = {
    "i": (1, 7, 16, 24, 32, 64, 128, 200),
    "f": (16, 32, 64, 80, 128),
    "v": (8, 16, 24, 32, 64, 96, 128, 256),
    "a": ("",),
    "p": (":16", ":32", "1:32", "3:128"),
}


def vector(dice, lead=""):
    return f"<{lead}{dice.choice((1, 2, 3, 4, 5, 8, 16, 17, 32, 64))} x {dice.choice(SCALARS)}>"


def any_type(dice, depth=2):
    match dice.randrange(4 if depth else 2):
        case 0:
            return dice.choice(SCALARS)
        case 1:
            return vector(dice)
        case 2:
            return f"[{dice.randrange(4)} x {any_type(dice, depth - 1)}]"
    fields = ", ".join(any_type(dice, depth - 1) for _ in range(dice.randrange(4)))
    return dice.choice(("{%s}", "<{%s}>")) % fields


def layouts(dice, release):
    def part(kind):
        abi = 8 << dice.randrange(5)
        return f"{kind}{dice.choice(SIZES[kind])}:{abi}:{abi << dice.randrange(3)}"

    drawn = ["-".join(map(part, dice.choices(list(SIZES), k=6))) for _ in range(2)]
    return ["", *drawn, *["e-ve"] * (release >= 23)]


@pytest.mark.parametrize("release", [n for n in judge.INSTALLED if n >= 11])
def test_the_canonical_style_writes_what_llvm_as_adds(release):
    dice = random.Random(release)
    for layout in layouts(dice, release):
        types = [*PACKED, *(any_type(dice) for _ in range(25))]
        types += (vector(dice, "vscale x ") for _ in range(5))
        code = [f"load {t}, {t}* undef\nstore {t} undef, {t}* undef\nalloca {t}" for t in types]
        for type in ("i16", "i64", "i256", "i8 addrspace(1)*"):
            code.append(f"cmpxchg {type}* undef, {type} undef, {type} undef seq_cst seq_cst")
        code += (f"atomicrmw fadd {t}* undef, {t} undef seq_cst" for t in ("half", "fp128"))
        lines = [f'target datalayout = "{layout}"', "define void @f() {", *code, "ret void }"]
        text = "\n".join(lines)
        ours = llparse.unparse(llparse.parse(text, llvm=release), "canonical")
        assert ours.split("\n") == judge.reprint(text, release).split("\n")


@pytest.mark.parametrize("release", [n for n in judge.INSTALLED if n < 11])
def test_early_releases_show_their_alignments_in_instcombine(release):
    dice = random.Random(release)
    for layout in layouts(dice, release):
        types = [*PACKED, *(any_type(dice) for _ in range(25))]
        text = f'target datalayout = "{layout}"\n' + "".join(
            f"define {t}* @f{n}({t}* %p) {{\nload volatile {t}, {t}* %p\n"
            f"%a = alloca {t}\nret {t}* %a\n}}\n"
            for n, t in enumerate(types)
        )
        module = llparse.parse(text, llvm=release)
        measures = module.datalayout.abi_align, module.datalayout.preferred_align
        output = judge.run("opt", release, "-S", "-instcombine", stdin=text.encode()).decode()
        for function, body in zip(module.functions, output.split("define ")[1:], strict=True):
            type = function.return_type.pointee
            theirs = [int(re.search(rf"{op} .*align (\d+)", body)[1]) for op in ("load", "alloca")]
            assert [measure(type) for measure in measures] == theirs, (layout, str(type))


@pytest.mark.parametrize(("source", "target"), [(13, 14), (14, 13)])
def test_convert_keeps_the_alignments_and_offsets_of_vectors(source, target):
    text = """define void @f(<32 x i1>* %p) {
  %slot = alloca <32 x i1>
  %mask = load <32 x i1>, <32 x i1>* %p
  store <32 x i1> %mask, <32 x i1>* %slot
  ret void
}
"""
    module = llparse.parse(text, llvm=source)
    llparse.convert(module, llvm=target)
    assert judge.reprint(llparse.unparse(module), target) == judge.reprint(text, source)
    module = llparse.parse("@g = external global { i8, <32 x i1> }, align 32", llvm=source)
    with pytest.raises(llparse.ConvertError, match="align vectors differently"):
        llparse.convert(module, llvm=target)
