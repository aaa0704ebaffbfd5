"""The text of instructions, debug records and labels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import cast

from llparse.ir.code.calls import CallSite, labels_start
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.code.operations import LandingPad, implied_alignment
from llparse.ir.code.signatures import InstructionSignature, signature_of
from llparse.ir.operands.constants import BlockAddress, Constant, ConstantInt
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import VOID, FunctionType, PointerType
from llparse.printer.spelling.attributes import (
    attributes_text,
    convention_prefix,
    parameter_attributes_text,
)
from llparse.printer.spelling.intrinsics import argument_comments
from llparse.printer.spelling.speller import Speller
from llparse.source import quote
from llparse.spec.instructions import CASTS, FLOAT_BINARY, INTEGER_BINARY
from llparse.spec.releases import ATOMIC_ALIGNMENTS, NUMBERED_LABELS, PRINTS_DEFAULT_ALIGNMENTS

_GOES_ON = "\n          "
_COMMENT_COLUMN = 50


def instruction_text(speller: Speller, instruction: Instruction, template: str = "") -> str:
    values = speller.values
    names = tuple(map(values.__getitem__, instruction._operands))
    text = template % names if template else operation_text(speller, instruction, names)
    if instruction._attachments:
        text += speller.attachments(instruction._attachments, ", ")
    return text if instruction._type is VOID else f"{values[instruction]} = {text}"


def operation_text(speller: Speller, instruction: Instruction, names: Sequence[str]) -> str:
    """Return an instruction without its result and attachments. `names` stand for the operands."""
    return _Operation(speller, instruction, names).text()


class Templates:
    """The text of instructions around their operands, worked out once for each signature."""

    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        self.known: dict[InstructionSignature | None, str] = {}

    def get(self, instruction: Instruction, is_special: bool = False) -> str:
        """Return an operation's text with `%s` for each operand. A special one is not shared."""
        if not is_special and (known := self.known.get(instruction._signature)):
            return known
        speller, operands = self._speller, instruction._operands
        if is_special or not _depends_only_on_signature(instruction):
            text = operation_text(speller, instruction, [speller.values[e] for e in operands])
            return text.replace("%", "%%") + "%.0s" * len(operands)
        signature = signature_of(instruction)
        if signature not in self.known:
            text = operation_text(speller, instruction, "\0" * len(operands))
            self.known[signature] = text.replace("%", "%%").replace("\0", "%s")
        return self.known[signature]


def _depends_only_on_signature(instruction: Instruction) -> bool:
    """Tell if all instructions of its signature have the same text around their operands."""
    form = instruction._form
    is_counted = form.opcode == "alloca" and bool(instruction._operands)
    return not (is_counted or form.opcode == "shufflevector" or form.tail == "musttail")


def record_text(speller: Speller, record: DebugRecord) -> str:
    return f"{record._keyword}({', '.join(map(speller.metadata.__getitem__, record._operands))})"


def relocation_comment(speller: Speller, relocation: Instruction) -> str:
    """Return the comment that names the two pointers which `gc.relocate` picks by number."""
    token: Value | None = next(iter(relocation._operands[1:]), None)
    picks = [each.unsigned for each in relocation._operands[2:] if isinstance(each, ConstantInt)]
    if isinstance(token, LandingPad):
        invokers = (source.terminator for source in token._placed().predecessors)
        token = next(invokers, None)
    if not isinstance(token, CallSite) or len(picks) != 2:
        return ""
    live = next((each.operands for each in token.bundles if each.tag == "gc-live"), token.args)
    if not all(each < len(live) for each in picks):
        return ""
    return f" ; ({', '.join(speller.values[live[each]] for each in picks)})"


def label_text(speller: Speller, block: Block) -> str:
    is_comment = block._name is None and not speller.writes_number(NUMBERED_LABELS)
    return f"{'; <label>:' * is_comment}{speller.values[block][1:]}:"


def block_heading(speller: Speller, block: Block, sources: Sequence[str]) -> str:
    """Return what llvm-dis puts before any block but the first."""
    is_comment = block._name is None and not speller.writes_number(NUMBERED_LABELS)
    if is_comment and not (sources or any(isinstance(e, BlockAddress) for e in block.users)):
        # Nothing jumps to it or takes its address, so llvm-dis leaves out even the comment.
        return with_predecessors("", ())
    return "\n" + with_predecessors(speller.escaped(label_text(speller, block)), sources)


def predecessor_lists(function: Function) -> dict[Block, list[Block]]:
    """Return the source of each edge into each block, in the order that llvm-dis lists them."""
    blocks = function._chain()._list()
    sources: dict[Block, list[Block]] = {block: [] for block in blocks}
    for block in reversed(blocks):
        if block._instructions:
            for successor in block._instructions[-1].successors:
                sources[successor].append(block)
    orders = function._module._orders if function._module else None
    for block in blocks if orders else ():
        for order in orders.get(id(block), ()):  # type: ignore[union-attr]
            if len(order.indexes) == len(sources[block]):
                ranked = sorted(zip(order.indexes, sources[block], strict=True))
                sources[block] = [source for _, source in ranked]
    return sources


def with_predecessors(label: str, names: Sequence[str]) -> str:
    comment = f"; preds = {', '.join(names)}" if names else "; No predecessors!"
    return f"{label.ljust(_COMMENT_COLUMN - 1)} {comment}"


class _Operation:
    def __init__(self, speller: Speller, instruction: Instruction, names: Sequence[str]) -> None:
        self.speller, self.instruction, self.names = speller, instruction, names
        self.form: Form = instruction._form
        self.operands = instruction._operands
        types = speller.types
        self.typed = [
            f"{types[o._type]} {name}" for o, name in zip(self.operands, names, strict=True)
        ]

    def text(self) -> str:
        form = self.form
        is_atomic = form.opcode in ("load", "store") and form.ordering is not None
        head = f"{form.tail} " * bool(form.tail) + form.opcode + " atomic" * is_atomic
        rest = _SHAPES.get(form.opcode, _Operation.listed)(self)
        return f"{head}{self.speller.flags(form.opcode, form.flags)}{rest}"

    @property
    def own_type(self) -> str:
        return self.speller.types[self.form.type]

    def listed(self) -> str:
        parts = (*self.typed, *map(str, self.form.indices))
        return f" {', '.join(parts)}" if parts else ""

    def ret(self) -> str:
        return self.listed() or " void"

    def binary(self) -> str:
        return f"{' ' * bool(self.form.word)}{self.form.word} {self.typed[0]}, {self.names[1]}"

    def cast(self) -> str:
        return f" {self.typed[0]} to {self.own_type}"

    def va_arg(self) -> str:
        return f" {self.typed[0]}, {self.own_type}"

    def shuffle(self) -> str:
        mask = self.speller.shuffle_mask(cast(Constant, self.operands[2]))
        return f" {self.typed[0]}, {self.typed[1]}, {mask}"

    def phi(self) -> str:
        pairs = zip(self.names[::2], self.names[1::2], strict=True)
        return f" {self.own_type} " + ", ".join([f"[ {value}, {block} ]" for value, block in pairs])

    def getelementptr(self) -> str:
        return f" {self.own_type},{self.listed()}"

    def switch(self) -> str:
        cases = zip(self.typed[2::2], self.typed[3::2], strict=True)
        lines = "".join([f"\n    {value}, {target}" for value, target in cases])
        return f" {self.typed[0]}, {self.typed[1]} [{lines}\n  ]"

    def indirectbr(self) -> str:
        return f" {self.typed[0]}, [{', '.join(self.typed[1:])}]"

    def landingpad(self) -> str:
        clauses = map("{} {}".format, self.form.clauses, self.typed)
        return _GOES_ON.join((f" {self.own_type}", *filter(None, [self.form.word]), *clauses))

    def pad(self) -> str:
        return f" within {self.names[0]} [{', '.join(self.typed[1:])}]"

    def catchswitch(self) -> str:
        handlers = self.typed[1 : len(self.typed) - self.form.unwinds]
        unwind = self.typed[-1] if self.form.unwinds else "to caller"
        return f" within {self.names[0]} [{', '.join(handlers)}] unwind {unwind}"

    def catchret(self) -> str:
        return f" from {self.names[0]} to {self.typed[1]}"

    def cleanupret(self) -> str:
        return f" from {self.names[0]} unwind {self.typed[1] if self.typed[1:] else 'to caller'}"

    def alloca(self) -> str:
        is_implied = self.speller.is_canonical and self.typed == ["i32 1"]
        count = f", {self.typed[0]}" if self.operands and not is_implied else ""
        space = f", addrspace({self.form.addrspace})" if self.form.addrspace else ""
        return f" {self.own_type}{count}{self._alignment()}{space}"

    def access(self) -> str:
        form = self.form
        lead = f" {self.own_type}," if form.opcode == "load" else f" {form.word}" * bool(form.word)
        scope = f" syncscope({quote(form.syncscope)})" if form.syncscope else ""
        orderings = "".join(f" {each}" for each in (form.ordering, form.failure_ordering) if each)
        return f"{lead}{self.listed()}{scope}{orderings}{self._alignment()}"

    def _alignment(self) -> str:
        align, opcode = self.form.align, self.form.opcode
        is_atomic = opcode in ("atomicrmw", "cmpxchg")
        printing = ATOMIC_ALIGNMENTS if is_atomic else PRINTS_DEFAULT_ALIGNMENTS
        is_filled = self.speller.is_canonical and printing.holds_in(self.speller.release)
        if align is None and is_filled and opcode != "fence":
            layout = self.instruction._home()._layout._measuring_as(self.speller.release)
            align = implied_alignment(self.instruction, layout)
        return "" if align is None else f", align {align}"

    def call(self) -> str:
        speller, form, signature = self.speller, self.form, self.form.type
        assert isinstance(signature, FunctionType)
        text = " " + convention_prefix(speller, form.convention)
        if form.return_attributes:
            text += f"{attributes_text(speller, form.return_attributes, 'r')} "
        addrspace = cast(PointerType, self.operands[0]._type).addrspace
        if (addrspace or speller.program_addrspace) and form.opcode != "callbr":
            text += f"addrspace({addrspace}) "
        result = speller.types[signature if signature.is_vararg else signature.return_type]
        text += f"{result} {self.names[0]}({', '.join(self._arguments())})"
        if form.attributes and (attributes := speller.function_attributes(form.attributes)):
            text += f" {attributes}"
        if form.bundles:
            rest = iter(self.typed[1 + len(form.arg_attributes) :])
            bundles = (
                f"{quote(tag)}({', '.join(islice(rest, size))})" for tag, size in form.bundles
            )
            text += f" [ {', '.join(bundles)} ]"
        labels = self.typed[labels_start(form) :]
        if form.opcode == "invoke":
            text += f"{_GOES_ON}to {labels[0]} unwind {labels[1]}"
        elif form.opcode == "callbr":
            text += f"{_GOES_ON}to {labels[0]} [{', '.join(labels[1:])}]"
        return text

    def _arguments(self) -> list[str]:
        arguments = self.typed[1 : 1 + len(self.form.arg_attributes)]
        for at, attributes in enumerate(self.form.arg_attributes):
            if attributes:
                type = self.operands[at + 1]._type
                words = parameter_attributes_text(self.speller, attributes, type)
                arguments[at] = f"{self.speller.types[type]} {words} {self.names[at + 1]}"
        for at, comment in argument_comments(self.speller, self.instruction).items():
            arguments[at] = comment + arguments[at]
        caller = self.instruction._body
        passes_on = self.form.tail == "musttail" and caller is not None and caller.is_vararg
        return arguments + ["..."] * passes_on


_SHAPES: dict[str, Callable[[_Operation], str]] = {
    **dict.fromkeys((*INTEGER_BINARY, *FLOAT_BINARY, "icmp", "fcmp"), _Operation.binary),
    **dict.fromkeys(CASTS, _Operation.cast),
    **dict.fromkeys(("load", "store", "fence", "cmpxchg", "atomicrmw"), _Operation.access),
    **dict.fromkeys(("call", "invoke", "callbr"), _Operation.call),
    **dict.fromkeys(("catchpad", "cleanuppad"), _Operation.pad),
    "ret": _Operation.ret,
    "va_arg": _Operation.va_arg,
    "shufflevector": _Operation.shuffle,
    "phi": _Operation.phi,
    "getelementptr": _Operation.getelementptr,
    "switch": _Operation.switch,
    "indirectbr": _Operation.indirectbr,
    "landingpad": _Operation.landingpad,
    "catchswitch": _Operation.catchswitch,
    "catchret": _Operation.catchret,
    "cleanupret": _Operation.cleanupret,
    "alloca": _Operation.alloca,
}
