"""Write an edited function, keeping the text of each statement that has not changed."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import Editable
from llparse.ir.operands.values import Local
from llparse.ir.typesystem.types import VOID
from llparse.printer.preserving.mentions import Mentions, Respellings
from llparse.printer.preserving.naming import FaithfulSpeller
from llparse.printer.preserving.spans import code_end, comments_in, rest_of_line
from llparse.printer.spelling import code
from llparse.source import LINE_END, Source, name_key, spell_name
from llparse.syntax.statements import Scanner, Statement

_PREDECESSORS = re.compile(r"[ \t]*; (?:preds = (.*)|No predecessors!)\s*")
_LAST_INDENT = re.compile(r"(?:\r\n?|\n)([ \t]*)\Z")


class _Segment(NamedTuple):
    """A statement, with the blanks before it and the rest of its line."""

    number: int
    kind: str
    lead: str
    start: int
    end: int
    trail: str


def local_respellings(function: Function) -> Respellings:
    numbers, respellings = function._local_numbers().all(), {}
    for key, local in function._spellings.items():
        if local._name is not None:
            if key != local._name and key != name_key(local._name):
                respellings[key] = spell_name(local._name)
        elif local in numbers and key != str(numbers[local]):
            respellings[key] = str(numbers[local])
    return respellings


def numbered_by_place(function: Function) -> set[Local]:
    """Return the values that would get their number even if it were not written."""
    numbers = function._local_numbers().all()
    taken = {-1, *numbers.values()}
    return {local for local, number in numbers.items() if number - 1 in taken}


class BodyWriter:
    """`render(statement, old_text)` gives a statement's text. A new statement has no old text."""

    def __init__(
        self,
        speller: FaithfulSpeller,
        source: Source,
        mentions: Mentions,
        function: Function,
        changed: Container[Editable],
        render: Callable[[Editable, str | None], str],
    ) -> None:
        self._speller, self._source, self._mentions = speller, source, mentions
        self._function, self._changed, self._render = function, changed, render
        self._respellings = local_respellings(function)
        self._keys = {local: key for key, local in function._spellings.items()}
        self._by_place = numbered_by_place(function)
        self._sources = code.predecessor_lists(function)
        self._segments: dict[int, _Segment] = {}
        self._head, self._tail = "", source.line_end
        if function._span is not None:
            self._cut(*function._span)
        instructions = (each for each in self._segments.values() if each.kind == "instruction")
        indents = (found[1] for each in instructions if (found := _LAST_INDENT.search(each.lead)))
        self._indent = next(indents, "  ")

    def text(self, lists_predecessors: bool) -> str:
        """Return the body without its opening brace, but with its closing one."""
        line_end = self._source.line_end
        items = list(self._items())
        orphans = self._orphaned_comments({segment for _, segment in items if segment})
        pieces, last = [self._head], -1
        for item, segment in items:
            if segment is None:
                assert item is not None
                pieces.append(self._new(item, lists_predecessors, is_first=len(pieces) == 1))
                last = -2
                continue
            lead = segment.lead
            is_after_comment = pieces[-1].lstrip().startswith("; <label>")
            if (segment.number != last + 1 or is_after_comment) and not lead.startswith(
                ("\r", "\n")
            ):
                lead = line_end + (lead.strip() or self._indent * (segment.kind != "label"))
            pieces += (orphans.get(segment.number, ""), self._old(item, segment, lead))
            last = segment.number
        tail = self._tail
        if last != len(self._segments) - 1 and not tail.startswith(("\r", "\n")):
            tail = line_end + tail.lstrip()
        return "".join((*pieces, orphans.get(len(self._segments), ""), tail, "}"))

    def _cut(self, position: int, end: int) -> None:
        text, statements = self._source.text, _statements(self._source, position, end)
        self._head = rest_of_line(text, position) or ""
        position += len(self._head)
        limits = [*(origin for origin, _, _ in statements[1:]), end]
        for number, ((origin, shape, _), limit) in enumerate(zip(statements, limits, strict=True)):
            start = self._source.skip_blanks(origin)
            stop = code_end(text, start, limit)
            trail = rest_of_line(text, stop) or ""
            lead = text[position:start]
            self._segments[origin] = _Segment(number, shape.kind, lead, start, stop, trail)
            position = stop + len(trail)
        self._tail = text[position:end]

    def _items(self) -> Iterator[tuple[Editable | None, _Segment | None]]:
        segments = self._segments
        for at, block in enumerate(self._function._chain()):
            segment = segments.get(block._origin)
            if segment is not None and segment.kind == "label":
                yield block, segment
            elif block not in self._by_place or (at and segment is None):
                yield block, None
            for statement in block._statements():
                yield statement, segments.get(statement._origin)
        assert self._function._module is not None
        orders = (each for orders in self._function._module._orders.values() for each in orders)
        for origin in sorted(each.origin for each in orders if each.function is self._function):
            yield None, segments[origin]

    def _orphaned_comments(self, kept: set[_Segment]) -> dict[int, str]:
        """Give the comments of erased statements to the next statement that stays."""
        text, line_end = self._source.text, self._source.line_end
        orphans: dict[int, str] = {}
        waiting: list[str] = []
        for segment in self._segments.values():
            if segment in kept:
                if waiting:
                    orphans[segment.number], waiting = "".join(waiting), []
                continue
            if comments_in(segment.lead):
                waiting.append(line_end * (segment.lead[0] not in "\r\n") + segment.lead.rstrip())
            trail = "" if _PREDECESSORS.fullmatch(segment.trail) else segment.trail
            own = comments_in(text[segment.start : segment.end] + trail)
            waiting += (f"{line_end}{self._indent}{comment}" for comment in own)
        orphans[len(self._segments)] = "".join(waiting)
        return orphans

    def _new(self, item: Editable, lists_predecessors: bool, is_first: bool) -> str:
        line_end = self._source.line_end
        if isinstance(item, Block):
            label = code.label_text(self._speller, item)
            if is_first:
                return line_end + label
            return 2 * line_end + (
                self._with_predecessors(label, item) if lists_predecessors else label
            )
        deeper = "  " * (isinstance(item, DebugRecord) and self._indent == "  ")
        return f"{line_end}{self._indent}{deeper}{self._render(item, None)}"

    def _old(self, item: Editable | None, segment: _Segment, lead: str) -> str:
        old = self._source.text[segment.start : segment.end]
        if isinstance(item, Block):
            return lead + self._old_label(item, old, segment.trail)
        lacks_name = isinstance(item, Instruction) and self._lacks_name(item, old)
        if item is not None and (lacks_name or item in self._changed):
            indent = self._source.line_end + self._indent
            return (
                lead
                + "".join(each + indent for each in comments_in(old))
                + (self._render(item, old) + segment.trail)
            )
        new = self._mentions.copy_statement(
            segment.start, segment.end, self._respellings, self._function._spellings
        )
        return lead + new + segment.trail

    def _lacks_name(self, instruction: Instruction, old: str) -> bool:
        is_unwritten = not old.startswith("%") or old.startswith('%""')
        return is_unwritten and instruction._type is not VOID and instruction not in self._by_place

    def _old_label(self, block: Block, old: str, trail: str) -> str:
        is_stale = self._keys[block] in self._respellings or (
            old == '"":' and block not in self._by_place
        )
        new = code.label_text(self._speller, block)
        # After a conversion, the release may take these digits for a name and not a number.
        is_stale = is_stale or (old[:-1].isdigit() and not new[:-1].isdigit())
        label = new if is_stale else old
        if comment := _PREDECESSORS.fullmatch(trail):
            names = [self._speller.values[each] for each in self._sources[block]]
            if is_stale or sorted(names) != sorted(comment[1].split(", ") if comment[1] else ()):
                return self._with_predecessors(label, block)
        return label + trail

    def _with_predecessors(self, label: str, block: Block) -> str:
        return code.with_predecessors(
            label, [self._speller.values[b] for b in self._sources[block]]
        )


def with_line_ends(text: str, line_end: str) -> str:
    return text if line_end == "\n" else LINE_END.sub(line_end, text)


def _statements(source: Source, position: int, end: int) -> list[Statement]:
    """Scan a body again. It has been parsed before, so it has no syntax errors."""
    scanner = Scanner(source, lambda error: None)
    statements: list[Statement] = []
    while position < end:
        position = scanner.scan(position, end, statements)
    return statements
