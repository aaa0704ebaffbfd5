"""Keep alignments, and refuse to move data, where two releases read one layout differently."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.graphs import reachable
from llparse.ir.attrs.attributes import attribute_types
from llparse.ir.code.operations import implied_alignment
from llparse.ir.core.objects import Editable
from llparse.ir.operands.constants import Compound
from llparse.ir.typesystem.datalayout import upgraded
from llparse.messages import EditError
from llparse.spec.layouts import PADDED_LANES
from llparse.spec.releases import RELEASES

_WIDE_INTEGERS = "-i128:128"
# A call does so through attributes such as `byval`.
_TOUCH_MEMORY = ("alloca", "load", "getelementptr", "va_arg", "call", "invoke", "callbr")


def refuse_moved_data(job: Conversion) -> None:
    text, triple = str(job.module._layout), job.module.triple
    old, new = upgraded(text, triple, job.source), upgraded(text, triple, job.target)
    _refuse_moved_wide_integers(job, new)
    if old._upgraded_text != new._upgraded_text:
        why = f"LLVM {job.source} and {job.target} upgrade this data layout differently"
    elif _realigns_vectors(job):
        why = f"LLVM {job.source} and {job.target} align vectors differently"
    else:
        return
    seen: set[ir.Type] = set()
    for holder, stored in _stored_types(job):
        if isinstance(stored, ir.VectorType) and _is_lone_access(holder, stored):
            continue
        for type in reachable([stored], _members, seen):
            if _placement(old, type) != _placement(new, type):
                job.refuse(holder, f"{why}, which changes the size or the offsets of '{type}'")
    for variable in job.module.globals:
        type = variable.value_type
        is_implied = variable.align is None and _placement(old, type) is not None
        if is_implied and new.preferred_align(type) < old.preferred_align(type):
            job.refuse(variable, f"{why}, which lowers the alignment of {variable.reference}")


def _realigns_vectors(job: Conversion) -> bool:
    return PADDED_LANES.holds_in(job.source) != PADDED_LANES.holds_in(job.target)


def _is_lone_access(holder: Editable, type: ir.Type) -> bool:
    """Tell if only one value of the type is touched, so that the padding after it is no matter."""
    if not isinstance(holder, ir.Instruction) or holder.opcode not in ("alloca", "load", "store"):
        return False
    constants = reachable(_compounds(holder), _compounds)
    if any(isinstance(each, ir.ConstantExpr) and each.source_type is type for each in constants):
        return False  # a constant address counts in steps of the type
    return holder.opcode != "alloca" or not holder.operands


def state_alignments(job: Conversion) -> None:
    """Write out each implied alignment for which the target would take another."""
    if not _realigns_vectors(job):
        return
    old, new = (job.module._layout._measuring_as(each) for each in (job.source, job.target))
    for each in job.instructions():
        if each._form.align is None:
            with suppress(EditError):  # the verifier reports a type that has no size
                if (align := implied_alignment(each, old)) != implied_alignment(each, new):
                    job.editor.set_form(each, align=align)


def _refuse_moved_wide_integers(job: Conversion, layout: ir.DataLayout) -> None:
    """A code generator puts its own layout in the place of the module's, without a word."""
    text, triple = str(job.module._layout).replace(_WIDE_INTEGERS, ""), job.module.triple
    native = upgraded(text, triple, job.target)
    aligning = [n for n in RELEASES if _WIDE_INTEGERS in upgraded(text, triple, n)._upgraded_text]
    if job.target in aligning or set(job.source_releases.numbers).isdisjoint(aligning):
        return
    seen: set[ir.Type] = set()
    for holder, stored in _stored_types(job) if _WIDE_INTEGERS in layout._upgraded_text else ():
        for type in reachable([stored], _members, seen):
            if _placement(layout, type) != _placement(native, type):
                what = f"the layout of '{type}', with 'i128' aligned to 16 bytes,"
                job.refuse_loss("i128-alignment", what, holder, aligning)
                return


def _stored_types(job: Conversion) -> Iterator[tuple[Editable, ir.Type]]:
    """Yield the types that lie in memory. How a value lies in registers does not matter."""
    seen: set[Compound] = set()
    for holder in job.holders():
        types: list[ir.Type] = []
        if isinstance(holder, ir.GlobalVariable):
            types.append(holder.value_type)
        elif isinstance(holder, ir.Function):
            types += (t for param in holder.params for t in attribute_types(param._attributes))
        elif isinstance(holder, ir.Instruction):
            types += holder._form.types() if holder.opcode in _TOUCH_MEMORY else ()
            types += [holder.value.type] if isinstance(holder, ir.Store) else ()
        constants = reachable(_compounds(holder), _compounds, seen)
        types += (
            c.source_type for c in constants if isinstance(c, ir.ConstantExpr) and c.source_type
        )
        yield from ((holder, type) for type in types)


def _compounds(whole: Editable | Compound) -> list[Compound]:
    return [part for part in whole._parts() if isinstance(part, Compound)]


def _members(type: ir.Type) -> tuple[ir.Type, ...]:
    return tuple(type._parts()) if isinstance(type, (ir.ArrayType, ir.StructType)) else ()


def _placement(layout: ir.DataLayout, type: ir.Type) -> tuple[int, ...] | None:
    """Return a type's size and the offsets of its fields, or None if it has no size."""
    try:
        offsets = layout.field_offsets(type) if isinstance(type, ir.StructType) else ()
        return layout.alloc_size(type), *offsets
    except EditError:
        return None
