"""The type rules of instructions and constant expressions. Reading and editing share them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from llparse.ir.attrs.attributes import alignment_features, check_alignment, holds_floats
from llparse.ir.core.objects import expect, expect_word
from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantInt,
    Poison,
    Splat,
    Undef,
)
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.typesystem.casts import cast_problem
from llparse.ir.typesystem.types import (
    I1,
    I32,
    LABEL,
    TOKEN,
    VOID,
    ArrayType,
    FloatType,
    FunctionType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
    check_address_space,
    shaped_like,
)
from llparse.messages import EditError, counted, suggestion
from llparse.spec import instructions as spec
from llparse.spec import releases
from llparse.spec.conventions import CONVENTIONS, convention_text
from llparse.spec.releases import NEWEST, Feature

Operands = Sequence[Value]


class OperandError(EditError):
    """A rule is broken by the operand with the number `at`."""

    def __init__(self, message: str, at: int = 0) -> None:
        super().__init__(message)
        self.at = at


class _OperandTypeError(OperandError):
    _code = "type-mismatch"


def result_type(form: Form, operands: Operands, is_typed: bool) -> Type:
    """Return the type of the result, or raise EditError if the operation makes no sense."""
    for flag in form.flags:
        check_flag(form.opcode, flag)
    if form.align is not None:
        check_alignment(form.align)
    if form.opcode in spec.REFUSED_ORDERINGS:
        _check_atomicity(form)
    if form.opcode == "alloca":
        return _alloca(form, operands, is_typed)
    result = _RULES[form.opcode](form, operands)
    if form.opcode in ("select", "phi", "call") and form.flags and not holds_floats(result):
        raise EditError(f"fast-math flags need a floating-point result, not '{result}'")
    return result


def features(form: Form, operands: Operands) -> Iterator[Feature]:
    """Yield what a release must have to read a valid form. Its attributes are not looked at."""
    opcode = form.opcode
    if row := spec.OPCODES.get(opcode):
        yield row.called(f"'{opcode}'")
    for flag in sorted(form.flags):
        yield spec.FLAGS[opcode][flag].called(f"'{flag}' on '{opcode}'")
    if opcode == "atomicrmw":
        yield spec.ATOMIC_OPERATIONS[form.word].called(f"'atomicrmw {form.word}'")
        if isinstance(type := operands[1]._type, VectorType) and isinstance(type.element, IntType):
            yield releases.INTEGER_VECTOR_ATOMICS
        if form.word == "xchg" and isinstance(type, FloatType):
            yield releases.FLOAT_EXCHANGES
    if form.align is not None:
        yield from alignment_features(form.align)
        if opcode in ("atomicrmw", "cmpxchg"):
            yield releases.ATOMIC_ALIGNMENTS
    if form.ordering in spec.WEAKER_ORDERINGS.get(form.failure_ordering or "", ()):
        yield releases.STRONG_FAILURES
    if opcode in ("call", "invoke", "callbr"):
        yield from _call_features(form, operands[0])
    if opcode == "shufflevector" and getattr(operands[0]._type, "scalable", False):
        yield releases.SCALABLE_SHUFFLES
    if opcode == "phi" and not operands:
        yield releases.EMPTY_PHI
    yield from convention_features(form.convention)


def _call_features(form: Form, callee: Value) -> Iterator[Feature]:
    assert isinstance(form.type, FunctionType)
    if form.flags and isinstance(form.type.return_type, ArrayType):
        yield releases.FAST_MATH_ARRAYS
    if form.opcode == "callbr" and form.type.return_type is not VOID:
        yield releases.CALLBR_RESULTS
    if form.flags and form.type.is_vararg:
        yield releases.FAST_MATH_VARARGS
    if isinstance(callee, InlineAsm) and "unwind" in callee.flags:
        yield releases.UNWINDING_ASM
    if isinstance(callee._type, PointerType) and callee._type.addrspace:
        yield releases.FUNCTION_ADDRESS_SPACES


def convention_features(convention: str) -> Iterator[Feature]:
    if row := CONVENTIONS.get(convention):
        yield row.called(f"'{convention}'")


def expect_convention(convention: object) -> str:
    """Accept a keyword such as `fastcc`, or a number written as `cc 11`."""
    text = expect(convention, str, "a calling convention")
    number = text.removeprefix("cc").strip()
    if text.startswith("cc") and number.isascii() and number.isdigit() and len(number) < 10:
        return f"cc {int(number)}"
    if text not in CONVENTIONS:
        raise EditError(f"unknown calling convention '{text}'{suggestion(text, CONVENTIONS)}")
    return text


def convention_name(convention: str) -> str:
    """Return the keyword for one that is written as a number, if there is any."""
    if convention.startswith("cc "):
        return convention_text(int(convention[3:]), NEWEST).strip()
    return convention


def check_flag(opcode: str, flag: str) -> None:
    known = spec.FLAGS[opcode]
    if flag not in known:
        raise EditError(f"'{flag}' is not a flag of '{opcode}'{suggestion(str(flag), known)}")


def member_type(aggregate: Type, indices: Sequence[int]) -> Type:
    for index in indices:
        if isinstance(aggregate, ArrayType) and 0 <= index < aggregate.count:
            aggregate = aggregate.element
        elif isinstance(aggregate, StructType) and 0 <= index < len(aggregate.elements):
            aggregate = aggregate.elements[index]
        else:
            raise EditError(f"'{aggregate}' has no member {index}")
    return aggregate


def _need(operands: Operands, at: int, holds: bool, what: str) -> None:
    if not holds:
        raise _OperandTypeError(
            f"expected {what}, found a value of the type '{operands[at]._type}'", at
        )


def _need_type(operands: Operands, at: int, type: Type) -> None:
    if operands[at]._type is not type:
        _need(operands, at, False, "a label" if type is LABEL else f"the type '{type}'")


def _need_labels(operands: Operands, start: int) -> None:
    for at in range(start, len(operands)):
        _need_type(operands, at, LABEL)


def _need_count(form: Form, operands: Operands, *counts: int) -> None:
    if len(operands) not in counts:
        wanted = " or ".join((*map(str, counts[:-1]), counted(counts[-1], "operand")))
        raise EditError(f"'{form.opcode}' takes {wanted}, not {len(operands)}")


def _own_type(form: Form) -> Type:
    type = expect(form.type, Type, f"the type of '{form.opcode}'")
    if type is VOID or isinstance(type, FunctionType):
        raise EditError(f"'{form.opcode}' cannot have the type '{type}'")
    return type


def _need_pointer_to(operands: Operands, at: int, pointee: Type) -> None:
    pointer = operands[at]._type
    _need(operands, at, isinstance(pointer, PointerType), "a pointer")
    assert isinstance(pointer, PointerType)
    if pointer.pointee is not None and pointer.pointee is not pointee:
        _need(operands, at, False, f"a pointer to '{pointee}'")


def _need_sized(form: Form, type: Type) -> None:
    if not type.is_sized:
        raise EditError(f"'{form.opcode}' needs a type with a size, and '{type}' has none")


def _check_atomicity(form: Form) -> None:
    opcode, ordering = form.opcode, form.ordering
    expect(form.syncscope, str, "a syncscope")
    if ordering is None:
        if opcode not in ("load", "store") or form.syncscope:
            raise EditError(f"an atomic '{opcode}' needs an ordering such as 'seq_cst'")
        return
    if expect_word(ordering, spec.ORDERINGS, "ordering") in spec.REFUSED_ORDERINGS[opcode]:
        raise EditError(f"'{opcode}' cannot be '{ordering}'")
    if opcode in ("load", "store") and form.align is None:
        raise EditError(f"an atomic '{opcode}' needs an explicit alignment")
    if opcode == "cmpxchg":
        failure = expect_word(form.failure_ordering, spec.ORDERINGS, "ordering")
        if failure in spec.REFUSED_FAILURE_ORDERINGS:
            raise EditError(f"the failure ordering of 'cmpxchg' cannot be '{failure}'")


def _arithmetic(form: Form, operands: Operands) -> Type:
    opcode = form.opcode
    _need_count(form, operands, 1 if opcode == "fneg" else 2)
    type = operands[0]._type
    wanted, noun = (FloatType, "floats") if opcode[0] == "f" else (IntType, "integers")
    if not isinstance(type.scalar, wanted):
        other = opcode[1:] if opcode[0] == "f" else "f" + opcode[-3:]
        suits = other in spec.OPCODES and isinstance(type.scalar, (IntType, FloatType))
        hint = f"; did you mean '{other}'?" * suits
        raise _OperandTypeError(f"'{opcode}' works on {noun}, not on '{type}'{hint}")
    _need_type(operands, len(operands) - 1, type)
    return type


def _freeze(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 1)
    return operands[0]._type


def _compare(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 2)
    expect_word(form.word, spec.PREDICATES[form.opcode], f"'{form.opcode}' predicate")
    type = operands[0]._type
    if form.opcode == "fcmp":
        _need(operands, 0, isinstance(type.scalar, FloatType), "floats")
    else:
        _need(operands, 0, isinstance(type.scalar, (IntType, PointerType)), "integers or pointers")
    _need_type(operands, 1, type)
    return shaped_like(type, I1)


def _cast(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 1)
    source, target = operands[0]._type, _own_type(form)
    if problem := cast_problem(form.opcode, source, target):
        raise OperandError(f"cannot '{form.opcode}' from '{source}' to '{target}': {problem}")
    return target


def _select(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 3)
    type = operands[1]._type
    _need_type(operands, 2, type)
    _need(operands, 1, type is not TOKEN, "anything but a token")
    if operands[0]._type is not I1:
        _need_type(operands, 0, shaped_like(type, I1))
    return type


def _element_access(form: Form, operands: Operands) -> Type:
    inserts = form.opcode == "insertelement"
    _need_count(form, operands, 2 + inserts)
    vector = operands[0]._type
    _need(operands, 0, isinstance(vector, VectorType), "a vector")
    _need(operands, 1 + inserts, isinstance(operands[-1]._type, IntType), "an integer index")
    if inserts:
        _need_type(operands, 1, vector.scalar)
    return vector if inserts else vector.scalar


def _shuffle(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 3)
    vector, mask = operands[0]._type, operands[2]
    _need(operands, 0, isinstance(vector, VectorType), "a vector")
    assert isinstance(vector, VectorType)
    _need_type(operands, 1, vector)
    lanes = mask._type
    is_mask = isinstance(lanes, VectorType) and lanes.scalable == vector.scalable
    _need(operands, 2, is_mask and lanes.scalar is I32, "a mask of 'i32' lanes")
    if not isinstance(mask, Constant):
        raise OperandError("the mask of 'shufflevector' must be a constant", 2)
    if not (mask.is_zero or isinstance(mask, (Undef, Poison))):
        if vector.scalable or not isinstance(mask, (ConstantAggregate, Splat)):
            raise OperandError("this constant cannot be the mask of 'shufflevector'", 2)
        for lane in mask._operands:
            is_inside = isinstance(lane, ConstantInt) and lane.unsigned < 2 * vector.count
            if not (is_inside or isinstance(lane, (Undef, Poison))):
                raise OperandError(f"a lane of this mask must be below {2 * vector.count}", 2)
    return shaped_like(lanes, vector.element)


def _member_access(form: Form, operands: Operands) -> Type:
    inserts = form.opcode == "insertvalue"
    _need_count(form, operands, 1 + inserts)
    aggregate = operands[0]._type
    _need(operands, 0, isinstance(aggregate, (ArrayType, StructType)), "a struct or an array")
    if not form.indices or any(type(each) is not int or each >> 32 for each in form.indices):
        raise EditError(f"'{form.opcode}' needs indices, each an unsigned 32-bit number")
    member = member_type(aggregate, form.indices)
    if inserts:
        _need_type(operands, 1, member)
    return aggregate if inserts else member


def _phi(form: Form, operands: Operands) -> Type:
    type = _own_type(form)
    if len(operands) % 2:
        raise EditError("a phi needs a block for each value")
    for at in range(len(operands)):
        _need_type(operands, at, LABEL if at % 2 else type)
    return type


def _va_arg(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 1)
    return _own_type(form)


def _alloca(form: Form, operands: Operands, is_typed: bool) -> Type:
    _need_count(form, operands, 0, 1)
    type = _own_type(form)
    _need_sized(form, type)
    check_address_space(form.addrspace)
    if operands:
        _need(operands, 0, isinstance(operands[0]._type, IntType), "an integer count")
    return PointerType(type if is_typed else None, form.addrspace)


def _load(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 1)
    type = _own_type(form)
    _need_pointer_to(operands, 0, type)
    _need_sized(form, type)
    return type


def _store(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 2)
    _need_pointer_to(operands, 1, operands[0]._type)
    _need_sized(form, operands[0]._type)
    return VOID


def _cmpxchg(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 3)
    type = operands[1]._type
    _need_pointer_to(operands, 0, type)
    _need_type(operands, 2, type)
    _need_sized(form, type)
    return StructType((type, I1))


def _atomicrmw(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, 2)
    operation = expect_word(form.word, spec.ATOMIC_OPERATIONS, "atomic operation")
    type = operands[1]._type
    _need_pointer_to(operands, 0, type)
    if operation == "xchg":
        is_plain = not isinstance(type, (ArrayType, StructType)) and type.is_sized
        _need(operands, 1, is_plain, "an integer, a float or a pointer")
    elif operation[0] == "f":
        _need(operands, 1, isinstance(type.scalar, FloatType), "a float")
    else:
        _need(operands, 1, isinstance(type.scalar, IntType), "an integer")
    return type


def _getelementptr(form: Form, operands: Operands) -> Type:
    if not operands:
        raise EditError("'getelementptr' needs a pointer")
    reached = expect(form.type, Type, "the source type")
    shape = operands[0]._type
    base = shape.scalar
    _need(operands, 0, isinstance(base, PointerType), "a pointer")
    assert isinstance(base, PointerType)
    if base.pointee is not None and base.pointee is not reached:
        _need(operands, 0, False, f"a pointer to '{reached}'")
    if len(operands) > 1:
        _need_sized(form, reached)
    for at in range(1, len(operands)):
        type = operands[at]._type
        _need(operands, at, isinstance(type.scalar, IntType), "an integer index")
        if isinstance(type, VectorType):
            if isinstance(shape, VectorType):
                _need_type(operands, at, shaped_like(shape, type.element))
            shape = type
        if at > 1:
            reached = _step_into(reached, operands[at], at)
    return shaped_like(shape, PointerType(base.pointee and reached, base.addrspace))


def _step_into(aggregate: Type, index: Value, at: int) -> Type:
    if isinstance(aggregate, (ArrayType, VectorType)):
        return aggregate.element
    if not isinstance(aggregate, StructType):
        raise OperandError(f"'{aggregate}' has no members to index", at)
    field = field_index(index)
    if field is None:
        raise OperandError(f"an index into '{aggregate}' must be a constant 'i32'", at)
    if field >= len(aggregate.elements):
        has = counted(len(aggregate.elements), "field")
        raise OperandError(f"'{aggregate}' has {has}, so there is no field {field}", at)
    return aggregate.elements[field]


def field_index(index: Value) -> int | None:
    """Return the field of a struct that an index of `getelementptr` selects."""
    if not isinstance(index, Constant) or index._type.scalar is not I32:
        return None
    if isinstance(index, (Splat, ConstantAggregate)) and len(set(index._operands)) == 1:
        index = index._operands[0]
    if isinstance(index, ConstantInt):
        return index.unsigned
    return 0 if isinstance(index, Constant) and index.is_zero else None


def _call(form: Form, operands: Operands) -> Type:
    signature = expect(form.type, FunctionType, "the type of a call")
    if form.tail is not None:
        expect_word(form.tail, spec.TAIL_KINDS, "kind of tail call")
    count = len(form.arg_attributes)
    labels_start = 1 + count + sum(size for _, size in form.bundles)
    if form.opcode != "callbr" or len(operands) <= labels_start:
        labels = {"call": 0, "invoke": 2, "callbr": 1}[form.opcode]
        _need_count(form, operands, labels_start + labels)
    _need_pointer_to(operands, 0, signature)
    if isinstance(operands[0], InlineAsm) and operands[0].function_type is not signature:
        raise OperandError(f"this inline asm has the type '{operands[0].function_type}'")
    wanted = len(signature.params)
    if count < wanted or (count > wanted and not signature.is_vararg):
        takes = "at least " * signature.is_vararg + counted(wanted, "argument")
        raise OperandError(f"a function of the type '{signature}' takes {takes}, not {count}")
    for at, param in enumerate(signature.params, 1):
        _need_type(operands, at, param)
    _need_labels(operands, labels_start)
    return signature.return_type


def _fixed(*counts: int) -> Callable[[Form, Operands], Type]:
    def rule(form: Form, operands: Operands) -> Type:
        _need_count(form, operands, *counts)
        return VOID

    return rule


def _br(form: Form, operands: Operands) -> Type:
    is_conditional = len(operands) == 3
    if len(operands) == 1 and operands[0]._type is I1:
        raise OperandError("a conditional 'br' needs two labels")
    _need_count(form, operands, 1, 3)
    if is_conditional:
        _need(operands, 0, operands[0]._type is I1, "a condition of the type 'i1'")
    _need_labels(operands, int(is_conditional))
    return VOID


def _switch(form: Form, operands: Operands) -> Type:
    if not operands or len(operands) % 2:
        raise EditError("'switch' needs a value, a default, and a block for each case")
    type = operands[0]._type
    _need(operands, 0, isinstance(type, IntType), "an integer")
    seen = set()
    for at in range(1, len(operands)):
        _need_type(operands, at, LABEL if at % 2 else type)
        if at % 2 == 0:
            if not isinstance(operands[at], ConstantInt):
                raise OperandError("a case of 'switch' must be a constant integer", at)
            if operands[at] in seen:
                raise OperandError(f"this 'switch' already has a case for '{operands[at]}'", at)
            seen.add(operands[at])
    return VOID


def _indirectbr(form: Form, operands: Operands) -> Type:
    if not operands:
        raise EditError("'indirectbr' needs an address")
    _need(operands, 0, isinstance(operands[0]._type, PointerType), "a pointer")
    _need_labels(operands, 1)
    return VOID


def _funclet(form: Form, operands: Operands) -> Type:
    """Each of these names a pad first, or `none`."""
    opcode = form.opcode
    if opcode in ("catchret", "cleanupret"):
        _need_count(form, operands, *((2,) if opcode == "catchret" else (1, 2)))
    elif len(operands) < (2 + form.unwinds if opcode == "catchswitch" else 1):
        raise EditError(f"'{opcode}' needs a {'handler' if operands else 'parent pad'}")
    _need_type(operands, 0, TOKEN)
    if not opcode.endswith("pad"):
        _need_labels(operands, 1)
    return VOID if opcode.endswith("ret") else TOKEN


def _landingpad(form: Form, operands: Operands) -> Type:
    _need_count(form, operands, len(form.clauses))
    for at, clause in enumerate(form.clauses):
        is_filter = expect_word(clause, ("catch", "filter"), "clause") == "filter"
        if not isinstance(operands[at], Constant):
            raise OperandError(f"'{clause}' needs a constant", at)
        is_array = isinstance(operands[at]._type, ArrayType)
        _need(operands, at, is_array == is_filter, "an array" if is_filter else "no array")
    return _own_type(form)


_RULES: dict[str, Callable[[Form, Operands], Type]] = {
    **dict.fromkeys((*spec.INTEGER_BINARY, *spec.FLOAT_BINARY, "fneg"), _arithmetic),
    **dict.fromkeys(spec.CASTS, _cast),
    **dict.fromkeys(("icmp", "fcmp"), _compare),
    **dict.fromkeys(("extractelement", "insertelement"), _element_access),
    **dict.fromkeys(("extractvalue", "insertvalue"), _member_access),
    **dict.fromkeys(("call", "invoke", "callbr"), _call),
    **dict.fromkeys(("catchswitch", "catchpad", "cleanuppad", "catchret", "cleanupret"), _funclet),
    "freeze": _freeze,
    "select": _select,
    "shufflevector": _shuffle,
    "phi": _phi,
    "va_arg": _va_arg,
    "load": _load,
    "store": _store,
    "fence": _fixed(0),
    "cmpxchg": _cmpxchg,
    "atomicrmw": _atomicrmw,
    "getelementptr": _getelementptr,
    "ret": _fixed(0, 1),
    "br": _br,
    "switch": _switch,
    "indirectbr": _indirectbr,
    "resume": _fixed(1),
    "unreachable": _fixed(0),
    "landingpad": _landingpad,
}
