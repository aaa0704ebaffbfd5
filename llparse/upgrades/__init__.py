"""Upgrades: what makes older IR fit a newer release. Each is written once, here.

The canonical style and `link` imitate what LLVM does on reading a module. `convert` uses the same
steps, and those that LLVM lacks, but keeps the text and the hints that LLVM would lose.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from llparse import ir
from llparse.spec.upgrades import COPIED_PROTECTION
from llparse.upgrades.annotations import upgrade_annotations
from llparse.upgrades.assembly import upgrade_markers
from llparse.upgrades.branch_protection import protection_flags, upgrade_branch_protection
from llparse.upgrades.functions import upgrade_functions, upgrade_strict_calls
from llparse.upgrades.globals import upgrade_signed_structors
from llparse.upgrades.intrinsics import upgrade_intrinsics
from llparse.upgrades.local_debug_info import upgrade_local_imports
from llparse.upgrades.metadata import upgrade_cfi_functions, upgrade_flags, upgrade_tags
from llparse.upgrades.objc import upgrade_objc
from llparse.upgrades.records import upgrade_debug_calls
from llparse.upgrades.rewriter import Rewriter

Step = Callable[[Rewriter], Iterator[object]]

# These change what a module says of all its functions, which two linked modules come to share.
MODULE_STEPS: tuple[Step, ...] = (
    upgrade_signed_structors,
    upgrade_flags,
    upgrade_objc,
    upgrade_annotations,
    upgrade_cfi_functions,
    upgrade_branch_protection,
)
CODE_STEPS: tuple[Step, ...] = (
    upgrade_tags,
    upgrade_markers,
    upgrade_functions,
    upgrade_strict_calls,
)
_STEPS = (
    upgrade_intrinsics,
    upgrade_debug_calls,
    *CODE_STEPS,
    *MODULE_STEPS,
    upgrade_local_imports,
)


def is_upgrade_due(module: ir.Module, release: int) -> bool:
    """Tell if a release would change a module on reading it. This writes nothing."""
    return next(_upgrades(module, release), None) is not None


def upgrade_as_llvm_does(module: ir.Module, release: int) -> None:
    """Change a module as a release does on reading it. The module is then only fit to print."""
    module._editor.keeps_summary = True
    run(_upgrades(module, release))


def upgrade_for_linking(
    module: ir.Module, other: ir.Module, copy: Callable[[ir.Module], ir.Module]
) -> ir.Module:
    """Upgrade two modules as llvm-link does before it joins them, and return the second.

    That one is never changed: if it needs an upgrade, a `copy` of it gets that.
    """
    is_mixed = protection_flags(module) != protection_flags(other)

    def upgrades(side: ir.Module) -> Iterator[object]:
        if (release := side._releases.named) is not None:
            # The old and the new form of an intrinsic may have one name. Their calls keep hints.
            yield from upgrade_intrinsics(Rewriter(side, release, imitates_llvm=False))
            yield from _upgrades(side, release, (*CODE_STEPS, *MODULE_STEPS))
        elif is_mixed:  # The joined flags will be zero, so each function must say what it has.
            yield from _upgrades(side, COPIED_PROTECTION.since, [upgrade_branch_protection])

    run(upgrades(module))
    if next(upgrades(other), None) is not None:
        other = copy(other)
        run(upgrades(other))
    return other


def run(step: Iterable[object]) -> None:
    """Let a step that yields before each change make them all."""
    for _ in step:
        pass


def _upgrades(module: ir.Module, release: int, steps: Sequence[Step] = _STEPS) -> Iterator[object]:
    """Upgrade a module. Each step yields what it is about to change, before it writes anything.

    So a caller that stops at the first has learnt that an upgrade is due, and has changed nothing.
    """
    module._load()
    rewriter = Rewriter(module, release, imitates_llvm=True)
    for step in steps:
        yield from step(rewriter)
