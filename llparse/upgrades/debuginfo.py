"""Imports, static variables and types within a function.

Its compile unit listed them once, and now its subprogram retains them. Some releases take them in
the wrong list, but the code generator then crashes or leaves them out.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from llparse import ir
from llparse.ir.meta.metadata import Metadata
from llparse.spec import checks
from llparse.spec.upgrades import LOCAL_IMPORTS
from llparse.upgrades.rewriter import Rewriter
from llparse.verifier.members import members_of
from llparse.verifier.nodes import enclosing_subprogram

RETAINED = "retainedNodes"
# Each list of a compile unit, and the releases in which a subprogram cannot take its place.
UNIT_LISTS = {
    "enums": checks.RETAINED_TYPES,
    "retainedTypes": checks.RETAINED_TYPES,
    "globals": checks.RETAINED_GLOBALS,
    "imports": checks.RETAINED_IMPORTS,
}


def upgrade_local_entities(rewriter: Rewriter) -> Iterator[object]:
    fields = [field for field, rule in UNIT_LISTS.items() if not rewriter.enforces(rule)]
    if rewriter.imitates_llvm:
        fields = ["imports"] if rewriter.accepts(LOCAL_IMPORTS) else []
    arrivals: dict[ir.DINode, list[Metadata]] = defaultdict(list)
    for unit in rewriter.module.named_metadata.get("llvm.dbg.cu", ()):
        if not isinstance(unit, ir.DICompileUnit):
            continue
        for field in fields:
            old = listed_in(unit, field)
            kept: list[Metadata] = []
            for node in old:
                is_movable = not isinstance(node, ir.DISubprogram)
                subprogram = enclosing_subprogram(node) if is_movable else None
                (kept if subprogram is None else arrivals[subprogram]).append(node)
            if len(kept) < len(old):
                yield unit
                set_list(rewriter, unit, field, kept)
    for owner, nodes in arrivals.items():
        set_list(rewriter, owner, RETAINED, [*listed_in(owner, RETAINED), *nodes])


def listed_in(owner: ir.DINode, field: str) -> list[Metadata]:
    return list(members_of(owner._loaded().get(field)))


def set_list(rewriter: Rewriter, owner: ir.DINode, field: str, members: list[Metadata]) -> None:
    """Make a new tuple, since other nodes may share the old one."""
    is_listed = members or rewriter.imitates_llvm
    rewriter.editor.set_field(
        owner, field, ir.MDTuple(dict.fromkeys(members)) if is_listed else None
    )
