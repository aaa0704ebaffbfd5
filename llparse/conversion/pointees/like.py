"""The types that a module takes from another one, which has typed pointers."""

from __future__ import annotations

from typing import NamedTuple

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import Printable
from llparse.ir.typesystem.pointees import pointee_eraser
from llparse.ir.typesystem.types import types_within
from llparse.spec.globals import LOCAL_LINKAGES


class Given(NamedTuple):
    """Types with typed pointers, made of the converted module's own structs."""

    symbols: dict[ir.GlobalValue, ir.Type]
    bodies: dict[ir.NamedStruct, tuple[ir.Type, ...]]


def given_types(job: Conversion, like: ir.Module) -> Given | None:
    """Return the types that `like` has for the module's globals, and add the structs they need.

    Return None after a refusal.
    """
    module, refused_before = job.module, len(job.refusals)
    written = [*(each.value_type for each in like.symbols), *like.types]
    pointers = (each for each in types_within(written, True) if isinstance(each, ir.PointerType))
    if any(each.pointee is None for each in pointers):
        job.refuse(None, "the module given as 'like' has opaque pointers, and needs typed ones")
        return None

    def outline(struct: ir.NamedStruct) -> tuple[object, ...]:
        """Return what identifies an unnamed struct such as `%0`: its number and its fields."""
        return struct._number, struct.packed, *(str(erased[each]) for each in struct.elements)

    def own_type(types: PartMap, type: Printable) -> Printable:
        """Return the module's struct for one of `like`, or a new one that is in no module."""
        if not isinstance(type, ir.NamedStruct):
            return types.rebuilt(type)
        found = module.types.get(type.name) if type.name else numbered.get(outline(type))
        return found or ir.NamedStruct(type.name)

    own, erased, given = PartMap(own_type), pointee_eraser(), Given({}, {})
    numbered = {outline(each): each for each in module.types if each.name is None}
    if module.has_typed_pointers:
        given.symbols.update((e, e.value_type) for e in module.symbols if not is_reserved(e))
        given.bodies.update((each, each.elements) for each in module.types)

    taken = []
    for symbol in module.symbols:
        model = like.get(symbol.name) if symbol.name and not is_reserved(symbol) else None
        if model is None:
            continue
        type = own(model.value_type)
        if erased[type] is erased[symbol.value_type]:
            given.symbols[symbol] = type
            taken.append(model.value_type)
        # Two private symbols may share a name by chance, as strings do.
        elif not {model.linkage, symbol.linkage}.issubset(LOCAL_LINKAGES):
            clash = f"'{symbol.value_type}' here, which does not fit '{model.value_type}'"
            job.refuse(symbol, f"{symbol._label} has the type {clash} in 'like'")

    for original in types_within(taken, enter_named=True):
        if isinstance(original, ir.NamedStruct) and isinstance(
            struct := own(original), ir.NamedStruct
        ):
            if struct.module is None:
                job.editor.add([struct])
            if original.is_opaque:
                continue
            body = given.bodies[struct] = own(original.elements)
            shapes = tuple(erased[each] for each in body)
            if struct.is_opaque:
                job.editor.set(struct, elements=shapes, packed=original.packed)
            elif (shapes, original.packed) != (
                tuple(erased[each] for each in struct.elements),
                struct.packed,
            ):
                job.refuse(struct, f"{struct._label} has other fields in 'like'")
    return given if len(job.refusals) == refused_before else None


def is_reserved(symbol: ir.GlobalValue) -> bool:
    """The release decides the types of intrinsics, and of arrays such as `llvm.used`."""
    return (symbol.name or "").startswith("llvm.")
