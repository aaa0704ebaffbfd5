"""How assembly text and object files name symbols."""

from __future__ import annotations

import re
from functools import lru_cache

_COMMENT = re.compile(r'("[^"\n]*")|/\*.*?\*/|(?://|(?<!\S)#\s)[^\n]*', re.DOTALL)
# The first word of a statement is a mnemonic or a directive, unless it is a label or is assigned.
_MNEMONIC = re.compile(r"(?:^|[;:](?=\s)|;)[ \t]*[\w.]++(?![ \t]*[:=])", re.MULTILINE)
# After `%` comes a register. After `@` comes a relocation, unless the name is a `fastcall` one.
_WORD = re.compile(r"(?<![\w.$%@])\$*([\w.][\w.$]*)|@([\w.$]+)@[0-9]")
_QUOTED = re.compile(r'"([^"\n]+)"')
_PRIVATE_PREFIXES = (".L", "L", "L..", "l", "L_", "l_")


@lru_cache(maxsize=256)
def assembly_words(text: str) -> frozenset[str]:
    """Return the words of assembly text that may be symbols, in any target's syntax."""
    text = _COMMENT.sub(lambda match: match[1] or "", text)
    words = (match[1] or match[2] for match in _WORD.finditer(_MNEMONIC.sub(" ", text)))
    return frozenset((*words, *_QUOTED.findall(text)))


def object_names(name: str, is_private: bool, triple: str) -> list[str]:
    """Return the names that a global may have in assembly, once its target has mangled it."""
    if name.startswith("\x01"):
        return [name[1:]]
    return [prefix + name for prefix in _prefixes(triple, is_private)]


@lru_cache(maxsize=16)
def _prefixes(triple: str, is_private: bool) -> tuple[str, ...]:
    is_macho = re.search(r"-(apple|darwin|macos|ios)|macho$", triple)
    has_underscore = is_macho or (is_coff(triple) and re.match(r"i[3-9]86", triple))
    prefixes = ("", "_") if has_underscore else ("",)
    return prefixes + _PRIVATE_PREFIXES if is_private else prefixes


def is_coff(triple: str) -> bool:
    """Tell if a target's object files are COFF."""
    words = triple.split("-")
    is_windows = any(word.startswith(("windows", "win32", "mingw", "cygwin")) for word in words)
    return is_windows and not words[-1].endswith(("elf", "macho"))
