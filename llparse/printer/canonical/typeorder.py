"""The order in which llvm-dis comes across a module's structs, and so defines them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from llparse.ir.attrs.attributes import attribute_types
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.signatures import InstructionSignature, signature_of
from llparse.ir.core.objects import Immutable, Part
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.values import Local, Value
from llparse.ir.typesystem.types import NamedStruct, PointerType, Type
from llparse.printer.canonical.nodeorder import children_of
from llparse.printer.spelling.speller import Speller


def struct_order(speller: Speller, module: Module, in_nodes: Iterable[Value]) -> list[NamedStruct]:
    """`in_nodes` are the constants in metadata. Nodes are walked only if these use a struct."""
    if not module.types:
        return []
    trial = _Finder(speller, enters_nodes=False)
    trial.values(list(in_nodes))
    finder = _Finder(speller, enters_nodes=bool(trial.found))
    for variable in module.globals:
        finder.type(variable._value_type)
        finder.values([variable._initializer])
    for symbol in (*module.aliases, *module.ifuncs):
        finder.type(symbol._value_type)
        finder.values([symbol._target])
    for function in module.functions:
        if len(finder.found) < len(module.types):
            finder.function(function)
    finder.values([node for named in module._named.values() for node in named._nodes])
    return finder.found


class _Finder:
    def __init__(self, speller: Speller, enters_nodes: bool) -> None:
        self.found: list[NamedStruct] = []
        self._speller = speller
        self._enters_nodes = enters_nodes
        self._seen: set[Part] = set()
        self._signatures: set[InstructionSignature] = set()

    def type(self, type: Type) -> None:
        seen = self._seen
        waiting = [] if type in seen else [type]
        seen.add(type)
        while waiting:
            type = waiting.pop()
            if isinstance(type, NamedStruct):
                self.found.append(type)
            elif self._speller.erases_pointees and isinstance(type, PointerType):
                continue
            for part in reversed(type._parts()):
                if part not in seen:
                    seen.add(part)
                    waiting.append(part)

    def values(self, values: Sequence[Part]) -> None:
        waiting = list(reversed(values))
        while waiting:
            value = waiting.pop()
            if isinstance(value, ConstantExpr):
                value = self._speller.folded(value)
            if isinstance(value, Node):
                if self._enters_nodes and value not in self._seen:
                    self._seen.add(value)
                    waiting += reversed(children_of(value))
            elif isinstance(value, Immutable) and value not in self._seen:
                self._seen.add(value)
                if isinstance(value, Value):
                    self.type(value._type)
                if isinstance(value, ConstantExpr) and value.source_type is not None:
                    self.type(value.source_type)
                waiting += reversed(value._parts())

    def function(self, function: Function) -> None:
        self.type(function._value_type)
        params = (param._attributes for param in function._params)
        for attributes in (function._attributes, function._return_attributes, *params):
            for type in attribute_types(attributes):
                self.type(type)
        self.values([function._personality, function._prefix, function._prologue])
        signatures, enters_nodes = self._signatures, self._enters_nodes
        for block in function._chain():
            for instruction in block._instructions:
                signature = instruction._signature or signature_of(instruction)
                if enters_nodes or signature not in signatures:
                    if signature.has_plain_operands:
                        signatures.add(signature)
                    self._instruction(instruction)
                for record in instruction._records:
                    if not isinstance(record._operands[0], Local):
                        self.values([e for e in record._operands if not isinstance(e, Node)])

    def _instruction(self, instruction: Instruction) -> None:
        form, operands = instruction._form, instruction._operands
        self.type(instruction._type)
        is_call = isinstance(instruction, CallSite)
        self.values([*operands[1:], operands[0]] if is_call else operands)
        for type in list(form.types())[is_call:]:
            self.type(type)
        if self._enters_nodes:
            attached = self._speller.sorted_attachments(instruction._attachments)
            self.values([node for kind, node in attached if kind != "dbg"])
