"""The text of attributes and calling conventions."""

from __future__ import annotations

from llparse.ir.attrs.attributes import (
    WORD_LISTS,
    Attribute,
    Attributes,
    Range,
    clauses_of,
)
from llparse.ir.attrs.effects import clauses_text, reduce_clauses
from llparse.ir.attrs.upgrades import upgraded_attributes
from llparse.ir.typesystem.types import PointerType, Type
from llparse.printer.spelling.speller import Speller
from llparse.source import encode, quote, spell_integer, unescape
from llparse.spec import releases
from llparse.spec.attributes import ATTRIBUTES, print_order
from llparse.spec.conventions import CONVENTIONS, convention_text


def attributes_text(speller: Speller, attributes: Attributes, place: str) -> str:
    """`place` is "f", "p" or "r", or "#" for a group."""
    key = attributes, place
    text = speller.attribute_lists.get(key)
    if text is None:
        if speller.is_canonical:
            attributes = canonical_attributes(speller, attributes, place)
        text = " ".join([_attribute(speller, each, place == "#") for each in attributes])
        speller.attribute_lists[key] = text
    return text


def parameter_attributes_text(speller: Speller, attributes: Attributes, type: Type) -> str:
    """Return the attributes of a parameter or an argument of this type."""
    if speller.upgrades(releases.PRINTS_BYVAL_TYPES) and isinstance(type, PointerType):
        bare, typed = Attribute("byval"), Attribute("byval", type.pointee)
        attributes = tuple(typed if each == bare else each for each in attributes)
    return attributes_text(speller, attributes, "p")


def attributes_comment(speller: Speller, attributes: Attributes) -> str:
    """Return the comment that llvm-dis puts above a function, or nothing."""
    if speller.is_canonical:
        attributes = canonical_attributes(speller, attributes, "f")
    keywords = tuple(each for each in attributes if not each.is_string)
    text = attributes_text(speller, keywords, "f") if keywords else ""
    return f"; Function Attrs: {text}" if text else ""


def convention_prefix(speller: Speller, convention: str) -> str:
    """Return a calling convention with a space after it, or nothing for the default."""
    if convention == "ccc":
        return ""
    row = CONVENTIONS.get(convention)
    if speller.is_canonical and (row or convention.startswith("cc ")):
        number = row.number if row else int(convention[3:])
        # A keyword that later releases lack may not stand for a number that they all accept.
        text = convention_text(number, speller.release) if number else ""
        named = CONVENTIONS.get(text.strip())
        if not (speller.respells or row) and named and named.until < releases.NEWEST:
            text = f"cc{number}"
        return f"{text} " if text else ""
    return f"{convention} "


def sparingly_quoted(speller: Speller, text: str) -> str:
    """llvm-dis never escapes a key or a GC's name. We do where it would not read back otherwise."""
    is_raw = speller.is_canonical and not {'"', "\n", "\r"} & set(text) and unescape(text) == text
    return f'"{text}"' if is_raw else quote(text)


def canonical_attributes(speller: Speller, attributes: Attributes, place: str) -> Attributes:
    """Return attributes as llvm-dis prints them: upgraded, and in its order."""
    # Where the release is only inferred, the keywords that older releases need must stay.
    newest = releases.NEWEST if speller.respells else releases.PRINTS_MEMORY_EFFECTS.since - 1
    place = "f" if place == "#" else place
    attributes = upgraded_attributes(attributes, place, min(speller.release, newest))
    keywords = {each.name: each.value for each in attributes if not each.is_string}
    pairs = {each.name: each.value for each in attributes if each.is_string}
    order = _signed_bytes if speller.upgrades(releases.PRINTS_HIGH_BYTES_FIRST) else encode
    strings = [Attribute(name, pairs[name], True) for name in sorted(pairs, key=order)]
    if bounds := keywords.get("vscale_range"):
        keywords["vscale_range"] = (bounds[0], bounds[-1])
        if not any(bounds):
            del keywords["vscale_range"]
    ranks = print_order(speller.release)
    names = sorted(keywords, key=lambda name: (ranks.get(name, len(ranks)), name))
    return (*(Attribute(name, keywords[name]) for name in names), *strings)


def _signed_bytes(text: str) -> bytes:
    return bytes(byte ^ 0x80 for byte in encode(text))


def _attribute(speller: Speller, attribute: Attribute, is_in_group: bool) -> str:
    name, value, is_string = attribute
    if is_string:
        key = sparingly_quoted(speller, name)
        return f"{key}={quote(value)}" if value else key
    if value is None:
        return name
    if name in WORD_LISTS:
        clauses = clauses_of(name, value)
        if speller.is_canonical:
            clauses = reduce_clauses(name, clauses, speller.release)
        return clauses_text(name, clauses)
    if isinstance(value, int):
        if is_in_group and (name in ("align", "alignstack") or name not in ATTRIBUTES):
            return f"{name}={spell_integer(value)}"
        return f"align {value}" if name == "align" else f"{name}({spell_integer(value)})"
    if isinstance(value, Type):
        value = speller.types[value]
    elif isinstance(value, Range):
        bounds = f"{spell_integer(value.lower)}, {spell_integer(value.upper)}"
        value = f"{speller.types[value.type]} {bounds}"
    elif name == "initializes":
        value = ", ".join(f"({start}, {end})" for start, end in value)
    elif isinstance(value, tuple):
        value = ",".join(map(str, value))
    return f"{name}({value})"
