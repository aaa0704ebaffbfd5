"""The checks before an edit: whether a module may refer to some objects, and has their syntax."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from llparse.graphs import reachable
from llparse.ir.code.function import Block, Function, Statement
from llparse.ir.code.instruction import DebugRecord
from llparse.ir.core.objects import NOWHERE, Editable, Part, Printable
from llparse.ir.edit.features import own_features
from llparse.ir.meta.metadata import DIArgList, MetadataValue, NamedMetadata, Node
from llparse.ir.operands.constants import BlockAddress, Constant
from llparse.ir.operands.values import InlineAsm, Local
from llparse.ir.symbols.globals import Entity
from llparse.ir.typesystem.types import VOID, PointerType
from llparse.messages import EditError
from llparse.spec.releases import Feature

if TYPE_CHECKING:
    from llparse.ir.module import Module


def check_parts(
    module: Module, parts: Iterable[Part], body: Function | None, needs: Iterable[Feature] = ()
) -> None:
    """Check what a statement is about to refer to. `body` is the function that it is in."""
    checker = Checker(module)
    checker.parts(parts, body)
    module._editor.inference.require([*needs, *checker.features])


def check_entities(module: Module, entities: Sequence[Entity | NamedMetadata]) -> None:
    """Check detached top-level entities that are to join a module, and may refer to each other."""
    checker, names = Checker(module, arriving=set(entities)), set()
    for entity in entities:
        if not isinstance(entity, NamedMetadata) and entity._name is not None:
            table = module._table_of(entity)
            table._check_free(entity._name)
            if (id(table._names), entity._name) in names:
                raise EditError(f"{entity._label} is defined twice")
            names.add((id(table._names), entity._name))
        checker.entity(entity)
    module._editor.inference.require(checker.features)


def check_joined(module: Module, entities: Sequence[Entity]) -> None:
    """Check entities that the open transaction has added, and the nodes that came with them."""
    checker = Checker(module, enters_new_nodes=True)
    for entity in entities:
        checker.entity(entity)
    module._editor.inference.require(checker.features)


def check_code(function: Function, code: Sequence[Block | Statement]) -> None:
    """Check detached blocks, instructions and debug records that are to join a function."""
    module = function._home()
    checker, names = Checker(module, arriving=set(code)), set()
    for each in code:
        if not isinstance(each, DebugRecord) and function._free_name(each._name):
            if each._name in names:
                raise EditError(f"{each._label} is defined twice")
            names.add(each._name)
        if not isinstance(each, Block):
            checker.statement(each, function)
    module._editor.inference.require(checker.features)


class Checker:
    """Refuses what belongs elsewhere or is erased, and collects the `features` of the rest.

    `arriving` is what joins the module in the same edit.
    """

    def __init__(
        self, module: Module, arriving: Collection[Editable] = (), enters_new_nodes: bool = False
    ) -> None:
        self.features: dict[Feature, None] = {}
        self._module = module
        self._arriving, self._enters_new_nodes = arriving, enters_new_nodes
        self._seen: set[Part] = set()

    def entity(self, entity: Entity | NamedMetadata) -> None:
        self.statement(entity, None)
        if isinstance(entity, Function):
            for statement in entity._statements():
                self.statement(statement, entity)

    def statement(self, statement: Editable, body: Function | None) -> None:
        self.features.update(dict.fromkeys(own_features(statement)))
        self.parts(statement._mentions(), body)

    def parts(self, parts: Iterable[Part], body: Function | None) -> None:
        """`body` is the function whose local values may be among the parts."""
        shared = []
        for part in parts:
            if isinstance(part, Local):
                self._check_local(part, body)
            elif isinstance(part, (MetadataValue, DIArgList)):
                self.parts(part._mentions(), body)
            elif part not in self._seen:
                shared.append(part)
        if shared:
            deque(reachable(shared, self._check, self._seen), maxlen=0)

    def _check(self, part: Part) -> Sequence[Part]:
        """Check what is the same in every function, and return what to check with it."""
        if not isinstance(part, Printable):
            return ()
        if isinstance(part, Local):
            self._check_local(part, None)
            return ()
        is_new_node = isinstance(part, Node) and part._origin == NOWHERE
        if isinstance(part, Editable) and not (is_new_node and self._enters_new_nodes):
            owner = part.module
            if owner is self._module or part in self._arriving:
                return ()
            if owner is not None:
                raise EditError(f"{part._label} belongs to another module")
            if not isinstance(part, Node):
                raise EditError(f"{part._label} has been erased")
        self.features.update(dict.fromkeys(own_features(part)))
        if isinstance(part, PointerType):
            self._check_pointer(part)
        elif isinstance(part, InlineAsm):
            assert isinstance(part._type, PointerType)
            self._check_pointer(part._type)
        elif isinstance(part, BlockAddress):
            if part.function not in self._arriving:
                self._check_local(part.block, part.function)
            return part.function, part._type
        elif isinstance(part, Constant):
            return part._type, *part._mentions()
        return part._mentions()

    def _check_local(self, local: Local, body: Function | None) -> None:
        if local._type is VOID:
            raise EditError(f"{local._label} gives no value")
        if local in self._arriving:
            return
        owner = local._body
        if owner is None or (owner._module is None and owner not in self._arriving):
            raise EditError(f"{local._label} has been erased")
        if owner is not body:
            where = "another module" if owner._module is not self._module else owner._label
            raise EditError(f"{local._label} belongs to {where}, and cannot be used outside it")

    def _check_pointer(self, pointer: PointerType) -> None:
        if (pointer.pointee is not None) != self._module._is_typed:
            kind = "typed" if self._module._is_typed else "opaque"
            raise EditError(f"this module has {kind} pointers, so it cannot use '{pointer}'")
