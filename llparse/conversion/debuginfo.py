"""Debug-info nodes, fields and expressions. They only describe, so none is ever refused."""

from __future__ import annotations

from typing import cast

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.core.objects import Editable, Printable, mapped
from llparse.ir.edit.features import own_features
from llparse.ir.edit.replacing import remap
from llparse.ir.meta.difields import word_features
from llparse.ir.meta.diflags import enum_text, enum_value, old_subprogram_fields, subprogram_flags
from llparse.ir.meta.metadata import (
    Metadata,
)
from llparse.ir.typesystem.types import I1
from llparse.memo import Memo
from llparse.spec import checks
from llparse.spec import conversion as spec
from llparse.spec.debuginfo import (
    ARGUMENT_LISTS,
    NODE_LOWER_BOUNDS,
    NODE_SIZES,
    NODES,
    UNCOUNTED_SUBRANGES,
    WIDE_ENUMERATORS,
    FieldRow,
)
from llparse.spec.dwarf import ENUMS, VALID_OPS
from llparse.spec.releases import ALWAYS, NEWEST, UNTYPED_SUBPROGRAMS
from llparse.upgrades.records import split_fragment
from llparse.verifier.members import members_of
from llparse.verifier.nodes import lacks_file, retention_problems

_PREDECESSORS: dict[type[ir.DINode], type[ir.DINode]] = {
    ir.DIFixedPointType: ir.DIBasicType,
    ir.DISubrangeType: ir.DIDerivedType,
    ir.DIStringType: ir.DIBasicType,
    ir.DIGenericSubrange: ir.DISubrange,
    ir.DICommonBlock: ir.DINamespace,
}


def convert_debug_info(job: Conversion) -> None:
    for function in () if job.accepts(spec.DESCRIBED_DECLARATIONS) else job.module.functions:
        if function.is_declaration and function.attachments.pop("dbg", None) is not None:
            job.drop("the debug info of a declaration", function)
    if not job.accepts(WIDE_ENUMERATORS):
        _drop_wide_enumerators(job)
    fits: Memo[bool] = Memo(lambda each: _has_operations(job, each))
    # The fields of each kind of node that the target lacks, or whose values it may lack.
    doubtful = {
        name: {field.name for field in row.fields.values() if _is_doubtful(job, field)}
        for name, row in NODES.items()
    }
    for holder in job.holders():
        if isinstance(holder, ir.DINode):
            _convert_node(job, holder, doubtful)
        if (
            isinstance(holder, ir.Instruction)
            and not job.accepts(NODES["DIAssignID"])
            and "DIAssignID" in holder.attachments
        ):
            del holder.attachments["DIAssignID"]
        if not isinstance(holder, ir.DILocation):
            parts = (p.value if type(p) is ir.MetadataValue else p for p in holder._parts())
            if any(
                isinstance(part, (ir.DIExpression, ir.DIArgList)) and not fits[part]
                for part in parts
            ):
                _drop_expressions(job, holder, fits)
    _remove_numbered_expressions(job, fits)
    if not job.accepts(UNTYPED_SUBPROGRAMS):
        _give_subprograms_types(job)


def _give_subprograms_types(job: Conversion) -> None:
    """A type with an empty list says nothing of the signature, as clang's line tables have it."""
    subprograms = (each for each in job.holders() if isinstance(each, ir.DISubprogram))
    if untyped := [each for each in subprograms if each.type is None]:
        unknown = ir.DISubroutineType(types=ir.MDTuple())
        for each in untyped:
            job.editor.set_field(each, "type", unknown)


def _is_doubtful(job: Conversion, field: FieldRow) -> bool:
    if not job.accepts(field) or (field.kind == "unsigned_or_node" and not job.accepts(NODE_SIZES)):
        return True
    return field.family is not None and not all(map(job.accepts, ENUMS[field.family].values()))


def _convert_node(job: Conversion, node: ir.DINode, doubtful: dict[str, set[str]]) -> None:
    if not job.accepts(node._row):
        _replace_class(job, node)
        if isinstance(node, ir.MDTuple):
            return
    values = node._loaded()
    if job.enforces(checks.TYPE_LINES) and lacks_file(node):
        job.drop("the 'line' of a type with no 'file'", node)
        job.editor.set_field(node, "line", None)
    if isinstance(node, (ir.DIDerivedType, ir.DICompositeType, ir.DIBasicType)):
        tag = enum_text("tag", values.get("tag", 0), NEWEST)
        if tag in checks.NEWER_TAGS and job.enforces(checks.NEWER_TAGS[tag]):
            job.editor.set_field(node, "tag", spec.FORMER_TAGS[tag])
            if node.tag == "DW_TAG_typedef":
                job.editor.set_field(node, "extraData", None)
            elif tag == "DW_TAG_namelist":
                job.drop("the members of a namelist", node)
                job.editor.set_field(node, "elements", None)
        if tag in ("DW_TAG_class_type", "DW_TAG_union_type"):
            _give_file(job, node)
    elif isinstance(node, ir.DIGlobalVariable):
        if not node.name and job.enforces(checks.NAMELESS_VARIABLES):
            job.editor.set_field(node, "name", node.linkage_name or "unnamed")
    elif isinstance(node, ir.DIFile):
        if node.source == "" and not job.accepts(spec.EMPTY_SOURCES):
            job.editor.set_field(node, "source", None)
    elif isinstance(node, ir.DISubrange):
        _convert_subrange(job, node)
    elif isinstance(node, ir.DISubprogram):
        _convert_subprogram_flags(job, node)
        if isinstance(node.retained_nodes, ir.MDTuple):
            _filter_retained(job, node, node.retained_nodes)
    elif "sourceLanguageName" in values and not job.accepts(node._row.fields["sourceLanguageName"]):
        name = enum_text("language name", values["sourceLanguageName"], NEWEST)
        job.editor.set_field(node, "language", _known_language(job, name.removeprefix("DW_LNAME_")))
        job.editor.set_field(node, "sourceLanguageName", None)
    values = node._loaded()
    for name in doubtful[node._row.name].intersection(values):
        field, value = node._row.fields[name], values[name]
        if not job.accepts(field):
            job.drop(f"the field '{name}' of {node._row.name}", node)
            job.editor.set_field(node, name, None)
        elif (kept := _field_value(job, node, field, value)) != value:
            job.editor.set_field(node, name, kept)
            if name == "checksumkind" and kept is None:
                job.editor.set_field(node, "checksum", None)


def _give_file(job: Conversion, node: ir.DINode) -> None:
    file = node._loaded().get("file")
    if not (
        job.accepts(spec.CLASSES_WITHOUT_FILES) or (isinstance(file, ir.DIFile) and file.filename)
    ):
        job.editor.set_field(node, "file", ir.DIFile(filename="<unknown>", directory=""))


def _drop_wide_enumerators(job: Conversion) -> None:
    nodes = [each for each in job.holders() if isinstance(each, ir.DINode)]
    enumerators = (each for each in nodes if isinstance(each, ir.DIEnumerator))
    wide = dict.fromkeys(each for each in enumerators if WIDE_ENUMERATORS in own_features(each))
    for node in nodes if wide else ():
        members = members_of(node._loaded().get("elements"))
        if len(kept := [each for each in members if each not in wide]) < len(members):
            job.editor.set_field(node, "elements", ir.MDTuple(kept))
    for each in wide:
        job.drop(WIDE_ENUMERATORS.name, each)
        _replace_class(job, each)


def _convert_subrange(job: Conversion, node: ir.DINode) -> None:
    """A `count` of -1 says that the length is not known."""
    count, lower, upper = map(node._loaded().get, ("count", "lowerBound", "upperBound"))
    if isinstance(count, ir.DIExpression) and not job.accepts(spec.COMPUTED_COUNTS):
        job.drop(spec.COMPUTED_COUNTS.name, node)
        job.editor.set_field(node, "count", -1)
    if not (lower is None or isinstance(lower, int) or job.accepts(NODE_LOWER_BOUNDS)):
        job.drop(NODE_LOWER_BOUNDS.name, node)
        job.editor.set_field(node, "lowerBound", None)
    has_extent = count is not None or (upper is not None and job.accepts(UNCOUNTED_SUBRANGES))
    if not has_extent and job.enforces(checks.SUBRANGE_EXTENTS):
        is_known = (
            isinstance(lower, int) and isinstance(upper, int) and 0 <= upper - lower < 1 << 62
        )
        job.editor.set_field(
            node, "count", cast(int, upper) - cast(int, lower) + 1 if is_known else -1
        )


def _convert_subprogram_flags(job: Conversion, node: ir.DINode) -> None:
    values = node._loaded()
    if "spFlags" not in values or job.accepts(node._row.fields["spFlags"]):
        return
    fields = old_subprogram_fields(subprogram_flags(values))
    virtuality = fields["virtuality"] and enum_text("virtuality", fields["virtuality"], job.target)
    for name, value in (fields | {"virtuality": virtuality or None, "spFlags": None}).items():
        job.editor.set_field(node, name, value)


def _replace_class(job: Conversion, node: ir.DINode) -> None:
    job.editor.drop_if_unused(node)
    if (cls := _PREDECESSORS.get(node.__class__)) is None:
        job.editor.set(node, values=[], cls=ir.MDTuple)
        return
    job.drop(f"what only a {node._row.name} says", node)
    values = {name: each for name, each in node._loaded().items() if name in cls._row.fields}
    if cls is ir.DIDerivedType:
        values.update(tag="DW_TAG_typedef", baseType=values.get("baseType"))
    elif cls is ir.DINamespace:
        values.update(scope=values.get("scope"))
    elif isinstance(node, ir.DIStringType):
        values.pop("tag", None)
    job.editor.set(node, values=values, cls=cls)


def _field_value(job: Conversion, node: ir.DINode, field: FieldRow, value: object) -> object:
    if field.family is None:
        if isinstance(value, int):
            return value
        if isinstance(value, ir.ConstantInt):
            return value.unsigned
        job.drop(f"a node as the '{field.name}' of {node._row.name}", node)
        return None
    names = ENUMS[field.family]
    if isinstance(value, frozenset):
        newer = {each for each in value if each in names and not job.accepts(names[each])}
        for each in sorted(newer.difference(spec.RENAMED_DI_FLAGS)):
            job.drop(f"'{each}'", node)
        return value - newer | {new for old, new in spec.RENAMED_DI_FLAGS.items() if old in newer}
    if not isinstance(value, str) or value not in names or job.accepts(names[value]):
        return value
    if field.family in spec.NUMBERED_FAMILIES:
        return enum_value(field.family, value)
    if field.family == "language":
        former = _known_language(job, value.removeprefix("DW_LANG_"))
        job.drop(f"'{value}', for '{former}',", node)
        return former
    job.drop(f"'{field.name}: {value}'", node)
    return None


def _known_language(job: Conversion, name: str) -> str:
    languages = (f"DW_LANG_{each}" for each in (name, spec.FORMER_LANGUAGES.get(name), "C"))
    known = ENUMS["language"]
    return next(each for each in languages if each in known and job.accepts(known[each]))


def _filter_retained(job: Conversion, subprogram: ir.DINode, retained: ir.MDTuple) -> None:
    if going := {each for each, why in retention_problems(subprogram) if job.enforces(why.rule)}:
        kept = [each for each in retained if each not in going]
        job.drop("a node that a subprogram retains", subprogram)
        job.editor.set_field(subprogram, "retainedNodes", ir.MDTuple(kept))


def _has_operations(job: Conversion, expression: ir.DIExpression | ir.DIArgList) -> bool:
    if isinstance(expression, ir.DIArgList):
        return job.accepts(ARGUMENT_LISTS)
    if not all(job.accepts(each) for each in word_features("encoding", expression.elements)):
        return False
    names = [str(each) for each in expression.elements if each in ENUMS["op"]]
    if "DW_OP_LLVM_entry_value" in names and not job.accepts(spec.ENTRY_VALUES):
        return False
    return all(
        job.accepts(ENUMS["op"][name]) and VALID_OPS.get(name, ALWAYS).holds_in(job.target)
        for name in names
    )


def _drop_expressions(job: Conversion, holder: Editable, fits: Memo[bool]) -> None:
    """The variable is then said to have no known value, rather than a wrong one."""
    job.drop("a DIExpression with a newer operation", holder)

    def emptied(part: Printable) -> Printable:
        if isinstance(part, ir.MetadataValue):
            return ir.MetadataValue(mapped(part.value, emptied))
        if isinstance(part, ir.DIExpression) and not fits[part]:
            return ir.DIExpression(split_fragment(part)[1])
        return part

    remap(holder, emptied)
    if isinstance(holder, ir.DebugRecord):
        job.editor.splice(holder, "operands", 0, 1, [_unknown_like(holder.operands[0])])
    elif isinstance(holder, ir.Instruction) and isinstance(
        first := holder.operands[1], ir.MetadataValue
    ):
        job.editor.splice(holder, "operands", 1, 2, [ir.MetadataValue(_unknown_like(first.value))])
    elif isinstance(holder, ir.DINode):
        kept = holder._loaded().items()
        values = {k: v for k, v in kept if k == "expr" or v is not ir.DIExpression()}
        job.editor.set(holder, values=values)


def _unknown_like(value: Metadata) -> ir.Poison:
    return ir.Poison(value.type if isinstance(value, ir.Value) else I1)


def _remove_numbered_expressions(job: Conversion, fits: Memo[bool]) -> None:
    written = job.module._written
    for key, node in written.nodes.items():
        if isinstance(node, ir.DIExpression) and not fits[node]:
            job.editor.remove_text(written.node_origins[key])
