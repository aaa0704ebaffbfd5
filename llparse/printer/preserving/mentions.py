"""Copy text, with new spellings for the names and numbers that have changed."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping
from functools import cache

from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, long_run_of, written_key
from llparse.syntax.names import roles_in
from llparse.syntax.statements import parsed_statements
from llparse.syntax.trivia import BLANKS

_NAME = r'[-a-zA-Z$._][-a-zA-Z$._0-9]*+|[0-9]++|"[^"]*+"'
_PLAIN = rf"""[^%@$";/]++|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}
    |(?<=[-\w$.!])\$|\$(?=[-\w$.]*+:)"""
# A `%name` right after `@name,` and before `)` or `, {` is a block of that function.
_GLOBAL = rf"""@(?P<global>{_NAME})
    (?:{BLANKS},{BLANKS}%(?P<block>{_NAME})(?={BLANKS}(?:\)|,{BLANKS}\{{{BLANKS}[0-9])))?"""


@cache
def _up_to_mention(counts_locals: bool) -> re.Pattern[str]:
    """Compiling it takes time, and many edits change no name."""
    wanted = rf"{_GLOBAL}|\$(?P<comdat>{_NAME})"
    if counts_locals:
        pattern = long_run_of(_PLAIN) + rf"(?:{wanted}|%(?P<local>{_NAME}))"
    else:
        pattern = long_run_of(rf"{_PLAIN}|%(?:{_NAME})") + f"(?:{wanted})"
    return re.compile(pattern, re.VERBOSE | re.ASCII)


Respellings = dict[str, str]
"""From the key of a name or number in the text to what now follows its sigil."""


class Mentions:
    def __init__(self, text: str, written_types: Container[str]) -> None:
        self.globals: Respellings = {}
        self.comdats: Respellings = {}
        self.types: Respellings = {}
        self.blocks: dict[str, Respellings] = {}
        """By the key of their function."""
        self._text = text
        self._written_types = written_types

    def copy(self, start: int, end: int) -> str:
        """Copy text in which every `%name` that changes is a type."""
        return self.copy_statement(start, end, {}, ())

    def copy_statement(
        self, start: int, end: int, locals: Mapping[str, str], written_locals: Container[str]
    ) -> str:
        """Copy one statement of a function, in which a type and a value may share a name."""
        text = self._text
        if not (self.globals or self.comdats or self.types or self.blocks or locals):
            return text[start:end]
        match_at = _up_to_mention(bool(locals or self.types)).match
        pieces: list[str] = []
        copied = position = start
        while mention := match_at(text, position, end):
            position, group = mention.end(), mention.lastgroup or ""
            changes = []
            if group == "local":
                key = written_key(mention[group])
                if key in locals or key in self.types:
                    is_type = key not in written_locals or (
                        key in self._written_types
                        and mention.start(group) - 1 in self._type_offsets(start, end)
                    )
                    changes.append((group, (self.types if is_type else locals).get(key)))
            elif group == "comdat":
                changes.append((group, self.comdats.get(written_key(mention[group]))))
            else:
                key = written_key(mention["global"])
                changes.append(("global", self.globals.get(key)))
                if group == "block" and key in self.blocks:
                    changes.append((group, self.blocks[key].get(written_key(mention[group]))))
            for group, new in changes:
                if new is not None:
                    pieces += (text[copied : mention.start(group)], new)
                    copied = mention.end(group)
        return "".join((*pieces, text[copied:end]))

    def _type_offsets(self, start: int, end: int) -> set[int]:
        tree, tokens = next(parsed_statements(self._text, start, end))
        return {tokens[role.token.index].start for role in roles_in(tree) if role.kind == "type"}
