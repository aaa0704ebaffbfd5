"""What release 23 added, from clang's output through edits and conversions."""

import pytest

import llparse
from tests import corpus, judge

LOCALS = """
namespace n { int v; }
int f() {
  static int calls;
  enum Color { Red } color = Red;
  struct Unused { int member; };
  using n::v;
  return ++calls + color + v;
}
"""
ASM = 'module asm(target_features: "+a", target_cpu: "b")\n    "nop"\nmodule asm\n    "ret"\n'


def converted(text, source, target):
    module = llparse.parse(text, llvm=source)
    warnings = llparse.convert(module, llvm=target)
    judge.assemble(str(module), target)
    return module, [each.message for each in warnings]


def lists(module):
    """Return the names in each list that can hold what is local to the function."""
    (unit,) = module.named_metadata["llvm.dbg.cu"]
    subprogram = module.functions[0].attachments["dbg"]
    held = (unit.globals, unit.enums, unit.retained_types, subprogram.retained_nodes)
    named = [[getattr(each, "var", each).name for each in nodes or ()] for nodes in held]
    return [set(names) - {"", "color"} for names in named]


@pytest.mark.parametrize(("source", "target"), [(23, 22), (23, 16), (22, 23), (14, 23)])
def test_static_locals_and_local_types_move_to_where_the_target_lists_them(
    source, target, tmp_path
):
    (tmp_path / "a.cpp").write_text(LOCALS)
    options = ("-g", "-fno-eliminate-unused-debug-types")
    text = corpus.compile_to_ir(tmp_path / "a.cpp", source, *options)
    assert llparse.verify(llparse.parse(text, llvm=source)) == []
    module, warnings = converted(text, source, target)
    assert not any("debug info" in each or "retains" in each for each in warnings)
    variables, enums, types, retained = lists(module)
    if target == 23:
        assert (variables, enums, retained) == ({"v"}, set(), {"calls", "Color", "Unused"})
    else:
        assert (variables, enums, retained) == ({"v", "calls"}, {"Color"}, set())
        assert "Unused" in types


def test_subprograms_get_a_type_and_types_lose_a_line_with_no_file():
    text = (
        '!a = !{!0, !1}\n!0 = !DISubprogram(name: "f", spFlags: 0)\n'
        "!1 = !DICompositeType(tag: DW_TAG_structure_type, line: 1)\n"
        '!2 = !DISubprogram(name: "unused", spFlags: 0, type: null)\n'
    )
    _, warnings = converted(text, 22, 23)
    assert warnings == ["dropped the 'line' of a type with no 'file' in 1 place"]


def test_new_syntax_prints_as_llvm_prints_it():
    text = (
        f'{ASM}module asm(target_cpu: "") "hlt"\ndeclare void @f() align 2 prefalign(16) gc "a"\n'
    )
    assert llparse.unparse(llparse.parse(text), "canonical") == judge.reprint(text, 23)
    assert llparse.unparse(llparse.parse(ASM), "tidy") == judge.reprint(ASM, 23)


def test_assembly_keeps_its_properties_through_edits_and_linking():
    module = llparse.parse(ASM)
    module.asm = module.asm.replace("ret", "hlt")
    assert str(module) == ASM.replace("ret", "hlt")
    linked = llparse.parse('module asm "int3"\n', llvm=23)
    llparse.link(linked, llparse.parse(ASM))
    assert judge.reprint(str(linked), 23) == f'module asm\n    "int3"\n{ASM}'


def test_new_hints_are_dropped_for_older_releases():
    module, warnings = converted(f"{ASM}declare void @f() prefalign(16)\n", 23, 22)
    assert module.asm == "nop\nret\n"
    assert warnings == [
        "dropped the properties of 'module asm' in 1 place",
        "dropped 'prefalign' in 1 place",
    ]
