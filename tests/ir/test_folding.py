"""Constant folding, held against llvm-as, llvm-dis and opt."""

import re

import pytest

import llparse
from llparse.ir import ConstantAggregate, ConstantExpr, Poison, Undef
from llparse.spec.instructions import FLOAT_BINARY, INTEGER_BINARY, OPCODES
from tests import judge
from tests.ir.expressions import Expressions

READERS = [(n, False) for n in judge.INSTALLED if n > 14] + [
    (n, True) for n in judge.INSTALLED if n <= 16
]


def canonical(text, release):
    return llparse.unparse(llparse.parse(text, llvm=release), "canonical")


@pytest.mark.parametrize(("release", "is_typed"), READERS)
@pytest.mark.sampled
def test_generated_expressions_fold_as_in_llvm(release, is_typed):
    maker = Expressions(release, release, is_typed)
    text = maker.header()
    for number in range(300):
        type = maker.type()
        value = maker.typed(type, 2)
        if "vscale" in type:  # no variable can hold one
            value = f"{type[14:-1]} extractelement ({value}, i32 {maker.pick([0, 5])})"
        text += f"@e{number} = global {value}\n"
    assert canonical(text, release).split("\n") == judge.reprint(text, release).split("\n")


AROUND = """\
%gone = type { i8 }
%first = type { i16 }
%second = type { i32 }
@g = global i8 0
@a = global ptr getelementptr (%second, ptr getelementptr (%gone, ptr @g, i64 0), i64 0, i32 0)
@b = global %first zeroinitializer
@c = global %second zeroinitializer
@text = global [2 x i8] [i8 add (i8 100, i8 4), i8 105]
@zeros = global { float, i1 } { float bitcast (i32 0 to float), i1 trunc (i8 2 to i1) }
define void @f() {
  %slot = alloca i8, i32 sub (i32 3, i32 2)
  ret void
}
!named = !{!0, !1}
!0 = !{i32 3}
!1 = !{i32 add (i32 1, i32 2)}
"""


@pytest.mark.parametrize("release", [15, 19, 22])
def test_folding_decides_structs_nodes_and_spellings(release):
    module = llparse.parse(AROUND, llvm=release)
    assert llparse.unparse(module, "canonical") == judge.reprint(AROUND, release)
    assert llparse.unparse(module) == AROUND


RARE = """\
@open = external global [0 x i32]
@beyond = global i32* getelementptr ([0 x i32], [0 x i32]* @open, i32 0, i32 1)
@start = global i32* getelementptr (i32, i32* null, inrange i32 0)
"""
ONE, TINY = f"ppc_fp128 0xM3FF{0:029}", f"ppc_fp128 0xM3BF{0:029}"
PAIRS = f"""\
@sum = global ppc_fp128 fadd ({ONE}, {TINY})
@difference = global ppc_fp128 fsub ({ONE}, ppc_fp128 0xM3FE{0:029})
@narrowed = global x86_fp80 fptrunc (ppc_fp128 fadd ({ONE}, ppc_fp128 0xM3C3{0:029}) to x86_fp80)
"""


@pytest.mark.parametrize(
    ("text", "release"), [(PAIRS, 14), *((RARE, n) for n in judge.INSTALLED if n <= 18)]
)
def test_what_the_generator_seldom_makes(text, release):
    assert canonical(text, release) == judge.reprint(text, release)


@pytest.mark.parametrize("release", [n for n in judge.INSTALLED if n >= 11])
def test_scalable_shuffles(release):
    type, mask = "<vscale x 2 x i8>", "<vscale x 2 x i32> zeroinitializer"
    plain = [f"{type} zeroinitializer", f"{type} undef"]
    lanes = ("i8 0, i32 0", "i8 1, i32 0", "i8 1, i32 1", "i8 undef, i32 0")
    vectors = plain + [f"{type} insertelement ({v}, {lane})" for v in plain for lane in lanes]
    values = [(type, f"shufflevector ({v}, {other}, {mask})") for v in vectors for other in plain]
    values += (("i8", f"extractelement ({v}, i32 {at})") for v in vectors for at in (0, 1, 5))
    text = "".join(f"define {t} @f{n}() {{ ret {t} {v} }}\n" for n, (t, v) in enumerate(values))
    assert canonical(text, release).split("\n") == judge.reprint(text, release).split("\n")


def test_nothing_is_folded_without_a_named_release():
    text = "@a = global i32 add (i32 1, i32 2)\n"
    assert canonical(text, None) == text


def test_deep_and_huge_expressions():
    deep = "i32 add (" * 150 + "i32 0" + ", i32 1)" * 150
    huge = "<4000000000 x i8>"
    wide = f"{huge} add ({huge} splat (i8 1), {huge} splat (i8 2))"
    kept = f"{huge} insertelement ({huge} zeroinitializer, i8 1, i32 0)"
    printed = canonical(f"@a = global {deep}\n@b = global {wide}\n@c = global {kept}\n", 22)
    assert printed == f"@a = global i32 150\n@b = global {huge} splat (i8 3)\n@c = global {kept}\n"


def as_instruction(maker, type):
    while not (parts := maker.operation(type, 1)):
        pass
    head, operands = parts
    if head.split()[0] in (*INTEGER_BINARY, *FLOAT_BINARY, "icmp", "fcmp"):
        operands[1] = re.sub(r"^(<.*?>|ptr addrspace\(1\)|\S+) ", "", operands[1])
    return f"{re.sub(r' inrange[(].*', '', head)} {', '.join(operands)}"


def returned(module):
    return {f.name: f.blocks[0].terminator.operands[0] for f in module.functions if f.blocks}


def lanes(constant):
    return list(constant.elements) if constant.type.scalar is not constant.type else [constant]


def is_literal(constant):
    parts = constant.elements if isinstance(constant, ConstantAggregate) else [constant]
    return not any(isinstance(each, (ConstantExpr, Undef)) for each in parts)


def test_instructions_fold_as_in_instsimplify():
    opcodes = [*INTEGER_BINARY, *FLOAT_BINARY, *(name for name in OPCODES if "to" in name[1:-1])]
    opcodes += ["trunc", "zext", "sext", "fptrunc", "fpext", "bitcast", "icmp", "fcmp", "fneg"]
    opcodes += ["select", "extractelement", "insertelement", "shufflevector", "extractvalue"]
    maker = Expressions(1, 22, opcodes=[o for o in opcodes if o not in ("store", "atomicrmw")])
    text = maker.header()
    for number in range(1000):
        type = maker.type()
        body = f"%x = {as_instruction(maker, type)}\n ret {type} %x"
        text += f"define {type} @f{number}() {{\n {body}\n}}\n"
    module = llparse.parse(text, llvm=22)
    ours, flagged = {}, set()
    for name, instruction in returned(module).items():
        if (value := llparse.fold(instruction)) is not None:
            instruction.replace_all_uses_with(value)
            ours[name] = value
            flagged |= {name} if instruction.flags else set()

    def simplified(source):
        output = judge.run("opt", 22, "-S", "-passes=instsimplify", stdin=source.encode())
        return returned(llparse.parse(output.decode(), llvm=22))

    theirs, again = simplified(text), simplified(llparse.unparse(module))
    compared = 0
    for name, value in theirs.items():
        if not isinstance(value, llparse.ir.Constant) or not is_literal(value):
            continue
        # The second half of a `ppc_fp128` can be a zero of either sign.
        if name in ours and is_literal(ours[name]) and "ppc" not in str(value.type):
            compared += 1
            for mine, expected in zip(lanes(again[name]), lanes(value), strict=True):
                # LLVM ignores most flags when it folds.
                if not (name in flagged and isinstance(mine, Poison)):
                    assert str(mine) == str(expected), str(module.functions[name])
    assert compared > 500


def folded(instruction, attributes="", release=22):
    text = (
        f"@g = global i32 0\ndefine void @f(i8 %n) {attributes} {{\n {instruction}\n ret void\n}}"
    )
    module = llparse.parse(text, llvm=release)
    value = llparse.fold(module.functions["f"].blocks[0].instructions[0])
    assert llparse.unparse(module) == text
    return None if value is None else str(value)


@pytest.mark.parametrize(
    ("instruction", "expected"),
    [
        ("add i8 127, 1", "i8 -128"),
        ("add nsw i8 127, 1", "i8 poison"),
        ("add nuw i8 127, 1", "i8 -128"),
        ("sub nuw i8 0, 1", "i8 poison"),
        ("mul nsw i8 -64, 2", "i8 -128"),
        ("shl nsw i8 1, 7", "i8 poison"),
        ("shl nuw i8 1, 7", "i8 -128"),
        ("shl i8 1, 8", "i8 poison"),
        ("add nsw <2 x i8> <i8 127, i8 1>, splat (i8 1)", "<2 x i8> <i8 poison, i8 2>"),
        ("sdiv i8 1, 0", "i8 poison"),
        ("sdiv i8 -128, -1", "i8 poison"),
        ("sdiv exact i8 -6, 3", "i8 -2"),
        ("udiv exact i8 -6, 3", "i8 poison"),
        ("ashr exact i8 -3, 1", "i8 poison"),
        ("or disjoint i8 3, 1", "i8 poison"),
        ("zext nneg i8 -1 to i16", "i16 poison"),
        ("trunc nsw i16 -1 to i8", "i8 -1"),
        ("trunc nuw i16 -1 to i8", "i8 poison"),
        ("icmp samesign ult i8 1, -1", "i1 poison"),
        ("fdiv ninf double 1.0, 0.0", "double poison"),
        ("fdiv nnan double 1.0, 4.0", "double 2.500000e-01"),
        ("select nnan i1 true, double 1.0, double 0x7FF8000000000000", "double 1.000000e+00"),
        ("freeze i8 1", "i8 1"),
        ("freeze i8 poison", None),
        ("icmp eq ptr @g, null", "i1 false"),
        ("getelementptr nuw i8, ptr @g, i64 1", "ptr getelementptr nuw (i8, ptr @g, i64 1)"),
        ("mul i64 ptrtoint (ptr @g to i64), 3", None),
        ("add i8 %n, 0", None),
        ("load i32, ptr @g", None),
        ("alloca i8, i32 4", None),
        ("call void @f(i8 1)", None),
    ],
)
def test_fold(instruction, expected):
    assert folded(instruction) == expected


def test_fold_respects_the_floating_point_mode():
    tiny, flushes = "fmul double 0x0010000000000000, 0.5", '"denormal-fp-math"="preserve-sign"'
    assert folded(tiny) == "double 0x8000000000000"
    assert folded(tiny, flushes) is None
    assert folded("fmul double 2.0, 0.5", flushes) == "double 1.000000e+00"


def test_fold_gives_what_an_old_release_reads():
    assert folded("add <2 x i8> <i8 1, i8 2>, <i8 2, i8 1>", release=14) == "<2 x i8> <i8 3, i8 3>"


def test_fold_of_expressions():
    module = llparse.parse(AROUND + "@p = global i64 ptrtoint (ptr @g to i64)\n")
    assert llparse.fold(module.globals["a"].initializer) is module.globals["g"]
    assert llparse.fold(module.globals["p"].initializer) is None


def test_convert_folds_as_the_source_release_does():
    text = """\
@g = global i8 0
@real = global double fdiv (double 1.0, double sitofp (i32 4 to double))
@known = global i8 zext (i1 icmp ne (i8* @g, i8* null) to i8)
@lanes = global <2 x i8> udiv (<2 x i8> <i8 8, i8 4>, <2 x i8> <i8 4, i8 2>)
"""
    module = llparse.parse(text, llvm=14)
    llparse.convert(module, llvm=22)
    expected = judge.reprint(judge.reprint(text, 14), 22)
    assert judge.reprint(llparse.unparse(module), 22) == expected
