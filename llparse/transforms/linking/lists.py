"""Merging module flags and other named metadata."""

from __future__ import annotations

from llparse import ir
from llparse.ir.contents.flags import behavior_number, decode_flag
from llparse.ir.core.comparison import new_among, would_merge
from llparse.ir.meta.metadata import Metadata
from llparse.messages import LinkError
from llparse.spec.linking import APPENDS_DISTINCTLY, upgraded_behavior

FlagNode = ir.Node | ir.DIExpression


def merged_flags(
    mine: list[FlagNode], theirs: list[FlagNode], release: int, warnings: list[str]
) -> list[FlagNode]:
    """Return the nodes of `!llvm.module.flags`. Those that stay as they are are the same nodes."""
    merged = list(mine)
    places = {flag.name: at for at, node in enumerate(mine) if (flag := _plain_flag(node))}
    lonely = set(places)
    appended = set()  # LLVM makes their values distinct, so they meet no requirement
    for node in theirs:
        if (flag := _plain_flag(node)) is None:
            known = (_requirement(each) for each in merged if not _plain_flag(each))
            if new_among(known, [_requirement(node)]):
                merged.append(node)
        elif flag.name in places:
            at = places[flag.name]
            merged[at] = _merged(merged[at], node, release, warnings)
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
        value = _flag(node).value
        if _behavior(node, release) == "min" and isinstance(value, ir.ConstantInt) and value.value:
            merged[places[name]] = ir.MDTuple(
                [behavior_number("min"), name, ir.ConstantInt(value.type, 0)]
            )
    for flag in filter(None, map(decode_flag, merged)):
        if (
            flag.behavior == "require"
            and isinstance(flag.value, ir.MDTuple)
            and len(flag.value) == 2
        ):
            key, wanted = flag.value
            place = places.get(key) if isinstance(key, str) and key not in appended else None
            if place is None or not would_merge(_flag(merged[place]).value, wanted):
                raise LinkError(f"the flag '{flag.name}' requires '{key}' to be {wanted}")
    return merged


def _requirement(node: FlagNode) -> Metadata:
    """Two `require` flags that ask for the same are one, whatever their names."""
    flag = decode_flag(node)
    return flag.value if flag else node


def _flag(node: FlagNode) -> ir.ModuleFlag:
    flag = decode_flag(node)
    assert flag is not None
    return flag


def _plain_flag(node: FlagNode) -> ir.ModuleFlag | None:
    flag = decode_flag(node)
    return flag if flag and flag.behavior != "require" else None


def _behavior(node: FlagNode, release: int) -> str:
    flag = _flag(node)
    return upgraded_behavior(flag.name, flag.behavior, release)


def _merged(mine: FlagNode, theirs: FlagNode, release: int, warnings: list[str]) -> FlagNode:
    (name, my_value, _), their_value = _flag(mine), _flag(theirs).value
    my_behavior, their_behavior = _behavior(mine, release), _behavior(theirs, release)
    behaviors = {my_behavior, their_behavior}
    differs = not would_merge(my_value, their_value)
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
    value: ir.ConstantInt | ir.MDTuple
    if behavior in ("max", "min"):
        if not (isinstance(my_value, ir.ConstantInt) and isinstance(their_value, ir.ConstantInt)):
            raise LinkError(f"the flag '{name}' needs integers")
        value = (max if behavior == "max" else min)(my_value, their_value, key=lambda v: v.unsigned)
    elif behavior.startswith("append"):
        if not (isinstance(my_value, ir.MDTuple) and isinstance(their_value, ir.MDTuple)):
            raise LinkError(f"the flag '{name}' needs tuples")
        added = their_value if behavior == "append" else new_among(my_value, their_value)
        value = ir.MDTuple([*my_value, *added]) if added else my_value
    else:
        return mine
    if value is my_value and behavior == my_behavior:
        return mine
    return ir.MDTuple([behavior_number(behavior), name, value])
