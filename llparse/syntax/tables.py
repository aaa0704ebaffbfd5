"""Lark's parse tables for the grammar, as plain data.

A wheel ships them in `tables.json`. The build runs this file alone, so it imports nothing else
of llparse.
"""

from __future__ import annotations

import json
import os
import zlib
from collections import defaultdict
from typing import Any, Literal, TypedDict, get_args

import lark
from lark.parsers.lalr_analysis import Shift

_HERE = os.path.dirname(__file__)  # Importing pathlib would slow down every start.
_FORMAT = 3

Start = Literal["statement", "type_snippet", "constant_snippet", "metadata_snippet"]
"""The rules of the grammar that parsing can start from."""
_STARTS: list[str] = list(get_args(Start))


class Tables(TypedDict):
    key: str
    patterns: list[tuple[str, str]]
    """The name and regular expression of each token that is no keyword, best first."""
    literals: dict[str, str]
    """Each keyword and punctuation token, and Lark's name for it."""
    ignored: list[str]
    rules: list[tuple[str, int, bool, list[int], list[int]]]
    """Name, length, whether an only child stands for it, children kept, children spliced in."""
    symbol_sets: list[list[str]]
    states: list[str]
    """For each, JSON that is decoded when it is reached. That has pairs of a symbol set and what to
    do: go to state n, or reduce by rule ~n.
    """
    starts: dict[str, tuple[int, int]]
    """The first and the last state for each start symbol."""


def grammar_text() -> str:
    places = (os.path.join(_HERE, up, "grammar", "llvm.lark") for up in ("..", "../.."))
    with open(next(filter(os.path.isfile, places)), encoding="utf-8") as file:
        return file.read()


def literal_kind(text: str) -> str:
    """Name a keyword or punctuation token by its text, as messages quote it."""
    return f"'{text}'"


def load_tables() -> Tables:
    """Return the shipped tables, or fresh ones if they are for another grammar."""
    shipped = os.path.join(_HERE, "tables.json")
    if os.path.isfile(shipped):
        with open(shipped, "rb") as file:
            tables: Tables = json.load(file)
        if tables["key"] == _key():
            return tables
    return build_tables()


def build_tables() -> Tables:
    parser = lark.Lark(grammar_text(), parser="lalr", lexer="basic", start=_STARTS)
    table: Any = parser.parser.parser._parse_table
    literals = {t.name: t.pattern.value for t in parser.terminals if t.pattern.type == "str"}
    patterns = [t for t in parser.terminals if t.name not in literals]
    rule_numbers = {rule: number for number, rule in enumerate(parser.rules)}
    state_numbers = _number_states(table)
    symbol_sets: dict[tuple[str, ...], int] = {}

    def compressed(actions: dict[str, tuple[object, Any]]) -> list[tuple[int, int]]:
        symbols = defaultdict(list)
        for symbol, (action, target) in sorted(actions.items()):
            name = literal_kind(literals[symbol]) if symbol in literals else str(symbol)
            step = state_numbers[target] if action is Shift else ~rule_numbers[target]
            symbols[step].append(name)
        return [
            (symbol_sets.setdefault(tuple(sorted(names)), len(symbol_sets)), step)
            for step, names in symbols.items()
        ]

    states = [json.dumps(compressed(table.states[state])) for state in state_numbers]
    patterns.sort(key=lambda terminal: -terminal.priority)
    return Tables(
        key=_key(),
        patterns=[(str(terminal.name), terminal.pattern.value) for terminal in patterns],
        literals={text: str(name) for name, text in literals.items()},
        ignored=list(map(str, parser.ignore_tokens)),
        rules=list(map(_recipe, parser.rules)),
        symbol_sets=list(map(list, symbol_sets)),
        states=states,
        starts={
            name: (state_numbers[table.start_states[name]], state_numbers[table.end_states[name]])
            for name in _STARTS
        },
    )


def _number_states(table: Any) -> dict[int, int]:
    """Renumber Lark's states, whose order changes from run to run, so that builds are equal."""
    found = [table.start_states[name] for name in _STARTS]
    numbers = {state: number for number, state in enumerate(found)}
    for state in found:
        for _, (action, target) in sorted(table.states[state].items()):
            if action is Shift and target not in numbers:
                numbers[target] = len(found)
                found.append(target)
    return numbers


def _recipe(rule: Any) -> tuple[str, int, bool, list[int], list[int]]:
    """Say how a rule's tree is made, by Lark's conventions for `?rule`, `!rule` and `_rule`."""
    kept, spliced = [], []
    for at, symbol in enumerate(rule.expansion):
        if not symbol.is_term or rule.options.keep_all_tokens or not symbol.filter_out:
            kept.append(at)
        if not symbol.is_term and symbol.name.startswith("_"):
            spliced.append(at)
    return str(rule.origin.name), len(rule.expansion), rule.options.expand1, kept, spliced


def _key() -> str:
    """The tables are in a format of our own, so they serve whichever Lark is installed."""
    return f"{_FORMAT}-{zlib.crc32(grammar_text().encode()):08x}"
