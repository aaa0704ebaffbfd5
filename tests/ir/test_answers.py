"""Questions to the model that must get a true answer or none, and edits that must not be lost."""

import pickle
import re

import pytest

import llparse
from llparse import ir
from tests import judge

BODY = """\
define i32 @f(i32 %x, i1 %c) {
entry:
  %a = add i32 %x, 1
  %b = add i32 %x, 2
  %d = add i32 %x, 3
  br i1 %c, label %yes, label %no
yes:
  ret i32 0
dead:
  unreachable
no:
  ret i32 1
}
"""


@pytest.fixture
def f():
    return llparse.parse(BODY, llvm=19).functions["f"]


@pytest.mark.parametrize(
    "triple", ["x86_64-unknown-linux-gnu", "i686-unknown-linux-gnu", "wasm32-unknown-wasi", "avr"]
)
def test_a_triple_alone_measures_as_its_back_end_does(triple):
    text = f'target triple = "{triple}"\n@v = global {{ i8, i64, ptr }} zeroinitializer\n'
    size = re.search(rb"\.size\s+v, (\d+)", judge.run("llc", 19, stdin=text.encode()))[1]
    for release in (19, None):
        module = llparse.parse(text, llvm=release)
        layout = pickle.loads(pickle.dumps(module.datalayout))
        assert layout.alloc_size(module.globals["v"].value_type) == int(size)
        assert "datalayout" not in llparse.unparse(module, "canonical")


def test_an_unknown_target_has_no_sizes_but_those_of_numbers():
    layout = llparse.parse('target triple = "mine-unknown-none"\n').datalayout
    assert layout.size_in_bits(ir.IntType(36)) == 36
    for ask in (layout.pointer_size, lambda: layout.abi_align(ir.IntType(64))):
        with pytest.raises(llparse.EditError, match="no data layout"):
            ask()


def test_string_attributes_count():
    text = 'declare void @a() "x"="1"\ndeclare void @b() "x"="2"\ndeclare void @c() "cold"\n'
    first, second, third = (each.attributes for each in llparse.parse(text).functions)
    assert (bool(first), first == second, first == {}, first["x"]) == (True, False, False, "1")
    assert ("x" in first, "cold" in third) == (True, False)
    first.discard("x")
    assert not first


def test_a_list_of_successors_cannot_be_assigned_to(f):
    entry = f.blocks[0]
    for blocks in (entry.terminator.successors, entry.successors, f.locals["no"].predecessors):
        with pytest.raises(TypeError):
            blocks[0] = entry
    assert entry.successors == [f.locals["yes"], f.locals["no"]]


def test_a_name_that_is_bound_to_none_leaves_a_value_unnamed(f):
    build = llparse.Builder(f.module)
    place = build.before(f.blocks[0].terminator)
    for name in ("named", None, None):
        assert place.add("%it = sub i32 %x, 1\nmul i32 %it, 2", it=name).lhs.name == name
    with pytest.raises(llparse.EditError, match="bound to None"):
        build.add("@it = global i8 0", it=None)


@pytest.mark.parametrize("order", [iter, reversed])
@pytest.mark.parametrize(
    ("items_of", "name"),
    [
        (lambda f: f.blocks[0].instructions, "b"),
        (lambda f: f.instructions, "b"),
        (lambda f: f.blocks, "dead"),
    ],
)
def test_a_loop_skips_what_is_erased_before_its_turn(f, items_of, name, order):
    expected = [each for each in order(items_of(f)) if each.name != name]
    seen = []
    for each in order(items_of(f)):
        if not seen:
            f.locals[name].erase()
        seen.append(each)
    assert seen == expected


def test_a_list_of_instructions_keeps_what_was_erased_before_the_loop(f):
    code = f.instructions
    f.locals["b"].erase()
    assert [each.name for each in code][:3] == ["a", "b", "d"]


def test_nothing_goes_at_the_end_of_a_finished_block(f):
    build, block = llparse.Builder(f.module), f.add_block("new")
    place = build.at_end(block)
    place.add("ret i32 2")
    for edit in (lambda: place.add("ret i32 2"), lambda: place.copy([f.locals["no"].terminator])):
        with pytest.raises(llparse.EditError, match="after the 'ret'"):
            edit()
    assert len(block.instructions) == 1
