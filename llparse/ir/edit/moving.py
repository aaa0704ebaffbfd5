"""Moving blocks from one function to another."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.code.function import Block, Function
from llparse.ir.core.names import unused_name
from llparse.ir.core.objects import NOWHERE
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.constants import BlockAddress


def move_blocks(blocks: Sequence[Block], target: Function) -> None:
    """Move blocks to the end of another function, with their comments. Nothing is checked."""
    source, editor = blocks[0]._placed(), target._home()._editor
    code = [each for block in blocks for each in (block, *block._statements())]
    editor.comments.detach_from_text(source, code)
    for block in blocks:
        for local in block._values():
            if local._name in target._local_names():
                names = source._local_names(), target._local_names()
                editor.rename(local, unused_name(str(local._name), *names))
    addresses = [each for block in blocks for each in block._addresses()]
    for block in blocks:
        editor.unlink(block)
    for each in code:
        editor.log.assign(each, "_origin", NOWHERE)
    for block in blocks:
        target._link_block(block, None)
    for old in addresses:
        substitute(target._home(), old, BlockAddress(old.block))
