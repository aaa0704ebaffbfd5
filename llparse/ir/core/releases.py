"""The releases of LLVM that can read a module."""

from __future__ import annotations

from llparse.diagnostics import EditError
from llparse.spec.releases import NEWEST, OLDEST, RELEASES, Feature


class Window:
    """One named release, or else all those that have each feature met so far."""

    __slots__ = ("_limited_by", "_raised_by", "named", "since", "until")

    def __init__(self, named: int | None) -> None:
        if named is not None and (not isinstance(named, int) or named not in RELEASES):
            raise ValueError(f"llvm must be a release from {OLDEST} to {NEWEST}, not {named!r}")
        self.named = named
        self.since = named or OLDEST
        self.until = named or NEWEST
        self._raised_by = self._limited_by = ""

    def copy(self) -> Window:
        window = Window(self.named)
        window.restore(self)
        return window

    def restore(self, earlier: Window) -> None:
        self.since, self._raised_by = earlier.since, earlier._raised_by
        self.until, self._limited_by = earlier.until, earlier._limited_by

    def assures(self, feature: Feature) -> bool:
        """Tell if every release in the window has a feature."""
        return feature.since <= self.since and self.until <= feature.until

    def allows(self, feature: Feature) -> bool:
        """Tell if some release in the window has a feature."""
        return feature.since <= self.until and self.since <= feature.until

    def require(self, feature: Feature) -> None:
        """Narrow the window to the releases that have a feature, or refuse it."""
        name, since, until = feature
        if since > self.until:
            need = f"{name} needs LLVM {since} or later"
            raise EditError(need + self._but(self._limited_by, f"{self.until} or earlier"))
        if until < self.since:
            need = f"{name} needs LLVM {until} or earlier"
            raise EditError(need + self._but(self._raised_by, f"{self.since} or later"))
        if since > self.since:
            self.since, self._raised_by = since, name
        if until < self.until:
            self.until, self._limited_by = until, name

    def _but(self, other: str, releases: str) -> str:
        if self.named:
            return f", not {self.named}"
        return f", but {other} needs LLVM {releases}"
