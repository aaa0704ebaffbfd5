"""The comments of a statement, as users see them."""

from __future__ import annotations

from collections.abc import MutableSequence

from llparse.ir.core.objects import Editable, expect
from llparse.ir.core.sequences import Sources, View, list_property, spliced
from llparse.messages import EditError
from llparse.source import LINE_END


class Commented(Editable):
    """A global, a block, an instruction or a debug record."""

    __slots__ = ()

    @list_property
    def comments(self) -> MutableSequence[str]:
        """The comment lines just above this, each from its `;` on."""

        def read() -> tuple[str, ...]:
            return self._home()._editor.comments.get(self).above

        def splice(start: int, stop: int, lines: list[str], _: Sources) -> None:
            above = tuple(spliced(read(), start, stop, map(_checked, lines)))
            table = self._home()._editor.comments
            table.set(self, table.get(self)._replace(above=above))

        return View(read, splice)

    @property
    def trailing_comment(self) -> str | None:
        """The comment at the end of this statement's line. A definition has it after its `{`."""
        return self._home()._editor.comments.get(self).trailing

    @trailing_comment.setter
    def trailing_comment(self, comment: str | None) -> None:
        table = self._home()._editor.comments
        trailing = None if comment is None else _checked(comment)
        table.set(self, table.get(self)._replace(trailing=trailing))


def _checked(comment: str) -> str:
    if not expect(comment, str, "a comment").lstrip(" \t").startswith(";"):
        raise EditError(f"a comment must start with ';', unlike {comment!r}")
    if LINE_END.search(comment):
        raise EditError("a comment cannot hold a line break; give each line as a comment")
    return comment.lstrip(" \t")
