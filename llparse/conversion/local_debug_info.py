"""Imports, static variables and types within a function, which older compile units listed."""

from __future__ import annotations

from collections import defaultdict

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.meta.diflags import enum_text
from llparse.ir.meta.metadata import Metadata
from llparse.spec.releases import NEWEST
from llparse.upgrades.debuginfo import RETAINED, UNIT_LISTS, listed_in, set_list


def convert_imports(job: Conversion) -> None:
    """Move what the target's subprograms cannot retain to their compile units."""
    arrivals: dict[tuple[ir.DINode, str], list[Metadata]] = defaultdict(list)
    for subprogram in job.holders():
        if isinstance(subprogram, ir.DISubprogram) and isinstance(
            subprogram.unit, ir.DICompileUnit
        ):
            old = listed_in(subprogram, RETAINED)
            kept: list[Metadata] = []
            for node in old:
                field = _unit_field(node)
                if field is not None and job.enforces(UNIT_LISTS[field]):
                    arrivals[subprogram.unit, field].append(node)
                else:
                    kept.append(node)
            if len(kept) < len(old):
                set_list(job, subprogram, RETAINED, kept)
    for (unit, field), nodes in arrivals.items():
        set_list(job, unit, field, [*listed_in(unit, field), *nodes])


def _unit_field(node: Metadata) -> str | None:
    if isinstance(node, ir.DIImportedEntity):
        return "imports"
    if isinstance(node, ir.DIGlobalVariableExpression):
        return "globals"
    if not isinstance(node, ir.DIType):
        return None
    tag = enum_text("tag", node._loaded().get("tag", 0), NEWEST)
    return "enums" if tag == "DW_TAG_enumeration_type" else "retainedTypes"
