"""Copies of code for a place in the same module."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.builder.calls import subprogram_of
from llparse.builder.nodes import InlinedNodes, NodeMap, declared_scopes, whole_loops
from llparse.ir.code.copying import CodeCopier
from llparse.ir.code.function import Block, Function, Statement
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Part, Printable
from llparse.ir.meta.debuginfo import DILocation
from llparse.ir.meta.metadata import Node
from llparse.ir.operands.constants import BlockAddress, Compound
from llparse.ir.operands.values import Value
from llparse.spec.linking import DEBUG_ATTACHMENTS


def copied_code(
    chunks: Sequence[Sequence[Statement]],
    values: dict[Value, Value],
    function: Function,
    place: Instruction | None,
    is_inlined: bool,
) -> list[list[Statement]]:
    """Return detached copies for a function. `values` gains each instruction that is copied.

    Code that `is_inlined` gets scopes and loop IDs of its own, and its locations are inlined at
    that of `place`. If the function has no debug info, the copies have none.
    """
    scope = subprogram_of(function)
    drops_debug_info = is_inlined and scope is None
    if drops_debug_info:
        chunks = [[each for each in chunk if not each._is_debug_info] for chunk in chunks]
    code = [each for chunk in chunks for each in chunk]
    if is_inlined:
        attached = place.attachments.get("dbg") if place else None
        site = attached if isinstance(attached, DILocation) else None
        if scope is None or site is None:
            site = None if scope is None else DILocation(scope=scope)
        nodes: NodeMap = InlinedNodes(code, site)
    else:
        nodes = NodeMap(code, [*declared_scopes(code), *whole_loops(code)], moves=False)

    def change(part: Printable) -> Part:
        if isinstance(part, Node):
            return nodes[part]
        if not isinstance(part, Value) or part in values:
            return values[part] if isinstance(part, Value) else part
        if isinstance(part, Compound) and not isinstance(part, BlockAddress):
            parts = [change(each) for each in part._operands]
            return part if parts == list(part._operands) else part._rebuilt(parts)
        return part

    copies = iter(CodeCopier(change, function._home()._is_typed).statements(code, values))
    copied = [[next(copies) for _ in chunk] for chunk in chunks]
    for each in (each for chunk in copied for each in chunk) if drops_debug_info else ():
        if isinstance(each, Instruction):
            kept = (pair for pair in each._attachments if pair[0] not in DEBUG_ATTACHMENTS)
            each._initialize(attachments=tuple(kept))
    return copied


def link_copies(code: Sequence[Statement], block: Block, before: Instruction | None) -> None:
    """Insert detached code. A name that is taken gets a suffix."""
    function, editor = block._placed(), block._home()._editor
    for each in code:
        if isinstance(each, Instruction) and each._name is not None:
            each._initialize(name=function.unique_name(each._name))
        editor.link(each, block, before)


def add_copy_of_block(original: Block, function: Function, after: Block) -> Block:
    """Add an empty block with a name like another's."""
    return function.add_block(original._name and function.unique_name(original._name), after)
