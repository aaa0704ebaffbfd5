"""Follow the edits of a text by reading only the function bodies that have changed."""

from __future__ import annotations

from collections.abc import Iterable, Set
from itertools import chain

from llparse.ir.code.function import Argument, Function
from llparse.ir.core.releases import Releases
from llparse.ir.meta.metadata import Node
from llparse.ir.operands.constants import BlockAddress
from llparse.ir.symbols.globals import GlobalValue
from llparse.lower.context import Context, MixedPointersError
from llparse.lower.loader import (
    has_block_comment,
    has_typed_pointers,
    is_last_attempt,
    read_partly,
)
from llparse.lower.unit import Unit
from llparse.messages import ParseError
from llparse.source import Change, Source, change_between
from llparse.spec.releases import DIGITS_AS_NAMES, MIXED_POINTERS

# With these words, one body says something about another.
_REACHING_WORDS = ("blockaddress", "uselistorder")


class Reading:
    """What `read_partly` gives for a text, kept up with later versions of that text.

    The module is for looking things up and for verifying bodies. It cannot be edited or printed.
    """

    def __init__(self, source: Source, llvm: int | None) -> None:
        self.module, self.error, cx = read_partly(source, llvm)
        assert cx is not None
        self._llvm, self._records = llvm, cx.body_records
        self._unsettled = {function for function, each in self._records.items() if each.failures}
        """The bodies with messages. Each revision reads them, as one message can hide another."""
        written = self.module._written
        self.had_unknown_words = bool(written.unknown_words)
        """If so, a revision does not know where each unknown word is first used."""
        self._is_revisable = not (
            cx.failures > sum(each.failures for each in self._records.values())
            or (self.error and self.module._has_block_addresses)
            or self._has_side_effects(cx)
            or written.spellings & {MIXED_POINTERS, DIGITS_AS_NAMES}
            or any(isinstance(e, Function) and e._is_implicit for e in written.globals.values())
        )

    def edited_function(self, source: Source) -> Function | None:
        """Return the function whose body alone differs in a new text, if it can be read alone."""
        old = self.module._source
        change = change_between(old.text, source.text)
        # A part of a split file can move without a change. Any body will do for that.
        is_same = old.text == source.text
        function = next((e for e in self._records if is_same or _encloses(e, change)), None)
        if function is None or not self._is_revisable or self._is_addressed(function):
            return None
        assert function._span is not None
        start, end = function._span
        bodies = old.text[start:end] + source.text[start : end + change.growth]
        if (
            any(word in bodies for word in _REACHING_WORDS)
            or has_typed_pointers(source, self._llvm) != self.module._is_typed
            or has_block_comment(source.text) != has_block_comment(old.text)
        ):
            return None
        return function

    def revise(self, source: Source, edited: Function, nodes: Set[Node]) -> list[Function] | None:
        """Take a new text, given its `edited_function`, and return the functions read anew.

        The offsets of the globals and their code follow the edit. Nodes are many, so only those
        in `nodes` do. Return None if a full reading might give something else.
        This one is then of no more use.
        """
        module = self.module
        self._move(edited, len(source.text) - len(module._source.text), nodes)
        module._source, self.error = source, None
        module._written.unknown_words.clear()
        cx = Context(module, source, module._written)
        cx.reads_past_errors = True
        unit = Unit(cx)
        functions = sorted({edited, *self._unsettled}, key=lambda each: each._origin)
        try:
            if not all(self._read_body(unit, each) for each in functions):
                return None
            if self._has_side_effects(cx) or cx.implicit_functions:
                return None
            cx.raise_errors()
        except MixedPointersError:
            return None
        except ParseError as error:
            if not is_last_attempt(source, self._llvm, error):
                return None
            self.error = error
        has_words = bool(module._written.unknown_words)
        self._unsettled = {e for e in functions if has_words or cx.body_records[e].failures}
        return functions

    def _read_body(self, unit: Unit, function: Function) -> bool:
        """Read a body as in its turn, and tell if the text after it would be read as before."""
        assert function._span is not None
        if unit.scanner.body_end(function._span[0]) != (function._span[1], True):
            return False
        record = self._records[function]
        unit.cx.releases = record.releases_before.copy()
        names = function._spellings.items()
        function._spellings = {key: each for key, each in names if isinstance(each, Argument)}
        function._set_blocks([])
        unit.read_body(function)
        return _bounds(unit.cx.releases) == _bounds(record.releases_after)

    def _has_side_effects(self, cx: Context) -> bool:
        """Tell if reading has noted something for the whole module that a body may be behind."""
        return bool(cx.hints or cx.written.notes or self.module._orders)

    def _is_addressed(self, function: Function) -> bool:
        if not self.module._has_block_addresses:
            return False
        users = map(self.module._editor.uses.direct_users, function._chain())
        return any(isinstance(each, BlockAddress) for each in chain.from_iterable(users))

    def _move(self, edited: Function, growth: int, nodes: Set[Node]) -> None:
        """Make room for a body that has grown, or close the gap after one that has shrunk."""
        assert edited._span is not None
        written, (start, end) = self.module._written, edited._span
        edited._span = start, end + growth
        if not growth:
            return
        for origins in written.origins.values():
            origins[:] = [each + growth if each > end else each for each in origins]
        located: Iterable[GlobalValue | Node] = chain(written.globals.values(), nodes)
        for each in located:
            if each._origin > end:
                each._origin += growth
                if isinstance(each, Function):
                    _move_code(each, growth)


def _move_code(function: Function, by: int) -> None:
    if function._span:
        function._span = function._span[0] + by, function._span[1] + by
    for each in chain(function._params, function._chain()._list(), function._statements()):
        each._origin += by


def _encloses(function: Function, change: Change) -> bool:
    span = function._span
    return span is not None and span[0] <= change.start and change.old_end <= span[1]


def _bounds(releases: Releases) -> Iterable[object]:
    return [getattr(releases, name) for name in Releases.__slots__]
