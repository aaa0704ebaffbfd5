"""The set of LLVM releases that can read a module."""

from __future__ import annotations

from copy import copy

from llparse.diagnostics import ReleaseError
from llparse.spec.releases import NEWEST, OLDEST, RELEASES, Feature, Span


class Releases:
    """The one release that was named, or else all that have every feature required so far."""

    __slots__ = ("named", "since", "since_reason", "until", "until_reason")

    def __init__(self, named: int | None = None) -> None:
        if named is not None and (not isinstance(named, int) or named not in RELEASES):
            raise ValueError(f"llvm must be a release from {OLDEST} to {NEWEST}, not {named!r}")
        self.named = named
        self.since = named or OLDEST
        self.until = named or NEWEST
        self.since_reason = self.until_reason = ""
        """The names of the features that set the two bounds, for messages."""

    def copy(self) -> Releases:
        return copy(self)

    @property
    def numbers(self) -> range:
        return range(self.since, self.until + 1)

    def all_have(self, feature: Span) -> bool:
        return feature.since <= self.since and self.until <= feature.until

    def some_have(self, feature: Span) -> bool:
        return feature.since <= self.until and self.since <= feature.until

    def require(self, feature: Feature) -> None:
        """Keep only the releases that have a feature. Raise ReleaseError if none has it."""
        name, since, until = feature
        if since > self.until:
            need = f"{name} needs LLVM {since} or later"
            raise ReleaseError(need + self._but(self.until_reason, f"{self.until} or earlier"))
        if until < self.since:
            need = f"{name} needs LLVM {until} or earlier"
            raise ReleaseError(need + self._but(self.since_reason, f"{self.since} or later"))
        if since > self.since:
            self.since, self.since_reason = since, name
        if until < self.until:
            self.until, self.until_reason = until, name

    def _but(self, other: str, releases: str) -> str:
        if self.named:
            return f", not {self.named}"
        return f", but {other} needs LLVM {releases}"
