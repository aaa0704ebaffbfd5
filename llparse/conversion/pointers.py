"""Typed pointers to opaque ones and back, and `x86_mmx` to the vector that replaced it.

On the way back `ptr` becomes `i8*`. Only globals, `alloca`, `getelementptr` and some parameters
give other pointers, and each use that needs another type than it gets has a cast.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar, cast

from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Editable, Immutable, Part, Printable, fill_inner_parts, mapped
from llparse.ir.edit.replacing import remap
from llparse.ir.operands import rules
from llparse.ir.operands.constants import (
    BlockAddress,
    Constant,
    ConstantAggregate,
    KeywordConstant,
    Poison,
    Splat,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.semantics.intrinsics import find_intrinsic, intrinsics_by_nearness
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue, GlobalVariable, IndirectSymbol
from llparse.ir.typesystem.types import (
    I8,
    I64,
    VOID,
    X86_MMX,
    ArrayType,
    FunctionType,
    NamedStruct,
    PointerType,
    StructType,
    Type,
    VectorType,
    shaped_like,
)
from llparse.memo import Memo
from llparse.spec import releases

T = TypeVar("T")

_TAKE_ANY_POINTER = ("ptrtoint", "addrspacecast", "va_arg", "indirectbr", "catchpad", "cleanuppad")


def convert_types(job: Conversion) -> None:
    module = job.module
    is_typed = ends_typed(job)
    may_have_mmx = job.source_releases.some_have(releases.MMX_TYPE) and not job.accepts(
        releases.MMX_TYPE
    )
    if is_typed != module._is_typed or may_have_mmx:
        Retyper(job, is_typed).run()


def ends_typed(job: Conversion) -> bool:
    """Tell whether the converted module has typed pointers."""
    return job.accepts(releases.TYPED_POINTERS) and (
        job.module._is_typed or not job.accepts(releases.OPAQUE_POINTERS)
    )


class Retyper:
    def __init__(self, job: Conversion, is_typed: bool) -> None:
        self._job, self._is_typed = job, is_typed
        self._switches = is_typed != job.module._is_typed
        self._plain: Memo[Type] = Memo(self._plain_type)
        """For any type, its like with only `ptr`, or only `i8*`."""
        self._is_respelt: Memo[bool] = Memo(self._holds_changes)
        self._constants: Memo[Printable] = Memo(self._constant)
        self._old_signatures: dict[Function, FunctionType] = {}
        self._casts: dict[tuple[object, Value, Type], Value] = {}

    def run(self) -> None:
        job, module = self._job, self._job.module
        self.remove_empty_casts()
        holders = job.holders()
        for holder in holders:
            if any(self._is_respelt[each] for each in _written_types(holder)):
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
        for each in self._job.instructions() if self._switches else ():
            if (
                each.opcode == "bitcast"
                and isinstance(each._type.scalar, PointerType)
                and self._plain[each._type] is self._plain[each._operands[0]._type]
            ):
                self._job.remove(each, each._operands[0])

    # ---- Types

    def _pointer(self, pointee: Type, like: Type) -> Type:
        """Return a pointer, or a vector of them, with the address space and the lanes of `like`."""
        assert isinstance(like.scalar, PointerType)
        return shaped_like(
            like, PointerType(pointee if self._is_typed else None, like.scalar.addrspace)
        )

    def _plain_type(self, type: Type) -> Type:
        if isinstance(type, PointerType):
            return self._pointer(I8, type)
        if type is X86_MMX and not self._job.accepts(releases.MMX_TYPE):
            return VectorType(I64, 1)
        if not isinstance(type, Immutable) or not type._parts():
            return type
        fill_inner_parts(type, self._plain)
        return type._rebuilt([self._plain[each] for each in type._parts()])

    def _holds_changes(self, type: Type) -> bool:
        return self._plain[type] is not type

    def _plain_in(self, value: T) -> T:
        """Return the value of a field that holds types, with the plain type for each."""
        return mapped(value, self._plain.__getitem__)

    def _parameter(self, type: Type, attributes: Attributes) -> Type:
        """`byval` and its kin must name what a typed pointer points to."""
        for name, value, _ in attributes if isinstance(type, PointerType) else ():
            if isinstance(value, Type) or name == "swifterror":
                return self._pointer(self._plain[value or PointerType()], type)
        return self._plain[type]

    def _signature(self, old: FunctionType, sets: Sequence[Attributes], name: str) -> FunctionType:
        types = [*map(self._parameter, old.params, sets), self._plain[old.return_type]]
        type = FunctionType(types[-1], types[:-1], old.is_vararg)
        meant = next(intrinsics_by_nearness(name, self._job.source), None)
        found = meant and find_intrinsic(meant.name, self._job.target)
        return found.with_pointees(type) if found and self._is_typed else type

    def _body(self, struct: NamedStruct) -> tuple[Type, ...] | None:
        return self._plain_in(struct._elements)

    def _value_type(self, symbol: GlobalValue) -> Type:
        if isinstance(symbol, Function):
            sets = [each._attributes for each in symbol._params]
            return self._signature(symbol._value_type, sets, symbol._name or "")
        type = self._plain[symbol._value_type]
        is_structors = symbol._name in ("llvm.global_ctors", "llvm.global_dtors")
        return self._structors(type) if is_structors else type

    def _retype_symbol(self, symbol: GlobalValue) -> None:
        type = self._value_type(symbol)
        if isinstance(symbol, Function) and isinstance(type, FunctionType):
            self._old_signatures[symbol] = symbol._value_type
            for param, new in zip(symbol._params, type.params, strict=True):
                attributes = self._plain_in(param._attributes)
                self._job.editor.set_unwritten(param, type=new, attributes=attributes)
        pointer = PointerType(type if self._is_typed else None, symbol.addrspace)
        self._job.editor.set_unwritten(symbol, value_type=type, type=pointer)

    def _structors(self, array: Type) -> Type:
        if not (isinstance(array, ArrayType) and isinstance(array.element, StructType)):
            return array
        fields = list(array.element.elements)
        if len(fields) != 3 or not isinstance(fields[1], PointerType) or not self._is_typed:
            return array
        fields[1] = self._pointer(FunctionType(VOID), fields[1])
        return ArrayType(StructType(fields), array.count)

    def _retype_results(self) -> None:
        for instruction in self._job.instructions():
            self._retype_result(instruction)

    def _retype_result(self, instruction: Instruction) -> None:
        old = instruction._form
        form = old._replace(type=self._plain_in(old.type))
        if isinstance(instruction, CallSite):
            form = form._replace(
                type=self._call_signature(instruction),
                attributes=self._plain_in(old.attributes),
                arg_attributes=self._plain_in(old.arg_attributes),
            )
        self._set_result(instruction, form)

    def _set_result(self, instruction: Instruction, form: Form) -> None:
        """Give an instruction its new form, and the type that follows from that."""
        operands, type = instruction._operands, self._plain[instruction._type]
        if isinstance(instruction, CallSite):
            type = cast(FunctionType, form.type).return_type
        elif self._is_typed and form.opcode == "alloca":
            type = self._pointer(form.type or VOID, type)
        elif self._is_typed and form.opcode == "getelementptr":
            base = Poison(self._pointer(form.type or VOID, operands[0]._type))
            type = rules.result_type(form, [base, *operands[1:]], is_typed=True)
        self._job.editor.set_unwritten(instruction, form=form, type=type)

    def _call_signature(self, call: CallSite) -> FunctionType:
        callee, old, sets = call._operands[0], call.function_type, call._form.arg_attributes
        own = self._signature(old, sets, "")
        if isinstance(callee, Function) and self._old_signatures.get(callee) is old:
            pairs = zip(own.params, callee._value_type.params, strict=True)
            if all(mine is theirs or mine is self._plain[mine] for mine, theirs in pairs):
                return callee._value_type
        return own

    # ---- Values

    def _value(self, part: Printable) -> Printable:
        return self._constants[part] if isinstance(part, Immutable) else part

    def _constant(self, old: Immutable) -> Printable:
        if isinstance(old, KeywordConstant):
            return old.__class__(self._plain[old._type])
        if isinstance(old, BlockAddress):
            return BlockAddress(old.block)
        if isinstance(old, InlineAsm) or not old._parts():
            return (
                self._as(old, self._plain[old._type]) if isinstance(old, ConstantAggregate) else old
            )
        fill_inner_parts(old, self._constants)
        parts = cast("list[Constant]", mapped(list(old._parts()), self._value))
        if isinstance(old, ConstantAggregate):
            return self._aggregate(self._plain[old._type], parts)
        if isinstance(old, Splat):
            type = self._plain[old._type]
            return Splat(type, self._as(parts[0], type.scalar))
        if not isinstance(old, ConstantExpr):
            return old._rebuilt(parts)
        form = old._form._replace(type=self._plain_in(old._form.type))
        if form.opcode == "bitcast" and self._plain[parts[0]._type] is form.type:
            return parts[0]
        wanted = (
            self._wanted(form, parts)
            if old.opcode not in ("no_cfi", "dso_local_equivalent")
            else [None]
        )
        return ConstantExpr._of(form, list(map(self._as, parts, wanted)))

    def _aggregate(self, type: Type, members: Sequence[Constant]) -> Constant:
        wanted = type.elements if isinstance(type, StructType) else [*type._parts()] * len(members)
        return ConstantAggregate(type, map(self._as, members, wanted))

    def _as(self, constant: Constant, type: Type | None) -> Constant:
        if type is None or constant._type is type:
            return constant
        if isinstance(constant, KeywordConstant):
            return constant.__class__(type)
        if isinstance(constant, ConstantAggregate):
            return self._aggregate(type, constant._operands)
        if isinstance(constant, ConstantExpr) and constant.opcode in ("bitcast", "inttoptr"):
            source = constant.operands[0]
            return source if source._type is type else ConstantExpr(constant.opcode, [source], type)
        return ConstantExpr("bitcast", [constant], type)

    def _wanted(self, form: Form, operands: Sequence[Value]) -> Sequence[Type | None]:
        """Return the type that each operand must have, or None where any will do."""
        opcode, types = form.opcode, [self._plain[each._type] for each in operands]
        if opcode in _TAKE_ANY_POINTER or (
            opcode == "icmp" and operands[0]._type is operands[1]._type
        ):
            return [None] * len(operands)
        if opcode == "icmp" and isinstance(operands[1], KeywordConstant):
            return [operands[0]._type] * 2
        if opcode in ("load", "getelementptr", "call", "invoke", "callbr"):
            types[0] = self._pointer(form.type or VOID, types[0])
        elif opcode in ("store", "cmpxchg", "atomicrmw"):
            at = int(opcode == "store")
            types[at] = self._pointer(types[1 - at], types[at])
        if isinstance(form.type, FunctionType) and opcode != "getelementptr":
            fixed, count = form.type.params, len(form.arg_attributes)
            extra = map(self._parameter, types[1 + len(fixed) :], form.arg_attributes[len(fixed) :])
            return [types[0], *fixed, *extra, *[None] * (len(types) - 1 - count)]
        return types

    def _wanted_by(self, user: Instruction, operands: Sequence[Value]) -> Sequence[Type | None]:
        return self._wanted(user._form, operands)

    def _retype_operands(self, user: Instruction) -> None:
        operands = mapped(user._operands, self._value)
        pairs = zip(operands, self._wanted_by(user, operands), strict=True)
        self._job.editor.set(user, operands=[self._coerced(*pair, user) for pair in pairs])

    def _retype_parts(self, holder: Editable) -> None:
        editor = self._job.editor
        if isinstance(holder, Instruction):
            self._retype_operands(holder)
        elif isinstance(holder, GlobalVariable) and holder._initializer is not None:
            value = mapped(holder._initializer, self._value)
            editor.set(holder, value=self._as(value, holder._value_type))
        elif isinstance(holder, IndirectSymbol):
            target = mapped(holder._target, self._value)
            resolver = self._pointer(FunctionType(holder._type), target._type)
            type = holder._type if isinstance(holder, GlobalAlias) else resolver
            editor.set(holder, target=self._as(target, type))
        elif any(isinstance(p, Immutable) and self._constants[p] is not p for p in holder._parts()):
            remap(holder, self._value)

    def _coerced(self, value: Value, type: Type | None, user: Instruction) -> Value:
        if isinstance(value, InlineAsm):
            signature = cast(FunctionType, user._form.type)
            pointer = PointerType(signature if self._is_typed else None)
            return InlineAsm(pointer, signature, value.assembly, value.constraints, value.flags)
        if type is None or value._type is type:
            return value
        if isinstance(value, Constant):
            return self._as(value, type)
        # One cast right after the definition serves all uses, phis too.
        is_early = type is self._plain[type] and not getattr(value, "is_terminator", False)
        key = (None if is_early else user._block, value, type)
        if key not in self._casts:
            entry = user._home_function()._chain()[0]._instructions[0]
            place = (value.next if isinstance(value, Instruction) else entry) if is_early else user
            assert place is not None
            self._casts[key] = self._job.before(place)(Form("bitcast", type=type), value)
        return self._casts[key]


def _written_types(holder: Editable) -> list[Type]:
    """Return the types in the text of a statement, but for those within constants."""
    parts = holder._parts()
    if isinstance(holder, Instruction):
        return [*holder._form.types(), *_types_of(parts[isinstance(holder, CallSite) :])]
    types = _types_of(parts)
    if isinstance(holder, GlobalValue):
        types.append(holder._value_type)
    return types


def _types_of(parts: Sequence[Part]) -> list[Type]:
    types = []
    for part in parts:
        if isinstance(part, Value):
            types.append(part._type)
        if isinstance(part, Immutable) and part._tracking:
            types += _types_of(part._parts())
    return types
