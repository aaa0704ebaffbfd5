"""Hypothesis strategies for valid modules."""

from __future__ import annotations

from hypothesis import note
from hypothesis import strategies as st

from llparse import ir
from llparse.api import parse, unparse
from llparse.ir.operands.constants import zero
from llparse.printer.display import is_shown_whole
from llparse.spec.releases import NEWEST
from llparse.testing.generator.module import Recipe, write_module

_SEED = st.integers(0, 2**32 - 1)
# Nearly always true, but it shrinks to false.
_KEEP = st.integers(0, 15).map(bool)


def modules(*, llvm: int = NEWEST) -> st.SearchStrategy[ir.Module]:
    """Return a strategy for valid modules of a release, with code, globals and metadata.

    Each example is a new module that the test may edit. Pointers are typed up to release 14, and of
    either kind in 15. The code is valid but arbitrary, so it is not fit to be run.

    A failing example shrinks by losing globals, instructions and attributes, and is shown as text.
    """
    ir.Module(llvm=llvm)  # An unknown release is refused now, rather than in each example.
    return _modules(llvm)


def module_texts(release: int) -> st.SearchStrategy[str]:
    """Return a strategy for oddly spelt texts that llvm-as of a release accepts with no warning."""
    return st.builds(
        Recipe,
        release=st.just(release),
        seed=_SEED,
        structs=_seeds(4),
        variables=_seeds(12),
        declarations=_seeds(4),
        definitions=_seeds(3),
        aliases=_seeds(3),
        nodes=_seeds(10),
        debug_nodes=_seeds(12),
    ).map(write_module)


def _seeds(most: int) -> st.SearchStrategy[list[int]]:
    """One seed for each entity: drawing is quick, and a failure shrinks by losing entities."""
    return st.lists(_SEED, max_size=most)


@st.composite
def _modules(draw: st.DrawFn, release: int) -> ir.Module:
    module = parse(draw(module_texts(release)), llvm=release)
    module.globals["llvm.kinds"].erase()  # It only fixes how LLVM sorts attachments.
    # A seed cannot shrink, so what it has made is thinned out by choices that can.
    for function in module.functions:
        for instruction in list(function.instructions):
            is_needed = instruction.is_terminator or isinstance(instruction, ir.LandingPad)
            if not (is_needed or draw(_KEEP)):
                if instruction.users:
                    instruction.replace_all_uses_with(zero(instruction.type))
                instruction.erase()
    for symbol in (*module.globals, *module.functions):
        is_intrinsic = isinstance(symbol, ir.Function) and symbol.is_intrinsic
        if not (is_intrinsic or draw(_KEEP)):
            _make_plain(symbol)
    for entity in (*module.aliases, *module.globals):
        is_used = bool(entity.users)
        if not (is_used or draw(_KEEP)):
            entity.erase()
    text = unparse(module, "canonical")
    module = parse(text, llvm=release)
    if not is_shown_whole(text):
        note(f"The whole module:\n{text}")
    return module


def _make_plain(symbol: ir.GlobalObject) -> None:
    symbol.attributes.clear()
    symbol.attributes.strings.clear()
    symbol.section = symbol.partition = symbol.align = symbol.unnamed_addr = None
    if isinstance(symbol, ir.Function):
        symbol.prefix = symbol.gc = None
        for value in (*symbol.params, *symbol.blocks, *symbol.instructions):
            value.name = None
