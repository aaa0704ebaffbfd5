"""Write an edited function, keeping the text of each statement that has not changed."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator, Mapping
from itertools import pairwise

from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.operands.values import Local
from llparse.ir.typesystem.types import VOID
from llparse.printer.preserving.comments import lines_above, lines_below, trail_with
from llparse.printer.preserving.mentions import Mentions, Respellings
from llparse.printer.preserving.naming import FaithfulSpeller
from llparse.printer.spelling import code
from llparse.source import LINE_END, Source, name_key, spell_name
from llparse.syntax.comments import NO_COMMENTS, Comments, Segment, above_start, segments
from llparse.syntax.trivia import comments_in, line_start, rest_of_line

_PREDECESSORS = re.compile(r"[ \t]*; (?:preds = (.*)|No predecessors!)\s*")
_LAST_INDENT = re.compile(r"(?:\r\n?|\n)([ \t]*)\Z")


def local_respellings(function: Function) -> Respellings:
    numbers = function._local_numbers().all()
    respellings = {}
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
    """`render(statement, old_text)` gives a statement's text. A new statement has no old text.

    `comments_at` has the changed comments by origin, and by whether they are those of a block.
    """

    def __init__(
        self,
        speller: FaithfulSpeller,
        source: Source,
        mentions: Mentions,
        function: Function,
        changed: Container[Editable],
        render: Callable[[Editable, str | None], str],
        comments_at: Mapping[tuple[int, bool], Comments],
    ) -> None:
        self._speller, self._source, self._mentions = speller, source, mentions
        self._function, self._changed, self._render = function, changed, render
        self._respellings = local_respellings(function)
        self._keys = {local: key for key, local in function._spellings.items()}
        self._by_place = numbered_by_place(function)
        self._sources = code.predecessor_lists(function)
        numbers = function._local_numbers().all().items()
        speller.values.update({local: f"%{number}" for local, number in numbers})
        self._segments: dict[int, Segment] = {}
        self._head, self._tail = "", source.line_end
        self._comments, self._comments_at = function._home()._editor.comments, comments_at
        if function._span is not None:
            self._cut(*function._span)
        self._numbers = {origin: number for number, origin in enumerate(self._segments)}
        instructions = (each for each in self._segments.values() if each.kind == "instruction")
        indents = (found[1] for each in instructions if (found := _LAST_INDENT.search(each.lead)))
        self._indent = next(indents, "  ")
        if self._comments.changed:
            self._update_comments()

    def text(self, lists_predecessors: bool) -> str:
        """Return the body without its opening brace, but with its closing one."""
        line_end = self._source.line_end
        items = list(self._items())
        orphans = self._orphaned_comments({segment.origin for _, segment in items if segment})
        pieces, last = [self._head], -1
        for item, segment in items:
            if segment is None:
                assert item is not None
                pieces.append(self._new(item, lists_predecessors, is_first=len(pieces) == 1))
                last = -2
                continue
            lead, number = segment.lead, self._numbers[segment.origin]
            if number != last + 1 and not lead.startswith(("\r", "\n")):
                lead = line_end + (lead.strip() or self._indent * (segment.kind != "label"))
            pieces += (orphans.get(segment.origin, ""), self._old(item, segment, lead))
            last = number
        tail = self._tail
        if last != len(self._segments) - 1 and not tail.startswith(("\r", "\n")):
            tail = line_end + tail.lstrip()
        return "".join((*pieces, orphans[NOWHERE], tail, "}"))

    def _cut(self, position: int, end: int) -> None:
        text = self._source.text
        self._head = rest_of_line(text, position) or ""
        position += len(self._head)
        for segment in segments(self._source, position, end):
            self._segments[segment.origin] = segment
            position = segment.end + len(segment.trail)
        self._tail = text[position:end]

    def _update_comments(self) -> None:
        """Put changed comments into the segments, those of erased statements included."""
        changed, line_end = self._comments.changed, self._source.line_end
        if self._function in changed:
            self._head = trail_with(changed[self._function].trailing, self._head)
            self._start_a_line_at(next(iter(self._segments), None))
        following = dict(pairwise(self._segments))
        for segment in list(self._segments.values()):
            comments = self._comments_at.get((segment.origin, segment.kind == "label"))
            if comments is None:
                continue
            segment = self._segments[segment.origin]
            indent = self._indent * (segment.kind != "label")
            first, own = (
                above_start(self._source, segment.start),
                line_start(self._source.text, segment.start),
            )
            lead = segment.lead
            if first is not None and own is not None:
                old, indent = self._source.text[first:own], self._source.text[own : segment.start]
                above = lines_above(comments, indent, line_end, old)
                lead = lead[: len(lead) - (segment.start - first)] + above + indent
            elif comments.above:
                lead = (
                    lead.rstrip(" ") + line_end + lines_above(comments, indent, line_end) + indent
                )
            trail = trail_with(comments.trailing, segment.trail) + lines_below(
                comments, indent, line_end
            )
            self._segments[segment.origin] = segment._replace(lead=lead, trail=trail)
            if ";" in trail:
                self._start_a_line_at(following.get(segment.origin))

    def _start_a_line_at(self, origin: int | None) -> None:
        """Keep a statement, or the closing brace, from ending up inside a comment."""
        line_end = self._source.line_end
        if origin is None:
            self._tail = (
                self._tail if LINE_END.match(self._tail) else line_end + self._tail.lstrip()
            )
        elif not LINE_END.match(lead := self._segments[origin].lead):
            lead = line_end + self._indent + lead.lstrip()
            self._segments[origin] = self._segments[origin]._replace(lead=lead)

    def _items(self) -> Iterator[tuple[Editable | None, Segment | None]]:
        segments = self._segments
        for at, block in enumerate(self._function._chain()):
            segment = segments.get(block._origin)
            if segment is not None and segment.kind == "label":
                yield block, segment
            elif (
                block not in self._by_place
                or (at and segment is None)
                or block in self._comments.changed
            ):
                yield block, None
            for statement in block._statements():
                yield statement, segments.get(statement._origin)
        assert self._function._module is not None
        orders = (each for orders in self._function._module._orders.values() for each in orders)
        for origin in sorted(each.origin for each in orders if each.function is self._function):
            yield None, segments[origin]

    def _orphaned_comments(self, kept: set[int]) -> dict[int, str]:
        """Give the comments of erased statements to the next statement that stays."""
        text, line_end = self._source.text, self._source.line_end
        orphans: dict[int, str] = {}
        waiting: list[str] = []
        for segment in self._segments.values():
            if segment.origin in kept and waiting:
                orphans[segment.origin], waiting = "".join(waiting), []
            if segment.origin in kept or segment.origin in self._comments.taken:
                continue
            if not (segment.trail or comments_in(segment.lead + text[segment.start : segment.end])):
                continue
            if comments_in(segment.lead):
                waiting.append(line_end * (segment.lead[0] not in "\r\n") + segment.lead.rstrip())
            trail = "" if _PREDECESSORS.fullmatch(segment.trail) else segment.trail
            own = comments_in(text[segment.start : segment.end] + trail)
            waiting += (f"{line_end}{self._indent}{comment}" for comment in own)
        orphans[NOWHERE] = "".join(waiting)
        return orphans

    def _new(self, item: Editable, lists_predecessors: bool, is_first: bool) -> str:
        line_end, comments = self._source.line_end, self._comments.changed.get(item, NO_COMMENTS)
        trailing = comments.trailing
        if isinstance(item, Block):
            gap, indent = line_end * (1 if is_first else 2), ""
            text = code.label_text(self._speller, item)
            if (trailing is None and lists_predecessors) or _PREDECESSORS.fullmatch(trailing or ""):
                text, trailing = text if is_first else self._with_predecessors(text, item), None
        else:
            deeper = "  " * (isinstance(item, DebugRecord) and self._indent == "  ")
            gap, indent, text = line_end, self._indent + deeper, self._render(item, None)
        if comments is NO_COMMENTS:
            return gap + indent + text
        above, below = (each(comments, indent, line_end) for each in (lines_above, lines_below))
        return gap + above + indent + text + trail_with(trailing) + below

    def _old(self, item: Editable | None, segment: Segment, lead: str) -> str:
        old = self._source.text[segment.start : segment.end]
        if isinstance(item, Block):
            return lead + self._old_label(item, old, segment.trail)
        lacks_name = isinstance(item, Instruction) and self._lacks_name(item, old)
        if item is not None and (lacks_name or item in self._changed):
            for comment in comments_in(old):
                lead += comment + self._source.line_end + self._indent
            return lead + self._render(item, old) + segment.trail
        new = self._mentions.copy_statement(
            segment.start, segment.end, self._respellings, self._function._spellings
        )
        return lead + new + segment.trail

    def _lacks_name(self, instruction: Instruction, old: str) -> bool:
        if instruction._type is VOID or instruction in self._by_place:
            return False
        return not old.startswith("%") or old.startswith('%""')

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
