"""Finding the debug-info types that a module has already, so that they are not copied again.

Besides saving text, that avoids a crash. LLVM merges equal nodes as it reads them, and it can
use freed memory when the two are types with an `identifier` and with methods.
"""

from __future__ import annotations

from collections import defaultdict

from llparse import ir
from llparse.ir.core.comparison import equal_nodes
from llparse.ir.core.objects import Editable
from llparse.spec.globals import LOCAL_LINKAGES


class KnownTypes:
    """Pairs types from another module, and the nodes within them, with equal ones of a module."""

    def __init__(self, module: ir.Module) -> None:
        self._module = module
        self._by_identifier: dict[str, list[ir.Node]] | None = None
        self._equals: dict[Editable, Editable] = {}

    def equal_of(self, node: ir.Node) -> ir.Node | None:
        if node not in self._equals and (identifier := _identifier(node)):
            for candidate in self._candidates(identifier):
                if pairs := equal_nodes(node, candidate, self._equals, _is_one_symbol):
                    self._equals.update(pairs)
                    break
        found = self._equals.get(node)
        return found if isinstance(found, ir.Node) else None

    def _candidates(self, identifier: str) -> list[ir.Node]:
        if self._by_identifier is None:
            self._module._load()
            self._by_identifier = defaultdict(list)
            for node in self._module._editor.uses.nodes():
                if known := _identifier(node):
                    self._by_identifier[known].append(node)
        return self._by_identifier.get(identifier, [])


def _identifier(node: ir.Node) -> str | None:
    return node.identifier if isinstance(node, ir.DICompositeType) and not node.distinct else None


def _is_one_symbol(one: Editable, other: Editable) -> bool:
    """Tell if two globals or structs of two modules become one when the modules are joined."""
    if isinstance(one, ir.GlobalValue) and isinstance(other, ir.GlobalValue):
        return one.name == other.name and {one.linkage, other.linkage}.isdisjoint(LOCAL_LINKAGES)
    is_struct = isinstance(one, ir.NamedStruct) and isinstance(other, ir.NamedStruct)
    return is_struct and str(one) == str(other)
