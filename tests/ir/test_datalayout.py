"""Sizes, alignments and layout strings, with LLVM as the judge."""

import copy
import pickle
import random
import re
import subprocess
from functools import cache
from typing import NamedTuple

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from llparse.ir.typesystem.datalayout import DataLayout, target_layout_type
from llparse.ir.typesystem.types import (
    I8,
    I32,
    I64,
    LABEL,
    METADATA,
    TOKEN,
    VOID,
    X86_AMX,
    X86_MMX,
    ArrayType,
    ByteType,
    FloatType,
    FunctionType,
    IntType,
    NamedStruct,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
)
from llparse.messages import EditError
from llparse.spec.floats import FORMATS
from tests import judge

TARGETS = {
    "none": "",
    "x86_64": "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
    "i686": "e-m:e-p:32:32-p270:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128",
    "aarch64": "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
    "armv7": "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
    "wasm32": "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-n32:64-S128-ni:1:10:20",
    "amdgcn": "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-p7:160:256:256:32-p8:128:128-i64:64-v16:16"
    "-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-n32:64-S32-A5-G1-ni:7:8",
    "nvptx": "e-p3:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64",
    "avr": "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8-a:8",
    "powerpc": "E-m:e-p:32:32-Fn32-i64:64-n32",
    "contrived": "E-p:20:16:64-p1:33:8-i1:16-i24:64-i64:16-i64:32:256-f16:8-v64:8:16-a:64:128",
}


class Spelled(NamedTuple):
    type: Type
    text: str

    def __repr__(self):
        return self.text


def integer(width):
    return Spelled(IntType(width), f"i{width}")


def pointer(space):
    # Every release reads this, the later ones as `ptr`.
    return Spelled(PointerType(I8, space), f"i8 addrspace({space})*")


def vector(element, count, scalable=False):
    text = f"<{'vscale x ' * scalable}{count} x {element.text}>"
    return Spelled(VectorType(element.type, count, scalable), text)


def array(element, count):
    return Spelled(ArrayType(element.type, count), f"[{count} x {element.text}]")


def struct(fields, packed=False):
    text = "{" + ", ".join(field.text for field in fields) + "}"
    type = StructType([field.type for field in fields], packed)
    return Spelled(type, f"<{text}>" if packed else text)


def target(name, types=(), integers=()):
    parts = [f'"{name}"', *(each.text for each in types), *map(str, integers)]
    type = TargetType(name, [each.type for each in types], integers)
    return Spelled(type, f"target({', '.join(parts)})")


def named(name, *elements):
    made = NamedStruct(name)
    made._elements = elements
    return made


SCALARS = [
    *map(integer, (1, 2, 7, 8, 9, 16, 17, 24, 32, 33, 64, 65, 128, 129, 256)),
    *(Spelled(FloatType(name), name) for name in FORMATS),
    *map(pointer, (0, 1, 3, 7, 10, 270, 999)),
]


@cache
def generated_types():
    """Types are drawn once, so that one run of LLVM can judge them all."""
    scalars = st.sampled_from(SCALARS) | st.builds(integer, st.integers(1, 300))
    vectors = st.builds(vector, scalars, st.integers(1, 17))
    types = st.recursive(
        scalars | vectors,
        lambda inner: (
            st.builds(array, inner, st.integers(0, 5))
            | st.builds(struct, st.lists(inner, max_size=5), st.booleans())
        ),
        max_leaves=10,
    )
    found = [*SCALARS, *(vector(each, count) for each in SCALARS for count in (1, 3, 4))]

    @settings(max_examples=5 * settings().max_examples, phases=[Phase.generate])
    @given(types)
    def collect(each):
        found.append(each)

    collect()
    return list(dict.fromkeys(found))


def header(layout):
    return f'target datalayout = "{layout}"\n'


def added_alignments(layout, types, release):
    """Return the ABI and preferred alignment of each type: those of a load and an alloca."""
    functions = "".join(
        f"define void @f{n}({text}* %p) {{\nload {text}, {text}* %p\nalloca {text}\nret void\n}}\n"
        for n, (_, text) in enumerate(types)
    )
    bitcode = judge.assemble(header(layout) + functions, release, "-disable-verify")
    found = [int(n) for n in re.findall(r", align (\d+)", judge.disassemble(bitcode, release))]
    return dict(
        zip((text for _, text in types), zip(found[::2], found[1::2], strict=True), strict=True)
    )


def our_alignments(layout, types):
    return {text: (layout.abi_align(type), layout.preferred_align(type)) for type, text in types}


def folded_addresses(layout, addresses, release):
    """Fold the address that each (type, indices) gives when counted from null."""
    functions = "".join(
        f"define i64 @f{n}() {{\n%p = getelementptr {text}, {text}* null, {indices}\n"
        f"%q = bitcast {result}* %p to i8*\n%n = ptrtoint i8* %q to i64\nret i64 %n\n}}\n"
        for n, (text, indices, result) in enumerate(addresses)
    )
    source = (header(layout) + functions).encode()
    output = judge.run("opt", release, "-S", "-passes=instsimplify", stdin=source).decode()
    return [int(n) for n in re.findall(r"ret i64 (\d+)", output)]


def check_sizes(text, types, release):
    layout = DataLayout(text, release)
    addresses = [(each.text, "i32 1", each.text) for each in types]
    theirs = dict(zip(types, folded_addresses(text, addresses, release), strict=True))
    assert {each: layout.alloc_size(each.type) for each in types} == theirs


@pytest.mark.parametrize("release", [14, 22])
@pytest.mark.parametrize("name", TARGETS)
def test_alignments_are_those_that_llvm_as_adds(name, release):
    types = generated_types()
    if release < 20:
        types = [*types, Spelled(X86_MMX, "x86_mmx")]
    ours = our_alignments(DataLayout(TARGETS[name], release), types)
    assert ours == added_alignments(TARGETS[name], types, release)


@pytest.mark.parametrize("release", [14, 22])
@pytest.mark.parametrize("name", TARGETS)
def test_alloc_sizes_are_those_that_opt_folds(name, release):
    check_sizes(TARGETS[name], generated_types(), release)


@pytest.mark.parametrize("name", TARGETS)
def test_field_offsets_are_those_that_opt_folds(name):
    layout, shuffler = DataLayout(TARGETS[name], 22), random.Random(name)
    addresses, ours = [], []
    for packed in [False, False, False, True] * 10:
        fields = shuffler.sample(generated_types(), 5)
        type, text = struct(fields, packed)
        addresses += [(text, f"i32 0, i32 {n}", field.text) for n, field in enumerate(fields)]
        ours += layout.field_offsets(type)
    assert ours == folded_addresses(TARGETS[name], addresses, 22)


@pytest.mark.parametrize("name", TARGETS)
def test_store_sizes_are_those_that_alias_analysis_reports(name):
    layout = DataLayout(TARGETS[name], 22)
    types = generated_types()
    functions = "".join(
        f"define void @f{n}(ptr %p) {{\nload {text}, ptr %p\nret void\n}}\n"
        for n, (_, text) in enumerate(types)
    )
    report = subprocess.run(
        [judge.tool("opt", 22), "-disable-output", "-passes=print-alias-sets"],
        input=header(layout) + functions,
        capture_output=True,
        text=True,
        check=True,
    ).stderr
    theirs = [int(size) for size in re.findall(r"precise\((\d+)\)", report)]
    assert [layout.store_size(each.type) for each in types] == theirs


def test_the_three_sizes_differ_by_padding():
    layout = DataLayout(TARGETS["x86_64"])
    expected = [
        (IntType(1), (1, 1, 1)),
        (IntType(36), (36, 5, 8)),
        (ByteType(36), (36, 5, 8)),
        (FloatType("x86_fp80"), (80, 10, 16)),
        (VectorType(IntType(1), 17), (17, 3, 4)),
        (VectorType(PointerType(None, 270), 3), (96, 12, 16)),
        (ArrayType(IntType(36), 2), (128, 16, 16)),
        (X86_MMX, (64, 8, 8)),
        (X86_AMX, (8192, 1024, 1024)),
    ]
    for type, sizes in expected:
        assert (
            layout.size_in_bits(type),
            layout.store_size(type),
            layout.alloc_size(type),
        ) == sizes


def test_amx_tiles_are_aligned_as_in_llvm():
    text = "define void @f(ptr %p) {\nload x86_amx, ptr %p\nret void\n}"
    # Not llvm-dis, which refuses to load a tile.
    printed = judge.run("opt", 22, "-S", "-disable-verify", stdin=text.encode()).decode()
    assert f", align {DataLayout().abi_align(X86_AMX)}\n" in printed


def test_scalable_types_give_their_minimum():
    four = vector(integer(32), 4, scalable=True)
    types = [four, vector(integer(1), 2, scalable=True), array(four, 3), struct([four, four])]
    layout = DataLayout(TARGETS["armv7"], 22)
    assert our_alignments(layout, types) == added_alignments(layout, types, 22)
    assert [layout.alloc_size(each.type) for each in types] == [16, 1, 48, 32]
    assert layout.field_offsets(types[-1].type) == (0, 16)


def test_vectors_may_be_aligned_like_their_elements():
    layout = DataLayout("e-ve-v96:128")
    assert [layout.abi_align(VectorType(I32, count)) for count in (2, 3, 4, 5)] == [4, 16, 4, 4]
    assert layout.alloc_size(VectorType(I32, 5)) == 20


TARGET_TYPES = [
    target("spirv.Image", [integer(8)], [1]),
    target("spirv.Event"),
    target("spirv.Type", [], [28, 24, 64]),
    target("spirv.Type", [], [28, 0, 0]),
    target("spirv.Literal", [], [1]),
    target("spirv.IntegralConstant", [integer(32)], [1]),
    target("spirv.Padding", [], [3]),
    target("spirv"),
    target("dx.RawBuffer", [integer(8)], [0, 0]),
    target("dx.Padding", [], [5]),
    target("aarch64.svcount"),
    target("riscv.vector.tuple", [vector(integer(8), 2, scalable=True)], [3]),
    target("riscv.vector.tuple", [vector(integer(8), 32, scalable=True)], [2]),
    target("amdgcn.named.barrier", [], [0]),
    target("llvm.test.vectorelement"),
    target("wasm.funcref"),
    target("unheard.of"),
]


@pytest.mark.parametrize("release", [n for n in judge.INSTALLED if n >= 16])
def test_target_types_are_laid_out_as_in_llvm(release):
    text = "e-p:16:16-i64:64"
    layout = DataLayout(text, release)
    sized = [each for each in TARGET_TYPES if target_layout_type(each.type, release)]
    for each in set(TARGET_TYPES) - set(sized):
        with pytest.raises(judge.RefusedError, match="unsized"):
            judge.assemble(f"define void @f() {{\nalloca {each.text}\nret void\n}}", release)
        with pytest.raises(EditError, match="has no size"):
            layout.abi_align(each.type)
    fixed = [each for each in sized if not each.type.name.startswith(("aarch64", "riscv"))]
    assert our_alignments(layout, sized) == added_alignments(text, sized, release)
    check_sizes(text, fixed, release)


@pytest.mark.parametrize(
    "unsized",
    [
        *(Spelled(type, type.name) for type in (VOID, LABEL, METADATA, TOKEN)),
        Spelled(FunctionType(I32), "i32 ()"),
        Spelled(NamedStruct("hidden"), "%hidden"),
        array(struct([integer(8), Spelled(NamedStruct("hidden"), "%hidden")]), 0),
        struct([integer(8), vector(integer(8), 2, scalable=True)]),
        struct([vector(integer(8), 4, scalable=True), vector(integer(8), 2, scalable=True)]),
        struct([target("aarch64.svcount")] * 2),
    ],
    ids=repr,
)
def test_unsized_types_are_refused(unsized):
    text = f"%hidden = type opaque\ndefine void @f() {{\nalloca {unsized.text}\nret void\n}}"
    assert not judge.accepts(text, 22)
    for question in ("size_in_bits", "store_size", "alloc_size", "abi_align", "preferred_align"):
        with pytest.raises(EditError, match="has no size"):
            getattr(DataLayout(), question)(unsized.type)


def test_a_struct_that_contains_itself_is_refused():
    outer = NamedStruct("outer")
    outer._elements = (I8, ArrayType(named("inner", outer), 2))
    with pytest.raises(EditError, match="contains itself"):
        DataLayout().alloc_size(outer)
    outer._elements = (I8, PointerType(outer))
    assert DataLayout().alloc_size(outer) == 16


def test_a_changed_body_is_measured_again():
    layout, inner = DataLayout(), named("inner", I8)
    outer = StructType([I8, named("middle", inner)])
    assert layout.field_offsets(outer) == (0, 1)
    inner._elements = (I32,)
    assert layout.field_offsets(outer) == (0, 4)


def test_long_chains_and_shared_structs_are_measured():
    chain = doubled = I8
    for _ in range(20_000):
        chain = named(None, chain, I8)
    assert DataLayout().alloc_size(chain) == 20_001
    for _ in range(60):
        doubled = named(None, doubled, doubled)
    assert DataLayout().field_offsets(doubled) == (0, 1 << 59)


def test_an_absurdly_large_type_has_an_alignment_but_no_size():
    huge = ArrayType(ArrayType(I64, 1 << 63), 1 << 63)
    assert DataLayout().preferred_align(huge) == 8
    assert DataLayout().alloc_size(ArrayType(huge, 0)) == 0
    with pytest.raises(EditError, match="too large"):
        DataLayout().alloc_size(huge)


def test_address_spaces_and_byte_order():
    gpu, avr, powerpc = (DataLayout(TARGETS[name]) for name in ("amdgcn", "avr", "powerpc"))
    assert [gpu.pointer_size(space) for space in (0, 3, 7, 99)] == [8, 4, 20, 8]
    assert [gpu.index_size(space) for space in (0, 3, 7, 99)] == [8, 4, 4, 8]
    assert (gpu.program_addrspace, gpu.alloca_addrspace, gpu.globals_addrspace) == (0, 5, 1)
    assert (avr.program_addrspace, avr.pointer_size(1)) == (1, 2)
    assert powerpc.is_big_endian
    assert not avr.is_big_endian
    assert not DataLayout().is_big_endian


@pytest.mark.parametrize(
    "text",
    [
        "p1(a):32:32-p(b):64:64-pu7(c):64:64",
        "p1(a):32:32-p1(b):32:32",
        "p1(a):32:32-p1:64:64",
        "p1(a):32:32-p2(b):32:32-ni:1",
        "p(a):32:32-ni:1",
    ],
)
def test_address_space_names_are_those_that_llvm_knows(text):
    theirs = {}
    for name in "abc":
        module = f'{header(text)}@g = external addrspace("{name}") global i8'
        if judge.accepts(module, 22):
            number = re.search(r"addrspace\((\d+)\)", judge.reprint(module, 22))
            theirs[name] = int(number[1]) if number else 0
    assert DataLayout(text)._named_addrspaces == theirs


ODD_STRINGS = """
    e- -e x e: e:1 Ex s: s0:: i:8 i8:16 i8:8:0 i16:16:0 i16:0 i16:24 i16:16:16: i16:16:16:x
    i16:32768 i16:65536 i16:524288 i16777215:8 i16777216:8 i08:08 i+8:8 i8 a0:0:64 a1:0 a:0:0
    p:33:8 p:0:8 p:32 p:32:8:0 p:32:32:16 p:32:32:32:64 p:32:32:32:32:1 p:16777216:8 p:32:65536
    ni ni:0 ni:16777216 n0 n8: S S0 S8:1 S65536 Fi0 Fx8 P1:2 P16777216 m:l m:q m:e:x ve
    pe1:64:64 pu:64:64 pz1:64:64 px1:64:64 p(a):64:64 p1():64:64 p1(A):64:64 p1(a:64:64
    p1(a):64:64-p2(a):64:64 S0-pe1:64:64
"""


def is_accepted(text, release):
    try:
        return DataLayout(text)._refusal(release) is None
    except EditError:
        return False


@pytest.mark.parametrize("release", [15, 19, 22])
def test_each_release_accepts_the_strings_that_its_llvm_as_does(release):
    ours = {text for text in ODD_STRINGS.split() if is_accepted(text, release)}
    assert ours == {text for text in ODD_STRINGS.split() if judge.accepts(header(text), release)}


def test_a_refusal_names_the_part_and_the_releases():
    layout = DataLayout("e-po1:32:32")
    assert layout._refusal(23) is None
    assert layout._refusal(22) == (
        "LLVM 22 refuses 'po1:32:32' in a data layout: the pointer flag 'o' needs LLVM 23 or later"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("e--i8:8", "a '-' must stand between two parts"),
        ("e-q", "'q' in the data layout: no part starts with 'q'"),
        ("e-i64", "'i64' in the data layout: the alignment is missing"),
        ("i64:48", "must be a power of two"),
        ("i64:64:32", "the preferred alignment is less than the ABI alignment"),
        ("i\N{ARABIC-INDIC DIGIT EIGHT}:8", "the size is not a number"),
        pytest.param("P" + "9" * 5000, "the address space is too large", id="P999..."),
        ("poz1:8:8", "only one 'o' or 'z'"),
        ("S0-ve", "needs LLVM 23 or later, but in 'S0' an alignment of zero needs LLVM 19"),
        (b"e", "must be of class str"),
    ],
)
def test_a_malformed_string_is_explained(text, message):
    with pytest.raises(EditError, match=re.escape(message)):
        DataLayout(text)


def test_a_layout_is_an_immutable_value():
    text = TARGETS["aarch64"]
    layout = DataLayout(text, llvm=14)
    assert str(layout) == text
    assert len({layout, DataLayout(text), DataLayout()}) == 2
    assert layout != text
    for twin in (pickle.loads(pickle.dumps(layout)), copy.deepcopy(layout)):
        assert twin == layout
        assert twin.preferred_align(IntType(1)) == 1
    with pytest.raises(AttributeError, match="immutable"):
        layout.is_big_endian = True
