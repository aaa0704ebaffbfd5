"""Imports, static variables and types within a function.

Its compile unit listed them once, and now its subprogram does. Some releases take them in the wrong
list, but the code generator then crashes or leaves them out.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from llparse import ir
from llparse.ir.meta.diflags import enum_text
from llparse.ir.meta.metadata import Metadata
from llparse.spec import checks
from llparse.spec.releases import NEWEST, OLDEST
from llparse.spec.upgrades import LOCAL_IMPORTS
from llparse.upgrades.rewriter import Rewriter
from llparse.verifier.members import members_of
from llparse.verifier.nodes import enclosing_subprogram

_RETAINED = "retainedNodes"
# Each list of a compile unit, and the releases in which a subprogram cannot take its place.
_UNIT_LISTS = {
    "enums": checks.RETAINED_TYPES,
    "retainedTypes": checks.RETAINED_TYPES,
    "globals": checks.RETAINED_GLOBALS,
    "imports": checks.RETAINED_IMPORTS,
}
_FIELDS: dict[type, tuple[str, ...]] = {
    ir.DICompileUnit: tuple(_UNIT_LISTS),
    ir.DISubprogram: (_RETAINED,),
}
_List = tuple[ir.DINode, str]
"""A node, and the field of it that holds the list."""


def relist_local_nodes(rewriter: Rewriter) -> None:
    """Move each such node to the list in which the target expects it."""
    nodes = (each for each in rewriter.editor.uses.nodes() if isinstance(each, ir.DINode))
    lists = [(node, field) for node in nodes for field in _FIELDS.get(type(node), ())]
    for _ in _relist(rewriter, lists):
        pass


def upgrade_local_imports(rewriter: Rewriter) -> Iterator[object]:
    """Move the imports alone, as LLVM's bitcode reader does."""
    units = rewriter.module.named_metadata.get("llvm.dbg.cu", ())
    if rewriter.accepts(LOCAL_IMPORTS):
        lists = [(unit, "imports") for unit in units if isinstance(unit, ir.DICompileUnit)]
        yield from _relist(rewriter, lists)


def _relist(rewriter: Rewriter, lists: Iterable[_List]) -> Iterator[object]:
    arrivals: dict[_List, list[Metadata]] = defaultdict(list)
    for here in lists:
        kept: list[Metadata] = []
        for each in _members(here):
            home = _home(rewriter, here[0], each)
            (kept if home is None else arrivals[home]).append(each)
        if len(kept) < len(_members(here)):
            yield here
            _set_members(rewriter, here, kept)
    for home, nodes in arrivals.items():
        _set_members(rewriter, home, list(dict.fromkeys([*_members(home), *nodes])))


def release_for_lists(module: ir.Module) -> int:
    """Return the first release that takes all that the module's subprograms list."""
    subprograms = (e for e in module._editor.uses.nodes() if isinstance(e, ir.DISubprogram))
    fields = {_unit_field(node) for each in subprograms for node in _members((each, _RETAINED))}
    return max((_UNIT_LISTS[field].until + 1 for field in fields if field), default=OLDEST)


def _home(rewriter: Rewriter, holder: ir.DINode, node: Metadata) -> _List | None:
    """Return the list that a node moves to, if the target does not want it where it is."""
    field = _unit_field(node)
    if field is None:
        return None
    belongs_in_unit = rewriter.enforces(_UNIT_LISTS[field])
    if isinstance(holder, ir.DISubprogram):
        unit = holder.unit
        return (unit, field) if belongs_in_unit and isinstance(unit, ir.DICompileUnit) else None
    subprogram = None if belongs_in_unit else enclosing_subprogram(node)
    return None if subprogram is None else (subprogram, _RETAINED)


def _unit_field(node: Metadata) -> str | None:
    if isinstance(node, ir.DIImportedEntity):
        return "imports"
    if isinstance(node, ir.DIGlobalVariableExpression):
        return "globals"
    if not isinstance(node, ir.DIType):
        return None
    tag = enum_text("tag", node._loaded().get("tag", 0), NEWEST)
    return "enums" if tag == "DW_TAG_enumeration_type" else "retainedTypes"


def _members(place: _List) -> list[Metadata]:
    holder, field = place
    return list(members_of(holder._loaded().get(field)))


def _set_members(rewriter: Rewriter, place: _List, members: list[Metadata]) -> None:
    """Make a new tuple, since other nodes may share the old one."""
    is_listed = members or rewriter.imitates_llvm
    rewriter.editor.set_field(*place, ir.MDTuple(members) if is_listed else None)
