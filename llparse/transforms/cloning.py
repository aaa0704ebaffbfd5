"""Copies of modules, globals and metadata graphs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from llparse.diagnostics import EditError
from llparse.ir.code.function import Function
from llparse.ir.core.objects import expect_name
from llparse.ir.meta import debuginfo as di
from llparse.ir.meta.metadata import MDTuple, MetadataValue, Node
from llparse.ir.module import Module, expect_module
from llparse.ir.operands.expressions import pointer_cast
from llparse.ir.symbols.globals import Comdat, GlobalObject, GlobalValue
from llparse.ir.typesystem.types import NamedStruct, Type
from llparse.lower.loader import read_module
from llparse.printer.preserving.printer import preserved_text
from llparse.source import Source
from llparse.spec.globals import LOCAL_LINKAGES
from llparse.transforms.copying import Copier, FreshNames, matching_structs

T = TypeVar("T", bound="Module | GlobalObject | Node")

_WITHIN_FUNCTIONS = (
    *(MDTuple, di.DILocation, di.DILocalVariable, di.DILabel, di.DIImportedEntity),
    *(di.DILexicalBlock, di.DILexicalBlockFile, di.DIAssignID),
)


def clone(
    original: T,
    *,
    into: Module | None = None,
    name: str | None = None,
    share: Callable[[Node], bool] | None = None,
) -> T:
    """Return a copy of a module, a function, a variable, or a node with all that it leads to.

    The copy of a global is added to the module, as `name` or under a free one. `share` picks nodes
    to refer to and not to copy. With `into`, the copy is for another module: the globals that it
    mentions are looked up there by name, and declared if they are missing.
    """
    if isinstance(original, Module):
        if (into, name, share) != (None, None, None):
            raise TypeError("a module is cloned whole, with no other argument")
        return reread(original)  # type: ignore[return-value]
    if not isinstance(original, (GlobalObject, Node)):
        raise TypeError(f"cannot clone a {type(original).__name__}")
    home = original._home()
    home._load()
    cloner = _Cloner(home, home if into is None else expect_module(into), share)
    if isinstance(original, Node):
        if name is not None:
            raise TypeError("a node has no name")
        copy: Any = cloner.copies[original]
    else:
        copy = cloner.copy_global(original, expect_name(name))
    cloner.finish()
    cloner.module._editor.add([*cloner.structs, *cloner.comdats, *cloner.symbols])
    return copy  # type: ignore[no-any-return]


def reread(module: Module) -> Module:
    """A copy that is read from the text has the comments too."""
    source = Source(preserved_text(module), module._source.path)
    return read_module(source, module._window.named, lazy=False)


class _Cloner(Copier):
    def __init__(self, home: Module, module: Module, share: Callable[[Node], bool] | None) -> None:
        super().__init__(module)
        self._is_home, self._share = home is module, share
        self._matches = {} if self._is_home else matching_structs(home, module)
        self._struct_names = FreshNames(module.types._names, home.types._names)

    def copy_global(self, original: GlobalObject, name: str | None) -> GlobalObject:
        if self._is_home and self._share is None:
            own = _own_nodes(original)
            self._share = lambda node: node not in own
        copy = self.definition(original)
        copy._name = name or original._name
        if name is None and copy._name in self.module._symbols:
            copy._name = FreshNames(self.module._symbols).after(str(copy._name))
        if not self._is_home:
            self.copies[original] = copy
        return copy

    def symbol(self, original: GlobalValue) -> Any:
        if self._is_home:
            return original
        if original._name is None or original._linkage in LOCAL_LINKAGES:
            raise EditError(f"{original._label} is local to its module; link() brings those along")
        found = self.module.get(original._name) or self.declaration(original)
        return pointer_cast(found, self.pointer_like(original))

    def struct(self, original: NamedStruct) -> Type:
        match = original if self._is_home else self._matches.get(original)
        if match is not None and (original.is_opaque or not match.is_opaque):
            return match
        return self.new_struct(original, self._struct_names)

    def comdat(self, original: Comdat) -> Comdat | None:
        """A copy beside its original must not be discarded with it."""
        if self._is_home:
            return None
        return self.module.comdats.get(original._name) or super().comdat(original)

    def node(self, original: Node) -> Node:
        is_shared = self._is_home and self._share is not None and self._share(original)
        return original if is_shared else super().node(original)


def _own_nodes(symbol: GlobalObject) -> set[Node]:
    """Return the metadata that cannot serve a function and its copy alike."""
    if not isinstance(symbol, Function):
        return set()
    subprogram = symbol.attachments.get("dbg")
    holders: dict[Node, list[Any]] = {}
    waiting: list[Any] = [symbol, *symbol._statements()]
    while waiting:
        holder = waiting.pop()
        for part in holder._parts():
            part = part.value if isinstance(part, MetadataValue) else part
            if isinstance(part, _WITHIN_FUNCTIONS) or (part is subprogram and part is not None):
                waiting += [part] * (part not in holders)
                holders.setdefault(part, []).append(holder)
    own = {each for each in holders if each is subprogram or isinstance(each, di.DIAssignID)}
    waiting = list(own)
    while waiting:
        above = {each for each in holders[waiting.pop()] if isinstance(each, Node)} - own
        own |= above
        waiting += above
    return own
