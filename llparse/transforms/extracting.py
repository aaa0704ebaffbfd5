"""Take some definitions out of a module, as llvm-extract does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from llparse import ir
from llparse.garbage import collection_paused
from llparse.graphs import reachable
from llparse.ir.core.objects import Editable
from llparse.ir.edit.comments import has_own_text
from llparse.ir.edit.symbols import naming_text
from llparse.ir.meta.metadata import Metadata
from llparse.ir.module import expect_module
from llparse.ir.operands.constants import Compound, first_global
from llparse.ir.symbols.globals import IndirectSymbol
from llparse.messages import Error, suggestion
from llparse.spec.globals import LOCAL_LINKAGES
from llparse.syntax.comments import ABOUT_THE_FILE, NO_COMMENTS, all_comments
from llparse.transforms.cloning import clone
from llparse.transforms.module_copier import Copier, is_copied_whole
from llparse.transforms.needs import Needs, defines_main

# Nothing in the part may use these, so they must not be discardable.
_KEPT_LINKAGES = {"linkonce": "weak", "linkonce_odr": "weak_odr"}


class UnknownNameError(Error, KeyError):
    def __str__(self) -> str:
        return str(self.args[0])


def extract(
    module: ir.Module, names: Iterable[str], *, comments: bool = False, recursive: bool = False
) -> ir.Module:
    """Return a new module that defines the named globals, and declares what they refer to.

    Local globals become external and hidden. An alias or an ifunc brings its target along. A name
    that the module lacks raises an error that is both a KeyError and an `llparse.Error`.

    With `recursive`, all that they refer to is defined too, and so are the constructors and
    destructors that belong to it. Without it, the lists of those stay with the rest of the module,
    unless the result is a whole program or has every definition.

    With `comments`, what is copied keeps its comments, and the new module starts with the comments
    at the top of the old one and with its RUN lines.
    """
    expect_module(module)._load()
    if comments and module._editor.journal:
        module = clone(module)  # All its comments are then in its text.
    chosen = _chosen(module, [names] if isinstance(names, str) else names)
    needs = Needs(module)
    needed = needs.with_startup(chosen) if recursive else chosen
    chosen |= {symbol: None for symbol in needed if not symbol.is_declaration}
    stands_alone = recursive or _is_whole(module, chosen, needs)
    part = ir.Module()
    part._editor.set_module(
        "datalayout",
        layout=module._layout,
        known_releases=module._releases.copy(),
        is_typed=module.has_typed_pointers,
    )
    part.source_filename, part.triple = module.source_filename, module.triple
    with collection_paused():
        extractor = _Extractor(part, module, chosen, stands_alone)
        extractor.copy_definitions()
        lists = {
            name: extractor.copy_list(list(named)) for name, named in module.named_metadata.items()
        }
        places = {symbol: at for at, symbol in enumerate(module.symbols)}
        symbols = sorted(
            extractor.symbols, key=lambda each: places.get(extractor.symbols[each], -1)
        )
        part._add([*extractor.structs, *extractor.comdats, *symbols])
        for name, nodes in lists.items():
            part.named_metadata[name] = nodes
        if stands_alone:
            _copy_special_arrays(module, extractor)
            if needs.has_assembly(extractor.symbols.values()):
                part.asm = module.asm
    if comments:
        _copy_comments(module, extractor)
    return part


def _is_whole(module: ir.Module, chosen: dict[ir.GlobalValue, None], needs: Needs) -> bool:
    """Tell if some globals are all that a module defines, or `main` and all that it needs."""

    def covers(symbols: Iterable[ir.GlobalValue]) -> bool:
        return all(s in chosen or s.is_declaration or s.linkage == "appending" for s in symbols)

    return covers(module.symbols) or (defines_main(chosen) and covers(needs.closure(chosen)))


def _copy_special_arrays(module: ir.Module, extractor: _Extractor) -> None:
    """List the extracted globals as the module does, in the arrays that were not asked for."""
    part, chosen = extractor.module, extractor.chosen
    for old, new in (module.ctors, part.ctors), (module.dtors, part.dtors):
        for priority, function, data in () if new else old:
            key = None if data is None else first_global(data)
            if (
                function is not None
                and first_global(function) in chosen
                and (not key or key in chosen)
            ):
                new.add(extractor.copy_of(function), priority, extractor.copy_of(key))
    # What is extracted is external, so only the linker may still drop it, along with its section.
    for used, copies in (module.used, part.used), (module.compiler_used, part.compiler_used):
        kept = [s for s in used if s in chosen and isinstance(s, ir.GlobalObject) and s.section]
        copies.add(*extractor.copy_of(kept))


def lost_structors(module: ir.Module, part: ir.Module) -> list[ir.GlobalValue]:
    """Return the constructors and destructors that belong to a part, but that it lacks."""

    def functions(owner: ir.Module) -> list[ir.GlobalValue]:
        entries = (*owner.ctors, *owner.dtors)
        return [s for e in entries if e.function is not None and (s := first_global(e.function))]

    kept = {function.name for function in functions(part)}
    if not (lost := [function for function in functions(module) if function.name not in kept]):
        return []
    names = [symbol.name for symbol in part.symbols if symbol.name and not symbol.is_declaration]
    needed = Needs(module).with_startup(filter(None, map(module.get, names)))
    return [function for function in lost if function in needed]


def _copy_comments(module: ir.Module, extractor: _Extractor) -> None:
    source, table = module._source, extractor.module._editor.comments
    found = all_comments(source, source.start, len(source.text))
    copies: dict[Editable, Editable] = {
        old: new
        for old, new in extractor.copies.items()
        if isinstance(old, Editable) and isinstance(new, Editable) and new.module is not None
    }
    for new, old in extractor.symbols.items():
        if (
            old in extractor.chosen
            and isinstance(old, ir.Function)
            and isinstance(new, ir.Function)
        ):
            copies.update(zip(old._statements(), new._statements(), strict=True))
        elif not old.is_declaration:
            del copies[old]  # Its comments speak of a definition, which stays behind.
    header: list[str] = []
    for at, (start, comments) in enumerate(found.items()):
        lines = comments.further_up if at == 0 else ()
        header += (*lines, *filter(ABOUT_THE_FILE.match, comments.lines()[len(lines) :]))
        rest = [e for e in comments.further_up[len(lines) :] if not ABOUT_THE_FILE.match(e)]
        below = [each for each in comments.below if not ABOUT_THE_FILE.match(each)]
        found[start] = comments._replace(further_up=tuple(rest), below=tuple(below))
    table.add_to_module(above=header)
    for original, copy in copies.items():
        if found and has_own_text(original):
            table.set(copy, found.get(source.skip_blanks(original._origin), NO_COMMENTS))


def _chosen(module: ir.Module, names: Iterable[str]) -> dict[ir.GlobalValue, None]:
    named: list[ir.Constant] = []
    for name in names:
        if not isinstance(name, str):
            raise TypeError(f"expected the name of a global, not {name!r}; pass its .name")
        if (symbol := module.get(name)) is None:
            raise UnknownNameError(
                f"the module has no @{name}{suggestion(name, module._symbols, '@')}"
            )
        named.append(symbol)

    def targets(constant: ir.Constant) -> Sequence[ir.Constant]:
        if isinstance(constant, IndirectSymbol):
            return [constant._target]
        return constant._operands if isinstance(constant, Compound) else ()

    return dict.fromkeys(
        each for each in reachable(named, targets) if isinstance(each, ir.GlobalValue)
    )


class _Extractor(Copier):
    def __init__(
        self,
        part: ir.Module,
        source: ir.Module,
        chosen: dict[ir.GlobalValue, None],
        stands_alone: bool,
    ) -> None:
        super().__init__(part, source)
        self.chosen, self._stands_alone = chosen, stands_alone
        self._is_in_metadata = False

    def copy_definitions(self) -> None:
        for symbol in self.chosen:
            self.copies[symbol]
        self.finish(fills_nodes=False)
        for copy, original in self.symbols.items():
            comdat = original.comdat if isinstance(original, ir.GlobalObject) else None
            if comdat is not None and original in self.chosen and self.copies[comdat] is None:
                copy._initialize(comdat=self.own_comdat(copy, comdat))
        self._is_in_metadata = True
        self.finish()

    def copy_list(self, nodes: list[ir.Node | ir.DIExpression]) -> list[ir.Node | ir.DIExpression]:
        copies = self.copy_of(nodes)
        self.finish()
        return copies

    def symbol(self, original: ir.GlobalValue) -> ir.GlobalValue | None:
        if original in self.chosen:
            copy = self.definition(original)
            copy._initialize(linkage=_KEPT_LINKAGES.get(copy.linkage, copy.linkage))
        elif self._is_in_metadata:
            return None
        else:
            copy = self.declaration(original)
        # Assembly knows a private global by a name that it has under no other linkage.
        is_pinned = self._stands_alone and original.linkage == "private" and naming_text(original)
        if original.linkage in LOCAL_LINKAGES and not (is_pinned and original in self.chosen):
            copy._initialize(linkage="external", visibility="hidden")
        return copy

    def comdat(self, original: ir.Comdat) -> ir.Comdat | None:
        return super().comdat(original) if is_copied_whole(original, self.chosen) else None

    def fill_node(self, node: ir.Node, original: ir.Node) -> None:
        """Fill a node. A compile unit loses the variables that stay behind."""
        if isinstance(original, ir.DICompileUnit) and isinstance(original.globals, ir.MDTuple):
            kept = [each for each in original.globals if self._is_live(each)]
            original = original.copy()
            original.globals = ir.MDTuple(kept)
        super().fill_node(node, original)

    def _is_live(self, node: Metadata) -> bool:
        if node in self.copies or not isinstance(node, ir.DIGlobalVariableExpression):
            return True
        return "DW_OP_stack_value" in getattr(node.expr, "elements", ())
