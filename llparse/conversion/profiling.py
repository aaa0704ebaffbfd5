"""The calls of `-pg` and `-finstrument-functions`, which some releases leave to clang."""

from __future__ import annotations

from llparse import ir
from llparse.builder.calls import musttail_before
from llparse.conversion.state import Conversion
from llparse.conversion.unread import readers_if_lost
from llparse.ir.typesystem.types import VOID
from llparse.spec import conversion as spec
from llparse.spec import meanings


def insert_profiling_calls(job: Conversion) -> None:
    """Make the calls that attributes ask for, if the target release would not."""
    for name, is_entry in spec.PROFILING_HOOKS.items():
        if not readers_if_lost(job, meanings.STRING_ATTRIBUTES[name]):
            continue
        for function in list(job.module.functions):
            hook = function.attributes.strings.get(name)
            if hook is None or function.is_declaration or not _is_plain_hook(job, hook):
                continue
            del function.attributes.strings[name]
            is_late = name.endswith("-inlined")
            if "naked" in function.attributes or (
                is_late and "alwaysinline" in function.attributes
            ):
                continue
            if is_late:  # The calls were to be made after inlining.
                function.attributes.add("noinline")
            returns = [each for each in function.instructions if isinstance(each, ir.Ret)]
            for place in [function.blocks[0].instructions[0]] if is_entry else returns:
                _call_hook(job, hook, function, place)


def _is_plain_hook(job: Conversion, hook: str) -> bool:
    return hook != spec.AIX_MCOUNT or "aix" not in (job.module.triple or "")


def _call_hook(job: Conversion, hook: str, function: ir.Function, place: ir.Instruction) -> None:
    emit = job.before(musttail_before(place) or place)
    args: list[ir.Value] = []
    pointer, level = job.module.pointer_type(ir.IntType(8)), ir.ConstantInt(ir.IntType(32), 0)
    if hook in ("__cyg_profile_func_enter", "__cyg_profile_func_exit"):
        args.append(ir.pointer_cast(function, pointer))
    if args or (hook.endswith("mcount") and job.machine in spec.MCOUNT_WITH_CALLER):
        args.append(emit.intrinsic("llvm.returnaddress", [pointer], level))
    emit.call(job.declare(hook, ir.FunctionType(VOID, [each.type for each in args])), *args)
