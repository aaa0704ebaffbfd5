"""`!tbaa` tags, and the path from their base type to the type that is accessed.

A tag has one of three forms. In the oldest it is itself a scalar type. The usual one holds a base
type, an access type and an offset. In the third, tags, types and fields have sizes too.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence

from llparse.ir.code.instruction import Instruction
from llparse.ir.core.comparison import would_merge
from llparse.ir.meta.metadata import MDTuple, Metadata, Node
from llparse.ir.operands.constants import Constant, ConstantInt
from llparse.ir.typesystem.types import I64
from llparse.verifier.members import is_integer, members_of
from llparse.verifier.problems import Problem, Problems

_USUAL = "must hold a base type, an access type and an offset"


def tag_problems(instruction: Instruction, node: Metadata) -> Problems:
    members = members_of(node)
    if (
        isinstance(node, MDTuple)
        and members
        and (len(members) < 3 or not isinstance(members[0], Node))
    ):
        members = struct_path_tag(node)
    if message := struct_path_problem(members):
        yield Problem(message)


def struct_path_tag(oldest: MDTuple) -> list[Metadata]:
    """Return what LLVM reads a tag of the oldest form as. A third member marks constant memory."""
    if len(oldest) != 3:
        return [oldest, oldest, ConstantInt(I64, 0)]
    scalar = MDTuple(oldest[:2])
    return [scalar, scalar, ConstantInt(I64, 0), oldest[2]]


def struct_path_problem(members: Sequence[Metadata]) -> str | None:
    if len(members) < 3:
        return _USUAL
    base, access, offset, *rest = members
    if not (isinstance(base, Node) and isinstance(access, Node) and is_integer(offset)):
        return _USUAL
    if not isinstance(access, MDTuple):
        return None
    has_sizes = len(access) > 2 and isinstance(access[0], Node)
    if has_sizes and not (rest and is_integer(rest.pop(0))):
        return "needs a size after its offset, since its access type has one"
    if len(rest) > 1 or (rest and not _is_flag(rest[0])):
        return f"can only have 0 or 1 after its {'size' if has_sizes else 'offset'}"
    if not (has_sizes or _is_scalar(access)):
        return "needs an access type that holds a name, a parent and at most a zero"
    return _path_problem(base, access, offset, has_sizes) if type(offset) is ConstantInt else None


def _is_flag(member: Metadata) -> bool:
    return member.unsigned in (0, 1) if isinstance(member, ConstantInt) else is_integer(member)


def _is_scalar(node: Metadata) -> bool:
    """Tell if a type and all above it have one parent, and no fields."""
    seen = set()
    while node not in seen:
        seen.add(node)
        if len(members := members_of(node)) < 2:
            return False
        name, node, *rest = members
        is_flat = len(rest) < 2 and all(_may_be_zero(each) for each in rest)
        if not (isinstance(name, str) and isinstance(node, Node) and is_flat):
            return False
        if len(members_of(node)) < 2:
            return True
    return False


def _may_be_zero(member: Metadata) -> bool:
    return is_integer(member) and not (isinstance(member, ConstantInt) and member.value)


def _path_problem(node: Metadata, access: Node, start: ConstantInt, has_sizes: bool) -> str | None:
    offset, seen, has_access = start.unsigned, set(), False
    while len(members := members_of(node)) > 1:
        if node in seen:
            return "has a type that contains itself"
        seen.add(node)
        if len(members) == 2 and not _is_scalar(node):
            return None  # LLVM stops looking here too.
        fields = _fields(members, has_sizes) if len(members) > 2 else [(members[1], None)]
        if fields is None:
            sizes = "a parent, a size, a name, and then a type, an offset and a size"
            held = sizes if has_sizes else "a name, and then a type and an offset"
            return f"needs each type to hold {held} for each field"
        given = [each for _, each in fields if each is not None]
        if any(each._type is not start._type for each in given):
            return f"has an offset that is '{start._type}', so all those in its types must be"
        numbers = [each.unsigned for each in given if isinstance(each, ConstantInt)]
        if len(numbers) < len(given):
            return None  # An expression, which LLVM may fold.
        if numbers != sorted(numbers):
            return "needs the offsets in each type to be in order"
        is_access = would_merge(node, access)
        if offset and (is_access or _is_scalar(node)):
            return "has an offset that falls inside a scalar type"
        has_access |= is_access
        if has_access and has_sizes:
            return None
        if not fields:  # A scalar type with a size, whose parent comes first.
            size = members[1].unsigned if isinstance(members[1], ConstantInt) else 0
            node, offset = members[0], offset - size
        elif (at := bisect_right(numbers or [0], offset) - 1) < 0:
            return "has an offset before the first field of a type"
        else:
            node, offset = fields[at][0], offset - (numbers[at] if numbers else 0)
    return None if has_access else "has a base type that lacks its access type at that offset"


def _fields(
    members: Sequence[Metadata], has_sizes: bool
) -> Sequence[tuple[Metadata, Constant | None]] | None:
    """Return the type and the offset of each field, or None if the type is malformed."""
    first, step = (3, 3) if has_sizes else (1, 2)
    types, offsets = members[first::step], [e for e in members[first + 1 :: step] if is_integer(e)]
    if has_sizes:
        has_head = all(map(is_integer, (members[1], *members[first + 2 :: step])))
    else:
        has_head = isinstance(members[0], str)
    is_whole = (len(members) - first) % step == 0 and len(types) == len(offsets)
    if not (has_head and is_whole and all(isinstance(each, Node) for each in types)):
        return None
    return list(zip(types, offsets, strict=True))
