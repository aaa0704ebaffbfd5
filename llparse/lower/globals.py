"""Variables, aliases, ifuncs and the headers of functions.

Each is read in two steps: first what gives it a type, then what refers to other globals.
"""

from __future__ import annotations

from llparse.ir.attrs.attributes import alignment_features, check_alignment
from llparse.ir.code.function import Argument, Function
from llparse.ir.module import AsmProperties
from llparse.ir.operands.constants import Constant
from llparse.ir.symbols.globals import (
    GlobalAlias,
    GlobalIFunc,
    GlobalObject,
    GlobalValue,
    GlobalVariable,
    IndirectSymbol,
    check_variable_type,
    linkage_problem,
)
from llparse.ir.typesystem.types import FunctionType, PointerType, Type
from llparse.lower.attributes import lower_attributes, lower_convention, plain_word
from llparse.lower.bodies import Numbering
from llparse.lower.constants import lower_constant, lower_expression, typed_constant
from llparse.lower.context import ClauseOrder, Context, LoweringError
from llparse.lower.metadata import MetadataReader
from llparse.lower.types import address_space, lower_type, pointer_to, split_ellipsis
from llparse.messages import suggestion
from llparse.source import name_key
from llparse.spec import globals as spec
from llparse.spec.releases import (
    COUNTS_BARE_PARAMETERS,
    FUNCTION_ADDRESS_SPACES,
    IFUNC_ATTACHMENTS,
    MODULE_ASM_PROPERTIES,
    NUMBERED_PARAMETERS,
    PARTITIONS,
    SKIPS_BARE_PARAMETERS,
)
from llparse.syntax.tree import Tree

# Each keyword's role, and the field that it sets to what.
_QUALIFIERS: dict[str, tuple[str, str, object]] = {
    **{word: ("linkage", "_linkage", word) for word in spec.LINKAGES},
    **{word: ("preemption", "_dso_local", word == "dso_local") for word in spec.PREEMPTIONS},
    **{word: ("visibility", "_visibility", word) for word in spec.VISIBILITIES},
    **{word: ("DLL storage", "_dll_storage", word) for word in spec.DLL_STORAGES},
    **{word: ("'unnamed_addr'", "_unnamed_addr", word) for word in spec.UNNAMED_ADDRS},
    "thread_local": ("'thread_local'", "_thread_local", "generaldynamic"),
    "externally_initialized": ("'externally_initialized'", "_externally_initialized", True),
}
_LEADING = ("linkage", "preemption", "visibility", "DLL storage")
_VARIABLE_ORDER = ClauseOrder(
    *(*_LEADING, "'thread_local'", "'unnamed_addr'", "address space", "'externally_initialized'")
)
_PREFIX_ORDER = ClauseOrder(
    *_LEADING, "calling convention", "return attribute", repeatable=["return attribute"]
)
_CLAUSE_ORDER = ClauseOrder(
    *("'unnamed_addr'", "address space", "attribute", "section", "partition", "comdat"),
    *("alignment", "'prefalign'", "gc", "prefix", "prologue", "personality"),
    repeatable=["attribute"],
)


def name_token(tree: Tree) -> Tree:
    """Return the name that a variable, an alias or a function defines."""
    header = tree.find("header")
    return tree.children[0] if header is None else header.children[2]


def defined_name(cx: Context, tree: Tree) -> str | None:
    """Return the name that a statement gives its global, unless that goes by a number."""
    written = cx.name(name_token(tree))
    return written if isinstance(written, str) and written else None


def create_global(cx: Context, tree: Tree) -> GlobalValue:
    name = defined_name(cx, tree)
    if tree.kind in ("declaration", "definition"):
        entity: GlobalValue = _function(cx, name, tree)
    else:
        entity = (_variable if tree.kind == "variable" else _alias)(cx, name, tree)
    if entity._linkage in spec.LOCAL_LINKAGES and entity._visibility != "default":
        raise LoweringError(
            f"a global that is '{entity._linkage}' cannot be '{entity._visibility}'"
        )
    if entity._dso_local and entity._dll_storage == "dllimport":
        raise LoweringError("a global that is 'dso_local' cannot be 'dllimport'")
    entity._origin = cx.origin
    return entity


def complete_global(cx: Context, metadata: MetadataReader, entity: GlobalValue, tree: Tree) -> None:
    if isinstance(entity, Function):
        entity._attachments = metadata.attachments(tree.child("attachments").children)
        for clause in tree.child("header").children[-1].find_all("function_data"):
            keyword, value = clause.children
            setattr(entity, f"_{keyword.text}", typed_constant(cx, value))
        return
    attachments = tree.child("global_clauses").find_all("attachment")
    if isinstance(entity, GlobalVariable):
        entity._attachments = metadata.attachments(attachments)
        if tree.children[1].kind == "qualifiers":
            entity._value = lower_constant(cx, entity._value_type, tree.children[4])
        return
    assert isinstance(entity, IndirectSymbol)
    entity._target = _target(cx, entity, tree.children[4])
    if attachments:
        if not isinstance(entity, GlobalIFunc):
            raise LoweringError("an alias cannot have attachments", attachments[0])
        cx.require(IFUNC_ATTACHMENTS, attachments[0])
        entity._attachments = metadata.attachments(attachments)


def _variable(cx: Context, name: str | None, tree: Tree) -> GlobalVariable:
    _, qualifiers, storage, written_type, *_, clauses, attributes = tree.children
    value_type = lower_type(cx, written_type)
    cx.checked(written_type, check_variable_type, value_type)
    space = qualifiers.find("address_space")
    type = cx.checked(
        written_type, pointer_to, cx, value_type, address_space(cx, space) if space else 0
    )
    variable = GlobalVariable._detached(name, value_type, type)
    _read_qualifiers(cx, variable, qualifiers)
    variable._is_constant = storage.children[0].text == "constant"
    variable._attributes = lower_attributes(cx, attributes.children, "f")
    for clause in clauses.children:
        word = plain_word(clause)
        if clause.kind == "align":
            variable._align = cx.checked(clause, check_alignment, cx.integer(clause.children[0]))
            for feature in alignment_features(variable._align):
                cx.require(feature, clause)
        elif word in spec.SANITIZER_FLAGS:
            cx.require(spec.SANITIZER_FLAGS[word].called(f"'{word}'"), clause)
            variable._sanitizer_flags |= {word}
        elif clause.kind == "word":
            raise _unknown_keyword(clause, (*spec.SANITIZER_FLAGS, "align", "section", "comdat"))
        elif clause.kind != "attachment":
            read_placement(cx, variable, clause)
    return variable


def _alias(cx: Context, name: str | None, tree: Tree) -> IndirectSymbol:
    _, qualifiers, keyword, written_type, target, clauses = tree.children
    value_type = lower_type(cx, written_type)
    typed = target if target.kind == "typed_value" else target.find("typed_value") or target
    pointer = lower_type(
        cx, target.children[-1] if target.kind == "cast_expression" else typed.children[0]
    )
    if not isinstance(pointer, PointerType):
        raise LoweringError(f"expected a pointer, found the type '{pointer}'", target)
    cls = GlobalAlias if keyword.children[0].text == "alias" else GlobalIFunc
    type = cx.checked(written_type, pointer_to, cx, value_type, pointer.addrspace)
    entity = cls._detached(name, value_type, type)
    _read_qualifiers(cx, entity, qualifiers)
    if problem := linkage_problem(entity._kind, entity._linkage, is_declaration=False):
        raise LoweringError(problem, qualifiers)
    for clause in clauses.children:
        if clause.kind == "placement" and clause.children[0].text == "partition":
            cx.require(PARTITIONS, clause)
            entity._partition = cx.string(clause.children[1])
        elif clause.kind != "attachment":
            raise LoweringError(f"an {entity._kind} can only have a 'partition' here", clause)
    return entity


def _target(cx: Context, entity: IndirectSymbol, tree: Tree) -> Constant:
    target = typed_constant(cx, tree) if tree.kind == "typed_value" else lower_expression(cx, tree)
    if isinstance(entity, GlobalAlias) and target._type is not entity._type:
        raise LoweringError(
            f"expected the type '{entity._type}', found '{target._type}'", tree, "type-mismatch"
        )
    return target


def _function(cx: Context, name: str | None, tree: Tree) -> Function:
    prefix, written_type, _, parameters, clauses = tree.child("header").children
    trees, is_vararg = split_ellipsis(parameters.children)
    params = [
        Argument(
            lower_type(cx, t.children[0]), None, lower_attributes(cx, t.children[1].children, "p")
        )
        for t in trees
    ]
    result: Type = lower_type(cx, written_type)
    signature = cx.checked(written_type, FunctionType, result, [p._type for p in params], is_vararg)
    space = clauses.find("address_space")
    addrspace = address_space(cx, space) if space else cx.module._layout.program_addrspace
    function = Function._detached(name, signature, pointer_to(cx, signature, addrspace))
    function._set_params(params)
    _name_parameters(cx, function, [each.children[-1] for each in trees])
    _read_prefix(cx, function, prefix)
    if problem := linkage_problem("function", function._linkage, tree.kind == "declaration"):
        raise LoweringError(problem, prefix)
    _read_clauses(cx, function, clauses)
    if tree.kind == "definition":
        function._blocks = None
    return function


def _name_parameters(cx: Context, function: Function, tokens: list[Tree]) -> None:
    numbering = Numbering(cx, function._spellings)
    for param, token in zip(function._params, tokens, strict=True):
        param._origin = cx.origin
        written = cx.text(token)[1:] if token.kind == "LOCAL" else None
        is_numbered = written is not None and written.isdigit() and not cx.is_snippet
        if is_numbered:
            cx.require_spelling(NUMBERED_PARAMETERS, token)
        if is_numbered and tokens[0].kind != "LOCAL":
            cx.written.disputed_headers.append(function)
            if written == str(numbering.next - 1) and cx.releases.some_have(SKIPS_BARE_PARAMETERS):
                cx.require_spelling(SKIPS_BARE_PARAMETERS, token)
                written = None
            else:
                cx.require_spelling(COUNTS_BARE_PARAMETERS, token)
        numbering.define(param, written, token)


def _read_prefix(cx: Context, function: Function, prefix: Tree) -> None:
    attributes, last = [], None
    for tree in prefix.children:
        row = _QUALIFIERS.get(plain_word(tree) or "")
        if row and row[0] in _LEADING:
            role = row[0]
            setattr(function, *row[1:])
        elif convention := lower_convention(cx, tree):
            role, function._convention = "calling convention", convention
        else:
            role = "return attribute"
            attributes.append(tree)
        last = _PREFIX_ORDER.check(last, role, tree)
    function._return_attributes = lower_attributes(cx, attributes, "r")


def _read_clauses(cx: Context, function: Function, clauses: Tree) -> None:
    attributes, last = [], None
    for tree in clauses.children:
        if (word := plain_word(tree)) in spec.UNNAMED_ADDRS:
            role, function._unnamed_addr = "'unnamed_addr'", word
        elif tree.kind in ("placement", "comdat"):
            role = read_placement(cx, function, tree)
        elif tree.kind == "word" and tree.children[0].text == "prefalign":
            role, function._prefalign = "'prefalign'", _preferred_alignment(cx, tree)
        elif tree.kind == "function_data":
            role = tree.children[0].text
        elif tree.kind == "address_space":
            cx.require_spelling(FUNCTION_ADDRESS_SPACES, tree)
            role = "address space"
        else:
            is_late = tree.kind == "align_attribute" and last in ("section", "partition", "comdat")
            role = "alignment" if is_late else "attribute"
            attributes.append(tree)
        last = _CLAUSE_ORDER.check(last, role, tree)
    function._attributes = lower_attributes(cx, attributes, "f")
    for each in function._attributes:
        if each.name == "align" and not each.is_string:
            function._align = each.value
            function._attributes = tuple(a for a in function._attributes if a is not each)


def _preferred_alignment(cx: Context, tree: Tree) -> int:
    cx.require(spec.PREFERRED_ALIGNMENT, tree)
    arguments = [part for each in tree.children[1:] for e in each.children for part in e.children]
    if len(arguments) != 1:
        raise LoweringError("'prefalign' takes one number, as in 'prefalign(16)'", tree)
    return cx.checked(tree, check_alignment, cx.integer(arguments[0]))


def lower_asm_properties(cx: Context, statement: Tree) -> AsmProperties:
    """Return what a `module asm` says of its machine. Of a repeated property, the last counts."""
    values = {}
    for each in statement.children[0].find_all("asm_property"):
        cx.require(MODULE_ASM_PROPERTIES, each)
        label, value = each.children
        name = cx.text(label)[:-1].strip('"')
        if name not in spec.ASM_PROPERTIES:
            raise LoweringError(f"expected one of {', '.join(spec.ASM_PROPERTIES)}", label)
        values[name] = cx.string(value)
    return tuple((name, values[name]) for name in spec.ASM_PROPERTIES if values.get(name))


def _read_qualifiers(cx: Context, entity: GlobalValue, qualifiers: Tree) -> None:
    last = None
    for tree in qualifiers.children:
        if tree.kind == "address_space":
            role = "address space"
        elif row := _QUALIFIERS.get(tree.children[0].text):
            role, field, value = row
            if len(tree.children) > 1:
                value = _thread_local_model(tree)
        else:
            raise _unknown_keyword(tree, tuple(_QUALIFIERS))
        if role in ("address space", "'externally_initialized'") and entity._kind != "variable":
            raise LoweringError(f"an {entity._kind} cannot have its own {role}", tree)
        last = _VARIABLE_ORDER.check(last, role, tree)
        if role != "address space":
            setattr(entity, field, value)


def _thread_local_model(tree: Tree) -> str:
    keyword, arguments = tree.children
    words = [getattr(part, "text", "") for each in arguments.children for part in each.children]
    if keyword.text != "thread_local":
        raise LoweringError(f"'{keyword.text}' takes no argument", arguments)
    if len(words) != 1 or words[0] not in spec.TLS_MODELS[1:]:
        raise LoweringError(f"expected one of {', '.join(spec.TLS_MODELS[1:])}", arguments)
    return words[0]


def read_placement(cx: Context, entity: GlobalObject, tree: Tree) -> str:
    """Read a comdat, or a keyword with a string. Return which it was."""
    if tree.kind == "comdat":
        if not tree.children and entity._name is None:
            raise LoweringError("a global with no name must name its comdat", tree)
        token = tree.children[0] if tree.children else tree
        key = cx.key(token) if tree.children else name_key(entity._name or "")
        comdat = cx.written.comdats.get(key)
        if (
            comdat is None
            and not tree.children
            and not cx.is_snippet
            and f"${key}" not in cx.failed_names
        ):
            raise LoweringError(
                f"use of undefined comdat '${entity._name}'", tree, "undefined-name"
            )
        entity._comdat = comdat or cx.missing_comdat(key, token)
        return "comdat"
    keyword = tree.children[0].text
    value = cx.string(tree.children[1])
    if keyword == ("gc" if entity._kind == "variable" else "code_model"):
        raise LoweringError(f"a {entity._kind} cannot have a '{keyword}'", tree)
    if keyword == "partition":
        cx.require(PARTITIONS, tree)
    if keyword == "code_model":
        cx.require(spec.CODE_MODEL, tree)
        if value not in spec.CODE_MODELS:
            raise LoweringError(f"expected one of {', '.join(spec.CODE_MODELS)}", tree.children[1])
    setattr(entity, f"_{keyword}", value)
    return keyword


def _unknown_keyword(tree: Tree, known: tuple[str, ...]) -> LoweringError:
    word = tree.children[0].text
    return LoweringError(f"unexpected '{word}'{suggestion(word, known)}", tree)
