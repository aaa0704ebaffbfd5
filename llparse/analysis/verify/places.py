"""Where in the text a problem is, and what the text calls the things involved."""

from __future__ import annotations

from collections import Counter

from llparse.analysis.verify.problems import RESULT, Caret, Finding
from llparse.diagnostics import Diagnostic, diagnose, diagnose_statement
from llparse.ir.code.function import Block
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import NOWHERE, Editable, Part
from llparse.ir.meta.metadata import MetadataValue
from llparse.ir.module import Module
from llparse.source import quote
from llparse.sourcemap import SourceMap

# Locate more findings than are shown, since duplicates are removed afterwards.
_MOST_LOCATED = 500


class Places:
    def __init__(self, module: Module) -> None:
        self._source, self._map = module._source, SourceMap(module)

    def name(self, thing: Part) -> str:
        if isinstance(thing, MetadataValue):
            thing = thing.value
        if thing is None or isinstance(thing, str):
            return "null" if thing is None else f"!{quote(thing)}"
        if not isinstance(thing, Editable):
            return f"'{thing}'"
        key = self._map.key_of(thing)
        is_numbered = key[1:].isdigit() and getattr(thing, "_name", None) is None
        return key if is_numbered else thing._label

    def diagnostics(self, findings: list[Finding]) -> list[Diagnostic]:
        made = []
        counts: Counter[str] = Counter()
        findings = sorted(findings, key=lambda e: (e.owner._origin == NOWHERE, e.owner._origin))
        for code, owner, (message, at, _) in findings:
            counts[code] += 1
            if counts[code] > _MOST_LOCATED:
                continue
            if owner._origin == NOWHERE:
                message = f"in {self._surroundings(owner)}: {message}"
            elif at is not None:
                offset = self._caret_offset(owner._origin, at)
                if offset is not None and offset != self._source.skip_blanks(owner._origin):
                    made.append(diagnose(self._source, offset, message, code))
                    continue
            made.append(diagnose_statement(self._source, owner._origin, message, code))
        return made

    def _surroundings(self, owner: Editable) -> str:
        block = owner._owner if isinstance(owner, DebugRecord) else owner
        block = block._block if isinstance(block, Instruction) else block
        if isinstance(block, Block):
            return f"{self.name(block)} of {self.name(block._function)}"
        return self.name(owner._body or owner)

    def _caret_offset(self, origin: int, at: Caret) -> int | None:
        if isinstance(at, tuple):
            return self._map.find_in_list(origin, None if at[0] == RESULT else at[0], at[1])
        return self._map.find(origin, at)
