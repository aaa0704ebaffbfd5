"""Where the top-level statements of a module's text are, and where new ones belong."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import chain, groupby
from typing import NamedTuple

from llparse.ir.code.function import Function
from llparse.ir.meta.columns import pays_off
from llparse.ir.module import Module
from llparse.printer.preserving.splices import Splices
from llparse.printer.spelling.entities import HEADER_KINDS
from llparse.syntax.comments import above_start
from llparse.syntax.trivia import (
    after_line_break,
    code_end,
    comments_in,
    line_above,
    line_start,
    rest_of_line,
)

SECTIONS = (
    *HEADER_KINDS,
    *("type_definition", "comdat_definition", "variable", "alias", "ifunc", "function"),
    *("attribute_group", "named_metadata", "metadata_definition", "summary_entry"),
)
GENERATED_ABOVE = ("; Function Attrs: ", "; Unknown intrinsic")


class Place(NamedTuple):
    """Where lines can go, and whether they then follow a statement or come before one."""

    offset: int
    follows: bool


class Layout:
    def __init__(self, module: Module) -> None:
        self._source, self._text = module._source, module._source.text
        written = module._written
        self.origins = {kind: list(written.origins.get(kind, ())) for kind in SECTIONS}
        self.origins["metadata_definition"] = list(written.node_origins.values())
        self._spans: dict[int, tuple[int, int]] = {}
        for symbol in written.globals.values():
            if symbol._origin >= 0:
                self.origins[symbol._kind].append(symbol._origin)
            if isinstance(symbol, Function) and symbol._span:
                self._spans[symbol._origin] = symbol._span
        self._starts = sorted(chain(written.node_origins.values(), *written.origins.values()))
        self._plain_runs = written.plain_runs
        self._gaps = ("\n\n", "\n\r", "\r\r") if self._source.has_cr else ("\n\n",)
        """The ways in which an empty line shows."""
        self.splices = Splices(self._text)

    def span(self, origin: int) -> tuple[int, int]:
        """Return where a statement starts and ends, with the body if it has one."""
        start = self._source.skip_blanks(origin)
        if origin in self._spans:
            return start, self._spans[origin][1] + 1
        following = bisect_right(self._starts, origin)
        limit = self._starts[following] if following < len(self._starts) else len(self._text)
        return start, code_end(self._text, start, limit)

    def generated_above(self, origin: int) -> int | None:
        """Return where LLVM's own comments right above a statement start, or else its own line."""
        start = line_start(self._text, self._source.skip_blanks(origin))
        floor = self.comments_above(origin)
        while start and start != floor and (above := line_above(self._text, start)):
            if not above[1].lstrip().startswith(GENERATED_ABOVE):
                break
            start = above[0]
        return start

    def comments_above(self, origin: int) -> int | None:
        return above_start(self._source, self._source.skip_blanks(origin))

    def after(self, origin: int) -> Place:
        end = self.span(origin)[1]
        rest = rest_of_line(self._text, end)
        return Place(end if rest is None else after_line_break(self._text, end + len(rest)), True)

    def before(self, origin: int) -> Place:
        start = self.comments_above(origin)
        return Place(self._source.skip_blanks(origin) if start is None else start, False)

    def section_end(self, section: str) -> Place:
        """Return where the next statement of a kind belongs."""
        rank = SECTIONS.index(section)
        # The target must precede all definitions, and a type all that needs its size.
        is_early = rank <= SECTIONS.index("type_definition")
        later = [min(found) for kind in SECTIONS[rank + 1 :] if (found := self.origins[kind])]
        limit = min(later, default=len(self._text)) if is_early else len(self._text)
        for kind in SECTIONS[rank::-1]:
            if earlier := [origin for origin in self.origins[kind] if origin < limit]:
                return self.after(max(earlier))
        return self.before(min(later)) if later else Place(len(self._text), True)

    def insert(self, place: Place, text: str, is_paragraph: bool) -> None:
        line_end, offset = self._source.line_end, place.offset
        gap = line_end * is_paragraph
        if line_start(self._text, offset) != offset:
            self.splices.replace(
                offset, offset, line_end + gap + text + line_end * (offset < len(self._text))
            )
        elif place.follows:
            self.splices.replace(offset, offset, gap + text + line_end)
        else:
            self.splices.replace(offset, offset, text + line_end + gap)

    def remove_nodes(self, origins: set[int]) -> None:
        """Remove numbered nodes. Those on plain lines that follow each other go in one piece."""
        defined = self.origins["metadata_definition"] if pays_off(len(origins)) else []
        left = set(origins)
        for start, end in self._plain_runs:
            lines = defined[bisect_left(defined, start) : bisect_left(defined, end)]
            for is_going, group in groupby(lines, origins.__contains__):
                # Nothing but line breaks can surround the lines between the first and the last.
                if is_going and len(run := list(group)) > 2:
                    first, last = map(self._source.skip_blanks, (run[1], run[-1]))
                    if not any(self._text.find(gap, first, last) >= 0 for gap in self._gaps):
                        self.splices.replace(first, last, "")
                        left.difference_update(run[1:-1])
        for origin in left:
            self.remove(origin)

    def remove(
        self, origin: int, first_line: int | None = None, keeps_comments: bool = True
    ) -> None:
        """Remove a statement and the comments that LLVM made for it. Other comments stay."""
        text, line_end = self._text, self._source.line_end
        start, end = self.span(origin)
        own_end = self._spans[origin][0] if origin in self._spans else end
        within = comments_in(text[start:own_end]) if keeps_comments else ()
        kept = "".join(comment + line_end for comment in within)
        first_line = self.generated_above(origin) if first_line is None else first_line
        rest = rest_of_line(text, end)
        if first_line is None or rest is None:
            self.splices.replace(start, end, kept)
        elif rest.strip() and keeps_comments:
            self.splices.replace(first_line, end + len(rest) - len(rest.lstrip()), kept)
        else:
            self.splices.replace(first_line, after_line_break(text, end + len(rest)), kept)
