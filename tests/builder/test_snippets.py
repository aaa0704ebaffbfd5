"""Snippets whose values bring their types. Each is added twice, as the second is a prepared one."""

import re

import pytest

import llparse
from llparse import ir
from tests import corpus, judge

START = """\
%pair = type { i32, [4 x i8] }
@table = global [2 x i32] zeroinitializer
declare fastcc signext i8 @narrow(i8 zeroext, double)
declare i32 @printf(i8*, ...)
declare void @none()
define i32 @f(i32 %a, i32 %b, i1 %c, i32* %p, %pair* %s) {
entry:
  ret i32 0
other:
  ret i32 1
}
"""


class Scene:
    def __init__(self, release=14):
        self.text = START if release < 15 else re.sub(r"%?\w+\*", "ptr", START)
        self.module = llparse.parse(self.text, llvm=release)
        self.build, self.f = llparse.Builder(self.module), self.module.functions["f"]
        self.a, self.b, self.c, self.p, self.s = self.f.params
        self.entry, self.other = self.f.blocks
        self.place = self.build.before(self.entry.terminator)

    def __getitem__(self, name):
        return self.module.get(name)


@pytest.mark.parametrize(
    ("text", "bind", "expected"),
    [
        ("add nsw %x, %y", lambda s: {"x": s.a, "y": s.b}, "add nsw i32 %a, %b"),
        ("add %x, %y", lambda s: {"x": s.a, "y": 7}, "add i32 %a, 7"),
        ("sub %zero, %x", lambda s: {"zero": 0, "x": s.a}, "sub i32 0, %a"),
        ("select %c, %n, %b", lambda s: {"n": 1}, "%c, i32 1, i32 %b"),
        ("freeze <2 x i8> <%all>", lambda s: {"all": [1, 255]}, "<i8 1, i8 -1>"),
        ("icmp slt %a, %b", lambda s: {}, "icmp slt i32 %a, %b"),
        ("store %v, %to", lambda s: {"v": s.a, "to": s.p}, "store i32 %a, i32* %p"),
        ("store i32 %v, %p, align %n", lambda s: {"v": 1, "n": 4}, "store i32 1, i32* %p, align 4"),
        ("alloca [%n x i8], align %k", lambda s: {"n": 16, "k": 8}, "alloca [16 x i8], align 8"),
        ("alloca %pair, %a", lambda s: {}, "alloca %pair, i32 %a"),
        ("load atomic i32, %p seq_cst, align 4", lambda s: {}, "i32* %p seq_cst, align 4"),
        ("zext %x to %t", lambda s: {"x": s.c, "t": ir.IntType(8)}, "zext i1 %c to i8"),
        ("select %c, %a, %x", lambda s: {"x": s.build.constant("i32 3")}, "i32 %a, i32 3"),
        ("%0 = load i32, %p\n%1 = mul %0, %0\nstore %1, %p", lambda s: {}, "store i32 %"),
        ("call %it()", lambda s: {"it": s["none"]}, "call void @none()"),
        ("call @none(%args)", lambda s: {"args": []}, "call void @none()"),
        (
            "call %it(%args)",
            lambda s: {"it": s["narrow"], "args": [1, 0.5]},
            "call fastcc signext i8 @narrow(i8 zeroext 1, double 5.000000e-01)",
        ),
        (
            "tail call @printf(%text, %rest)",
            lambda s: {"text": s["hi"] or s.build.string("%d", "hi"), "rest": (s.a, s.p)},
            "call i32 (i8*, ...) @printf(i8* bitcast ([3 x i8]* @hi to i8*), i32 %a, i32* %p)",
        ),
        ("getelementptr %pair, %s, %at", lambda s: {"at": [0, 1, s.a]}, "i64 0, i32 1, i32 %a"),
        (
            "extractvalue %v, %at",
            lambda s: {"v": s.build.constant("%pair undef"), "at": [1, 3]},
            "undef, 1, 3",
        ),
        ("getelementptr [2 x i32], @table, i32 0, %a", lambda s: {}, "[2 x i32]* @table, i32 0"),
    ],
)
def test_a_value_brings_its_type(text, bind, expected):
    scene = Scene()
    for _ in range(2):
        assert expected in str(scene.place.add(text, **bind(scene)))
    assert llparse.verify(scene.module) == []
    judge.assemble(str(scene.module), 14)


def test_blocks_and_lists_of_pairs():
    s = Scene(19)
    join = s.f.add_block("join")
    s.entry.terminator.erase()
    s.other.terminator.erase()
    s.build.at_end(s.entry).add("switch %a, %other [%cases]", cases=[(1, join), (2, s.other)])
    s.build.at_end(s.other).add("br %to", to=join)
    end = s.build.at_end(join)
    phi = end.add("phi %ways", ways=[(s.a, s.entry), (5, s.other)])
    end.add("br %c, %join, %next\nnext:\n  ret %v", v=phi)
    phi.incoming.append((phi, join))
    assert "phi i32 [ %a, %entry ], [ 5, %other ], [ %0, %join ]" in judge.reprint(
        str(s.module), 19
    )


def test_numbers_and_lists_in_types_constants_and_metadata():
    build = Scene(19).build
    i8 = ir.IntType(8)
    assert str(build.type("<%n x %t>", n=4, t=i8)) == "<4 x i8>"
    assert str(build.type("{ %fields }", fields=[i8, i8])) == "{ i8, i8 }"
    items = [ir.ConstantInt(i8, each) for each in (1, 2)]
    assert str(build.constant("[%n x i8] [%items]", n=2, items=items)) == "[2 x i8] [i8 1, i8 2]"
    assert build.metadata('!DIBasicType(name: "int", size: %bits)', bits=32).size == 32


@pytest.mark.parametrize(
    ("text", "bindings", "column", "words"),
    [
        ("add %a, %typo", {}, 9, "undefined value '%typo'"),
        ("add %typo, %a", {}, 5, "undefined value '%typo'"),
        ("add %n, %n", {"n": 1}, 5, "write a type before it"),
        ("and %c, %n", {"n": 2}, 9, "does not fit in 'i1'"),
        ("fneg float %n", {"n": 1e300}, 12, "does not fit in 'float'"),
        ("call @printf(%all)", {"all": [None]}, 14, "'all[0]' is bound to None"),
        ("add %a, %c", {}, 9, "has the type 'i1', not 'i32'"),
        ("call %p(%a)", {}, 6, "write the type of the result"),
        ("call @none(%args)", {"args": [1]}, 12, "write a type before it"),
        ("store %a, %p, align %n", {"n": 3}, 15, "power of two"),
        ("load %Typo, %p", {}, 6, "undefined type '%Typo'"),
    ],
)
def test_errors_point_into_the_text_as_it_was_written(text, bindings, column, words):
    scene = Scene(19)
    with pytest.raises(llparse.EditError) as caught:
        scene.place.add(text, **bindings)
    (error,) = caught.value.diagnostics
    assert (error.column, error.excerpt.splitlines()[0]) == (column, text)
    assert words in error.message
    assert str(scene.module) == scene.text


def test_a_prepared_snippet_is_checked_each_time():
    s, other = Scene(19), Scene(19)
    gone = s.place.add("%it = add %x, 1", x=s.a, it="first")
    s.place.add("%it = add %x, 1", x=s.a, it="second")
    gone.erase()
    before = str(s.module)
    for x, name in [(gone, "new"), (other.a, "new"), (s.a, "second"), (s.a, ""), (s.p, "new")]:
        with pytest.raises(llparse.EditError):
            s.place.add("%it = add %x, 1", x=x, it=name)
    with pytest.raises(llparse.EditError, match="cannot come after"):
        s.build.at_end(s.entry).add("%it = add %x, 1", x=s.a, it="new")
    assert str(s.module) == before


def test_a_prepared_snippet_follows_what_it_names():
    s = Scene(19)
    text = "call @narrow(%args)"
    s.place.add(text, args=[1, 1.0])
    s["narrow"].calling_convention = "coldcc"
    assert s.place.add(text, args=[1, 1.0]).calling_convention == "coldcc"
    s["narrow"].name, s["none"].name = "old", "narrow"
    with pytest.raises(llparse.EditError, match="takes 0 arguments"):
        s.place.add(text, args=[s.a, s.b])
    with pytest.raises(llparse.EditError):
        s.place.add(text, args=[1, 1.0])

    s.place.add("add %a, 1")
    s.a.name, s.b.name = "former", "a"
    assert s.place.add("add %a, 1").lhs is s.b
    assert [s.place.add("alloca i8, align %n", n=n).align for n in (2, 4, 2)] == [2, 4, 2]


def test_what_an_undone_transaction_made_is_not_used_again():
    s = Scene(19)
    with pytest.raises(KeyError), s.module.transaction():  # noqa: PT012
        s.build.declare("void @made()")
        s.place.add("call @made()")
        raise KeyError
    with pytest.raises(llparse.EditError, match="undefined"):
        s.place.add("call @made()")


def test_a_prepared_snippet_narrows_the_releases_again():
    module = llparse.parse("define void @f(i8 %a) {\n  ret void\n}\n")
    for _ in range(2):
        added = (
            llparse.Builder(module)
            .at_start(module.functions["f"].blocks[0])
            .add("or disjoint %a, 1")
        )
        assert module.llvm == 18
        added.erase()
        assert module.llvm < 18


@pytest.mark.parametrize(
    "name", ["classes-x86_64-O2g.llvm22", "exceptions-msvc-O2g.llvm14", "machine-x86_64-O2.llvm14"]
)
def test_the_text_of_an_instruction_reads_back(name):
    module = llparse.load(corpus.CORPUS / f"compiled/{name}.ll")
    build = llparse.Builder(module)
    for function in list(module.functions)[:12]:
        for at, each in enumerate(function.instructions):
            if at % 3 == 0:
                each.attachments["note"] = ir.MDTuple(distinct=True)
            if at % 4 == 0 and each.type is not build.type("void"):
                each.name = f"named{at}"
            copy = build.before(each).add(str(each))
            operands = [each if operand is copy else operand for operand in copy.operands]
            assert (copy.opcode, copy.type) == (each.opcode, each.type)
            assert list(map(str, operands)) == list(map(str, each.operands))
            assert dict(copy.attachments) == dict(each.attachments)
            copy.erase()


def test_declare_string_and_unique_names():
    s = Scene(19)
    puts = s.build.declare("i32 @puts(ptr)")
    assert s.build.declare("declare i32 @puts(ptr)") is puts
    with pytest.raises(llparse.EditError, match="exists already"):
        s.build.declare("void @puts(ptr)")
    with pytest.raises(llparse.EditError):
        s.build.declare("void @one() declare void @two()")
    first, second = s.build.string('é"\n'), s.build.string(b"\xff")
    printed = judge.reprint(str(s.module), 19)
    assert '@.str = private unnamed_addr constant [5 x i8] c"\\C3\\A9\\22\\0A\\00"' in printed
    assert (first.name, second.name) == (".str", ".str.1")
    assert (s.module.unique_name("f"), s.module.unique_name("g")) == ("f.1", "g")
    assert (s.f.unique_name("a"), s.f.unique_name("z")) == ("a.1", "z")


@pytest.mark.parametrize("release", [14, 19])
def test_define_gives_a_declared_function_its_body(release):
    s = Scene(release)
    narrow, call = s["narrow"], s.place.add("call @narrow(%args)", args=[1, 1.0])
    with pytest.raises(llparse.EditError, match="declared differently"):
        s.build.add("define i8 @narrow(i8, double) {\n  ret i8 0\n}")
    text = """\
; The narrow way.
define internal fastcc i8 @narrow(i8 %x, double %r) nounwind {
  %y = call @narrow(%x, %r) ; again
  ret %y
}"""
    assert s.build.add(text) is narrow is call.callee is narrow.instructions[0].callee
    assert "; The narrow way.\ndefine internal fastcc i8 @narrow(i8 %x, double %r)" in str(s.module)
    assert "double %r) ; again\n" in str(s.module)
    judge.assemble(str(s.module), release)
    with pytest.raises(llparse.EditError, match="already has"):
        s.build.add(text)


def test_unnamed_values_show_their_number_and_line():
    module = llparse.parse(
        "@0 = global i8 0\ndefine void @f(i8) {\n  br label %2\n2:\n  ret void\n}\n"
    )
    function = module.functions["f"]
    assert repr(list(function.blocks)) == "[<Block %1 on line 3>, <Block %2 on line 4>]"
    values = function.params[0], function, module.globals[0], ir.ConstantInt(ir.IntType(8), 42)
    assert [each.reference for each in values] == ["%0", "@f", "@0", "42"]
    with pytest.raises(llparse.EditError, match="%2 on line 4 still has 1 user"):
        function.blocks[1].erase()
