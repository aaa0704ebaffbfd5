"""The canonical style: what llvm-dis prints. It looks at the model alone, never at the text."""

from __future__ import annotations

from collections.abc import Iterable

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Editable
from llparse.ir.meta.metadata import Attached, Node
from llparse.ir.module import Module
from llparse.ir.operands.values import Local
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import VOID, NamedStruct
from llparse.memo import Memo
from llparse.printer.canonical.nodeorder import NodeOrder
from llparse.printer.canonical.typeorder import struct_order
from llparse.printer.spelling import code, intrinsics
from llparse.printer.spelling.attributes import attributes_comment, attributes_text
from llparse.printer.spelling.entities import (
    HEADER_KINDS,
    entity_text,
    header_lines,
)
from llparse.printer.spelling.intrinsics import header_attributes
from llparse.printer.spelling.speller import Speller
from llparse.source import spell_name
from llparse.spec.attachments import builtin_kinds


def canonical_text(module: Module) -> str:
    module._load()
    module._editor.calls.refuse_problems()
    return _Printer(module).text()


class _Printer(Speller):
    def __init__(self, module: Module) -> None:
        super().__init__(module.llvm, is_canonical=True, is_named=bool(module._releases.named))
        self.program_addrspace = module._layout.program_addrspace
        self._module = module
        self._ranks = dict(builtin_kinds(self.release))
        self._struct_numbers: dict[NamedStruct, int] = {}
        unnamed = (symbol for symbol in module.symbols if symbol._name is None)
        self._global_numbers = {symbol: number for number, symbol in enumerate(unnamed)}
        self._groups: dict[str, int] = {}
        self._comments: Memo[str] = Memo(lambda each: attributes_comment(self, each))
        self._templates = code.Templates(self)
        self._commented = {f for f in module.functions if intrinsics.commented_parameters(self, f)}
        self._relocators = {
            each
            for each in module.functions
            if (each._name or "").startswith("llvm.experimental.gc.relocate")
        }

    def text(self) -> str:
        module = self._module
        nodes = NodeOrder(self, module)
        structs = struct_order(self, module, nodes.constants)
        for struct in structs:
            self.types[struct]
        metadata = nodes.definitions()
        del nodes
        variables = self._lines(module.globals)
        for function in module.functions:
            self.function_attributes(header_attributes(self, function).function)
        objects = (*module.functions, *module.globals)
        comdats = dict.fromkeys(each._comdat for each in objects if each._comdat)
        sections = [
            [line for kind in HEADER_KINDS[:3] for line in header_lines(self, module, kind)],
            header_lines(self, module, "module_asm"),
            definitions := [],
            *([line] for line in self._lines(comdats)),
            variables,
            self._lines(module.aliases),
            self._lines(module.ifuncs),
            *([self._function(function)] for function in module.functions),
            [f"attributes #{number} = {{ {text} }}" for text, number in self._groups.items()],
            self._lines(module._named.values()),
            metadata,
            self._lines(module._summary),
        ]
        definitions += self._struct_definitions()
        self.values.clear()  # Freeing the memos before the text is joined lowers the peak.
        self.metadata.clear()
        pieces = [each for lines in sections if lines for each in (*lines, "")]
        del sections, metadata
        return self.escaped("\n".join(pieces))

    def struct_number(self, struct: NamedStruct) -> str:
        return str(self._struct_numbers.setdefault(struct, len(self._struct_numbers)))

    def global_number(self, symbol: GlobalValue) -> str:
        return str(self._global_numbers[symbol])

    def local_number(self, local: Local) -> str:
        """Only `blockaddress` asks: the values of the current function are known."""
        assert local._body is not None
        self._name_locals(local._body)
        return self.values[local][1:]

    def node_reference(self, node: Node) -> str:
        raise AssertionError("every node has been numbered")

    def function_attributes(self, attributes: Attributes) -> str:
        text = attributes_text(self, attributes, "#")
        return f"#{self._groups.setdefault(text, len(self._groups))}" if text else ""

    def sorted_attachments(self, attached: Attached) -> Attached:
        ranks = self._ranks
        last = -1
        for kind, _ in attached:
            rank = ranks.setdefault(kind, len(ranks))
            last = rank if rank >= last else len(ranks) + len(attached)
        if last < len(ranks):
            return attached
        return tuple(sorted(attached, key=lambda pair: ranks[pair[0]]))

    def _lines(self, entities: Iterable[Editable]) -> list[str]:
        return [entity_text(self, entity) for entity in entities]

    def _struct_definitions(self) -> list[str]:
        """llvm-dis overlooks some structs that only metadata mentions. They come last."""
        defined = (each for each in self.structs if each in self._module.types)  # the list grows
        lines = {struct: entity_text(self, struct) for struct in defined}
        return [lines[each] for each in sorted(lines, key=lambda each: each._name is not None)]

    def _name_locals(self, function: Function) -> None:
        values, number = self.values, 0
        for local in function._values():
            if local._name is not None:
                values[local] = f"%{spell_name(local._name)}"
            elif local._type is not VOID:
                values[local] = f"%{number}"
                number += 1

    def _function(self, function: Function) -> str:
        attributes = header_attributes(self, function).function
        lines = [comment] if (comment := self._comments[attributes]) else []
        lines += intrinsics.unknown_intrinsic_comment(self, function)
        if function.is_declaration:
            return "\n".join([*lines, entity_text(self, function)])
        self._name_locals(function)
        lines.append(entity_text(self, function))
        name_of, templates, add = self.values.__getitem__, self._templates.known, lines.append
        relocators, commented = self._relocators, self._commented
        for at, (block, sources) in enumerate(code.predecessor_lists(function).items()):
            if at:
                add(code.block_heading(self, block, [*map(name_of, sources)]))
            elif block._name is not None:
                add(code.label_text(self, block))
            for instruction in block._instructions:
                for record in instruction._records:
                    add(f"    {code.record_text(self, record)}")
                template = templates.get(instruction._signature) or self._template(instruction)
                if commented and not commented.isdisjoint(instruction._operands[:1]):
                    template = self._template(instruction)
                line = template % tuple(map(name_of, instruction._operands))
                if instruction._attachments:
                    line += self.attachments(instruction._attachments, ", ")
                if relocators and instruction._operands and instruction._operands[0] in relocators:
                    line += code.relocation_comment(self, instruction)
                add(
                    f"  {line}"
                    if instruction._type is VOID
                    else f"  {name_of(instruction)} = {line}"
                )
            lines += (f"    {code.record_text(self, record)}" for record in block._records)
        add("}")
        for local in function._values():
            self.values.pop(local, None)
        return "\n".join(lines)

    def _template(self, instruction: Instruction) -> str:
        is_commented = not self._commented.isdisjoint(instruction._operands[:1])
        return self._templates.get(instruction, is_special=is_commented)
