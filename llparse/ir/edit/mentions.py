"""The places where a string names a global: assembly, some attributes and some metadata.

No use list has these, yet the program breaks if the global loses its name.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.core.objects import Editable
from llparse.ir.operands.values import InlineAsm
from llparse.ir.symbols.globals import GlobalObject, GlobalValue
from llparse.spec.assembly import assembly_words, object_names

if TYPE_CHECKING:
    from llparse.ir.module import Module

# Unless the text has one of these attributes, only bodies with `asm` need to be read.
_ON_CALLS = ('"trap-func-name"', '"vector-function-abi-variant"', '"modular-format"')


class StringMentions:
    """An index from words to the calls and globals that have them, built on the first query."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._index: dict[str, dict[CallSite | GlobalObject, None]] | None = None
        """It may list too much, so each query checks what it finds."""
        self._unindexed: dict[Editable, None] = {}

    @property
    def is_indexed(self) -> bool:
        """Whether a query has built the index, so that changes must be noted."""
        return self._index is not None

    def note(self, statement: Editable) -> None:
        """Note that a statement is new or has changed."""
        if self._index is not None:
            self._unindexed[statement] = None

    def in_assembly(self, symbol: GlobalValue) -> list[CallSite | None]:
        """Return the calls of inline asm that name a global. None stands for `module asm`."""
        words = self._spellings(symbol)
        calls = (
            call
            for word in words
            for call in self._statements_with(word)
            if isinstance(call, CallSite) and word in _words_of_callee(call)
        )
        is_in_module = not assembly_words(self._module.asm).isdisjoint(words)
        return [None, *calls] if is_in_module else [*calls]

    def in_named_metadata(self, symbol: GlobalValue) -> str | None:
        """Return the name of a list, such as the linker's options, whose strings name a global."""
        for name, nodes in self._module._named.items():
            if pattern := _pattern_of_list(name):
                words = {symbol.name, *self._spellings(symbol)}
                strings = (e for node in nodes for e in node._parts() if isinstance(e, str))
                if any(words.intersection(_names_in(pattern, text)) for text in strings):
                    return name
        return None

    def may_name(self, symbol: GlobalValue) -> bool:
        """Tell quickly if any string may name a global. False is sure, and True means: look."""
        module = self._module
        if module._asm or any(map(_pattern_of_list, module._named)):
            return True
        for flag in module._named.get("llvm.module.flags", ()):
            if symbol._name in flag._parts():
                return True
        return any(map(self._statements_with, {symbol._name or "", *self._spellings(symbol)}))

    def in_attributes(self, name: str) -> list[CallSite | GlobalObject]:
        """Return the calls and the globals with an attribute that has a name in its value."""
        return [each for each in self._statements_with(name) if name in _attribute_words(each)]

    def _spellings(self, symbol: GlobalValue) -> list[str]:
        if symbol.name is None or symbol.name.startswith("llvm."):
            return []
        return object_names(symbol.name, symbol.linkage == "private", self._module.triple)

    def _statements_with(self, word: str) -> list[CallSite | GlobalObject]:
        module, log = self._module, self._module._editor.log
        if self._index is None:
            self._unindexed.update(dict.fromkeys(self._candidates()))
            self._index = defaultdict(dict)
            log.on_undo(setattr, self, "_index", None)  # It lacks what the undo brings back.
        if self._unindexed:
            for statement in self._unindexed:
                if isinstance(statement, (CallSite, GlobalObject)):
                    for each in (*_words_of_callee(statement), *_attribute_words(statement)):
                        self._index[each][statement] = None
            log.on_undo(self._unindexed.update, self._unindexed.copy())
            self._unindexed.clear()
        found = self._index.get(word)
        return [each for each in found if each.module is module] if found else []

    def _candidates(self) -> Iterator[Editable]:
        """Yield what may have a mention, and leave the other bodies of a lazy module unread."""
        module = self._module
        text, edited = module._source.text, module._editor.journal.bodies
        reads_all = any(key in text for key in _ON_CALLS)
        for function in module.functions:
            yield function
            span = function._span
            if reads_all or span is None or function in edited or text.find("asm", *span) >= 0:
                yield from function.instructions


def attributes_of(owner: CallSite | GlobalObject) -> Attributes:
    return owner._form.attributes if isinstance(owner, CallSite) else owner._attributes


def with_new_name(attribute: Attribute, old: str, new: str) -> Attribute:
    """Return an attribute whose value has a global's new name in place of its old one."""
    if not (attribute.is_string and (pattern := _pattern_of(attribute.name))):
        return attribute
    text = attribute.value
    for match in reversed(list(re.finditer(pattern, text))):
        for group in range(len(match.groups()), 0, -1):
            if match[group] == old:
                text = text[: match.start(group)] + new + text[match.end(group) :]
    return attribute._replace(value=text)


def _words_of_callee(statement: CallSite | GlobalObject) -> frozenset[str]:
    callee = statement.callee if isinstance(statement, CallSite) else None
    return assembly_words(callee.assembly) if isinstance(callee, InlineAsm) else frozenset()


def _attribute_words(owner: CallSite | GlobalObject) -> list[str]:
    return [
        word
        for name, value, is_string in attributes_of(owner)
        if is_string and (pattern := _pattern_of(name))
        for word in _names_in(pattern, value)
    ]


@lru_cache(maxsize=256)
def _pattern_of(attribute: str) -> str:
    from llparse.spec.meanings import attribute_meaning  # The table takes time to load.

    row = attribute_meaning(attribute, is_string=True)
    return "" if row is None else row.names


@lru_cache(maxsize=256)
def _pattern_of_list(name: str) -> str:
    from llparse.spec.meanings import named_metadata_meaning

    row = named_metadata_meaning(name)
    return "" if row is None else row.names


def _names_in(pattern: str, text: str) -> list[str]:
    return [name for match in re.finditer(pattern, text) for name in match.groups() if name]
