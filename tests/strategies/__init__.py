"""Hypothesis strategies for valid LLVM IR.

The text is written without llparse's model or printers, and in ways that LLVM would not print it.
It holds nothing that LLVM folds or upgrades, so LLVM's print of it can be compared with ours.
"""

from hypothesis import strategies as st

from tests.strategies.module import Recipe, write_module

__all__ = ["modules"]

_SEED = st.integers(0, 2**32 - 1)


def modules(release):
    """Draw the text of a module that llvm-as of a release accepts with no warning."""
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


def _seeds(most):
    """One seed for each entity: drawing is quick, and a failure shrinks by losing entities."""
    return st.lists(_SEED, max_size=most)
