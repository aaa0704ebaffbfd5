"""The map between places in a module's text and the objects that were read from them."""

from __future__ import annotations

from functools import cached_property

from llparse.ir.code.function import Function
from llparse.ir.core.objects import NOWHERE, Part
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module
from llparse.ir.operands.values import Local
from llparse.ir.symbols.globals import GlobalValue
from llparse.memo import Memo
from llparse.syntax.names import Name, Names


class SourceMap:
    """Loading keeps one offset for each statement. The rest is worked out here, on demand.

    The module may be a partial one. Edits do not change the map, since they do not change the text.
    """

    def __init__(self, module: Module, names: Names | None = None) -> None:
        """Pass the `names` of the module's text if they are at hand."""
        if names is not None:
            self.names = names
        module._load_symbols()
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

    @cached_property
    def _functions(self) -> dict[int, Function]:
        read = (each for each in self._module._written.globals.values() if each._origin != NOWHERE)
        return {self.source.skip_blanks(e._origin): e for e in read if isinstance(e, Function)}

    @cached_property
    def _global_keys(self) -> dict[GlobalValue, str]:
        return {symbol: key for key, symbol in self._module._written.globals.items()}
