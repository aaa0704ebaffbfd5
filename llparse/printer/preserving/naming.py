"""Names and numbers that stay as close as they can to those of the module's text."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import count
from typing import TypeVar

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.core.objects import NOWHERE
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module, Written
from llparse.ir.operands.values import Local
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import NamedStruct
from llparse.printer.spelling.attributes import attributes_text
from llparse.printer.spelling.speller import Speller
from llparse.spec.releases import GLOBAL_NUMBER_GAPS, NUMBERED_PARAMETERS, OLDEST_PREFERRED, Feature

T = TypeVar("T")


def _renumbered(unnamed: Iterable[T], written: dict[T, int], allows_gaps: bool) -> dict[T, int]:
    """Number things in order. Each keeps its written number if that leaves at worst a gap."""
    numbers, following = {}, 0
    for each in unnamed:
        number = numbers[each] = max(written.get(each, 0), following) if allows_gaps else following
        following = number + 1
    return numbers


def unused_numbers(taken: Collection[str]) -> Iterator[int]:
    """Yield the numbers above those of a text. LLVM reads 32 bits, so after that fill the gaps."""
    highest = max(map(int, filter(str.isdigit, taken)), default=-1)
    yield from range(highest + 1, (1 << 32) - 1)
    yield from (each for each in count() if str(each) not in taken)


class FaithfulSpeller(Speller):
    """`new_nodes` lists the nodes that have been given a number here, in order."""

    def __init__(self, module: Module | None) -> None:
        super().__init__(OLDEST_PREFERRED if module is None else module._releases.since)
        self.module = module
        self.program_addrspace = 0 if module is None else module._layout.program_addrspace
        self.new_nodes: list[Node] = []
        written = Written() if module is None else module._written
        self._node_numbers = unused_numbers(written.node_origins)
        self._struct_numbers = unused_numbers(written.types)

    def writes_number(self, feature: Feature) -> bool:
        """A text that leaves such numbers out goes on doing so, as it may be for an old release."""
        module = self.module
        if module is None or module._releases.named or module._releases.oldest_has(feature):
            return super().writes_number(feature)
        is_old = self._has_bare_labels or (feature is NUMBERED_PARAMETERS and self._has_bare_params)
        return not is_old and super().writes_number(feature)

    @cached_property
    def _has_bare_labels(self) -> bool:
        return self.module is not None and "\n; <label>:" in self.module._source.text

    @cached_property
    def _has_bare_params(self) -> bool:
        """Tell if the text defines a function whose parameters have neither names nor numbers."""
        for function in self.module.functions if self.module else ():
            params = function._params
            if function._span and params and not any(param._name for param in params):
                named = (v for key, v in function._spellings.items() if not key.isdigit())
                if not any(local in params for local in named):
                    return True
        return False

    def globals_in_order(self) -> Iterable[GlobalValue]:
        symbols = self.module.symbols if self.module else ()
        return sorted(symbols, key=lambda each: (each._origin == NOWHERE, each._origin))

    def struct_number(self, struct: NamedStruct) -> str:
        if struct._number is not None:
            return str(struct._number)
        return str(next(self._struct_numbers))

    def global_number(self, symbol: GlobalValue) -> str:
        return str(self._global_numbers.get(symbol, "?"))

    def local_number(self, local: Local) -> str:
        function = local._body
        number = None if function is None else function._local_numbers().get(local)
        return "?" if number is None else str(number)

    def node_reference(self, node: Node) -> str:
        if node._number is not None:
            return f"!{node._number}"
        self.new_nodes.append(node)
        return f"!{next(self._node_numbers)}"

    def function_attributes(self, attributes: Attributes) -> str:
        return attributes_text(self, attributes, "f")

    @cached_property
    def _global_numbers(self) -> dict[GlobalValue, int]:
        if self.module is None:
            return {}
        keys = self.module._written.globals
        written = {symbol: int(key) for key, symbol in keys.items() if key.isdigit()}
        unnamed = (each for each in self.globals_in_order() if each._name is None)
        return _renumbered(unnamed, written, self.module._releases.all_have(GLOBAL_NUMBER_GAPS))
