"""Tokens and single statements, by the grammar's tables and Lark's LALR driver."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from types import SimpleNamespace
from typing import Any

from lark.exceptions import UnexpectedToken
from lark.parsers.lalr_analysis import Reduce, Shift
from lark.parsers.lalr_parser_state import ParserState

from llparse.source import MAX_NESTING
from llparse.syntax.tables import Tables, literal_kind, load_tables
from llparse.syntax.tree import NO_INDEX, Token, Tree

END = "$END"
STRAY = "STRAY"
"""The kind of a character that starts no token."""

_NESTING = {literal_kind(each): 1 if each in "([{<" else -1 for each in "([{<>}])"}
_CAPTURE = re.compile(r"(?<!\\)\((?!\?)")


class UnexpectedError(Exception):
    """The last of `tokens` cannot come where it does. The kinds in `expected` could."""

    def __init__(self, tokens: list[Token], expected: set[str]) -> None:
        self.tokens = tokens
        self.expected = expected


class TooDeepError(UnexpectedError):
    """The last token opens one bracket too many."""


class _Rule:
    """What Lark's driver asks of a rule, and how to make its tree."""

    __slots__ = ("build", "expansion", "origin")

    def __init__(
        self, name: str, length: int, collapses: bool, kept: list[int], spliced: list[int]
    ) -> None:
        self.origin = SimpleNamespace(name=name)
        self.expansion = range(length)
        self.build = _tree_builder(name, collapses, kept, spliced)


def _tree_builder(
    name: str, collapses: bool, kept: list[int], spliced: list[int]
) -> Callable[[list[Any]], Tree]:
    def build(parts: list[Any]) -> Tree:
        children: list[Tree] = []
        for at in kept:
            if at not in spliced:
                children.append(parts[at])
            elif children:
                children += parts[at].children
            else:  # taking the list over keeps long repetitions linear
                children = parts[at].children
        if collapses and len(children) == 1:
            return children[0]
        for part in parts:
            if part.index != NO_INDEX:
                return Tree(name, children, part.index)
        return Tree(name, children, NO_INDEX)

    return build


class _States(dict[int, dict[str, tuple[object, object]]]):
    """Unpacks each state when it is first reached: a small file reaches few."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rules: dict[int, _Rule] = {}
        self.callbacks: dict[_Rule, Callable[[list[Any]], Tree]] = {}

    def __missing__(self, state: int) -> dict[str, tuple[object, object]]:
        actions: dict[str, tuple[object, object]] = {}
        for symbols, step in self.tables["states"][state]:
            action = (Shift, step) if step >= 0 else (Reduce, self._rule(~step))
            actions.update(dict.fromkeys(self.tables["symbol_sets"][symbols], action))
        self[state] = actions
        return actions

    def _rule(self, number: int) -> _Rule:
        rule = self.rules.get(number)
        if rule is None:
            rule = _Rule(*self.tables["rules"][number])
            self.callbacks[rule] = rule.build
            self.rules[number] = rule
        return rule


class Parser:
    """Holds nothing about any file, so one serves all threads."""

    def __init__(self, tables: Tables) -> None:
        self._states = _States(tables)
        self._configuration: Any = SimpleNamespace(
            states=self._states,
            callbacks=self._states.callbacks,
            start_state=tables["start"],
            end_state=tables["end"],
        )
        self._literals = {text: literal_kind(text) for text in tables["literals"]}
        patterns = {name: _CAPTURE.sub("(?:", pattern) for name, pattern in tables["patterns"]}
        ignored = "|".join(patterns.pop(name) for name in tables["ignored"])
        # Keywords are read as whole words and then looked up, which gives them boundaries.
        marks = [text for text in self._literals if not text[-1].isalnum()]
        patterns["MARK"] = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
        patterns[STRAY] = r"[\s\S]"
        choices = "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
        self._token = re.compile(rf"(?:{ignored})*+(?:{choices}|\Z)")

    @property
    def keywords(self) -> list[str]:
        return [text for text in self._literals if text[0].isalpha()]

    def tokens(self, text: str, start: int, end: int) -> Iterator[Token]:
        """Yield the tokens in a stretch of text, and last one of the kind END."""
        literals = self._literals
        for index, match in enumerate(self._token.finditer(text, start, end)):
            kind = match.lastgroup
            if kind is None:
                yield Token(END, "", end, index)
                return
            written = match[kind]
            yield Token(literals.get(written, kind), written, match.start(kind), index)

    def statement(self, text: str, start: int, end: int) -> tuple[Tree | None, list[Token]]:
        """Parse the longest statement at `start`, as LLVM does.

        The tokens include the one that follows it. There is no tree if only blanks remain.
        """
        state = self._new_state()
        states, stack, feed = self._states, state.state_stack, state.feed_token
        tokens: list[Any] = []
        depth = 0
        for token in self.tokens(text, start, end):
            tokens.append(token)
            kind = token.kind
            if kind == END or kind not in states[stack[-1]]:
                break
            if kind in _NESTING:
                depth += _NESTING[kind]
                if depth > MAX_NESTING:
                    raise TooDeepError(tokens, set())
            try:
                feed(tokens[-1])
            except UnexpectedToken:  # only after some reductions, which must be undone
                state = self._after(tokens[:-1])
                break
        if len(tokens) == 1 and tokens[0].kind == END:
            return None, tokens
        try:
            last: Any = Token(END, "", end, NO_INDEX)
            return state.feed_token(last, is_end=True), tokens
        except UnexpectedToken:
            before = self._after(tokens[:-1])
            raise UnexpectedError(tokens, self._acceptable(before.state_stack)) from None

    def token_at(self, text: str, start: int, index: int) -> Token:
        """Return a token of the statement at `start`, by its index."""
        return next(islice(self.tokens(text, start, len(text)), max(index, 0), None))

    def _new_state(self) -> ParserState[int]:
        no_lexer: Any = None
        return ParserState(self._configuration, no_lexer)

    def _after(self, tokens: list[Any]) -> ParserState[int]:
        state = self._new_state()
        for token in tokens:
            state.feed_token(token)
        return state

    def _acceptable(self, stack: list[int]) -> set[str]:
        """Return the kinds that could be shifted. LALR's own lists also hold some that cannot."""
        return {kind for kind in self._states[stack[-1]] if self._shifts(kind, stack)}

    def _shifts(self, kind: str, stack: list[int]) -> bool:
        if not (kind[0] == "'" or kind[0].isupper()):
            return False
        stack = stack.copy()
        while kind in self._states[stack[-1]]:
            rule = self._states[stack[-1]][kind][1]
            if not isinstance(rule, _Rule):
                return True
            del stack[len(stack) - len(rule.expansion) :]
            target = self._states[stack[-1]][rule.origin.name][1]
            assert isinstance(target, int)
            stack.append(target)
        return False


@cache
def shared_parser() -> Parser:
    return Parser(load_tables())
