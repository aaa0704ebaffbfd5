"""The text of one model object, for `str()`."""

from __future__ import annotations

from llparse.ir.attrs.attributes import AttributeSet
from llparse.ir.code.function import Argument, Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import Editable, Printable, parts_in
from llparse.ir.meta.metadata import Node
from llparse.ir.module import Module
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import Type
from llparse.printer.preserving.bodies import numbered_by_place
from llparse.printer.preserving.naming import FaithfulSpeller
from llparse.printer.preserving.printer import preserved_text
from llparse.printer.spelling import code
from llparse.printer.spelling.attributes import attributes_text
from llparse.printer.spelling.entities import entity_text, node_body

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
    if isinstance(item, Function) and not item.is_declaration:
        blocks = [_block(speller, block) for block in item.blocks]
        if blocks and item.blocks[0] in numbered_by_place(item):
            blocks[0] = blocks[0].partition("\n")[2]
        return "\n".join((entity_text(speller, item), "\n\n".join(blocks), "}"))
    if isinstance(item, Editable) and not isinstance(item, Argument):
        return entity_text(speller, item)
    return speller.typed(item) if isinstance(item, Value) else speller.metadata[item]


def reference_to(value: Value) -> str:
    return _Speller(_module_of(value)).values[value]


def _statement(speller: _Speller, statement: Instruction | DebugRecord) -> str:
    if isinstance(statement, DebugRecord):
        return code.record_text(speller, statement)
    return code.instruction_text(speller, statement)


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
