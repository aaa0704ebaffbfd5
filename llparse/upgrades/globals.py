"""Older forms of global variables."""

from __future__ import annotations

from llparse import ir
from llparse.ir.typesystem.types import I8
from llparse.spec.releases import STRUCTOR_DATA
from llparse.upgrades.rewriter import Rewriter


def upgrade_structors(rewriter: Rewriter) -> None:
    """Give each entry of `llvm.global_ctors` and `llvm.global_dtors` its third field."""
    module = rewriter.module
    for name in ("llvm.global_ctors", "llvm.global_dtors"):
        variable = module.globals.get(name)
        if variable is None or not rewriter.accepts(STRUCTOR_DATA):
            continue
        array, value = variable.value_type, variable.initializer
        if not (isinstance(array, ir.ArrayType) and isinstance(array.element, ir.StructType)):
            continue
        if len(array.element.elements) == 2 and value is not None:
            data = ir.ConstantNull(module.pointer_type(I8))
            entry = ir.StructType([*array.element.elements, data.type])
            array = ir.ArrayType(entry, array.count)
            entries = [ir.ConstantAggregate(entry, [*old.elements, data]) for old in value.elements]
            pointer = module.pointer_type(array, variable.addrspace)
            value = ir.ConstantAggregate(array, entries)
            rewriter.editor.set(variable, value_type=array, type=pointer, value=value)
