"""The releases in which LLVM enforces each rule that not all of them have."""

from typing import NamedTuple

from llparse.spec.releases import NEWEST, OLDEST


class Rule(NamedTuple):
    """Releases `since` to `until` refuse what breaks this rule."""

    since: int = OLDEST
    until: int = NEWEST


ALWAYS = Rule()
CALLBR_RESULT_EDGE = Rule(until=16)
