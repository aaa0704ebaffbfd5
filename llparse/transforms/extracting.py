"""Take some definitions out of a module, as llvm-extract does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from llparse.diagnostics import Error, suggestion
from llparse.graphs import reachable
from llparse.ir.meta.debuginfo import DICompileUnit, DIGlobalVariableExpression
from llparse.ir.meta.metadata import DIExpression, MDTuple, Metadata, Node
from llparse.ir.module import Module, expect_module
from llparse.ir.operands.constants import Compound, Constant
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
    part._editor.set_module(known_releases=module._releases.copy(), is_typed=module._is_typed)
    part._editor.set_module("datalayout", layout=module._layout)
    part.source_filename, part.triple = module.source_filename, module.triple
    with collection_paused():
        extractor = _Extractor(part, chosen)
        extractor.copy_definitions()
        lists = {name: extractor.copy_list(named._nodes) for name, named in module._named.items()}
        places = {symbol: at for at, symbol in enumerate(module.symbols)}
        symbols = sorted(
            extractor.symbols, key=lambda each: places.get(extractor.symbols[each], -1)
        )
        part._add([*extractor.structs, *extractor.comdats, *symbols])
        for name, nodes in lists.items():
            part.named_metadata[name] = nodes
    return part


def _chosen(module: Module, names: Iterable[str]) -> dict[GlobalValue, None]:
    named: list[Constant] = []
    for name in names:
        if (symbol := module.get(name)) is None:
            raise UnknownNameError(
                f"the module has no @{name}{suggestion(name, module._symbols, '@')}"
            )
        named.append(symbol)

    def targets(constant: Constant) -> Sequence[Constant]:
        if isinstance(constant, IndirectSymbol):
            return [constant._target]
        return constant._operands if isinstance(constant, Compound) else ()

    return dict.fromkeys(
        each for each in reachable(named, targets) if isinstance(each, GlobalValue)
    )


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

    def copy_list(self, nodes: list[Node | DIExpression]) -> list[Node | DIExpression]:
        copies = self.copy_of(nodes)
        self.finish()
        return copies

    def symbol(self, original: GlobalValue) -> GlobalValue | None:
        if original in self._chosen:
            copy = self.definition(original)
            copy._initialize(linkage=_KEPT_LINKAGES.get(copy._linkage, copy._linkage))
        elif self._is_in_metadata:
            return None
        else:
            copy = self.declaration(original)
        if original._linkage in LOCAL_LINKAGES:
            copy._initialize(linkage="external", visibility="hidden")
        return copy

    def fill_node(self, node: Node, original: Node) -> None:
        """A compile unit lists only the variables that are still there, and constants."""
        if isinstance(original, DICompileUnit) and isinstance(original.globals, MDTuple):
            kept = [each for each in original.globals if self._is_live(each)]
            original = original.copy()
            original.globals = MDTuple(kept)
        super().fill_node(node, original)

    def _is_live(self, node: Metadata) -> bool:
        if node in self.copies or not isinstance(node, DIGlobalVariableExpression):
            return True
        return "DW_OP_stack_value" in getattr(node.expr, "elements", ())
