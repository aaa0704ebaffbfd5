"""Checks on types. Each takes linear time, however the structs refer to each other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from llparse.graphs import reachable
from llparse.ir.typesystem.datalayout import target_layout_type
from llparse.ir.typesystem.types import (
    X86_AMX,
    ArrayType,
    NamedStruct,
    StructType,
    TargetType,
    Type,
    VectorType,
)
from llparse.spec import checks
from llparse.spec.layouts import releases_allowing
from llparse.spec.releases import RELEASES, TARGET_TYPES
from llparse.verifier.problems import Caret, Problem, Problems


def _members(type: Type) -> Sequence[Type]:
    return type._parts() if isinstance(type, (StructType, ArrayType)) else ()


def stored_types(type: Type) -> Iterator[Type]:
    """Yield a type, and those that a value of it holds without a pointer."""
    return reachable([type], _members)


def is_scalable(type: Type) -> bool:
    return any(isinstance(each, VectorType) and each.scalable for each in stored_types(type))


def self_containing(types: Iterable[Type]) -> Iterator[NamedStruct]:
    """Yield one struct of each cycle that these types lead to."""
    is_open: dict[Type, bool] = {}
    waiting = [(each, False) for each in reversed(list(types))]
    path: list[NamedStruct] = []
    while waiting:
        type, is_leaving = waiting.pop()
        if is_leaving:
            is_open[type] = False
            del path[len(path) - isinstance(type, NamedStruct) :]
        elif is_open.get(type):
            yield path[-1]
        elif type not in is_open:
            is_open[type] = True
            path += [type] if isinstance(type, NamedStruct) else []
            waiting += ((type, True), *((member, False) for member in _members(type)))


def has_size(type: Type) -> bool:
    return type.is_sized and not any(self_containing([type]))


def target_type_problems(type: Type, use: str) -> Problems:
    """Check the target extension types within the type of a "global" or a "local" variable."""
    for target in (each for each in stored_types(type) if isinstance(each, TargetType)):
        is_old_rule = use == "global" and target is type
        since = TARGET_TYPES.since if is_old_rule else checks.NESTED_TARGET_TYPES.since
        allowing = releases_allowing(use, target.name)
        if refusing := [n for n in RELEASES if n >= since and n not in allowing]:
            rule = checks.Rule(refusing[0], refusing[-1])
            yield Problem(f"a {use} variable cannot hold '{target}'", "target", rule)


def storage_problems(type: Type, what: str) -> Problems:
    """Check that a type can be kept in memory, in the ways that parsing has not checked."""
    for rule in _unsized_in(type):
        yield Problem(f"{what} needs a type with a size, and '{type}' has none", rule=rule)


def _unsized_in(type: Type) -> Iterator[checks.Rule]:
    """Yield the ranges of releases for which a type has no size."""
    if not has_size(type):
        yield checks.ALWAYS
    for target in (each for each in stored_types(type) if isinstance(each, TargetType)):
        if lacking := [n for n in RELEASES if target_layout_type(target, n) is None]:
            yield checks.Rule(lacking[0], lacking[-1])
    if _members(type) and is_scalable(type):
        for each in stored_types(type):
            members = _members(each)
            if any(isinstance(member, VectorType) and member.scalable for member in members):
                if isinstance(each, ArrayType):
                    yield checks.SCALABLE_ARRAYS
                elif len(set(members)) == 1:
                    yield checks.SCALABLE_STRUCTS
                else:
                    yield checks.ALWAYS


def intrinsic_only(verb: str, type: Type, at: Caret = None) -> Problem:
    """Say that an ordinary function cannot "take" or "return" a type."""
    rule = checks.AMX_USES if type is X86_AMX else checks.ALWAYS
    return Problem(f"only an intrinsic can {verb} '{type}'", at, rule)


def is_opaque_struct(type: Type) -> bool:
    return isinstance(type, StructType) and type.is_opaque
