"""Variables, aliases, ifuncs and the headers of functions."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.graphs import reachable
from llparse.ir.code.function import Function
from llparse.ir.operands.constants import Compound, Constant, ConstantAggregate
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.rules import convention_name
from llparse.ir.operands.values import Value
from llparse.ir.symbols.globals import (
    GlobalAlias,
    GlobalIFunc,
    GlobalObject,
    GlobalValue,
    GlobalVariable,
)
from llparse.ir.typesystem.types import (
    I32,
    LABEL,
    METADATA,
    TOKEN,
    VOID,
    X86_AMX,
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
)
from llparse.messages import EditError
from llparse.spec import checks
from llparse.spec.assembly import is_coff
from llparse.spec.globals import INTERPOSABLE_LINKAGES, LOCAL_LINKAGES, REFUSED_LINKAGES
from llparse.verifier.attachments import global_attachment_problems
from llparse.verifier.attributes import AttributedType, keywords
from llparse.verifier.problems import RESULT, Problem, Problems
from llparse.verifier.report import Report
from llparse.verifier.types import (
    has_size,
    intrinsic_only,
    is_scalable,
    self_containing,
    target_type_problems,
)

_USED_LISTS = ("llvm.used", "llvm.compiler.used")
_STRUCTOR_LISTS = ("llvm.global_ctors", "llvm.global_dtors")


def check_symbols(report: Report) -> None:
    module = report.module
    for struct in self_containing(module.types):
        report.error(struct, f"{struct._label} contains itself", rule=checks.RECURSIVE_STRUCTS)
    for symbol in module.symbols:
        report.errors(symbol, _linkage_problems(symbol))
        if isinstance(symbol, GlobalObject) and symbol._attachments:
            report.about("invalid-metadata").errors(symbol, global_attachment_problems(symbol))
    for variable in module.globals:
        report.errors(variable, _variable_problems(variable))
    cyclic = _aliases_on_cycles(list(module.aliases))
    for alias in module.aliases:
        if alias in cyclic:
            report.error(alias, f"{alias._label} leads to a cycle of aliases")
        else:
            report.errors(alias, _alias_problems(alias))
    for ifunc in module.ifuncs:
        report.errors(ifunc, _ifunc_problems(ifunc))
    for function in module.functions:
        report.errors(function, function_problems(function))


def _is_external(symbol: GlobalValue) -> bool:
    """Tell if the linker sees only a declaration."""
    return symbol.is_declaration or symbol._linkage == "available_externally"


def _linkage_problems(symbol: GlobalValue) -> Problems:
    linkage, storage, visibility = symbol._linkage, symbol._dll_storage, symbol._visibility
    if storage and linkage in LOCAL_LINKAGES:
        message = f"a global that is '{linkage}' cannot be '{storage}'"
        yield Problem(message, storage, checks.LOCAL_DLL_STORAGE)
    if storage == "dllimport" and not _is_external(symbol):
        yield Problem("'dllimport' is for declarations and 'available_externally'", storage)
    elif (storage, linkage) == ("dllimport", "extern_weak"):
        yield Problem(
            "'dllimport' and 'extern_weak' exclude each other", storage, checks.WEAK_IMPORTS
        )
    if storage and (visibility == "hidden" or (storage, visibility) == ("dllimport", "protected")):
        rule = checks.HIDDEN_DLL_STORAGE if storage == "dllexport" else checks.ALWAYS
        yield Problem(f"a global that is '{visibility}' cannot be '{storage}'", storage, rule)
    if (
        isinstance(symbol, GlobalObject)
        and symbol._comdat
        and (_is_external(symbol) or linkage == "common")
    ):
        what = "a declaration" if symbol.is_declaration else f"a global that is '{linkage}'"
        yield Problem(f"{what} cannot be in a comdat", "comdat")
    if linkage == "private" and symbol._name:
        namesake = symbol._home().comdats.get(symbol._name)
        if namesake is not None and namesake.users:
            message = "the global that names a comdat cannot be 'private'"
            if is_coff(symbol._home().triple):
                yield Problem(f"for Windows, {message}", linkage)
            else:
                yield Problem(message, linkage, checks.PRIVATE_COMDAT_KEYS)


def _variable_problems(variable: GlobalVariable) -> Problems:
    type, value = variable._value_type, variable._initializer
    if type is X86_AMX:
        yield Problem("a variable cannot have the type 'x86_amx'", "x86_amx", checks.AMX_USES)
    elif is_scalable(type):
        yield Problem("a variable cannot hold a scalable vector", "vscale")
    elif value is not None and not has_size(type):
        message = f"a defined variable needs a type with a size, and '{type}' has none"
        yield Problem(message, rule=checks.UNSIZED_INITIALIZERS)
    yield from target_type_problems(type, "global")
    if _outgrows_address_space(variable):
        yield Problem(
            "this variable is too large for its address space", rule=checks.HUGE_VARIABLES
        )
    if variable._section and "sanitize_memtag" in variable._sanitizer_flags:
        message = "a variable with 'sanitize_memtag' cannot have a section"
        yield Problem(message, "section", checks.TAGGED_SECTIONS)
    if variable._linkage == "appending" and not isinstance(type, ArrayType):
        yield Problem("a variable that is 'appending' must be an array", "appending")
    if variable._linkage == "common" and value is not None:
        if not (value.is_zero or _may_fold(value)):
            yield Problem("the initializer of a variable that is 'common' must be zero", "common")
        if variable._is_constant:
            yield Problem("a variable that is 'common' cannot be constant", "constant")
    if variable._name in (*_USED_LISTS, *_STRUCTOR_LISTS):
        if value is not None and variable._linkage != "appending":
            yield Problem(f"{variable._label} must be 'appending'")
        elif isinstance(type, ArrayType):
            check = _used_problems if variable._name in _USED_LISTS else _structor_problems
            yield from check(variable, type)


def _outgrows_address_space(variable: GlobalVariable) -> bool:
    layout = variable._home()._layout
    try:
        size = layout.alloc_size(variable._value_type)
    except EditError:  # it has no size
        return False
    return size.bit_length() > 8 * layout.index_size(variable.addrspace)


def _may_fold(value: Constant) -> bool:
    return isinstance(value, ConstantExpr) or (
        isinstance(value, Compound) and any(map(_may_fold, value._operands))
    )


def _used_problems(variable: GlobalVariable, type: ArrayType) -> Problems:
    value, label = variable._initializer, variable._label
    if not isinstance(type.element, PointerType):
        yield Problem(f"{label} must be an array of pointers")
    elif value is not None:
        listed = value._operands if isinstance(value, ConstantAggregate) else ()
        for member in [each.strip_pointer_casts() for each in listed] or [value]:
            if not isinstance(member, (GlobalValue, ConstantExpr)):
                yield Problem(
                    f"{label} can only list variables, functions and aliases, one or more"
                )
            elif isinstance(member, GlobalValue) and member._name is None:
                yield Problem(f"a member of {label} needs a name", member)


def _structor_problems(variable: GlobalVariable, type: ArrayType) -> Problems:
    fields = type.element.elements if isinstance(type.element, StructType) else ()
    are_pointers = all(isinstance(each, PointerType) for each in fields[1:])
    message = f"an entry of {variable._label} holds a priority, a function and a pointer"
    if len(fields) not in (2, 3) or fields[0] is not I32 or not are_pointers:
        yield Problem(message)
    elif len(fields) == 2:
        is_function = getattr(fields[1], "pointee", None) is FunctionType(VOID)
        yield Problem(message, rule=checks.STRUCTOR_DATA if is_function else checks.ALWAYS)


def _mentioned_globals(alias: GlobalAlias) -> list[GlobalValue]:
    def operands(part: Constant) -> Sequence[Constant]:
        return part._operands if isinstance(part, ConstantExpr) else ()

    return [each for each in reachable([alias._target], operands) if isinstance(each, GlobalValue)]


def _aliases_on_cycles(aliases: list[GlobalAlias]) -> set[GlobalAlias]:
    """Return the aliases that lead to a cycle: those that a topological sort leaves over."""
    open_targets: dict[GlobalAlias, set[GlobalAlias]] = {}
    sources: dict[GlobalAlias, list[GlobalAlias]] = {}
    for alias in aliases:
        open_targets[alias] = {g for g in _mentioned_globals(alias) if isinstance(g, GlobalAlias)}
        for target in open_targets[alias]:
            sources.setdefault(target, []).append(alias)
    settled = [alias for alias in aliases if not open_targets[alias]]
    for target in settled:  # the list grows
        for alias in sources.get(target, ()):
            open_targets[alias].remove(target)
            if not open_targets[alias]:
                settled.append(alias)
    return set(aliases).difference(settled)


def _alias_problems(alias: GlobalAlias) -> Problems:
    if not isinstance(alias._target, (GlobalValue, ConstantExpr)):
        yield Problem("an alias must stand for a global or a constant expression")
    is_available = alias._linkage == "available_externally"
    if is_available:
        message = "an alias cannot be 'available_externally'"
        yield Problem(message, alias._linkage, checks.AVAILABLE_ALIASES)
    for target in _mentioned_globals(alias):
        if is_available and target._linkage != alias._linkage:
            yield Problem(
                f"{target._label} must be 'available_externally', as its alias is", target
            )
        elif _is_external(target) and not is_available:
            yield Problem(
                f"an alias must lead to a definition, and {target._label} is none", target
            )
        elif isinstance(target, GlobalAlias) and target._linkage in INTERPOSABLE_LINKAGES:
            message = f"an alias cannot lead to {target._label}, which may be replaced on linking"
            yield Problem(message, target)


def _ifunc_problems(ifunc: GlobalIFunc) -> Problems:
    if ifunc._linkage in (*REFUSED_LINKAGES["alias"], "available_externally"):
        message = f"an ifunc cannot have the linkage '{ifunc._linkage}'"
        yield Problem(message, ifunc._linkage, checks.IFUNC_DEFINITIONS)
    *_, resolver = reachable([ifunc._target.strip_pointer_casts()], _aliased)
    if isinstance(resolver, (GlobalAlias, ConstantExpr)):
        return
    if not isinstance(resolver, Function):
        is_typed_so = isinstance(getattr(ifunc._target._type, "pointee", None), FunctionType)
        rule = checks.RESOLVERS if is_typed_so else checks.ALWAYS
        yield Problem("the resolver of an ifunc must be a function", resolver, rule)
    elif _is_external(resolver):
        yield Problem(
            "the resolver of an ifunc must be defined", resolver, checks.IFUNC_DEFINITIONS
        )
    elif resolver is ifunc._target and not isinstance(resolver.return_type, PointerType):
        rule = checks.RESOLVERS if ifunc._home()._is_typed else checks.OPAQUE_RESOLVERS
        yield Problem("the resolver of an ifunc must return a pointer", resolver, rule)
    elif ifunc._home()._is_typed and isinstance(ifunc._value_type, FunctionType):
        wanted = PointerType(FunctionType(PointerType(ifunc._value_type)))
        if ifunc._target._type is not wanted and not (ifunc.addrspace or resolver.addrspace):
            message = f"the resolver of this ifunc must have the type '{wanted}'"
            yield Problem(message, resolver, checks.TYPED_RESOLVERS)


def _aliased(symbol: Value) -> list[Value]:
    return [symbol._target.strip_pointer_casts()] if isinstance(symbol, GlobalAlias) else []


def function_signature(function: Function) -> AttributedType:
    type = function._value_type
    return AttributedType(
        function._attributes,
        type.return_type,
        function._return_attributes,
        type.params,
        tuple([each._attributes for each in function._params]),
        len(type.params),
        type.is_vararg,
    )


def function_problems(function: Function) -> Problems:
    if function.is_intrinsic:
        if not function.is_declaration:
            yield Problem("a function whose name starts with 'llvm.' cannot be defined", function)
        return
    yield from _header_problems(function)
    if function._convention != "ccc":
        yield from _convention_problems(function, convention_name(function._convention))
    if function.is_declaration and function._personality is not None:
        yield Problem("a declaration cannot have a personality", "personality")


def _header_problems(function: Function) -> Problems:
    words = keywords(function._attributes)
    if "builtin" in words:
        yield Problem("'builtin' is only for calls", "builtin")
    if "jumptable" in words and function._unnamed_addr != "unnamed_addr":
        yield Problem("'jumptable' needs 'unnamed_addr'", "jumptable")
    if function.return_type in (TOKEN, X86_AMX):
        yield intrinsic_only("return", function.return_type, (RESULT, ""))
    for at, param in enumerate(function._params):
        if param._type in (METADATA, TOKEN, X86_AMX):
            yield intrinsic_only("take", param._type, (at, ""))
        elif param._type is LABEL:
            message = "a parameter cannot have the type 'label'"
            yield Problem(message, (at, ""), checks.LABEL_PARAMETERS)
        if "naked" in words and param.users:
            message = "a function that is 'naked' cannot use its parameters"
            yield Problem(message, (at, ""), checks.NAKED_ARGUMENTS)
        for name, _, is_string in param._attributes:
            if is_string:
                continue
            if name == "immarg":
                yield Problem("'immarg' is only for intrinsics", (at, name))
            elif name == "elementtype":
                yield Problem("'elementtype' is only for calls", (at, name))
            elif name == "sret" and function.return_type is not VOID:
                yield Problem("a function with 'sret' must return 'void'", (at, name))


def _convention_problems(function: Function, convention: str) -> Problems:
    what = f"a function that is '{convention}'"
    params = [keywords(each._attributes) for each in function._params]
    if convention in checks.VOID_CONVENTIONS and function.return_type is not VOID:
        yield Problem(f"{what} must return 'void'", convention)
    if convention in checks.FIXED_ARGUMENT_CONVENTIONS and function.is_vararg:
        yield Problem(f"{what} cannot have variable arguments", "...")
    if convention == "x86_intrcc" and params and "byval" not in params[0]:
        yield Problem(
            f"the first parameter of {what} must be 'byval'", (0, ""), checks.INTERRUPT_FRAMES
        )
    if convention in (*checks.VOID_CONVENTIONS, *checks.SHADER_CONVENTIONS):
        refused = ("sret", "byval", "preallocated", "inalloca")[: 1 if "spir" in convention else 4]
        for at, words in enumerate(params):
            for name in words.keys() & refused:
                rule = checks.ALWAYS if name == "sret" else checks.SHADER_COPIES
                yield Problem(f"{what} cannot have '{name}'", (at, name), rule)
