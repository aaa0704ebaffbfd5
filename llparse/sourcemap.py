"""The map between places in a module's text and the objects that were read from them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from llparse.ir.code.function import Function
from llparse.ir.core.objects import NOWHERE, Part
from llparse.ir.meta.metadata import MetadataValue, Node
from llparse.ir.module import Module
from llparse.ir.operands.values import Local
from llparse.ir.symbols.globals import GlobalValue
from llparse.memory import Memo
from llparse.source import written_key
from llparse.syntax.names import Name, Names
from llparse.syntax.parser import UnexpectedError, shared_parser
from llparse.syntax.tree import Token, Tree

# Finding an operand means parsing its statement again. A longer one is not searched.
_LONGEST_PARSED = 4000
_LISTS = ("parameters", "call_arguments", "tuple")


class SourceMap:
    """Loading keeps one offset for each statement. The rest is worked out here, on demand.

    The module may be a partial one. Edits do not change the map, since they do not change the text.
    """

    def __init__(self, module: Module) -> None:
        self._module, self.source = module, module._source
        self._local_keys: Memo[dict[Local, str]] = Memo(
            lambda function: {local: key for key, local in function._spellings.items()}
        )

    # ---- From the text to objects

    @cached_property
    def names(self) -> Names:
        return Names(self.source)

    def meaning(self, name: Name) -> Part:
        """Return the object that a name stands for, unless its definition is missing or wrong."""
        written = self._module._written
        if name.kind == "local":
            function = self._functions.get(name.function)
            return None if function is None else function._spellings.get(name.key)
        if name.kind == "global":
            return written.globals.get(name.key)
        if name.kind == "type":
            return written.types.get(name.key)
        if name.kind == "comdat":
            return written.comdats.get(name.key)
        return written.nodes.get(name.key) if name.kind == "node" else None

    # ---- From objects to the text

    def key_of(self, thing: Part) -> str:
        """Return the name or number, with its sigil, that the text uses for a value or a node."""
        if isinstance(thing, Node):
            return "" if thing._number is None else f"!{thing._number}"
        if isinstance(thing, GlobalValue):
            return "@" + self._global_keys.get(thing, "")
        if isinstance(thing, Local) and isinstance(thing._body, Function):
            return "%" + self._local_keys[thing._body].get(thing, "")
        return ""

    def find(self, origin: int, sought: Part) -> int | None:
        """Return where a statement last has a word or an object, or else where its groups do."""
        tokens, word = self._parsed(origin)[1], self._word(sought)
        found = _first(tokens[::-1], word) or self._in_groups(tokens, word)
        return found.start if found else None

    def find_in_list(self, origin: int, index: int | None, word: str) -> int | None:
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
        return sought if isinstance(sought, str) else self.key_of(sought)

    def _parsed(self, origin: int) -> tuple[Tree | None, list[Token]]:
        text, start = self.source.text, self.source.skip_blanks(origin)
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
    def _functions(self) -> dict[int, Function]:
        read = (each for each in self._module._written.globals.values() if each._origin != NOWHERE)
        return {self.source.skip_blanks(e._origin): e for e in read if isinstance(e, Function)}

    @cached_property
    def _global_keys(self) -> dict[GlobalValue, str]:
        return {symbol: key for key, symbol in self._module._written.globals.items()}

    @cached_property
    def _groups(self) -> dict[str, int]:
        origins = self._module._written.origins.get("attribute_group", ())
        token_at = shared_parser().token_at
        return {token_at(self.source.text, origin, 1).text: origin for origin in origins}


def _first(tokens: Sequence[Token], word: str) -> Token | None:
    for token in tokens:
        text = token.text
        is_name = token.kind in ("LOCAL", "GLOBAL")
        if word == (text[0] + written_key(text[1:]) if is_name else text):
            return token
    return None
