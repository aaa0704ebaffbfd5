"""The statements that are added to a fragment's text, and the parts that are removed from it."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from llparse.messages import Diagnostic, WarningCode, diagnose
from llparse.source import LINE_END, Patched, Source, TextEdit
from llparse.syntax.names import Entry, Mention, Names
from llparse.syntax.parser import shared_parser
from llparse.syntax.tree import Tree
from llparse.syntax.trivia import after_line_break, line_above, line_start, rest_of_line

_HEADERS = ("source_filename", "triple", "datalayout")
_NOTICE = "; Added to complete the fragment.\n"


class Patch:
    """What is to be added to a fragment and removed from it, and the warnings about that."""

    def __init__(self, names: Names) -> None:
        self.names, self.source = names, names.source
        self.warnings: list[Diagnostic] = []
        self._removals: list[TextEdit] = []
        self._additions: dict[int, list[tuple[str, int]]] = defaultdict(list)
        self._removed_statements: set[int] = set()
        self._removed_tokens: set[tuple[int, int]] = set()

    @cached_property
    def top(self) -> int:
        """The first place after the header of the module, such as its triple."""
        others = (each for each in self.names.entries if each.shape.kind not in _HEADERS)
        first = next(others, None)
        return self.bottom if first is None else self.before(first)

    @property
    def bottom(self) -> int:
        return len(self.source.text)

    def before(self, entry: Entry) -> int:
        """Return the place before a statement and the comments just above it."""
        text, start = self.source.text, self.source.skip_blanks(entry.origin)
        at = line_start(text, start)
        if at is None:
            return start
        while above := line_above(text, at):
            indent = len(above[1]) - len(above[1].lstrip(" \t"))
            if above[0] + indent not in self.source.comment_starts:
                break
            at = above[0]
        return at

    def add(self, place: int, statement: str, cause: Mention | None) -> None:
        offset = self.names.span(cause.entry, cause.token)[0] if cause else place
        self._additions[place].append((statement, offset))

    def warn(self, entry: Entry, tree: Tree, message: str, code: WarningCode) -> None:
        start, end = self.names.span(entry, tree)
        self.warnings.append(diagnose(self.source, start, message, code, end))

    def guess(self, mention: Mention, message: str) -> None:
        self.warn(mention.entry, mention.token, message, "guessed-declaration")

    def remove_statement(self, entry: Entry) -> None:
        """Its line goes too, unless that has a comment or another statement."""
        text, (start, end) = self.source.text, self.names.extent(entry)
        rest, indent = rest_of_line(text, end), line_start(text, start)
        if indent is not None and rest is not None and not rest.strip():
            start, end = indent, after_line_break(text, end + len(rest))
        self._remove(start, end)
        self._removed_statements.add(entry.origin)

    def remove_part(self, entry: Entry, tree: Tree, is_first: bool = False) -> None:
        """The comma before it goes too. For the first of a list, the one after it does."""
        text, (start, end) = self.source.text, self.names.span(entry, tree)
        if is_first:
            end = self.source.skip_blanks(end)
            self._remove(start, self.source.skip_blanks(end + 1) if text[end] == "," else end)
        else:
            comma = shared_parser().token_at(text, entry.origin, tree.index - 1)
            if comma.text == ",":
                self._remove(comma.start, comma.end)
            while text[start - 1] in " \t":
                start -= 1
            self._remove(start, end)
        self._removed_tokens.update((entry.origin, each.index) for each in tree.walk())

    def removes(self, entry: Entry, token: Tree | None = None) -> bool:
        return entry.origin in self._removed_statements or (
            token is not None and (entry.origin, token.index) in self._removed_tokens
        )

    def applied(self) -> Source:
        changes = self._removals.copy()
        for place, statements in self._additions.items():
            lines = [(self._gap_before(place) + _NOTICE, place)]
            lines += ((f"{statement}\n", cause) for statement, cause in statements)
            lines += [("\n", place)] * (place < self.bottom)
            line_end = self.source.line_end
            changes += (TextEdit(place, place, e.replace("\n", line_end), at) for e, at in lines)
        return Patched(self.source, changes) if changes else self.source

    def _gap_before(self, place: int) -> str:
        """Return the line ends that leave an empty line before a place."""
        if place == self.source.start:
            return ""
        lines = LINE_END.split(self.source.text[max(place - 4, 0) : place])
        return "\n\n" if lines[-1] else "\n" if lines[-2] else ""

    def _remove(self, start: int, end: int) -> None:
        self._removals.append(TextEdit(start, end, "", start))
