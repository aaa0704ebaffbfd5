"""Older `!tbaa` tags, module flags and named metadata."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import md5

from llparse import ir
from llparse.ir.contents.flags import behavior_number, decode_flag
from llparse.ir.typesystem.types import I64
from llparse.memo import Memo
from llparse.source import encode
from llparse.spec import upgrades as spec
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
    module = rewriter.module
    listed = module.named_metadata.get("llvm.module.flags")
    for at, node in enumerate(listed or ()):
        if listed is not None and (flag := decode_flag(node)) is not None:
            behavior = upgraded_behavior(flag.name, flag.behavior, rewriter.target)
            name = _flag_name(rewriter, flag.name)
            if (name, behavior) != (flag.name, flag.behavior):
                yield node
                rewriter.replace_listed(
                    listed, at, ir.MDTuple([behavior_number(behavior), name, flag.value])
                )
    options = module.flags.get("Linker Options")
    is_repeated = rewriter.imitates_llvm and rewriter.accepts(spec.REPEATED_LINKER_OPTIONS)
    if is_repeated and options and isinstance(options.value, ir.MDTuple):
        yield module
        nodes = (each for each in options.value if isinstance(each, ir.Node))
        module.named_metadata.setdefault("llvm.linker.options").extend(nodes)


def _flag_name(rewriter: Rewriter, name: str) -> str:
    if name in RENAMED_FLAGS and rewriter.accepts(RENAMED_FLAGS[name][0]):
        return RENAMED_FLAGS[name][1]
    successor = None if rewriter.imitates_llvm else spec.SUCCEEDING_FLAGS.get(name)
    if successor and rewriter.accepts(successor) and successor.name not in rewriter.module.flags:
        return successor.name
    return name


def upgrade_cfi_functions(rewriter: Rewriter) -> Iterator[object]:
    """Give each entry of `!cfi.functions` the GUID of its function, after its name and linkage."""
    listed = rewriter.module.named_metadata.get("cfi.functions")
    if listed is None or not rewriter.accepts(spec.CFI_IDENTIFIERS):
        return
    for at, node in enumerate(listed):
        match list(node) if isinstance(node, ir.MDTuple) else None:
            case [_, _, ir.ConstantInt(), *_]:
                pass
            case [str() as name, linkage, *types]:
                yield node
                digest = md5(encode(name.removeprefix("\1")), usedforsecurity=False).digest()
                guid = ir.ConstantInt(I64, int.from_bytes(digest[:8], "little"))
                rewriter.replace_listed(listed, at, ir.MDTuple([name, linkage, guid, *types]))
