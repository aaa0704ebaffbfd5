"""Typed pointers to opaque ones and back, and `x86_mmx` to the vector that replaced it.

On the way back `ptr` becomes `i8*`. Only globals, `alloca`, `getelementptr` and some parameters
give other pointers, and each use that needs another type than it gets has a cast.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar, cast

from llparse import ir
from llparse.conversion.state import Conversion, function_of
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import (
    Change,
    Editable,
    Immutable,
    Part,
    Printable,
    mapped,
)
from llparse.ir.edit.replacing import remap
from llparse.ir.operands import rules
from llparse.ir.operands.constants import KeywordConstant
from llparse.ir.operands.form import Form
from llparse.ir.semantics.intrinsics import find_intrinsic, intrinsics_by_nearness
from llparse.ir.symbols.globals import IndirectSymbol
from llparse.ir.typesystem.pointees import pointee_eraser
from llparse.ir.typesystem.types import I8, I64, VOID, X86_MMX, shaped_like
from llparse.spec import releases

T = TypeVar("T")

_TAKE_ANY_POINTER = ("ptrtoint", "addrspacecast", "va_arg", "indirectbr", "catchpad", "cleanuppad")


def convert_types(job: Conversion) -> None:
    module = job.module
    is_typed = ends_typed(job)
    may_have_mmx = job.source_releases.some_have(releases.MMX_TYPE) and not job.accepts(
        releases.MMX_TYPE
    )
    if is_typed != module.has_typed_pointers or may_have_mmx:
        Retyper(job, is_typed).run()


def ends_typed(job: Conversion) -> bool:
    """Tell whether the converted module has typed pointers."""
    return job.accepts(releases.TYPED_POINTERS) and (
        job.module.has_typed_pointers or not job.accepts(releases.OPAQUE_POINTERS)
    )


class Retyper:
    """Gives every value of a module its new type: first the globals and results, then the uses."""

    def __init__(self, job: Conversion, is_typed: bool) -> None:
        self._job, self._is_typed = job, is_typed
        self._switches = is_typed != job.module.has_typed_pointers
        mmx: dict[Printable, ir.Type] = {X86_MMX: ir.VectorType(I64, 1)}
        known = None if job.accepts(releases.MMX_TYPE) else mmx
        self._plain = pointee_eraser(I8 if is_typed else None, known)
        """Maps a type to the same type with every pointer replaced by `ptr`, or by `i8*`."""
        self._constants = PartMap(lambda _, old: self._constant(old))
        self._old_signatures: dict[ir.Function, ir.FunctionType] = {}
        self._casts: dict[tuple[object, ir.Value, ir.Type], ir.Value] = {}

    def run(self) -> None:
        job, module = self._job, self._job.module
        self.remove_empty_casts()
        holders = job.holders()
        for holder in holders:
            if any(self._plain[type] is not type for type in _written_types(holder)):
                job.editor.rewrite(holder)
        job.editor.set_module(is_typed=self._is_typed)
        for struct in module.types:
            job.editor.set(struct, elements=self._body(struct))
        for symbol in module.symbols:
            self._retype_symbol(symbol)
        self._retype_results()
        for holder in holders:
            self._retype_parts(holder)
        job.editor.forget_signatures()

    def remove_empty_casts(self) -> None:
        """Remove each `bitcast` that changes only a pointee."""
        if not self._switches:
            return
        for each in self._job.instructions():
            if (
                isinstance(each, ir.Cast)
                and each.opcode == "bitcast"
                and isinstance(each.type.scalar, ir.PointerType)
                and self._plain[each.type] is self._plain[each.value.type]
            ):
                self._job.remove(each, each.value)

    # ---- Types

    def _pointer(self, pointee: ir.Type, like: ir.Type) -> ir.Type:
        """Return a pointer, or a vector of them, with the address space and the lanes of `like`."""
        assert isinstance(like.scalar, ir.PointerType)
        return shaped_like(
            like, ir.PointerType(pointee if self._is_typed else None, like.scalar.addrspace)
        )

    def _plain_in(self, value: T) -> T:
        """Return the value of a field that holds types, with the plain type for each."""
        return mapped(value, cast(Change, self._plain.__getitem__))

    def _parameter(self, type: ir.Type, attributes: Attributes) -> ir.Type:
        """`byval` and its kin must name what a typed pointer points to."""
        for name, value, _ in attributes if isinstance(type, ir.PointerType) else ():
            if isinstance(value, ir.Type) or name == "swifterror":
                return self._pointer(self._plain[value or ir.PointerType()], type)
        return self._plain[type]

    def _signature(
        self, old: ir.FunctionType, sets: Sequence[Attributes], name: str
    ) -> ir.FunctionType:
        types = [*map(self._parameter, old.params, sets), self._plain[old.return_type]]
        type = ir.FunctionType(types[-1], types[:-1], old.is_vararg)
        meant = next(intrinsics_by_nearness(name, self._job.source), None)
        found = meant and find_intrinsic(meant.name, self._job.target)
        return found.with_pointees(type) if found and self._is_typed else type

    def _body(self, struct: ir.NamedStruct) -> tuple[ir.Type, ...] | None:
        return None if struct.is_opaque else self._plain_in(struct.elements)

    def _value_type(self, symbol: ir.GlobalValue) -> ir.Type:
        if isinstance(symbol, ir.Function):
            sets = [each._attributes for each in symbol.params]
            return self._signature(symbol.value_type, sets, symbol.name or "")
        type = self._plain[symbol.value_type]
        is_structors = symbol.name in ("llvm.global_ctors", "llvm.global_dtors")
        return self._structors(type) if is_structors else type

    def _retype_symbol(self, symbol: ir.GlobalValue) -> None:
        type = self._value_type(symbol)
        if isinstance(symbol, ir.Function) and isinstance(type, ir.FunctionType):
            self._old_signatures[symbol] = symbol.value_type
            for param, new in zip(symbol.params, type.params, strict=True):
                attributes = self._plain_in(param._attributes)
                self._job.editor.set_unwritten(param, type=new, attributes=attributes)
        pointer = ir.PointerType(type if self._is_typed else None, symbol.addrspace)
        self._job.editor.set_unwritten(symbol, value_type=type, type=pointer)

    def _structors(self, array: ir.Type) -> ir.Type:
        if not (isinstance(array, ir.ArrayType) and isinstance(array.element, ir.StructType)):
            return array
        fields = list(array.element.elements)
        if len(fields) != 3 or not isinstance(fields[1], ir.PointerType) or not self._is_typed:
            return array
        fields[1] = self._pointer(ir.FunctionType(VOID), fields[1])
        return ir.ArrayType(ir.StructType(fields), array.count)

    def _retype_results(self) -> None:
        for instruction in self._job.instructions():
            self._retype_result(instruction)

    def _retype_result(self, instruction: ir.Instruction) -> None:
        old = instruction._form
        form = old._replace(type=self._plain_in(old.type))
        if isinstance(instruction, ir.CallSite):
            form = form._replace(
                type=self._call_signature(instruction),
                attributes=self._plain_in(old.attributes),
                arg_attributes=self._plain_in(old.arg_attributes),
            )
        self._set_result(instruction, form)

    def _set_result(self, instruction: ir.Instruction, form: Form) -> None:
        """Give an instruction its new form, and the type that follows from that."""
        operands, type = instruction._operands, self._plain[instruction.type]
        if isinstance(instruction, ir.CallSite):
            type = cast(ir.FunctionType, form.type).return_type
        elif self._is_typed and form.opcode == "alloca":
            type = self._pointer(form.type or VOID, type)
        elif self._is_typed and form.opcode == "getelementptr":
            base = ir.Poison(self._pointer(form.type or VOID, operands[0].type))
            type = rules.result_type(form, [base, *operands[1:]], is_typed=True)
        self._job.editor.set_unwritten(instruction, form=form, type=type)

    def _call_signature(self, call: ir.CallSite) -> ir.FunctionType:
        callee, old, sets = call.callee, call.function_type, call._form.arg_attributes
        own = self._signature(old, sets, "")
        if isinstance(callee, ir.Function) and self._old_signatures.get(callee) is old:
            pairs = zip(own.params, callee.value_type.params, strict=True)
            if all(mine is theirs or mine is self._plain[mine] for mine, theirs in pairs):
                return callee.value_type
        return own

    # ---- Values

    def _value(self, value: T) -> T:
        """Return a value, or a list of them, with each constant retyped."""
        return mapped(value, self._retyped)

    def _retyped(self, part: Printable) -> Printable:
        return cast(Printable, self._constants[part]) if isinstance(part, Immutable) else part

    def _constant(self, old: Printable) -> Printable:
        if isinstance(old, KeywordConstant):
            return old.__class__(self._plain[old.type])
        if isinstance(old, ir.BlockAddress):
            return ir.BlockAddress(old.block)
        if isinstance(old, ir.ConstantAggregate):
            return self._aggregate(self._plain[old.type], self._value(old.elements))
        if isinstance(old, ir.Splat):
            type = self._plain[old.type]
            return ir.Splat(type, self._as(self._value(old.value), type.scalar))
        if not isinstance(old, ir.ConstantExpr):
            return self._constants.rebuilt(old)
        parts = self._value(old.operands)
        form = self._plain_in(old._form)
        if form.opcode == "bitcast" and self._plain[parts[0].type] is form.type:
            return parts[0]
        wanted = (
            self._wanted(form, parts)
            if old.opcode not in ("no_cfi", "dso_local_equivalent")
            else [None]
        )
        return ir.ConstantExpr._of(form, list(map(self._as, parts, wanted)))

    def _aggregate(self, type: ir.Type, members: Sequence[ir.Constant]) -> ir.Constant:
        wanted = (
            type.elements if isinstance(type, ir.StructType) else [*type._parts()] * len(members)
        )
        return ir.ConstantAggregate(type, map(self._as, members, wanted))

    def _as(self, constant: ir.Constant, type: ir.Type | None) -> ir.Constant:
        """Return a constant under another type. None stands for any type."""
        if type is None or constant.type is type:
            return constant
        if isinstance(constant, KeywordConstant):
            return constant.__class__(type)
        if isinstance(constant, ir.ConstantAggregate):
            return self._aggregate(type, constant.elements)
        if isinstance(constant, ir.ConstantExpr) and constant.opcode in ("bitcast", "inttoptr"):
            source = constant.operands[0]
            return (
                source if source.type is type else ir.ConstantExpr(constant.opcode, [source], type)
            )
        return ir.ConstantExpr("bitcast", [constant], type)

    def _wanted(self, form: Form, operands: Sequence[ir.Value]) -> Sequence[ir.Type | None]:
        """Return the type that each operand must have, or None where any will do."""
        opcode, types = form.opcode, [self._plain[each.type] for each in operands]
        if opcode in _TAKE_ANY_POINTER or (
            opcode == "icmp" and operands[0].type is operands[1].type
        ):
            return [None] * len(operands)
        if opcode == "icmp" and isinstance(operands[1], KeywordConstant):
            return [operands[0].type] * 2
        if opcode in ("load", "getelementptr", "call", "invoke", "callbr"):
            types[0] = self._pointer(form.type or VOID, types[0])
        elif opcode in ("store", "cmpxchg", "atomicrmw"):
            at = int(opcode == "store")
            types[at] = self._pointer(types[1 - at], types[at])
        if isinstance(form.type, ir.FunctionType) and opcode != "getelementptr":
            fixed, count = form.type.params, len(form.arg_attributes)
            extra = map(self._parameter, types[1 + len(fixed) :], form.arg_attributes[len(fixed) :])
            return [types[0], *fixed, *extra, *[None] * (len(types) - 1 - count)]
        return types

    def _wanted_by(
        self, user: ir.Instruction, operands: Sequence[ir.Value]
    ) -> Sequence[ir.Type | None]:
        return self._wanted(user._form, operands)

    def _retype_operands(self, user: ir.Instruction) -> None:
        operands = self._value(user._operands)
        pairs = zip(operands, self._wanted_by(user, operands), strict=True)
        self._job.editor.set_operands(user, [self._coerced(*pair, user) for pair in pairs])

    def _retype_parts(self, holder: Editable) -> None:
        editor = self._job.editor
        if isinstance(holder, ir.Instruction):
            self._retype_operands(holder)
        elif isinstance(holder, ir.GlobalVariable) and holder.initializer is not None:
            value = self._value(holder.initializer)
            editor.set(holder, value=self._as(value, holder.value_type))
        elif isinstance(holder, IndirectSymbol):
            target = self._value(holder._target)
            resolver = self._pointer(ir.FunctionType(holder.type), target.type)
            type = holder.type if isinstance(holder, ir.GlobalAlias) else resolver
            editor.set(holder, target=self._as(target, type))
        elif any(isinstance(p, Immutable) and self._constants[p] is not p for p in holder._parts()):
            remap(holder, self._retyped)

    def _coerced(self, value: ir.Value, type: ir.Type | None, user: ir.Instruction) -> ir.Value:
        """Return an operand under the type that its user needs, with a cast if need be."""
        if isinstance(value, ir.InlineAsm):
            signature = cast(ir.CallSite, user).function_type
            pointer = ir.PointerType(signature if self._is_typed else None)
            return ir.InlineAsm(pointer, signature, value.assembly, value.constraints, value.flags)
        if type is None or value.type is type:
            return value
        if isinstance(value, ir.Constant):
            return self._as(value, type)
        # One cast right after the definition serves all uses, phis too.
        is_early = type is self._plain[type] and not getattr(value, "is_terminator", False)
        key = (None if is_early else user.block, value, type)
        if key not in self._casts:
            entry = function_of(user).blocks[0].instructions[0]
            place = (
                (value.next if isinstance(value, ir.Instruction) else entry) if is_early else user
            )
            assert place is not None
            self._casts[key] = self._job.before(place)(Form("bitcast", type=type), value)
        return self._casts[key]


def _written_types(holder: Editable) -> list[ir.Type]:
    """Return the types in the text of a statement, but for those within constants."""
    parts = holder._parts()
    if isinstance(holder, ir.Instruction):
        return [*holder._form.types(), *_types_of(parts[isinstance(holder, ir.CallSite) :])]
    types = _types_of(parts)
    if isinstance(holder, ir.GlobalValue):
        types.append(holder.value_type)
    return types


def _types_of(parts: Sequence[Part]) -> list[ir.Type]:
    types = []
    for part in parts:
        if isinstance(part, ir.Value):
            types.append(part.type)
        if isinstance(part, Immutable) and part._tracking:
            types += _types_of(part._parts())
    return types
