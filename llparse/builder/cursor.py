"""A place in a function, where new code and copies go."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar, cast

from llparse.builder.bindings import make_plain
from llparse.builder.block_copies import copy_to
from llparse.builder.calls import fit_calls
from llparse.builder.emitter import Emitter
from llparse.builder.prepared import Bound, find_prepared, prepare
from llparse.builder.reading import Binding, reading, unused_bindings
from llparse.builder.snippets import Snippet
from llparse.ir.code.function import Block, Function, Statement
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import Editable, expect
from llparse.ir.edit.accesses import ACCESSES, withdraw_memory_promises
from llparse.ir.edit.validation import check_code, check_parts
from llparse.ir.meta.debuginfo import DILocation
from llparse.ir.operands.values import Value
from llparse.messages import EditError
from llparse.spec.instructions import BLOCK_LEADERS
from llparse.syntax.trivia import comments_in

Original = TypeVar("Original", bound=Value)


class Cursor:
    """A place in a function. Each `add` goes on where the last one ended."""

    __module__ = "llparse"

    def __init__(self, anchor: Instruction | Block, is_after: bool) -> None:
        self._emitter = Emitter(anchor, is_after)
        self._is_at_end = isinstance(anchor, Block) and not is_after

    @property
    def block(self) -> Block:
        """The block that the next instruction goes into."""
        return self._emitter.insertion_point()[0]

    @property
    def debug_location(self) -> DILocation | None:
        """The `!dbg` that `add` gives each instruction whose text has none."""
        return self._emitter.debug_location

    @debug_location.setter
    def debug_location(self, location: DILocation | None) -> None:
        if location is not None:
            check_parts(self._emitter.module, [expect(location, DILocation, "a location")], None)
        self._emitter.debug_location = location

    def add(self, text: str, /, **bindings: Binding) -> Instruction:
        """Insert instructions and debug records, and return the last.

        Numbers such as `%0` that the text defines are its own temporaries. Labels make new blocks.
        If the last of those has no terminator, it takes over the code that follows this place.

        The result is typed for the usual case. It is a DebugRecord if the text ends in one, and
        None if the text has neither.
        """
        function = self._emitter.anchor._body
        if function is None or function._module is None or not isinstance(text, str):
            return self._read(text, bindings, None)
        bound = Bound(text, bindings, function)
        if not bound.is_cacheable and make_plain(bindings):
            bound = Bound(text, bindings, function)
        prepared = find_prepared(bound, function)
        code = prepared and prepared.instructions(bound.values, function)
        if code and self._insert(code, function):
            return code[-1]
        return self._read(text, bindings, Bound(text, bindings, function))

    def copy(
        self,
        originals: Iterable[Instruction] | Iterable[Block],
        mapping: Mapping[Original, Value] | None = None,
    ) -> dict[Value, Value]:
        """Copy instructions to here, or blocks to after this one. Return the copy of each.

        They may be in any function of the module. `mapping` says what the copies use in place of
        other values, and must cover those of another function. Nothing branches to copied blocks
        yet, but the phis of the blocks that they go to get values for them.
        """
        chosen: list[Instruction | Block] = (
            [originals] if isinstance(originals, (Instruction, Block)) else list(originals)
        )
        with self._emitter.anchor._home().transaction():
            first = chosen[0] if chosen and isinstance(chosen[0], Instruction) else None
            block, before = self._emitter.insertion_point(first)
            if first is not None:
                self._check_open(block)
            copies = copy_to(block, before, chosen, cast("Mapping[Value, Value]", mapping or {}))
            if first is not None:
                self._emitter.advance(block, before)
        return copies

    def _check_open(self, block: Block) -> None:
        """Refuse to add to a finished block. Only `before` and `after` can replace a terminator."""
        last = block._instructions._before(None) if self._is_at_end else None
        if last is not None and last.is_terminator:
            raise EditError(f"no code can come after the '{last.opcode}' that ends {block._label}")

    def _insert(self, code: list[Instruction], function: Function) -> bool:
        """Insert prepared code, if it may stand here."""
        first, last = code[0], code[-1]
        block, before = self._emitter.insertion_point(first)
        try:
            self._check_open(block)
            previous = block._instructions._before(before)
            block._check_between(previous, first, before if first is last else None)
            if first is not last:
                block._check_between(code[-2], last, before)
        except EditError:
            return False
        assert function._module is not None
        editor = function._module._editor
        for each in code:
            editor.link(each, block, before)
            self._emitter.locate(each)
        if function._attachments or function._personality:
            fit_calls(function, code)
        if len(code) > 1 or isinstance(first, ACCESSES):
            withdraw_memory_promises(function, code)
        self._emitter.advance(block, before)
        return True

    def _read(self, text: str, bindings: dict[str, Binding], bound: Bound | None) -> Instruction:
        module, function = self._emitter.anchor._home(), self._emitter.anchor._body
        assert function is not None
        was_typed = module._is_typed
        with reading(module, text, bindings, depth=2):
            snippet = Snippet(module, text, bindings)
            first, *others = blocks = snippet.code(function)
            chunks = [list(each._statements()) for each in blocks]
            code = [statement for chunk in chunks for statement in chunk]
            has_comments = bool(comments_in(text))
            owners = statement_owners(blocks) if has_comments else {}
            block, before = self._emitter.insertion_point(first._instructions._after(None))
            splits = bool(others) and before is not None and others[-1].terminator is None
            snippet.check_each(first._instructions[:1], lambda _: self._check_open(block))
            _check_ends(snippet, block, before, first, splits)
            if snippet.implicit_functions:
                module._add(snippet.implicit_functions)
            check_code(function, [*others, *code])

            last = block
            for each in others:
                each._set_instructions([])
                each._forget_text()
                function._link_block(each, last)
                last = each
            if splits and before is not None:
                block._move_tail(before, last)
            for each, chunk in zip((block, *others), chunks, strict=True):
                for statement in chunk:
                    statement._forget_text()
                    is_here = each is (last if splits else block)
                    module._editor.link(statement, each, before if is_here else None)
            if has_comments:
                _keep_comments(snippet, owners, block, before)
            is_simple = not (others or has_comments or unused_bindings(text, bindings))
            if (
                bound
                and is_simple
                and len(code) == len(snippet.planned)
                and was_typed == module._is_typed
            ):
                prepare(snippet, bound, function)
            for new in code:
                if isinstance(new, Instruction):
                    self._emitter.locate(new)
            fit_calls(function, code)
            withdraw_memory_promises(function, code)
        self._emitter.advance(last if splits or before is None else block, before)
        return cast(Instruction, code[-1] if code else None)


def statement_owners(blocks: Sequence[Block]) -> dict[int, Editable]:
    """Return the code of a snippet by origin. A block with no label has its first statement's."""
    code: list[Block | Statement] = [e for block in blocks for e in (block, *block._statements())]
    return {each._origin: each for each in code if each._origin >= 0}


def _keep_comments(
    snippet: Snippet, owners: Mapping[int, Editable], block: Block, before: Instruction | None
) -> None:
    comments = snippet.module._editor.comments
    lines = comments.adopt(snippet.source, owners)
    if before is not None:
        comments.add_above(before, lines)
    else:
        comments.add_below(block._instructions._before(None) or block, lines)


def _check_ends(
    snippet: Snippet, block: Block, before: Instruction | None, first: Block, splits: bool
) -> None:
    """Refuse code that would leave a phi or a terminator in the middle of a block."""
    previous = block._instructions._before(before)

    def check(instruction: Instruction) -> None:
        nonlocal previous
        left, previous = previous, instruction
        is_last = instruction is first._instructions[-1]
        block._check_between(left, instruction, before if is_last and not splits else None)

    def check_record(record: DebugRecord) -> None:
        following = record.instruction or (None if splits else before)
        if following is not None and following.opcode == "phi":
            raise EditError("a debug record cannot come before a 'phi'")

    snippet.check_each(first._instructions, check)
    snippet.check_each([e for e in first._statements() if isinstance(e, DebugRecord)], check_record)
    if splits and before is not None:
        snippet.origin = 0
        if first.terminator is None:
            snippet.report(snippet.diagnostic("the code before the first label needs a terminator"))
        elif before.opcode in BLOCK_LEADERS:
            message = f"a block cannot be split before its '{before.opcode}'"
            snippet.report(snippet.diagnostic(message))
    snippet.raise_errors()
