"""Generated modules: LLVM reads our text, prints what we print, and we read back the same model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import llparse
from tests import judge
from tests.strategies import modules


def outline(module):
    """Describe a model by its public fields, with no help from the printer for whole modules."""
    return (
        [
            (s.name, s.linkage, s.visibility, s.dso_local, s.addrspace, s.unnamed_addr)
            for s in module.symbols
        ],
        [(v.section or None, v.align, v.is_constant, v.is_declaration) for v in module.globals],
        [
            (inst.opcode, inst.name, sorted(inst.attachments), len(inst.users))
            for function in module.functions
            for inst in function.instructions
        ],
        {name: len(nodes) for name, nodes in module.named_metadata.items()},
    )


@pytest.mark.parametrize("release", judge.INSTALLED)
@given(data=st.data())
def test_llvm_prints_what_we_print(release, data):
    text = data.draw(modules(release))
    module = llparse.parse(text, llvm=release)
    assert llparse.unparse(module) == text
    assert llparse.verify(module) == []
    canonical = llparse.unparse(module, "canonical")
    assert judge.comparable(canonical) == judge.reprint(text, release)
    judge.assemble(canonical, release)
    assert outline(llparse.parse(canonical, llvm=release)) == outline(module)


@given(st.sampled_from(judge.INSTALLED).flatmap(modules))
def test_inference_keeps_every_release_that_accepted_the_input(text):
    canonical = llparse.unparse(llparse.parse(text), "canonical")
    for release in judge.INSTALLED:
        if judge.accepts(text, release):
            judge.assemble(canonical, release)


@given(st.sampled_from(judge.INSTALLED), st.data())
def test_every_statement_can_be_written_anew_in_place(release, data):
    """Copying text proves nothing about how the preserve style writes what an edit has touched."""
    text = data.draw(modules(release))
    module = llparse.parse(text, llvm=release)
    for statement in (*module.types, *module.comdats, *module._editor.uses.holders()):
        module._editor.rewrite(statement)
    assert judge.reprint(llparse.unparse(module), release) == judge.reprint(text, release)
