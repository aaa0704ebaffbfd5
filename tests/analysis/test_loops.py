"""Dominators and loops, against what `opt` prints, and edits of loop hints."""

import random
import re
import subprocess

import pytest

import llparse
from tests import judge


def random_function(number):
    rng = random.Random(number)
    count = rng.randint(2, 14)
    lines = [f"define void @f{number}(i32 %x) {{"]
    for block in range(count):
        targets = [f"label %b{rng.randint(1, count - 1)}" for _ in range(rng.choice((0, 1, 1, 2)))]
        cases = " ".join(f"i32 {value}, {target}" for value, target in enumerate(targets))
        default = block + 1 if block + 1 < count and rng.random() < 0.8 else count - 1
        is_last = block == count - 1 and rng.random() < 0.7
        lines += [f"b{block}:", f"  switch i32 %x, label %b{default} [{cases}]"]
        lines[-1] = "  ret void" if is_last else lines[-1]
    return "\n".join([*lines, "}\n"])


RANDOM = "".join(map(random_function, range(400)))


def printed_by_opt(analysis, text, heading):
    command = [judge.tool("opt", 22), f"-passes=print<{analysis}>", "-disable-output"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return done.stderr.split(heading)[1:]


def test_dominator_trees_are_those_of_opt():
    trees = printed_by_opt("domtree", RANDOM, "DominatorTree for function")
    for function, printed in zip(llparse.parse(RANDOM).functions, trees, strict=True):
        paths, path = {}, []
        for depth, name in re.findall(r"\[(\d+)\] %(\w+)", printed):
            path = paths[name] = [*path[: int(depth) - 1], name]
        tree = llparse.dominators(function)
        for block in function.blocks:
            above = paths.get(block.name)
            assert tree.is_reachable(block) == (above is not None)
            assert getattr(tree.parent(block), "name", None) == [None, None, *(above or ())][-2]
            below = {name for name, path in paths.items() if path[-2:-1] == [block.name]}
            assert {each.name for each in tree.children(block)} == below
            for other in function.blocks:
                assert tree.dominates(other, block) == (above is None or other.name in above)


def test_loops_are_those_of_opt():
    reports = printed_by_opt("loops", RANDOM, "Loop info for function")
    deepest = 0
    for function, printed in zip(llparse.parse(RANDOM).functions, reports, strict=True):
        expected, path = {}, []
        for depth, blocks in re.findall(r"Loop at depth (\d+) containing: (.*)", printed):
            names = re.findall(r"%(\w+)", blocks)
            path = [*path[: int(depth) - 1], names[0]]
            latches = re.findall(r"%(\w+)(?:<header>)?<latch>", blocks)
            expected[names[0]] = (set(names), set(latches), [None, *path][-2])
            deepest = max(deepest, int(depth))
        found = llparse.loops(function)
        assert expected == {
            loop.header.name: (
                {block.name for block in loop.blocks},
                {block.name for block in loop.latches},
                loop.parent and loop.parent.header.name,
            )
            for loop in found
        }
        for at, loop in enumerate(found):
            assert loop.blocks[0] is loop.header
            assert list(loop.children) == [each for each in found[at:] if each.parent is loop]
    assert deepest >= 3


def test_deep_nests_need_no_recursion():
    depth = 3000
    headers = "".join(f"h{n}: br label %h{n + 1}\n" for n in range(depth))
    latches = "".join(f"br i1 %c, label %h{depth - n}, label %l{n}\nl{n}:\n" for n in range(depth))
    text = f"define void @f(i1 %c) {{\n{headers}h{depth}:\n{latches}ret void\n}}"
    found = llparse.loops(llparse.parse(text).functions["f"])
    assert len(found) == depth
    assert len(found[0].blocks) == 2 * depth - 1
    assert found[-1].parent is found[-2]


def test_declarations_have_no_loops_and_foreign_blocks_are_refused():
    module = llparse.parse("declare void @f()\ndefine void @g() {\n  ret void\n}")
    assert llparse.loops(module.functions["f"]) == []
    with pytest.raises(ValueError, match="was not in the function"):
        llparse.dominators(module.functions["f"]).parent(module.functions["g"].blocks[0])


def loop_text(body="", attached="", rest="", name="f"):
    return (
        f"define void @{name}(ptr %p, i1 %c) {{\n  br label %head\nhead:\n{body}"
        f"  br i1 %c, label %head, label %again{attached}\n"
        f"again:\n  br i1 %c, label %head, label %end{attached}\nend:\n  ret void\n}}\n{rest}"
    )


def first_loop(text):
    module = llparse.parse(text)
    return module, llparse.loops(module.functions["f"])[0]


GROUPS = """\
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.parallel_accesses", !2}
!2 = distinct !{}
!3 = distinct !{}
declare void @pure() memory(none)
declare void @impure()
"""
ACCESSES = {
    "store i8 0, ptr %p, !llvm.access.group !2": True,
    "store i8 0, ptr %p, !llvm.access.group !{!3, !2}": True,
    "store i8 0, ptr %p, !llvm.mem.parallel_loop_access !0": True,
    "store i8 0, ptr %p, !llvm.mem.parallel_loop_access !{!3, !0}": True,
    "call void @pure()": True,
    "call void @impure() readnone": True,
    "store i8 0, ptr %p, !llvm.access.group !3": False,
    "store i8 0, ptr %p, !llvm.mem.parallel_loop_access !{!3}": False,
    "load i8, ptr %p": False,
    "fence acquire": False,
    "call void @impure()": False,
}


def test_parallel_loops_are_those_of_opt():
    cases = [(access, ", !llvm.loop !0") for access in ACCESSES] + [("call void @pure()", "")]
    text = (
        "".join(loop_text(f"{a}\n", id, name=f"f{n}") for n, (a, id) in enumerate(cases)) + GROUPS
    )
    definitions = [each for each in llparse.parse(text).functions if not each.is_declaration]
    ours = [llparse.loops(each)[0].is_annotated_parallel for each in definitions]
    assert ours == [*ACCESSES.values(), False]
    reports = printed_by_opt("loops", text, "Loop info for function")
    assert ours == ["Parallel Loop" in each for each in reports]


def canonical(module):
    return judge.reprint(llparse.unparse(module), 22)


def test_a_first_hint_makes_an_id_on_every_latch():
    module, loop = first_loop(loop_text())
    assert (loop.id, dict(loop.hints)) == (None, {})
    loop.hints["llvm.loop.unroll.count"] = 4
    loop.hints["llvm.loop.mustprogress"] = None
    loop.hints["llvm.loop.vectorize.enable"] = True
    expected = """
        !0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}, !{!"llvm.loop.mustprogress"},
                        !{!"llvm.loop.vectorize.enable", i1 true}}"""
    assert canonical(module) == judge.reprint(loop_text("", ", !llvm.loop !0", expected), 22)


HINTED = """\
!0 = distinct !{!0, !{}, !1, !2, !3}
!1 = !{!"llvm.loop.unroll.count", i32 2}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.followup_all", !4, !5}
!4 = !{!"llvm.loop.isvectorized"}
!5 = !{!"llvm.loop.distribute.enable", i1 true}
"""


def test_hints_are_read_and_edited_in_place():
    text = loop_text("", ", !llvm.loop !0", HINTED)
    module, loop = first_loop(text)
    count, progress, followup = loop.hints.values()
    assert (count.value, progress, len(followup)) == (2, None, 2)
    loop.hints.update(dict(loop.hints))
    assert llparse.unparse(module) == text
    del loop.hints["llvm.loop.mustprogress"]
    expected = text.replace("!1, !2, ", "!1, ").replace('!2 = !{!"llvm.loop.mustprogress"}\n', "")
    assert canonical(module) == judge.reprint(expected, 22)
    assert loop.id._number == 0


def test_a_shared_id_is_copied_before_an_edit():
    other = loop_text("", ", !llvm.loop !0", HINTED, name="g")
    module, loop = first_loop(loop_text("", ", !llvm.loop !0", other))
    loop.hints["llvm.loop.unroll.count"] = 8
    assert loop.hints["llvm.loop.unroll.count"].value == 8
    assert llparse.loops(module.functions["g"])[0].hints["llvm.loop.unroll.count"].value == 2


def test_a_derived_id_inherits_some_hints():
    module, loop = first_loop(loop_text("", ", !llvm.loop !0", HINTED))
    loop.id = loop.derive_id("llvm.loop.unroll.followup_all", keep=lambda n: ".unroll." not in n)
    expected = HINTED.replace("!1, !2, !3", "!2, !4, !5")
    assert canonical(module) == judge.reprint(loop_text("", ", !llvm.loop !0", expected), 22)
    loop.id = None
    assert canonical(module) == judge.reprint(loop_text(), 22)


def test_only_a_node_that_names_itself_is_an_id():
    _, loop = first_loop(loop_text("", ", !llvm.loop !1", HINTED))
    assert loop.id is None
    with pytest.raises(llparse.EditError, match="first member"):
        loop.id = llparse.ir.MDTuple()
