"""Calls that an older x86 code generator makes in another way, although their text is the same."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.graphs import reachable
from llparse.ir.typesystem.types import VOID
from llparse.spec import conversion as spec
from llparse.spec.releases import RELEASES, ReleaseRange

_HALF, _I128 = ir.FloatType("half"), ir.IntType(128)
_INTEGER_REGISTERS = 6
_Code = ir.Function | ir.CallSite


def keep_conventions(job: Conversion) -> None:
    if job.machine != "x86" or job.target >= min(job.source_releases.until, spec.WHOLE_I128.since):
        return
    everything: list[_Code] = [*job.module.functions, *job.calls()]
    for code in everything:
        callee = code.called_function if isinstance(code, ir.CallSite) else code
        is_asm = isinstance(code, ir.CallSite) and isinstance(code.callee, ir.InlineAsm)
        if is_asm or (callee and (callee.is_intrinsic or (callee is code and not callee.blocks))):
            continue
        for word, what, rule in _changes(job, code, callee):
            if job.target_lacks(rule):
                job.refuse_loss(word, what, code, [n for n in RELEASES if rule.holds_in(n)])


def _changes(
    job: Conversion, code: _Code, callee: ir.Function | None
) -> Iterator[tuple[str, str, ReleaseRange]]:
    """Yield the word for `allow_loss`, what has changed, and the releases that do it as today."""
    signature = code.value_type if isinstance(code, ir.Function) else code.function_type
    passed = code.params if isinstance(code, ir.Function) else code.args
    types, convention = [value.type for value in passed], code.calling_convention
    if convention in spec.PRESERVING_CONVENTIONS and signature.return_type is not VOID:
        yield convention, f"a result with '{convention}'", spec.PRESERVED_RESULTS
    meets_others = callee is None or _meets_other_modules(callee)
    if meets_others and _HALF in reachable([signature.return_type, *types], _members):
        yield "half-abi", "passing 'half' in vector registers", spec.HALF_IN_VECTOR_REGISTERS
    triple = job.module.triple
    if _I128 in types and triple.startswith(("x86_64", "amd64")) and "windows" not in triple:
        # The callee's `va_arg` is plain code, so it does not follow the code generator.
        first = 0 if meets_others else len(signature.params)
        for at, used in enumerate(_registers_used(code)):
            if at >= first and types[at] is _I128 and used == _INTEGER_REGISTERS - 1:
                yield "i128-abi", "keeping an 'i128' argument in one piece", spec.WHOLE_I128
            elif at >= first and types[at] is _I128 and used >= _INTEGER_REGISTERS:
                yield "i128-abi", "aligning an 'i128' argument on the stack", spec.ALIGNED_I128


def _registers_used(code: _Code) -> Iterator[int]:
    """Yield, for each argument, how many integer registers those before it would take."""
    used = 0
    if isinstance(code, ir.Function):
        passed = [(param.type, param.attributes) for param in code.params]
    else:
        passed = list(zip((arg.type for arg in code.args), code.arg_attributes, strict=True))
    for type, attributes in passed:
        yield used
        if isinstance(type, (ir.IntType, ir.PointerType)) and "byval" not in attributes:
            used += 2 if type is _I128 else 1


def _meets_other_modules(function: ir.Function) -> bool:
    """A module that defines `main` is taken to be the only caller of what it defines."""
    if function.is_declaration:
        return True
    main = function.module and function.module.functions.get("main")
    return function.linkage not in ("internal", "private") and not (main and main.blocks)


def _members(type: ir.Type) -> Sequence[ir.Type]:
    if isinstance(type, ir.StructType):
        return type.elements
    return [type.element] if isinstance(type, (ir.ArrayType, ir.VectorType)) else []
