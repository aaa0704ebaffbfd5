"""`diff`: what one module says and another does not."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from llparse.comparing.digests import Digests
from llparse.comparing.matching import Matching, Row
from llparse.garbage import collection_paused
from llparse.ir.code.function import Function
from llparse.ir.core.objects import Editable
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module, expect_module
from llparse.ir.symbols.globals import GlobalValue, GlobalVariable
from llparse.printer.single import StatementTexts
from llparse.printer.spelling.entities import HEADER_KINDS
from llparse.source import Location, spell_name

Ignorable = Literal["debug", "metadata", "attributes"]
_MOST_EXPLAINED = 4


@dataclass(frozen=True, repr=False)
class Difference:
    """One statement that was added, removed or changed. `str()` gives a hunk of a unified diff."""

    __module__ = "llparse"

    kind: Literal["added", "removed", "changed"]
    symbol: str | None
    """The name of the global concerned. For a node, that of the first global to lead to it."""
    old: Editable | str | None
    """The object in the old module. For the triple and the like, it is the statement's text."""
    new: Editable | str | None
    old_location: Location | None
    new_location: Location | None
    _old_lines: tuple[str, ...] = field(default=(), compare=False)
    _new_lines: tuple[str, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return "\n".join([self._heading, *self._marked_lines])

    def __repr__(self) -> str:
        return f"<Difference {' '.join(map(str.strip, str(self).splitlines()))}>"

    @property
    def _heading(self) -> str:
        sides = zip("-+", (self.old_location, self.new_location), strict=True)
        places = [f"{sign}{each.path}:{each.line}" for sign, each in sides if each]
        symbol = [] if self.symbol is None else [f"@{spell_name(self.symbol)}"]
        return " ".join(["@@", *places, "@@", *symbol])

    @property
    def _marked_lines(self) -> list[str]:
        return [
            *(f"-{each}" for each in self._old_lines),
            *(f"+{each}" for each in self._new_lines),
        ]


def diff(old: Module, new: Module, *, ignore: Iterable[Ignorable] = ()) -> list[Difference]:
    """Return the differences between two modules, in the order of the old one.

    Comments, spacing, local names, numbering and the order of top-level entities do not count.
    `ignore` may list "debug", "attributes" and "metadata", which includes debug info.
    """
    ignored = {ignore} if isinstance(ignore, str) else set(ignore)
    if unknown := sorted(ignored.difference(get_args(Ignorable))):
        raise ValueError(
            f"cannot ignore {unknown[0]!r}; expected 'debug', 'metadata' or 'attributes'"
        )
    for module in (old, new):
        expect_module(module)._load()
    if old is new:
        return []
    with collection_paused():
        return _Comparison(old, new, ignored).differences()


def hunks(differences: Sequence[Difference]) -> Iterator[str]:
    """Yield the lines of a unified diff. Differences on neighboring lines share a heading."""
    symbol: str | None = None
    ends = [0, 0]
    for each in differences:
        lines = [place and place.line for place in (each.old_location, each.new_location)]
        goes_on = any(
            line and end and line == end + 1 for line, end in zip(lines, ends, strict=True)
        )
        if each.symbol != symbol or not goes_on:
            yield each._heading
            ends = [0, 0]
        yield from each._marked_lines
        symbol, ends = each.symbol, [line or end for line, end in zip(lines, ends, strict=True)]


class _Comparison:
    def __init__(self, old: Module, new: Module, ignored: Collection[str]) -> None:
        self._digests = Digests(ignored, _literal_stems(old, new))
        self._matching = Matching(self._digests)
        self._texts = StatementTexts(old), StatementTexts(new)
        self._entities = [
            [e for e in _entities(each, "metadata" not in ignored) if self._digests.counts(e)]
            for each in (old, new)
        ]
        self._bodies: dict[Editable, list[Row]] = {}

    def differences(self) -> list[Difference]:
        self._match()
        matching, (old, new) = self._matching, self._entities
        top_level, nodes = set(old), defaultdict(list)
        for node, owner in matching.owners.items():
            if node not in top_level and not matching.agree(node, matching.partners[node]):
                nodes[owner._body or owner].append((node, matching.partners[node]))
        found = list(self._headers())
        for entity in old:
            rows = [(entity, matching.partners.get(entity)), *self._bodies.get(entity, ())]
            rows += sorted(nodes[entity], key=lambda pair: pair[0]._origin)
            found += self._changes(rows, entity)
        for entity in new:
            if entity not in matching.partners:
                found += self._changes([(None, entity)], entity)
        return found

    def _match(self) -> None:
        matching, (old, new) = self._matching, self._entities
        stems = self._digests.stems
        namesakes = {_name_of(each): each for each in new if _name_of(each)}
        # A fixed order makes the outcome independent of that of the text.
        for entity in sorted(filter(_name_of, old), key=lambda each: _name_of(each) or ()):
            if entity not in stems and (namesake := namesakes.get(_name_of(entity))) is not None:
                matching.pair(entity, namesake)
                self._match_body(entity)
        unnamed = [
            [each for each in side if not _name_of(each) or each in stems] for side in (old, new)
        ]
        while True:
            matching.count_votes()
            if any([self._match_body(each) for each in unnamed[0]]):  # noqa: C419  # All must run.
                continue
            if not (pairs := matching.pair_leftovers(*unnamed)):
                break
            for pair in pairs:
                matching.pair(*pair)
        for entity in filter(stems.__contains__, old):
            namesake = namesakes.get(_name_of(entity))
            if namesake and entity not in matching.partners and namesake not in matching.partners:
                matching.pair(entity, namesake)
        matching.count_votes()

    def _match_body(self, old: Editable) -> bool:
        """Tell if this has paired a body that was not paired before."""
        new = self._matching.partners.get(old)
        if old in self._bodies or not (isinstance(old, Function) and isinstance(new, Function)):
            return False
        self._bodies[old] = self._matching.pair_bodies(old, new)
        return True

    def _headers(self) -> Iterator[Difference]:
        for kind in (*HEADER_KINDS, "summary_entry"):
            (old, old_at), (new, new_at) = (each.header(kind) for each in self._texts)
            if old != new:
                texts = "\n".join(old) or None, "\n".join(new) or None
                shared = set(old) & set(new) if set(old) != set(new) else set()
                lines = (tuple(each for each in side if each not in shared) for side in (old, new))
                yield Difference(_kind(*texts), None, *texts, old_at, new_at, *lines)

    def _changes(self, rows: Sequence[Row], entity: Editable) -> Iterator[Difference]:
        symbol = entity._name if isinstance(entity, GlobalValue) else None
        for old, new in rows:
            if old is not None and new is not None and self._matching.agree(old, new):
                continue
            lines = [
                () if e is None else texts.lines(e, old is None or new is None)
                for e, texts in zip((old, new), self._texts, strict=True)
            ]
            if old is not None and new is not None:
                lines = self._explained(old, new, lines)
            places = (None if each is None else each.location for each in (old, new))
            yield Difference(
                _kind(old, new), symbol, old, new, next(places), next(places), lines[0], lines[1]
            )

    def _explained(
        self, old: Editable, new: Editable, lines: list[tuple[str, ...]]
    ) -> list[tuple[str, ...]]:
        """A number says little, so add what stands behind each reference that has changed."""
        is_unclear = lines[0] == lines[1]
        changed = [
            row
            for row in self._matching.references_side_by_side(old, new)
            if row[0] is None or row[1] is None or not self._matching.correspond(row[0], row[1])
        ]
        for row in changed[:_MOST_EXPLAINED]:
            for side, each in enumerate(row):
                if each is not None and (
                    is_unclear or (isinstance(each, Node) and each._number is not None)
                ):
                    lines[side] += tuple(
                        f"    where {line.strip()}"
                        for line in self._texts[side].lines(each, False)[:1]
                    )
        return lines


def _entities(module: Module, has_metadata: bool) -> list[Editable]:
    symbols = *module.symbols, *module._implicit_functions()
    lists = [each for each in module._named.values() if each._nodes] if has_metadata else []
    return [*module.types, *module.comdats, *symbols, *lists]


def _literal_stems(old: Module, new: Module) -> dict[Editable, str]:
    """Compilers call literals `.str`, `.str.1` and so on, and one more renumbers those after it."""
    stems: dict[Editable, str] = {}
    for module, other in ((old, new), (new, old)):
        for each in filter(_is_literal, module.globals):
            if each._name is not None and _is_literal(other.get(each._name) or each):
                stems[each] = re.sub(r"\.[0-9]+\Z", "", each._name)
    return stems


def _is_literal(symbol: GlobalValue) -> bool:
    is_constant = isinstance(symbol, GlobalVariable) and symbol._is_constant
    return is_constant and symbol.linkage == "private" and symbol._unnamed_addr == "unnamed_addr"


def _name_of(entity: Editable) -> tuple[str, str] | None:
    """Return a name with its sigil apart, or None for an entity that goes by a number."""
    name = getattr(entity, "_name", None)
    return None if name is None else (entity._label[0], name)


def _kind(old: object, new: object) -> Literal["added", "removed", "changed"]:
    return "added" if old is None else "removed" if new is None else "changed"
