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

from llparse import ir
from llparse.conversion.pointees.addresses import (
    Address,
    Addresses,
    counts_bytes,
    indexed_type,
    is_scalar_gep,
)
from llparse.conversion.pointees.cells import Cell, Solver, Stage
from llparse.conversion.pointees.like import Given, is_reserved
from llparse.conversion.pointees.shapes import GepIndex, Shapes, innermost, member_type
from llparse.conversion.pointees.tbaa import MemoryAccess, TaggedStructs, tagged_pointee
from llparse.conversion.state import Conversion
from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attributes
from llparse.ir.operands.values import Local
from llparse.ir.typesystem.pointees import pointee_eraser
from llparse.ir.typesystem.types import I8, LiteralStruct, types_within
from llparse.spec.conversion import BYTE_POINTER_FUNCTIONS

ELEMENT = "element"
"""The key of the child cell for a pointee that is a pointer, or an array of them. The keys for a
function are its type and the place in it, with 0 for the result."""

_PASS_POINTERS_ON = ("phi", "select", "freeze", "addrspacecast")
_PLAIN_POINTER = ir.PointerType(I8)
_TAKES_BYTES = re.compile("|".join(BYTE_POINTER_FUNCTIONS.split()))


class PointeeInference:
    """Without `follows_uses`, only the given types spread."""

    def __init__(self, job: Conversion, given: Given | None, follows_uses: bool) -> None:
        self.given, self.follows_uses = given or Given({}, {}), follows_uses
        self.shapes = Shapes(job.module)
        self.addresses = Addresses(self.shapes)
        self.fields: dict[tuple[ir.Type, int], Cell] = defaultdict(Cell)
        self.spellings: dict[ir.Type, ir.Type] = {}
        """The given types of the literal structs, whose fields have no cells."""
        self.made_structs: list[ir.NamedStruct] = []
        self._cells: dict[ir.Value, Cell] = {}
        self._needs: dict[ir.Value, list[ir.Type | Cell]] = defaultdict(list)
        self._solver, self._erased = Solver(self.shapes), pointee_eraser()
        self._given_shapes: set[ir.Type] = set()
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

    def cell(self, root: ir.Value) -> Cell:
        if root not in self._cells:
            self._cells[root] = self._new_cell(root)
        return self._cells[root].leader

    def needs(self, pointer: ir.Value) -> list[ir.Type | None]:
        """Return the shapes that the users of a pointer want it to point to."""
        needs = self._needs.get(pointer, ())
        return [each.leader.shape if isinstance(each, Cell) else each for each in needs]

    def _new_cell(self, root: ir.Value) -> Cell:
        if isinstance(root, ir.GlobalValue):
            return Cell(root.value_type)
        if is_scalar_gep(root):
            return Cell(indexed_type(root))
        if isinstance(root, ir.Alloca):
            return Cell(root.allocated_type)
        if isinstance(root, (ir.Cast, ir.ConstantExpr)) and root.opcode == "addrspacecast":
            source = root.operands[0]
            if isinstance(source, (ir.GlobalValue, ir.Alloca)):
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

    def _fix(self, cell: Cell, pointee: ir.Type) -> None:
        """Settle a cell and those within it, by a type whose pointers are typed."""
        pairs = [(cell, pointee)]
        for cell, pointee in pairs:  # The list grows while it is read.
            shape = self._erased[pointee]
            self._solver.merge(cell, Cell(shape))
            for key, pointer in _pointers_in(pointee, shape):
                pairs.append((cell.child(key), pointer.pointee or I8))
                self._given_shapes.add(self._erased[pointer.pointee or I8])

    def _fix_within(self, cell: Cell, type: ir.Type) -> None:
        if isinstance(pointer := innermost(type), ir.PointerType):
            self._fix(cell, pointer.pointee or I8)

    def _read_header(self, symbol: ir.GlobalValue) -> None:
        cell, type = self.cell(symbol), symbol.value_type
        if isinstance(symbol, ir.GlobalAlias):
            self._flow(symbol.aliasee, cell)
        if isinstance(symbol, ir.Function):
            for at, param in enumerate(symbol.params, 1):
                if isinstance(param.type, ir.PointerType):
                    self._cells[param] = cell.child((type, at))
                    self._read_attributes(self.cell(param), param._attributes)
                    if symbol.name == "main" and at > 1 and self.follows_uses:
                        self._fix(self.cell(param), _PLAIN_POINTER)
        if self.keeps_plain_type(symbol):
            self._fix(cell, type)

    def keeps_plain_type(self, symbol: ir.Value) -> bool:
        if not isinstance(symbol, ir.GlobalValue) or symbol in self.given.symbols:
            return False
        return is_reserved(symbol) or (
            isinstance(symbol, ir.Function)
            and symbol.is_declaration
            and (not self.follows_uses or bool(_TAKES_BYTES.fullmatch(symbol.name or "")))
        )

    def _read_attributes(self, cell: Cell, attributes: Attributes) -> None:
        for name, value, _ in attributes:
            if isinstance(value, ir.Type) or name == "swifterror":
                self._fix(cell, value if isinstance(value, ir.Type) else _PLAIN_POINTER)

    # ---- Reading the module

    def _read_initializer(self, variable: ir.GlobalVariable) -> None:
        def members(place: tuple[ir.Constant, Cell]) -> Iterator[tuple[ir.Constant, Cell]]:
            value, slot = place
            if isinstance(value, ir.ConstantAggregate):
                for at, member in enumerate(value.elements):
                    if member._tracking:  # It mentions a global.
                        is_element = isinstance(value.type, ir.ArrayType)
                        yield member, slot if is_element else self.fields[value.type, at]

        if variable.initializer is not None and not is_reserved(variable):
            start = variable.initializer, self.cell(variable).child(ELEMENT)
            for value, slot in reachable([start], members):
                self._flow(value, slot)

    def _read(self, instruction: ir.Instruction) -> None:
        if isinstance(instruction, ir.CallSite):
            self._read_call(instruction)
        elif isinstance(instruction, ir.Load):
            self._read_access(instruction, instruction.pointer, instruction)
        elif isinstance(instruction, ir.Store):
            self._read_access(instruction, instruction.pointer, instruction.value)
        elif isinstance(instruction, (ir.AtomicRMW, ir.CmpXchg)):
            self._use(instruction.pointer, instruction.value.type)
        elif isinstance(instruction, ir.GetElementPtr):
            if not counts_bytes(instruction) and isinstance(
                instruction.pointer.type, ir.PointerType
            ):
                self._note(self.addresses.of(instruction.pointer), instruction.source_type)
        elif isinstance(instruction, ir.Alloca) and "swifterror" in instruction.flags:
            self._fix(self.cell(instruction), _PLAIN_POINTER)
        elif isinstance(instruction, ir.Ret) and instruction.value is not None:
            function = instruction._home_function()
            self._flow(instruction.value, self.cell(function).child((function.value_type, 0)))
        elif isinstance(instruction, ir.Compare) and isinstance(
            instruction.lhs.type, ir.PointerType
        ):
            common = Cell()
            self._flow(instruction.lhs, common)
            self._flow(instruction.rhs, common)
        elif isinstance(instruction, (ir.ExtractValue, ir.InsertValue)):
            self._read_member(instruction)
        elif instruction.opcode in _PASS_POINTERS_ON and isinstance(
            instruction.type, ir.PointerType
        ):
            for operand in instruction.operands:
                self._flow(operand, self.cell(instruction))

    def _read_member(self, access: ir.ExtractValue | ir.InsertValue) -> None:
        *path, last = access.indices
        outer = member_type(access.aggregate.type, path)
        if not isinstance(outer, ir.NamedStruct):
            return
        if isinstance(access, ir.InsertValue):
            self._flow(access.value, self.fields[outer, last])
        elif isinstance(access.type, ir.PointerType):
            self._solver.merge(self.cell(access), self.fields[outer, last])

    def _read_call(self, call: ir.CallSite) -> None:
        callee, type = call.callee, call.function_type
        if self.keeps_plain_type(callee):
            return
        self._use(callee, type)
        cell = self.callee_cell(call)
        if cell is None:
            return
        arguments = zip(type.params, call.args, call._form.arg_attributes, strict=False)
        for at, (param, argument, attributes) in enumerate(arguments, 1):
            if isinstance(param, ir.PointerType):
                self._read_attributes(cell.child((type, at)), attributes)
                self._flow(argument, cell.child((type, at)))
        if isinstance(call.type, ir.PointerType):
            # The result has a cell of its own, since an allocator serves callers of many types.
            self._link(cell.child((type, 0)), Address(call), self.cell(call))

    def callee_cell(self, call: ir.CallSite) -> Cell | None:
        callee = call.callee
        return self.cell(callee) if isinstance(callee, (Local, ir.GlobalValue)) else None

    def _read_access(self, instruction: ir.Instruction, pointer: ir.Value, value: ir.Value) -> None:
        address = self.addresses.of(pointer)
        self._use(pointer, value.type)
        self._memory_accesses.append(MemoryAccess(instruction, address, value.type))
        if not isinstance(value.type, ir.PointerType):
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

    def _use(self, pointer: ir.Value, type: ir.Type) -> None:
        self._needs[pointer].append(type)
        self._note(self.addresses.of(pointer), type)

    def _note(self, address: Address, type: ir.Type) -> None:
        if self._may_take(type):
            self._solver.note_access(self.cell(address.root), address, type)

    def _may_take(self, shape: ir.Type) -> bool:
        return self.follows_uses or shape in self._given_shapes

    def _flow(self, pointer: ir.Value, target: Cell) -> None:
        if isinstance(pointer.type, ir.PointerType):
            address = self.addresses.of(pointer)
            if isinstance(address.root, Local) or address.root._tracking:
                self._needs[pointer].append(target)
                self._link(self.cell(address.root), address, target)

    def _link(self, source: Cell, address: Address, target: Cell) -> None:
        """Say that the pointer at an address from `source` flows into `target`."""
        offered: dict[Stage, ir.Type | None] = {}

        def offer(stage: Stage, cell: Cell, shape: ir.Type | None) -> None:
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
            decays = is_whole and isinstance(members[0].reached, ir.ArrayType)
            offer(Stage.DEFINITIONS, target, members[decays].reached if members else None)

        def join_children() -> None:
            shape = target.leader.shape
            if isinstance(shape, ir.FunctionType) and source.leader.shape is shape:
                for key, _ in _pointers_in(shape, shape):
                    self._solver.merge(source.child(key), target.child(key))
            elif shape is not None and isinstance(innermost(shape), ir.PointerType):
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
        if root.shape is None or not members or not isinstance(members[-1].reached, ir.PointerType):
            return
        route = self.shapes.route(root.shape, address.offset, address.scales) or []
        for step in reversed([*route, *members]):
            if step.outer is not None and not isinstance(step.outer, ir.ArrayType):
                self._solver.merge(held, self.fields[step.outer, step.constant])
                return
        if root.is_fixed or (stage is Stage.GUESSED_SLOTS and root.is_explained):
            self._solver.merge(held, root.child(ELEMENT))


def _pointers_in(type: ir.Type, shape: ir.Type) -> Iterator[tuple[object, ir.PointerType]]:
    """Yield the pointers within a pointee that have cells of their own, each with its key."""
    if isinstance(type, ir.FunctionType):
        for at, part in enumerate((type.return_type, *type.params)):
            if isinstance(part, ir.PointerType):
                yield (shape, at), part
    elif isinstance(element := innermost(type), ir.PointerType):
        yield ELEMENT, element
