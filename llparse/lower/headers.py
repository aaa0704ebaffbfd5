"""Lower the header of a function once for all that differ only in their name and attachments."""

from __future__ import annotations

from llparse.ir.code.function import Argument, Function
from llparse.ir.core.fields import FieldRole, fields_of
from llparse.ir.symbols.globals import GlobalValue
from llparse.lower.context import Context
from llparse.lower.globals import create_global, defined_name, name_token, read_placement
from llparse.memo import Memo
from llparse.syntax.tree import Tree


class HeaderPlanner:
    def __init__(self, cx: Context) -> None:
        self._cx = cx
        self._met: set[Tree] = set()
        self._fixed_holes: Memo[list[int]] = Memo(_fixed_holes)
        self._models: dict[tuple[object, ...], Function] = {}
        """A function of each shape and filling of its fixed holes."""

    def create_global(self, tree: Tree) -> GlobalValue:
        """Make the global of the current statement, without what refers to other globals."""
        cx = self._cx
        if tree.kind not in ("declaration", "definition") or cx.is_snippet:
            return create_global(cx, tree)
        if tree not in self._met:  # Many shapes have only one function, and need no plan.
            self._met.add(tree)
            return create_global(cx, tree)
        key = (tree, *[cx.holes[at] for at in self._fixed_holes[tree]])
        if (model := self._models.get(key)) is not None:
            return self._like(model, tree)
        function = create_global(cx, tree)
        assert isinstance(function, Function)
        if not cx.errors and function not in cx.written.disputed_headers[-1:]:
            self._models[key] = function
        return function

    def _like(self, model: Function, tree: Tree) -> Function:
        cx, name = self._cx, defined_name(self._cx, tree)
        function = Function._detached(name, model._value_type, model._type)
        for slot in fields_of(Function, FieldRole.SCALAR, FieldRole.TYPES):
            setattr(function, slot, getattr(model, slot))
        function._name, function._origin = name, cx.origin
        params = [Argument(p._type, p._name, p._attributes) for p in model._params._list()]
        for param in params:
            param._origin = cx.origin
        function._set_params(params)
        function._spellings = dict(zip(model._spellings, params, strict=True))
        if model._blocks is None:
            function._blocks = None
        if model._comdat is not None:  # With no name of its own, it depends on the function's.
            read_placement(cx, function, tree.child("header").children[-1].child("comdat"))
        return function


def _fixed_holes(tree: Tree) -> list[int]:
    free = {name_token(tree).hole, *tree.child("attachments").holes()}
    return [hole for hole in tree.holes() if hole not in free]
