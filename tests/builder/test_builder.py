import pickle
from dataclasses import astuple

import pytest

import llparse
from llparse import Builder, EditError, Module, ParseError, ir, parse, unparse
from tests import judge

SQUARE = """\
; keep me
define i32 @square(i32 %x) {
entry:
  %y = mul i32 %x,   %x  ; and me
  ret i32 %y
}
"""
NUMBERED = """\
define i32 @f(i32 %0) {
  %2 = add i32 %0, 1
  ret i32 %2
}
"""
LOOP = """\
define i32 @count(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %j = phi i32 [ 0, %entry ], [ %i, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %j
}
"""
AWKWARD = 'a "name"\\ with\n; @all %sorts, } é'


def opened(text, **options):
    module = parse(text, **options)
    return module, Builder(module), module.functions[0] if module.functions else None


def assembles(module, release=19):
    text = unparse(module)
    assert judge.reprint(text, release) == judge.reprint(unparse(module, "canonical"), release)
    return text


def test_a_declaration_and_a_call_add_only_their_lines():
    module, build, square = opened(SQUARE)
    hook = build.add("declare void @hook(i32)")
    ret = square.instructions[-1]
    call = build.before(ret).add("call void @hook(i32 %v)", v=ret.value)
    assert hook.users == [call]
    assert call.location is None
    assert assembles(module) == (
        SQUARE.replace("  ret", "  call void @hook(i32 %y)\n  ret") + "\ndeclare void @hook(i32)\n"
    )


@pytest.mark.parametrize(("release", "pointer"), [(14, "i8*"), (19, "ptr")])
def test_a_module_can_be_built_from_nothing(release, pointer):
    text = f"""
        source_filename = "new"
        target datalayout = "e-p:32:32"
        target triple = "wasm32-unknown-unknown"
        module asm "nop"
        %pair = type {{ i32, {pointer} }}
        $one = comdat any
        @one = global %pair zeroinitializer, comdat, !note !0
        define i32 @main() #0 {{
          %slot = alloca %pair
          br label %1
          ret i32 0
        }}
        attributes #0 = {{ nounwind "key"="value" }}
        !list = !{{!0, !1}}
        !0 = distinct !{{!0, !1}}
        !1 = !{{!"leaf"}}
    """
    module = Module()
    assert Builder(module).add(text) is module.functions["main"]
    assert module.has_typed_pointers == (release == 14)
    assert judge.reprint(assembles(module, release), release) == judge.reprint(text, release)


def test_a_function_can_be_filled_block_by_block():
    module = Module(llvm=19)
    build = Builder(module)
    function = build.add("declare i32 @pick(i1 %c)")
    entry, yes = function.add_block("entry"), function.add_block("yes")
    build.at_end(entry).add("br i1 %c, label %yes, label %no\nno:\n  ret i32 0")
    cursor = build.at_end(yes)
    total = cursor.add("add i32 1, 2")
    cursor.add("ret i32 %total", total=total)
    assert assembles(module) == (
        "define i32 @pick(i1 %c) {\nentry:\n  br i1 %c, label %yes, label %no\n\n"
        "no:\n  ret i32 0\n\nyes:\n  %0 = add i32 1, 2\n  ret i32 %0\n}\n"
    )


def test_types_constants_and_metadata():
    module, build, _ = opened("%pair = type { i8, i8 }\n@g = global i8 0\n!5 = !{}\n")
    g, pair = module.globals["g"], module.types["pair"]
    assert build.type("[2 x %pair]") is ir.ArrayType(pair, 2)
    assert build.type("%T (i8)", T=build.type("void")).return_type is ir.KeywordType("void")
    assert build.constant("i32 42") is ir.ConstantInt(ir.IntType(32), 42)
    assert build.constant("{ ptr, i8 } { ptr @x, i8 %n }", x=g, n=7).elements[0] is g
    assert build.constant("double %x", x=0.5).value == 0.5
    assert build.constant("[2 x i8] %s", s=b'"\0').data == b'"\0'
    assert build.metadata('!"text"') == "text"
    assert build.metadata("ptr @g") is g
    assert list(build.metadata("!{!s, !n, null}", s="}", n=g)) == ["}", g, None]
    assert build.metadata("!{!5}")[0].location.line == 3
    cycle = build.metadata("!0 = distinct !{!1}\n!1 = !{!0}")
    assert cycle.distinct
    assert cycle[0][0] is cycle
    assert build.metadata('!DIFile(filename: !f, directory: "")', f='a"b').filename == 'a"b'


def test_bound_strings_stay_names():
    module, build, square = opened(SQUARE)
    build.add("@name = global i32 0, comdat\n$name = comdat any\n!name = !{}", name=AWKWARD)
    load = build.at_start(square.blocks[0]).add("%name = load i32, ptr @name", name=AWKWARD)
    again = parse(assembles(module))
    assert load.name == AWKWARD
    assert again.globals[AWKWARD].comdat.name == AWKWARD
    assert again.functions["square"].locals[AWKWARD].pointer is again.globals[AWKWARD]
    assert AWKWARD in again.named_metadata


def test_a_bound_number_can_pick_a_field():
    module, build, square = opened("%s = type { i8, i64 }\n" + SQUARE)
    build.at_start(square.blocks[0]).add(
        "%a = getelementptr %s, ptr null, i32 0, i32 %k\n%b = add i32 %k, %x\n%c = add i32 %x, %k",
        k=1,
    )
    assert "i32 0, i32 1\n  %b = add i32 1, %x\n  %c = add i32 %x, 1\n" in assembles(module)


def test_numbers_are_temporaries_or_else_the_functions_own():
    module, build, function = opened(NUMBERED, llvm=14)
    cursor = build.before(function.instructions[0])
    cursor.add("mul i32 %0, 2")
    cursor.add("%7 = mul i32 %0, 3\n%8 = mul i32 4, 4\n%9 = mul i32 %7, 5")
    assert assembles(module, 14) == (
        "define i32 @f(i32 %0) {\n  %2 = mul i32 %0, 2\n  %3 = mul i32 %0, 3\n"
        "  %4 = mul i32 4, 4\n  %5 = mul i32 %3, 5\n  %6 = add i32 %0, 1\n  ret i32 %6\n}\n"
    )


def test_code_after_a_phi_goes_after_the_last_phi():
    module, build, function = opened(LOOP)
    cursor = build.after(function.locals["i"])
    cursor.add("%a = add i32 %i, %j")
    cursor.add("%b = add i32 %a, 1")
    added = "  %a = add i32 %i, %j\n  %b = add i32 %a, 1\n"
    assert assembles(module) == LOOP.replace("  %next =", added + "  %next =")


def test_labels_split_the_block_and_phis_follow():
    module, build, function = opened(LOOP)
    build.before(function.locals["more"]).add("""
        %odd = trunc i32 %i to i1
        br i1 %odd, label %trap, label %rest
      trap:
        unreachable
      rest:
        %twice = add i32 %i, %i
    """)
    added = (
        "  %odd = trunc i32 %i to i1\n  br i1 %odd, label %trap, label %rest\n\n"
        "trap:\n  unreachable\n\nrest:\n  %twice = add i32 %i, %i\n"
    )
    expected = LOOP.replace("  %more =", added + "  %more =").replace(", %loop ]", ", %rest ]")
    assert assembles(module) == expected


def test_an_intrinsic_is_declared_when_it_is_first_called():
    module, build, square = opened(SQUARE, llvm=14)
    for _ in range(2):
        build.at_start(square.blocks[0]).add("call i32 @llvm.ctpop.i32(i32 %x)")
    assert assembles(module, 14).endswith("}\n\ndeclare i32 @llvm.ctpop.i32(i32)\n")


def test_a_call_gets_the_location_that_llvm_requires():
    module = llparse.load("corpus/compiled/machine-x86_64-O0g.llvm19.ll")
    callee = next(f for f in module.functions if "dbg" in f.attachments)
    arguments = ", ".join(f"{each.type} poison" for each in callee.params)
    text = f"call %R @f({arguments})"
    call = Builder(module).at_start(callee.blocks[0]).add(text, f=callee, R=callee.return_type)
    assert call.attachments["dbg"].scope is callee.attachments["dbg"]
    assembles(module)


def test_a_module_without_pointers_takes_typed_ones():
    module, build, square = opened(SQUARE)
    build.add("@table = global i32 (i32)* @square")
    assert module.llvm == 14
    assert square.type.pointee is square.value_type
    assembles(module, 14)


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("%a = add i32 %x, 1\n  %b = add i32 %a, %z", (2, 20), "undefined value '%z'"),
        ("%a = add i64 %x, 1", (1, 14), "'%x' has the type 'i32', not 'i64'"),
        ("%a = ad i32 1, 1", (1, 6), "did you mean 'add'"),
        ("%y = add i32 1, 1", (1, 1), "already has a %y"),
        ("add i32 %other, 1", (1, 9), "belongs to another module"),
        ("call void @sqare()", (1, 11), "did you mean '@square'"),
        ("call void @llvm.trap() nounwnd", (1, 24), "did you mean 'nounwind'"),
        ("call void @llvm.trap() #4", (1, 24), "undefined attribute group"),
        ("fence seq_cst, !k !nothing", (1, 19), "undefined keyword argument"),
        ("unreachable", (1, 1), "must come last"),
        ("add i32 1, 1\nphi i32 [ 1, %entry ]", (2, 1), "'phi' cannot come after the 'add'"),
        ("next:\n  add i32 1, 1", (1, 1), "needs a terminator"),
        ("or disjoint i32 1, 2", (1, 1), "needs LLVM 18 or later"),
        ("declare void @f()", (1, 1), "cannot come inside a function"),
    ],
)
def test_refused_code_is_located_and_changes_nothing(text, place, message):
    module, build, square = opened(SQUARE, llvm=16)
    other = parse(SQUARE).functions[0].params[0]
    with pytest.raises(EditError, match=message) as caught:
        build.at_start(square.blocks[0]).add(text, other=other)
    assert isinstance(caught.value, ParseError)
    assert astuple(pickle.loads(pickle.dumps(caught.value)).diagnostics[0])[2:5] == (
        "<snippet>",
        *place,
    )
    assert unparse(module) == SQUARE
    assert len(module.functions) == 1


@pytest.mark.parametrize(
    ("method", "text", "place", "message"),
    [
        ("add", 'target triple = "x"\n@a = global i8 0\ndeclare void @square()', (3, 1), "already"),
        ("add", "@a = global i8* null\n@b = global i8 1.0", (2, 16), "cannot have the type"),
        ("add", "^0 = flags: 8", (1, 1), "only be read from a file"),
        ("constant", "i32 @square", (1, 5), "has the type 'ptr'"),
        ("constant", "i32 1, !a !{}", (1, 6), "end of the snippet"),
        ("constant", "42", (1, 1), "expected a type"),
        ("type", "{ i8, %gone }", (1, 7), "undefined type"),
        ("metadata", "!{!9}", (1, 3), "undefined metadata"),
        ("metadata", "!{}\n@a = global i8 0", (2, 1), "end before this"),
    ],
)
def test_other_refused_snippets_are_located_and_change_nothing(method, text, place, message):
    module, build, _ = opened(SQUARE)
    with pytest.raises(EditError, match=message) as caught:
        getattr(build, method)(text)
    assert astuple(caught.value.diagnostics[0])[3:5] == place
    assert unparse(module) == SQUARE
    assert (module.triple, module.has_typed_pointers, len(module.globals)) == ("", False, 0)


@pytest.mark.parametrize(
    ("method", "text", "column", "message"),
    [
        ("type", "", 1, "expected a type, found nothing"),
        ("type", "int", 1, "expected a type, found 'int'; did you mean 'i32'?"),
        ("type", "i32 i8", 5, "expected the end of the snippet, found 'i8'"),
        ("type", "i32 ret void", 5, "expected the snippet to end before this"),
        ("constant", "; nothing", 10, "expected a type and a value, found nothing"),
        (
            "constant",
            "%x",
            1,
            "use of undefined value '%x'; if it is defined later, write its type",
        ),
        ("metadata", "name", 1, "expected metadata, found 'name'"),
        ("metadata", "null, null", 5, "expected one piece of metadata; a tuple is written !{...}"),
        ("metadata", "!{} @g = global i8 0", 5, "expected the snippet to end before this"),
    ],
)
def test_error_in_a_type_a_constant_or_metadata(method, text, column, message):
    with pytest.raises(ParseError) as caught:
        getattr(Builder(Module()), method)(text)
    assert [(each.column, each.message) for each in caught.value.diagnostics] == [(column, message)]


def test_types_and_metadata_can_have_comments():
    builder = Builder(Module())
    assert builder.type("void ; no result") is builder.type("void")
    assert builder.metadata("; a new identity\r\ndistinct !{}").distinct


def test_definitions_can_follow_the_metadata_that_uses_them():
    node = Builder(Module()).metadata('!{!1}\n!1 = !{!"inner"}')
    assert list(node[0]) == ["inner"]


def test_shape_of_a_snippet_is_no_statement():
    Builder(Module()).constant("i32 1")
    with pytest.raises(ParseError, match="found 'i32'"):
        parse("i32 1")
