"""The keyword arguments of a snippet."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from numbers import Real
from operator import index, is_
from typing import SupportsIndex, TypeVar, cast

from llparse.ir.core.objects import Printable
from llparse.ir.operands.constants import ConstantFloat, ConstantInt
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import Type
from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, unescape
from llparse.syntax.shorthand import BindingKind, Roles, item_name

SCALARS = (ConstantInt, ConstantFloat, GlobalValue)
"""Constants that have no parts. Most instructions are the same whichever of them is an operand."""

_Bound = TypeVar("_Bound")
_NAME = re.compile(
    rf"(?P<sigil>[%@$!])(?P<name>[-\w$.\\]+|(?<!!){STRING})|(?P<label>[-\w$.]+|{STRING}):"
    rf"|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}"
)


@lru_cache(maxsize=1024)
def mentions_in(text: str) -> tuple[tuple[str, str], ...]:
    """Return the sigil and the name of each mention that a binding could be for."""
    found = (each for each in _NAME.finditer(text) if each.lastgroup)
    return tuple((e["sigil"] or "", unescape((e["name"] or e["label"]).strip('"'))) for e in found)


def make_plain(bindings: dict[str, _Bound]) -> bool:
    """Turn iterables into lists, and NumPy's numbers into Python's. Tell if there were any."""
    changed = {name: new for name, old in bindings.items() if (new := _plain(old)) is not old}
    bindings.update(cast("dict[str, _Bound]", changed))
    return bool(changed)


def _plain(value: object) -> object:
    if isinstance(value, (Printable, str, bytes, int, float, Mapping, set, frozenset)):
        return value
    if isinstance(value, (bytearray, memoryview)):
        return bytes(value)
    if isinstance(value, Iterable):
        given = list(value)
        items = list(map(_plain, given))
        is_plain = isinstance(value, (list, tuple)) and all(map(is_, items, given))
        return value if is_plain else items
    if isinstance(value, SupportsIndex):
        return index(value)
    return float(value) if isinstance(value, Real) else value


def with_items(bindings: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """Yield each binding. The items of a list follow it, as `args[0]` and so on."""
    for name, value in bindings.items():
        yield name, value
        if isinstance(value, (list, tuple)):
            yield from with_items({item_name(name, at): each for at, each in enumerate(value)})


def roles_in(text: str, bindings: Mapping[str, object], is_type: Callable[[str], bool]) -> Roles:
    """`is_type` tells the names of the module's own types."""
    roles: dict[str, BindingKind | tuple[BindingKind, ...]] = {}
    for sigil, name in mentions_in(text):
        bound = bindings.get(name, name)
        if sigil != "%":
            continue
        if isinstance(bound, (list, tuple)):
            roles[name] = tuple(_role(each, is_type) for each in bound)
        elif (role := _role(bound, is_type)) != "value":
            roles[name] = role
    return tuple(roles.items())


def _role(bound: object, is_type: Callable[[str], bool]) -> BindingKind:
    if isinstance(bound, Type) or (isinstance(bound, str) and is_type(bound)):
        return "type"
    if isinstance(bound, (list, tuple)):
        return "pair"
    return "integer" if isinstance(bound, int) else "value"
