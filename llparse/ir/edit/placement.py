"""The editor's lower half: where things stand in their sequences, and under which names."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.code.instruction import NO_PARENT, DebugRecord, Instruction
from llparse.ir.core.sequences import Chain
from llparse.ir.edit.journal import Journal
from llparse.ir.edit.undo import UndoLog
from llparse.ir.operands.values import Local
from llparse.ir.symbols.globals import Entity
from llparse.spec.instructions import BLOCK_LEADERS

if TYPE_CHECKING:
    from llparse.ir.edit.editor import BodyItem

T = TypeVar("T")
Named = TypeVar("Named", bound="Local | Entity")


class Placement:
    """Nothing here changes what refers to what, so it has no use lists to keep."""

    def __init__(self, log: UndoLog, journal: Journal) -> None:
        self._log, self._journal = log, journal

    def insert(self, chain: Chain[T], item: T, before: T | None) -> None:
        chain._insert(item, before)
        self._log.on_undo(chain._remove, item)

    def remove(self, chain: Chain[T], item: T) -> None:
        self._log.on_undo(chain._insert, item, chain._after(item))
        chain._remove(item)

    def attach(
        self,
        code: BodyItem,
        parent: Function | Block,
        before: BodyItem | None,
        takes_records: bool = True,
    ) -> None:
        """With `takes_records`, an instruction comes after the debug records of `before`."""
        if isinstance(parent, Function):
            if isinstance(code, Block):
                assert before is None or isinstance(before, Block)
                self.insert(parent._chain(), code, before)
            else:
                assert isinstance(code, Argument)
                assert before is None or isinstance(before, Argument)
                self.insert(parent._params, code, before)
                parent._numbers = None
            self._log.assign(code, "_function", parent)
            self.renumber_from(parent, before)
            return
        assert before is None or isinstance(before, Instruction)
        if isinstance(code, DebugRecord):
            owner = before or parent
            self._set_records(owner, (*owner._records, code))
            self._journal.note_body(parent._placed())
            return
        assert isinstance(code, Instruction)
        self._insert_instruction(code, parent, before)
        # No record may come before a phi or an exception pad.
        if (takes_records or before is None) and code._form.opcode not in BLOCK_LEADERS:
            self._pass_records(before or parent, code)

    def detach(self, code: BodyItem) -> None:
        function = code._body
        assert function is not None
        if isinstance(code, DebugRecord):
            assert code._owner is not None
            self._set_records(code._owner, [r for r in code._owner._records if r is not code])
            self._log.assign(code, "_owner", None)
            self._journal.note_body(function)
        elif isinstance(code, Instruction):
            block = code._placed()
            self._pass_records(code, block._instructions._after(code) or block)
            self._remove_instruction(code, block)
        else:
            self.renumber_from(function, code)
            if isinstance(code, Block):
                self.remove(function._chain(), code)
            else:
                self.remove(function._params, code)
            self._log.assign(code, "_function", None)

    def move_tail(self, first: Instruction, target: Block) -> None:
        """Move an instruction and all that follow it to an empty block.

        Only the shorter half of the block is handled, so that splitting before every instruction
        in turn takes linear time. If that is the head, the two blocks trade contents first.
        """
        block = first._placed()
        chain = block._instructions
        head: list[Instruction] = []
        tail: list[Instruction] = []
        earlier, later = chain._before(first), chain._after(chain._before(first))
        while earlier is not None and later is not None:
            head.append(earlier)
            tail.append(later)
            earlier, later = chain._before(earlier), chain._after(later)
        self.renumber_from(block._placed(), first)
        self._pass_records(block, target)
        giver, taker, moving = block, target, tail
        if later is not None:
            block._trade_instructions(target)
            self._log.on_undo(block._trade_instructions, target)
            giver, taker, moving = target, block, head[::-1]
        for instruction in moving:
            self._remove_instruction(instruction, giver)
            self._insert_instruction(instruction, taker, None)

    def rename(self, names: dict[str, Named], owner: Named, name: str | None) -> None:
        if owner._name is not None:
            self._log.delete(names, owner._name)
        if name is not None:
            self._log.put(names, name, owner)
        self._log.assign(owner, "_name", name)

    def enter_names(self, code: BodyItem) -> None:
        for names, name, local in _names_in(code):
            # The table may have been built just now, with this name in it already.
            names[name] = local
            self._log.on_undo(names.__delitem__, name)

    def drop_names(self, code: BodyItem) -> None:
        for names, name, _ in _names_in(code):
            self._log.delete(names, name)

    def renumber_from(self, function: Function, local: Local | None) -> None:
        """Note that a body has changed, and that the numbers from a value on may have too."""
        self._journal.note_body(function)
        if function._numbers is not None:
            function._numbers.forget_from(local)
        self._log.on_undo(setattr, function, "_numbers", None)

    def _insert_instruction(
        self, instruction: Instruction, block: Block, before: Instruction | None
    ) -> None:
        function = block._placed()
        self.insert(block._instructions, instruction, before)
        self._log.assign(instruction, "_parent", block._as_parent)
        is_numbered = function._numbers is not None
        following = before or (function._chain()._after(block) if is_numbered else None)
        self.renumber_from(function, following)

    def _remove_instruction(self, instruction: Instruction, block: Block) -> None:
        self.renumber_from(block._placed(), instruction)
        self.remove(block._instructions, instruction)
        self._log.assign(instruction, "_parent", NO_PARENT)

    def _pass_records(self, owner: Instruction | Block, target: Instruction | Block) -> None:
        if owner._records:
            self._set_records(target, (*owner._records, *target._records))
            self._log.assign(owner, "_records", ())

    def _set_records(self, owner: Instruction | Block, records: Sequence[DebugRecord]) -> None:
        self._log.assign(owner, "_records", tuple(records))
        for record in records:
            if record._owner is not owner:
                self._log.assign(record, "_owner", owner)


def _names_in(code: BodyItem) -> Iterable[tuple[dict[str, Local], str, Local]]:
    """Yield each name that some code defines, with its function's table of names."""
    if not isinstance(code, DebugRecord):
        assert code._body is not None
        for local in code._values() if isinstance(code, Block) else (code,):
            if local._name is not None:
                yield code._body._local_names(), local._name, local
