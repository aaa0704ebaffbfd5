"""Types."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from llparse.testing.generator.dice import FLOATS, Names
from llparse.testing.generator.draft import Draft, Type

VOID = Type("void", "void")


def integer(width: int) -> Type:
    return Type("int", f"i{width}", width)


def floating(name: str) -> Type:
    return Type("float", name, 1 + sum(FLOATS[name]))


I1, I8, I32, I64 = map(integer, (1, 8, 32, 64))


def _composite(
    kind: str, template: str, parts: Sequence[Type], size: int = 0, is_packed: bool = False
) -> Type:
    key = template % tuple(part.key for part in parts)
    return Type(kind, key, size, tuple(parts), is_packed, template % tuple(map(str, parts)))


def pointer(draft: Draft, pointee: Type, space: int = 0) -> Type:
    suffix = f" addrspace({space})" if space else ""
    if draft.is_typed:
        return _composite("pointer", f"%s{suffix}*", [pointee], space)
    spelling = "" if space else draft.dice.maybe("ptr addrspace(0)", 0.1)
    return Type("pointer", f"ptr{suffix}", space, spelling=spelling)


def array(length: int, element: Type) -> Type:
    return _composite("array", f"[{length} x %s]", [element], length)


def vector(length: int, element: Type, kind: str = "vector") -> Type:
    scale = "vscale x " * (kind == "scalable")
    return _composite(kind, f"<{scale}{length} x %s>", [element], length)


def struct(fields: Sequence[Type], is_packed: bool = False) -> Type:
    body = "{" + ",".join(["%s"] * len(fields)) + "}"
    return _composite("struct", f"<{body}>" if is_packed else body, fields, is_packed=is_packed)


def function(result: Type, params: Sequence[Type], is_vararg: bool) -> Type:
    template = ", ".join(["%s"] * len(params) + ["..."] * is_vararg)
    return _composite("function", f"%s ({template})", [result, *params], is_vararg)


def is_vector(type: Type) -> bool:
    return type.kind in ("vector", "scalable")


def scalar_of(type: Type) -> Type:
    return type.parts[0] if is_vector(type) else type


def shaped_like(type: Type, element: Type) -> Type:
    return vector(type.size, element, type.kind) if is_vector(type) else element


def members(type: Type) -> tuple[Type, ...]:
    return type.parts if type.kind == "struct" else type.parts * type.size


def any_integer(draft: Draft) -> Type:
    return integer(draft.dice.one(1, 8, 8, 16, 32, 32, 32, 64, 64, 3, 24, 65, 128, 300))


def any_float(draft: Draft) -> Type:
    names = [name for name in FLOATS if name != "bfloat" or draft.release >= 11]
    return floating(draft.dice.one("float", "double", *names))


def any_space(draft: Draft) -> int:
    return draft.dice.one(0, 0, 0, 0, 0, 1, 3, 2**24 - 1)


def any_pointer(draft: Draft, depth: int = 1) -> Type:
    dice = draft.dice
    if draft.symbols and dice.chance():
        return dice.choice(draft.symbols).type
    is_named = draft.named_types and dice.chance(0.3)
    pointee = dice.choice(draft.named_types) if is_named else any_type(draft, depth - 1)
    return pointer(draft, pointee, any_space(draft))


def any_scalar(draft: Draft, depth: int = 1) -> Type:
    if depth >= 0 and draft.dice.chance(0.25):
        return any_pointer(draft, depth)
    return draft.dice.one(any_integer, any_float)(draft)


def any_shape(draft: Draft, element: Type) -> Type:
    """Return a scalar type, or a vector of it."""
    if draft.dice.chance(0.7):
        return element
    # Releases 9 to 13 have scalable vectors, but lose track of them in many instructions.
    kinds = ("vector", "vector", *draft.since(14, "scalable"))
    return vector(draft.dice.one(1, 2, 4), element, draft.dice.one(*kinds))


def any_aggregate(draft: Draft, depth: int = 2) -> Type:
    dice = draft.dice
    named = [each for each in draft.named_types if each.kind == "struct"]
    if named and dice.chance(0.4):
        return dice.choice(named)
    if dice.chance():
        return array(dice.randint(0, 4), I8 if dice.chance(0.3) else any_type(draft, depth - 1))
    return struct([any_type(draft, depth - 1) for _ in dice.times(3)], dice.chance(0.2))


def any_type(draft: Draft, depth: int = 2) -> Type:
    """Return a type with a fixed size."""
    dice = draft.dice
    if depth > 0 and dice.chance(0.35):
        return any_aggregate(draft, depth)
    if dice.chance(0.15):
        return vector(dice.randint(1, 4), any_scalar(draft, depth))
    return any_scalar(draft, depth)


def any_signature(draft: Draft) -> Type:
    dice = draft.dice
    result = VOID if dice.chance(0.3) else any_type(draft, 1)
    return function(result, [any_type(draft, 1) for _ in dice.times(4)], dice.chance(0.2))


def struct_definitions(draft: Draft, seeds: Sequence[int]) -> list[str]:
    """Make a named or numbered struct for each seed. They may point to each other in cycles."""
    dice, names = draft.dice, Names(draft.dice)
    for at, seed in enumerate(seeds):
        dice.seed(seed)
        name = str(len(seeds) - at) if dice.chance(0.3) else dice.name(names.fresh())
        draft.named_types.append(Type("opaque", f"%{name}"))
    definitions = []
    for at, seed in enumerate(seeds):
        dice.seed(seed + 1)
        shell, body = draft.named_types[at], Type("opaque", "opaque")
        if dice.chance(0.85):
            body = struct([any_type(draft, 1) for _ in dice.times(4)], dice.chance(0.2))
            draft.named_types[at] = replace(body, key=shell.key, spelling="")
        definitions.append(f"{shell} = type {body}")
    return dice.shuffled(definitions)
