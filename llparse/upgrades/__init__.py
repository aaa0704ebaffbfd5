"""What LLVM does to older IR while it reads it: the upgrades that change the shape of a module.

The canonical printer does the rest by itself, such as folding constants and sorting attributes.
"""

from __future__ import annotations

from collections.abc import Iterator

from llparse.ir.module import Module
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


def is_upgrade_due(module: Module, release: int) -> bool:
    """Tell if a release would change a module on reading it. This writes nothing."""
    return next(_upgrades(module, release), None) is not None


def upgrade_as_llvm_does(module: Module, release: int) -> None:
    for _ in _upgrades(module, release):
        pass


def _upgrades(module: Module, release: int) -> Iterator[object]:
    """Upgrade a module. Each step yields what it is about to change, before it writes anything.

    So a caller that stops at the first has learnt that an upgrade is due, and has changed nothing.
    """
    module._load()
    rewriter = Rewriter(module, release, imitates_llvm=True)
    for step in _STEPS:
        yield from step(rewriter)
