"""Globals, and the module that holds them."""

from __future__ import annotations

from typing import NamedTuple

from llparse.testing.generator import types
from llparse.testing.generator.attributes import (
    function_attributes,
    value_attributes,
    variable_attributes,
)
from llparse.testing.generator.bodies import Body
from llparse.testing.generator.constants import constant, typed_constant
from llparse.testing.generator.debuginfo import DebugInfo
from llparse.testing.generator.dice import Dice, commas, words
from llparse.testing.generator.draft import Draft, Symbol
from llparse.testing.generator.metadata import attachments, define_nodes
from llparse.testing.generator.operations import any_convention

_LAYOUTS = ("", "e-i64:64-f80:128-n8:16:32:64-S128", "E-p:32:32-p1:16:16-i16:32-f64:32:64-v64:32")
_LINKAGES = ("", "", "private", "internal", "weak", "weak_odr", "linkonce", "linkonce_odr")
_SELECTIONS = ("any", "exactmatch", "largest", "samesize")
_THREAD_LOCALS = ("thread_local", "thread_local(localdynamic)", "thread_local( localexec )")


class Recipe(NamedTuple):
    """A module's release, the seed of what concerns all of it, and a seed for each entity."""

    release: int
    seed: int
    structs: list[int]
    variables: list[int]
    declarations: list[int]
    definitions: list[int]
    aliases: list[int]
    nodes: list[int]
    debug_nodes: list[int]


def write_module(recipe: Recipe) -> str:
    draft = Draft(recipe.release, recipe.seed)
    dice = draft.dice
    header = _header(draft)
    structs = types.struct_definitions(draft, recipe.structs)
    _declare_symbols(draft, recipe)
    define_nodes(draft, recipe.nodes)
    debug_info = DebugInfo(draft, recipe.debug_nodes) if len(recipe.debug_nodes) > 2 else None
    writers = {"variable": _variable, "alias": _alias}
    symbols = []
    for symbol in draft.symbols:
        dice.seed(symbol.seed + 1)
        symbols.append(writers.get(symbol.kind, _function)(draft, symbol, debug_info))
    dice.seed(recipe.seed + 1)
    if debug_info:
        debug_info.finish()
    # LLVM sorts attachments by where their kinds first appear. This is first in any order of text.
    kinds = commas("@llvm.kinds = external global i8", *(f"!{kind} !{{}}" for kind in draft.kinds))
    rest = _interleaved(dice, symbols, draft.statements)
    return "\n".join([*header, *structs, kinds, *rest, ""])


def _header(draft: Draft) -> list[str]:
    dice = draft.dice
    lines = [
        dice.maybe(f"source_filename = {dice.string()}"),
        dice.maybe(f'target datalayout = "{dice.choice(_LAYOUTS)}"', 0.6),
        dice.maybe('target triple = "unknown-unknown-unknown"'),
    ]
    # No blank line, which llvm-dis prints in a way that loses it.
    texts = (b"a" + dice.data().replace(b"\n", b"\na") for _ in range(dice.one(0, 0, 0, 2)))
    assembly = [f"module asm {dice.string(text)}" for text in texts]
    return dice.shuffled(filter(None, lines)) + assembly


def _interleaved(dice: Dice, ordered: list[str], others: list[str]) -> list[str]:
    """Numbered globals have to stay in order. All else may stand anywhere."""
    turns = dice.shuffled([True] * len(ordered) + [False] * len(others))
    in_order, shuffled = iter(ordered), iter(dice.shuffled(others))
    return [next(in_order if turn else shuffled) for turn in turns]


def _declare_symbols(draft: Draft, recipe: Recipe) -> None:
    dice = draft.dice
    for kind, seeds in (
        ("declaration", recipe.declarations),
        ("definition", recipe.definitions),
        ("variable", recipe.variables),
    ):
        for seed in seeds:
            dice.seed(seed)
            is_variable = kind == "variable"
            value_type = types.any_type(draft) if is_variable else types.any_signature(draft)
            type = types.pointer(draft, value_type, types.any_space(draft) * is_variable)
            is_defined = dice.chance(0.85) if is_variable else kind == "definition"
            draft.symbols.append(Symbol(kind, seed, _name(draft), value_type, type, "", is_defined))
    targets = [each for each in draft.symbols if each.is_defined]
    for seed in recipe.aliases if targets else ():
        dice.seed(seed)
        target = dice.choice(targets)
        draft.symbols.append(Symbol("alias", seed, _name(draft), target.value_type, target.type))
    dice.shuffle(draft.symbols)
    number = 0
    for symbol in draft.symbols:
        if symbol.name is None:
            number += draft.release >= 19 and dice.chance(0.2)
            symbol.reference, number = f"@{number}", number + 1
        else:
            symbol.reference = f"@{dice.name(symbol.name)}"


def _name(draft: Draft) -> bytes | None:
    return draft.global_names.fresh() if draft.dice.chance(0.8) else None


def _binding(draft: Draft, symbol: Symbol) -> tuple[str, str]:
    """Return the linkage, and the words that follow it."""
    dice = draft.dice
    if symbol.is_defined:
        linkage = dice.choice(_LINKAGES)
    else:
        linkage = dice.one("external", "extern_weak", *[""] * (symbol.kind != "variable"))
    is_local = linkage in ("private", "internal")
    visibility = dice.one("", "", "default", *() if is_local else ("hidden", "protected"))
    storage = dice.maybe("dllexport", 0.1) * (not is_local and not visibility)
    return linkage, words(dice.one("", "", "dso_local", "dso_preemptable"), visibility, storage)


def _unnamed_addr(draft: Draft) -> str:
    return draft.dice.one("", "", "unnamed_addr", "local_unnamed_addr")


def _comdat(draft: Draft, symbol: Symbol, linkage: str) -> str:
    dice = draft.dice
    if not symbol.is_defined or dice.chance(0.75):
        return ""
    if draft.comdats and dice.chance():
        return f"comdat(${dice.name(dice.choice(draft.comdats))})"
    is_own = symbol.name and linkage != "private" and dice.chance()
    name = symbol.name if symbol.name and is_own else draft.global_names.fresh()
    draft.comdats.append(name)
    selection = dice.one(*_SELECTIONS, "nodeduplicate" if draft.release >= 13 else "noduplicates")
    draft.statements.append(f"${dice.name(name)} = comdat {selection}")
    return "comdat" if is_own and dice.chance() else f"comdat(${dice.name(name)})"


def _placement(draft: Draft, symbol: Symbol, linkage: str) -> list[str]:
    dice = draft.dice
    return [
        dice.maybe(f"section {dice.string()}", 0.2),
        dice.maybe(f"partition {dice.string()}", 0.05 * (draft.release >= 9)),
        _comdat(draft, symbol, linkage),
        dice.maybe(f"align {dice.alignment()}"),
    ]


def _variable(draft: Draft, symbol: Symbol, debug_info: DebugInfo | None) -> str:
    dice, space = draft.dice, symbol.type.size
    linkage, binding = _binding(draft, symbol)
    head = words(
        f"{symbol.reference} =",
        linkage,
        binding,
        dice.maybe(dice.choice(_THREAD_LOCALS), 0.1),
        _unnamed_addr(draft),
        dice.maybe(f"addrspace({space})", 1 if space else 0.1),
        dice.maybe("externally_initialized", 0.1),
        dice.one("global", "constant"),
        str(symbol.value_type),
        constant(draft, symbol.value_type) if symbol.is_defined else "",
    )
    rare = (*draft.since(15, "no_sanitize_address"), *draft.since(18, 'code_model "large"'))
    clauses = [
        *_placement(draft, symbol, linkage),
        *(dice.maybe(each, 0.05) for each in rare),
        *attachments(draft),
        f"!dbg {debug_info.global_variable()}" if debug_info and dice.chance() else "",
    ]
    return words(commas(head, *dice.shuffled(clauses)), variable_attributes(draft))


def _alias(draft: Draft, symbol: Symbol, debug_info: DebugInfo | None) -> str:
    target = draft.dice.choice(
        [
            each
            for each in draft.symbols
            if each.is_defined and each.kind != "alias" and each.type == symbol.type
        ]
    )
    head = words(f"{symbol.reference} =", *_binding(draft, symbol), _unnamed_addr(draft))
    return f"{head} alias {symbol.value_type}, {target.type} {target.reference}"


def _function(draft: Draft, symbol: Symbol, debug_info: DebugInfo | None) -> str:
    dice, signature = draft.dice, symbol.value_type
    result, *params = signature.parts
    debug_info = debug_info if dice.chance(0.8) else None
    body = Body(draft, signature, debug_info) if symbol.is_defined else None
    names = body.parameters if body else [dice.maybe(f"%p{at}") for at in range(len(params))]
    parameters = [
        words(str(type), value_attributes(draft, type), name)
        for type, name in zip(params, names, strict=True)
    ]
    linkage, binding = _binding(draft, symbol)
    header = words(
        linkage,
        binding,
        "" if signature.size else any_convention(draft),
        value_attributes(draft, result, is_result=True),
        f"{result} {symbol.reference}({commas(*parameters, '...' * signature.size)})",
        _unnamed_addr(draft),
        dice.maybe("addrspace(0)", 0.1 * (draft.release >= 8)),
        function_attributes(draft),
        *_placement(draft, symbol, linkage),
        dice.maybe(f"gc {dice.string(dice.unescaped_data())}", 0.1),
        dice.maybe(f"prefix {typed_constant(draft, types.any_type(draft))}", 0.1),
    )
    if body is None:
        return words("declare", *attachments(draft), header)
    personality = f"personality {symbol.type} {symbol.reference}" * body.may_unwind
    subprogram = f"!dbg {body.scopes[0]}" if body.scopes else ""
    return body.text(words("define", header, personality, *attachments(draft), subprogram))
