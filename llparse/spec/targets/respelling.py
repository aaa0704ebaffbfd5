"""Saying to one release what a "target-cpu" and a "target-features" said to another."""

import re
from collections.abc import Iterable, Set
from functools import lru_cache
from typing import NamedTuple

from llparse.spec.targets import facts
from llparse.spec.targets.features import (
    dependents,
    enabled_features,
    name_of,
    nearest_measured,
    with_implied,
    words_of,
)
from llparse.spec.targets.table import measured_releases, releases_of, rows
from llparse.spec.targets.triples import architecture_of, target_of

_NVPTX_VERSION = re.compile(r"(sm_|ptx)(\d+)[a-z]?")


class Respelling(NamedTuple):
    """A CPU and a list of features for another release. Words of the list keep their signs."""

    cpu: str
    features: str
    dropped: tuple[str, ...] = ()
    """The words that the release lacks, and without which the code is still right."""
    lost: tuple[str, ...] = ()
    """The binding features that the release cannot express, and a CPU that has no substitute."""


class _Move:
    """A change of release, for one triple."""

    def __init__(self, triple: str, target: str, source: int, release: int) -> None:
        self.triple, self.target = triple, target
        self.source, self.release = (nearest_measured(target, n) for n in (source, release))
        self.old, self.new = (rows(target, "feature", n) for n in (self.source, self.release))

    def new_name(self, feature: str) -> str | None:
        """Return what the release calls a feature. For a version of PTX, it is the one below."""
        if self.target == "nvvm" and feature not in self.new:
            return _lower_version(feature, self.new)
        names = (feature, *facts.synonyms(self.target, feature, self.source, self.release))
        return next((name for name in names if name in self.new), None)

    def new_names(self, feature: str) -> set[str]:
        """Return the features of the release that do the work of one of the source."""
        if name := self.new_name(feature):
            return {name}
        return self.new.keys() & facts.STAND_INS.get(self.target, {}).get(feature, ())

    def essential(self, features: Iterable[str]) -> set[str]:
        return {feature for feature in features if not facts.is_tuning(self.target, feature)}

    def split_off(self, enabled: Set[str]) -> set[str]:
        """Return the features that the source has as parts of these, and the release apart."""
        return {
            part
            for part, whole, releases in facts.SPLITS.get(self.target, ())
            if whole is None or whole in enabled
            if releases.holds_in(self.release) and not releases.holds_in(self.source)
        }

    def translated(self, enabled: Set[str]) -> set[str]:
        """Return the features of the release that amount to these of the source, tuning aside."""
        found = self.split_off(enabled).union(*map(self.new_names, enabled))
        if self.target == "arm" and "vfp2" in found:
            for less, more in facts.ARM_OPPOSITES.items():
                if less in self.new and more in self.old and more not in enabled:
                    found.add(less)
                elif less in self.old and more in self.new:
                    found = self._with_arm_unit(found, more, less not in enabled)
        return self.essential(found)

    def _with_arm_unit(self, features: set[str], part: str, is_present: bool) -> set[str]:
        """Add or remove a part of a floating-point unit, and keep the lesser units within it."""
        whole = with_implied(features, self.new)
        units = {name for name in whole if name.startswith(("vfp", "fp-armv8", "fpregs"))}
        if is_present:
            return features | units | (whole & {part})
        return (features | units) - dependents(self.target, part, self.release)

    def substitute(self, cpu: str, *, is_for_tuning: bool = False) -> str | None:
        """Return the CPU of the release that is most like one that it lacks.

        Unless it is only to tune for, what counts first is that it has no more instructions.
        """
        cpus = rows(self.target, "cpu", self.release)
        for names in facts.RENAMED_CPUS.get(self.target, ()):
            if cpu in names and (known := cpus.keys() & names):
                return min(known)
        if self.target in facts.WITHOUT_SUBSTITUTES:
            return None
        if self.target == "nvvm":
            return _lower_version(cpu, cpus)
        if self.target == "riscv":
            # Its other CPUs are either for tuning only, or tied to one vendor's pipeline.
            return "generic-rv64" if "64" in architecture_of(self.triple) else "generic-rv32"
        original = enabled_features(self.triple, cpu, "", self.source)
        allowed = self.translated(original)
        family = allowed & facts.FAMILY_FEATURES
        ages = releases_of(self.target, "cpu")

        def distance(name: str) -> tuple[tuple[int, ...], str]:
            has = enabled_features(self.triple, name, "", self.release)
            needs = self.essential(has)
            unfit = (0 if is_for_tuning else len(needs - allowed), len(family - needs))
            unlike = (len(allowed ^ needs), len(has ^ original), min(ages[name]))
            return (*unfit, _series(name) != _series(cpu), *unlike), name

        return min(cpus, key=distance, default=None)

    def corrections(
        self, cpu: str, words: list[str], wanted: set[str], unwanted: set[str]
    ) -> list[str]:
        """Return the words to append so that what is wanted is on, and what is unwanted is off."""
        enabled = set(enabled_features(self.triple, cpu, ",".join(words), self.release))
        added = []
        for name in sorted(enabled & unwanted, key=self._rank):
            others = dependents(self.target, name, self.release)
            if name in enabled and not others & wanted:
                enabled -= others
                added.append(f"-{name}")
        refused = unwanted | self.essential(self.old) - wanted
        for name in sorted(wanted - enabled, key=self._rank, reverse=True):
            implied = with_implied([name], self.new)
            # A feature may imply more in this release, but one that binds is needed all the same.
            is_safe = not (implied - enabled) & refused or facts.is_binding(self.target, name)
            if name not in enabled and is_safe:
                enabled |= implied
                added.append(f"+{name}")
        gained = (enabled - wanted).intersection(facts.NEVER_GAINED.get(self.target, ()))
        return added + [f"-{name}" for name in sorted(gained)]

    def _rank(self, feature: str) -> tuple[int, str]:
        return len(with_implied([feature], self.new)), feature

    def is_lost(self, feature: str, enabled: Set[str]) -> bool:
        """Tell if a feature binds, and nothing that is enabled in the release does its work."""
        if not facts.is_binding(self.target, feature) or self.new_names(feature) & enabled:
            return False
        if self.target == "arm" and feature in facts.ARM_OPPOSITES:
            return facts.ARM_OPPOSITES[feature] in enabled
        return not (self.release > self.source and feature in facts.ADOPTED.get(self.target, ()))


def _series(cpu: str) -> str:
    """Return a CPU's name up to its number, which is "znver" for "znver4"."""
    return re.split(r"(?<!x)(?<!x8)\d", cpu, maxsplit=1)[0]


def _lower_version(name: str, known: Iterable[str]) -> str | None:
    """Return the highest version of PTX or of an SM up to this one, whose code it can run."""
    if not (match := _NVPTX_VERSION.fullmatch(name)):
        return None
    numbers = (other.removeprefix(match[1]) for other in known if other.startswith(match[1]))
    lower = [int(number) for number in numbers if number.isdigit() and int(number) <= int(match[2])]
    return f"{match[1]}{max(lower)}" if lower else None


def _likely_source(target: str, cpu: str, names: list[str], source: int) -> int:
    """Return the release that knows the CPU and the most features, and is nearest to `source`."""
    with_cpu = releases_of(target, "cpu").get(cpu, measured_releases(target))
    features = releases_of(target, "feature")
    spans = [features[name] for name in names if name in features]
    return min(with_cpu, key=lambda n: (sum(n not in span for span in spans), abs(n - source), n))


def _target_in(triple: str, release: int) -> str | None:
    """Return a triple's target, unless it is newer than the release or has no table."""
    target = target_of(triple)
    has_it = target and any(n <= release for n in measured_releases(target))
    return target if has_it else None


def _lacks_cpu(target: str, cpu: str, release: int) -> bool:
    """Tell if some release knows a CPU, but not this one."""
    releases = releases_of(target, "cpu").get(cpu)
    return releases is not None and nearest_measured(target, release) not in releases


@lru_cache(maxsize=256)
def respelt_for(
    triple: str, cpu: str, features: str, source: int | None, release: int
) -> Respelling:
    """Return a CPU and a list of features that mean to `release` what these mean to `source`.

    Both come back unchanged if the release knows all their words. Otherwise a CPU that it lacks
    gives way to one that has no more instructions, features get the names that they have there, and
    the difference is spelt out at the end of the list. Words that no release knows are kept, and so
    is a CPU that is `lost`. With no `source`, the words tell which release is meant.
    """
    if (target := _target_in(triple, release)) is None:
        return Respelling(cpu, features)
    words, ever = words_of(features), releases_of(target, "feature")
    names = [name_of(word) for word in words]
    known = rows(target, "feature", nearest_measured(target, release))
    foreign = (ever.keys() & names) - known.keys()
    lacks_cpu = _lacks_cpu(target, cpu, release)
    if not foreign and not lacks_cpu:
        return Respelling(cpu, features)
    move = _Move(triple, target, _likely_source(target, cpu, names, source or release), release)
    substitute = move.substitute(cpu) if lacks_cpu else cpu
    new_cpu = cpu if substitute is None else substitute
    kept, gone = [], []
    for word, name in zip(words, names, strict=True):
        if name not in foreign:
            kept.append(word)
        elif (new_name := move.new_name(name)) and (target != "nvvm" or word[0] != "-"):
            kept.append(word.removesuffix(name) + new_name)
        else:
            gone.append(word)

    original = enabled_features(triple, cpu, features, move.source)
    wanted = move.translated(original)
    if substitute is not None and target != "nvvm":
        additions = ",".join(word for word in words if not word.startswith("-"))
        unwanted = move.translated(enabled_features(triple, cpu, additions, move.source))
        if lacks_cpu:
            unwanted |= move.essential(enabled_features(triple, new_cpu, "", release))
        if target == "arm" and foreign & facts.ARM_OPPOSITES.keys():
            unwanted |= set(facts.ARM_OPPOSITES.values())
        kept += move.corrections(new_cpu, kept, wanted, unwanted - wanted)
    text = ",".join(kept)

    enabled = enabled_features(triple, new_cpu, text, release)
    asked = original & ever.keys() if lacks_cpu else original & foreign
    lost = [f"+{name}" for name in sorted(asked) if move.is_lost(name, enabled)]
    is_short = "evex512" not in original and ("-evex512" in words or "avx10.1-256" in original)
    if is_short and "avx512f" in enabled and not facts.SHORT_AVX512.holds_in(release):
        lost.append("-evex512")
    expressed = {f"+{name}" for name in foreign if move.new_names(name) & enabled}
    dropped = dict.fromkeys(word for word in gone if word not in lost and word not in expressed)
    return Respelling(new_cpu, text, tuple(dropped), (cpu,) if substitute is None else tuple(lost))


def split_features(
    triple: str, cpu: str, features: str, source: int, release: int
) -> tuple[str, ...]:
    """Return the words to append because `release` wants a part of a feature named on its own.

    An example is "+crc32", which "+sse4.2" included until release 13. Only a function that uses
    those instructions by their intrinsics or in assembly needs them.
    """
    if (target := _target_in(triple, release)) is None:
        return ()
    move = _Move(triple, target, source, release)
    parts = move.split_off(enabled_features(triple, cpu, features, source))
    parts -= enabled_features(triple, cpu, features, release)
    return tuple(f"+{part}" for part in sorted(parts) if f"-{part}" not in words_of(features))


def nearest_cpu(triple: str, cpu: str, release: int) -> str | None:
    """Return the CPU to tune for in a release, in place of this one. None if there is none.

    A CPU that the release knows, or that no release knows, comes back as it is.
    """
    target = _target_in(triple, release)
    if target is None or not _lacks_cpu(target, cpu, release):
        return cpu
    move = _Move(triple, target, _likely_source(target, cpu, [], release), release)
    return move.substitute(cpu, is_for_tuning=True)
