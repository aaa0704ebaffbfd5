"""Tuples, with cycles and duplicates, and the lists and attachments that refer to them."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.testing.generator import types
from llparse.testing.generator.constants import typed_constant
from llparse.testing.generator.draft import Draft


def define_nodes(draft: Draft, seeds: Sequence[int]) -> None:
    """Whether LLVM merges equal cycles depends on the order of the text, so none are equal."""
    dice = draft.dice
    bodies: list[str] = []
    unique = {draft.number("!"): seed for seed in seeds[::2]}
    draft.nodes = list(unique)
    for seed in seeds[1::2]:
        dice.seed(seed)
        bodies.append(dice.choice(bodies) if bodies and dice.chance(0.3) else _tuple(draft))
        draft.nodes.append(draft.define(dice.maybe("distinct ") + bodies[-1]))
    for reference, seed in unique.items():
        dice.seed(seed)
        operands = [f'!"{reference}"', *(_operand(draft, 2) for _ in dice.times(3))]
        draft.define(f"{dice.maybe('distinct ')}!{{{', '.join(operands)}}}", reference)
    names = [dice.metadata_name() for _ in range(2)]
    for _ in dice.times(3, bool(seeds)):
        operands = [dice.choice(draft.nodes) for _ in dice.times(len(seeds))]
        draft.statements.append(f"!{dice.choice(names)} = !{{{', '.join(operands)}}}")


def _tuple(draft: Draft, depth: int = 2) -> str:
    return f"!{{{', '.join(_operand(draft, depth) for _ in draft.dice.times(3))}}}"


def _operand(draft: Draft, depth: int) -> str:
    dice = draft.dice
    match dice.randrange(8):
        case 0:
            return "null"
        case 1:
            return f"!{dice.string(dice.one(b'', b'a', dice.data(), bytes(1)))}"
        case 2:
            # llvm-dis may leave out the definition of a struct that only metadata mentions.
            type = dice.one(types.any_integer, types.any_float)(draft)
            return typed_constant(draft, type) if type != types.I64 else "i64 0"
        case 3 if draft.symbols:
            symbol = dice.choice(draft.symbols)
            return f"{symbol.type} {symbol.reference}"
        case 4 if depth:
            return _tuple(draft, depth - 1)
    return dice.choice(draft.nodes) if draft.nodes else "!{}"


def attachments(draft: Draft, probability: float = 0.15) -> list[str]:
    """Return attachments of kinds that LLVM gives no meaning."""
    dice = draft.dice
    if not dice.chance(probability):
        return []
    kinds = dice.some(draft.kinds, 3, 1)
    return [f"!{kind} {dice.one(*draft.nodes, _tuple(draft, 0))}" for kind in kinds]
