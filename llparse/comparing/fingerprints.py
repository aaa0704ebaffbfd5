"""A function's content as a string that is the same in every process."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable
from hashlib import blake2b

from llparse.comparing.digests import Digests, Ignorable, ignored_in, is_literal
from llparse.comparing.matching import code_of
from llparse.garbage import collection_paused
from llparse.ir.code.function import Function
from llparse.ir.core.objects import Editable, expect
from llparse.ir.symbols.globals import Comdat
from llparse.ir.typesystem.types import NamedStruct

_HASH_BYTES = 16


def fingerprint(function: Function, *, ignore: Iterable[Ignorable] = ()) -> str:
    """Return a string that two functions share when `diff` finds no difference between them.

    It is the same in every process, so it can deduplicate a data set. `ignore` is as for `diff`.
    """
    expect(function, Function, "what has a fingerprint")
    with collection_paused():
        return _fingerprint(function, ignored_in(ignore))


def stems_for(*functions: Function) -> Callable[[Editable], str | None]:
    """Say what counts by its content, and not by its name, where only functions are compared."""
    own = {*functions, *(f.comdat for f in functions if f.comdat and f.comdat.name == f.name)}

    def stem_of(entity: Editable) -> str | None:
        if entity in own or is_literal(entity):
            return ""
        return entity.name if isinstance(entity, (NamedStruct, Comdat)) else None

    return stem_of


def _fingerprint(function: Function, ignored: Collection[str]) -> str:
    """Hash the statements and all that they refer to, with references as places in that list."""
    digests = _StableDigests(ignored, stems_for(function))
    items: list[Editable] = [function, *function.params, *filter(digests.counts, code_of(function))]
    places = {item: place for place, item in enumerate(items)}
    whole = blake2b(digest_size=_HASH_BYTES)
    for item in items:  # The list grows.
        content, references = digests.of(item)
        targets = [digests.survivor(each) for each in references]
        for target in targets:
            if target not in places:
                places[target] = len(items)
                items.append(target)
        whole.update(f"{content}{[places[target] for target in targets]}".encode())
    return whole.hexdigest()


class _StableDigests(Digests):
    def number(self, key: Hashable) -> int:
        spelt = ascii(_in_order(key)).encode()
        return int.from_bytes(blake2b(spelt, digest_size=_HASH_BYTES).digest())


def _in_order(key: object) -> object:
    """Sets print in an order that differs between processes, and huge numbers not at all."""
    if isinstance(key, tuple):
        return tuple(map(_in_order, key))
    if isinstance(key, frozenset):
        return sorted(map(repr, key))
    if isinstance(key, type):
        return key.__name__
    return [hex(key)] if isinstance(key, int) else key
