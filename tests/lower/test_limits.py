"""Damaged, huge and deep input. The benchmark times the huge ones."""

import gc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import llparse
from benchmark.extremes import EXTREMES
from tests import corpus, mutation


@given(st.sampled_from(mutation.FILES), st.randoms(use_true_random=True))
@settings(max_examples=settings.default.max_examples * 4)
def test_damaged_text_gives_a_module_or_located_errors(path, random):
    text = mutation.mutated(corpus.text_of(path), random)
    errors = mutation.errors_in(text, corpus.release_of(path))
    assert all(each.line >= 1 and each.column >= 1 for each in errors)


@pytest.mark.parametrize("name", [name for name in EXTREMES if "errors" not in name])
def test_no_graph_is_too_deep_for_the_stack(name):
    text = EXTREMES[name](5000)
    module = llparse.parse(text)
    assert llparse.verify(module) == []
    canonical = llparse.unparse(module, "canonical")
    assert canonical.split() == text.split() or "preds" in canonical
    llparse.convert(module, llvm=14)
    part = llparse.extract(module, [each.name for each in module.symbols])
    llparse.link(llparse.Module(), part)
    assert len(part.symbols) == len(module.symbols)


@pytest.mark.parametrize("name", [name for name in EXTREMES if "errors" in name])
def test_a_file_gets_at_most_twenty_errors(name, tmp_path):
    (tmp_path / "a.ll").write_text(EXTREMES[name](5000))
    assert len(llparse.check_file(tmp_path / "a.ll")) == 20


NESTED = {
    "types": lambda depth: f"@g = external global {'[1 x ' * depth}i8*{']' * depth}",
    "pointers": lambda depth: f"@g = external global i8{'*' * depth}",
    "expressions": lambda depth: (
        f"@g = global {'i64 add (' * depth}i64 ptrtoint (i64* @g to i64){', i64 1)' * depth}"
    ),
    "nodes": lambda depth: f"!n = !{{!0}}\n!0 = {'!{' * depth}{'}' * depth}",
}


@pytest.mark.parametrize("name", NESTED)
def test_nesting_works_up_to_the_limit_and_is_refused_above_it(name):
    module = llparse.parse(NESTED[name](197))
    assert llparse.verify(module) == []
    llparse.convert(module, llvm=19)
    llparse.link(llparse.Module(), module)
    for style in ("preserve", "tidy", "canonical"):
        llparse.parse(llparse.unparse(module, style))
    for depth in (201, 100_000):
        with pytest.raises(llparse.ParseError, match="200 levels"):
            llparse.parse(NESTED[name](depth))


def test_a_file_above_the_size_limit_is_refused_unread(tmp_path):
    with open(tmp_path / "huge.ll", "wb") as file:
        file.truncate((1 << 30) + 1)
    with pytest.raises(llparse.ParseError, match="limit of 1 GiB"):
        llparse.load(tmp_path / "huge.ll")


def test_lazy_loading_puts_errors_off_until_their_part_is_touched():
    text = (
        "define void @good() {\n  ret void\n}\ndefine void @bad() {\n  ret i8 %x\n}\n"
        "!n = !{!0}\n!0 = !{!1}\n"
    )
    module = llparse.parse(text, lazy=True)
    module.flags.set("answer", 42)
    assert module.functions["good"].instructions[0].opcode == "ret"
    for _ in range(2):
        with pytest.raises(llparse.ParseError, match=":5:10: error"):
            list(module.functions["bad"].blocks)
    with pytest.raises(llparse.ParseError, match="undefined metadata '!1'"):
        list(module.named_metadata["n"][0])


def test_a_walk_in_order_meets_each_error_at_its_own_function():
    values = ["%x" if at % 5 == 4 else at for at in range(20)]
    text = "".join(f"define i8 @f{at}() {{\n  ret i8 {v}\n}}\n" for at, v in enumerate(values))
    for at, function in enumerate(llparse.parse(text, lazy=True).functions):
        if values[at] == "%x":
            with pytest.raises(llparse.ParseError, match=f":{3 * at + 2}:10: error"):
                list(function.blocks)
        else:
            assert function.instructions[0].value.value == at


@pytest.mark.parametrize("is_enabled", [True, False])
def test_the_garbage_collector_is_put_back_as_it_was(is_enabled):
    (gc.enable if is_enabled else gc.disable)()
    try:
        llparse.unparse(llparse.parse("define void @f() {\n  ret void\n}", lazy=True), "canonical")
        with pytest.raises(llparse.ParseError):
            llparse.parse("nonsense")
        assert gc.isenabled() is is_enabled
    finally:
        gc.enable()


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize("line", ["!DILocation1(line: 1)", "!1", "!{} ret void }", "!{} }"])
def test_a_damaged_node_among_plain_ones_is_an_error(line, lazy):
    with pytest.raises(llparse.ParseError, match=":2:"):
        llparse.unparse(
            llparse.parse(f"!1 = !{{}}\n!0 = {line}\n!2 = !{{}}\n", lazy=lazy), "canonical"
        )


@pytest.mark.parametrize("other", ['module asm "nop"', "@g = global i8 0", "%t = type {}"])
def test_a_statement_on_the_line_of_a_node_is_not_overlooked(other):
    module = llparse.parse(f"!0 = !{{}}\n!1 = !{{}} {other}\n!2 = !{{}}\n!3 = !{{}}\n", lazy=True)
    assert module.asm or module.globals or module.types
