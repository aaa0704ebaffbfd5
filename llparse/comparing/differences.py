"""`diff`: what one module or function says and another does not."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, TypeVar, cast

from llparse.comparing.digests import Digests, Ignorable, ignored_in, is_literal
from llparse.comparing.fingerprints import fingerprint, stems_for
from llparse.comparing.hunks import Difference, Surroundings
from llparse.comparing.matching import Matching, Row
from llparse.comparing.shortcut import only_changed_bodies
from llparse.garbage import collection_paused
from llparse.ir.code.function import Function
from llparse.ir.core.objects import Editable
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module, expect_module
from llparse.ir.symbols.globals import GlobalValue
from llparse.printer.single import StatementTexts
from llparse.printer.spelling.entities import HEADER_KINDS
from llparse.source import Location

_MOST_EXPLAINED = 4
_REFERENCE = re.compile(r'![0-9]+|@[-\w$.]+|@"[^"]*"')
_Compared = TypeVar("_Compared", Module, Function)


def diff(old: _Compared, new: _Compared, *, ignore: Iterable[Ignorable] = ()) -> list[Difference]:
    """Return the differences between two modules or two functions, in the order of the old one.

    Comments, spacing, local names, numbering and the order of top-level entities do not count, and
    neither do the names of two functions that are compared. `ignore` may list "debug", "attributes"
    and "metadata", which includes debug info.
    """
    ignored = ignored_in(ignore)
    with collection_paused():
        if isinstance(old, Function) and isinstance(new, Function):
            return _diff_of_functions(old, new, ignored)
        first, second = expect_module(old), expect_module(new)
        first._load()
        found = _diff_of_bodies(first, second, ignored)
        return diff_in_full(first, second, ignored) if found is None else found


def diff_in_full(old: Module, new: Module, ignored: Collection[str]) -> list[Difference]:
    """Compare every statement of two modules."""
    new._load()
    if old is new:
        return []
    comparison = _Comparison(old, new, Digests(ignored, _literal_stems(old, new).get))
    return comparison.of_modules("metadata" not in ignored)


def _diff_of_bodies(old: Module, new: Module, ignored: Collection[str]) -> list[Difference] | None:
    """Compare only the bodies whose text differs. Return None if that may not tell the truth."""
    pairs = only_changed_bodies(old, new)
    if pairs is None or any(each._name is None for each in (*old.symbols, *old.types)):
        return None
    digests = Digests(ignored, lambda _: None, nodes_by_number=True)
    found = _Comparison(old, new, digests).of_functions(pairs)
    literals = {variable.reference for variable in filter(is_literal, old.globals)}

    def by_content(lines: Sequence[str]) -> list[str]:
        names = _REFERENCE.findall("\n".join(lines))
        return [name for name in names if name[0] == "!" or name in literals]

    # Another name may stand for an equal node or literal, which only a full comparison sees.
    doubtful = {e.kind for e in found if by_content(e._old_lines) != by_content(e._new_lines)}
    if "changed" in doubtful or {"added", "removed"} <= doubtful:
        return None
    return None if old._implicit_functions() or new._implicit_functions() else found


def _diff_of_functions(old: Function, new: Function, ignored: Collection[str]) -> list[Difference]:
    """Fingerprints decide. Matching only explains, as it may be misled by what the two share."""
    words = cast("Collection[Ignorable]", ignored)
    if fingerprint(old, ignore=words) == fingerprint(new, ignore=words):
        return []
    comparison = _Comparison(old._home(), new._home(), Digests(ignored, stems_for(old, new)))
    return comparison.of_functions([(old, new)]) or [comparison.whole(old, new)]


class _Comparison:
    def __init__(self, old: Module, new: Module, digests: Digests) -> None:
        self._modules, self._digests = (old, new), digests
        self._matching = Matching(digests)
        self._texts = StatementTexts(old), StatementTexts(new)
        self._entities: list[list[Editable]] = [[], []]
        self._bodies: dict[Editable, list[Row]] = {}

    def of_modules(self, has_metadata: bool) -> list[Difference]:
        lists = (_entities(module, has_metadata) for module in self._modules)
        self._entities = [list(filter(self._digests.counts, entities)) for entities in lists]
        self._match()
        return [*self._headers(), *self._differences()]

    def of_functions(self, pairs: Sequence[tuple[Function, Function]]) -> list[Difference]:
        self._entities = [[old for old, _ in pairs], [new for _, new in pairs]]
        for old, new in pairs:
            self._matching.pair(old, new)
            self._match_body(old)
        self._matching.count_votes()
        return self._differences()

    def whole(self, old: Function, new: Function) -> Difference:
        ours, theirs = self._texts[0].lines(old, True), self._texts[1].lines(new, True)
        return Difference("changed", old.name, old, new, old.location, new.location, ours, theirs)

    def _differences(self) -> list[Difference]:
        matching, (old, new) = self._matching, self._entities
        top_level, nodes = set(old), defaultdict(list)
        for node, owner in matching.owners.items():
            if node not in top_level and not matching.agree(node, matching.partners[node]):
                nodes[owner._body or owner].append((node, matching.partners[node]))
        found: list[Difference] = []
        for entity in old:
            rows = [(entity, matching.partners.get(entity)), *self._bodies.get(entity, ())]
            found += self._changes(rows, entity, has_context=entity in self._bodies)
            found += self._changes(sorted(nodes[entity], key=lambda pair: pair[0]._origin), entity)
        for entity in new:
            if entity not in matching.partners:
                found += self._changes([(None, entity)], entity)
        return found

    def _match(self) -> None:
        matching, (old, new) = self._matching, self._entities
        stems = {each for each in (*old, *new) if self._digests.stem_of(each) is not None}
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
                ours, theirs = (tuple(e for e in side if e not in shared) for side in (old, new))
                yield Difference(_kind(*texts), None, *texts, old_at, new_at, ours, theirs)

    def _changes(
        self, rows: Sequence[Row], entity: Editable, has_context: bool = False
    ) -> Iterator[Difference]:
        symbol = entity._name if isinstance(entity, GlobalValue) else None

        def line_at(place: int) -> str | None:
            item = rows[place][1] if 0 <= place < len(rows) else None
            return None if item is None else self._texts[1].lines(item, False)[0]

        for place, (old, new) in enumerate(rows):
            if old is not None and new is not None and self._matching.agree(old, new):
                continue
            lines = [
                () if e is None else texts.lines(e, old is None or new is None)
                for e, texts in zip((old, new), self._texts, strict=True)
            ]
            if old is not None and new is not None:
                lines = self._explained(old, new, lines)
            places = _location(old), _location(new)
            around = Surroundings(line_at, place) if has_context else None
            yield Difference(_kind(old, new), symbol, old, new, *places, lines[0], lines[1], around)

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
        if lines[0] == lines[1]:  # It uses another of two values that read the same.
            for side, each in enumerate(changed[0] if changed else (old, new)):
                where = _location(each) if changed else None
                module = f"the {('old', 'new')[side]} module"
                detail = f"line {where.line} of {module}" if where else f"the types of {module}"
                lines[side] += (f"    with {detail}",)
        return lines


def _entities(module: Module, has_metadata: bool) -> list[Editable]:
    symbols = *module.symbols, *module._implicit_functions()
    lists = [each for each in module._named.values() if each._nodes] if has_metadata else []
    return [*module.types, *module.comdats, *symbols, *lists]


def _literal_stems(old: Module, new: Module) -> dict[Editable, str]:
    """Compilers call literals `.str`, `.str.1` and so on, and one more renumbers those after it."""
    stems: dict[Editable, str] = {}
    for module, other in ((old, new), (new, old)):
        for each in filter(is_literal, module.globals):
            if each._name is not None and is_literal(other.get(each._name) or each):
                stems[each] = re.sub(r"\.[0-9]+\Z", "", each._name)
    return stems


def _name_of(entity: Editable) -> tuple[str, str] | None:
    """Return a name with its sigil apart, or None for an entity that goes by a number."""
    name = getattr(entity, "_name", None)
    return None if name is None else (entity._label[0], name)


def _location(item: Editable | None) -> Location | None:
    return None if item is None else item.location


def _kind(old: object, new: object) -> Literal["added", "removed", "changed"]:
    return "added" if old is None else "removed" if new is None else "changed"
