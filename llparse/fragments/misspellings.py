"""Warn of a missing name that may be a slip for one that the fragment has."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping

from llparse.fragments.patches import Patch
from llparse.messages import suggestion
from llparse.syntax.names import Mention, Name

_LONGEST_COMPARED = 80


def warn_of_misspellings(
    patch: Patch, missing: Mapping[Name, Mention], defined: Iterable[Name]
) -> None:
    """Only one wrong, missing, extra or moved letter counts, since mangled names are much alike."""
    by_variant: dict[Name, list[Name]] = defaultdict(list)
    for name in defined:
        for variant in _variants(name):
            by_variant[variant].append(name)
    for name, mention in missing.items():
        close = {str(each) for variant in _variants(name) for each in by_variant.get(variant, ())}
        # Names such as `@.str.1` and `@.str.2` are a series.
        others = sorted(each for each in close if _letters(each) != _letters(str(name)))
        if others and (hint := suggestion(str(name), others)):
            patch.guess(mention, f"'{name}' is not in the text{hint}")


def _variants(name: Name) -> list[Name]:
    """Return a name, and what is left of it without each of its characters."""
    key = name.key
    if (
        name.kind not in ("global", "type")
        or len(key) > _LONGEST_COMPARED
        or key.startswith("llvm.")
    ):
        return []
    return [name._replace(key=key[:at] + key[at + 1 :]) for at in range(len(key) + 1)]


def _letters(text: str) -> list[str]:
    return [each for each in text if each.isalpha()]
