"""Tokens and single statements, by the grammar's tables and Lark's LALR driver."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial, reduce
from itertools import islice
from operator import itemgetter
from types import SimpleNamespace
from typing import Any

from lark.exceptions import UnexpectedToken
from lark.parsers.lalr_analysis import Reduce, Shift
from lark.parsers.lalr_parser_state import ParserState

from llparse.source import BLOCK_COMMENT, LINE_COMMENT, LINE_END, MAX_NESTING
from llparse.syntax.tables import Start, Tables, literal_kind, load_tables
from llparse.syntax.tree import NO_INDEX, Token, Tree

END = "$END"
STRAY = "STRAY"
"""The kind of a character that starts no token."""
BLANK = Tree("blank", (), NO_INDEX)

_END_TOKEN: Any = Token(END, "", 0, NO_INDEX)
_NESTING = {literal_kind(each): 1 if each in "([{<" else -1 for each in "([{<>}])"}
_CAPTURE = re.compile(r"(?<!\\)\((?!\?)")


class UnexpectedError(Exception):
    """The last of `tokens` cannot come where it does, in a text that is to match `rule`."""

    def __init__(self, tokens: list[Token], rule: Start = "statement") -> None:
        self.tokens = tokens
        self.rule = rule


class TooDeepError(UnexpectedError):
    """The last token opens one bracket too many."""


class _InlinedRule(Tree):
    """The match of a `_rule`, whose children go to its parent."""

    __slots__ = ()


class _Rule:
    """What Lark's driver asks of a rule."""

    __slots__ = ("expansion", "origin")

    def __init__(self, name: str, length: int) -> None:
        self.origin = SimpleNamespace(name=name)
        self.expansion = range(length)


_Builder = Callable[[list[Tree]], Tree]
_Actions = dict[str, tuple[object, Any]]


def _tree_builder(
    name: str, length: int, collapses: bool, kept: list[int], spliced: list[int]
) -> _Builder:
    is_hidden = name.startswith("_")
    if length == len(kept) == 1 and (is_hidden or (collapses and not spliced)):
        return itemgetter(0)
    if not (length or is_hidden):
        empty = Tree(name, (), NO_INDEX)
        return lambda parts: empty
    make = _InlinedRule if is_hidden else Tree

    def build(parts: list[Tree]) -> Tree:
        children: list[Tree] = []
        for at in kept:
            part = parts[at]
            if type(part) is not _InlinedRule:
                children.append(part)
            elif children:
                children += part.children
            else:  # taking the list over keeps long repetitions linear
                children = part.children  # type: ignore[assignment]
        if collapses and len(children) == 1:
            return children[0]
        for part in parts:
            if part.index != NO_INDEX:
                return make(name, children, part.index)
        return make(name, children, NO_INDEX)

    return build


class _PackedState:
    """A parser state that is unpacked when first reached, since a small file reaches only a few."""

    __slots__ = ("number", "unpack")

    def __init__(self, number: int, unpack: Callable[[int], _Actions]) -> None:
        self.number = number
        self.unpack = unpack

    def __getitem__(self, kind: str) -> tuple[object, Any]:
        return self.unpack(self.number)[kind]


class Parser:
    """The lexer and the parser. It keeps nothing about any file, so all threads share one."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rules: dict[int, _Rule] = {}
        self._builders: dict[_Rule, _Builder] = {}
        self._full_builders: dict[_Rule, _Builder] = {}
        self._lark_builders: dict[_Rule, _Builder] = {}
        self._states: list[_Actions | _PackedState] = [
            _PackedState(number, self._unpack) for number in range(len(tables["states"]))
        ]
        self._configurations = {
            name: SimpleNamespace(
                states=self._states, callbacks=self._builders, start_state=first, end_state=last
            )
            for name, (first, last) in tables["starts"].items()
        }
        self._full_configuration = SimpleNamespace(
            **vars(self._configurations["statement"]) | {"callbacks": self._full_builders}
        )
        self._lark_configuration = SimpleNamespace(
            **vars(self._full_configuration) | {"callbacks": self._lark_builders}
        )
        self.terminal_names = tables["literals"]
        self._literals = {text: literal_kind(text) for text in tables["literals"]}
        patterns = {name: _CAPTURE.sub("(?:", pattern) for name, pattern in tables["patterns"]}
        blanks = {name: patterns.pop(name) for name in tables["ignored"]}
        ignored = "|".join(blanks.values())
        # Keywords are read as whole words and then looked up, which gives them boundaries.
        marks = [text for text in self._literals if not text[-1].isalnum()]
        patterns["MARK"] = "|".join(map(re.escape, sorted(marks, key=len, reverse=True)))
        patterns[STRAY] = r"[\s\S]"
        self._any_token = "|".join(patterns.values())
        choices = "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
        self._token = re.compile(rf"(?>(?:{ignored})*)(?:{choices}|\Z)")
        self._token_or_blank = (
            "".join(f"(?P<{n}>{blank})|" for n, blank in blanks.items()) + choices
        )

    @property
    def keywords(self) -> list[str]:
        return [text for text in self._literals if text[0].isalpha()]

    @cached_property
    def first_kinds(self) -> set[str]:
        """The kinds that can start a statement. None of them can continue a whole one."""
        return self.expected_after([])

    @cached_property
    def _spelling(self) -> re.Pattern[str]:
        return re.compile(
            rf"[ \t\0]*+({LINE_END.pattern}|{LINE_COMMENT}|{BLOCK_COMMENT}|{self._any_token}|\Z)"
        )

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

    def matches(self, text: str, start: int) -> Iterator[re.Match[str]]:
        """Yield a match for each token and blank. Its last group is named for its kind."""
        return re.compile(self._token_or_blank).finditer(text, start)

    def spellings(self, text: str, start: int) -> Iterator[str]:
        """Yield each token, comment and line end as it is written. The last is empty."""
        return map(itemgetter(1), self.spaced(text, start))

    def spaced(self, text: str, start: int) -> Iterator[re.Match[str]]:
        """Yield a match for each of the `spellings`, which starts with the spaces before it."""
        return self._spelling.finditer(text, start)

    def statement(
        self, text: str, start: int, end: int, rule: Start = "statement"
    ) -> tuple[Tree | None, list[Token]]:
        """Parse the longest statement at `start`, as LLVM does, or the longest match of `rule`.

        The tokens include the one that follows it. There is no tree if only blanks remain.
        """
        state, tokens = self._read(text, start, end, rule)
        if tokens[0].kind == END:
            return None, tokens
        # The token that was refused may have caused reductions, which a fresh run undoes.
        if tree := self._finish(state) or self._finish(self._after(tokens[:-1], rule)):
            return tree, tokens
        raise UnexpectedError(tokens, rule)

    def only_statement(
        self, text: str, start: int, end: int, rule: Start = "statement"
    ) -> tuple[Tree, list[Token]] | None:
        """Parse a stretch of text, if it is one whole statement or else BLANK."""
        state, tokens = self._read(text, start, end, rule)
        if tokens.pop().kind != END:
            return None
        tree = self._finish(state) if tokens else BLANK
        return (tree, tokens) if tree else None

    def full_statement(
        self, text: str, start: int, end: int | None = None
    ) -> tuple[Tree, list[Token]]:
        """Parse a statement that is known to be sound, into a tree that keeps every token."""
        if end is None:
            *tokens, _ = self.statement(text, start, len(text))[1]
        else:
            *tokens, _ = self.tokens(text, start, end)
        state = _new_state(self._lark_configuration)
        feed: Callable[[Any], object] = state.feed_token
        for token in tokens:
            feed(token)
        return state.feed_token(_END_TOKEN, is_end=True), tokens

    def expected_after(self, tokens: list[Token], rule: Start = "statement") -> set[str]:
        """Return the kinds that could come next, with END if the tokens are a whole statement."""
        state = self._after(tokens, rule)
        kinds = self._acceptable(state.state_stack)
        return kinds | {END} if self._finish(state) else kinds

    def owners(self, tokens: list[Token]) -> list[str]:
        """Name the rule that spells each token of a whole statement, punctuation included."""
        state = _new_state(self._full_configuration)
        feed: Callable[[Any], object] = state.feed_token
        for token in tokens:
            feed(token)
        owners = [""] * len(tokens)
        for tree in state.feed_token(_END_TOKEN, is_end=True).walk():
            for child in tree.children:
                if isinstance(child, Token):
                    owners[child.index] = tree.kind
        return owners

    def token_at(self, text: str, start: int, index: int) -> Token:
        """Return a token of the statement at `start`, by its index."""
        return next(islice(self.tokens(text, start, len(text)), max(index, 0), None))

    def span_of(self, tree: Tree, text: str, start: int) -> tuple[int, int]:
        """Return where a tree of the statement at `start` begins and ends in the text."""
        last, depth = max(each.index for each in tree.walk()), 0
        tokens = islice(self.tokens(text, start, len(text)), max(tree.index, 0), None)
        first = token = next(tokens)
        # A tree does not hold its closing brackets.
        while (depth := depth + _NESTING.get(token.kind, 0)) > 0 or token.index < last:
            if (following := next(tokens, None)) is None:
                break
            token = following
        return first.start, token.end

    def _read(
        self, text: str, start: int, end: int, rule: Start
    ) -> tuple[ParserState[int], list[Token]]:
        """Feed tokens to the driver. The last one is END, or was refused."""
        state = _new_state(self._configurations[rule])
        feed: Callable[[Any], object] = state.feed_token
        tokens: list[Token] = []
        depth = 0
        for token in self.tokens(text, start, end):
            tokens.append(token)
            if token.kind == END:
                break
            try:
                feed(token)
            except UnexpectedToken:
                break
            if token.kind in _NESTING:
                depth += _NESTING[token.kind]
                if depth > MAX_NESTING:
                    raise TooDeepError(tokens, rule)
        return state, tokens

    def _finish(self, state: ParserState[int]) -> Tree | None:
        try:
            tree: Tree = state.feed_token(_END_TOKEN, is_end=True)
        except UnexpectedToken:
            return None
        return tree

    def _unpack(self, number: int) -> _Actions:
        actions = self._states[number]
        if isinstance(actions, _PackedState):
            actions = {}
            for symbols, step in json.loads(self._tables["states"][number]):
                action = (Shift, step) if step >= 0 else (Reduce, self._rule(~step))
                actions.update(dict.fromkeys(self._tables["symbol_sets"][symbols], action))
            self._states[number] = actions
        return actions

    def _rule(self, number: int) -> _Rule:
        rule = self._rules.get(number)
        if rule is None:
            recipe = self._tables["rules"][number]
            rule = _Rule(recipe[0], recipe[1])
            self._builders[rule] = _tree_builder(*recipe)
            self._full_builders[rule] = partial(Tree, recipe[0], index=NO_INDEX)
            name, length, collapses, _, spliced = recipe
            everything = list(range(length))
            self._lark_builders[rule] = _tree_builder(name, length, collapses, everything, spliced)
            self._rules[number] = rule
        return rule

    def _after(self, tokens: list[Any], rule: Start) -> ParserState[int]:
        state = _new_state(self._configurations[rule])
        for token in tokens:
            state.feed_token(token)
        return state

    def _acceptable(self, stack: list[int]) -> set[str]:
        """Return the kinds that could be shifted. LALR's own lists also hold some that cannot."""
        acceptable: set[str] = set()
        waiting = [(stack, {kind for kind in self._unpack(stack[-1]) if _is_token(kind)})]
        while waiting:
            stack, kinds = waiting.pop()
            actions = self._unpack(stack[-1])
            reductions: dict[_Rule, set[str]] = defaultdict(set)
            for kind in kinds & actions.keys():
                action, rule = actions[kind]
                (acceptable if action is Shift else reductions[rule]).add(kind)
            for rule, kinds in reductions.items():
                below = stack[: len(stack) - len(rule.expansion)]
                waiting.append(([*below, self._states[below[-1]][rule.origin.name][1]], kinds))
        return acceptable


class TokenFollower:
    """Follows a text token by token, across statements, and knows what could come next."""

    def __init__(self, parser: Parser, rule: Start) -> None:
        self._parser = parser
        self._stack = [parser._configurations[rule].start_state]
        self.opcode = ""
        """The first keyword of the statement so far that is no `tail`."""

    def expects(self, *kinds: str) -> bool:
        """Tell if tokens of these kinds could come next in this statement."""
        return bool(reduce(self._shifted, kinds, self._stack))

    def feed(self, kind: str) -> None:
        """A token that cannot go on with a statement starts the next one."""
        stack = self._shifted(self._stack, kind)
        if not stack:
            first = [self._parser._configurations["statement"].start_state]
            stack, self.opcode = self._shifted(first, kind) or first, ""
        self._stack = stack
        if not self.opcode and kind[1:-1].isalpha() and kind[0] == "'" and "tail" not in kind:
            self.opcode = kind[1:-1]

    def _shifted(self, stack: list[int], kind: str) -> list[int]:
        """Return the states after a token, or none if it is refused."""
        unpack = self._parser._unpack
        while stack and kind in (actions := unpack(stack[-1])):
            action, target = actions[kind]
            if action is Shift:
                return [*stack, target]
            below = stack[: len(stack) - len(target.expansion)]
            stack = [*below, unpack(below[-1])[target.origin.name][1]]
        return []


def _new_state(configuration: Any) -> ParserState[int]:
    """Start Lark's driver. It is fed one token at a time, so it needs no lexer."""
    no_lexer: Any = None
    return ParserState(configuration, no_lexer)


def _is_token(symbol: str) -> bool:
    return symbol[0] == "'" or symbol[0].isupper()


@cache
def shared_parser() -> Parser:
    return Parser(load_tables())
