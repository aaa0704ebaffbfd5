"""Constants, and the constant expressions that LLVM does not fold."""

from __future__ import annotations

from llparse.testing.generator import types
from llparse.testing.generator.draft import Draft, Type


def typed_constant(draft: Draft, type: Type) -> str:
    return f"{type} {constant(draft, type)}"


def constant(draft: Draft, type: Type) -> str:
    dice = draft.dice
    if type.kind == "scalable" or dice.chance(0.12):
        return dice.one("zeroinitializer", *draft.undefined)
    if type.kind == "float":
        return dice.floating(type.key, draft.release)
    if type.kind == "pointer":
        return _address(draft, type)
    if type.kind != "int":
        return _aggregate(draft, type)
    if type == types.I64 and draft.symbols and dice.chance(0.3):
        return _arithmetic(draft)
    return dice.integer(type.size)


def _aggregate(draft: Draft, type: Type) -> str:
    dice = draft.dice
    if type.kind == "array" and type.parts[0] == types.I8 and dice.chance():
        data = bytes(dice.bits(8) for _ in range(type.size))
        return f"c{dice.string(data)}"
    if type.kind == "vector" and str(type.parts[0]).startswith("{"):
        return "zeroinitializer"  # LLVM would take `<{` for a packed struct
    elements = [typed_constant(draft, each) for each in types.members(type)]
    if dice.chance(0.15):
        blank = dice.some(("zeroinitializer", *draft.undefined), 2, 1)
        elements = [f"{each} {dice.choice(blank)}" for each in types.members(type)]
    elif type.kind != "struct" and elements and dice.chance(0.3):
        if type.kind == "vector" and draft.release >= 18 and dice.chance():
            return f"splat ({elements[0]})"
        elements = elements[:1] * type.size
    brackets = {"array": "[%s]", "vector": "<%s>", "struct": "<{%s}>" if type.is_packed else "{%s}"}
    return brackets[type.kind] % ", ".join(elements)


def _address(draft: Draft, type: Type) -> str:
    dice = draft.dice
    exact = [each for each in draft.symbols if each.type == type]
    if dice.chance(0.1):
        return f"inttoptr (i64 {dice.randint(1, 4096)} to {type})"
    if not exact:
        if draft.symbols and not draft.is_typed and dice.chance():
            other = dice.choice(draft.symbols)
            return f"addrspacecast ({other.type} {other.reference} to {type})"
        return "null"
    symbol = dice.choice(exact)
    if draft.is_typed or dice.chance(0.7):
        return symbol.reference
    flags = dice.one("inbounds", *draft.since(19, "", "nuw", "nusw", "nuw nusw inbounds"))
    return f"getelementptr {flags} (i8, {type} {symbol.reference}, i64 {dice.randint(1, 99)})"


def _arithmetic(draft: Draft) -> str:
    dice = draft.dice
    first, *others = (
        f"ptrtoint ({each.type} {each.reference} to i64)" for each in dice.some(draft.symbols, 2, 1)
    )
    if others:
        return f"sub (i64 {first}, i64 {others[0]})"
    flags = " ".join(dice.some(("nuw", "nsw")))
    return dice.one(first, f"add {flags} (i64 {first}, i64 {dice.randint(1, 99)})")
