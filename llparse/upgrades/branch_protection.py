"""Arm's landing pads (BTI) and signed return addresses (PAC).

Releases 8 to 11 read attributes alone. From 12 to 18, module flags are the default, and an
attribute is "true" or "false". Since 19, a function has what its attributes name, and the flags
only mark the object file. Release 22 tells the two apart by the value of a flag: 1 is a default
that is still to be copied to the functions, and 2 is not.
"""

from __future__ import annotations

from collections.abc import Iterator

from llparse import ir
from llparse.ir.attrs.attributes import Attribute
from llparse.spec import upgrades as spec
from llparse.spec.linking import upgraded_behavior
from llparse.spec.targets.triples import target_of
from llparse.upgrades.rewriter import Rewriter

_LANDING_PADS = spec.PROTECTION_SWITCHES[0]
_SIGNS, _SIGNS_ALL, _SIGNS_WITH_B = spec.SIGNING_FLAGS
_KEY = "sign-return-address-key"


def protection_flags(module: ir.Module) -> dict[str, int]:
    """Return the flags of branch protection that are not zero."""
    flags = filter(None, map(module.flags.get, (*spec.PROTECTION_SWITCHES, *spec.SIGNING_FLAGS)))
    return {
        name: value.unsigned
        for name, value, _ in flags
        if isinstance(value, ir.ConstantInt) and value.unsigned
    }


def upgrade_branch_protection(rewriter: Rewriter) -> Iterator[object]:
    module = rewriter.module
    if target_of(module.triple or "") not in ("aarch64", "arm"):
        return
    definitions = [function for function in module.functions if not function.is_declaration]
    flags = protection_flags(module)
    if not rewriter.imitates_llvm and rewriter.accepts(spec.PROTECTION_FLAGS):
        _mark_object_file(rewriter, definitions)
    first = (
        spec.COPIED_PROTECTION.since
        if rewriter.imitates_llvm
        else spec.PROTECTION_DEFAULTS.until + 1
    )
    if rewriter.target < first or 2 in flags.values():
        return
    on = {name for name, value in flags.items() if value == 1}
    on -= set() if _SIGNS in on else {_SIGNS_ALL, _SIGNS_WITH_B}
    defaults = on if rewriter.imitates_llvm or are_defaults(rewriter, definitions) else set()
    for function in definitions:
        strings = function.attributes.strings
        for key, value in protection_of(function, defaults).items():
            if strings.get(key) != value:
                yield function
                new = [] if value is None else [Attribute(key, value, True)]
                rewriter.replace_string(function, key, *new)
    for name in sorted(on) if rewriter.accepts(spec.COPIED_PROTECTION) else ():
        yield module
        rewriter.set_flag(name, 2, "min")


def protection_of(function: ir.Function, defaults: set[str]) -> dict[str, str | None]:
    """Return the attributes that say a function's protection in full. None is one to leave out."""
    strings = function.attributes.strings
    wanted: dict[str, str | None] = {}
    if _SIGNS in defaults:
        wanted[_SIGNS] = strings.get(_SIGNS, "all" if _SIGNS_ALL in defaults else "non-leaf")
        wanted[_KEY] = strings.get(_KEY, "b_key" if _SIGNS_WITH_B in defaults else "a_key")
    elif strings.get(_SIGNS) == "none":
        wanted[_SIGNS] = wanted[_KEY] = None
    for name in spec.PROTECTION_SWITCHES:
        value = strings.get(name, "true" if name in defaults else "false")
        wanted[name] = {"true": "", "false": None}.get(value, value)
    return wanted


def are_defaults(rewriter: Rewriter, definitions: list[ir.Function]) -> bool:
    """Tell if the module's flags also hold for the functions that have no attribute."""
    if (named := rewriter.source_releases.named) is not None:
        return spec.PROTECTION_DEFAULTS.holds_in(named) or spec.COPIED_PROTECTION.holds_in(named)
    # Newer clangs give each protected function its attributes. Older ones gave them only to those
    # that differ from the default, and then always with "true" or "false" for the landing pads.
    sets = [function.attributes.strings for function in definitions]
    return rewriter.module.has_typed_pointers or not any(
        strings.get(_LANDING_PADS) not in ("true", "false")
        and any(name in strings for name in (_SIGNS, *spec.PROTECTION_SWITCHES))
        for strings in sets
    )


def _mark_object_file(rewriter: Rewriter, definitions: list[ir.Function]) -> None:
    """Before the flag, an object file asked for BTI if all its functions had landing pads."""
    module, named = rewriter.module, rewriter.source_releases.named
    is_older = module.has_typed_pointers if named is None else named < spec.PROTECTION_FLAGS.since
    values = {function.attributes.strings.get(_LANDING_PADS) for function in definitions}
    if is_older and values == {""} and _LANDING_PADS not in module.flags:
        is_copied = rewriter.accepts(spec.COPIED_PROTECTION)
        behavior = upgraded_behavior(_LANDING_PADS, "error", rewriter.target)
        rewriter.set_flag(_LANDING_PADS, 2 if is_copied else 1, behavior)
