"""Older forms of global variables and ifuncs."""

from __future__ import annotations

from collections.abc import Iterator

from llparse import ir
from llparse.ir.typesystem.types import I8
from llparse.spec import upgrades as spec
from llparse.spec.checks import STRUCTOR_DATA
from llparse.spec.meanings.named_metadata import NAMED_METADATA
from llparse.upgrades.rewriter import Rewriter

_STRUCTORS = ("llvm.global_ctors", "llvm.global_dtors")
_SIGNING_FLAGS = ("ptrauth-init-fini", "ptrauth-init-fini-address-discrimination")


def upgrade_structors(rewriter: Rewriter) -> None:
    """Give each entry of `llvm.global_ctors` and `llvm.global_dtors` its third field."""
    module = rewriter.module
    for name in _STRUCTORS:
        variable = module.globals.get(name)
        if variable is None or not rewriter.enforces(STRUCTOR_DATA):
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


def upgrade_signed_structors(rewriter: Rewriter) -> Iterator[object]:
    """Say in module flags how constructors and destructors are signed, if all are signed alike."""
    module = rewriter.module
    if not rewriter.accepts(spec.SIGNED_STRUCTOR_FLAGS) or any(
        map(module.flags.get, _SIGNING_FLAGS)
    ):
        return
    lists = [each for each in map(module.globals.get, _STRUCTORS) if each and each.initializer]
    arrays = [
        each.initializer for each in lists if isinstance(each.initializer, ir.ConstantAggregate)
    ]
    entries = [entry for array in arrays for entry in array.elements]
    schemes = set(map(_uses_address, entries))
    if len(arrays) < len(lists) or schemes not in ({False}, {True}):
        return
    yield module
    for variable, array in zip(lists, arrays, strict=True):
        variable.initializer = ir.ConstantAggregate(array.type, map(_unsigned, array.elements))
    rewriter.set_flag(_SIGNING_FLAGS[0], 1, "error")
    rewriter.set_flag(_SIGNING_FLAGS[1], int(True in schemes), "error")


def _uses_address(entry: ir.Constant) -> bool | None:
    """Tell if an entry's signature depends on its address. None if it has no such signature."""
    is_whole = isinstance(entry, ir.ConstantAggregate) and len(entry.elements) == 3
    signed = entry.elements[1] if is_whole else None
    if not (isinstance(signed, ir.ConstantExpr) and signed.opcode == "ptrauth"):
        return None
    match signed.operands[2:4]:
        case [ir.ConstantInt(unsigned=spec.STRUCTOR_DISCRIMINATOR), *address]:
            match address:
                case [] | [ir.ConstantNull()]:
                    return False
                case [ir.ConstantExpr(opcode="inttoptr", operands=[ir.ConstantInt(value=1)])]:
                    return True
    return None


def _unsigned(entry: ir.Constant) -> ir.Constant:
    priority, signed, data = entry.elements
    assert isinstance(signed, ir.ConstantExpr)
    return ir.ConstantAggregate(entry.type, [priority, signed.operands[0], data])


def upgrade_resolvers(rewriter: Rewriter) -> None:
    """Cast each resolver to a function that returns its ifunc. It was cast to the ifunc's type."""
    module = rewriter.module
    for ifunc in module.ifuncs if rewriter.accepts(spec.TYPED_RESOLVERS) else ():
        resolver = ifunc.resolver.strip_pointer_casts()
        if isinstance(resolver, ir.Function):
            type = ir.FunctionType(module.pointer_type(ifunc.value_type))
            cast = ir.pointer_cast(resolver, module.pointer_type(type, resolver.addrspace))
            rewriter.editor.set(ifunc, target=cast)


def upgrade_sanitized_globals(rewriter: Rewriter) -> None:
    """Move what `!llvm.asan.globals` says of each variable to the variable."""
    name, module = "llvm.asan.globals", rewriter.module
    if name not in module.named_metadata or NAMED_METADATA[name].is_read(rewriter.target):
        return
    for node in module.named_metadata[name]:
        match list(node) if isinstance(node, ir.MDTuple) else None:
            case [
                ir.Constant() as address,
                _,
                _,
                ir.ConstantInt() as late,
                ir.ConstantInt() as out,
            ]:
                variable = address.strip_pointer_casts()
                bits = {"sanitize_address_dyninit": late.value, "no_sanitize_address": out.value}
                if isinstance(variable, ir.GlobalVariable):
                    variable.sanitizer_flags |= {flag for flag, bit in bits.items() if bit}
    del module.named_metadata[name]
