"""Erasing things that nothing else uses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from llparse.diagnostics import EditError, counted
from llparse.ir.attrs.attributes import attribute_types
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import NOWHERE, Editable, Immutable, expect
from llparse.ir.edit.replacing import holders_of
from llparse.ir.meta.metadata import NamedMetadata, Node
from llparse.ir.operands.constants import Compound
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import Local, Value
from llparse.ir.symbols.globals import Comdat, GlobalObject, GlobalValue
from llparse.ir.typesystem.types import FunctionType, NamedStruct, Type

if TYPE_CHECKING:
    from llparse.ir.module import Module

_USERS_NAMED = 3

_ERASABLE = (Local, DebugRecord, GlobalValue, Comdat, NamedStruct, NamedMetadata)


def erase(module: Module, entities: Sequence[Any]) -> None:
    for entity in entities:
        if expect(entity, Editable, "what is erased")._home() is not module:
            raise EditError(f"{entity._label} belongs to another module")
        if not isinstance(entity, _ERASABLE):
            raise EditError(f"{entity._label} cannot be erased; it goes with its last user")
    going: dict[Any, None] = dict.fromkeys(each for top in entities for each in _contents(top))
    dead_nodes = _check_unused(module, going)
    for each in going:
        if isinstance(each, Argument) and each._function not in going and module._is_typed:
            _refuse_if_used(each._function, holders_of(module, each._function))

    editor = module._editor
    for each in (*going, *dead_nodes):
        if not isinstance(each, NamedStruct):
            editor.release(each, each._parts())
    editor._disturb(list(going))
    for node in dead_nodes:
        node._module = None
        if node._number is not None:
            editor.journal.removed.add(node._origin)
    for each in going:
        if not isinstance(each, (Local, DebugRecord)):
            _remove_entity(module, each)
        elif each._body is not None and each._body not in going:
            _remove_code(each, going)


def _contents(entity: Any) -> Iterator[Any]:
    """Yield all that goes with an entity, from the inside out."""
    if isinstance(entity, Function):
        for block in entity._chain():
            yield from _contents(block)
    elif isinstance(entity, Block):
        yield from entity._statements()
    yield entity


def _check_unused(module: Module, going: dict[Any, None]) -> list[Node]:
    """Refuse if anything that stays has a use for what goes. Return the nodes that must go too."""
    dead: dict[Node, None] = {}
    structs = {each for each in going if isinstance(each, NamedStruct)}
    for struct, users in (_type_users(module, structs) if structs else {}).items():
        _refuse_if_used(struct, _staying(module, users, going, dead))
    for each in going:
        if isinstance(each, (NamedStruct, NamedMetadata, DebugRecord)):
            continue
        if not (isinstance(each, Instruction) and each._body in going):
            _refuse_if_used(each, _staying(module, holders_of(module, each), going, dead))
    return list(dead)


def _staying(
    module: Module, users: Iterable[Any], going: dict[Any, None], dead: dict[Node, None]
) -> list[Any]:
    """Return the users that stay. A node stays if something that stays leads to it."""
    staying = []
    for user in users:
        if user in going or user in dead:
            continue
        above, waiting = {user: None}, [user]
        while waiting and isinstance(waiting[-1], Node):
            for each in module._editor.uses.all_users(waiting.pop()):
                if each not in above and each not in going and each not in dead:
                    above[each] = None
                    waiting.append(each)
        if waiting:
            staying.append(user)
            if len(staying) > 100:  # enough to refuse, and each may take a long search
                return [each for each in users if each not in going]
        else:
            dead.update(above)
    return staying


def _refuse_if_used(entity: Any, users: list[Any]) -> None:
    if users:
        named = ", ".join(map(_describe, users[:_USERS_NAMED]))
        more = ", ..." * (len(users) > _USERS_NAMED)
        raise EditError(f"{entity._label} still has {counted(len(users), 'user')}: {named}{more}")


def _describe(user: Editable) -> str:
    function, location = user._body, user.location
    within = "" if function is None else f" in {function._label}"
    return f"{user._label}{within}{f' (line {location.line})' if location else ''}"


def _remove_entity(module: Module, entity: Any) -> None:
    if isinstance(entity, NamedMetadata):
        del module._named[entity._name]
        module._editor.journal.removed.update(entity._repeats)
    else:
        module._table_of(entity)._discard(entity)
    if entity._origin != NOWHERE:
        module._editor.journal.removed.add(entity._origin)
    entity._module = None


def _remove_code(code: Local | DebugRecord, going: dict[Any, None]) -> None:
    function = code._body
    assert function is not None
    function._note_edit()
    if isinstance(code, DebugRecord):
        assert code._owner is not None
        code._owner._records = tuple(each for each in code._owner._records if each is not code)
        code._owner = None
        return
    if code._name is not None and function._names is not None:
        del function._names[code._name]
    if isinstance(code, Instruction):
        code._placed()._unlink(code)
    elif isinstance(code, Argument):
        function._change_params([each for each in function._params if each is not code])
        code._function = None
    elif isinstance(code, Block):
        function._chain()._remove(code)
        code._function = None
        if function.is_declaration:
            function._become_declaration()


def reshape(
    module: Module, struct: NamedStruct, members: tuple[Type, ...] | None, packed: bool
) -> None:
    """Give a struct other fields, unless something was checked against those that it has."""
    if (members, packed) == (struct._elements, struct._packed):
        return
    waiting = list(members or ())
    seen = set()
    while waiting:
        each = waiting.pop()
        if each is struct:
            raise EditError(f"{struct._label} cannot contain itself")
        if each not in seen and not hasattr(each, "pointee"):
            seen.add(each)
            waiting += each._parts()
    if not struct.is_opaque:
        for holder in _holders(module):
            if problem := _reshaping_problem(module, holder, struct, members, packed):
                raise EditError(f"{_describe(holder)} depends on its fields: {problem}")
    struct._edit(added=members or ())
    struct._elements, struct._packed = members, packed


def _reshaping_problem(
    module: Module, holder: Any, struct: NamedStruct, members: tuple[Type, ...] | None, packed: bool
) -> str | None:
    from llparse.ir.operands.rules import result_type

    before = struct._elements, struct._packed
    struct._elements, struct._packed = members, packed
    try:
        for part in mentioned_by(holder):
            if isinstance(part, Compound) and part._rebuilt(part._operands) is not part:
                return f"'{part}' would change its type"
        if (
            isinstance(holder, Instruction)
            and result_type(holder._form, holder._operands, module._is_typed) is not holder._type
        ):
            return "its type would change"
    except EditError as error:
        return str(error)
    finally:
        struct._elements, struct._packed = before
    return None


def _type_users(module: Module, structs: set[NamedStruct]) -> dict[NamedStruct, list[Any]]:
    users: dict[NamedStruct, list[Any]] = {struct: [] for struct in structs}
    for holder in (*module.types, *_holders(module)):
        for part in mentioned_by(holder):
            if part in structs:
                users[part].append(holder)
    return users


def _holders(module: Module) -> Iterator[Editable]:
    module._load()
    return module._editor.uses.holders()


def mentioned_by(holder: Any) -> Iterator[Any]:
    """Yield the types and constants that a statement's text would hold."""
    waiting = list(holder._parts())
    if isinstance(holder, Instruction):
        waiting += (holder._type, *holder._form.types())
    if isinstance(holder, GlobalValue):
        waiting.append(holder._value_type)
    if isinstance(holder, GlobalObject):
        waiting += attribute_types(holder._attributes)
    if isinstance(holder, Function) and isinstance(holder._value_type, FunctionType):
        waiting += (type for each in holder._params for type in attribute_types(each._attributes))
    seen = set()
    while waiting:
        part = waiting.pop()
        if isinstance(part, (Type, Value, Immutable)) and part not in seen:
            seen.add(part)
            yield part
            if isinstance(part, Value):
                waiting.append(part._type)
            if isinstance(part, ConstantExpr):
                waiting.append(part._form.type)
            if isinstance(part, Immutable):
                waiting += part._parts()
