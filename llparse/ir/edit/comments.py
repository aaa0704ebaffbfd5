"""The comments that differ from those of the module's text. All others are read from the text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.source import Source
from llparse.syntax.comments import NO_COMMENTS, Comments, all_comments, comments_of
from llparse.syntax.parser import shared_parser
from llparse.syntax.trivia import rest_of_line

if TYPE_CHECKING:
    from llparse.ir.module import Module


class CommentTable:
    def __init__(self, module: Module) -> None:
        self._module = module
        self.changed: dict[Editable | Module, Comments] = {}
        """The module's own entry has the lines to add `above` and `below` its whole text."""
        self.taken: set[int] = set()
        """The origins of the statements that have left their function, with their comments."""
        self._in_bodies: dict[Function, dict[int, Comments]] = {}

    def get(self, owner: Editable) -> Comments:
        if owner in self.changed or not has_own_text(owner):
            return self.changed.get(owner, NO_COMMENTS)
        return comments_of(self._module._source, owner._origin)

    def set(self, owner: Editable, comments: Comments) -> None:
        if comments == self.get(owner):
            return
        editor = self._module._editor
        editor.log.put(self.changed, owner, comments)
        editor.journal.note_commented(owner)
        function = owner if isinstance(owner, Function) else owner._body
        if function is not None and function._is_implicit:
            editor.rewrite(function)
        elif function is not None and function._chain():
            editor.journal.note_body(function)

    def add_to_module(self, above: Iterable[str] = (), below: Iterable[str] = ()) -> None:
        module, old = self._module, self.changed.get(self._module, NO_COMMENTS)
        new = Comments(above=(*old.above, *above), below=(*old.below, *below))
        if new != old:
            module._editor.log.put(self.changed, module, new)
            module._editor.journal.note_commented(module)

    def adopt(self, source: Source, owners: Mapping[int, Editable]) -> tuple[str, ...]:
        """Give the comments of a snippet to its statements, which are listed by their origins.

        The comments of any other statement go to a neighbor. Return them if there is none.
        """
        by_start = {source.skip_blanks(origin): owner for origin, owner in owners.items()}
        waiting: tuple[str, ...] = ()
        last = None
        for start, comments in all_comments(source, 0, len(source.text)).items():
            if (owner := by_start.get(start)) is None:
                waiting += comments.lines()
                continue
            self.set(owner, comments._replace(further_up=waiting + comments.further_up))
            waiting, last = (), owner
        if last is None:
            return waiting
        self.add_below((last._body in by_start.values() and last._body) or last, waiting)
        return ()

    def add_above(self, owner: Editable, lines: Iterable[str]) -> None:
        old = self.get(owner)
        self.set(owner, old._replace(above=(*lines, *old.above)))

    def add_below(self, owner: Editable, lines: Iterable[str]) -> None:
        old = self.get(owner)
        self.set(owner, old._replace(below=(*old.below, *lines)))

    def detach_from_text(self, function: Function, code: Iterable[Editable]) -> None:
        """Prepare code that is about to leave a function, so that it takes its comments along."""
        source, log = self._module._source, self._module._editor.log
        written = [each for each in code if has_own_text(each)]
        if not written or function._span is None:
            return
        start, end = function._span
        if function not in self._in_bodies:
            start += len(rest_of_line(source.text, start) or "")
            self._in_bodies[function] = all_comments(source, start, end)
        found = self._in_bodies[function]
        for each in written:
            comments = found.get(source.skip_blanks(each._origin), NO_COMMENTS)
            if each in self.changed:
                comments = self.changed[each]._replace(further_up=comments.further_up)
            if comments != NO_COMMENTS:
                log.put(self.changed, each, comments)
            log.include(self.taken, each._origin)

    def leave_behind(self, going: Editable) -> None:
        """Hand on the comments of what is about to be erased. The printer does so for old text."""
        within = going._statements() if isinstance(going, Block) else ()
        new = (e for e in (going, *within) if e in self.changed and not has_own_text(e))
        lines = [line for each in new for line in self.changed[each].lines()]
        if not lines:
            return
        following, preceding = _neighbors(going)
        if following is not None:
            self.add_above(following, lines)
        elif preceding is not None:
            self.add_below(preceding, lines)
        elif going._body is None:
            self.add_to_module(below=lines)


def has_own_text(owner: Editable) -> bool:
    """A block with no label has the origin of its first statement."""
    if owner._origin == NOWHERE or not isinstance(owner, Block):
        return owner._origin != NOWHERE
    text = owner._home()._source.text
    return shared_parser().token_at(text, owner._origin, 0).kind == "LABEL"


def _neighbors(code: Editable) -> tuple[Editable | None, Editable | None]:
    """Return a statement after some code, and one before it."""
    if isinstance(code, DebugRecord):
        return code.instruction, code._owner
    if isinstance(code, Instruction):
        return code.next, code.previous or code._block
    if isinstance(code, Block):
        blocks = code._placed()._chain()
        earlier = blocks._before(code)
        return blocks._after(code), earlier and (earlier._instructions._before(None) or earlier)
    return None, None
