"""Conversion to and from releases 7 to 13. The target's llvm-as judges each result."""

import pytest

import llparse
from tests import judge
from tests.conversion.test_convert import body, converted

TYPED = "define void @f(i32* %p, i32 %n)"
SPLAT = "shufflevector (T insertelement (T undef, i32 1, i32 0), T undef, T zeroinitializer)"


def node(text):
    return f"!n = !{{!0}}\n!0 = {text}\n"


# The source and its text, the target, and a part of what the target's llvm-dis prints.
RESPELT = {
    "byval down": (22, "declare void @f(ptr byval(i64))", 7, "(i64* byval)"),
    "sret up": (10, "declare void @f(i64* sret)", 22, "(ptr sret(i64))"),
    "asm down": (
        *(22, body('call void asm "", "=*m"(ptr elementtype(i16) %p)')),
        *(10, '"=*m"(i16* %'),
    ),
    "asm up": (
        *(10, body('call void asm "", "=*m"(i32* %p)', head=TYPED)),
        *(22, "(ptr elementtype(i32) %p)"),
    ),
    "poison": (22, "@g = global [2 x i8] [i8 1, i8 poison]", 11, "[i8 1, i8 undef]"),
    "fneg": (22, body("%a = fneg nnan float 1.0"), 7, "%a = fsub nnan float -0.0"),
    "frozen undef": (22, body("%a = freeze i8 undef", "store i8 %a, ptr %p"), 9, "store i8 0,"),
    "atomic alignment": (
        *(22, body("atomicrmw add ptr %p, i8 1 seq_cst, align 4")),
        *(12, "i8 1 seq_cst\n"),
    ),
    "failure ordering": (
        *(22, body("cmpxchg ptr %p, i8 1, i8 2 monotonic seq_cst")),
        *(12, "seq_cst seq_cst"),
    ),
    "release and acquire": (
        *(22, body("cmpxchg ptr %p, i8 1, i8 2 release acquire")),
        *(12, "release acquire"),
    ),
    "numbers": (22, "define void @f(i8 %0) {\nbr label %2\n2:\nret void\n}", 7, "; <label>:2:"),
    "frame pointer down": (
        *(22, 'declare void @f() "frame-pointer"="all"'),
        *(7, '"no-frame-pointer-elim"="true"'),
    ),
    "frame pointer up": (
        *(7, 'declare void @f() "no-frame-pointer-elim"="true"'),
        *(22, '"frame-pointer"="all"'),
    ),
    "null pointers": (22, "declare void @f() null_pointer_is_valid", 10, '-is-valid"="true"'),
    "comdat": (22, "$g = comdat nodeduplicate\n@g = global i8 0, comdat", 12, "noduplicates"),
    "two fields": (
        7,
        "@llvm.global_ctors = appending global [1 x { i32, void ()* }]"
        " [{ i32, void ()* } { i32 1, void ()* @f }]\ndeclare void @f()",
        *(22, "{ i32 1, ptr @f, ptr null }"),
    ),
    "scalable splat": (
        *(11, body(f"%a = add T undef, {SPLAT}".replace("T", "<vscale x 2 x i32>"), head=TYPED)),
        *(10, "= shufflevector"),
    ),
    "tag": (
        22,
        node("!DIDerivedType(tag: DW_TAG_immutable_type, baseType: null)"),
        13,
        "const_type",
    ),
    "class": (22, node("!DICompositeType(tag: DW_TAG_class_type)"), 11, '"<unknown>"'),
    "enumerator": (
        22,
        node("!DICompositeType(tag: DW_TAG_enumeration_type, elements: !1)")
        + f'!1 = !{{!2}}\n!2 = !DIEnumerator(name: "a", value: {2**100})',
        *(10, "= !{}"),
    ),
    "globals": (22, 'target datalayout = "e-A5-G1"', 11, '"e-A5"'),
    "subrange": (22, node("!DISubrange(lowerBound: 1, upperBound: 3)"), 10, "count: 3"),
    "subprogram": (
        *(22, node('!DISubprogram(name: "f", spFlags: DISPFlagLocalToUnit)')),
        *(7, "isLocal: true, isDefinition: false"),
    ),
}


@pytest.mark.parametrize("name", RESPELT)
def test_what_the_target_lacks_is_respelt(name):
    source, text, target, expected = RESPELT[name]
    judge.assemble(text, source)
    assert expected in judge.reprint(converted(text, source, target)[0], target)


SCOPES = "!0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}\n"
DECLARATION = "call void @llvm.experimental.noalias.scope.decl(metadata !0)"
ACCESS = "store i8 0, ptr %p, !noalias !0"
# The text, the target, the promise, and whether the target may keep it.
PROMISES = [
    ("declare void @f(ptr nonnull)", 11, "nonnull", False),
    ("declare void @f(ptr noundef nonnull)", 10, "nonnull", True),
    (body("load i8, ptr %p, !range !{i8 0, i8 2}"), 13, "!range", False),
    (body("load i8, ptr %p, !range !{i8 0, i8 2}, !noundef !{}"), 13, "!range", True),
    (body("inttoptr i8 1 to ptr, !dereferenceable !{i64 1}"), 9, "!dereferenceable", False),
    (body(DECLARATION, ACCESS) + SCOPES, 11, "!noalias", True),
    (body("br label %b", "b:", DECLARATION, ACCESS) + SCOPES, 11, "!noalias", False),
]


@pytest.mark.parametrize(("text", "target", "promise", "is_kept"), PROMISES)
def test_a_promise_goes_where_it_would_mean_more(text, target, promise, is_kept):
    result, warnings = converted(text, 22, target)
    assert (promise in result) == is_kept
    assert any(f"'{promise}'" in each for each in warnings) != is_kept


@pytest.mark.parametrize(
    ("text", "target", "message"),
    [
        (body('callbr i8 asm "", "=r"() to label %b []', "b:"), 10, "result needs LLVM 11"),
        (body(f"add T undef, {SPLAT}".replace("T", "<vscale x 2 x i32>")), 9, "needs LLVM 10"),
        ("declare void @f(bfloat)", 10, "'bfloat' needs LLVM 11 or later"),
        ("declare void @f(ptr byref(i8))", 11, "'byref' needs LLVM 12 or later"),
        (body("atomicrmw add ptr %p, i32 1 seq_cst, align 2"), 12, "needs LLVM 13 or later"),
        (body("call i8 @llvm.smul.fix(i8 1, i8 2, i32 1)"), 7, "'@llvm.smul.fix' needs LLVM 8"),
    ],
)
def test_what_has_no_equivalent_is_refused(text, target, message):
    with pytest.raises(llparse.ConvertError, match=message):
        converted(text, 22, target)


def test_a_dropped_field_is_named_with_its_kind_of_node():
    text = node('!DIFile(filename: "a", directory: "")')
    text += '!m = !{!1}\n!1 = !DIModule(scope: null, name: "m", file: !0)\n'
    assert converted(text, 22, 10)[1] == ["dropped the field 'file' of DIModule in 1 place"]
