"""Give each pointer its inferred pointee, and convert it wherever a use needs another."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from llparse import ir
from llparse.conversion.pointees.addresses import is_scalar_gep
from llparse.conversion.pointees.cells import Cell
from llparse.conversion.pointees.indices import plan_for
from llparse.conversion.pointees.inference import ELEMENT, PointeeInference
from llparse.conversion.pointees.shapes import innermost, leading_members, member_type
from llparse.conversion.pointers import Retyper
from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.core.names import numbered_name
from llparse.ir.core.objects import Printable
from llparse.ir.operands.constants import Compound
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import I8, I32
from llparse.transforms.edges import split_predecessors

_MAX_DEPTH = 8
_ZERO = ir.ConstantInt(I32, 0)
_STATE_THEIR_TYPE = ("load", "inttoptr", "addrspacecast", "va_arg")
_PASS_THEIR_TYPE_ON = ("phi", "select", "freeze")


class InformedRetyper(Retyper):
    """Like `Retyper`, but with inferred pointees where that has only `i8`."""

    def __init__(self, job: Conversion, inference: PointeeInference) -> None:
        super().__init__(job, is_typed=True)
        self._inference = inference
        self._pointees: dict[Cell, ir.Type] = {}
        self._edges: dict[ir.Invoke, ir.Instruction] = {}
        self._with_fixed_edges = {
            each.function for each in job.instructions() if each.opcode in ("catchswitch", "callbr")
        }
        """Functions in which a `phi` may have no place for a cast. Their phis stay `i8*`."""

    def run(self) -> None:
        super().run()
        self._type_lifetime_markers()
        for struct in reversed(self._inference.made_structs):
            if not self._job.editor.uses.holders_of_struct(struct):
                self._job.editor.remove(struct)

    # ---- From cells to types

    def _pointee(self, cell: Cell, depth: int = _MAX_DEPTH) -> ir.Type:
        cell = cell.leader
        if cell not in self._pointees and depth:
            self._pointees[cell] = I8  # A pointer may lead to itself, which no type can say.
            if cell.shape is not None:
                type = self._filled(cell.shape, cell, depth - 1)
                self._pointees[cell] = type if type._depth <= 2 * _MAX_DEPTH else I8
        return self._pointees.get(cell, I8)

    def _filled(self, shape: ir.Type, cell: Cell, depth: int = _MAX_DEPTH) -> ir.Type:
        """Return a cell's pointee, with the pointers in it typed by the cell's children."""
        if isinstance(shape, ir.FunctionType):
            result, *params = (
                self._holding(part, cell.child((shape, at)), depth)
                if isinstance(part, ir.PointerType)
                else self._plain[part]
                for at, part in enumerate((shape.return_type, *shape.params))
            )
            return ir.FunctionType(result, params, shape.is_vararg)
        return self._holding(shape, cell.child(ELEMENT), depth)

    def _holding(self, shape: ir.Type, cell: Cell, depth: int = _MAX_DEPTH) -> ir.Type:
        """Type a pointer, or an array of them, by its cell. Other shapes come out plain."""
        if not isinstance(element := innermost(shape), ir.PointerType):
            return self._inference.spellings.get(shape) or self._plain[shape]
        counts = []
        while isinstance(shape, ir.ArrayType):
            counts.append(shape.count)
            shape = shape.element
        type: ir.Type = ir.PointerType(self._pointee(cell, depth), element.addrspace)
        for count in reversed(counts):
            type = ir.ArrayType(type, count)
        return type

    def _body(self, struct: ir.NamedStruct) -> tuple[ir.Type, ...] | None:
        if struct.is_opaque:
            return None
        fields = self._inference.fields
        return self._inference.given.bodies.get(struct) or tuple(
            self._holding(each, fields[struct, at]) for at, each in enumerate(struct.elements)
        )

    def _value_type(self, symbol: ir.GlobalValue) -> ir.Type:
        if given := self._inference.given.symbols.get(symbol):
            return given
        if self._inference.keeps_plain_type(symbol):
            return super()._value_type(symbol)
        type = self._filled(symbol.value_type, self._inference.cell(symbol))
        if isinstance(symbol, ir.Function) and isinstance(type, ir.FunctionType):
            return self._heeding(type, [each._attributes for each in symbol.params])
        return type

    def _heeding(self, type: ir.FunctionType, sets: Sequence[Attributes]) -> ir.FunctionType:
        """Return a signature whose pointees agree with attributes such as `byval`."""
        params = map(self._parameter, type.params, sets)
        return ir.FunctionType(type.return_type, params, type.is_vararg)

    def _parameter(self, type: ir.Type, attributes: Attributes) -> ir.Type:
        """Only `byval` and its kin overrule an inferred type."""
        is_typed = isinstance(type, ir.PointerType) and type.pointee is not None
        if is_typed and not any(
            isinstance(v, ir.Type) or n == "swifterror" for n, v, _ in attributes
        ):
            return type
        return super()._parameter(type, attributes)

    def _call_signature(self, call: ir.CallSite) -> ir.FunctionType:
        callee, shape = call.callee, call.function_type
        cell = self._inference.callee_cell(call)
        type: ir.Type | None
        if cell is None or self._inference.keeps_plain_type(callee):
            type = None
        elif isinstance(callee, ir.Function) and self._old_signatures[callee] is shape:
            type = callee.value_type
        else:
            type = self._pointee(cell) if cell.shape is shape else self._filled(shape, cell)
        if not isinstance(type, ir.FunctionType):
            return super()._call_signature(call)
        return self._heeding(type, call._form.arg_attributes)

    # ---- Results

    def _retype_results(self) -> None:
        instructions = list(self._job.instructions())
        geps: dict[ir.Value, None] = dict.fromkeys(filter(is_scalar_gep, instructions))
        for instruction in instructions:
            if instruction not in geps:
                self._retype_result(instruction)
        # A `getelementptr` follows the type of its pointer, which may be another one.
        for instruction in instructions:
            chain, value = [], cast("ir.Value", instruction)
            while isinstance(value, ir.Instruction) and value in geps:
                del geps[value]
                chain.append(value)
                value = value.operands[0]
            for gep in reversed(chain):
                base = self._value(gep.operands[0])
                self._set_result(gep, self._indexed_form(gep._form, base))

    def _indexed_form(self, form: Form, base: ir.Value) -> Form:
        assert form.type is not None
        return form._replace(type=self._member_like(base, form.type) or self._plain[form.type])

    def _member_like(self, pointer: ir.Value, shape: ir.Type) -> ir.Type | None:
        """Return what a pointer points to, or its first member, if that has a certain shape."""
        members = _pointed_to(pointer.type)
        return next((each for each in members if self._plain[each] is self._plain[shape]), None)

    def _retype_result(self, instruction: ir.Instruction) -> None:
        form, opcode, type = instruction._form, instruction.opcode, instruction.type
        editor, inference = self._job.editor, self._inference
        if opcode == "alloca" and form.type is not None:
            allocated = self._filled(form.type, inference.cell(instruction))
            self._set_result(instruction, form._replace(type=allocated))
        elif isinstance(instruction, ir.ExtractValue):
            editor.set_unwritten(instruction, type=self._member(instruction.aggregate, form))
        elif (
            isinstance(type, ir.PointerType)
            and opcode in (*_STATE_THEIR_TYPE, *_PASS_THEIR_TYPE_ON)
            and not (opcode == "phi" and instruction.function in self._with_fixed_edges)
        ):
            type = self._holding(type, inference.cell(instruction))
            editor.set_unwritten(
                instruction, form=form._replace(type=form.type and type), type=type
            )
        else:
            super()._retype_result(instruction)

    def _member(self, aggregate: ir.Value, form: Form) -> ir.Type:
        return member_type(self._plain[aggregate.type], form.indices)

    # ---- Operands

    def _wanted_by(
        self, user: ir.Instruction, operands: Sequence[ir.Value]
    ) -> Sequence[ir.Type | None]:
        form, opcode = user._form, user.opcode
        if opcode in _PASS_THEIR_TYPE_ON:
            plain = self._plain[user.type]
            return [user.type if self._plain[e.type] is plain else None for e in operands]
        if opcode == "ret" and operands:
            return [user._home_function().value_type.return_type]
        if opcode == "store" and isinstance(operands[0].type, ir.PointerType):
            stored = self._member_like(operands[1], operands[0].type) or operands[0].type
            return [stored, self._pointer(stored, operands[1].type)]
        if opcode == "icmp" and isinstance(operands[0].type, ir.PointerType):
            left, right = (each.type for each in operands)
            is_left_outer = isinstance(right, ir.PointerType) and right.pointee in _pointed_to(left)
            takes_right = is_left_outer or _is_free(operands[0])
            return [right if takes_right and not _is_free(operands[1]) else left] * 2
        wanted = list(self._wanted(form, operands))
        if isinstance(user, ir.CallSite):
            # A variable argument may be any pointer.
            for at in range(len(user.function_type.params), len(form.arg_attributes)):
                if isinstance(operands[at + 1].type, ir.PointerType):
                    wanted[at + 1] = self._parameter(operands[at + 1].type, form.arg_attributes[at])
            if _is_lifetime_marker(operands[0]) and self._inference.follows_uses:
                wanted[-1] = None
        return wanted

    def _wanted(self, form: Form, operands: Sequence[ir.Value]) -> Sequence[ir.Type | None]:
        if form.opcode == "insertvalue":
            return [self._plain[operands[0].type], self._member(operands[0], form)]
        return super()._wanted(form, operands)

    def _constant(self, old: Printable) -> Printable:
        if not (isinstance(old, ir.ConstantExpr) and isinstance(old.type, ir.PointerType)):
            return super()._constant(old)
        if old.opcode == "addrspacecast":
            source = self._value(old.operands[0])
            type = self._pointer(_pointed_to(source.type)[0], old.type)
            return ir.ConstantExpr("addrspacecast", [source], type)
        if old.opcode != "getelementptr":
            return super()._constant(old)
        form, operands = old._form, old.operands
        plan = None
        if self._inference.follows_uses and form.type is not self._shape_of(operands[0]):
            plan = plan_for(old, self._inference)
        if plan and not plan.address.terms:
            root = cast("ir.Constant", plan.address.root)
            form, operands = plan.form, (root, *map(plan.constant, plan.steps))
        base, *indices = self._value(operands)
        form = self._indexed_form(form, base)
        base = self._as(base, self._pointer(form.type or I8, base.type))
        return ir.ConstantExpr._of(form, [base, *indices])

    def _shape_of(self, pointer: ir.Value) -> ir.Type | None:
        return self._inference.cell(pointer).shape if isinstance(pointer, ir.GlobalValue) else None

    def _as(self, constant: ir.Constant, type: ir.Type | None) -> ir.Constant:
        if constant.type is type or not isinstance(type, ir.PointerType) or _is_free(constant):
            return super()._as(constant, type)
        while isinstance(constant, ir.ConstantExpr) and not constant._form.indices:
            source = constant._cast_source()
            if source is None or constant.opcode == "addrspacecast":
                break
            constant = cast("ir.Constant", source)
        zeros = _zeros_to(constant.type, type)
        if not zeros:
            return super()._as(constant, type)
        if is_scalar_gep(constant) and len(constant.operands) > 1:
            return ir.ConstantExpr._of(constant._form, [*constant.operands, *zeros[1:]])
        return ir.ConstantExpr._of(_first_member_form(constant), [constant, *zeros])

    def _retype_operands(self, user: ir.Instruction) -> None:
        if user.opcode == "phi":  # Splitting an edge changes a phi, so that must come first.
            for value in user.operands:
                if isinstance(value, ir.Invoke) and value.type is not user.type:
                    self._after(value, user)
        super()._retype_operands(user)

    def _coerced(self, value: ir.Value, type: ir.Type | None, user: ir.Instruction) -> ir.Value:
        if type is None or value.type is type or isinstance(value, (ir.Constant, ir.InlineAsm)):
            return super()._coerced(value, type, user)
        is_phi = user.opcode == "phi"
        key = (None if is_phi else user.block, value, type)
        if key not in self._casts:
            place = self._after(value, user) if is_phi else user
            self._casts[key] = self._convert(value, type, place)
        return self._casts[key]

    def _convert(self, value: ir.Value, type: ir.Type, place: ir.Instruction) -> ir.Value:
        emit = self._job.before(place)
        if value.type is type:
            return value
        if isinstance(type, (ir.ArrayType, ir.StructType)):  # No cast takes an aggregate.
            result: ir.Value = ir.Undef(type)
            members = (
                type.elements if isinstance(type, ir.StructType) else [type.element] * type.count
            )
            for at, wanted in enumerate(members):
                member = emit(Form("extractvalue", indices=(at,)), value)
                converted = self._convert(member, wanted, place)
                result = emit(Form("insertvalue", indices=(at,)), result, converted)
            return result
        # Only a `bitcast` may stand between a `musttail` call and its `ret`.
        is_tail = isinstance(value, ir.Call) and value.tail == "musttail"
        if not is_tail and (zeros := _zeros_to(value.type, type)):
            return emit(_first_member_form(value), value, *zeros)
        return emit(Form("bitcast", type=type), value)

    def _after(self, value: ir.Value, user: ir.Instruction) -> ir.Instruction:
        """Return the first instruction before which a value can be used."""
        function = user._home_function()
        if isinstance(value, ir.Invoke):
            if value not in self._edges:
                name = numbered_name("normal", function.locals)
                middle = split_predecessors(value.normal, [value._placed()], name)
                self._edges[value] = middle.instructions[0]
            return self._edges[value]
        entry = function.blocks[0].instructions[0]
        place = value.next if isinstance(value, ir.Instruction) else entry
        while place is not None and place.opcode in ("phi", "landingpad", "catchpad", "cleanuppad"):
            place = place.next
        assert place is not None
        return place

    def _type_lifetime_markers(self) -> None:
        """Call the overload for each pointer's own type, which needs no cast."""
        job = self._job
        for marker, calls in job.calls_by_intrinsic().items():
            if _is_lifetime_marker(marker) and self._inference.follows_uses:
                for call in calls:
                    args = list(call.args)
                    own = job.intrinsic(".".join(str(marker.name).split(".")[1:3]), args[1].type)
                    job.redirect(call, own, args, call._form.arg_attributes)
                if not job.editor.uses.direct_users(marker):
                    job.remove(marker)


def _is_lifetime_marker(callee: ir.Value) -> bool:
    return (
        isinstance(callee, ir.Function)
        and (callee.name or "").startswith(("llvm.lifetime.start", "llvm.lifetime.end"))
        and len(callee.params) == 2
    )


def _is_free(value: ir.Value) -> bool:
    """Tell whether a pointer can be written with any type, as `null` can."""
    if isinstance(value, ir.ConstantExpr):
        return value.opcode == "inttoptr"
    return isinstance(value, ir.Constant) and not isinstance(value, (Compound, ir.GlobalValue))


def _pointed_to(pointer: ir.Type) -> list[ir.Type]:
    """Return a pointer's pointee, the first member of that, and so on."""
    if not isinstance(pointer, ir.PointerType) or pointer.pointee is None:
        return []
    return [pointer.pointee, *(each.reached for each in leading_members(pointer.pointee))]


def _zeros_to(pointer: ir.Type, wanted: ir.Type) -> list[ir.Constant]:
    """Return the indices that make a pointer one to its first member, if that is wanted."""
    members = _pointed_to(pointer)
    if isinstance(wanted, ir.PointerType) and wanted.pointee in members[1:] and members[0].is_sized:
        return [_ZERO] * (members.index(wanted.pointee) + 1)
    return []


def _first_member_form(pointer: ir.Value) -> Form:
    is_object = isinstance(pointer, (ir.GlobalValue, ir.Alloca))
    flags = frozenset({"inbounds"} if is_object else ())
    return Form("getelementptr", flags, _pointed_to(pointer.type)[0])
