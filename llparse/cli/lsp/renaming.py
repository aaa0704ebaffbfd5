"""Renaming, done on the text so that it works in a file with errors."""

from __future__ import annotations

from collections.abc import Iterator

from llparse.diagnostics import EditError
from llparse.ir.core.objects import expect_name
from llparse.source import encode, name_key, read_integer, unescape
from llparse.sourcemap import SourceMap
from llparse.spec.instructions import MAX_LOCAL_NAME_BYTES
from llparse.syntax.names import SIGILS, Mention, Name, Names

Replacement = tuple[int, int, str]


def editable_span(names: Names, mention: Mention) -> tuple[int, int]:
    """Return where a name is without its sigil, or raise EditError if it cannot be changed."""
    name = mention.name
    if names.definition_of(name) is None:
        raise EditError(f"the text has no definition of '{name}' to rename")
    if _is_reserved(name):
        raise EditError(f"'{name}' has a meaning to LLVM, which another name would lose")
    if mention.token.kind == "comdat":
        raise EditError(f"rename '{name}' where its name is written")
    return _bare_span(names, mention)


def renamed(source_map: SourceMap, mention: Mention, wish: str) -> list[Replacement]:
    """`wish` may have its sigil, and quotes. Raise EditError to refuse it."""
    names, old = source_map.names, mention.name
    editable_span(names, mention)
    new = old._replace(key=_key(old, wish))
    if new == old:
        return []
    if other := names.definition_of(new):
        line = names.source.locate(names.span(other.entry, other.token)[0]).line
        raise EditError(f"'{new}' is already defined, on line {line}")
    if _is_reserved(new):
        raise EditError("the names that start with 'llvm.' are LLVM's")
    if new.kind == "group" and any(names.mentions_of(new)):
        raise EditError(f"'{new}' is already in use, as an empty group")
    changes = {old: new, **_renumbered(source_map, old)}
    return sorted(_replacements(names, old, changes))


def _key(old: Name, wish: str) -> str:
    is_itself = old.key == name_key(wish)
    wish = wish if is_itself else wish.removeprefix(SIGILS[old.kind])
    if old.kind in ("node", "group"):
        if not (wish.isascii() and wish.isdigit() and read_integer(wish) < (1 << 32) - 1):
            raise EditError(f"'{old}' can only get another number, of up to 32 bits")
        return name_key(read_integer(wish))
    if wish == old.key:
        return wish
    is_quoted = len(wish) > 1 and wish[0] == wish[-1] == '"' and wish.count('"') == 2
    name = expect_name(unescape(wish[1:-1]) if is_quoted else wish)
    if name is None:
        raise EditError("a name cannot be empty")
    if old.kind == "local" and len(encode(name)) > MAX_LOCAL_NAME_BYTES:
        raise EditError(f"a local name can have at most {MAX_LOCAL_NAME_BYTES} bytes")
    return name_key(name)


def _renumbered(source_map: SourceMap, old: Name) -> dict[Name, Name]:
    """Once a numbered value has a name, each later one takes the number before its own."""
    if old.kind not in ("local", "global") or not old.key.isdigit():
        return {}
    names, number = source_map.names, read_integer(old.key)
    later = [
        each
        for each in names.mentions_in(names.entries, old.kind)
        if each.name.function == old.function
        and each.name.key.isdigit()
        and read_integer(each.name.key) > number
    ]
    # A number that no definition shows follows the last one, which across a gap is further back.
    previous = old._replace(key=name_key(number - 1))
    follows_gap = number and not (source_map.meaning(previous) or names.definition_of(previous))
    if follows_gap and {e.name for e in later} - {e.name for e in later if e.is_definition}:
        raise EditError(f"a later value with no written number depends on that of '{old}'")
    return {e.name: e.name._replace(key=name_key(read_integer(e.name.key) - 1)) for e in later}


def _replacements(names: Names, old: Name, changes: dict[Name, Name]) -> Iterator[Replacement]:
    for each in names.mentions_in(names.entries):
        if each.token.kind == "comdat":
            # A bare `comdat` means the one that is named as its global is, which no longer holds.
            if old in (each.name, each.name._replace(kind="global")):
                end = names.span(each.entry, each.token)[1]
                yield end, end, f"({changes.get(each.name, each.name)})"
        elif each.name in changes:
            yield *_bare_span(names, each), str(changes[each.name])[1:]


def _bare_span(names: Names, mention: Mention) -> tuple[int, int]:
    start, end = names.span(mention.entry, mention.token)
    kind = mention.token.kind
    return (start, end - 1) if kind == "LABEL" else (start + (kind != "INTEGER"), end)


def _is_reserved(name: Name) -> bool:
    return name.kind == "global" and name.key.removeprefix("'").startswith("llvm.")
