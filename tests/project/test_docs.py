"""The examples in the manual run, print what it says, and make modules that LLVM accepts."""

import inspect
import re

import pytest

import llparse
from llparse import ir
from llparse.spec.debuginfo import NODES
from tests import corpus, judge, manual

PROGRAM = corpus.ROOT / "tests/conversion/program.cpp"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@corpus.over(manual.PAGES)
def test_examples(path):
    if "confirmed by LLVM\n" in path.read_text():
        judge.tool("llvm-as", 22)
    texts = set()
    for namespace in manual.run_page(path):
        modules = (each for each in namespace.values() if isinstance(each, llparse.Module))
        texts.update((str(module), module.llvm) for module in modules)
    for text, release in texts:
        assert llparse.verify(llparse.parse(text)) == []
        judge.assemble(text, min(n for n in judge.REQUIRED_RELEASES if n >= release))


@corpus.over(manual.PAGES)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)#]+)", path.read_text())
    assert [each for each in targets if not (path.parent / each).exists()] == []


def documented(qualifier):
    """Return the names that the manual has in backticks, or after a qualifier in its Python."""
    text = "".join(page.read_text() for page in manual.PAGES)
    code = "".join(re.findall(r"^```python\n(.*?)^```", text, re.M | re.S))
    spans = re.findall(r"`([^`]+)`", re.sub(r"^```.*?^```", "", text, flags=re.M | re.S))
    return {*re.findall(r"\w+", " ".join(spans)), *re.findall(rf"{qualifier}\.(\w+)", code)}


def public_members(cls):
    """The manual gives one rule for the fields of debug info: LLVM's names in snake case."""
    ours = (each for each in cls.__mro__ if each.__module__.startswith("llparse"))
    names = {name for each in ours for name in (*vars(each), *inspect.get_annotations(each))}
    fields = NODES[cls.__name__].fields if cls.__name__ in NODES else ()
    ruled = {each.lower().replace("_", "") for each in fields}
    return {name for name in names if name[0] != "_" and name.replace("_", "") not in ruled}


@pytest.mark.parametrize("package", [llparse, ir], ids=["llparse", "ir"])
def test_every_public_name_is_in_the_manual(package):
    assert set(package.__all__) - documented(r"\b" + package.__name__.split(".")[-1]) == set()
    classes = filter(inspect.isclass, (getattr(package, name) for name in package.__all__))
    known = documented("")
    assert [f"{c.__name__}.{name}" for c in classes for name in public_members(c) - known] == []


@pytest.mark.parametrize("release", [14, 22])
def test_a_program_edited_by_the_recipes_runs(release, tmp_path):
    *_, recipes = manual.run_page(corpus.ROOT / "docs/cookbook.md")
    text = corpus.compile_to_ir(PROGRAM, release, "-O0", "-g")
    module = llparse.parse(text, llvm=release)
    build, functions = llparse.Builder(module), module.functions

    def add_greeting(word):
        string = build.add(
            "@it = private constant [4 x i8] %text", it=f"{word}.text", text=f"{word}\0".encode()
        )
        pointer = ir.pointer_cast(string, functions["puts"].params[0].type)
        code = "define void @it() {\n  call i32 @puts(%type %text)\n  ret void\n}"
        return build.add(code, it=word, type=pointer.type, text=pointer)

    assert recipes["class_hierarchy"](module)["6Square"] == ["5Shape"]
    module.ctors.add(add_greeting("one"), priority=101)
    recipes["call_before_returns"](functions["main"], add_greeting("end").name)
    recipes["redirect_in_vtables"](functions["_ZN4DiscD0Ev"], functions["_ZN6SquareD0Ev"])
    recipes["make_static"](functions["_Z5orderii"].instructions[0], "order.a")
    recipes["mark_nonnull"](functions["puts"])
    recipes["require_feature"](functions["main"], "+sse3")
    module.dtors.add(recipes["add_reset"](module, "reset", [module.globals["order.a"]]))
    handler = build.constant("i32 7"), add_greeting("two"), build.constant("i32 9")
    module.named_metadata["handlers"] = [handler]
    dispatch = recipes["add_dispatch"](module, "dispatch", "handlers")
    build.at_start(functions["main"].blocks[0]).add("call void @it(i32 7)", it=dispatch)
    llparse.link(module, recipes["split_off"](module, ["one"]))

    before = corpus.output_of(text, release, tmp_path)
    expected = before.replace("start\n", "one\nstart\ntwo\n").replace("~Disc", "~Square") + "end\n"
    assert corpus.output_of(str(module), release, tmp_path) == expected
