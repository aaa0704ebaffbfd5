"""The releases of a module that names none: those that have all that it uses now.

Reading and editing narrow the set as they meet features. Only a search can tell whether a removed
feature was the last of its kind, so that search is put off until somebody asks for the releases.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from llparse.ir.attrs.attributes import attribute_features
from llparse.ir.code.function import Function
from llparse.ir.core.objects import Editable
from llparse.ir.core.releases import Releases
from llparse.ir.edit.features import Features
from llparse.ir.meta.debuginfo import DISubprogram
from llparse.ir.meta.metadata import Node
from llparse.spec import releases
from llparse.spec.releases import Feature

if TYPE_CHECKING:
    from llparse.ir.module import Module


class ReleaseInference:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._is_exact = True
        self._bounding: list[Editable] = []
        """The statements that set the bounds in the last search, and most likely still do."""
        self._unsearched: Iterator[Editable] = iter(())
        """Where the last search stopped. Going on from there keeps a loop of edits linear."""

    def may_widen(self) -> None:
        self._is_exact = False

    def current(self) -> Releases:
        known = self._module._known_releases
        # What a lazy module has not read yet may need the feature too, so it stays as it is.
        if not (known.named or self._module._loader):
            with self._module._editor.lock:
                if not self._is_exact:
                    self._is_exact = True
                    self._widen(known)
        return known

    def require(self, features: Iterable[Feature]) -> None:
        """Refuse features that no release of the module has, and else narrow it to fit them."""
        module = self._module
        known = module._known_releases
        for feature in features:
            if known.all_have(feature):
                known.require(feature)  # A lazy module must not turn out to be older than this.
                continue
            if not known.named:
                module._load()  # The rest of the text may rule the feature out.
            if not known.some_have(feature):
                self.current()
                if feature is releases.EMPTY_PHI and not known.some_have(feature):
                    continue  # It is about to be filled. Until then `verify` reports it.
            known.require(feature)
            self._is_exact = False  # The edit may yet be refused, or undone.
            module._editor.log.on_undo(self.may_widen)

    def _widen(self, known: Releases) -> None:
        module = self._module
        found = self._search(known)
        if found.since >= known.since and found.until <= known.until:
            return
        module._editor.log.on_undo(self._restore, known, known.copy())
        if found.since < known.since:
            known.take_since(found)
        if found.until > known.until:
            known.until, known.until_reason = found.until, found.until_reason

    def _restore(self, known: Releases, earlier: Releases) -> None:
        known.take_since(earlier)
        known.until, known.until_reason = earlier.until, earlier.until_reason
        self._is_exact = False

    def _search(self, known: Releases) -> Releases:
        """Intersect the features of the module, but stop once that gives the known bounds."""
        found, features, witnesses = known.widest(), Features(), []
        _narrow(found, self._features_of_text())
        statements = self._statements()
        while found.since < known.since or found.until > known.until:
            if (statement := next(statements, None)) is None:
                break
            needs = features.of(statement)
            if isinstance(statement, Function) and statement._is_implicit:
                needs |= {releases.IMPLICIT_INTRINSICS}
            elif isinstance(statement, DISubprogram) and statement.type is None:
                needs |= {releases.UNTYPED_SUBPROGRAMS}
            if _narrow(found, needs):
                witnesses.append(statement)
        self._bounding = witnesses
        return found

    def _features_of_text(self) -> Iterator[Feature]:
        """Yield what the model does not show, such as comments and the spelling of numbers."""
        module, written = self._module, self._module._written
        yield from written.spellings
        yield module._layout._feature()
        if any(module._asm_properties):
            yield releases.MODULE_ASM_PROPERTIES
        for key in written.groups.keys() - written.used_groups:
            yield from attribute_features(written.groups[key])

    def _statements(self) -> Iterator[Editable]:
        module, uses = self._module, self._module._editor.uses
        for each in chain(self._bounding, self._unsearched):
            if each.module is module and (not isinstance(each, Node) or uses.is_live(each)):
                yield each
        self._unsearched = iter([*module.types, *uses.roots(), *module._implicit_functions()])
        yield from self._unsearched
        orphans = uses.orphaned_nodes()
        self._unsearched = iter([each for each in uses.nodes() if each not in orphans])
        yield from self._unsearched


def _narrow(found: Releases, features: Iterable[Feature]) -> bool:
    """Tell if a bound has moved. Features that conflict are for `verify` to report."""
    before = found.since, found.until
    for feature in sorted(features, key=lambda each: (each.name, each.since, each.until)):
        if found.some_have(feature):
            found.require(feature)
    return (found.since, found.until) != before
