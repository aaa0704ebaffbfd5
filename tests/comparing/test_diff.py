"""`diff` misses nothing that LLVM keeps, and reports a change once."""

import json
import random
import re
import subprocess
from pathlib import Path

import pytest

import llparse
from llparse import ir
from llparse.pairing import equal_items
from llparse.testing.generator.dice import Dice
from tests import corpus, judge
from tests.cli.conftest import cli, files  # noqa: F401  # They are fixtures.
from tests.ir.edits.actions import SAFE
from tests.ir.edits.session import apply

TEXT = """\
target triple = "x86_64-pc-linux-gnu"
@g = internal global [2 x i32] [i32 1, i32 2]
define i32 @f(ptr %p, i32 %n) nounwind {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = load i32, ptr %p, align 4
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0, !prof !2
done:
  ret i32 %v
}
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
!2 = !{!"branch_weights", i32 9, i32 1}
"""
CHANGES = {
    "An opcode": ("add i32", "mul i32"),
    "A constant operand": ("%i, 1", "%i, 2"),
    "A predicate": ("slt", "ult"),
    "An added function": ("!0 = ", "define void @h() { ret void }\n!0 = "),
    "A flag": ("add i32", "add nsw i32"),
    "An alignment": ("align 4", "align 1"),
    "A volatile access": ("load", "load volatile"),
    "A function attribute": ("nounwind", "cold"),
    "A linkage": ("define", "define weak"),
    "An initializer": ("i32 2]", "i32 3]"),
    "A loop hint": ("i32 4}", "i32 8}"),
    "Branch weights": ("i32 9", "i32 7"),
    "The triple": ("x86_64", "aarch64"),
}
LARGE = corpus.CORPUS / "compiled/classes-x86_64-O2g.llvm22.ll"


def diff(old, new, **options):
    return llparse.diff(llparse.parse(old), llparse.parse(new), **options)


@pytest.mark.parametrize("change", CHANGES)
def test_the_manual_compares_us_with_llvm_diff(change, tmp_path):
    texts = TEXT, TEXT.replace(*CHANGES[change], 1)
    paths = tmp_path / "old.ll", tmp_path / "new.ll"
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    done = subprocess.run([judge.tool("llvm-diff", 22), *paths], capture_output=True, check=False)
    heading = "- Both see: " if done.stderr else "- Only llparse sees: "
    listed = (corpus.ROOT / "docs/comparing.md").read_text().split(heading)[1].split(".")[0]
    assert change.lower() in listed.split(", ")
    assert len(diff(*texts)) == 1


@corpus.over(corpus.WRITTEN + corpus.COMPILED[::9])
@pytest.mark.sampled
def test_a_module_differs_just_when_llvm_prints_it_differently(path):
    release = corpus.release_of(path)
    text = judge.reprint(corpus.text_of(path), release)
    old = llparse.parse(text, llvm=release)

    def meaning(module):
        """Without local names, and with the order of the old module, LLVM's text is comparable."""
        module = llparse.clone(module)
        for function in module.functions:
            for local in list(function.locals.values()):
                if not any(isinstance(each, ir.BlockAddress) for each in local.users):
                    local.name = None
        return re.sub(r" *; preds = .*", "", judge.reprint(str(module), release))

    before = meaning(old)
    edits = {
        k: v for k, v in SAFE.items() if k not in ("move_global", "rename_local", "set_comments")
    }
    for seed in range(3):
        new = llparse.parse(text, llvm=release)
        apply(new, edits, Dice(f"{path.name}{seed}"))
        if not llparse.verify(new):
            after = meaning(new)
            printed = llparse.parse(judge.reprint(str(new), release), llvm=release)
            assert bool(llparse.diff(old, printed)) == (after != before)


def test_names_numbers_order_and_copies_of_nodes_do_not_count():
    old, new = llparse.load(LARGE), llparse.load(LARGE)
    for function in list(new.functions):
        function.move_before(new.functions[0])
        for at, each in enumerate((*function.params, *function.blocks)):
            each.name = f"name{at}"
        for each in function.instructions:
            if location := each.attachments.get("dbg"):
                each.attachments["dbg"] = location if location.distinct else location.copy()
    assert llparse.diff(old, llparse.parse(str(new))) == []


@pytest.mark.parametrize("name", ["classes-x86_64-O0.llvm14", "classes-x86_64-O2g.llvm22"])
def test_one_copied_instruction_is_one_difference(name):
    """A copy is the hardest to tell from its original, above all in the repetitive code of -O0."""
    old, new = (llparse.load(corpus.CORPUS / f"compiled/{name}.ll") for _ in range(2))
    dice, build, expected = random.Random(0), llparse.Builder(new), []
    for function in new.functions:
        if code := [
            each for each in function.instructions if each.opcode in ("load", "store", "alloca")
        ]:
            original = dice.choice(code)
            dice.choice([build.before, build.after])(original).copy([original])
            expected.append(("added", function.name))
    assert [(each.kind, each.symbol) for each in llparse.diff(old, new)] == expected
    assert {each.kind for each in llparse.diff(new, old)} == {"removed"}


def test_one_changed_node_is_one_difference():
    old, new = llparse.load(LARGE), llparse.load(LARGE)
    for cls, field in [
        (ir.DIBasicType, "size"),
        (ir.DISubprogram, "line"),
        (ir.DIDerivedType, "line"),
    ]:
        for node in random.Random(0).sample(new.nodes(cls), 3):
            value = getattr(node, field)
            setattr(node, field, value + 1)
            (difference,) = llparse.diff(old, new)
            assert (difference.new, difference.old.location) == (node, node.location)
            assert llparse.diff(old, new, ignore=["debug"]) == []
            setattr(node, field, value)


def test_a_use_of_another_node_is_blamed_on_its_user():
    loads = "".join(f"  load i8, ptr %p, !note !{each}\n" for each in (0, 0, 1, 1))
    nodes = "!0 = distinct !{}\n!1 = distinct !{}\n"
    text = f"define void @f(ptr %p) {{\n{loads}  ret void\n}}\n{nodes}"
    (difference,) = diff(
        text + "!n = !{!0, !1}", text.replace("!note !0", "!note !1", 1) + "!n = !{!0, !1}"
    )
    assert (difference.kind, difference.old_location.line) == ("changed", 2)


def test_spellings_of_one_constant_or_alignment_do_not_count():
    text = "@g = global { [1 x i8], i8 } { [1 x i8] [i8 97], i8 zeroinitializer }\n"
    text += "define void @f() memory(read, argmem: read) {\n  alloca i64, i32 1\n  ret void\n}"
    assert diff(text, judge.reprint(text, 19)) == []


def test_cycles_and_identities_of_nodes_count():
    ring = "!n = !{!0}\n!0 = distinct !{!1}\n!1 = distinct !{!0}\n"
    assert diff(ring, "!n = !{!5}\n!4 = distinct !{!5}\n!5 = distinct !{!4}\n") == []
    assert diff(ring, "!n = !{!0}\n!0 = distinct !{!0}\n")
    assert diff(
        "!n = !{!0, !0}\n!0 = distinct !{}", "!n = !{!0, !1}\n!0 = distinct !{}\n!1 = distinct !{}"
    )


def test_unnamed_globals_and_structs_correspond_by_their_uses():
    text = "%{0} = type {{ i8 }}\n{2}@{0} = global %{0} {{ i8 1 }}\n@p = global ptr @{0}\n"
    old = text.format(0, 0, "")
    new = "%0 = type { i16 }\n" + text.format(1, 1, "@0 = global %0 { i16 2 }\n")
    assert [(each.kind, str(each.new)) for each in diff(old, new)] == [
        ("added", "%0"),
        ("added", "@0 = global %0 { i16 2 }"),
    ]


def test_a_constant_may_mention_a_global_of_an_unnamed_struct():
    text = "%0 = type { i8 }\n@g = external global %0\n@p = global i8* bitcast (%0* @g to i8*)\n"
    assert llparse.diff(llparse.parse(text), llparse.parse(text)) == []
    wider = llparse.parse(text.replace("{ i8 }", "{ i16 }"))
    assert [each.old for each in llparse.diff(wider, llparse.parse(text))] == list(wider.types)


def printing(*words):
    names = [f"@.str.{at}".removesuffix(".0") for at in range(len(words))]
    pairs = zip(names, words, strict=True)
    literals = "".join(f'{n} = private unnamed_addr constant [1 x i8] c"{w}"\n' for n, w in pairs)
    calls = "".join(f"  call void @put(ptr {name})\n" for name in names)
    return llparse.parse(f"{literals}define void @put(ptr) {{\n{calls}  ret void\n}}\n")


def test_one_more_literal_does_not_change_those_that_it_renumbers():
    found = llparse.diff(printing("b", "c"), printing("a", "b", "c"))
    assert [(each.kind, each.new_location.line) for each in found] == [("added", 5), ("added", 1)]
    [changed] = llparse.diff(printing("a", "b"), printing("a", "c"))
    assert (changed.kind, changed.symbol) == ("changed", ".str.1")
    assert llparse.diff(printing("a", "b"), printing("b", "a"))


def test_the_users_of_moved_code_have_not_changed():
    line = "  %v = load i32, ptr %p, align 4\n"
    moved = TEXT.replace(line, "").replace("entry:\n", "entry:\n" + line)
    assert [each.kind for each in diff(TEXT, moved)] == ["added", "removed"]


@pytest.mark.parametrize(
    ("change", "ignore"), [("A function attribute", "attributes"), ("A loop hint", "metadata")]
)
def test_ignoring_leaves_out_only_its_own_kind(change, ignore):
    new = TEXT.replace(*CHANGES[change])
    assert diff(TEXT, new, ignore={ignore}) == []
    assert len(diff(TEXT, new, ignore={"debug", "attributes", "metadata"} - {ignore})) == 1
    with pytest.raises(ValueError, match="cannot ignore"):
        diff(TEXT, new, ignore={"flags"})


def test_ignoring_debug_info_changes_neither_module():
    old, stripped = llparse.load(LARGE), llparse.load(LARGE)
    llparse.strip_debug_info(stripped)
    assert llparse.diff(old, stripped, ignore={"debug"}) == []
    assert str(old) == corpus.text_of(LARGE)


def test_alignment_pairs_as_many_items_as_can_be():
    dice = random.Random(0)
    for _ in range(300):
        new = dice.choices("ab", k=30) * 2
        old = [each for each in new if dice.random() < 0.8]
        pairs = list(equal_items(old, new))
        assert [a for a, _ in pairs] == list(range(len(old)))
        assert [new[b] for b in sorted({b for _, b in pairs})] == old


def test_the_command(cli, files):  # noqa: F811
    files({"old.ll": TEXT, "crlf.ll": TEXT.replace("\n", "\r\n"), "bad.ll": "@g ="})
    Path("new.ll").write_text(TEXT.replace("slt", "ult"))
    assert cli("diff", "old.ll", "crlf.ll") == (0, "", "")
    assert [cli("diff", "old.ll", each).status for each in ("new.ll", "bad.ll", "none.ll")] == [
        1,
        2,
        2,
    ]
    (found,) = json.loads(cli("diff", "old.ll", "new.ll", "--format", "json").out)
    assert found["new"] == {"text": "%more = icmp ult i32 %next, %n", "path": "new.ll", "line": 10}
