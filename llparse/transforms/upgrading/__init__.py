"""What LLVM does to older IR while it reads it: the upgrades that change the shape of a module.

The canonical printer does the rest by itself, such as folding constants and sorting attributes.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from llparse.ir.module import Module
from llparse.transforms.rewriting import Rewriter
from llparse.transforms.upgrading.annotations import upgrade_annotations
from llparse.transforms.upgrading.intrinsics import upgrade_intrinsics
from llparse.transforms.upgrading.metadata import upgrade_flags, upgrade_tags
from llparse.transforms.upgrading.objc import upgrade_objc
from llparse.transforms.upgrading.records import upgrade_debug_calls

_STEPS = (
    upgrade_intrinsics,
    upgrade_debug_calls,
    upgrade_tags,
    upgrade_flags,
    upgrade_objc,
    upgrade_annotations,
)


@contextmanager
def as_llvm_reads_it(module: Module) -> Iterator[None]:
    """Upgrade a module for the length of the block, if it names a release.

    A module that needs no upgrade, such as that release's own output, is not touched at all.
    """
    module._load()
    with module._editor.log.trial():
        if (release := module._releases.named) is not None:
            rewriter = Rewriter(module, release, imitates_llvm=True)
            for step in _STEPS:
                step(rewriter)
        yield
