"""Metadata: nodes, which have an identity, and the few things that are always written inline."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    Self,
    TypeAlias,
    TypeVar,
    cast,
    dataclass_transform,
    overload,
)

from llparse.docstrings import Documented
from llparse.ir.core.fields import FieldRole, slots
from llparse.ir.core.objects import (
    NOWHERE,
    Editable,
    Immutable,
    Part,
    Printable,
    Reduction,
    Tracking,
    expect,
    intern,
    parts_in,
)
from llparse.ir.core.sequences import ListView, Sources
from llparse.ir.meta.difields import UnknownValue, checked_field, field_features, missing_field
from llparse.ir.meta.diflags import field_meanings, subprogram_flags
from llparse.ir.operands.values import Local, Used, Value
from llparse.ir.typesystem.types import METADATA
from llparse.messages import EditError
from llparse.source import spell_metadata_name
from llparse.spec.debuginfo import NODES, NodeRow
from llparse.spec.dwarf import ENUMS
from llparse.spec.releases import Feature

if TYPE_CHECKING:
    from llparse.ir.module import Module

T = TypeVar("T")

Metadata: TypeAlias = "Node | DIExpression | DIArgList | Value | str | None"
"""What a tuple can hold. Wherever one is set, a Python tuple or list stands for a new node."""

MetadataLike: TypeAlias = "Metadata | tuple[MetadataLike, ...] | list[MetadataLike]"
NodeLike: TypeAlias = "Node | DIExpression | tuple[MetadataLike, ...] | list[MetadataLike]"

Attached: TypeAlias = "tuple[tuple[str, Node | DIExpression], ...]"


class Node(Used):
    """A metadata node: a tuple or a debug-info node.

    Nodes compare by identity. Equal ones stay apart until the canonical style merges them.

    A new node joins a module when something in that module first refers to it.
    """

    __slots__ = slots(
        scalars="_distinct", references="_values", bookkeeping="_module _number _origin"
    )
    _tracking = Tracking.MODULE
    _module: Module | None
    _number: int | None
    """The number that it has in the module's text."""
    _values: Any
    """A list for a tuple, a dictionary for debug info, and None until a lazy node is touched."""
    _distinct: bool

    @classmethod
    def _shell(cls, distinct: bool, origin: int = NOWHERE, number: int | None = None) -> Self:
        self = object.__new__(cls)
        self._module, self._values, self._distinct = None, None, distinct
        self._origin, self._number = origin, number
        return self

    @property
    def module(self) -> Module | None:
        """The module that holds this. A new node has none until something there refers to it."""
        return self._module

    @property
    def distinct(self) -> bool:
        """Whether the node is `distinct`, so that LLVM never merges it with an equal one."""
        return self._distinct

    @distinct.setter
    def distinct(self, distinct: bool) -> None:
        if expect(distinct, bool, "'distinct'") != self._distinct:
            if not distinct and isinstance(self, DINode) and self._row.distinct:
                raise EditError(f"a {self._row.name} must be distinct")
            self._loaded()
            self._change(distinct=distinct)

    def copy(self) -> Self:
        """Return a new node with the same members or fields, which are not copied."""
        node = self._shell(self._distinct)
        node._values = self._loaded().copy()
        return node

    def _loaded(self) -> Any:
        if self._values is None:
            assert self._module is not None
            if loader := self._module._loader:  # Otherwise another thread has just read it all.
                loader.load_node(self)
        return self._values

    def _change(self, needs: Iterable[Feature] = (), /, **fields: object) -> None:
        if self._module is None:
            self._initialize(**fields)
        else:
            super()._change(needs, **fields)

    def _held_in(self, *roles: FieldRole) -> list[Printable]:
        return parts_in(self._loaded()) if FieldRole.REFERENCES in roles else []

    @property
    def _has_identity(self) -> bool:
        return self._distinct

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


class MDTuple(Node, ListView[Metadata]):
    """A metadata tuple, `!{...}`: a list of strings, constants, nodes, and None for `null`."""

    __slots__ = ()

    def __init__(self, members: Iterable[MetadataLike] = (), distinct: bool = False) -> None:
        self._module, self._origin, self._number = None, NOWHERE, None
        self._distinct = bool(distinct)
        self._values = [as_member(each) for each in members]

    def _read(self) -> Sequence[Metadata]:
        members: list[Metadata] = self._loaded()
        return members

    _parts = _read

    def _splice(self, start: int, stop: int, items: list[Metadata], sources: Sources) -> None:
        members, added = self._loaded(), list(map(as_member, items))
        if self._module is None:
            members[start:stop] = added
        else:
            self._module._editor.check(self, added)
            self._module._editor.splice(self, "values", start, stop, added)

    def _contents(self) -> dict[str, object]:
        return {"distinct": self._distinct, "members": self._loaded()}

    if TYPE_CHECKING:

        def append(self, value: MetadataLike) -> None: ...
        def insert(self, index: int, value: MetadataLike) -> None: ...
        def extend(self, values: Iterable[MetadataLike]) -> None: ...


@dataclass_transform(kw_only_default=True, eq_default=False)
class _TakesFieldsAsKeywords:
    """Lets type checkers check the keywords of `DILocation(line=3)` and the like."""

    __slots__ = ()


class DINode(Node, _TakesFieldsAsKeywords):
    """The base of debug-info nodes. Each takes its fields as keywords, and `distinct`."""

    __slots__ = ()
    _row: ClassVar[NodeRow]
    if TYPE_CHECKING:
        distinct: bool = False

    def __init_subclass__(cls) -> None:
        if cls.__name__ in NODES:
            cls._row = NODES[cls.__name__]

    def __init__(self, *, distinct: bool = False, **fields: object) -> None:
        if not hasattr(self, "_row"):
            raise TypeError(f"{type(self).__name__} is only a base class")
        self._module, self._origin, self._number, self._values = None, NOWHERE, None, {}
        for name, value in fields.items():
            field = getattr(type(self), name, None)
            if not isinstance(field, DIField):
                raise TypeError(f"{self._row.name} has no field '{name}'")
            field.__set__(self, value)
        if missing := missing_field(self._row, self._values):
            raise EditError(missing)
        self._distinct = bool(distinct) or must_be_distinct(self._row, self._values)

    def _parts(self) -> Sequence[Part]:
        parts: list[Part] = []
        for value in self._loaded().values():
            if isinstance(value, Printable):
                parts.append(value)
            elif value.__class__ is tuple:
                parts += value
        return parts

    def _contents(self) -> dict[str, object]:
        return {**field_meanings(self._row, self._loaded()), "distinct": self._distinct}


def must_be_distinct(row: NodeRow, values: Mapping[str, object]) -> bool:
    if row.name != "DISubprogram":
        return row.distinct
    flags = subprogram_flags(values)
    bit = ENUMS["DISPFlag"]["DISPFlagDefinition"].number
    return "DISPFlagDefinition" in flags or any(isinstance(f, int) and f & bit for f in flags)


class DIField(Documented, Generic[T]):
    """A field of a debug-info node. One that is not written reads as its default."""

    def __init__(self, written_name: str) -> None:
        self._name = written_name

    @overload
    def __get__(self, node: None, cls: type) -> Self: ...
    @overload
    def __get__(self, node: DINode, cls: type) -> T: ...
    def __get__(self, node: DINode | None, cls: type) -> object:
        if node is None:
            return self
        values = node._loaded()
        if self._name in values:
            return values[self._name]
        if self._name == "spFlags":
            return subprogram_flags(values)
        return node._row.fields[self._name].default

    def __set__(self, node: DINode, value: T) -> None:
        self._assign(node, value)

    def _assign(self, node: DINode, given: object) -> None:
        row = node._row.fields[self._name]
        if row.kind == "nodes":
            given = tuple(map(as_member, cast(Iterable[object], given)))
        elif "node" in row.kind and not (isinstance(given, int) and row.kind != "node"):
            given = as_member(given)
        given = checked_field(row, given)
        values = node._loaded() | {self._name: given}
        if given is None and not row.required:
            del values[self._name]
        if values != node._values:
            node._change(field_features(row, given), values=values)


class ListField(DIField[MDTuple | None]):
    """A field that holds a tuple. A Python tuple or list stands for a new one."""

    def __set__(self, node: DINode, value: MDTuple | Sequence[MetadataLike] | None) -> None:
        self._assign(node, value)


class FlagsField(DIField[frozenset[str | int]]):
    """A field that holds flags. It can be set to one, or to any collection of them."""

    def __set__(self, node: DINode, value: str | int | Iterable[str | int]) -> None:
        self._assign(node, value)


class DIExpression(Immutable):
    """A DWARF expression, such as `!DIExpression(DW_OP_plus_uconst, 4)`."""

    __slots__ = slots(scalars="elements", bookkeeping="__weakref__")
    elements: tuple[str | int, ...]
    """The operations as names, and their arguments as numbers."""

    def __new__(cls, elements: Iterable[str | int] = ()) -> Self:
        elements = tuple(elements)
        for element in elements:
            if isinstance(element, str):
                UnknownValue.check(element)
            elif not 0 <= expect(element, int, "an element") < 1 << 64:
                raise EditError("a number in a DIExpression must be unsigned and fit in 64 bits")
        return intern(cls, elements, elements=elements)

    def __reduce__(self) -> Reduction:
        return type(self), (self.elements,)


class DIArgList(Immutable):
    """A list of the values that one variable is computed from: `!DIArgList(i32 %a, i32 %b)`."""

    __slots__ = slots(references="values", bookkeeping="__weakref__")
    _tracking = Tracking.WRAPPER
    values: tuple[Value, ...]
    """The values, which `DW_OP_LLVM_arg` picks by position."""

    def __new__(cls, values: Iterable[Value] = ()) -> Self:
        values = tuple(expect(each, Value, "a member of a DIArgList") for each in values)
        return intern(cls, tuple(map(id, values)), values=values)

    def _parts(self) -> Sequence[Value]:
        return self.values

    def _rebuilt(self, parts: Sequence[Part]) -> Self:
        return type(self)(cast(Sequence[Value], parts))

    def __reduce__(self) -> Reduction:
        return type(self), (self.values,)


class MetadataValue(Value, Immutable):
    """An operand of the type `metadata`, such as an argument of `llvm.dbg.value`."""

    __slots__ = slots(references="value", bookkeeping="__weakref__")
    _tracking = Tracking.WRAPPER
    value: Metadata
    """The node, string or value that it wraps."""

    def __new__(cls, value: MetadataLike) -> Self:
        value = as_operand(value)
        key = value if isinstance(value, str) else id(value)
        return intern(cls, (key,), _type=METADATA, value=value)

    def _parts(self) -> Sequence[Metadata]:
        return (self.value,)

    def _rebuilt(self, parts: Sequence[Part]) -> Self:
        return type(self)(as_operand(parts[0]))

    def __reduce__(self) -> Reduction:
        return type(self), (self.value,)


def as_operand(value: object) -> Metadata:
    """Return what a debug record or a `metadata` operand can hold."""
    if value is None:
        raise EditError("a metadata operand cannot be null")
    return value if isinstance(value, (Local, DIArgList)) else as_member(value)


def as_member(value: object) -> Metadata:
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


def as_node(value: object) -> Node | DIExpression:
    node = as_member(value)
    if not isinstance(node, (Node, DIExpression)):
        raise EditError(f"expected a metadata node or a tuple, not {value!r}")
    return node


class NamedMetadata(Editable, ListView[Node | DIExpression]):
    """A named list of nodes: `!name = !{...}`."""

    __slots__ = slots(scalars="_name", references="_nodes", bookkeeping="_module _origin _repeats")

    def __init__(self, name: str, origin: int = NOWHERE) -> None:
        self._module: Module | None = None
        self._name, self._origin = name, origin
        self._nodes: list[Node | DIExpression] = []
        self._repeats: list[int] = []
        """The origins of later statements that add to the same list."""

    @property
    def module(self) -> Module | None:
        """The module that holds this, or None once it is erased."""
        return self._module

    @property
    def name(self) -> str:
        """The name without `!`."""
        return self._name

    def _read(self) -> Sequence[Node | DIExpression]:
        return self._nodes

    def _splice(
        self, start: int, stop: int, items: list[Node | DIExpression], sources: Sources
    ) -> None:
        editor, nodes = self._home()._editor, list(map(as_node, items))
        editor.check(self, nodes)
        editor.splice(self, "nodes", start, stop, nodes)

    def _forget_text(self) -> None:
        self._origin, self._repeats = NOWHERE, []

    if TYPE_CHECKING:

        def append(self, value: NodeLike) -> None: ...
        def insert(self, index: int, value: NodeLike) -> None: ...
        def extend(self, values: Iterable[NodeLike]) -> None: ...

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, (list, tuple)) and self._nodes == list(other))

    __hash__ = Editable.__hash__

    @property
    def _label(self) -> str:
        return f"!{spell_metadata_name(self._name)}"
