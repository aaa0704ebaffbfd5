import copy
import pickle
import re
from dataclasses import replace
from pathlib import Path

import pytest

import llparse
from llparse import Diagnostic
from llparse.messages import ERROR_CODES, WARNING_CODES


def body(*lines):
    return "define i32 @f(i32 %x, ptr %p) {\n" + "".join(f"  {line}\n" for line in lines) + "}\n"


RET = "ret i32 0"
# The text at fault is between « and ».
EXAMPLES = [
    ("not-ir", "«»\0a\0b\0c\0d"),
    ("too-deep", "@g = external global " + "{" * 200 + "«{»" + "}" * 201),
    ("byte-order-mark", "\ufeff«»declare void @f()"),
    (
        "merge-conflict",
        body("%y = add i32 %x, 1\n«<<<<<<< HEAD", f"{RET}\n=======", "ret i32 1\n>>>>>>> topic»"),
    ),
    ("merge-conflict", "declare void @f()\r\n«=======»\r\n"),
    ("syntax-error", body("%y = «ad» i32 %x, 1", RET)),
    ("syntax-error", "@g = global i32«»\n"),
    ("obsolete-syntax", body("%y = «load» i32* %p", RET)),
    ("wrong-release", body("%y = «or disjoint i32 %x, 1»", RET)),
    ("unknown-word", "declare void @f() «nounwnd»"),
    ("undefined-name", body('ret i32 «%"größe 1"»')),
    ("redefinition", "@g = global i8 0\n«@g» = global i8 0"),
    ("misnumbered", body("«%7» = add i32 1, 1", RET)),
    ("type-mismatch", body("%y = fadd i32 «%x», 1", RET)),
    ("type-mismatch", body("ret i32 «%p»")),
    ("invalid-statement", "@g = global [2 x i8] «[i8 1,\n  i8 2, i8 3]», align 1"),
    ("invalid-global", "@g = «common» global i8 1"),
    ("invalid-signature", "declare void @f(i32 «nonnull»)"),
    ("invalid-instruction", body("«store atomic i7 0, ptr %p seq_cst, align 1»", RET)),
    ("invalid-call", body("call i32 @f(i32 «nonnull» 0, ptr %p)", RET)),
    ("invalid-intrinsic", body("call i8 «@llvm.trap»()", RET) + "declare void @llvm.trap()"),
    ("invalid-control-flow", "define void @f() {\nentry:\n  br label «%entry»\n}"),
    ("invalid-phi", body("br label %b\nb:", "%a = add i32 0, 0", "«%y = phi i32 [0, %0]»", RET)),
    ("use-before-definition", body("%a = add i32 «%b», 1", "%b = add i32 1, 1", RET)),
    ("invalid-exception-handling", body("«resume i32 0»")),
    ("invalid-metadata", body("%v = load i32, ptr %p, «!nonnull» !{}", RET)),
    ("invalid-use-list-order", "@g = global i8 0\n«uselistorder ptr @g, {1, 0}»"),
    ("invalid-summary", '^0 = «module:» (path: "a")'),
    ("invalid-debug-info", "«!llvm.dbg.cu = !{!0}» ; one\n!0 = !{}"),
    ("unknown-intrinsic", "declare void «@llvm.nonsense»()"),
]


def findings(tmp_path, text, llvm=17):
    (tmp_path / "a.ll").write_bytes(text.encode())
    return llparse.check_file(tmp_path / "a.ll", llvm=llvm)


def place(before):
    lines = before.removeprefix("\ufeff").replace("«", "").split("\n")
    return len(lines), len(lines[-1]) + 1


@pytest.mark.parametrize(("code", "marked"), EXAMPLES, ids=[code for code, _ in EXAMPLES])
def test_code_and_range(tmp_path, code, marked):
    [found] = findings(tmp_path, re.sub("[«»]", "", marked))
    assert (found.code, found.severity) == (code, "warning" if code in WARNING_CODES else "error")
    assert (found.line, found.column) == place(marked.partition("«")[0])
    assert (found.end_line, found.end_column) == place(marked.partition("»")[0])


def test_a_warning_about_mixed_pointers_has_its_own_code(tmp_path):
    [found] = findings(tmp_path, "@a = global i8 0\n@b = global i32* @a", llvm=None)
    assert (found.code, found.severity, found.end_column) == ("mixed-pointers", "warning", 20)


def test_a_marker_in_a_string_is_no_conflict(tmp_path):
    assert findings(tmp_path, 'module asm "\n=======\n"\n') == []


def test_transforms_give_codes():
    module = llparse.parse(body("%y = or disjoint i32 %x, 1", RET))
    assert [each.code for each in llparse.convert(module, llvm=17)] == ["lossy-conversion"]
    with pytest.raises(llparse.ConvertError) as refusal:
        llparse.convert(llparse.parse('declare void @f(target("a"))'), llvm=15)
    assert [each.code for each in refusal.value.diagnostics] == ["not-convertible"]
    one, other = (llparse.parse(f'target triple = "{each}"') for each in ("x86_64", "aarch64"))
    assert [each.code for each in llparse.link(one, other)] == ["link-mismatch"]


def test_the_manual_lists_every_code():
    page = (Path(__file__).parents[1] / "docs/diagnostics.md").read_text()
    listed = re.findall(r"^\| `([-a-z]+)` \|", page, re.MULTILINE)
    assert listed == [*WARNING_CODES, *ERROR_CODES]


def test_findings_with_different_codes_differ():
    first, second = (Diagnostic("error", "wrong", "a.ll", code=e) for e in ("too-deep", "not-ir"))
    assert len({first, second, replace(first)}) == 2
    with pytest.raises(AttributeError):
        first.code = "other"


def test_copies_of_a_diagnostic_keep_its_code_and_range():
    found = Diagnostic("error", "wrong", "a.ll", 1, 2, code="too-deep", end_line=3, end_column=4)
    pickled = [pickle.loads(pickle.dumps(found, protocol)) for protocol in (0, 2, 5)]
    for each in (*pickled, copy.deepcopy(found), replace(found, path="b.ll")):
        assert (each.code, each.end_line, each.end_column) == ("too-deep", 3, 4)
