"""The attributes and metadata that must pass between a call, its callee and its caller."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.analysis.loops import listed_nodes, touches_memory
from llparse.ir.attrs.attributes import Attribute, merged
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.meta.metadata import MDTuple, Metadata, Node
from llparse.spec.moving import GAINED_FROM_CALLEE, KEPT_IF_CALLEE_HAS, STACK_PROTECTORS

# What a call says of its own accesses to memory holds for each of those that replace it.
_ABOUT_ACCESSES = ("llvm.access.group", "llvm.mem.parallel_loop_access", "alias.scope", "noalias")
_TAIL_KINDS = (None, "tail", "musttail")
_VECTOR_WIDTH = "min-legal-vector-width"


def pass_on_hints(call: CallSite, code: Sequence[Instruction]) -> None:
    editor = call._home()._editor
    for kind in filter(call.attachments.__contains__, _ABOUT_ACCESSES):
        lists: dict[object, Node] = {}
        for access in filter(touches_memory, code):
            own = access.attachments.get(kind)
            if own is not None and own not in lists:
                lists[own] = MDTuple(dict.fromkeys(_members(access, kind) + _members(call, kind)))
            access.attachments[kind] = lists.get(own, call.attachments[kind])
    # A tail call promises not to touch its function's frame, which now is the caller's too.
    strongest = _TAIL_KINDS.index(None if call._form.tail == "notail" else call._form.tail)
    for each in code:
        if each._form.tail in _TAIL_KINDS[strongest + 1 :]:
            editor.set(each, form=each._form._replace(tail=_TAIL_KINDS[strongest]))


def _members(instruction: Instruction, kind: str) -> list[Metadata]:
    """An empty node is one access group, but a list of no scopes."""
    is_empty = not instruction.attachments[kind]._parts()
    return [] if is_empty and kind != "llvm.access.group" else listed_nodes(instruction, kind)


def merge_attributes(caller: Function, callee: Function) -> None:
    """Make the caller's header true of the code that it has gained."""
    theirs = {each.name: each for each in callee._attributes if each.value != "false"}
    kept = [
        e
        for e in caller._attributes
        if e.name not in KEPT_IF_CALLEE_HAS or e.name in theirs or e.value == "false"
    ]
    attributes = merged([*kept, *(theirs[name] for name in GAINED_FROM_CALLEE if name in theirs)])
    ours = {each.name: each for each in attributes}
    if not ours.keys().isdisjoint(STACK_PROTECTORS):
        strongest = [name for name in STACK_PROTECTORS if name in ours or name in theirs][-1]
        protector = Attribute(strongest)
        attributes = merged(protector if e.name in STACK_PROTECTORS else e for e in attributes)
    if _VECTOR_WIDTH in ours and _width(theirs.get(_VECTOR_WIDTH)) > _width(ours[_VECTOR_WIDTH]):
        wider = (theirs.get(e.name) if e.name == _VECTOR_WIDTH else e for e in attributes)
        attributes = tuple(filter(None, wider))
    caller._home()._editor.set(
        caller,
        attributes=attributes,
        personality=caller.personality or callee.personality,
        gc=caller.gc or callee.gc,
    )


def _width(attribute: Attribute | None) -> float:
    """A function that names no width may need any."""
    return int(attribute.value) if attribute and attribute.value.isdecimal() else float("inf")
