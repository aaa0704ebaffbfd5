"""Snippets that are less than a statement: a type, a constant or a piece of metadata."""

from __future__ import annotations

import re
from collections.abc import Mapping

from llparse.builder.snippets import Snippet
from llparse.ir.core.objects import NOWHERE
from llparse.ir.meta.metadata import Metadata, Node
from llparse.ir.module import Module
from llparse.ir.operands.constants import (
    Constant,
)
from llparse.ir.typesystem.types import (
    Type,
)
from llparse.lower.constants import typed_constant
from llparse.lower.types import lower_type
from llparse.syntax.tree import Tree

_STARTS_DEFINITION = re.compile(r"\s*![0-9]+\s*=")


def read_type(module: Module, text: str, bindings: Mapping[str, object]) -> Type:
    return Snippet(module, text, bindings, "type_snippet").read_whole(lower_type)


def read_constant(module: Module, text: str, bindings: Mapping[str, object]) -> Constant:
    return Snippet(module, text, bindings, "constant_snippet").read_whole(typed_constant)


def read_metadata(module: Module, text: str, bindings: Mapping[str, object]) -> Metadata:
    """Return the first piece of metadata. Definitions of the nodes that it uses may follow it."""
    if _STARTS_DEFINITION.match(text):
        snippet = Snippet(module, text, bindings)
        snippet.index_nodes(0)
        return snippet.entities().nodes[0]
    snippet = Snippet(module, text, bindings, "metadata_snippet")

    def lower(tree: Tree) -> Metadata:
        *distinct, member = tree.children
        found = snippet.unit.metadata.member(member, bool(distinct))
        if isinstance(found, Node) and member.kind in ("tuple", "debug_node"):
            found._initialize(origin=NOWHERE)
        return found

    statement, end = snippet.parse()
    if end == len(snippet.source.text):
        return snippet.lowered(statement, lower)
    snippet.index_nodes(end)
    metadata = snippet.lowered(statement, lower)
    snippet.entities()  # This fills in the numbered nodes.
    return metadata
