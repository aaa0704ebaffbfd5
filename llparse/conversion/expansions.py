"""Code that does the work of an intrinsic, for the releases that lack it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce

from llparse import ir
from llparse.conversion.arithmetic import ARITHMETIC, pinned
from llparse.conversion.state import Conversion, block_of, function_of
from llparse.ir.operands.form import Form
from llparse.ir.typesystem.types import I1, I8, I32, shaped_like
from llparse.spec.effects import FP_CLASSES
from llparse.spec.intrinsics.table import history

_NVVM_ENDINGS = {"float": "f", "double": "d", "half": "f16", "<2 x half>": "f16x2"}
_IEEE_TYPES = ("half", "bfloat", "float", "double", "fp128")


def _first_argument(job: Conversion, call: ir.CallSite) -> ir.Value:
    return call.args[0]


def _true(job: Conversion, call: ir.CallSite) -> ir.Value:
    return ir.ConstantInt(I1, 1)


def _is_constant(job: Conversion, call: ir.CallSite) -> ir.Value:
    """False is always a right answer for what only optimization could show to be constant."""
    return ir.ConstantInt(I1, isinstance(call.args[0], (ir.ConstantInt, ir.ConstantFloat)))


def _trap(job: Conversion, call: ir.CallSite) -> ir.Value:
    return job.before(call).intrinsic("llvm.trap", [])


def _three_way(sign: str, job: Conversion, call: ir.CallSite) -> ir.Value:
    code = job.before(call)
    left, right = (pinned(code, each) for each in call.args)
    widened = code.cast("zext", code.compare(sign + "gt", left, right), call.type)
    return code.choose(sign + "lt", left, right, code.number(call.type, -1), widened)


def _is_fpclass(job: Conversion, call: ir.CallSite) -> ir.Value | None:
    """Each class is a range of the bits, read as an unsigned number."""
    value, mask = call.args
    lane = value.type.scalar
    if not (isinstance(mask, ir.ConstantInt) and isinstance(lane, ir.FloatType)):
        return None
    if lane.name not in _IEEE_TYPES:
        return None
    sign, normal = 1 << lane.width - 1, 1 << lane._format.precision - 1
    infinity = sign - normal
    spans = {
        "zero": (0, 1),
        "sub": (1, normal),
        "norm": (normal, infinity),
        "inf": (infinity, infinity + 1),
        "snan": (infinity + 1, infinity + normal // 2),
        "qnan": (infinity + normal // 2, sign),
    }
    type = shaped_like(value.type, ir.IntType(lane.width))
    code = job.before(call)
    bits = code.cast("bitcast", pinned(code, value), type)
    tests = []
    for letter, offset in (("p", 0), ("n", sign)):
        for name, (start, end) in spans.items():
            if mask.value & FP_CLASSES[name if name.endswith("nan") else letter + name].bits:
                shifted = code("sub", bits, code.number(type, offset + start))
                tests.append(code.compare("ult", shifted, code.number(type, end - start)))
    return reduce(partial(code, "or"), tests) if tests else code.number(shaped_like(type, I1), 0)


def _splice(sign: int, job: Conversion, call: ir.CallSite) -> ir.Value | None:
    """The direction was the sign of the offset."""
    *vectors, offset = call.args
    if not isinstance(offset, ir.ConstantInt) or (sign < 0 and offset.is_zero):
        return vectors[1] if isinstance(offset, ir.ConstantInt) else None
    stem = "vector.splice"
    stem = stem if job.target in history(f"llvm.{stem}") else f"experimental.{stem}"
    signed = ir.ConstantInt(offset.type, sign * offset.unsigned)
    return job.before(call).intrinsic(f"llvm.{stem}", [call.type], *vectors, signed)


def _by_float_type(stem: str, job: Conversion, call: ir.CallSite) -> ir.Value | None:
    """NVPTX had one of these for each type, with a name that ended in `f`, `d` or the like."""
    letter = _NVVM_ENDINGS.get(str(call.type))
    return job.before(call).intrinsic(f"llvm.{stem}.{letter}", [], *call.args) if letter else None


def _overloaded(stem: str, job: Conversion, call: ir.CallSite) -> ir.Value:
    return job.before(call).intrinsic(f"llvm.{stem}", [call.type], *call.args)


def _byte_loop(job: Conversion, call: ir.CallSite) -> ir.Value:
    """Write `memset.inline` or `memcpy.inline` as a loop. It is volatile, so it stays no call."""
    target, source, count = call.args[:3]
    outside, head = job.before(call), block_of(call)
    function, volatile = function_of(call), frozenset({"volatile"})
    target = outside.pointer_to(I8, target)
    source = source if source.type is I8 else outside.pointer_to(I8, source)
    test = head.split(call, function.unique_name("bytes"))
    body = test.split(call, function.unique_name("byte"))
    done = body.split(call, function.unique_name("bytes.done"))
    code = job.before(test.instructions[0], like=call)
    at = code(Form("phi", type=count.type), code.number(count.type, 0), head)
    job.editor.set_operands(test.instructions[-1], [code.compare("ult", at, count), body, done])
    code = job.before(body.instructions[0], like=call)
    byte = source
    if source.type is not I8:
        address = code(Form("getelementptr", type=I8), source, at)
        byte = code(Form("load", volatile, type=I8, align=1), address)
    code(Form("store", volatile, align=1), byte, code(Form("getelementptr", type=I8), target, at))
    job.editor.set_operands(at, [*at.operands, code("add", at, code.number(count.type, 1)), body])
    job.editor.set_operands(body.instructions[-1], [test])
    return call


def _ldexp(job: Conversion, call: ir.CallSite) -> ir.Value | None:
    """Call the routine of the C library, as llc itself does for a CPU."""
    name = {"float": "ldexpf", "double": "ldexp"}.get(str(call.type))
    if name is None or call.args[1].type is not I32 or job.machine not in ("x86", "aarch64"):
        return None
    routine = job.library_routine(name, call.function_type)
    return routine and job.before(call).call(routine, *call.args)


EXPANSIONS: dict[str, Callable[[Conversion, ir.CallSite], ir.Value | None]] = {
    **ARITHMETIC,
    "ldexp": _ldexp,
    "expect.with.probability": _first_argument,
    "experimental.widenable.condition": _true,
    "memset.inline": _byte_loop,
    "memcpy.inline": _byte_loop,
    "is.constant": _is_constant,
    "ubsantrap": _trap,
    "threadlocal.address": _first_argument,
    "preserve.static.offset": _first_argument,
    "scmp": partial(_three_way, "s"),
    "ucmp": partial(_three_way, "u"),
    "is.fpclass": _is_fpclass,
    "vector.splice.left": partial(_splice, 1),
    "vector.splice.right": partial(_splice, -1),
    **{
        f"nvvm.{stem}": partial(_by_float_type, f"nvvm.{stem}")
        for stem in ("fabs", "fabs.ftz", "ex2.approx", "ex2.approx.ftz")
    },
    "nvvm.fabs.d": partial(_overloaded, "fabs"),
    **{f"nvvm.ex2.approx.{e}": partial(_overloaded, "nvvm.ex2.approx") for e in ("d", "f16")},
}
