"""Spell out what a snippet may leave to its bindings: types, lists, numbers and `label`.

The grammar stays LLVM's. The parser says what it expects at each name, and the missing words are
put in. A type is put in as a made-up name, such as `%"type of x"`, which lowering resolves. So no
text of a binding ever reaches the parser, apart from the digits of an integer.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from llparse.source import LINE_END, Patched, Source, TextEdit, quote, read_name, spell_integer
from llparse.syntax.parser import END, TokenFollower, shared_parser
from llparse.syntax.statements import BadSyntax, Scanner
from llparse.syntax.tables import Start
from llparse.syntax.tree import Token

BindingKind: TypeAlias = Literal["type", "integer", "value", "pair"]
Roles: TypeAlias = tuple[tuple[str, BindingKind | tuple[BindingKind, ...]], ...]
"""What each name stands for. A list has a role for each item. Names that are missing are values."""

TYPE_OF, CALLEE_OF = "type of ", "signature of "
"""The starts of the made-up names. A value follows as it is written, with its sigil."""
_LITERALS = ("INTEGER", "FLOAT", "'true'", "'false'", "'null'", "'undef'", "'poison'")


class Spelling(NamedTuple):
    """What stands in the place of a token."""

    start: int
    end: int
    words: tuple[_Word, ...]


class _Word(NamedTuple):
    kind: str
    text: str
    name: str = ""
    """For a value's name, that name. With the kind INTEGER, its digits are still to be put in."""


class SpelledOut(Patched):
    """A snippet with the words put in that it left out."""

    def __init__(
        self, text: str, spellings: tuple[Spelling, ...], bound: Mapping[str, object]
    ) -> None:
        self.numbers: set[str] = set()
        """The bindings whose digits are in the text."""
        self.has_literals = any(
            each.words[-1].kind in _LITERALS for each in spellings if each.words
        )
        """Whether a number or the like gets its type from its place."""
        edits = []
        for start, end, words in spellings:
            spelt = " ".join(self._spell(word, bound) for word in words)
            edits.append(TextEdit(start, end, spelt if start < end else f"{spelt} ", start))
        written = Source(text, "<snippet>")
        super().__init__(written, edits)
        self.start = written.start = 0  # Only a file can begin with a byte-order mark.

    def _spell(self, word: _Word, bound: Mapping[str, object]) -> str:
        number = bound.get(word.name) if word.kind == "INTEGER" else None
        if not isinstance(number, int):
            return word.text
        self.numbers.add(word.name)
        return spell_integer(int(number))


def item_name(name: str, at: int) -> str:
    return f"{name}[{at}]"


@lru_cache(maxsize=1024)
def spellings(text: str, rule: Start, roles: Roles, prefix: str = "") -> tuple[Spelling, ...]:
    """Return what must be put into a snippet. `prefix` is a keyword that it leaves out."""
    has_lists = any(isinstance(role, tuple) for _, role in roles)
    if not (prefix or has_lists) and _is_whole(text, rule):
        return ()
    return tuple(_Expander(text, rule, dict(roles)).spellings(prefix))


def _is_whole(text: str, rule: Start) -> bool:
    """LLVM's own syntax always means what it means in a file."""
    errors: list[BadSyntax] = []
    scanner, position = Scanner(Source(text, ""), errors.append), 0
    if rule != "statement" and (parsed := scanner.snippet(rule)):
        position = parsed[1]
    while position < len(text) and not errors:
        position = scanner.scan(position, len(text), [])
    return not errors


class _Expander:
    def __init__(
        self, text: str, rule: Start, roles: dict[str, BindingKind | tuple[BindingKind, ...]]
    ) -> None:
        self._text, self._roles = text, roles
        self._tokens = list(shared_parser().tokens(text, 0, len(text)))
        self._reading = TokenFollower(shared_parser(), rule)
        for name, _, keyword in zip(self._tokens, self._tokens[1:], self._tokens[2:], strict=False):
            if name.kind == "LOCAL" and keyword.text == "type":
                roles.setdefault(_word(name).name, "type")

    def spellings(self, prefix: str) -> Iterator[Spelling]:
        if prefix and self._tokens[0].text != prefix:
            self._reading.feed(f"'{prefix}'")
            yield Spelling(0, 0, (_Word(f"'{prefix}'", prefix),))
        groups = self._with_lists()
        words = [(at, word) for at, group in enumerate(groups) for word in group]
        full: list[list[_Word]] = [[] for _ in groups]
        for place, (at, word) in enumerate(words[:-1]):
            later = words[place + 1][0]
            gap = self._tokens[at].end, self._tokens[later].start
            ends_line = later > at and LINE_END.search(self._text, *gap) is not None
            ahead = [each for _, each in words[place + 1 : place + 3]]
            full[at] += self._in_full(word, ahead, ends_line)
        for token, spelt in zip(self._tokens[:-1], full, strict=False):
            if spelt != [_word(token)]:
                yield Spelling(token.start, token.end, tuple(spelt))

    def _with_lists(self) -> list[list[_Word]]:
        """Return the words for each token, with the items of a list in the place of its name."""
        groups, opcode = [[_word(each)] for each in self._tokens], ""
        for at, token in enumerate(self._tokens):
            opcode = token.text if token.text in ("phi", "switch") else opcode
            name = _word(token).name
            if token.kind != "LOCAL" or not isinstance(roles := self._roles.get(name), tuple):
                continue
            groups[at] = []
            for number, role in enumerate(roles):
                item = item_name(name, number)
                self._roles[item] = role
                if number and not (role == "pair" and opcode == "switch"):
                    groups[at].append(_mark(","))
                pair = [_local(item_name(item, 0)), _mark(","), _local(item_name(item, 1))]
                pair = pair if opcode == "switch" else [_mark("["), *pair, _mark("]")]
                groups[at] += pair if role == "pair" else [_local(item)]
            commas = (n for n in (at - 1, at + 1) if n >= 0 and groups[n] == [_mark(",")])
            if not roles and (comma := next(commas, None)) is not None:
                groups[comma] = []
        return groups

    def _in_full(self, word: _Word, ahead: list[_Word], ends_line: bool) -> list[_Word]:
        words = [word]
        if word.kind in ("LOCAL", "GLOBAL") and ahead[0].text != "=":
            words = self._name_in_full(word, ahead[0], ends_line)
        elif word.kind in _LITERALS:
            expects = self._reading.expects
            if not expects(word.kind) and expects("INTEGER_TYPE", word.kind):
                words = [_made_up(TYPE_OF, word), word]
        elif word.text == "[" and self._reading.opcode == "phi" and ahead[-1].text == ",":
            lacks_type = ahead[0].name and self._reading.expects("INTEGER_TYPE")
            words = [_made_up(TYPE_OF, ahead[0]), word] if lacks_type else words
        for each in words:
            self._reading.feed(each.kind)
        return words

    def _name_in_full(self, word: _Word, following: _Word, ends_line: bool) -> list[_Word]:
        expects, role = self._reading.expects, self._roles.get(word.name, "value")
        if word.kind == "GLOBAL":
            role = "value"
        elif role == "integer" and expects("INTEGER") and not expects("GLOBAL"):
            return [word._replace(kind="INTEGER")]
        is_jump = self._reading.opcode == "br" and following.text != ","
        if role == "type" or expects("GLOBAL") or not expects("'label'"):
            return [word]
        if is_jump or not expects("INTEGER_TYPE"):
            return [_mark("label"), word]
        if following.text == "(" and self._reading.opcode in ("call", "invoke", "callbr"):
            return [_made_up(CALLEE_OF, word), word]
        is_alone = ends_line or following.kind == END or not expects("INTEGER_TYPE", following.kind)
        is_bare = (is_alone or word.kind == "GLOBAL") and expects("INTEGER_TYPE", word.kind)
        return [_made_up(TYPE_OF, word), word] if is_bare else [word]


def _word(token: Token) -> _Word:
    is_name = token.kind in ("LOCAL", "GLOBAL")
    return _Word(token.kind, token.text, str(read_name(token.text[1:])) if is_name else "")


def _mark(text: str) -> _Word:
    return _Word(f"'{text}'", text)


def _local(name: str) -> _Word:
    return _Word("LOCAL", f"%{quote(name)}", name)


def _made_up(start: str, value: _Word) -> _Word:
    return _local(start + value.text)
