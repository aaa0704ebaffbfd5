"""Find where a text defines and uses each name. The text may have errors of any kind."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import Literal, NamedTuple

from llparse.garbage import collection_paused
from llparse.memo import Memo
from llparse.source import Source, change_between, name_key, quote, read_name, written_key
from llparse.syntax.parser import shared_parser
from llparse.syntax.statements import BadSyntax, Holes, ScannedStatement, Scanner, Shape, text_of
from llparse.syntax.tree import Token, Tree
from llparse.syntax.trivia import code_end

Kind = Literal["local", "type", "global", "comdat", "node", "group"]
"""The tables of names. Parameters, instructions and blocks share the first."""

NO_FUNCTION = -1
_UNDEFINED_FUNCTION = -2
"""That of a `blockaddress`, if the text does not have it."""
UNPARSED = "unparsed"
"""The kind of a stretch of text with a syntax error. Its tree is a list of its tokens."""
SIGILS: dict[Kind, str] = {
    "local": "%",
    "type": "%",
    "global": "@",
    "comdat": "$",
    "node": "!",
    "group": "#",
}

_KINDS: dict[str, Kind] = {
    "LOCAL": "local",
    "GLOBAL": "global",
    "COMDAT": "comdat",
    "METADATA_ID": "node",
    "GROUP_ID": "group",
}
_DEFINING_FIRST_CHILD = frozenset(
    ("instruction", "variable", "alias", "type_definition", "comdat_definition", "attribute_group")
)
_IN_FUNCTION = ("instruction", "label", "debug_record", "use_list_order", "end_of_body", UNPARSED)
# A line that starts so is scanned in the same way whatever statement came before it.
_TOP_LEVEL_LINE = re.compile(r"[\r\n]++(?:define |declare |attributes |![0-9]++ =)")
_origin = itemgetter(0)


class Name(NamedTuple):
    """A name or a number. A local one has the offset of its function's first keyword."""

    kind: Kind
    key: str
    function: int = NO_FUNCTION

    def __str__(self) -> str:
        """Letters of any script stay as they are, where LLVM's printer would escape them."""
        if not self.key.startswith("'"):
            return SIGILS[self.kind] + self.key
        shown = (e if e.isprintable() and not e.isascii() else quote(e)[1:-1] for e in self.key[1:])
        return f'{SIGILS[self.kind]}"{"".join(shown)}"'


class NameRole(NamedTuple):
    """What a token means in each statement of one shape."""

    token: Tree
    kind: Kind
    is_definition: bool = False
    owner: Tree | None = None
    """The function of a `blockaddress`, or the global whose name a bare `comdat` stands for."""


class Entry(NamedTuple):
    """A statement, and the function that it is a part of."""

    origin: int
    shape: Shape
    holes: Holes
    function: int
    shift: int = 0
    """How far edits have moved the statement since its tokens were made."""

    def key(self, token: Tree) -> str:
        """Return the key of a name or a number."""
        text = text_of(token, self.holes)
        if token.kind == "LABEL":  # It may be bare where a use needs quotes, as in `1.5:`.
            return name_key(read_name(text[:-1]))
        return written_key(text[token.kind not in ("INTEGER", "STRING") :])


class Mention(NamedTuple):
    name: Name
    is_definition: bool
    entry: Entry
    token: Tree


class Names:
    """The statements of a text, from which mentions are worked out as they are asked for."""

    def __init__(self, source: Source, earlier: Names | None = None) -> None:
        """With the names of an `earlier` version of the text, only what differs is scanned."""
        self.source = source
        self.entries: list[Entry] = []
        self._roles: Memo[list[NameRole]] = Memo(self._roles_of)
        with collection_paused():
            if earlier is None:
                self._add(_statements(source, source.start)[0])
            else:
                self._revise(earlier)

    def _add(self, statements: Iterable[ScannedStatement]) -> None:
        function = NO_FUNCTION
        for origin, shape, holes in statements:
            if _starts_function(shape):
                function = self.source.skip_blanks(origin)
            elif shape.kind not in _IN_FUNCTION:
                function = NO_FUNCTION
            self.entries.append(Entry(origin, shape, holes, function))
            if shape.kind in ("declaration", "end_of_body") or _is_broken(shape, "declare"):
                function = NO_FUNCTION

    def _revise(self, earlier: Names) -> None:
        """Scan from the last function that starts before the change, until the two texts agree."""
        old, change = earlier.entries, change_between(earlier.source.text, self.source.text)
        growth = change.growth

        def is_known(position: int) -> bool:
            at = bisect_left(old, position - growth, key=_origin)
            if position <= change.new_end or at == len(old):
                return False
            return old[at].origin == position - growth and old[at].shape.kind not in _IN_FUNCTION

        first = earlier._last_header_before(change.start)
        start = old[first].origin if first else self.source.start
        statements, end = _statements(self.source, start, is_known)
        last = bisect_left(old, end - growth, key=_origin)
        self.entries += old[:first]
        self._add(statements)
        self.entries += _moved(old[last:], growth) if growth else old[last:]
        gone = {entry.shape for entry in old[first:last] if not entry.shape.is_shared}
        for shape, roles in earlier._roles.items():
            if shape.kind != UNPARSED and shape not in gone:
                self._roles[shape] = roles

    def _last_header_before(self, offset: int) -> int:
        """Return the index of a header that text from `offset` on has no bearing on, or else 0.

        It precedes every syntax error, since an open string there may end anywhere.
        """
        found = 0
        for at, entry in enumerate(self.entries):
            if entry.origin >= offset or entry.shape.kind == UNPARSED:
                break
            if entry.shape.kind == "definition" and entry.function + len("define ") <= offset:
                found = at
        return found

    def index_at(self, offset: int) -> int:
        """Return the index of the last entry that starts at or before an offset, or else -1."""
        return bisect_right(self.entries, offset, key=_origin) - 1

    def entries_of(self, function: int) -> list[Entry]:
        """Return the header and the statements of the function that starts at an offset."""
        if function < 0:
            return [entry for entry in self.entries if entry.function == function]
        first = last = self.index_at(function)
        while last < len(self.entries) and self.entries[last].function == function:
            last += 1
        return self.entries[first:last]

    def roles_of(self, entry: Entry) -> list[NameRole]:
        """List what the names in a statement mean, in the order of the text."""
        return self._roles[entry.shape]

    def definitions(self, kind: Kind, function: int = NO_FUNCTION) -> Iterator[Mention]:
        """Yield the definitions of one kind. For locals, those in one function."""
        entries = self.entries_of(function) if kind == "local" else self.entries
        roles: Memo[list[NameRole]] = Memo(
            lambda shape: [e for e in self._roles[shape] if e.is_definition and e.kind == kind]
        )
        for entry in entries:
            for role in roles[entry.shape]:
                yield Mention(self._name(entry, role), True, entry, role.token)

    def mentions_in(self, entries: Iterable[Entry], kind: Kind | None = None) -> Iterator[Mention]:
        """Yield the mentions, or those of one kind, in the order of the text."""
        for entry in entries:
            for role in self._roles[entry.shape]:
                if kind is None or role.kind == kind:
                    name = self._name(entry, role)
                    yield Mention(name, role.is_definition, entry, role.token)

    def mentions_of(self, name: Name) -> Iterator[Mention]:
        entries, text = self.entries, self.source.text
        if name.kind == "local" and "blockaddress" not in text and "uselistorder_bb" not in text:
            entries = self.entries_of(name.function)
        return (each for each in self.mentions_in(entries, name.kind) if each.name == name)

    def definition_of(self, name: Name) -> Mention | None:
        return next((e for e in self.definitions(name.kind, name.function) if e.name == name), None)

    def mention_at(self, offset: int) -> Mention | None:
        """Return the mention under a cursor, or the one that ends there.

        The kind of an attachment, such as `!dbg`, counts as a part of its node.
        """
        at = bisect_right(self.entries, offset, key=lambda entry: entry.origin)
        for mention in self.mentions_in(self.entries[max(at - 2, 0) : at]):
            start, end = self.span(mention.entry, mention.token)
            if mention.name.kind == "node" and offset < start:
                start = self._attachment_start(mention) or start
            if start <= offset <= end:
                return mention
        return None

    def span(self, entry: Entry, tree: Tree) -> tuple[int, int]:
        """Return where a part of a statement starts and ends."""
        if isinstance(tree, Token) and not entry.shape.is_shared:
            return tree.start + entry.shift, tree.end + entry.shift
        return shared_parser().span_of(tree, self.source.text, entry.origin)

    def extent(self, entry: Entry) -> tuple[int, int]:
        """Return where a statement starts and ends, without the comments around it."""
        at = bisect_right(self.entries, entry.origin, key=lambda each: each.origin)
        limit = self.entries[at].origin if at < len(self.entries) else len(self.source.text)
        start = self.source.skip_blanks(entry.origin)
        return start, code_end(self.source.text, start, limit)

    def _attachment_start(self, mention: Mention) -> int | None:
        index, entry = mention.token.index, mention.entry
        if entry.shape.kind in ("metadata_definition", "named_metadata"):
            return None
        before = shared_parser().token_at(self.source.text, entry.origin, index - 1)
        return before.start if before.kind == "METADATA_NAME" else None

    def _name(self, entry: Entry, role: NameRole) -> Name:
        token, kind, _, owner = role
        if kind != "local":
            return Name(kind, entry.key(owner or token))
        if owner is None:
            return Name(kind, entry.key(token), entry.function)
        function = self._functions.get(entry.key(owner), _UNDEFINED_FUNCTION)
        return Name(kind, entry.key(token), function)

    def _roles_of(self, shape: Shape) -> list[NameRole]:
        if shape.kind == UNPARSED:
            return list(_guessed_roles(shape, self._types))
        return roles_in(shape.tree)

    @cached_property
    def _functions(self) -> dict[str, int]:
        headers = (entry for entry in reversed(self.entries) if _starts_function(entry.shape))
        mentions = self.mentions_in(headers, "global")
        return {each.name.key: each.entry.function for each in mentions if each.is_definition}

    @cached_property
    def _types(self) -> set[str]:
        definitions = (entry for entry in self.entries if entry.shape.kind == "type_definition")
        return {entry.key(entry.shape.tree.children[0]) for entry in definitions}


def roles_in(statement: Tree) -> list[NameRole]:
    """List the names and numbers in a statement, in the order of the text."""
    if statement.kind == "summary_entry":
        return list(_summary_roles(statement))
    roles: list[NameRole] = []
    for tree in statement.walk():
        if tree.kind == "node_id":
            is_first = statement.kind == "metadata_definition" and tree is statement.children[0]
            roles.append(NameRole(tree.children[0], "node", is_first))
        elif tree.kind == "label":
            roles.append(NameRole(tree.children[0], "local", is_definition=True))
        elif tree.kind == "comdat" and not tree.children:
            symbol = next(each for each in roles if each.is_definition and each.kind == "global")
            roles.append(NameRole(tree, "comdat", owner=symbol.token))
        else:
            roles += (_role(tree, each) for each in tree.children if each.kind in _KINDS)
    return sorted(roles, key=lambda role: role.token.index)


def _role(parent: Tree, token: Tree) -> NameRole:
    is_definition = parent.kind in ("header", "parameter") or (
        parent.kind in _DEFINING_FIRST_CHILD and token is parent.children[0]
    )
    if parent.kind in ("named_type", "type_definition"):
        return NameRole(token, "type", is_definition)
    if parent.kind in ("block_address", "block_use_list_order") and token.kind == "LOCAL":
        return NameRole(token, "local", owner=parent.children[0])
    return NameRole(token, _KINDS[token.kind], is_definition)


def _summary_roles(statement: Tree) -> Iterator[NameRole]:
    """A summary entry names its global with a string, as in `^1 = gv: (name: "f")`."""
    tokens = sorted((e for e in statement.walk() if isinstance(e, Token)), key=lambda e: e.index)
    words = [each for each in tokens if each.kind in ("LABEL", "WORD", "STRING")][:3]
    keys = [each.text.rstrip(":") for each in words[:-1]]
    if keys == ["gv", "name"] and words[2].kind == "STRING":
        yield NameRole(words[2], "global")


def _guessed_roles(shape: Shape, types: Container[str]) -> Iterator[NameRole]:
    """Tell what the names in a broken statement are from the tokens beside them."""
    if shape.tree.children[0].kind == "SUMMARY_ID":
        yield from _summary_roles(shape.tree)
        return
    tokens, is_header = shape.tree.children, _starts_function(shape)
    texts = [*(each.text for each in tokens), "", ""]
    for at, token in enumerate(tokens):
        kind, following = _KINDS.get(token.kind), texts[at + 1]
        if token.kind == "LABEL" and texts[at - 1] not in ("(", ","):
            yield NameRole(token, "local", is_definition=True)
        elif kind == "local" and following == "=":
            yield NameRole(token, "type" if texts[at + 2] == "type" else kind, is_definition=True)
        elif kind == "local" and written_key(token.text[1:]) in types:
            yield NameRole(token, "type")
        elif kind == "local":
            yield NameRole(token, kind, is_header and following in (",", ")", "{", ""))
        elif kind:
            yield NameRole(token, kind, following == "=" or (is_header and following == "("))


def _starts_function(shape: Shape) -> bool:
    return shape.kind in ("definition", "declaration") or _is_broken(shape, "define", "declare")


def _is_broken(shape: Shape, *first_words: str) -> bool:
    return shape.kind == UNPARSED and shape.tree.children[0].text in first_words


def _moved(entries: Iterable[Entry], by: int) -> list[Entry]:
    new = tuple.__new__  # This is twice as fast as calling the class.
    return [
        new(Entry, (origin + by, shape, holes, function + by * (function >= 0), shift + by))
        for origin, shape, holes, function, shift in entries
    ]


def _statements(
    source: Source, position: int, is_known: Callable[[int], bool] | None = None
) -> tuple[list[ScannedStatement], int]:
    """Scan to the end of a text, or to a top-level line that `is_known`, and say where that is.

    What lies between a syntax error and the next statement is `UNPARSED`.
    """
    statements: list[ScannedStatement] = []
    errors: list[BadSyntax] = []
    scanner, end = Scanner(source, errors.append), len(source.text)
    while position < end:
        if is_known is None:
            position = scanner.scan(position, end, statements)
        elif not _TOP_LEVEL_LINE.match(source.text, position):
            position = scanner.scan(position, end, statements, pause_at=_TOP_LEVEL_LINE)
        elif is_known(position):
            end = position
        else:
            position = scanner.scan(position, end, statements)
    if not errors:
        return statements, end
    starts = sorted({*(each[0] for each in statements), *(each.start for each in errors), end})
    for start in {each.start for each in errors}:
        *tokens, _ = shared_parser().tokens(source.text, start, starts[bisect_right(starts, start)])
        if tokens:
            statements.append((start, Shape(Tree(UNPARSED, tokens, 0), [], is_shared=False), ()))
    return sorted(statements, key=_origin), end
