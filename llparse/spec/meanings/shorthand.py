"""Short names for the values of the columns, so that most rows fit on a line."""

from llparse.spec.meanings.columns import Copying, Inlining, Kind, Outlining, Parameters
from llparse.spec.releases import NEWEST, ReleaseRange

HINT = Kind.HINT
PROMISE = Kind.PROMISE
CONVENTION = Kind.CONVENTION
BINDING = Kind.BINDING

IGNORED = Inlining.IGNORED
EQUAL = Inlining.EQUAL
NEEDED = Inlining.NEEDED
GAINED = Inlining.GAINED
KEPT_IF_BOTH = Inlining.KEPT_IF_BOTH
LARGEST = Inlining.LARGEST
SMALLEST = Inlining.SMALLEST
FORBIDDEN = Inlining.FORBIDDEN
OWN_RULE = Inlining.OWN_RULE

INHERITED = Outlining.INHERITED
DROPPED = Outlining.DROPPED
REPLACED = Outlining.REPLACED
UNSPLIT = Outlining.FORBIDDEN

NONE = Parameters.NONE
INDICES = Parameters.INDICES
ONE_EACH = Parameters.ONE_EACH
SIGNATURE = Parameters.SIGNATURE

IDENTITY = Copying.IDENTITY
ENTRY = Copying.ENTRY

A_NAME = r"(.+)"

NEVER = ReleaseRange(since=NEWEST + 1)
"""For a word that a front end writes and no release reads. Without a row it would be the user's."""

OFF = ("false",)
ZERO = ("0",)

AARCH64 = ("aarch64",)
AMDGCN = ("amdgcn",)
X86 = ("x86",)


def since(release: int) -> ReleaseRange:
    return ReleaseRange(since=release)


def until(release: int) -> ReleaseRange:
    return ReleaseRange(until=release)
