"""Older `!tbaa` tags, loop hints and module flags."""

from __future__ import annotations

from collections.abc import Iterator

from llparse import ir
from llparse.ir.contents.flags import behavior_number, decode_flag
from llparse.ir.meta.metadata import Metadata
from llparse.memo import Memo
from llparse.spec.linking import RENAMED_FLAGS, upgraded_behavior
from llparse.upgrades.rewriter import Rewriter
from llparse.verifier.tbaa import struct_path_tag


def upgrade_tags(rewriter: Rewriter) -> Iterator[object]:
    """The oldest tags are scalar types. LLVM makes each a tag that accesses itself."""
    tags: Memo[ir.Node | ir.DIExpression] = Memo(_upgraded_tag)
    for instruction in rewriter.instructions():
        for kind, node in instruction._attachments:
            if kind == "tbaa" and tags[node] is not node:
                yield instruction
                instruction.attachments[kind] = tags[node]


def _upgraded_tag(tag: ir.Node | ir.DIExpression) -> ir.Node | ir.DIExpression:
    if not isinstance(tag, ir.MDTuple) or not tag or (len(tag) > 2 and isinstance(tag[0], ir.Node)):
        return tag
    return ir.MDTuple(struct_path_tag(tag))


def upgrade_flags(rewriter: Rewriter) -> Iterator[object]:
    listed = rewriter.module.named_metadata.get("llvm.module.flags")
    for at, node in enumerate(listed or ()):
        if listed is not None and (flag := decode_flag(node)) is not None:
            behavior = upgraded_behavior(flag.name, flag.behavior, rewriter.target)
            former, name = RENAMED_FLAGS.get(flag.name, (None, flag.name))
            name = name if former is not None and rewriter.accepts(former) else flag.name
            if (name, behavior) != (flag.name, flag.behavior):
                yield node
                members: list[Metadata] = [behavior_number(behavior), name, flag.value]
                if isinstance(node, ir.MDTuple) and not rewriter.imitates_llvm:
                    node[:] = members  # It keeps its number and its line.
                else:
                    listed[at] = ir.MDTuple(members)
