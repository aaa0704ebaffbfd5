"""Giving one function the body of another."""

from __future__ import annotations

from llparse.ir.attrs.attributes import Attribute, Attributes, merged
from llparse.ir.code.function import Argument, Function
from llparse.ir.core.objects import expect
from llparse.ir.edit.compatibility import conflicts, make_calls_strict, merged_header
from llparse.ir.edit.moving import move_blocks
from llparse.ir.edit.promises import withdraw_promises
from llparse.ir.edit.replacing import substitute
from llparse.ir.semantics.meanings import in_force, meaning_of
from llparse.ir.typesystem.types import VOID
from llparse.messages import EditError
from llparse.spec.meanings.columns import Kind, Outlining
from llparse.spec.meanings.keywords import PASS_MEMORY, TIED_TO_BODY
from llparse.spec.moving import STACK_PROTECTORS

_BODY_ATTACHMENTS = ("dbg", "prof")


def take_body(function: Function, other: Function) -> None:
    module = function._home()
    if expect(other, Function, "what gives its body")._home() is not module:
        raise EditError(f"{other._label} belongs to another module; link() brings it here")
    if other is function:
        return
    if other.is_declaration:
        raise EditError(f"{other._label} has no body")
    _check_signatures(function, other)
    if conflict := next(conflicts(other, function, _header_for(other, function)), None):
        raise EditError(f"the body of {other._label} cannot move: {conflict.reason}")
    with module.transaction():
        editor, blocks = module._editor, list(other._chain())
        withdraw_promises(function, keeper=other)
        header = _header_for(other, function)
        prefixes = function._prefix, other._prefix
        own = function._linkage, function._comdat, function._attachments
        if not function.is_declaration:
            function.comdat = None  # It comes back, so the other members must stay as they are.
            function.delete_body()
            editor.set(function, linkage=own[0], comdat=own[1])
        for at, old in enumerate(other._params):
            new = function._params[at] if at < len(function._params) else None
            if new is None or new._type is not old._type:
                old.drop_debug_uses()
                continue
            substitute(module, old, new)
            editor.set(new, attributes=merged([*_relied_on(old), *new._attributes]))
            if new._name is None and old._name not in function._local_names():
                editor.rename(new, old._name)
        move_blocks(blocks, function)
        kept = [pair for pair in own[2] if pair[0] not in _BODY_ATTACHMENTS]
        taken = [pair for pair in other._attachments if pair[0] in _BODY_ATTACHMENTS]
        editor.set(
            function,
            attachments=(*taken, *kept),
            personality=other._personality or function._personality,
            prefix=prefixes[0],
            prologue=other._prologue,
            gc=other._gc or function._gc,
            section=function._section or other._section,
            attributes=header,
        )
        if "strictfp" in function.attributes and "strictfp" not in other.attributes:
            make_calls_strict(function.instructions)
        about_symbol = [pair for pair in other._attachments if pair not in taken]
        other._become_declaration()
        # Prefix data and attachments such as `!kcfi_type` describe the symbol, and not its code.
        editor.set(other, attachments=tuple(about_symbol), prefix=prefixes[1])
        withdraw_promises(other, keeper=None)
        editor.set_attributes(other, _without_tied(other._attributes))


def _header_for(source: Function, target: Function) -> Attributes:
    """Return the target's attributes, and the modes and hardening of the body where it has none."""
    own = _without_tied(target._attributes)
    taken = in_force(own).keys() | ({*STACK_PROTECTORS} if _has_protector(own) else set())
    gained = [e for e in source._attributes if e.name not in taken and _goes_with_code(e)]
    if "noinline" in source.attributes and "alwaysinline" not in target.attributes:
        gained.append(Attribute("noinline"))  # A naked body, for one, is wrong without it.
    names = {each.name for each in gained}
    header = merged([*gained, *(each for each in own if each.name not in names)])
    return merged_header(header, source._attributes)


def _has_protector(attributes: Attributes) -> bool:
    return any(each.name in STACK_PROTECTORS for each in attributes)


def _without_tied(attributes: Attributes) -> Attributes:
    return tuple(e for e in attributes if e.name not in TIED_TO_BODY or e.name == "vscale_range")


def _goes_with_code(attribute: Attribute) -> bool:
    row = meaning_of(attribute)
    if row is None or attribute.name in TIED_TO_BODY:
        return row is not None
    is_handed_on = row.outlining in (Outlining.INHERITED, Outlining.REPLACED)
    return is_handed_on and row.kind in (Kind.BINDING, Kind.CONVENTION)


def _check_signatures(function: Function, other: Function) -> None:
    """Parameters correspond by position. Those that the body does not use may differ."""
    for at, old in enumerate(other._params):
        is_matched = at < len(function._params) and function._params[at]._type is old._type
        if not is_matched and old.non_debug_users:
            lacks = f"{function._label} has no parameter {at} of the type '{old._type}'"
            raise EditError(f"the body of {other._label} uses {old._label}, but {lacks}")
        missing = (
            set(_relied_on(old)).difference(function._params[at]._attributes) if is_matched else ()
        )
        if missing and function.users:
            word = min(each.name for each in missing)
            raise EditError(
                f"{old._label} is '{word}', and the callers of {function._label} do not pass it so"
            )
    for each in other.instructions:
        if each.opcode == "ret" and other.return_type is not function.return_type:
            given = each._operands[0]._type if each._operands else VOID
            raise EditError(f"{function._label} returns '{function.return_type}', not '{given}'")
        if each.opcode == "ret" and "noreturn" in function.attributes and function.users:
            raise EditError(
                f"that body returns, and the callers of {function._label} do not expect it"
            )
        if each._form.tail == "musttail" and other._value_type is not function._value_type:
            raise EditError(f"the 'musttail' call in {other._label} needs that function's type")
        if each._is_call_of("llvm.localescape"):
            raise EditError(f"'llvm.localrecover' may name {other._label}, so its body cannot move")
        if each._is_call_of("llvm.va_start") and not function.is_vararg:
            raise EditError(
                f"the body of {other._label} reads '...', which {function._label} lacks"
            )


def _relied_on(param: Argument) -> list[Attribute]:
    """A body takes such a parameter for its own copy, or for a special register."""
    names = {each.name for each in param._attributes if not each.is_string}
    kept = ("byval", "align") if "byval" in names else {*PASS_MEMORY, "swifterror"} - {"byref"}
    return [each for each in param._attributes if each.name in kept and not each.is_string]
