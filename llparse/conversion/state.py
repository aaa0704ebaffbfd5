"""What the steps of a conversion share."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Collection, Sequence

from llparse import ir
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.core.releases import Releases
from llparse.messages import Code, Diagnostic, counted, diagnose_statement
from llparse.spec.releases import Feature, ReleaseRange
from llparse.spec.targets import target_of
from llparse.upgrades.rewriter import Rewriter


def how_to_allow(word: str) -> str:
    return f"--allow-loss {shlex.quote(word)} converts without it"


def block_of(instruction: ir.Instruction) -> ir.Block:
    """Return the block of an instruction that is known to be in one."""
    assert instruction.block is not None
    return instruction.block


def function_of(instruction: ir.Instruction) -> ir.Function:
    """Return the function of an instruction that is known to be in one."""
    function = block_of(instruction).function
    assert function is not None
    return function


class Conversion(Rewriter):
    def __init__(self, module: ir.Module, target: int, allowed: Collection[str]) -> None:
        super().__init__(module, target, imitates_llvm=False)
        self.machine = target_of(module.triple)
        """The target machine, such as "x86", or None if the triple does not tell."""
        self.allowed = allowed
        """The words whose loss the user has accepted."""
        self._refused_words: set[str] = set()
        self.refusals: list[Diagnostic] = []
        self._losses: Counter[str] = Counter()
        self._first_losses: dict[str, int] = {}
        self.may_go_down = target < self.source_releases.until
        self.summary = module.summary
        """The ThinLTO summary, which the first edit drops."""
        self.editor.pack_initializers()
        self.editor.set_module(known_releases=Releases(target))

    def target_lacks(self, feature: ReleaseRange) -> bool:
        """Tell if the source release may have something that the target does not."""
        return not feature.holds_in(self.target) and self.source_releases.some_have(feature)

    def library_routine(self, name: str, signature: ir.FunctionType) -> ir.Function | None:
        """Declare a function of the C library, unless the module uses its name for its own."""
        own = self.module.get(name)
        is_free = own is None or (own.is_declaration and self.has_signature(own, signature))
        return self.declare(name, signature) if is_free else None

    def holders(self) -> list[Editable]:
        return list(self.editor.uses.holders())

    # ---- Reporting

    def drop(self, what: str, holder: Editable | None) -> None:
        self._losses[what] += 1
        self._first_losses.setdefault(what, NOWHERE if holder is None else holder._origin)

    def refuse(self, holder: Editable | None, message: str) -> None:
        self.refusals.append(
            self._diagnostic(
                NOWHERE if holder is None else holder._origin, message, "not-convertible"
            )
        )

    def refuse_loss(
        self, word: str, what: str, user: Editable | None, readers: Sequence[int]
    ) -> None:
        """Report that something which only the releases `readers` act on has to go.

        That is a refusal, once for each word, unless the user has allowed its loss.
        """
        if word in self.allowed:
            self.drop(what, user)
        elif word not in self._refused_words:
            self._refused_words.add(word)
            later = [release for release in readers if release > self.target]
            needs = f"{later[0]} or later" if later else f"{readers[-1]} or earlier"
            message = f"{what} needs LLVM {needs}, and has no equivalent in {self.target}"
            self.refuse(user, f"{message}; {how_to_allow(word)}")

    def refuse_feature(self, holder: Editable, name: str, feature: Feature) -> None:
        is_new = feature.since > self.target
        releases = f"{feature.since} or later" if is_new else f"{feature.until} or earlier"
        self.refuse(holder, f"{name} needs LLVM {releases}, and has no equivalent in {self.target}")

    def warnings(self) -> list[Diagnostic]:
        return [
            self._diagnostic(
                self._first_losses[what],
                f"dropped {what} in {counted(count, 'place')}",
                "lossy-conversion",
            )
            for what, count in self._losses.items()
        ]

    def _diagnostic(self, origin: int, message: str, code: Code) -> Diagnostic:
        return diagnose_statement(self.module._source, origin, message, code)
