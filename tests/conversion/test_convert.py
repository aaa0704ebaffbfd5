"""Conversion between releases. The target's llvm-as and clang judge each result."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import llparse
from llparse.testing.strategies import module_texts
from tests import corpus, judge


def converted(text, source, target, **options):
    module = llparse.parse(text, llvm=source)
    warnings = llparse.convert(module, llvm=target, **options)
    assert module.llvm == target
    result = llparse.unparse(module)
    if target in judge.INSTALLED:
        judge.assemble(result, target)
    reread = llparse.parse(result, llvm=target)
    assert llparse.unparse(module, "canonical") == llparse.unparse(reread, "canonical")
    return result, [each.message for each in warnings]


def body(*lines, head="define void @f(ptr %p, i32 %n)"):
    return "".join((f"{head} {{\n", *(f"  {line}\n" for line in lines), "  ret void\n}\n"))


# Each text is for the first release, and the other one what the second gets, both ways.
EQUIVALENTS = {
    "captures": (
        22,
        "declare void @f(ptr captures(none))\n",
        19,
        "declare void @f(ptr nocapture)\n",
    ),
    "memory": (
        *(16, "declare void @f() #0\nattributes #0 = { cold memory(argmem: read) } ; kept\n"),
        *(15, "declare void @f() #0\nattributes #0 = { cold argmemonly readonly } ; kept\n"),
    ),
    "denormals": (
        *(23, "declare void @f() denormal_fpenv(preservesign|ieee)\n"),
        *(22, 'declare void @f() "denormal-fp-math"="preserve-sign,ieee"\n'),
    ),
    "inrange": (
        19,
        "@t = external global { [4 x ptr] }\n@p = global ptr getelementptr inbounds"
        " inrange(-16, 16) ({ [4 x ptr] }, ptr @t, i32 0, i32 0, i32 2)\n",
        16,
        "@t = external global { [4 x ptr] }\n@p = global ptr getelementptr inbounds"
        " ({ [4 x ptr] }, ptr @t, i32 0, inrange i32 0, i32 2)\n",
    ),
    "flag behavior": (
        *(16, '!llvm.module.flags = !{!0}\n!0 = !{i32 8, !"PIC Level", i32 2}\n'),
        *(14, '!llvm.module.flags = !{!0}\n!0 = !{i32 7, !"PIC Level", i32 2}\n'),
    ),
    "suffix": (19, "declare void @llvm.va_end.p0(ptr)\n", 16, "declare void @llvm.va_end(ptr)\n"),
    "renamed": (
        *(19, "declare <2 x i8> @llvm.vector.reverse.v2i8(<2 x i8>)\n"),
        *(16, "declare <2 x i8> @llvm.experimental.vector.reverse.v2i8(<2 x i8>)\n"),
    ),
    "lifetime": (
        22,
        body("%a = alloca i16", "call void @llvm.lifetime.end.p0(ptr %a)")
        + "declare void @llvm.lifetime.end.p0(ptr)\n",
        19,
        body("%a = alloca i16", "call void @llvm.lifetime.end.p0(i64 2, ptr %a)")
        + "declare void @llvm.lifetime.end.p0(i64 immarg, ptr)\n",
    ),
    "masked": (
        22,
        body("call void @llvm.masked.store.v1i8.p0(<1 x i8> undef, ptr align 4 %p, <1 x i1> undef)")
        + "declare void @llvm.masked.store.v1i8.p0(<1 x i8>, ptr, <1 x i1>)\n",
        19,
        body("call void @llvm.masked.store.v1i8.p0(<1 x i8> undef, ptr %p, i32 4, <1 x i1> undef)")
        + "declare void @llvm.masked.store.v1i8.p0(<1 x i8>, ptr, i32 immarg, <1 x i1>)\n",
    ),
    "pointers": (
        16,
        "define i32 @f(ptr %p, ptr byval(i32) %q) {\n  %v  =  add i8 1, 1 ; kept\n"
        "  store i8 %v, ptr %p\n  %w = load i32, ptr %q\n  ret i32 %w\n}\n",
        14,
        "define i32 @f(i8* %p, i32* byval(i32) %q) {\n  %v  =  add i8 1, 1 ; kept\n"
        "  store i8 %v, i8* %p\n  %w = load i32, i32* %q\n  ret i32 %w\n}\n",
    ),
    "casts": (
        *(16, "@g = global i64 0\n@p = global ptr @g\n" + body("store i32 %n, ptr %p")),
        14,
        "@g = global i64 0\n@p = global i8* bitcast (i64* @g to i8*)\n"
        + body(
            "%bitcast.1 = bitcast i8* %p to i32*",
            "store i32 %n, i32* %bitcast.1",
            head="define void @f(i8* %p, i32 %n)",
        ),
    ),
    "asm goto": (
        15,
        'define void @f() {\n  callbr void asm "", "!i"()\n          to label %a [label %b]\n'
        "a:\n  ret void\nb:\n  ret void\n}\n",
        14,
        'define void @f() {\n  callbr void asm "", "i"(i8* blockaddress(@f, %b))\n'
        "          to label %a [label %b]\na:\n  ret void\nb:\n  ret void\n}\n",
    ),
}


@pytest.mark.parametrize("name", EQUIVALENTS)
def test_equivalents_are_respelt_both_ways(name):
    newer, new_text, older, old_text = EQUIVALENTS[name]
    assert converted(new_text, newer, older) == (old_text, [])
    assert converted(old_text, older, newer) == (new_text, [])


ONE_WAY = {
    "splat": (19, "@v = global <2 x i8> splat (i8 3)\n", 16, "@v = global <2 x i8> <i8 3, i8 3>\n"),
    "floats": (
        *(23, "@a = global float 0.1\n@b = global double +inf\n"),
        *(22, "@a = global float 0x3FB99999A0000000\n@b = global double 0x7FF0000000000000\n"),
    ),
    "gaps": (
        *(19, "@3 = global i8 0\ndefine i8 @f() {\n  %7 = load i8, ptr @3\n  ret i8 %7\n}\n"),
        *(16, "@0 = global i8 0\ndefine i8 @f() {\n  %1 = load i8, ptr @0\n  ret i8 %1\n}\n"),
    ),
    "block comments": (
        *(22, "/* one\ntwo */\n@g = /* three */ global i8 0\n"),
        *(19, "; one\n;two\n@g = ; three\n global i8 0\n"),
    ),
    "address spaces": (
        *(22, 'target datalayout = "A5-p2(far):32:32"\ndeclare void @f(ptr addrspace("far"))\n'),
        *(19, 'target datalayout = "A5-p2:32:32"\ndeclare void @f(ptr addrspace(2))\n'),
    ),
    "old layout": (
        14,
        'target datalayout = "e-i32:32:32:7"\n',
        22,
        'target datalayout = "e-i32:32:32"\n',
    ),
    "mmx": (19, "declare void @f(x86_mmx)\n", 22, "declare void @f(<1 x i64>)\n"),
    "type alias": (14, "%p = type i8*\n@g = global %p null\n", 19, "@g = global ptr null\n"),
    "mixed pointers": (
        19,
        "@g = global ptr null\n@h = global i32* @g\n",
        15,
        "@g = global ptr null\n@h = global ptr @g\n",
    ),
    "folded": (14, "@g = global i8 sdiv (i8 -7, i8 2)\n", 22, "@g = global i8 -3\n"),
    "expression": (
        *(16, body("store i64 and (i64 ptrtoint (ptr @f to i64), i64 7), ptr %p")),
        *(19, body("%and.1 = and i64 ptrtoint (ptr @f to i64), 7", "store i64 %and.1, ptr %p")),
    ),
    "bare parameter": (
        *(19, body(head="define void @f(i8, i32 %1)")),
        *(16, body(head="define void @f(i8 %0, i32 %1)")),
    ),
    "uncounted parameter": (
        *(16, body(head="define void @f(i8, i32 %0)")),
        *(19, body(head="define void @f(i8 %0, i32 %1)")),
    ),
    "mask width": (
        16,
        body("%a = call ptr @llvm.ptrmask.p0.i32(ptr %p, i32 %n)")
        + "declare ptr @llvm.ptrmask.p0.i32(ptr, i32)\n",
        19,
        body(
            "%zext.1 = zext i32 %n to i64",
            "%a = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %zext.1)",
        )
        + "declare ptr @llvm.ptrmask.p0.i64(ptr, i64)\n",
    ),
    "empty source": (
        *(22, '!n = !{!0}\n!0 = !DIFile(filename: "a", directory: "", source: "")\n'),
        *(15, '!n = !{!0}\n!0 = !DIFile(filename: "a", directory: "")\n'),
    ),
    "undeclared": (
        *(22, body("%a = call i32 @llvm.ctpop(i32 %n)", "%b = call i8 @llvm.ctpop(i8 1)")),
        16,
        body("%a = call i32 @llvm.ctpop.i32(i32 %n)", "%b = call i8 @llvm.ctpop.i8(i8 1)")
        + "\ndeclare i32 @llvm.ctpop.i32(i32)\n\ndeclare i8 @llvm.ctpop.i8(i8)\n",
    ),
}


@pytest.mark.parametrize("name", ONE_WAY)
def test_what_the_target_lacks_is_respelt(name):
    source, text, target, expected = ONE_WAY[name]
    assert converted(text, source, target) == (expected, [])


def test_hints_are_dropped_with_one_warning_for_each_kind():
    lines = (
        "%a = or disjoint i32 %n, 1",
        "%b = or disjoint i32 %n, 2",
        "%c = icmp samesign ult i32 %n, 3",
    )
    text = body(*lines, head="define void @f(ptr captures(address) %p, i32 range(i32 0, 9) %n)")
    result, warnings = converted(text, 22, 16)
    assert result == body("%a = or i32 %n, 1", "%b = or i32 %n, 2", "%c = icmp ult i32 %n, 3")
    assert sorted(warnings) == [
        "dropped 'captures' in 1 place",
        "dropped 'disjoint' on 'or' in 2 places",
        "dropped 'range' in 1 place",
        "dropped 'samesign' on 'icmp' in 1 place",
    ]


@pytest.mark.parametrize(
    ("promise", "target", "weaker"),
    [
        ("memory(errnomem: write)", 19, " memory(write, argmem: none, inaccessiblemem: none)"),
        ("memory(read, argmem: readwrite)", 15, ""),
        ("memory(read, inaccessiblemem: none)", 15, " readonly"),
        ("memory(target_mem0: read)", 19, " memory(inaccessiblemem: read)"),
    ],
)
def test_a_promise_is_weakened_and_never_strengthened(promise, target, weaker):
    assert converted(f"declare void @f() {promise}\n", 22, target) == (
        f"declare void @f(){weaker}\n",
        ["dropped a part of what 'memory' promises in 1 place"],
    )


def test_a_refusal_lists_each_place_and_changes_nothing():
    text = (
        'declare void @g(target("spirv.Image"))\n'
        + "declare preserve_nonecc void @h(ptr captures(none))\n"
        + body("atomicrmw uinc_wrap ptr %p, i32 1 seq_cst", "call float @llvm.tan.f32(float 1.0)")
    )
    module = llparse.parse(text, llvm=22)
    with pytest.raises(llparse.ConvertError) as caught:
        llparse.convert(module, llvm=15)
    places = {(each.line, each.message.partition(" needs")[0]) for each in caught.value.diagnostics}
    assert places == {
        (1, "a target extension type"),
        (2, "'preserve_nonecc'"),
        (5, "'@llvm.tan'"),
    }
    assert (llparse.unparse(module), module.llvm) == (text, 22)


def test_fast_math_on_a_struct_is_dropped():
    line = "%a = select nnan i1 true, { float } undef, { float } undef"
    assert converted(body(line), 22, 19)[0] == body(line.replace(" nnan", ""))


def test_an_alloca_that_the_bitcode_of_14_would_move_is_refused():
    with pytest.raises(llparse.ConvertError, match="outside the address space"):
        converted(body("alloca i8, addrspace(5)"), 16, 14)


def test_what_only_the_verifier_of_the_target_refuses_is_refused():
    module = llparse.parse(body("store atomic <2 x i8> undef, ptr %p release, align 2"), llvm=22)
    with pytest.raises(llparse.ConvertError, match=r":2:3: error: in LLVM 19, an atomic 'store'"):
        llparse.convert(module, llvm=19)


def test_the_module_can_be_edited_for_its_new_release():
    module = llparse.parse(body("store i32 %n, ptr %p"), llvm=22)
    function = module.functions["f"]
    store = function.instructions[0]
    llparse.convert(module, llvm=14)
    assert function.params[0].users == [store.pointer]
    llparse.Builder(module).before(store).add("load i8, i8* %p")
    with pytest.raises(llparse.EditError, match="needs LLVM 16 or later"):
        function.attributes.add("memory", "none")
    judge.assemble(llparse.unparse(module), 14)


def test_debug_records_and_calls_take_each_others_lines():
    path = corpus.CORPUS / "compiled/linkage-x86_64-O2g.llvm19.ll"
    text = corpus.text_of(path)
    older, _ = converted(text, 19, 16)
    assert older.count("call void @llvm.dbg.") == text.count("#dbg_") > 0
    assert converted(older, 16, 19)[0].count("#dbg_") == text.count("#dbg_")


@pytest.mark.parametrize(("source", "target"), [(14, 22), (22, 14)])
def test_local_imports_move_to_where_the_target_lists_them(source, target, tmp_path):
    (tmp_path / "a.cpp").write_text("namespace n {}\nvoid f() { { using namespace n; } }\n")

    def places(text):
        module = llparse.parse(text)
        (unit,), function = module.named_metadata["llvm.dbg.cu"], module.functions[0]
        return len(unit.imports or ()), len(function.attachments["dbg"].retained_nodes or ())

    texts = {n: corpus.compile_to_ir(tmp_path / "a.cpp", n, "-g") for n in (source, target)}
    result, _ = converted(texts[source], source, target)
    assert places(result) == places(texts[target]) != places(texts[source])


@corpus.over(corpus.USUAL)
@pytest.mark.sampled
def test_compiler_output_converts_to_the_ends_of_the_range(path):
    source = corpus.release_of(path)
    for target in {10: (9, 22), 14: (22,), 19: (16, 23), 22: (19, 14), 23: (22, 16)}[source]:
        converted(corpus.text_of(path), source, target)


@given(
    st.sampled_from(judge.REQUIRED_RELEASES), st.sampled_from(judge.REQUIRED_RELEASES), st.data()
)
def test_a_generated_module_is_converted_or_refused(source, target, data):
    text = data.draw(module_texts(source))
    try:
        converted(text, source, target)
    except llparse.ConvertError:
        may_move_alloca = target == 14 and "addrspace(5)" in text
        assert may_move_alloca or not judge.accepts(text, target)


def test_a_refused_intrinsic_gets_one_error():
    declaration = "declare { float, i32 } @llvm.frexp.f32.i32(float)\n"
    module = llparse.parse(declaration + body("call { float, i32 } @llvm.frexp.f32.i32(float 1.0)"))
    with pytest.raises(llparse.ConvertError) as refusal:
        llparse.convert(module, llvm=14)
    assert [each.message for each in refusal.value.diagnostics] == [
        "'@llvm.frexp' needs LLVM 17 or later, and has no equivalent in 14"
    ]
