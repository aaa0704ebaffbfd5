"""Merging module flags and other named metadata."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from llparse.diagnostics import LinkError
from llparse.ir.contents.arrays import behavior_number, decode_flag
from llparse.ir.meta.metadata import DINode, MDTuple, Node
from llparse.ir.operands.constants import ConstantInt
from llparse.spec.linking import APPENDS_DISTINCTLY, upgraded_behavior


class Equality:
    """Gives one key to the nodes that LLVM would merge."""

    def __init__(self, replacements: Iterable[tuple[Hashable, Hashable]] = ()) -> None:
        """`replacements` pairs each global that is about to be replaced with its replacement."""
        self._keys: dict[Hashable, Hashable] = dict(replacements)
        self._numbers: dict[Hashable, object] = {}

    def key(self, item: Any) -> Hashable:
        if not isinstance(item, Node):
            return item  # type: ignore[no-any-return]
        waiting = [(item, False)]
        while waiting:
            node, is_ready = waiting.pop()
            if is_ready:
                self._keys[node] = self._numbers.setdefault(self._contents(node), node)
            elif node not in self._keys:
                self._keys[node] = node  # for good if it is distinct, and to end a cycle if not
                if not node._distinct:
                    waiting.append((node, True))
                    waiting += ((part, False) for part in node._parts() if isinstance(part, Node))
        return self._keys[item]

    def _contents(self, node: Node) -> tuple[type, frozenset[Any]]:
        values = node._loaded()
        pairs = values.items() if isinstance(node, DINode) else enumerate(values)
        return node.__class__, frozenset((at, self._keys.get(each, each)) for at, each in pairs)

    def new_among(self, known: Iterable[Any], items: Iterable[Any]) -> list[Any]:
        fresh = {self.key(each): each for each in items}
        for each in known:
            fresh.pop(self.key(each), None)
        return list(fresh.values())


def merged_flags(
    mine: list[Any], theirs: list[Any], release: int, warnings: list[str]
) -> list[Any]:
    """Return the nodes of `!llvm.module.flags`. Those that stay as they are are the same nodes."""
    same = Equality()
    merged = list(mine)
    places = {flag.name: at for at, node in enumerate(mine) if (flag := _plain_flag(node))}
    lonely = set(places)
    appended = set()  # LLVM makes their values distinct, so they meet no requirement
    for node in theirs:
        if (flag := _plain_flag(node)) is None:
            known = {same.key(_requirement(each)) for each in merged if not _plain_flag(each)}
            if same.key(_requirement(node)) not in known:
                merged.append(node)
        elif flag.name in places:
            at = places[flag.name]
            merged[at] = _merged(merged[at], node, release, same, warnings)
            lonely.discard(flag.name)
            is_appended = _behavior(merged[at], release).startswith("append")
            if is_appended and APPENDS_DISTINCTLY.holds_in(release):
                appended.add(flag.name)
        else:
            places[flag.name] = len(merged)
            merged.append(node)
            lonely.update([flag.name] * bool(mine))
    for name in lonely:  # to `min`, a flag that one module lacks is zero
        node = merged[places[name]]
        if _behavior(node, release) == "min" and isinstance(node[2], ConstantInt) and node[2].value:
            merged[places[name]] = MDTuple(
                [behavior_number("min"), name, ConstantInt(node[2].type, 0)]
            )
    for flag in filter(None, map(decode_flag, merged)):
        if flag.behavior == "require" and isinstance(flag.value, MDTuple) and len(flag.value) == 2:
            name, wanted = flag.value
            is_plain = name in places and name not in appended
            if not is_plain or same.key(merged[places[name]][2]) != same.key(wanted):
                raise LinkError(f"the flag '{flag.name}' requires '{name}' to be {wanted}")
    return merged


def _requirement(node: Node) -> object:
    """Two `require` flags that ask for the same are one, whatever their names."""
    flag = decode_flag(node)
    return flag.value if flag else node


def _plain_flag(node: Any) -> Any:
    flag = decode_flag(node)
    return flag if flag and flag.behavior != "require" else None


def _behavior(node: Any, release: int) -> str:
    flag = _plain_flag(node)
    return upgraded_behavior(flag.name, flag.behavior, release)


def _merged(mine: Any, theirs: Any, release: int, same: Equality, warnings: list[str]) -> Any:
    (_, name, my_value), their_value = mine, theirs[2]
    my_behavior, their_behavior = _behavior(mine, release), _behavior(theirs, release)
    behaviors = {my_behavior, their_behavior}
    differs = same.key(my_value) != same.key(their_value)
    conflict = f"the flag '{name}' is {my_value} in one module and {their_value} in the other"
    if "override" in behaviors and len(behaviors) == 2:
        return mine if my_behavior == "override" else theirs
    if len(behaviors) == 2 and behaviors not in ({"warning", "max"}, {"warning", "min"}):
        raise LinkError(
            f"the flag '{name}' has two behaviors, '{my_behavior}' and '{their_behavior}'"
        )
    if differs and behaviors & {"error", "override"}:
        raise LinkError(conflict)
    if differs and "warning" in behaviors:
        warnings.append(conflict)
    behavior = min(behaviors)  # `warning` gives way
    value: ConstantInt | MDTuple
    if behavior in ("max", "min"):
        if not (isinstance(my_value, ConstantInt) and isinstance(their_value, ConstantInt)):
            raise LinkError(f"the flag '{name}' needs integers")
        value = (max if behavior == "max" else min)(my_value, their_value, key=lambda v: v.unsigned)
    elif behavior.startswith("append"):
        if not (isinstance(my_value, MDTuple) and isinstance(their_value, MDTuple)):
            raise LinkError(f"the flag '{name}' needs tuples")
        added = their_value if behavior == "append" else same.new_among(my_value, their_value)
        value = MDTuple([*my_value, *added]) if added else my_value
    else:
        return mine
    if value is my_value and behavior == my_behavior:
        return mine
    return MDTuple([behavior_number(behavior), name, value])
