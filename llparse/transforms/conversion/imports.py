"""Imports within a function: its compile unit listed them once, and now its subprogram does.

llvm-as takes them in the unit still, but the code generator then crashes.
"""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from llparse.analysis.verify.members import members_of
from llparse.analysis.verify.nodes import enclosing_subprogram
from llparse.ir.meta import debuginfo as di
from llparse.ir.meta.metadata import DINode, MDTuple
from llparse.spec.checks import RETAINED_IMPORTS
from llparse.transforms.conversion.job import Job

_LISTS: dict[type[DINode], str] = {di.DICompileUnit: "imports", di.DISubprogram: "retainedNodes"}


def convert_imports(job: Job) -> None:
    to_units = job.has(RETAINED_IMPORTS)
    arrivals: dict[DINode, list[Any]] = defaultdict(list)
    for holder in job.holders():
        if not isinstance(holder, di.DISubprogram if to_units else di.DICompileUnit):
            continue
        listed = _listed(holder)
        kept: list[Any] = []
        for each in listed:
            home = None
            if isinstance(each, di.DIImportedEntity):
                home = holder._loaded().get("unit") if to_units else enclosing_subprogram(each)
            (arrivals[home] if home is not None and type(home) in _LISTS else kept).append(each)
        if len(kept) < len(listed):
            _set_list(job, holder, kept)
    for home, entities in arrivals.items():
        _set_list(job, home, list(dict.fromkeys([*_listed(home), *entities])))


def _listed(holder: DINode) -> list[Any]:
    return list(members_of(holder._loaded().get(_LISTS[type(holder)])))


def _set_list(job: Job, holder: DINode, members: list[Any]) -> None:
    """The old list may be shared."""
    job.set_field(holder, _LISTS[type(holder)], job.adopt(MDTuple(members)) if members else None)
