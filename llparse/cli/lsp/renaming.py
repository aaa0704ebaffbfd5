"""Renaming, done on the text so that it works in a file with errors."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from llparse.cli.lsp.drafts import Draft
from llparse.ir.core.objects import expect_name
from llparse.ir.edit.symbols import naming_text
from llparse.ir.symbols.globals import GlobalValue
from llparse.lit import LitTest
from llparse.lit.symbols import Symbol, SymbolRenamer
from llparse.messages import EditError
from llparse.source import encode, name_key, quote, read_integer, read_name, unescape
from llparse.sourcemap import SourceMap
from llparse.spec.instructions import MAX_LOCAL_NAME_BYTES
from llparse.syntax.names import NO_FUNCTION, SIGILS, UNPARSED, Entry, Mention, Name, Names

Replacement = tuple[int, int, str]


def editable_span(names: Names, mention: Mention) -> tuple[int, int]:
    """Return where a name is without its sigil, or raise EditError if it cannot be changed."""
    name = mention.name
    if names.definition_of(name) is None:
        raise EditError(f"the text has no definition of '{name}' to rename")
    if _is_reserved(name):
        raise EditError(f"'{name}' has a meaning to LLVM, which another name would lose")
    if name.kind == "comdat" and names.definition_of(symbol := name._replace(kind="global")):
        raise EditError(f"'{name}' is named after '{symbol}'; rename that, and it will follow")
    return _bare_span(names, mention)


def new_names(source_map: SourceMap, mention: Mention, wish: str) -> dict[Name, Name]:
    """Return each name that a rename changes, with its new one. Raise EditError to refuse it.

    `wish` may have its sigil, and quotes.
    """
    names, old = source_map.names, mention.name
    editable_span(names, mention)
    new = old._replace(key=_key(old, wish))
    if new == old:
        return {}
    if _is_reserved(new):
        raise EditError("names that start with 'llvm.' are reserved for LLVM")
    symbol = source_map.meaning(old)
    if isinstance(symbol, GlobalValue) and symbol.module is not None:
        has_attribute = symbol.module._editor.mentions.in_attributes(symbol.name or "")
        if place := naming_text(symbol) or (has_attribute and "a string attribute"):
            raise EditError(f"'{old}' cannot be renamed, since {place} names it")
    changes = {old: new}
    # On COFF, a comdat must have the name of one of its members.
    if old.kind == "global" and any(names.mentions_of(comdat := old._replace(kind="comdat"))):
        changes[comdat] = new._replace(kind="comdat")
    for each in changes.values():
        _check_free(names, each)
    if old.kind in ("local", "type"):
        _check_unambiguous(names, old, new)
    return changes | _renumbered(source_map, old)


def in_code(names: Names, changes: dict[Name, Name]) -> list[Replacement]:
    return sorted(_replacements(names, changes))


def in_check_lines(
    test: LitTest, draft: Draft, others: Iterable[Draft], changes: dict[Name, Name]
) -> Iterator[Replacement]:
    """Rename globals and comdats in a test's FileCheck lines. The offsets are the whole file's.

    If another part of a split file has the same name, only the lines within `draft` surely mean
    this one.
    """
    symbols = {old: new for old, new in changes.items() if old.kind in ("global", "comdat")}
    if not symbols or not (lines := list(test.check_lines())):
        return
    if any(any(other.names.mentions_of(old)) for other in others for old in symbols):
        lines = [e for e in lines if 0 <= e.start() - draft.offset < len(draft.source.text)]
    renamer = SymbolRenamer(
        {_symbol(old): _symbol(new) for old, new in symbols.items()},
        [_symbol(each.name) for each in draft.names.definitions("global")],
        is_assembly=test.runs("llc"),
    )
    for line in lines:
        yield from renamer.replacements(line)


def _symbol(name: Name) -> Symbol:
    return SIGILS[name.kind], read_name(name.key) if name.key[0] != "'" else name.key[1:]


def _check_free(names: Names, name: Name) -> None:
    if other := names.definition_of(name):
        raise EditError(f"'{name}' is already defined, on line {_line(names, other)}")
    if other := next(names.mentions_of(name), None):
        raise EditError(f"'{name}' is already in use, on line {_line(names, other)}")


def _check_unambiguous(names: Names, old: Name, new: Name) -> None:
    """Refuse if an error hides what a `%name` stands for, and the rename may have to change it."""
    renumbers = old.kind == "local" and old.key.isdigit()
    alike = [
        each
        for each in names.mentions_in(names.entries)
        if each.name.kind in ("local", "type")
        and (each.name.key in (old.key, new.key) or (renumbers and _is_later(each.name, old)))
    ]
    types = {each.name.key for each in alike if each.name.kind == "type"}
    values = {each.name.key for each in alike if each.name.kind == "local"}
    for each in alike:
        name, entry = each.name, each.entry
        is_broken = entry.shape.kind == UNPARSED
        if old.kind == name.kind == "local" and name.function == NO_FUNCTION:
            doubt = "is outside any function"
        elif not is_broken or (each.is_definition and each.token.index == 0):
            continue
        elif old.kind == "local" and _has_block_address(entry):
            doubt = "may belong to another function"
        elif old.kind == "local" and entry.function not in (old.function, NO_FUNCTION):
            continue
        elif name.key in types and (name.key in values or name.key.isdigit()):
            doubt = "may be a type or a value"
        else:
            continue
        raise EditError(f"'{name}' on line {_line(names, each)} {doubt}; fix the syntax first")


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
        if each.name.function == old.function and _is_later(each.name, old)
    ]
    # A value with no written number, such as a block with no label, takes the one after the last.
    # If the text skips numbers just before `old`, naming `old` may lower that by more than one.
    previous = old._replace(key=name_key(number - 1))
    follows_gap = number and not (source_map.meaning(previous) or names.definition_of(previous))
    if follows_gap and {e.name for e in later} - {e.name for e in later if e.is_definition}:
        raise EditError(f"a later value with no written number depends on that of '{old}'")
    return {e.name: e.name._replace(key=name_key(read_integer(e.name.key) - 1)) for e in later}


def _has_block_address(broken: Entry) -> bool:
    return any(e.text in ("blockaddress", "uselistorder_bb") for e in broken.shape.tree.children)


def _is_later(name: Name, numbered: Name) -> bool:
    return name.key.isdigit() and read_integer(name.key) > read_integer(numbered.key)


def _replacements(names: Names, changes: dict[Name, Name]) -> Iterator[Replacement]:
    """A bare `comdat` stays as it is, since it follows the name of its global."""
    for each in names.mentions_in(names.entries):
        if (new := changes.get(each.name)) and each.token.kind != "comdat":
            is_string = each.token.kind == "STRING"
            text = quote(new.key.removeprefix("'")) if is_string else str(new)[1:]
            yield *_bare_span(names, each), text


def _bare_span(names: Names, mention: Mention) -> tuple[int, int]:
    start, end = names.span(mention.entry, mention.token)
    kind = mention.token.kind
    has_sigil = kind not in ("LABEL", "INTEGER", "STRING")
    return start + has_sigil, end - (kind == "LABEL")


def _line(names: Names, mention: Mention) -> int:
    return names.source.locate(names.span(mention.entry, mention.token)[0]).line


def _is_reserved(name: Name) -> bool:
    return name.kind == "global" and name.key.removeprefix("'").startswith("llvm.")
