"""The columns of the table of meanings.

llvm-as checks only that a word is allowed. These columns say what must become of the word when
code moves or changes release, so that the program stays the same. None of the first five has a
default, so nobody can add a row without deciding each.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from llparse.spec.releases import ReleaseRange

Narrower = Mapping[tuple[str | None, str | None], ReleaseRange]


class Kind(Enum):
    """What losing the word, or keeping it on other code, would do."""

    HINT = auto()
    """It steers the optimizer or a tool. The program is the same with or without it."""
    PROMISE = auto()
    """It states a fact about the code. It may always go, and must go if new code breaks it."""
    CONVENTION = auto()
    """It is part of how a function is called, so a call and its callee must agree on it."""
    BINDING = auto()
    """It changes what is built, as hardening, a section or a floating-point mode does."""


class Inlining(Enum):
    """What the word asks when a callee's code enters a caller."""

    IGNORED = auto()
    """Nothing."""
    EQUAL = auto()
    """Both have it with one value, or neither has it."""
    NEEDED = auto()
    """If the callee has it, the caller must have it with the same value."""
    GAINED = auto()
    """The caller gains it from the callee, unless it has a value of its own."""
    KEPT_IF_BOTH = auto()
    """The caller loses it, unless the callee has it too."""
    LARGEST = auto()
    """The caller gets the larger of the two numbers."""
    SMALLEST = auto()
    """The caller gets the smaller of the two numbers."""
    FORBIDDEN = auto()
    """A callee that has it cannot be inlined."""
    OWN_RULE = auto()
    """The inliner has a rule for this word alone, which the row's `why` describes."""


class Outlining(Enum):
    """What a new function gets when code is moved into it from a function with the word."""

    INHERITED = auto()
    """The same word, with the same value."""
    DROPPED = auto()
    """Nothing."""
    REPLACED = auto()
    """The word that the row's `instead` names."""
    FORBIDDEN = auto()
    """No code can leave a function that has the word."""


class Parameters(Enum):
    """How the word's value refers to a function's parameters."""

    NONE = auto()
    """It does not."""
    INDICES = auto()
    """It holds their positions, as `allocsize(0, 1)` and `!callback` do."""
    ONE_EACH = auto()
    """It is a list with one element for each, as `!kernel_arg_name` is."""
    SIGNATURE = auto()
    """It describes the function's type as a whole, and is wrong for any other."""


class Copying(Enum):
    """What a copy of a function or a variable gets of a word that is about the original."""

    SHARED = auto()
    """The same attribute or attachment. Named metadata goes on naming only the original."""
    IDENTITY = auto()
    """Nothing, if it has another name: the word stands for the original among the symbols."""
    ENTRY = auto()
    """An entry of its own, like each one of this named metadata that starts with the original."""


class Meaning(NamedTuple):
    """One word that some release of LLVM reads."""

    releases: ReleaseRange
    """Those that act on it. The others refuse a keyword, and silently ignore any other word."""
    kind: Kind
    inlining: Inlining
    outlining: Outlining
    parameters: Parameters
    inert: tuple[str, ...] = ()
    """The values that say no more than its absence does, such as "false"."""
    narrower: Narrower = MappingProxyType({})
    """For a target and a value, the releases that act on it, if fewer. None stands for any."""
    gaps: Narrower = MappingProxyType({})
    """Likewise, releases in between that do not act on it."""
    targets: tuple[str, ...] = ()
    """The targets that read it, if not all do."""
    instead: str | None = None
    """What `Outlining.REPLACED` gives the new function."""
    copying: Copying = Copying.SHARED
    names: str = ""
    """If its text names globals, a regular expression whose groups are those names."""
    why: str = ""
    """The reason for a column that LLVM decides otherwise, or that a reader would doubt."""

    def is_read(self, release: int, target: str | None = None, value: str | None = None) -> bool:
        """Return whether the release acts on the word, for that target and with that value.

        With no target or no value, return whether it does for some target or some value.
        """
        if target is not None and self.targets and target not in self.targets:
            return False
        cases = {(None, None), (target, None), (None, value), (target, value)}
        return (
            self.releases.holds_in(release)
            and all(self.narrower[each].holds_in(release) for each in cases & self.narrower.keys())
            and not any(self.gaps[each].holds_in(release) for each in cases & self.gaps.keys())
        )
