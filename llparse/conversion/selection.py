"""Operations that the target's llvm-as accepts and its llc cannot build.

Each is written with simpler ones, which are then looked up in turn, or else it is refused.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from llparse import ir
from llparse.builder.emitter import Emitter, call_form
from llparse.conversion import softfloat, wide
from llparse.conversion.atomics import as_loop, on_bits
from llparse.conversion.expansions import EXPANSIONS
from llparse.conversion.state import Conversion, function_of, how_to_allow
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.operands.form import Form
from llparse.ir.semantics.intrinsics import exact_intrinsic
from llparse.ir.typesystem.types import I1, I32, VOID, shaped_like
from llparse.messages import EditError
from llparse.spec import selection as spec
from llparse.spec.selection import Operation
from llparse.spec.targets import enabled_features

_WORD = "llc"
_MAX_DEPTH = 8
"""How often code is made simpler. Beyond that, the expansions go round in a circle."""
_ATOMICS = (ir.AtomicRMW, ir.CmpXchg, ir.Load, ir.Store)
_NOT_BY_LANE = ("call", "phi", "bitcast", "vector.", "masked.", "vp.", "get.")
_SIGN_OPERATIONS = ("fneg", "fabs", "copysign")


def operation_of(code: ir.Instruction | ir.Function) -> Operation:
    """Return the key of the tables. A function counts as a call, since it takes arguments."""
    name = _name_of(code)
    lanes = dict.fromkeys(filter(None, map(_class_of, _types_of(code))))
    if name in ("call", "phi", "bitcast", "freeze"):  # These only move values.
        lanes = dict.fromkeys(lane for lane in lanes if lane in spec.SMALL_FLOATS)
    if name == "select" and any(lane in spec.SMALL_FLOATS for lane in lanes):
        name = "fcmp"  # llc joins it with its comparison, and then fails likewise.
    is_vector = any(isinstance(type, ir.VectorType) for type in _types_of(code))
    if is_vector and all(lane in spec.VECTOR_LANES for lane in lanes):
        return name, f"<{' '.join(lanes)}>"
    return name, " ".join(lanes)


def _name_of(code: ir.Instruction | ir.Function) -> str:
    if isinstance(code, ir.CallSite):
        name = code.called_function.intrinsic if code.called_function else None
        name = (name or "call").removeprefix("llvm.").removeprefix("experimental.")
        return name.replace(".v2.", ".")
    if isinstance(code, ir.AtomicRMW):
        return f"atomicrmw.{code.operation}"
    if isinstance(code, (ir.Load, ir.Store)) and code.ordering:
        return f"{code.opcode}.atomic"
    return "call" if isinstance(code, ir.Function) else code.opcode


def _types_of(code: ir.Instruction | ir.Function) -> list[ir.Type]:
    if isinstance(code, ir.Function):
        return [code.return_type, *code.value_type.params]
    results = code.type.elements[:1] if isinstance(code.type, ir.StructType) else ()
    return [*results, code.type, *(value.type for value in code.operands)]


def _class_of(type: ir.Type) -> str | None:
    if isinstance(lane := type.scalar, ir.IntType) and lane is not I1:
        return spec.integer_class(lane.width)
    return lane.name if isinstance(lane, ir.FloatType) else None


def make_buildable(job: Conversion) -> None:
    table = spec.failures(job.module.triple or "")
    failing = {operation for operation, releases in table.items() if job.target in releases}
    sources = set(job.source_releases.numbers)
    # What the source could not build either is no fault of the conversion.
    newly = {operation for operation in failing if not sources <= table[operation]}
    for function in list(job.module.functions) if newly else ():
        if not function.is_declaration:
            _mend_function(job, function, newly, failing)
            if operation_of(function) in newly:
                _refuse(job, function, function, table)


def _mend_function(
    job: Conversion, function: ir.Function, newly: set[Operation], failing: set[Operation]
) -> None:
    names = {"select", *(name for name, _ in failing)}
    seen: set[ir.Instruction] = set()
    causes: dict[ir.Instruction, Editable] = {}
    depth = 0
    while waiting := [each for each in function.instructions if each not in seen]:
        rows, depth = failing if seen else newly, depth + 1
        seen.update(waiting)
        for old in waiting:
            if _name_of(old) not in names or operation_of(old) not in rows:
                continue
            if _has_own_instruction(job, function, old):
                continue
            cause = causes.get(old, function) if old._origin == NOWHERE else old
            if depth > _MAX_DEPTH or (new := _simpler(job, old)) is None:
                _refuse(job, old, cause, spec.failures(job.module.triple or ""))
                continue
            causes |= dict.fromkeys(_new_code_before(old, seen, causes), cause)
            _replace(job, old, new)


def _new_code_before(
    old: ir.Instruction, seen: set[ir.Instruction], causes: dict[ir.Instruction, Editable]
) -> Iterator[ir.Instruction]:
    new = old.previous
    while new is not None and new not in seen and new not in causes:
        yield new
        new = new.previous


def _replace(job: Conversion, old: ir.Instruction, new: ir.Value) -> None:
    callee = old.called_function if isinstance(old, ir.CallSite) else None
    if old.type is VOID:
        job.remove(old)
    else:
        job.replace(old, new)
    if callee is not None and not job.is_used(callee):
        job.remove(callee)


def _has_own_instruction(job: Conversion, function: ir.Function, code: ir.Instruction) -> bool:
    """The tables are for the default CPU, which on x86 lacks `cmpxchg16b`."""
    if not isinstance(code, _ATOMICS) or job.machine != "x86" or operation_of(code)[1] != "i128":
        return False
    cpu, features = (
        function.attributes.strings.get(f"target-{e}", "") for e in ("cpu", "features")
    )
    return spec.WIDE_ATOMICS in enabled_features(job.module.triple or "", cpu, features, job.target)


def _refuse(
    job: Conversion,
    code: ir.Instruction | ir.Function,
    cause: Editable,
    table: dict[Operation, frozenset[int]],
) -> None:
    name, _ = operation = operation_of(code)
    types = " and ".join(dict.fromkeys(f"'{type}'" for type in _types_of(code) if _class_of(type)))
    what = "passing" if name == "call" else f"'{name}'{' on' if types else ''}"
    what = f"{what} {types}".strip()
    if _WORD in job.allowed:
        job.drop(f"the promise that llc can build {what}", cause)
        return
    later = (n for n in range(job.target, spec.LAST_MEASURED + 1) if n not in table[operation])
    hint = "" if (first := next(later, None)) is None else f", which needs LLVM {first}"
    message = f"llc {job.target} cannot build {what} for this triple{hint}"
    job.refuse(cause, f"{message}; {how_to_allow(_WORD)}")


def _simpler(job: Conversion, old: ir.Instruction) -> ir.Value | None:
    """Return the result of new code that does the same work, or None if there is none."""
    name, types = _name_of(old), _types_of(old)
    vector = next((type for type in types if isinstance(type, ir.VectorType)), None)
    if old.is_terminator or name == "call" or (vector is not None and vector.scalable):
        return None
    with suppress(EditError):
        if isinstance(old, _ATOMICS):
            return _simpler_atomic(job, old)
        if name in ("select", "freeze", "arithmetic.fence", *_SIGN_OPERATIONS):
            return _by_bits(job.before(old), name, old)
        if vector is not None and not name.startswith(_NOT_BY_LANE):
            return _by_lane(job, old, vector.count)
        return _expanded(job, name, old)
    return None


def _simpler_atomic(job: Conversion, old: ir.Instruction) -> ir.Value | None:
    if not any(isinstance(type.scalar, ir.FloatType) for type in _types_of(old)):
        return None
    if isinstance(old, ir.AtomicRMW) and old.operation != "xchg":
        return as_loop(job, old)
    return on_bits(job, old)


def _expanded(job: Conversion, name: str, old: ir.Instruction) -> ir.Value | None:
    code, values = job.before(old), _arguments(old)
    is_small = any(_class_of(type) in spec.SMALL_FLOATS for type in _types_of(old))
    if name.startswith("constrained.") or name in ("phi", "bitcast"):
        return None
    if is_small and name != "is.fpclass" and not name.startswith("vector."):
        return _promoted(job, name, old)
    if name == "canonicalize":
        return softfloat.canonical(code, function_of(old), values[0])
    if name in spec.QUAD_ROUTINES and job.machine == "x86" and str(values[0].type) == "fp128":
        type = ir.FunctionType(old.type, [value.type for value in values])
        routine = job.library_routine(spec.QUAD_ROUTINES[name], type)
        return routine and code.call(routine, *values)
    if name in ("smul.with.overflow", "umul.with.overflow"):
        return wide.checked_product(code, f"{'s' if name[0] == 's' else 'z'}ext", values, old.type)
    if name in ("smul.fix", "umul.fix", "smul.fix.sat", "umul.fix.sat"):
        return wide.fixed_product(code, name, *values)
    if name in ("udiv", "sdiv", "urem", "srem"):
        return wide.divided(job, old)
    if name in ("fptosi", "fptoui") and _class_of(old.type) == "wide":
        return wide.from_float(code, values[0], old.type)
    if name in ("sitofp", "uitofp") and _class_of(values[0].type) == "wide":
        return wide.to_float(code, values[0], old.type, is_signed=name == "sitofp")
    return EXPANSIONS[name](job, old) if name in EXPANSIONS and isinstance(old, ir.Call) else None


def _arguments(old: ir.Instruction) -> list[ir.Value]:
    return list(old.args if isinstance(old, ir.CallSite) else old.operands)


def _by_bits(code: Emitter, name: str, old: ir.Instruction) -> ir.Value | None:
    """Do with integers what only chooses a float or changes its sign."""
    if not isinstance(lane := old.type.scalar, ir.FloatType):
        return None
    bits = shaped_like(old.type, ir.IntType(lane.width))
    values = [code.cast("bitcast", v, bits) if v.type is old.type else v for v in _arguments(old)]
    sign = 1 << lane.width - 1
    if name == "arithmetic.fence":  # A float that is stored and loaded cannot be reassociated.
        result = softfloat.unknown(code, function_of(old), values[0])
    elif name == "fneg":
        result = code("xor", values[0], code.number(bits, sign))
    elif name in _SIGN_OPERATIONS:
        result = code("and", values[0], code.number(bits, sign - 1))
        for other in values[1:]:
            result = code("or", result, code("and", other, code.number(bits, sign)))
    else:
        result = code(name, *values)
    return code.cast("bitcast", result, old.type)


def _retyped(
    job: Conversion, old: ir.Instruction, values: list[ir.Value], map: Callable[[ir.Type], ir.Type]
) -> ir.Value:
    """Repeat an operation on values of other types."""
    form = old._form
    if not isinstance(old, ir.CallSite):
        return job.before(old)(form._replace(type=form.type and map(form.type)), *values)
    name = old.called_function.intrinsic if old.called_function else None
    overloads = exact_intrinsic(name or "", job.target).match(old.function_type)
    if name is None or overloads is None:
        raise EditError("the call does not fit its intrinsic")
    callee = job.intrinsic(name.removeprefix("llvm."), *(map(type) for type in overloads))
    form = call_form(callee, values)._replace(flags=form.flags, attributes=form.attributes)
    return job.before(old)(form, callee, *values)


def _members(code: Emitter, value: ir.Value) -> list[ir.Value]:
    if not isinstance(value.type, ir.StructType):
        return [value]
    return [
        code(Form("extractvalue", indices=(at,)), value) for at in range(len(value.type.elements))
    ]


def _member_types(type: ir.Type) -> list[ir.Type]:
    return list(type.elements) if isinstance(type, ir.StructType) else [type]


def _by_lane(job: Conversion, old: ir.Instruction, count: int) -> ir.Value:
    code = job.before(old)
    results: list[ir.Value] = [ir.Poison(type) for type in _member_types(old.type)]
    for at in range(count):
        index = ir.ConstantInt(I32, at)
        lanes = [
            code("extractelement", value, index) if isinstance(value.type, ir.VectorType) else value
            for value in _arguments(old)
        ]
        parts = _members(code, _retyped(job, old, lanes, lambda type: type.scalar))
        results = [code("insertelement", *pair, index) for pair in zip(results, parts, strict=True)]
    return wide.packed(code, old.type, results)


def _promoted(job: Conversion, name: str, old: ir.Instruction) -> ir.Value | None:
    """Compute in a type so much wider than `half` or `bfloat` that two roundings equal one."""
    code, values = job.before(old), _arguments(old)
    larger = ir.FloatType("double" if name in ("fma", "fmuladd") else "float")
    if name == "fma" and str(old.type) == "bfloat":  # No type that llc has is wide enough.
        return None
    if name == "fptrunc":
        return softfloat.narrowed(code, values[0], old.type)
    if name in ("sitofp", "uitofp") and str(old.type) == "bfloat":
        return softfloat.narrowed(code, wide.nearly(code, name, values[0]), old.type)

    def promote(type: ir.Type) -> ir.Type:
        return larger if str(type) in spec.SMALL_FLOATS else type

    values = [
        code.cast("fpext", softfloat.widened(code, v), larger)
        if promote(v.type) is not v.type
        else v
        for v in values
    ]
    if name == "fpext":
        return code.cast("fpext", values[0], old.type)
    parts = zip(
        _members(code, _retyped(job, old, values, promote)), _member_types(old.type), strict=True
    )
    results = [v if v.type is type else softfloat.narrowed(code, v, type) for v, type in parts]
    return wide.packed(code, old.type, results)
