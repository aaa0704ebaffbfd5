"""The passes of the manual, on compiled programs whose output must not change."""

import pytest

import llparse
from tests import corpus, judge, manual
from tests.transforms.sweeps import compiled


@pytest.fixture
def recipes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    *_, namespace = manual.run_page(corpus.ROOT / "docs/passes.md")
    return namespace


@pytest.mark.parametrize("name", ["program.c", "program.cpp"])
@pytest.mark.parametrize("release", [14, 22])
def test_each_pass_shrinks_a_program_that_prints_the_same(recipes, name, release, tmp_path):
    text = compiled(name, release, "-O0", "-g")
    expected, module = corpus.output_of(text, release, tmp_path), llparse.parse(text, llvm=release)

    def defined():
        return [each for each in module.functions if each.blocks]

    def count(opcode):
        return sum(each.opcode == opcode for f in defined() for each in f.instructions)

    for name, measure in [
        ("mem2reg", lambda: count("alloca")),
        ("eliminate_dead_code", lambda: count("phi")),
        ("drop_unused_params", lambda: sum(len(each.params) for each in defined())),
        ("inline_small_functions", lambda: len(defined())),
    ]:
        before = measure()
        for each in [module] if name.startswith("inline") else defined():
            recipes[name](each)
        assert measure() < before
        assert corpus.output_of(str(module), release, tmp_path) == expected
    hook = llparse.Builder(module).add("define void @hook() {\n  ret void\n}")
    linkages = {each: each.linkage for each in defined() if not each.is_vararg and each is not hook}
    for function in linkages:
        recipes["wrap"](function, hook)
    assert {each: each.linkage for each in linkages} == linkages
    assert corpus.output_of(str(module), release, tmp_path) == expected


@pytest.mark.parametrize(("name", "release"), [("program.c", 14), ("program.cpp", 22)])
def test_the_reducer_leaves_one_comparison(recipes, name, release):
    module = llparse.parse(compiled(name, release, "-O2"), llvm=release)
    comparing = (each for each in module.functions if "icmp" in str(each))
    module = llparse.extract(module, [min(comparing, key=lambda f: len(f.instructions)).name])
    size = len(str(module))
    recipes["reduce"](module, lambda module: "icmp" in str(module))
    assert len(str(module)) < size
    assert judge.reprint(str(module), release).count("icmp") == 1


def test_a_compiled_expression_computes_what_python_does(recipes):
    module, source = (
        llparse.Module(llvm=19),
        "n if n < 2 else fib(n - 1) + fib(n - 2 if 0 < n else 0)",
    )
    recipes["compile_function"](module, "fib", ["n"], source)
    build = llparse.Builder(module)
    build.declare("i32 @printf(ptr, ...)")
    code = "define i32 @main() {\n%v = call @fib(%n)\ncall @printf(%text, %v)\nret i32 0\n}"
    build.add(code, n=20, text=build.string("%ld"))
    assert judge.run("lli", 19, stdin=str(module).encode()) == b"6765"
