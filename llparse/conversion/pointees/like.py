"""The types that a module takes from another one, which has typed pointers."""

from __future__ import annotations

from typing import NamedTuple

from llparse.conversion.state import Conversion
from llparse.ir.core.objects import Immutable, fill_inner_parts
from llparse.ir.module import Module
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import NamedStruct, PointerType, Type, types_within
from llparse.memo import Memo
from llparse.spec.globals import LOCAL_LINKAGES


class Given(NamedTuple):
    """Types with typed pointers, made of the converted module's own structs."""

    symbols: dict[GlobalValue, Type]
    bodies: dict[NamedStruct, tuple[Type, ...]]


class Erased(Memo[Type]):
    """For any type, its like with opaque pointers."""

    def __init__(self) -> None:
        super().__init__(self._erase)

    def _erase(self, type: Type) -> Type:
        if isinstance(type, PointerType):
            return PointerType(None, type.addrspace)
        return _with_parts_from(self, type)


def given_types(job: Conversion, like: Module) -> Given | None:
    """Add the structs that the types need. Return None after a refusal."""
    module, refused_before = job.module, len(job.refusals)
    written = [*(each._value_type for each in like.symbols), *like.types]
    pointers = (each for each in types_within(written, True) if isinstance(each, PointerType))
    if any(each.pointee is None for each in pointers):
        job.refuse(None, "the module given as 'like' has opaque pointers, and needs typed ones")
        return None

    def outline(struct: NamedStruct) -> tuple[object, ...]:
        """A struct with only a number, `%0`, is the same one if its fields look the same too."""
        return struct._number, struct.packed, *(str(erased[each]) for each in struct.elements)

    def own_type(type: Type) -> Type:
        if isinstance(type, NamedStruct):
            found = module.types.get(type._name) if type._name else numbered.get(outline(type))
            return found or NamedStruct(type._name)
        return _with_parts_from(own, type)

    own: Memo[Type] = Memo(own_type)
    erased, given = Erased(), Given({}, {})
    numbered = {outline(each): each for each in module.types if each._name is None}
    if module._is_typed:
        given.symbols.update((e, e._value_type) for e in module.symbols if not is_reserved(e))
        given.bodies.update((each, each.elements) for each in module.types)

    taken = []
    for symbol in module.symbols:
        model = like.get(symbol._name) if symbol._name and not is_reserved(symbol) else None
        if model is None:
            continue
        type = own[model._value_type]
        if erased[type] is erased[symbol._value_type]:
            given.symbols[symbol] = type
            taken.append(model._value_type)
        # Two private symbols may share a name by chance, as strings do.
        elif not {model.linkage, symbol.linkage}.issubset(LOCAL_LINKAGES):
            clash = f"'{symbol._value_type}' here, which does not fit '{model._value_type}'"
            job.refuse(symbol, f"{symbol._label} has the type {clash} in 'like'")

    for original in types_within(taken, enter_named=True):
        if isinstance(original, NamedStruct) and isinstance(struct := own[original], NamedStruct):
            if struct._module is None:
                job.editor.add([struct])
            if original.is_opaque:
                continue
            body = given.bodies[struct] = tuple(own[each] for each in original.elements)
            shapes = tuple(erased[each] for each in body)
            if struct.is_opaque:
                job.editor.set(struct, elements=shapes, packed=original._packed)
            elif (shapes, original.packed) != (
                tuple(erased[each] for each in struct.elements),
                struct.packed,
            ):
                job.refuse(struct, f"{struct._label} has other fields in 'like'")
    return given if len(job.refusals) == refused_before else None


def is_reserved(symbol: GlobalValue) -> bool:
    """The release decides the types of intrinsics, and of arrays such as `llvm.used`."""
    return (symbol._name or "").startswith("llvm.")


def _with_parts_from(memo: Memo[Type], type: Type) -> Type:
    if not isinstance(type, Immutable) or not type._parts():
        return type
    fill_inner_parts(type, memo)
    return type._rebuilt([memo[each] for each in type._parts()])
