"""Take some definitions out of a module, as llvm-extract does."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from llparse.diagnostics import Error, suggestion
from llparse.ir.core.objects import Printable
from llparse.ir.edit.editor import check_entity
from llparse.ir.edit.validation import Admission
from llparse.ir.meta.debuginfo import DICompileUnit, DIGlobalVariableExpression
from llparse.ir.meta.metadata import MDTuple, Node
from llparse.ir.module import Module, expect_module
from llparse.ir.operands.constants import Compound
from llparse.ir.symbols.globals import GlobalValue, IndirectSymbol
from llparse.memory import collection_paused
from llparse.spec.globals import LOCAL_LINKAGES
from llparse.transforms.copying import Copier

# Nothing in the part may use these, so they must not be discardable.
_KEPT_LINKAGES = {"linkonce": "weak", "linkonce_odr": "weak_odr"}


class UnknownNameError(Error, KeyError):
    def __str__(self) -> str:
        return str(self.args[0])


def extract(module: Module, names: Iterable[str]) -> Module:
    """Return a new module that defines the named globals, and declares what they refer to.

    Local globals become external and hidden. An alias or an ifunc brings its target along. A name
    that the module lacks raises an error that is both a KeyError and an `llparse.Error`.
    """
    expect_module(module)._load()
    chosen = _chosen(module, [names] if isinstance(names, str) else names)
    part = Module()
    part._window, part._is_typed = module._window.copy(), module._is_typed
    part.source_filename, part.triple = module.source_filename, module.triple
    part._layout = module._layout
    part._editor.journal.headers.add("datalayout")
    with collection_paused():
        extractor = _Extractor(part, chosen)
        extractor.copy_definitions()
        lists = {name: extractor.copy_list(named._nodes) for name, named in module._named.items()}
        places = {symbol: at for at, symbol in enumerate(module.symbols)}
        symbols = sorted(
            extractor.symbols, key=lambda each: places.get(extractor.symbols[each], -1)
        )
        entities = [*extractor.structs, *extractor.comdats, *symbols]
        admission = Admission(part, arriving=set(entities))
        for entity in entities:
            check_entity(admission, entity)
        part._editor.admit(admission)
        part._editor.enter(entities)
        part.named_metadata.update(lists)
    return part


def _chosen(module: Module, names: Iterable[str]) -> dict[GlobalValue, None]:
    waiting: list[Any] = []
    for name in names:
        if name not in module._symbols:
            raise UnknownNameError(
                f"the module has no @{name}{suggestion(name, module._symbols, '@')}"
            )
        waiting.append(module._symbols[name])
    chosen: dict[GlobalValue, None] = {}
    for part in waiting:  # the list grows
        if isinstance(part, Compound):
            waiting += part._operands
        elif isinstance(part, GlobalValue) and part not in chosen:
            chosen[part] = None
            waiting += [part._target] if isinstance(part, IndirectSymbol) else []
    return chosen


class _Extractor(Copier):
    def __init__(self, part: Module, chosen: dict[GlobalValue, None]) -> None:
        super().__init__(part)
        self._chosen = chosen
        self._is_in_metadata = False

    def copy_definitions(self) -> None:
        for symbol in self._chosen:
            self.copies[symbol]
        self.finish(fills_nodes=False)
        self._is_in_metadata = True
        self.finish()

    def copy_list(self, nodes: list[Any]) -> list[Printable]:
        copies = [self.copies[each] for each in nodes]
        self.finish()
        return copies

    def symbol(self, original: GlobalValue) -> Any:
        if original in self._chosen:
            copy = self.definition(original)
            copy._linkage = _KEPT_LINKAGES.get(copy._linkage, copy._linkage)
        elif self._is_in_metadata:
            return None
        else:
            copy = self.declaration(original)
        if original._linkage in LOCAL_LINKAGES:
            copy._linkage, copy._visibility = "external", "hidden"
        return copy

    def fill_node(self, node: Node, original: Node) -> None:
        """A compile unit lists only the variables that are still there, and constants."""
        if isinstance(original, DICompileUnit) and isinstance(original.globals, MDTuple):
            kept = [each for each in original.globals if self._is_live(each)]
            original = original.copy()
            original.globals = MDTuple(kept)
        super().fill_node(node, original)

    def _is_live(self, node: Any) -> bool:
        if node in self.copies or not isinstance(node, DIGlobalVariableExpression):
            return True
        return "DW_OP_stack_value" in getattr(node.expr, "elements", ())
