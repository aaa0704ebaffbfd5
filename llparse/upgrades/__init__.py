"""What LLVM does to older IR while it reads it: the upgrades that change the shape of a module.

The canonical printer does the rest by itself, such as folding constants and sorting attributes.
"""

from __future__ import annotations

from collections.abc import Iterator

from llparse.ir.module import Module
from llparse.messages import ParseError
from llparse.transforms.cloning import clone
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


def as_llvm_reads_it(module: Module) -> Module:
    """Return a module with the upgrades of the release that it names: a copy, if any is due."""
    module._load()
    if (release := module._releases.named) is None or next(
        _upgrades(module, release), None
    ) is None:
        return module
    try:
        copy = clone(module)
    except ParseError:  # An edit is half done, so LLVM would not get as far as upgrading it.
        return module
    for _ in _upgrades(copy, release):
        pass
    return copy


def _upgrades(module: Module, release: int) -> Iterator[object]:
    """Upgrade a module. Each step yields what it is about to change, before it writes anything.

    So a caller that stops at the first has learnt that an upgrade is due, and has changed nothing.
    """
    rewriter = Rewriter(module, release, imitates_llvm=True)
    for step in _STEPS:
        yield from step(rewriter)
