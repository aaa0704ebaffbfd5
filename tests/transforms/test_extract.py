"""Extracting against llvm-extract, stripping against opt, and cloning."""

import re

import pytest

import llparse
from llparse import ir
from tests import corpus, judge
from tests.transforms.test_link import gist

WITH_DEBUG_INFO = [path for path in corpus.COMPILED if re.search(r"O\dg", path.name)]
X86_FILES = [
    path for path in corpus.COMPILED if "x86_64" in path.name and "llvm19" not in path.name
]


def normalised(text, release, *options):
    return judge.comparable(judge.run("opt", release, "-S", *options, stdin=text.encode()).decode())


@corpus.over(WITH_DEBUG_INFO)
def test_stripping_gives_what_opt_gives(path):
    release = corpus.release_of(path)
    module = llparse.load(path, llvm=release)
    llparse.strip_debug_info(module)
    text = llparse.unparse(module)
    assert "!DI" not in text or "!call_target" in text  # LLVM keeps that, and all it leads to
    expected = normalised(corpus.text_of(path), release, "-strip-debug")
    assert judge.reprint(text, release) == judge.reprint(expected, release)


def test_stripping_keeps_listing_a_unit_that_other_metadata_leads_to():
    module = llparse.load(corpus.CORPUS / "compiled/linkage-x86_64-O2g.llvm19.ll")
    module.named_metadata["entry"] = [module.functions["start"].attachments["dbg"]]
    llparse.strip_debug_info(module)
    assert "!dbg" not in judge.reprint(llparse.unparse(module), 19)


# llvm-extract 14 cannot remove an ifunc.
@corpus.over(
    [p for p in X86_FILES if "llvm22" in p.name or " = dso_local ifunc" not in p.read_text()]
)
def test_extracting_gives_what_llvm_extract_gives(path):
    release, module = corpus.release_of(path), llparse.load(path)
    functions = [each.name for each in module.functions if each.blocks][-2:]
    variables = [v.name for v in module.globals if v.initializer and v.linkage == "external"][:1]
    part = llparse.extract(module, functions + variables)
    assert llparse.unparse(module) == corpus.text_of(path)
    options = [*(f"--func={name}" for name in functions), *(f"--glob={name}" for name in variables)]
    expected = judge.run("llvm-extract", release, "-S", *options, path).decode()
    assert gist(judge.reprint(llparse.unparse(part), release)) == gist(
        judge.reprint(expected, release)
    )


def test_an_alias_brings_its_target():
    module = llparse.parse("@a = alias i8, ptr @g\n@g = internal global i8 1\n@h = global i8 2\n")
    text = llparse.unparse(llparse.extract(module, ["a"]))
    assert text == "@g = hidden global i8 1\n\n@a = alias i8, ptr @g\n"


def test_an_unknown_name_is_an_error_with_a_hint():
    module = llparse.parse("declare void @main()\n")
    with pytest.raises(llparse.Error, match="no @mian; did you mean '@main'"):
        llparse.extract(module, ["mian"])


GRAPH = "@g = global i8 0\n!n = !{!0}\n!0 = distinct !{!0, !1, ptr @g}\n!1 = !{!0, !2}\n!2 = !{}\n"


def test_a_cloned_graph_has_its_own_cycles():
    module = llparse.parse(GRAPH)
    (root,) = module.named_metadata["n"]
    copy = llparse.clone(root, share=lambda node: not len(node))
    module.named_metadata["n"].append(copy)
    assert llparse.unparse(module) == GRAPH.replace("!{!0}", "!{!0, !3}") + (
        "!3 = distinct !{!3, !4, ptr @g}\n!4 = !{!3, !2}\n"
    )


def test_a_clone_for_another_module_declares_its_globals():
    other = llparse.Module(llvm=19)
    other.named_metadata["n"] = [
        llparse.clone(llparse.parse(GRAPH).named_metadata["n"][0], into=other)
    ]
    assert judge.reprint(llparse.unparse(other), 19) == judge.reprint(
        GRAPH.replace("global i8 0", "external global i8"), 19
    )


def test_a_local_global_cannot_be_cloned_across_by_name():
    module, other = llparse.parse(GRAPH.replace("global", "private global")), llparse.Module()
    with pytest.raises(llparse.EditError, match="@g is local to its module"):
        llparse.clone(module.named_metadata["n"][0], into=other)
    assert llparse.unparse(other) == ""


@corpus.over([path for path in WITH_DEBUG_INFO if "x86_64" in path.name])
def test_a_cloned_function_gets_its_own_debug_info(path):
    module = llparse.load(path)
    original = max(module.functions, key=lambda each: len(each.instructions))
    copy = llparse.clone(original, name="copy")
    assert [each.opcode for each in copy.instructions] == [e.opcode for e in original.instructions]
    assert isinstance(copy.attachments["dbg"], ir.DISubprogram)
    assert copy.attachments["dbg"].unit is original.attachments["dbg"].unit
    judge.assemble(llparse.unparse(module), corpus.release_of(path))


def test_a_cloned_module_is_independent_and_keeps_comments():
    module = llparse.parse("@g = global i8 0 ; note\n")
    copy = llparse.clone(module)
    copy.globals["g"].name = "h"
    assert (str(module), str(copy)) == ("@g = global i8 0 ; note\n", "@h = global i8 0 ; note\n")


STATICS = """\
source_filename = "count.c"
@n = internal global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }]
  [{ i32, ptr, ptr } { i32 9, ptr @add, ptr null }]
declare i32 @putchar(i32)
define internal void @add() {
  atomicrmw add ptr @n, i32 1 monotonic
  ret void
}
define void @bump() {
  call void @add()
  ret void
}
define i32 @main() {
  call void @bump()
  %n = load i32, ptr @n
  %digit = add i32 %n, 48
  call i32 @putchar(i32 %digit)
  ret i32 0
}
"""


@pytest.mark.parametrize("recursive", [False, True])
def test_a_part_goes_back_into_its_module(recursive, tmp_path):
    module = llparse.parse(STATICS, llvm=19)
    llparse.link(module, llparse.extract(module, ["bump"], recursive=recursive), override=True)
    assert corpus.output_of(str(module), 19, tmp_path) == "2"
    assert module.globals["n"].linkage == "internal"
