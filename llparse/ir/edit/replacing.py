"""Replacing every use of a value, a node or a comdat."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from llparse.diagnostics import EditError
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Editable, Immutable, expect
from llparse.ir.edit.validation import Admission
from llparse.ir.meta.metadata import Node, as_node
from llparse.ir.operands import rules
from llparse.ir.operands.constants import Compound, Constant
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.symbols.directives import SummaryEntry
from llparse.ir.symbols.globals import Comdat, IndirectSymbol

if TYPE_CHECKING:
    from llparse.ir.module import Module


def replace_uses(module: Module, old: Any, new: Any, where: Callable[[Any], bool] | None) -> None:
    new = _replacement(old, new)
    if new is old:
        return
    editor = module._editor
    holders = [each for each in holders_of(module, old) if not isinstance(each, SummaryEntry)]
    if isinstance(new, (Instruction, IndirectSymbol)) and getattr(new, "opcode", "") != "phi":
        holders = [each for each in holders if each is not new]
    if where is not None:
        holders = list(filter(where, holders))

    known: dict[int, Any] = {id(old): new}

    def change(part: Any) -> Any:
        if id(part) not in known:
            if not (isinstance(part, Immutable) and part._tracking):
                return part
            parts = list(map(change, part._parts()))
            known[id(part)] = part if parts == list(part._parts()) else part._rebuilt(parts)
        return known[id(part)]

    admission = Admission(module)
    admission.check([new], getattr(new, "_body", None))
    changes = []
    for holder in holders:
        removed = [part for part in holder._parts() if change(part) is not part]
        added = list(map(change, removed))
        admission.check(added, holder._body)
        if isinstance(holder, Instruction) and not isinstance(new, (Constant, Node)):
            _check_instruction(module, holder, change, old, new)
        changes.append((holder, removed, added))
    editor.admit(admission)
    for holder, removed, added in changes:
        editor.exchange(holder, removed, added)
        holder._map_parts(change)


def holders_of(module: Module, used: Any) -> list[Editable]:
    """Return the statements that refer to something, directly or through constants."""
    found: dict[Any, None] = {}
    waiting = [used]
    while waiting:
        for user in module._editor.uses.all_users(waiting.pop()):
            if user not in found:
                found[user] = None
                if isinstance(user, Compound):
                    waiting.append(user)
    return [each for each in found if isinstance(each, Editable)]


def _replacement(old: Any, new: Any) -> Any:
    if isinstance(old, Node):
        return as_node(new)
    if isinstance(old, Comdat):
        return expect(new, Comdat, "the replacement of a comdat")
    if expect(new, Value, "the replacement of a value")._type is not old._type:
        raise EditError(
            f"{old._label} has the type '{old._type}', and its replacement '{new._type}'"
        )
    return new


def _check_instruction(
    module: Module, holder: Instruction, change: Callable[[Any], Any], old: Any, new: Any
) -> None:
    """Some operands must be constants, and inline asm must suit its call."""
    if isinstance(old, Constant) or isinstance(new, InlineAsm):
        rules.result_type(holder._form, list(map(change, holder._operands)), module._is_typed)
