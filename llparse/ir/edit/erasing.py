"""Erasing things that nothing else uses, and changing the body of a struct."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING, cast

from llparse.graphs import reachable
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import Editable, expect
from llparse.ir.edit.symbols import naming_text, rename_remainder, shared_comdat
from llparse.ir.edit.uses import mentioned_by
from llparse.ir.meta.metadata import NamedMetadata, Node
from llparse.ir.operands import rules
from llparse.ir.operands.constants import Compound
from llparse.ir.operands.values import Used
from llparse.ir.symbols.directives import SummaryEntry
from llparse.ir.symbols.globals import Comdat, GlobalValue
from llparse.ir.typesystem.types import NamedStruct, PointerType, Type
from llparse.messages import EditError, counted

if TYPE_CHECKING:
    from llparse.ir.module import Module

_USERS_NAMED = 3
_ENOUGH_USERS = 100

_CODE = (Argument, Block, Instruction, DebugRecord)
_TOP_LEVEL = (GlobalValue, Comdat, NamedStruct, NamedMetadata)


def erase(module: Module, entities: Sequence[Editable]) -> None:
    for entity in entities:
        if expect(entity, Editable, "what is erased")._home() is not module:
            raise EditError(f"{entity._label} belongs to another module")
        if not isinstance(entity, (*_CODE, *_TOP_LEVEL)):
            raise EditError(f"{entity._label} cannot be erased; it goes with its last user")
    going = dict.fromkeys(each for top in entities for each in _with_contents(top))
    dead_nodes = _check_unused(module, going)
    editor = module._editor
    outermost = [each for each in dict.fromkeys(entities) if not _is_within(each, going)]
    for each in outermost:
        is_defined = isinstance(each, GlobalValue) and not each.is_declaration
        if is_defined and (place := naming_text(cast(GlobalValue, each), going)):
            raise EditError(f"{each._label} cannot be erased, since {place} names it")
        if isinstance(each, Argument) and module._is_typed:
            why = ". With typed pointers, use change_signature() to change its parameters"
            _refuse_if_used(each._placed(), editor.uses.holders_of(each._placed()), why)

    symbols = (each for each in outermost if isinstance(each, GlobalValue))
    broken = {comdat: each for each in symbols if (comdat := shared_comdat(each, each.linkage))}
    for node in dead_nodes:
        editor.remove(node)
    for each in outermost:
        if editor.comments.changed:
            editor.comments.leave_behind(each)
        if isinstance(each, _TOP_LEVEL):
            editor.remove(each)
        elif isinstance(each, Argument):
            each._placed()._remove_param(each)
        elif isinstance(each, _CODE):
            function = each._body
            editor.unlink(each)
            if function is not None and function.is_declaration:
                function._become_declaration()
    for comdat, leaver in broken.items():
        if comdat.module is not None:
            rename_remainder(comdat, leaver)


def _with_contents(entity: Editable) -> Iterator[Editable]:
    """Yield all that goes with an entity, from the inside out."""
    if isinstance(entity, Function):
        for block in entity._chain():
            yield from _with_contents(block)
    elif isinstance(entity, Block):
        yield from entity._statements()
    yield entity


def _is_within(entity: Editable, going: Collection[Editable]) -> bool:
    owner = entity._owner if isinstance(entity, DebugRecord) else entity
    block = owner._block if isinstance(owner, Instruction) else owner
    return entity._body in going or (block is not entity and block in going)


def _check_unused(module: Module, going: Collection[Editable]) -> list[Node]:
    """Refuse if anything that stays has a use for what goes. Return the nodes that must go too."""
    uses = module._editor.uses
    dead: dict[Node, None] = {}
    for each in going:
        if isinstance(each, NamedStruct):
            users = uses.holders_of_struct(each)
        elif isinstance(each, Used) and not (isinstance(each, Instruction) and each._body in going):
            users = uses.holders_of(each)
        else:
            continue
        _refuse_if_used(each, _staying(module, users, going, dead))
    return list(dead)


def _staying(
    module: Module, users: list[Editable], going: Collection[Editable], dead: dict[Node, None]
) -> list[Editable]:
    """Return the users that stay. A node stays only if something that stays leads to it."""

    def above(node: Editable) -> list[Editable]:
        holders = module._editor.uses.holders_of(node)
        return [each for each in holders if each not in going and each not in dead]

    staying = []
    for user in users:
        if user in going or user in dead or isinstance(user, SummaryEntry):
            continue
        nodes: list[Node] = []
        for each in reachable([user], above):
            if not isinstance(each, Node):
                staying.append(user)
                break
            nodes.append(each)
        else:
            dead.update(dict.fromkeys(nodes))
        if len(staying) > _ENOUGH_USERS:  # The edit is refused, and each search may be long.
            return [each for each in users if each not in going]
    return staying


def _refuse_if_used(entity: Editable, users: list[Editable], why: str = "") -> None:
    if users:
        named = ", ".join(map(_describe, users[:_USERS_NAMED]))
        more = ", ..." * (len(users) > _USERS_NAMED)
        raise EditError(
            f"{entity._label} still has {counted(len(users), 'user')}: {named}{more}{why}"
        )


def _describe(user: Editable) -> str:
    return user._label if user._body is None else f"{user._label} in {user._body._label}"


def set_struct_body(
    module: Module, struct: NamedStruct, members: tuple[Type, ...] | None, packed: bool
) -> None:
    """Give a struct other fields, unless a constant or an instruction depends on the old ones."""
    if (members, packed) == (struct._elements, struct._packed):
        return
    if struct in reachable(members or (), _stored_within):
        raise EditError(f"{struct._label} cannot contain itself")
    module._load()  # A lazy body must be read against the fields that its text was written for.
    editor = module._editor
    editor.check(struct, members or ())

    def holders_of(holder: Editable) -> list[Editable]:
        return editor.uses.holders_of_struct(holder) if isinstance(holder, NamedStruct) else []

    dependants = [] if struct.is_opaque else list(reachable(holders_of(struct), holders_of))
    with editor.log.transaction():
        editor.set(struct, elements=members, packed=packed)
        for holder in dependants:
            if problem := _typing_problem(module, holder):
                raise EditError(f"{_describe(holder)} depends on its fields: {problem}")


def _stored_within(type: Type) -> Sequence[Type]:
    return () if isinstance(type, PointerType) else type._parts()


def _typing_problem(module: Module, holder: Editable) -> str | None:
    try:
        for part in mentioned_by(holder):
            if isinstance(part, Compound) and part._rebuilt(part._operands) is not part:
                return f"'{part}' would change its type"
        if isinstance(holder, Instruction):
            type = rules.result_type(holder._form, holder._operands, module._is_typed)
            return None if type is holder._type else "its type would change"
    except EditError as error:
        return str(error)
    return None
