"""`infer_pointees` and `like`. Whole programs are run in test_convert_programs.py."""

import random
import re
import subprocess
import sys

import pytest

import llparse
from tests import judge
from tests.conversion.test_programs import compiled

LAYOUT = 'target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"\n'


def converted(text, target=14, **options):
    module = llparse.parse(text)
    llparse.convert(module, llvm=target, **options)
    result = llparse.unparse(module)
    judge.assemble(result, target)
    reread = llparse.parse(result, llvm=target)
    assert llparse.unparse(module, "canonical") == llparse.unparse(reread, "canonical")
    return result


def inferred(text, target=14):
    return converted(text, target, infer_pointees=True)


def types_in(text):
    return {each.name: str(each.value_type) for each in llparse.parse(text).symbols}


@pytest.mark.parametrize(
    ("source", "flags", "target"),
    [(22, "-O0 -g", 14), (22, "-O1", 7), (22, "-O2", 14), (22, "-O2 -g", 7), (23, "-O1", 14)],
)
def test_kernels_get_the_types_that_an_older_clang_gives_them(source, flags, target):
    flags = f"-DKERNELS -fno-vectorize -fno-slp-vectorize {flags}"
    result = inferred(compiled("pointers.c", source, flags), target)
    assert "bitcast" not in result
    assert "i8*" not in result
    old = compiled("pointers.c", 14, "-DKERNELS -O0")
    # The tags of optimised code have no name for a struct that only a typedef names.
    found = types_in(result.replace("%struct.anon", "%struct.Point"))
    assert {name: found[name] for name in types_in(old)} == types_in(old)
    cell = r"%struct.Cell = .*"
    assert re.findall(cell, result) == re.findall(cell, old)


def test_a_masked_load_points_to_its_vector_without_inference_too():
    assert "masked.load.v4f32.p0v4f32(" in converted(CASES["intrinsics"][0])


def test_the_result_is_always_the_same():
    text = compiled("pointers.c", 22, "-O2")
    assert len({inferred(text) for _ in range(3)}) == 1


# Each module is valid, and its result must have these pieces.
CASES = {
    "across calls and recursion": (
        """declare void @outside(ptr)
        define ptr @a(ptr %p) { %r = call ptr @b(ptr %p) ret ptr %r }
        define ptr @b(ptr %p) {
          store i16 1, ptr %p
          %r = call ptr @a(ptr %p)
          call void @outside(ptr %p)
          ret ptr %p }""",
        ["i16* @a(i16* %p)", "i16* @b(i16* %p)", "@outside(i16*)"],
    ),
    "a declaration with unlike arguments": (
        """@a = global i32 0 @b = global float 0.0
        declare void @any(ptr) declare void @free(ptr)
        define void @f() {
          call void @any(ptr @a) call void @any(ptr @b) call void @free(ptr @a) ret void }""",
        ["@any(i8*)", "@free(i8*)"],
    ),
    "conflicting uses": (
        "define float @f(ptr %p) { store i32 1, ptr %p %v = load float, ptr %p ret float %v }",
        ["@f(i32* %p)", "bitcast i32* %p to float*"],
    ),
    "a pointer to itself": (
        """@self = global ptr @self
        define void @f(ptr %p) { store ptr %p, ptr %p call void %p(ptr %p) ret void }""",
        ["bitcast"],
    ),
    "address spaces": (
        """@s = addrspace(3) global [4 x float] undef
        define void @f(ptr addrspace(1) %p) {
          %q = addrspacecast ptr addrspace(1) %p to ptr
          %at = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @s to ptr), i64 8
          %v = load float, ptr %at
          store float %v, ptr %q
          ret void }""",
        ["@f(float addrspace(1)* %p)", "to [4 x float]*), i64 0, i64 2"],
    ),
    "function pointers and aliases": (
        """@all = global [2 x ptr] [ptr @g, ptr null]
        @other = alias void (ptr), ptr @g
        define void @g(ptr %p) { store double 1.0, ptr %p ret void }
        define void @f(ptr %p, ptr %q) {
          %g = load ptr, ptr @all
          call void %g(ptr %p) call void @other(ptr %q) ret void }""",
        ["[2 x void (double*)*]", "alias void (double*)", "@f(double* %p, double* %q)"],
    ),
    "byval, sret and variable arguments": (
        """%S = type { i32, ptr }
        declare void @v(i32, ...)
        define void @f(ptr sret(%S) %out, ptr byval([2 x ptr]) %in, ptr %p) {
          %first = load ptr, ptr %in
          store float 1.0, ptr %first
          store i32 1, ptr %out store i64 1, ptr %p
          call void (i32, ...) @v(i32 1, ptr %p, ptr byval(i16) %p)
          ret void }""",
        ["%S* sret(%S) %out, [2 x i8*]* byval([2 x i8*]) %in", "i64* %p, i16* byval(i16)"],
    ),
    "swifterror": (
        """define swiftcc void @f(ptr swifterror %e, ptr %p) {
          %own = alloca swifterror ptr
          store i32 1, ptr %p store ptr %p, ptr %e store ptr %p, ptr %own
          call swiftcc void @f(ptr swifterror %own, ptr %p)
          ret void }""",
        ["i8** swifterror %e, i32* %p"],
    ),
    "intrinsics": (
        """define <4 x float> @f(ptr %p, <4 x i1> %m) {
          %a = alloca i64
          call void @llvm.lifetime.start.p0(ptr %a)
          store float 1.0, ptr %p
          call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 8, i1 false)
          %v = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 4 %p, <4 x i1> %m,
            <4 x float> poison)
          ret <4 x float> %v }""",
        ["lifetime.start.p0i64(", "memcpy.p0i8.p0i8.i64(", "masked.load.v4f32.p0v4f32("],
    ),
    "an invoke that feeds a phi": (
        """declare ptr @malloc(i64) declare i32 @personality(...)
        define void @f(i1 %c) personality ptr @personality {
        entry: br i1 %c, label %new, label %join
        new: %m = invoke ptr @malloc(i64 4) to label %join unwind label %pad
        join:
          %n = phi i32 [0, %entry], [1, %new]
          %p = phi ptr [null, %entry], [%m, %new]
          %q = phi ptr [undef, %entry], [%m, %new]
          store i32 %n, ptr %p store float 1.0, ptr %q
          ret void
        pad: %l = landingpad { ptr, i32 } cleanup
          resume { ptr, i32 } %l }""",
        ["phi i32* [ null, %entry ]", "phi float* [ undef, %entry ]"],
    ),
    "a phi before a catchswitch": (
        """declare void @g() declare i32 @__CxxFrameHandler3(...)
        define void @f(ptr %a) personality ptr @__CxxFrameHandler3 {
        entry: store i32 1, ptr %a
          invoke void @g() to label %done unwind label %switch
        switch: %p = phi ptr [%a, %entry]
          %s = catchswitch within none [label %catch] unwind to caller
        catch: %q = phi ptr [%p, %switch]
          %c = catchpad within %s [ptr %a]
          store float 1.0, ptr %q
          catchret from %c to label %done
        done: ret void }""",
        ["phi i8*"],
    ),
    "musttail": (
        """@s = global { i32, i32 } zeroinitializer
        define ptr @g(ptr %p) { ret ptr @s }
        define ptr @f(ptr %p) { %r = musttail call ptr @g(ptr %p) ret ptr %r }
        define i32 @h() { %r = call ptr @f(ptr null) %v = load i32, ptr %r ret i32 %v }""",
        ["musttail"],
    ),
    "structs as values": (
        """%S = type { ptr, [2 x ptr] }
        @x = global i32 0
        @s = global %S { ptr @x, [2 x ptr] [ptr @x, ptr null] }
        define [2 x ptr] @f(ptr %p) {
          %s = load %S, ptr @s
          %t = insertvalue %S %s, ptr %p, 0
          %a = extractvalue %S %t, 1
          ret [2 x ptr] %a }""",
        ["%S = type { i32*, [2 x i32*] }", "@f(i32* %p)"],
    ),
    "vectors of pointers and atomics": (
        """define <2 x ptr> @f(ptr %p, ptr %q, <2 x i64> %i) {
          %v = getelementptr float, ptr %p, <2 x i64> %i
          store i32 1, ptr %q
          %old = cmpxchg ptr %p, ptr %q, ptr null seq_cst seq_cst
          %w = insertelement <2 x ptr> %v, ptr %q, i32 0
          ret <2 x ptr> %w }""",
        ["i32* %q"],
    ),
    "unreachable cycles": (
        """define void @f() { ret void
        dead: %a = getelementptr i8, ptr %b, i64 4
          %b = getelementptr i8, ptr %a, i64 4
          %c = getelementptr float, ptr %c, i64 1
          store float 1.0, ptr %a store float 1.0, ptr %b store i32 1, ptr %c
          br label %dead }""",
        ["dead:"],
    ),
    "no layout to place a field by": (
        """%S = type { i32, i64, i32 }
        @s = global %S zeroinitializer
        @p = global ptr getelementptr (i8, ptr @s, i64 4)""",
        ["getelementptr (i8, i8* bitcast (%S* @s to i8*), i64 4)"],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_inference(name):
    text, pieces = CASES[name]
    result = inferred(text)
    assert [each for each in pieces if each not in result] == [], result


@pytest.mark.parametrize(
    ("code", "indices"),
    [
        ("inbounds i8, ptr %p, i64 36", "inbounds [8 x float], [8 x float]* %p, i64 1, i64 1"),
        ("i8, ptr %p, i64 36", "[8 x float], [8 x float]* %p, i64 1, i64 1"),
        # The row before may begin outside the object.
        ("inbounds i8, ptr %p, i64 -4", "[8 x float], [8 x float]* %p, i64 -1, i64 7"),
        ("inbounds i8, ptr %p, i64 %nsw", "inbounds [8 x float], [8 x float]* %p, i64 0, i64 %i"),
        ("inbounds i8, ptr %p, i64 %wraps", "[8 x float], [8 x float]* %p, i64 0, i64 %i"),
        ("inbounds [4 x i8], ptr %row, i64 %i", "[8 x float], [8 x float]* %p, i64 %n, i64 %i"),
        ("inbounds [32 x i8], ptr %column, i64 %i", "[8 x float], [8 x float]* %p, i64 %i, i64 %n"),
        ("inbounds i8, ptr %p, i64 6", "inbounds i8, i8* %bitcast.1, i64 6"),
    ],
)
def test_inbounds_stays_only_where_it_follows(code, indices):
    result = inferred(
        f"""define void @f(ptr byval([8 x float]) %p, i64 %i, i64 %n) {{
          %nsw = shl nsw i64 %i, 2
          %wraps = mul i64 %i, 4
          %row = getelementptr [32 x i8], ptr %p, i64 %n
          %column = getelementptr inbounds float, ptr %p, i64 %n
          %at = getelementptr {code}
          store float 1.0, ptr %at
          ret void }}"""
    )
    assert re.findall(r"%at = getelementptr (.*)", result) == [indices]


def random_address(rng, number):
    """Return a function that gives how far a random chain of `getelementptr`s leads."""
    kinds = ["i8", "i8", "i8", "[4 x i8]", "[12 x i8]", "[48 x i8]", "float", "%In", "[3 x i32]"]
    root = rng.choice(["%Out", "%In", "[4 x [3 x i32]]", "float", "%Packed", "[0 x i16]"])
    lines, pointer = [f"%root = alloca {root}"], "%root"
    for at in range(rng.randint(1, 4)):
        type, index = rng.choice([("i64", "%wide"), ("i32", "%narrow"), ("i8", "%tiny")])
        for step in range(rng.randint(0, 2)):
            operation = rng.choice(["shl", "shl", "mul", "add", "and", "or"])
            by = rng.choice([1, 2, 3, 4] if operation == "shl" else [-8, 4, 6, 12, 48])
            lines.append(f"%i{at}.{step} = {operation} {type} {index}, {by}")
            index = f"%i{at}.{step}"
        index = rng.choice([index, rng.randint(-30, 30), 4 * rng.randint(-30, 30)])
        lines.append(f"%p{at} = getelementptr {rng.choice(kinds)}, ptr {pointer}, {type} {index}")
        pointer = f"%p{at}"
    return f"""define i64 @f{number}(i64 %wide, i32 %narrow, i8 %tiny) {{
      {" ".join(lines)}
      %from = ptrtoint ptr %root to i64
      %to = ptrtoint ptr {pointer} to i64
      %distance = sub i64 %to, %from
      ret i64 %distance }}\n"""


def test_every_address_stays_the_same():
    rng, count = random.Random(1), 400
    arguments = ["i64 5, i32 -3, i8 7", f"i64 {2**62 + 9}, i32 {2**30 + 5}, i8 -101"]
    calls = "".join(
        f"%d{n}.{at} = call i64 @f{n}({each})\n"
        f"call i32 (ptr, ...) @printf(ptr @format, i64 %d{n}.{at})\n"
        for n in range(count)
        for at, each in enumerate(arguments)
    )
    text = f"""{LAYOUT}
        %In = type {{ i8, i16, [2 x float] }}
        %Out = type {{ double, [3 x %In], ptr }}
        %Packed = type <{{ i8, i32, [3 x i16] }}>
        @format = constant [5 x i8] c"%ld\\0A\\00"
        declare i32 @printf(ptr, ...)
        {"".join(random_address(rng, n) for n in range(count))}
        define i32 @main() {{ {calls} ret i32 0 }}"""
    result = inferred(text)
    assert result.count("getelementptr i8,") < 0.8 * text.count("getelementptr i8,")
    expected = judge.run("lli", 19, "-O0", stdin=text.encode())
    assert judge.run("lli", 14, "-O0", stdin=result.encode()) == expected


def test_a_long_chain_of_calls_and_offsets():
    count = 1500
    text = "".join(
        f"define void @f{n}(ptr %p) {{ call void @f{n + 1}(ptr %p) ret void }}\n"
        for n in range(count)
    )
    steps = "".join(f"%p{n + 1} = getelementptr i8, ptr %p{n}, i64 4\n" for n in range(count))
    text += f"define void @f{count}(ptr %p0) {{ {steps} store float 1.0, ptr %p{count} ret void }}"
    assert "i8" not in inferred(text)


@pytest.mark.parametrize(("text", "target"), [("ptr", 22), ("ptr", 15), ("i8*", 14), ("i8*", 22)])
def test_inference_is_only_for_pointers_that_become_typed(text, target):
    text = f"define void @f({text} %p) {{\n  %q = bitcast {text} %p to {text.replace('8', '32')}\n"
    text += "  ret void\n}\n"
    assert inferred(text, target) == converted(text, target)


# ---- like

RUNTIME = """%Qubit = type opaque
%Result = type opaque
%Unused = type opaque
%Register = type { %Qubit*, %Register* }
@spare = external global %Qubit*
@name = private constant [2 x i8] c"a\\00"
declare void @h(%Qubit*)
declare void @mz(%Qubit*, %Result*)
declare void @record(%Result*, i8*)
declare %Register* @allocate()
declare { %Qubit*, i1 } @borrow()
declare void @unused(%Unused*)
"""

CIRCUIT = """@spare = global ptr inttoptr (i64 2 to ptr)
@name = private constant [3 x i8] c"r0\\00"
declare void @h(ptr)
declare void @mz(ptr, ptr writeonly)
declare void @record(ptr, ptr)
define void @twice(ptr %q) {
  call void @h(ptr %q)
  call void @h(ptr %q)
  ret void
}
define void @main(i1 %c, i64 %n) {
entry:
  %slot = alloca ptr
  %counted = inttoptr i64 %n to ptr
  %chosen = select i1 %c, ptr null, ptr %counted
  store ptr %chosen, ptr %slot
  %spare = load ptr, ptr @spare
  br i1 %c, label %then, label %join
then:
  %kept = load ptr, ptr %slot
  br label %join
join:
  %q = phi ptr [ inttoptr (i64 1 to ptr), %entry ], [ %kept, %then ]
  %same = icmp eq ptr %q, %spare
  call void @twice(ptr %q)
  call void @mz(ptr inttoptr (i64 1 to ptr), ptr null)
  call void @record(ptr inttoptr (i64 1 to ptr), ptr @name)
  ret void
}
"""


@pytest.mark.parametrize("target", [7, 14])
@pytest.mark.parametrize("infers", [False, True])
@pytest.mark.parametrize("is_typed", [False, True])
def test_like_needs_no_casts(target, infers, is_typed):
    like = llparse.parse(RUNTIME)
    text = converted(CIRCUIT.replace("@twice(ptr %q)\n", "@h(ptr %q)\n")) if is_typed else CIRCUIT
    result = converted(text, target, like=like, infer_pointees=infers)
    assert str(like) == RUNTIME
    assert "call void @mz(%Qubit* inttoptr (i64 1 to %Qubit*), %Result* null)" in result
    assert "@spare = global %Qubit* inttoptr (i64 2 to %Qubit*)" in result
    assert "%slot = alloca %Qubit*" in result
    assert "Unused" not in result
    # A typed module has said itself what `@twice` takes.
    assert ("bitcast" in result) == is_typed


def test_like_brings_structs_and_their_fields():
    text = """declare ptr @allocate() declare { ptr, i1 } @borrow()
        define { ptr, i1 } @f() { %r = call { ptr, i1 } @borrow() ret { ptr, i1 } %r }"""
    result = converted(text, like=llparse.parse(RUNTIME))
    assert "%Register = type { %Qubit*, %Register* }" in result
    assert types_in(result)["borrow"] == "{ %Qubit*, i1 } ()"


def test_like_matches_numbered_structs_by_their_fields():
    text = "%0 = type { ptr }\n%1 = type { i8 }\n@g = external global %0\ndeclare void @f(ptr)\n"
    like = "%0 = type { i32* }\n%1 = type { i64 }\n@g = external global %0\ndeclare void @f(%1*)\n"
    module = llparse.parse(converted(text, like=llparse.parse(like)))
    assert str(module.globals["g"].value_type.elements[0]) == "i32*"
    assert str(module.functions["f"].params[0].type.pointee.elements[0]) == "i64"


def test_like_alone_infers_nothing_else():
    text = "declare void @h(ptr)\ndefine void @f(ptr %p) { store float 1.0, ptr %p ret void }"
    like = llparse.parse(RUNTIME)
    assert types_in(converted(text, like=like)) == {"h": "void (%Qubit*)", "f": "void (i8*)"}
    both = converted(text, like=like, infer_pointees=True)
    assert types_in(both) == {"h": "void (%Qubit*)", "f": "void (float*)"}


@pytest.mark.parametrize(
    ("text", "like", "target", "message"),
    [
        ("declare void @h(ptr, i1)", RUNTIME, 14, r"1:1: .*@h.* does not fit 'void \(%Qubit\*\)'"),
        ("declare void @h(ptr addrspace(1))", RUNTIME, 14, "does not fit"),
        ("@h = global ptr null", RUNTIME, 14, "does not fit"),
        (
            "%Register = type { ptr }\ndeclare ptr @allocate()",
            RUNTIME,
            14,
            "%Register.* other fields",
        ),
        ("declare void @h(ptr)", "declare void @h(ptr)", 14, "'like' has opaque pointers"),
        ("declare void @h(ptr)", RUNTIME, 15, "stay opaque in LLVM 15; convert to 14 or earlier"),
        ("declare void @h(ptr byval(i32))", RUNTIME, 14, "byval"),
    ],
    ids=["arity", "address space", "kind", "struct", "opaque like", "opaque target", "byval"],
)
def test_a_like_that_does_not_fit_changes_nothing(text, like, target, message):
    module, model = llparse.parse(text), llparse.parse(like)
    before = llparse.unparse(module, "canonical")
    with pytest.raises(llparse.ConvertError, match=message):
        llparse.convert(module, llvm=target, like=model)
    assert (str(module), llparse.unparse(module, "canonical"), str(model)) == (text, before, like)


def test_the_command_reports_a_faulty_like_once(tmp_path):
    for name, text in {"a.ll": CIRCUIT, "b.ll": CIRCUIT, "like.ll": "declare @h"}.items():
        (tmp_path / name).write_text(text)
    arguments = [
        "-m",
        "llparse",
        "convert",
        "--to",
        "14",
        "--like",
        "like.ll",
        "a.ll",
        "b.ll",
        "-o",
        "out",
    ]
    done = subprocess.run(
        [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("like.ll:1:")) == (1, 1)
    assert not (tmp_path / "out").exists()
