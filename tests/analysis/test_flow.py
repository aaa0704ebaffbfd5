"""Dominators of both kinds and their frontiers, against `opt`; and the small helpers."""

import random
import re
import subprocess

import pytest

import llparse
from llparse import ir
from tests import corpus, judge
from tests.transforms.sweeps import compiled
from tests.transforms.test_moving import BRANCHES, accepted


def random_function(number):
    """Most of these graphs are irreducible, or have endless loops or unreachable blocks."""
    dice = random.Random(number)
    size = dice.randint(2, 12)
    lines = [f"define void @f{number}(i8 %x) {{"]
    for at in range(size):
        targets = [
            f"label %b{dice.randrange(1, size)}" for _ in range(dice.choice([0, 1, 1, 2, 2, 3]))
        ]
        cases = " ".join(f"i8 {key}, {each}" for key, each in enumerate(targets[1:]))
        lines += [f"b{at}:", f"switch i8 %x, {targets[0]} [{cases}]" if targets else "ret void"]
    return "\n".join([*lines, "}\n"])


def printed_by_opt(text, analysis):
    command = [judge.tool("opt", 22), f"-passes=print<{analysis}>", "-disable-output"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return re.split(r"^\w+ for function: .*\n", done.stderr, flags=re.M)[1:]


def parents_in(tree):
    path, parents = {}, {}
    for depth, name in re.findall(r"^ *\[(\d+)\] +(?:%(\w+)|<<)", tree, re.M):
        path[int(depth)] = name or None
        if name:
            parents[name] = path.get(int(depth) - 1)
    return parents


GRAPHS = "".join(map(random_function, range(1500)))


@pytest.mark.parametrize(
    ("make", "analysis"),
    [(llparse.dominators, "domtree"), (llparse.post_dominators, "postdomtree")],
)
def test_trees_are_those_of_opt(make, analysis):
    functions = llparse.parse(GRAPHS).functions
    for function, printed in zip(functions, printed_by_opt(GRAPHS, analysis), strict=True):
        tree = make(function)
        blocks = filter(tree.is_reachable, function.blocks)
        assert {b.name: tree.parent(b) and tree.parent(b).name for b in blocks} == parents_in(
            printed
        )


def test_frontiers_are_those_of_opt():
    functions = llparse.parse(GRAPHS).functions
    for function, printed in zip(functions, printed_by_opt(GRAPHS, "domfrontier"), strict=True):
        rows = re.findall(r"for BB %(\w+) is:(.*)", printed)
        tree = llparse.dominators(function)
        blocks = filter(tree.is_reachable, function.blocks)
        ours = {block.name: {each.name for each in tree.frontier(block)} for block in blocks}
        assert ours == {name: set(re.findall(r"%(\w+)", rest)) for name, rest in rows}


def test_a_post_dominance_frontier_follows_its_definition():
    for function in list(llparse.parse(GRAPHS).functions)[:200]:
        tree = llparse.post_dominators(function)
        for block in function.blocks:
            assert tree.frontier(block) == [
                each
                for each in function.blocks
                if any(tree.dominates(block, target) for target in each.successors)
                and (each is block or not tree.dominates(block, each))
            ]


def test_an_instruction_dominates_just_what_could_use_it():
    module = llparse.parse(compiled("program.cpp", 22, "-O2"), llvm=22)
    function = max(module.functions, key=lambda each: len(each.blocks))
    build, tree, dice = llparse.Builder(module), llparse.dominators(function), random.Random(0)
    values = [each for each in function.instructions if isinstance(each.type, ir.IntType)]
    places = [each for each in function.instructions if each.opcode not in ("phi", "landingpad")]
    verdicts = set()
    for _ in range(25):
        value, place = dice.choice(values), dice.choice(places)
        use = build.before(place).add("freeze %v", v=value)
        verdicts.add(verdict := judge.accepts(str(module), 22))
        assert tree.dominates(value, use) == tree.dominates(value, place) == verdict
        use.erase()
    assert verdicts == {True, False}


def test_post_dominance_of_instructions():
    values = llparse.parse(BRANCHES).functions["f"].locals
    tree = llparse.post_dominators(values["i"].function)
    pairs = [("far", "next"), ("next", "far"), ("i", "slot"), ("r", "i")]
    assert [tree.dominates(values[a], values[b]) for a, b in pairs] == [True, False, True, False]


@pytest.mark.parametrize("release", [14, 22])
@pytest.mark.parametrize("name", ["program.c", "program.cpp"])
def test_every_edge_can_be_split(name, release, tmp_path):
    text = compiled(name, release, "-O2", "-g")
    module = llparse.parse(text, llvm=release)

    def loop_ids():
        return {loop.header: loop.id for f in module.functions for loop in llparse.loops(f)}

    before = loop_ids()
    for block in [block for function in module.functions for block in function.blocks]:
        for at in range(len(block.successors)):
            target = block.successors[at]
            middle = llparse.split_edge(block, target)
            assert (middle.predecessors, middle.successors) == ([block], [target])
    assert loop_ids() == before
    assert corpus.output_of(accepted(module), release, tmp_path) == corpus.output_of(
        text, release, tmp_path
    )


def test_remove_predecessor_keeps_the_values_of_edges_that_are_left():
    module = llparse.parse("""\
define i8 @f(i8 %x) {
entry:
  switch i8 %x, label %end [ i8 1, label %end  i8 2, label %side ]
side:
  br label %end
end:
  %r = phi i8 [ 1, %entry ], [ 1, %entry ], [ 2, %side ]
  ret i8 %r
}""")
    entry, side, end = module.functions["f"].blocks
    del entry.terminator.cases[0]
    end.remove_predecessor(entry)
    end.remove_predecessor(side)
    side.terminator.targets[0] = side
    assert "phi i8 [ 1, %entry ]\n" in accepted(module)
    with pytest.raises(KeyError):
        end.phis[0].value_for(side)
    with pytest.raises(llparse.EditError, match="no edge"):
        llparse.split_edge(side, end)


def test_side_effects_are_what_keeps_opt_from_erasing():
    lines = [
        *(
            "add i8 1, %x",
            "udiv i8 1, %x",
            "alloca i8",
            "load i8, ptr %p",
            "load volatile i8, ptr %p",
        ),
        *("load atomic i8, ptr %p acquire, align 1", "load atomic i8, ptr %p unordered, align 1"),
        *("atomicrmw add ptr %p, i8 1 monotonic", "va_arg ptr %p, i8", "call i8 @unknown()"),
        *("call i8 @pure()", "call i8 @loops()", "call i8 @writes()", 'call i8 @pure() ["x"()]'),
        *("call i8 @unknown() nounwind willreturn readonly", "call i8 @llvm.umax.i8(i8 %x, i8 1)"),
        *('call i8 asm "", "=r"()', 'call i8 asm "", "=r"() readnone nounwind willreturn'),
    ]
    text = """
declare i8 @unknown()
declare i8 @pure() nounwind willreturn memory(argmem: read)
declare i8 @loops() nounwind memory(none)
declare i8 @writes() nounwind willreturn memory(argmem: write)
define void @f(i8 %x, ptr %p) {{\n{}\nret void\n}}
""".format("\n".join(f"%v{at} = {line}" for at, line in enumerate(lines)))
    kept = re.findall(
        r"%(v\d+) =", judge.run("opt", 22, "-S", "-passes=dce", stdin=text.encode()).decode()
    )
    code = llparse.parse(text, llvm=22).functions["f"].instructions
    assert [each.name for each in code if each.has_side_effects] == [*kept, None]
