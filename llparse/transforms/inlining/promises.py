"""The attributes and metadata that must pass between a call, its callee and its caller."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.analysis.loops import listed_nodes, touches_memory
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.edit.compatibility import merged_header
from llparse.ir.edit.editor import editor_of
from llparse.ir.meta.metadata import MDTuple, Metadata, Node

# What a call says of its own accesses to memory holds for each of those that replace it.
_ABOUT_ACCESSES = ("llvm.access.group", "llvm.mem.parallel_loop_access", "alias.scope", "noalias")
_TAIL_KINDS = (None, "tail", "musttail")


def pass_on_scopes(call: CallSite, code: Sequence[Instruction]) -> None:
    """Give the inlined accesses the call's access groups and alias scopes."""
    for kind in filter(call.attachments.__contains__, _ABOUT_ACCESSES):
        lists: dict[object, Node] = {}
        for access in filter(touches_memory, code):
            own = access.attachments.get(kind)
            if own is not None and own not in lists:
                lists[own] = MDTuple(dict.fromkeys(_members(access, kind) + _members(call, kind)))
            access.attachments[kind] = lists.get(own, call.attachments[kind])


def weaken_tail_calls(call: CallSite, code: Sequence[Instruction]) -> None:
    """Make no inlined call more of a tail call than `call`, since the frame is now the caller's."""
    strongest = _TAIL_KINDS.index(None if call._form.tail == "notail" else call._form.tail)
    for each in code:
        if each._form.tail in _TAIL_KINDS[strongest + 1 :]:
            editor_of(call).set_form(each, tail=_TAIL_KINDS[strongest])


def _members(instruction: Instruction, kind: str) -> list[Metadata]:
    """An empty node is one access group, but a list of no scopes."""
    is_empty = not instruction.attachments[kind]._parts()
    return [] if is_empty and kind != "llvm.access.group" else listed_nodes(instruction, kind)


def merge_headers(caller: Function, callee: Function) -> None:
    """Make the caller's header true of the code that it has gained."""
    editor_of(caller).set(
        caller,
        attributes=merged_header(caller._attributes, callee._attributes),
        personality=caller.personality or callee.personality,
        gc=caller.gc or callee.gc,
    )
    for node in callee.attachments.get_all("implicit.ref"):
        if node not in caller.attachments.get_all("implicit.ref"):
            caller.attachments.add("implicit.ref", node)
