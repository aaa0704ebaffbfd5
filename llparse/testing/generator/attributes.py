"""Attributes and their groups."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from llparse.spec.attributes import ATTRIBUTES
from llparse.testing.generator import types
from llparse.testing.generator.draft import Draft, Type

# At most one of each line goes on a function, since the verifier refuses some pairs.
_EXCLUSIVE = (
    ("alwaysinline", "noinline", "noinline optnone", "optsize minsize", "optdebug"),
    ("ssp", "sspreq", "sspstrong"),
    ("hot", "cold"),
    ("sanitize_realtime", "sanitize_realtime_blocking"),
    (
        *("readnone", "readonly", "writeonly", "argmemonly", "inaccessiblememonly"),
        *("readonly argmemonly", "inaccessiblemem_or_argmemonly writeonly"),
    ),
)
# Valid only in company that is not generated, or unreadable to llvm-dis.
_LEFT_OUT = ("builtin", "jumptable", "naked", "speculatable", "strictfp", "hybrid_patchable")
_SPOKEN_FOR = {*_LEFT_OUT, *" ".join(map(" ".join, _EXCLUSIVE)).split()}
_PLAIN = [
    row.name
    for row in ATTRIBUTES.values()
    if row.argument == "none" and "f" in row.on and row.name not in _SPOKEN_FOR
]
_ACCESSES = ("none", "read", "write", "readwrite")
_CLASSES = "nan snan qnan inf ninf pinf norm nnorm pnorm sub nsub psub zero nzero pzero all"
_CAPTURED = ("address", "address_is_null", "provenance", "read_provenance")


def _known(draft: Draft, choices: Sequence[str]) -> list[str]:
    return [
        each
        for each in choices
        if all(ATTRIBUTES[name].since <= draft.release for name in each.split())
        and (each, draft.release) != ("noprofile", 12)  # llvm-dis cannot read it
    ]


def _strings(draft: Draft) -> list[str]:
    dice = draft.dice
    keys = dict.fromkeys(dice.unescaped_data() for _ in range(dice.one(0, 0, 0, 1, 3)))
    return [dice.string(key) + dice.one("", '=""', f"={dice.string()}") for key in keys]


def function_attributes(draft: Draft, is_call: bool = False) -> str:
    """Return attributes, written in place, in a group, or both."""
    dice = draft.dice
    if dice.chance(0.3):
        return ""
    found = dice.some(_known(draft, _PLAIN), dice.one(1, 2, 12)) + _strings(draft)
    choices = [each for line in _EXCLUSIVE if (each := _known(draft, line))]
    if draft.release >= 16 and dice.chance(0.4):
        found.append(_memory(draft))
        choices = choices[:-1]
    found += [dice.choice(line) for line in dice.some(choices, 2)]
    if not is_call:
        tables = ("uwtable", *draft.since(15, "uwtable(sync)", "uwtable(async)"))
        ranges = ("vscale_range(2)", "vscale_range(1, 16)", "vscale_range(4,0)")
        lines = (tables, *draft.since(13, ranges))
        found += [dice.choice(line) for line in lines if dice.chance(0.2)]
    found = dice.shuffled(found)
    cut = dice.one(0, len(found), len(found) // 2)
    inline, grouped = found[:cut], found[cut:]
    if grouped:
        if not is_call:
            grouped.append(dice.maybe("alignstack=16", 0.1))
        inline.append(group(draft, grouped))
    return " ".join(dice.shuffled(inline))


def group(draft: Draft, attributes: Iterable[str]) -> str:
    reference = draft.number("#")
    draft.statements.append(f"attributes {reference} = {{{' '.join(attributes)}}}")
    return reference


def variable_attributes(draft: Draft) -> str:
    strings = _strings(draft)
    return group(draft, strings) if strings and draft.dice.chance() else " ".join(strings)


def _memory(draft: Draft) -> str:
    dice = draft.dice
    places = dice.some(("argmem", "inaccessiblemem", *draft.since(21, "errnomem")))
    effects = [f"{place}: {dice.choice(_ACCESSES)}" for place in places]
    default = [dice.choice(_ACCESSES)] * (not effects or dice.chance())
    return f"memory({', '.join(default + effects)})"


def value_attributes(draft: Draft, type: Type, is_result: bool = False) -> str:
    dice = draft.dice
    if type == types.VOID or dice.chance():
        return ""
    choices = [*draft.since(11, "noundef"), *_strings(draft)]
    if type.kind == "int":
        choices += [dice.one("signext", "zeroext"), "inreg"]
        low, high = dice.bits(type.size), dice.bits(type.size)
        if low != high:
            choices += draft.since(19, f"range({type} {low}, {high})")
    elif type.kind == "float":
        classes = dice.one(" ".join(dice.some(_CLASSES.split(), 5, 1)), dice.randint(1, 1023))
        choices += draft.since(17, f"nofpclass({classes})")
    elif type.kind == "pointer":
        size = dice.randint(1, 2**40)
        align = dice.one("align %d", *draft.since(13, "align(%d)")) % dice.alignment()
        choices += ["nonnull", "noalias", dice.one("dereferenceable", "dereferenceable_or_null")]
        choices[-1] += f"({size})"
        choices += [align] if is_result else _pointer_parameter(draft, type, align)
    return " ".join(dice.some(choices, 5))


def _pointer_parameter(draft: Draft, type: Type, align: str) -> list[str]:
    dice = draft.dice
    captured = ", ".join(dice.some(_CAPTURED)) or "none"
    returned = dice.maybe(f", ret: {', '.join(dice.some(_CAPTURED)) or 'none'}")
    choices = [
        dice.one("nocapture", *draft.since(21, f"captures({captured}{returned})")),
        dice.one("readonly", "readnone", "writeonly"),
        *draft.since(10, "nofree"),
        *draft.since(18, "dead_on_unwind"),
        *draft.since(19, "initializes((-4, 0), (8,16))"),
    ]
    pointee = type.parts[0] if draft.is_typed else types.any_type(draft, 1)
    if pointee.kind in ("opaque", "function") or draft.release < 12 or dice.chance():
        return [*choices, align]
    # llvm-dis 14 copies `byval` from a function to its calls.
    return [*choices, f"{dice.one('byref', *draft.since(15, 'byval'))}({pointee})"]
