"""The collections of a module's globals, structs, comdats and named metadata."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableMapping
from typing import TYPE_CHECKING, TypeVar

from llparse.ir.core.objects import expect, expect_name, expect_word
from llparse.ir.core.sequences import NamedChain
from llparse.ir.meta.metadata import NamedMetadata, NodeLike, as_node
from llparse.ir.symbols.globals import Comdat, Entity
from llparse.ir.typesystem.types import NamedStruct, Type, _struct_members
from llparse.messages import EditError
from llparse.spec.globals import COMDAT_SELECTIONS, ComdatSelection

if TYPE_CHECKING:
    from llparse.ir.module import Module

T = TypeVar("T", bound="Entity")


class SymbolTable(NamedChain[T]):
    """Entities of one kind. Tables of globals share their `names`, since those must all differ."""

    __slots__ = ("_class", "_module", "_names")

    def __init__(self, module: Module, cls: type[T], names: dict[str, Entity]) -> None:
        super().__init__([])
        self._module, self._class, self._names = module, cls, names

    def get(self, name: str, default: T | None = None) -> T | None:
        """Return the one that has a name, or else `default`."""
        found = self._find(name)
        return found if isinstance(found, self._class) else default

    def _find(self, name: str) -> Entity | None:
        """Return what has a name, which for a global may be of another kind."""
        loader = self._module._loader
        if loader is not None and name not in self._names and name.startswith("llvm."):
            loader.load_mentions(name)  # A body may call the intrinsic without declaring it.
        return self._names.get(name)

    def _check_free(self, name: str | None) -> None:
        if name is not None and (found := self._find(name)) is not None:
            raise EditError(f"the module already has {found._label}")

    def _rename(self, entity: T, name: str | None) -> None:
        if name == entity._name:
            return
        self._check_free(name)
        self._module._editor.rename(entity, name)

    def _move(self, entity: T, other: T, is_after: bool) -> None:
        if entity not in self or other not in self or isinstance(other, str):
            raise EditError(f"{other!r} is not a global of the same kind in the same module")
        before = self._after(other) if is_after else other
        if before is not entity and before is not self._after(entity):
            self._module._editor.move_entity(entity, before)


class StructTable(SymbolTable[NamedStruct]):
    """The named structs of a module, by position or by name."""

    __slots__ = ()

    def add(
        self, name: str, elements: Iterable[Type] | None = None, packed: bool = False
    ) -> NamedStruct:
        """Define a struct. With no `elements` it is opaque."""
        struct = NamedStruct(expect_name(name))
        if elements is not None:
            struct._elements, struct._packed = _struct_members(elements), bool(packed)
        self._module._add([struct])
        return struct


class ComdatTable(SymbolTable[Comdat]):
    """The comdats of a module, by position or by name."""

    __slots__ = ()

    def add(self, name: str, selection: ComdatSelection = "any") -> Comdat:
        """Define a comdat."""
        if expect_name(name) is None:
            raise EditError("a comdat needs a name")
        comdat = Comdat(name, expect_word(selection, COMDAT_SELECTIONS, "selection kind"))
        self._module._add([comdat])
        return comdat


class NamedMetadataTable(MutableMapping[str, NamedMetadata]):
    """The lists of nodes, by name. A Python tuple in a list stands for a new node."""

    __slots__ = ("_module",)

    def __init__(self, module: Module) -> None:
        self._module = module

    def __getitem__(self, name: str) -> NamedMetadata:
        return self._module._named[name]

    def __setitem__(self, name: str, nodes: Iterable[NodeLike]) -> None:
        module = self._module
        if not expect(name, str, "the name of metadata"):
            raise EditError("named metadata needs a name")
        members = list(map(as_node, nodes))
        if name in module._named:
            module._named[name][:] = members
        else:
            module._add([NamedMetadata(name)._initialize(nodes=members)])

    def __delitem__(self, name: str) -> None:
        self._module.erase(self[name])

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._module._named))

    def __len__(self) -> int:
        return len(self._module._named)

    def setdefault(self, name: str, nodes: Iterable[NodeLike] = ()) -> NamedMetadata:
        """Return a list, after creating it if need be."""
        if name not in self:
            self[name] = nodes
        return self[name]

    def __repr__(self) -> str:
        return repr({name: list(nodes) for name, nodes in self.items()})
