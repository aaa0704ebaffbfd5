"""The examples in the manual run, print what it says, and make modules that LLVM accepts."""

import pydoc
import re

import pytest

import llparse
from llparse import ir
from tests import corpus, judge, manual
from tools import reference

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
    broken = []
    for name, anchor in re.findall(r"\]\(([-\w./]*)(?:#([-\w]+))?\)", path.read_text()):
        target = path.parent / name if name else path
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            broken.append((name, anchor))
    assert broken == []


def anchors_in(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^-\w ]", "", title.lower()).replace(" ", "-") for title in titles}


def test_the_reference_is_fresh():
    """`python -m tools.reference` writes it anew."""
    assert reference.PAGE.read_text("utf-8") == reference.page()


def test_every_public_member_has_a_docstring():
    classes = reference.public_classes()
    assert [cls for cls in classes if not cls.__doc__] == []
    members = [(owner, name) for cls in classes for name, owner in reference.members(cls).items()]
    assert len(members) > 600
    owners = {owner for owner, _ in members}
    assert len({owner.__name__ for owner in owners}) == len(owners)  # Docstrings go by that name.
    assert [each for each in members if not reference.docstring(*each)] == []


def test_help_shows_the_docstrings_of_fields():
    shown = {
        ir.ConstantInt: "The value as a signed number",
        ir.Store: "The address that is written",
        ir.DILocation: "The function or block that the place is in",
        ir.Function: "The name of the garbage collector",
        ir.Range: "The first value in the range",
        llparse.Diagnostic: "What is wrong",
    }
    assert [cls for cls, text in shown.items() if text not in pydoc.render_doc(cls)] == []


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
