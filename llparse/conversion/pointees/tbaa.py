"""The structs that `!tbaa` tags describe.

Optimised code reaches a field by its offset in bytes, and clang then often leaves out the struct's
definition. The tag of each load and store still names the struct, and lists its fields.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from llparse import ir
from llparse.conversion.pointees.addresses import Address
from llparse.conversion.pointees.shapes import Shapes, innermost
from llparse.conversion.state import Conversion
from llparse.ir.core.names import unused_name
from llparse.ir.typesystem.types import I8, I32

_SCALARS: dict[str, ir.Type] = {
    "float": ir.FloatType("float"),
    "double": ir.FloatType("double"),
    "short": ir.IntType(16),
    "int": I32,
    "long long": ir.IntType(64),
}
_POINTER = re.compile(r"(any|vtable) (p\d+ )?pointer|p\d+ .*")
_SIMPLE_NAME = re.compile(r"(?:_ZTS\d+|(?!_ZTS))(\w*)")
_MAX_NESTING = 8


class MemoryAccess(NamedTuple):
    instruction: ir.Instruction
    address: Address
    type: ir.Type


class TaggedStructs:
    def __init__(self, job: Conversion, shapes: Shapes, accesses: Sequence[MemoryAccess]) -> None:
        self._job, self._shapes = job, shapes
        self.made: list[ir.NamedStruct] = []
        """The structs that were added to the module."""
        self._structs: dict[ir.MDTuple, ir.Type | None] = {}
        self._by_offsets: dict[tuple[int, ...] | None, list[ir.NamedStruct]] = defaultdict(list)
        for struct in job.module.types:
            self._by_offsets[shapes.field_offsets[struct]].append(struct)

        self._starts: list[tuple[Address, ir.MDTuple]] = []
        first_starts: dict[ir.Value, tuple[Address, ir.MDTuple]] = {}
        self._seen: dict[ir.MDTuple, dict[int, ir.Type]] = defaultdict(dict)
        """What is loaded or stored at each offset. A tag does not tell the type of an array."""
        self._indexed: dict[ir.MDTuple, set[int]] = defaultdict(set)
        """The offsets of the accesses that have a variable index within the struct."""
        self._strides: dict[ir.MDTuple, set[int]] = defaultdict(set)
        for instruction, address, type in accesses:
            if tag := _struct_tag(instruction):
                node, offset = tag
                start = address._replace(offset=address.offset - offset), node
                self._starts.append(start)
                first_starts.setdefault(address.root, start)
                self._seen[node].setdefault(offset, type.scalar)
                self._strides[node].update(address.scales)
        for _, address, type in accesses:
            if address.root in first_starts:
                first, node = first_starts[address.root]
                self._seen[node].setdefault(address.offset - first.offset, type.scalar)
                if len(address.terms) > len(first.terms):
                    self._indexed[node].add(address.offset - first.offset)

    def places(self) -> Iterator[tuple[Address, ir.Type]]:
        """Yield where each tagged access shows a struct to start, and that struct."""
        for address, node in self._starts:
            if struct := self._struct(node, _MAX_NESTING):
                size = self._shapes.sizes[struct] or 1
                # A smaller term indexes an array within the struct.
                terms = (t for t in address.terms if (t.scale << t.zero_bits) >= size)
                yield address._replace(terms=tuple(terms)), struct

    def _struct(self, node: ir.MDTuple, depth: int) -> ir.Type | None:
        if node not in self._structs:
            self._structs[node] = None
            if depth and (fields := _fields(node)):
                name = _SIMPLE_NAME.fullmatch(str(node[0]))
                found = self._defined(name[1] if name else "", fields)
                self._structs[node] = found or (name and self._new(name[1], node, fields, depth))
        return self._structs[node]

    def _defined(self, name: str, fields: dict[int, ir.MDTuple]) -> ir.Type | None:
        for kind in ("struct", "class"):
            struct = self._job.module.types.get(f"{kind}.{name}")
            if struct and fields.keys() <= set(self._shapes.field_offsets[struct] or ()):
                return struct
        # The tag of `typedef struct {...} T` has no name, and a template's is mangled.
        scalars = list(map(_scalar, fields.values()))
        for struct in () if name else self._by_offsets[tuple(fields)][:_MAX_NESTING]:
            if all(mine in (None, its) for mine, its in zip(scalars, struct.elements, strict=True)):
                return struct
        return None

    def _new(
        self, name: str, node: ir.MDTuple, fields: dict[int, ir.MDTuple], depth: int
    ) -> ir.Type | None:
        starts, seen = list(fields), self._seen[node]
        size = min((each for each in self._strides[node] if each > starts[-1]), default=None)
        members = []
        for start, end in zip(starts, [*starts[1:], size], strict=True):
            inside = {
                at - start: type
                for at, type in seen.items()
                if at >= start and (end is None or at < end)
            }
            members.append(self._member(fields[start], end and end - start, inside, depth))
        if size is None and any(at >= starts[-1] for at in self._indexed[node]):
            members[-1] = ir.ArrayType(innermost(members[-1]), 0)  # Nothing tells its length.
        if self._shapes.field_offsets[ir.StructType(members)] != tuple(starts):
            return None
        name = unused_name(f"struct.{name or 'anon'}", self._job.module.types._names)
        struct = ir.NamedStruct(name)._initialize(elements=tuple(members))
        self._job.editor.add([struct])
        self.made.append(struct)
        return struct

    def _member(
        self, node: ir.MDTuple, room: int | None, seen: dict[int, ir.Type], depth: int
    ) -> ir.Type:
        """Return the type of a field that has at most `room` bytes, and these accesses."""
        if scalar := _scalar(node):
            return scalar
        if _is_struct(node):
            self._seen[node] = seen | self._seen[node]
            if inner := self._struct(node, depth - 1):
                return inner
        element = next(iter(seen.values()), I8)
        size = self._shapes.sizes[element] or 1
        if seen and node[0] != "omnipotent char" and not _is_struct(node):
            return element
        if room is None:  # It is the last field, and reaches as far as the accesses run on.
            room = max((at for at, type in seen.items() if type is element), default=0) + size
        return ir.ArrayType(element, room // size) if room >= 2 * size else element


def tagged_pointee(instruction: ir.Instruction) -> ir.Type | None:
    """Return `float` for a load or store whose tag says `p1 float`, and so on."""
    tag = instruction.attachments.get("tbaa")
    if (
        isinstance(tag, ir.MDTuple)
        and len(tag) >= 3
        and isinstance(node := tag[1], ir.MDTuple)
        and node
    ):
        kind, _, name = str(node[0]).partition(" ")
        return _SCALARS.get(name) if kind == "p1" else None
    return None


def _struct_tag(instruction: ir.Instruction) -> tuple[ir.MDTuple, int] | None:
    """Return the struct that an access is within, and its offset there."""
    tag = instruction.attachments.get("tbaa")
    if isinstance(tag, ir.MDTuple) and len(tag) >= 3:
        base, accessed, offset = tag[:3]
        if (
            isinstance(base, ir.MDTuple)
            and base is not accessed
            and isinstance(offset, ir.ConstantInt)
        ):
            return base, offset.value
    return None


def _fields(node: ir.MDTuple) -> dict[int, ir.MDTuple]:
    """Read `!{!"name", !field, i64 offset, ...}`. A node of another form has no fields."""
    fields = {}
    for field, offset in zip(node[1::2], node[2::2], strict=False):
        if not (isinstance(field, ir.MDTuple) and field and isinstance(offset, ir.ConstantInt)):
            return {}
        fields[offset.value] = field
    is_sound = fields and isinstance(node[0], str) and min(fields) == 0
    return dict(sorted(fields.items())) if is_sound else {}


def _is_struct(node: ir.MDTuple) -> bool:
    """A scalar's node looks like that of a struct with one field, which is its parent."""
    return len(node) > 3


def _scalar(node: ir.MDTuple) -> ir.Type | None:
    name = str(node[0])
    return ir.PointerType() if _POINTER.fullmatch(name) else _SCALARS.get(name)
