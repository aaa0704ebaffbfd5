"""What refers to parameters by their position, and so must follow when those change."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.meta.debuginfo import DISubprogram
from llparse.ir.meta.metadata import Attached, DIExpression, MDTuple, Metadata, Node
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import I32
from llparse.spec.nvptx import ANNOTATIONS

if TYPE_CHECKING:
    from llparse.ir.code.function import Function

_UNKNOWN_ARGUMENT = -1
_ALIGNMENT_BITS = 16


class Moves(NamedTuple):
    """How the parameters of a function, or the arguments of a call, have changed."""

    positions: Mapping[int, int]
    """The new position of each that stays."""
    old_count: int
    values: Sequence[Value]
    """All the new ones."""

    @property
    def is_idle(self) -> bool:
        is_in_place = all(old == new for old, new in self.positions.items())
        return is_in_place and len(self.positions) == self.old_count == len(self.values)


def moved_attributes(attributes: Attributes, moves: Moves) -> Attributes:
    """Return function attributes with their positions updated. One that cannot follow goes."""
    if not attributes or moves.is_idle:
        return attributes
    from llparse.spec.meanings import attribute_meaning
    from llparse.spec.meanings.columns import Parameters

    kept: list[Attribute] = []
    for each in attributes:
        row = attribute_meaning(each.name, each.is_string)
        if row is None or row.parameters is Parameters.NONE:
            kept.append(each)
        elif each.name == "allocsize" and moves.positions.keys() >= set(each.value):
            kept.append(each._replace(value=tuple(moves.positions[at] for at in each.value)))
    return tuple(kept)


def moved_attachments(attached: Attached, moves: Moves) -> Attached:
    """Return attachments with their positions updated. One that cannot follow goes."""
    if not attached or moves.is_idle:
        return attached
    from llparse.spec.meanings import attachment_meaning
    from llparse.spec.meanings.columns import Parameters

    kept: list[tuple[str, Node | DIExpression]] = []
    for kind, node in attached:
        row = attachment_meaning(kind)
        if row is None or row.parameters is Parameters.NONE or not isinstance(node, MDTuple):
            kept.append((kind, node))
            continue
        if row.parameters is Parameters.ONE_EACH and len(node) == moves.old_count:
            old = {new: node[old] for old, new in moves.positions.items()}
            members = [old.get(at, _describe(kind, e)) for at, e in enumerate(moves.values)]
            kept.append((kind, MDTuple(members)))
        elif row.parameters is Parameters.INDICES:
            move = _moved_callback if kind == "callback" else _moved_alignment
            if members := [new for each in node if (new := move(each, moves)) is not None]:
                kept.append((kind, node if members == list(node) else MDTuple(members)))
    return tuple(kept)


def follow_parameters(function: Function, positions: Mapping[int, int], old_count: int) -> None:
    """Update all that speaks of a function's parameters, which have just changed."""
    moves, editor = Moves(positions, old_count, list(function.params)), function._home()._editor
    if moves.is_idle:
        return
    editor.set_attributes(function, moved_attributes(function._attributes, moves))
    editor.set_attachments(function, moved_attachments(function._attachments, moves))
    for node in function._home().named_metadata.get(ANNOTATIONS, ()):
        if isinstance(node, MDTuple) and len(node) % 2 and _is_about(node, function):
            node[1:] = _moved_annotations(node, moves)
    if (subprogram := function.subprogram) and not function.is_declaration:
        _forbid_debugger_calls(subprogram)


def _describe(kind: str, param: Value) -> Metadata:
    """Return what OpenCL's lists of kernel arguments say of a new one."""
    if kind == "kernel_arg_addr_space":
        return ConstantInt(I32, getattr(param.type, "addrspace", 0))
    if not kind.startswith("kernel_arg_"):
        return MDTuple()
    if kind.endswith("_type"):
        return str(param.type)
    return "none" if kind == "kernel_arg_access_qual" else ""


def _moved_callback(entry: Metadata, moves: Moves) -> Metadata:
    """Each entry of `!callback` has the position of a callee, and those of its arguments."""
    if not isinstance(entry, MDTuple):
        return entry
    old = [each for each in entry[:-1] if isinstance(each, ConstantInt)]
    if not old or len(old) < len(entry) - 1:
        return entry  # It is malformed, which `verify` reports.
    if old[0].value not in moves.positions:
        return None
    new = [ConstantInt(at.type, moves.positions.get(at.value, _UNKNOWN_ARGUMENT)) for at in old]
    return entry if new == old else MDTuple([*new, entry[-1]])


def _moved_alignment(entry: Metadata, moves: Moves) -> Metadata:
    """NVPTX keeps a position above an alignment. The result is 0, and parameters count from 1."""
    if not isinstance(entry, ConstantInt) or not entry.unsigned >> _ALIGNMENT_BITS:
        return entry
    place, align = divmod(entry.unsigned, 1 << _ALIGNMENT_BITS)
    new = moves.positions.get(place - 1)
    return None if new is None else ConstantInt(entry.type, (new + 1) << _ALIGNMENT_BITS | align)


def _is_about(annotation: MDTuple, function: Function) -> bool:
    return isinstance(first := annotation[0], Value) and first.strip_pointer_casts() is function


def _moved_annotations(annotation: MDTuple, moves: Moves) -> list[Metadata]:
    members: list[Metadata] = []
    for key, value in zip(annotation[1::2], annotation[2::2], strict=True):
        if key == "align":
            value = _moved_alignment(value, moves)
        elif key == "grid_constant" and isinstance(value, MDTuple):
            numbers = cast("list[ConstantInt]", list(value))
            staying = (each for each in numbers if each.value - 1 in moves.positions)
            value = MDTuple(ConstantInt(e.type, moves.positions[e.value - 1] + 1) for e in staying)
        elif key in ("rdoimage", "wroimage", "rdwrimage", "sampler") and isinstance(
            value, ConstantInt
        ):
            new = moves.positions.get(value.value)
            value = None if new is None else ConstantInt(value.type, new)
        if value is not None:
            members += key, value
    return members


def _forbid_debugger_calls(subprogram: DISubprogram) -> None:
    """The source's signature is no longer the machine's. LLVM marks that in the same way."""
    if subprogram.type is not None and subprogram.type.cc != "DW_CC_nocall":
        subprogram.type = type = subprogram.type.copy()
        type.cc = "DW_CC_nocall"
