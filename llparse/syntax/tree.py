"""The concrete syntax tree of a statement.

One tree serves every statement of the same shape. Names, numbers and strings are its holes, which
each statement fills with its own.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

NO_HOLE = -1
NO_INDEX = -1


class Tree:
    """A rule's match. `index` counts the statement's tokens up to its first one."""

    __slots__ = ("children", "index", "kind")

    # Only a Token has these two. Lowering knows from the grammar which children are tokens.
    text: str
    hole: int

    def __init__(self, kind: str, children: Sequence[Tree], index: int) -> None:
        self.kind = kind
        self.children = children
        self.index = index

    def find(self, kind: str) -> Tree | None:
        for child in self.children:
            if child.kind == kind:
                return child
        return None

    def child(self, kind: str) -> Tree:
        """Return the first child of a kind that the grammar requires here."""
        found = self.find(kind)
        assert found is not None
        return found

    def find_all(self, kind: str) -> list[Tree]:
        return [child for child in self.children if child.kind == kind]

    def walk(self) -> Iterator[Tree]:
        """Yield this tree and all below it, in the order of the text."""
        waiting = [self]
        while waiting:
            tree = waiting.pop()
            yield tree
            waiting.extend(reversed(tree.children))

    def holes(self) -> tuple[int, ...]:
        """Return the numbers of the holes in and below this tree."""
        found, waiting = [], [self]
        while waiting:
            tree = waiting.pop()
            if tree.children:
                waiting += tree.children
            elif isinstance(tree, Token) and tree.hole != NO_HOLE:
                found.append(tree.hole)
        return tuple(found[::-1])

    def __repr__(self) -> str:
        return f"{self.kind}({', '.join(map(repr, self.children))})"


class Token(Tree):
    """A leaf. `text` and `start` come from the first statement of this shape to be parsed."""

    __slots__ = ("hole", "start", "text", "type")

    def __init__(self, kind: str, text: str, start: int, index: int) -> None:
        self.kind = self.type = kind  # Lark asks for `type`
        self.children = ()
        self.text = text
        self.start = start
        self.index = index
        self.hole = NO_HOLE

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def __repr__(self) -> str:
        return self.text
