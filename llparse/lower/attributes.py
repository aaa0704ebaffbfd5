"""Attributes, and the other words that stand among them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from llparse.ir.attrs.attributes import (
    WORD_LISTS,
    Attribute,
    Attributes,
    attribute_feature,
    keyword_attribute,
    merged,
    misplacement,
)
from llparse.ir.operands.rules import convention_features
from llparse.lower.context import Context, LoweringError
from llparse.lower.types import lower_type
from llparse.messages import EditError
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.conventions import CONVENTIONS
from llparse.spec.globals import LINKAGES, PREEMPTIONS, UNNAMED_ADDRS, VISIBILITIES
from llparse.spec.releases import (
    NEWEST,
    OLDEST,
    PARENTHESIZED_ALIGNMENTS,
    PARENTHESIZED_RESULT_ALIGNMENTS,
)
from llparse.syntax.tree import Token, Tree

# A misspelling of any of these is taken for an attribute.
_WORDS_NEARBY = (*ATTRIBUTES, *CONVENTIONS, *LINKAGES, *PREEMPTIONS, *VISIBILITIES, *UNNAMED_ADDRS)
_VENDOR_PREFIXES = tuple({name.split("_")[0] + "_" for name in CONVENTIONS if "_" in name})
_PLAIN = {
    (name, place): Attribute(name)
    for name, row in ATTRIBUTES.items()
    if row.argument == "none" and (row.since, row.until) == (OLDEST, NEWEST)
    for place in row.on
}


def lower_attributes(cx: Context, trees: Sequence[Tree], place: str) -> Attributes:
    """`place` is "f" for a function, "p" for a parameter or "r" for a return value.

    The result is cached, since one list of attributes occurs in many different statements.
    """
    if not trees:
        return ()
    holes, within = cx.holes, cx.holes_within
    key = (place, *trees, *[holes[at] for tree in trees for at in within[tree]])
    attributes = cx.attribute_lists.get(key)
    if attributes is None:
        attributes = cx.attribute_lists[key] = _attributes(cx, trees, place)
    return attributes


def _attributes(cx: Context, trees: Iterable[Tree], place: str) -> Attributes:
    """The attributes of groups are merged in last, so they override those written inline."""
    attributes: list[Attribute] = []
    groups: list[Attributes] = []
    for tree in trees:
        if tree.kind != "GROUP_ID":
            attributes.append(_attribute(cx, tree, place))
        elif place == "f":
            key = cx.key(tree)
            group = cx.written.groups.get(key)
            cx.written.used_groups.add(key)
            groups.append(cx.missing_group(key, tree) if group is None else group)
        else:
            raise LoweringError("an attribute group can only be on a function or a call", tree)
    if len(groups) == 1 and not attributes:
        return groups[0]
    attributes += (each for group in groups for each in group)
    found = merged(attributes) if len(attributes) > 1 else tuple(attributes)
    if place == "f":
        cx.written.spelt_out.add(found)
    return found


def lower_group(cx: Context, trees: Iterable[Tree]) -> Attributes:
    attributes = []
    for tree in trees:
        if tree.kind == "GROUP_ID":
            raise LoweringError("an attribute group cannot refer to another", tree)
        if tree.kind == "group_setting":
            name, value = tree.children[0].text, cx.integer(tree.children[2])
            if name in ATTRIBUTES and name not in ("align", "alignstack"):
                raise LoweringError(f"'{name}' is not written with '='", tree)
            attributes.append(_keyword(cx, tree, name, value, "f"))
            continue
        attribute = _attribute(cx, tree, "f")
        if attribute.name in ("align", "alignstack") and not attribute.is_string:
            raise LoweringError(f"in a group, write '{attribute.name}={attribute.value}'", tree)
        attributes.append(attribute)
    return merged(attributes)


def lower_convention(cx: Context, tree: Tree) -> str | None:
    """Return the calling convention that a part of a prefix is, if it is one."""
    if tree.kind == "numbered_convention":
        return f"cc {cx.unsigned(tree.children[0], 32)}"
    if tree.kind != "word" or (word := tree.children[0].text) in ATTRIBUTES:
        return None
    if word.startswith("cc") and word[2:].isdigit() and len(word) < 12:
        return f"cc {int(word[2:])}"
    if len(tree.children) > 1:
        word += f"({_arguments_text(cx, tree.children[1])})"
    elif word == "riscv_vls_cc":
        word += "(128)"
        message = f"write '{word}': without a length, llvm-as skips the next word"
        cx.written.notes.append(cx.diagnostic(message, tree))
    if word in CONVENTIONS:
        for feature in convention_features(word):
            cx.require(feature, tree)
    elif word.partition("(")[0].endswith("cc") or word.startswith(_VENDOR_PREFIXES):
        cx.unknown_word(word, "calling convention", tree, CONVENTIONS)
    else:
        return None
    return word


def plain_word(tree: Tree) -> str | None:
    """Return the text of a keyword that has no arguments."""
    is_plain = tree.kind in ("word", "external") and len(tree.children) == 1
    return tree.children[0].text if is_plain else None


def _attribute(cx: Context, tree: Tree, place: str) -> Attribute:
    children = tree.children
    if tree.kind == "word":
        name = children[0].text
        if len(children) == 1:
            return _PLAIN.get((name, place)) or _keyword(cx, tree, name, None, place)
        return _keyword(cx, tree, name, _argument(cx, name, children[1]), place)
    if tree.kind == "string_attribute":
        value = cx.string(children[1]) if len(children) > 1 else ""
        return Attribute(cx.string(children[0]), value, True)
    if tree.kind == "align_attribute":
        if children[0].kind == "parenthesized":
            cx.require_spelling(PARENTHESIZED_ALIGNMENTS, tree)
            if place == "r":
                cx.require_spelling(PARENTHESIZED_RESULT_ALIGNMENTS, tree)
            children = children[0].children
        return _keyword(cx, tree, "align", cx.integer(children[0]), place)
    raise LoweringError("expected an attribute", tree)


def _keyword(cx: Context, tree: Tree, name: str, value: object, place: str) -> Attribute:
    row = ATTRIBUTES.get(name)
    if row is None:
        if name in _WORDS_NEARBY:
            raise LoweringError(f"'{name}' cannot come here", tree)
        cx.unknown_word(name, "attribute", tree, _WORDS_NEARBY)
        return Attribute(name, value)
    if reason := misplacement(row, place):
        raise LoweringError(reason, tree)
    try:
        attribute = cx.keyword_attributes.get((name, value))
        if attribute is None:
            attribute = keyword_attribute(name, value)
            cx.require(attribute_feature(attribute), tree)
            cx.keyword_attributes[name, value] = attribute
    except EditError as error:
        raise LoweringError(str(error), tree, error._code) from None
    return attribute


def _argument(cx: Context, name: str, arguments: Tree) -> object:
    """Return what is between the parentheses, in the shape that the attribute's value has."""
    shape = ATTRIBUTES[name].argument if name in ATTRIBUTES else None
    parts = [each.children for each in arguments.children]
    only = parts[0][0] if len(parts) == 1 and len(parts[0]) == 1 else None
    if only is not None and shape in ("type", None) and _is_type(only):
        return lower_type(cx, only)
    if shape == "allockind":
        if only is None or only.kind != "STRING":
            raise LoweringError("'allockind' takes a string", arguments)
        return cx.string(only)
    if shape in ("int", "optional_int") and only is not None:
        return cx.integer(only)
    if shape == "ints":
        return _integers(cx, arguments)
    if shape == "range" and list(map(len, parts)) == [2, 1]:
        return lower_type(cx, parts[0][0]), cx.integer(parts[0][1]), cx.integer(parts[1][0])
    if shape == "initializes" and all(len(p) == 1 and p[0].kind == "arguments" for p in parts):
        return tuple(_integers(cx, part[0]) for part in parts)
    if shape in WORD_LISTS and not parts:
        raise LoweringError(f"'{name}' needs an argument between its parentheses", arguments)
    return _arguments_text(cx, arguments)


def _integers(cx: Context, arguments: Tree) -> tuple[int, ...]:
    return tuple(
        cx.integer(each.children[0] if len(each.children) == 1 else each)
        for each in arguments.children
    )


def _is_type(tree: Tree) -> bool:
    return tree.kind.endswith(("_type", "_TYPE", "_pointer"))


def _arguments_text(cx: Context, arguments: Tree) -> str:
    def text(tree: Tree) -> str:
        if tree.kind == "arguments":
            return f"({_arguments_text(cx, tree)})"
        return cx.text(tree) if isinstance(tree, Token) else str(lower_type(cx, tree))

    parts = []
    for argument in arguments.children:
        words = list(map(text, argument.children))
        spaced = (word if word == ":" else f" {word}" for word in words)
        parts.append("".join(spaced).lstrip())
    return ", ".join(parts)
