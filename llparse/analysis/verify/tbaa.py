"""`!tbaa` tags, and the path from their base type to the type that is accessed."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.analysis.verify.members import is_integer, members_of
from llparse.analysis.verify.problems import Problem, Problems
from llparse.ir.code.instruction import Instruction
from llparse.ir.meta.metadata import MDTuple, Metadata, Node
from llparse.ir.operands.constants import Constant, ConstantInt


def tag_problems(instruction: Instruction, node: Metadata) -> Problems:
    members = members_of(node)
    if len(members) < 3 or not isinstance(members[0], Node):
        yield from _scalar_tag_problems(members)
        return
    base, access, offset, *rest = members
    if len(rest) > 2 or not isinstance(access, Node) or not is_integer(offset):
        yield Problem("must hold a base type, an access type and an offset")
    elif not isinstance(access, MDTuple) or (len(access) > 2 and isinstance(access[0], Node)):
        return  # This is the new struct-path format, with sizes, which is not checked.
    elif rest and not _is_flag(rest[0]):
        yield Problem("can only have 0 or 1 after its offset")
    elif not _is_scalar(access):
        yield Problem("needs an access type that holds a name, a parent and at most a zero")
    elif isinstance(offset, ConstantInt) and (message := _path_problem(base, access, offset)):
        yield Problem(message)


def _scalar_tag_problems(members: Sequence[Metadata]) -> Problems:
    """Check the old format: a tag is its own type, and may have a flag for constant memory."""
    if len(members) == 3 and not _is_flag(members[2]):
        yield Problem("can only have 0 or 1 after a name and a parent")
    elif len(members) < 2:
        yield Problem("must hold a base type, an access type and an offset")


def _is_flag(member: Metadata) -> bool:
    if isinstance(member, ConstantInt):
        return member.unsigned in (0, 1)
    return isinstance(member, Constant)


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


def _path_problem(node: Metadata, access: MDTuple, start: ConstantInt) -> str | None:
    offset, seen, has_access = start.unsigned, set(), False
    while len(members := members_of(node)) > 1:
        if node in seen:
            return "has a type that contains itself"
        seen.add(node)
        has_access |= members[0] == access[0]  # by name, since LLVM merges equal nodes
        if offset and _is_scalar(node):
            return "has an offset that falls inside a scalar type"
        if len(members) == 2:
            if not _is_scalar(node):
                return None  # LLVM gives up here too
            node = members[1]
            continue
        if message := _struct_problem(members, start):
            return message
        offsets = [each.unsigned for each in members[2::2] if isinstance(each, ConstantInt)]
        if len(offsets) < len(members) // 2:
            return None  # One offset is a constant expression, which LLVM may fold.
        fields = [pair for pair in zip(members[1::2], offsets, strict=True) if pair[1] <= offset]
        if not fields:
            return "has an offset before the first field of a type"
        node, offset = fields[-1][0], offset - fields[-1][1]
    return None if has_access else "has a base type that lacks its access type at that offset"


def _struct_problem(members: Sequence[Metadata], start: ConstantInt) -> str | None:
    name, types, offsets = members[0], members[1::2], members[2::2]
    are_fields = all(isinstance(each, Node) for each in types) and all(map(is_integer, offsets))
    if not (isinstance(name, str) and len(types) == len(offsets) and are_fields):
        return "needs each type to hold a name, and then a type and an offset for each field"
    if not all(is_integer(each, start._type) for each in offsets):
        return f"has an offset that is '{start._type}', so all those in its types must be"
    numbers = [each.unsigned for each in offsets if isinstance(each, ConstantInt)]
    return None if numbers == sorted(numbers) else "needs the offsets in each type to be in order"
