"""Finding the few function bodies in which two texts differ, so that nothing else is compared."""

from __future__ import annotations

from llparse.ir.code.function import Function
from llparse.ir.module import Module


def only_changed_bodies(old: Module, new: Module) -> list[tuple[Function, Function]] | None:
    """Pair the functions whose bodies differ, if all other text is the same byte for byte."""
    modules = old, new
    if any(each._editor.journal or each._has_block_addresses for each in modules):
        return None
    if old._known_releases.named != new._known_releases.named or old._is_typed != new._is_typed:
        return None
    ours, theirs = ([f for f in each.functions if f._span is not None] for each in modules)
    if len(ours) != len(theirs):
        return None
    first, second = old._source.text, new._source.text
    here, there = (each._source.skip_blanks(each._source.start) for each in modules)
    changed = []
    for one, other in zip(ours, theirs, strict=True):
        (start, end), (other_start, other_end) = one._span or (0, 0), other._span or (0, 0)
        if first[here:start] != second[there:other_start]:
            return None
        if first[start:end] != second[other_start:other_end]:
            changed.append((one, other))
        here, there = end, other_end
    return changed if first[here:] == second[there:] else None
