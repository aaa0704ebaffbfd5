"""The text of top-level statements."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count, groupby
from operator import itemgetter
from typing import Any

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Function
from llparse.ir.core.objects import Editable
from llparse.ir.meta.columns import pays_off
from llparse.ir.meta.difields import UnknownValue
from llparse.ir.meta.metadata import DINode, NamedMetadata, Node
from llparse.ir.module import Module
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.symbols.directives import SummaryEntry, SummaryField
from llparse.ir.symbols.globals import (
    Comdat,
    GlobalObject,
    GlobalValue,
    GlobalVariable,
    IndirectSymbol,
)
from llparse.ir.typesystem.types import NamedStruct
from llparse.memo import grouped
from llparse.printer.spelling.attributes import (
    attributes_text,
    convention_prefix,
    parameter_attributes_text,
    sparingly_quoted,
)
from llparse.printer.spelling.difields import fields_text, fields_texts
from llparse.printer.spelling.intrinsics import header_attributes
from llparse.printer.spelling.speller import Speller
from llparse.source import quote, spell_integer
from llparse.spec.globals import SANITIZER_FLAGS
from llparse.spec.releases import (
    MODULE_ASM_LISTS,
    NODUPLICATES,
    NUMBERED_PARAMETERS,
)

HEADER_KINDS = ("source_filename", "datalayout", "triple", "module_asm")
_UNTYPED_TARGETS = ("bitcast", "getelementptr", "addrspacecast", "inttoptr")


def header_lines(speller: Speller, module: Module, kind: str) -> list[str]:
    if kind == "source_filename":
        name = module._source_filename
        return [] if name is None else [f"source_filename = {quote(name)}"]
    if kind != "module_asm":
        layout = module._layout_as_read._upgraded_text if speller.respells else str(module._layout)
        value = module._triple if kind == "triple" else layout
        return [f"target {kind} = {quote(value)}"] if value else []
    lines = [quote(line) for line in module._asm.split("\n")[:-1]]
    if any(module._asm_properties) or speller.upgrades(MODULE_ASM_LISTS):
        listed = []
        for properties, run in groupby(
            zip(module._asm_properties, lines, strict=True), itemgetter(0)
        ):
            text = ", ".join(f"{name}: {quote(value)}" for name, value in properties)
            listed.append(f"module asm({text})" if text else "module asm")
            listed += (f"    {line}" for _, line in run)
        return listed
    # llvm-dis prints a blank line as "", which llvm-as then drops.
    return ['module asm "\\0A"' if line == '""' else f"module asm {line}" for line in lines]


def entity_text(speller: Speller, entity: Editable) -> str:
    """Return a top-level statement. For a function that is its header."""
    if isinstance(entity, Function):
        return _function_header(speller, entity)
    if isinstance(entity, GlobalVariable):
        return _variable(speller, entity)
    if isinstance(entity, IndirectSymbol):
        return _alias(speller, entity)
    if isinstance(entity, NamedStruct):
        return f"{speller.types[entity]} = type {speller.struct_body(entity)}"
    if isinstance(entity, Comdat):
        is_former = entity._selection == "nodeduplicate" and NODUPLICATES.holds_in(speller.release)
        return f"{entity._label} = comdat {'noduplicates' if is_former else entity._selection}"
    if isinstance(entity, NamedMetadata):
        return f"{entity._label} = !{{{', '.join(speller.metadata[n] for n in entity._nodes)}}}"
    if isinstance(entity, SummaryEntry):
        return _summary_entry(entity)
    assert isinstance(entity, Node)
    return (
        f"{speller.metadata[entity]} = {'distinct ' * entity._distinct}{node_body(speller, entity)}"
    )


def group_text(speller: Speller, number: int, attributes: Attributes) -> str:
    return f"attributes #{number} = {{ {attributes_text(speller, attributes, '#')} }}"


def node_body(speller: Speller, node: Node) -> str:
    metadata, values = speller.metadata, node._loaded()
    if not isinstance(node, DINode):
        return f"!{{{', '.join(map(metadata.__getitem__, values))}}}"
    row = node._row
    text = fields_text(row, values, speller.release, metadata.__getitem__)
    if not row.fields.keys() >= values.keys():
        unknown = ((name, value) for name, value in values.items() if name not in row.fields)
        fields = (f"{name}: {_field_value(speller, value)}" for name, value in unknown)
        text = ", ".join(filter(None, (text, *fields)))
    return f"!{row.name}({text})"


def node_bodies(speller: Speller, nodes: Sequence[Node]) -> list[str]:
    """Return `node_body` for each of some loaded nodes."""
    if not pays_off(len(nodes)):
        return [node_body(speller, node) for node in nodes]
    bodies = [""] * len(nodes)
    for cls, places in grouped(map(type, nodes), count()).items():
        values = [nodes[at]._values for at in places]
        if issubclass(cls, DINode) and cls._row.fields.keys() >= set().union(*values):
            row = cls._row
            texts = fields_texts(row, values, speller.release, speller.metadata.__getitem__)
            for at, text in zip(places, texts, strict=True):
                bodies[at] = f"!{row.name}({text})"
        else:
            for at in places:
                bodies[at] = node_body(speller, nodes[at])
    return bodies


def _field_value(speller: Speller, value: Any) -> str:
    if value.__class__ is tuple:
        return f"{{{', '.join(map(speller.metadata.__getitem__, value))}}}"
    return value.text if value.__class__ is UnknownValue else speller.metadata[value]


def _leading_words(symbol: GlobalValue, shows_external: bool = False) -> str:
    words: list[str] = [symbol._linkage] if shows_external or symbol._linkage != "external" else []
    if symbol._dso_local and not symbol._implies_dso_local:
        words.append("dso_local")
    if symbol._visibility != "default":
        words.append(symbol._visibility)
    if symbol._dll_storage:
        words.append(symbol._dll_storage)
    if model := symbol._thread_local:
        words.append("thread_local" if model == "generaldynamic" else f"thread_local({model})")
    if symbol._unnamed_addr and not isinstance(symbol, Function):
        words.append(symbol._unnamed_addr)
    return "".join([f"{word} " for word in words])


def _placement(symbol: GlobalObject, section: str | None) -> list[str]:
    clauses = []
    if section:
        clauses.append(f"section {quote(section)}")
    if symbol._partition:
        clauses.append(f"partition {quote(symbol._partition)}")
    if isinstance(symbol, GlobalVariable):
        if symbol._code_model:
            clauses.append(f"code_model {quote(symbol._code_model)}")
        clauses += (flag for flag in SANITIZER_FLAGS if flag in symbol._sanitizer_flags)
    if comdat := symbol._comdat:
        clauses.append("comdat" if comdat._name == symbol._name else f"comdat({comdat._label})")
    if symbol._align:
        clauses.append(f"align {symbol._align}")
    return clauses


def _variable(speller: Speller, variable: GlobalVariable) -> str:
    text = f"{speller.values[variable]} = {_leading_words(variable, variable.is_declaration)}"
    if variable.addrspace:
        text += f"addrspace({variable.addrspace}) "
    text += "externally_initialized " * variable._externally_initialized
    text += f"{'constant' if variable._is_constant else 'global'} "
    text += speller.types[variable._value_type]
    if variable._initializer is not None:
        text += f" {speller.values[variable._initializer]}"
    text += "".join(f", {clause}" for clause in _placement(variable, variable._section))
    text += speller.attachments(variable._attachments, ", ")
    if variable._attributes:
        text += f" {speller.function_attributes(variable._attributes)}".rstrip()
    return text


def _alias(speller: Speller, symbol: IndirectSymbol) -> str:
    target = symbol._target
    is_untyped = isinstance(target, ConstantExpr) and speller.values[target].startswith(
        _UNTYPED_TARGETS
    )
    text = f"{speller.values[symbol]} = {_leading_words(symbol)}{symbol._kind} "
    text += f"{speller.types[symbol._value_type]}, "
    text += speller.values[target] if is_untyped else speller.typed(target)
    if symbol._partition:
        text += f", partition {quote(symbol._partition)}"
    return text + speller.attachments(getattr(symbol, "_attachments", ()), ", ")


def _function_header(speller: Speller, function: Function) -> str:
    is_declaration, signature = function.is_declaration, function._value_type
    attachments = speller.attachments(function._attachments, " ")
    text = f"declare{attachments} " if is_declaration else "define "
    text += _leading_words(function) + convention_prefix(speller, function._convention)
    declared = header_attributes(speller, function)
    if declared.result:
        text += f"{attributes_text(speller, declared.result, 'r')} "
    params = []
    for param, own in zip(function._params, declared.params, strict=True):
        words = speller.types[param._type]
        if own:
            words += f" {parameter_attributes_text(speller, own, param._type)}"
        if param._name:
            is_shown = not (is_declaration and speller.is_canonical)
        else:
            is_shown = not is_declaration and speller.writes_number(NUMBERED_PARAMETERS)
        if is_shown:
            words += f" {speller.values[param]}"
        params.append(words)
    params += ["..."] * signature.is_vararg
    text += (
        f"{speller.types[signature.return_type]} {speller.values[function]}({', '.join(params)})"
    )

    clauses = [function._unnamed_addr or ""]
    if function.addrspace or speller.program_addrspace:
        clauses.append(f"addrspace({function.addrspace})")
    attributes, section = declared.function, function._section
    if attributes:
        clauses.append(speller.function_attributes(attributes))
    clauses += _placement(function, section)
    if function._prefalign:
        clauses.append(f"prefalign({function._prefalign})")
    if function._gc:
        clauses.append(f"gc {sparingly_quoted(speller, function._gc)}")
    for keyword in ("prefix", "prologue", "personality"):
        if (value := getattr(function, f"_{keyword}")) is not None:
            clauses.append(f"{keyword} {speller.typed(value)}")
    text += "".join([f" {clause}" for clause in clauses if clause])
    return text if is_declaration else f"{text}{attachments} {{"


def _summary_entry(entry: SummaryEntry) -> str:
    field = entry._field
    if entry._symbol is not None and isinstance(field.value, tuple):
        name = SummaryField("name", quote(entry._symbol._name or ""))
        field = field._replace(value=(name, *field.value[1:]))
    return f"^{entry._number} = {_summary_field(field)}"


def _summary_field(field: SummaryField) -> str:
    key, value = field
    if isinstance(value, tuple):
        value = f"({', '.join(map(_summary_field, value))})"
    elif isinstance(value, range):
        value = f"[{value.start}, {value.stop - 1}]"
    elif isinstance(value, int):
        value = spell_integer(value)
    return value if key is None else f"{key}: {value}"
