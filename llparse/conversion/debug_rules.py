"""Debug info that only some releases find valid. The others would discard all of it."""

from __future__ import annotations

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.meta.diflags import enum_text
from llparse.spec import checks
from llparse.spec.releases import NEWEST
from llparse.verifier.nodes import enclosing_subprogram


def meet_debug_rules(job: Conversion) -> None:
    if "llvm.dbg.cu" not in job.module.named_metadata:
        return
    rules = (checks.ARRAY_BASE_TYPES, checks.UNTYPED_DECLARATIONS, checks.SUBROUTINE_VARIABLES)
    if any(_is_new(job, rule) for rule in rules):
        for node in job.holders():
            if isinstance(node, ir.DINode):
                _mend_type(job, node)
    rules = (checks.UNIQUED_DEFINITIONS, checks.FOREIGN_LOCATIONS, checks.FOREIGN_LOOPS)
    if any(_is_new(job, rule) for rule in rules):
        for function in job.module.functions:
            own = function.attachments.get("dbg")
            if isinstance(own, ir.DISubprogram) and not function.is_declaration:
                _mend_locations(job, function, own)


def _is_new(job: Conversion, rule: checks.Rule) -> bool:
    return job.enforces(rule) and not all(map(rule.holds_in, job.source_releases.numbers))


def _mend_type(job: Conversion, node: ir.DINode) -> None:
    """Where the target wants a type, an unspecified one says as little as none did."""
    field = None
    if isinstance(node, ir.DICompositeType) and node.base_type is None:
        is_array = enum_text("tag", node._loaded().get("tag", 0), NEWEST) == "DW_TAG_array_type"
        field = "baseType" if is_array and _is_new(job, checks.ARRAY_BASE_TYPES) else None
    elif isinstance(node, ir.DIGlobalVariable) and node.type is None:
        is_declaration = not node._loaded().get("isDefinition", True)
        field = "type" if is_declaration and _is_new(job, checks.UNTYPED_DECLARATIONS) else None
    elif isinstance(node, ir.DILocalVariable) and _is_new(job, checks.SUBROUTINE_VARIABLES):
        field = "type" if isinstance(node.type, ir.DISubroutineType) else None
        if field is not None:
            job.drop("a function type as the type of a variable", node)
    if field is not None:
        job.editor.set_field(
            node, field, ir.DIBasicType(tag="DW_TAG_unspecified_type", name="void")
        )


def _mend_locations(job: Conversion, function: ir.Function, own: ir.DISubprogram) -> None:
    if not own.distinct and _is_new(job, checks.UNIQUED_DEFINITIONS):
        job.drop("the declaration of a subprogram as the '!dbg' of a definition", function)
        del function.attachments["dbg"]
        return
    for instruction in list(function.instructions):
        if _is_new(job, checks.FOREIGN_LOCATIONS) and _is_foreign(instruction.debug_location, own):
            job.drop("a location in another function", instruction)
            callee = instruction.called_function if isinstance(instruction, ir.Call) else None
            if callee is not None and (callee.name or "").startswith("llvm.dbg."):
                job.remove(instruction)
                continue
            instruction.debug_location = ir.DILocation(line=0, scope=own)
        loop = instruction.attachments.get("llvm.loop")
        if isinstance(loop, ir.MDTuple) and _is_new(job, checks.FOREIGN_LOOPS):
            kept = [member for member in loop if not _is_foreign(member, own)]
            if len(kept) < len(loop):
                job.drop("a location in another function", instruction)
                loop[:] = kept


def _is_foreign(location: object, own: ir.DISubprogram) -> bool:
    seen = set()
    while isinstance(location, ir.DILocation) and location not in seen:
        if location.inlined_at is None:
            return enclosing_subprogram(location) not in (own, None)
        seen.add(location)
        location = location.inlined_at
    return False
