"""Upgrades: what makes older IR fit a newer release. Each is written once, here.

The canonical style and `link` imitate what LLVM does on reading a module. `convert` uses the same
steps, and those that LLVM lacks, but keeps the text and the hints that LLVM would lose.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from llparse import ir
from llparse.upgrades.annotations import upgrade_annotations
from llparse.upgrades.intrinsics import upgrade_intrinsics
from llparse.upgrades.metadata import upgrade_flags, upgrade_tags
from llparse.upgrades.objc import upgrade_objc
from llparse.upgrades.records import upgrade_debug_calls
from llparse.upgrades.rewriter import Rewriter

_STEPS = (
    upgrade_intrinsics,
    upgrade_debug_calls,
    upgrade_tags,
    upgrade_flags,
    upgrade_objc,
    upgrade_annotations,
)


def is_upgrade_due(module: ir.Module, release: int) -> bool:
    """Tell if a release would change a module on reading it. This writes nothing."""
    return next(_upgrades(module, release), None) is not None


def upgrade_as_llvm_does(module: ir.Module, release: int) -> None:
    """Change a module as a release does on reading it."""
    run(_upgrades(module, release))


def run(step: Iterable[object]) -> None:
    """Let a step that yields before each change make them all."""
    for _ in step:
        pass


def _upgrades(module: ir.Module, release: int) -> Iterator[object]:
    """Upgrade a module. Each step yields what it is about to change, before it writes anything.

    So a caller that stops at the first has learnt that an upgrade is due, and has changed nothing.
    """
    module._load()
    rewriter = Rewriter(module, release, imitates_llvm=True)
    for step in _STEPS:
        yield from step(rewriter)
