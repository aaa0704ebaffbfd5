"""Constants: `splat`, `inrange`, and the expressions that have to become instructions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeGuard, cast

from llparse import ir
from llparse.conversion.operations import plain_form
from llparse.conversion.state import Conversion
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import Editable, Part, Printable, fill_inner_parts
from llparse.ir.edit.replacing import remap
from llparse.ir.operands import rules
from llparse.ir.operands.constants import (
    Compound,
    expanded,
)
from llparse.ir.operands.form import Form
from llparse.ir.semantics.folding.folder import Folder
from llparse.ir.typesystem.types import I32, I64, shaped_like
from llparse.memo import Memo
from llparse.messages import EditError
from llparse.spec import releases
from llparse.spec.conversion import LATE_EQUIVALENTS, SCALABLE_CONSTANTS
from llparse.spec.instructions import BLOCK_LEADERS, EXPRESSIONS, OPCODES
from llparse.verifier.types import is_scalable

_COMPOSITE = (Compound, ir.MetadataValue, ir.DIArgList)


def convert_constants(job: Conversion) -> None:
    converter = _Converter(job)
    for holder in job.holders():
        if any(isinstance(part, _COMPOSITE) for part in holder._parts()):
            converter.convert(holder)


class _Converter:
    def __init__(self, job: Conversion) -> None:
        self._job = job
        self._folder = Folder(job.source)
        self._holder: Editable
        self._respelt = PartMap(self._respell)
        self._needs_code: Memo[bool] = Memo(self._lacks_expression)
        self._computed: dict[tuple[ir.Instruction, ir.Constant], ir.Value] = {}

    def convert(self, holder: Editable) -> None:
        self._holder = holder
        if any(isinstance(p, _COMPOSITE) and self._respelt[p] is not p for p in holder._parts()):
            remap(holder, self._respelt)
        if isinstance(holder, ir.Instruction) and any(map(self._is_code, holder._operands)):
            self._compute_operands(holder)

    def _is_code(self, part: Part) -> TypeGuard[Compound]:
        return isinstance(part, Compound) and self._needs_code[part]

    def _lacks_expression(self, constant: Compound) -> bool:
        fill_inner_parts(constant, self._needs_code)
        if isinstance(constant, ir.ConstantExpr):
            if constant.opcode not in OPCODES:
                return False
            if not self._job.accepts(EXPRESSIONS[constant.opcode]):
                return True
            is_shuffle = constant.opcode == "shufflevector"
            if (
                is_shuffle
                and is_scalable(constant.type)
                and not self._job.accepts(SCALABLE_CONSTANTS)
            ):
                return True
        return any(map(self._is_code, constant._parts()))

    def _respell(self, change: PartMap, old: Printable) -> Printable:
        if not isinstance(old, _COMPOSITE):
            return old
        if isinstance(old, ir.ConstantExpr) and not self._job.accepts(EXPRESSIONS[old.opcode]):
            # An initializer can hold no instruction, but the source release may know the value.
            folded = self._folder.written_out(self._folder.folded(old))
            if folded is not old:
                return change(folded)
        job, changed = self._job, change(list(old._parts()))
        if isinstance(old, (ir.MetadataValue, ir.DIArgList)):
            if any(map(self._is_code, changed)):
                job.drop("a constant expression that describes a variable", self._holder)
            return old._rebuilt([ir.Poison(p.type) if self._is_code(p) else p for p in changed])
        parts = cast("list[ir.Constant]", changed)
        if isinstance(old, ir.Splat) and not job.accepts(releases.SPLATS):
            try:
                return _unsplatted(ir.Splat(old.type, parts[0]))
            except EditError as error:
                job.refuse(self._holder, f"LLVM {job.target} has no 'splat', and {error}")
                return ir.Poison(old.type)
        if not isinstance(old, ir.ConstantExpr):
            return change.rebuilt(old)
        if old.opcode == "dso_local_equivalent" and not job.accepts(LATE_EQUIVALENTS):
            assert isinstance(parts[0], ir.GlobalValue)
            if parts[0].dso_local:
                return parts[0]
            if parts[0]._origin > self._holder._origin:
                job.refuse_feature(self._holder, LATE_EQUIVALENTS.name, LATE_EQUIVALENTS)
        form = plain_form(job, old._form, self._holder)
        if form.opcode == "getelementptr" and form.indices:
            form = self._with_inrange(form, parts)
        return ir.ConstantExpr._of(form, parts)

    def _with_inrange(self, form: Form, operands: Sequence[ir.Constant]) -> Form:
        has_bounds = len(form.indices) == 2
        if has_bounds == self._job.accepts(releases.INRANGE_BOUNDS):
            return form
        for at, bounds in reversed(list(enumerate(self._selected_bounds(form, operands), 1))):
            if form.indices == (bounds if has_bounds else (at,)) and bounds[0] < bounds[1]:
                return form._replace(indices=(at,) if has_bounds else bounds)
        self._job.drop("'inrange'", self._holder)
        return form._replace(indices=())

    def _selected_bounds(
        self, form: Form, operands: Sequence[ir.Constant]
    ) -> Iterator[tuple[int, int]]:
        """Yield the bytes that each index selects, counted from the final address."""
        layout, spans, offset = self._job.module.datalayout, [], 0
        indices = [each.value for each in operands[1:] if isinstance(each, ir.ConstantInt)]
        type = form.type
        if type is None or len(indices) < len(operands) - 1:
            return
        for at, index in enumerate(indices):
            if at and isinstance(type, ir.StructType):
                offset += layout.field_offsets(type)[index]
                type = type.elements[index]
            else:
                type = type._parts()[0] if at else type
                offset += index * layout.alloc_size(type)
            spans.append((offset, offset + layout.alloc_size(type)))
        yield from ((start - offset, end - offset) for start, end in spans)

    def _compute_operands(self, user: ir.Instruction) -> None:
        """What has to stay a constant is left, to be refused."""
        operands = list(user.operands)
        for at, operand in enumerate(operands):
            if self._is_code(operand):
                source = operands[at + 1] if user.opcode == "phi" else None
                place = source.terminator if isinstance(source, ir.Block) else user
                if place is not None and place.opcode not in BLOCK_LEADERS:
                    operands[at] = self._compute(operand, place)
        try:
            rules.result_type(user._form, operands, self._job.module.has_typed_pointers)
        except EditError:
            return
        self._job.editor.set_operands(user, operands)

    def _compute(self, constant: ir.Value, before: ir.Instruction) -> ir.Value:
        if not self._is_code(constant):
            return constant
        if (before, constant) not in self._computed:
            parts = [self._compute(each, before) for each in constant._operands]
            self._computed[before, constant] = self._assembled(constant, parts, before)
        return self._computed[before, constant]

    def _assembled(
        self, constant: Compound, parts: list[ir.Value], before: ir.Instruction
    ) -> ir.Value:
        emit, type = self._job.before(before), constant.type
        if isinstance(constant, ir.ConstantExpr):
            form = constant._form
            if form.opcode == "getelementptr":  # Only an expression can have `inrange`.
                form = form._replace(indices=())
            return emit(form, *parts, result=type)
        if isinstance(constant, ir.Splat):
            first = emit("insertelement", ir.Poison(type), parts[0], ir.ConstantInt(I64, 0))
            mask = ir.ZeroInitializer(shaped_like(type, I32))
            return emit("shufflevector", first, ir.Poison(type), mask)
        known = [part if isinstance(part, ir.Constant) else ir.Poison(part.type) for part in parts]
        whole: ir.Value = ir.ConstantAggregate(type, known)
        for at, part in enumerate(parts):
            if part is known[at]:
                continue
            if isinstance(type, ir.VectorType):
                whole = emit("insertelement", whole, part, ir.ConstantInt(I64, at))
            else:
                whole = emit(Form("insertvalue", indices=(at,)), whole, part)
        return whole


def _unsplatted(splat: ir.Splat) -> ir.Constant:
    type, lane = cast(ir.VectorType, splat.type), splat.value
    if not type.scalable:
        return ir.ConstantAggregate(type, expanded(splat))
    first = ir.ConstantExpr("insertelement", [ir.Poison(type), lane, ir.ConstantInt(I64, 0)])
    return ir.ConstantExpr(
        "shufflevector", [first, ir.Poison(type), ir.ZeroInitializer(shaped_like(type, I32))]
    )
