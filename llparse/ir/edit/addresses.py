"""Keep `blockaddress` readable.

LLVM forgets the numbers of a function's blocks at its closing brace, so text after that can take
the address of a block only by name. An edit that leads to such text gives the block a name.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from llparse.graphs import reachable
from llparse.ir.code.function import Block, Function
from llparse.ir.core.names import unused_name
from llparse.ir.core.objects import NOWHERE, Editable, Immutable, Part
from llparse.ir.operands.constants import BlockAddress
from llparse.ir.symbols.globals import GlobalValue

if TYPE_CHECKING:
    from llparse.ir.module import Module


def note_block_addresses(module: Module, holder: Editable, parts: Iterable[Part]) -> None:
    """Look at the parts that a holder has gained."""
    if constants := _symbolic(parts):
        for part in reachable(constants, lambda each: _symbolic(each._parts())):
            if isinstance(part, BlockAddress):
                module._has_block_addresses = True
                _name_if_late(module, part.block, [holder])


def name_all_late_blocks(module: Module) -> None:
    """Look at every block, after globals have changed places."""
    for function in module.functions:
        for address in module._editor.uses.direct_users(function):
            if isinstance(address, BlockAddress):
                _name_if_late(module, address.block, module._editor.uses.holders_of(address))


def is_addressed_late(module: Module, block: Block) -> bool:
    holders = module._editor.uses.holders_of(block) if module._has_block_addresses else ()
    return any(_comes_after(holder, block._placed()) for holder in holders)


def _comes_after(holder: Editable, function: Function) -> bool:
    """Tell if the text of a statement may come after a function's."""
    module, entity = function._home(), holder._body or holder
    moved = module._editor.journal.moved
    if entity is function:
        return False
    if NOWHERE not in (entity._origin, function._origin) and not moved:
        return entity._origin > function._origin
    if isinstance(entity, Function):
        return next(each for each in module.functions if each in (entity, function)) is function
    if not isinstance(entity, GlobalValue):
        return True
    # A variable or an alias joins the others of its kind, which nearly always come first.
    read = [each for each in module._written.globals.values() if each._origin != NOWHERE]
    starts = [each._origin for each in read if isinstance(each, Function)]
    others = [each._origin for each in read if not isinstance(each, Function)]
    return bool(starts and others) and max(others) > min(starts)


def _name_if_late(module: Module, block: Block, holders: Sequence[Editable]) -> None:
    function = block._function
    is_numbered = block._name is None and block.module is module
    if is_numbered and function is not None and any(_comes_after(h, function) for h in holders):
        module._editor.rename(block, unused_name("addressed", function._local_names()))


def _symbolic(parts: Iterable[Part]) -> list[Immutable]:
    return [each for each in parts if isinstance(each, Immutable) and each._tracking]
