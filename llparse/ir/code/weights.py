"""Branch weights: `!prof` has one for each successor, and so must follow changes to those."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from llparse.ir.core.objects import NOWHERE
from llparse.ir.meta.metadata import MDTuple
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.typesystem.types import I32

if TYPE_CHECKING:
    from llparse.ir.code.terminators import Terminator


class BranchWeights:
    """The weights of a terminator, as they are before its successors change."""

    def __init__(self, terminator: Terminator, node: MDTuple, offset: int) -> None:
        self._terminator, self._node, self._offset = terminator, node, offset

    @classmethod
    def of(cls, terminator: Terminator) -> BranchWeights | None:
        """Return None unless there is a weight for each successor."""
        node = terminator.attachments.get("prof") if terminator._attachments else None
        if not isinstance(node, MDTuple) or node[:1] != ["branch_weights"]:
            return None
        offset = 2 if node[1:2] == ["expected"] else 1
        successors = terminator._edges_before(len(terminator._operands))
        return cls(terminator, node, offset) if len(node) - offset == successors else None

    def splice(self, start: int, stop: int, sources: Sequence[int | None]) -> None:
        """Follow a change of the successors from `start` to `stop`. A new one weighs zero."""
        node, offset, editor = self._node, self._offset, self._terminator._home()._editor
        if list(sources) == list(range(start, stop)):
            return
        weights = [ConstantInt(I32, 0) if at is None else node[offset + at] for at in sources]
        # Compilers let instructions with equal weights share one node.
        if node._origin != NOWHERE or editor.uses.direct_users(node) != [self._terminator]:
            node = self._terminator.attachments["prof"] = node.copy()
        node[offset + start : offset + stop] = weights
