"""The set of LLVM releases that can read a module."""

from __future__ import annotations

from copy import copy

from llparse.messages import ReleaseError
from llparse.spec.releases import NEWEST, OLDEST, OLDEST_PREFERRED, RELEASES, Feature, ReleaseRange


class Releases:
    """The one release that was named, or else all that have every feature required so far.

    Unless one was named, these are either all before `OLDEST_PREFERRED` or none of them is. Only
    reading a file, through `meet`, goes over to the older ones.
    """

    __slots__ = ("_oldest", "named", "since", "since_reason", "until", "until_reason")

    def __init__(self, named: int | None = None) -> None:
        if named is not None and (not isinstance(named, int) or named not in RELEASES):
            raise ValueError(f"llvm must be a release from {OLDEST} to {NEWEST}, not {named!r}")
        self.named = named
        self._oldest = named or OLDEST
        """What `since` would be if no release were preferred."""
        self.since = named or OLDEST_PREFERRED
        self.until = named or NEWEST
        self.since_reason = self.until_reason = ""
        """The names of the features that set the two bounds, for messages."""

    def copy(self) -> Releases:
        return copy(self)

    @classmethod
    def older(cls) -> Releases:
        """Return the releases that are not preferred."""
        releases = cls()
        releases.since, releases.until = OLDEST, OLDEST_PREFERRED - 1
        return releases

    def widest(self) -> Releases:
        """Return all the releases that edits could widen these to."""
        return Releases() if self.until >= OLDEST_PREFERRED else Releases.older()

    def take_since(self, other: Releases) -> None:
        """Take the lower bound of other releases."""
        self._oldest, self.since = other._oldest, other.since
        self.since_reason = other.since_reason

    @property
    def numbers(self) -> range:
        return range(self.since, self.until + 1)

    def all_have(self, feature: ReleaseRange) -> bool:
        return feature.since <= self.since and self.until <= feature.until

    def oldest_has(self, feature: ReleaseRange) -> bool:
        """Like `all_have`, but also for the releases that are not preferred and would do."""
        return feature.since <= self._oldest and self.until <= feature.until

    def some_have(self, feature: ReleaseRange) -> bool:
        return feature.since <= self.until and self.since <= feature.until

    def require(self, feature: Feature) -> None:
        """Keep only the releases that have a feature. Raise ReleaseError if none has it."""
        name, since, until = feature.name, feature.since, feature.until
        if since > self.until:
            need = f"{name} needs LLVM {since} or later"
            raise ReleaseError(need + self._but(self.until_reason, f"{self.until} or earlier"))
        if until < self.since:
            need = f"{name} needs LLVM {until} or earlier"
            if until >= self._oldest:
                raise ReleaseError(need + self._but("", f"{self.since} or later"))
            raise ReleaseError(need + self._but(self.since_reason, f"{self._oldest} or later"))
        if since > self.since or since > self._oldest:
            self._oldest, self.since, self.since_reason = since, max(since, self.since), name
        if until < self.until:
            self.until, self.until_reason = until, name

    def can_meet(self, feature: ReleaseRange) -> bool:
        return feature.since <= self.until and self._oldest <= feature.until

    def meet(self, feature: Feature) -> None:
        """Require a feature of a file's text, which may leave only the older releases."""
        if feature.until < self.since and self.can_meet(feature):
            self.since = self._oldest
        self.require(feature)

    def _but(self, other: str, releases: str) -> str:
        if self.named:
            return f", not {self.named}"
        if not other:
            return f", but this module is for LLVM {releases}"
        return f", but {other} needs LLVM {releases}"
