"""What `convert` writes for x86-64 and AArch64 is built by llc, and computes what LLVM folds."""

import random
import re
import subprocess

import pytest

import llparse
from llparse.spec.selection import failures
from tests import judge
from tools import selection

X86 = f'target triple = "{selection.TRIPLES["x86"]}"\n'
RELEASES = [n for n in judge.INSTALLED if n <= selection.SOURCE]
FORMATS = {"half": (16, 10), "bfloat": (16, 7), "float": (32, 23), "double": (64, 52)}
FORMATS |= {"fp128": (128, 112)}


def converted(text, release, source=22, **options):
    module = llparse.parse(text, llvm=source)
    llparse.convert(module, llvm=release, **options)
    return str(module)


def sample():
    names = list(selection.cases("x86"))
    return names if judge.IS_EXHAUSTIVE else names[::41]


@pytest.mark.parametrize("release", RELEASES if judge.IS_EXHAUSTIVE else [16])
def test_the_tables_are_fresh(release):
    judge.tool("llc", release)
    for machine, names in selection.failing(sample(), release).items():
        table = failures(selection.TRIPLES[machine])
        listed = {operation for operation, releases in table.items() if release in releases}
        found = {selection.keys()[name] for name in names}
        assert found == listed if judge.IS_EXHAUSTIVE else found and found <= listed


@pytest.mark.parametrize("release", RELEASES[:-1] if judge.IS_EXHAUSTIVE else [14])
@pytest.mark.parametrize("machine", selection.TRIPLES)
def test_what_is_not_refused_is_built(machine, release):
    judge.tool("llc", release)
    triple, texts = selection.TRIPLES[machine], selection.cases(machine)
    names = [
        name
        for name in sample()
        if name in texts
        and selection.SOURCE not in failures(triple).get(selection.keys()[name], ())
        if release >= 11 or "bfloat" not in texts[name][1]
    ]
    text = selection.converted(names, release, f'target triple = "{triple}"\n')
    built = selection.built(text, release)
    assert len(built) > len(names) / 2
    unbuilt = [
        n for n, symbols in built.items() if selection.fails(symbols, texts[n][1], machine, release)
    ]
    assert [texts[name][0] for name in unbuilt] == []


def width(type):
    return FORMATS[type][0] if type in FORMATS else int(type[1:])


def pattern(type, chance):
    """Return bits that are often near a tie, a limit of `half`, or a power of two. None is NaN."""
    size = width(type)
    cut, low = chance.randrange(size), chance.choice((0, 0, 1, -1))
    if type not in FORMATS:
        bits = (chance.getrandbits(size) >> cut << cut >> chance.randrange(size)) + low
        return (chance.choice((1, -1)) * bits) % (1 << size) or 1
    fraction = FORMATS[type][1]
    bias = (1 << size - fraction - 2) - 1
    spread = chance.choice((3, 27, 150))
    exponent = min(max(bias + chance.randint(-spread, spread), 0), 2 * bias + 1)
    digits = ((chance.getrandbits(size) >> cut << cut) + low) % (1 << fraction)
    return (
        chance.getrandbits(1) << size - 1 | exponent << fraction | digits * (exponent <= 2 * bias)
    )


def program(rows):
    """Print the number of each row whose code, run, differs from what `opt` folds it to."""
    chance, text, checks = random.Random(1), X86, []
    for at, (result, code, *types) in enumerate(rows):
        bits = f"i{width(result)}"
        params = ", ".join(f"i{width(type)} %x{n}" for n, type in enumerate(types))
        body = [f"%{'ab'[n]} = bitcast i{width(t)} %x{n} to {t}" for n, t in enumerate(types)]
        last = f"extractvalue {PAIR} %r, 1" if PAIR in code else f"bitcast {result} %r to {bits}"
        body += [f"%r = {code}", f"%s = {last}", f"ret {bits} %s"]
        for name, mode in (("run", "noinline"), ("fold", "alwaysinline")):
            text += f"define internal {bits} @{name}{at}({params}) {mode} {{ {' '.join(body)} }}\n"
        for _ in range(200 if judge.IS_EXHAUSTIVE else 25):
            args = ", ".join(f"i{width(type)} {pattern(type, chance)}" for type in types)
            n = len(checks)
            checks.append(
                f"%a{n} = call {bits} @run{at}({args})\n%b{n} = call {bits} @fold{at}({args})\n"
                f"%c{n} = icmp ne {bits} %a{n}, %b{n}\ncall void @report(i1 %c{n}, i32 {at})\n"
            )
    text += f"define i32 @main() {{\n{''.join(checks)}ret i32 0 }}\n"
    text += "declare void @report(i1 zeroext, i32)\n"
    folded = judge.run("opt", 22, "-S", "-passes=always-inline,instsimplify", stdin=text.encode())
    return re.sub(r".*@report\(i1 (poison|undef).*", "", folded.decode())


def cast(opcode, old, new):
    return new, f"{opcode} {old} %a to {new}", old


def binary(opcode, type):
    return type, f"{opcode} {type} %a, %b", type, type


def intrinsic(name, type, more=""):
    return type, f"call {type} @llvm.{name}({type} %a, {type} %b{more})", type, type


PAIR = "{ i128, i1 }"
WIDE = [
    *(binary(opcode, "i200") for opcode in ("udiv", "sdiv", "urem", "srem")),
    *(cast(f"{s}itofp", "i256", type) for s in "su" for type in ("float", "double", "fp128")),
    *(cast(f"fpto{s}i", type, "i256") for s in "su" for type in ("float", "double", "fp128")),
    *(intrinsic(name, "i256", ", i32 100") for name in ("smul.fix", "smul.fix.sat")),
    ("i1", f"call {PAIR} @llvm.smul.with.overflow(i128 %a, i128 %b)", "i128", "i128"),
    intrinsic("maximum", "float"),
    ("fp128", "call fp128 @llvm.floor(fp128 %a)", "fp128"),
    ("double", "call double @llvm.canonicalize(double %a)", "double"),
]


def small(type):
    return [
        *(cast("fptrunc", larger, type) for larger in ("float", "double", "fp128")),
        *(cast(opcode, whole, type) for opcode in ("sitofp", "uitofp") for whole in ("i32", "i64")),
        cast("fpext", type, "double"),
        cast("fptosi", type, "i32"),
        ("i1", f"fcmp olt {type} %a, %b", type, type),
        (type, f"fneg {type} %a", type),
        (type, f"fmul {type} %a, 0.75", type),
        (type, f"fadd {type} %a, 1.0", type),
        intrinsic("copysign", type),
    ]


REPORT = b'#include <stdio.h>\nvoid report(_Bool wrong, int row) { if (wrong) printf("%d ", row); }'


@pytest.mark.parametrize("rows", [WIDE + small("half"), small("bfloat")], ids=["x86", "aarch64"])
def test_simpler_code_gives_the_same_values(rows, tmp_path):
    text = program(rows)
    if "bfloat" in text:  # Run the code that AArch64 gets here, with `half` to hold the bits.
        text = converted(text.replace("x86_64", "aarch64"), 14).replace("aarch64", "x86_64")
        text = re.sub(r".*datalayout.*", "", text).replace("bfloat", "half").replace("0xR", "0xH")
    else:
        text = converted(text, 14)
    assert "@fold" not in text
    judge.run(
        "llc",
        14,
        "-filetype=obj",
        "-relocation-model=pic",
        "-o",
        tmp_path / "a.o",
        stdin=text.encode(),
    )
    judge.run(
        "clang", 22, tmp_path / "a.o", "-x", "c", "-", "-lm", "-o", tmp_path / "a", stdin=REPORT
    )
    assert {rows[int(at)][1] for at in subprocess.check_output([tmp_path / "a"]).split()} == set()


MAXIMUM = """\
declare float @llvm.maximum.f32(float, float)
define float @f(float %a) {
  %r = call float @llvm.maximum.f32(float %a, float 1.0)
  ret float %r
}
"""


@pytest.mark.parametrize(
    ("triple", "source", "stays"),
    [("x86_64", 22, False), ("x86_64", 15, True), ("aarch64", 22, True), ("nvptx64", 22, True)],
)
def test_only_what_the_conversion_would_break_is_touched(triple, source, stays):
    text = f'target triple = "{triple}"\n{MAXIMUM}'
    assert ("maximum" in converted(text, 14, source)) == stays


def test_what_has_no_simpler_form_is_refused():
    text = (
        X86
        + "define i128 @f(ptr %p) #0 {\n  %r = atomicrmw add ptr %p, i128 1 seq_cst\n"
        + "  ret i128 %r\n}\n"
    )
    plain = text + "attributes #0 = { nounwind }\n"
    with pytest.raises(
        llparse.ConvertError, match=r"3:3: .*'atomicrmw.add' on 'i128'.*--allow-loss llc"
    ):
        converted(plain, 16)
    assert "atomicrmw" in converted(plain, 16, allow_loss=["llc"])
    assert "atomicrmw" in converted(text + 'attributes #0 = { "target-cpu"="haswell" }\n', 16)
