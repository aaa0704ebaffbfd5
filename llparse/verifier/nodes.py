"""What the fields of each kind of debug-info node must be.

In a large module these rules run once for many nodes. `suspects.py` says what they may look at.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, TypeGuard

from llparse.ir.core.objects import Part
from llparse.ir.meta import debuginfo as di
from llparse.ir.meta.diflags import enum_text, expression_words, flag_words
from llparse.ir.meta.metadata import DIExpression, DINode, MDTuple, Metadata, Node, must_be_distinct
from llparse.ir.operands.constants import Constant
from llparse.spec import checks
from llparse.spec.debuginfo import NODES
from llparse.spec.releases import NEWEST, RELEASES
from llparse.verifier.members import members_of
from llparse.verifier.problems import Problem, Problems


class _NodeKind(NamedTuple):
    noun: str
    classes: tuple[type, ...]


def _one(cls: type) -> _NodeKind:
    return _NodeKind(f"a {cls.__name__}", (cls,))


_TYPE, _SCOPE = _NodeKind("a type", (di.DIType,)), _NodeKind("a scope", (di.DIScope,))
_LOCAL_SCOPE = _NodeKind("a subprogram or a lexical block", (di.DILocalScope,))
_BOUND = _NodeKind(
    "a number, a variable or an expression",
    (int, Constant, di.DIVariable, DIExpression, di.DIDerivedType),
)
_NUMBER = _NodeKind("a number", (int, Constant))
_UNCHECKED = _NodeKind("anything", (object,))
_ANY_NODE = _NodeKind("a debug-info node", (DINode,))

# What a field refers to, by its name alone or in one kind of node.
_FIELDS: dict[str | tuple[str, str], _NodeKind] = {
    "file": _one(di.DIFile),
    "scope": _SCOPE,
    **dict.fromkeys(("baseType", "type", "containingType", "vtableHolder"), _TYPE),
    **dict.fromkeys(("count", "lowerBound", "upperBound", "stride", "bias"), _BOUND),
    "elements": _NodeKind("a tuple", (MDTuple,)),
    "entity": _ANY_NODE,
    "expr": _one(DIExpression),
    "inlinedAt": _one(di.DILocation),
    "unit": _one(di.DICompileUnit),
    "var": _one(di.DIGlobalVariable),
    **{
        (name, "scope"): _LOCAL_SCOPE
        for name in (
            "DILocation",
            "DILexicalBlock",
            "DILexicalBlockFile",
            "DILocalVariable",
            "DILabel",
        )
    },
    ("DISubprogram", "type"): _one(di.DISubroutineType),
    ("DISubprogram", "declaration"): _one(di.DISubprogram),
    ("DIGlobalVariable", "declaration"): _one(di.DIDerivedType),
    ("DICommonBlock", "declaration"): _one(di.DIGlobalVariable),
    **{(name, "type"): _UNCHECKED for name in ("DIMacro", "DIMacroFile")},
    **{(name, "file"): _UNCHECKED for name in ("DILexicalBlock", "DILexicalBlockFile")},
    ("DIImportedEntity", "elements"): _UNCHECKED,
    ("DIImportedEntity", "file"): _UNCHECKED,
    **{
        (name, field): _UNCHECKED
        for name in ("DIModule", "DISubrangeType")
        for field in ("scope", "file")
    },
    ("DICommonBlock", "file"): _UNCHECKED,
    ("DIGlobalVariable", "templateParams"): _UNCHECKED,
    **{(name, "size"): _NUMBER for name in ("DIBasicType", "DIFixedPointType")},
    **{(name, "size"): _BOUND for name in ("DIDerivedType", "DICompositeType", "DISubrangeType")},
    ("DICompositeType", "discriminator"): _one(di.DIDerivedType),
}
_MACROS = _NodeKind("macros", (di.DIMacro, di.DIMacroFile))
# The same for the members of the tuple that a field refers to.
_LISTS = {
    "types": _NodeKind("types and 'null'", (di.DIType, type(None))),
    "thrownTypes": _NodeKind("types", (di.DIType,)),
    "templateParams": _NodeKind(
        "template parameters", (di.DITemplateTypeParameter, di.DITemplateValueParameter)
    ),
    "retainedNodes": _NodeKind(
        "what is local to a function",
        (
            di.DILocalVariable,
            di.DILabel,
            di.DIImportedEntity,
            di.DIType,
            di.DIGlobalVariableExpression,
        ),
    ),
    "enums": _NodeKind("enumerations", (di.DICompositeType,)),
    "retainedTypes": _NodeKind("types and declarations", (di.DIType, di.DISubprogram)),
    "globals": _NodeKind("DIGlobalVariableExpression nodes", (di.DIGlobalVariableExpression,)),
    "imports": _NodeKind("imported entities", (di.DIImportedEntity,)),
    "macros": _MACROS,
    "nodes": _MACROS,
}
_TAGS = {name: {f"DW_TAG_{tag}" for tag in tags.split()} for name, tags in checks.NODE_TAGS.items()}
_POINTER_TAGS = ("DW_TAG_pointer_type", "DW_TAG_reference_type", "DW_TAG_rvalue_reference_type")
_Values = dict[str, Any]


def node_problems(node: DINode) -> Problems:
    name, values = node._row.name, node._loaded()
    for field, kind, is_list in _checked_fields(name, tuple(values)):
        value = values[field]
        if value is None:
            continue
        if not is_list:
            if not isinstance(value, kind.classes):
                yield Problem(f"'{field}' must be {kind.noun}", f"{field}:")
        elif not isinstance(value, MDTuple) or not all(
            isinstance(each, kind.classes) for each in value._read()
        ):
            yield Problem(f"'{field}' must be a tuple of {kind.noun}", f"{field}:")
    if name in _TAGS and "tag" in values:
        tag = _tag(values)
        if rule := checks.NEWER_TAGS.get(tag) if tag in _TAGS[name] else checks.ALWAYS:
            yield Problem(f"a {name} cannot have the tag {tag}", "tag:", rule)
    if lacks_file(node):
        yield Problem("a type with a 'line' needs a 'file'", "line:", checks.TYPE_LINES)
    if name in _RULES:
        yield from _RULES[name](node, values)


@lru_cache(maxsize=1024)
def _checked_fields(name: str, fields: tuple[str, ...]) -> list[tuple[str, _NodeKind, bool]]:
    """Return what each field that a node has must refer to, and whether it is a list of that."""
    known = [each for each in fields if each in NODES[name].fields]
    single = {each: _FIELDS.get((name, each)) or _FIELDS.get(each) for each in known}
    kinds = ((each, single[each] or _LISTS.get(each)) for each in known)
    return [(each, kind, single[each] is None) for each, kind in kinds if kind is not None]


def is_plain_location(node: Node) -> bool:
    """Tell quickly that the commonest kind of node has no problem. False means only: look."""
    if node.__class__ is not di.DILocation:
        return False
    scope, outer = node._values["scope"], node._values.get("inlinedAt", node)
    return (
        isinstance(scope, di.DILocalScope) and scope._distinct and outer.__class__ is di.DILocation
    )


def lacks_file(node: DINode) -> bool:
    """Tell if a type has a line, but no file that it could be a line of."""
    values = node._loaded()
    return isinstance(node, di.DIType) and bool(values.get("line")) and values.get("file") is None


def expression_problems(expression: DIExpression) -> Problems:
    """llvm-dis prints the operations of an invalid expression as numbers, and so do we."""
    elements = expression.elements
    refusing = [n for n in RELEASES if elements and expression_words(elements, n)[0].isdigit()]
    if refusing and refusing == list(RELEASES[: len(refusing)]):
        rule = checks.Rule(until=refusing[-1])
        yield Problem(f"{expression} is not a valid expression", "!DIExpression", rule)


def is_fragment(expression: Part) -> TypeGuard[DIExpression]:
    """Tell if an expression describes only some bits of its variable."""
    elements = expression.elements if isinstance(expression, DIExpression) else ()
    return len(elements) >= 3 and elements[-3] == "DW_OP_LLVM_fragment"


def fragment_problems(variable: Part, expression: Part) -> Problems:
    if not is_fragment(expression):
        return
    offset, size, whole = *expression.elements[-2:], _size_of(variable)
    if whole and isinstance(offset, int) and isinstance(size, int):
        if offset + size > whole:
            yield Problem(
                f"this fragment lies outside the variable's {whole} bits", "!DIExpression"
            )
        elif size == whole:
            yield Problem("a fragment cannot cover the whole variable", "!DIExpression")


def _size_of(variable: Part) -> int | None:
    type, seen = getattr(variable, "type", None), set()
    while isinstance(type, di.DIType) and type not in seen:
        seen.add(type)
        if size := type._loaded().get("size"):
            return size if isinstance(size, int) else None
        type = type.base_type if isinstance(type, di.DIDerivedType) else None
    return None


def _tag(values: _Values) -> str:
    return enum_text("tag", values["tag"], NEWEST)


def _flags(values: _Values) -> list[str]:
    return flag_words("DIFlag", values["flags"], NEWEST) if values.get("flags") else []


def _needs(
    node: DINode, values: _Values, field: str, rule: checks.Rule = checks.ALWAYS
) -> Problems:
    if values.get(field) in (None, ""):
        yield Problem(f"this {node._row.name} needs '{field}'", rule=rule)


def _subrange(node: DINode, values: _Values) -> Problems:
    count, upper = values.get("count"), values.get("upperBound")
    if count is not None and upper is not None:
        yield Problem("'count' and 'upperBound' exclude each other", "upperBound:")
    elif count is None and upper is None and not _may_be_fortran(node):
        yield Problem("a subrange needs 'count' or 'upperBound'", rule=checks.SUBRANGE_EXTENTS)
    if isinstance(node, di.DIGenericSubrange):
        yield from _needs(node, values, "lowerBound")
        yield from _needs(node, values, "stride")
    elif isinstance(count, int) and count < -1:
        yield Problem("'count' cannot be below -1", "count:")


def _may_be_fortran(node: DINode) -> bool:
    """A Fortran array can have an assumed size, and then its subrange has no extent."""
    units = node._home()._named.get("llvm.dbg.cu", ())
    return isinstance(node, di.DISubrange) and any(
        "Fortran" in enum_text("language", getattr(each, "language", None) or 0, NEWEST)
        for each in units
    )


def _derived_type(node: DINode, values: _Values) -> Problems:
    if (
        values.get("dwarfAddressSpace", -1) not in (-1, None, (1 << 32) - 1)
        and _tag(values) not in _POINTER_TAGS
    ):
        message = "'dwarfAddressSpace' is only for pointers and references"
        yield Problem(message, "dwarfAddressSpace:")


def _reference_flags(node: DINode, values: _Values) -> Problems:
    if {"DIFlagLValueReference", "DIFlagRValueReference"} <= set(_flags(values)):
        yield Problem("the flags for lvalue and rvalue references exclude each other", "flags:")
    if {"DIFlagTypePassByValue", "DIFlagTypePassByReference"} <= set(_flags(values)):
        yield Problem(
            "the flags for passing by value and by reference exclude each other", "flags:"
        )


def _composite_type(node: DINode, values: _Values) -> Problems:
    yield from _reference_flags(node, values)
    if _tag(values) == "DW_TAG_array_type":
        yield from _needs(node, values, "baseType", checks.ARRAY_BASE_TYPES)
    else:
        for field in ("dataLocation", "associated", "allocated", "rank"):
            if values.get(field) is not None:
                yield Problem(f"'{field}' is only for arrays", f"{field}:")
    if values.get("discriminator") is not None and _tag(values) != "DW_TAG_variant_part":
        yield Problem("'discriminator' is only for a DW_TAG_variant_part", "discriminator:")
    classes = map(type, members_of(values.get("elements")))
    if "DIFlagVector" in _flags(values) and list(classes) != [di.DISubrange]:
        yield Problem("the 'elements' of a vector must be one subrange", "elements:")


def _file(node: DINode, values: _Values) -> Problems:
    if (checksum := values.get("checksum")) and values.get("checksumkind"):
        digits = checks.CHECKSUM_DIGITS.get(
            enum_text("checksum kind", values["checksumkind"], NEWEST)
        )
        if digits and (len(checksum) != digits or checksum.strip("0123456789abcdefABCDEF")):
            yield Problem(f"this kind of checksum has {digits} hexadecimal digits", "checksum:")


def is_definition(subprogram: DINode) -> bool:
    return must_be_distinct(subprogram._row, subprogram._loaded())


def _subprogram(node: DINode, values: _Values) -> Problems:
    yield from _reference_flags(node, values)
    if values.get("line"):
        yield from _needs(node, values, "file")
    for _, problem in retention_problems(node):
        yield problem
    if is_definition(node):
        yield from _needs(node, values, "unit")
    elif values.get("unit") is not None:
        yield Problem("the declaration of a subprogram cannot have 'unit'", "unit:")
    elif "DIFlagAllCallsDescribed" in _flags(values):
        yield Problem("DIFlagAllCallsDescribed is only for definitions", "flags:")


def retention_problems(subprogram: DINode) -> Iterator[tuple[Metadata, Problem]]:
    """Yield the members of `retainedNodes` that some release refuses, each with the reason."""

    def refusal(what: str, rule: checks.Rule) -> Problem:
        return Problem(f"'retainedNodes' cannot list {what}", "retainedNodes:", rule)

    arguments: dict[int, di.DILocalVariable] = {}
    for each in members_of(subprogram._loaded().get("retainedNodes")):
        if isinstance(each, di.DIType):
            yield each, refusal("types", checks.RETAINED_TYPES)
        elif isinstance(each, di.DIImportedEntity):
            yield each, refusal("imports", checks.RETAINED_IMPORTS)
        elif isinstance(each, di.DIGlobalVariableExpression):
            yield each, refusal("static variables", checks.RETAINED_GLOBALS)
        scope = enclosing_subprogram(each)
        if scope is None:
            if not isinstance(each, di.DIType):
                yield each, refusal("what is outside a function", checks.RETAINED_STRANGERS)
        elif scope._distinct and scope is not subprogram:
            yield each, refusal("what is in another subprogram", checks.RETAINED_STRANGERS)
        elif isinstance(each, di.DILocalVariable) and each.arg:
            first = arguments.setdefault(each.arg, each)
            if first is not each and (first.name, first.line) != (each.name, each.line):
                what = f"two variables for argument {each.arg}"
                yield each, refusal(what, checks.RETAINED_ARGUMENTS)


def enclosing_subprogram(node: Metadata) -> di.DISubprogram | None:
    if isinstance(node, di.DIGlobalVariableExpression):
        node = node.var
    scope, seen = getattr(node, "scope", None), set()
    while isinstance(scope, (di.DILexicalBlock, di.DILexicalBlockFile)) and scope not in seen:
        seen.add(scope)
        scope = scope.scope
    return scope if isinstance(scope, di.DISubprogram) else None


def _compile_unit(node: DINode, values: _Values) -> Problems:
    for field in ("enums", "globals", "imports"):
        if any(map(enclosing_subprogram, members_of(values.get(field)))):
            message = f"'{field}' cannot list what is local to a function; 'retainedNodes' does"
            yield Problem(message, f"{field}:", checks.LOCALS_IN_UNITS)


def _within_definition(node: DINode, values: _Values) -> Problems:
    scope = values["scope"]
    if isinstance(scope, di.DISubprogram) and not scope._distinct and not is_definition(scope):
        yield Problem("a subprogram must be a definition to be this scope", "scope:")


def _lexical_block(node: DINode, values: _Values) -> Problems:
    yield from _within_definition(node, values)
    if values.get("column") and not values.get("line"):
        yield Problem("a 'column' needs a 'line'", "column:", checks.LONE_COLUMNS)


def _local_variable(node: DINode, values: _Values) -> Problems:
    if isinstance(values.get("type"), di.DISubroutineType):
        message = "the type of a variable cannot be a DISubroutineType"
        yield Problem(message, "type:", checks.SUBROUTINE_VARIABLES)


def _global_variable(node: DINode, values: _Values) -> Problems:
    yield from _needs(node, values, "name", checks.NAMELESS_VARIABLES)
    rule = checks.ALWAYS if values.get("isDefinition", True) else checks.UNTYPED_DECLARATIONS
    yield from _needs(node, values, "type", rule)


def _macro(node: DINode, values: _Values) -> Problems:
    kind = enum_text("macinfo", values["type"], NEWEST)
    if kind not in ("DW_MACINFO_define", "DW_MACINFO_undef"):
        yield Problem(f"a DIMacro cannot have the type {kind}", "type:")
    yield from _needs(node, values, "name")


_RULES: dict[str, Callable[[DINode, _Values], Problems]] = {
    "DISubrange": _subrange,
    "DIGenericSubrange": _subrange,
    "DIDerivedType": _derived_type,
    "DICompositeType": _composite_type,
    "DISubroutineType": _reference_flags,
    "DIFile": _file,
    "DICompileUnit": _compile_unit,
    "DISubprogram": _subprogram,
    "DILocation": _within_definition,
    "DILexicalBlock": _lexical_block,
    "DILocalVariable": _local_variable,
    "DIGlobalVariable": _global_variable,
    "DIGlobalVariableExpression": lambda _, values: fragment_problems(
        values["var"], values["expr"]
    ),
    "DIMacro": _macro,
    "DIModule": lambda node, values: _needs(node, values, "name"),
}
