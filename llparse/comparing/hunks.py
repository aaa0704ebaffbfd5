"""A difference, and how a list of them reads as a unified diff."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from llparse.docstrings import documented
from llparse.ir.core.objects import Editable
from llparse.source import Location, spell_name

_WIDTH = 100
_WORD = re.compile(r"\s*[^\s,]+,?|\s*,")
_LEADING_WORDS, _WORDS_AROUND = 4, 2
_MOST_COMPARED_WORDS = 2000


class Surroundings(NamedTuple):
    """Where a statement stands among those of its function, in both modules side by side."""

    line_at: Callable[[int], str | None]
    """Gives the text at a place, or None beyond the function's ends."""
    place: int


@documented
@dataclass(frozen=True, repr=False)
class Difference:
    """One statement that was added, removed or changed. `str()` gives a hunk of a unified diff."""

    __module__ = "llparse"

    kind: Literal["added", "removed", "changed"]
    """What has happened to the statement."""
    symbol: str | None
    """The name of the global concerned. For a node, that of the first global to lead to it."""
    old: Editable | str | None
    """The object in the old module. For the triple and the like, it is the statement's text."""
    new: Editable | str | None
    """The object in the new module, or its text."""
    old_location: Location | None
    """Where the old object was read."""
    new_location: Location | None
    """Where the new object was read."""
    _old_lines: tuple[str, ...] = field(default=(), compare=False)
    _new_lines: tuple[str, ...] = field(default=(), compare=False)
    _surroundings: Surroundings | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return "\n".join(hunks([self]))

    def __repr__(self) -> str:
        return f"<Difference {' '.join(map(str.strip, str(self).splitlines()))}>"


def hunks(differences: Sequence[Difference], context: int = 0) -> Iterator[str]:
    """Yield the lines of a unified diff, with up to `context` statements around each change."""
    last: Difference | None = None
    after: Surroundings | None = None
    for each in differences:
        here, gap = each._surroundings, _gap(last, each)
        if gap is None or gap > 2 * context:
            yield from _context(after, range(1, context + 1))
            yield _heading(each)
            gap = context
        yield from _context(here, range(-gap, 0))
        yield from _marked_lines(each)
        last, after = each, here
    yield from _context(after, range(1, context + 1))


def changed_words(old: str, new: str) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
    """Split two lines into words, each with whether the other line lacks it."""
    ours, theirs = _WORD.findall(old), _WORD.findall(new)
    marks = [True] * len(ours), [True] * len(theirs)
    if len(ours) + len(theirs) < _MOST_COMPARED_WORDS:
        bare = ([word.strip(" ,") for word in words] for words in (ours, theirs))
        blocks = SequenceMatcher(None, next(bare), next(bare), autojunk=False).get_matching_blocks()
        runs = [(block.a, block.b, block.size) for block in blocks]
    else:  # A long initializer seldom shifts, and matching would take quadratic time.
        runs = [
            (at, at, 1)
            for at, pair in enumerate(zip(ours, theirs, strict=False))
            if pair[0] == pair[1]
        ]
    for first, second, size in runs:
        marks[0][first : first + size] = marks[1][second : second + size] = [False] * size
    return list(zip(ours, marks[0], strict=True)), list(zip(theirs, marks[1], strict=True))


def _gap(last: Difference | None, following: Difference) -> int | None:
    """Return how many statements lie between two differences, if they are in one function."""
    if last is None or last.symbol != following.symbol:
        return None
    before, after = last._surroundings, following._surroundings
    if before and after and before.line_at is after.line_at:
        return after.place - before.place - 1
    sides = (last.old_location, following.old_location), (last.new_location, following.new_location)
    is_next = any(one and other and other.line == one.line + 1 for one, other in sides)
    return 0 if is_next and not (before or after) else None


def _context(around: Surroundings | None, offsets: range) -> Iterator[str]:
    for offset in offsets if around else ():
        if around and (line := around.line_at(around.place + offset)) is not None:
            yield f" {_cut(line, _WIDTH)}"


def _cut(line: str, width: int) -> str:
    return line if len(line) <= width else f"{line[: width - 3]}..."


def _heading(difference: Difference) -> str:
    sides = zip("-+", (difference.old_location, difference.new_location), strict=True)
    places = [f"{sign}{each.path}:{each.line}" for sign, each in sides if each]
    symbol = [] if difference.symbol is None else [f"@{spell_name(difference.symbol)}"]
    return " ".join(["@@", *places, "@@", *symbol])


def _marked_lines(difference: Difference) -> Iterator[str]:
    old, new = list(difference._old_lines), list(difference._new_lines)
    while old and new and old[0] == new[0]:  # What it refers to has changed, and follows.
        yield f" {_shortened(changed_words(old.pop(0), new.pop(0))[0])}"
    paired = min(len(old), len(new))
    for side in (old, new):
        side[paired:] = (_cut(line, 2 * _WIDTH) for line in side[paired:])
    for at in range(paired):
        if max(len(old[at]), len(new[at])) > _WIDTH:
            old[at], new[at] = map(_shortened, changed_words(old[at], new[at]))
    yield from (f"-{line}" for line in old)
    yield from (f"+{line}" for line in new)


def _shortened(words: list[tuple[str, bool]]) -> str:
    """Join words. If that makes a long line, leave out those that are far from any change."""
    if sum(len(word) for word, _ in words) <= _WIDTH:
        return "".join(word for word, _ in words)
    named = next((at for at, (word, _) in enumerate(words) if "@" in word), 0)
    kept = {*range(_LEADING_WORDS), named}
    for at, (_, is_changed) in enumerate(words):
        if is_changed:
            kept.update(range(at - _WORDS_AROUND, at + _WORDS_AROUND + 1))
    shown = (w if at in kept else " ... " * (at - 1 in kept) for at, (w, _) in enumerate(words))
    return "".join(shown).replace(" ...  ", " ... ").rstrip()
