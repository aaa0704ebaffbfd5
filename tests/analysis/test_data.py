"""Offsets and the bytes of constants, against the object files that clang writes."""

import random
import re

import pytest

import llparse
from llparse import ir
from llparse.testing.generator.dice import Dice
from tests import judge

TRIPLES = ["x86_64-linux", "i386-linux", "powerpc64-linux", "s390x-linux", "mips-linux"]
FLOATS = ("half", "bfloat", "float", "double", "x86_fp80", "fp128", "ppc_fp128")
WIDTHS = (1, 3, 8, 8, 16, 24, 32, 36, 64, 65, 128, 200)
VARIABLES = 3000 if judge.IS_EXHAUSTIVE else 150
PROGRAM = r"""
struct padded { char a; long long b; short c; } padded[2] = {{1, -2, 3}, {4}};
struct __attribute__((packed)) { char a; int b; double c; } packed = {1, 0x1020304, 2.5};
struct { unsigned a : 3; int b : 17; long long c : 40; char d; } fields = {5, -9, 77777777777, 1};
union { char a; long double b; } unions[] = {{.a = 1}, {.b = -1.1L}};
typedef int __attribute__((ext_vector_type(3))) triple;
triple odd = {1, 2, 3};
_Complex float both = 1.5f;
int sparse[100] = {[3] = 7};
unsigned short wide[] = u"text";
void *fixed = (void *)0x1234, *none[2] = {0, (char *)0 + 5};
void *address = &sparse[2];
struct { int a; void *b; } holder = {1, &odd};
"""


def clang(release, triple, *options, stdin):
    arguments = (f"--target={triple}", "-w", *options, "-o", "-", "-")
    return judge.run("clang", release, *arguments, stdin=stdin.encode())


def header(release, triple):
    text = clang(release, triple, "-xc", "-S", "-emit-llvm", stdin="").decode()
    return "".join(re.findall(r"^target .*\n", text, re.M))


def compiled_data(text, release, triple, folder):
    """Return the bytes of each variable in the object file, or None if it has a relocation."""
    path = folder / "data.o"
    path.write_bytes(clang(release, triple, "-xir", "-c", "-fdata-sections", stdin=text))
    report = judge.run("llvm-readobj", 22, "--sections", path).decode()
    pattern = r"Name: (\S+) .*\n.*Type: (\w+)(?s:.*?)Offset: (\w+)\s+Size: (\d+)"
    contents, found = path.read_bytes(), {}
    for section, kind, offset, size in re.findall(pattern, report):
        data = bytes(int(size)) if kind == "SHT_NOBITS" else contents[int(offset, 0) :][: int(size)]
        found[section.rpartition(".")[2]] = None if kind.startswith("SHT_REL") else data
    return found


def assert_as_compiled(text, release, triple, folder):
    module = llparse.parse(text, llvm=release)
    expected = compiled_data(text, release, triple, folder)
    assert module.globals
    for variable in module.globals:
        data = module.datalayout.bytes_of(variable.initializer)
        # An object file may give an empty variable one byte, so that its address is its own.
        assert data == expected[variable.name] or data + b"\0" == expected[variable.name] == b"\0"


def any_data(dice, release, depth=3):
    """Return a type, and a function that writes a constant of it."""
    kind = dice.randrange(7 if depth else 4)
    if kind < 2:
        width = dice.choice(WIDTHS)
        type, write = f"i{width}", lambda: dice.integer(width)
    elif kind == 2:
        type = dice.choice(FLOATS)
        write = lambda: dice.floating(type, 23)  # noqa: E731
    elif kind == 3:
        type = "ptr" if release > 14 else "i8*"
        write = lambda: dice.one("null", f"inttoptr (i32 {dice.bits(31)} to {type})")  # noqa: E731
    else:
        type, write = any_aggregate(dice, release, depth, kind)
    return type, lambda: dice.one("undef", "zeroinitializer") if dice.chance(0.1) else write()


def any_aggregate(dice, release, depth, kind):
    if kind == 4:
        members = [any_data(dice, release, depth - 1) for _ in dice.times(4)]
        brackets = dice.one("{%s}", "{%s}", "<{%s}>")
        type = brackets % ", ".join(type for type, _ in members)
    elif kind == 5:
        members = [any_data(dice, release, depth - 1)] * dice.randint(1, 3)
        brackets, type = "[%s]", f"[{len(members)} x {members[0][0]}]"
    else:
        lane = any_data(dice, release, 0)
        # LLVM 14 pads odd lanes where its own loads do not, and none packs `x86_fp80`.
        if re.fullmatch(r"x86_fp80" if release > 14 else r"x86_fp80|i(1|3|24|36|65|200)", lane[0]):
            lane = "i16", lambda: dice.integer(16)
        members = [lane] * dice.one(1, 2, 3, 5, 9)
        brackets, type = "<%s>", f"<{len(members)} x {lane[0]}>"
        if len(members) > 2 and re.fullmatch(r"i(8|16|32|64)|half|b?float|double", lane[0]):
            # If all bytes of such a vector are equal, LLVM fills its padding with them too.
            members[0] = lane[0], lambda: "zeroinitializer"
        elif release > 14 and dice.chance(0.2):
            return type, lambda: f"splat ({lane[0]} {lane[1]()})"
    return type, lambda: brackets % ", ".join(f"{type} {write()}" for type, write in members)


@pytest.mark.parametrize("triple", TRIPLES)
@pytest.mark.parametrize("release", [14, 22])
def test_generated_constants(release, triple, tmp_path):
    dice, lines = Dice(f"{release} {triple}"), []
    for number in range(VARIABLES):
        type, write = any_data(dice, release)
        lines.append(f"@v{number} = global {type} {write()}\n")
    assert_as_compiled(header(release, triple) + "".join(lines), release, triple, tmp_path)


@pytest.mark.parametrize(("release", "triple"), list(zip([14, 22] * 2, TRIPLES, strict=False)))
def test_the_variables_of_a_c_program(release, triple, tmp_path):
    text = clang(release, triple, "-xc", "-S", "-emit-llvm", stdin=PROGRAM).decode()
    assert_as_compiled(text, release, triple, tmp_path)


def any_offset(rng, release):
    """Return an integer expression for the offset of a `getelementptr` from null."""
    members = {
        "%s": ["i8", "i64", "[3 x %p]", "<4 x i24>", "x86_fp80"],
        "%p": ["i8", "i24", "i64"],
        "[3 x %p]": "%p",
        "<4 x i24>": "i24",
    }

    def index():
        width = rng.choice([1, 8, 32, 64, 128])
        return f"i{width} {rng.choice([0, 1, 2, -1, rng.getrandbits(width - 1)])}"

    reached = source = rng.choice(list(members))
    indices = [index()]
    while reached in members and rng.random() < 0.8:
        reached = members[reached]
        if isinstance(reached, list):
            indices.append(f"i32 {(field := rng.randrange(len(reached)))}")
            reached = reached[field]
        else:
            indices.append("i32 1" if reached == "i24" else index())
    base, result = (f"{each}*" if release == 14 else "ptr" for each in (source, reached))
    return result, f"getelementptr ({source}, {base} null, {', '.join(indices)})"


@pytest.mark.parametrize("triple", TRIPLES[:3])
@pytest.mark.parametrize("release", [14, 22])
def test_offsets(release, triple, tmp_path):
    rng = random.Random(f"{release} {triple}")
    text = header(release, triple)
    text += "%p = type <{ i8, i24, i64 }>\n%s = type { i8, i64, [3 x %p], <4 x i24>, x86_fp80 }\n"
    for number in range(VARIABLES // 2):
        type, gep = any_offset(rng, release)
        text += f"@v{number} = global {type} {gep}\n"
    assert_as_compiled(text, release, triple, tmp_path)
    module = llparse.parse(text, llvm=release)
    layout = module.datalayout
    for gep in (variable.initializer for variable in module.globals):
        order = "big" if layout.is_big_endian else "little"
        offset = int.from_bytes(layout.bytes_of(gep), order, signed=True)
        assert layout.offset_of(gep) == offset
        assert layout.base_and_offset(gep) == (gep.pointer, offset)


@pytest.mark.parametrize("triple", TRIPLES[1:3])
def test_expressions_that_need_the_layout(triple, tmp_path):
    size = "i32 ptrtoint (i64* getelementptr (i64, i64* null, i32 3) to i32)"
    values = [
        f"i32 mul ({size}, i32 7)",
        f"<2 x i32> <{size}, i32 1>",
        "i32 bitcast (<2 x i16> <i16 1, i16 2> to i32)",
        "<4 x i8> bitcast (<2 x half> <half 1.0, half 2.0> to <4 x i8>)",
        "<2 x i32> bitcast (double 0.1 to <2 x i32>)",
        "i8* inttoptr (i8 -1 to i8*)",
        "i64 ptrtoint (i8* inttoptr (i32 -2 to i8*) to i64)",
        "i8* getelementptr (i8, i8* inttoptr (i32 64 to i8*), i32 -3)",
        "ppc_fp128 bitcast (i128 4607182418800017408 to ppc_fp128)",
    ]
    text = "".join(f"@v{number} = global {value}\n" for number, value in enumerate(values))
    assert_as_compiled(header(14, triple) + text, 14, triple, tmp_path)


POINTERS = """
target datalayout = "e-p1:64:64:64:16"
@g = global [9 x i32] zeroinitializer
@a = alias i32, ptr getelementptr (i8, ptr @g, i64 4)
define void @f(ptr %p, ptr addrspace(1) %q, i64 %n) {
  %varies = getelementptr i32, ptr %p, i64 %n
  %after = getelementptr { i8, i32 }, ptr %varies, i64 -1, i32 1
  %mixed = getelementptr i16, ptr getelementptr (i32, ptr @g, i64 2), i64 1
  %aliased = getelementptr i8, ptr @a, i64 1
  %scaled = getelementptr <vscale x 4 x i32>, ptr %p, i64 1
  %lane = getelementptr <vscale x 4 x i32>, ptr %p, i64 0, i64 2
  %bit = getelementptr <8 x i1>, ptr %p, i64 0, i64 2
  %unknown = getelementptr i8, ptr %p, i64 undef
  %same = getelementptr i32, ptr %p, <2 x i64> splat (i64 3)
  %differ = getelementptr i32, ptr %p, <2 x i64> <i64 3, i64 4>
  %narrow = getelementptr i8, ptr addrspace(1) %q, i64 98303
  %wraps = getelementptr i8, ptr addrspace(1) %narrow, i64 2
  %far = getelementptr i8, ptr %p, i64 100000
  %cast = addrspacecast ptr %far to ptr addrspace(1)
  %back = addrspacecast ptr addrspace(1) %narrow to ptr
  %wide = getelementptr i8, ptr %back, i64 2
  ret void
dead:
  %cycle = getelementptr i8, ptr %cycle, i64 1
  ret void
}
"""


@pytest.mark.parametrize(
    ("name", "offset", "base", "total"),
    [
        ("varies", None, "varies", 0),
        ("after", -4, "varies", -4),
        ("mixed", 2, "g", 10),
        ("aliased", 1, "a", 1),
        ("scaled", None, "scaled", 0),
        ("lane", 8, "p", 8),
        ("bit", None, "bit", 0),
        ("unknown", None, "unknown", 0),
        ("same", 12, "same", 0),
        ("differ", None, "differ", 0),
        ("narrow", 32767, "q", 32767),
        ("wraps", 2, "q", -32767),
        ("cast", None, "far", 0),
        ("wide", 2, "q", 32769),
        ("cycle", 1, "cycle", 0),
    ],
)
def test_where_a_pointer_points(name, offset, base, total):
    module = llparse.parse(POINTERS)
    layout, value = module.datalayout, module.functions["f"].locals[name]
    found, distance = layout.base_and_offset(value)
    assert (found.name, distance) == (base, total)
    if isinstance(value, ir.GetElementPtr):
        assert layout.offset_of(value) == offset
    else:
        with pytest.raises(TypeError, match="takes a 'getelementptr'"):
            layout.offset_of(value)


def test_what_has_no_bytes():
    module = llparse.parse("@g = global i8 0\n", llvm=22)
    layout, constant = module.datalayout, llparse.Builder(module).constant
    assert layout.bytes_of(module.globals["g"]) is None
    assert layout.bytes_of(constant("i64 ptrtoint (ptr @g to i64)")) is None
    assert layout.bytes_of(constant("ptr addrspacecast (ptr addrspace(5) null to ptr)")) is None
    assert ir.DataLayout("po1:32:32").bytes_of(constant("ptr addrspace(1) null")) is None
    for type, message in [("<vscale x 1 x i8>", "not known"), (f"[{2**60} x i8]", "too large")]:
        with pytest.raises(llparse.EditError, match=message):
            layout.bytes_of(constant(f"{type} zeroinitializer"))


TEXT = 'constant [6 x i8] c"ab\\00cd\\00"'
RECORD = 'constant <{ ptr, [2 x i8], i16, [2 x i8], ptr }> <{ ptr @s, [2 x i8] c"ab", i16 99,'
RECORD += ' [2 x i8] c"de", ptr @s }>'


@pytest.mark.parametrize(
    ("definition", "offset", "expected"),
    [
        *((TEXT, n, text) for n, text in [(0, b"ab"), (2, b""), (4, b"d"), (6, None), (-1, None)]),
        *((f"{word} {TEXT}", 0, b"ab") for word in ("linkonce_odr", "available_externally")),
        *((f"{word} {TEXT}", 0, None) for word in ("weak", "linkonce", "externally_initialized")),
        (TEXT.replace("constant", "global"), 0, None),
        ("external constant [2 x i8]", 0, None),
        ('constant [2 x i8] c"ab"', 0, None),
        ("constant [3 x i8] [i8 104, i8 105, i8 0]", 1, b"i"),
        (f"constant [{2**50} x i8] zeroinitializer", 9, b""),
        ('constant { [1 x i8], [9 x i8] } { [1 x i8] c"a", [9 x i8] zeroinitializer }', 0, b"a"),
        ("constant { i8, i32 } { i8 97, i32 -1 }", 0, b"a"),
        *((RECORD, n, text) for n, text in [(7, None), (8, b"abc"), (12, None)]),
    ],
)
def test_c_strings(definition, offset, expected):
    pointer = f"ptr getelementptr (i8, ptr @s, i64 {offset})"
    module = llparse.parse(f"@s = {definition}\n@p = global {pointer}\n")
    assert llparse.c_string(module.globals["p"].initializer) == expected


def test_c_strings_behind_aliases_and_typed_pointers():
    text = f"@s = {TEXT}\n" + "".join(
        f"@{name} = {name} alias i8, i8* getelementptr ([6 x i8], [6 x i8]* @s, i32 0, i32 3)\n"
        for name in ("private", "weak")
    )
    module = llparse.parse(text)
    assert [llparse.c_string(alias) for alias in module.aliases] == [b"cd", None]
    assert llparse.c_string(ir.ConstantInt(ir.IntType(8), 1)) is None
    module.flags.set("SemanticInterposition", ir.ConstantInt(ir.IntType(32), 1), "error")
    assert llparse.c_string(module.globals["s"]) is None


@pytest.mark.parametrize(
    ("type", "head", "operands"),
    [
        ("i8*", "getelementptr", "[2 x i8], [2 x i8]* null, i32 1, i32 0"),
        ("i1", "icmp eq", "i8 1, i8 2"),
        ("i16", "zext", "i8 1 to i16"),
        ("i8", "select", "i1 true, i8 1, i8 2"),
        ("i8", "extractelement", "<1 x i8> undef, i32 0"),
        ("<1 x i8>", "insertelement", "<1 x i8> undef, i8 1, i32 0"),
        ("<1 x i8>", "shufflevector", "<1 x i8> undef, <1 x i8> <i8 1>, <1 x i32> <i32 0>"),
        ("{i8}", "insertvalue", "{i8} undef, i8 1, 0"),
    ],
)
def test_an_expression_names_its_operands_as_the_instruction_does(type, head, operands):
    code = f"define void @f() {{\n  {head} {operands}\n  ret void\n}}"
    code = code.replace(", i8 2", ", 2") if type == "i1" else code
    module = llparse.parse(f"@g = global {type} {head} ({operands})\n{code}", llvm=14)
    expression, instruction = module.globals["g"].initializer, module.functions["f"].instructions[0]
    names = "pointer value lhs rhs condition if_true if_false vector index mask aggregate"
    for name in (*names.split(), "target_type"):
        assert getattr(expression, name, None) is getattr(instruction, name, None)
    assert list(getattr(expression, "indices", "-")) == list(getattr(instruction, "indices", "-"))
