"""What the steps of a conversion share."""

from __future__ import annotations

from collections import Counter

from llparse import ir
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.core.releases import Releases
from llparse.messages import Code, Diagnostic, counted, diagnose_statement
from llparse.spec.releases import Feature
from llparse.upgrades.rewriter import Rewriter


class Conversion(Rewriter):
    def __init__(self, module: ir.Module, target: int) -> None:
        super().__init__(module, target, imitates_llvm=False)
        self.refusals: list[Diagnostic] = []
        self._cautions: list[Diagnostic] = []
        self._losses: Counter[str] = Counter()
        self._first_losses: dict[str, int] = {}
        self.editor.pack_initializers()
        self.editor.set_module(known_releases=Releases(target))

    def loses(self, feature: Feature) -> bool:
        return not self.accepts(feature) and self.source_releases.some_have(feature)

    def holders(self) -> list[Editable]:
        return list(self.editor.uses.holders())

    # ---- Reporting

    def drop(self, what: str, holder: Editable | None) -> None:
        self._losses[what] += 1
        self._first_losses.setdefault(what, NOWHERE if holder is None else holder._origin)

    def warn(self, holder: Editable, message: str) -> None:
        self._cautions.append(self._diagnostic(holder._origin, message, "lossy-conversion"))

    def refuse(self, holder: Editable | None, message: str) -> None:
        self.refusals.append(
            self._diagnostic(
                NOWHERE if holder is None else holder._origin, message, "not-convertible"
            )
        )

    def refuse_feature(self, holder: Editable, name: str, feature: Feature) -> None:
        is_new = feature.since > self.target
        releases = f"{feature.since} or later" if is_new else f"{feature.until} or earlier"
        self.refuse(holder, f"{name} needs LLVM {releases}, and has no equivalent in {self.target}")

    def warnings(self) -> list[Diagnostic]:
        return self._cautions + [
            self._diagnostic(
                self._first_losses[what],
                f"dropped {what} in {counted(count, 'place')}",
                "lossy-conversion",
            )
            for what, count in self._losses.items()
        ]

    def _diagnostic(self, origin: int, message: str, code: Code) -> Diagnostic:
        return diagnose_statement(self.module._source, origin, message, code)
