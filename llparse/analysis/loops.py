"""Natural loops, and the hints in their `!llvm.loop` metadata."""

from __future__ import annotations

from collections.abc import Callable, Iterator, MutableMapping, Sequence
from typing import Any

from llparse.analysis.dominance import Dominators, dominators
from llparse.graphs import reachable
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.terminators import Terminator
from llparse.ir.core.objects import expect
from llparse.ir.meta.metadata import MDTuple, Metadata, as_member
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.typesystem.types import I1, I32
from llparse.messages import EditError

_KIND = "llvm.loop"
_MEMORY_OPCODES = ("load", "store", "fence", "cmpxchg", "atomicrmw", "va_arg")
_FUNCLET_OPCODES = ("catchpad", "catchret")


def loops(function: Function) -> list[Loop]:
    """Return the natural loops of a function as it is now, each followed by those inside it."""
    tree = dominators(function)
    places = {block: place for place, block in enumerate(function.blocks)}
    found = sorted(_find_loops(tree, places), key=lambda loop: places[loop._header], reverse=True)
    for loop in reversed(found):
        if loop._outer is not None:
            loop._outer._children.append(loop)
    return list(_with_inner([loop for loop in found if loop._outer is None]))


class Loop:
    """A natural loop: a header, and the blocks that it dominates and that can get back to it."""

    __module__ = "llparse"

    __slots__ = ("_children", "_header", "_latches", "_outer", "_own_blocks", "_places")

    def __init__(self, header: Block, latches: Sequence[Block], places: dict[Block, int]) -> None:
        self._header, self._latches, self._places = header, tuple(latches), places
        self._own_blocks = [header]
        self._outer: Loop | None = None
        self._children: list[Loop] = []

    @property
    def header(self) -> Block:
        """The block through which the loop is entered."""
        return self._header

    @property
    def latches(self) -> tuple[Block, ...]:
        """The blocks of the loop that go to its header."""
        return self._latches

    @property
    def blocks(self) -> tuple[Block, ...]:
        """The header, and then the others in the order of the function. Inner loops count."""
        header, *others = (block for loop in _with_inner([self]) for block in loop._own_blocks)
        return (header, *sorted(others, key=self._places.__getitem__))

    @property
    def parent(self) -> Loop | None:
        """The loop that holds this one, or None."""
        return self._outer

    @property
    def children(self) -> tuple[Loop, ...]:
        """The loops directly inside this one."""
        return tuple(self._children)

    @property
    def depth(self) -> int:
        """How many loops hold the header: 1 for an outermost loop."""
        return len(list(reachable([self], lambda loop: [loop._outer] if loop._outer else [])))

    @property
    def exits(self) -> tuple[Block, ...]:
        """The blocks outside the loop that it leads to, each once."""
        inside = dict.fromkeys(self.blocks)
        targets = (target for block in inside for target in block.successors)
        return tuple(dict.fromkeys(target for target in targets if target not in inside))

    @property
    def id(self) -> MDTuple | None:
        """The `!llvm.loop` node, if all latches have the same one and it begins with itself."""
        first, *others = (jump.attachments.get(_KIND) for jump in self._jumps())
        is_shared = _is_id(first) and all(each is first for each in others)
        return first if is_shared and isinstance(first, MDTuple) else None

    @id.setter
    def id(self, node: MDTuple | None) -> None:
        if node is not None and not _is_id(node):
            raise EditError("a loop ID is a tuple whose first member is the tuple itself")
        for jump in self._jumps():
            if node is None:
                jump.attachments.pop(_KIND, None)
            else:
                jump.attachments[_KIND] = node

    @property
    def hints(self) -> MutableMapping[str, Any]:
        """The hints in the ID by name: None for no operand, the one operand, or a tuple of them.

        A Python `bool` or `int` that is set stands for an `i1` or an `i32`.
        """
        return _Hints(self)

    def derive_id(self, *followups: str, keep: Callable[[str], bool] | None = None) -> MDTuple:
        """Return a new ID for a loop that is made from this one. Assign it to that loop's `id`.

        It has this loop's source locations, the hints whose names `keep` picks (by default all),
        and in place of each hint named in `followups`, the hints that it lists.
        """
        members = self._members()
        hints = (each for each in members if isinstance(each, MDTuple))
        listed = [each for hint in hints if _name_of(hint) in followups for each in hint[1:]]
        replaced = {*followups, *map(_name_of, listed)}

        def is_kept(name: str | None) -> bool:
            return name is None or (name not in replaced and (keep is None or keep(name)))

        return _new_id([each for each in members if is_kept(_name_of(each))] + listed)

    @property
    def is_annotated_parallel(self) -> bool:
        """Whether metadata promises that no access to memory depends on another iteration."""
        node = self.id
        if node is None:
            return False
        listed = _first_hint(node, "llvm.loop.parallel_accesses")
        groups = set(listed[1:] if listed else ())
        accesses = (i for block in self.blocks for i in block.instructions if touches_memory(i))
        return all(
            not groups.isdisjoint(listed_nodes(access, "llvm.access.group"))
            or node in listed_nodes(access, "llvm.mem.parallel_loop_access")
            for access in accesses
        )

    def _jumps(self) -> list[Terminator]:
        jumps = [jump for latch in self._latches if (jump := latch.terminator) is not None]
        if len(jumps) < len(self._latches):
            raise EditError("a latch of this loop has lost its terminator; call loops() again")
        return jumps

    def _members(self) -> list[Metadata]:
        node = self.id
        return [] if node is None else node[1:]

    def _store(self, members: list[Metadata]) -> None:
        """Set the members of the loop ID.

        Memory accesses may refer to the ID, so it is edited in place unless another loop shares it.
        """
        node, jumps = self.id, set(self._jumps())
        holders = (each for each in (node.users if node else ()) if isinstance(each, Instruction))
        if node and all(h in jumps or h.attachments.get(_KIND) is not node for h in holders):
            node[1:] = members
        else:
            self.id = _new_id(members)

    def __repr__(self) -> str:
        return f"<Loop at {self._header._label}>"


class _Hints(MutableMapping[str, object]):
    __slots__ = ("_loop",)

    def __init__(self, loop: Loop) -> None:
        self._loop = loop

    def __getitem__(self, name: str) -> Metadata | tuple[Metadata, ...]:
        hint = _first_hint(self._loop._members(), name)
        if hint is None:
            raise KeyError(name)
        return tuple(hint[1:]) if len(hint) > 2 else hint[1] if len(hint) == 2 else None

    def __setitem__(self, name: str, value: object) -> None:
        values = value if isinstance(value, (tuple, list)) else [] if value is None else [value]
        hint = MDTuple([expect(name, str, "the name of a hint"), *map(_as_operand, values)])
        members = self._loop._members()
        names = list(map(_name_of, members))
        at = names.index(name) if name in names else len(members)
        if names.count(name) != 1 or list(_first_hint(members, name) or ()) != list(hint):
            rest = (each for each in members[at:] if _name_of(each) != name)
            self._loop._store([*members[:at], hint, *rest])

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        self._loop._store([each for each in self._loop._members() if _name_of(each) != name])

    def __iter__(self) -> Iterator[str]:
        names = map(_name_of, self._loop._members())
        return iter(dict.fromkeys(name for name in names if name is not None))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


def _find_loops(tree: Dominators, places: dict[Block, int]) -> Iterator[Loop]:
    """Walk back from the latches of each header, inner ones first, and step over inner loops."""
    found: dict[Block, Loop] = {}
    enclosing_headers: dict[Block, Block] = {}
    for header in reversed(tree._blocks):
        sources = dict.fromkeys(tree._predecessors[header])
        waiting = [each for each in sources if each in tree._spans and tree.dominates(header, each)]
        if not waiting:
            continue
        loop = found[header] = Loop(header, waiting, places)
        while waiting:
            block = _outermost_header(waiting.pop(), enclosing_headers)
            if block is header or block not in tree._spans:
                continue
            enclosing_headers[block] = header
            if block in found:
                found[block]._outer = loop
            else:
                loop._own_blocks.append(block)
            waiting += tree._predecessors[block]
        yield loop


def _outermost_header(block: Block, enclosing_headers: dict[Block, Block]) -> Block:
    path = []
    while block in enclosing_headers:
        path.append(block)
        block = enclosing_headers[block]
    enclosing_headers.update(dict.fromkeys(path, block))
    return block


def _with_inner(stack: list[Loop]) -> Iterator[Loop]:
    while stack:
        loop = stack.pop()
        yield loop
        stack += reversed(loop._children)


def _is_id(node: object) -> bool:
    return isinstance(node, MDTuple) and len(node) > 0 and node[0] is node


def _new_id(members: list[Metadata]) -> MDTuple:
    node = MDTuple(members, distinct=True)
    node.insert(0, node)
    return node


def _name_of(member: object) -> str | None:
    """Return the name of a hint, or None for another member, such as a source location."""
    first = member[0] if isinstance(member, MDTuple) and len(member) else None
    return first if isinstance(first, str) else None


def _first_hint(members: Sequence[Metadata], name: str) -> MDTuple | None:
    hints = (each for each in members if isinstance(each, MDTuple))
    return next((each for each in hints if name is not None and _name_of(each) == name), None)


def _as_operand(value: object) -> Metadata:
    if isinstance(value, int):
        if not -1 << 31 <= value < 1 << 32:
            raise EditError("this number does not fit in an 'i32'; give a ConstantInt instead")
        return ConstantInt(I1 if isinstance(value, bool) else I32, value)
    return as_member(value)


def listed_nodes(access: Instruction, kind: str) -> list[Metadata]:
    """An attachment is either the one node that is meant, or a list of them."""
    node = access.attachments.get(kind)
    return [] if not isinstance(node, MDTuple) else list(node) or [node]


def touches_memory(instruction: Instruction) -> bool:
    if not isinstance(instruction, CallSite):
        return instruction.opcode in _MEMORY_OPCODES or instruction.opcode in _FUNCLET_OPCODES
    return not instruction._is_debug_info and "readnone" not in instruction._promises()
