"""One module of an open document, and what is known of it from one keystroke to the next."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.api import check_source
from llparse.cli.settings import Settings
from llparse.lower.revising import Reading
from llparse.messages import Diagnostic, ParseError
from llparse.source import Section, Source
from llparse.sourcemap import SourceMap
from llparse.spec.releases import MIXED_POINTERS
from llparse.syntax.names import Names
from llparse.verifier import shown_findings
from llparse.verifier.revising import Verification


class _Model:
    """A module as one release reads it, or as any does."""

    def __init__(self, source: Source, llvm: int | None) -> None:
        self.reading = Reading(source, llvm)
        self.is_revised = False
        self._verification: Verification | None = None
        self._is_verified = False

    def follow(self, source: Source) -> bool:
        """Take a new version of the text, or return False if it must be read in full."""
        if source is self.reading.module._source:
            return True
        edited = self.reading.edited_function(source)
        if edited is None:
            return False
        if self._verification:
            self._verification.will_change(edited)
        self.is_revised, self._is_verified = True, False
        nodes = self._verification.faulty_nodes if self._verification else set()
        functions = self.reading.revise(source, edited, nodes)
        if self._verification:
            for function in functions or ():
                self._verification.will_change(function)
        return functions is not None

    def verified(self) -> list[Diagnostic] | None:
        """Return what the verifier finds, or None if that needs a full reading."""
        if self._verification is None:
            if self.is_revised:
                return None
            self._verification = Verification(self.reading.module)
        elif not (self._is_verified or self._verification.revise()):
            return None
        self._is_verified = True
        return self._verification.diagnostics


class Draft:
    """The whole text, or one part of a `split-file` test. Nothing is done until it is asked for."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._names: Names | None = None
        self._models: dict[int | None, _Model] = {}

    def update(self, source: Source) -> None:
        if _whole(source) is not _whole(self.source):
            self.source = source

    @property
    def offset(self) -> int:
        """Where the module starts in the document."""
        return self.source.as_written(0)[1]

    @property
    def names(self) -> Names:
        if self._names is None or self._names.source is not self.source:
            self._names = Names(self.source, self._names)
        return self._names

    def source_map(self) -> SourceMap:
        """The release is left open, so that a statement that is too new still has its names."""
        return SourceMap(self._model(None).reading.module, self.names)

    def findings(self, settings: Settings) -> Sequence[Diagnostic]:
        """Return or raise what `check_source` would."""
        llvm, allow_unknown = settings.llvm, settings.allow_unknown
        self._models = {key: each for key, each in self._models.items() if key in (None, llvm)}
        model = self._model(llvm)
        if MIXED_POINTERS in model.reading.module._written.spellings:
            # `check` stops at its last error, which may come before the first `ptr`.
            return check_source(self.source, llvm, allow_unknown, settings.ignore)
        if model.is_revised and model.reading.had_unknown_words and not allow_unknown:
            model = self._read(llvm)
        while not model.reading.error:
            if (found := model.verified()) is not None:
                return shown_findings(model.reading.module, found, allow_unknown, settings.ignore)
            model = self._read(llvm)
        raise ParseError(model.reading.error._findings(allow_unknown))

    def _model(self, llvm: int | None) -> _Model:
        model = self._models.pop(llvm, None)  # One that fails to follow is never used again.
        if model is None or not model.follow(self.source):
            return self._read(llvm)
        self._models[llvm] = model
        return model

    def _read(self, llvm: int | None) -> _Model:
        self._models[llvm] = _Model(self.source, llvm)
        return self._models[llvm]


def _whole(source: Source) -> Source:
    return source.whole if isinstance(source, Section) else source
