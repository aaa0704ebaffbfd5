"""The text of single model objects, for `str()`, diffs and graphs."""

from __future__ import annotations

from llparse.ir.attrs.attributes import AttributeSet
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import Editable, Printable, parts_in
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import VOID, Type
from llparse.printer.preserving.bodies import numbered_by_place
from llparse.printer.preserving.naming import FaithfulSpeller
from llparse.printer.preserving.printer import preserved_text
from llparse.printer.spelling import code
from llparse.printer.spelling.attributes import attributes_text
from llparse.printer.spelling.entities import entity_text, header_lines, node_body
from llparse.source import Location

_MOST_INLINE_NODES = 40


class _Speller(FaithfulSpeller):
    """Nodes that have no number yet are written inline, as far as that is possible."""

    def __init__(self, module: Module | None) -> None:
        super().__init__(module)
        self._inlined: set[Node] = set()

    def node_reference(self, node: Node) -> str:
        is_plain = node._number is None and not node._distinct and node not in self._inlined
        if not is_plain or len(self._inlined) >= _MOST_INLINE_NODES:
            return self._numbered(node)
        self._inlined.add(node)
        return node_body(self, node)

    def _numbered(self, node: Node) -> str:
        """A number that is made up here lasts, so that a snippet can read the text back."""
        if node._number is not None or self.module is None:
            return super().node_reference(node)
        written = self.module._written
        if node not in written.shown_numbers:
            last = next(reversed(written.shown_nodes), None)
            key = str(next(self._node_numbers) if last is None else int(last) + 1)
            written.shown_numbers[node], written.shown_nodes[key] = key, node
        return f"!{written.shown_numbers[node]}"


class StatementTexts:
    """The texts of many objects of one module, with the numbers that its preserved text has."""

    def __init__(self, module: Module) -> None:
        self._module, self._speller = module, _Speller(module)

    def reference(self, value: Value) -> str:
        return self._speller.values[value]

    def lines(self, item: Editable, with_body: bool) -> tuple[str, ...]:
        speller = self._speller
        if isinstance(item, (Instruction, DebugRecord)):
            text = f"  {_statement(speller, item)}"
        elif isinstance(item, Block):
            text = f"{speller.values[item][1:]}:"
        elif isinstance(item, Argument):
            text = speller.typed(item)
        elif isinstance(item, Function) and with_body:
            text = _function(speller, item)
        elif isinstance(item, Node) and item._number is None:
            text = text_of(item)
        else:
            text = entity_text(speller, item)
        return tuple(text.split("\n"))

    def bare_lines(self, instruction: Instruction) -> list[str]:
        """Return an instruction without its attachments."""
        speller = self._speller
        names = [speller.values[each] for each in instruction._operands]
        result = "" if instruction._type is VOID else f"{speller.values[instruction]} = "
        return f"  {result}{code.operation_text(speller, instruction, names)}".split("\n")

    def header(self, kind: str) -> tuple[list[str], Location | None]:
        """Return the statements of a kind that no object stands for, and where the first is."""
        module, source = self._module, self._module._source
        if kind == "summary_entry":
            lines = [entity_text(self._speller, each) for each in module._summary]
        else:
            lines = header_lines(self._speller, module, kind)
        origins = module._written.origins.get(kind)
        return lines, source.locate(source.skip_blanks(origins[0])) if origins and lines else None


def text_of(item: Printable | AttributeSet) -> str:
    if isinstance(item, Module):
        return preserved_text(item)
    if isinstance(item, AttributeSet):
        return attributes_text(_Speller(item._owner.module), item._read(), item._place)
    speller = _Speller(_module_of(item))
    if isinstance(item, Type):
        return speller.types[item]
    if isinstance(item, Node):
        return "distinct " * item._distinct + node_body(speller, item)
    if isinstance(item, (Instruction, DebugRecord)):
        return _statement(speller, item)
    if isinstance(item, Block):
        return _block(speller, item)
    if isinstance(item, Function):
        return _function(speller, item)
    if isinstance(item, Editable) and not isinstance(item, Argument):
        return entity_text(speller, item)
    return speller.typed(item) if isinstance(item, Value) else speller.metadata[item]


def reference_to(value: Value) -> str:
    return _Speller(_module_of(value)).values[value]


def _statement(speller: _Speller, statement: Instruction | DebugRecord) -> str:
    if isinstance(statement, DebugRecord):
        return code.record_text(speller, statement)
    return code.instruction_text(speller, statement)


def _function(speller: _Speller, function: Function) -> str:
    blocks = [_block(speller, block) for block in function.blocks]
    if not blocks:
        return entity_text(speller, function)
    if function.blocks[0] in numbered_by_place(function):
        blocks[0] = blocks[0].partition("\n")[2]
    return "\n".join((entity_text(speller, function), "\n\n".join(blocks), "}"))


def _block(speller: _Speller, block: Block) -> str:
    lines = [
        f"{'    ' if isinstance(each, DebugRecord) else '  '}{_statement(speller, each)}"
        for each in block._statements()
    ]
    return "\n".join((code.label_text(speller, block), *lines))


def _module_of(item: Printable) -> Module | None:
    while not isinstance(item, Editable):
        tracked = (part for part in parts_in(item._parts()) if part._tracking)
        if (part := next(tracked, None)) is None:
            return None
        item = part
    return item.module
