"""The data layout that LLVM gives a module that has only a triple."""

import re
from functools import lru_cache

from llparse.spec.linking import NUMBERED_SYSTEMS, TRIPLE_SYNONYMS
from llparse.spec.targets.table import rows
from llparse.spec.targets.triples import listed_architecture, target_of

_VENDORS = frozenset(
    {"", "unknown", "none", "pc", "apple", "ibm", "nvidia", "amd", "mesa", "scei", "sie", "sun"}
    | {"suse", "redhat", "alpine", "conda", "oe", "poky", "w64", "uwp", "mti", "img", "esp"}
)
_VERSIONED = re.compile(r"(android(?:eabi)?|msvc)[\d.]+")
# LLVM knows no system by these names. Triples that are written short have the last three there.
_NO_SYSTEM = ("", "none", "elf", "eabi", "eabihf")


def _system(word: str) -> str:
    name = (
        word if word in NUMBERED_SYSTEMS else TRIPLE_SYNONYMS.get(word, word.rstrip("0123456789."))
    )
    return "unknown" if name in _NO_SYSTEM else TRIPLE_SYNONYMS.get(name, name)


def _key(architecture: str, system: str = "", environment: str = "") -> str:
    if versioned := _VERSIONED.fullmatch(environment):
        environment = versioned[1]
    suffix = "" if environment in ("", "unknown") else f"-{environment}"
    return f"{architecture}/{_system(system)}{suffix}"


@lru_cache(maxsize=64)
def default_layout(triple: str, release: int) -> str | None:
    """Return the data layout of a triple's back end, or None where that is not certain.

    It is the layout of the default ABI, which an option such as `-target-abi` can change. A triple
    that leaves out its vendor has one only if it is the same whether or not a tool normalizes it.
    """
    if (target := target_of(triple)) is None:
        return None
    architecture = listed_architecture(triple)
    vendor, *rest = triple.split("-", 3)[1:] or [""]
    keys = [_key(architecture, *rest)]
    if vendor not in _VENDORS:
        if len(rest) > 1:
            return None
        keys = [_key(architecture, vendor, *rest), _key(architecture)]
    elif len(rest) == 1 and rest[0] in _NO_SYSTEM:
        keys.append(_key(architecture, "", rest[0].replace("none", "")))
    layouts = {rows(target, "layout", release).get(key) for key in keys}
    found = layouts.pop() if len(layouts) == 1 else None
    return min(found) if found else None
