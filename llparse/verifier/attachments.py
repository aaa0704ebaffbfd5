"""The shape of well-known attachments, other than debug info."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import prod

from llparse.ir.attrs.attributes import suits_type
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.meta.debuginfo import DILocation
from llparse.ir.meta.metadata import MDTuple, Metadata, Node
from llparse.ir.operands.constants import Constant, ConstantFloat, ConstantInt
from llparse.ir.symbols.globals import GlobalAlias, GlobalObject
from llparse.ir.typesystem.types import I32, I64, FloatType, PointerType, Type
from llparse.messages import counted
from llparse.spec import checks
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.checks import ALWAYS, Rule
from llparse.spec.effects import FP_CLASSES
from llparse.verifier.members import is_integer, members_of
from llparse.verifier.problems import Problem, Problems, only_in
from llparse.verifier.tbaa import tag_problems

_WEIGHTED = ("br", "switch", "indirectbr", "callbr")
_ENTRY_COUNTS = ("function_entry_count", "synthetic_function_entry_count", "unknown")


def attachment_problems(instruction: Instruction, kind: str, node: Metadata) -> Problems:
    if kind != "llvm.loop" and any(isinstance(each, DILocation) for each in members_of(node)):
        message = f"'!{kind}' cannot hold a DILocation; only '!llvm.loop' can"
        yield Problem(message, f"!{kind}", checks.STRAY_LOCATIONS)
    opcodes, rule = checks.ATTACHMENT_OPCODES.get(kind, (None, ALWAYS))
    if opcodes and instruction.opcode not in opcodes:
        listed = ", ".join(f"'{each}'" for each in opcodes)
        yield Problem(f"'!{kind}' is only for {listed}", f"!{kind}", rule)
    elif kind in _SHAPES:
        if instruction.opcode == "inttoptr" and kind.startswith("dereferenceable"):
            yield Problem(f"'!{kind}' is only for 'load'", f"!{kind}", checks.DEREFERENCEABLE_CASTS)
        rule = checks.CHECKED_SHAPES.get(kind, ALWAYS)
        for problem in only_in(rule, _SHAPES[kind](instruction, node)):
            yield problem._replace(message=f"'!{kind}' {problem.message}", at=f"!{kind}")


def global_attachment_problems(symbol: GlobalObject) -> Problems:
    seen = set()
    for kind, node in symbol._attachments:
        for problem in _global_shape(symbol, kind, members_of(node), kind in seen):
            yield problem._replace(message=f"'!{kind}' {problem.message}", at=f"!{kind}")
        seen.add(kind)


def _global_shape(
    symbol: GlobalObject, kind: str, members: Sequence[Metadata], is_repeated: bool
) -> Problems:
    if kind == "associated":
        if len(members) != 1 or not isinstance(getattr(members[0], "type", None), PointerType):
            yield Problem("must hold one pointer", rule=checks.GLOBAL_ATTACHMENTS)
        elif members[0] is symbol:
            yield Problem("cannot tie a global to itself", rule=checks.GLOBAL_ATTACHMENTS)
    elif kind == "absolute_symbol" and (not members or len(members) % 2):
        yield Problem("must hold pairs of bounds", rule=checks.GLOBAL_ATTACHMENTS)
    elif kind == "prof" and isinstance(symbol, Function):
        if symbol.is_declaration:
            yield Problem("is something that a declaration cannot have")
        elif is_repeated:
            yield Problem("is repeated, and a function can have only one")
        elif len(members) < 2 or members[0] not in _ENTRY_COUNTS:
            yield Problem('must hold !"function_entry_count" and a count')
    elif kind == "elf_section_properties":
        if len(members) != 2 or not all(map(is_integer, members)):
            yield Problem("must hold a type and the size of an entry", rule=checks.NEWER_SHAPES)
    elif kind == "kcfi_type" and isinstance(symbol, Function):
        yield from _one_integer(members, I32, checks.KCFI_TYPES)
    elif kind == "reqd_work_group_size" and isinstance(symbol, Function):
        yield from _work_group_size(symbol, members)


def _work_group_size(function: Function, members: Sequence[Metadata]) -> Problems:
    sizes = [each.unsigned for each in members if isinstance(each, ConstantInt)]
    if len(members) != 3 or not all(map(is_integer, members)):
        yield Problem("must hold three integers", rule=checks.NEWER_SHAPES)
    elif function._home().triple.startswith("amdgcn") and len(sizes) == 3:
        name, bounds = "amdgpu-flat-work-group-size", f"{prod(sizes)},{prod(sizes)}"
        if function.attributes.strings.get(name, "").replace(" ", "") != bounds:
            yield Problem(f'needs "{name}"="{bounds}" beside it', rule=checks.NEWER_SHAPES)


def _one_integer(members: Sequence[Metadata], type: Type, rule: Rule = ALWAYS) -> Problems:
    if len(members) != 1 or not is_integer(members[0], type):
        yield Problem(f"must hold one '{type}'", rule=rule)


def _range(instruction: Instruction, node: Metadata) -> Problems:
    bounds, type = members_of(node), instruction._type.scalar
    if not bounds or len(bounds) % 2:
        yield Problem("must hold pairs of bounds")
    elif not all(is_integer(each, type) for each in bounds):
        yield Problem(f"must hold integers of the type '{type}'")
    elif len(numbers := [each for each in bounds if isinstance(each, ConstantInt)]) == len(bounds):
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        if any(low is high for low, high in pairs):
            yield Problem("has bounds that cannot be equal", rule=checks.EQUAL_BOUNDS)
        elif any(
            low.value >= following.value or low.value < following.value <= high.value
            for (low, high), (following, _) in pairwise(pairs)
        ):
            yield Problem("needs its ranges to be in order, and not touch")


def _about_pointer(shape: Callable[[Sequence[Metadata]], Problems]) -> Callable[..., Problems]:
    def check(instruction: Instruction, node: Metadata) -> Problems:
        if isinstance(instruction._type, PointerType):
            yield from shape(members_of(node))
        else:
            yield Problem(f"needs a pointer, not '{instruction._type}'")

    return check


def _nonnull(members: Sequence[Metadata]) -> Problems:
    if members:
        yield Problem("must be empty", rule=checks.EMPTY_NONNULL)


def _noundef(instruction: Instruction, node: Metadata) -> Problems:
    if members_of(node):
        yield Problem("must be empty", rule=checks.EMPTY_NOUNDEF)


def _nofpclass(instruction: Instruction, node: Metadata) -> Problems:
    members, rule = members_of(node), checks.NEWER_SHAPES
    if not suits_type(ATTRIBUTES["nofpclass"], instruction._type):
        yield Problem("needs a floating-point result", rule=rule)
    yield from _one_integer(members, I32, rule)
    everything = FP_CLASSES["all"].bits
    if members and isinstance(members[0], ConstantInt) and not 0 < members[0].value <= everything:
        yield Problem(f"must hold a mask from 1 to {everything}", rule=rule)


def _memprof(instruction: Instruction, node: Metadata) -> Problems:
    if "callsite" not in instruction.attachments:
        yield Problem("needs a '!callsite' beside it", rule=checks.MEMPROF_CALL_SITES)
    if any(isinstance(each, str) for block in members_of(node) for each in members_of(block)[2:]):
        yield Problem("can have only one string in each block", rule=checks.MEMPROF_TAGS)


def _callee_type(instruction: Instruction, node: Metadata) -> Problems:
    for size, rule in checks.CALLEE_TYPE_SIZES.items():
        if any(len(members_of(each)) != size for each in members_of(node)):
            yield Problem(f"must list nodes of {counted(size, 'member')}", rule=rule)


def _loop_id(instruction: Instruction, node: Metadata) -> Problems:
    """LLVM crashes on an empty one as it strips a module that has no version of debug info."""
    if (
        isinstance(node, MDTuple)
        and not node
        and "Debug Info Version" not in instruction._home().flags
    ):
        yield Problem("cannot be empty; it starts with itself", rule=checks.EMPTY_LOOP_IDS)


def _inline_history(instruction: Instruction, node: Metadata) -> Problems:
    for each in members_of(node):
        symbol = each.strip_pointer_casts() if isinstance(each, Constant) else each
        if symbol is not None and not isinstance(symbol, (Function, GlobalAlias)):
            yield Problem("can only hold functions and null", rule=checks.NEWER_SHAPES)


def _cache_hint(instruction: Instruction, node: Metadata) -> Problems:
    members, rule = members_of(node), checks.NEWER_SHAPES
    operands = (
        instruction._arguments if isinstance(instruction, CallSite) else instruction._operands
    )
    pointers = [
        at for at, each in enumerate(operands) if isinstance(each._type.scalar, PointerType)
    ]
    numbers = [each.value if isinstance(each, ConstantInt) else -1 for each in members[::2]]
    if len(members) % 2 or not all(isinstance(each, Node) for each in members[1::2]):
        yield Problem("must hold pairs of an operand's number and a node of hints", rule=rule)
    elif numbers != [at for at in pointers if at in numbers]:
        yield Problem("must number pointer operands, each once and in order", rule=rule)
    for hints in map(members_of, members[1::2]):
        keys = {each for each in hints[::2] if isinstance(each, str)}
        if 2 * len(keys) != len(hints):
            yield Problem("needs hints that are pairs of a unique string and a value", rule=rule)


def _align(members: Sequence[Metadata]) -> Problems:
    yield from _one_integer(members, I64)
    if members and isinstance(members[0], ConstantInt) and members[0].unsigned.bit_count() != 1:
        yield Problem("must hold a power of two")


def _fpmath(instruction: Instruction, node: Metadata) -> Problems:
    members = members_of(node)
    if instruction.opcode == "call" and instruction._type._parts():
        return  # releases differ on aggregates of floats
    if not isinstance(instruction._type.scalar, FloatType):
        yield Problem("needs a floating-point result")
    elif not (
        len(members) == 1
        and isinstance(members[0], ConstantFloat)
        and members[0]._type.name == "float"
        and 0 < members[0].value < float("inf")
    ):
        yield Problem("must hold one positive 'float'")


def _prof(instruction: Instruction, node: Metadata) -> Problems:
    members, opcode = members_of(node), instruction.opcode
    if not members or not isinstance(members[0], str):
        yield Problem("must start with a string")
    elif members[0] not in ("branch_weights", "VP", "unknown"):
        yield Problem('must start with !"branch_weights" or !"VP"', rule=checks.PROFILE_KINDS)
    if not members or members[0] != "branch_weights":
        return
    weights = members[1:]
    if weights and isinstance(weights[0], str):
        yield Problem(
            "cannot have a second string before its weights", rule=checks.EXPECTED_WEIGHTS
        )
        weights = weights[1:]
    counts = {"call": (1,), "select": (2,), "invoke": (1, 2)}.get(opcode, ())
    counts = (len(instruction.successors),) if opcode in _WEIGHTED else counts
    if not counts:
        yield Problem(f"is on '{opcode}', which cannot have branch weights")
    elif len(weights) not in counts:
        yield Problem(f"needs {counted(counts[-1], 'weight')} here, not {len(weights)}")
    elif not all(map(is_integer, weights)):
        yield Problem("needs integers as weights")


def _annotation(instruction: Instruction, node: Metadata) -> Problems:
    if not members_of(node):
        yield Problem("needs at least one string")
    for member in members_of(node):
        if not isinstance(member, str):
            is_nested = isinstance(member, MDTuple) and all(isinstance(e, str) for e in member)
            rule = checks.NESTED_ANNOTATIONS if is_nested else ALWAYS
            yield Problem("can only hold strings", rule=rule)


def _scopes(instruction: Instruction, node: Metadata) -> Problems:
    def is_named(node: Metadata, counts: tuple[int, int]) -> bool:
        members = members_of(node)
        return len(members) in counts and (members[0] is node or isinstance(members[0], str))

    for scope in members_of(node):
        if not isinstance(scope, Node):
            yield Problem("must be a list of scopes")
        elif not is_named(scope, (2, 3)):
            yield Problem("lists what is not a scope: itself or a name, and then a domain")
        elif not is_named(members_of(scope)[1], (1, 2)):
            yield Problem("lists a scope that lacks a domain: a node that holds itself or a name")


def _access_groups(instruction: Instruction, node: Metadata) -> Problems:
    for group in members_of(node) or [node]:
        if not isinstance(group, MDTuple) or group or not group._distinct:
            message = "must be an access group, 'distinct !{}', or a list of them"
            yield Problem(message, rule=checks.ACCESS_GROUPS)


_SHAPES: dict[str, Callable[[Instruction, Metadata], Problems]] = {
    "range": _range,
    "nonnull": _about_pointer(_nonnull),
    "align": _about_pointer(_align),
    **dict.fromkeys(
        ("dereferenceable", "dereferenceable_or_null"),
        _about_pointer(lambda members: _one_integer(members, I64)),
    ),
    "noundef": _noundef,
    "nofpclass": _nofpclass,
    "memprof": _memprof,
    "callee_type": _callee_type,
    "llvm.loop": _loop_id,
    "inline_history": _inline_history,
    "mem.cache_hint": _cache_hint,
    "fpmath": _fpmath,
    "prof": _prof,
    "annotation": _annotation,
    "alias.scope": _scopes,
    "noalias": _scopes,
    "llvm.access.group": _access_groups,
    "tbaa": tag_problems,
}
