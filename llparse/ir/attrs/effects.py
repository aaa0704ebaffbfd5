"""Checking, reducing and spelling the attributes whose argument is a list of words."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.effects import (
    ALLOC_KINDS,
    CAPTURE_COMPONENTS,
    DENORMAL_MODES,
    FP_CLASSES,
    LEGACY_MEMORY,
    MEMORY_ACCESSES,
    MEMORY_LOCATIONS,
    UNWIND_TABLES,
    MaskWord,
)
from llparse.spec.releases import NEWEST

# An argument as written: between commas, an optional `label:` and then words.
Clauses: TypeAlias = tuple[tuple[str | None, tuple[str, ...]], ...]

# The access allowed to each location, which is one bit of a `MEMORY_LOCATIONS` word.
_Effects: TypeAlias = dict[int, int]

_NAMED_LOCATIONS = [word.bits for word in MEMORY_LOCATIONS.values() if word.bits.bit_count() == 1]
_OTHER_MEMORY = 2 * max(_NAMED_LOCATIONS)
_LOCATIONS = (*_NAMED_LOCATIONS, _OTHER_MEMORY)
_ACCESS_NAMES = {word.bits: word.name for word in MEMORY_ACCESSES.values()}


def check_clauses(name: str, clauses: Clauses) -> int:
    """Return the oldest release that accepts the attribute, or raise ValueError if none does."""
    reduce_clauses(name, clauses, NEWEST)
    return _oldest_release(name, clauses)


@lru_cache(maxsize=1024)
def reduce_clauses(name: str, clauses: Clauses, release: int) -> Clauses:
    """Return the argument as llvm-dis prints it. Words that the release lacks are kept."""
    if not clauses and name != "uwtable":
        raise ValueError(f"'{name}' needs an argument")
    if name == "memory":
        return _memory_clauses(_memory_effects(clauses), release)
    return _REDUCERS[name](clauses)


def clauses_text(name: str, clauses: Clauses) -> str:
    """Return the whole attribute as text."""
    if not clauses:
        return name
    if name == "allockind":
        kinds = ",".join(word for _, words in clauses for word in words)
        return f'allockind("{kinds}")'
    join = "|".join if name == "denormal_fpenv" else " ".join
    parts = (f"{label}: {join(words)}" if label else join(words) for label, words in clauses)
    return f"{name}({', '.join(parts)})"


def memory_from_keywords(names: Iterable[str], release: int) -> Clauses:
    """Return the argument of the `memory` that replaces `readonly`, `argmemonly` and the like."""
    return _memory_clauses(_keyword_effects(names), release)


def keywords_from_memory(clauses: Clauses) -> tuple[tuple[str, ...], bool]:
    """Return the strongest old keywords that `memory` implies, and whether they say all of it."""
    effects = _memory_effects(clauses)
    keywords: list[str] = []
    implied = _keyword_effects(keywords)
    for name in LEGACY_MEMORY:
        narrowed = _keyword_effects([*keywords, name])
        if narrowed != implied and not any(effects[at] & ~narrowed[at] for at in _LOCATIONS):
            keywords.append(name)
            implied = narrowed
    return tuple(sorted(keywords)), implied == effects


def allowed_accesses(keywords: Iterable[str], memory: Clauses | None) -> dict[str, int]:
    """Return what attributes allow of "argmem", "inaccessiblemem" and "other" memory, as bits."""
    effects = _keyword_effects(filter(LEGACY_MEMORY.__contains__, keywords))
    stated = effects if memory is None else _memory_effects(memory)
    places = {name: MEMORY_LOCATIONS[name].bits for name in ("argmem", "inaccessiblemem")}
    return {k: effects[at] & stated[at] for k, at in (places | {"other": _OTHER_MEMORY}).items()}


def memory_without(clauses: Clauses, heirs: Mapping[str, str | None], release: int) -> Clauses:
    """Return an argument of `memory` in which the access to some locations goes to others.

    An heir of None is all memory that has no name.
    """
    effects = _memory_effects(clauses)
    pairs = [
        (at, MEMORY_LOCATIONS[heir].bits if heir else _OTHER_MEMORY)
        for name, heir in heirs.items()
        for at in _LOCATIONS
        if at == MEMORY_LOCATIONS[name].bits
    ]
    for at, heir_at in pairs:
        effects[heir_at] |= effects[at]
    for at, _ in pairs:  # so that it is not printed
        effects[at] = effects[_OTHER_MEMORY]
    return _memory_clauses(effects, release)


def _oldest_release(name: str, clauses: Clauses) -> int:
    table = _WORDS[name]
    releases = [ATTRIBUTES[name].since]
    for label, words in clauses:
        releases += (table[word].since for word in words if word in table)
        if label in MEMORY_LOCATIONS:
            releases.append(MEMORY_LOCATIONS[label].since)
    return max(releases)


def _bits(name: str, word: str, table: dict[str, MaskWord]) -> int:
    if word not in table:
        raise ValueError(f"unexpected '{word}' in '{name}': expected one of {', '.join(table)}")
    return table[word].bits


def _union(name: str, words: Iterable[str]) -> int:
    bits = 0
    for word in words:
        bits |= _bits(name, word, _WORDS[name])
    return bits


def _spell(bits: int, table: dict[str, MaskWord]) -> tuple[str, ...]:
    """Return the fewest words that make up the bits."""
    words = []
    for word in table.values():
        if word.bits and bits & word.bits == word.bits:
            words.append(word.name)
            bits &= ~word.bits
    return tuple(words)


def _only_word(name: str, words: tuple[str, ...]) -> str:
    if len(words) != 1:
        raise ValueError(f"expected one word in each part of '{name}', found '{' '.join(words)}'")
    return words[0]


def _refuse_labels(name: str, clauses: Clauses, allowed: str | None = None) -> None:
    for label, _ in clauses:
        if label not in (None, allowed):
            raise ValueError(f"unexpected '{label}:' in '{name}'")


def _only_clause(name: str, clauses: Clauses) -> tuple[str, ...]:
    _refuse_labels(name, clauses)
    if len(clauses) > 1:
        raise ValueError(f"unexpected ',' in '{name}'")
    return clauses[0][1]


def _memory_effects(clauses: Clauses) -> _Effects:
    effects = dict.fromkeys(_LOCATIONS, 0)
    seen_location, named = False, 0
    for label, words in clauses:
        access = _bits("memory", _only_word("memory", words), MEMORY_ACCESSES)
        if label is not None:
            seen_location = True
            covered = _bits("memory", label, MEMORY_LOCATIONS)
            if covered.bit_count() > 1 and named & covered:
                raise ValueError(f"'{label}' must come before its numbered locations in 'memory'")
            named |= covered * (covered.bit_count() == 1)
            effects.update({at: access for at in _LOCATIONS if at & covered})
        elif seen_location:
            raise ValueError("the default access must come first in 'memory'")
        else:
            effects = dict.fromkeys(_LOCATIONS, access)
    return effects


def _keyword_effects(names: Iterable[str]) -> _Effects:
    effects = dict.fromkeys(_LOCATIONS, MEMORY_ACCESSES["readwrite"].bits)
    for name in names:
        _, access, locations = LEGACY_MEMORY[name]
        covered = sum(MEMORY_LOCATIONS[location].bits for location in locations) or sum(_LOCATIONS)
        for at in _LOCATIONS:
            effects[at] &= MEMORY_ACCESSES[access].bits if at & covered else 0
    return effects


def _memory_clauses(effects: _Effects, release: int) -> Clauses:
    default = effects[_OTHER_MEMORY]
    clauses: list[tuple[str | None, tuple[str, ...]]] = []
    if default or not any(effects.values()):
        clauses.append((None, (_ACCESS_NAMES[default],)))
    printed = 0
    for word in MEMORY_LOCATIONS.values():
        is_group = word.bits not in effects
        if word.bits & printed or (is_group and not word.holds_in(release)):
            continue
        accesses = {access for at, access in effects.items() if at & word.bits}
        if len(accesses) == 1 and default not in accesses:
            clauses.append((word.name, (_ACCESS_NAMES[accesses.pop()],)))
            printed |= word.bits
    return tuple(clauses)


def _reduce_captures(clauses: Clauses) -> Clauses:
    _refuse_labels("captures", clauses, allowed="ret")
    # `ret:` also governs the unlabelled components that follow it.
    groups: list[list[str]] = [[]]
    for label, words in clauses:
        if label is not None:
            groups.append([])
        groups[-1].append(_only_word("captures", words))
    if len(groups) > 2:
        raise ValueError("duplicate 'ret:' in 'captures'")
    if any("none" in group and len(group) > 1 for group in groups):
        raise ValueError("'none' cannot be combined with another component in 'captures'")
    other, returned = _union("captures", groups[0]), _union("captures", groups[-1])
    if other == returned:
        return _capture_clauses(None, other)
    return (_capture_clauses(None, other) if other else ()) + _capture_clauses("ret", returned)


def _capture_clauses(label: str | None, bits: int) -> Clauses:
    first, *rest = _spell(bits, CAPTURE_COMPONENTS) or ("none",)
    return ((label, (first,)), *((None, (word,)) for word in rest))


def _reduce_nofpclass(clauses: Clauses) -> Clauses:
    words = _only_clause("nofpclass", clauses)
    everything = FP_CLASSES["all"].bits
    if len(words) == 1 and words[0].isascii() and words[0].isdigit():
        # Five digits are already out of range, and int() refuses very long numbers.
        bits = int(words[0].lstrip("0")[:5] or "0")
    else:
        bits = _union("nofpclass", words)
    if not 0 < bits <= everything:
        raise ValueError(f"'nofpclass' needs class names or a mask from 1 to {everything}")
    return ((None, _spell(bits, FP_CLASSES)),)


def _reduce_allockind(clauses: Clauses) -> Clauses:
    _refuse_labels("allockind", clauses)
    bits = _union("allockind", (_only_word("allockind", words) for _, words in clauses))
    kinds = _spell(bits, ALLOC_KINDS)
    if len({"alloc", "realloc", "free"}.intersection(kinds)) != 1:
        raise ValueError("'allockind' needs exactly one of alloc, realloc and free")
    if "free" in kinds and len(kinds) > 1:
        raise ValueError(f"'allockind' cannot be both free and {kinds[1]}")
    if "uninitialized" in kinds and "zeroed" in kinds:
        raise ValueError("'allockind' cannot be both uninitialized and zeroed")
    return tuple((None, (kind,)) for kind in kinds)


def _reduce_uwtable(clauses: Clauses) -> Clauses:
    if not clauses:
        return ()
    kind = _bits("uwtable", _only_word("uwtable", _only_clause("uwtable", clauses)), UNWIND_TABLES)
    return () if kind == UNWIND_TABLES["async"].bits else clauses


def _reduce_denormal_fpenv(clauses: Clauses) -> Clauses:
    _refuse_labels("denormal_fpenv", clauses, allowed="float")
    if [label for label, _ in clauses] not in ([None], ["float"], [None, "float"]):
        raise ValueError("'denormal_fpenv' takes a default mode, a 'float:' mode, or both in order")
    modes = {label: _denormal_mode(words) for label, words in clauses}
    default = modes.get(None, ("ieee",))
    for_float = modes.get("float", default)
    if for_float == default:
        return ((None, default),)
    if default == ("ieee",):
        return (("float", for_float),)
    return ((None, default), ("float", for_float))


def _denormal_mode(words: tuple[str, ...]) -> tuple[str, ...]:
    """Return the modes of outputs and inputs, as one word if they are the same."""
    if len(words) not in (1, 2):
        raise ValueError("a mode in 'denormal_fpenv' is one word, or two as in 'output|input'")
    modes = {_bits("denormal_fpenv", word, DENORMAL_MODES) for word in words}
    return words[: len(modes)]


_WORDS = {
    "allockind": ALLOC_KINDS,
    "captures": CAPTURE_COMPONENTS,
    "denormal_fpenv": DENORMAL_MODES,
    "memory": MEMORY_ACCESSES,
    "nofpclass": FP_CLASSES,
    "uwtable": UNWIND_TABLES,
}

_REDUCERS: dict[str, Callable[[Clauses], Clauses]] = {
    "allockind": _reduce_allockind,
    "captures": _reduce_captures,
    "denormal_fpenv": _reduce_denormal_fpenv,
    "nofpclass": _reduce_nofpclass,
    "uwtable": _reduce_uwtable,
}
