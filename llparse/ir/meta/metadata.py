"""Metadata: nodes, which have an identity, and the few things that are always written inline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableMapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, TypeVar, overload

from llparse.diagnostics import EditError
from llparse.ir.core.objects import (
    NOWHERE,
    Change,
    Editable,
    Immutable,
    Printable,
    Tracking,
    expect,
    intern,
)
from llparse.ir.core.sequences import ListView
from llparse.ir.meta.difields import Word, checked_field, field_features, missing_field
from llparse.ir.meta.diflags import subprogram_flags
from llparse.ir.operands.values import Local, Used, Value
from llparse.ir.typesystem.types import METADATA
from llparse.source import spell_metadata_name
from llparse.spec.debuginfo import NODES, NodeRow
from llparse.spec.dwarf import ENUMS

if TYPE_CHECKING:
    from llparse.ir.module import Module

T = TypeVar("T")

Metadata: TypeAlias = "Node | DIExpression | DIArgList | Value | str | None"
"""What a tuple can hold. Wherever one is set, a Python tuple or list stands for a new node."""

Attached: TypeAlias = "tuple[tuple[str, Node | DIExpression], ...]"


class Node(Used):
    """A tuple or a debug-info node. Equal nodes stay apart until the canonical style merges them.

    A new node joins a module when something in that module first refers to it.
    """

    __slots__ = ("_distinct", "_module", "_number", "_origin", "_values")
    _tracking = Tracking.MODULE
    _module: Module | None
    _number: int | None
    """The number that it has in the module's text."""
    _values: Any
    """None until a lazily loaded node is touched."""
    _distinct: bool

    @classmethod
    def _shell(cls, distinct: bool, origin: int = NOWHERE, number: int | None = None) -> Self:
        self = object.__new__(cls)
        self._module, self._values, self._distinct = None, None, distinct
        self._origin, self._number = origin, number
        return self

    @property
    def module(self) -> Module | None:
        return self._module

    @property
    def distinct(self) -> bool:
        return self._distinct

    @distinct.setter
    def distinct(self, distinct: bool) -> None:
        if expect(distinct, bool, "'distinct'") != self._distinct:
            if not distinct and isinstance(self, DINode) and self._row.distinct:
                raise EditError(f"a {self._row.name} must be distinct")
            self._loaded()
            self._edit()
            self._distinct = distinct

    def copy(self) -> Self:
        """Return a new node with the same members or fields, which are not copied."""
        node = self._shell(self._distinct)
        node._values = self._loaded().copy()
        return node

    def _loaded(self) -> Any:
        if self._values is None:
            assert self._module is not None
            assert self._module._loader is not None
            self._module._loader.load_node(self)
        return self._values

    def _edit(self, removed: Sequence[Any] = (), added: Sequence[Any] = ()) -> None:
        if self._module is not None:
            super()._edit(removed, added)

    def _home(self) -> Module:
        if self._module is None:
            raise EditError(f"{self._label} is in no module yet")
        return self._module

    @property
    def _label(self) -> str:
        return f"a {type(self).__name__}" if self._number is None else f"!{self._number}"

    def __repr__(self) -> str:
        number = "" if self._number is None else f" !{self._number}"
        return f"<{type(self).__name__}{number}>"


class MDTuple(Node, ListView[Any]):
    """`!{...}`: a list of strings, None for `null`, constants, globals and other nodes."""

    __slots__ = ()

    def __init__(self, members: Iterable[Any] = (), distinct: bool = False) -> None:
        self._module, self._origin, self._number = None, NOWHERE, None
        self._distinct = bool(distinct)
        self._values = [as_member(each) for each in members]

    def append(self, value: Any) -> None:
        members, member = self._loaded(), as_member(value)
        self._edit(added=[member])
        members.append(member)

    def _read(self) -> Sequence[Any]:
        members: list[Any] = self._loaded()
        return members

    def _write(self, items: list[Any]) -> None:
        members = [as_member(each) for each in items]
        if members != self._loaded():
            self._edit(self._values, members)
            self._values = members

    _parts = _read

    def _map_parts(self, change: Change) -> None:
        self._values = [each if each is None else change(each) for each in self._loaded()]


class DINode(Node):
    """The base of debug-info nodes. Each takes its fields as keywords, and `distinct`."""

    __slots__ = ()
    _row: ClassVar[NodeRow]

    def __init_subclass__(cls) -> None:
        if cls.__name__ in NODES:
            cls._row = NODES[cls.__name__]

    def __init__(self, *, distinct: bool = False, **fields: Any) -> None:
        if not hasattr(self, "_row"):
            raise TypeError(f"{type(self).__name__} is only a base class")
        self._module, self._origin, self._number, self._values = None, NOWHERE, None, {}
        for name, value in fields.items():
            field = getattr(type(self), name, None)
            if not isinstance(field, Field):
                raise TypeError(f"{self._row.name} has no field '{name}'")
            field.__set__(self, value)
        if missing := missing_field(self._row, self._values):
            raise EditError(missing)
        self._distinct = bool(distinct) or must_be_distinct(self._row, self._values)

    def _parts(self) -> Sequence[Any]:
        parts: list[Any] = []
        for value in self._loaded().values():
            if isinstance(value, Printable):
                parts.append(value)
            elif value.__class__ is tuple:
                parts += value
        return parts

    def _map_parts(self, change: Change) -> None:
        def changed(value: Any) -> Any:
            if value.__class__ is tuple:
                return tuple(map(changed, value))
            return change(value) if isinstance(value, Printable) else value

        self._values = {name: changed(value) for name, value in self._loaded().items()}


def must_be_distinct(row: NodeRow, values: dict[str, Any]) -> bool:
    if row.name != "DISubprogram":
        return row.distinct
    flags = subprogram_flags(values)
    bit = ENUMS["DISPFlag"]["DISPFlagDefinition"].number
    return "DISPFlagDefinition" in flags or any(isinstance(f, int) and f & bit for f in flags)


class Field(Generic[T]):
    """A field of a debug-info node. One that is not written reads as its default."""

    def __init__(self, written_name: str) -> None:
        self._name = written_name

    @overload
    def __get__(self, node: None, cls: type) -> Self: ...
    @overload
    def __get__(self, node: DINode, cls: type) -> T: ...
    def __get__(self, node: DINode | None, cls: type) -> Any:
        if node is None:
            return self
        values = node._loaded()
        if self._name in values:
            return values[self._name]
        if self._name == "spFlags":
            return subprogram_flags(values)
        return node._row.fields[self._name].default

    def __set__(self, node: DINode, value: T) -> None:
        row = node._row.fields[self._name]
        given: Any = value
        if row.kind == "nodes":
            given = tuple(map(as_member, given))
        elif "node" in row.kind and not (isinstance(given, int) and row.kind != "node"):
            given = as_member(given)
        given = checked_field(row, given)
        values = node._loaded()
        if self._name in values and values[self._name] == given:
            return
        if node._module is not None:
            with node._module._editor.requiring(field_features(row, given)):
                node._edit(_references(values.get(self._name)), _references(given))
        if given is None and not row.required:
            values.pop(self._name, None)
        else:
            values[self._name] = given


def _references(value: object) -> Sequence[Any]:
    return value if isinstance(value, tuple) else [value] * isinstance(value, Printable)


class DIExpression(Immutable):
    """`!DIExpression(DW_OP_plus_uconst, 4)`. Its `elements` are names and numbers."""

    __slots__ = ("__weakref__", "elements")
    elements: tuple[str | int, ...]

    def __new__(cls, elements: Iterable[str | int] = ()) -> Self:
        elements = tuple(elements)
        for element in elements:
            if isinstance(element, str):
                Word.check(element)
            elif not 0 <= expect(element, int, "an element") < 1 << 64:
                raise EditError("a number in a DIExpression must be unsigned and fit in 64 bits")
        return intern(cls, elements, elements=elements)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.elements,)


class DIArgList(Immutable):
    """`!DIArgList(i32 %a, i32 %b)`: the `values` that one variable is computed from."""

    __slots__ = ("__weakref__", "values")
    _tracking = Tracking.WRAPPER
    values: tuple[Value, ...]

    def __new__(cls, values: Iterable[Value] = ()) -> Self:
        values = tuple(expect(each, Value, "a member of a DIArgList") for each in values)
        return intern(cls, tuple(map(id, values)), values=values)

    def _parts(self) -> Sequence[Any]:
        return self.values

    def _rebuilt(self, parts: Sequence[Any]) -> Self:
        return type(self)(parts)


class MetadataValue(Value, Immutable):
    """An operand of the type `metadata`. It wraps its `value`."""

    __slots__ = ("__weakref__", "value")
    _tracking = Tracking.WRAPPER
    value: Metadata

    def __new__(cls, value: Any) -> Self:
        value = as_operand(value)
        key = value if isinstance(value, str) else id(value)
        return intern(cls, (key,), _type=METADATA, value=value)

    def _parts(self) -> Sequence[Any]:
        return (self.value,)

    def _rebuilt(self, parts: Sequence[Any]) -> Self:
        return type(self)(parts[0])


def as_operand(value: Any) -> Metadata:
    """Return what a debug record or a `metadata` operand can hold."""
    if value is None:
        raise EditError("a metadata operand cannot be null")
    return value if isinstance(value, (Local, DIArgList)) else as_member(value)


def as_member(value: Any) -> Metadata:
    """Return what a node can hold."""
    if isinstance(value, (tuple, list)):
        return MDTuple(value)
    if isinstance(value, Local):
        raise EditError(f"a node cannot refer to {value._label}, which is local to its function")
    if isinstance(value, MetadataValue):
        return as_member(value.value)
    if isinstance(value, str):
        return expect(value, str, "a string")
    if value is None or isinstance(value, (Node, DIExpression, DIArgList, Value)):
        return value
    hint = "; give it a type, as in ConstantInt(IntType(32), 1)" * isinstance(value, (int, float))
    raise EditError(f"metadata cannot hold a Python {type(value).__name__}{hint}")


def as_node(value: Any) -> Node | DIExpression:
    node = as_member(value)
    if not isinstance(node, (Node, DIExpression)):
        raise EditError(f"expected a metadata node or a tuple, not {value!r}")
    return node


class NamedMetadata(Editable, ListView[Any]):
    """`!name = !{...}`: a list of nodes."""

    __slots__ = ("_module", "_name", "_nodes", "_origin", "_repeats")

    def __init__(self, name: str, origin: int = NOWHERE) -> None:
        self._module: Module | None = None
        self._name, self._origin = name, origin
        self._nodes: list[Node | DIExpression] = []
        self._repeats: list[int] = []
        """The origins of later statements that add to the same list."""

    @property
    def module(self) -> Module | None:
        return self._module

    @property
    def name(self) -> str:
        return self._name

    def append(self, value: Any) -> None:
        node = as_node(value)
        self._edit(added=[node])
        self._nodes.append(node)

    def _read(self) -> Sequence[Any]:
        return self._nodes

    def _write(self, items: list[Any]) -> None:
        nodes = [as_node(each) for each in items]
        if nodes != self._nodes:
            self._edit(self._nodes, nodes)
            self._nodes = nodes

    _parts = _read

    def _map_parts(self, change: Change) -> None:
        self._nodes = list(map(change, self._nodes))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, (list, tuple)) and self._nodes == list(other))

    __hash__ = Editable.__hash__

    @property
    def _label(self) -> str:
        return f"!{spell_metadata_name(self._name)}"


class Attachable(Editable):
    """An instruction or a global, to which nodes can be attached."""

    __slots__ = ()
    _attachments: Attached

    @property
    def attachments(self) -> Attachments:
        """The attached nodes by kind, such as "dbg" or "tbaa"."""
        return Attachments(self)

    def _check_attachments(self, attached: Attached) -> None:
        """Refuse what this kind of owner cannot have."""


class Attachments(MutableMapping[str, Any]):
    """A global can have several nodes of a kind: see `add` and `get_all`."""

    __slots__ = ("_owner",)

    def __init__(self, owner: Attachable) -> None:
        self._owner: Any = owner

    def add(self, kind: str, node: Any) -> None:
        """Attach a node, and keep the others of its kind."""
        self._store((*self._owner._attachments, self._pair(kind, node)))

    def get_all(self, kind: str) -> list[Any]:
        return [node for name, node in self._owner._attachments if name == kind]

    def __getitem__(self, kind: str) -> Any:
        for name, node in self._owner._attachments:
            if name == kind:
                return node
        raise KeyError(kind)

    def __setitem__(self, kind: str, node: Any) -> None:
        attached = self._owner._attachments
        kinds = [name for name, _ in attached]
        at = kinds.index(kind) if kind in kinds else len(kinds)
        rest = (pair for pair in attached[at:] if pair[0] != kind)
        self._store((*attached[:at], self._pair(kind, node), *rest))

    def __delitem__(self, kind: str) -> None:
        if kind not in self:
            raise KeyError(kind)
        self._store(tuple(pair for pair in self._owner._attachments if pair[0] != kind))

    def __iter__(self) -> Iterator[str]:
        return iter(dict(self._owner._attachments))

    def __len__(self) -> int:
        return len(dict(self._owner._attachments))

    def __repr__(self) -> str:
        return repr(dict(self))

    def _pair(self, kind: str, node: Any) -> tuple[str, Node | DIExpression]:
        if not expect(kind, str, "the kind of an attachment"):
            raise EditError("the kind of an attachment cannot be empty")
        return kind, as_node(node)

    def _store(self, attached: Attached) -> None:
        owner = self._owner
        if attached != owner._attachments:
            owner._check_attachments(attached)
            owner._edit([node for _, node in owner._attachments], [node for _, node in attached])
            owner._attachments = attached
