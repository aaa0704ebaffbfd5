"""What some globals need of their module in order to work without the rest of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from llparse import ir
from llparse.graphs import reachable
from llparse.ir.operands.constants import Compound, first_global
from llparse.transforms.module_copier import symbols_named_in


class Needs:
    """Follows the references between the globals of a module. Metadata does not count."""

    def __init__(self, module: ir.Module) -> None:
        self._module = module
        self._in_assembly = dict.fromkeys(symbols_named_in(module.asm, module))
        self._references = cache(lambda value: list(self._find_references(value)))

    def closure(self, symbols: Iterable[ir.GlobalValue]) -> dict[ir.GlobalValue, None]:
        """Return the globals, and all that they lead to."""
        found = reachable(list[ir.Value](symbols), self._references)
        return dict.fromkeys(value for value in found if isinstance(value, ir.GlobalValue))

    def with_startup(self, symbols: Iterable[ir.GlobalValue]) -> dict[ir.GlobalValue, None]:
        """Return the closure, with the constructors and the like that belong to it.

        Nothing refers to those. All of them belong to `main`. Otherwise one belongs if it leads to
        a variable of the closure that can change.
        """
        needed = self.closure(symbols)
        waiting = [self.closure(roots) for roots in self._startup()]
        while waiting:
            is_program = defines_main(needed)
            state = {symbol for symbol in needed if _is_mutable(symbol)}
            rest = []
            for group in waiting:
                if is_program or next(iter(group)) in needed or not state.isdisjoint(group):
                    needed |= group
                else:
                    rest.append(group)
            if len(rest) == len(waiting):
                break
            waiting = rest
        return needed

    def has_assembly(self, symbols: Iterable[ir.GlobalValue]) -> bool:
        """Tell if `module asm` may define one of these globals."""
        return any(symbol.is_declaration and symbol in self._in_assembly for symbol in symbols)

    def _startup(self) -> Iterator[list[ir.GlobalValue]]:
        """Yield the key and the function of each structor, and each `used` variable in a section.

        The loader finds such variables by their section, as with `.init_array`.
        """
        module = self._module
        for entry in (*module.ctors, *module.dtors):
            pointers = (entry.data, entry.function)
            if symbols := [s for p in pointers if p is not None and (s := first_global(p))]:
                yield symbols
        for symbol in (*module.used, *module.compiler_used):
            if isinstance(symbol, ir.GlobalVariable) and symbol.section:
                yield [symbol]

    def _find_references(self, value: ir.Value) -> Iterator[ir.Value]:
        operands: list[ir.Value | None] = []
        match value:
            case ir.GlobalValue(is_declaration=True) if value in self._in_assembly:
                operands += self._in_assembly
            case ir.Function():
                operands += (value.personality, value.prefix, value.prologue)
                operands += (each for code in value.instructions for each in code.operands)
            case ir.GlobalVariable():
                operands.append(value.initializer)
            case ir.GlobalAlias():
                operands.append(value.aliasee)
            case ir.GlobalIFunc():
                operands.append(value.resolver)
            case ir.InlineAsm():
                operands += symbols_named_in(value.assembly, self._module)
            case Compound():
                operands += value._parts()
        for operand in operands:
            if operand is not None and (isinstance(operand, ir.InlineAsm) or first_global(operand)):
                yield operand


def defines_main(symbols: Iterable[ir.GlobalValue]) -> bool:
    return any(symbol.name == "main" and not symbol.is_declaration for symbol in symbols)


def _is_mutable(symbol: ir.GlobalValue) -> bool:
    return isinstance(symbol, ir.GlobalVariable) and not (
        symbol.is_constant or symbol.is_declaration
    )
