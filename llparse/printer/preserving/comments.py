"""The text of comments that edits have changed or brought along."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from functools import cached_property

from llparse.ir.code.function import Block, Function
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.symbols.globals import GlobalValue
from llparse.printer.preserving.layout import GENERATED_ABOVE, Layout
from llparse.printer.preserving.naming import FaithfulSpeller
from llparse.printer.spelling.attributes import attributes_comment, canonical_attributes
from llparse.syntax.comments import NO_COMMENTS, Comments, split_trail
from llparse.syntax.trivia import line_start, rest_of_line

_ATTRIBUTES_COMMENT = re.compile(r"; Function Attrs: [^\r\n]*(\r\n?|\n)")


class TopLevelComments:
    """Writes the comments of globals and of the module. `BodyWriter` does those within bodies."""

    def __init__(
        self, speller: FaithfulSpeller, layout: Layout, rewritten: Container[Editable]
    ) -> None:
        assert speller.module is not None
        module = self._module = speller.module
        self._speller, self._layout, self._rewritten = speller, layout, rewritten
        self._source, self._journal = module._source, module._editor.journal
        self.changed = module._editor.comments.changed

    def of_moved(self, entity: Editable) -> tuple[str, str]:
        """Return the text that goes before an entity in its new place, and after it."""
        text, (start, end) = self._source.text, self._layout.span(entity._origin)
        first_line = self._layout.comments_above(entity._origin)
        above = "" if first_line is None else text[first_line:start]
        trail = rest_of_line(text, end) or ""
        if entity in self.changed:
            comments = self._of(entity)
            above = lines_above(comments, "", self._source.line_end, above)
            trail = trail if _has_body(entity) else trail_with(comments.trailing, trail)
        elif entity in self._rewritten and isinstance(entity, Function):
            above = _ATTRIBUTES_COMMENT.sub(lambda _: self._attributes_comment(entity), above)
        return above, trail

    @cached_property
    def by_origin(self) -> dict[tuple[int, bool], Comments]:
        owners = (each for each in self.changed if isinstance(each, Editable))
        return {(each._origin, isinstance(each, Block)): self.changed[each] for each in owners}

    def _of(self, entity: Editable) -> Comments:
        """Return changed comments, with the one that lists a function's attributes up to date."""
        comments = self.changed.get(entity, NO_COMMENTS)
        if not isinstance(entity, Function):
            return comments
        above = list(comments.above)
        places = [at for at, line in enumerate(above) if line.startswith(GENERATED_ABOVE[0])]
        new = self._attributes_comment(entity).splitlines() if entity._module else []
        if entity._origin == NOWHERE and self._lists_attributes and not places:
            above += new
        elif places and (entity in self._rewritten or entity.module is None):
            above[places[-1] : places[-1] + 1] = new
        return comments._replace(above=tuple(above))

    def around_new(self, entity: Editable, text: str) -> str:
        """Add the comments of a new entity to its text."""
        comments, line_end = self._of(entity), self._source.line_end
        trail = "" if _has_body(entity) else trail_with(comments.trailing)
        return (
            lines_above(comments, "", line_end) + text + trail + lines_below(comments, "", line_end)
        )

    def write(self) -> None:
        """Write the changed comments of the globals that stay in their place, or are erased."""
        text, layout, line_end = self._source.text, self._layout, self._source.line_end
        for symbol in self.changed:
            if not isinstance(symbol, GlobalValue) or symbol._origin == NOWHERE:
                continue
            if symbol in self._journal.moved and symbol._module:
                continue
            comments, (start, end) = self._of(symbol), layout.span(symbol._origin)
            first = layout.comments_above(symbol._origin)
            last = (
                line_start(text, start)
                if symbol._module
                else layout.generated_above(symbol._origin)
            )
            if first is not None and last is not None:
                layout.splices.replace(
                    first, last, lines_above(comments, "", line_end, text[first:last])
                )
            elif comments.above:
                layout.splices.replace(start, start, line_end + lines_above(comments, "", line_end))
            if symbol._module and not (_has_body(symbol) and getattr(symbol, "_span", None)):
                rest = rest_of_line(text, end)
                trail = trail_with(None if _has_body(symbol) else comments.trailing, rest or "")
                trail += lines_below(comments, "", line_end)
                layout.splices.replace(
                    end, end + len(rest or ""), trail + line_end * (rest is None)
                )

    def around_module(self, text: str) -> str:
        if (comments := self.changed.get(self._module)) is None:
            return text
        line_end = self._source.line_end
        above, below = (
            "".join(each + line_end for each in lines) for lines in (comments.above, comments.below)
        )
        mark = text[: self._source.start]
        text = text.removeprefix(mark)
        text += line_end * bool(below and text and not text.endswith(("\r", "\n")))
        return mark + line_end.join(filter(None, (above, text))) + below

    def update_attributes(self, entity: Editable) -> None:
        if (
            not isinstance(entity, Function)
            or entity not in self._rewritten
            or entity in self.changed
        ):
            return
        text, start = self._source.text, self._layout.generated_above(entity._origin)
        end = line_start(text, self._source.skip_blanks(entity._origin))
        if old := _ATTRIBUTES_COMMENT.search(text, start or 0, end or 0):
            new = self._attributes_comment(entity)
            if sorted(new.split()) != sorted(old[0].split()):
                self._layout.splices.replace(*old.span(), new)

    @cached_property
    def _lists_attributes(self) -> bool:
        return "; Function Attrs: " in self._source.text

    def _attributes_comment(self, function: Function) -> str:
        comment = attributes_comment(
            self._speller, canonical_attributes(self._speller, function._attributes, "f")
        )
        return comment + self._source.line_end if comment else ""


def _has_body(entity: Editable) -> bool:
    return isinstance(entity, Function) and not entity.is_declaration


def lines_above(comments: Comments, indent: str, line_end: str, old: str = "") -> str:
    """Return whole lines. Those that the `old` text has keep their indentation, and set that of
    the others.
    """
    indents = {
        line.lstrip(" \t"): line[: line.index(";")] for line in old.split(line_end) if ";" in line
    }
    indent = next(iter(indents.values()), "" if comments.is_flush_left else indent)

    def joined(lines: Iterable[str]) -> str:
        return "".join(indents.get(each, indent) + each + line_end for each in lines)

    return (
        joined(comments.further_up) + line_end * bool(comments.further_up) + joined(comments.above)
    )


def trail_with(comment: str | None, old: str = "") -> str:
    """Return the rest of a statement's line, with another comment than it had."""
    spaces, earlier = split_trail(old)
    if comment == earlier:
        return old
    return spaces.rstrip(" \t") if comment is None else (spaces or " ") + comment


def lines_below(comments: Comments, indent: str, line_end: str) -> str:
    return "".join(line_end + indent + each for each in comments.below)
