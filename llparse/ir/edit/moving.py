"""Moving blocks from one function to another."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from llparse.ir.attrs.attributes import Attribute, merged
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.core.names import unused_name
from llparse.ir.core.objects import NOWHERE, expect
from llparse.ir.edit.replacing import substitute
from llparse.ir.operands.constants import BlockAddress
from llparse.ir.operands.values import InlineAsm
from llparse.ir.typesystem.types import VOID, VectorType
from llparse.messages import EditError
from llparse.spec.moving import FLOAT_MODES, NEEDED_BY_BODY

_BODY_ATTACHMENTS = ("dbg", "prof")
_WORD = r"[-\w]+"


def move_blocks(blocks: Sequence[Block], target: Function) -> None:
    """Move blocks to the end of another function, with their comments. Nothing is checked."""
    source, editor = blocks[0]._placed(), target._home()._editor
    code = [each for block in blocks for each in (block, *block._statements())]
    editor.comments.detach_from_text(source, code)
    for block in blocks:
        for local in block._values():
            if local._name in target._local_names():
                names = source._local_names(), target._local_names()
                editor.rename(local, unused_name(str(local._name), *names))
    addresses = [each for block in blocks for each in block._addresses()]
    for block in blocks:
        editor.unlink(block)
    for each in code:
        editor.log.assign(each, "_origin", NOWHERE)
    for block in blocks:
        target._link_block(block, None)
    for old in addresses:
        substitute(target._home(), old, BlockAddress(old.block))


def take_body(function: Function, other: Function) -> None:
    module = function._home()
    if expect(other, Function, "what gives its body")._home() is not module:
        raise EditError(f"{other._label} belongs to another module; link() brings it here")
    if other is function:
        return
    if other.is_declaration:
        raise EditError(f"{other._label} has no body")
    _check_signatures(function, other)
    if conflict := next(header_conflicts(other, function, fills_gaps=True), None):
        raise EditError(f"the body of {other._label} cannot move: {conflict}")
    with module.transaction():
        editor, blocks = module._editor, list(other._chain())
        own = function._linkage, function._comdat, function._attachments
        if not function.is_declaration:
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
        needed = [each for each in other._attributes if each.name in NEEDED_BY_BODY]
        editor.set(
            function,
            attachments=(*taken, *kept),
            personality=other._personality or function._personality,
            gc=other._gc or function._gc,
            attributes=merged([*needed, *function._attributes]),
        )
        other._become_declaration()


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
        if each._form.tail == "musttail" and other._value_type is not function._value_type:
            raise EditError(f"the 'musttail' call in {other._label} needs that function's type")
        if each._is_call_of("llvm.localescape"):
            raise EditError(f"other functions reach into the frame of {other._label} by its name")
        if each._is_call_of("llvm.va_start") and not function.is_vararg:
            raise EditError(
                f"the body of {other._label} reads '...', which {function._label} lacks"
            )


def _relied_on(param: Argument) -> list[Attribute]:
    """A body takes such a parameter for its own copy, or for a special register."""
    names = {each.name for each in param._attributes if not each.is_string}
    kept = ("byval", "align") if "byval" in names else ("inalloca", "preallocated", "swifterror")
    return [each for each in param._attributes if each.name in kept and not each.is_string]


def header_conflicts(source: Function, target: Function, fills_gaps: bool) -> Iterator[str]:
    """Say why the code of one function would mean something else in another, or not compile.

    With `fills_gaps`, the target is about to get each attribute that it does not set itself.
    """
    theirs, ours = ({e.name: e.value for e in f._attributes} for f in (source, target))
    for name in FLOAT_MODES:
        needed, present = (str(each.get(name) or "ieee") for each in (theirs, ours))
        is_open = (fills_gaps and name not in ours) or set(re.findall(_WORD, needed)) == {"dynamic"}
        if not is_open and set(re.findall(_WORD, needed)) != set(re.findall(_WORD, present)):
            yield f"it needs another '{name}' than that of {target._label}"
    needed_features, features = (
        set(e.get("target-features", "").split(",")) for e in (theirs, ours)
    )
    missing = sorted(each for each in needed_features - features if each.startswith("+"))
    # A function that lists no features gets those of the command line, which we cannot know.
    is_known = "target-features" in ours or (not fills_gaps and _depends_on_target(source))
    if missing and is_known:
        yield f"it needs the target feature '{missing[0]}', which {target._label} lacks"


def _depends_on_target(function: Function) -> bool:
    """Plain instructions compile for any machine. Features also decide how vectors are passed."""
    from llparse.spec.intrinsics.table import GENERIC, target_of

    for call in (each for each in function.instructions if isinstance(each, CallSite)):
        name = getattr(call.callee, "_name", None) or ""
        if name.startswith("llvm."):
            if target_of(name) != GENERIC:
                return True
        elif isinstance(call.callee, InlineAsm) or any(
            isinstance(e, VectorType) for e in call.function_type._parts()
        ):
            return True
    return False
