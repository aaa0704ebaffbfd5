"""Whether a module can refer to some objects: whose they are, and what releases they need."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from llparse.diagnostics import EditError
from llparse.ir.code.function import Function
from llparse.ir.core.objects import Editable, Printable
from llparse.ir.meta.difields import field_features, word_features
from llparse.ir.meta.metadata import DIArgList, DIExpression, DINode, Node
from llparse.ir.operands.constants import BlockAddress, Splat
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import InlineAsm, Local, Value
from llparse.ir.typesystem.types import VOID, X86_MMX, ByteType, PointerType, TargetType, Type
from llparse.spec import releases
from llparse.spec.releases import Feature

if TYPE_CHECKING:
    from llparse.ir.module import Module


class Admission:
    """Looks at objects without changing any. `arriving` is what joins the module with them."""

    def __init__(self, module: Module, arriving: Collection[Any] = ()) -> None:
        self.features: list[Feature] = []
        self.new_nodes: list[Node] = []
        self.has_block_addresses = False
        self._module = module
        self._arriving = arriving
        self._seen: set[Any] = set()

    def check(self, parts: Iterable[Any], body: Function | None) -> None:
        """`body` is the function whose locals the parts may be."""
        waiting = list(parts)
        while waiting:
            part = waiting.pop()
            if isinstance(part, Local):
                self._check_local(part, body)
            elif isinstance(part, Printable) and part not in self._seen:
                if not part._tracking or (isinstance(part, (Editable, Value)) and _is_global(part)):
                    self._seen.add(part)
                waiting += self._enter(part)

    def _enter(self, part: Printable) -> Iterable[Any]:
        """Check an object, and return what else to check for it."""
        if isinstance(part, Editable):
            owner = part.module
            if owner is self._module or part in self._arriving:
                return ()
            if owner is not None:
                raise EditError(f"{part._label} belongs to another module")
            if not isinstance(part, Node):
                raise EditError(f"{part._label} has been erased")
            self.new_nodes.append(part)
        self.features += own_features(part)
        if isinstance(part, PointerType):
            self._check_pointer(part)
        if isinstance(part, BlockAddress):
            self.has_block_addresses = True
            self._check_local(part.block, part.function)
            return (part.function,)
        if isinstance(part, ConstantExpr):
            return (part._type, part._form.type, *part._operands)
        if isinstance(part, InlineAsm):
            return (part._type, part.function_type)
        return (part._type, *part._parts()) if isinstance(part, Value) else part._parts()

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


def _is_global(part: Printable) -> bool:
    """Tell if an object means the same in every function."""
    return isinstance(part, Editable) or not any(
        isinstance(each, (Local, DIArgList)) for each in part._parts()
    )


def own_features(part: Printable) -> Iterator[Feature]:
    """Yield what a release must have to read a type, a constant or metadata, its parts aside."""
    if isinstance(part, Type):
        if isinstance(part, PointerType) and part.pointee is None:
            yield releases.OPAQUE_POINTERS
        elif isinstance(part, TargetType):
            yield releases.TARGET_TYPES
        elif isinstance(part, ByteType):
            yield releases.BYTE_TYPES
        elif part is X86_MMX:
            yield releases.MMX_TYPE
    elif isinstance(part, ConstantExpr):
        yield from part._features()
    elif isinstance(part, Splat):
        yield releases.SPLATS
    elif isinstance(part, DIExpression):
        yield from word_features("op", part.elements)
    elif isinstance(part, DINode):
        row = part._row
        yield Feature(f"'!{row.name}'", row.since, row.until)
        for name, value in part._loaded().items():
            if name in row.fields:
                yield from field_features(row.fields[name], value)
