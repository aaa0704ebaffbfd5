"""Where in the text a problem is, and what the text calls the things involved."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from llparse.ir.code.function import Block
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import NOWHERE, Editable, Part
from llparse.ir.meta.metadata import MetadataValue
from llparse.ir.module import Module
from llparse.messages import Diagnostic, diagnose, diagnose_statement
from llparse.source import quote, written_key
from llparse.syntax.parser import UnexpectedError, shared_parser
from llparse.syntax.tree import Token, Tree
from llparse.verifier.problems import RESULT, Caret, Finding

if TYPE_CHECKING:
    from llparse.sourcemap import SourceMap

# Locate more findings than are shown, since duplicates are removed afterwards.
_MOST_LOCATED = 500
# Finding an operand means parsing its statement again. A longer one is not searched.
_LONGEST_PARSED = 4000
_LISTS = ("parameters", "call_arguments", "tuple")


class Places:
    def __init__(self, module: Module) -> None:
        self._module, self._source = module, module._source

    @cached_property
    def _map(self) -> SourceMap:
        from llparse.sourcemap import SourceMap  # A clean file need not wait for this import.

        return SourceMap(self._module)

    def name(self, thing: Part) -> str:
        if isinstance(thing, MetadataValue):
            thing = thing.value
        if thing is None or isinstance(thing, str):
            return "null" if thing is None else f"!{quote(thing)}"
        if not isinstance(thing, Editable):
            return f"'{thing}'"
        key = self._map.key_of(thing)
        is_numbered = key[1:].isdigit() and getattr(thing, "_name", None) is None
        return key if is_numbered else thing._label

    def diagnostics(self, findings: list[Finding]) -> list[Diagnostic]:
        made = []
        counts: Counter[str] = Counter()
        findings = sorted(findings, key=lambda e: (e.owner._origin == NOWHERE, e.owner._origin))
        for code, owner, (message, at, _) in findings:
            counts[code] += 1
            if counts[code] > _MOST_LOCATED:
                continue
            if owner._origin == NOWHERE:
                message = f"in {self._surroundings(owner)}: {message}"
            elif at is not None:
                offset = self._caret_offset(owner._origin, at)
                if offset is not None and offset != self._source.skip_blanks(owner._origin):
                    made.append(diagnose(self._source, offset, message, code))
                    continue
            made.append(diagnose_statement(self._source, owner._origin, message, code))
        return made

    def _surroundings(self, owner: Editable) -> str:
        block = owner._owner if isinstance(owner, DebugRecord) else owner
        block = block._block if isinstance(block, Instruction) else block
        if isinstance(block, Block):
            return f"{self.name(block)} of {self.name(block._function)}"
        return self.name(owner._body or owner)

    def _caret_offset(self, origin: int, at: Caret) -> int | None:
        if isinstance(at, tuple):
            return self._find_in_list(origin, None if at[0] == RESULT else at[0], at[1])
        return self._find(origin, at)

    def _find(self, origin: int, sought: Part) -> int | None:
        """Return where a statement last has a word or an object, or else where its groups do."""
        tokens, word = self._parsed(origin)[1], self._word(sought)
        found = _first(tokens[::-1], word) or self._in_groups(tokens, word)
        return found.start if found else None

    def _find_in_list(self, origin: int, index: int | None, word: str) -> int | None:
        """Return where a parameter, an argument or a member has a word, or else where it starts.

        With no index, the search begins before the list.
        """
        tree, tokens = self._parsed(origin)
        if tree is not None and index is not None:
            listed = next((each.children for each in tree.walk() if each.kind in _LISTS), ())
            if index >= len(listed):
                return None
            end = listed[index + 1].index if index + 1 < len(listed) else None
            tokens = tokens[listed[index].index : end]
        return (_first(tokens, word) or tokens[0]).start if tokens else None

    def _word(self, sought: Part) -> str:
        if isinstance(sought, MetadataValue):
            sought = sought.value
        return sought if isinstance(sought, str) else self._map.key_of(sought)

    def _parsed(self, origin: int) -> tuple[Tree | None, list[Token]]:
        text, start = self._source.text, self._source.skip_blanks(origin)
        try:
            tree, tokens = shared_parser().statement(text, start, start + _LONGEST_PARSED)
        except UnexpectedError:
            return None, []
        return tree, tokens[:-1]

    def _in_groups(self, tokens: list[Token], word: str) -> Token | None:
        for token in tokens:
            if (
                token.kind == "GROUP_ID"
                and (origin := self._groups.get(token.text)) is not None
                and (found := _first(self._parsed(origin)[1], word))
            ):
                return found
        return None

    @cached_property
    def _groups(self) -> dict[str, int]:
        origins = self._module._written.origins.get("attribute_group", ())
        token_at = shared_parser().token_at
        return {token_at(self._source.text, origin, 1).text: origin for origin in origins}


def _first(tokens: Sequence[Token], word: str) -> Token | None:
    for token in tokens:
        text = token.text
        is_name = token.kind in ("LOCAL", "GLOBAL")
        if word == (text[0] + written_key(text[1:]) if is_name else text):
            return token
    return None
