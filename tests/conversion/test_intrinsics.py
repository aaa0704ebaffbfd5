"""No intrinsic passes a conversion in silence, and what stands in for one gives the same values."""

import contextlib
import itertools
import re

import pytest

import llparse
from llparse.ir import FloatType, IntType, PointerType, VectorType
from llparse.ir.semantics.intrinsics import find_intrinsic
from llparse.spec.intrinsics.table import history, table
from tests import judge


def example_call(intrinsic, number):
    """Return a declaration and a function that calls it, on a line each."""
    overloads, is_typed = [], intrinsic.release < 15
    for constraint in intrinsic.constraints.values():
        kind = constraint.kind
        type = FloatType("float") if "float" in kind else IntType(32)
        if "ptr" in kind or "pointer" in kind:
            type = PointerType(IntType(32) if is_typed else None)
        overloads.append(VectorType(type, 4) if "vector" in kind or kind == "pointers" else type)
    type = intrinsic.function_type(overloads, is_typed)
    type = intrinsic.with_pointees(type) if is_typed else type
    name = intrinsic.mangled_name(intrinsic.match(type))
    params = [f"{each} %a{at}" for at, each in enumerate(type.params)]
    args = [
        f"{t} zeroinitializer" if at in intrinsic.immediates else params[at]
        for at, t in enumerate(type.params)
    ]
    if re.search("token|metadata", str(type)):
        raise llparse.EditError("these cannot be parameters")
    listed = ", ".join([*map(str, type.params), *["..."] * type.is_vararg])
    return (
        f"declare {type.return_type} @{name}({listed})\n"
        f"define void @f{number}({', '.join(params)}) "
        f"{{ call {type} @{name}({', '.join(args)}) ret void }}\n"
    )


# These have rules that the types of `example_call` break, or take much time and show nothing new.
PASSED_OVER = r"ldg|dynamic\.area|reduce\.(v2\.)?f|leave\d|mma|tcgen|\.(tex|su[ls]|tld4|cp)"


@pytest.mark.parametrize(("source", "target"), [(23, 7), (22, 14), (14, 22), (7, 23)])
@pytest.mark.sampled
def test_every_intrinsic_is_refused_or_known_to_the_target(source, target):
    examples = {}
    for name in (*table("generic").names, *table("nvvm").names):
        intrinsic = find_intrinsic(name, source)
        if intrinsic and intrinsic.name == name and not re.search(PASSED_OVER, name):
            # One of each family and history is enough.
            key = name.split(".")[:3], [(n, e.signature) for n, e in history(name).items()]
            with contextlib.suppress(llparse.EditError):
                examples.setdefault(str(key), example_call(intrinsic, len(examples)))
    kept = list(examples.values())
    while True:
        module = llparse.parse("".join(kept), llvm=source)
        try:
            llparse.convert(module, llvm=target)
            break
        except llparse.ConvertError as error:
            refused = {(each.line - 1) // 2 for each in error.diagnostics}
            assert -1 not in refused
            kept = [each for at, each in enumerate(kept) if at not in refused]
    assert len(kept) > 150
    declared = re.findall(r"^declare .*@(llvm[^(]*)", judge.reprint(str(module), target), re.M)
    assert [name for name in declared if not find_intrinsic(name, target)] == []


BYTES = ["0", "1", "-1", "5", "127", "-128"]
DOUBLES = ["0.0", "-0.0", "2.5", "-3.5", "127.5", "-129.0", "256.0", "1.0e300"]
DOUBLES += ["0x7FF8000000000000", "0xFFF0000000000000", "0x0000000000000001"]
INPUTS = {
    "i8": BYTES,
    "i32": BYTES,
    "double": DOUBLES,
    "<3 x i8>": ["<i8 3, i8 -7, i8 127>", "<i8 -128, i8 9, i8 1>"],
    "<2 x double>": ["<double 1.5, double -2.0>", "<double 0.0, double 1.0e300>"],
}


def each_of(names, template):
    return [template.replace("NAME", name) for name in names.split()]


# The type of `%r`, the types of `%a` and `%b`, and the code that makes `%r`.
COMPUTATIONS = [
    *each_of(
        "smax smin umax umin uadd.sat usub.sat sadd.sat ssub.sat",
        "i8|i8|i8|%r = call i8 @llvm.NAME(i8 %a, i8 %b)",
    ),
    *each_of("sshl ushl", "i8|i8|i8|%n = and i8 %b, 7 %r = call i8 @llvm.NAME.sat(i8 %a, i8 %n)"),
    *each_of("scmp ucmp", "i8|i8|i8|%r = call i8 @llvm.NAME(i8 %a, i8 %b)"),
    "i8|i8|%r = call i8 @llvm.abs(i8 %a, i1 false)",
    "i8|i8|%r = freeze i8 %a",
    "i1|i8|%c = trunc i8 %a to i1 %r = freeze i1 %c",
    "double|double|%r = fneg double %a",
    "double|double|%r = call double @llvm.roundeven(double %a)",
    *each_of(
        "maximum minimum maximumnum minimumnum",
        "double|double|double|%r = call double @llvm.NAME(double %a, double %b)",
    ),
    *each_of("fptosi fptoui", "i8|double|%r = call i8 @llvm.NAME.sat(double %a)"),
    *each_of("fptosi fptoui", "i64|double|%r = call i64 @llvm.NAME.sat(double %a)"),
    *each_of(
        "lround llrint",
        "i64|i8|%d = sitofp i8 %a to double %h = fmul double %d, 0.5"
        " %r = call i64 @llvm.NAME(double %h)",
    ),
    *each_of("3 96 144 516 264", "i1|double|%r = call i1 @llvm.is.fpclass(double %a, i32 NAME)"),
    *each_of(
        "add mul and or xor smax smin umax umin",
        "i8|<3 x i8>|%r = call i8 @llvm.vector.reduce.NAME(<3 x i8> %a)",
    ),
    *each_of(
        "fmax fmin fmaximum fminimum",
        "double|<2 x double>|%r = call double @llvm.vector.reduce.NAME(<2 x double> %a)",
    ),
    *each_of(
        "fadd fmul",
        "double|<2 x double>|%r = call double @llvm.vector.reduce.NAME"
        "(double 3.0, <2 x double> %a)",
    ),
    "i64|i8|%p = inttoptr i8 %a to ptr %m = call ptr @llvm.ptrmask(ptr %p, i64 -4)"
    " %r = ptrtoint ptr %m to i64",
    *(
        f"{type}|{type}|{type}|%p = alloca {type} store {type} %a, ptr %p"
        f" %old = atomicrmw {operation} ptr %p, {type} %b seq_cst %r = load {type}, ptr %p"
        for type, operations in (
            ("i32", "uinc_wrap udec_wrap usub_cond usub_sat"),
            ("double", "xchg fadd fsub fmaximum"),
        )
        for operation in operations.split()
    ),
]


def printing_program(target):
    """Each line that it prints has the number of a computation and one result."""
    functions, calls = [], []
    for number, row in enumerate(COMPUTATIONS):
        if target > 7 and re.search(r"llvm\.m..imum\(", row):
            continue  # These stay as they are, and older code generators for x86 lack them.
        result, *types, code = row.split("|")
        params = ", ".join(f"{type} %{name}" for type, name in zip(types, "ab", strict=False))
        if result == "double":  # The sign and the payload of a NaN are left open.
            code += " %nan = fcmp uno double %r, 0.0 %bits = bitcast double %r to i64"
            code += " %shown = select i1 %nan, i64 -1, i64 %bits"
        else:
            code += f" %shown = {'bitcast' if result == 'i64' else 'zext'} {result} %r to i64"
        code += f" call i32 (ptr, ...) @printf(ptr @format, i32 {number}, i64 %shown)"
        functions.append(f"define void @f{number}({params}) {{ {code} ret void }}")
        for values in itertools.product(*(INPUTS[type] for type in types)):
            args = ", ".join(map(" ".join, zip(types, values, strict=True)))
            calls.append(f"call void @f{number}({args})")
    head = ['@format = constant [8 x i8] c"%d %lx\\0A\\00"', "declare i32 @printf(ptr, ...)"]
    return "\n".join([*head, *functions, "define i32 @main() {", *calls, "ret i32 0 }"])


@pytest.mark.parametrize("target", [7, 10, 14])
def test_what_stands_in_computes_the_same(target):
    text = printing_program(target)
    expected = judge.run("lli", 22, "-O0", stdin=text.encode()).decode().splitlines()
    module = llparse.parse(text, llvm=22)
    llparse.convert(module, llvm=target)
    printed = judge.run("lli", target, "-O0", stdin=str(module).encode()).decode().splitlines()
    pairs = zip(expected, printed, strict=True)
    assert {COMPUTATIONS[int(old.split()[0])] for old, new in pairs if old != new} == set()
    assert len(expected) > 900


def declared_after(text, source, target):
    module = llparse.parse(text, llvm=source)
    llparse.convert(module, llvm=target)
    return re.findall(r"^declare .*@llvm\.([^(]*)", judge.reprint(str(module), target), re.M)


@pytest.mark.parametrize(
    ("code", "target", "names"),
    [
        (
            "call <2 x i8> @llvm.masked.load(ptr %p, <2 x i1> undef, <2 x i8> undef)",
            14,
            ["masked.load.v2i8.p0v2i8"],
        ),
        (
            "call void @llvm.masked.store(<2 x i8> undef, ptr %p, <2 x i1> undef)",
            7,
            ["masked.store.v2i8.p0v2i8"],
        ),
        *(
            (
                "call i64 @llvm.aarch64.ldxr(ptr elementtype(i16) %p)\n"
                "call i64 @llvm.aarch64.ldxr(ptr elementtype(i32) %p)",
                target,
                ["aarch64.ldxr.p0i16", "aarch64.ldxr.p0i32"],
            )
            for target in (7, 14)
        ),
        ("atomicrmw fadd ptr %p, float 1.0 seq_cst", 7, ["nvvm.atomic.load.add.f32.p0f32"]),
        ("atomicrmw uinc_wrap ptr %p, i32 1 seq_cst", 14, ["nvvm.atomic.load.inc.32.p0i32"]),
        ("call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)", 19, ["nvvm.barrier0"]),
        ("call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 1)", 19, ["nvvm.bar.sync"]),
        ("call half @llvm.nvvm.ex2.approx(half 1.0)", 19, ["nvvm.ex2.approx.f16"]),
    ],
)
def test_an_intrinsic_gets_its_older_name(code, target, names):
    text = f'target triple = "nvptx64"\ndefine void @f(ptr %p) {{\n{code}\nret void\n}}\n'
    assert declared_after(text, 22, target) == names


@pytest.mark.parametrize("target", [9, 12, 22])
def test_the_first_float_reductions_convert_upwards(target):
    name = "llvm.experimental.vector.reduce.fadd.f32.f32.v2f32"
    text = f"""declare float @{name}(float, <2 x float>)
define i32 @main() {{
  %sum = call fast float @{name}(float 9.0, <2 x float> <float 1.0, float 2.0>)
  %wrong = fcmp one float %sum, 3.0
  %status = zext i1 %wrong to i32
  ret i32 %status
}}"""
    module = llparse.parse(text, llvm=7)
    llparse.convert(module, llvm=target)
    for release, program in ((7, text), (target, str(module))):
        assert judge.run("lli", release, stdin=program.encode()) == b""


def test_a_coroutine_from_before_14_is_marked_for_splitting():
    text = """declare token @llvm.coro.id(i32, i8*, i8*, i8*)
define void @f() {
  %id = call token @llvm.coro.id(i32 0, i8* null, i8* null, i8* null)
  ret void
}"""
    module = llparse.parse(text, llvm=10)
    llparse.convert(module, llvm=22)
    assert "presplitcoroutine" in judge.reprint(str(module), 22)
