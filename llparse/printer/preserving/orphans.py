"""Find the metadata and the attribute groups that edits have left with no user."""

from __future__ import annotations

import re

from llparse.ir.edit.uses import nodes_below, nodes_in
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module
from llparse.printer.preserving.spans import BLANKS
from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, long_run_of, written_key

_GROUP = re.compile(
    long_run_of(rf'[^#";/]++|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}|#(?![0-9])')
    + rf"#([0-9]++)({BLANKS}=)?"
)


def orphaned_nodes(module: Module) -> set[Node]:
    """A node that the text never led to stays, and so does all that it refers to."""
    released = [node for node in module._editor.journal.released if node._module is module]
    if not released:
        return set()
    module._load()
    suspects = nodes_below(released)
    holders = (each for each in module._editor.uses.holders() if each not in suspects)
    used = [node for holder in holders for node in nodes_in(holder) if node in suspects]
    return suspects - nodes_below(used)


def mentioned_groups(text: str) -> set[str]:
    """Return the keys of the groups that a text uses."""
    keys, position = set(), 0
    while "#" in text and (mention := _GROUP.match(text, position)):
        position = mention.end()
        if mention[2] is None:
            keys.add(written_key(mention[1]))
    return keys
