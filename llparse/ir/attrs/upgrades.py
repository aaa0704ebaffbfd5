"""The newer spellings that LLVM gives to older attributes when it reads them.

Nearly every older module needs these, so they are a pure function of one set of attributes. The
canonical printer then applies them without copying the module.
"""

from __future__ import annotations

from llparse.ir.attrs.attributes import Attribute, Attributes, clauses_value, merged
from llparse.ir.attrs.effects import memory_from_keywords
from llparse.spec import releases
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.conversion import NULL_POINTER_STRING
from llparse.spec.effects import LEGACY_MEMORY
from llparse.spec.upgrades import BARE_UNIFORM_SIZES

_Successors = dict[tuple[str, bool], Attribute | None]
"""For the name of an attribute and whether it is a string: what replaces it, or None if it goes."""

_UNIFORM = "uniform-work-group-size"
_ALL_FRAMES, _NON_LEAF_FRAMES = "no-frame-pointer-elim", "no-frame-pointer-elim-non-leaf"


def upgraded_attributes(attributes: Attributes, place: str, release: int) -> Attributes:
    """Return attributes as a release reads them. A new one takes the place of the old.

    `place` is "f" for a function, a call or a variable, "p" for a parameter, or "r" for a result.
    """
    strings = {each.name: each.value for each in attributes if each.is_string}
    new = _frame_pointer(strings, release)
    if ATTRIBUTES["null_pointer_is_valid"].holds_in(release):
        is_valid = place == "f" and strings.get(NULL_POINTER_STRING) == "true"
        new[NULL_POINTER_STRING, True] = Attribute("null_pointer_is_valid") if is_valid else None
    if BARE_UNIFORM_SIZES.holds_in(release) and (value := strings.get(_UNIFORM)):
        new[_UNIFORM, True] = Attribute(_UNIFORM, "", True) if value == "true" else None
    if place == "f":
        new |= _memory(attributes, release)
    elif releases.PRINTS_CAPTURES.holds_in(release):
        new["nocapture", False] = Attribute("captures", "none")
    if not any((each.name, each.is_string) in new for each in attributes):
        return attributes
    return merged(filter(None, (new.get((each.name, each.is_string), each) for each in attributes)))


def _memory(attributes: Attributes, release: int) -> _Successors:
    old = [each.name for each in attributes if not each.is_string and each.name in LEGACY_MEMORY]
    if not (old and releases.PRINTS_MEMORY_EFFECTS.holds_in(release)):
        return {}
    memory = Attribute("memory", clauses_value("memory", memory_from_keywords(old, release)))
    return {(name, False): memory for name in (*old, "memory")}


def _frame_pointer(strings: dict[str, str], release: int) -> _Successors:
    has_former = _ALL_FRAMES in strings or _NON_LEAF_FRAMES in strings
    if not (has_former and releases.PRINTS_FRAME_POINTERS.holds_in(release)):
        return {}
    kind = "non-leaf" if _NON_LEAF_FRAMES in strings else "none"
    new = Attribute("frame-pointer", "all" if strings.get(_ALL_FRAMES) == "true" else kind, True)
    return {(key, True): new for key in (_ALL_FRAMES, _NON_LEAF_FRAMES, new.name)}
