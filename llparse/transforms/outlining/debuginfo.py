"""The debug info of an outlined part: a subprogram of its own, with scopes and variables."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import cast

from llparse.builder.calls import fit_calls
from llparse.builder.nodes import NodeMap
from llparse.ir.code.function import Block, Function, Statement
from llparse.ir.core.objects import Printable
from llparse.ir.edit.replacing import remap
from llparse.ir.meta import debuginfo as di
from llparse.ir.meta.metadata import MetadataValue, Node

_IN_SCOPES = (di.DILocalVariable, di.DILabel)
_BLOCKS = (di.DILexicalBlock, di.DILexicalBlockFile)
# The fields that a part takes from its function's subprogram. The last three are those of LLVM 7.
_KEPT_FIELDS = (
    "file",
    "line",
    "unit",
    "keyInstructions",
    "spFlags",
    "isLocal",
    "isDefinition",
    "isOptimized",
)


def first_location(blocks: Sequence[Block]) -> di.DILocation | None:
    code = (each for block in blocks for each in block.instructions if not each._is_debug_info)
    return next(filter(None, (each.debug_location for each in code)), None)


def give_subprogram(part: Function, function: Function) -> None:
    old = function.subprogram
    if old is None:
        return
    new = old.copy()
    new._initialize(values={k: v for k, v in old._loaded().items() if k in _KEPT_FIELDS})
    new.name, new.scope, new.flags = part.name or "", old.file, "DIFlagArtificial"
    new.type = di.DISubroutineType(types=[None])
    if "spFlags" in new._values:
        optimized = old.sp_flags & {"DISPFlagOptimized"}
        new.sp_flags = {"DISPFlagDefinition", "DISPFlagLocalToUnit", *optimized}
    start = first_location(part.blocks)
    while isinstance(start, di.DILocation):  # The outermost of inlined calls has the last word.
        new.line = new.scope_line = start.line
        start = start.inlined_at
    part.subprogram = new
    code = list(part._statements())
    nodes = _PartNodes(code, old, new)
    for statement in code:
        # A function may have been inlined into itself. The variables of that copy are not ours.
        location = statement.debug_location
        remap(
            statement,
            partial(nodes.change, is_inlined=getattr(location, "inlined_at", None) is not None),
        )
    fit_calls(part, code)


class _PartNodes(NodeMap):
    def __init__(
        self, code: Sequence[Statement], old: di.DISubprogram, new: di.DISubprogram
    ) -> None:
        super().__init__(code, (), moves=True)
        self._scopes: dict[di.DILocalScope, di.DILocalScope] = {old: new}

    def change(self, part: Printable, is_inlined: bool) -> Printable:
        if isinstance(part, MetadataValue) and isinstance(part.value, Node):
            return MetadataValue(cast(Node, self.change(part.value, is_inlined)))
        if not isinstance(part, Node) or (is_inlined and isinstance(part, _IN_SCOPES)):
            return part
        copy = self[part]
        return part if copy is None else copy

    def location(self, original: di.DILocation) -> di.DILocation:
        """Of a chain of inlined calls, only the outermost is in the function's own scopes."""
        copy = original.copy()
        if original.inlined_at is None:
            copy.scope = self._scope(original.scope)
        else:
            copy.inlined_at = cast(di.DILocation, self._map(original.inlined_at))
        return copy

    def other(self, original: Node) -> Node:
        if not isinstance(original, _IN_SCOPES):
            return original
        copy = original.copy()
        copy.scope = self._scope(original.scope)
        return copy._initialize(values={k: v for k, v in copy._loaded().items() if k != "arg"})

    def _scope(self, original: di.DILocalScope) -> di.DILocalScope:
        if original not in self._scopes and isinstance(original, _BLOCKS):
            copy = self._scopes[original] = original.copy()
            copy.scope = self._scope(original.scope)
        return self._scopes.get(original, original)
