"""Constant expressions. They are kept as written, and never folded."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Self, overload

from llparse.docstrings import Documented
from llparse.ir.core.fields import slots
from llparse.ir.core.objects import Editable, Reduction, expect, expect_word
from llparse.ir.operands import rules
from llparse.ir.operands.constants import Compound, Constant, ConstantInt, ConstantNull
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import I32, I64, PointerType, Type
from llparse.messages import EditError
from llparse.spec.instructions import CASTS, EXPRESSIONS, FLOAT_BINARY, INTEGER_BINARY
from llparse.spec.releases import INRANGE_BOUNDS, INRANGE_INDEX, PTRAUTH_DEACTIVATION, Feature

GLOBAL_WRAPPERS = ("dso_local_equivalent", "no_cfi")
# What the instruction with each opcode calls its operands.
_OPERAND_NAMES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((*INTEGER_BINARY, *FLOAT_BINARY, "icmp", "fcmp"), ("lhs", "rhs")),
    **dict.fromkeys((*CASTS, "fneg"), ("value",)),
    "getelementptr": ("pointer",),
    "select": ("condition", "if_true", "if_false"),
    "extractelement": ("vector", "index"),
    "insertelement": ("vector", "value", "index"),
    "shufflevector": ("lhs", "rhs", "mask"),
    "extractvalue": ("aggregate",),
    "insertvalue": ("aggregate", "value"),
}


class _NamedOperand(Documented):
    """An operand under the name that the instruction has for it. Other opcodes lack the name."""

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: ConstantExpr, cls: type) -> Constant: ...
    def __get__(self, owner: ConstantExpr | None, cls: type) -> Self | Constant:
        if owner is None:
            return self
        names = _OPERAND_NAMES.get(owner.opcode, ())
        if self._member not in names:
            raise owner._lacking(self._member)
        return owner.operands[names.index(self._member)]


class ConstantExpr(Compound):
    """A constant expression, such as a `getelementptr (...)`, a cast or a `ptrauth (...)`.

    `type` is what a cast gives, or the source type of a `getelementptr`. The operands have the
    names that they have in the instruction, such as `pointer` and `lhs`. A name that does not
    belong to the opcode raises AttributeError.
    """

    __slots__ = slots(types="_form")
    _form: Form

    pointer: _NamedOperand = _NamedOperand()
    """The base address of a `getelementptr`."""
    value: _NamedOperand = _NamedOperand()
    """The operand of a cast, or the new element of an `insertelement` or `insertvalue`."""
    lhs: _NamedOperand = _NamedOperand()
    """The first operand of arithmetic, a comparison or a `shufflevector`."""
    rhs: _NamedOperand = _NamedOperand()
    """The second operand of arithmetic, a comparison or a `shufflevector`."""
    condition: _NamedOperand = _NamedOperand()
    """The condition of a `select`."""
    if_true: _NamedOperand = _NamedOperand()
    """The result of a `select` if its condition is true."""
    if_false: _NamedOperand = _NamedOperand()
    """The result of a `select` if its condition is false."""
    vector: _NamedOperand = _NamedOperand()
    """The vector of an `extractelement` or `insertelement`."""
    index: _NamedOperand = _NamedOperand()
    """The number of the lane of an `extractelement` or `insertelement`."""
    mask: _NamedOperand = _NamedOperand()
    """The mask of a `shufflevector`."""
    aggregate: _NamedOperand = _NamedOperand()
    """The struct or array of an `extractvalue` or `insertvalue`."""

    def __new__(
        cls,
        opcode: str,
        operands: Iterable[Constant],
        type: Type | None = None,
        flags: Iterable[str] = (),
    ) -> Self:
        form = Form(expect_word(opcode, EXPRESSIONS, "constant expression"), frozenset(flags), type)
        return cls._of(form, tuple(operands))

    @classmethod
    def _of(cls, form: Form, operands: Sequence[Value]) -> Self:
        for at, operand in enumerate(operands):
            if not isinstance(operand, Constant):
                raise rules.OperandError(f"this '{form.opcode}' can only take constants", at)
        if form.opcode == "ptrauth":
            type = _signed_pointer_type(operands)
        elif form.opcode in GLOBAL_WRAPPERS:
            if len(operands) != 1 or not isinstance(operands[0], Editable):
                raise EditError(f"'{form.opcode}' needs a global")
            type = operands[0]._type
        else:
            type = rules.result_type(form, operands, is_typed=False)
        return cls._typed(form, operands, type)

    @classmethod
    def _typed(cls, form: Form, operands: Sequence[Value], type: Type) -> Self:
        """Nothing is checked."""
        key = (form.opcode, form.flags, id(form.type), form.word, form.indices)
        return cls._make(type, tuple(operands), key, _form=form)

    @property
    def opcode(self) -> str:
        """The expression's keyword, such as "getelementptr"."""
        return self._form.opcode

    @property
    def operands(self) -> tuple[Constant, ...]:
        """The constants in its parentheses."""
        return self._operands

    @property
    def flags(self) -> frozenset[str]:
        """Keywords such as `inbounds` and `nsw`."""
        return self._form.flags

    @property
    def source_type(self) -> Type | None:
        """The type that a `getelementptr` indexes into."""
        return self._form.type if self.opcode == "getelementptr" else None

    @property
    def predicate(self) -> str | None:
        """The condition of an `icmp` or `fcmp`, such as "eq"."""
        return self._form.word or None

    @property
    def indices(self) -> tuple[Constant, ...] | tuple[int, ...]:
        """The constants of a `getelementptr`, or the numbers of `extractvalue` or `insertvalue`."""
        if self.opcode == "getelementptr":
            return self._operands[1:]
        if self.opcode in ("extractvalue", "insertvalue"):
            return self._form.indices
        raise self._lacking("indices")

    @property
    def target_type(self) -> Type:
        """What a cast gives."""
        if self.opcode not in CASTS:
            raise self._lacking("target_type")
        return self._type

    def _lacking(self, name: str) -> AttributeError:
        return AttributeError(f"a constant '{self.opcode}' has no '{name}'")

    def _features(self) -> Iterator[Feature]:
        opcode = self.opcode
        yield EXPRESSIONS[opcode].called(f"'{opcode}' as a constant expression")
        yield from rules.features(self._form, self._operands)
        if opcode == "getelementptr" and self._form.indices:
            yield INRANGE_BOUNDS if len(self._form.indices) == 2 else INRANGE_INDEX
        if opcode == "ptrauth" and len(self._operands) == 5:
            yield PTRAUTH_DEACTIVATION

    def _contents(self) -> dict[str, object]:
        return super()._contents() | {"_form": self._form.contents()}

    def _cast_source(self) -> Value | None:
        return cast_source(self._form, self._operands)

    def _rebuilt(self, parts: Sequence[Value]) -> Self:
        return self._of(self._form, parts)

    def __reduce__(self) -> Reduction:
        return ConstantExpr._of, (self._form, self._operands)


def cast_source(form: Form, operands: Sequence[Value]) -> Value | None:
    """Return the pointer that an operation gives back under another type."""
    if form.opcode == "getelementptr":
        keeps = all(isinstance(each, ConstantInt) and each.is_zero for each in operands[1:])
    else:
        keeps = form.opcode in ("bitcast", "addrspacecast")
    return operands[0] if keeps and isinstance(operands[0]._type, PointerType) else None


def pointer_cast(pointer: Constant, type: Type) -> Constant:
    """Return a constant pointer under another pointer type, with a cast only if it needs one."""
    source = expect(pointer, Constant, "what is cast")._type
    if not (isinstance(source, PointerType) and isinstance(type, PointerType)):
        raise EditError(f"'{source}' and '{type}' are not both pointer types")
    if source is type:
        return pointer
    if source.addrspace != type.addrspace:
        return ConstantExpr("addrspacecast", [pointer], type)
    if isinstance(pointer, ConstantNull):
        return ConstantNull(type)
    if isinstance(pointer, ConstantExpr) and pointer.opcode == "bitcast":
        return pointer_cast(pointer.operands[0], type)
    return ConstantExpr("bitcast", [pointer], type)


def _signed_pointer_type(operands: Sequence[Value]) -> Type:
    if not 2 <= len(operands) <= 5:
        raise EditError("'ptrauth' takes a pointer, a key, and up to three more operands")
    for at, operand in enumerate(operands):
        if at in (1, 2):
            wanted = I32 if at == 1 else I64
            if not isinstance(operand, ConstantInt) or operand._type is not wanted:
                raise rules.OperandError(f"'ptrauth' needs a constant '{wanted}' here", at)
        elif not isinstance(operand._type, PointerType):
            raise rules.OperandError("'ptrauth' needs a pointer here", at)
    return operands[0]._type
