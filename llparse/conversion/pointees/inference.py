"""Guess a pointee for each pointer of a module whose pointers are opaque.

Each root of an address has a cell. Loads, stores and `getelementptr`s show what lies at offsets
from it. Where a pointer flows into another one, as an argument does into a parameter, the uses of
the second count as uses of the first, and the shape of the first is offered to the second.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from llparse.conversion.pointees.addresses import (
    Address,
    Addresses,
    Operation,
    counts_bytes,
    indexed_type,
    is_scalar_gep,
)
from llparse.conversion.pointees.cells import Cell, Solver, Stage
from llparse.conversion.pointees.like import Erased, Given, is_reserved
from llparse.conversion.pointees.shapes import GepIndex, Shapes, innermost
from llparse.conversion.pointees.tbaa import MemoryAccess, TaggedStructs, tagged_pointee
from llparse.conversion.state import Conversion
from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.operands.constants import Constant, ConstantAggregate
from llparse.ir.operands.values import Local, Value
from llparse.ir.symbols.globals import GlobalAlias, GlobalValue, GlobalVariable
from llparse.ir.typesystem.types import (
    I8,
    ArrayType,
    FunctionType,
    LiteralStruct,
    NamedStruct,
    PointerType,
    Type,
    types_within,
)
from llparse.spec.conversion import BYTE_POINTER_FUNCTIONS

ELEMENT = "element"
"""The key of the child cell for a pointee that is a pointer, or an array of them. The keys for a
function are its type and the place in it, with 0 for the result."""

_PASS_POINTERS_ON = ("phi", "select", "freeze", "addrspacecast")
_PLAIN_POINTER = PointerType(I8)
_TAKES_BYTES = re.compile("|".join(BYTE_POINTER_FUNCTIONS.split()))


class PointeeInference:
    """Without `follows_uses`, only the given types spread."""

    def __init__(self, job: Conversion, given: Given | None, follows_uses: bool) -> None:
        self.given, self.follows_uses = given or Given({}, {}), follows_uses
        self.shapes = Shapes(job.module)
        self.addresses = Addresses(self.shapes)
        self.fields: dict[tuple[Type, int], Cell] = defaultdict(Cell)
        self.spellings: dict[Type, Type] = {}
        """The given types of the literal structs, whose fields have no cells."""
        self.made_structs: list[NamedStruct] = []
        self._cells: dict[Value, Cell] = {}
        self._needs: dict[Value, list[Type | Cell]] = defaultdict(list)
        self._solver, self._erased = Solver(self.shapes), Erased()
        self._given_shapes: set[Type] = set()
        self._memory_accesses: list[MemoryAccess] = []

        self._fix_given()
        for symbol in job.module.symbols:
            self._read_header(symbol)
        for variable in job.module.globals:
            self._read_initializer(variable)
        for instruction in job.instructions():
            self._read(instruction)
        if follows_uses and self._memory_accesses:
            tagged = TaggedStructs(job, self.shapes, self._memory_accesses)
            for address, struct in tagged.places():
                self._note(address, struct)
            self.made_structs = tagged.made
        self._solver.solve()

    def cell(self, root: Value) -> Cell:
        if root not in self._cells:
            self._cells[root] = self._new_cell(root)
        return self._cells[root].leader

    def needs(self, pointer: Value) -> list[Type | None]:
        """Return the shapes that the users of a pointer want it to point to."""
        needs = self._needs.get(pointer, ())
        return [each.leader.shape if isinstance(each, Cell) else each for each in needs]

    def _new_cell(self, root: Value) -> Cell:
        if isinstance(root, GlobalValue):
            return Cell(root._value_type)
        if is_scalar_gep(root):
            return Cell(indexed_type(root))
        if isinstance(root, Operation) and root._form.opcode == "alloca":
            return Cell(root._form.type)
        if isinstance(root, Operation) and root._form.opcode == "addrspacecast":
            source = root._operands[0]
            if isinstance(source, GlobalValue) or getattr(source, "opcode", "") == "alloca":
                return self.cell(source)
        # Two uses of `null` or of `inttoptr (i64 1 to ptr)` have nothing to do with each other.
        return Cell(None if isinstance(root, Local) else I8)

    # ---- What is settled beforehand

    def _fix_given(self) -> None:
        for struct, body in self.given.bodies.items():
            for at, type in enumerate(body):
                self._fix_within(self.fields[struct, at], type)
        for symbol, type in self.given.symbols.items():
            self._fix(self.cell(symbol), type)
        spelt = types_within([*self.given.symbols.values()])
        self.spellings = {self._erased[e]: e for e in spelt if isinstance(e, LiteralStruct)}

    def _fix(self, cell: Cell, pointee: Type) -> None:
        """Settle a cell and those within it, by a type whose pointers are typed."""
        pairs = [(cell, pointee)]
        for cell, pointee in pairs:  # The list grows while it is read.
            shape = self._erased[pointee]
            self._solver.merge(cell, Cell(shape))
            for key, pointer in _pointers_in(pointee, shape):
                pairs.append((cell.child(key), pointer.pointee or I8))
                self._given_shapes.add(self._erased[pointer.pointee or I8])

    def _fix_within(self, cell: Cell, type: Type) -> None:
        if isinstance(pointer := innermost(type), PointerType):
            self._fix(cell, pointer.pointee or I8)

    def _read_header(self, symbol: GlobalValue) -> None:
        cell, type = self.cell(symbol), symbol._value_type
        if isinstance(symbol, GlobalAlias):
            self._flow(symbol._target, cell)
        if isinstance(symbol, Function):
            for at, param in enumerate(symbol._params, 1):
                if isinstance(param._type, PointerType):
                    self._cells[param] = cell.child((type, at))
                    self._read_attributes(self.cell(param), param._attributes)
                    if symbol._name == "main" and at > 1 and self.follows_uses:
                        self._fix(self.cell(param), _PLAIN_POINTER)
        if self.keeps_plain_type(symbol):
            self._fix(cell, type)

    def keeps_plain_type(self, symbol: Value) -> bool:
        if not isinstance(symbol, GlobalValue) or symbol in self.given.symbols:
            return False
        return is_reserved(symbol) or (
            isinstance(symbol, Function)
            and symbol.is_declaration
            and (not self.follows_uses or bool(_TAKES_BYTES.fullmatch(symbol._name or "")))
        )

    def _read_attributes(self, cell: Cell, attributes: Attributes) -> None:
        for name, value, _ in attributes:
            if isinstance(value, Type) or name == "swifterror":
                self._fix(cell, value if isinstance(value, Type) else _PLAIN_POINTER)

    # ---- Reading the module

    def _read_initializer(self, variable: GlobalVariable) -> None:
        def members(place: tuple[Constant, Cell]) -> Iterator[tuple[Constant, Cell]]:
            value, slot = place
            if isinstance(value, ConstantAggregate):
                for at, member in enumerate(value._operands):
                    if member._tracking and isinstance(value._type, ArrayType):
                        yield member, slot
                    elif member._tracking:
                        yield member, self.fields[value._type, at]

        if variable._initializer is not None and not is_reserved(variable):
            start = variable._initializer, self.cell(variable).child(ELEMENT)
            for value, slot in reachable([start], members):
                self._flow(value, slot)

    def _read(self, instruction: Instruction) -> None:
        opcode, operands = instruction.opcode, instruction._operands
        if isinstance(instruction, CallSite):
            self._read_call(instruction)
        elif opcode == "load":
            self._read_access(instruction, operands[0], instruction)
        elif opcode == "store":
            self._read_access(instruction, operands[1], operands[0])
        elif opcode in ("atomicrmw", "cmpxchg"):
            self._use(operands[0], operands[1]._type)
        elif opcode == "getelementptr":
            assert instruction._form.type is not None
            if not counts_bytes(instruction) and isinstance(operands[0]._type, PointerType):
                self._note(self.addresses.of(operands[0]), instruction._form.type)
        elif opcode == "alloca" and "swifterror" in instruction._form.flags:
            self._fix(self.cell(instruction), _PLAIN_POINTER)
        elif opcode == "ret" and operands:
            function = instruction._home_function()
            self._flow(operands[0], self.cell(function).child((function._value_type, 0)))
        elif opcode == "icmp" and isinstance(operands[0]._type, PointerType):
            common = Cell()
            for operand in operands:
                self._flow(operand, common)
        elif opcode in ("extractvalue", "insertvalue"):
            self._read_member(instruction)
        elif opcode in _PASS_POINTERS_ON and isinstance(instruction._type, PointerType):
            for operand in operands:
                self._flow(operand, self.cell(instruction))

    def _read_member(self, instruction: Instruction) -> None:
        outer, (*path, last) = instruction._operands[0]._type, instruction._form.indices
        for index in path:
            outer = outer._parts()[0 if isinstance(outer, ArrayType) else index]
        if not isinstance(outer, NamedStruct):
            return
        if instruction.opcode == "insertvalue":
            self._flow(instruction._operands[1], self.fields[outer, last])
        elif isinstance(instruction._type, PointerType):
            self._solver.merge(self.cell(instruction), self.fields[outer, last])

    def _read_call(self, call: CallSite) -> None:
        callee, type = call._operands[0], call.function_type
        if self.keeps_plain_type(callee):
            return
        self._use(callee, type)
        cell = self.callee_cell(call)
        if cell is None:
            return
        arguments = zip(type.params, call._operands[1:], call._form.arg_attributes, strict=False)
        for at, (param, argument, attributes) in enumerate(arguments, 1):
            if isinstance(param, PointerType):
                self._read_attributes(cell.child((type, at)), attributes)
                self._flow(argument, cell.child((type, at)))
        if isinstance(call._type, PointerType):
            # The result has a cell of its own, since an allocator serves callers of many types.
            self._link(cell.child((type, 0)), Address(call), self.cell(call))

    def callee_cell(self, call: CallSite) -> Cell | None:
        callee = call._operands[0]
        return self.cell(callee) if isinstance(callee, (Local, GlobalValue)) else None

    def _read_access(self, instruction: Instruction, pointer: Value, value: Value) -> None:
        address = self.addresses.of(pointer)
        self._use(pointer, value._type)
        self._memory_accesses.append(MemoryAccess(instruction, address, value._type))
        if not isinstance(value._type, PointerType):
            return
        held = self.cell(value) if value is instruction else Cell()
        if value is not instruction:
            self._flow(value, held)
        if pointee := tagged_pointee(instruction):
            self._solver.offer(held, pointee if self._may_take(pointee) else None, None)
        root = self.cell(address.root)
        for stage in (Stage.SURE_SLOTS, Stage.GUESSED_SLOTS):
            self._solver.watch(stage, partial(self._join_slot, root, address, held, stage), root)

    # ---- Rules

    def _use(self, pointer: Value, type: Type) -> None:
        self._needs[pointer].append(type)
        self._note(self.addresses.of(pointer), type)

    def _note(self, address: Address, type: Type) -> None:
        if self._may_take(type):
            self._solver.note_access(self.cell(address.root), address, type)

    def _may_take(self, shape: Type) -> bool:
        return self.follows_uses or shape in self._given_shapes

    def _flow(self, pointer: Value, target: Cell) -> None:
        if isinstance(pointer._type, PointerType):
            address = self.addresses.of(pointer)
            if isinstance(address.root, Local) or address.root._tracking:
                self._needs[pointer].append(target)
                self._link(self.cell(address.root), address, target)

    def _link(self, source: Cell, address: Address, target: Cell) -> None:
        """Say that the pointer at an address from `source` flows into `target`."""
        offered: dict[Stage, Type | None] = {}

        def offer(stage: Stage, cell: Cell, shape: Type | None) -> None:
            if shape is not offered.get(stage) and (shape is None or self._may_take(shape)):
                self._solver.offer(cell, shape, offered.get(stage))
                offered[stage] = shape

        def pass_uses_back() -> None:
            cell = target.leader
            if cell.shape and (cell.is_fixed or cell.accesses) and self._may_take(cell.shape):
                self._solver.note_access(source, address, cell.shape)

        def pass_shape_on() -> None:
            members = self._members(source, address)
            # As in C, a whole array decays to a pointer to its first element.
            is_whole = bool(members) and (source.leader.is_fixed or members[0].outer is not None)
            decays = is_whole and isinstance(members[0].reached, ArrayType)
            offer(Stage.DEFINITIONS, target, members[decays].reached if members else None)

        def join_children() -> None:
            shape = target.leader.shape
            if isinstance(shape, FunctionType) and source.leader.shape is shape:
                for key, _ in _pointers_in(shape, shape):
                    self._solver.merge(source.child(key), target.child(key))
            elif shape is not None and isinstance(innermost(shape), PointerType):
                self._join_slot(source, address, target.child(ELEMENT), Stage.GUESSED_SLOTS)

        def fill_source() -> None:
            if source.leader.shape is None and not address.terms and not address.offset:
                offer(Stage.NEIGHBOURS, source, target.leader.shape)

        self._solver.watch(Stage.USES, pass_uses_back, target)
        self._solver.watch(Stage.DEFINITIONS, pass_shape_on, source)
        self._solver.watch(Stage.GUESSED_SLOTS, join_children, source, target)
        self._solver.watch(Stage.NEIGHBOURS, fill_source, target)

    def _members(self, root: Cell, address: Address) -> list[GepIndex]:
        shape = root.leader.shape
        return self.shapes.members_at(shape, address.offset, address.scales) if shape else []

    def _join_slot(self, root: Cell, address: Address, held: Cell, stage: Stage) -> None:
        """Give the pointer that is kept at an address the cell of the field or variable there."""
        root, members = root.leader, self._members(root, address)
        if root.shape is None or not members or not isinstance(members[-1].reached, PointerType):
            return
        route = self.shapes.route(root.shape, address.offset, address.scales) or []
        for step in reversed([*route, *members]):
            if step.outer is not None and not isinstance(step.outer, ArrayType):
                self._solver.merge(held, self.fields[step.outer, step.constant])
                return
        if root.is_fixed or (stage is Stage.GUESSED_SLOTS and root.is_explained):
            self._solver.merge(held, root.child(ELEMENT))


def _pointers_in(type: Type, shape: Type) -> Iterator[tuple[object, PointerType]]:
    """Yield the pointers within a pointee that have cells of their own, each with its key."""
    if isinstance(type, FunctionType):
        for at, part in enumerate(type._parts()):
            if isinstance(part, PointerType):
                yield (shape, at), part
    elif isinstance(element := innermost(type), PointerType):
        yield ELEMENT, element
