"""Names and numbers that stay as close as they can to those of the module's text."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Function
from llparse.ir.core.objects import NOWHERE
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module
from llparse.ir.operands.values import Local
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import VOID, NamedStruct
from llparse.printer.spelling.attributes import attributes_text
from llparse.printer.spelling.speller import Speller
from llparse.spec.releases import GLOBAL_NUMBER_GAPS, LOCAL_NUMBER_GAPS, OLDEST

T = TypeVar("T")


def renumbered(unnamed: Iterable[T], written: dict[T, int], allows_gaps: bool) -> dict[T, int]:
    """Number things in order. Each keeps its written number if that leaves at worst a gap."""
    numbers, following = {}, 0
    for each in unnamed:
        number = numbers[each] = max(written.get(each, 0), following) if allows_gaps else following
        following = number + 1
    return numbers


def local_numbers(function: Function) -> dict[Local, int]:
    if function._numbers is None:
        written = {each: int(key) for key, each in function._spellings.items() if key.isdigit()}
        values = function._params if function._blocks is None else function._values()
        unnamed = (each for each in values if each._name is None and each._type is not VOID)
        module = function._module
        allows_gaps = module is None or module._window.assures(LOCAL_NUMBER_GAPS)
        function._numbers = renumbered(unnamed, written, allows_gaps)
    return function._numbers


class FaithfulSpeller(Speller):
    """`new_nodes` lists the nodes that have been given a number here, in order."""

    def __init__(self, module: Module | None) -> None:
        super().__init__(OLDEST if module is None else module._window.since)
        self.module = module
        self.program_addrspace = 0 if module is None else module._layout.program_addrspace
        self.new_nodes: list[Node] = []
        self._new_structs = 0

    def globals_in_order(self) -> Iterable[GlobalValue]:
        symbols = self.module.symbols if self.module else ()
        return sorted(symbols, key=lambda each: (each._origin == NOWHERE, each._origin))

    def struct_number(self, struct: NamedStruct) -> str:
        if struct._number is not None:
            return str(struct._number)
        self._new_structs += 1
        return str(self._highest_struct_number + self._new_structs)

    def global_number(self, symbol: GlobalValue) -> str:
        return str(self._global_numbers.get(symbol, "?"))

    def local_number(self, local: Local) -> str:
        function = local._body
        return "?" if function is None else str(local_numbers(function).get(local, "?"))

    def node_reference(self, node: Node) -> str:
        if node._number is not None:
            return f"!{node._number}"
        self.new_nodes.append(node)
        return f"!{self._highest_node_number + len(self.new_nodes)}"

    def function_attributes(self, attributes: Attributes) -> str:
        return attributes_text(self, attributes, "f")

    @cached_property
    def _global_numbers(self) -> dict[GlobalValue, int]:
        if self.module is None:
            return {}
        keys = self.module._written.globals
        written = {symbol: int(key) for key, symbol in keys.items() if key.isdigit()}
        unnamed = (each for each in self.globals_in_order() if each._name is None)
        return renumbered(unnamed, written, self.module._window.assures(GLOBAL_NUMBER_GAPS))

    @cached_property
    def _highest_struct_number(self) -> int:
        keys = self.module._written.types if self.module else ()
        return max((int(key) for key in keys if key.isdigit()), default=-1)

    @cached_property
    def _highest_node_number(self) -> int:
        return max(map(int, self.module._written.node_origins if self.module else ()), default=-1)
