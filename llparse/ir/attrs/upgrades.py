"""The newer spellings that LLVM gives to older attributes when it reads them.

Nearly every older module needs these, so they are a pure function of one set of attributes. The
canonical printer then applies them without copying the module.
"""

from __future__ import annotations

from llparse.ir.attrs.attributes import Attribute, Attributes, clauses_value, merged
from llparse.ir.attrs.effects import memory_from_keywords
from llparse.spec import releases
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.checks import DENORMAL_MODES
from llparse.spec.conversion import DENORMAL_STRINGS, NULL_POINTER_STRING
from llparse.spec.effects import LEGACY_MEMORY

_Successors = dict[tuple[str, bool], Attribute | None]
"""For the name of an attribute and whether it is a string: what replaces it, or None if it goes."""

_ALL_FRAMES, _NON_LEAF_FRAMES = "no-frame-pointer-elim", "no-frame-pointer-elim-non-leaf"


def upgraded_attributes(
    attributes: Attributes, place: str, release: int, is_header: bool = False
) -> Attributes:
    """Return attributes as a release reads them. A new one takes the place of the old.

    `place` is "f", "p" or "r". LLVM upgrades some strings only in the header of a function, and
    not on a call or a variable.
    """
    new: _Successors = {}
    if place == "f":
        strings = {each.name: each.value for each in attributes if each.is_string}
        new = _memory(attributes, release) | _frame_pointer(strings, release)
        if ATTRIBUTES["null_pointer_is_valid"].holds_in(release):
            is_valid = strings.get(NULL_POINTER_STRING) == "true"
            new[NULL_POINTER_STRING, True] = (
                Attribute("null_pointer_is_valid") if is_valid else None
            )
        if is_header and releases.PRINTS_FORMER_STRINGS.holds_in(release):
            new |= {("nooutline", True): Attribute("nooutline")} | _denormal_modes(strings)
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


def _denormal_modes(strings: dict[str, str]) -> _Successors:
    modes = {
        label: mode
        for label, key in DENORMAL_STRINGS.items()
        if key in strings and (mode := _denormal_mode(strings[key]))
    }
    if not modes:
        return {}
    new = Attribute("denormal_fpenv", clauses_value("denormal_fpenv", tuple(modes.items())))
    return {(new.name, False): new, **{(DENORMAL_STRINGS[label], True): new for label in modes}}


def _denormal_mode(text: str) -> tuple[str, ...]:
    """Return the words of `denormal_fpenv` for one such as "preserve-sign,ieee", if it is valid."""
    outputs, _, inputs = text.partition(",")
    if not {outputs, inputs}.issubset(DENORMAL_MODES):
        return ()
    return tuple((each or "ieee").replace("-", "") for each in (outputs, inputs or outputs))
