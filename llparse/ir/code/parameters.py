"""What refers to parameters by their position, and so must follow when those change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.meta.metadata import Attached, MDTuple, Metadata
from llparse.ir.operands.constants import ConstantInt

_UNKNOWN_ARGUMENT = -1


def with_moved_allocsize(attributes: Attributes, moves: Mapping[int, int]) -> Attributes:
    """`moves` maps old positions to new ones. Without one of its parameters, `allocsize` goes."""
    kept = []
    for each in attributes:
        if each.name != "allocsize" or each.is_string:
            kept.append(each)
            continue
        positions = cast("tuple[int, ...]", each.value)
        if all(at in moves for at in positions):
            kept.append(each._replace(value=tuple(moves[at] for at in positions)))
    return tuple(kept)


def with_moved_callbacks(attached: Attached, moves: Mapping[int, int]) -> Attached:
    """Each entry of `!callback` has the position of a callee, and those of its arguments."""
    kept = []
    for kind, node in attached:
        if kind != "callback" or not isinstance(node, MDTuple):
            kept.append((kind, node))
        elif entries := [new for each in node if (new := _moved_callback(each, moves)) is not None]:
            kept.append((kind, node if entries == list(node) else MDTuple(entries)))
    return tuple(kept)


def _moved_callback(entry: Metadata, moves: Mapping[int, int]) -> Metadata:
    if not isinstance(entry, MDTuple):
        return entry
    positions = [each for each in entry[:-1] if isinstance(each, ConstantInt)]
    if not positions or len(positions) < len(entry) - 1:
        return entry  # It is malformed, which `verify` reports.
    if positions[0].value not in moves:
        return None
    moved = [ConstantInt(at.type, moves.get(at.value, _UNKNOWN_ARGUMENT)) for at in positions]
    return entry if moved == positions else MDTuple([*moved, entry[-1]])
